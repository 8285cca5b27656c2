"""Where everyone stands, and who pays whom."""

from oya_device.screens.kinds import Section
from oya_device.screens.play.payments import pay_row
from oya_device.ui.dialogs import browse, notice, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.accounts.results import Contest
from oya_table.books import Books, Part, tonights
from oya_table.text.money import money_text


def run(ui: Ui) -> Flow[bool]:
    return show(ui, tonights(ui.table.sitting))


def show(ui: Ui, books: Books) -> Flow[bool]:
    """`#` leads through the parts."""
    books = _shortened(ui, books)
    at, count = 0, len(books.parts)
    if not count:
        yield from notice(ui, ui.text("night.uncounted"))
    while at < count:
        title, rows = _section(ui, books, books.parts[at])
        label = ui.text("ui.next" if at + 1 < count else "ui.ok")
        key = yield from browse(ui, title, rows, "#0", label)
        if key == "0" or not (key or at):
            return bool(key)
        at += 1 if key else -1
    return True


def last_places(ui: Ui) -> Flow[bool]:
    """False if the winner's screen is left with `*`."""
    from .tournament import announce

    if (yield from announce(ui, ui.text("ui.places"))) == "*":
        return False
    books = _shortened(ui, tonights(ui.table.sitting))
    title, rows = _places(ui, books, books.now["running"][0])
    yield from browse(ui, title, rows, "#", ui.text("ui.next"))
    return True


def match_over(ui: Ui) -> Flow[bool]:
    books = _shortened(ui, tonights(ui.table.sitting))
    _, rows = _places(ui, books, books.now["running"][-1])
    return bool((yield from browse(ui, ui.text("ui.match_over"), rows, "#", ui.text("ui.next"))))


def _shortened(ui: Ui, books: Books) -> Books:
    books.names, books.labels = ui.words.short(books.names), ui.words.short(books.labels)
    return books


def _section(ui: Ui, books: Books, part: Part) -> Section:
    if not isinstance(part, str):
        return _places(ui, books, part)
    if part == "nets":
        return _nets(ui, books)
    return _in_and_out(ui, books) if part == "in-and-out" else _payments(ui, books)


def _places(ui: Ui, books: Books, contest: Contest) -> Section:
    title, game = ui.text("night.knockouts"), contest.game
    if game and contest not in books.now["finished"]:
        title = ui.text("night.points", books.rounds)
    elif game:
        title = ui.text("night.match", ui.text_in("game", game), contest.start + 1, contest.end)
    rows: list[Row] = []
    is_scored = game or any(row.score for row in contest.places)  # Real stacks may not be.
    for at, row in enumerate(contest.places):
        name = f"{row.place} {books.labels[row.player]}"
        if contest.payouts:
            prize = contest.payouts[at].prize
            rows.append(
                pay_row(name, "", money_text(prize, books.now["currency"]) if prize else "")
            )
        elif row.missed:
            rows.append(pay_row(name, ui.text("night.missed", row.missed), row.score))
        else:
            rows.append(f"{name}{TAB}{row.score if is_scored else ''}")
    return title, rows


def _nets(ui: Ui, books: Books) -> Section:
    rows: list[Row] = []
    stacks = {row.player: row.held for row in books.now["cash"] if books.shows_stacks}
    for row in books.results:
        name, stack = f"{row.place} {books.labels[row.player]}{TAB}", stacks.get(row.player, "")
        gain = money_text(row.net, books.now["currency"], "+")
        both = f"{name}{stack} {gain:>4}", f"{name}{stack}{SMALL} {gain}"
        rows.append(both + (name + gain, SMALL + name + gain))
    if books.rounds and stacks:
        return ui.text("night.nets", books.rounds), rows
    return ui.text("night.net"), rows


def _in_and_out(ui: Ui, books: Books) -> Section:
    rows: list[Row] = []
    for row in books.results:
        paid, taken = [money_text(n, books.now["currency"]) for n in (row.paid, row.taken)]
        name, both = books.labels[row.player], f"{TAB}{paid} {taken}"
        rows.append((f"{name}{TAB}{paid} {taken:>5}", SMALL + name + both, SMALL + name[:3] + both))
    return ui.text("night.paid_taken" if books.now["accounts"] else "night.in_out"), rows


def _payments(ui: Ui, books: Books) -> Section:
    from oya_engine.accounts.transfers import transfers

    now, title = books.now, ui.text("night.pays")
    if off := now["miscount"]:
        return title, list(wrap(ui, ui.text("books.over" if off > 0 else "books.short", abs(off))))
    if now["uncounted"]:
        return title, list(wrap(ui, ui.text("books.uncounted")))
    rows: list[Row] = []
    for payer, payee, amount in transfers(now["owed"]):
        parts = books.names[payer], books.names[payee] + TAB + money_text(amount, now["currency"])
        rows.append((" → ".join(parts), "→".join(parts), SMALL + ">".join(parts)))
    rows = rows or [ui.text("books.nothing_owed")]
    if now["rounded_to"]:
        step = money_text(now["rounded_to"], now["currency"])
        rows.append(SMALL + ui.text("books.rounded", step))
    return title, rows
