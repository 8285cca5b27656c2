"""What phones ask through the computer, and what each may be told. docs/phones.md has the form."""

from collections.abc import Generator
from typing import Any

from oya_engine.data import Choices
from oya_engine.refusal import Refused, require

from . import screens
from .app import App
from .modules import Borrowing

_FRESH_MS = 5000  # since the computer last spoke
_POLL_MS = 12
_QUIET_MS, _QUIET_IN_A_ROUND_MS = 1000, 3000  # without a press, before the host is asked anything
_BUSY_MS = 15_000  # since a press in a menu, for which the table holds still
_MOST_ASKING = 10
_FOR_ANY_PHONE = ("round", "next", "done")  # of the table's own moves; the rest are the host's


class Phones:
    def __init__(self, app: App) -> None:
        self._app = app
        self._heard_at, self._usual_poll = 0, app.poll_ms
        self._taps: list[list[Any]] = []  # each a tag, a choice and a version
        self._refused_at = 0  # the table's version
        self.active = self.wants_host = False
        self.asking: list[list[Any]] = []  # each a tag, a name, and a player or None
        self.refusals: dict[str, list[Any]] = {}  # by tag
        self.news = 0  # counts changes to the two above
        self.seatings = 0  # counts changes to which phone has which seat

    def take(self, verb: str, tag: str = "", *details: Any) -> None:
        app = self._app
        self._heard_at, self.active, app.poll_ms = app.board.ticks(), True, _POLL_MS
        if not tag:
            return
        self.news += bool(self.refusals.pop(tag, None))
        queue = self._taps if verb == "play" else self.asking
        queue[:] = [request for request in queue if request[0] != tag]
        if len(queue) >= _MOST_ASKING:
            self.refuse(tag, "busy")
        elif verb == "ask" and (reason := self.objection(*details)):
            self.refuse(tag, reason)
        else:
            queue.append([tag] + list(details))
            self.news += verb == "ask"

    def objection(self, name: str, player: int | None) -> str:
        """Why a phone cannot have the seat that it asks for, by its number or else by its name."""
        app = self._app
        if not app.live or app.night.ended:
            return "" if name else "seat-taken"
        names = [known.lower() for known in app.night.names]
        if player is None and name.lower() not in names:
            return ""
        wanted = names.index(name.lower()) if player is None else player
        if not 0 <= wanted < len(names) or wanted in app.table.phone_seats():
            return "seat-taken"
        return "seat-taken" if app.night.computers[wanted] else ""

    def refuse(self, tag: str, *reason: Any) -> None:
        if len(self.refusals) >= _MOST_ASKING or self._refused_at != self._app.table.version:
            self.refusals, self._refused_at = {}, self._app.table.version
        self.refusals[tag] = list(reason)
        self.news += 1

    @property
    def held(self) -> bool:
        """A move would drop the host's menu, and their next key would play someone's turn."""
        app = self._app
        return app.is_aside and app.since(app.pressed_at) < _BUSY_MS

    def _play(self, tag: str, choice: list[Any], version: int) -> None:
        app, table = self._app, self._app.table
        seats = table.phone_seats() if app.live else {}
        players = [player for player in seats if seats[player] == tag]
        require(players, "not-seated")
        require(version == table.version, "out-of-date")
        verb = choice[0]
        require(verb in self._choices(players[0]) or verb in self._common(), "not-offered")
        if verb == "round" and any(app.night.computers):
            from .computers import upkeep

            if entries := upkeep(app.night):
                table.record(*entries)
        if verb == "round" and table.rotation_is_due():
            with Borrowing(app.board):
                screens.night.mixing.rotate(app)
        else:
            player = None if verb in _FOR_ANY_PHONE else players[0]
            table.submit(player, tuple(choice), table.version)
        app.panel.wake()

    def _choices(self, player: int) -> Choices:
        night, table = self._app.night, self._app.table
        withheld = {
            "shows": True,  # which is the keypad's
            "drop": night.settings.get("bets", True),  # where Oya only deals, it is a fold
        }
        if night.in_round:
            withheld["straddle"] = table.has_looked(player)
        else:
            withheld["post"] = withheld["wait"] = not table.asks_blinds()
            withheld["show"] = not table.outcome()
        return {v: offer for v, offer in night.choices(player).items() if not withheld.get(v)}

    def _common(self) -> list[str]:
        table, clock = self._app.table, self._app.clock
        if not self._app.night.in_round:
            return ["round"] * (table.ready_to_deal() and not (clock and clock.on_a_break))
        return [verb for verb in ("next", "done") if table.offer(None, verb) is not None]

    def step(self) -> bool:
        """Plays a tap, keeps the wait after a discard, or has the host asked about a newcomer."""
        app, table = self._app, self._app.table
        if self.active and app.since(self._heard_at) > _FRESH_MS:
            self.active, self.asking, self._taps, app.poll_ms = False, [], [], self._usual_poll
        if not (self.active and app.live and app.night.spec.family == "melding"):
            table.calls = None
        elif not table.calls:
            from .calls import Calls

            table.calls = Calls(app)
        if self.held and not app.at_home:
            return False
        lacks_rules = app.memory and app.memory.is_stripped and not app.night.ended
        if lacks_rules and self._taps and self._taps[0][2] == table.version:
            app.interrupt()  # The move would end the menu anyway, and first needs its memory.
            return True
        tap = self._taps.pop(0) if self._taps else None
        try:
            if tap:
                self._play(*tap)
            if tap or table.calls and table.calls.step():
                return True
        except Refused as refusal:
            self.refuse(tap[0] if tap else "", *refusal.args)
        except OSError:
            self.refuse(tap[0] if tap else "", "unsaved")
            app.notices.append("fault.full")
            app.interrupt()
        quiet = _QUIET_IN_A_ROUND_MS if app.live and app.night.in_round else _QUIET_MS
        if self.asking and (app.in_game or app.at_home) and app.since(app.pressed_at) >= quiet:
            self.wants_host = True
            app.interrupt()
            return True
        return False

    def status(self) -> dict[str, Any]:
        """The part of the watch line that changes while the table does not."""
        table = self._app.table
        status: dict[str, Any] = {"asking": [request[0] for request in self.asking]}
        status["refusals"] = self.refusals if self._refused_at == table.version else {}
        if self._app.live:
            status["held"] = self.held
            status["calls"] = bool(table.calls and table.calls.is_early())
        return status

    def tell(self, told: dict[str, Any]) -> Generator[None]:
        """Adds to the watch line. The computer hands each phone its own part, and no more."""
        app, table = self._app, self._app.table
        told["phones"] = {}
        if not app.live:
            return
        night = app.night
        told["version"], told["common"] = table.version, self._common()
        told["rules"] = [night.game, night.settings.get("bets", True)]
        for player, tag in table.phone_seats().items():
            dealt = night.round and not night.other_revision and player in night.round.order
            hand = night.round.seen(player, player) if night.round and dealt else []
            opened = app.journal.head.secrecy.is_told_opened(player)
            told["phones"][tag] = [player, hand, self._choices(player), opened]
            yield
