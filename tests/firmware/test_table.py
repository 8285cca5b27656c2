"""The table as any face meets it: `view`, `choices` and `submit`."""

import json
import random
import re

import pytest

from oya_device.ui.canvas import Canvas
from oya_engine.cards import UNKNOWN
from oya_engine.games.specs import GAMES, NAMES
from oya_engine.refusal import Refused
from oya_table.storage.replay import Replay
from random_moves import Chance, choose
from scripted import cards, state_of
from support.table import modes, seated


@pytest.fixture(params=[2, pytest.param(60, marks=pytest.mark.long)])
def seeds(request):
    return range(request.param)


def moves(device, seed, rounds=2):
    """Plays with no key pressed, and stops after every move."""
    table, chance = device.app.table, Chance(seed)
    for _ in range(300):
        if device.night.in_round:
            player, choice = choose(table, chance)
        elif table.view()["round"] < rounds and table.choices(None):
            player, choice = None, tuple(table.choices(None))
        else:
            return
        table.submit(player, json.loads(json.dumps(choice)), table.version)
        yield


@pytest.mark.parametrize("game", NAMES)
def test_every_game_is_played_through_choices_alone_and_the_screen_follows(game, seeds):
    for seed in seeds:
        for mode in modes(game):
            device = seated(game, 2 + seed % (GAMES[game].most - 1), seed=seed, **mode)
            for _ in moves(device, seed):
                device.wait(1)
            shown, night = device.text, state_of(device.night)
            device.run("{cut}")
            assert device.night.rounds and (device.text, state_of(device.night)) == (shown, night)


def may_see(night, viewer, owner, position):
    """By the rules. A void turns no card over."""
    round_, game = night.round, night.game
    if game == "blackjack" and owner == round_.dealer:
        return position == 0 or round_.turn == owner or bool(night.paid)
    if game == "three-card" and owner == round_.dealer:
        return bool(night.paid)
    if owner == viewer or game in ("stud", "razz", "stud8") and 2 <= position <= 5:
        return True
    if not night.paid:
        return False
    if night.spec.script:
        return bool(round_.pots) and len(round_.live) > 1 and owner in round_.live
    if game == "three-card":
        ante, _, prime = round_.stakes[owner]
        return owner in round_.played or not ante or prime > 0
    return True


def sent_to(table, viewer):
    table.forget()
    view = table.view() if viewer is None else table.private_view(viewer)
    return json.loads(json.dumps([view, table.choices(viewer), table.choices(None)]))


@pytest.mark.parametrize("game", [game for game in NAMES if "cards" in GAMES[game].defaults()])
def test_what_a_seat_is_sent_is_the_same_whatever_cards_it_cannot_see(game, seeds):
    chance = random.Random(1)
    for seed in seeds:
        device = seated(game, 2 + seed % 5, seed=seed)
        for _ in moves(device, seed, 3):
            night, round_ = device.night, device.night.round
            hands, stock = round_.hands, round_.deck.stock
            for viewer in [None, *round_.order]:
                sent = sent_to(device.app.table, viewer)
                round_.hands = [list(hand) for hand in hands]
                round_.deck.stock = chance.sample(range(52), len(stock))
                for owner, hand in enumerate(round_.hands):
                    for at, card in enumerate(hand):
                        visible = may_see(night, viewer, owner, at)
                        assert sent[0]["hands"][owner][at] == (card if visible else UNKNOWN)
                        hand[at] = card if visible else chance.randrange(52)
                assert sent_to(device.app.table, viewer) == sent
                round_.hands, round_.deck.stock = hands, stock


def dealt():
    device = seated("holdem", 3)
    device.tap("#")
    return device, device.app.table


def test_a_choice_made_at_an_older_version_is_refused_even_after_an_undo():
    device, table = dealt()
    version = table.version
    device.run("B *# {cut}")
    with pytest.raises(Refused, match="out-of-date"):
        device.app.table.submit(2, ("fold",), version)


def test_a_key_pressed_at_a_stale_screen_does_not_check_an_unseen_flop():
    device, table = dealt()
    device.run("BB")
    table.submit(1, ("check",), table.version)
    device.tap("B")
    assert (table.view()["turn"], len(table.view()["board"])) == (0, 3)
    assert device.text.startswith("Ben checked\nAnn")


