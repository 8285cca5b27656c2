"""Checking a choice, which may come from anywhere, against what was offered."""

from typing import Any

from .data import Offer
from .refusal import Refused
from .shapes import Ask


def details_within(offer: Offer | None, details: tuple[Any, ...]) -> tuple[Any, ...]:
    """The details as an entry should hold them. The cards of an option may come in any order."""
    if offer is not None and all(map(_is_whole, details)):
        if "options" in offer:
            options = offer["options"] + offer.get("variants", [])
            # An exact match comes first, because the order of a meld's cards places its joker.
            if list(details) in options:
                return tuple(options[options.index(list(details))])
            wanted = [_unordered(detail) for detail in details]
            for option in options:
                if [_unordered(detail) for detail in option] == wanted:
                    return tuple(option)
        else:
            asks = offer.get("asks", ())
            if len(asks) == len(details) and all(map(_answers, asks, details)):
                return details
    raise Refused("not-offered")


def _is_whole(detail: Any) -> bool:
    if isinstance(detail, list):
        return all(type(item) is int for item in detail)
    return isinstance(detail, int)


def _unordered(detail: Any) -> Any:
    return sorted(detail) if isinstance(detail, list) else detail


def _answers(ask: Ask, detail: Any) -> bool:
    kind, least, most, pool = ask
    if kind in ("number", "player"):
        return type(detail) is int and (detail in pool if pool else least <= detail <= most)
    if not isinstance(detail, list) or not least <= len(detail) <= most:
        return False
    if kind == "totals":
        return all(low <= total <= high for total, (low, high) in zip(detail, pool))
    return all(detail.count(item) <= pool.count(item) for item in detail)
