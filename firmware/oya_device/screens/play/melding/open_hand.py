"""An open hand in Rummy or Seven Bridge. It lists the table's choices as they come."""

from oya_device.app import App
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import common_key, expect, hint, may_hint
from oya_device.ui.cards import FITS, card_text, cards_text
from oya_device.ui.dialogs import choose, figure, until
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, Screen, fullest
from oya_engine.cards import JOKER
from oya_engine.data import Choice, Verb, View
from oya_engine.night import Night

from . import table_screen
from .layout import CARD_KEYS, arranged, hand_rows, meld_rows, meld_text, rules_of

_ROOM = 44  # pixels between the title and the keys


def _titled(app: App, player: int, text: str) -> str:
    """Every screen that shows a hand names its owner."""
    return app.table.names[player] + ": " + text


def _pick_meld(app: App, view: View, player: int, verb: Verb) -> Flow[Choice | None]:
    melds = options = [cards for (cards,) in app.table.choices(player)[verb]["options"]]
    if verb == "claim":
        melds = [rules_of(app).claimed(cards, view["board"][0]) or [] for cards in options]
    items = [cards_text(meld) if len(meld) < 7 else meld_text(meld) for meld in melds]
    choice = yield from choose(app, _titled(app, player, app.text("melding.which_meld")), items, 0)
    return None if choice is None else (verb, options[choice])


def _pick_layoff(app: App, view: View, player: int, hand: list[int]) -> Flow[Choice | None]:
    offer = app.table.choices(player)["layoff"]
    fits: dict[int, list[int]] = {}  # by card, the numbers of the melds that it fits
    for card, number in offer["options"]:
        fits[card] = fits.get(card, []) + [number]
    cards, items, melds = [card for card in hand if card in fits], [], view["melds"]
    for card in cards:
        where = "?" if len(fits[card]) > 1 else meld_text(melds[fits[card][0] - 1])
        items.append(card_text(card) + " → " + where)
    choice = yield from choose(app, _titled(app, player, app.text("melding.which_card")), items, 0)
    if choice is None:
        return None
    card, choice = cards[choice], 0
    if len(fits[card]) > 1:
        items = [meld_text(melds[number - 1]) for number in fits[card]]
        title = _titled(app, player, app.text("melding.where", card_text(card)))
        choice = yield from choose(app, title, items)
    if choice is None:
        return None
    number = fits[card][choice]
    if [card, number, True] in offer.get("variants", ()):
        return (yield from _pick_end(app, player, melds[number - 1], number))
    return ("layoff", card, number)


def _pick_end(app: App, player: int, run: list[int], number: int) -> Flow[Choice | None]:
    """For the joker, on a run that has room at both ends."""
    items = [
        app.text("ui.high_end") + TAB + meld_text(run + [JOKER]),
        app.text("ui.low_end") + TAB + meld_text([JOKER] + run),
    ]
    title = _titled(app, player, app.text("melding.where", card_text(JOKER)))
    end = yield from choose(app, title, items, 0)
    if end is None:
        return None
    return ("layoff", JOKER, number) if end == 0 else ("layoff", JOKER, number, True)


def beside_the_discard(app: App, view: View, player: int) -> list[Row]:
    """The discard, marked if it would fit; the melds; and the hand."""
    hand, top, melds = view["hands"][player], view["board"], view["melds"]
    fits = top and top[0] in arranged(app, hand + top, melds)[1]
    pile = figure(app.text("melding.pile"), (cards_text(top) or "-") + FITS * bool(fits), BIG)
    cards = hand_rows(*arranged(app, hand, melds))
    rows: list[Row] = [pile + TAB + figure(app.text("melding.stock"), view["stock"])]
    return (
        rows
        + meld_rows(app, melds, max(8, _ROOM - 12 - 12 * len(cards))) * (len(cards) < 3)
        + cards
    )


def before_drawing(app: App, view: View, player: int, keys: Row) -> Flow[str]:
    """Returns A, B or C; or for someone alone, any key but the hint's."""
    alone, helps = player == app.table.alone, may_hint(app, player)
    said = SMALL + (fullest(top_line(app)) if alone else view["names"][player])
    title = said + TAB + app.text("computer.hint_key" if helps else "melding.cover"), said
    screen = Screen([title] + beside_the_discard(app, view, player), keys)
    screen.at_once = alone
    while True:
        key = yield screen
        if key == "#" and helps:
            key = yield from hint(app, player, keys)
            key = "" if key == "*" else key
        if key and key in ("ABC*0D"):
            return key if alone or key != "*" else ""


