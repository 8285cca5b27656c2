"""Phones, by the bytes that go to and fro: seats, secrets, limits, and coming back."""

import json
import random
import re
import socket
import urllib.parse

import pytest

from oya_engine.games.every import GAMES, NAMES
from oya_host.errors import OyaError
from oya_host.formats.spelling import cards
from oya_host.web.pages.edition import Edition
from oya_host.web.phones import invitation, limits
from oya_host.web.server import serving
from oya_table.pace import CALL_MS
from oya_table.roles import HOST, PUBLIC
from support.hiding import OPENINGS, deal_hiding
from support.table import Table, modes, seated

# These are made by touching the hand, are asked in turn, or give way to a more pressing button.
ELSEWHERE = ("look", "round", "kind", "qualifies", "versus", "next")


def names(party):
    return party.night.names


def holdem(party_at):
    """Cho is to act, for 10."""
    party = party_at(seated("holdem", 3))
    phones = [party.phone(player) for player in range(3)]
    party.table.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    party.send()
    return party, phones


@pytest.mark.parametrize("viewer", range(2))
@pytest.mark.parametrize("game", OPENINGS)
def test_a_phone_is_sent_the_same_bytes_whatever_the_cards_it_cannot_see(party_at, game, viewer):
    sent, others = [], []
    for seed in range(2):
        party = party_at(seated(game, 3))
        phones = [party.phone(player) for player in range(3)]
        deal_hiding(party.table, seed, viewer)
        sent.append([])
        for keys in OPENINGS[game][2]:
            party.keys(keys)
            both = phones[viewer].get("state").text + phones[viewer].get("public").text
            both += json.dumps(party.hub.public())
            sent[-1].append(re.sub(r'"invitation":"(\\.|[^"])*"', "", both))
        others.append(phones[1 - viewer].cards)
    assert sent[0] == sent[1] and len(set(sent[0])) >= 2
    assert others[0] != others[1]


@pytest.mark.parametrize("game", [name for name in GAMES if "cards" in GAMES[name].defaults()])
def test_the_pages_are_made_from_nothing_but_each_roles_own_view(party_at, game):
    party, chance = party_at(seated(game, 3)), random.Random(game)
    for player in range(2):
        party.phone(player)
    party.keys("{wait 700}#")
    for key in chance.choices("BBBB##AC1", k=12):
        party.keys(key)
        news, table = party.hub.news, party.table.app.table
        assert news.view == table.view(PUBLIC)
        hands = [news.screens[party.tag_of(player)].hand for player in range(2)]
        assert [hand.view for hand in hands] == [table.view(0), table.view(1)]


@pytest.mark.parametrize("game", NAMES)
def test_a_phones_page_can_be_drawn_at_every_step_of_every_game(party_at, game):
    for settings in modes(game):
        party, chance = party_at(seated(game, 2, **settings)), random.Random(game)
        for player in range(2):
            party.phone(player)
        party.keys("{wait 700}#")
        for key in chance.choices("BBBB###AC12", k=25):
            party.keys(key)
            edition = Edition(party.hub.news, "", party.hub.invitation)
            for tag, screen in party.hub.news.screens.items():
                parts = edition.state(tag, chance.choice(["en", "ja", "kana"]))["parts"]
                assert parts["status"]
                for verb in screen.hand.choices if screen.hand else ():
                    assert f'data-choice="[&#34;{verb}&#34;' in "".join(parts.values()) or (
                        verb in ELSEWHERE
                    )


def test_each_phone_has_its_own_hand_and_a_stranger_has_none(party_at):
    party, phones = holdem(party_at)
    assert [phone.cards for phone in phones] == [
        sorted(cards(hand)) for hand in ("As Ks", "2c 7d", "Qh Qd")
    ]
    assert [phone.offered for phone in phones] == [set(), set(), {"fold", "call", "bet"}]
    stranger = party.phone()
    assert not stranger.cards and not stranger.offered
    stranger.post("play", choice=["fold"], version=phones[2].state["version"])
    assert stranger.refusal == "This phone has no seat."
    assert party.night.round.turn == 2


def test_a_phone_acts_only_for_its_own_seat_and_never_as_the_host(party_at):
    party, (ann, _, cho) = holdem(party_at)
    version = party.table.app.table.version
    for phone, choice in (
        (ann, ["fold"]),
        (ann, ["fold", 2]),
        (cho, ["void"]),
        (cho, ["rebuy", 500]),
        (cho, ["drop"]),
        (cho, ["finish", [10, 10, 10]]),
        (cho, ["bet", 15]),
        (cho, ["bet", 1001]),
    ):
        phone.play(*choice)
        assert phone.refusal == "That is not allowed now."
    assert party.table.app.table.version == version


