"""Saved nights to measure, and the keys that play them. All made on CPython, which is quicker."""

import random
from dataclasses import dataclass
from functools import cache

from oya_engine.games import spec_of
from oya_engine.night import REVISION
from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.storage.shelf import open_live
from random_moves import Chance, move
from support.nights import played
from support.table import Table

NAMES = ["Annette", "Ben", "はなこ", "Daisuke", "Eve", "たろう", "Gus", "Hallie", "Ivy", "Joe"]
HOLD = "{hold #}{release #}"
WORDS = [*"BBB###AAC1112234567", HOLD, HOLD]


@dataclass
class Scene:
    game: str
    files: dict  # one step before the end of a round
    steps: int  # in that round
    ending: list  # the keys of that step
    dealing: list  # from its result to the next round
    playing: list  # for each ordinary step of that round, its keys


@cache
def stud_night(rounds, language="en"):
    """Six players, with stacks deep enough that nobody drops out."""
    files = MemoryFiles()
    Documents(files, []).save("device", {"language": language})
    journal = played(
        files, 1, names=NAMES, game="stud", cards="oya", players=6, rounds=rounds,
        untidy=False, house_rules=False,
    )  # fmt: skip
    journal.add(("night-id", "0123456789abcdef"))  # One without would be from an earlier release.
    journal.idle_work()
    return files.contents


def seat_largest_table(journal, game):
    night, most = journal.night, spec_of(game).most
    journal.add(("game", game))
    for name in NAMES[len(night.names) : most]:
        journal.add(("join", name, 0, 0))
    if spec_of(game).chips:
        journal.add(("chips", [spec_of(game).chips] * most))


def play_round(journal, seed):
    """In poker everyone stays to the showdown. A rummy round that drags on is dealt again."""
    chance = Chance(seed)
    dealt = "cards" in journal.night.settings
    journal.add(("round", REVISION, bytes([seed] * 32) if dealt else None))
    while journal.night.in_round and len(journal.steps) < 300:
        round_ = journal.night.round
        verbs = round_.verbs(round_.turn)
        calm = [verb for verb in ("call", "check", "bring-in") if verb in verbs]
        opens = "bet" in verbs and journal.night.game.startswith("draw")
        if opens and not round_.betting.price:
            journal.add(("bet", round_.turn, 1))
        else:
            journal.add((calm[0], round_.turn) if calm else move(journal.night, chance, False))
    if journal.night.in_round:
        journal.add(("void",))
        play_round(journal, seed + 1)


def after(files, words):
    table = Table(MemoryFiles(files), seed=1)
    table.run("".join(words))
    return table


def keys_until(files, before, reached):
    """The fewest keys that a seeded search finds to do something, whatever the game's screens."""
    chance = random.Random(0)
    tries = [["B"], ["#"] * 9] + [chance.choices(WORDS, k=12) for _ in range(400)]
    for words in tries:
        table = after(files, before)
        for count, word in enumerate(words, 1):
            table.run(word)
            if reached(table):
                words = words[:count]
                for at in reversed(range(count)):
                    if reached(after(files, before + words[:at] + words[at + 1 :])):
                        del words[at]
                return words
    raise AssertionError("found no keys that do it")


def scene(game, rounds, actions):
    files = MemoryFiles(stud_night(rounds))
    journal = open_live(files, [])
    seat_largest_table(journal, game)
    play_round(journal, 1)
    steps, number = len(journal.steps), journal.night.rounds
    journal.undo()
    # As if the next round had been undone, so that the chip deals it as CPython does.
    Documents(files, []).save("seeds", [[f"1-{number + 1}", "07" * 32]])
    saved = files.contents
    ending = keys_until(saved, [], lambda table: not table.night.in_round)
    dealing = keys_until(saved, ending, lambda table: table.night.rounds > number)
    done, playing = ending + dealing, []
    while len(playing) < actions:
        count = len(after(saved, done).journal.steps)
        keys = keys_until(saved, done, lambda table, n=count: len(table.journal.steps) != n)
        if not after(saved, done + keys).night.in_round:
            break
        playing.append(keys)
        done += keys
    return Scene(game, saved, steps, ending, dealing, playing)
