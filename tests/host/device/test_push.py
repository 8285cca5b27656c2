from pathlib import Path

import pytest

from oya_device.ui.font import GlyphFile
from oya_host.errors import OyaError
from oya_host.formats.setup.lettering import MOST_BYTES, glyphs_for
from oya_host.sim.files import FolderFiles
from oya_table import all_time
from oya_table.storage.documents import Documents
from support.paths import SAMPLES
from support.saved_nights import contents, oya
from support.table import Table, seated

SAMPLE = (SAMPLES / "setup.toml").read_text(encoding="utf-8")
SETUP = {
    "roster": ["Ann", "Zoë", "髙橋"],
    "rules": [
        {
            "name": "Friday",
            "game": "holdem",
            "chips": 500,
            "settings": {"small_blind": 10, "big_blind": 20, "limit": "pot"},
        },
        {
            "name": "正月",
            "game": "three-card",
            "chips": 100,
            "settings": {"pair_plus": [40, 30, 6, 3, 1]},
        },
    ],
    "clocks": [{"name": "Turbo", "levels": [[10, 5, 10, 0], [5, 0, 0, 0], [10, 10, 20, 2]]}],
}
WIDE = str.maketrans("0123456789 =", "０１２３４５６７８９　＝")

pytestmark = pytest.mark.usefixtures("home")


def push(text, name="setup.toml", flash="flash"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return oya("push", name, "--flash", flash)


def saved(flash="flash"):
    documents = Documents(FolderFiles(Path(flash)), [])
    return {part: documents.load(part, None) for part in SETUP}


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + SAMPLE.replace("\n", " \r\n\r\n"),
        SAMPLE.translate(WIDE),
        SAMPLE.replace("rules", "Rules").replace("big_blind", "BIG-BLIND").replace("pot", "Pot"),
        SAMPLE.replace("Zoë", "Zoe\u0308").replace("500", '"500"'),
        SAMPLE.encode("utf-16"),
        f"```toml\n{SAMPLE}```",
    ],
    ids=["clean", "notepad", "full-width", "case", "mac", "utf-16", "chat"],
)
def test_a_setup_file_however_it_was_typed(text):
    push(text)
    assert saved() == SETUP


@pytest.mark.parametrize(
    ("encoding", "text", "assumed", "names"),
    [
        ("cp1250", "Jiří\nAnn\n", "Windows-1252", "Jiøí, Ann"),
        ("cp1252", 'roster = ["José", "Müller"]', "Windows-1252", "José, Müller"),
        ("cp932", "氏名\n田中\nゆき\n", "Shift-JIS", "田中, ゆき"),
    ],
)
def test_a_guessed_encoding_is_named_with_the_names_that_it_gave(encoding, text, assumed, names):
    *_, notice, listed = push(text.encode(encoding), "names.txt").splitlines()
    assert f"not Unicode, so it was read as {assumed}." in notice and "UTF-8" in notice
    assert listed == f"Roster: {names}"


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("ascii", "Ben"), ("utf-8", "Jiří"), ("utf-8-sig", "Jiří"), ("utf-16", "Jiří")],
)
def test_unicode_needs_no_notice(encoding, name):
    printed = push(f"{name}\nAnn\n".encode(encoding), "names.txt")
    assert "Unicode" not in printed and f"Roster: {name}, Ann" in printed


def test_what_pull_writes_pushes_the_same_and_so_do_its_examples(home):
    push(SAMPLE)
    oya("pull", "--flash", "flash")
    push(next(home.glob("records/*.toml")).read_bytes(), flash="other")
    assert saved("other") == SETUP
    (home / "blank").mkdir()
    oya("pull", "--flash", "blank", "--out", "empty")
    text = next(home.glob("empty/*.toml")).read_text().partition("\n")[2].replace("# ", "")
    assert "Rules: Friday\nClocks: Turbo" in push(text, flash="blank")


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBen Lee\nゆき\n",
        "\ufeff# ours\r\n\r\n Ａｎｎ \r\nBen　Lee\r\nゆき",
        "Ann, Ben Lee, ゆき",
        "```csv\nname,won\nAnn,1\nBen Lee,2\nゆき,3\nTotal,6\n```",
        "1. Ann\n2. Ben Lee\n3. ゆき",
        'Friday night;\n\nNo;Name\n1;Ann\n;\n2;"Ben Lee"\n3;ゆき',
        "sep=,\n#,名前,電話\n1,Ann,12\n2,Ben Lee\n3,ゆき,\n",
        "Player\tName\n1\tAnn\n2\tBen Lee\n3\tゆき",
    ],
)
def test_a_roster_however_it_was_saved_replaces_only_the_roster(home, text):
    push(SAMPLE)
    assert "is kept in" in push(text, "names.csv")
    assert saved() == SETUP | {"roster": ["Ann", "Ben Lee", "ゆき"]}
    assert "髙橋" in next(home.glob("backups/*.toml")).read_text(encoding="utf-8")


def test_long_names_stay_whole_and_odd_ones_stay_text():
    names = ["Bartholomew", "Bartholomea", "長谷川太郎左", "<b>", "=1+1", "../x", "민수"]
    said = push("\n".join([*names, "ﾊﾟﾊﾟ", "葛\U000e0100西"]), "names.txt")
    assert saved()["roster"] == [*names, "パパ", "葛西"]
    assert "The display draws '민' (U+BBFC) in '민수' as a box." in said


