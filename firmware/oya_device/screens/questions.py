"""The dialog for each kind of question. One that is left with `*` returns None or a Draft."""

from typing import Any

from oya_device.ui.dialogs import browse, choose, labels, number, until, wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, Flow, Row, cap
from oya_table.data import Question

INSTEAD = object()  # the answer that takes the other choice which a question offers
AGAIN = object()  # the answer of a dialog that has changed what there is to choose from


class Draft:
    """What had been keyed into a form when it was left with `*`."""

    def __init__(self, value: Any) -> None:
        self.value = value


def dialog_for(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    """`before` is what the host keyed in earlier and has come back to, or None."""
    kind = question["kind"]
    if kind == "confirm":
        return _confirm(ui, question)
    if kind == "number":
        return _number(ui, question, before)
    if kind == "option" and "plan" not in question:
        return _option(ui, question, before)
    if kind in ("player", "players", "seat"):
        return _by_seat(ui, question)
    return _form(ui, question, before)


def _form(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    kind = question["kind"]
    if kind == "option":
        from .forms.last_time import ask
    elif kind == "name":
        from .forms.names import ask
    elif kind == "game":
        from .forms.game import ask
    elif kind == "games":
        from .forms.games import ask
    elif kind == "people":
        from .forms.people import ask
    elif kind == "settings":
        from .forms.settings import ask
    elif kind == "terms":
        from .forms.terms import ask
    elif kind == "money":
        from .forms.money import ask
    elif kind == "results":
        from .forms.results import ask
    elif kind == "levels":
        from .forms.levels import ask
    else:
        from .forms.winners import ask
    return ask(ui, question, before)


def _confirm(ui: Ui, question: Question) -> Flow[Any]:
    say = ui.words.say
    title, yes = say(question["title"]), say(question.get("yes", ("ui.yes",)))
    if "rows" in question:
        from .play.payments import pay_row

        rows = [pay_row(say(name), str(why), amount) for name, why, amount in question["rows"]]
        return True if (yield from browse(ui, title, rows, "#", yes)) else None
    other = say(question["instead"][0]) if "instead" in question else ""
    keys = labels(ui.text("ui.back"), other, yes)
    key = yield from until("*#A" if other else "*#", [SMALL] + wrap(ui, title), keys)
    if key == "A":
        return INSTEAD
    return True if key == "#" else None


def _number(ui: Ui, question: Question, before: int | None) -> Flow[int | None]:
    least, most, usual = question["least"], question["most"], question.get("usual")
    if before is not None and least <= before <= most:
        usual = before
    title, hint = ui.words.say(question["title"]), ui.words.say(question.get("hint", ""))
    return number(ui, title, least, most, usual, "", hint)


def _option(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    options, say = question["options"], ui.words.say
    values = [option["value"] if option else None for option in options]
    usual = None
    if "usual" in question:  # Where there is none, `#` must never choose.
        is_remembered = before is not None and before in values
        usual = values.index(before if is_remembered else question["usual"])
    title = say(question["title"])
    at = yield from choose(ui, title, options, usual, word=lambda option: say(option["label"]))
    return None if at is None else values[at]


def _by_seat(ui: Ui, question: Question) -> Flow[Any]:
    from oya_device.ui.picking import pick_place, pick_players, pick_seat

    say = ui.words.say
    title = say(question["title"])
    if question["kind"] == "players":
        return (yield from pick_players(ui, title, question["pool"]))
    if question["kind"] == "seat":
        after_the_last = ui.text("people.last_seat") if question["least"] == 0 else ""
        names = [say(name) or "-" for name in question["names"]]
        return (yield from pick_place(ui, title, names, after_the_last))
    heading: list[Row] = [SMALL + say(row[0]) for row in question.get("rows", ())]
    if "hint" in question:
        heading.append(SMALL + say(question["hint"]))
    heading.append(title)
    usual = question.get("usual")
    if usual is None:
        picked = yield from pick_seat(ui, heading, question["pool"])
    else:
        keys = [ui.text("ui.back"), cap("#") + ui.table.labels[usual]]
        picked = yield from pick_seat(ui, heading, question["pool"], "*#", keys, [usual])
    if isinstance(picked, int):
        return picked
    return usual if picked == "#" else None
