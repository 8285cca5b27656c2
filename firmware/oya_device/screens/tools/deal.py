"""Shuffle and deal for any game. The deal is saved before a card is shown, and can be resumed."""

from typing import Any

from oya_device.screens.play.turns import covered
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import LINE_KEYS, choose, labels, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, HELD, NORMAL, SMALL, Flow, Row, Screen
from oya_engine.cards import JOKER
from oya_engine.deck import Dice

DOCUMENT = "deal"


def run(ui: Ui) -> Flow[bool]:
    deal = ui.table.documents.load(DOCUMENT, None)
    items = [ui.text_in("tools", f"pack_{jokers}") for jokers in range(3)]
    if deal:
        items.append(ui.text("tools.last_deal"))
    choice = yield from choose(ui, ui.text("tools.deal"), items, 3 if deal else 0)
    if choice is None:
        return False
    if choice < 3:
        deal = yield from _dealt(ui, pack_with(choice))
    if deal:
        yield from _pass_round(ui, deal)
    return bool(deal)


def pack_with(jokers: int) -> list[int]:
    return list(range(52)) + [JOKER] * jokers


def new_deal(pack: list[int], players: int, each: int, seed: bytes) -> list[Any]:
    """The hands, how often each has been looked at, the cards turned up, and the stock."""
    dice, count = Dice(seed), each * players or len(pack)
    cards = [dice.pick(pack) for _ in range(len(pack))]
    hands = [cards[player:count:players] for player in range(players)]
    return [hands, [0] * players, [], cards[count:]]


def _dealt(ui: Ui, pack: list[int]) -> Flow[list[Any] | None]:
    players, each = 4, None
    while each is None:
        players = (yield from number(ui, ui.text("tools.players"), 1, len(pack), players)) or 0
        if not players:
            return None
        most, hint = len(pack) // players, ui.text("tools.deal_all")
        each = yield from number(ui, ui.text("tools.each"), 0, most, min(5, most), "", hint)
    deal = new_deal(pack, players, each, ui.table.fresh_seed())
    ui.table.documents.save(DOCUMENT, deal)
    return deal


def _pass_round(ui: Ui, deal: list[Any]) -> Flow[None]:
    hands, looks, up, stock = deal
    player = 0
    while True:
        name = ui.text("tools.player", player + 1)
        rows = [
            SMALL + ui.text("tools.counts", len(hands[player]), looks[player], len(stock)),
            BIG + name,
            cards_text(up[-7:]) or ui.text("ui.hold_to_look"),
            SMALL + ui.text("tools.stock_keys") if stock else "",
        ]
        keys = labels(ui.text("ui.back"), ui.text("ui.look"), ui.text("tools.next_player"))
        key = yield from covered(ui, rows, keys, True)
        if key == "*":
            return
        if key == HELD:
            looks[player] += 1
            ui.table.documents.save(DOCUMENT, deal)
            yield Screen([SMALL + name] + _spread(sorted(hands[player], reverse=True)))
        elif key in "AC" and stock:
            (hands[player] if key == "A" else up).append(stock.pop(0))
            ui.table.documents.save(DOCUMENT, deal)
        elif key == "B":
            player = (player + 1) % len(hands)
        elif key in LINE_KEYS[: len(hands)]:
            player = LINE_KEYS.index(key)


def _spread(cards: list[int]) -> list[Row]:
    font, across = (BIG, 5) if len(cards) <= 15 else (NORMAL, 7) if len(cards) <= 28 else (SMALL, 8)
    return [font + cards_text(cards[at : at + across]) for at in range(0, len(cards), across)]
