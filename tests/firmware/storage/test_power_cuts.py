"""The power goes in and after every flash operation, on real littlefs."""

import random

import pytest

from oya_table.storage.documents import Documents
from oya_table.storage.history import chapters
from oya_table.storage.shelf import open_live
from support.littlefs_files import LittlefsFiles
from support.nights import state_of, steps_into


def restart(image):
    """What a device would come back to. It must find no damage, and its history whole."""
    files, notices = LittlefsFiles(image), []
    journal = open_live(files, notices)
    prefs = Documents(files, notices).prefs()
    assert not notices
    if journal:
        assert None not in list(chapters(journal.archive, journal.head))
        while journal.redoable():  # whatever is offered for redo must play
            journal.redo()
        journal = open_live(LittlefsFiles(image), [])
    return state_of(journal), prefs


def changes(files, seed, rounds):
    """Play, undo, redo and settings. Yields the journal after each."""
    chance = random.Random(seed)
    for night in range(2):
        for journal in steps_into(files, seed * 2 + night, rounds=rounds):
            yield journal
            undone = 0
            for _ in range(chance.choice((0,) * 12 + (1, 2, 9))):
                if journal.undoable():
                    journal.undo()
                    undone += 1
                    yield journal
            if undone == 1 and chance.random() < 0.7:  # the same again, but as a new step
                journal.add(*[entry for entry in journal.redoable() if entry[0] != "result"])
                undone = 0
                yield journal
            for _ in range(undone):
                journal.redo()
                yield journal
            if chance.random() < 0.03:
                Documents(files, []).save("device", {"brightness": chance.randrange(1, 5)})
                yield journal


def cut_everywhere(seed, rounds):
    files = LittlefsFiles(blocks=32)
    files.chip.cuts = []
    before, count = (None, Documents(files, []).prefs()), 0
    for journal in changes(files, seed, rounds):
        after = state_of(journal), Documents(files, []).prefs()
        cuts, files.chip.cuts = files.chip.cuts, []
        states = [restart(image) for image in cuts]
        assert all(state in (before, after) for state in states)
        assert restart(bytes(files.chip.buffer)) == after  # never older than the screen
        before, count = after, count + len(cuts)
    return count


def test_each_restart_is_just_before_or_just_after_the_step():
    assert cut_everywhere(seed=2, rounds=2) > 200


@pytest.mark.long
def test_ten_thousand_cuts():
    cuts, seed = 0, 100
    while cuts < 12_000:
        cuts, seed = cuts + cut_everywhere(seed, rounds=4), seed + 1
    print(f"{cuts} cuts")
