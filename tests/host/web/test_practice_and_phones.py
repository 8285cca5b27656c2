"""Phones are invited while someone's game against computers is still open."""

from oya_table.roles import HOST
from support.table import seated

OFFER = "New night for the phones"


def practising():
    table = seated("holdem", 3, computers=[0, 2, 2])
    table.run("#")
    return table


def knock(party, name):
    phone = party.phone()
    phone.post("knock", name=name, player=None)
    return phone


def test_the_new_night_seats_only_those_who_join_and_the_practice_can_be_resumed(party_at):
    party = party_at(practising())
    laptop, table = party.laptop, party.table.app.table
    knock(party, "Eve")
    assert OFFER in laptop.part("requests") and "Let in" not in laptop.part("requests")

    laptop.post("practice", makesWay=True)
    assert {"inviting", "n0"} <= set(laptop.state["classes"])
    assert laptop.part("status") == "Waiting for the first phone to join"
    assert "Eve asks to join" in laptop.part("requests")
    party.allow()
    fay = knock(party, "Fay")
    party.allow()
    assert party.night.names == ["Eve", "Fay"] and "round" in fay.offered

    table.submit(HOST, ("resume", 1), table.version)
    assert party.night.computers == [0, 2, 2] and table.is_open


def test_the_practice_can_be_kept_for_a_friend_to_join(party_at):
    party = party_at(practising())
    party.laptop.post("practice", makesWay=False)
    knock(party, "Eve")
    assert "Let in" in party.laptop.part("requests")
    party.allow()
    assert party.night.computers == [0, 2, 2, 0]


def test_someone_who_has_just_chosen_to_practise_is_asked_only_once_a_phone_knocks(party_at):
    party = party_at(seated("holdem", 2))
    assert not party.laptop.part("requests")
    party.table.play(HOST, "practice", "holdem", True)
    party.send()
    assert not party.laptop.part("requests")
    knock(party, "Eve")
    assert OFFER in party.laptop.part("requests")


def test_only_the_laptop_can_end_a_night_this_way_and_only_a_practice(party_at):
    party = party_at(practising())
    party.phone().post("practice", makesWay=True)
    assert not party.night.ended
    party = party_at(seated("holdem", 3))
    party.laptop.post("practice", makesWay=True)
    assert not party.night.ended


def test_the_laptop_shows_the_code_after_a_night_has_ended(party_at):
    party = party_at(seated("holdem", 2))
    party.table.play(HOST, "end", True)
    party.send()
    assert "inviting" in party.laptop.state["classes"] and party.laptop.part("invitation")


def test_the_keypad_offers_the_new_night_too(party_at):
    for key, names in (("#", ["Eve"]), ("*", ["Ann", "Ben", "Cho", "Eve"])):
        party = party_at(practising())
        knock(party, "Eve")
        party.keys("{wait 3000}")
        party.keys("{wait 700}")
        assert "[#]New night" in party.table.text
        party.keys(key + "{wait 700}")
        assert "[#]Let in" in party.table.text
        party.keys("#")
        assert party.night.names == names


def test_the_keypad_stops_offering_it_once_the_laptop_has_decided(party_at):
    party = party_at(practising())
    party.table.app.prefer("language", "ja")
    knock(party, "Eve")
    party.wait(4000)
    assert "[#]はじめる" in party.table.text
    party.laptop.post("practice", makesWay=False)
    party.wait(4000)
    assert "[#]入れる" in party.table.text
