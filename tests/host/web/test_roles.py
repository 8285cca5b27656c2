"""What the host, a passed screen and a player may know and do, by the bytes that go to and fro."""

import random
import re

import pytest

from oya_engine.games.every import GAMES
from oya_host.formats.spelling import cards
from oya_table.roles import HOST
from support.hiding import OPENINGS, RUMMY, deal_hiding
from support.table import seated


def holdem(party_at, players=3, **settings):
    """Cho is to act, for 10."""
    party = party_at(seated("holdem", players, **settings))
    phones = [party.phone(player) for player in range(players)]
    party.table.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    party.send()
    return party, *phones


def form(browser, *start, submits=True):
    request = {"start": start, "sections": {}, "submits": submits, "ticket": None}
    return browser.send("form", request | {"version": browser.state["version"]})


def timeless(state):
    parts = {name: part for name, part in state["parts"].items() if name != "invitation"}
    return state | {"parts": parts}


@pytest.mark.parametrize("game", OPENINGS)
def test_the_host_and_a_covered_tablet_are_sent_the_same_whatever_the_hidden_cards(party_at, game):
    sent = []
    for seed in range(2):
        party = party_at(seated(game, 3))
        tablet = party.tablet()
        deal_hiding(party.table, seed, None)
        sent.append([])
        for keys in OPENINGS[game][2]:
            party.keys(keys)
            sent[-1] += [timeless(party.laptop.state), timeless(tablet.state)]
            sent[-1] += [form(party.laptop, "undo").text, party.laptop.get("report.html").text]
            party.laptop.post("close-form")
    assert sent[0] == sent[1] and sent[0][0] != sent[0][-4]


@pytest.mark.parametrize("game", [name for name in GAMES if "cards" in GAMES[name].defaults()])
def test_a_passed_screen_has_a_hand_only_after_its_look_has_been_saved(party_at, game):
    party, chance = party_at(seated(game, 3)), random.Random(game)
    table, screen, opened = party.table.app.table, party.laptop, 0
    party.keys("#")
    for key in chance.choices("BBBB##A1", k=14):
        party.keys(key)
        player = screen.state.get("player")
        if player is None or not table.in_round:
            continue
        assert screen.cards in ([], sorted(table.glance()["hands"][player]))
        screen.tap("open")
        if screen.state["cover"] == "open":
            opened += 1
            assert screen.cards == sorted(table.glance(player)["hands"][player])
            assert table.sitting.has_looked(player)
            screen.post("close")
    assert opened


def test_a_hand_opened_out_of_turn_on_the_tablet_is_told_to_its_owner(party_at):
    party = party_at(seated("holdem", 3))
    tablet = party.tablet()
    party.keys("#")
    tablet.post("pick", player=0)
    tablet.tap("open")
    party.keys("B")
    assert tablet.state["cover"] == "shut" and "was opened" in tablet.part("advice", "notes")


def test_a_late_tap_on_a_cover_does_not_open_the_next_persons_hand(party_at):
    party = party_at(seated("holdem", 3))
    party.keys("#")
    before = party.laptop.state
    party.keys("B")
    party.laptop.post("open", player=before["player"], version=before["version"])
    assert party.laptop.state["cover"] == "shut" and set(party.laptop.cards) == {53}


def test_a_covered_screen_cannot_probe_a_hand_by_trying_moves(party_at):
    party = party_at(seated("rummy", 3))
    party.table.deal(*map(cards, RUMMY), board=cards("Ac"))
    party.table.play(0, "draw")
    party.send()
    party.laptop.play("discard", *cards("5h"))
    assert party.night.round.turn == 0 and party.laptop.refusal


def test_no_screen_but_a_phone_opens_that_phones_hand(party_at):
    party, *_ = holdem(party_at)
    for screen in (party.laptop, party.tablet()):
        screen.post("pick", player=2)
        screen.post("open", player=2, version=screen.state["version"])
        screen.play("fold", player=2)
        assert not screen.cards and party.night.round.turn == 2


