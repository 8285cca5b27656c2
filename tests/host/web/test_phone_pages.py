"""A round of each family on phones in a real browser, with the results that the rules give."""

import re

import pytest
from playwright.sync_api import expect

from support.handsets import LAPTOP, SIDEWAYS, SMALLEST, TABLET
from support.hiding import RUMMY
from support.table import seated


@pytest.fixture
def sit(browse):
    """Gives the party, and a phone that was let in for each seat."""

    def sit(game, players, *hands, board=None, language="en", **settings):
        pages = browse(seated(game, players, **settings), language=language)
        phones = [pages.phone(name) for name in pages.party.night.names]
        if hands:
            pages.deal(*hands, board=board)
        return pages.party, *phones

    return sit


@pytest.mark.parametrize("size", [SMALLEST, SIDEWAYS, TABLET, LAPTOP])
def test_someone_without_a_seat_sees_only_the_way_in_on_any_screen(browse, size):
    pages = browse(seated("holdem", 3))
    page = pages.open(pages.party.url, size).page
    expect(page.locator("#joining")).to_be_visible()
    assert page.locator("#joining").bounding_box()["width"] == size[0]
    for part in ("#bar", "#felt", "#dock", "#panel"):
        expect(page.locator(part)).to_be_hidden(timeout=1000)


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
    cho.page.locator(".sizes button", has_text="All-in").tap()
    for answer in ("No", "All-in"):
        cho.button("Bet 970", ".slot").dblclick(delay=100)
        cho.shows("All-in for 970?", "#sure")
        assert party.night.round.turn == 2
        cho.page.locator("#sure button", has_text=answer).tap()
    ann.button("Call").tap()
    ann.page.locator("#sure button", has_text="All-in").tap()
    ann.shows("You won 2,010", "#middle")
    ben.shows("Ann won 2,010 A pair of aces Next best: A pair of queens", "#middle")
    ben.tab("standings")
    ben.shows("Cho pays Ann", "#standings")
    assert party.night.totals() == [2010, 990, 0]


def test_looking_at_ones_cards_gives_up_the_straddle_even_after_a_reload(sit):
    _, _, _, cho = sit("holdem", 3, "As Ks", "2c 7d", "Qh Qd", straddle=True)
    cho.shows("Straddle", "#dock")
    expect(cho.page.locator("#hand .card:not(.back)")).to_have_count(0)
    cho.look()
    expect(cho.page.locator("#hand .card:not(.back):visible")).to_have_count(2)
    cho.page.reload()
    cho.shows("Call", "#dock")
    expect(cho.page.locator("#dock")).not_to_contain_text("Straddle")


def test_a_double_tap_checks_once_although_the_same_phone_is_next(sit):
    party, ann, ben = sit("holdem", 2, "As Ks", "2c 7d", board="Ah 9c 4d 3s Jc")
    ben.tap("Call")
    ann.page.locator(".slot button:enabled", has_text="Check").dblclick(delay=60, force=True)
    ann.shows("9", "#middle .board")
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
    ann.shows("Ben won 6", "#middle")


def test_draw_poker_in_japanese(sit):
    hands = "As Ah 4c 7d 9s Ad Kc Qc", "2c 3d 8h Js Qd"
    party, ann, ben = sit("draw-first", 2, *hands, language="ja")
    ann.mark("4c 7d 9s")
    ann.tap(re.compile(r"交換\s*$"))
    ben.tap("交換なし")
    expect(ann.page.locator("#hand .fresh")).to_have_count(3)
    ben.enter("賭ける", 5)
    ann.tap("続ける")
    ben.shows("Annの勝ち 12", "#middle")
    assert party.night.totals() == [106, 94]


def test_blackjack(sit):
    party, ann, ben = sit("blackjack", 2, "Tc 5d 5h", "9h 9d")
    ann.tap("3")
    ann.tap("Hit")
    ann.shows("20", ".worth")
    ann.tap("Stand")
    ben.tap("Stand")
    ben.shows("Ann won 3", "#middle")
    assert party.night.totals() == [23, 17]


