"""Measuring the firmware as a black box on the emulated Pico, by the chip's own clock."""

import struct
from functools import cache, lru_cache
from importlib.resources import files as package_files

from scenes import HOLD, after

from oya_device.hal.keypad import DOUBLE_MS
from oya_host.chip.image import image_of
from oya_host.device.build import compiled, device_files, unpacked_files
from oya_host.device.tracebacks import last_fault
from oya_host.dock.spectator import opened_copy
from oya_host.sim.files import MemoryFiles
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


class Watched(Pico):
    """It notes the free heap after every collection, also in the middle of a press."""

    def __init__(self, saved):
        self.heap, self._allocated = [], 0
        super().__init__(image_of(_installed() | saved))

    def run(self, ms):
        end = self.ms + ms
        while self.ms < end - 0.001:
            super().run(min(2, end - self.ms))
            if self.painted_ms:
                self._sample()

    def _sample(self):
        allocated = allocated_since_collection(self)
        if 0 < allocated < self._allocated:  # It is 0 for as long as a collection lasts.
            self.heap.append(sum(free_pieces(self)) + allocated)
        self._allocated = allocated or 1 << 30

    def run_for(self, ms, reached=lambda: False):
        end = self.ms + ms
        while self.ms < end and not reached():
            self.run(2)
        return reached()

    def check_no_fault(self):
        fault = last_fault(self.files().get)
        assert not fault, fault


_installed = cache(device_files)


def started(saved):
    """Just after its first picture."""
    pico = Watched(saved)
    pico.run_until(lambda: any(pico.oled.picture))
    return pico


class Run:
    def __init__(self, saved):
        self.pico = Watched(saved)
        self._twin = after(saved, [])
        self.boot = self.pico.boot()
        self.pico.settle()

    def least_heap(self):
        self.pico.check_no_fault()
        return min(self.pico.heap)

    @property
    def is_behind_a_menu(self):
        return self._twin.app._flows.is_aside

    def night(self):
        return opened_copy(MemoryFiles(self.pico.files())).sitting.night

    def keys(self, words):
        """Returns the milliseconds that the last of them took."""
        taken = 0
        for word in words:
            taken = self._look() if word == HOLD else self._tap(word)
        return taken

    def wait(self, ms):
        self.pico.run(ms)

    def rush(self, keys):
        """Untimed, and without waiting for computers to stop thinking."""
        pico = self.pico
        for key in keys:
            pico.run(DOUBLE_MS)
            pressed = pico.ms
            pico.tap(key)
            pico.run_for(5000, lambda since=pressed: pico.ms - 70 > pico.painted_ms > since)
            self._twin.tap(key)

    def _tap(self, key):
        """A `#` that might be the start of a look acts when it comes up, and is timed from then."""
        twin, screen = self._twin, self._twin.app.screen
        twin.set_key(key, True)
        twin.wait(_TAP_MS)
        waited = _TAP_MS if key == "#" and twin.app.screen is screen else 0
        twin.set_key(key, False)
        twin.wait(_TAP_MS)
        return max(0, (self.pico.press(key, _TAP_MS) or 0) - waited)

    def _look(self):
        self._twin.run(HOLD)
        return self.pico.press("#", 450)

    def asleep(self):
        pico = self.pico
        start, awake = pico.ms, pico.awake_ms
        pico.run(2000)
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
    return figures | {"heap": run.least_heap(), "asleep": run.asleep()}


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
