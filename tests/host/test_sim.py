"""`oya sim` without a browser."""

import io

import pytest
from PIL import Image

from oya_host.errors import OyaError
from oya_host.folders import write_tree
from oya_host.locking import claimed
from oya_host.sim.files import FolderFiles, MemoryFiles
from oya_host.sim.pacing import Pacer
from oya_host.sim.page import Simulator
from oya_host.sim.simulated import Simulated
from oya_host.web.hub import Hub
from oya_host.web.server import listening
from support.saved_nights import oya
from support.table import seated


def sim(*arguments):
    return oya("sim", *arguments)


@pytest.fixture
def flash(tmp_path):
    write_tree(tmp_path / "flash", seated("holdem", 3).board.files.contents)
    return tmp_path / "flash"


def test_keys_print_the_screen_and_the_flash_is_kept_between_runs(flash, tmp_path):
    sim("--flash", flash, "--keys", "#a", "--png", tmp_path / "screen.png")
    assert sim("--flash", flash, "--keys", "").startswith("Cho folded\nAnn")
    picture = Image.open(io.BytesIO((tmp_path / "screen.png").read_bytes()))
    assert picture.size == (512, 256) and picture.getbbox()


def test_without_a_folder_keys_start_blank_and_a_seed_fixes_the_deal():
    looks = [sim("--keys", "#" * 8 + "{hold #}", "--seed", seed) for seed in (1, 1, 2)]
    assert looks[0].startswith("Hand of") and looks[0] == looks[1] != looks[2]


@pytest.mark.parametrize("word", ["E", "{hold}", "{hold 12}", "{wait -1}", "{wait 99999999}", "{"])
def test_a_script_with_a_slip_presses_nothing(flash, word):
    with pytest.raises(OyaError, match="cannot read"):
        sim("--flash", flash, "--keys", "#A" + word)
    assert "[#]Deal" in sim("--flash", flash, "--keys", "")


def test_two_simulators_cannot_share_a_folder(flash):
    with claimed(flash), pytest.raises(OyaError, match="in use by `oya sim`"):
        sim("--flash", flash, "--keys", "#")
    assert "Cho" in sim("--flash", flash, "--keys", "#")


def test_what_a_file_manager_leaves_in_the_folder_is_not_flash(flash):
    before = FolderFiles(flash).contents
    write_tree(flash, {"live/.DS_Store": b"x", "nights/copy/1": b"x"})
    assert FolderFiles(flash).contents == before


def test_a_port_in_use_is_named():
    with listening() as taken:
        port = taken.getsockname()[1]
        with pytest.raises(OyaError, match=f"port {port}"):
            listening(port)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 204),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "other.invalid", "Origin": "http://other.invalid"}, 400),
    ],
)
def test_only_the_page_itself_may_press_or_look(headers, status):
    client = Simulator(Simulated(MemoryFiles()), Hub(), "").site.test_client()
    assert client.post("/do", json={"power": False}, headers=headers).status_code == status
    assert client.get("/state", headers=headers).status_code == (200 if status == 204 else status)


@pytest.mark.parametrize(
    "message",
    [
        {},
        [],
        {"key": "12", "move": "down", "at": 0},
        {"key": "1", "move": "sideways", "at": 0},
        {"key": "1", "move": "down", "at": "now"},
        {"power": "on"},
    ],
)
def test_a_message_that_is_no_key_or_switch_is_refused(message):
    client = Simulator(Simulated(MemoryFiles()), Hub(), "").site.test_client()
    assert client.post("/do", json=message).status_code == 400
    assert client.post("/do", data='{"power": false}').status_code == 415  # as a form sends it


def test_keys_tapped_while_it_is_off_are_not_kept_for_later():
    machine = Simulated(seated().board.files)
    before = machine.text
    machine.power(False)
    machine.set_key("#", True)
    machine.set_key("#", False)
    machine.power(True)
    assert machine.text == before


def test_a_hold_shows_the_cards_at_once_and_the_clock_gains_nothing():
    table = seated("holdem", 3)
    table.tap("#")
    machine = Simulated(table.board.files)
    start = machine.ms
    machine.set_key("#", True)
    machine.hold()
    assert "Hand of Cho" in machine.text
    for _ in range(50):
        machine.advance(20)
    assert machine.ms - start == 1000


@pytest.mark.parametrize("gap_ms", [90, 400, 900])
def test_presses_that_arrive_together_are_as_far_apart_as_on_the_page(mocker, gap_ms):
    machine = Simulated(MemoryFiles())
    simulator, pressed_at = Simulator(machine, Hub(), ""), []
    for move, at in (("down", 0), ("up", 40), ("down", gap_ms)):
        simulator.site.test_client().post("/do", json={"key": "B", "move": move, "at": at})
    mocker.patch.object(machine.board, "set_key", lambda *_: pressed_at.append(machine.ms))
    # No time passes of itself, and the run ends once the three messages are done.
    mocker.patch.object(machine, "advance", side_effect=[[], [], [], KeyboardInterrupt])
    with pytest.raises(KeyboardInterrupt):
        simulator.run()
    assert pressed_at[2] - pressed_at[0] == gap_ms


def test_on_a_slow_clock_a_tap_stays_a_tap_and_a_hold_a_hold():
    pacer, moves = Pacer(), []
    for down, pause_ms in ((True, 0), (False, 0), (True, 350), (False, 600)):
        pacer.pause(pause_ms)
        pacer.add("#", down)
    for chip_ms in range(0, 2000, 5):
        if move := pacer.due(chip_ms, idle=chip_ms >= 500):
            moves.append((move[1], chip_ms))
    downs, (tap, tapped, hold, held) = zip(*moves, strict=True)
    assert downs == (True, False, True, False)
    assert tap == 500
    assert 30 <= tapped - tap < 300 and hold - tap == 350 and held - hold == 600
