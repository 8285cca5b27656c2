"""`oya review`, and the decisions that every face reviews."""

import json
import random
import re

import pytest
from typer.testing import CliRunner

from oya_bots import think
from oya_engine.cards import UNKNOWN
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import REVISION, Night
from oya_host.cli import app
from oya_host.coach.record import review_of, summary, telling
from oya_host.coach.verdicts import judged
from oya_host.formats.record import read_record, write_record
from oya_host.formats.textfile import LineError
from oya_host.words import FullWords
from oya_table.review import decisions
from oya_table.text.catalogue import LANGUAGES
from random_moves import Chance
from random_recipes import recipe_night
from support.bot_play import DEALT, at_random, finished, seat_at

TABLE = "game holdem; players Ann Ben; "
SHOVE = "dealer Ben; round; cards Ann {}; cards Ben {}; board {}; Ben raise {}; Ann {}; "
FOLDS_ACES = SHOVE.format("As Ah", "?? ??", "??", 20, "fold")
CALLS_WITH_NOTHING = SHOVE.format("7s 2h", "Kc Kd", "7c 7d 2c 9h 3s", 990, "call")
CALLS_WITH_ACES = SHOVE.format("As Ah", "7s 2h", "7c 7d 2c 9h 3s", 1000, "call")


def review(home, text, *options, player="Ann"):
    (home / "night.oya").write_text(text.replace("; ", "\n"), encoding="utf-8")
    done = CliRunner().invoke(app, ["review", "night.oya", "--player", player, *options])
    return done.exit_code, json.loads(done.output) if "--json" in options else done.output


def mistakes(home, text, **more):
    status, told = review(home, text, "--json", **more)
    assert status == 0, told
    return [(each["round"], each["played"], each["better"]) for each in told["mistakes"]]


def test_the_costliest_comes_first_as_record_lines_with_a_reason(home):
    _, told = review(home, TABLE + FOLDS_ACES + CALLS_WITH_NOTHING, "--json")
    call, fold = told["mistakes"]
    assert (call["round"], call["played"], call["better"]) == (2, "call", "fold")
    assert (fold["round"], fold["played"], fold["cards"]) == (1, "fold", "As Ah")
    assert re.fullmatch(r"raise \d+|call", fold["better"]) and call["why"] and fold["why"]
    assert (told["player"], told["rounds"], told["decisions"]) == ("Ann", 2, 2)


def test_a_sound_call_that_loses_is_no_mistake(home):
    assert mistakes(home, TABLE + CALLS_WITH_ACES) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Clear mistakes: 1"), ("ja", "はっきりしたミスは1回"), ("kana", "ミスは 1かい")],
)
def test_a_person_reads_the_cards_as_they_were_then(home, language, words):
    status, told = review(home, TABLE + CALLS_WITH_NOTHING, "--language", language)
    assert status == 0 and words in told and "7s 2h" in told
    assert "Kc" not in told and "7c" not in told


def test_a_name_is_found_in_any_case_and_after_a_rename(home):
    night = TABLE + CALLS_WITH_NOTHING + "Ann rename Annie"
    for name in ("Annie", "annie", "Ann", "ＡＮＮ"):
        assert mistakes(home, night, player=name) == [(1, "call", "fold")]


def test_an_unknown_name_is_refused_with_the_names_that_there_are(home):
    status, told = review(home, TABLE + FOLDS_ACES, player="Anne")
    assert status == 1 and "'Anne'" in told and "Ann and Ben" in told
    status, told = review(home, "", "--json")
    assert status == 1 and "no players" in told["error"]


def test_a_record_without_the_players_cards_is_refused_and_one_with_some_says_so(home):
    status, told = review(home, TABLE + FOLDS_ACES, player="Ben")
    assert status == 1 and "lacks the cards that Ben held" in told
    for night in (
        TABLE + "round; Ben raise 20; Ann fold",
        "game three-card; players Ann Ben; round; cards Ben 2c 3c 4d; Ann bet 5; Ann play",
    ):
        status, told = review(home, night, "--json")
        assert status == 1 and "lacks the cards" in told["error"]
    night = TABLE + FOLDS_ACES + SHOVE.format("?? ??", "Kc Kd", "??", 20, "fold")
    _, told = review(home, night, "--json")
    assert (told["decisions"], told["left_out"]) == (1, 1)
    assert "left out" in review(home, night)[1]


def test_a_refused_line_is_named(home):
    status, told = review(home, TABLE + "round; Ann check", "--json")
    assert status == 1 and told["line"] == 4


def test_what_a_computer_did_in_a_persons_seat_is_not_held_against_them(home):
    night = TABLE + FOLDS_ACES + "Ann computer easy; " + CALLS_WITH_NOTHING
    assert [number for number, _, _ in mistakes(home, night)] == [1]
    assert mistakes(home, TABLE + "Ann computer easy; " + CALLS_WITH_NOTHING)


def test_blackjack_and_three_card_poker(home):
    night = "game blackjack; players Ann Ben; dealer Ben; round; cards Ann Kc Qd 5s; "
    night += "cards Ben 6h 9d; Ann bet 1; Ann hit; Ann stand"
    assert (1, "hit", "stand") in mistakes(home, night)
    assert "stand" not in [played for _, played, _ in mistakes(home, night)]
    night = "game three-card; players Ann Ben; dealer Ben; round; cards Ann Kc Kd Ks; "
    assert mistakes(home, night + "cards Ben 2c 5d 9s; Ann bet 5; Ann fold") == [
        (1, "fold", "play")
    ]


