"""What a tournament costs, and how its pool is shared."""

from typing import NamedTuple

from oya_engine.refusal import require

from .money import price_in

MOST_PRIZES = 6


class Terms(NamedTuple):
    """Prices are in whole dollars or yen."""

    buy_in: int
    last_level: int  # the last that allows rebuys and late entry; 0 if they never close
    add_on_price: int
    add_on_chips: int
    shares: list[int]  # each place's part of the pool; if empty, the size of the field decides


NO_TERMS = Terms(0, 0, 0, 0, [])


def check_shares(shares: list[int]) -> None:
    are_whole = all(type(share) is int and share > 0 for share in shares)
    falling = are_whole and shares == sorted(shares, reverse=True)
    require(falling and len(shares) <= MOST_PRIZES, "shares", MOST_PRIZES)


def priced_in(currency: str, terms: Terms, was: str) -> Terms:
    buy_in = price_in(currency, terms.buy_in, was)
    add_on_price = price_in(currency, terms.add_on_price, was)
    return Terms(buy_in, terms.last_level, add_on_price, terms.add_on_chips, terms.shares)
