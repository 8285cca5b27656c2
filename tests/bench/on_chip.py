"""Measuring the firmware as a black box on the emulated Pico, by the chip's own clock."""

import struct
from functools import lru_cache
from importlib.resources import files as package_files

import tour
from scenes import HOLD, after

from oya_host.chip.image import image_of
from oya_host.device.build import compiled, device_files, unpacked_files
from support.chip import Pico

HEAP_END = 0x20040000
_ALLOCATED = 164  # the place of `gc_alloc_amount` in the collector's record
_TAP_MS = 60
_BLOCKS_IN_BYTE = ["".join(".xxx"[byte >> at & 3] for at in (0, 2, 4, 6)) for byte in range(256)]


@lru_cache(1)
def _collector(pico):
    """Where its record lies: table, its length, finalisers, the pool's start and its end."""
    ram, at = bytes(pico.core.mcu.sram), 0
    while True:
        at = ram.index(struct.pack("<I", HEAP_END), at + 4)
        _, size, _, pool = struct.unpack_from("<4I", ram, at - 16)
        if size * 64 == HEAP_END - pool:
            return at - 16


def free_pieces(pico):
    """The size of each, from MicroPython's allocation table. Garbage is collected after a press."""
    ram = pico.core.mcu.sram
    table, size = struct.unpack_from("<2I", ram, _collector(pico))
    blocks = "".join(map(_BLOCKS_IN_BYTE.__getitem__, ram[table - 0x20000000 :][:size]))
    return [16 * len(piece) for piece in blocks.replace("x", " ").split()]


def allocated_since_collection(pico):
    return 16 * struct.unpack_from("<I", pico.core.mcu.sram, _collector(pico) + _ALLOCATED)[0]


def started(saved):
    """Just after its first picture."""
    pico = Pico(image_of(device_files() | saved))
    pico.run_until(lambda: any(pico.oled.picture))
    return pico


class Run:
    def __init__(self, saved):
        self.pico = Pico(image_of(device_files() | saved))
        self._twin = after(saved, [])
        self.boot = self.pico.boot()
        self.pico.run(200)  # the work left for the first idle moments
        self.pico.settle()
        self.heap, self.pieces = [], []  # after each press: free bytes, and the largest piece
        self.note_heap()

    def note_heap(self):
        pieces = free_pieces(self.pico)
        self.heap.append(sum(pieces))
        self.pieces.append(max(pieces))

    def keys(self, words):
        """Returns the milliseconds that the last of them took."""
        taken = 0
        for word in words:
            taken = self._look() if word == HOLD else self._tap(word)
            self.note_heap()
            assert not self.pico.usb.received, self.pico.usb.received.decode()
        return taken

    def _tap(self, key):
        """A `#` that might be the start of a look acts when it comes up, and is timed from then."""
        twin, screen = self._twin, self._twin.app.screen
        twin.set_key(key, True)
        twin.wait(_TAP_MS)
        waited = _TAP_MS * (key == "#" and twin.app.screen is screen)
        twin.set_key(key, False)
        twin.wait(_TAP_MS)
        return max(0, (self.pico.press(key, _TAP_MS) or 0) - waited)

    def _look(self):
        self._twin.run(HOLD)
        return self.pico.press("#", 450)

    def asleep(self):
        pico = self.pico
        start, awake = pico.ms, pico.awake_ms
        pico.run(10_000)
        return 1 - (pico.awake_ms - awake) / (pico.ms - start)


def measure(scene):
    run = Run(scene.files)
    figures = {"game": scene.game, "boot": run.boot, "steps": scene.steps}
    figures["end"] = run.keys(scene.ending)
    figures["undo"] = run.keys("*#")
    run.keys("*A")
    figures["deal"] = run.keys(scene.dealing)
    figures["undo across"] = run.keys("*#")
    run.keys("*A")
    erases = run.pico.flash.erases
    figures["actions"] = [run.keys(words) for words in scene.playing]
    figures["erases"] = run.pico.flash.erases - erases
    run.keys("0*D*")
    return figures | {"heap": min(run.heap), "piece": min(run.pieces), "asleep": run.asleep()}


_STAND_INS = {
    "typing.py": b"Sequence = Iterator = None",
    "itertools.py": b"""
def combinations(items, size):
    items, at = tuple(items), list(range(size))
    while True:
        yield tuple([items[i] for i in at])
        i = size - 1
        while i >= 0 and at[i] == len(items) - size + i:
            i -= 1
        if i < 0:
            return
        at[i] += 1
        for j in range(i + 1, size):
            at[j] = at[j - 1] + 1
""",
}
_RANKING = """
import gc, time
from oya_engine.deck import Dice
from oya_engine.ranking.high import high
from treys.card import Card
from treys.evaluator import Evaluator
dice, treys, hands = Dice(b"bench"), Evaluator(), []
for _ in range(40):
    deck = list(range(52))
    hands.append([dice.pick(deck) for _ in range(7)])
theirs = [[Card.new("23456789TJQKA"[c >> 2] + "cdhs"[c & 3]) for c in hand] for hand in hands]
for rank, cards in ((high, hands), (treys._seven, theirs)):
    gc.collect()
    start = time.ticks_us()
    for hand in cards:
        rank(hand)
    print(time.ticks_diff(time.ticks_us(), start) / len(cards) / 1000)
"""


def ranking():
    """Milliseconds for seven cards: Oya's, then treys's, given the imports that it lacks."""
    treys = {
        f"treys/{name}.py": (package_files("treys") / f"{name}.py")
        .read_bytes()
        .replace(b"collections.abc", b"typing")
        for name in ("card", "lookup", "evaluator")
    }
    engine = {p: b for p, b in unpacked_files().items() if p.startswith("oya_engine")}
    pico = Pico(image_of(engine | compiled(treys | _STAND_INS)))
    return [float(line) for line in pico.exec(_RANKING).split()]


def on_tour():
    """The least free bytes and largest piece, the free bytes after each round, and menus' times."""
    keys, menus, round_ = tour.tour()
    run = Run(tour.saved())
    times = [run.keys(key) for key in keys]
    ends = []
    for _ in range(tour.ROUNDS):
        run.keys(round_)
        ends.append(run.heap[-1])
    return min(run.heap), min(run.pieces), ends, [(times[at], title) for at, title in menus]