def test_only_the_laptop_gives_roles_and_only_a_host_has_forms_and_papers(party_at):
    party, ann, ben, _ = holdem(party_at)
    stranger = party.phone()
    stranger.post("share")
    request = party.room.door.requests[0]
    for browser in (ann, stranger):
        browser.post("make-host", player=0)
        browser.post("answer", request=request, agrees=True)
        browser.post("free", player=1)
        assert browser.send("form", {}).status_code == browser.get("season").status_code == 403
    assert "host" not in ann.state["classes"] and ben.cards and stranger.part("joining")
    party.laptop.post("make-host", player=0)
    ann.post("make-host", player=1)
    ann.post("answer", request=request, agrees=True)
    assert party.room.door.requests == [request] and "host" not in ben.state["classes"]
    party.keys("{cut}")
    assert form(ann, "void").json["sections"] and ann.cards == sorted(cards("As Ks"))
    party.laptop.post("make-host", player=None)
    assert form(ann, "void").status_code == 403


def test_phones_and_their_roles_go_on_into_a_night_with_the_same_names(party_at):
    party, ann, ben, _ = holdem(party_at)
    party.laptop.post("make-host", player=0)
    party.table.play(HOST, "same-again", "start")
    party.send()
    ben.play("round")
    assert len(ann.cards) == len(ben.cards) == 2 and "host" in ann.state["classes"]


def test_check_or_fold_in_advance(party_at):
    party, ann, ben, cho = holdem(party_at)
    ann.choose_ahead("check-fold")
    ben.choose_ahead("check-fold")
    cho.play("call")  # Ann would have to pay 5, and Ben nothing.
    view = party.hub.news.view
    assert view["live"] == [1, 2] and len(view["board"]) == 3 and view["turn"] == 1
    cho.choose_ahead("check")
    ben.play("bet", 20)  # A check lapses, and never becomes a call.
    assert party.night.round.turn == 2 and party.night.totals() == [995, 970, 990]


def test_an_undo_drops_what_was_chosen_in_advance(party_at):
    party, _, ben, cho = holdem(party_at)
    cho.play("call")
    ben.choose_ahead("check-fold")
    party.keys("{wait 700}*#")
    party.keys("C40#{wait 700}A")
    assert party.night.round.turn == 1


def test_a_choice_in_advance_outlasts_a_restart(party_at):
    party, ann, ben, cho = holdem(party_at)
    ben.choose_ahead("check-fold")
    cho.play("call")
    party.keys("{cut}")
    assert 'aria-pressed="true"' in ben.state["parts"]["ahead"]
    ann.play("bet", 40)
    assert party.hub.news.view["live"] == [0, 2]


@pytest.mark.parametrize("how", ["played", "undone"])
def test_a_restart_does_not_bring_back_a_choice_that_is_over(party_at, how):
    party, ann, ben, cho = holdem(party_at)
    cho.play("call"), ann.play("call"), ben.play("check")
    if how == "played":
        ben.choose_ahead("check-fold")
    ann.play("check")
    if how == "undone":
        cho.choose_ahead("check-fold")
        party.keys("{wait 700}*#")
    party.keys("{cut}")
    for phone in (ben, cho):
        assert 'aria-pressed="true"' not in phone.state["parts"]["ahead"]


def test_choosing_ahead_or_calling_changes_no_other_page(party_at):
    party, ann, ben, _ = holdem(party_at)
    before = ben.state, party.laptop.state, ben.get("public").json
    ann.choose_ahead("check-fold")
    assert (ben.state, party.laptop.state, ben.get("public").json) == before


def test_a_waiting_call_outlasts_a_restart(party_at):
    party = party_at(seated("rummy", 3))
    ann, ben, cho = (party.phone(player) for player in range(3))
    party.table.deal(*map(cards, RUMMY), board=cards("Ac"))
    party.send()
    ann.play("draw"), ann.play("discard", *cards("5h"))
    others = ben.state
    cho.play("claim", cards("5c 5d"))
    assert ben.state == others
    party.keys("{cut}")
    assert "chosen" in cho.state["parts"]["tray"]
    ben.play("draw")
    party.wait(3250)
    assert party.night.round.melds == [cards("5c 5d 5h")]


