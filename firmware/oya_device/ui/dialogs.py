"""The dialogs that screens are made from. Each returns None when it is left with `*`."""

from collections.abc import Callable, Sequence
from typing import Any

from oya_engine.data import Beaten

from .interface import Ui
from .screen import BIG, BREAK, NORMAL, SMALL, TAB, WIDTH, Flow, Row, Screen, cap

DIGITS = "0123456789"
LINE_KEYS = tuple("1234567890")  # of a list's lines, and of the seats
NINTH = -1
_LINES = 4  # under a title
_BREAK_AFTER = (" ", "/", "、", "。", "？", "！")


def labels(*parts: str) -> tuple[str, ...]:
    """A key row. Parts that find no room are dropped, from the second on."""
    named = [part for part in parts if part]
    rows = []
    while len(named) > 2:
        rows.append(SMALL + named[0] + TAB + " ".join(named[1:-1]) + TAB + named[-1])
        del named[1]
    return tuple(rows) + (TAB.join(named if len(named) > 1 else [""] + named),)


def wrap(ui: Ui, text: str) -> list[str]:
    """Lines that fit, broken at spaces, stops and `BREAK`. Only a word too long for one is cut."""
    for mark in _BREAK_AFTER:
        text = text.replace(mark, mark + BREAK)
    lines, space = [], ui.canvas.width(" ")
    for paragraph in text.split("\n"):
        line, room = "", WIDTH
        for phrase in paragraph.split(BREAK):
            width = ui.canvas.width(phrase)
            needed = width - space if phrase.endswith(" ") else width
            if line and needed > room:
                lines.append(line.rstrip())
                line, room = "", WIDTH
            while width > WIDTH and (end := ui.canvas.fitting(phrase)) < len(phrase.rstrip()):
                lines.append(phrase[:end])
                phrase = phrase[end:]
                width = ui.canvas.width(phrase)
            line, room = line + phrase, room - width
        lines.append(line.rstrip())
    return lines


def _title(title: str, page: int, pages: int) -> Row:
    if pages < 2:
        return SMALL + title
    return (f"{SMALL}{title}{TAB}{page + 1}/{pages}", SMALL + title)


def turn_page(key: str, page: int, pages: int) -> int:
    if key == "B":
        return (page + 1) % pages
    return (page - 1) % pages if key == "A" else page


def until(keys: Sequence[str], rows: Sequence[Row], key_row: Row, timeout: int = 0) -> Flow[str]:
    """A screen that stays until one of these keys is pressed."""
    while True:
        key = yield Screen(rows, key_row, False, timeout)
        if key in keys:
            return key