def test_a_house_game_is_named_and_so_are_its_wild_cards(home):
    night = 'game house; players Ann Ben; set play "down 5, bet"; set wild 2; round; '
    night += "cards Ann 2c 2d 2h As Ad; Ben raise 30; Ann fold"
    (told,) = review(home, night, "--json")[1]["mistakes"]
    assert (told["game"], told["played"]) == ("house", "fold")
    assert "Wild cards: 2" in review(home, night)[1]


def test_a_clear_mistake_is_not_called_close_when_two_better_moves_are(home, mocker):
    def raise_or_call(seat, made):
        yield
        return ("bet", 60), finished(think(seat))[1] | {"close": "call"}, 10

    mocker.patch("oya_table.review.mistake", raise_or_call)
    told = review(home, TABLE + FOLDS_ACES)[1]
    assert "Better" in told and "close" not in told


def test_a_call_that_was_let_go_is_listed_apart_because_it_has_no_line(home):
    night = (
        "game rummy; players Ann Ben Cho; dealer Cho; round; board Ks; "
        "cards Ann 9c 9d 2c 3c 4c 5c 6c Kd; cards Ben 9h 2d 4h 6s 8c Jd Kh Qc; "
        "cards Cho 2h 4s 7c 8d Jh Qs Qd 3d; Ann draw; Ann meld 2c 3c 4c 5c 6c; Ann discard Kd; "
        "Ben draw; Ben discard 9h; Cho draw"
    )
    _, told = review(home, night, "--json")
    assert [each["better"] for each in told["missed_calls"]] == ["claim 9c 9d"]
    assert all(each["played"] for each in told["mistakes"])
    assert "Did not call 9h" in review(home, night)[1]


def random_round(game, seed, most=60):
    """The entries that set a table, and those of a round of random moves."""
    night, chance = Night(), random.Random(seed)
    if game in DEALT:
        setting = [("game", game), *(("join", f"P{n}", 0, 100) for n in range(3))]
        for entry in setting:
            night.apply(entry)
    else:
        setting = list(recipe_night(night, Chance(seed), game, rounds=0))
    deal, moves = ("round", REVISION, chance.randbytes(8)), []
    night.apply(deal)
    while night.in_round and len(moves) < most:
        player = night.round.turn
        if player is None:
            moves.append(("run", None, 2))
        else:
            choice = at_random(seat_at(night, player, moves))
            moves.append(night.round.entry_for(player, tuple(choice)))
        night.apply(moves[-1])
    return setting, [deal, *moves]


def verdicts(setting, entries, player, chance=None):
    """With `chance`, every card that the player cannot see is another at each decision."""
    night, found = Night(), []

    def disguised():
        for entry in setting + entries:
            round_ = night.round
            if not (chance and round_ and entry[1] == player):
                yield entry
                continue
            hands, stock, apply = round_.hands, round_.deck.stock, night.apply
            round_.deck.stock = chance.sample(range(52), len(stock))
            round_.hands = [
                [
                    chance.randrange(52) if seen == UNKNOWN else seen
                    for seen in round_.seen(p, player)
                ]
                for p in range(len(hands))
            ]

            def apply_truly(entry, round_=round_, hands=hands, stock=stock, apply=apply):
                round_.hands, round_.deck.stock = hands, stock
                del night.apply
                apply(entry)

            night.apply = apply_truly
            yield entry

    for decided in decisions(night, disguised(), player):
        if decided:
            found.append(finished(judged(night, decided)))
    return found


EVERY_GAME = [*DEALT, *RECIPE_NAMES, "house"]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_changing_the_unseen_cards_changes_no_verdict(game):
    setting, entries = random_round(game, 1)
    player = entries[1][1]
    found = verdicts(setting, entries, player)
    assert found and verdicts(setting, entries, player, random.Random(1)) == found


def test_neither_the_rivals_cards_nor_the_rest_of_the_board_change_a_verdict(home):
    night = TABLE + "round; cards Ann 8c 6h; cards Ben {}; board Ah Kd Qs {}; Ben call; "
    night += "Ann check; Ann check; Ben bet 990; Ann call"
    wins, loses = night.format("2c 3d", "8d 8h"), night.format("Jc Td", "2d 3h")
    assert review(home, wins, "--json") == review(home, loses, "--json")
    assert (1, "call", "fold") in mistakes(home, wins)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_in_every_game_the_better_move_is_a_legal_line_and_is_told_in_each_language(game, tmp_path):
    setting, entries = random_round(game, 2)
    lines = list(write_record(setting + entries, secrets=True))
    (tmp_path / "a.oya").write_text("".join(lines), encoding="utf-8")
    name = [entry[1] for entry in setting if entry[0] == "join"][entries[1][1]]
    reviewed = review_of(tmp_path / "a.oya", name, FullWords("en"))
    assert reviewed.verdicts and not reviewed.left_out
    for language in LANGUAGES:
        assert list(telling(reviewed, FullWords(language)))
    for each in summary(reviewed, FullWords("en"))["mistakes"]:
        places = [at for at, line in enumerate(lines) if line == f"{name} {each['played']}\n"]
        better = f"{name} {each['better']}"
        assert each["why"] and any(is_legal([*lines[:at], better]) for at in places)


def is_legal(lines):
    try:
        return bool(list(read_record(lines)))
    except LineError:
        return False
