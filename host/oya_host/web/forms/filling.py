"""Opening, changing and submitting a form. This is done in the table's thread."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oya_device.screens.forms.level_editing import save_levels
from oya_engine.refusal import Refused, require
from oya_host.web.forms.answers import typed_name
from oya_host.web.forms.walking import Sent, Walk, walk
from oya_host.web.room.holding import ABOUT_THIS_MOMENT
from oya_host.web.room.room import Room
from oya_table.data import Plan, Receipt, TableView
from oya_table.levels import MOST_CLOCKS
from oya_table.plain import plain
from oya_table.plans import plan_with, save_house_rules
from oya_table.roles import HOST
from oya_table.text.keys import TextKey


class Filling(NamedTuple):
    start: list[Any]  # the verb, and any answers that the form was opened with
    sent: dict[str, Sent]
    submits: bool
    version: int  # of the table that the host was looking at
    ticket: int | None  # how many forms that screen had carried out when this one was drawn


@dataclass
class Filled:
    """A form to show, or with no `start`, only what came of one."""

    view: TableView
    start: list[Any] = field(default_factory=list)
    ticket: int = 0
    label: TextKey | None = None
    walk: Walk = field(default_factory=Walk)
    on_phones: list[str] = field(default_factory=list)  # names, clockwise
    receipt: Receipt = field(default_factory=Receipt)
    has_grown: bool = False  # The host agreed to it, but there is now more to see.


def fill(room: Room, tag: str, filling: Filling, language: str) -> Filled:
    """A device that has never been given a language takes the host's."""
    table, start = room.table, filling.start
    room.follow_the_table()
    if not room.roles.is_host(tag):
        return Filled(table.view("public"), start, walk=Walk(refusal=["not-offered"]))
    if not room.app.prefs["language"]:
        with room.asked_by(tag):
            room.app.prefer("language", language)
    found, receipt = walk(table, start, filling.sent), Receipt()
    if filling.submits and start[0] in ABOUT_THIS_MOMENT and filling.version != table.version:
        if not found.sections:  # Someone else has dealt, or the like, and nothing is left to ask.
            return _closed(room, tag, receipt)
        if filling.sent:
            found.refusal = ["moved-on"]
    if filling.submits and filling.ticket not in (None, room.forms_done[tag]):
        found.refusal = ["done-already"]  # It is being sent again, because the reply was lost.
    is_agreed = filling.submits and found.was_seen
    while is_agreed and found.choice and not found.refusal:
        try:
            receipt = _submit(room, found)
        except Refused as refusal:
            found.refusal = list(refusal.args)
            break
        room.forms_done[tag] += 1
        if "then" not in receipt:
            return _closed(room, tag, receipt)
        start = plain(receipt["then"])
        found = walk(table, start, {})
        is_agreed = not found.sections
    room.holding.note_form(tag, start[0])
    view, label = table.view(HOST), table.menu().get(start[0])
    on_phones = [
        view["names"][p] for p in sorted(room.roles.phones, key=lambda p: view["seats"][p])
    ]
    has_grown = bool(filling.submits and filling.sent) and not (found.was_seen or found.refusal)
    return Filled(view, start, room.forms_done[tag], label, found, on_phones, has_grown=has_grown)


def _closed(room: Room, tag: str, receipt: Receipt) -> Filled:
    room.holding.note_form(tag, None)
    room.follow_the_table()
    return Filled(room.table.view(HOST), receipt=receipt)


def _submit(room: Room, found: Walk) -> Receipt:
    table = room.table
    assert found.choice
    house_rules = _house_rules(found)
    try:
        if house_rules:  # These come first, so that a full flash leaves the night as it was.
            save_house_rules(table.documents, house_rules)
        _save_any_levels(room, found)
        receipt = table.submit(HOST, found.choice, table.version)
    except OSError:
        raise room.taps.unsaved() from None
    room.teach_display()
    room.app.panel.wake()
    room.changes += 1
    return receipt


def _save_any_levels(room: Room, found: Walk) -> None:
    """A clock's, if the host has given a name to keep them under."""
    for section in found.sections:
        if section.fields and (name := section.fields.text("levels_name").strip()):
            require(section.question["kind"] == "levels" and section.answer, "not-offered")
            is_saved = save_levels(room.table, typed_name(name), section.answer["levels"])
            require(is_saved, "too-many-clocks", MOST_CLOCKS)


def _house_rules(found: Walk) -> Plan | None:
    """A form's settings, if the host has given a name to keep them under."""
    for section in found.sections:
        if section.fields and (name := section.fields.text("house_rules").strip()):
            require(section.question["kind"] == "settings", "not-offered")
            return plan_with(section.question["plan"], section.answer) | {"name": typed_name(name)}
    return None