def test_an_open_undo_lapses_when_another_face_acts():
    device, table = dealt()
    device.run("B*")
    table.submit(0, ("fold",), table.version)
    device.run("{wait 100}#")
    assert table.view()["live"] == [1, 2] and device.text.startswith("Ann folded")


@pytest.mark.parametrize(
    ("player", "choice"),
    [
        (2, ("bet", 20.5)), (2, ("bet", 20.0)), (2, ("bet", "20")), (2, ("bet", True)),
        (2, ("bet", 19)), (2, ("bet",)), (2, ("bet", 20, 1)), (2, ("check",)), (0, ("fold",)),
        (9, ("fold",)), (2, ("rebuy", 100)), (None, ("void",)), (2, ("nothing",)),
        (2, ()), (2, None), (2, 5), (2, {"fold": 1}), (2, ([],)), (2.0, ("fold",)),
    ],
)  # fmt: skip
def test_what_was_not_offered_is_refused_with_no_write_and_no_replay(player, choice, mocker):
    device, table = dealt()
    before = dict(device.board.files.contents), state_of(device.night)
    replayed = mocker.spy(Replay, "play")
    with pytest.raises(Refused):
        table.submit(player, choice, table.version)
    assert (device.board.files.contents, state_of(device.night)) == before
    assert not replayed.called


def test_a_bet_is_offered_with_its_range_and_its_usual_sizes():
    offer = dealt()[1].choices(2)["bet"]
    assert offer["asks"] == [("number", 20, 1000, [])]
    assert offer["sizes"] == [("least", 20), ("half_pot", 22), ("pot", 35), ("all_in", 1000)]


def test_only_real_melds_and_lay_offs_are_offered():
    device = seated("rummy", 2)
    ann = cards("5c 6c 7c 9d Jh Ks 2h 4s Qd 9s 8c")
    device.deal(ann, cards("2c 4d 6h 8s Tc Qh As 3d 5h 7s Jd"), board=cards("Kc"))
    table = device.app.table

    def play(player, *choice):
        table.submit(player, choice, table.version)

    play(0, "draw")
    runs = [[cards(run)] for run in ("5c 6c 7c 8c", "5c 6c 7c", "6c 7c 8c")]
    assert table.choices(0)["meld"]["options"] == runs and "layoff" not in table.choices(0)
    play(0, "meld", cards("7c 5c 6c"))
    assert table.choices(0)["layoff"]["options"] == [[cards("8c")[0], 1]]
    assert "meld" not in table.choices(0)


def test_a_bust_players_hit_is_taken_and_told_like_any_other():
    device = seated("blackjack", 2)
    device.deal(cards("Kh Qd 5c"), cards("Th 6c"))
    table = device.app.table
    for choice in (("bet", 1), ("hit",), ("hit",)):
        table.submit(0, choice, table.version)
    assert table.events == [{"kind": "hit", "player": 0}]
    assert table.view()["hands"][0] == [UNKNOWN] * 4


@pytest.mark.parametrize(
    ("game", "keys"),
    [("stud", "BBBBB"), ("three-card", "##"), ("rummy", "B{hold #}{release #}1#A")],
)
def test_the_screen_drawn_ahead_is_the_one_that_follows(game, keys, mocker):
    device = seated(game, 4)
    device.tap("#")
    take, ahead = Canvas.take, []

    def note(canvas, other):
        take(canvas, other)
        ahead.append(bytes(canvas.frame))

    mocker.patch.object(Canvas, "take", note)
    for word in re.findall(r"\{[^}]*\}|\S", keys):
        steps = len(device.journal.steps)
        device.run(word)
        if len(device.journal.steps) > steps:
            assert ahead.pop() == device.app.canvas.frame
    assert not ahead


def test_nothing_drawn_ahead_is_shown_unless_the_move_was_saved(mocker):
    device = seated("holdem", 3)
    device.tap("#")
    take = mocker.patch.object(Canvas, "take")
    mocker.patch.object(device.board.files, "write", side_effect=OSError(28))
    device.board.set_key("B", True)
    device.app.step()
    assert not take.called


def test_the_last_steps_events_are_the_same_after_a_power_cut():
    device = seated("holdem", 2)
    device.run("#A")
    before = device.app.table.events
    device.run("{cut}")
    assert device.app.table.events == before == [{"kind": "fold", "player": 1}]
