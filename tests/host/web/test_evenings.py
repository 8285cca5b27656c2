"""Whole evenings in a real browser, from an empty device to the payments, with no key pressed."""

import re

from playwright.sync_api import expect

from support.handsets import assert_fits
from support.table import Table, seated


def start_night(host, game, names, cards=None):
    host.tap("New night")
    host.fill("Which game?", game)
    host.fill("How many players?", len(names))
    for seat, name in enumerate(names, 1):
        host.fill(f"Seat {seat}", name)
    if cards:
        host.fill(cards, True)
    host.agree()


def let_in(pages, host, name):
    phone = pages.open(pages.party.url)
    phone.tap(name)
    host.shows(f"asks for the seat of {name}", "#requests")
    host.tap("Let in")
    phone.shows(name, ".me")
    return phone


def go_all_in(phone, label):
    expect(phone.page.locator(".slot button", has_text=label)).to_be_visible()
    if label != "Call":
        phone.page.locator(".sizes button", has_text="All-in").tap()
    phone.button(label, ".slot").tap()
    phone.page.locator("#sure button", has_text="All-in").tap()


def test_a_cash_night_with_a_bust_a_rebuy_a_slip_and_settling_up(browse):
    pages = browse(Table(seed=1))
    host, party = pages.laptop(), pages.party
    start_night(host, "Texas hold'em", ["Christopher", "花子"])
    host.open_form("Chip value")
    host.fill("Money", "$")
    host.agree()  # 1,000 chips are worth $20.
    chris, hanako = (let_in(pages, host, name) for name in ("Christopher", "花子"))

    pages.deal("As Ah", "2c 7d", board="Ad 9c 4d 3s Jc")
    go_all_in(hanako, "Raise to")
    go_all_in(chris, "Call")
    chris.shows("Two players are needed", "#status")
    hanako.tap("Ask for a rebuy")
    host.shows("花子 asks for a rebuy of 1,000", "#requests")
    host.tap("Allow")

    hanako.tap("Deal")
    chris.tap("Fold")
    host.tap("Undo", "#quick")
    host.shows("Christopher folds", "#asking")
    host.agree()
    chris.enter("Raise to", 30)
    hanako.tap("Fold")
    chris.shows("You won 20", "#middle")

    host.open_form("Correct a round")
    host.fill("Christopher", 60)
    host.shows(re.compile("."), "#problem")  # The two no longer add up.
    host.fill("花子", -60)
    host.agree()
    host.open_form("Change game")
    host.fill("Which game?", "Seven-card stud")
    host.agree()
    hanako.shows("Seven-card stud", "#heading")

    host.open_form("End and settle up")
    host.agree()
    for screen in (host, chris, hanako):  # 1,000 and 60 chips are $21.20, which is rounded.
        screen.shows(re.compile(r"花子 pays Christopher\s*\$21\b"), "#middle")
        assert_fits(screen.page)
    for link, words in (("Report", "Who pays whom"), ("As text", "$21"), ("Season", "Christopher")):
        with host.context.expect_page() as opening:
            host.page.locator("#papers").get_by_role("link", name=link, exact=True).click()
        expect(opening.value.locator("body")).to_contain_text(words)
    assert party.table.presses == 0


