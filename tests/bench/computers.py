"""Strong computers on the emulated Pico, with the clock running: their time and their memory."""

import random

import on_chip
from oya_device.clock import Clock

from oya_engine.games.specs import GAMES
from oya_table.storage.documents import Documents
from support.table import seated

MOVES = 10
_LEVELS = [[15, 5, 10, 1]] * 16


def saved(game, levels):
    """A round just dealt. `levels` are the computers', by seat."""
    house = {"joker": True} if "joker" in GAMES[game].defaults() else {}
    table = seated(game, len(levels), computers=levels, language="ja", **house)
    table.app.table.documents.save("clock-levels", _LEVELS)
    Clock(table.app, _LEVELS, False).save()
    seeds = [[f"1-{number}", f"{number:02x}" * 32] for number in range(2, 40)]
    table.deal_next()
    Documents(table.board.files, []).save("seeds", seeds[:8])
    return table.board.files.contents


class Watched:
    """Notes the free heap after each collection, which thinking causes now and then."""

    def __init__(self, pico):
        self.pico, self.heap, self.pieces, self._allocated = pico, [], [], 0

    def sample(self):
        allocated = on_chip.allocated_since_collection(self.pico)
        if 0 < allocated < self._allocated:  # It is 0 for as long as a collection lasts.
            pieces = on_chip.free_pieces(self.pico)
            self.heap.append(sum(pieces))
            self.pieces.append(max(pieces))
        self._allocated = allocated or 1 << 30

    def run_until(self, reached, most_ms):
        end = self.pico.ms + most_ms
        while self.pico.ms < end and not reached():
            self.pico.run(2)
            self.sample()
        assert not self.pico.usb.received, self.pico.usb.received.decode()
        return reached()

    def painted_after(self, ms):
        """When the next picture is finished, or None."""
        pico = self.pico
        drawn = self.run_until(lambda: pico.ms - 10 > pico.painted_ms > ms, 1000)
        return pico.painted_ms if drawn else None


def measure(game):
    """The longest decision, the longest wait for a key during one, and the least free heap."""
    pico, chance = on_chip.started(saved(game, [3] * GAMES[game].most)), random.Random(1)
    watched, decisions, answers = Watched(pico), [0], [0]
    watched.run_until(lambda: False, 800)
    for _ in range(MOVES):
        writes = pico.flash.programs
        pico.tap("#", 0, 30)
        watched.run_until(lambda n=writes: pico.flash.programs > n, 1500)
        shown, writes = watched.painted_after(pico.ms) or pico.ms, pico.flash.programs
        watched.run_until(lambda: False, chance.randint(10, 120))
        pressed = pico.ms
        pico.tap("#", 0, 30)
        answered = watched.painted_after(pressed)
        if answered and pico.flash.programs == writes:  # so it was still thinking
            answers.append(answered - pressed)
            if watched.run_until(lambda n=writes: pico.flash.programs > n, 1500):
                decisions.append(pico.ms - shown)
                watched.painted_after(pico.ms)
    return max(decisions), max(answers), min(watched.heap)