def bust(party_at):
    party = party_at(seated("holdem", 3, [5, 1000, 1000]))
    ann, ben, cho = (party.phone(player) for player in range(3))
    party.table.deal(cards("2c 7d"), cards("As Ah"), cards("3c 8d"), board=cards("Ad 9c 4d Ks Jc"))
    party.send()
    cho.play("fold")
    return party, ann, ben


def test_after_a_bust_every_page_says_why_and_the_player_can_ask_for_a_rebuy(party_at):
    party, ann, ben = bust(party_at)
    assert "Ann is out of chips" in ben.part("status") and "Rebuy" in party.laptop.part("way")
    assert "You are out of chips" in ann.part("status") and ann.part("way") == "Ask for a rebuy"
    ann.tap("rebuy")
    party.let_in("*")
    assert "said no" in ann.refusal and party.night.totals()[0] == 0
    ann.tap("rebuy")
    party.let_in()
    assert party.night.totals()[0] > 0 and "round" in ben.offered


def test_a_bust_player_who_sits_out_lets_the_others_deal_and_can_come_back(party_at):
    party, ann, ben = bust(party_at)
    assert "sit-out" in ann.offered
    ann.play("sit-out")
    ben.play("round")
    assert party.night.round.order == [1, 2] or party.night.round.order == [2, 1]
    ann.play("back")
    assert party.hub.news.view["status"][0] == "playing"


def test_only_the_dealer_picks_the_game_in_dealers_choice(party_at):
    party = party_at(seated("holdem", 3))
    phones = [party.phone(player) for player in range(3)]
    party.table.play(HOST, "mix", "dealers-choice", ["holdem", "stud", "razz"])
    party.send()
    assert ["dealers-choice" in phone.offered for phone in phones] == [False, False, True]
    for phone, game in ((phones[0], "stud"), (phones[2], "omaha"), (phones[2], "razz")):
        assert party.night.game == "holdem"
        phone.play("dealers-choice", game)
    assert party.night.game == "razz"


def test_hints_are_given_only_where_the_table_allows_them(party_at):
    party, ann, _, cho = holdem(party_at)
    cho.tap("hint")
    assert "hint" not in cho.state and not cho.part("tools")
    party.table.play(HOST, "hints")
    party.send()
    ann.tap("hint"), cho.tap("hint")
    assert "hint" not in ann.state and cho.state["hint"][0] in ("bet", "call")  # with two queens


def test_the_last_hand_shows_my_own_cards_and_nobody_elses_that_were_folded(party_at):
    party, ann, ben, cho = holdem(party_at)
    cho.play("fold"), ann.play("fold"), ann.play("round")

    def ranks(phone):
        return re.findall(r"<b>(\w+)</b><i>", phone.state["parts"]["last"])

    assert [ranks(phone) for phone in (ann, ben, party.laptop)] == [["A", "K"], ["2", "7"], []]
    assert "You won" in ben.part("last") and "Ben won" in cho.part("last")


def test_standings_show_the_stacks_that_are_there_after_fresh_ones(party_at):
    party, ann, _, cho = holdem(party_at)
    cho.play("fold"), ann.play("fold")
    party.table.play(HOST, "chips", 300)
    party.send()
    assert "1 Ben 300 1,000 +5" in ann.part("standings")


def test_the_tv_loses_its_code_and_its_clock_when_the_night_ends(party_at):
    party = party_at(seated("holdem", 2))
    phone = party.phone()
    party.table.play(HOST, "timer", {"levels": [[5, 5, 10, 0]]})
    party.send()
    parts = phone.get("public").json["parts"]
    assert parts["invitation"] and parts["clock"]
    party.table.play(HOST, "end", True)
    party.send()
    parts = phone.get("public").json["parts"]
    assert "invitation" not in parts and "<time" not in "".join(parts.values())


