import re
from pathlib import Path

import pytest

from oya_host import folders
from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_host.web import papers
from support import released
from support.saved_nights import oya
from support.table import seated

pytestmark = pytest.mark.usefixtures("home")


def folded_round(table):
    table.play("host", "round")
    while table.night.in_round:
        table.play(table.night.round.turn, "fold")


def heads_up(rounds, files=None, seed=1):
    """The blinds are 5 and 10, and Ben deals first, so he is 5 down after an odd number."""
    table = seated("holdem", 2, files=files, seed=seed)
    table.journal.add(("night-id", f"{seed:016x}"))
    for _ in range(rounds):
        folded_round(table)
    return table


def as_folder(files):
    folders.write_tree(Path("flash"), files.contents)
    return "--flash", "flash"


def words_of(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.partition("<body")[2]).split())


@pytest.mark.parametrize("form", ["html", "txt", "png"])
@pytest.mark.parametrize(("number", "night"), [(0, "last"), (1, "1")])
def test_the_report_is_the_commands(form, number, night):
    files = heads_up(2, heads_up(1).board.files, 2).board.files
    oya("report", night, "--language", "ja", "--out", f"it.{form}", *as_folder(files))
    made = papers.report(papers.copy_of(files), number, "ja", form)
    assert made == Path(f"it.{form}").read_bytes()


@pytest.mark.parametrize("device", released.DEVICES)
def test_the_copy_has_all_that_a_released_night_needs(device):
    flash = released.flash(device)
    copy = papers.copy_of(MemoryFiles(flash))
    assert papers.report(copy, 0, "en", "txt") == papers.report(flash, 0, "en", "txt")


@pytest.mark.parametrize("form", ["html", "txt", "png"])
def test_an_open_round_reads_the_same_whatever_its_hidden_cards(form):
    made = set()
    for hands in ([[0, 1], [2, 3]], [[48, 49], [50, 51]]):
        table = heads_up(1)
        table.deal(*hands)
        table.play(table.night.round.turn, "call")
        saved = papers.copy_of(table.board.files)
        made.add((papers.report(saved, 0, "en", form), papers.season(saved, "en")))
    assert len(made) == 1


def test_a_missing_night_is_refused():
    with pytest.raises(OyaError, match="no saved night"):
        papers.report({}, 0, "en", "html")
    with pytest.raises(OyaError, match="no night 7"):
        papers.report(papers.copy_of(heads_up(1).board.files), 7, "en", "html")
    for saved in ({}, papers.copy_of(heads_up(0).board.files)):
        with pytest.raises(OyaError, match="no night to count"):
            papers.season(saved, "en")


@pytest.mark.parametrize("since", ["nothing", "a round", "an undo"])
def test_a_pulled_night_counts_once_as_the_device_has_it_now(home, since):
    oya("pull", *as_folder(heads_up(1, seed=7).board.files))  # from another device
    table = heads_up(2)
    oya("pull", *as_folder(table.board.files))
    if since == "a round":
        folded_round(table)
    elif since == "an undo":
        table.journal.undo()
    pulled = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    page = words_of(papers.season(papers.copy_of(table.board.files), "en"))
    assert "Nights: 2" in page and "the same night" not in page
    anns_net = re.search(r"(\S+) 2 Ben nights", page)[1]
    assert anns_net == ("+5" if since == "nothing" else "+10")
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == pulled


def test_a_season_needs_no_pull_and_makes_no_folder(home):
    files = heads_up(1, heads_up(1).board.files, 2).board.files
    assert "Nights: 2" in papers.season(papers.copy_of(files), "en")
    assert list(home.iterdir()) == []
