import pytest

from oya_engine import night as rules
from oya_engine.games.every import NAMES
from oya_engine.refusal import Refused
from oya_host.sim.files import MemoryFiles
from oya_table.storage import codec
from oya_table.storage.head import COPIES, INLINE
from oya_table.storage.history import chapters, chapters_back
from oya_table.storage.shelf import begin, delete, head_of, night_numbers, open_live, resume
from support.nights import played, state_of, steps_into

TABLE = [("game", "holdem"), ("join", "Ann", 0, 100), ("join", "Ben", 0, 100)]
REAL_ROUND = ("round", rules.REVISION, None)


def rebooted(files):
    notices = []
    journal = open_live(MemoryFiles(files.contents), notices)
    assert not notices
    return journal


@pytest.mark.parametrize(
    "value", [0, 63, 64, -1, -16, 2**40, -(2**40), "", "はな", b"\0\xff", None, True, [[], [False]]]
)
def test_a_value_comes_back_as_it_was_packed(value):
    data = bytes(codec.pack(value, bytearray()))
    assert repr(codec.unpack(data + b"rest")) == repr((value, len(data)))


def test_a_call_takes_one_byte():
    assert codec.pack_step([("call", 9)]) == bytes([1 * 32 + 9])


@pytest.mark.parametrize("game", NAMES)
def test_undo_retraces_every_state_and_redo_returns_with_power_cuts_between(game):
    files = MemoryFiles()
    states = [state_of(journal) for journal in steps_into(files, 3, game=game, rounds=3)]
    journal = open_live(files, [])
    for number, state in enumerate(reversed(states[:-1])):
        journal.undo()
        journal = journal if number % 7 else open_live(files, [])
        assert state_of(journal) == state
    assert journal.undoable() is None
    for number, state in enumerate(states[1:]):
        assert journal.redoable()
        journal.redo()
        journal = journal if number % 11 else open_live(files, [])
        assert state_of(journal) == state
    assert journal.redoable() is None


def test_a_new_step_after_undoing_into_an_earlier_file_replaces_what_followed():
    files = MemoryFiles()
    journal = played(files, 1, game="stud", cards="oya", rounds=260, untidy=False)
    assert len(files.names("nights")) > 1
    while journal.night.rounds > 20 or journal.night.in_round:
        journal.undo()
    journal.add(("rebuy", 0, 777))
    assert journal.redoable() is None
    again = rebooted(files)
    assert state_of(again) == state_of(journal)
    forward = list(chapters(again.archive, again.head))
    assert len(forward) == 21 and forward[-1][1][-1] == [("rewound",), ("rebuy", 0, 777)]
    assert forward == list(chapters_back(again.archive, again.head))[::-1]


def test_a_long_round_keeps_the_head_small_enough_to_stay_inline():
    files = MemoryFiles()
    spilled = False
    for journal in steps_into(files, 5, game="rummy", cards="oya", players=2, rounds=8):
        spilled |= journal.head.page.snapshot is None
        assert all(len(files.contents[path]) <= INLINE for path in COPIES)
    assert spilled


def test_a_refused_step_changes_nothing_even_half_way_through():
    files = MemoryFiles()
    journal = begin(files, TABLE)
    before, saved = state_of(journal), dict(files.contents)
    with pytest.raises(Refused):
        journal.add(("rebuy", 0, 50), ("rebuy", 7, 50))
    assert (state_of(journal), files.contents) == (before, saved)


def test_other_rules_void_the_open_round_keep_finished_ones_and_stop_undo(mocker):
    files = MemoryFiles()
    journal = begin(files, TABLE)
    for entry in (REAL_ROUND, ("fold", 1), REAL_ROUND, ("call", 0)):
        journal.add(entry)
    mocker.patch("oya_engine.night.REVISION", rules.REVISION + 1)
    notices = []
    journal = open_live(files, notices)
    assert notices == ["fault.new_rules"]
    assert journal.night.totals() == [105, 95]  # Ben folded his small blind
    assert journal.last_step == [("void",)] and journal.undoable() is None


def test_an_earlier_night_is_parked_resumed_and_deleted_whole():
    files = MemoryFiles()
    first = state_of(played(files, 1, rounds=4))
    second = state_of(played(files, 2, rounds=4))
    assert night_numbers(files) == [1, 2]
    assert state_of(resume(files, head_of(files, 1), [])) == first == state_of(rebooted(files))
    assert state_of(resume(files, head_of(files, 2), [])) == second
    delete(files, 1)
    assert night_numbers(files) == [2] and state_of(rebooted(files)) == second


def test_a_verb_with_no_code_is_stored_by_name():
    step = [("call", 1), ("straddle", 2, 20), ("rewound",)]
    assert codec.unpack_steps(codec.pack_step(step) * 2)[0] == [step, step]