def test_blackjack_with_real_cards(sit):
    party, ann, ben = sit("blackjack", 2, cards="real")
    ben.tap("Deal")
    ann.tap("2")
    ben.tap("18")
    ann.tap("17")
    ann.shows("Ben won 2", "#middle")
    assert party.night.totals() == [18, 22]


def test_three_card_poker(sit):
    party, ann, ben = sit("three-card", 2, "Kc Kd 4h", "Qs 7d 2c")
    ann.stake("Stake", Ante=[5], Pair_Plus=[1, 1])
    expect(ben.page.locator("#hand .card:not(.back)")).to_have_count(0)
    ann.tap("Play")
    ben.shows("Ann won 12", "#middle")
    assert party.night.totals() == [112, 88]


def test_three_card_poker_with_real_cards(sit):
    party, ann, ben = sit("three-card", 2, cards="real")
    ann.tap("Deal")
    ann.stake("Stake", Ante=[5])
    ann.tap("Play")
    ben.tap("queen high or better")
    ann.tap("A pair")
    ann.tap("The dealer beats me")
    ann.shows("Ben won 10", "#middle")
    assert party.night.totals() == [90, 110]


def test_rummy_with_a_call_a_meld_and_a_lay_off(sit):
    party, ann, ben, cho = sit("rummy", 3, *RUMMY, board="Ac")
    ann.tap("Draw")
    ann.mark("5h")
    ann.tap("Discard")
    ben.tap("Draw")
    cho.tap("Rummy!")
    party.keys("{wait 3000}")
    cho.mark("6s 7s 8s")
    cho.tap(re.compile(r"Meld\D*6\D*7\D*8\D*$"))
    expect(ben.page.locator(".melds li")).to_have_count(2)
    cho.page.reload()
    cho.mark("9s")
    cho.tap("Lay off")
    cho.mark("Td")
    cho.tap("Discard")
    ann.shows("Cho won 200", "#middle")
    assert party.night.totals() == [0, 0, (52 + 48) * 2]


def test_seven_bridge_with_real_cards(sit):
    party, ann, ben = sit("seven-bridge", 2, cards="real")
    ann.tap("Deal")
    ann.tap(re.compile(r"^I went out\s*$"))
    for rank in "7K":
        ben.page.locator(".ranks button", has_text=rank).tap()
    ben.tap("These were left")
    ann.shows("Ben lost 60", "#middle")
    assert party.night.totals() == [60, -60]


def test_the_score_pad(sit):
    party, ann, ben = sit("score", 2)
    ann.tap("Next round")
    ann.enter("Score", 12)
    ben.page.locator("#tray [type=number]").fill("7")
    ben.page.locator("[data-negate]").tap()
    ben.tap("Score")
    ann.shows("Ben lost 7", "#middle")
    assert party.night.totals() == [12, -7]


def test_free_chips(sit):
    party, ann, ben = sit("free", 2)
    ann.tap("Next round")
    ann.enter("Put in", 30)
    ben.enter("Take", 20)
    ben.enter("Pay", 5)
    ann.tap("End the round")
    ann.shows("Ben won 15", "#middle")
    assert party.night.totals() == [75, 115]


def test_a_dealer_who_does_not_qualify_is_explained(sit):
    party, ann, ben = sit("three-card", 2, "9c 5d 2h", "Js 7d 2c")
    ann.stake("Stake", Ante=[5])
    ann.tap("Play")
    ann.shows("does not qualify", "#middle")
    ben.shows("You lost 5", "#middle")
    assert party.night.totals() == [105, 95]


def test_the_blackjack_dealers_own_unseen_card_is_drawn_as_a_back(sit):
    _, ann, ben = sit("blackjack", 2, "Tc 5d 5h", "9h 9d")
    ann.tap("3")
    expect(ben.page.locator("#hand .card")).to_have_count(2)
    ben.look()
    card = ben.page.locator("#hand .card").last
    expect(card).to_have_attribute("aria-label", "face down")
    assert "gradient" in card.evaluate("card => getComputedStyle(card).backgroundImage")


