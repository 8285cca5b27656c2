import random
import shutil
from datetime import date

import pytest

from oya_engine.accounts.standings import nets, owed
from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.errors import OyaError
from oya_host.formats.record import read_record, write_record
from oya_host.sim.files import FolderFiles, MemoryFiles
from oya_table.storage.archive import Archive
from oya_table.storage.sealed import FORMAT
from support.nights import played
from support.saved_nights import contents, device, oya, replayed
from support.table import seated

CALM = {"game": "holdem", "cards": "oya", "untidy": False, "house_rules": False, "players": 3}


def pull(*words):
    return oya("pull", "--flash", "flash", *words)


def records(home):
    return sorted((home / "records").glob("*.oya"))


def back_date(path):
    return path.rename(path.with_name("2020-01-02" + path.name[10:]))


def test_each_night_becomes_a_dated_record_and_the_device_is_untouched(home):
    journal = device(home / "flash", 1, 2)
    before = contents(home / "flash")
    pull()
    assert [path.name for path in records(home)] == [f"{date.today()}-night-{n}.oya" for n in "12"]
    assert replayed(records(home)[1]).totals() == journal.night.totals()
    assert contents(home / "flash") == before
    assert pull().count("(unchanged)") == 3


def test_seeds_and_unseen_cards_need_asking_and_go_to_a_file_of_their_own(home):
    seated("holdem", files=FolderFiles(home / "flash")).run("#")
    pull()
    pull("--secrets")
    secret, public = (path.read_text() for path in records(home))
    assert "\nseed " in secret
    assert "seed" not in public
    assert public.count("?? ??") == 4


@pytest.mark.parametrize("game", ["holdem", "stud", "draw", "blackjack"])
def test_a_night_pulled_after_every_action_keeps_its_one_file_and_its_date(home, game):
    journal = device(home / "flash", 3, **CALM | {"game": game, "rounds": 2})
    steps = 0
    while journal.undoable() and steps < 14:
        journal.undo()
        steps += 1
    pull()
    path = back_date(*records(home))
    for _ in range(steps):
        journal.redo()
        pull()
        assert records(home) == [path]
    assert replayed(path).totals() == journal.night.totals()


def test_after_an_undo_both_versions_are_kept_under_the_first_date(home):
    journal = device(home / "flash", 3, **CALM)
    pull()
    first = back_date(*records(home))
    text = first.read_text()
    journal.undo()
    assert f"{first.name} is kept" in pull()
    assert first.read_text() == text
    assert replayed(first.with_stem("2020-01-02-night-1-2")).totals() == journal.night.totals()
    journal.redo()
    assert "(new" not in pull()


def test_another_night_of_the_same_number_gets_its_own_file_and_date(home):
    device(home / "flash", 3, **CALM)
    pull()
    first = back_date(*records(home))
    text = first.read_text()
    shutil.rmtree(home / "flash")
    device(home / "flash", 4, **CALM | {"rounds": 6})
    pull()
    assert [path.name for path in records(home)] == [first.name, f"{date.today()}-night-1.oya"]
    assert first.read_text() == text


def test_a_comment_added_to_a_record_or_setup_file_is_never_overwritten(home):
    journal = device(home / "flash", 3, **CALM)
    pull()
    edited = {path: path.read_text() + "# mine\n" for path in (home / "records").iterdir()}
    for path, text in edited.items():
        path.write_text(text)
    journal.add(("rebuy", 0, 5))
    pull()
    assert {path: path.read_text() for path in edited} == edited
    assert len(records(home)) == 2


def damaged(files, night, page):
    """A copy with one byte of this page changed."""
    address = [found.address for found in Archive(files, night).sound_pages(0, 1 << 20)][page]
    path, saved = Archive(files, night).path(address), dict(files.contents)
    data = bytearray(saved[path])
    data[address % (1 << 15) + 7] ^= 1
    return saved | {path: bytes(data)}


def test_a_damaged_round_is_bridged_and_said_so_everywhere(home):
    journal = device(home / "flash", 3, **CALM | {"rounds": 5})
    for path, data in damaged(journal.files, 1, 2).items():
        (home / "flash" / path).write_bytes(data)
    assert "night 1: round 2 is lost to damage" in pull()
    (path,) = records(home)
    assert path.read_text().startswith("# Night 1: round 2 is lost")
    assert (replayed(path).rounds, replayed(path).totals()) == (5, journal.night.totals())
    assert "Lost to damage" in oya("replay", path)
    assert "FAULT Night 1: round 2 is lost" in oya("doctor", "--flash", "flash")
    oya("report", path, "--out", "page.html")
    assert "Part of this night was lost" in (home / "page.html").read_text()


