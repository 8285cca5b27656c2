"""A docked evening, with the cable pulled at each of its messages in turn."""

from contextlib import suppress
from functools import cache

import pytest

from oya_host.dock.line import LinkLost
from oya_host.formats.spelling import cards
from oya_table.roles import HOST, PUBLIC
from support.cable import Wire
from support.docking import Computer, on_the_flash, verb_of
from support.table import Table, seated

LEVEL_MS = 20 * 60_000
TIMER = {"levels": [[20, 5, 10, 0]]}


def pico_in_a_hand():
    """Cho is to act, for 10, and the clock has run since the Pico's time was 0."""
    pico = seated("holdem", 3)
    pico.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    pico.play(HOST, "timer", TIMER)
    pico.wait(2000)
    return pico


def evening(computer):
    computer.let_in("ann", 0)
    computer.let_in("cho", 2)
    computer.tap("cho", "bet", 40)
    computer.press("B")  # The keypad calls for Ann.
    computer.press("*#")  # That is undone.
    computer.press("D112500##")  # Ben buys 500 more.
    computer.tap("ann", "fold")
    computer.press("A")  # Ben folds, which ends the hand.
    computer.tap("ann", "round")


def facts(view):
    """All that does not depend on the last deal's shuffle."""
    return view["round"], view["turn"], view["totals"], view["pot"]


class Witness:
    """It plays the evening, and notes what has been shown on the display or sent to a page."""

    def __init__(self, breaks_at=None, loses_reply=False):
        self.pico = pico_in_a_hand()
        self.wire = Wire(self.pico, breaks_at, loses_reply)
        self.wire.before_message = self._note
        self.computer = None
        self.facts = {}  # by the table's version
        self._note(None)
        with suppress(LinkLost):
            self.computer = Computer(self.pico, self.wire)
            evening(self.computer)

    def _note(self, number):
        if number is None:
            self._saw(self.pico.app.table.view(PUBLIC))
        elif self.computer:
            self._saw(self.computer.news.view)
            if verb_of(self.wire.messages[number]) == "show":
                self._saw(self.computer.table.view(PUBLIC))

    def _saw(self, view):
        self.facts[view["version"]] = facts(view)

    @property
    def seats(self):
        return self.computer.seats if self.computer else {}


@cache
def unbroken():
    return Witness()


def assert_clock_has_kept_time(table, pico):
    clock = table.clock
    clock.pass_time()
    assert not clock.paused and clock.left == LEVEL_MS - pico.board.now


def test_the_whole_evening_ends_as_the_rules_say():
    witness = unbroken()
    view = on_the_flash(witness.pico).view(PUBLIC)
    # Cho won the blinds of 5 and 10. Then Ben, who bought 500, and Cho posted the next ones.
    assert view["totals"] == [995, 1500 - 10 - 5, 1015 - 10] and view["round"] == 2
    assert witness.seats == {"ann": 0, "cho": 2} and len(witness.facts) == 8
    assert witness.pico.picture == bytes(witness.computer.dock.app.canvas.frame)


@pytest.mark.parametrize("loses_reply", [False, True], ids=["request lost", "reply lost"])
def test_wherever_it_is_pulled_nothing_shown_is_lost_and_both_ends_go_on(loses_reply):
    for number in range(len(unbroken().wire.messages)):
        witness = Witness(number, loses_reply)
        pico, saved = witness.pico, on_the_flash(witness.pico).view(PUBLIC)
        assert not witness.wire.is_plugged
        assert saved["version"] >= max(witness.facts), number
        assert facts(saved) == unbroken().facts[saved["version"]], number

        pico.wait(5000)
        assert any(pico.picture) and not pico.app.table.notices, number
        assert_clock_has_kept_time(pico.app.table, pico)
        pico.tap("A" if saved["in_round"] else "#")
        assert on_the_flash(pico).version == saved["version"] + 1, number

        again = Computer(pico)
        assert again.news.view["version"] == saved["version"] + 1
        assert witness.seats.items() <= again.seats.items()
        assert_clock_has_kept_time(again.table, pico)


def test_docking_again_at_once_gets_past_a_reply_that_was_never_read():
    messages = unbroken().wire.messages
    first_write = [verb_of(message) for message in messages].index("write")
    witness = Witness(first_write, loses_reply=True)
    assert witness.pico.board.sent
    again = Computer(witness.pico)
    evening(again)
    assert again.news.view["totals"] == unbroken().computer.news.view["totals"]
    assert_clock_has_kept_time(again.table, witness.pico)


def test_a_pause_that_has_been_shown_outlasts_the_cable():
    pico = pico_in_a_hand()
    computer = Computer(pico)
    computer.press("D95#")
    assert computer.news.view["clock"]["paused"]
    pico.wait(5000)
    assert pico.app.table.clock.view() == computer.news.view["clock"]


def test_a_clock_with_no_night_stays_on_the_screen_and_runs():
    pico = Table()
    pico.app.prefer("language", "en")
    pico.run("{cut}")
    pico.play(HOST, "timer", TIMER)
    computer = Computer(pico)
    computer.wait(61_000)
    assert any("18:59" in str(row) for row in computer.dock.app.canvas.drawn)
    pico.wait(60_000)
    assert "17:59" in pico.text


def test_a_new_pico_still_asks_for_its_language_when_it_is_docked():
    pico = Table()
    asking = pico.picture
    Computer(pico).wait(100)
    assert "English" in pico.text and pico.picture == asking
