"""The Python half of the site's worker, on this computer's Python."""

import io
import json
import zipfile

import pytest

from oya_host.device.backup import zipped
from oya_host.sim import page
from oya_host.sim.files import DATA_BLOCKS, MemoryFiles
from oya_host.site.worker import Worker
from oya_table.storage import sealed
from support.saved_nights import contents, device, oya
from support.table import Table, seated


def ask(worker, number, path, sent=None):
    request = {"path": path, "method": "GET", "headers": {}, "body": b""}
    if sent:
        request |= {"method": "POST", "body": json.dumps(sent).encode()}
        request["headers"] = {"content-type": "application/json"}
    worker.ask(number, request)
    return worker.news()


def lines(news, number):
    pieces = [each.get("piece") for each in news["replies"] if each["number"] == number]
    return [json.loads(piece) for piece in pieces if piece]


def members(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as reader:
        return [(each.filename, each.compress_type, each.CRC) for each in reader.infolist()]


def test_a_deal_is_told_together_with_the_files_that_hold_it():
    stored = dict(seated("holdem", 2).board.files.contents)
    worker = Worker(stored)
    news = ask(worker, 1, "/state?follow")
    (state,) = lines(news, 1)
    stored |= news["files"]
    deal = {"do": "play", "choice": ["round"], "version": state["version"], "player": 0}
    news = ask(worker, 2, "/act", deal)
    assert lines(news, 1)[0]["round"] == [1, 1]
    assert not Table(MemoryFiles(stored)).app.table.in_round
    assert Table(MemoryFiles(stored | news["files"])).app.table.in_round
    assert worker.news()["files"] == {}


def test_a_page_that_has_gone_is_told_no_more():
    worker = Worker({})
    ask(worker, 1, "/device?follow")
    worker.drop(1)
    assert lines(ask(worker, 2, "/do", {"power": False}), 1) == []


def test_the_clock_runs_on_while_a_long_report_is_drawn(mocker):
    table = seated("holdem", 2)
    choice = ["timer"]
    while question := table.app.table.question(choice):
        choice.append(question["usual"])
    table.play("host", *choice)
    now = mocker.patch.object(page, "_now", return_value=0)
    worker = Worker(table.board.files.contents)

    def clock():
        return lines(ask(worker, 1, "/table"), 1)[0]["view"]["clock"]

    def slow_report(*_):
        now.return_value += 30_000
        return b"report"

    if clock()["paused"]:
        worker._machine.app.submit("host", ("clock-pause",))
    before = clock()["seconds"]
    mocker.patch("oya_host.web.papers.report", slow_report)
    assert ask(worker, 2, "/report.txt")["night"]["isTimed"]
    assert before - clock()["seconds"] == 30


def test_its_backup_is_the_zip_that_the_command_writes(home):
    device(home / "flash", 1, 2)
    worker = Worker(contents(home / "flash"))
    for path, content in worker.news()["files"].items():  # Starting saves a little.
        (home / "flash" / path).parent.mkdir(exist_ok=True)
        (home / "flash" / path).write_bytes(content)
    oya("backup", "b.zip", "--flash", "flash")
    assert members(worker.backup()) == members((home / "b.zip").read_bytes())


def test_a_restore_takes_away_the_nights_that_the_backup_lacks(home):
    device(home / "ours", 1, 2, 3)
    device(home / "theirs", 1)
    worker, archive = Worker(contents(home / "ours")), zipped(contents(home / "theirs"))
    assert worker.check_backup(archive) == {"warnings": [["at_stake", "2, 3"]], "losesPlay": True}
    worker.restore(archive)
    stored = contents(home / "ours") | worker.news()["files"]
    nights = {path for path in stored if stored[path] and path.startswith("nights/")}
    assert nights == {path for path in contents(home / "theirs") if path.startswith("nights/")}


@pytest.mark.parametrize(
    "archive", [b"", b"PK", zipped({"notes.txt": b"hello"}), zipped({"live/a": b"hello"})]
)
def test_what_is_no_backup_is_refused(archive):
    assert Worker({}).check_backup(archive) == {"refusal": ["not_a_backup"]}


def test_a_backup_from_a_newer_oya_is_refused(mocker):
    mocker.patch.object(sealed, "FORMAT", sealed.FORMAT + 1)
    archive = zipped(seated().board.files.contents)
    mocker.stopall()
    assert Worker({}).check_backup(archive) == {"refusal": ["not_a_backup"]}


def test_a_backup_that_would_overfill_the_device_is_refused():
    files = seated().board.files.contents | {"damaged/big": bytes(4096 * DATA_BLOCKS)}
    assert Worker({}).check_backup(zipped(files)) == {"refusal": ["too_large"]}