def test_a_tournament_with_real_cards_run_from_a_phone(browse):
    pages = browse(Table(seed=1))
    laptop, party = pages.laptop(), pages.party
    start_night(laptop, "Texas hold'em", ["Ann", "Ben", "Cho"], "Real cards")
    ann, ben, cho = (let_in(pages, laptop, name) for name in ("Ann", "Ben", "Cho"))
    laptop.tab("phones")
    laptop.tap("Make host", "#phones")

    ann.open_form("Start a tournament")
    ann.fill("Buy-in", 10)
    ann.fill("Stack", 500)
    ann.fill("Money", "$")
    ann.fill("Prize shares, as in 50 30 20", "７０　３０")
    ann.tap("Turbo", "#questions")
    ann.agree()
    ben.shows(re.compile(r"5/10[^:]*8:00"), "#clock")
    party.keys("{wait 480000}")
    ben.shows("10/20", "#clock")
    ann.open_form("Pause")
    expect(ben.page.locator(".clock.paused")).to_be_visible()

    ben.tap("Deal")
    go_all_in(cho, "Raise to")
    ann.tap("Fold")
    go_all_in(ben, "Call")
    ann.page.locator(".winners-asked label", has_text="Ben").tap()
    ann.tap("They win")
    cho.shows("Ben won 1,010", "#middle")
    ben.shows("Cho is out of chips", "#status")
    ann.tap("Deal")  # Cho does not rebuy.
    ann.agree()
    first, second = (ann, ben) if party.night.round.turn == 0 else (ben, ann)
    go_all_in(first, "Raise to")
    go_all_in(second, "Call") if second is ann else second.tap("Call")
    ann.page.locator(".winners-asked label", has_text="Ann").tap()
    ann.tap("They win")
    assert party.night.totals() == [980, 520, 0]

    ann.open_form("End the tournament")
    ann.agree()
    # The stacks decide. The pool of $30 pays Ann $21 and Ben $9.
    cho.shows(re.compile(r"Cho pays Ann\s*\$10\b"), "#middle")
    cho.shows(re.compile(r"Ben pays Ann\s*\$1\b"), "#middle")
    expect(cho.page.locator(".clock")).to_have_count(0)
    laptop.tab("phones")
    laptop.tap("No longer host", "#phones")
    expect(ann.page.locator("body.host")).to_have_count(0)
    assert party.table.presses == 0


def test_the_host_keys_in_real_cards_for_oya_to_judge(browse):
    pages = browse(Table(seed=1), phones=False)
    host = pages.laptop()
    start_night(host, "Texas hold'em", ["Ann", "Ben"], "Real cards")
    host.tap("Deal")
    host.tap("Call")
    for _ in range(7):
        host.tap("Check")
    # A card's number is four times its rank from the two up, and then its suit.
    keyed = {"board": (0, 21, 30, 39, 44), "Cards of Ann": (48, 49), "Cards of Ben": (45, 4)}
    for label, cards in keyed.items():
        host.button(label).tap()
        for card in cards:
            host.page.locator(f'#pack label:has([value="{card}"])').tap()
        host.tap("OK", "#pack")
    host.shows("Ann won 20 A pair of aces", "#middle")


def test_a_form_keeps_what_was_typed_through_a_slip_and_fewer_seats(browse):
    pages = browse(Table(seed=1), phones=False)
    host = pages.laptop()
    host.tap("New night")
    host.fill("Ante", 3)
    for seat, name in ((1, "Ann"), (4, "Dai"), (2, "ann")):
        host.fill(f"Seat {seat}", name)
    host.agree(closes=False)
    host.shows("ann", "#problem")
    for label, value in (("Seat 2", "Ben"), ("How many players?", 2), ("How many players?", 4)):
        host.fill(label, value)
    host.agree()
    night = pages.party.night
    assert (night.names, night.settings["ante"]) == (["Ann", "Ben", "P3", "Dai"], 3)


def test_a_form_with_two_lists_keeps_an_answer_in_each(browse):
    pages = browse(seated("holdem", 3), phones=False)
    host = pages.laptop()
    host.open_form("Move chips")
    host.fill("Ann", True)
    with host.page.expect_response("**/form"):
        host.page.locator("[data-key=player1] label", has_text="Cho").tap()
    host.fill("Ann→Cho", 40)
    host.agree()
    assert pages.party.night.totals() == [960, 1000, 1040]


def test_the_dealer_picks_the_game_and_the_next_night_starts_with_the_phones_names(browse):
    pages = browse(seated("holdem", 2))
    host, ben, party = pages.laptop(), pages.phone("Ben"), pages.party
    party.table.play("host", "mix", "dealers-choice", ["holdem", "razz", "stud"])
    party.send()
    host.shows("Ben deals, and may pick the game", "#status")
    ben.page.locator("#own-game").select_option(label="Razz")
    host.shows("Razz", "#heading")
    host.open_form("New night")
    host.agree()
    assert party.night.names == ["Ben", "P2", "P3", "P4"] and party.room.roles.phones.keys() == {0}
