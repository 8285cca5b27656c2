"""Each family of games in a real browser: alone against computers, and on a screen passed round."""

import re

import pytest
from playwright.sync_api import expect

from support.handsets import assert_fits
from support.hiding import RUMMY
from support.table import Table, seated

FAMILIES = ["Texas hold'em", "Seven-card stud", "Five-card draw", "Blackjack", "Three Card Poker"]


@pytest.mark.parametrize("game", [*FAMILIES, "Rummy", "Seven Bridge"])
def test_someone_alone_plays_a_round_by_the_hints_with_cards_face_up(browse, game):
    pages = browse(Table(seed=3), phones=False)
    me, party = pages.laptop(), pages.party
    me.tap("Play the computer")
    me.fill("Which game?", game)
    me.fill("How many computers?", 1)
    me.agree()
    table, hints = party.table.app.table, 0
    while table.in_round:
        pages.catch_up(me)
        if table.glance()["turn"] != 0:
            party.send(lambda room: room.play("laptop", ["hurry"], table.version, 0))
            continue
        expect(me.page.locator("#cover")).to_be_hidden()
        version, hints = table.version, hints + 1
        me.tap("Hint")
        me.shows(re.compile(r"\w"), ".hint")
        with me.page.expect_response("**/act"):
            me.page.locator(".hinted:visible").tap()
            if me.page.locator("#sure").is_visible():
                me.page.locator("#sure [value=yes]").tap()
        assert table.version != version
    pages.catch_up(me)
    me.shows(re.compile("You|Ada won"), "#middle")
    expect(me.page.locator(".moves li").first).to_be_visible()
    assert hints and party.table.presses == 0
    assert_fits(me.page)


@pytest.fixture
def passed(browse):
    """Gives the party, and a tablet that the laptop has let be passed round."""

    def passed(game, *hands, board=None, **settings):
        pages = browse(seated(game, len(hands) or 2, **settings))
        tablet = pages.tablet()
        if hands:
            pages.deal(*hands, board=board)
        return pages.party, tablet

    return passed


def opens(tablet, name, ranks):
    """The hand is covered, and not on the page at all, until its owner opens it."""
    tablet.shows(f"{name}: touch to see", "#cover")
    expect(tablet.page.locator("#cover")).to_be_visible()
    hidden = "#hand .card:not(.back, .up), .seat .card:not(.back)"
    assert tablet.page.locator(hidden).count() <= 2  # These are up cards.
    tablet.look()
    expect(tablet.page.locator("#hand .card b")).to_have_text(list(ranks))


def test_holdem(passed):
    party, tablet = passed("holdem", "As Ks", "2c 7d", board="Ah 9c 4d 3s Jc")
    opens(tablet, "Ben", "72")
    tablet.enter("Raise to", 40)
    opens(tablet, "Ann", "AK")
    tablet.tap("Call")
    tablet.shows(
        "Ann: touch to see", "#cover"
    )  # She is first on the flop, and it is covered again.
    tablet.enter("Bet", 20)
    tablet.tap("Fold")
    tablet.shows("Ann won 80", "#middle")
    assert party.night.totals() == [1040, 960]


def test_draw_poker_shows_the_new_cards_until_they_are_passed_on(passed):
    party, tablet = passed("draw-first", "As Ah 4c 7d 9s Ad Kc Qc", "2c 3d 8h Js Qd")
    opens(tablet, "Ann", "AA974")
    tablet.mark("4c 7d 9s")
    tablet.tap("Draw")
    expect(tablet.page.locator("#hand .card:visible b")).to_have_text(list("AAAKQ"))
    tablet.tap("Pass it on")
    opens(tablet, "Ben", "QJ832")
    tablet.tap("Stand")
    tablet.enter("Bet", 5)
    tablet.tap("Call")
    assert party.night.totals() == [106, 94]


def test_blackjack(passed):
    party, tablet = passed("blackjack", "Tc 5d 5h", "9h 9d")
    tablet.tap("3")
    tablet.look()
    tablet.tap("Hit")
    tablet.shows("20", ".worth")
    tablet.tap("Stand")
    tablet.shows("Ben", ".me")
    tablet.look()
    tablet.tap("Stand")
    tablet.shows("Ann won 3", "#middle")
    assert party.night.totals() == [23, 17]


def test_three_card_poker(passed):
    party, tablet = passed("three-card", "Kc Kd 4h", "Qs 7d 2c")
    tablet.stake("Stake", Ante=[5], Pair_Plus=[1, 1])
    opens(tablet, "Ann", "KK4")
    tablet.tap("Play")
    tablet.shows("Ann won 12", "#middle")
    assert party.night.totals() == [112, 88]


def test_rummy_with_a_call_out_of_turn(passed):
    party, tablet = passed("rummy", *RUMMY, board="Ac")
    tablet.look()
    tablet.tap("Draw")
    tablet.mark("5h")
    tablet.tap("Discard")
    tablet.shows("Ben: touch to see", "#cover")
    tablet.tap("Other player")
    tablet.tap("Cho")
    tablet.shows("Cho: touch to see", "#cover")
    expect(tablet.page.locator(".to-claim")).to_have_count(0)
    tablet.look()
    tablet.tap("Rummy!")
    tablet.tap(re.compile(r"Meld.*6.*7.*8.*9", re.DOTALL))
    tablet.mark("Td")
    tablet.tap("Discard")
    tablet.shows("Cho won 200", "#middle")
    assert party.night.totals() == [0, 0, (52 + 48) * 2]


def test_stud_with_real_cards_asks_who_is_first_with_one_tap(passed):
    party, tablet = passed("stud", cards="real")
    tablet.tap("Deal")
    tablet.shows("Lowest up card?", "#status")
    tablet.tap("Ben")
    tablet.tap("Bring in")
    tablet.tap("Fold")
    assert party.night.totals() == [999, 1001]


def test_the_score_pad(passed):
    party, tablet = passed("score")
    tablet.tap("Next round")
    tablet.enter("Score", 12)
    tablet.shows("Ben", ".me")
    tablet.enter("Score", 7)
    tablet.shows("Ann won 12", "#middle")
    assert party.night.totals() == [12, 7]


@pytest.mark.parametrize(
    ("hand", "move"), [("Kc Kd 2d 4h 6s 8c Td", "claim"), ("Kc Kd 2d 3d Ad 8c Td", "draw")]
)
def test_one_tap_plays_the_hint_at_a_call_out_of_turn(browse, hand, move):
    pages = browse(seated("rummy", 3, computers=[2, 2, 0]), phones=False)
    pages.deal("Ks 2h 2s 5c 5h 9s 9c 3h", "2c 4d 6h 8s Tc Qd 3s 5s", hand, board="Ah")
    pages.party.wait(3000)
    me = pages.laptop()
    me.tap("Hint")
    with me.page.expect_response("**/act"):
        me.page.locator("#follow").tap()
    assert pages.party.table.journal.last_step[0][0] == move


def test_a_card_that_fits_but_is_stuck_says_why_when_it_is_tapped(browse):
    pages = browse(seated("seven-bridge", 2, computers=[2, 0]), phones=False)
    pages.deal("2d 4h 6c 8d Th Qc Ad", "7s 2c 4d 9c 9d Jc Ks 3h")
    me = pages.laptop()
    me.tap("Draw")
    expect(me.page.locator(".stuck-why")).to_be_hidden()
    me.page.locator(".fan .stuck").tap(position={"x": 8, "y": 8})
    me.shows(re.compile("nobody may meld or call until"), ".stuck-why")
