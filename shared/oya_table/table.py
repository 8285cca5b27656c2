"""The one table behind every face: what each role may know and do, and the way to do it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from oya_engine.data import Event, Outcome
from oya_engine.games import Game
from oya_engine.refusal import require

from . import dealing, migration, moves
from .data import (
    AnyVerb,
    Files,
    Glance,
    Menu,
    Move,
    Moves,
    Question,
    Receipt,
    Role,
    TableView,
)
from .roles import HOST, PUBLIC
from .sitting import Sitting
from .storage.documents import LONE_CLOCK
from .storage.journal import entry_in
from .text.words import Words

if TYPE_CHECKING:
    from .clock import Clock
    from .hosting.conversation import Conversation
    from .pace import Pace

_STATUS = ("playing", "sitting-out", "gone")


class Table:
    """Build it, `open` it, and then call `tick` whenever there is nothing else to do."""

    def __init__(
        self,
        files: Files,
        ticks: Callable[[], int],
        entropy: Callable[[int], bytes],
        words: Words | None = None,
    ) -> None:
        """`ticks` gives milliseconds, which may wrap at 2**30. `words` name the computers."""
        if words is None:
            from .text.source import packed

            words = Words(packed)
        self.sitting = sitting = Sitting(files, ticks, entropy, words)
        self.documents, self.notices = sitting.documents, sitting.notices
        self._pace: Pace | None = None
        self._to_inspect: tuple[int, int] | None = (0, 0)  # a night, and an address in it
        self._known_at: object = None
        self._glance: Glance | None = None
        self._moves: dict[Role, Moves] = {}

    def open(self) -> None:
        """Read the night that was left open, or read it again. It replays one round."""
        from .storage.shelf import open_live

        sitting = self.sitting
        sitting.live, self._pace, self._known_at = None, None, None
        sitting.live = open_live(sitting.files, sitting.notices)
        saved = self.documents.names()
        if migration.is_needed(saved):
            migration.migrate(sitting.files)
            sitting.live = open_live(sitting.files, sitting.notices)
            saved = self.documents.names()
        sitting.has_lone_clock = LONE_CLOCK in saved

    @property
    def version(self) -> int:
        return self.sitting.version

    @property
    def saves(self) -> list[int]:
        """It changes whenever anything is saved, even a look at a hand or a preference."""
        live = self.sitting.live
        return [live.head.serial if live else 0, self.documents.saves]

    @property
    def night_key(self) -> tuple[int, str]:
        """The open night's number, and its identity, which no other night with that number has."""
        return self.sitting.journal.head.night, self.sitting.night.identity

    @property
    def has_night(self) -> bool:
        return self.sitting.live is not None

    @property
    def is_open(self) -> bool:
        return self.sitting.is_open

    @property
    def in_round(self) -> bool:
        return self.has_night and self.sitting.night.in_round

    @property
    def has_round(self) -> bool:
        """Whether one has been dealt, over or not, since the game was last changed."""
        return self.has_night and self.sitting.night.round is not None

    @property
    def spec(self) -> Game:
        """That of the last round, which has more to it if it was played with an extra."""
        night = self.sitting.night
        return (
            night.round.spec if night.round and night.round.spec.name == night.game else night.spec
        )

    @property
    def labels(self) -> list[str]:
        """The names by player, with a mark on each computer's. A display's `words` shorten them."""
        return self.glance()["labels"]

    @property
    def clock(self) -> Clock | None:
        """For a face to read. It is changed only by the host's choices."""
        return self.sitting.clock

    @property
    def alone(self) -> int | None:
        return self.sitting.alone

    @property
    def is_bots_turn(self) -> bool:
        return self.in_round and self.sitting.is_bots_turn

    @property
    def holder(self) -> int | None:
        return self.sitting.holder

    @property
    def remote(self) -> list[int]:
        """Players who hold their cards on a screen of their own."""
        return self.sitting.remote

    def set_remote(self, players: Sequence[int]) -> None:
        if list(players) != self.sitting.remote:
            self.sitting.remote, self._known_at, self._pace = list(players), None, None

    @property
    def events(self) -> list[Event]:
        """What the last step did."""
        return self.sitting.journal.replay.events

    def outcome(self) -> Outcome | None:
        """If the last step played a round to its end, or showed a hand after that."""
        journal = self.sitting.journal
        if self.sitting.night.played_out and entry_in(journal.last_step, "result", "shows"):
            return journal.replay.outcome()
        return None

    def view(self, role: Role) -> TableView:
        """All that this role may know, as plain lists and dictionaries."""
        from .viewing import whole_view

        glance = self.glance(PUBLIC if self._plays_blind(role) else role) if self.has_night else {}
        outcome = self.outcome() if self.has_night else None
        return whole_view(self.sitting, role, glance, outcome, self.waits_for_calls())

    def _plays_blind(self, role: Role) -> bool:
        """A screen of one's own gets no cards while one may straddle, until one chooses `look`."""
        return role in self.remote and "straddle" in self.moves(role)

    def glance(self, role: Role = PUBLIC) -> Glance:
        """The part of the view that a turn needs. It is not a copy, so it must not be changed."""
        if isinstance(role, int):
            return self._glance_of(role)
        self._forget_if_stale()
        if self._glance is None:
            self._glance = self._glance_of(None)
        return self._glance

    def _glance_of(self, player: int | None) -> Glance:
        night = self.sitting.night
        glance: Any = night.view(player)
        glance["labels"] = self.sitting.words.labels(self.sitting.labels)
        glance["in_round"] = night.in_round
        glance["status"] = [_STATUS[status] for status in night.seating.status]
        glance["counts_chips"], glance["real_chips"] = night.counts_chips, night.real_chips
        glance["alive"] = night.tournament.alive if night.tournament else None
        glance["match_rounds"], glance["currency"] = night.match.rounds, night.money.sign
        glance["mix"] = night.mix
        if not night.in_round:
            glance["match_over"], glance["tournament_won"] = night.match_over, night.tournament_won
            glance["next_dealer"] = dealing.next_dealer(night)
            glance["rotation_due"] = dealing.rotation_is_due(night)
            glance["bomb_pot_due"] = dealing.bomb_pot_is_due(night)
            glance["bounty_due_to"] = night.bounty_due_to()
            glance["shown"] = night.round.shown if night.round else []
        return glance  # type: ignore[no-any-return]

    def look(self, player: int) -> Glance:
        """A seat's glance, for a face that anyone may be holding. The look is saved first."""
        if player != self.alone:
            self.sitting.journal.look(player, player in self.remote)
            self._moves = {}
        return self.glance(player)

    def forget(self) -> None:
        """Drop all that is kept only for speed. It is worked out again when it is next needed."""
        self._known_at, self._glance, self._moves = None, None, {}
        if live := self.sitting.live:
            live.replay.forget()
            live.archive.forget()

    def stop_waiting(self) -> None:
        """Drop whatever a computer has thought, and any waiting calls."""
        self._pace = None

    def _forget_if_stale(self) -> None:
        if self._known_at != self.sitting.version:
            self._known_at, self._glance, self._moves = self.sitting.version, None, {}

    def moves(self, role: Role) -> Moves:
        """The part of `choices` that is quick to find: this role's moves in the game itself."""
        self._forget_if_stale()
        if role not in self._moves:
            self._moves[role] = moves.offered(self.sitting, role)
        return self._moves[role]

    def choices(self, role: Role) -> Moves:
        """All that this role may do now, by verb."""
        from .hosting.listing import hosts_choices
        from .own_choices import own_choices
        from .plain import plain

        choices = dict(self.moves(role))
        for verb in self.pace_verbs(role):
            choices[verb] = {}
        if role == HOST:
            choices.update(hosts_choices(self.sitting))
        elif isinstance(role, int):
            choices.update(own_choices(self.sitting, role))
        return plain(choices)  # type: ignore[no-any-return]

    def menu(self) -> Menu:
        """The labels of the host's choices, and of those that would say why they are barred."""
        from .hosting.offers import labels

        return labels(self.sitting)

    def converse(self, choice: Move) -> Conversation:
        """A choice of the host's with its answers so far, ready to be asked the rest."""
        from .hosting.conversation import Conversation

        return Conversation(self.sitting, choice)

    def question(self, choice: Move | list[Any]) -> Question | None:
        """What a choice of the host's needs next; None once it can be submitted."""
        from .plain import plain

        return plain(self.converse(_shaped(choice)).question)  # type: ignore[no-any-return]

    def submit(
        self, role: Role, choice: Move | list[Any], version: int, looks: bool = False
    ) -> Receipt:
        """Raises Refused, with nothing changed, unless it is one of that version's `choices`.

        With `looks`, the seat's hand is shown straight afterwards, and the same write saves that.
        """
        require(version == self.version, "out-of-date")
        require(role == HOST or type(role) is int, "not-offered")
        move = _shaped(choice)
        if move[0] in self.moves(role):
            self._play(role, moves.checked(self.moves(role), move), looks)
        elif move[0] in self.pace_verbs(role) and len(move) == 1:
            self._keep_pace(role, move[0])
        elif isinstance(role, int):
            from .own_choices import own_conversation

            return own_conversation(self.sitting, role, move).carry_out()
        else:
            return self.converse(move).carry_out()
        return {}

    def _play(self, role: Role, move: Any, looks: bool) -> None:
        pace = self._current_pace()
        if pace and isinstance(role, int) and pace.is_contested():
            pace.wish(role, move, looks)
        else:
            moves.play(self.sitting, role, move, looks)

    def _current_pace(self) -> Pace | None:
        """Only a round with computers or phones in it has anything to wait for."""
        if not (self.in_round and (self.remote or any(self.sitting.night.computers))):
            self._pace = None
        elif not self._pace or self._pace.version != self.version:
            from .pace import Pace

            self._pace = Pace(self.sitting, self._pace)
        return self._pace

    def pace_verbs(self, role: Role) -> list[AnyVerb]:
        """The part of `choices` that hurries the table or hands the device on."""
        if not self.in_round:
            return []
        verbs: list[AnyVerb] = []
        if self.holder is not None and role in (HOST, self.holder):
            verbs.append("pass-on")
        if self._plays_blind(role):
            verbs.append("look")
        pace = self._current_pace()
        if pace and role in (HOST, self.alone):
            verbs += pace.verbs()
        return verbs

    def _keep_pace(self, role: Role, verb: AnyVerb) -> None:
        if verb == "pass-on":
            self.sitting.journal.pass_on()
        elif verb == "look" and isinstance(role, int):
            self.sitting.journal.take_up(role)
        elif self._pace:
            self._pace.hurry(to_the_result=verb == "skip")

    @property
    def pace(self) -> Pace | None:
        """What the round is waiting for, if that can be a computer or a call."""
        return self._current_pace()

    def waits_for_calls(self) -> bool:
        pace = self._current_pace()
        return bool(pace and pace.awaits_calls)

    def note_press(self, moment: int) -> None:
        """The exact time of every press goes into the shuffles."""
        self.sitting.seeds.pressed(moment)

    def fresh_seed(self) -> bytes:
        """For a shuffle that is no part of the night."""
        return self.sitting.seeds.fresh()

    def check_archive(self) -> None:
        """Look over a little more of the saved nights for damage, which the host is told of."""
        if not self._to_inspect:
            return
        from .storage.inspection import inspect

        place, self._to_inspect = self._to_inspect, None  # It is not tried again after a failure.
        is_damaged, night, address = inspect(self.sitting.files, *place)
        if night:
            self._to_inspect = night, address
        if is_damaged and "fault.archive" not in self.notices:
            self.notices.append("fault.archive")

    def tick(self, hold: bool = False) -> bool:
        """Do one short piece of what happens by itself. True if there is more to do at once.

        With `hold`, the clock runs but nobody moves, as while the host is in a menu.
        """
        sitting = self.sitting
        if sitting.live and sitting.live.idle_work() or sitting.seeds.idle_work():
            return True
        if sitting.storage_is_due:
            from .storage.shelf import mind_storage

            sitting.storage_is_due = False
            mind_storage(sitting.files, sitting.notices)
        if clock := sitting.clock:
            clock.tick()
        pace = self._current_pace()
        return bool(pace and pace.tick(hold))


def _shaped(choice: Any) -> Move:
    """It may have come from anywhere."""
    require(isinstance(choice, (tuple, list)) and choice and type(choice[0]) is str, "not-offered")
    return tuple(choice)
