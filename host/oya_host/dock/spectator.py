"""Following a table that something else is running, from its saved files."""

import os

from oya_host.dock.files import RemoteFiles, ScratchCopy
from oya_host.dock.line import Line
from oya_host.web.room.news import News
from oya_host.web.room.reporter import Reporter
from oya_table.data import Files
from oya_table.table import Table


def opened_copy(files: Files) -> Table:
    """Its time stands still, and whatever it mends or migrates is not written back."""
    table = Table(ScratchCopy(files), lambda: 0, os.urandom)
    table.open()
    return table


def news_in(files: Files) -> News:
    table = opened_copy(files)
    return Reporter(table).whole_news(table.documents.prefs()["language"])


class Spectator:
    """It sends no request that could change the Pico's night."""

    def __init__(self, line: Line, mirror: Files | None = None) -> None:
        """A `mirror` of the Pico's files spares reading them over the cable."""
        self._line, self._mirror = line, mirror
        self._table: Table | None = None
        self._saves: list[int] | None = None
        self.status = line.status()

    def news(self) -> News | None:
        """None while the Pico shows a fault, or is saving more quickly than it can be read."""
        self.status = status = self._line.status()
        if status.has_failed:
            return None
        if status.saves != self._saves or not self._table:
            self._table = opened_copy(self._mirror or RemoteFiles(self._line))
            self._reporter = Reporter(self._table)
        self._saves = None
        if status.clock and (clock := self._table.clock):
            clock.take_over(status.clock)
        news = self._reporter.whole_news(status.language, status.typing)
        if self._line.status().saves != status.saves:  # Some of what was read may be out of date.
            return None
        self._saves = status.saves
        return news
