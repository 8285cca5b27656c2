"""The table's page labels what is happening, and gives it room."""

import pytest
from playwright.sync_api import expect

from oya_table.roles import HOST
from support.handsets import LAPTOP, SIDEWAYS, SMALLEST, TABLET, assert_fits
from support.hiding import RUMMY
from support.table import seated

BESIDE_THE_DEVICE = (1036, 768)
_LINES = """(part) => {
  const range = document.createRange();
  range.selectNode(part.firstChild);
  return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}"""
_FACES = "(cards) => cards.map(({ dataset }) => dataset.rank + dataset.suit)"


def resize(handset, size):
    handset.page.set_viewport_size({"width": size[0], "height": size[1]})
    assert_fits(handset.page)


def test_a_bomb_pot_is_named_on_every_screen_for_that_hand_only(party_at):
    party = party_at(seated("holdem", 2))
    phone = party.phone(0)
    party.keys("9#")
    assert "Bomb pot 40" in phone.part("middle") and "Bomb pot 40" in party.laptop.part("middle")
    party.table.play(HOST, "void", True)
    party.table.play(HOST, "round")
    party.send()
    assert "Pot 15" in phone.part("middle") and "Bomb" not in phone.part("middle")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_rummy_hand_has_the_width_and_says_what_a_tap_does(browse, language):
    pages = browse(seated("rummy", 3), language=language)
    phone = pages.phone("Ann")
    pages.deal(*RUMMY, board="Ac")
    pages.party.table.play(0, "draw")
    pages.party.send()
    phone.look()
    phone.shows({"en": "Tap the card to discard", "ja": "捨てる札をタップ"}[language], "#right")
    expect(phone.page.locator(".stand-in")).to_have_css("opacity", "1")
    for size in (SMALLEST, TABLET, BESIDE_THE_DEVICE):
        resize(phone, size)
        cards = [card.bounding_box() for card in phone.page.locator("#hand .card").all()]
        width = cards[-1]["x"] + cards[-1]["width"] - cards[0]["x"]
        assert width > 0.65 * phone.page.locator("#dock").bounding_box()["width"], size


