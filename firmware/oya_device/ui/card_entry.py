"""Keying cards in: a rank, then a suit."""

from oya_engine.cards import JOKER, card_of
from oya_engine.shapes import Ask
from oya_table.roles import HOST

from .cards import RANKS, THIN, card_text, cards_text
from .dialogs import labels
from .interface import Ui
from .screen import SMALL, Flow, Screen

RANK_KEYS = "234567890ABC1"
_SUIT_KEYS = "DCBA"
_MOST_SHOWN = 7  # of the cards keyed in so far


def rank_keys(ui: Ui, with_joker: bool) -> str:
    row = SMALL + ui.text("ui.rank_keys")
    return row + " " + ui.text("ui.joker_key") if with_joker else row


def cards_of(ui: Ui, player: int) -> Ask:
    """Which real cards the host may key in as this player's hand."""
    offer = ui.table.moves(HOST)["shows"]["by_player"][player]
    assert offer
    return offer["asks"][0]


def enter_cards(ui: Ui, title: str, ask: Ask, skip: str = "") -> Flow[list[int] | None]:
    """The cards asked for, then `#`. With a `skip` label, none at all is an answer too."""
    _, least, most, pool = ask
    joker = JOKER in pool
    cards: list[int] = []
    rank, message = None, ""
    while True:
        typed = cards_text(cards[-_MOST_SHOWN:]) + ("" if rank is None else THIN + RANKS[rank])
        if rank is not None:
            hint = ui.text("ui.suit_keys")
        elif len(cards) < most:
            hint = rank_keys(ui, joker)
        else:
            hint = ""
        done = "" if rank is not None else ui.text("ui.ok") if len(cards) >= least else ""
        done = done or ("" if typed else skip)
        key = yield Screen(
            [title, typed + "_" if len(cards) < most else typed, message, hint],
            labels(ui.text("ui.erase" if typed else "ui.back"), done or f"{len(cards)}/{most}"),
        )
        card, message = None, ""
        if key == "*":
            if not typed:
                return None
            cards, rank = cards[:-1] if rank is None else cards, None
        elif key == "#":
            if done:
                return cards
        elif rank is not None:
            if key in _SUIT_KEYS:
                card, rank = card_of(rank, _SUIT_KEYS.index(key)), None
        elif len(cards) < most:
            if key in RANK_KEYS:
                rank = RANK_KEYS.index(key)
            elif joker:
                card = JOKER
        if card is None:
            continue
        if card in cards or card not in pool:
            message = ui.text("refused.twice", card_text(card))
        else:
            cards.append(card)