def test_a_double_tap_acts_once(party_at):
    party, (ann, ben, cho) = holdem(party_at)
    cho.play("call"), ann.play("call")
    request = {"choice": ["check"], "version": ben.state["version"]}
    for _ in range(2):
        ben.post("play", **request)
    assert party.night.round.turn == 0 and not ben.refusal  # His move was made.
    ann.post("play", **request)
    assert party.night.round.turn == 0 and "moved on" in ann.refusal


def test_a_tap_waits_while_the_host_is_in_a_menu(party_at):
    party, (ann, _, cho) = holdem(party_at)
    party.keys("D112")
    cho.play("call")
    assert "The host is changing something" in ann.part("status")
    party.keys("500##")
    assert party.night.ledger.bought == [1000, 1500, 1000] and party.night.round.turn == 2
    party.keys("D")
    cho.play("call")
    party.keys("*")
    assert party.night.round.turn == 0


def test_the_keypad_plays_a_dead_phones_turn_and_a_question_left_open_lapses(party_at):
    party, (ann, _, _) = holdem(party_at)
    party.keys("B*")
    ann.play("fold")
    for _ in range(4):
        assert "Undo this?" in party.table.text
        party.keys("{wait 4000}")
    assert "Ann folded" in party.table.text and party.night.round.turn == 1


def test_a_key_meant_for_the_screen_before_lets_nobody_in(party_at):
    party = party_at(seated("holdem", 2))
    party.keys("#{wait 4000}")
    stranger = party.phone()
    stranger.post("knock", name="", player=1)
    party.keys("{hold #}{release #}")
    assert "asks to play" in party.table.text and not stranger.cards


def test_a_phone_loses_its_seat_to_a_computer_for_good(party_at):
    party, (ann, _, _) = holdem(party_at)
    party.keys("D19 12")
    party.keys("D19 14")
    assert not any(party.night.computers) and not ann.cards


def test_a_phone_keeps_its_seat_when_its_naming_is_undone(party_at):
    party = party_at(seated("holdem", 2, names=["P1", "P2"]))
    party.keys("#")
    ann = party.phone(0, "Ann")
    party.keys("{wait 700}*#")
    assert names(party) == ["P1", "P2"] and len(ann.cards) == 2


def test_a_phone_starts_the_next_night_and_no_other_keeps_its_seat(party_at):
    party = party_at(seated("holdem", 2))
    ann, ben = party.phone(0), party.phone(1)
    party.keys("{wait 700}D4###")
    assert party.night.ended and "Start a new night" in ann.part("way")
    assert ann.post("knock", name="Ann", player=None).status_code == 204
    party.let_in()
    assert (names(party), party.night.game) == (["Ann"], "holdem")
    assert "version" in ann.state and "version" not in ben.state


def test_no_phone_deals_in_a_break(party_at):
    party = party_at(seated("holdem", 2))
    ann = party.phone(0)
    party.table.play(HOST, "clock", {"levels": [[1, 0, 0, 0], [5, 5, 10, 0]]}, "cash")
    party.send()
    assert not ann.offered
    party.keys("{wait 64000}")
    assert ann.offered == {"round"}


def test_a_full_flash_is_told_on_the_phone_and_on_the_device(party_at, mocker):
    party, (_, _, cho) = holdem(party_at)
    mocker.patch.object(party.table.board.files, "write", side_effect=OSError(28))
    cho.play("call")
    assert "could not save" in cho.refusal and "Storage is full" in party.table.text


def test_opening_a_phones_hand_on_the_device_tells_its_owner_even_on_their_turn(party_at):
    party, phones = holdem(party_at)
    party.keys("{hold #}{release #}")
    assert "was opened" in phones[2].part("advice", "notes")
    party.keys("B")  # Whoever looked cannot hide it by playing the turn.
    assert "The hand of Cho was opened" in phones[2].part("notes")


def test_newcomers_start_a_night_on_an_idle_device_with_one_press_each(party_at):
    party = party_at(Table(seed=1))
    party.keys("#")
    phones = [party.phone(name=name) for name in ("Ann", "はなこ", "<b>&")]
    assert names(party) == ["Ann", "はなこ", "<b>&"] and party.table.presses == 4
    seat = phones[0].state["parts"]["seat2"]
    assert "<b>&" not in seat and "&lt;b&gt;&amp;" in seat
    phones[1].play("round")
    assert [len(phone.cards) for phone in phones] == [3, 3, 3]


