"""Asking how a tournament's pool is split."""

from oya_device.app import App
from oya_device.ui.dialogs import choose, number
from oya_device.ui.screen import TAB, Flow
from oya_device.ui.wizard import questions
from oya_engine.accounts.entries import MOST_PRIZES
from oya_engine.accounts.prizes import suggested_shares


def ask(app: App, title: str) -> Flow[list[int] | None]:
    """In percent."""
    usual = [suggested_shares(entrants) for entrants in (2, 5, 8, 16)]
    now = "-".join(map(str, suggested_shares(len(app.night.seating.present()))))
    items = [app.text("books.by_field") + TAB + now, app.text("books.own_shares")]
    choice = yield from choose(app, title, items + ["-".join(map(str, s)) for s in usual])
    if choice != 1:
        return None if choice is None else usual[choice - 2] if choice else []
    shares = yield from questions(*[lambda *shares: _next_share(app, list(shares))] * MOST_PRIZES)
    return shares and [share for share in shares if share]


def _next_share(app: App, shares: list[int]) -> Flow[int | None] | None:
    """It is no more than the one before, and enough to leave none over."""
    left, places = 100 - sum(shares), MOST_PRIZES - len(shares)
    least, most = (left + places - 1) // places, min([left] + shares)
    title = app.text("books.share_of", len(shares) + 1)
    return number(app, title, least, most, most if shares else None) if left else None