def test_house_rules_are_named_as_the_display_has_room():
    assert "Shortened 'Wednesday' to 'Wednesda'" in push(SAMPLE.replace("Friday", "Wednesday"))
    assert saved()["rules"][0]["name"] == "Wednesda"


@pytest.mark.parametrize("is_counted", [False, True])
def test_a_name_made_whole_keeps_its_line_in_the_all_time_table(home, is_counted):
    def night_with(name):
        table = seated("holdem", 2, names=[name, "Ben"], files=FolderFiles(home / "flash"))
        table.play("host", "round")
        table.play(1, "fold")
        table.journal.add(("end",))
        return table.app.table.sitting

    push("Bartholo\nBen", "names.txt")  # as earlier releases stored Bartholomew
    night_with("Bartholo")
    sitting = night_with("Bartholo")
    if is_counted:
        all_time.put_in(sitting, 1)
    assert "'Bartholo' is now 'Bartholomew'" in push("Bartholomew\nBen", "names.txt")
    sitting = night_with("Bartholomew")
    for number in all_time.nights_to_add(sitting):
        all_time.put_in(sitting, number)
    lines = [(person.name, person.nights, person.nets) for person in all_time.everyone(sitting)]
    assert lines == [("Bartholomew", 3, {"": 15}), ("Ben", 3, {"": -15})]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("big_blind", "big_blnd", "line 13: .*did you mean 'big_blind'"),
        ("big_blind = 20", "big_blind = 5", "line 8: .*small_blind cannot be more than big_blind"),
        ("big_blind = 20", "big_blind = 2.5", "line 13: .*not a whole number"),
        ("big_blind = 20", "big_blind = true", "line 13: .*not a whole number"),
        ("500", "100000000", "line 11: .*between 1 and 99999999"),
        ('"pot"', "pot", "line 14: .*straight quotes"),
        ('"holdem"', '"holdum"', "line 10: .*did you mean 'holdem'"),
        ('game = "three-card"', "", "line 16: .*game is missing"),
        ("3, 1]", "3]", "line 19: .*5 figures"),
        ("正月", "FRIDAY", "line 17: .*would both show"),
        ("roster", "rooster", "line 2: .*did you mean 'roster'"),
        ('"Zoë"', '"ann"', "line 4: .*would both show"),
        ("Zoë", "亜" * 21, "line 4: .*room for 20 kanji"),
        ('"Zoë"', '"a\\u0003"', "line 4: .*control character"),
        ('"Zoë"', '""', "line 4: .*1 to 40"),
        ('"Zoë"', "7", "names in quotes"),
        (
            "small = 10, big = 20",
            "small = 30, big = 20",
            "line 26: .*small must be between 0 and 20",
        ),
        ("{ break = 5 }", "{ brake = 5 }", "line 25: .*did you mean 'break'"),
        ("{ break = 5 }", "5", "names and values"),
        ("{ break = 5 },", "{ break = 5 }," * 50, "line 23: .*holds 40"),
    ],
)
def test_a_fault_names_its_line_and_nothing_is_written(home, old, new, complaint):
    with pytest.raises(OyaError, match=complaint):
        push(SAMPLE.replace(old, new))
    assert not (home / "flash").exists()


def test_pushed_names_are_drawn_and_a_saved_night_keeps_its_glyphs(home):
    names = ["髙橋", "Łukasz", "Nguyễn", "渡邊大"]
    push("\n".join(names), "names.txt")
    table = seated("holdem", names=names, files=FolderFiles(home / "flash"))
    table.run("#BBB0")  # fails on a missing glyph
    push("Ann", "names.txt")
    table = Table(FolderFiles(home / "flash"))
    table.run("0")
    assert all(name in table.text for name in names)
    widths = {table.app.canvas.fonts.load(ord(kanji) << 3 | 2)[0] for kanji in "渡邊大"}
    assert widths == {16}


def test_a_kanji_of_the_firmware_is_as_big_as_its_neighbours_from_the_first(home):
    push("親方", "names.txt")
    table = seated(files=FolderFiles(home / "flash"))
    assert table.app.canvas.fonts.load(ord("親") << 3 | 2)[0] == 16


def test_only_needed_glyphs_are_sent_and_the_big_ones_give_way(home):
    push("Zoë\nゆき", "names.txt")
    assert list(contents(home / "flash")) == ["prefs/roster"]
    kanji = "".join(bytes([0xB0 + n // 90, 0xA1 + n % 90]).decode("euc-jp") for n in range(170))
    data = glyphs_for([kanji[:120]])
    glyphs = GlyphFile(lambda at, size: data[at : at + size])
    assert len(data) <= MOST_BYTES
    assert [bool(glyphs.record(font, ord("亜"))) for font in range(3)] == [True, True, False]
    with pytest.raises(OyaError, match="170 kanji"):
        glyphs_for([kanji])


def test_the_device_offers_what_was_pushed(home):
    push(SAMPLE)
    table = Table(FolderFiles(home / "flash"))
    for _ in range(4):
        if "Friday" not in table.text:
            table.tap("#")
    table.pick("★Friday")
    for _ in range(20):
        if not table.app.table.sitting.live:
            table.tap("#")
    assert (table.night.game, table.night.settings["big_blind"]) == ("holdem", 20)
    assert set(table.night.totals()) == {500}
