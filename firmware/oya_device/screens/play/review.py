"""Review: the decisions of someone who plays alone, in the round that has just ended."""

from collections.abc import Generator
from typing import Any

from oya_device.ui.cards import THIN, hand_text, one_row
from oya_device.ui.dialogs import browse, figure, labels, notice, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import DONE, INVERT, SMALL, TAB, Flow, Row, Screen, aside
from oya_engine.cards import UNKNOWN
from oya_engine.data import View
from oya_table.review import Decided, fault_in, last_round


class _Place:
    """Only one decision is kept at a time. Going back plays the round again from its deal."""

    def __init__(self, ui: Ui, player: int) -> None:
        self._ui, self._player = ui, player
        self._steps: Any = None
        self._number = 0  # of the decision that was found last, counted from 1

    def find(self, number: int) -> Generator[None, None, Decided | None]:
        if number <= self._number:
            self._steps = None
        if not self._steps:
            self._steps, self._number = last_round(self._ui.table.sitting, self._player), 0
        for decided in self._steps:
            if decided:
                self._number += 1
                if self._number == number:
                    return decided  # type: ignore[no-any-return]
            yield
        return None

    def forget(self) -> None:
        self._steps = None


def run(ui: Ui, player: int) -> Flow[None]:
    place, number, key = _Place(ui, player), 1, ""
    rows: list[Row] = [SMALL + ui.text("review.title", ""), "", "", ""]
    while True:
        pressed, decided = yield from _wait(ui, rows, place.find(number), "*")
        if pressed == "*":
            return
        key = pressed or key
        if not decided:
            break
        if ui.table.spec.family == "poker":  # Such a round is quick to play again.
            place.forget()
        rows = _position(ui, decided, number)
        pressed, found = yield from _wait(ui, rows, fault_in(decided), "*#A")
        seeks_mistake = "C" in (key, pressed)
        if pressed in ("*", "#", "A"):
            key = pressed
        elif seeks_mistake and not found:
            key = "C"
        else:
            key = yield from _show(ui, decided, rows, found)
        if key == "*":
            return
        number = max(1, number - 1) if key == "A" else number + 1
    if number == 1:
        last_words = ui.text("review.nothing")
    else:
        last_words = ui.text("review.no_more" if key == "C" else "review.end")
    yield from notice(ui, last_words)
    ui.ignore_tapping("#")  # One more would deal the next round.


def _wait(
    ui: Ui, rows: list[Row], work: Generator[None, None, Any], stops: str
) -> Flow[tuple[str, Any]]:
    """Poker's replay and its bots are both large, so each is given a screen of its own."""
    if ui.table.spec.family == "poker":
        return aside(_working, ui, rows, work, stops)
    return _working(ui, rows, work, stops)


def _working(
    ui: Ui, rows: list[Row], work: Generator[None, None, Any], stops: str
) -> Flow[tuple[str, Any]]:
    """Returns a key and the work's result. Any of `stops` ends it early, and C is remembered."""
    keys = labels(ui.text("ui.back"), ui.text("ui.next") if "#" in stops else " ")
    screen = Screen(rows + [ui.text("computer.thinking")], keys)
    screen.work, pressed = work, ""
    while (key := (yield screen)) != DONE:
        if key in stops:
            screen.work = None  # It stays on the display until the next screen has been made.
            return key, None
        if key == "C":
            pressed = key
    return pressed, screen.result


def _show(ui: Ui, decided: Decided, rows: list[Row], found: Any) -> Flow[str]:
    """One decision with its verdict. Returns the key that left it."""
    seen = _seen(ui, decided.seat.view, decided.seat.player)
    on_b = ui.text("review.table") if len(seen) > 1 else ""
    onward = ui.text("review.why" if found else "ui.next")
    keys = labels(on_b or ui.text("ui.back"), ui.text("review.next_mistake"), onward)
    verdict = INVERT + ui.text("review.mistake") + INVERT if found else ui.text("review.sound")
    while True:
        key: str | None = yield from until("*#ABC", rows + [verdict], keys)
        if key == "#" and found:
            _, reason, _ = found
            why = wrap(ui, ui.words.event(reason, [], "hint.")[0])
            key = yield from browse(ui, ui.text("review.better"), why, "#C", ui.text("ui.next"))
        elif key == "B" and on_b:
            yield from browse(ui, ui.text("menu.table"), seen)
        if key and key != "B":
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