_IN_THE_WAY = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility()).map((part) => [part, part.getBoundingClientRect()]);
  const overlap = (a, b) =>
    a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  const others = boxes("#middle .result, #middle .card, .total, .who, .seat .card");
  return boxes(".front > *, #middle .result")
    .filter(([part, box]) => others.some(([other, its]) => other !== part && overlap(box, its)))
    .map(([part]) => part.textContent);
}"""


@pytest.mark.parametrize(("game", "seats"), [("three-card", 8), ("omaha8", 10), ("stud", 8)])
def test_a_full_tables_result_can_be_read_on_the_smallest_phone(browse, game, seats):
    pages = browse(seated(game, seats))
    phone, table = pages.phone("Ann"), pages.party.table
    table.play(HOST, "round")
    while table.night.in_round:
        player = table.night.round.turn
        moves = table.app.table.moves(player)
        passive = [verb for verb in ("check", "call", "bring-in", "play") if verb in moves]
        table.play(player, *(passive[:1] or ("bet", 1, 0, 0)))
    pages.party.send()
    pages.catch_up(phone)
    for size in (SIDEWAYS, SMALLEST):
        resize(phone, size)
        assert phone.page.evaluate(_IN_THE_WAY) == []
        expect(phone.page.locator("#middle .winners").first).to_be_in_viewport(ratio=0.95)
        expect(phone.page.locator(":is(#middle, #recap) .why:visible").first).to_be_in_viewport()


def test_someone_alone_sees_their_cards_in_one_order(browse):
    pages = browse(seated("rummy", 3, computers=[0, 1, 1]), phones=False)
    page = pages.laptop().page
    pages.deal(*RUMMY, board="Ac")
    expect(page.locator("#hand .card")).to_have_count(7)
    orders = []
    for _ in ("by rank", "by suit"):
        orders.append(page.locator("#hand .card").evaluate_all(_FACES))
        assert page.locator("#seat0 .card").evaluate_all(_FACES) == orders[-1]
        page.locator("#sort").tap()
    assert orders[0] != orders[1]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_label_for_completing_a_bet_keeps_to_one_line(browse, language):
    pages = browse(seated("stud", 2), language=language)
    pages.party.table.play(HOST, "round")
    pages.party.send()
    table = pages.party.table.app.table
    phone = pages.phone(table.labels[table.glance()["turn"]])
    for size in (SMALLEST, TABLET, BESIDE_THE_DEVICE, LAPTOP):
        resize(phone, size)
        assert phone.page.locator("#right .to-bet").evaluate(_LINES) == 1


def test_a_result_breaks_neither_after_a_mark_nor_inside_a_sum(browse):
    pages = browse(seated("rummy", 2, cards="real"), phones=False)
    laptop = pages.laptop()
    pages.party.keys("#1AC73#")
    sums = laptop.page.locator("#middle .unbroken")
    expect(sums).to_have_text("(counts 20 × 2)")
    for size in (SMALLEST, TABLET):
        resize(laptop, size)
        assert sums.evaluate(_LINES) == 1
    marks = "(parts) => parts.map((part) => getComputedStyle(part, '::after').content)"
    assert set(laptop.page.locator(".why > *").evaluate_all(marks)) == {"none"}


def test_an_ended_night_has_a_large_settlement_and_its_report_at_hand(browse):
    pages = browse(seated("stud", 6, computers=[0, 2, 2, 2]))
    pages.party.keys("#C")
    laptop = pages.laptop(moves=True)
    resize(laptop, BESIDE_THE_DEVICE)
    expect(laptop.page.locator(".seat .chips").first).to_be_visible()
    laptop.open_form("End and settle up")
    laptop.agree()
    laptop.shows("Who pays whom", "#middle")
    expect(laptop.page.locator(".swept")).to_have_count(0)
    for size, least in ((BESIDE_THE_DEVICE, 16), (TABLET, 16), (SMALLEST, 10)):
        resize(laptop, size)
        text = laptop.page.locator("#middle").evaluate("(part) => parseFloat(part.style.fontSize)")
        assert text >= least
    laptop.page.locator("#close-panel").tap()
    with laptop.context.expect_page() as opened:
        laptop.page.locator("#dock a", has_text="Report").tap()
    expect(opened.value.locator("body")).to_contain_text("Ann")


def test_the_smallest_phone_shows_whole_names_beside_up_cards_and_the_button(browse):
    names = ["Ann", "Ben", "Cho", "Dai", "Eve", "Margaret", "Wolfgang Amadeus", "Christopher"]
    pages = browse(seated("stud", 8, names=names))
    phone = pages.phone("Ann", SMALLEST)
    table = pages.party.table
    table.play(HOST, "round")
    while table.night.round.street < 3:
        turn = table.night.round.turn
        verbs = table.night.choices(turn)
        table.play(turn, next(verb for verb in ("check", "call", "bring-in") if verb in verbs))
    pages.party.send()
    pages.catch_up(phone)
    shown = phone.page.locator(".seat .who")
    is_whole = "(names) => names.map((name) => name.scrollWidth <= name.clientWidth)"
    assert shown.evaluate_all(is_whole) == [True] * 8


@pytest.mark.parametrize(("game", "seats", "is_named"), [("stud", 8, True), ("holdem", 2, False)])
def test_a_common_card_is_explained_only_where_the_pack_ran_short(party_at, game, seats, is_named):
    party = party_at(seated(game, seats))
    table = party.table
    table.play(HOST, "round")
    while not table.night.view()["board"]:
        turn = table.night.round.turn
        verbs = table.night.choices(turn)
        table.play(turn, next(verb for verb in ("check", "call", "bring-in") if verb in verbs))
    party.send()
    assert ("Too few were left for one each." in party.laptop.part("middle")) == is_named


def test_a_tournaments_clock_leaves_the_games_name_whole(browse):
    pages = browse(seated("stud", 3), phones=False)
    host = pages.laptop()
    host.open_form("Start a tournament")
    host.agree()
    host.shows("Break in", "#clock")
    is_whole = "(name) => name.scrollWidth <= name.clientWidth"
    for size in (BESIDE_THE_DEVICE, (700, 900), (844, 390), SIDEWAYS, SMALLEST):
        resize(host, size)
        assert host.page.locator("#heading h1").evaluate(is_whole), size
        expect(host.page.locator("#clock time")).to_be_in_viewport(ratio=1)
