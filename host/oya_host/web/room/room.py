"""What each screen may ask for, by its role. The table then checks every choice for itself."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from oya_device.app import App
from oya_engine.refusal import Refused, require
from oya_host.formats.setup.teaching import teach_display
from oya_host.web.room.ahead import ChosenAhead
from oya_host.web.room.calls import make_saved_calls
from oya_host.web.room.door import Door
from oya_host.web.room.holding import Holding
from oya_host.web.room.keypad import Keypad
from oya_host.web.room.news import LAPTOP, Ahead, Hint, Request
from oya_host.web.room.passing import Passing
from oya_host.web.room.practice import Practice
from oya_host.web.room.roles import Roles
from oya_host.web.room.taps import Tap, Taps
from oya_table import bots
from oya_table.plain import plain
from oya_table.roles import HOST
from oya_table.telling import may_hint


class Room:
    """A browser is known by its `tag`. A request that is refused is told in its next news."""

    def __init__(self, app: App, has_phones: bool = True) -> None:
        self.app, self.table = app, app.table
        self.roles = Roles(app.table, has_phones)
        self.holding = Holding(app, lambda: self._keypad.showing is not None)
        self.taps = Taps(app, self.holding)
        self.door = Door(app.table, self.roles, self.taps.refuse)
        self.practice = Practice(app.table, self.door, has_phones)
        self._keypad: Keypad = Keypad(
            app,
            self.door,
            self.roles,
            self.practice,
            partial(self.decide_on_practice, LAPTOP),
            self._answer_from_the_keypad,
            partial(self.free_seat, LAPTOP),
        )
        self.passing = Passing(app.table)
        self.ahead = ChosenAhead(app.table)
        self.hints: dict[int, Hint] = {}  # by player, for this version of the table
        self.forms_done = Counter[str]()  # by tag
        self.changes = 0  # counts changes to what screens are told, other than the table's
        self._version = -1
        if not app.scenes.failure:
            self.follow_the_table()
            make_saved_calls(app.table)
            self.ahead.restore()
        if self.roles.phones:
            app.interrupt()  # Its first screen was drawn before it knew who has a phone.

    def player_of(self, tag: str) -> int | None:
        """Whose hand that screen has now."""
        return self.passing.player() if tag == self.roles.shared else self.roles.player_of(tag)

    def play(self, tag: str, choice: list[Any], version: int, player: int | None = None) -> None:
        """A move of the screen's player. A shared screen names whose it meant."""
        with self.asked_by(tag):
            if tag != self.roles.shared:
                self.taps.take(Tap(tag, self._seated(tag), choice, version))
                return
            require(player in self.passing.people(), "not-seated")
            assert player is not None
            was_open = self.passing.is_open(player)
            if version == self.table.version and not (was_open or player == self.table.alone):
                # Even a refusal could tell whether a covered hand holds a card.
                require(choice[0] in self.passing.covered_choices(player), "not-offered")
            self.taps.take(Tap(tag, player, choice, version))
            self.passing.after_own_move(player, was_open)

    def play_as_host(self, tag: str, choice: list[Any], version: int) -> None:
        """One of the host's moves in the round. Their other choices are made in forms."""
        with self.asked_by(tag):
            require(self.roles.is_host(tag), "not-offered")
            offered = [*self.table.moves(HOST), *self.table.pace_verbs(HOST)]
            require(choice[0] in offered or version != self.table.version, "not-offered")
            self.taps.take(Tap(tag, HOST, choice, version))

    def choose_ahead(self, tag: str, ahead: Ahead, when: list[Any]) -> None:
        """`when` is the round and the betting round that the screen was showing."""
        with self.asked_by(tag):
            player, view = self._seated(tag), self.table.glance()
            require(when == [view["round"], view.get("street")], "out-of-date")
            self.ahead.choose(player, ahead)

    def may_hint(self, player: int) -> bool:
        """A hint tells much of what a hand holds, so it has to wait until that has been dealt."""
        return may_hint(self.table.sitting, player) and "look" not in self.table.pace_verbs(player)

    def give_hint(self, tag: str, player: int, version: int) -> None:
        with self.asked_by(tag):
            require(version == self.table.version and player == self._seated(tag), "out-of-date")
            require(self.may_hint(player), "not-offered")
            if tag == self.roles.shared and player != self.table.alone:
                self.passing.open(player)
            thought = bots.hint(self.table.sitting, player)
            try:
                while True:
                    next(thought)
            except StopIteration as decided:
                self.hints[player] = Hint(*plain(decided.value))

    def pick(self, tag: str, player: int | None) -> None:
        with self.asked_by(tag):
            require(tag == self.roles.shared, "not-offered")
            self.passing.pick(player)

    def open_hand(self, tag: str, player: int, version: int) -> None:
        """Only if the screen is still that player's, so that no tap opens the next hand."""
        with self.asked_by(tag):
            require(tag == self.roles.shared, "not-offered")
            if version == self.table.version and player == self.passing.player():
                self.passing.open(player)

    def close_hand(self, tag: str) -> None:
        with self.asked_by(tag):
            if tag == self.roles.shared:
                self.passing.close()

    def knock(self, tag: str, name: str, player: int | None) -> None:
        with self.asked_by(tag):
            is_seated = self.roles.player_of(tag) is not None and self.table.is_open
            if not is_seated:
                self.door.knock(Request(tag, "seat", name, player))

    def ask_to_be_shared(self, tag: str) -> None:
        with self.asked_by(tag):
            require(self.roles.player_of(tag) is None, "not-offered")
            self.door.knock(Request(tag, "shared"))

    def ask_for_rebuy(self, tag: str, player: int) -> None:
        with self.asked_by(tag):
            require(player == self._seated(tag), "out-of-date")
            self.door.ask_for_rebuy(tag, player)

    def withdraw(self, tag: str) -> None:
        with self.asked_by(tag):
            self.door.withdraw(tag)

    def answer(self, tag: str, shown: list[Any], agrees: bool) -> None:
        """The host answers the request that they were `shown`, if it is still waiting."""
        with self.asked_by(tag):
            for request in self.door.requests:
                if list(request) == shown:
                    is_allowed = tag == LAPTOP or request.kind != "shared"
                    require(self.roles.is_host(tag) and is_allowed, "not-offered")
                    self.door.answer(request, agrees)

    def decide_on_practice(self, tag: str, makes_way: bool) -> None:
        """The laptop ends a night against computers to make way for the phones, or keeps it."""
        with self.asked_by(tag):
            require(tag == LAPTOP, "not-offered")
            require(self.practice.is_in_the_way(), "out-of-date")
            if makes_way:
                self.practice.make_way()
            else:
                self.practice.keep()

    def free_seat(self, tag: str, player: int) -> None:
        with self.asked_by(tag):
            require(self.roles.is_host(tag), "not-offered")
            self.roles.free_seat(player)

    def make_host(self, tag: str, player: int | None) -> None:
        """The laptop makes that player's phone a host as well, or with None, takes that back."""
        with self.asked_by(tag):
            require(
                tag == LAPTOP and (player is None or player in self.roles.phones), "not-offered"
            )
            self.holding.note_form(self.roles.host, None)
            host = "" if player is None else self.roles.phones[player]
            self.roles.appoint(host, self.roles.shared)

    def take_back_tablet(self, tag: str) -> None:
        with self.asked_by(tag):
            require(tag == LAPTOP, "not-offered")
            self.passing.close()
            self.roles.appoint(self.roles.host, LAPTOP)

    @contextmanager
    def asked_by(self, tag: str) -> Iterator[None]:
        self.follow_the_table()
        self.taps.refusals.pop(tag, None)
        reason = None
        try:
            yield
        except Refused as refusal:
            reason = refusal.args
        except OSError:
            reason = self.taps.unsaved().args
        self.follow_the_table()
        if reason:
            self.taps.refuse(tag, *reason)
        self.changes += 1

    def step(self) -> bool:
        """Does one thing that is due. False if there is none."""
        app = self.app
        if app.scenes.failure:
            return False
        self.follow_the_table()
        app.is_held_by_a_page = self.holding.by_a_form() or self.passing.holds_play()
        # These draw the device's screen afresh, which cannot be done inside one of its flows.
        self.teach_display()
        has_to_tell = self.taps.has_failed_to_save and self.table.notices
        self.taps.has_failed_to_save = False
        if self._keypad.is_out_of_date() or has_to_tell:
            app.interrupt()
            return True
        if self.taps.step() or self._play_ahead() or self._keypad.step():
            self.changes += 1
            return True
        return False

    def teach_display(self) -> None:
        """The letters of any new name, such as one in kanji."""
        teach_display(self.app, [request.name for request in self.door.requests])

    def follow_the_table(self) -> None:
        if self._version != self.table.version:
            self._version, self.hints, self.taps.refusals = self.table.version, {}, {}
            self.roles.follow()
            self.door.follow()
            self.ahead.follow()

    def _seated(self, tag: str) -> int:
        player = self.player_of(tag)
        if player is None:
            raise Refused("not-seated")
        return player

    def _play_ahead(self) -> bool:
        due = None if self.holding.is_held() else self.ahead.due()
        if due:
            player, verb = due
            tag = self.roles.phones.get(player, self.roles.shared)
            with self.asked_by(tag):
                self.taps.play(Tap(tag, player, [verb], self.table.version))
        return due is not None

    def _answer_from_the_keypad(self, request: Request, agrees: bool) -> None:
        with self.asked_by(LAPTOP):
            self.door.answer(request, agrees)
