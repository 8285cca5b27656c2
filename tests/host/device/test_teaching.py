import pytest

from oya_host.errors import OyaError
from oya_host.formats.record import read_record, write_record
from oya_host.formats.setup.lettering import MOST_BYTES, letters_in, whole_name
from oya_host.formats.setup.teaching import teach_display
from oya_host.sim.device import Device
from oya_table.storage.shelf import begin
from support.table import Table, seated

KANJI = "".join(bytes([0xB0 + n // 90, 0xA1 + n % 90]).decode("euc-jp") for n in range(400))


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" Ｃhristopher　 Lee\n", "Christopher Lee"),
        ("ﾊﾟﾊﾟ", "パパ"),
        ("葛\U000e0100西 \u200b 太郎", "葛西 太郎"),
        ("민수 🎉", "민수 🎉"),
        ('A "B" #1', 'A "B" #1'),
    ],
)
def test_a_whole_name_is_taken_by_the_table_and_by_a_record(typed, stored):
    assert whole_name(typed) == stored
    table = seated("holdem")
    table.play("host", "rename", 0, stored)
    entries = [("game", "holdem"), ("join", stored, 0, 100)]
    assert list(read_record(write_record(entries))) == entries


@pytest.mark.parametrize(
    "typed", ["", " \u200b ", "a\x03", "\ue000", "a" * 41, "亜" * 21, "🎉" * 16]
)
def test_an_impossible_name_is_refused(typed):
    with pytest.raises(OyaError):
        whole_name(typed)


def renamed(device, player, name):
    table = device.app.table
    table.submit("host", ("rename", player, name), table.version)
    device.wait(0)
    teach_display(device.app)


def known(device):
    return set(letters_in(device.app.table.documents.read("glyphs") or b""))


def test_a_new_name_is_drawn_at_once_as_it_is_after_a_restart():
    device = Device(seated("holdem").board.files)
    renamed(device, 3, "髙橋")
    assert "髙橋" in device.text and not device.app.canvas.fonts.missing
    assert Table(device.board.files).picture == device.picture


def test_a_menu_stays_open_while_the_display_is_taught():
    device = Device(seated("holdem").board.files)
    device.tap("D")
    menu = device.text
    device.app.table.documents.save("roster", ["髙橋"])
    teach_display(device.app)
    assert (device.text, known(device)) == (menu, set("髙橋"))


def test_nothing_is_written_when_no_letter_is_new():
    device = Device(seated("holdem").board.files)
    renamed(device, 0, "ゆき🎉")
    assert "prefs/glyphs" not in device.board.files.contents
    renamed(device, 0, "髙橋")
    saves = device.app.table.documents.saves
    renamed(device, 1, "橋")
    assert device.app.table.documents.saves == saves


def test_tonight_comes_first_then_the_roster_then_the_latest_night():
    files = seated("holdem").board.files
    nights = [[KANJI[at : at + 5] for at in range(n, n + 50, 5)] for n in range(0, 200, 50)]
    for names in nights:
        begin(files, [("game", "holdem")] + [("join", name, 0, 100) for name in names])
        device = Device(files)
        device.app.table.documents.save("roster", ["髙橋"])
        teach_display(device.app)
    assert known(device) >= set(KANJI[50:200] + "髙橋")
    assert len(device.app.table.documents.read("glyphs")) <= MOST_BYTES


def test_a_full_flash_leaves_placeholders_until_room_is_made():
    device = Device(seated("holdem").board.files)
    files = device.board.files
    files.blocks = 0
    device.app.table.documents.save("roster", [KANJI[:5], KANJI[5:10]])
    teach_display(device.app)
    assert known(device) == set()
    files.blocks = 100
    device.app.prefer("sound", False)
    teach_display(device.app)
    assert known(device) == set(KANJI[:10])


def test_a_pico_shows_the_letters_that_it_was_taught_while_docked():
    files = seated("holdem").board.files
    pico = Device(files)
    renamed(pico, 0, "田中")
    pico.tap("0")  # It has now read the letters that it had.
    computer = Device(files)
    renamed(computer, 3, "髙橋")
    pico.app.start()  # This is how a dock ends.
    assert "髙橋" in pico.text and pico.picture == computer.picture
