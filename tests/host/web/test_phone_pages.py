"""A round of each family on phones in a real browser, with the results that the rules give."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from oya_host.formats.spelling import cards
from oya_host.web.server import serving
from support.handsets import Handset
from support.table import seated


@pytest.fixture
def sit(browser, party_at):
    """Gives the party, and a phone that was let in for each seat."""
    phones = []

    def sit(game, players, *hands, board=None, language="en", **settings):
        party = party_at(seated(game, players, **settings))
        stack.enter_context(serving(party.site, party.hub.invitation.address.listener))
        stack.callback(party.hub.publish, None, "off")  # which ends the requests that wait
        for name in party.night.names:
            phones.append(Handset(browser, party.url, language))
            stack.callback(phones[-1].context.close)
            phones[-1].tap(name)
            party.let_in()
        if hands:
            party.table.deal(*map(cards, hands), board=board and cards(board))
            party.send()
        return party, *phones

    with ExitStack() as stack:
        yield sit
    assert not [error for phone in phones for error in phone.errors]


def test_holdem_through_a_reload_lost_wifi_a_second_tab_and_a_power_cut(sit):
    party, ann, ben, cho = sit("holdem", 3, "As Ks", "2c 7d", "Qh Qd", board="Ah 9c 4d 3s Jc")
    cho.shows("Your turn")
    expect(cho.page.locator("#hand")).to_be_hidden()
    cho.page.locator("#cover").tap()
    expect(cho.page.locator("#hand .card")).to_have_text([re.compile("Q")] * 2)
    ben.context.set_offline(True)
    cho.enter("Raise to", 30)
    ann.page.reload()
    ann.tap("Call")
    ben.context.set_offline(False)
    ben.tap("Fold")
    party.keys("{cut}")
    ann.page = ann.new_tab()
    ann.tap("Check")
    for answer in ("No", "All-in"):
        cho.page.locator("#controls button", has_text="All-in").dblclick(delay=100)
        cho.shows("All-in for 970?", "#sure")
        assert party.night.round.turn == 2
        cho.page.locator("#sure button", has_text=answer).tap()
    ann.page.locator("#controls button", has_text="Call").tap()
    ann.page.locator("#sure button", has_text="All-in").tap()
    ben.shows("Ann +2,010", ".result")
    ben.shows("A pair of aces", ".result")
    ben.page.locator("#more summary").tap()
    ben.shows("Cho pays Ann", "#sheets")
    assert party.night.totals() == [2010, 990, 0]


def test_taking_ones_cards_gives_up_the_straddle_even_after_a_reload(sit):
    _, _, _, cho = sit("holdem", 3, "As Ks", "2c 7d", "Qh Qd", straddle=True)
    cho.shows("Straddle", "#controls")
    expect(cho.page.locator("#hand .card")).to_have_count(0)
    cho.tap("Take my cards")
    expect(cho.page.locator("#hand .card")).to_have_count(2)
    cho.page.reload()
    cho.shows("Call", "#controls")
    expect(cho.page.locator("#controls")).not_to_contain_text("Straddle")


def test_a_double_tap_checks_once_although_the_same_phone_is_next(sit):
    party, ann, ben = sit("holdem", 2, "As Ks", "2c 7d", board="Ah 9c 4d 3s Jc")
    ben.tap("Call")
    ann.page.locator("#controls button:enabled", has_text="Check").dblclick(delay=60, force=True)
    ann.shows("9", ".board")
    ann.page.wait_for_timeout(300)
    assert party.night.round.turn == 0


def test_stud_with_real_cards_asks_who_is_first_and_leaves_the_winner_to_the_host(sit):
    party, ann, ben = sit("stud", 2, cards="real")
    ann.tap("Deal")
    ben.tap("I am first")
    ben.tap("Bring in")
    ann.tap("Call")
    for _ in range(4):
        for phone, label in ((ann, "I am first"), (ann, "Check"), (ben, "Check")):
            phone.tap(label)
    ann.shows("The host names the winner")
    party.keys("2")
    ann.shows("Ben +6", ".result")


def test_draw_poker_in_japanese(sit):
    hands = "As Ah 4c 7d 9s Ad Kc Qc", "2c 3d 8h Js Qd"
    party, ann, ben = sit("draw-first", 2, *hands, language="ja")
    ann.mark("4c 7d 9s")
    ann.tap(re.compile("交換$"))
    ben.tap("交換なし")
    expect(ann.page.locator("#hand .fresh")).to_have_count(3)
    ben.enter("賭ける", 5)
    ann.tap("続ける")
    ben.shows("Ann +12", ".result")
    assert party.night.totals() == [106, 94]


def test_blackjack(sit):
    party, ann, ben = sit("blackjack", 2, "Tc 5d 5h", "9h 9d")
    ann.tap("3")
    ann.tap("Hit")
    ann.shows("20", ".worth")
    ann.tap("Stand")
    ben.tap("Stand")
    ben.shows("Ann +3", ".results")
    assert party.night.totals() == [23, 17]


def test_blackjack_with_real_cards(sit):
    party, ann, ben = sit("blackjack", 2, cards="real")
    ben.tap("Deal")
    ann.tap("2")
    ben.tap("18")
    ann.tap("17")
    ann.shows("Ben +2", ".results")
    assert party.night.totals() == [18, 22]


def test_three_card_poker(sit):
    party, ann, ben = sit("three-card", 2, "Kc Kd 4h", "Qs 7d 2c")
    ann.enter("Stake", 5, 2)
    expect(ben.page.locator("#holding")).to_be_hidden()
    ann.tap("Play")
    ben.shows("Ann +12", ".results")
    assert party.night.totals() == [112, 88]


def test_three_card_poker_with_real_cards(sit):
    party, ann, ben = sit("three-card", 2, cards="real")
    ann.tap("Deal")
    ann.enter("Stake", 5)
    ann.tap("Play")
    ben.tap("queen high or better")
    ann.tap("A pair")
    ann.tap("The dealer beats me")
    ann.shows("Ben +10", ".results")
    assert party.night.totals() == [90, 110]


def test_rummy_with_a_call_a_meld_and_a_lay_off(sit):
    hands = "5h 2c 9c Jc Kc 2d 9d Qs", "3h 4s 9h Jh Kh 2s Jd", "5c 5d 6s 7s 8s 9s Td"
    party, ann, ben, cho = sit("rummy", 3, *hands, board="Ac")
    ann.tap("Draw")
    ann.mark("5h")
    ann.tap("Discard")
    ben.tap("Draw")
    cho.tap("Rummy!")
    party.keys("{wait 3000}")
    cho.mark("6s 7s 8s")
    cho.tap("Meld")
    expect(ben.page.locator(".melds li")).to_have_count(2)
    cho.page.reload()
    cho.mark("9s")
    cho.tap("Lay off")
    cho.mark("Td")
    cho.tap("Discard")
    ann.shows("Cho +200", ".results")
    assert party.night.totals() == [0, 0, (52 + 48) * 2]


def test_seven_bridge_with_real_cards(sit):
    party, ann, ben = sit("seven-bridge", 2, cards="real")
    ann.tap("Deal")
    ann.tap(re.compile("^I went out$"))
    for rank in "7K":
        ben.page.locator(".ranks button", has_text=rank).tap()
    ben.tap("These were left")
    ann.shows("Ben −60", ".results")
    assert party.night.totals() == [60, -60]


def test_the_score_pad(sit):
    party, ann, ben = sit("score", 2)
    ann.tap("Next round")
    ann.enter("Score", 12)
    ben.page.locator("input[type=number]").fill("7")
    ben.page.locator("[data-negate]").tap()
    ben.enter("Score")
    ann.shows("Ben −7", ".results")
    assert party.night.totals() == [12, -7]


def test_free_chips(sit):
    party, ann, ben = sit("free", 2)
    ann.tap("Next round")
    ann.enter("Put in", 30)
    ben.enter("Take", 20)
    ben.enter("Pay", 5)
    ann.tap("End the round")
    ann.shows("Ben +15", ".results")
    assert party.night.totals() == [75, 115]
