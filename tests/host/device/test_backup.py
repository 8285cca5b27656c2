import itertools
import zipfile
from pathlib import Path

import pytest

from oya_engine.night import REVISION
from oya_host import folders
from oya_host.device.backup import read_backup, zipped
from oya_host.device.saved.boards import FolderBoard
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.replacing import replace_all
from oya_host.device.saved.restoring import nights_at_stake
from oya_host.errors import OyaError
from oya_host.locking import claimed
from oya_host.sim.files import FolderFiles, MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.storage.sealed import seal
from support.nights import played
from support.saved_nights import contents, device, oya
from support.table import Table


@pytest.fixture
def old(home):
    journal = device(home / "old", 1, 2)
    Documents(journal.files, []).save("device", {"language": "ja"})
    oya("backup", "b.zip", "--flash", "old")
    return journal


def restore(*words, answer=None):
    return oya("restore", "b.zip", "--flash", "new", *words, answer=answer)


def test_everything_moves_to_a_blank_device_with_no_question(home, old):
    assert "Restored 2 nights" in restore()
    assert contents(home / "new") == contents(home / "old")
    assert not (home / "backups").exists()


def test_a_backup_replaces_no_file_and_has_a_place_of_its_own(home, old):
    with pytest.raises(OyaError, match="exists"):
        oya("backup", "b.zip", "--flash", "old")
    oya("backup", "--flash", "old")
    assert read_backup(*(home / "backups").iterdir()) == contents(home / "old")


def test_other_nights_go_only_after_a_yes_and_a_copy(home, old):
    plain = {"game": "stud", "cards": "oya", "players": 3, "untidy": False, "house_rules": False}
    journal = device(home / "new", 5, 6, 7, **plain)
    journal.add(("round", REVISION, bytes(32)))
    journal.add(("void",))
    before = contents(home / "new")
    with pytest.raises(OyaError, match="nothing was changed"):
        restore(answer="n")
    assert contents(home / "new") == before
    assert "night 3 (3 rounds)" in restore("--yes")  # Its fourth was a void.
    assert contents(home / "new") == contents(home / "old")
    assert read_backup(*(home / "backups").iterdir()) == before


def test_one_action_since_the_backup_is_worth_a_question(home, old):
    old.add(("rebuy", old.night.seating.present()[0], 5))
    with pytest.raises(OyaError, match="nothing was changed"):
        oya("restore", "b.zip", "--flash", "old", answer="n")


def test_the_new_device_keeps_its_own_display_type(home, old):
    Documents(FolderFiles(home / "new"), []).save("device", {"display": "sh1106"})
    restore()
    prefs = Documents(FolderFiles(home / "new"), []).prefs()
    assert (prefs["display"], prefs["language"]) == ("sh1106", "ja")


class Unplugged(MemoryFiles):
    left, root = 0, Path()

    def write(self, *details):
        self._count()
        super().write(*details)

    def remove(self, path):
        self._count()
        super().remove(path)

    def _count(self):
        self.left -= 1
        if self.left == -1:
            raise KeyboardInterrupt


def test_cut_at_any_change_it_mixes_no_nights_still_starts_and_can_be_finished():
    options = {"game": "holdem", "players": 3, "untidy": False, "house_rules": False}
    theirs, ours = MemoryFiles(), MemoryFiles()
    for files, seeds in ((theirs, (1, 2, 3)), (ours, (1, 4))):
        for seed in seeds:
            played(files, seed, **options)
    whole = [night.entries for files in (theirs, ours) for night in Shelf(files.contents)]
    for cut in itertools.count():
        files = Unplugged(theirs.contents)
        files.left = cut
        try:
            replace_all(FolderBoard(files), theirs.contents, ours.contents)
            break
        except KeyboardInterrupt:
            pass
        Table(files)  # fails on a crash
        for night in Shelf(files.contents):
            assert any(night.entries == known[: len(night.entries)] for known in whole), cut
        replace_all(FolderBoard(files), dict(files.contents), ours.contents)
        assert files.contents == ours.contents
    assert cut > 5
    assert not nights_at_stake(files.contents, ours.contents)


