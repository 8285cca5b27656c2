"""The blinds and the count of hands, through changes of game."""

from oya_engine.snapshot import night_from, snapshot_of
from scripted import Table


def big_blinds(table, game, hands, in_mix=True):
    """Changes game, as if after a power cut, and plays hands that everyone gives up."""
    table.night = night_from(snapshot_of(table.night))
    table.night.apply(("game", game, True) if in_mix else ("game", game))
    posted = ""
    for _ in range(hands):
        table.deal()
        if table.round.blinds:
            posted += table.name(table.round.blinds[1])
        for player in table.round.order[1:]:
            table.night.apply(("drop", player))
    return posted


def alternating(table, in_mix):
    games = ("holdem", "stud") * 4
    return "".join([big_blinds(table, game, 2, in_mix) for game in games])


def test_in_a_mix_everyone_pays_the_big_blind_in_turn():
    assert alternating(Table("holdem", 4), True) == "BCDABCDA"
    assert alternating(Table("holdem", 3), True) == "BCABCABC"
    assert alternating(Table("holdem", 2), True) == "ABABABAB"


def test_a_plain_change_of_game_follows_the_deal_as_stored_nights_did():
    assert alternating(Table("holdem", 4), False) == "BCBCBCBC"


def test_the_blinds_wait_through_several_games_and_whoever_earned_the_deal():
    table = Table("holdem", 4)
    assert big_blinds(table, "holdem", 1) == "B"
    big_blinds(table, "razz", 1)
    big_blinds(table, "draw-first", 2)
    assert big_blinds(table, "omaha", 1) + big_blinds(table, "holdem", 1) == "CD"


def test_the_paused_blinds_move_along_with_the_seats():
    table = Table("holdem", 4)
    assert big_blinds(table, "holdem", 2) == "BC"
    big_blinds(table, "stud", 1)
    table.play("join E 1 1000")
    assert big_blinds(table, "holdem", 3) == "DEA"


def test_a_void_is_not_a_hand_of_the_game():
    table = Table("holdem", 3)
    big_blinds(table, "holdem", 2)
    table.deal().play("void")
    assert night_from(snapshot_of(table.night)).hands_of_game == 2
