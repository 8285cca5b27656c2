"""Where everyone stands, and who pays whom."""

from collections.abc import Callable
from typing import Any

from oya_device import screens
from oya_device.app import App
from oya_device.screens.kinds import Section
from oya_device.screens.play.payments import pay_row
from oya_device.storage.tournaments import with_its_tournament
from oya_device.text.money import money_text
from oya_device.text.words import marked_names
from oya_device.ui.dialogs import browse, confirm, notice, wrap
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.accounts.standings import match_places, standings
from oya_engine.data import Contest, Standings
from oya_engine.night import Night


def _places(app: App, night: Night, contest: Contest) -> Section:
    game, start, end, placed, payouts = contest
    title = app.text("night.knockouts")
    if game and contest not in night.finished:
        title = app.text("night.points", night.rounds)
    elif game:
        title = app.text("night.match", app.text_in("game", game), start + 1, end)
    rows: list[Row] = []
    names = marked_names(night.names, night.computers)
    scored = game or any(row[2] for row in placed)  # as real stacks may not be
    for at, (place, player, score, missed) in enumerate(placed):
        name = f"{place} {names[player]}"
        if payouts:
            prize = payouts[at][1]
            rows.append(pay_row(name, "", money_text(prize, night.money[0]) if prize else ""))
        elif missed:
            rows.append(pay_row(name, app.text("night.missed", missed), score))
        else:
            rows.append(f"{name}{TAB}{score if scored else ''}")
    return title, rows


def _results(now: Standings) -> list[Any]:
    """In money, if the night has any. Each row ends in what was put in, taken out and won."""
    rows: list[Any] = now["accounts"] or now["cash"]
    return rows if now["cash"] or any(row[-1] for row in rows) else []


def _nets(app: App, night: Night, now: Standings) -> Section:
    rows: list[Row] = []
    names = marked_names(night.names, night.computers)
    stacks = {row[1]: row[2] for row in now["cash"] if night.chips_are_owed}
    for row in _results(now):
        name, stack = f"{row[0]} {names[row[1]]}{TAB}", stacks.get(row[1], "")
        gain = money_text(row[-1], now["currency"], "+")
        both = f"{name}{stack} {gain:>4}", f"{name}{stack}{SMALL} {gain}"
        rows.append(both + (name + gain, SMALL + name + gain))
    dealt = night.rounds and stacks
    return app.text("night.nets", night.rounds) if dealt else app.text("night.net"), rows


def _in_and_out(app: App, night: Night, now: Standings) -> Section:
    rows: list[Row] = []
    names = marked_names(night.names, night.computers)
    for row in _results(now):
        paid, taken = [money_text(amount, now["currency"]) for amount in row[-3:-1]]
        name, both = names[row[1]], f"{TAB}{paid} {taken}"
        rows.append((f"{name}{TAB}{paid} {taken:>5}", SMALL + name + both, SMALL + name[:3] + both))
    return app.text("night.paid_taken" if now["accounts"] else "night.in_out"), rows


def _payments(app: App, night: Night, now: Standings) -> Section:
    from oya_engine.accounts.transfers import transfers

    rows: list[Row] = []
    if off := now["miscount"]:
        rows += wrap(app, app.text("books.over" if off > 0 else "books.short", abs(off)))
    if now["uncounted"]:
        rows += wrap(app, app.text("books.uncounted"))
    for payer, payee, amount in [] if off else transfers(now["owed"]):
        parts = (night.names[payer], night.names[payee] + TAB + money_text(amount, now["currency"]))
        rows.append((" → ".join(parts), "→".join(parts), SMALL + ">".join(parts)))
    if now["rounded_to"] and not off:
        rows.append(
            SMALL + app.text("books.rounded", money_text(now["rounded_to"], now["currency"]))
        )
    return app.text("night.pays"), rows


def _sections(night: Night) -> list[tuple[Callable[[App, Night, Any], Section], Any]]:
    """What is being played for comes first, and then the rest from the latest back."""
    now = standings(night)
    contests = now["running"] + list(reversed(now["finished"]))
    first = [c for c in contests if not c[0] or c in now["running"] and not night.spec.chips]
    first.sort(key=lambda c: (bool(c[0]) == bool(night.spec.chips), contests.index(c)))
    cash: list[Any] = [_nets, _in_and_out] if _results(now) else []
    if any(now["owed"]) or now["miscount"] or now["uncounted"] or now["rounded_to"]:
        cash.append(_payments)
    sections: list[Any] = [(_places, contest) for contest in first]
    sections += [(section, now) for section in cash]
    return sections + [(_places, contest) for contest in contests if contest not in first]


def winners(night: Night) -> list[int]:
    """Of the first standings in which not everyone is level."""
    for section, details in _sections(night):
        rows = details[3] if section is _places else _results(details)
        first: list[int] = [row[1] for row in rows if row[0] == 1]
        if len(first) < len(rows):
            return first
    return []


def run(app: App, night: Night | None = None, number: int = 0) -> Flow[bool]:
    """`#` leads through the sections. Tonight's, unless an earlier night is given."""
    night = with_its_tournament(app.documents, night or app.night, number or app.journal.head.night)
    sections, at = _sections(night), 0
    if not sections:
        yield from notice(app, app.text("night.uncounted"))
    while at < len(sections):
        title, rows = sections[at][0](app, night, sections[at][1])
        label = app.text("ui.next" if at + 1 < len(sections) else "ui.ok")
        key = yield from browse(app, title, rows, "#0", label)
        if key == "0" or not (key or at):
            return bool(key)
        at += 1 if key else -1
    return True


def last_places(app: App) -> Flow[bool]:
    """False if the winner's screen is left with `*`."""
    if (yield from screens.books.tournament.announce(app, app.text("ui.places"))) == "*":
        return False
    title, rows = _places(app, app.night, standings(app.night)["running"][0])
    yield from browse(app, title, rows, "#", app.text("ui.next"))
    return True


def match_over(app: App) -> Flow[None]:
    rows = _places(app, app.night, match_places(app.night))[1]
    key = yield from browse(app, app.text("ui.match_over"), rows, "#", app.text("ui.next"))
    if key and (yield from confirm(app, app.text("ui.new_match"))):
        app.submit(None, ("match",))
