"""The docs as tests read them, and a reader who presses the keys that they give."""

import re
from dataclasses import dataclass

from support.paths import DOCS, ROOT
from support.table import Table

PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md"), *ROOT.glob("hardware/*.md")])
MANUAL = sorted([*DOCS.glob("manual*.md"), *DOCS.glob("manual/*.md")])

_CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
_WALK_THROUGH = re.compile(r"^\| (?:Press|押すキー) \|.*\n.*\n((?:\|.*\n)+)", re.M)
_QUOTED = re.compile(r"(?<!\*)\*([^*]+)\*(?!\*)|「([^」]+)」")
_LANGUAGE_KEYS = {"en": "1", "ja": "2"}
_WAITS = ("Wait", "待つ")
_MOST_TURNS = 40


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def language_of(page):
    return "ja" if page.name.endswith(".ja.md") else "en"


def in_language(page, language):
    """The English page's counterpart."""
    return page.with_suffix(".ja.md") if language == "ja" else page


def prose_of(page):
    return _CODE_BLOCK.sub("", page.read_text("utf-8"))


def code_blocks(page, *kinds):
    return [code for kind, code in _CODE_BLOCK.findall(page.read_text("utf-8")) if kind in kinds]


def links_of(page):
    """Where its links and pictures lead, as written."""
    prose = re.sub(r"`[^`]*`", "", prose_of(page))
    found = re.findall(r'\]\(([^)\s]+)\)|src="([^"]+)"', prose)
    return [markdown or html for markdown, html in found]


def numbered_lists(page):
    """Each is a list of its items."""
    lists = re.findall(r"(?:^\d\. .*\n)+", prose_of(page), re.M)
    return [items.splitlines() for items in lists]


def quoted(text):
    """The words that the text says are on a screen: in italics, or in Japanese brackets."""
    found = _QUOTED.findall(re.sub(r"`[^`]*`", "", text))
    return [" ".join((english or japanese).split()) for english, japanese in found]


def squeezed(text):
    """A screen lays its words out with spaces and line ends of its own."""
    return "".join(text.split()).replace("_", "")


@dataclass
class Step:
    """One row of a walk-through."""

    press: str
    words: list[str]
    picture: str | None


def walk_throughs(page):
    """Each table whose first heading is "Press", as a list of steps."""
    tables = _WALK_THROUGH.findall(prose_of(page))
    return [[_step(row) for row in table.splitlines()] for table in tables]


def _step(row):
    _, press, happens, *rest = row.split("|")
    picture = re.search(r"\]\((.+\.png)\)", "".join(rest))
    return Step(press.strip(), quoted(happens), picture and picture[1])


@dataclass
class Moment:
    """What the display shows, and the key that the reader presses next, if any."""

    text: str
    picture: bytes
    key: str | None = None


class Reader:
    """Someone with a new device, who has chosen their language and is at the home screen."""

    def __init__(self, language, seed=1):
        self.table = Table(seed=seed)
        self.table.tap(_LANGUAGE_KEYS[language])
        self.moments = []
        self._look()

    def follow(self, step):
        """Gives the moments of this step, starting with the screen that it began on."""
        first = len(self.moments) - 1
        if step.press in _WAITS:
            self._wait_for_computers()
        elif re.fullmatch("`[^`]+`", step.press):
            for key in step.press.strip("`").split():
                self._press(key)
        else:
            on_each_turn = re.fullmatch("`(.)` on each turn|番のたびに`(.)`", step.press)
            assert on_each_turn, f"cannot follow {step.press!r}"
            self._press_on_each_turn(on_each_turn[1] or on_each_turn[2])
        return self.moments[first:]

    def _look(self):
        self.moments.append(Moment(self.table.text, self.table.picture))

    def _press(self, key):
        self.moments[-1].key = key
        self.table.tap(key)
        self._look()

    def _waiting_for(self):
        return self.table.app.table.view("public")["waiting"]["why"]

    def _wait_for_computers(self):
        """Until they have moved, and the display has stood still for two seconds."""
        still = 0
        while self._waiting_for() == "computer" or still < 2000:
            self.table.wait(500)
            still += 500
            if self.table.picture != self.moments[-1].picture:
                self._look()
                still = 0

    def _press_on_each_turn(self, key):
        for _ in range(_MOST_TURNS):
            if self._waiting_for() != "turn":
                return
            self._press(key)
            self._wait_for_computers()
        raise AssertionError(f"the turns never end at\n{self.table.text}")
