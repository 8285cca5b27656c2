"""Reading and writing Poker Hand History files."""

import re

import pytest
from pokerkit import HandHistory

from oya_host.formats.phh import Section
from oya_host.formats.phh.via_pokerkit import Inexpressible
from oya_host.formats.phh.writer import write_hand
from oya_host.formats.record import read_record
from oya_host.formats.textfile import LineError
from oya_host.story import Story, tell
from oya_host.story.replay import summary, telling
from support.paths import SAMPLES

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

SIDE_POT, RAZZ, BADUGI = (
    (SAMPLES / name).read_text(encoding="utf-8")
    for name in ("side-pot.phh", "razz.phh", "badugi.phh")
)
HOLDEM = "game holdem;players A B C;chips 100;round;"
CHECKED_DOWN = "C call;A call;B check;" + "A check;B check;C check;" * 3


def totals_of(text):
    return [float(total) for total in summary(Section(text))["totals"].values()]


def warnings_of(text):
    return summary(Section(text)).get("warnings", [])


def no_limit(blinds, stacks, actions, min_bet=10):
    dealt = [f"d dh p{at + 1} ????" for at in range(len(stacks))]
    return (
        f"variant='NT'\nantes={[0] * len(stacks)}\nblinds_or_straddles={blinds}\n"
        f"min_bet={min_bet}\nstarting_stacks={stacks}\nactions={dealt + actions.split(';')}"
    )


def pokerkit_stacks(text):
    *_, state = HandHistory.loads(text)
    return [float(stack) for stack in state.stacks]


def stories(entries, secrets=False):
    return [item for item in tell(entries, secrets) if isinstance(item, Story)]


def written(record):
    return write_hand(stories(read_record(record.split(";")))[-1])


@pytest.mark.parametrize(
    ("text", "stacks"), [(SIDE_POT, [90, 67, 63]), (RAZZ, [37, 29, 47]), (BADUGI, [62, 0, 48])]
)
def test_a_hand_replays_as_pokerkit_replays_it(text, stacks):
    assert totals_of(text) == stacks == pokerkit_stacks(text)
    assert warnings_of(text) == []


@pytest.mark.parametrize(
    ("actions", "totals"), [("p1 cbr 30;p2 f", [110, 90]), ("p2 cbr 30;p1 f", [90, 110])]
)
def test_either_of_two_players_with_equal_blinds_may_act_first(actions, totals):
    assert totals_of(no_limit([10, 10], [100, 100], actions)) == totals


def test_seats_without_names_are_numbered():
    assert list(summary(Section(RAZZ))["totals"]) == ["p1", "p2", "p3"]


def test_other_finishing_stacks_are_reported_and_do_not_stand():
    text = SIDE_POT.replace("[90, 67, 63]", "[70, 87, 63]")
    assert totals_of(text) == [90, 67, 63]
    assert warnings_of(text) == [
        "finishing_stacks has Ann 70 (the rules give 90), Ben 87 (the rules give 67)"
    ]


@pytest.mark.parametrize(
    ("blinds", "stacks", "actions", "totals"),
    [
        ([5, 10], [100, 100], "p2 f", [105, 95]),  # heads-up, the lists are reversed
        ([10, 0, 0], [100] * 3, "p2 f;p3 cbr 20;p1 f", [90, 100, 110]),  # a dead small blind
        ([5, 10], [15, 100], "p2 cbr 15;p1 f", [5, 110]),  # a raise to what can be matched
        ([5, 10], [100, 100], "p2 cc;p1 f", [90, 110]),  # a fold with no bet to face
        ([5, 10, 0], [100] * 3, "p3 cbr 30.0", [95, 90, 70]),  # it stops in mid-hand
    ],
)
def test_forms_that_real_files_have(blinds, stacks, actions, totals):
    assert totals_of(no_limit(blinds, stacks, actions)) == totals


@pytest.mark.parametrize(
    ("blinds", "actions", "totals"),
    [
        ([5, 10, 20, 0], "p4 cc;p1 f;p2 f;p3 cbr 60;p4 f", [95, 90, 135, 80]),  # acts last
        ([5, 10, 20, 0], "p4 cbr 30;p1 f;p2 f;p3 f", [95, 90, 80, 135]),  # a raise of min_bet
        ([5, 10, 25, 50], "p1 f;p2 f;p3 f", [95, 90, 75, 140]),  # two, of any size
        ([5, 10, 0, 20], "p1 f;p2 f;p3 cbr 50;p4 f", [95, 90, 135, 80]),  # on the button
        ([5, 10, 0, -10], "p3 f;p4 cc;p1 f;p2 cbr 30;p4 f", [95, 115, 100, 90]),  # posts, checks
        ([10, 0, -10, 0], "p2 f;p3 cbr 30;p4 f;p1 f", [90, 100, 110, 100]),  # no small blind
        ([-10, 5, 10, 0], "p4 f;p1 cbr 30;p2 f;p3 f", [115, 95, 90, 100]),  # before the blinds
    ],
)
def test_straddles_and_posts(blinds, actions, totals):
    text = no_limit(blinds, [100] * 4, actions)
    assert totals_of(text) == totals == pokerkit_stacks(text)
    assert warnings_of(text) == []


