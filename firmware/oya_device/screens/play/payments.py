"""Laying a round's payments out on pages."""

from collections.abc import Callable

from oya_device.screens.kinds import Page
from oya_device.ui.screen import NORMAL, SMALL, TAB, Row, T


def pay_row(name: str, why: str, amount: object) -> Row:
    """The reason shrinks, and then goes, to make room for the name and the amount."""
    return (
        f"{name}{TAB}{why}{TAB}{amount}",
        f"{name}{TAB}{SMALL}{why}{TAB}{NORMAL}{amount}",
        f"{name}{TAB}{SMALL}{why.replace(' x', 'x')}{TAB}{NORMAL}{amount}",
        f"{SMALL}{name}{TAB}{why}{TAB}{amount}",
        f"{name}{TAB}{amount}",
    )


def pages_of(
    title: str,
    payments: list[T],
    rows: Callable[[T], list[Row]],
    height: Callable[[T], int] = lambda _: 1,
) -> list[Page]:
    """Four rows under the title. A payment's rows are parted only if no page could hold them."""
    pages: list[list[tuple[T, int]]] = []
    room = 0
    for payment in payments:
        size = height(payment)
        for at in range(0, size, 4):
            if min(4, size - at) > room:
                pages.append([])
                room = 4
            pages[-1].append((payment, at))
            room -= min(4, size - at)

    def page(parts: list[tuple[T, int]]) -> Page:
        heading: list[Row] = [SMALL + (title or " ")]
        return lambda: sum([rows(payment)[at : at + 4] for payment, at in parts], heading)

    return list(map(page, pages))
