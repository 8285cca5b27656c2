"""What reports, exports and pulls are called, how secrets are marked, and what is replaced."""

import csv
import errno
import json
import shutil
from pathlib import Path

import pytest

from oya_host.device.link import Link
from oya_host.errors import OyaError
from support.paths import SAMPLES
from support.saved_nights import device, oya, replayed

SAMPLE = SAMPLES / "night.oya"
FOLDED = "8d"  # a card of the sample that the table never saw

pytestmark = pytest.mark.usefixtures("home")


def text_of(path):
    return Path(path).read_text(encoding="utf-8-sig")


def test_each_language_and_secrecy_has_its_own_report(home):
    for language in ("en", "ja"):
        oya("report", SAMPLE, "--language", language)
        oya("report", SAMPLE, "--language", language, "--secrets")
    pages = {path.name: text_of(path) for path in home.iterdir()}
    assert {name: ("精算" in page, "8</b><i>♦" in page) for name, page in pages.items()} == {
        "night.html": (False, False),
        "night-secrets.html": (False, True),
        "night-ja.html": (True, False),
        "night-ja-secrets.html": (True, True),
    }


def test_a_report_with_secrets_says_so_wherever_it_is_scrolled(page, home):
    page.set_viewport_size({"width": 360, "height": 500})
    oya("report", SAMPLE, "--secrets", "--out", "a.html")
    page.goto((home / "a.html").as_uri())
    page.get_by_text("Every round").click()
    page.locator("article").last.scroll_into_view_if_needed()
    assert page.title().startswith("SECRETS")
    assert page.evaluate("scrollY") > 500
    assert page.get_by_text("the table never saw").bounding_box()["y"] == pytest.approx(0, abs=1)


@pytest.mark.parametrize(
    ("form", "public", "secret"),
    [
        ("csv", "night.csv", "night-secrets.csv"),
        ("json", "night.json", "night-secrets.json"),
        ("oya", "night.oya", "night-secrets.oya"),
        ("phh", "night-phh/round-0001.phh", "night-secrets-phh/round-0001.phh"),
    ],
)
def test_an_export_with_secrets_has_its_own_name_and_a_mark(form, public, secret):
    oya("export", SAMPLE, "--format", form)
    oya("export", SAMPLE, "--format", form, "--secrets")
    assert FOLDED not in text_of(public)
    assert "secret" not in text_of(public).lower()
    assert FOLDED in text_of(secret)
    assert "secret" in text_of(secret)[:100].lower()


def test_marked_files_are_still_read_by_programs():
    for form in ("csv", "json", "oya", "phh"):
        oya("export", SAMPLE, "--format", form, "--secrets")
    rows = list(csv.DictReader(text_of("night-secrets.csv").splitlines()))
    assert {row["secret"] for row in rows if FOLDED in row["cards"]} == {"yes"}
    assert {row["secret"] for row in rows if (row["round"], row["name"]) == ("1", "Ann")} == {""}
    assert json.loads(text_of("night-secrets.json"))["secrets"] is True
    assert replayed(Path("night-secrets.oya")).totals() == replayed(SAMPLE).totals()
    assert "Ann wins 66" in oya("replay", "night-secrets-phh/round-0001.phh")


def test_the_name_follows_the_option_and_not_the_record(home):
    shutil.copy(SAMPLE, "may-secrets.oya")
    oya("report", "may-secrets.oya")
    oya("report", "may-secrets.oya", "--secrets")
    assert {path.name: "8</b><i>♦" in text_of(path) for path in home.glob("*.html")} == {
        "may.html": False,
        "may-secrets.html": True,
    }


def test_a_pull_marks_its_record_of_secrets_even_one_pulled_without_the_mark(home):
    device(home / "flash", 1)
    oya("pull", "--flash", "flash", "--secrets")
    (record,) = home.glob("records/*-secrets.oya")
    marked = text_of(record)
    assert marked.startswith("# SECRETS")
    record.write_text(marked.partition("\n")[2], encoding="utf-8")
    assert "(updated)" in oya("pull", "--flash", "flash", "--secrets")
    assert [text_of(path) for path in home.glob("records/*.oya")] == [marked]


