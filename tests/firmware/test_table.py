"""The keypad follows a table on which other faces act too."""

import random

import pytest

from oya_engine.games.every import GAMES, NAMES
from scripted import state_of
from support.json_face import Face
from support.random_choices import pick
from support.table import modes, seated


class SecondFace(Face):
    """It shares the device's table."""

    def __init__(self, device):
        self.table = device.app.table


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 60), marks=pytest.mark.long)])
@pytest.mark.parametrize("game", NAMES)
def test_the_screen_follows_a_game_that_is_played_with_no_key(game, seeds):
    for seed in seeds:
        for mode in modes(game):
            device = seated(game, 2 + seed % (GAMES[game].most - 1), seed=seed, **mode)
            face, chance = SecondFace(device), random.Random(seed)
            for _ in range(30):
                if not face.view()["in_round"] and "round" not in face.choices("host"):
                    break
                role, choice = pick(face, chance, 0, ["sit-out"])
                face.submit(role, *choice)
                device.wait(1)
            shown, night = device.text, state_of(device.night)
            device.run("{cut}")
            assert device.night.rounds and (device.text, state_of(device.night)) == (shown, night)


def dealt():
    device = seated("holdem", 3)
    device.tap("#")
    return device, device.app.table


def test_a_key_pressed_at_a_stale_screen_does_not_check_an_unseen_flop():
    device, table = dealt()
    device.run("BB")
    table.submit(1, ("check",), table.version)
    device.tap("B")
    assert (table.view("public")["turn"], len(table.view("public")["board"])) == (0, 3)
    assert device.text.startswith("Ben checked\nAnn")


def test_the_next_turn_is_shown_when_another_face_passes_the_device_on():
    device = seated("draw", 2)
    face = SecondFace(device)
    face.host("round")
    opener = face.view()["turn"]
    face.play(opener, "bet", face.choices(opener)["bet"]["sizes"][0]["total"])
    face.play(1 - opener, "call")
    player = face.view()["turn"]
    face.play(player, "draw", face.view(player)["hands"][player][:1])
    device.wait(1)
    assert "[B]Pass" in device.text
    face.host("pass-on")
    device.wait(1)
    assert "[B]Pass" not in device.text and face.view()["names"][1 - player] in device.text


def test_an_open_undo_lapses_when_another_face_acts():
    device, table = dealt()
    device.run("B*")
    table.submit(0, ("fold",), table.version)
    device.run("{wait 100}#")
    assert table.view("public")["live"] == [1, 2] and device.text.startswith("Ann folded")
