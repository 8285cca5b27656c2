"""The fields of a PHH hand, and its amounts as the whole chips that the engine counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from math import inf, isclose
from typing import Any

from oya_host.errors import OyaError
from oya_host.formats.spelling import MOST_DIGITS

_LISTS = ("antes", "blinds_or_straddles", "starting_stacks", "finishing_stacks")
_SIZES = ("min_bet", "small_bet", "big_bet", "bring_in")
_KINDS = {list: "a list", str: "text in quotes", bool: "true or false"}


class FieldError(OyaError):
    def __init__(self, name: str, fault: str) -> None:
        super().__init__(f"{name} {fault}")
        self.name = name


@dataclass(frozen=True)
class Unit:
    """What one chip stands for: a cent, or a whole one of the file's amounts."""

    cents: bool

    def chips(self, amount: Any, name: str, least: float = 0) -> int:
        if amount == inf:
            raise FieldError(name, "has an unknown amount (inf), which only a stack may be")
        if type(amount) not in (int, float) or not abs(amount) < 10**MOST_DIGITS:
            raise FieldError(name, f"must be in plain numbers of at most {MOST_DIGITS} digits")
        exact = amount * 100 if self.cents else amount
        chips: int = round(exact)
        if not isclose(chips, exact, rel_tol=1e-12):  # A program may write 0.30000000000000004.
            raise FieldError(name, f"has {amount}, which is finer than a cent")
        if chips < least:
            raise FieldError(name, f"must be {'over 0' if least else '0 or more'}")
        return chips

    def amount(self, chips: int) -> Any:
        return Decimal(chips).scaleb(-2) if self.cents else chips


class Fields:
    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values

    def get(self, name: str, kind: type = object, default: Any = None) -> Any:
        value = self.values.get(name, default)
        if value is None:
            raise FieldError(name, "is missing, and this hand needs it")
        if not isinstance(value, kind):
            raise FieldError(name, f"must be {_KINDS[kind]}")
        return value

    def each(self, name: str, default: list[Any] | None = None) -> list[Any]:
        values: list[Any] = self.get(name, list, default)
        if len(values) != len(self.get("starting_stacks", list)):
            raise FieldError(name, "must have one item for each of starting_stacks")
        return values

    def unit(self, bets: Iterable[float]) -> Unit:
        """One fraction anywhere shows that the table had cents, and split its pots in them."""
        amounts = [*bets, *(self.values.get(name) for name in _SIZES)]
        amounts += [amount for name in _LISTS for amount in self.get(name, list, [])]
        floats = [amount for amount in amounts if type(amount) is float and amount != inf]
        return Unit(cents=not all(amount.is_integer() for amount in floats))
