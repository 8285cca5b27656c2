"""An open hand in Rummy or Seven Bridge. It lists the table's choices as they come."""

from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import common_key, hint, may_hint
from oya_device.ui.cards import FITS, card_text, cards_text
from oya_device.ui.dialogs import choose, figure, notice, until
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row, Screen, cap, fullest
from oya_engine.cards import JOKER
from oya_engine.data import Choice, Verb
from oya_table.data import Glance

from .layout import CARD_KEYS, LET_GO, arranged, hand_rows, meld_rows, meld_text, rules_of

_ROOM = 44  # pixels between the title and the keys


def _titled(view: Glance, player: int, text: str) -> str:
    """Every screen that shows a hand names its owner."""
    return f"{view['labels'][player]}: {text}"


def _pick_meld(ui: Ui, view: Glance, player: int, verb: Verb) -> Flow[Choice | None]:
    melds = options = [cards for (cards,) in ui.table.moves(player)[verb]["options"]]
    if verb == "claim":
        melds = [rules_of(ui, view).claimed(cards, view["board"][0]) or [] for cards in options]
    items = [cards_text(meld) if len(meld) < 7 else meld_text(meld) for meld in melds]
    if verb == "claim" and player != ui.table.alone and may_hint(ui, player):
        items.append(ui.text("computer.hint_line"))
    title = _titled(view, player, ui.text("melding.which_meld"))
    while (choice := (yield from choose(ui, title, items, 0))) == len(options):
        if (yield from hint(ui, player)) == "B":
            return LET_GO
    return None if choice is None else (verb, options[choice])


def _say_why(ui: Ui, player: int) -> Flow[None]:
    """Why the cards that fit cannot be played. Each reason is given once."""
    from oya_table.unplayable import unplayable

    told = []
    for why in unplayable(ui.table.sitting, player):
        if why["kind"] not in told and ui.words.find("stuck." + why["kind"]):
            told.append(why["kind"])
            yield from notice(ui, ui.words.event(why, [], "stuck.")[0])


def _pick_layoff(ui: Ui, view: Glance, player: int, hand: list[int]) -> Flow[Choice | None]:
    offer = ui.table.moves(player)["layoff"]
    fits: dict[int, list[int]] = {}  # by card, the numbers of the melds that it fits
    for card, number in offer["options"]:
        fits[card] = fits.get(card, []) + [number]
    cards, items, melds = [card for card in hand if card in fits], [], view["melds"]
    for card in cards:
        where = "?" if len(fits[card]) > 1 else meld_text(melds[fits[card][0] - 1])
        items.append(card_text(card) + " → " + where)
    choice = yield from choose(ui, _titled(view, player, ui.text("melding.which_card")), items, 0)
    if choice is None:
        return None
    card, choice = cards[choice], 0
    if len(fits[card]) > 1:
        items = [meld_text(melds[number - 1]) for number in fits[card]]
        title = _titled(view, player, ui.text("melding.where", card_text(card)))
        choice = yield from choose(ui, title, items)
    if choice is None:
        return None
    number = fits[card][choice]
    if [card, number, True] in offer.get("variants", ()):
        return (yield from _pick_end(ui, view, player, number))
    return ("layoff", card, number)


def _pick_end(ui: Ui, view: Glance, player: int, number: int) -> Flow[Choice | None]:
    """For the joker, on a run that has room at both ends."""
    run = view["melds"][number - 1]
    items = [
        ui.text("ui.high_end") + TAB + meld_text(run + [JOKER]),
        ui.text("ui.low_end") + TAB + meld_text([JOKER] + run),
    ]
    title = _titled(view, player, ui.text("melding.where", card_text(JOKER)))
    end = yield from choose(ui, title, items, 0)
    if end is None:
        return None
    return ("layoff", JOKER, number) if end == 0 else ("layoff", JOKER, number, True)


def beside_the_discard(ui: Ui, view: Glance, player: int) -> list[Row]:
    """The discard, marked if it would fit; the melds; and the hand."""
    hand, top, melds = view["hands"][player], view["board"], view["melds"]
    fits = top and top[0] in arranged(ui, view, hand + top)[1]
    discard = cards_text(top) + FITS if fits else cards_text(top) or "-"
    pile = figure(ui.text("melding.pile"), discard, BIG)
    cards = hand_rows(*arranged(ui, view, hand))
    rows: list[Row] = [pile + TAB + figure(ui.text("melding.stock"), view["stock"])]
    if len(cards) < 3:
        rows += meld_rows(ui, melds, max(8, _ROOM - 12 - 12 * len(cards)))
    return rows + cards


def before_drawing(ui: Ui, view: Glance, player: int, keys: Row) -> Flow[str]:
    """Returns A, B or C; or for someone alone, any key but the hint's."""
    alone, helps = player == ui.table.alone, may_hint(ui, player)
    said = SMALL + (fullest(top_line(ui)) if alone else view["labels"][player])
    title = said + TAB + ui.text("computer.hint_key" if helps else "melding.cover"), said
    rows, moves = beside_the_discard(ui, view, player), ui.table.moves(player)
    is_puzzling = FITS in rows[0] and not ("take" in moves or "claim" in moves)
    if is_puzzling:
        keys = fullest(keys).replace(TAB, TAB + ui.text("melding.why_key", cap("B")), 1)
    screen = Screen([title] + rows, keys)
    screen.at_once = alone
    while True:
        key = yield screen
        if key == "#" and helps:
            key = yield from hint(ui, player)
            key = "" if key == "*" else key
        if key == "B" and is_puzzling:
            yield from _say_why(ui, player)
        elif key and key in ("ABC*0D"):
            return key if alone or key != "*" else ""


