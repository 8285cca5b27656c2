"""Names are stored whole, and only the display shortens them."""

import random

import pytest

from gallery import SCENES
from gallery.tour import Tour
from oya_device.screens.forms.names import type_name
from oya_device.ui.short_names import short_names
from oya_engine.night import MOST_PEOPLE
from oya_engine.schedule import MOST_LEVELS, MOST_MINUTES, MOST_STAKE
from oya_host.device.saved.nights import Shelf
from oya_host.formats.setup.lettering import glyphs_for, letters_for
from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from support import menus
from support.frames import shallow_stack
from support.table import seated

CHRISES = ["Christopher", "Christophe", "長谷川太郎左衛門", "長谷川太郎右衛門"]


def width(letter):
    if "가" <= letter <= "힣":
        return 0
    return 6 if letter.isascii() else 12


def table_of(names, game="holdem", **options):
    files = MemoryFiles()
    Documents(files, []).write("glyphs", glyphs_for(letters_for(names)))
    return seated(game, len(names), names=names, files=files, **options)


@pytest.mark.parametrize(
    "short",
    [
        {"Ann": "Ann", "Jonathan": "Jonathan", "長谷川太郎": "長谷川太郎"},
        {"Bartholomew": "Bartholo", "Roberta Flack": "Roberta", "佐々木小次郎": "佐々木小次"},
        {"Christopher": "Christ.r", "Christophe": "Christ.e"},
        {"Jonathan Smith": "Jonath.S", "Jonathan": "Jonathan", "jonathan Jones": "jonath.J"},
        {"長谷川太郎左衛門": "長谷川.左", "長谷川太郎右衛門": "長谷川.右"},
        {"Christopher": "Christo2", "Christophe": "Christ.e", "Christ.r": "Christ.r"},
        {"민수": "민수", "민지": "민지2"},
    ],
)
def test_how_names_are_shortened(short):
    assert short_names(list(short), width) == short


def test_any_names_fit_and_differ():
    chance = random.Random(1)
    for _ in range(300):
        stem = "".join(chance.choices("ab亜민", k=chance.randint(1, 9)))
        names = {stem + "".join(chance.choices("a2.亜수", k=n % 4)) for n in range(30)}
        short = short_names(sorted(names), width).values()
        drawn = {"".join(letter if width(letter) else "?" for letter in name) for name in short}
        assert len(drawn) == len(names)
        assert all(len(name) <= 8 and sum(map(width, name)) <= 60 for name in drawn)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["M" * 39 + letter for letter in "ABCDEFGHIJ"]),
        ("ja", [kanji * 20 for kanji in "髙渡邊藤澤齋瀧鶴龍鷹"]),
    ],
)
def test_every_screen_fits_the_longest_names(language, names, mocker):
    document = glyphs_for(letters_for(names))
    read = Documents.read
    mocker.patch.object(
        Documents, "read", lambda own, name: document if name == "glyphs" else read(own, name)
    )
    tour = Tour(language, 7)
    tour.names = names
    assert sorted(tour.play(SCENES).camera.faults) == []
    rows = [row for rows in tour.camera.frames.values() for row in rows]
    assert [row for row in rows if any(name[:9] in row for name in names)] == []


def test_the_view_and_the_questions_keep_names_whole():
    table = table_of(CHRISES, computers=[0, 1])
    assert table.app.table.labels == ["Christ.r", "⚙Christ.e", "長谷川.左", "長谷川.右"]
    view = table.app.table.view("public")
    assert (view["names"], view["labels"][1]) == (CHRISES, "⚙Christophe")
    assert table.app.table.question(["rebuy", 0])["title"][1] == "Christopher"


def test_renaming_on_the_keypad_keeps_or_replaces_a_long_name():
    table = table_of(CHRISES)
    menus.menu(table, "people", "menu.rename")
    table.tap("1")
    assert "[#]Christ.r" in table.text
    table.tap("#")
    assert table.night.names == CHRISES
    menus.menu(table, "people", "menu.rename")
    table.run("1 5 666 #")
    assert table.night.names[0] == "Jo" and table.app.table.labels[1] == "Christop"


def test_someone_joins_from_the_roster_under_their_whole_name():
    table = table_of(["Ann", "Ben"])
    roster = ["Bartholomew " + surname for surname in ("Featherstonehaugh", "Cholmondeley")]
    table.app.table.documents.save("roster", roster)
    menus.menu(table, "people", "menu.join")
    table.pick("Bartho.C")
    table.run("##")
    assert table.night.names[2] == roster[1]


def test_house_rules_that_are_typed_on_a_computer_are_named_shortly():
    flow = type_name(menus.alone().app, "")
    next(flow)
    with pytest.raises(StopIteration, match="^Wednesda$"):
        flow.send("typed Wednesday")


@pytest.mark.parametrize("game", ["holdem", "three-card", "rummy"])
def test_shortening_leaves_the_stack_shallow(game):
    table, chance = table_of(CHRISES, game), random.Random(game)
    with shallow_stack():
        for key in chance.choices([*"BBB###CA*DD0123456789", "{cut}"], k=300):
            table.app.forget_names()
            table.run(key)


def test_a_night_of_thirty_longest_names_and_the_longest_clock_is_read_back():
    names = ["亜" * 19 + chr(ord("ァ") + at) for at in range(MOST_PEOPLE)]
    table = table_of(names[:10], chips=3_000_000)
    for player, name in enumerate(names[10:]):
        table.journal.add(("leave", player))
        table.journal.add(("join", name, 0, 3_000_000))
    table.journal.add(("clock", "timer", [[MOST_MINUTES, *[MOST_STAKE] * 3]] * MOST_LEVELS))
    for _ in range(12):  # which fill more than one file of the archive
        table.deal_next()
        while table.night.in_round:
            table.play(table.night.round.turn, "fold")
    night = Shelf(table.board.files.contents).night(1)
    assert (night.rounds, night.losses) == (12, [])