def test_a_name_takes_a_seat_that_nobody_has_named(party_at):
    party = party_at(seated("holdem", 3, names=["P1", "Ben", "P3"]))
    for name in ("Ann", "Cho", "Dai"):
        party.phone(name=name)
    assert names(party) == ["Ann", "Ben", "Cho", "Dai"]
    assert party.night.totals() == [1000] * 4


def test_a_seat_is_kept_for_its_phone_until_the_host_frees_it(party_at):
    party, (ann, _, _) = holdem(party_at)
    other = party.phone()
    other.post("knock", name="", player=0)
    assert "has a phone already" in other.refusal and not party.room.door.requests
    party.keys("D901#")
    assert not ann.cards
    other.post("knock", name="", player=0)
    party.let_in("*")
    assert "did not let you in" in other.refusal and not other.cards
    other.post("knock", name="", player=0)
    party.let_in()
    assert other.cards == sorted(cards("As Ks")) and not ann.cards


def test_a_seat_whose_joining_was_undone_does_not_pass_to_the_next_to_join(party_at):
    party = party_at(seated("holdem", 2))
    dai = party.phone(name="Dai")
    party.keys("*#")
    party.table.journal.add(("join", "Eve", 0, 1000))
    party.keys("{wait 1000}#")
    assert party.night.in_round and not dai.cards


def test_a_full_table_turns_a_newcomer_away_in_words(party_at):
    party = party_at(seated("holdem", 10))
    assert party.phone(name="Kim").refusal == "All 10 seats are taken."


@pytest.mark.parametrize("name", ["", "   ", "\0", "x" * 41])
def test_what_is_no_name_is_refused_in_words(party_at, name):
    phone = party_at(seated()).phone()
    phone.post("knock", name=name, player=None)
    assert phone.refusal.startswith("Type a name")


@pytest.mark.parametrize("name", ["Christopher", "髙橋 一郎"])
def test_a_name_is_kept_whole(party_at, name):
    party = party_at(seated("holdem", 2))
    phone = party.phone(name=name)
    assert names(party)[2] == name and name in phone.part("seat0")
    assert name in party.laptop.part("seat2")


def test_a_second_ann_is_asked_for_another_name(party_at):
    party = party_at(seated("holdem", 2))
    first, second = party.phone(), party.phone()
    second.post("knock", name="ANN", player=None)  # Ann plays on the keypad.
    assert "Ann is here already" in second.refusal and not party.room.door.requests
    for phone in (first, second):
        phone.post("knock", name="Kim", player=None)
    assert "Kim is here already" in second.refusal and len(party.room.door.requests) == 1


def test_a_power_cut_brings_back_the_same_seat_and_decision(party_at):
    party, (_, _, cho) = holdem(party_at)
    before = cho.state
    party.keys("{cut}")
    assert cho.state == before
    cho.play("call")
    assert party.night.round.turn == 0


def seven_bridge(party_at):
    """Ann has thrown the 5♥. Ben, who is next, can chi it, and Cho can pon it."""
    party = party_at(seated("seven-bridge", 3, direction="left"))
    phones = [party.phone(player) for player in range(3)]
    party.table.deal(
        cards("5h 2c 9c Jc Kc 2d 9d Qs 8s"),
        cards("3h 4h 9h Jh Kh 2s Jd 8c 6s"),
        cards("5c 5d 9s Js Ks Kd Qd 8d Tc 3c"),
    )
    for player, card in ((2, "8d"), (0, "Qs"), (1, "8c"), (2, "Tc"), (0, "5h")):
        party.table.journal.add(("draw", player), ("discard", player, *cards(card)))
    party.send()
    return party, phones


def test_the_rules_settle_calls_and_not_the_quickest_thumb(party_at):
    party, (_, ben, cho) = seven_bridge(party_at)
    ben.play("claim", cards("3h 4h"))
    party.keys("{wait 2000}")
    cho.play("claim", cards("5c 5d"))
    assert not party.night.round.melds
    party.keys("{wait 1100}")
    assert party.night.round.melds == [cards("5c 5d 5h")] and party.night.round.turn == 2


