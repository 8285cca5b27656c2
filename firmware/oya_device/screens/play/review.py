"""Review: the decisions of someone who plays alone, in the round that has just ended."""

from collections.abc import Generator
from typing import Any

from oya_device.ui.cards import THIN, hand_text, one_row
from oya_device.ui.dialogs import browse, figure, labels, notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import DONE, INVERT, SMALL, TAB, Flow, Row, Screen
from oya_engine.cards import UNKNOWN
from oya_engine.data import View
from oya_table.review import Decided, fault_in, last_round


class _Place:
    """Only one decision is kept at a time. Going back plays the round again from its deal."""

    def __init__(self, ui: Ui, player: int) -> None:
        self._ui, self._player = ui, player
        self._steps: Any = None
        self.number = 0  # of the decision that was found last, counted from 1

    def find(self, number: int) -> Generator[None, None, Decided | None]:
        if number <= self.number or not self._steps:
            self._steps, self.number = None, 0
            yield
            self._steps = last_round(self._ui.table.sitting, self._player)
        for decided in self._steps:
            if decided:
                self.number += 1
                if self.number == number:
                    return decided  # type: ignore[no-any-return]
            yield
        return None


def run(ui: Ui, player: int) -> Flow[None]:
    place, number, seeks_mistake = _Place(ui, player), 1, False
    rows: list[Row] = [SMALL + ui.text("review.title", ""), "", "", ""]
    while True:
        screen = _thinking(ui, rows, ui.text("ui.back"), place.find(number))
        while (key := (yield screen)) != DONE:
            if key == "*":
                return
        decided = screen.result
        if not decided:
            break
        rows = _position(ui, decided, number)
        key = yield from _judge(ui, decided, rows, seeks_mistake)
        if key == "*":
            return
        seeks_mistake = key == "C"
        number = max(1, number - 1) if key == "A" else number + 1
    if number == 1:
        last_words = ui.text("review.nothing")
    else:
        last_words = ui.text("review.no_more" if seeks_mistake else "review.end")
    yield from notice(ui, last_words)
    ui.ignore_tapping("#")  # One more would deal the next round.


def _thinking(ui: Ui, rows: list[Row], keys: Row, work: Generator[None, None, Any]) -> Screen:
    screen = Screen(rows + [ui.text("computer.thinking")], keys)
    screen.work = work
    return screen


def _judge(ui: Ui, decided: Decided, rows: list[Row], seeks_mistake: bool) -> Flow[str]:
    """Shows one decision, and its verdict when that is ready. Returns the key that left it."""
    seen = _seen(ui, decided.seat.view, decided.seat.player)
    on_b = ui.text("review.table") if len(seen) > 1 else ""
    left, on_c = on_b or ui.text("ui.back"), ui.text("review.next_mistake")
    keys = labels(left, on_c, ui.text("ui.next"))
    screen = _thinking(ui, rows, keys, fault_in(decided))
    found: Any = None
    while True:
        key = yield screen
        if key == DONE:
            found = screen.result
            if found:
                verdict = INVERT + ui.text("review.mistake") + INVERT
                screen = Screen(rows + [verdict], labels(left, on_c, ui.text("review.why")))
            elif seeks_mistake:
                return "C"
            else:
                screen = Screen(rows + [ui.text("review.sound")], keys)
        elif key == "B" and on_b:
            yield from browse(ui, ui.text("menu.table"), seen)
        elif key == "#" and found:
            _, reason, _ = found
            yield from notice(ui, ui.words.event(reason, [], "hint.")[0], ui.text("review.better"))
            return key
        elif key == "C" and screen.work:  # This decision may yet turn out to be the next mistake.
            seeks_mistake = True
        elif key in ("*", "#", "A", "C"):
            return key


def _position(ui: Ui, decided: Decided, number: int) -> list[Row]:
    """A title, the player's cards, the first of the others that they saw, and their move."""
    seat, event = decided.seat, decided.event
    view, title = seat.view, SMALL + ui.text("review.title", number)
    heading: Row = title
    if "live" in view:
        pot = TAB + figure(ui.text("poker.pot"), view["pot"], SMALL)
        heading = title + pot, title
        if call := seat.choices.get("call"):
            price = figure(ui.text("poker.to_call"), call["chips"], SMALL)
            heading = (title + TAB + price + pot, price + pot, price)
    hand = hand_text(seat.hand) if "melds" in view else _cards_row("", seat.hand)
    if event["kind"] == "exchange_cards":
        event["kind"] = "discard"
    area = "review." if event["kind"] == "let_go" else "did."
    move = ui.words.event(event, ui.table.labels, area)
    seen = _seen(ui, view, seat.player)
    return [heading, hand, seen[0] if seen else "", move]


def _seen(ui: Ui, view: View, player: int) -> list[Row]:
    """A row for each lot of cards on the table but the player's own, and one for what was wild."""
    label = ui.text("melding.pile" if "melds" in view else "poker.board")
    rows = [_cards_row(label, board) for board in view.get("boards", [view["board"]]) if board]
    rows += [_cards_row("", meld) for meld in view.get("melds", [])]
    for other in view.get("live", view["order"]):
        cards = [card for card in view["hands"][other] if card != UNKNOWN]
        if cards and other != player:
            rows.append(_cards_row(ui.table.labels[other], cards))
    if wild := view.get("wild"):
        ranks = "".join([ui.words.rank(rank) + THIN for rank in wild])
        rows.append((ui.text("recipe.wild_now", ranks), SMALL + ui.text("recipe.wild_now", ranks)))
    return rows


def _cards_row(label: str, cards: list[int]) -> Row:
    text = one_row(cards)
    if not label:
        return text, text.replace(THIN, ""), SMALL + text.replace(THIN, "")
    return (
        figure(label, text),
        figure(label, text.replace(THIN, "")),
        figure(label, text, SMALL),
        text,
    )
