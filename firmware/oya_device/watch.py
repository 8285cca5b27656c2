"""The line to a computer: what the whole table may see. docs/watch.md has its form."""

from __future__ import annotations

import json
from binascii import crc32
from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from oya_engine.data import Entry
from oya_engine.events import event_of

from . import screens
from .app import App
from .modules import Borrowing
from .storage.secrecy import notes_in
from .storage.tournaments import with_its_tournament
from .ui.screen import fullest

if TYPE_CHECKING:  # It is loaded only for phones.
    from .phones import Phones

PREFIX = "oya-watch"
VERSION = 1
_OF_THE_ROUND = ("phase", "turn", "board", "hands", "bets", "live", "drawn", "melds")
_FOR_PHONES = ("real", "stock", "question", "to_deal", "terms")
_LONGEST_MESSAGE = 400
_KEYS_A_PIECE = 4
_MOST_UNCOLLECTED = 4  # answers, whose garbage would otherwise be collected during a press


class Watch:
    """An idle job. It works in pieces, so that a press never waits for a whole answer."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told: object = None  # which state of the device the pieces are of
        self._offered: object = None  # the last that phones were sent unasked
        self._lacks_result = False
        self._flow: Generator[None] | None = None
        self._pieces: list[bytes] = []  # of JSON. Joined, they might not find room in the heap
        self._heard = b""  # the start of a line from the computer
        self._uncollected = 0
        self._waiting = False

    @property
    def _phones(self) -> Phones | None:
        phones = self._app.phones
        return phones if phones and phones.active else None

    def step(self, data: bytes) -> bool:
        app = self._app
        if data:
            self._hear(data)
            return True
        phones = self._phones
        if phones and phones.step():
            return True
        if phones and app.board.send_more():  # at once, as a computer's thinking leaves no naps
            return True
        if phones:
            calls = app.table.calls
            status = phones.news, phones.held, calls and calls.is_early(), app.screen.typing
            state = self._state(), status
            self._waiting, self._offered = self._waiting or state != self._offered, state
        if self._waiting:
            self._update(answers=True)
            return True
        if app.memory:
            app.memory.strip_round()
        if self._uncollected >= _MOST_UNCOLLECTED:
            self._uncollected = 0
            app.board.collect()
        return False

    def _state(self) -> object:
        """All that the pieces depend on."""
        app, phones = self._app, self._phones
        state = app.live and app.journal.head.serial, app.prefs["language"]
        return (state, phones.seatings, app.clock and app.clock.on_a_break) if phones else state

    def _update(self, answers: bool = False) -> bool:
        """One piece of the work, or with none left, perhaps the answer. True if more is left."""
        app, state = self._app, self._state()
        if state != self._told or app.in_game and self._lacks_result:
            self._told, self._lacks_result, self._flow = state, False, self._table(self._phones)
        try:
            if self._flow:
                next(self._flow)
            elif answers:
                self._answer()
        except StopIteration:
            self._flow, self._uncollected = None, _MOST_UNCOLLECTED
        except Exception as error:  # a spectator must not stop the game
            self._told, self._flow, self._waiting = None, None, False
            if not isinstance(error, MemoryError):
                app.board.report(error)
        return self._flow is not None

    def _hear(self, data: bytes) -> None:
        app = self._app
        self._waiting = self._waiting or b"?" in data
        lines = (self._heard + data).split(b"\r")
        self._heard = lines.pop()[-_LONGEST_MESSAGE:]
        for line in lines:
            # MicroPython would parse a message that was cut short, so each has a checksum.
            if line[:2] != b"#!" or line[2:10] != f"{crc32(line[11:]):08x}".encode():
                continue
            message, self._waiting = json.loads(line[11:].decode()), True
            if message[0] == "type":
                app.type_in(message[1])
                continue
            if not app.phones:
                app.board.collect()  # so that what lasts is packed low in the heap
                with Borrowing(app.board):
                    from .memory import Memory
                    from .phones import Phones

                    app.phones, app.memory = Phones(app), Memory(app, self._update)
            app.phones.take(*message)

    def _answer(self) -> None:
        app, phones, self._waiting = self._app, self._phones, False
        now = phones.status() if phones else {}
        now["clock"], checksum = app.clock and app.clock.public(), 0
        if app.screen.typing:
            now["typing"] = True
        pieces = [json.dumps(now).encode()[:-1]] + self._pieces + [b"}"]
        for piece in pieces:
            checksum = crc32(piece, checksum)
        app.board.send([f"{PREFIX} {VERSION} {checksum:08x} ".encode()] + pieces + [b"\n"])
        self._uncollected += 1

    def _table(self, phones: Phones | None) -> Generator[None]:
        app, self._pieces = self._app, []
        app.need_round()
        table: dict[str, Any] = {"language": app.prefs["language"]}
        if app.live:
            yield from self._night(table, bool(phones))
        if phones:
            yield from phones.tell(table)
            app.board.collect()  # or the pieces would be strewn over the heap's one large space
            yield
        while table:
            part = dict([table.popitem() for _ in range(min(_KEYS_A_PIECE, len(table)))])
            self._pieces.append(b"," + json.dumps(part, separators=(",", ":")).encode()[1:-1])

    def _night(self, table: dict[str, Any], for_phones: bool) -> Generator[None]:
        app = self._app
        night, view = app.night, app.table.view()
        yield
        table["game"], table["names"] = app.text_in("game", night.game), night.names
        if any(night.computers):
            table["computers"] = night.computers
        table["round"], table["ended"], table["dealer"] = night.rounds, night.ended, view["dealer"]
        table["pot"] = view["pot"] if night.counts_chips else None
        counted = night.counts_chips or not night.spec.chips
        table["seats"] = [
            (p, view["seats"][p], night.names[p], view["totals"][p] if counted else None)
            for p in night.seating.present()
        ]
        if not night.spec.rules_path:
            table["ledger"] = True
        if night.tournament:
            table["field"], table["currency"] = night.tournament.field(night), night.money[0]
        table["notes"] = [event_of(note) for note in _notes(app)]
        yield
        if not night.in_round:
            from oya_engine.accounts.standings import standings

            number = app.journal.head.night
            table["standings"] = standings(with_its_tournament(app.documents, night, number))
            table["decided"] = night.match_over or night.tournament_won
            table["match_over"] = night.match_over
            yield
        if night.round and not night.ended:
            table["events"] = app.table.events
            if not for_phones:  # whose pages have no use for the screen's own words
                table["last"] = fullest(screens.play.last_action.last_action(app))
            yield
            outcome = app.table.outcome() if night.played_out else None
            if "phase" in view and (outcome or night.in_round):
                table["order"] = view["order"]
                keys = _OF_THE_ROUND + _FOR_PHONES if for_phones else _OF_THE_ROUND
                table["view"] = {key: item for key, item in view.items() if key in keys}
            if outcome:
                table["dealer"], table["paid"], table["outcome"] = night.button, night.paid, outcome
            if outcome and not for_phones:
                self._lacks_result = not app.in_game  # in a menu, the game's screens are unloaded
                yield
                family = screens.play.turns.family_of(app) if app.in_game else None
                for page in family.result(app, view, outcome) if family else ():
                    table.setdefault("result", []).append(list(map(fullest, page())))
                    yield


def _notes(app: App) -> list[Entry]:
    """What undo or a look has shown, until everyone dealt in has had a turn since."""
    secrecy, round_ = app.journal.head.secrecy, app.night.round
    untold = round_ and any(secrecy.untold >> player & 1 for player in round_.order)
    return notes_in(secrecy.announced, secrecy.when_opened) if secrecy.recent or untold else []