def test_a_draw_waits_as_long_whether_or_not_anyone_could_call(party_at):
    party, (ann, ben, cho) = seven_bridge(party_at)
    for phone, player in ((ben, 1), (cho, 2)):  # Nobody can call the 2♠.
        phone.play("draw")
        party.keys(f"{{wait {CALL_MS - 100}}}")
        assert len(phone.cards) == 7 and "Any calls" in ann.part("status")
        party.keys("{wait 200}")
        assert len(phone.cards) == 8 and party.night.round.turn == player
        phone.play("discard", *cards("2s"))


def rummy_with_a_computer(party_at):
    """Ann, on a phone, has thrown a five. Ben is next, on the keypad, and the computer can call."""
    party = party_at(seated("rummy", 3, computers=[0, 0, 2]))
    ann = party.phone(0)
    hands = "5h 2c 9c Jc Kc 2d 9d Qs", "3h 4h 9h Jh Kh 2s Jd 8c", "5c 5d 9s Js Ks 3d Qh 8d"
    party.table.deal(*map(cards, hands), board=cards("Ac"))
    party.send()
    ann.play("draw"), ann.play("discard", *cards("5h"))
    return party


def test_in_rummy_a_call_waits_for_the_player_who_comes_first(party_at):
    for key, melds, turn in (("B", [], 1), ("A", [cards("5c 5d 5h")], 2)):
        party = rummy_with_a_computer(party_at)
        party.keys("{wait 4000}")
        party.keys(key)
        assert (party.night.round.melds, party.night.round.turn) == (melds, turn)


def test_a_phone_that_could_call_makes_no_sound(party_at):
    _, (_, _, cho) = seven_bridge(party_at)
    assert cho.offered == {"claim"} and "turn" not in cho.state["classes"]


def test_phones_keys_and_computers_share_a_table(party_at):
    party = party_at(seated("holdem", 3, computers=[0, 0, 1]))
    ann = party.phone(0)
    ann.play("round")
    for _ in range(30):
        if party.night.in_round:
            turn = party.night.round.turn
            if turn == 0:
                ann.play("call" if "call" in ann.offered else "check")
            party.keys("B" if turn == 1 else "{wait 1100}")
    assert (
        party.night.rounds == 1 and not party.night.in_round and "settled" in ann.state["classes"]
    )


def test_only_the_secret_address_answers_and_the_keypad_is_not_behind_it(party_at):
    party = party_at(seated())
    client, root = party.site.test_client(), party.url.rsplit("/", 2)[0]
    for path in ("/", "/public", "/state", "/static/dock.js", "/wrong/", "/wrong/state", "/é/"):
        assert client.get(root + path).status_code == 404
    phone = party.phone(0)
    assert [phone.get(path).status_code for path in ("tv", "device")] == [200, 404]
    assert phone.send("do", {"key": "#", "move": "tap", "at": 0}).status_code == 404
    assert phone.get("state", headers={"Origin": "http://127.0.0.1:1"}).status_code == 403


@pytest.mark.parametrize(
    "choice", [[], [5], ["bet", 20.5], ["bet", "20"], ["bet", 10**30], ["meld", [[1]]], ["x" * 99]]
)
def test_a_malformed_choice_never_reaches_the_device(party_at, choice):
    party, (_, _, cho) = holdem(party_at)
    party.hub.send = None
    assert cho.post("play", choice=choice, version=cho.state["version"]).status_code == 400


def test_requests_past_the_size_or_the_rate_are_refused_and_others_play_on(party_at, mocker):
    party, (ann, _, cho) = holdem(party_at)
    assert ann.post("knock", name="x" * 17000, player=None).status_code == 413
    mocker.patch.object(limits.time, "monotonic", return_value=limits.time.monotonic() + 60)
    answers = [ann.get("state").status_code for _ in range(limits.AT_ONCE + 2)]
    assert set(answers[: limits.AT_ONCE - 1]) == {200} and answers[-1] == 429
    assert cho.play("call").status_code == 204


def test_a_huge_request_is_refused_before_it_is_read(party_at):
    party = party_at(seated())
    listener = party.hub.invitation.address.listener
    with serving(party.site, listener), socket.create_connection(listener.getsockname()) as wire:
        path = urllib.parse.urlsplit(party.url).path
        wire.sendall(f"POST {path}act HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n".encode())
        assert b" 413 " in wire.recv(64)


@pytest.mark.parametrize("address", ["0.0.0.0", "example", "127.0.0.1:x", "127.0.0.1:70000"])
def test_an_address_that_names_no_one_network_is_refused(address):
    with pytest.raises(OyaError, match="--listen takes"):
        invitation.Invitation(address)


