"""One thing has one word, and nothing on the display can be read as something else."""

import pytest

from oya_device.ui.cards import COMMA, THIN, hand_text
from oya_device.ui.screen import plain
from oya_host.formats.spelling import cards
from oya_table.pace import PACE_MS
from support.lists import every_page
from support.table import seated


@pytest.mark.parametrize(
    ("hand", "shown"),
    [
        ("4s 8s 5d Kd", "4♠ 8♠ 5♢ K♢"),
        ("Jo 4s 8s", "4♠ 8♠ J★"),
        ("4s 8s 5d Kd 2c 3c 4c Ah", "4♠8♠A♡5♢K♢2♣3♣4♣"),
        ("4s 8s 5d Kd 2c 3c 4c Ah 9h Th", "♠4,8 ♡A,9,10 ♢5,K ♣2,3,4"),
    ],
)
def test_no_two_ranks_of_a_rummy_hand_run_together(hand, shown):
    assert plain(hand_text(cards(hand))).replace(THIN, " ").replace(COMMA, ",") == shown


@pytest.mark.parametrize(
    ("language", "complete", "raises"),
    [("en", "[C]Complete", "[C]Raise 20"), ("ja", "[C]コンプ 10", "[C]レイズ 20")],
)
def test_studs_third_key_says_what_it_does(language, complete, raises):
    table = seated("stud", 3, language=language)
    table.run("#B")
    assert complete in table.text.replace(THIN, " ")
    table.run("C")
    assert raises in table.text.replace(THIN, " ") and "▲" not in table.text


def test_the_raise_key_keeps_its_word_in_the_most_crowded_row():
    table = seated("draw-first", 2, language="kana")
    table.run("#B{wait 300}B{wait 300}C#")
    assert table.text.endswith("[A]おりる  [B]つづける  [C]あげる")


def test_a_draw_game_keeps_to_its_own_words_from_screen_to_screen():
    table = seated("draw", 2, language="ja")
    table.run("#")
    assert "最小" in table.text and "[C]ビッド" in table.text
    table.run("C")
    assert "最小" in table.text and "ビッド" in table.text and "ベット" not in table.text
    table = seated("draw-first", 2, language="ja")
    table.run("#B{wait 300}B{wait 300}C#")
    assert table.text.count("続ける") == 2 and "コール" not in table.text
    table.run("C")
    assert "上げた" in table.text and "レイズ" not in table.text


@pytest.mark.parametrize(("language", "word"), [("en", "stood"), ("ja", "交換なし")])
def test_standing_pat_is_not_a_draw_of_no_cards(language, word):
    table = seated("draw-first", 3, language=language)
    table.run("#B0")
    assert word in every_page(table)


def test_the_beaten_hand_is_said_to_have_lost():
    table = seated("holdem", 2, language="ja")
    table.deal(cards("As Ah"), cards("Ks Kh"), board=cards("2c 3d 7h 8s Js"))
    table.run("B{wait 300}" * 8)
    assert "負け:Ben" in table.text


def test_a_computers_closing_call_is_shown_before_the_result():
    table = seated("holdem", 2, computers=[2, 0])
    table.deal(cards("As Ah"), cards("Ks Kh"), board=cards("2c 3d 7h 8s Js"))
    table.run(f"CC#{{wait {PACE_MS + 100}}}")
    assert table.night.played_out
    assert table.text.startswith("⚙Ann") and "wins" not in table.text
    assert "Pot" not in table.text  # It would be the pot as it was before the call.
    table.wait(PACE_MS)
    assert "⚙Ann wins" in table.text
