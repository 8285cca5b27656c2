"""Writing a game, and playing recipes and extras, in a real browser."""

from playwright.sync_api import expect

from support.table import seated


def test_a_host_writes_a_game_from_its_preview_and_a_phone_discards_in_it(browse):
    pages = browse(seated("holdem", 2))
    host, phone = pages.laptop(), pages.phone("Ben")
    host.open_form("Write a game")
    host.fill("Start from", "Pineapple")
    host.fill("Name", "<i>Ours</i>")
    host.fill("Winner", "badugi")
    host.shows(
        "Badugi needs four own cards and no common ones, but the steps leave 2 and 5.", "body"
    )
    host.fill("Winner", "highest")
    host.page.locator("[name=count]").first.select_option("8")
    host.shows("The game seats 5 at most", ".preview")
    host.page.locator("[data-act='remove 1']").tap()
    expect(host.page.locator(".steps li")).to_have_count(8)
    host.agree(closes=False)
    host.shows("Keep our chips", "#asking")
    host.agree()

    phone.shows("★<i>Ours</i>", "h1")
    pages.deal("2c 3c 4c 5c 6c 7c 8c 9c", "As Ah Ks Kh Qs Qh Js 2d", board="3d 4d 5d 6d 7d")
    pages.party.table.play(0, "discard", [0])
    pages.party.send()
    phone.mark("2d")
    phone.tap("Discard", ".slot")
    expect(phone.page.locator("#hand .card")).to_have_count(7)


def test_a_bomb_pot_with_real_cards_has_a_winner_for_each_board(browse):
    pages = browse(seated("holdem", 2, 20, cards="real"), phones=False)
    host = pages.laptop()
    host.open_form("Bomb pot")
    host.fill("Two boards", True)
    host.agree()
    for board, name in ((1, "Ann"), (2, "Ann")):
        host.shows(f"on board {board}", "#tray")
        host.page.locator("#tray .picks label", has_text=name).first.tap()
        host.tap("They win")
    host.shows("Ann won 40")


def test_a_phone_claims_the_bounty(browse):
    pages = browse(seated("holdem", 2, seven_deuce=50))
    ann, ben = pages.phone("Ann"), pages.phone("Ben")
    pages.deal("7c 2d", "As Ks")
    ben.tap("Fold")
    ann.tap("Show 7-2 for the bounty")
    ben.shows("collects 50 as the seven-deuce bounty")
    assert pages.party.table.night.totals() == [1055, 945]
