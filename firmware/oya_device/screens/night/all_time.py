"""The all-time table."""

from oya_device.ui.dialogs import browse, confirm, notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import TAB, Flow, Screen
from oya_table import all_time
from oya_table.text.money import money_text


def run(ui: Ui) -> Flow[bool]:
    sitting = ui.table.sitting
    for number in all_time.nights_to_add(sitting):
        yield Screen(["", TAB + ui.text("night.title", number) + TAB], timeout=1)
        all_time.put_in(sitting, number)
    sections = _sections(ui, all_time.everyone(sitting))
    if not sections:
        yield from notice(ui, ui.text("night.none"))
    at = 0
    while 0 <= at < len(sections):
        title, rows = sections[at]
        label = ui.text("ui.next")
        if at + 1 == len(sections):
            label = ui.text("books.clear") + " " + ui.text("ui.ok")
        key = yield from browse(ui, title, rows, "#C", label)
        if key != "C":
            at += 1 if key else -1
        elif (yield from confirm(ui, ui.text("books.ask_clear"))):
            all_time.forget_deleted_nights(sitting)
            return False
    return at > 0


def _sections(ui: Ui, people: list[all_time.Person]) -> list[tuple[str, list[str]]]:
    if not people:
        return []
    for person, name in zip(people, ui.words.short([person.name for person in people])):
        person.name = name
    wins = [f"{person.name}{TAB}{person.wins}/{person.nights}" for person in people]
    sections = [(ui.text("books.nights_wins"), wins)]
    for sign in sorted({sign for person in people for sign in person.nets if person.nets[sign]}):
        losses = [(-person.nets[sign], person.name) for person in people if sign in person.nets]
        lines = [name + TAB + money_text(-loss, sign, "+") for loss, name in sorted(losses)]
        sections.append((ui.text("books.all_time_net"), lines))
    return sections
