"""The prizes by place, and what each stack is worth of them by the Independent Chip Model."""

from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.play.payments import pay_row
from oya_device.text.money import money_text
from oya_device.ui.dialogs import browse, confirm, number
from oya_device.ui.screen import TAB, Flow, detached
from oya_device.ui.wizard import questions
from oya_engine.accounts.entries import MOST_PRIZES
from oya_engine.accounts.money import divided
from oya_engine.accounts.prizes import icm
from oya_engine.games import MOST_CHIPS
from oya_engine.seating import SEATS


def by_place(app: App) -> Flow[bool]:
    night = app.night
    assert night.tournament
    prizes = [prize for prize in night.tournament.prizes(night) if prize]
    rows = [
        app.text("books.place", at + 1) + TAB + money_text(prize, night.money[0])
        for at, prize in enumerate(prizes)
    ]
    title = app.text("books.pool", money_text(sum(prizes), night.money[0]))
    return bool((yield from browse(app, title, rows)))


def deal(app: App) -> Flow[bool]:
    """Taking it makes these amounts the prizes, and ends the tournament."""
    if app.night.real_chips and not (yield from detached(screens.books.counting.run(app))):
        return False
    night, tournament = app.night, app.night.tournament
    assert tournament
    currency, step = night.money[0], night.money[3]
    alive = [row for row in tournament.contest(night)[3] if row[1] in tournament.alive]
    prizes = [prize for prize in tournament.prizes(night) if prize]
    worth = icm([row[2] for row in alive], prizes)
    rows = [
        pay_row(app.table.names[row[1]], str(row[2]), money_text(amount, currency))
        for row, amount in zip(alive, worth)
    ]
    # Rounded as prizes are, with what is over for first place.
    shares = [steps * step for steps in sorted(divided(worth, step), reverse=True)]
    shares[0] += sum(worth) - sum(shares)
    shares = [share for share in shares + prizes[len(alive) :] if share]
    label = app.text("books.take") if len(shares) <= MOST_PRIZES else " "
    while (yield from browse(app, app.text("books.icm"), rows, "#", label)):
        if label != " " and (yield from confirm(app, app.text("books.ask_deal"))):
            terms: Any = ["buy-in"] + tournament.terms[:4] + [shares]
            return (yield from screens.books.tournament.close(app, tuple(terms)))
    return False


def tool(app: App) -> Flow[bool]:
    """For any stacks and prizes. A prize of 0 ends the list."""

    def stack(count: int, *stacks: int) -> Flow[int | None] | None:
        title = app.text("books.stack_of", len(stacks) + 1)
        return number(app, title, 1, MOST_CHIPS) if len(stacks) < count else None

    def prize(count: int, *figures: int) -> Flow[int | None] | None:
        prizes = figures[SEATS:]
        title, most = app.text("books.prize_of", len(prizes) + 1), min(prizes + (MOST_CHIPS,))
        due = len(prizes) < count and all(prizes)
        return number(app, title, int(not prizes), most, 0 if prizes else None) if due else None

    def worth(count: int, *figures: int) -> Flow[str | None]:
        stacks, prizes = list(figures[:count]), [100 * won for won in figures[SEATS:] if won]
        rows = [f"{n}{TAB}{w // 100}.{w % 100:02}" for n, w in zip(stacks, icm(stacks, prizes))]
        return browse(app, app.text("books.icm"), rows)

    asks: list[Any] = [lambda: number(app, app.text("tools.players"), 2, SEATS, 3)]
    return bool((yield from questions(*(asks + [stack] * SEATS + [prize] * MOST_PRIZES + [worth]))))
