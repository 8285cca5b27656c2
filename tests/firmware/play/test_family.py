"""What a child or a grandparent needs: large turns, the sources' words, and a way to learn."""

import pytest

from oya_engine.games.every import NAMES
from oya_host.formats.setup.lettering import glyphs_for
from oya_host.formats.spelling import cards
from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.text.catalogue import LANGUAGES
from random_moves import Chance, move
from support import lists, menus
from support.faces import news_of, on_the_tv
from support.games_at_table import HOLD
from support.table import Table, modes, seated

FAMILY = ["おとうさん", "おかあさん", "けんた"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", NAMES)
def test_the_name_and_the_keys_of_every_turn_are_12_px_or_more(game, language):
    for mode in modes(game):
        table, chance = seated(game, 3, None, language, FAMILY, **mode), Chance(game)
        chance.boldness = 1
        table.tap("#")
        for _ in range(24):
            turn = table.night.round.turn if table.night.in_round else None
            if turn is not None:
                drawn = table.app.canvas.drawn
                named = [
                    height for _, _, height, text in drawn[1:2] if table.night.names[turn] in text
                ]
                assert named in ([16], []) and drawn[-1][2] == 12, table.text
            if table.night.in_round:
                table.journal.add(move(table.night, chance, False))
                table.wait(0)


def test_the_easy_language_is_offered_at_first_start_and_reaches_the_tv():
    table = Table(seed=1)
    assert "[3]やさしい にほんご" in table.text
    table.run("3" + "#" * 7)
    assert table.night.in_round and "ブリングイン" in table.text
    words = on_the_tv(news_of(table), "kana")
    assert "1かいめ" in words and "の ばん" in words


def test_five_card_draw_passes_and_bids_and_checks_only_after_the_exchange():
    table = seated("draw", 2, language="ja")
    table.tap("#")
    assert "[B]パス" in table.text and "[C]ビッド" in table.text
    table.run("B")
    assert "Ann パス" in table.text
    table.run("3#")
    assert "Ben ビッド3" in table.text
    table.run("B B{wait 600}B{wait 600}")
    assert "[B]チェック" in table.text


@pytest.mark.parametrize(
    ("language", "words"), [("ja", ["開け", "Aの二つ札"]), ("en", ["Pair, A"])]
)
def test_draw_then_bet_names_hands_as_its_source_does(language, words):
    table = seated("draw-first", 2, language=language)
    table.deal(cards("As Ah 4c 7d 9s"), cards("2c 3d 8h Js Qd"))
    table.run("B{wait 600}B{wait 600} 3# B")
    assert all(word in table.text for word in words)


def test_help_has_the_royal_flush_and_the_usual_name_beside_the_sources():
    table = seated("draw-first", 2, language="ja")
    table.run("D71")
    rows = lists.lines(table)
    assert rows[:2] == ["大揃い続き 10-A♠", "ロイヤルフラッシュ"]
    assert rows[rows.index("二つ札 Q Q") + 1] == "ワンペア"
    table = seated("stud", 2)
    table.run("D71")
    assert lists.lines(table)[:2] == ["Royal flush 10-A♠", "Straight flush 5-9♠"]


def test_completing_the_bring_in_is_no_raise():
    table = seated("stud", 3)
    table.run("#BC")
    assert "completed to 10" in table.text
    table.run("C")
    assert "raised to 20" in table.text


def test_one_card_and_an_empty_pot_are_worded_as_such():
    table = seated("rummy", 2)
    table.deal(
        cards("As 2s 3s 4s 5s 6s 7s 8s 9s Kd Qc"),
        cards("2h 3h 8d 9d Jc Js Kh Ah Ad 4c"),
        board=cards("Th"),
    )
    table.run("A" + HOLD + "B#1#0B")
    assert "1 card " in table.text
    table = seated("stud", 2, ante=0)
    table.run("#D221")
    assert table.text.startswith("Ben wins\n")


def test_voiding_a_round_for_points_says_nothing_of_chips():
    table = seated("score", 2)
    table.run("#D21")
    assert "Nobody scores" in table.text.replace("\n", " ") and "take" not in table.text


def test_five_kana_fit_as_a_name_that_is_typed():
    table = menus.alone("ja")
    table.run("2##1 11111 44444 111 3 000 # ")
    assert "おとうさん" in table.text


def test_the_score_sheet_gives_each_name_in_full_and_keeps_the_totals_apart():
    names, files = ["田中", "田村", "おとうさん", "おかあさん"], MemoryFiles()
    Documents(files, []).write("glyphs", glyphs_for(names))
    table = seated("score", 4, names=names, files=files)
    for scores in ("A9#A40#140#A81#", "A10#A100#300#A200#"):
        table.run("#" + scores)
    table.run("A")
    assert [row.split() for row in table.text.splitlines()[1:5]] == [
        ["田中", "-10", "-19"],
        ["田村", "-100", "-140"],
        ["おとうさん", "300", "440"],
        ["おかあさん", "-200", "-281"],
    ]
    assert [height for _, _, height, _ in table.app.canvas.drawn[1:5]] == [12] * 4


def test_a_score_pad_fills_in_the_last_score_and_ends_after_its_rounds():
    table = seated("score", 3, deals=2, zero_sum=True)
    table.run("# 30# A12#")
    assert table.night.totals() == [30, -12, -18] and not table.night.match_over
    table.run("*#")
    assert "Ben" in table.text and table.night.in_round
    table.run("5# # # 7#")
    assert table.night.totals() == [30, 12, -42] and table.night.match_over


def test_a_hit_shows_its_card_and_total_until_the_player_stands():
    table = seated("blackjack", 3)
    table.deal(cards("9c 5d 4h Ks"), cards("2c 2d"), cards("9h 8h"))
    table.run("11C")
    assert "4♡" in table.text and "Total 18" in table.text
    table.run("C")
    assert "Bust" in table.text and "[C]Hit" in table.text
    table.run("B")
    assert "Bust" not in table.text and "♣" not in table.text and "Ann stood" in table.text


@pytest.mark.parametrize("game", "12345678")
def test_a_lesson_leads_to_a_round_against_easy_computers_with_hints(game):
    table = menus.alone("kana")
    table.run(f"7{game}5")
    table.run("#" * int(table.text.splitlines()[0][-1]))  # The title counts the screens.
    night = table.night
    assert (night.game, night.computers) == (NAMES[int(game) - 1], [0, 1, 1]) and night.in_round
    table.run("#" * (night.game == "three-card"))  # the stake
    while night.round.turn != 0:
        table.run("B" if "いらない" in table.text else "{wait 1100}")
    table.run("{wait 700}#{wait 100}")
    assert "[#]そうする" in table.text and ":" in table.text


def test_practice_asks_before_it_sets_an_open_night_aside():
    table = seated("rummy", 2)
    table.run("#D75######")
    assert "Earlier nights" in table.text.replace("\n", " ")
    table.run("*")
    assert table.night.names == ["Ann", "Ben"] and table.night.in_round