def test_lines_own_browser_is_sent_on_to_the_usual_one(party_at):
    phone = party_at(seated()).phone()
    agent = {"User-Agent": "Mozilla/5.0 (iPhone) Mobile/15E148 Safari Line/14.0.0"}
    assert phone.get("", headers=agent).location.endswith("/?openExternalBrowser=1")
    assert phone.get("?openExternalBrowser=1", headers=agent).status_code == 200


def test_the_host_is_told_whose_seat_a_phone_would_get_whatever_name_it_typed(party_at):
    party = party_at(seated("holdem", 2))
    party.phone().post("knock", name="Ben", player=0)
    assert "the seat of Ann" in party.laptop.part("requests")


def test_no_hint_tells_of_cards_that_a_straddler_has_not_looked_at(party_at):
    party, _, _, cho = holdem(party_at, straddle=True)
    party.table.play(HOST, "hints")
    party.send()
    cho.tap("hint")
    assert "hint" not in cho.state and "straddle" in cho.offered


def test_a_late_hint_does_not_open_the_next_persons_hand(party_at):
    party = party_at(seated("holdem", 3))
    party.table.play(HOST, "hints")
    party.keys("{wait 700}#")
    before = party.laptop.state
    party.laptop.play("call")
    party.laptop.post("hint", player=before["player"], version=before["version"])
    assert party.laptop.state["cover"] == "shut"


def test_a_late_choice_in_advance_is_not_carried_into_the_next_betting_round(party_at):
    party, ann, ben, cho = holdem(party_at)
    cho.play("call"), ann.play("call"), ben.play("check")
    cho.post("ahead", way="check-fold", when=[1, 0])
    ann.play("bet", 20), ben.play("call")
    assert party.night.round.turn == 2


def test_a_phone_that_loses_its_seat_is_no_host_and_one_who_left_can_ask_again(party_at):
    party = party_at(seated("holdem", 3))
    ann = party.phone(0)
    party.laptop.post("make-host", player=0)
    party.table.play(HOST, "leave", 0)
    party.send()
    assert "outside" in ann.state["classes"] and ann.get("season").status_code == 403
    ann.post("knock", name="Ann", player=None)
    party.allow()
    assert ann.state["player"] == 0 and party.hub.news.view["status"][0] == "playing"


@pytest.mark.parametrize("change", [("undo", True), ("same-again", "start")])
def test_requests_about_a_seat_go_when_it_does(party_at, change):
    party = party_at(seated("holdem", 2))
    party.table.play(HOST, "join", "Dai", 0, 1000)
    party.phone().post("knock", name="", player=2)
    party.table.play(HOST, *change)
    party.wait(4000)
    assert not party.room.door.requests and not party.table.board.errors


def test_letting_a_phone_in_with_a_full_flash_is_refused_in_words(party_at, mocker):
    party = party_at(seated("holdem", 2))
    phone = party.phone()
    phone.post("knock", name="", player=0)
    party.wait(4000)
    mocker.patch.object(party.table.board.files, "write", side_effect=OSError(28))
    party.keys("#")
    assert "could not save" in phone.refusal and "Storage is full" in party.table.text


def test_the_laptop_takes_the_tablets_role_back(party_at):
    party = party_at(seated("holdem", 2))
    tablet = party.tablet()
    party.keys("{wait 700}#")
    tablet.tap("open")
    assert party.laptop.state["player"] is None
    party.laptop.post("take-back")
    assert "outside" in tablet.state["classes"] and not tablet.cards
    assert party.laptop.state["cover"] == "shut"


def test_a_question_on_the_keypad_holds_nobody_up(party_at):
    party, ann, ben = bust(party_at)
    ann.tap("rebuy")
    party.wait(2000)
    assert "rebuy" in party.table.text and "allow your rebuy" in ann.part("status")
    assert "Ann is out of chips" in ben.part("status")


def test_a_game_alone_is_dealt_to_the_laptop_and_not_to_a_tablet(party_at):
    party = party_at(seated("holdem", 2))
    tablet = party.tablet()
    party.table.play(HOST, "play-alone", "holdem", 1, 1)
    party.send()
    assert len(party.laptop.cards) == 2 and not tablet.cards