def test_a_phone_straddles_and_shows_a_bluff(party_at):
    party = party_at(seated("holdem", 3, straddle=True, muck=True))
    ann, ben, cho = (party.phone(player) for player in range(3))
    party.table.deal(cards("As Ks"), cards("Qh Qd"), cards("2c 7d"), board=cards("Ah 9c 4d 3s Jc"))
    party.send()
    assert "straddle" in cho.offered - ann.offered
    for phone, verb in ((cho, "straddle"), (ann, "fold"), (ben, "fold")):
        assert phone.play(verb).status_code == 204
    assert party.night.ledger.chips == [995, 990, 1015]
    assert "show" in cho.offered - ann.offered and party.night.round.shown == []
    cho.play("show")
    assert party.night.round.shown == [2] and "show" not in cho.offered


def test_a_phone_that_deals_brings_the_next_game_of_a_rotation_first(party_at):
    party = party_at(seated("holdem", 2))
    ann, ben = (party.phone(player) for player in range(2))
    party.table.journal.add(("mix", 1, ["holdem", "omaha"]))
    party.send()
    ann.play("round")
    ben.play("fold")
    ann.play("round")
    assert party.night.game == "omaha" and not party.night.in_round
    ann.play("round")
    assert len(ann.cards) == 4


def test_a_phone_goes_on_through_a_rotation_to_three_card_poker_with_the_usual_bank(party_at):
    party = party_at(seated("holdem", 2))
    ann, ben = (party.phone(player) for player in range(2))
    party.table.journal.add(("mix", 1, ["holdem", "three-card"]))
    party.send()
    ann.play("round")
    ben.play("fold")
    ann.play("round")
    assert party.night.game == "three-card" and not party.night.in_round
    ann.play("round")
    # Ben dealt the hold'em, so the deal has passed to Ann, and Ben stakes against her.
    assert party.night.dealer == 0 and ben.offered == {"bet"}


def test_a_phone_goes_on_past_a_computers_rebuy(party_at):
    party = party_at(seated("holdem", 2, [1000, 5], computers=[0, 1]))
    ann = party.phone(0)
    party.table.deal(cards("As Ah"), cards("2c 7d"), board=cards("Ad 9c 4d 3s Jc"))
    party.send()
    assert party.night.totals() == [1005, 0] and ann.offered == {"round"}
    ann.play("round")
    assert party.night.ledger.bought[1] > 5 and "Ben" in ann.part("middle")
    ann.play("round")
    assert party.night.rounds == 2 and len(ann.cards) == 2


def test_only_the_host_deals_on_when_a_person_has_just_lost_their_last_chip(party_at):
    party = party_at(seated("holdem", 3, [5, 1000, 1000]))
    ben, cho = party.phone(1), party.phone(2)
    party.table.deal(cards("2c 7d"), cards("As Ah"), cards("3c 8d"), board=cards("Ad 9c 4d Ks Jc"))
    party.send()
    cho.play("fold")
    assert party.night.totals()[0] == 0 and "round" not in ben.offered
    ben.play("round")
    assert party.night.rounds == 1 and ben.refusal


def test_a_phone_lays_the_joker_off_at_either_end(party_at):
    party = party_at(seated("seven-bridge", 2, direction="left", joker=True))
    ann, _ = party.phone(0), party.phone(1)
    party.table.deal(cards("4h 5h 6h Jo 9c Jc 2d Qs 8s"), cards("3c 4d 9h Jh Kh 2s Jd 8c 6s"))
    for player, card in ((1, "8c"), (0, "Qs"), (1, "6s")):
        party.table.journal.add(("draw", player), ("discard", player, *cards(card)))
    party.table.journal.add(("draw", 0), ("meld", 0, cards("4h 5h 6h")))
    party.send()
    assert "Low end" in ann.part("tray")
    ann.play("layoff", *cards("Jo"), 1, True)
    assert party.night.round.melds == [cards("Jo 4h 5h 6h")]


def test_a_follower_is_told_only_what_changes_for_it_and_few_may_follow(party_at):
    party, (ann, ben, cho) = holdem(party_at)
    response = ben.get("state?follow")
    lines = map(json.loads, response.response)
    assert next(lines) == ben.state
    ann.choose_ahead("check")
    assert next(lines) == {}  # after two silent seconds
    cho.play("call")
    change = next(lines)
    assert "Cho calls" in change["parts"]["middle"] and "hand" not in change["parts"]
    others = [ben.get("state?follow") for _ in range(limits.MOST_WAITING)]
    assert [other.status_code for other in others[-2:]] == [200, 429]
    response.close()
    assert ben.get("state?follow").status_code == 200
