"""A rummy hand on the screen, with what belongs together side by side, and the table's melds."""

from typing import Any

from oya_device.ui.cards import FITS, RANKS, SUITS, card_glyphs, card_text
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, INVERT, NORMAL, SMALL, WIDTH, Row, cap
from oya_engine.cards import JOKER, ace_low, rank_of, suit_of
from oya_engine.data import Choice
from oya_engine.games.melding.melds import MeldRules, candidate_melds, is_set, neighbours, spelt_out
from oya_table.data import Glance

CARD_KEYS = tuple("1234567890A")
# This stands in place of a call, once the hint to let the discard go has been followed.
LET_GO: Choice = ()  # type: ignore[assignment]
_CARD_CAPS = [cap(key) for key in CARD_KEYS]


def rules_of(ui: Ui, view: Glance) -> MeldRules:
    game: Any = ui.table.spec.rules()
    rules: MeldRules = game.meld_rules(view["settings"])
    return rules


def meld_text(meld: list[int]) -> str:
    """A set as its rank and suits, a run by its ends: three fit on a row."""
    wild = RANKS[-1] if JOKER in meld else ""
    if is_set(meld):
        suits = [SUITS[suit_of(card)] for card in meld if card != JOKER]
        return RANKS[rank_of(meld[0])] + "".join(suits) + wild
    run = spelt_out(meld)
    return RANKS[rank_of(run[0])] + "-" + card_text(run[-1]) + wild


def arranged(ui: Ui, view: Glance, hand: list[int]) -> tuple[list[int], list[int]]:
    """Its melds first, the longest leading, then the rest by rank; and the cards that fit."""
    rules, cards = rules_of(ui, view), []
    fitting = [
        card
        for meld in view["melds"]
        for card in neighbours(meld) + [JOKER]
        if card in hand and rules.extended(meld, card)
    ]
    groups = [group for group in candidate_melds(hand) if not rules.too_short(group)]
    for _, _, group in sorted([(-len(group), at, group) for at, group in enumerate(groups)]):
        if rules.as_meld(group):
            fitting += group
            cards += [] if any(card in cards for card in group) else group
    rest = [card for card in hand if card not in cards]
    return cards + sorted(rest, key=lambda card: card if card == JOKER else ace_low(card)), fitting


def hand_rows(cards: list[int], fitting: list[int], marked: int | None = None) -> list[Row]:
    """With `marked`, which may be no card, each has its key before it."""
    across = 5 if marked is None else 4
    rows: list[Row] = []
    for first in range(0, len(cards), across):
        parts = [BIG]
        for at in range(first, first + across):
            if at < len(cards):
                card = cards[at]
                if marked is not None:
                    parts += (SMALL, _CARD_CAPS[at], BIG)
                glyphs = card_glyphs(card)
                parts += (INVERT,) + glyphs + (INVERT,) if card == marked else glyphs
                if card in fitting:
                    parts.append(FITS)
            parts.append(COLUMN)
        parts.pop()
        rows.append("".join(parts))
    return rows


def meld_rows(ui: Ui, melds: list[list[int]], room: int) -> list[Row]:
    """In the larger font if `room` allows. What finds none is left to the table view."""
    texts = [meld_text(meld) for meld in melds]
    rows: list[str] = []
    fonts = [(NORMAL, 12), (SMALL, 8)] if room >= 12 else [(SMALL, 8)]
    for font, height in fonts:
        rows, left = [], 0
        for text in texts:
            width = ui.canvas.width(font + text + " ")
            if width > left:
                rows.append(font)
                left = WIDTH
            rows[-1], left = rows[-1] + text + " ", left - width
        if len(rows) * height <= room:
            gap = [SMALL + " "] if len(rows) * height + 8 <= room else []
            return list(rows + gap)
    rows[room // 8 - 1 :] = [rows[room // 8 - 1].rstrip() + ">"]
    return list(rows)
