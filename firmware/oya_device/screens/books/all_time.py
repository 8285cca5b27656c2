"""The all-time table. An earlier night is added to it once, so that it can then be deleted."""

from typing import Any, TypeAlias

from oya_device import screens
from oya_device.app import App
from oya_device.layout import PREFS
from oya_device.storage.shelf import delete, night_numbers
from oya_device.storage.tournaments import with_its_tournament
from oya_device.text.money import money_text
from oya_device.ui.dialogs import browse, confirm, notice
from oya_device.ui.screen import TAB, Flow, Screen
from oya_engine.accounts.standings import standings
from oya_engine.night import Night

# By a name in lower case: the name, nights, wins, nets by currency, and how lately they played.
Rows: TypeAlias = dict[str, list[Any]]

_NAME = "all-time"
_MOST_ROWS = 40  # those with the fewest nights make room, and of them the longest away


def _add(rows: Rows, night: Night, sign: int) -> None:
    """A night counts if people played each other in it, for what they then paid each other."""
    now = standings(night)
    people = [
        player
        for player, level in enumerate(night.computers)
        if not level or night.handed_over[player] or now["owed"][player]  # as a person had the seat
    ]
    if now["miscount"] or now["uncounted"] or len(people) < 2:
        return
    if not (night.rounds_played or any(now["owed"]) or night.finished):
        return
    winners, currency, nets = screens.night.standings.winners(night), now["currency"], now["owed"]
    latest = 1 + max([0] + [row[4] for row in rows.values()])
    for player in people:
        name = night.names[player]
        row = rows.pop(name.lower(), [name, 0, 0, {}, 0])
        row[1], row[4] = row[1] + sign, latest
        played_to_the_end = not night.computers[player] or night.handed_over[player] == night.rounds
        if player in winners and (played_to_the_end or nets[player] > 0):
            row[2] += sign
        if nets[player]:
            row[3][currency] = row[3].get(currency, 0) + sign * nets[player]
        if row[1] > 0:
            rows[name.lower()] = row


def _load(app: App) -> tuple[list[int], Rows]:
    """The nights that have been added and are still stored, and the table."""
    added, rows = app.documents.load(_NAME, ([], {}))
    stored = night_numbers(app.board.files)
    return [number for number in added if number in stored], rows


def _changed(app: App, number: int, wanted: bool) -> tuple[list[int], Rows]:
    added, rows = _load(app)
    if (number in added) != wanted and (rounds := screens.night.nights.rounds_of(app, number)):
        night = with_its_tournament(app.documents, rounds.at_the_end(), number)
        _add(rows, night, 1 if wanted else -1)
    latest = max([0] + [row[4] for row in rows.values()])
    kept = sorted([(row[4] == latest, row[1], row[4], key) for key, row in rows.items()])
    added = [other for other in added if other != number] + [number] * wanted
    return added, {rank[3]: rows[rank[3]] for rank in kept[-_MOST_ROWS:]}


def keep(app: App, number: int, wanted: bool = True) -> None:
    """Put an earlier night in the table, or take it out before it is resumed."""
    if (number in _load(app)[0]) != wanted:
        app.documents.save(_NAME, _changed(app, number, wanted))


def delete_night(app: App, number: int) -> None:
    added, rows = _changed(app, number, True)
    try:  # noqa: SIM105
        app.documents.save(_NAME, [added, rows])
    except OSError:  # A full flash has room only afterwards.
        pass
    delete(app.board.files, number)
    app.documents.save(_NAME, [added[:-1], rows])  # A new night may be given its number.


def run(app: App) -> Flow[bool]:
    live, added = app.journal.head.night if app.live else 0, _load(app)[0]
    for number in night_numbers(app.board.files):
        if number != live and number not in added:
            yield Screen(["", TAB + app.text("night.title", number) + TAB], timeout=1)
            keep(app, number)
    rows = _load(app)[1]
    if app.live and app.night.ended:
        _add(rows, with_its_tournament(app.documents, app.night, live), 1)
    if not rows:
        yield from notice(app, app.text("night.none"))
        return False
    ranked = sorted(rows.values(), key=lambda row: (-row[2], -row[1], row[0]))
    sections = [(app.text("books.nights_wins"), [f"{r[0]}{TAB}{r[2]}/{r[1]}" for r in ranked])]
    for currency in sorted({currency for row in ranked for currency in row[3] if row[3][currency]}):
        nets = sorted([(-row[3][currency], row[0]) for row in ranked if currency in row[3]])
        lines = [name + TAB + money_text(-loss, currency, "+") for loss, name in nets]
        sections.append((app.text("books.all_time_net"), lines))
    at = 0
    while 0 <= at < len(sections):
        onward = app.text("ui.next" if at + 1 < len(sections) else "ui.ok")
        label = app.text("books.clear") + " " + onward if at + 1 == len(sections) else onward
        key = yield from browse(app, sections[at][0], sections[at][1], "#C", label)
        if key != "C":
            at += 1 if key else -1
        elif (yield from confirm(app, app.text("books.ask_clear"))):
            if app.documents.read(_NAME):
                app.board.files.remove(PREFS + "/" + _NAME)
            return False
    return at > 0
