"""PHH's draw games and short deck."""

import pytest
from pokerkit import HandHistory

from oya_host.formats.export.hands import hands_of
from oya_host.formats.phh import Section, parse_hand
from oya_host.formats.phh.own_table import own_entries
from oya_host.formats.record import read_record
from oya_host.formats.textfile import LineError
from oya_host.story.replay import summary

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

DEALT = "d dh p1 7c5d4h3sKc;d dh p2 8c6d4s3hQd;p2 cc;p1 cc"
DRAWN = DEALT + ";p1 sd Kc;p2 sd Qd;d dh p1 2c;d dh p2 2d"


def hand(actions, variant="N2L1D", players=2):
    return Section(
        f"variant = '{variant}'\nantes = {[0] * players}\nmin_bet = 2\n"
        f"blinds_or_straddles = {[1, 2] + [0] * (players - 2)}\n"
        f"starting_stacks = {[100] * players}\nactions = {actions.split(';')}"
    )


def totals_of(section):
    return list(summary(section)["totals"].values())


@pytest.mark.parametrize(
    ("actions", "totals"),
    [
        (DRAWN + ";p1 cbr 10;p2 cc;p1 sm -;p2 sm -", [112, 88]),
        (DRAWN + ";p1 cbr 10;p2 cc;p1 sm;p2 sm -", [88, 112]),
        (DEALT + ";p1 sd;p2 sd Qd;d dh p2 2d;p1 cc;p2 cc", [98, 102]),
        (DEALT + ";p1 sd Kc;d dh p1 2c;p2 sd Qd;d dh p2 2d;p1 cc;p2 cc", [102, 98]),
        (DEALT + ";p1 sd Kc;p2 sd Qd", [98, 98]),
        ("d dh p1 Ac2d3h4s5c;d dh p2 8c8d4h3s2c;p2 cc;p1 cc;p1 sd;p2 sd;p1 cc;p2 cc", [102, 98]),
        (
            "d dh p1 ??????????;d dh p2 ??????????;p2 cc;p1 cc;p1 sd Kc??;p2 sd;d dh p1 2c??"
            ";p1 cc;p2 cc;p1 sm 2c3d4h5s8c;p2 sm 2d3h4s5c7c",
            [98, 102],
        ),
    ],
)
def test_a_draw_is_played(actions, totals):
    assert totals_of(hand(actions)) == totals


@pytest.mark.parametrize(
    ("actions", "variant", "reason"),
    [
        (DEALT + ";p2 sd Qd", "N2L1D", "it is p1's turn"),
        (DEALT + ";p1 sd Ah", "N2L1D", "Ah"),
        (DEALT + ";p1 sd Kc;p2 sd;d dh p1 Kc", "N2L1D", "Kc is dealt twice"),
        (DEALT + ";p1 sd Kc;p2 sd;d dh p1 2c2d", "N2L1D", "not due yet"),
        (DEALT + ";p1 sd Kc;p2 sd;p1 cc", "N2L1D", "has not been dealt"),
        ("d dh p1 AcKc;d dh p2 AdKd;p2 sd", "NT", "not an action of the variant"),
        ("d dh p1 Ac5c;d dh p2 AdKd", "NS", "5c"),
    ],
)
def test_an_impossible_card_or_draw_is_refused(actions, variant, reason):
    with pytest.raises(LineError, match=reason):
        summary(hand(actions, variant))


def test_discards_and_folded_cards_come_again_once_the_pack_has_run_out():
    deals = ["KcKdKhKsQc", "QdQhQsJcJd", "7c5d4h3s2c"] + ["??" * 5] * 5
    actions = [f"d dh p{at} {cards}" for at, cards in enumerate(deals, 1)]
    actions += ["p3 f", "p4 cc", "p5 cc", "p6 f", "p7 f", "p8 f", "p1 cc", "p2 cc"]
    actions += ["p1 sd KcKdKhKsQc", "p2 sd QdQhQsJcJd", "p4 sd", "p5 sd"]
    actions += ["d dh p1 9c8d6h4s2d", "d dh p2 7c5d4h3sKc"]
    actions += ["p1 cbr 5", "p2 cc", "p4 f", "p5 f"]
    assert totals_of(hand(";".join(actions), players=8)) == [111, 93, 100, 98, 98, 100, 100, 100]


def test_a_flush_beats_a_full_house_in_short_deck():
    streets = "".join(f";d db {cards};p1 cc;p2 cc" for cards in ("Ac9c9d", "6c", "Kh"))
    assert totals_of(hand("d dh p1 AdAh;d dh p2 7cJc;p2 cc;p1 cc" + streets, "NS")) == [98, 102]


@pytest.mark.parametrize(
    ("secrets", "draw"),
    [
        (True, ["p1 sd Kc", "p2 sd Qd", "d dh p1 2c", "d dh p2 2d"]),
        (False, ["p1 sd ??", "p2 sd ??", "d dh p1 ??", "d dh p2 ??"]),
    ],
)
def test_discards_and_drawn_cards_are_written_only_with_secrets(secrets, draw):
    entries = own_entries(parse_hand(hand(DRAWN + ";p1 cbr 10;p2 cc")))
    (text,) = map(bytes.decode, hands_of(entries, secrets)[0].values())
    history = HandHistory.loads(text)
    assert history.actions[4:8] == draw
    assert [*history][-1].stacks == totals_of(Section(text)) == [112, 88]


@pytest.mark.parametrize(
    ("play", "reason"),
    [
        ("bomb-pot 5;round;seed {};A bet 10;B fold", "bomb pot"),
        ("set twice always;round;seed {};B raise 100;A call", "run twice"),
    ],
)
def test_a_bomb_pot_or_a_second_run_is_not_written(play, reason):
    record = "game short-deck;players A B;chips 100;" + play.format("ab" * 32)
    files, (refusal,) = hands_of(read_record(record.split(";")), True)
    assert not files and reason in refusal
