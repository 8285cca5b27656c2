"""Chips as money, in whole cents or yen. Oya only keeps the count."""

from typing import NamedTuple

CURRENCIES = ("", "$", "€", "£", "¥")


class Money(NamedTuple):
    """So many `chips` are `worth` so many whole units of the currency."""

    sign: str
    chips: int
    worth: int
    step: int  # Payments are rounded to this many cents or yen.


PLAIN = Money("", 1, 1, 1)


def cents_in(currency: str) -> int:
    return 100 if currency in ("$", "€", "£") else 1


def price_in(currency: str, price: int, was: str) -> int:
    """A like price in another currency, taking a yen for a cent. Plain chips have no rate."""
    if not (price and currency and was):
        return price
    return max(1, price * cents_in(was) // cents_in(currency))


def value_in(currency: str, chips: int, worth: int, was: str) -> tuple[int, int]:
    """So many chips and their worth, at a like value. A worth is in whole dollars or yen."""
    if currency and worth * cents_in(was) % cents_in(currency):
        return chips * cents_in(currency), worth
    return chips, price_in(currency, worth, was)


def divided(amounts: list[int], divisor: int) -> list[int]:
    """Each is rounded up or down so that their sum stays right. The largest remainders go up."""
    wholes = [amount // divisor for amount in amounts]
    nearest = sorted([(-(amount % divisor), at) for at, amount in enumerate(amounts)])
    for _, at in nearest[: sum(amounts) // divisor - sum(wholes)]:
        wholes[at] += 1
    return wholes


def in_proportion(total: int, weights: list[int]) -> list[int]:
    return divided([total * weight for weight in weights], sum(weights))
