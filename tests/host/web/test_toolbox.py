"""The keypad's tools, records and settings on the host's page."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from oya_engine.games import game_names, more_game_names
from oya_host.formats.spelling import cards
from oya_host.web.tools.using import TOOLS
from oya_table.roles import HOST
from support.handsets import SMALLEST
from support.party import Browser, words_of
from support.table import Table, seated


def reply(browser, tool, **fields):
    texts = {
        name: [str(each) for each in (value if isinstance(value, list) else [value])]
        for name, value in fields.items()
    }
    response = browser.send("tool", {"tool": tool, "fields": texts})
    assert response.status_code == 200
    return response.json


def read(party, tool, **fields):
    return words_of(reply(party.laptop, tool, **fields)["html"])


def after_two_nights():
    """Ben won Ann's blind in the first. The second has not been dealt yet."""
    table = seated("holdem", 2)
    table.play(HOST, "dealer", 0)
    table.play(HOST, "round")
    table.play(0, "fold")
    table.play(HOST, "end", True)
    talk = table.app.table.converse(("same-again",))
    while talk.question:
        talk.answer(talk.question["usual"])
    table.play(HOST, *talk.choice)
    return table


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("make", [Table, after_two_nights, lambda: seated("rummy", 3)])
def test_every_tool_that_is_offered_opens_and_takes_odd_fields(party_at, make, language):
    browser = Browser(party_at(make()).laptop_site, "/", language)
    for tool in re.findall(r'data-tool="(\w+)"', browser.state["parts"]["hosting"]):
        names = re.findall(r' name="(\w+)"', reply(browser, tool)["html"])
        for odd in ("", "-1", "0", "7", "<b>", "9" * 30):
            found = reply(browser, tool, press=odd, **dict.fromkeys(names, odd))
            assert found.get("problem") or "<b><" not in found["html"]


def test_only_a_host_has_the_tools(party_at):
    party = party_at(seated("holdem", 2))
    phone = party.phone(0)
    for tool in TOOLS:
        assert phone.send("tool", {"tool": tool, "fields": {}}).status_code == 403
    party.laptop.post("make-host", player=0)
    assert "html" in reply(phone, "icm")


def test_the_judge_names_the_winner_of_each_half(party_at):
    party = party_at(Table())
    hands = {"pile1": cards("As Kd"), "pile2": cards("Ah Qd")}
    told = read(party, "hands", game="holdem", pile0=cards("Ac 9d 7h 4s 2c"), **hands)
    assert "Hand 1 wins, ahead of hand 2 by the kicker, king against queen" in told
    hands = {"pile1": cards("As Ad Ah 9c 9d 3s 4c"), "pile2": cards("Ks 2d 5h 7c 8d Jh Qc")}
    told = read(party, "hands", game="chicago", spade1=cards("3s"), spade2=cards("Ks"), **hands)
    assert "High: Hand 1 wins" in told and "Spade: Hand 2 wins" in told


def test_the_judge_takes_a_whole_deal_of_every_game_that_it_offers(party_at):
    party = party_at(Table())
    listed = reply(party.laptop, "hands")["html"]
    for game in re.findall(r'<option value="([^"]+)"', listed):
        piles, page = {}, reply(party.laptop, "hands", game=game)["html"]
        for card in re.findall(r'data-press="(card \d+)"', page)[::-1]:
            filling = re.search(r'name="filling" value="(\d)" checked', page)[1]
            page = reply(party.laptop, "hands", game=game, filling=filling, press=card, **piles)
            page, piles = page["html"], {}
            for name, number in re.findall(r'name="(pile\d)" value="(\d+)"', page):
                piles.setdefault(name, []).append(number)
            if "pile2" in piles and "highlighted hand" not in page:
                break
        assert re.search(r"Hands? \d( and 2)? (wins|tie)", words_of(page)), game