def pick_claim(app: App, view: View, player: int) -> Flow[Choice | None]:
    if "claim" in app.table.choices(player):
        return (yield from _pick_meld(app, view, player, "claim"))
    title = SMALL + _titled(app, player, app.text("melding.no_claim", cards_text(view["board"])))
    yield from until("*", [title] + beside_the_discard(app, view, player), app.text("ui.back"))
    return None


class OpenHand:
    """`#` discards the marked card: at first the one just drawn, unless `#` gives a hint."""

    def __init__(self, app: App, night: Night, view: View, last_move: Row) -> None:
        """`last_move` is their own take, call, meld or lay-off, which names them; or empty."""
        self._app, self._player = app, view["turn"] or 0
        hand, melds = view["hands"][self._player], view["melds"]
        self.choices = (app.table if night is app.night else night).choices(self._player)
        self.cards, self._fitting = arranged(app, hand, melds)
        self._melds = meld_rows(app, melds, _ROOM - 12 * ((len(hand) + 3) // 4))
        self.marked, self.chosen = -1 if last_move and hand[1:] else hand[-1], False
        self.helps = may_hint(app, self._player)
        drew = _titled(app, self._player, app.text("melding.drew", card_text(hand[-1])))
        self._title = last_move[-1] if isinstance(last_move, tuple) else last_move or drew

    @property
    def ready(self) -> bool:
        return self.marked >= 0 and (self.chosen or not self.helps)

    def mark(self, card: int) -> None:
        app, self.chosen = self._app, [card] in self.choices["discard"]["options"]
        told = app.text("melding.ask" if self.chosen else "melding.just_taken", card_text(card))
        self.marked, self._title = card if self.chosen else -1, _titled(app, self._player, told)

    def screen(self) -> Screen:
        app, title, alone = self._app, SMALL + self._title, self._player == self._app.table.alone
        back = app.text("ui.undo" if alone and not self.chosen else "ui.back")
        onward = app.text("melding.discard") if self.ready else ""
        onward = onward or app.text("computer.hint_key") * self.helps
        verbs = [verb for verb in ("meld", "layoff") if verb in self.choices]
        lays = " ".join([app.text_in("melding", verb) for verb in verbs])
        short = lays.replace(app.text("melding.layoff"), app.text("melding.add"))
        keys = f"{back}{TAB}{lays}{TAB}{onward}", lays + TAB + onward, short + TAB + onward
        rows: list[Row] = [title if self.ready else (title + TAB + app.text("melding.pick"), title)]
        rows += self._melds + hand_rows(self.cards, self._fitting, self.marked)
        screen = Screen(rows, keys)
        screen.at_once = self.chosen or alone  # Holding `#` to look must not throw the drawn card.
        return screen


def _leaves(app: App, key: str, alone: bool) -> Flow[bool]:
    """D is the menu in any open hand, and alone, so are the other common keys."""
    return (alone or key == "D") and (yield from common_key(app, key))


def pick_move(app: App, view: View, player: int) -> Flow[Choice | None]:
    last, alone = app.table.events[0], player == app.table.alone
    told: Row = app.words.event(last, view["names"]) if "cards" in last else view["names"][player]
    hand = OpenHand(app, app.night, view, "" if last["kind"] == "draw" else told)
    while True:
        if hand.ready and hand.cards[1:]:
            expect(app, player, ("discard", hand.marked), table_screen)
        key = yield hand.screen()
        choice: Choice | None = None
        if key in CARD_KEYS[: len(hand.cards)]:
            hand.mark(hand.cards[CARD_KEYS.index(key)])
        elif key == "*" and (hand.chosen or not alone) or (yield from _leaves(app, key, alone)):
            return None
        elif key == "#" and hand.ready:
            choice = ("discard", hand.marked)
        elif key == "#" and hand.helps:
            yield from hint(app, player)
        elif key == "B" and "meld" in hand.choices:
            choice = yield from _pick_meld(app, view, player, "meld")
        elif key == "C" and "layoff" in hand.choices:
            choice = yield from _pick_layoff(app, view, player, hand.cards)
        if choice:
            return choice
