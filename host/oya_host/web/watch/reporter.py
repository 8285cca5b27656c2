"""The news of a table that this computer runs itself."""

from oya_device.app import App
from oya_host.web.phones.guests import Guests
from oya_host.web.watch.news import News
from oya_table.roles import PUBLIC


class Reporter:
    def __init__(self, app: App, guests: Guests | None = None) -> None:
        self._app, self._guests = app, guests
        self._state: object = None
        self._news: News | None = None

    def news(self) -> News | None:
        """It is made afresh only after a change. While a fault is showing, it is the last."""
        app, guests = self._app, self._guests
        if app.scenes.failure:
            return self._news
        table, clock = app.table, app.table.clock
        of_table = table.saves, clock and clock.view(), table.waits_for_calls()
        state = of_table, app.screen.typing, guests and (guests.changes, app.holds_table)
        if state != self._state:
            self._state = state
            self._news = News(table.view(PUBLIC), app.words.language, app.screen.typing)
            if guests:
                guests.add_to(self._news)
        return self._news
