"""Playing the computer, and every hint with its longest details."""

from unittest.mock import patch

from oya_engine.games import MOST_CHIPS
from oya_host.formats.spelling import cards
from support.bot_play import DEALT

from .lines import LINES

_MAY_BE_CLOSE = ("stake", "hit", "hold", "play", "no_", "hide", "least_use", "throw")
_MAY_BE_CLOSE += ("discard",)
_FRAMES = ("hint.clear", "hint.unsure")


def _until_a_person(t):
    def waits():
        return t.round.turn is None or not t.table.night.computers[t.round.turn]

    while not waits():
        t.keys("B" if t.shows("computer.pass") else "{wait 700}#")
    t.keys("{wait 700}")


def setting_up(t):
    t.alone()
    t.keys("92##")
    _until_a_person(t)
    t.keys("#{wait 200}")
    t.keys("*B")
    t.menu("new_night")
    t.keys("##A2#2##")
    for line, keys in (
        ("add_computer", "1"),
        ("take_over", "13"),
        ("take_over", "11"),
        ("take_over", "12"),
    ):
        t.menu("people", "menu." + line)
        t.keys(keys)
    t.menu("people", "menu.take_over")
    t.keys("14")
    for line in ("hints_on", "hints_off", "hints_on"):
        t.menu("people", "menu." + line)
    t.keys("#")
    _until_a_person(t)
    t.look()


def alone_in_every_game(t):
    for game in DEALT:
        t.sit(game, computers=[0] + [1] * (9 if t.largest else 5))
        t.keys("#")
        for keys in ("#{wait 200}*", "B", "A", "1#", "B", "1", "C#", "B", "A", "A", "1#"):
            if t.round.over:
                break
            _until_a_person(t)
            t.keys(keys)
            t.leave()
        t.keys("{cut}0")
        t.pages()


def waiting(t):
    t.sit("rummy", 3, computers=[1, 1, 0])
    t.table.journal.add(("join", "Z", 0, 0))
    t.keys("#{wait 2500}")
    t.sit("stud", 3, computers=[1, 1, 1])
    t.keys("#")


def _poker_reasons():
    """Each reason beside the longest move that it can have, and then each move."""
    bets = ("start_raise", "start_reraise", "start_all_in", "bet_for_value", "bet_on_a_draw")
    bets += ("shown_weakness", "bluff")
    calls = ("start_calling", "start_not_raise", "call_a_draw", "call_not_raise")
    calls += ("against_the_price", "with_later_bets")
    checks = ("check", "check_or_bluff", "check_to_leader", "check_for_free")
    pairs = [("raise", kind) for kind in bets] + [("stay", kind) for kind in calls]
    pairs += [("check", kind) for kind in checks]
    pairs += [("fold", kind) for kind in ("start_folding", "with_later_bets")]
    pairs += [("bring-in", "start_check"), ("complete", "start_raise")]
    reasons = [{"move": move, "kind": kind, "close": ["bet"]} for move, kind in pairs]
    may_be_rough = ("bet_for_value", "call_a_draw", "against_the_price", "with_later_bets", "check")
    reasons = [each | {"is_near": True} for each in reasons] + [
        each for each in reasons if each["kind"] in may_be_rough
    ]
    moves = [key[8:] for key in LINES if key.startswith("hint.to_")]
    return reasons + [{"move": move, "kind": "against_the_price"} for move in moves]


def every_hint(t):
    t.sit("rummy", 2, computers=[0, 1])
    t.keys("#")
    details = {"chips": MOST_CHIPS if t.largest else 40, "percent": 34, "number": 25}
    whole = [key for key in LINES if key.startswith("hint.") and ": " in LINES[key]["en"]]
    reasons = [{"kind": key[5:]} for key in whole if key not in _FRAMES]
    of_melds = [key.removeprefix("meld_hint.") for key in LINES if key.startswith("meld_hint.")]
    reasons += [{"kind": kind, "area": "meld_hint."} for kind in of_melds]
    reasons += [
        each | {"close": "fold"} for each in reasons if each["kind"].startswith(_MAY_BE_CLOSE)
    ]
    for reason in reasons + _poker_reasons():
        key = reason["kind"]
        is_of_many = key.startswith(("meld", "go_out", "matched")) or key.endswith("_draw")
        count = 4 if is_of_many else 1
        reason = details | reason | {"cards": [32, 33, 34, 35][:count], "ranks": [10, 4, 2]}

        def thinking(*_, reason=reason):
            yield
            return None, reason

        with patch("oya_table.bots.thought", thinking):
            t.keys("#{wait 200}*")


def stuck_cards(t):
    """Every reason why a card that fits cannot be played."""
    t.sit("seven-bridge", 2)
    t.table.deal(cards("7s 2c 4d 6h 9s Jc Kd 3h"), cards("7d 2d 4h 6s 9c Jd Kh 3s"))
    t.keys("A{wait 300}")
    for key in LINES:
        if key.startswith("stuck."):
            why = {"kind": key.removeprefix("stuck."), "cards": [32]}
            with patch("oya_table.unplayable.unplayable", return_value=[why]):
                t.keys("C#")


def hint_at_a_call(t):
    t.sit("rummy", 3)
    t.table.journal.add(("hints", True))
    hands = ("Ks 2h 5c 7h 9s Jc 4s 3d", "2c 4d 6h 8s Tc Qd 3s", "Kc Kd 2d 4h 6s 8c Td")
    t.table.deal(*map(cards, hands), board=cards("Ah"))
    t.keys("A8#C" + t.seat(2) + "#")
    t.open_hand()


def lessons(t):
    for game in "12345678":
        t.alone()
        t.keys(f"7{game}6")
        if t.shows("help.tips", t.table.text.splitlines()[0]):
            t.pages()
            t.keys("*")
        t.keys("5#")
        t.repeat("#", lambda: t.shows("learn.try"))
    t.keys("#{wait 700}D75")
    t.repeat("#", lambda: t.shows("learn.try"))
    t.keys("#")
    t.sit("three-card", prime=[4, 9])
    t.menu("help", "help.pays")
    t.pages()


SCENES = [lessons, setting_up, alone_in_every_game, waiting, every_hint]
SCENES += [stuck_cards, hint_at_a_call]
