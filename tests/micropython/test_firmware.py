"""The compiled firmware, and the simulator's `framebuf`, against real MicroPython."""

import random
from pathlib import Path

import pytest

from oya_host.device import build
from oya_host.runtimes import wasm
from oya_host.sim.pixels import Pixels
from support.same_frames import pictures_on_micropython
from support.same_hand import played


@pytest.fixture(scope="module")
def code():
    return build.unpacked_files()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_hand_shows_the_same_frames_as_on_cpython(code, language):
    saved, steps, expected = played(language)
    assert pictures_on_micropython(steps, code | saved) == expected


@pytest.mark.parametrize(
    ("keys", "loaded"),
    [
        ("B", {"play.poker"}),
        ("D1", {"play.poker", "asking"}),
        ("D1**", {"play.poker"}),
        ("D6", {"play.poker", "night.history"}),
        ("D6*", {"play.poker", "asking"}),
        ("D6**", {"play.poker"}),
    ],
)
def test_code_goes_with_its_screen_but_a_games_waits_under_a_menu(code, keys, loaded):
    """This MicroPython is never short of room. `make bench` tours a Pico that is."""
    board = (Path(__file__).parent / "bare_board.py").read_bytes()
    script = f"import sys, bare_board; bare_board.play({list(keys)}); print(*sys.modules)"
    printed = wasm.run(script, code | played()[0] | {"bare_board.py": board})
    modules = printed.splitlines()[-1].split()
    screens = {name.removeprefix("oya_device.screens.") for name in modules}
    assert screens & {"play.poker", "asking", "night.history"} == loaded
    assert "oya_engine.games.poker.stud" in modules


def test_every_module_without_pins_can_be_imported(code):
    names = [path[:-4].replace("/", ".") for path in code if path.endswith(".mpy")]
    with_pins = ("oya_device.hal.pico", "oya_device.hal.scanner", "oya_device.run")
    names = [name.removesuffix(".__init__") for name in names if name not in with_pins]
    assert wasm.run(f"print(len([__import__(n) for n in {names}]))", code) == f"{len(names)}\n"


# The same text runs on both sides, with `make` as the frame buffer's class.
DRAW = """
for width, height, start, call, arguments in CASES:
    buffer = bytearray(start)
    if call == "blit":
        arguments = (make(bytearray(arguments[0]), *arguments[1:3]),) + arguments[3:]
    getattr(make(buffer, width, height), call)(*arguments)
    print(buffer.hex())
"""


def test_the_stand_in_draws_byte_for_byte_as_framebuf_does(capsys):
    chance, cases = random.Random(1), []

    def noise():
        width, height = chance.randint(1, 24), chance.randint(1, 26)
        return chance.randbytes(width * -(-height // 8)), width, height

    for _ in range(500):
        start, width, height = noise()
        x, y, across, down = (chance.randint(-12, 28) for _ in range(4))
        cases.append((width, height, start, "blit", (*noise(), x, y, 0)))
        cases.append((width, height, start, "fill_rect", (x, y, across, down, chance.randrange(2))))
    exec(DRAW, {"CASES": cases, "make": Pixels})
    real = "import framebuf\nmake = lambda *a: framebuf.FrameBuffer(*a, framebuf.MONO_VLSB)\n"
    expected = wasm.run(f"{real}CASES = {cases!r}\n{DRAW}", {})
    assert capsys.readouterr().out.split() == expected.split()
