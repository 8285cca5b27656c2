"""The news that everyone may have: the public view, this round's moves, and the last result."""

from collections.abc import Generator

from oya_engine.shapes import Deal
from oya_host.web.room.chances import chances, hang_on_the_board
from oya_host.web.room.news import Finished, News, Stage
from oya_table import recaps
from oya_table.data import TableView
from oya_table.recaps import Ending, Recap
from oya_table.roles import PUBLIC
from oya_table.storage.sealed import Damaged
from oya_table.table import Table

_NO_ROUND = Recap([], [], None)


class Reporter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._version: int | None = None
        self._recap = _NO_ROUND
        self._round_before: tuple[object, Ending | None] = (None, None)  # which, and its ending
        self._last: Ending | None = None
        self._run_out: Ending | None = None
        self.stages: list[Stage] = []
        self._work: Generator[None, None, None] | None = None

    def news(self, language: str, typing: bool = False) -> News:
        view = self._table.view(PUBLIC)
        if self._version != view["version"]:
            self._version = view["version"]
            self._read_round(view)
        last = Finished(self._last.view, self._last.outcome) if self._last else None
        events, checked, _ = self._recap
        news = News(view, language, typing, events, checked, last, self.stages)
        round_ = self._table.sitting.night.round if self._table.in_round else None
        news.is_bomb_pot = round_ is not None and "bomb_boards" in round_.settings
        return news

    def last_cards(self, player: int) -> list[int]:
        """For that player's eyes alone."""
        hands = self._last.own_hands if self._last else []
        return hands[player] if player < len(hands) else []

    def work(self) -> bool:
        """A short piece of working out an all-in's chances. False if there is none to do."""
        if self._work and next(self._work, "done") == "done":
            self._work = None
        return self._work is not None

    def whole_news(self, language: str, typing: bool = False) -> News:
        """For a spectator, whom no player is waiting for."""
        self.news(language)
        while self.work():
            pass
        return self.news(language, typing)

    def _read_round(self, view: TableView) -> None:
        table = self._table
        self._recap = recaps.this_round(table.sitting) if table.has_night else _NO_ROUND
        self._last = self._recap.ending or self._ending_before()
        showing = self._recap.ending if view.get("outcome") else None
        if showing != self._run_out:
            self._run_out, self.stages, self._work = showing, [], None
            if showing and _was_run_out(showing):
                self.stages = [Stage(cards, {}) for cards in self._boards_from(showing)]
                if hang_on_the_board(table.spec) and not showing.view.get("boards", [])[1:]:
                    self._work = self._work_out_chances(showing)

    def _ending_before(self) -> Ending | None:
        """It is read from the archive, so that is done only once a round."""
        table = self._table
        if not table.has_night:
            return None
        which = table.night_key, table.sitting.journal.replay.snapshot
        if which != self._round_before[0]:
            try:
                self._round_before = which, recaps.round_before(table.sitting).ending
            except Damaged:
                self._round_before = which, None
        return self._round_before[1]

    def _boards_from(self, ending: Ending) -> list[int]:
        """How many common cards there are at each stage, short of the whole board."""
        sizes = [0]
        for step in self._table.spec.script:
            if isinstance(step, Deal) and step.board:
                sizes.append(sizes[-1] + step.board)
        return [size for size in sizes[:-1] if size >= ending.board_before]

    def _work_out_chances(self, ending: Ending) -> Generator[None, None, None]:
        view, spec = ending.view, self._table.spec
        players = view["live"]
        hands, pack = [view["hands"][player] for player in players], spec.pack(view["settings"])
        for at, stage in enumerate(self.stages):
            board = view["board"][: stage.cards]
            percents = yield from chances(spec, pack, hands, board, view.get("wild", ()))
            known = Stage(stage.cards, dict(zip(players, percents, strict=True)))
            self.stages = [*self.stages[:at], known, *self.stages[at + 1 :]]


def _was_run_out(ending: Ending) -> bool:
    """Whether the last move was followed by more of the board, with every live hand open."""
    view = ending.view
    live = view.get("live", [])
    are_open = all(view["hands"][player] == ending.own_hands[player] for player in live)
    more_came = len(view["board"]) > ending.board_before
    return len(live) > 1 and are_open and more_came and not view["real"]