@pytest.mark.parametrize(
    ("blinds", "stacks", "actions", "warning"),
    [
        ([5, 10, -15], [100] * 3, "p3 cc", "p3's post is played as live"),
        ([5, 10, 0], [100, 7, 100], "p3 cc", "p2's blind is short"),
    ],
)
def test_a_forced_bet_that_rooms_play_differently_is_warned_of(blinds, stacks, actions, warning):
    (given,) = warnings_of(no_limit(blinds, stacks, actions))
    assert given.startswith(warning)


def test_cents_are_exact_and_the_odd_cent_goes_left():
    board = ("AsKsQs", "Js", "Ts")
    actions = "p3 cc;p1 f;p2 cc;" + "".join(f"d db {cards};p2 cc;p3 cc;" for cards in board)
    text = no_limit([0.05, 0.1, 0], [1.1, 2.2, 0.1 + 0.2], actions + "p2 sm 2c3c;p3 sm 2d3d", 0.1)
    assert totals_of(text) == [1.05, 2.23, 0.32]
    told = "\n".join(telling(Section(text)))
    for words in ("p1 0.05, p2 0.10", "p3 calls 0.10", "Pot of 0.25: p2 wins 0.13", "p3 +0.02"):
        assert words in told


@pytest.mark.parametrize(
    ("status", "totals"),
    [
        ("ante_trimming_status = true", [6, 53, 43]),  # p1 wins 2 from each
        ("ante_trimming_status = false", [12, 47, 43]),  # p1 wins every ante
        ("", [12, 47, 43]),
    ],
)
def test_a_short_ante_wins_what_ante_trimming_status_says(status, totals):
    board = "".join(f"d db {cards};p2 cc;p3 cc;" for cards in ("2c7d9h", "Jc", "3s"))
    actions = f"p3 cc;p2 cc;{board}p1 sm AsAd;p2 sm KsKd;p3 sm QsQd"
    text = no_limit([1, 2, 0], [2, 50, 50], actions, 2).replace("[0, 0, 0]", "[5, 5, 5]")
    assert totals_of(f"{status}\n{text}") == totals == pokerkit_stacks(f"{status}\n{text}")


def test_with_unknown_up_cards_the_file_says_who_is_first():
    text = re.sub(r"(?s)actions.*", "actions=['d dh p1 ??????', 'd dh p2 ??????', ", RAZZ)
    assert totals_of(text + "'d dh p3 ??????', 'p2 pb']") == [49, 10, 49]


@pytest.mark.parametrize(
    ("old", "new", "reason", "line"),
    [
        ('"NT"', '"FT/8"', "'FT/8' is not one that Oya plays", 2),
        ("[1, 2, 0]", "[0.125, 2, 0]", "has 0.125, which is finer than a cent", 4),
        ("[100, 100, 20]", "[100, -inf, 20]", "must be in plain numbers", 6),
        ("[0, 3, 0]", "[0, inf, 0]", "antes has an unknown amount (inf)", 3),
        ("[100, 100, 20]", "[100, nan, 20]", "must be in plain numbers", 6),
        ("[100, 100, 20]", "[100, 0, 20]", "must be over 0", 6),
        ("[0, 3, 0]", "[0, -3, 0]", "antes must be 0 or more", 3),
        ("antes", "ante_trimming_status = true\nantes", "ante_trimming_status must be false", 3),
        ("antes", "ante_trimming_status = 'no'\nantes", "must be true or false", 3),
        ('"Ben"', '"ann"', "the name 'ann' is taken", None),
        ("p1 cbr 10", "p1 cbr 1.50", "Ann must bet between 2.00 and 80.00", 15),
        ("p1 cbr 10", "p1 cbr 10,50", "'10,50' is not an amount", 15),
        ("min_bet = 2", "", "min_bet is missing", None),
        ("min_bet = 2", "min_bet 2", "not valid TOML", 5),
        ("p1 cbr 10", "p2 cbr 10", "action 8, 'p2 cbr 10': it is Ann's turn", 15),
        ("p1 cbr 10", "p1 cbr 1", "Ann must bet between 2 and 80", 15),
        ("p1 cbr 10", "p1 sd", "not an action of the variant", 15),
        ("d db Jc", "d db Ks", "Ks is dealt twice", 17),
        ("p2 sm", "p2 cc", "the betting is over", 24),
        ("p3 sm -", "p3 sm AsAd", "p3 shows cards other than those dealt", None),
    ],
)
def test_a_refusal_names_the_cause(old, new, reason, line):
    with pytest.raises(LineError) as refusal:
        totals_of(SIDE_POT.replace(old, new))
    assert reason in refusal.value.reason
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("ending", "stacks"),
    [
        ("C raise 30;A fold;B fold", [95, 90, 115]),
        ("C raise 100;A call;B fold;C shows AsAd;A muck", [0, 90, 210]),
        (CHECKED_DOWN + "board Ks 7d 2c 9h 3s;win B", [90, 120, 90]),
        (CHECKED_DOWN + "board Ks 7d 2c 9h 3s;A muck;B shows AsAd;C shows 9s9d", [90, 90, 120]),
    ],
)
def test_a_round_with_real_cards_is_written_where_phh_can_hold_it(ending, stacks):
    text = written(HOLDEM + ending)
    assert pokerkit_stacks(text) == stacks == totals_of(text)