def test_stud_marks_my_up_cards_and_rummy_sorts_its_ace_low(sit):
    _, ann, _ = sit("stud", 2, "Kc 2d 9h", "3c 4d 5h")
    expect(ann.page.locator("#hand .card b")).to_have_text(["K", "2", "9"])
    expect(ann.page.locator("#hand .up b")).to_have_text(["9"])
    _, ann, *_ = sit("rummy", 3, "5h Ac 9c Jc Kc 2d 9d", *RUMMY[1:], board="Qc")
    ranks = ann.page.locator("#hand .card b")
    expect(ranks).to_have_text(["A", "2", "5", "9", "9", "J", "K"])
    ann.page.locator("#sort").tap()
    expect(ranks).to_have_text(["A", "9", "J", "K", "2", "9", "5"])


def test_a_call_shows_its_meld_and_a_countdown_and_sounds_on_every_phone(sit):
    _, ann, ben, cho = sit("rummy", 3, *RUMMY, board="Ac")
    ann.tap("Draw")
    ann.mark("5h")
    for phone in (ben, cho):
        phone.page.evaluate(
            "() => { OscillatorNode.prototype.start = () => (window.heard = true) }"
        )
        phone.page.evaluate("() => { OscillatorNode.prototype.stop = () => {} }")
    ann.tap("Discard")
    expect(cho.page.locator(".to-claim")).to_be_visible()
    expect(cho.page.locator(".to-claim .card:visible")).to_have_count(
        0
    )  # while the hand is covered
    cho.look()
    expect(cho.page.locator(".to-claim .card:visible b")).to_have_text(["5", "5", "5"])
    for phone in (ben, cho):
        phone.shows(re.compile("[123]"), "#countdown")
        assert phone.page.evaluate("heard")


def test_an_all_ins_board_is_turned_over_with_each_hands_chance(browse):
    pages = browse(seated("holdem", 2))
    ann = pages.phone("Ann", moves=True)
    pages.deal("As Ah", "Kc Kd", board="2c 7d 9h 3s Ks")
    table = pages.party.table
    for player, *choice in ((1, "call"), (0, "check"), (0, "bet", 990)):
        table.play(player, *choice)
    pages.party.send()
    pages.catch_up(ann)
    ann.page.clock.install()
    table.play(1, "call")
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 1"))
    pages.party.send()
    # Ben wins with a king and no ace: 83 of the 990 ways on the flop, and 2 of 44 on the turn.
    for cards, chances in ((3, ["92%", "8%"]), (4, ["95%", "5%"])):
        expect(ann.page.locator(".chance:visible")).to_have_text(chances)
        expect(ann.page.locator(".board .card:visible")).to_have_count(cards)
        assert not re.search("won|rebuy|needed", ann.page.locator("#app").inner_text())
        expect(ann.page.locator(".total :visible")).to_have_text(["0", "0"])
        ann.page.clock.run_for(1700)
    ann.page.clock.run_for(1700)
    expect(ann.page.locator("#middle .winners")).to_be_visible()
    ann.shows("Ben won 2,000", "#middle")


def test_lost_wifi_is_named_and_the_message_goes_when_it_is_back(sit):
    _, ann, _ = sit("holdem", 2)
    ann.page.route("**/state?*", lambda route: route.abort())
    ann.page.dispatch_event("body", "online")  # as a phone does when it changes network
    ann.shows("Check the Wi-Fi", "#trouble")
    ann.page.unroute("**/state?*")
    expect(ann.page.locator("#trouble")).to_be_empty()


def test_a_phone_whose_cookies_are_blocked_plays_and_keeps_its_seat(browse):
    pages = browse(seated("holdem", 2))
    phone = pages.open("about:blank")
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    for ask in (True, False):
        with phone.page.expect_response(pages.party.url):
            phone.context.clear_cookies()
            phone.page.goto(pages.party.url) if ask else phone.page.reload()
        phone.context.clear_cookies()
        if ask:
            phone.tap("Ann")
            pages.party.allow()
        phone.shows("Ann", ".me")
    phone.tap("Deal")
    phone.look()
    expect(phone.page.locator("#hand .card:visible")).to_have_count(2)
