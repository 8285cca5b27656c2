"""Entries to text and back, with and without the cards that nobody saw."""

import re
from itertools import count, islice

import pytest

from oya_engine.cards import UNKNOWN
from oya_engine.games.every import GAMES, NAMES
from oya_engine.games.melding import Melding
from oya_engine.night import REVISION, VERBS, Night
from oya_engine.snapshot import snapshot_of
from oya_host.formats.record import public, read_record, write_record
from oya_host.formats.record.grammar import has_line
from oya_host.story import tell
from random_play import entries

SEED = bytes(range(32))
SEEDS = [range(4), pytest.param(range(4, 150), marks=pytest.mark.long)]


def some_night(game, seed):
    """Every other one stops part of the way, most often in an open round."""
    night = list(entries(seed, game=game, rounds=2, results=seed % 3 == 0))
    return night[: len(night) * 3 // 4] if seed % 2 else night


def state_after(night_entries):
    night = Night()
    for entry in night_entries:
        night.apply(entry)
    table = night.round and (night.round.turn, night.round.view())
    return snapshot_of(night), night.totals(), night.pot, night.dealer, table


def text_of(record, **options):
    return "".join(write_record(read_record(record.split(";")), **options))


def test_every_verb_of_the_engine_has_a_line():
    moves = {name for game in NAMES for name in dir(GAMES[game].rules())}
    verbs = {name[3:].replace("_", "-") for name in moves if name.startswith("do_")}
    assert [verb for verb in {*verbs, *VERBS} if not has_line(verb)] == ["round"]


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("game", NAMES)
def test_a_night_survives_the_round_trip(game, seeds):
    for seed in seeds:
        night = some_night(game, seed)
        assert list(read_record(write_record(night, secrets=True))) == night, seed
        shared = list(write_record(night))
        assert state_after(read_record(shared)) == state_after(night), seed
        assert list(write_record(read_record(shared))) == shared, seed


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("game", NAMES)
def test_a_record_holds_only_cards_that_the_table_saw(game, seeds):
    for seed in seeds:
        night, seen = Night(), []
        for entry in (played := some_night(game, seed)):
            night.apply(entry)
            seen += [{UNKNOWN}] * (entry[0] == "round")
            if night.round:
                view = night.round.view()
                seen[-1].update(view["board"], *view["hands"], *view.get("melds", []))
                seen[-1].update(*view.get("boards", []))
        rounds = [entry[2] for entry in public(played) if entry[0] == "round"]
        for source, cards in zip(rounds, seen, strict=True):
            assert not isinstance(source, bytes)
            assert {card for listed in source or () for card in listed or ()} <= cards, seed


def test_discards_and_a_winner_who_need_not_show_stay_hidden():
    text = text_of(
        "game draw-first;players A B;round;cards A 2c 3c 4c 5c 9d Ah;cards B Ks Kh Kd 2h 3h"
        ";A draw 9d;B stand;B bet 1;A fold"
    )
    assert text == (
        "game draw-first\nplayers A B\nrules 1\n\nround\ncards A ?? ?? ?? ?? ?? ??\n"
        "cards B ?? ?? ?? ?? ??\nA draw 1\nB stand\nB bet 1\nA fold\n"
    ).replace("rules 1", f"rules {REVISION}")


def test_a_card_dealt_again_after_a_refill_is_hidden_again():
    night = Night()
    played = [
        ("game", "rummy"),
        ("join", "A", 0, 0),
        ("join", "B", 0, 0),
        ("round", REVISION, SEED),
    ]
    for entry in played:
        night.apply(entry)
    for turn in range(45):
        assert isinstance(night.round, Melding)
        player = turn % 2
        played.append(("draw", player))
        night.apply(played[-1])
        played.append(("discard", player, night.round.hands[player][0]))
        night.apply(played[-1])
    shared = Night()
    list(read_record(write_record(played), shared))
    assert shared.round.hands == [[UNKNOWN] * 10] * 2


def test_names_that_look_like_syntax_or_each_other_survive():
    names = ["round", "Win", "low", 'Al "Ace" #1', " a", "a=+1", "Ａ", "A", "ｱ", "dealer"]
    night = [("game", "omaha8"), *(("join", name, 0, 1000) for name in names)]
    night += [("round", REVISION, None), ("finish", None, [10] * 10), ("win", None, [1, 2], [2, 6])]
    night += [("result", [9, *[-1] * 9], 9), ("rename", 0, "“x”,"), ("move", 0, 3, 5)]
    assert list(read_record(write_record(night))) == night


def test_a_round_of_other_rules_stands_on_its_result():
    night = [("game", "stud"), ("join", "A", 0, 1000), ("join", "B", 0, 1000)]
    night += [("round", REVISION + 1, SEED), ("bet", 0, 7), ("straddle", 1), ("result", [7, -7], 1)]
    night += [("round", REVISION, None)]
    for secrets in (False, True):
        lines = list(write_record(night, secrets))
        assert state_after(read_record(lines)) == state_after(night)
        assert state_after(night)[1] == [1006, 992]
        assert re.findall("rules (.)", "".join(lines)) == [str(REVISION + 1), str(REVISION)]


@pytest.mark.parametrize(
    "record",
    [
        "game blackjack;players A B C D;round;A bet 1;B bet 1;C bet 1;A has spade-jack"
        ";B has three-sevens;C has five-cards 21;D has bust",
        "game holdem;players A B;chips 5 10;round;board was As Kd 7c 3h 2s;A muck",
        "game holdem;players A B C;dealer B dead-blind",
    ],
)
def test_rare_lines_are_written_as_they_are_read(record):
    assert [line for line in text_of(record).splitlines() if line and "rules" not in line] == (
        record.split(";")
    )


def test_an_endless_night_streams_through_every_stage():
    def endless():
        yield from [("game", "holdem"), ("join", "A", 0, 1000), ("join", "B", 0, 1000)]
        for number in count():
            yield from [("round", REVISION, SEED), ("fold", 1 - number % 2)]

    *_, story = islice(tell(read_record(write_record(endless()))), 3 + 50)
    assert (story.number, story.totals) == (50, [1000, 1000])