def test_the_judge_says_how_many_cards_a_hand_may_have_until_it_is_full(party_at):
    party, hand = party_at(Table()), cards("As Ad Ah 9c 9d 3s 4c")
    assert read(party, "hands", game="stud", pile1=hand[:5]).count("5 to 7 cards") == 2
    assert read(party, "hands", game="stud", pile1=hand).count("5 to 7 cards") == 1
    assert "2 to go" in read(party, "hands", game="draw", pile1=hand[:3])


def test_side_pots_are_layered_and_shared_out(party_at):
    party = party_at(Table())
    put = {"count": 4, "put0": 50, "put1": 200, "put2": 300, "put3": 20, "dead": 5, "rank3": -1}
    told = read(party, "pots", **put)
    assert "Main pot for players 1 2 3 175 Side pot 1 for players 2 3 300" in told
    assert "Back to player 3 100 Main pot still needs a winner" in told
    told = read(party, "pots", rank0=1, **put)
    assert told.endswith(
        "100 Side pot 1 still needs a winner. Give a place to the best hand among players 2 and 3."
    )
    told = read(party, "pots", rank0=1, rank1=2, rank2=2, **put)
    assert told.endswith("Each takes Player 1 175 Player 2 150 Player 3 250")


def test_icm_shares(party_at):
    told = read(party_at(Table()), "icm", count=2, stack0=300, stack1=100, prize0=70, prize1=30)
    assert told.startswith("ICM, the Independent Chip Model,")
    assert told.endswith("Stack 1 60.00 Stack 2 40.00")


def test_drawn_seats_can_be_taken(party_at):
    party = party_at(seated("holdem", 4))
    page = reply(party.laptop, "seats", press="draw")["html"]
    choice = json.loads(html.unescape(re.search(r'data-instead="(.*?)"', page)[1]))
    names = re.findall(r'class="name">(\w+)', page)
    party.table.play(HOST, *choice)
    view = party.table.app.table.glance()
    assert [view["seats"][view["names"].index(name)] for name in names] == [1, 2, 3, 4]


def test_a_deal_is_the_keypads_own_and_shows_a_hand_only_for_a_counted_look(party_at):
    party = party_at(Table())
    assert "♠" not in (told := read(party, "deal", press="deal", count=2, each=13))
    assert "Stock 26" in told and told.count("Cards: 13. Looks: 0") == 2
    assert len(re.findall("[♠♥♦♣]", read(party, "deal", press="look 1"))) == 13
    assert "Cards: 14. Looks: 1" in read(party, "deal", press="draw 1")
    assert party.table.app.table.documents.load("deal", None)[1] == [0, 1]


def test_an_earlier_night_is_known_by_its_game_its_players_and_its_winner(party_at):
    party = party_at(after_two_nights())
    told = read(party, "nights")
    assert told.startswith("Night 1: Texas hold'em, 1 round Ann , Ben · won by Ben")
    assert "Ann pays Ben 5" in told and told.endswith("History Resume Delete")
    assert "Ben +5 Ann -5" in read(party, "history", night=1)
    assert "Ben 1/1 +5 Ann 0/1 -5" in read(party, "all_time")


def test_a_deleted_night_counts_in_the_all_time_table_until_it_is_counted_again(party_at):
    party = party_at(after_two_nights())
    party.table.play(HOST, "delete-night", 1, True)
    party.table.play(HOST, "round")
    party.table.play(party.night.round.turn, "fold")
    party.table.play(HOST, "end", True)
    assert "/2" in read(party, "all_time")
    told = read(party, "all_time", press="forget")
    assert "1/1" in told and "/2" not in told


def test_a_history_is_in_betting_rounds_and_names_the_winning_hand(party_at):
    party = party_at(seated("holdem", 2))
    party.table.deal(cards("As Ah"), cards("2c 7d"), board=cards("Ad 9c 4d Ks Jc"))
    party.table.play(party.night.round.turn, "call")
    while party.night.in_round:
        party.table.play(party.night.round.turn, "check")
    parts = [words_of(part) for part in reply(party.laptop, "history")["html"].split("<h4>")]
    assert parts[1].startswith("Result Ann +10 Ben -10 Winning hand, Ann: Three")
    assert parts[2].startswith("Betting round 1") and "calls" in parts[2]
    for number in (2, 3, 4):
        assert re.fullmatch(rf"Betting round {number}( \w+ checks){{2}}", parts[number + 1])
    assert parts[6].startswith("Cards shown The board was")


