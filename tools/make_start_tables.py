"""Work out the computers' tables of starting hands by dealing, which takes a few minutes.

A table gives a worth to every two cards, and a hand's score is the sum over all its twos. In a low
game with an exchange, that would count paired cards twice. There the worths are for a hand's lowest
card, its next lowest that can play, and so on.

Each deal plays a tableful of hands out to the showdown. The worths are then nudged towards what
each hand won against the better starters among the others, because those are the hands that stay.
Name some tables to work out only those.
"""

import random
import sys
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from oya_bots import starts
from oya_bots.low_starts import low_cells_of
from oya_bots.recipes import RecipeDealer
from oya_bots.seat import Seat
from oya_engine.games.recipes.reading import SETTINGS
from oya_engine.night import REVISION, STRONG, Night
from oya_engine.ranking.high import TRIPS

FOLDER = Path(starts.__file__).with_name("tables")
_CELLS = 13 * 13
_STUD = "down 2, up 1, bet, up 3, down 1"
_BOARD = ", bet, common 5"
_ONE_DRAW, _THREE_DRAWS = ", bet, exchange", ", bet, exchange, exchange, exchange"


@dataclass(frozen=True)
class Kind:
    """A kind of game, as the settings of a recipe."""

    recipe: dict[str, str]
    hands: int  # how many to deal in all
    rivals: int = 2  # how many a hand has to beat
    staying: float = 0.5  # the share of hands that stay in against it
    big_hand: float = 1.0  # how much more trips or better win, when there is betting to come

    @property
    def is_low_draw(self) -> bool:
        return "exchange" in self.recipe.get("play", "")


KINDS = {
    "holdem": Kind({}, 5_000_000, staying=0.4, big_hand=1.6),
    "all_in": Kind({}, 3_000_000, rivals=1, staying=0.4),
    "short_deck": Kind({"pack": "short"}, 600_000, big_hand=1.3),
    "pineapple": Kind({"play": "down 3, bet, common 3, discard 1, common 2"}, 400_000),
    "omaha": Kind({"play": "down 4" + _BOARD, "use": "two"}, 800_000, rivals=3),
    "omaha8": Kind({"play": "down 4" + _BOARD, "use": "two", "wins": "high-low"}, 600_000),
    "stud": Kind({"play": _STUD}, 600_000),
    "stud8": Kind({"play": _STUD, "wins": "high-low"}, 500_000),
    "razz": Kind({"play": _STUD, "wins": "low"}, 300_000),
    "single_draw": Kind({"play": "down 5" + _ONE_DRAW, "wins": "deuce-low"}, 600_000, rivals=1),
    "deuce_low": Kind({"play": "down 5" + _THREE_DRAWS, "wins": "deuce-low"}, 400_000),
    "ace_low": Kind({"play": "down 5, bet, exchange, exchange", "wins": "low"}, 300_000),
    "badugi": Kind({"play": "down 4" + _THREE_DRAWS, "wins": "badugi"}, 300_000),
}


def dealer_for(kind: Kind) -> RecipeDealer:
    """One at the first bet, with the whole pack unseen."""
    night = Night()
    night.apply(("game", "house"))
    for setting in SETTINGS:
        night.apply(("set", setting.name, kind.recipe.get(setting.name, setting.default)))
    for name in "AB":
        night.apply(("join", name, 0, 1000))
    night.apply(("round", REVISION, b"any"))
    dealer = RecipeDealer(Seat(0, night.view(0), night.choices(0), [], STRONG))
    dealer.unseen = night.spec.pack(night.settings)
    return dealer


def worths(kind: Kind) -> list[float]:
    dealer, chance = dealer_for(kind), random.Random(0)
    size, uses_two = len(dealer.seat.hand), dealer.recipe.uses_two
    length = starts.LOW_CELLS if kind.is_low_draw else _CELLS
    worth, counts, dealt = [0.0] * length, [0] * length, 0
    while dealt < kind.hands:
        dealer.used = 0
        boards = [dealer.take(dealer.common)]
        used, table = dealer.used, []
        for _ in range(24):  # They share only the board, so the pack never runs out.
            dealer.used = used
            hand = dealer.take(size)
            if kind.is_low_draw:
                cells = low_cells_of(hand, dealer.seat.spec.ranked_by[0])
            else:
                cells = starts.cells_of(hand, uses_two)
            score = sum(worth[cell] for cell in cells)
            table.append((score, chance.random(), cells, dealer.finish(hand, [], boards)))
        table.sort(reverse=True)
        staying = [strengths for *_, strengths in table[: round(kind.staying * len(table))]]
        for score, _, cells, ours in table:
            won = _won(kind, ours, [theirs for theirs in staying if theirs is not ours])
            if dealer.rankings[0].kind(ours[0]) >= TRIPS:
                won *= kind.big_hand
            for cell in cells:
                counts[cell] += 1
                # The steps shrink, so the worths settle. The first deals are soon forgotten.
                worth[cell] += 1.5 * (won - score) / (counts[cell] + 20 * len(cells))
                if kind.is_low_draw:  # A card that can be thrown is never worse than none.
                    worth[cell] = max(0, worth[cell])
        dealt += len(table)
    return worth


def _won(kind: Kind, ours: list[int], others: list[list[int]]) -> float:
    """The share of the pot against some of the others, drawn at random."""
    beats = [
        sum(1 if our > their[half] else 0.5 for their in others if our >= their[half]) / len(others)
        for half, our in enumerate(ours)
    ]
    if len(ours) == 1:
        return float(beats[0] ** kind.rivals)
    high, low = (share**kind.rivals for share in beats)
    if ours[1]:
        return float(high + low) / 2
    no_low = (sum(not their[1] for their in others) / len(others)) ** kind.rivals
    return float(high * (1 + no_low)) / 2


def table_of(kind: Kind) -> bytes:
    dealer, worth = dealer_for(kind), worths(kind)
    if kind.is_low_draw:
        # Few hands have a high card among their lowest three, so those worths are hardly tried.
        for place in range(3):
            for cell in range(14 * place + 1, 13 * place + 13):
                worth[cell] = min(worth[cell], worth[cell - 1])
    if len(dealer.seat.hand) > 2:
        # Where hands differ in their number of twos, the scale has to keep its zero.
        least = min(0, *worth) if dealer.recipe.uses_two else min(worth)
        return bytes(round(255 * (each - least) / (max(worth) - least)) for each in worth)
    hands = [worth[starts.cell_of(*hand)] for hand in combinations(dealer.unseen, 2)]
    return bytes(255 - round(255 * sum(h > each for h in hands) / len(hands)) for each in worth)


def source(table: bytes) -> str:
    rows = [table[first : first + 13] for first in range(0, len(table), 13)]
    escaped = ["".join(f"\\x{byte:02x}" for byte in row) for row in rows]
    lines = "".join(f'    b"{row}"\n' for row in escaped)
    return f'"""Written by tools/make_start_tables.py."""\n\nTABLE = (\n{lines})\n'


if __name__ == "__main__":
    for name in sys.argv[1:] or KINDS:
        (FOLDER / f"{name}.py").write_text(source(table_of(KINDS[name])), encoding="utf-8")