def browse(
    ui: Ui,
    title: str,
    rows: Sequence[Any],
    keys: str = "#",
    label: str = "",
    word: Callable[[Any], Row] = lambda row: row,
) -> Flow[str | None]:
    """Rows under a title, paged with A and B. Returns which of `keys` was pressed."""
    page, pages = 0, max(1, (len(rows) + _LINES - 1) // _LINES)
    while True:
        more = ui.text("ui.more") if pages > 1 else ""
        lines = [word(row) for row in rows[page * _LINES : (page + 1) * _LINES]]
        key_row = labels(ui.text("ui.back"), more, label or ui.text("ui.ok"))
        key = yield Screen([_title(title, page, pages)] + lines, key_row)
        if key == "*" or key in keys:
            return None if key == "*" else key
        page = turn_page(key, page, pages)


def notice(ui: Ui, text: str, title: str = "") -> Flow[None]:
    """A message, read to its end with `#`."""
    lines = wrap(ui, text)
    pages = (len(lines) + _LINES - 1) // _LINES
    page = 0
    while page < pages:
        rows: list[Row] = list(lines[page * _LINES : (page + 1) * _LINES])
        label = ui.text("ui.next" if page + 1 < pages else "ui.ok")
        key = yield Screen([_title(title, page, pages)] + rows, labels(label))
        if key == "*":
            return
        if key == "#":
            page += 1


def confirm(ui: Ui, question: str) -> Flow[bool]:
    keys = labels(ui.text("ui.back"), ui.text("ui.yes"))
    return (yield from until("*#", [SMALL] + wrap(ui, question), keys)) == "#"


def choose(
    ui: Ui,
    title: str,
    items: Sequence[Any],
    default: int | None = None,
    done: str = "",
    word: Callable[[Any], str] = str,
    order: Sequence[int] = (),
    ninth: str = "",
) -> Flow[int | None]:
    """A menu. An empty item is left out, so that the others always have the same digits.

    Over ten items go in groups of eight, and a digit picks from the group on the screen. `#` picks
    the default. With a `done` label, it returns one more than the last item's number instead.
    `word` makes an item's line, and is called only for the page that is shown. A short
    menu can be listed in another `order`, with the same digits. A long one can end in a
    `ninth` line, whose digit works on every page and returns NINTH.
    """
    group = 10 if len(items) <= 10 else 2 * _LINES
    pages: list[list[int]] = []
    for first in range(0, len(items), group):
        lines = [at for at in order or range(first, min(len(items), first + group)) if items[at]]
        pages += [lines[at : at + _LINES] for at in range(0, len(lines), _LINES)]
    pages = pages or [[]]
    page = 0 if order else len([lines for lines in pages if lines[-1] < (default or 0)])
    if ninth and len(pages[-1]) == _LINES:
        pages.append([])
    while True:
        rows = [_title(title, page, len(pages))]
        for at in pages[page]:
            line = cap(LINE_KEYS[at % group]) + word(items[at])
            marked = at == default and not done and TAB not in line
            rows.append((line + TAB + cap("#"), line) if marked else line)
        if ninth and page + 1 == len(pages):
            rows.append(cap("9") + ninth)
        take = done or ("" if default is None else ui.text("ui.ok"))
        more = ui.text("ui.more") if len(pages) > 1 else ""
        back = ui.text("ui.back")
        keys = labels(back, more, take) if take or more else (back,)
        key = yield Screen(rows, (keys[0], more + TAB + take, keys[-1]) if keys[1:] else keys)
        if key == "*":
            return None
        if key == "#" and take:
            return len(items) if done else default
        if key == "9" and ninth:
            return NINTH
        if key in LINE_KEYS[:group] and pages[page]:
            at = pages[page][0] // group * group + LINE_KEYS.index(key)
            if any(at in lines for lines in pages):
                return at
        page = turn_page(key, page, len(pages))


def ending_in(items: list[str], *last: str) -> list[str]:
    """For a list that grows: its last lines always end at 8."""
    return items + [""] * (-(len(items) + len(last)) % 8) + list(last)


def number(
    ui: Ui,
    title: str,
    least: int,
    most: int,
    default: int | None = None,
    typed: str = "",
    hint: str = "",
    explain: Callable[[int], str] | None = None,
) -> Flow[int | None]:
    """Digits and `#`; with nothing typed, `#` takes the default. A is the minus sign."""
    message, sign, typed = "", "-" if typed == "-" else "", typed.lstrip("-")
    minus = ui.text("ui.minus") if least < 0 else ""
    while True:
        shown = sign + (typed + "_" if typed or default is None or sign else str(default))
        bounds = ui.text("ui.range", least, most) if most < 9_999_999 else ""
        rows: list[Row] = [title, TAB + BIG + shown + TAB, hint or bounds]
        if message:
            rows[2:] = wrap(ui, message)
        back = ui.text("ui.erase" if typed else "ui.back")
        key = yield Screen(rows, labels(back, minus, ui.text("ui.ok")))
        message = ""
        if key in DIGITS and len(typed) < 8:
            typed = typed.lstrip("0") + key
        elif key == "A" and minus:
            sign = "" if sign else "-"
        elif key == "*":
            if not typed:
                return None
            typed = typed[:-1]
        elif key == "#" and (typed or default is not None and not sign):
            value = int(sign + typed) if typed else default or 0
            if least <= value <= most:
                return value
            message = ui.text("ui.least", least) if value < least else ui.text("ui.most", most)
            message, typed = explain(value) if explain else message, ""


def pot_name(ui: Ui, at: int) -> str:
    return ui.text("poker.side_pot", at) if at else ui.text("poker.main_pot")


def figure(label: str, value: object, font: str = NORMAL) -> str:
    """A number with its small label."""
    return f"{SMALL}{label} {font}{value}"


def beats_row(ui: Ui, loser: str, beaten: Beaten) -> tuple[str, ...]:
    """Why the next best hand lost: its name, or the tie-break if both have one name."""
    if beaten["by"] in ("kind", "rank", "total"):
        reasons = ui.words.hand(beaten["value"])
    else:
        reasons = (ui.text_in("hand", "by_" + beaten["by"]),)
    beats = [ui.text("poker.beats", loser, reason) for reason in reasons]
    label, reason = SMALL + ui.text("poker.beats_small", loser, ""), reasons[-1]
    # The hand matters more than whose it is, so the name goes before the letters shrink.
    return tuple(beats + [label + NORMAL + reason, ui.text("poker.beats_hand", reason), reason])
