"""Naming a player: from the roster, or typed as on a telephone."""

from typing import Any

from oya_device.ui.dialogs import DIGITS, choose, confirm, ending_in, notice
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, COLUMN, INVERT, SMALL, TAB, TYPED, Flow, Row, Screen, cap
from oya_device.ui.short_names import NAME_LETTERS, NAME_PIXELS, short_names
from oya_table.data import Question

_SAME_LETTER_MS = 1000
_KANJI_PIXELS = 12
# What the keys 0 to 9 type, in each script.
_SCRIPTS = (
    " 0/.-'1/abc2/def3/ghi4/jkl5/mno6/pqrs7/tuv8/wxyz9",
    "わをんー/あいうえお/かきくけこ/さしすせそ/たちつてと/"
    "なにぬねの/はひふへほ/まみむめも/やゆよ/らりるれろ",
    "ワヲンー/アイウエオ/カキクケコ/サシスセソ/タチツテト/"
    "ナニヌネノ/ハヒフヘホ/マミムメモ/ヤユヨ/ラリルレロ",
)
# B turns a kana into the one after its first place here.
_FORMS = (
    "あぁあいぃいうぅうえぇえおぉおかがかきぎきくぐくけげけこごこさざさしじしすずすせぜせそぞそ"
    "ただたちぢちつっづつてでてとどとはばぱはひびぴひふぶぷふへべぺへほぼぽほやゃやゆゅゆよょよ"
    "アァアイィイウゥヴウエェエオォオカガカキギキクグクケゲケコゴコサザサシジシスズスセゼセソゾソ"
    "タダタチヂチツッヅツテデテトドトハバパハヒビピヒフブプフヘベペヘホボポホヤャヤユュユヨョヨ"
)


def _is_among(name: str, names: list[str]) -> bool:
    return name.lower() in [other.lower() for other in names]


def ask(ui: Ui, question: Question, before: Any) -> Flow[Any]:
    name = yield from choose_name(ui, question["taken"], question["usual"])
    if name:  # The questions that follow speak of a newcomer before they have joined.
        ui.words.shortened[name] = ui.words.any_name(name)
    return name


def choose_name(ui: Ui, taken: list[str], usual: str) -> Flow[str | None]:
    """A name that is not taken. `#` gives the usual one, and a typed one joins the roster."""
    while True:
        roster: list[str] = ui.table.documents.load("roster", [])
        shown = ui.words.short(roster)
        free = ["" if _is_among(name, taken) else short for name, short in zip(roster, shown)]
        if any(free):
            items = ending_in([ui.text("people.type")] + free, ui.text("people.forget"))
            keep = cap("#") + ui.words.any_name(usual)
            choice = yield from choose(ui, ui.text("people.name"), items, None, keep)
            if choice is None or choice == len(items):
                return None if choice is None else usual
            if choice > len(free):
                yield from _forget(ui, roster, shown)
                continue
            if choice:
                return roster[choice - 1]
        name = yield from _type_whole_name(ui, usual)
        if name is None:
            if not any(free):
                return None
        elif _is_among(name, taken):
            yield from notice(ui, ui.text("refused.name-taken", ui.words.any_name(name)))
        else:
            if name != usual and not _is_among(name, roster):
                ui.table.documents.save("roster", roster + [name])
            return name


def _forget(ui: Ui, roster: list[str], shown: list[str]) -> Flow[None]:
    choice = yield from choose(ui, ui.text("people.forget"), [""] + shown)  # numbered alike
    if choice and (yield from confirm(ui, ui.text("people.sure", shown[choice - 1]))):
        ui.table.documents.save("roster", roster[: choice - 1] + roster[choice:])


def type_name(ui: Ui, usual: str) -> Flow[str | None]:
    """For house rules or a clock, whose name is stored as short as it is drawn."""
    name = yield from _type_whole_name(ui, usual)
    if not name:
        return None
    # A letter that the display has yet to learn is taken to be as wide as a kanji.
    width = ui.canvas.fonts.letter_width
    return short_names([name], lambda letter: width(letter) or _KANJI_PIXELS)[name]


def _type_whole_name(ui: Ui, usual: str) -> Flow[str | None]:
    """A key pressed again steps through its letters, until C, another key or a second's pause."""
    script = 0 if ui.words.language == "en" else 1
    name, tapped, taps = "", "", 0
    keep = cap("#") + ui.words.any_name(usual)
    while True:
        shown = name[:-1] + INVERT + name[-1:] + INVERT if tapped else name + "_"
        rows: list[Row] = [BIG + shown + TAB + SMALL + ui.text("people.name")]
        legend = ui.text_in("people", f"keys_{script}").replace(TAB, COLUMN).split("\n")
        keys = [ui.text("ui.erase" if name else "ui.back"), legend.pop()]
        keys.append(keep if usual and not name else ui.text("ui.ok"))
        screen = Screen(
            rows + list(legend), TAB.join(keys), False, _SAME_LETTER_MS if tapped else 0
        )
        screen.typing = True
        key = yield screen
        if key.startswith(TYPED):
            return key[len(TYPED) :]
        again, tapped, last = key == tapped, "", name[-1:]
        if key in DIGITS:
            taps = taps + 1 if again else 0
            stem = name[:-1] if again else name
            letters = _SCRIPTS[script].split("/")[int(key)]
            letter = letters[taps % len(letters) :][:1]
            longer = stem + (letter if stem[-1:].strip() else letter.upper())
            if ui.canvas.width(longer) <= NAME_PIXELS and len(longer) <= NAME_LETTERS:
                name, tapped = longer, key
        elif key == "A":
            script = (script + 1) % len(_SCRIPTS)
        elif key == "B" and name:
            at = _FORMS.find(last)
            cased = last.lower() if last == last.upper() else last.upper()
            name = name[:-1] + (cased if at < 0 else _FORMS[at + 1 : at + 2])
        elif key == "*":
            if not name:
                return None
            name = name[:-1]
        elif key == "#" and (name.strip() or usual):
            return name.strip() or usual
