"""A rummy hand on the screen, with what belongs together side by side, and the table's melds."""

from typing import Any

from oya_device.ui.cards import FITS, RANKS, SUITS, card_text
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, INVERT, NORMAL, SMALL, WIDTH, Row, cap
from oya_engine.cards import JOKER, ace_low, rank_of, suit_of
from oya_engine.games.melding.melds import MeldRules, candidate_melds, is_set, neighbours, spelt_out

CARD_KEYS = tuple("1234567890A")


def rules_of(ui: Ui) -> MeldRules:
    game: Any = ui.table.spec.rules()
    rules: MeldRules = game.meld_rules(ui.table.glance()["settings"])
    return rules


def meld_text(meld: list[int]) -> str:
    """A set as its rank and suits, a run by its ends: three fit on a row."""
    wild = RANKS[-1] if JOKER in meld else ""
    if is_set(meld):
        suits = [SUITS[suit_of(card)] for card in meld if card != JOKER]
        return RANKS[rank_of(meld[0])] + "".join(suits) + wild
    run = spelt_out(meld)
    return RANKS[rank_of(run[0])] + "-" + card_text(run[-1]) + wild


def arranged(ui: Ui, hand: list[int], table: list[list[int]]) -> tuple[list[int], list[int]]:
    """Its melds first, the longest leading, then the rest by rank; and the cards that fit."""
    rules, cards = rules_of(ui), []
    fitting = [
        card
        for meld in table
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
    cells, across = [], 5 if marked is None else 4
    for key, card in zip(CARD_KEYS, cards):
        label = "" if marked is None else SMALL + cap(key) + BIG
        face = INVERT + card_text(card) + INVERT if card == marked else card_text(card)
        cells.append(label + face + FITS if card in fitting else label + face)
    cells += [""] * across
    return [BIG + COLUMN.join(cells[at : at + across]) for at in range(0, len(cards), across)]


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