def pick_claim(ui: Ui, view: Glance, player: int) -> Flow[Choice | None]:
    if "claim" in ui.table.moves(player):
        return (yield from _pick_meld(ui, view, player, "claim"))
    title = SMALL + _titled(view, player, ui.text("melding.no_claim", cards_text(view["board"])))
    rows = beside_the_discard(ui, view, player)
    why = ui.text("melding.why_key", cap("C")) if FITS in rows[0] else ""
    while (yield from until("*C", [title] + rows, ui.text("ui.back") + TAB + why)) == "C":
        yield from _say_why(ui, player)
    return None


class OpenHand:
    """`#` discards the marked card: at first the one just drawn, unless `#` gives a hint."""

    def __init__(self, ui: Ui, view: Glance, last_move: Row) -> None:
        """`last_move` is their own take, call, meld or lay-off, which names them; or empty."""
        self._ui, self._view, self._player = ui, view, view["turn"] or 0
        hand, melds = view["hands"][self._player], view["melds"]
        self.choices = ui.table.moves(self._player)
        self.cards, self._fitting = arranged(ui, view, hand)
        self._melds = meld_rows(ui, melds, _ROOM - 12 * ((len(hand) + 3) // 4))
        self.marked, self.chosen = -1 if last_move and hand[1:] else hand[-1], False
        self.helps = may_hint(ui, self._player)
        drew = _titled(view, self._player, ui.text("melding.drew", card_text(hand[-1])))
        self._title = last_move[-1] if isinstance(last_move, tuple) else last_move or drew

    @property
    def ready(self) -> bool:
        return self.marked >= 0 and (self.chosen or not self.helps)

    def mark(self, card: int) -> None:
        ui, self.chosen = self._ui, [card] in self.choices["discard"]["options"]
        told = ui.text("melding.ask" if self.chosen else "melding.just_taken", card_text(card))
        self.marked, self._title = (
            card if self.chosen else -1,
            _titled(self._view, self._player, told),
        )

    def _has_a_stuck_card(self) -> bool:
        """Whether some card has the mark that it fits, though no move that is offered plays it."""
        stuck = set(self._fitting)
        for (cards,) in self.choices.get("meld", {}).get("options", ()):
            stuck -= set(cards)
        for card, _ in self.choices.get("layoff", {}).get("options", ()):
            stuck.discard(card)
        return bool(stuck)

    def screen(self) -> Screen:
        ui, title, alone = self._ui, SMALL + self._title, self._player == self._ui.table.alone
        back = ui.text("ui.undo" if alone and not self.chosen else "ui.back")
        onward = ui.text("melding.discard") if self.ready else ""
        if self.helps and not onward:
            onward = ui.text("computer.hint_key")
        names = [ui.text_in("melding", verb) for verb in ("meld", "layoff") if verb in self.choices]
        if len(names) < 2 and self._has_a_stuck_card():
            key = "B" if "layoff" in self.choices else "C"
            names.insert(0 if key == "B" else 1, ui.text("melding.why_key", cap(key)))
        lays = " ".join(names)
        short = lays.replace(ui.text("melding.layoff"), ui.text("melding.add"))
        keys = f"{back}{TAB}{lays}{TAB}{onward}", f"{lays}{TAB}{onward}", f"{short}{TAB}{onward}"
        rows: list[Row] = [title if self.ready else (title + TAB + ui.text("melding.pick"), title)]
        rows += self._melds + hand_rows(self.cards, self._fitting, self.marked)
        screen = Screen(rows, keys)
        screen.at_once = self.chosen or alone  # Holding `#` to look must not throw the drawn card.
        return screen


def _leaves(ui: Ui, key: str, alone: bool) -> Flow[bool]:
    """D is the menu in any open hand, and alone, so are the other common keys."""
    return (alone or key == "D") and (yield from common_key(ui, key))


def pick_move(ui: Ui, view: Glance, player: int) -> Flow[Choice | None]:
    last, alone = ui.table.events[0], player == ui.table.alone
    told: Row = ui.words.event(last, view["labels"]) if "cards" in last else view["labels"][player]
    hand = OpenHand(ui, view, "" if last["kind"] == "draw" else told)
    while True:
        key = yield hand.screen()
        choice: Choice | None = None
        if key in CARD_KEYS[: len(hand.cards)]:
            hand.mark(hand.cards[CARD_KEYS.index(key)])
        elif key == "*" and (hand.chosen or not alone) or (yield from _leaves(ui, key, alone)):
            return None
        elif key == "#" and hand.ready:
            choice = ("discard", hand.marked)
        elif key == "#" and hand.helps:
            yield from hint(ui, player)
        elif key == "B" and "meld" in hand.choices:
            choice = yield from _pick_meld(ui, view, player, "meld")
        elif key == "C" and "layoff" in hand.choices:
            choice = yield from _pick_layoff(ui, view, player, hand.cards)
        elif key in ("B", "C"):
            yield from _say_why(ui, player)
        if choice:
            return choice
