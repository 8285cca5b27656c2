"""Chips as money, in whole cents or yen. Oya only keeps the count."""

CURRENCIES = ("", "$", "€", "£", "¥")


def cents_in(currency: str) -> int:
    return 100 if currency in CURRENCIES[1:4] else 1


def divided(amounts: list[int], divisor: int) -> list[int]:
    """Each is rounded up or down so that their sum stays right. The largest remainders go up."""
    wholes = [amount // divisor for amount in amounts]
    nearest = sorted([(-(amount % divisor), at) for at, amount in enumerate(amounts)])
    for _, at in nearest[: sum(amounts) // divisor - sum(wholes)]:
        wholes[at] += 1
    return wholes


def in_proportion(total: int, weights: list[int]) -> list[int]:
    return divided([total * weight for weight in weights], sum(weights))
