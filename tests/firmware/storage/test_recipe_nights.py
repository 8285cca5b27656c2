"""A journal holds a night's recipes and extras whole."""

import pytest

from oya_engine.night import Night
from oya_host.sim.files import MemoryFiles
from oya_table.storage.shelf import begin, open_live
from random_moves import Chance
from random_recipes import recipe_night
from support.nights import state_of

GAMES = ["holdem", "holdem", "omaha8", "baseball", "pineapple", *["house"] * 7]


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES)))
def test_it_opens_as_it_was_after_every_step_and_undo_retraces_them(seed, game):
    night, files, journal, seating, states = Night(), MemoryFiles(), None, [], []
    for entry in recipe_night(night, Chance(seed), game, real=seed % 4 == 3):
        if journal is None and entry[0] != "round":
            seating.append(entry)
            continue
        journal = journal or begin(files, seating)
        journal.add(entry)
        while night.round and (implied := night.round.implied()):
            night.apply(implied)  # as the journal has
        journal.idle_work()
        states.append(state_of(journal))
        opened = open_live(MemoryFiles(files.contents), [])
        assert state_of(opened) == states[-1]
        assert (opened.night.totals(), opened.night.settings) == (night.totals(), night.settings)
        assert opened.night.spec.recipe == night.spec.recipe
    for state in reversed(states[:-1]):
        journal.undo()
        assert state_of(journal) == state
