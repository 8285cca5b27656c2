"""The table that a PHH hand states: game, players, stacks and stakes."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from oya_engine.games import Game
from oya_host.formats import spelling
from oya_host.formats.phh.fields import FieldError, Fields, Unit


class Variant(NamedTuple):
    game: str
    limit: str | None  # None in stud, where it is not a setting


VARIANTS = {
    "F7S": Variant("stud", None),
    "FR": Variant("razz", None),
    "F7S/8": Variant("stud8", None),
    "FT": Variant("holdem", "fixed"),
    "NT": Variant("holdem", "no"),
    "PO": Variant("omaha", "pot"),
    "FO/8": Variant("omaha8", "fixed"),
    "NS": Variant("short-deck", "no"),
    "N2L1D": Variant("single-draw", "no"),
    "F2L3D": Variant("triple-draw", "fixed"),
    "FB": Variant("badugi", "fixed"),
}

# An unknown stack is played as this many chips, which is far more than a file's bets can reach.
ENDLESS = 10**24


@dataclass(frozen=True)
class Table:
    """The lists are by player."""

    game: str
    limit: str | None  # None in stud
    names: list[str]
    stacks: list[int]  # ENDLESS where the file does not know
    antes: list[int]
    trims_antes: bool  # whether a short ante wins only as much of each other ante
    blinds: list[int]  # They include straddles. A newcomer's post is negative.
    bring_in: int
    small_bet: int  # Without a fixed limit, this and `big_bet` are both the least bet.
    big_bet: int
    unit: Unit
    opener: int | None  # who has the file's first turn, if anyone does

    @property
    def unknown_stacks(self) -> list[int]:
        """The players whose stack the file gives as `inf`."""
        return [player for player, stack in enumerate(self.stacks) if stack == ENDLESS]


def as_listed(forced_bets: list[int]) -> list[int]:
    """Convert between the players' order and PHH's, which reverses antes and blinds heads-up."""
    return forced_bets[::-1] if len(forced_bets) == 2 else forced_bets


def variant_of(fields: Fields) -> Variant:
    code = fields.get("variant", str).strip().upper()
    if code not in VARIANTS:
        name = spelling.cited(code)
        raise FieldError("variant", f"{name} is not one that Oya plays: {', '.join(VARIANTS)}")
    return VARIANTS[code]


def names_of(fields: Fields, spec: Game) -> list[str]:
    count = len(fields.get("starting_stacks", list))
    if not 2 <= count <= spec.most:
        raise FieldError("starting_stacks", f"must be 2 to {spec.most} stacks")
    names = fields.each("players", [""] * count)
    if not all(isinstance(name, str) for name in names):
        raise FieldError("players", "must be names in quotes")
    return [spelling.checked_name(name.strip() or f"p{at}") for at, name in enumerate(names, 1)]


def table_of(fields: Fields, names: list[str], unit: Unit, opener: int | None) -> Table:
    def each(name: str, least: float) -> list[int]:
        return [unit.chips(amount, name, least) for amount in fields.each(name)]

    def size(name: str) -> int:
        return unit.chips(fields.get(name), name, 1)

    game, limit = variant_of(fields)
    stacks = [
        ENDLESS if amount == inf else unit.chips(amount, "starting_stacks", 1)
        for amount in fields.each("starting_stacks")
    ]
    antes = as_listed(each("antes", 0))
    trims_antes = fields.get("ante_trimming_status", bool, False)
    if len(set(antes)) > 1 and not limit:
        raise FieldError("antes", "differ between players, which Oya does not play in stud")
    if len(set(antes)) > 1 and trims_antes:
        raise FieldError("ante_trimming_status", "must be false where the antes differ")
    blinds = as_listed(each("blinds_or_straddles", -inf)) if limit else [0] * len(names)
    bring_in = 0 if limit else size("bring_in")
    sizes = ("min_bet", "min_bet") if limit in ("no", "pot") else ("small_bet", "big_bet")
    small_bet, big_bet = map(size, sizes)
    stakes = antes, trims_antes, blinds, bring_in, small_bet, big_bet
    return Table(game, limit, names, stacks, *stakes, unit, opener)