def test_the_history_of_an_open_round_shows_no_hidden_card(party_at):
    party = party_at(seated("draw", 2))
    party.table.deal(cards("As Ks Qs Js 9h"), cards("2c 2d 5h 7s 8c"))
    while "draw" not in party.table.app.table.moves(turn := party.night.round.turn):
        moves = party.table.app.table.moves(turn)
        party.table.play(turn, *(("call",) if "call" in moves else ("bet", 1)))
    party.table.play(turn, "draw", party.night.view(turn)["hands"][turn][:1])
    told = read(party, "history")
    assert "draws 1" in told and not re.search("[♠♥♦♣]", told)


def test_what_is_saved_is_forgotten_only_once_that_is_confirmed(party_at):
    party = party_at(Table())
    documents = party.table.app.table.documents
    documents.save("roster", ["Ann", "Mary Jo"])
    documents.save("clocks", [{"name": "Ann", "levels": [[10, 5, 10, 0]]}])
    assert "Forget Mary Jo?" in read(party, "saved", press="ask roster Mary Jo")
    assert documents.load("roster", []) == ["Ann", "Mary Jo"]
    read(party, "saved", press="forget roster Mary Jo")
    read(party, "saved", press="forget clocks Ann")
    assert (documents.load("roster", []), documents.load("clocks", None)) == (["Ann"], [])


def test_a_setting_is_saved_and_leaves_the_others_alone(party_at):
    party = party_at(seated("holdem", 2))
    reply(party.laptop, "settings", changed="language", language="ja", sound=False)
    reply(party.laptop, "settings", changed="open_seconds", open_seconds=0)
    prefs = party.table.app.table.documents.prefs()
    assert (prefs["language"], prefs["sound"], prefs["open_seconds"]) == ("ja", True, 0)
    assert "ホールデム" in party.table.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_learn_has_the_rules_of_every_game_that_help_has(party_at, language):
    house = "Ours: down 5, bet"
    browser = Browser(party_at(seated(house, 2)).laptop_site, "/", language)
    for game in [*game_names(), *more_game_names(), browser.get("table").json["view"]["game"]]:
        page = browser.send("learn", {"game": game}).json["html"]
        assert re.search(r"</h3>\s*<p>.+</p>\s*$", page, flags=re.DOTALL), game


def test_the_tools_in_a_small_browser(browse):
    pages = browse(after_two_nights(), phones=False)
    host = pages.open(pages.address, SMALLEST)
    page = host.page

    def open_tool(name):
        host.tab("hosting")
        page.locator(f"#hosting [data-tool={name}]").tap()

    open_tool("hands")
    for card in cards("Ac 9d 7h 4s 2c As Qd Ah Kd"):
        page.locator(f'[data-press="card {card}"]').tap()
    host.shows("Hand 2 wins", "#tool")
    page.locator("#toolbox [data-close]").tap()

    open_tool("icm")
    page.locator("#tool [name=count]").select_option("2")
    expect(page.locator("[name=stack2]")).to_have_count(0)
    for name, figure in (("stack0", "300"), ("stack1", "100"), ("prize0", "100")):
        page.locator(f"[name={name}]").press_sequentially(figure)
    host.shows("75.00", "#tool")
    expect(page.locator("[name=prize0]")).to_be_focused()
    page.locator("#toolbox [data-close]").tap()

    open_tool("nights")
    page.locator(".night summary").tap()
    host.tap("Delete", "#tool")
    host.agree()
    open_tool("nights")
    host.shows("There are no earlier nights.", "#tool")