@pytest.mark.parametrize(
    ("command", "out", "theirs"),
    [
        ("report", "index.html", '<!doctype html>\n<html lang="en">\n<title>Mine</title>'),
        ("export", "budget.csv", "round,game\n1,2\n"),
        ("export", "package.json", '{\n "format": 1\n}'),
        ("report", None, "<p>mine"),
    ],
)
def test_an_unrelated_file_goes_only_after_a_yes(command, out, theirs):
    path, words = Path(out or "night.html"), [command, SAMPLE, *(["--out", out] if out else [])]
    path.write_text(theirs)
    for answer in ("n", None):
        with pytest.raises(OyaError, match="nothing was changed"):
            oya(*words, answer=answer)
        assert text_of(path) == theirs
    assert f"{path} exists" in oya(*words, "--yes")
    assert "Ben Lee" in text_of(path)


@pytest.mark.parametrize(
    ("command", "out", "options"),
    [
        ("report", "a.html", ["--language", "ja"]),
        ("report", "a.html", ["--secrets"]),
        ("export", "a.csv", ["--secrets"]),
        ("export", "a.json", ["--secrets"]),
    ],
)
def test_only_the_same_kind_of_output_is_replaced_unasked(command, out, options):
    Path("short.oya").write_text("game stud\nplayers A B\n")
    for these, others in ((options, []), ([], options)):
        Path(out).write_bytes(b"")  # as mktemp leaves it
        oya(command, "short.oya", "--out", out, *these)
        oya(command, SAMPLE, "--out", out, *these)
        made = text_of(out)
        assert "Ben Lee" in made
        with pytest.raises(OyaError, match="nothing was changed"):
            oya(command, SAMPLE, "--out", out, *others)
        assert text_of(out) == made


def test_a_saved_screen_replaces_only_another():
    for keys in ("", "#"):
        oya("sim", "--keys", keys, "--png", "screen.png")
    shutil.copy(SAMPLE.parents[3] / "docs/pictures/simulator.png", "photo.png")
    before = Path("photo.png").read_bytes()
    with pytest.raises(OyaError, match=r"photo\.png exists"):
        oya("sim", "--keys", "#", "--png", "photo.png")
    assert Path("photo.png").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "path"),
    [
        (["backup", "new/b.zip"], r"new.b\.zip"),
        (["restore", "b.zip"], "flash.nights.1-0"),
        (["report"], r"night-1\.html"),
        (["export", SAMPLE, "--format", "phh"], r"night-phh.round-0001\.phh"),
        (["pull"], r".*night-1\.oya"),
        (["push", "names.txt"], "flash.prefs.roster"),
    ],
)
def test_a_failed_write_names_its_path(home, mocker, words, path):
    device(home / "flash", 1)
    oya("backup", "b.zip", "--flash", "flash")
    Path("names.txt").write_text("Ann")
    if words[0] == "restore":
        shutil.rmtree("flash")
    mocker.patch.object(Path, "write_bytes", side_effect=OSError(errno.ENOSPC, "No space left"))
    with pytest.raises(OyaError, match=f"^cannot write {path}: No space left"):
        oya(*words, "--flash", "flash")


def test_so_does_a_file_in_a_folders_place():
    Path("notes").write_text("mine")
    with pytest.raises(OyaError, match=r"cannot write notes.a\.html: a file stands where"):
        oya("report", SAMPLE, "--out", "notes/a.html")


def test_so_does_a_write_that_fails_on_a_pico(mocker):
    def one_file_and_then_full(*_):
        yield from ("3", '"prefs/roster"')
        raise OyaError("the Pico's flash is full")

    mocker.patch("oya_host.device.link.mpremote.run", one_file_and_then_full)
    with pytest.raises(OyaError, match="^cannot write nights/1-0: the Pico's flash is full"):
        Link("port").write({"prefs/roster": b"Ann", "nights/1-0": b"page"})
