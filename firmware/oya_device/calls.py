"""The wait after a discard, in which wishes from phones and keys are gathered.

It is as long whoever could call, so it gives no hand away. Then the rules' order decides, and not
the quickest thumb.
"""

from collections.abc import Generator

from oya_bots.seat import Thought
from oya_engine.data import Choice

from .app import App

CALL_MS = 3000
_PAUSE_MS = 20_000  # since the last press


class Calls:
    def __init__(self, app: App) -> None:
        self._app = app
        self._version, self._since = -1, 0
        self._gathers = self._open = False
        self._deciding: Generator[None] | None = None
        self._awaited: int | None = None  # who may take the discard, which comes before any call
        self.wishes: dict[int, Choice] = {}
        self.paused = False  # while someone calls on the keypad, which takes longer
        self._decided_on = 0  # how many wishes

    def waits(self) -> bool:
        app, table = self._app, self._app.table
        if self._version != table.version:
            app.need_round()
            self._version, self._since, self.wishes = table.version, app.board.ticks(), {}
            view = table.view() if app.live and app.night.in_round else {}
            self._open = bool(view.get("callers")) and any(
                p in view["order"] for p in table.phone_seats()
            )
            self._gathers, self._deciding = self._open, None
            turn = view.get("turn") or 0
            may_take = (
                self._open and not app.night.computers[turn] and "take" in table.choices(turn)
            )
            self._awaited = turn if may_take else None
        return self._open

    def is_early(self) -> bool:
        return self.waits() and self._app.since(self._since) < CALL_MS

    def covers(self) -> bool:
        """Whether this discard has, or has had, its wait."""
        return self.waits() or self._gathers

    def step(self) -> bool:
        app = self._app
        if not self.waits() or self.is_early():
            return False
        if self.paused and app.since(app.pressed_at) < _PAUSE_MS:
            return False
        if self._awaited is not None and self._awaited not in self.wishes:
            return False
        app.need_round()
        if not self._deciding or self._decided_on != len(self.wishes):
            self._deciding, self._decided_on = self._decide(), len(self.wishes)
        next(self._deciding, None)
        return True

    def _decide(self) -> Generator[None]:
        app, view = self._app, self._app.table.view()
        from oya_bots import first_move

        def wish_of(player: int) -> Thought | None:
            if view["computers"][player]:
                from .computers import thought

                return thought(app, player)
            return _settled(self.wishes.get(player))

        move = yield from first_move(view, wish_of)
        self._open = False
        if move:
            app.table.submit(move[0], move[1], self._version)


def _settled(choice: Choice | None) -> Thought:
    yield
    return choice, {}