def test_the_rounds_after_a_lost_one_with_a_carried_pot_and_a_new_computer_are_kept(home):
    oya("sim", "--seed", 239, "--flash", "flash", "--keys", "#233#####BBB#C1#AAD18###BBB")
    oya("pull", "--flash", "flash", "--out", "sound")
    for path, data in damaged(FolderFiles(home / "flash"), 1, 2).items():
        (home / "flash" / path).write_bytes(data)
    assert "round 2 is lost to damage; the totals go on from those saved afterwards.\n" in pull()
    night = replayed(*records(home))
    # Three antes are carried and won with three more, and then four antes are carried.
    assert (night.rounds, night.totals(), night.pot) == (3, [97, 97, 103, 99], 4)
    assert "Ada check" in records(home)[0].read_text()
    assert owed(night) == owed(replayed(*home.glob("sound/*.oya")))


def test_a_night_keeps_its_identity_when_its_first_page_is_damaged(home):
    oya("sim", "--seed", 1, "--flash", "flash", "--keys", "#22#####AAA#AAA")
    oya("pull", "--flash", "flash", "--out", "sound")
    for path, data in damaged(FolderFiles(home / "flash"), 1, 0).items():
        (home / "flash" / path).write_bytes(data)
    assert "lost to damage" in pull()
    assert replayed(*records(home)).identity == replayed(*home.glob("sound/*.oya")).identity != ""


def test_sound_rounds_are_kept_even_where_the_winnings_from_a_computer_are_unknown(home):
    table = seated("holdem", 3, files=FolderFiles(home / "flash"))
    table.run("# AA # AA")
    for entry in [("computer", 2, 1), ("move", 2, 0, 50), ("computer", 2, 0)]:
        table.journal.add(entry)
    table.run("{cut} # AA # AA")
    for path, data in damaged(table.board.files, 1, 2).items():
        (home / "flash" / path).write_bytes(data)
    assert "what was won from computers there is an estimate" in pull()
    night = replayed(*records(home))
    assert (night.rounds, night.totals()) == (4, table.night.totals())


def check_bridges(seeds):
    for seed in seeds:
        files = MemoryFiles()
        truth = played(files, seed, rounds=6).night
        last = [page.snapshot is not None for page in Archive(files, 1).sound_pages(0, 1 << 20)]
        page = random.Random(seed).randrange(max(i for i, new in enumerate(last) if new) or 1)
        saved, night = Shelf(damaged(files, 1, page)).night(1), Night()
        list(read_record(write_record(saved.entries), night))
        assert saved.losses, seed
        assert (night.rounds, night.totals()) == (truth.rounds, truth.totals()), seed
        assert (nets(night), owed(night)) == (nets(truth), owed(truth)), seed


def test_whichever_page_is_damaged_the_totals_come_out_right():
    # A new match, a leaver, a debt, fresh stacks before a game for points, and a late seat.
    check_bridges([*range(10), 63, 76, 204, 232, 482])


@pytest.mark.long
def test_the_same_over_many_nights():
    check_bridges(range(10, 500))


def test_with_both_live_copies_gone_the_archive_is_read(home):
    device(home / "flash", 3, **CALM | {"rounds": 4})
    for name in "ab":
        (home / "flash/live" / name).write_bytes(b"noise")
    assert "its end is damaged" in pull()
    assert replayed(*records(home)).rounds == 4  # its last page was filed already


def test_files_of_a_newer_oya_and_a_missing_folder_are_refused(home, mocker):
    with pytest.raises(OyaError, match="no folder"):
        pull()
    with pytest.raises(OyaError, match="give --out a folder"):
        pull("--out", __file__)
    mocker.patch("oya_table.storage.sealed.FORMAT", FORMAT + 1)
    device(home / "flash", 1)
    mocker.patch("oya_table.storage.sealed.FORMAT", FORMAT)
    with pytest.raises(OyaError, match="newer Oya"):
        pull()
