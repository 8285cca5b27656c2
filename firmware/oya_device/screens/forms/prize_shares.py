"""Asking how a tournament's pool is split."""

from oya_device.ui.dialogs import choose, number
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow
from oya_engine.accounts.prizes import suggested_shares
from oya_engine.accounts.terms import MOST_PRIZES

_BY_FIELD, _OWN = 0, 1  # the first two lines


def ask_shares(ui: Ui, title: str, entrants: int) -> Flow[list[int] | None]:
    """In percent. With none, they go by the size of the field."""
    common = [suggested_shares(field) for field in (2, 5, 8, 16)]
    by_field = ui.text("books.by_field") + TAB + _joined(suggested_shares(entrants))
    items = [by_field, ui.text("books.own_shares")] + [_joined(shares) for shares in common]
    line = yield from choose(ui, title, items)
    if line == _OWN:
        return (yield from _own_shares(ui))
    if line == _BY_FIELD:
        return []
    return None if line is None else common[line - 2]


def _joined(shares: list[int]) -> str:
    return "-".join([str(share) for share in shares])


def _own_shares(ui: Ui) -> Flow[list[int] | None]:
    """Each is no more than the one before, and enough to leave none over."""
    shares: list[int] = []
    while left := 100 - sum(shares):
        places = MOST_PRIZES - len(shares)
        least, most = (left + places - 1) // places, min([left] + shares)
        title = ui.text("books.share_of", len(shares) + 1)
        share = yield from number(ui, title, least, most, most if shares else None)
        if share is not None:
            shares.append(share)
        elif shares:
            shares.pop()
        else:
            return None
    return shares
