"""The host's commands against the emulated Pico, through the real mpremote."""

import json
import re

import pytest

from oya_device import VERSION
from oya_device.layout import BLOCK, BLOCKS
from oya_host.chip import image_of
from oya_host.chip.image import mounted
from oya_host.sim.files import MemoryFiles
from support import released
from support.chip import Pico
from support.saved_nights import oya
from support.serial_port import SerialPort
from support.table import Table, seated

pytestmark = pytest.mark.slow_chip


def at(pico, *words):
    """Run a command on it, and see that it restarts."""
    starts = pico.starts
    with SerialPort(pico) as port:
        said = oya(*words, "--port", port.url)
    pico.run_until(lambda: pico.starts > starts)
    return said


def pulled_totals(pico, folder):
    at(pico, "pull", "--out", folder)
    (record,) = folder.glob("*.oya")
    return record, json.loads(oya("replay", "--json", record))["totals"]


def test_a_night_goes_through_pull_replay_report_backup_and_restore(installed, tmp_path):
    # Blinds of 5 and 10, and everyone folds to the big blind: Ben wins Ann's 5, then Yuki Ben's.
    table = seated("holdem", players=3, names=["Ann", "Ben", "ゆき"])
    table.run("#AA")
    pico = Pico(image_of(installed | table.board.files.contents))
    pico.boot()
    for key in "#AA":
        pico.press(key)
    totals, picture = {"Ann": 995, "Ben": 1000, "ゆき": 1005}, pico.oled.picture

    record, pulled = pulled_totals(pico, tmp_path / "old")
    assert pulled == totals
    pico.boot()
    assert pico.oled.picture == picture

    oya("report", record, "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    standings = re.findall(r'<bdi.*>(.*)</bdi></th>\n.*\n<td class="n">([\d,]+)<', page)
    assert {name: int(chips.replace(",", "")) for name, chips in standings} == totals

    at(pico, "backup", tmp_path / "backup.zip")
    blank = Pico()
    assert "run `oya flash`" in at(blank, "restore", tmp_path / "backup.zip")
    assert pulled_totals(blank, tmp_path / "new")[1] == totals
    replacement = Pico(image_of(installed | blank.files()))
    replacement.boot()
    assert replacement.oled.picture == picture


def test_a_pico_with_one_block_left_moves_to_its_like(tmp_path):
    saved = seated().board.files.contents | {f"damaged/{n}": bytes(5000) for n in range(3)}
    program = {"program": bytes(300 * BLOCK)}  # so that few bytes have to travel
    spare = BLOCKS - mounted(bytearray(image_of(program | saved))).used_block_count
    program["program"] += bytes((spare - 1) * BLOCK)
    image = bytearray(image_of(program))
    flash = mounted(image)
    for path, content in saved.items():
        flash.makedirs(path.partition("/")[0], exist_ok=True)
        with flash.open(path, "wb") as file:
            file.write(content)
    assert BLOCKS - flash.used_block_count == 1
    at(Pico(bytes(image)), "backup", tmp_path / "backup.zip")
    blank = Pico(image_of(program))
    at(blank, "restore", tmp_path / "backup.zip")
    assert blank.files() == program | saved


def test_a_push_with_the_most_glyphs_draws_as_on_cpython(installed, tmp_path):
    kanji = bytes(b for n in range(78) for b in (0xB0, 0xA1 + n)).decode("euc-jp")
    names = ["髙橋", "Łukasz", *re.findall("...", kanji)]
    (tmp_path / "names.txt").write_text("\n".join(names), encoding="utf-8")
    table = seated("holdem", cards="real")
    for player, name in enumerate(names[:4]):
        table.journal.add(("rename", player, name))
    pico = Pico(image_of(installed | table.board.files.contents))
    at(pico, "push", tmp_path / "names.txt")
    table = Table(MemoryFiles(pico.files()))
    pico.boot()
    for key in "#BB0":
        table.tap(key)
        pico.press(key)
        assert pico.oled.picture == table.picture
    assert "髙橋" in table.text


def test_doctor_reads_the_versions_the_display_and_the_room(installed):
    pico = Pico(image_of(installed | seated().board.files.contents))
    said = at(pico, "doctor")
    for part in ("MicroPython: 1.25.0", f"Oya: {VERSION}", "at 0x3c", "KB free", "1 saved"):
        assert part in said
    assert "FAULT" not in said
    blank = Pico()
    blank.oled.plugged = False
    said = at(blank, "doctor")
    assert "FAULT Oya: not installed" in said
    assert "FAULT Display: no answer; check SDA to GP4" in said
    assert "bridge D2" in said


@pytest.mark.parametrize("device", ["mix", "tournament"])
def test_a_released_night_keeps_its_mix_or_clock_through_undo_as_on_cpython(installed, device):
    pico = Pico(image_of(installed | released.flash(device)))
    table = Table(MemoryFiles(released.flash(device)))
    rounds, schedule = table.night.rounds, (table.night.mix, table.night.clock)
    pico.boot()
    while table.night.rounds == rounds:
        for key in "*#":
            table.tap(key)
            pico.press(key)
    for key in "*A*##":
        table.tap(key)
        pico.press(key)
    after = Table(MemoryFiles(pico.files()))
    assert not pico.fault() and after.journal.last_step[-1][0] == table.journal.last_step[-1][0]
    assert any(schedule) and (after.night.mix, after.night.clock) == schedule