def with_field(offset, value):
    """A zip of `live/a` with a byte of its central header changed."""
    data = bytearray(zipped({"live/a": b"x" * 99}))
    data[data.index(b"PK\1\2") + offset] = value
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "no backup"),
        (zipped({"live/a": bytes(range(256))})[:-30], "no backup"),
        (zipped({"live/a": b"x"}).replace(b"\xab\x00\x00", b"\xab\x01\x00"), "'live/a' is damaged"),
        (zipped({"live/../../x": b"x"}), "'live/../../x' is not one"),
        (zipped({"main.py": b"x"}), "'main.py' is not one"),
        (zipped({"nights/70000": seal(b"x")}), "'nights/70000' is not one"),
        (zipped({"nights/1-70000": b"x"}), "'nights/1-70000' is not one"),
        (zipped({"nights/01-0": b"x"}), "'nights/01-0' is not one"),
        (zipped({"nights/notes": b"x"}), "'nights/notes' is not one"),
        (zipped({"may/live/a": b"x", "may2/live/b": b"x"}), "'may2/live/b' belongs to a second"),
        (zipped({".DS_Store": b"x"}), "no saved files"),
        (zipped({"live/a": b"junk", "live/b": b"junk"}), "live/a is not Oya's data"),
        (zipped({"live/a": b""}), "live/a is not Oya's data"),
        (zipped({"nights/1-0": b"junk" * 99}), "nights/1-0 is not Oya's data"),
        (zipped({"nights/1": seal(b"junk")}), "nights/1 is not Oya's data"),
        (zipped({"prefs/device": seal(b"junk")}), "prefs/device is not Oya's data"),
        (zipped({"prefs/device": seal(b"[]")}), "prefs/device is not Oya's data"),
        (with_field(10, 9), "'live/a' is packed by compression method 9"),
        (with_field(10, zipfile.ZIP_BZIP2), "'live/a' is damaged"),
        (with_field(10, zipfile.ZIP_LZMA), "'live/a' is damaged"),
        (with_field(8, 1), "'live/a' has a password"),
        (zipped({"nights/1-0": bytes(17 << 20)}), "more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_before_the_device_is_touched(home, data, complaint):
    (home / "b.zip").write_bytes(data)
    with pytest.raises(OyaError, match=f"^b.zip.*{complaint}"):
        restore("--yes")
    assert not (home / "new").exists()


def test_a_damaged_file_among_sound_ones_is_named_and_goes_only_after_a_yes(home, old):
    files = contents(home / "old") | {"nights/1": b"junk"}
    (home / "b.zip").write_bytes(zipped(files))
    with pytest.raises(OyaError, match="nothing was changed"):
        restore(answer="n")
    assert "nights/1 cannot be read" in restore("--yes")
    assert contents(home / "new") == files


@pytest.mark.parametrize(
    ("folder", "slash", "litter"),
    [
        ("b/", "/", ["b/", "b/live/", "b/.DS_Store", "__MACOSX/b/live/._a"]),
        ("バックアップ/May 1/", "\\", ["バックアップ/desktop.ini", "バックアップ/Thumbs.db"]),
        ("./", "/", ["./.lock"]),
        ("", "/", ["live/~new"]),
    ],
    ids=["macOS", "Windows", "a simulator's folder", "a draft left by a power cut"],
)
def test_it_is_read_however_it_was_zipped(home, old, folder, slash, litter):
    files = {folder + path: data for path, data in contents(home / "old").items()}
    files |= dict.fromkeys(litter, b"")
    (home / "b.zip").write_bytes(zipped({p.replace("/", slash): files[p] for p in files}))
    assert "Restored 2 nights" in restore()
    assert contents(home / "new") == contents(home / "old")


def test_a_device_with_no_room_left_moves_to_a_blank_one(home, old):
    files = MemoryFiles(contents(home / "old"))
    with pytest.raises(OSError, match="full"):
        for number in itertools.count():
            files.write(f"damaged/{number}", bytes(4096))
    folders.write_tree(home / "full", files.contents)
    oya("backup", "full.zip", "--flash", "full")
    oya("restore", "full.zip", "--flash", "new")
    assert contents(home / "new") == files.contents


def test_no_room_or_a_running_simulator_stops_it_first(home, old):
    with claimed(home / "new"), pytest.raises(OyaError, match="in use"):
        restore()
    with zipfile.ZipFile(home / "b.zip", "a") as archive:
        archive.writestr("damaged/big", bytes(1 << 20))
    with pytest.raises(OyaError, match="no room"):
        restore()
    assert contents(home / "new") == {}
