"""A tournament on the screen: its figures, its winner, and the seats' digits with real chips."""

from oya_device.screens import routes
from oya_device.ui.dialogs import labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, SMALL, TAB, WIDTH, Flow, Row, aside
from oya_device.ui.seats import digits_for, present
from oya_table.books import prizes_may_change, running_tournament
from oya_table.text.keys import TextKey
from oya_table.text.money import money_text


def digit_pressed(ui: Ui, digit: str) -> Flow[bool]:
    """The player in that seat is out of the tournament, or else buys more chips."""
    player, alive = digits_for(ui, present(ui)).get(digit), ui.table.glance()["alive"] or []
    if player is None or alive == [player]:
        return False
    return (
        yield from aside(routes.choice, ui, ("knock-out" if player in alive else "rebuy", player))
    )


def figures(ui: Ui) -> list[Row]:
    """The lines that take turns on the clock's face."""
    _, field, _ = running_tournament(ui.table.sitting)
    clock, pool = ui.table.clock, field["pool"]
    pairs: list[tuple[TextKey, object]] = [
        ("books.left", f"{field['left']}/{field['entrants']}"),
        ("books.average", field["average"]),
        ("books.pool", money_text(pool, ui.table.glance()["currency"]) if pool else ""),
        ("books.to_break", clock.minutes_to_break() if clock else 0),
    ]
    rows: list[Row] = []
    for pair in (pairs[:2], pairs[2:]):
        parts = [ui.text(key, figure) for key, figure in pair if figure]
        fits = ui.canvas.width(SMALL + " ".join(parts)) <= WIDTH
        rows += [SMALL + row for row in ([TAB.join(parts)] if fits else parts) if row]
    return rows


def announce(ui: Ui, onward: str, keys: str = "*#") -> Flow[str]:
    contest, _, _ = running_tournament(ui.table.sitting)
    name = ui.table.labels[contest.places[0].player]
    proviso = f"{TAB}{SMALL}{ui.text('books.unless_rebuy')}{TAB}"
    rows: list[Row] = [proviso if prizes_may_change(ui.table.sitting) else " "]
    rows += [(f"{TAB}{BIG}★{name}★{TAB}", TAB + BIG + name + TAB)]
    rows.append(TAB + ui.text("books.wins") + TAB)
    if contest.payouts:
        rows.append(TAB + money_text(contest.payouts[0].prize, ui.table.glance()["currency"]) + TAB)
    back = ui.text("ui.undo" if "D" in keys else "ui.back")
    return until(keys, rows, labels(back, onward))