@pytest.mark.parametrize(
    ("record", "blinds", "stacks"),
    [
        ("set straddle yes;round;C straddle;A fold;B fold", [5, 10, 20], [95, 90, 115]),
        ("C post;round;C check;A fold;B raise 30;C fold", [5, 10, -10], [95, 115, 90]),
        ("A post;round;C fold;A raise 30;B fold", [-10, 10, 0], [110, 90, 100]),
    ],
)
def test_a_straddle_or_post_is_written_among_the_blinds(record, blinds, stacks):
    text = written(HOLDEM.removesuffix("round;") + record)
    assert HandHistory.loads(text).blinds_or_straddles == blinds
    assert pokerkit_stacks(text) == stacks == totals_of(text)


@pytest.mark.parametrize("shown", [False, True])
def test_a_beaten_hand_is_written_only_once_it_is_shown(shown):
    text = written(
        "game holdem;players A B;chips 50 100;set muck yes;round;cards A As Ad;cards B Ks Kd"
        ";board 2c 7d 9h Jc 3s;B raise 50;A call" + ";B shows Ks Kd" * shown
    )
    assert ("Ks" in text, "d db 3s" in text) == (shown, True)
    assert pokerkit_stacks(text) == [100, 50] == totals_of(text)


def test_a_last_turn_with_nobody_to_bet_against_is_read_back():
    text = written(
        "game holdem;players A B C;chips 100 100 10;round;cards B As Ad;cards C Ks Kd"
        ";board 2c 7d 9h Jc 3s;C call;A call;B check" + ";A check;B check" * 2 + ";A drop"
    )
    assert pokerkit_stacks(text) == [90, 120, 0] == totals_of(text)


def test_stacks_that_have_outgrown_what_may_be_keyed_in_are_read_back():
    text = written("game holdem;players A B;chips 99999999;round;B fold;round;A fold")
    assert totals_of(text) == [99_999_999] * 2


def test_names_stay_text_and_folded_hands_stay_hidden():
    text = written('game holdem;players "\'\'\'""\\" はな;round;cards はな AsAd;はな fold')
    assert HandHistory.loads(text).players == ["'''\"\\", "はな"]
    assert "As" not in text


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("game draw;players A B;round;A bet 1;B fold", "no code for draw"),
        ("game omaha8;players A B;round;B fold", "no code for omaha8 with pot limit"),
        (HOLDEM + "void", "played to its end"),
        (HOLDEM + "finish A=20 B=20;win A", "finished from totals"),
        (HOLDEM + "C fold;A fold;result A=+5 B=-5", "not what its actions pay"),
        (HOLDEM + "A drop;C fold", "A folded out of turn"),
        (HOLDEM + CHECKED_DOWN + "win B", "its board was not keyed in"),
        (HOLDEM + CHECKED_DOWN + "board Ks 7d 2c 9h 3s;win A B", "cannot name winners"),
        ("game stud;players A B;round;first B;B bet 10;A fold", "up cards are not known"),
        (
            "game holdem;players A B C;chips 99 4 99;round;C call;A call;A bet 10;C fold"
            ";board Ks 7d 2c 9h 3s;B shows AsAd;A shows 9s8d",
            "the big blind was short",
        ),
        (
            "game holdem;players A B C D;chips 4 4 2 12;set ante 3;set bb_ante 3;A post;C post"
            ";round;cards A Td 9d;cards B 4c 5s;cards C 8s 6h;cards D 4s Tc"
            ";board Qh Ah 6d Jd Ts;D call",
            "would not be read back",
        ),
        (
            "game stud;players A B;round;cards A 2c 3c 4c 4d;cards B 5s 6s Ks Qs"
            ";A bring-in;B call;A bet 20;B fold",
            "do not allow 'A bet 20'",
        ),
        (
            "game stud;players A B C;chips 1;round;cards A Ah Kh 9c 7c 4d 3d 2c"
            ";cards B As Ks 9d 7d 4c 3c 2d;cards C Qs Js 8h 6h 5s 3h 2h",
            "odd chips",
        ),
    ],
)
def test_a_round_that_phh_cannot_hold_is_refused_with_the_reason(record, reason):
    with pytest.raises(Inexpressible, match=reason):
        written(record)
