"""Strong computers on the emulated Pico, with the clock running: their time and their memory.

Run by itself, it measures the games that are named.
"""

import random
import sys

import on_chip

from oya_engine.games import spec_of
from oya_table.storage.documents import Documents
from support.table import seated

MOVES = 3  # More could end the round, and its showdown would be timed as thinking.
_STAYING = ("call", "check", "bring-in", "draw", "discard")
_LEVELS = [[15, 5, 10, 1]] * 16


def saved(game, levels, language="ja", street=0):
    """A round just dealt, or called as far as a `street`. `levels` are the computers', by seat."""
    house = {"joker": True} if "joker" in spec_of(game).defaults() else {}
    table = seated(game, len(levels), computers=levels, language=language, **house)
    table.journal.add(("clock", "timer", _LEVELS))
    seeds = [[f"1-{number}", f"{number:02x}" * 32] for number in range(2, 40)]
    table.deal_next()
    night = table.journal.night
    while street and night.round.street < street:
        player = night.round.turn
        offers = night.choices(player)
        verb = next(verb for verb in _STAYING if verb in offers)
        thrown = [night.round.hands[player][:1]] if verb in ("draw", "discard") else []
        table.journal.add((verb, player, *thrown))
    Documents(table.board.files, []).save("seeds", seeds[:8])
    return table.board.files.contents


def painted_after(pico, ms):
    """When the next picture is finished, or None."""
    drawn = pico.run_for(1000, lambda: pico.ms - 10 > pico.painted_ms > ms)
    return pico.painted_ms if drawn else None


def measure(game):
    """The longest decision, the longest wait for a key during one, and the least free heap.

    In poker every betting round is tried, with everyone still in.
    """
    streets = range(spec_of(game).script.count("bet") or 1)
    decisions, answers, heaps = zip(*[at_street(game, street) for street in streets], strict=True)
    return max(decisions), max(answers), min(heaps)


def at_street(game, street):
    pico = on_chip.started(saved(game, [3] * spec_of(game).most, street=street))
    chance = random.Random(1)
    decisions, answers = [0], [0]
    pico.run_for(800)
    for _ in range(MOVES):
        writes = pico.flash.programs
        pico.tap("#", 0, 30)
        pico.run_for(1500, lambda n=writes: pico.flash.programs > n)
        shown, writes = painted_after(pico, pico.ms) or pico.ms, pico.flash.programs
        pico.run_for(chance.randint(10, 120))
        pressed = pico.ms
        pico.tap("#", 0, 30)
        answered = painted_after(pico, pressed)
        if answered and pico.flash.programs == writes:  # So it was still thinking.
            answers.append(answered - pressed)
            if pico.run_for(1500, lambda n=writes: pico.flash.programs > n):
                decisions.append(pico.ms - shown)
                painted_after(pico, pico.ms)
    pico.check_no_fault()
    return max(decisions), max(answers), min(pico.heap)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print("{}: {:.0f} ms, a key in {:.0f} ms, {} bytes free".format(name, *measure(name)))
