"""The manual's keys, read from its pages and pressed on the simulated device.

A walk-through is a table that is headed "Press". The words that a row quotes must be on the display
during that step, and its picture must be the display at the end of it.
"""

import re

import pytest

from gallery.lines import MARKUP, PLACEHOLDER, ROWS
from support import lists
from support.manual import (
    MANUAL,
    Reader,
    in_language,
    language_of,
    name_of,
    prose_of,
    quoted,
    squeezed,
    walk_throughs,
)
from support.paths import DOCS, ROOT
from support.pictures import check_animation, check_picture
from support.table import seated

WALK_THROUGHS = [
    pytest.param(page, steps, id=f"{page.name}-{number}")
    for page in MANUAL
    for number, steps in enumerate(walk_throughs(page), 1)
]


def follow(reader, step):
    seen = [moment.text for moment in reader.follow(step)]
    for words in step.words:
        assert any(squeezed(words) in squeezed(text) for text in seen), (step, seen)


@pytest.mark.parametrize(("page", "steps"), WALK_THROUGHS)
def test_a_walk_through_goes_as_it_says(page, steps, request):
    reader = Reader(language_of(page))
    for step in steps:
        assert step.words or step.picture, f"nothing shows what {step.press} does"
        follow(reader, step)
        if step.picture:
            path = (page.parent / step.picture).resolve()
            check_picture(path, reader.table.picture, request.config.getoption("--pictures"))


@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize("page", ["first-hand.md", "family-game.md"])
def test_a_walk_through_with_oyas_cards_goes_the_same_on_other_deals(page, seed):
    reader = Reader("en", seed)
    for step in walk_throughs(DOCS / "manual" / page)[0]:
        follow(reader, step)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_readmes_animation_is_the_manuals_first_hand(language, request):
    reader = Reader(language)
    dealt = None
    for step in walk_throughs(in_language(DOCS / "manual/first-hand.md", language))[0]:
        reader.follow(step)
        is_in_round = reader.table.app.table.view("public").get("in_round")
        if is_in_round and dealt is None:
            dealt = len(reader.moments) - 1
        if dealt and not is_in_round:
            break
    path = DOCS / f"pictures/{language}/hand.gif"
    check_animation(path, reader.moments[dealt:], request.config.getoption("--pictures"))
    assert path.stat().st_size < 150_000


def tables(language):
    """A menu offers a line only when it applies. Each line applies at one of these."""
    for game, settings, keys in [
        ("holdem", {}, "#AA"),
        ("holdem", {"cards": "real"}, "#"),
        ("holdem", {"computers": [0, 0, 2]}, ""),
        ("score", {}, ""),
    ]:
        table = seated(game, 3, language=language, **settings)
        table.run(keys)
        yield table


def line_at(table, path):
    """The menu line that the last key of the path would choose, if the menus have one."""
    table.run("{cut}D")
    for key in path[:-1]:
        if f"[{key}]" not in lists.every_page(table):
            return None
        table.tap(key)
    line = re.search(rf"^\[{path[-1]}\](.*)", lists.every_page(table), re.M)
    return line and line[1].strip()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_menu_line_is_where_the_manual_says(language):
    """The manual writes one as `D 3 7` (*Chip value*)."""
    pattern = re.compile(r"`D ([\d ]+)`(?:\s\(\*([^*]+)\*\)|「([^」]+)」)")
    said = {
        (keys.replace(" ", ""), " ".join((english or japanese).split()))
        for page in MANUAL
        if language_of(page) == language
        for keys, english, japanese in pattern.findall(prose_of(page))
    }
    assert len(said) > 30
    for table in tables(language):
        said = {(path, label) for path, label in said if line_at(table, path) != label}
    # That line is there only while phones are served, which tests/host/web covers.
    assert said == {("90", table.app.text("door.free"))}


def is_in_the_catalogue(words, lines):
    words = squeezed(words)
    return any(
        words in line or "{}" in line and re.fullmatch(".+".join(pieces), words)
        for line, pieces in lines
    )


def catalogue(language):
    """Each line that has words of its own, whole and as a pattern for each stretch of them."""
    column = ("en", "ja").index(language)
    for _, texts in ROWS:
        for text in texts[column : column + 1]:
            line = squeezed(PLACEHOLDER.sub("{}", MARKUP.sub("", text)))
            if sum(map(str.isalpha, line)) >= 3:
                yield line, [re.escape(piece) for piece in line.split("{}")]
            else:
                yield line.replace("{}", ""), []


@pytest.mark.parametrize("page", [*MANUAL, *ROOT.glob("README*.md")], ids=name_of)
def test_the_words_that_a_page_quotes_are_the_screens(page):
    pressed = {words for steps in walk_throughs(page) for step in steps for words in step.words}
    lines = list(catalogue(language_of(page)))
    others = set(quoted(prose_of(page))) - pressed
    assert [words for words in others if not is_in_the_catalogue(words, lines)] == []
