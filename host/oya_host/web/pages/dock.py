"""The dock under the table: which control goes in which of its fixed places."""

from dataclasses import dataclass, field
from typing import Any

from oya_host.web.pages.controls import Control, Controls, Place
from oya_host.web.pages.felt import total_of
from oya_host.web.room.news import Hand, Hosting, News, Screen
from oya_host.words import PageWords
from oya_table.data import AnyVerb, HostVerb, Moves, TableView

# These lead the table on, and the first that is offered has a place of its own beside the status.
_WAYS_ON: tuple[AnyVerb, ...] = ("pass-on", "next", "done", "round", "skip", "hurry")
# These are in the panel, have a form, or are made by touching the hand.
_ELSEWHERE: tuple[AnyVerb, ...] = ("sit-out", "back", "finish", "look")
_ASKED_IN_TURN = ("qualifies", "versus", "kind", "colours")  # about real cards, one at a time


@dataclass
class Way:
    """A button that sends a choice, opens one of the host's forms, or asks for a rebuy."""

    label: str
    choice: list[Any] | None = None
    form: HostVerb | None = None
    for_host: bool = False


@dataclass
class Dock:
    places: dict[Place, list[Control]] = field(default_factory=dict)
    way: Way | None = None
    player: int | None = None  # for whom a shared screen leads on while it is nobody's
    other_ways: list[Way] = field(default_factory=list)
    people: list[tuple[int, list[Any] | None]] = field(default_factory=list)  # and a move each

    @property
    def controls(self) -> list[Control]:
        return [control for controls in self.places.values() for control in controls]

    @property
    def marks_cards(self) -> bool:
        return any(control.cards or control.takes == "marked" for control in self.controls)

    def taking(self, takes: str) -> list[Control]:
        return [control for control in self.controls if control.takes == takes]


def dock_for(news: News, screen: Screen, words: PageWords) -> Dock:
    view, hand, dock = news.view, screen.hand, Dock()
    controls: list[Control] = []
    if hand:
        stack = total_of(view, hand.player)
        moves = _moves(hand.choices, view, hand.player in view["waiting"]["players"])
        controls += Controls(hand.view, words, stack).of(moves)
    if screen.hosting and "game" in view:
        for control in Controls(view, words, None).of(_moves(screen.hosting.moves, view)):
            control.for_host = True
            controls.append(control)
    for control in controls:
        others = dock.places.get(control.place, [])
        is_taken = others and not (control.cards and others[0].verb == control.verb)
        dock.places.setdefault("tray" if is_taken else control.place, []).append(control)
    ways = _hosts_ways(view, screen.hosting, words, hand) if screen.hosting else []
    if hand:
        own = _players_ways(news, hand, words)
        ways = ways + own if ways and not view["in_round"] else own + ways
    elif screen.people and not screen.hosting:  # Anyone who shares the screen could lead on.
        player, moves = next(iter(screen.people.items()))
        ways = [] if news.held else _leading_on(view, moves, words)
        dock.player = player
    if ways:
        dock.way = ways[0]
        dock.other_ways = [way for way in ways[1:] if way.form]
    if screen.people and not hand and (view["in_round"] or not screen.hosting):
        dock.people = [(player, _only_move(moves)) for player, moves in screen.people.items()]
    return dock


def _moves(choices: Moves, view: TableView, is_awaited: bool = False) -> Moves:
    verbs = [verb for verb in choices if verb not in _WAYS_ON and verb not in _ELSEWHERE]
    if is_awaited and view["waiting"]["why"] == "bust" and "sit-out" in choices:
        verbs.append("sit-out")  # which lets the others deal on
    if view.get("question", {}).get("verb") in _ASKED_IN_TURN:
        later = sorted(verb for verb in verbs if verb in _ASKED_IN_TURN)[1:]
        verbs = [verb for verb in verbs if verb not in later]
    moves: Any = {verb: choices[verb] for verb in verbs}
    return moves  # type: ignore[no-any-return]


def _only_move(moves: Moves) -> list[Any] | None:
    """Saying who is first needs no second tap."""
    return ["first"] if "first" in moves else None


def _leading_on(view: TableView, moves: Moves, words: PageWords) -> list[Way]:
    ways = []
    for verb in _WAYS_ON:
        if verb in moves:
            label = Controls(view, words, None).label(verb)
            if verb == "round" and view["rotation_due"]:
                label = words("phone.next_game")
            elif verb == "round" and view["bomb_pot_due"]:
                label = words("host.bomb-pot")
            elif verb == "hurry" and view.get("callers"):
                label = words("phone.go_on")
            ways.append(Way(label, [verb]))
    return ways


def _players_ways(news: News, hand: Hand, words: PageWords) -> list[Way]:
    view, player = hand.view, hand.player
    is_broke = view["counts_chips"] and view["totals"][player] <= 0
    is_playing = view["in_round"] and player in view["order"]
    ways = [] if news.held and not view["in_round"] else _leading_on(view, hand.choices, words)
    if is_broke and hand.rebuy == "may-ask" and not is_playing and "round" not in hand.choices:
        return [Way(words("phone.ask_rebuy")), *ways]
    if "back" in hand.choices and view["status"][player] != "playing":
        return [Way(words("phone.back"), ["back"]), *ways]
    return ways


def _hosts_ways(
    view: TableView, hosting: Hosting, words: PageWords, hand: Hand | None
) -> list[Way]:
    verbs = list(view["waiting"]["ways"])
    if view.get("tournament_won"):  # It is still open to a rebuy, but most tables now settle up.
        verbs.sort(key=lambda verb: verb != "end")
    if "round" in hosting.menu and "round" not in verbs:
        verbs.append("round")
    # A winner who is at this screen has a button of their own for the bounty.
    if "bounty" in hosting.menu and not (hand and hand.player == view["bounty_due_to"]):
        verbs.append("bounty")
    if "bomb-pot" in hosting.menu and view["settings"]["bomb_ante"]:
        verbs.append("bomb-pot")
    ways = []
    for verb in verbs:
        label = words.find(f"host.{verb}+") or words(hosting.menu[verb])
        if verb == "round":
            offered: Any = {"round": {}}
            label = _leading_on(view, offered, words)[0].label
        ways.append(Way(label, form=verb))
    if view.get("in_round"):
        ways = _leading_on(view, hosting.moves, words)
    for way in ways:
        way.for_host = True
    return ways
