"""Every role makes random choices in every game, knowing only what the table tells it."""

import random
from typing import get_args

import pytest

from oya_engine.games.every import GAMES
from oya_table.data import QuestionKind
from oya_table.storage.journal import Journal
from support.json_face import Face, Folder
from support.random_choices import ANSWERS, pick, random_choice

GOING_BACK = ("undo", "redo", "reopen", "resume")


@pytest.fixture(params=[range(1), pytest.param(range(1, 7), marks=pytest.mark.long)])
def seeds(request):
    return request.param


def modes(game):
    settings = GAMES[game].defaults()
    if "bets" in settings:
        return ["oya", "only-deals", "real"]
    return ["oya", "real"] if "cards" in settings else ["oya"]


def roles(face):
    return ["public", "host", *range(len(face.view()["names"]))]


def what_undo_restores(face):
    """Every role's view, without the warnings that an undo itself gives rise to."""
    views = [face.view(role) for role in roles(face)]
    for view in views:
        del view["version"], view["notes"], view["opened"]
    return views


def check_undo_and_redo(face, steps, before):
    after = what_undo_restores(face)
    for _ in range(steps):
        if face.view()["ended"]:
            face.host("reopen")
        else:
            face.host("undo", True)
    assert what_undo_restores(face) == before
    for _ in range(steps):
        face.host("redo")
    pass_on(face)
    assert what_undo_restores(face) == after


def pass_on(face):
    """Who holds the device is no step of the night, so an undo does not hand it back."""
    if face.view()["waiting"]["why"] == "pass-on":
        face.host("pass-on")


def lost_to_a_computer(face, role):
    """One may call the discard first, and an undo takes back the step before its move as well."""
    view = face.view()
    if role == "host" or view["game"] not in ("rummy", "seven-bridge"):
        return False
    movers = [event["player"] for event in view["events"] if event.get("player") is not None]
    return any(view["computers"][player] for player in movers)


def walk(face, chance, length, hosts_share, added):
    """`added` spies on the steps that the journal takes, as a few choices make two."""
    for _ in range(length):
        role, choice = pick(face, chance, hosts_share)
        before, night = what_undo_restores(face), face.view()["night"]
        added.reset_mock()
        receipt = face.submit(role, *choice)
        pass_on(face)
        is_a_step = added.call_count and face.view()["night"] == night
        if is_a_step and choice[0] not in GOING_BACK and not lost_to_a_computer(face, role):
            check_undo_and_redo(face, added.call_count, before)
        if "then" in receipt:
            face.question(*receipt["then"])
        if chance.random() < 0.05:
            face.restart()
        face.wait(chance.choice([0, 1, 40]))
        pass_on(face)


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_is_accepted_and_undo_restores_every_view(game, seeds, mocker):
    added = mocker.spy(Journal, "add")
    for seed in seeds:
        for mode in modes(game):
            chance = random.Random(f"{game} {mode} {seed}")
            face = Face(seed).new_night(game, chance.randint(2, 5), mode)
            walk(face, chance, 20, 0, added)
            walk(face, chance, 20 if seed == 0 else 100, 0.4, added)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 20), marks=pytest.mark.long)])
@pytest.mark.parametrize("mode", modes("holdem"))
def test_the_same_holds_in_a_tournament_with_a_clock_and_a_mix(mode, seeds, mocker):
    added = mocker.spy(Journal, "add")
    for seed in seeds:
        face = Face(seed).new_night("holdem", 3, mode)
        terms = {"buy_in": 20, "add_on_price": 10, "add_on_chips": 500, "last_level": 1}
        face.host("tournament", terms, {"levels": [[1, 50, 100, 0], [1, 0, 0, 0], [9, 99, 200, 0]]})
        face.host("mix", "hands", 1, ["holdem", "razz", "three-card"])
        walk(face, random.Random(f"{mode} {seed}"), 30 if seed < 2 else 80, 0.5, added)


def test_the_random_host_can_answer_every_kind_of_question():
    assert sorted(ANSWERS) == sorted(get_args(QuestionKind))


@pytest.mark.parametrize(
    ("game", "mode"),
    [("ledger", "oya"), ("holdem", "oya"), ("stud", "only-deals"), ("score", "oya")],
)
def test_each_choice_is_accepted_once_everyone_has_left(game, mode):
    face, chance = Face().new_night(game, 2, mode), random.Random(1)
    while "leave" in (choices := face.choices("host")):
        face.host(*random_choice(face, chance, "host", "leave", choices["leave"]))
    files = dict(face.files)
    for verb, offer in list(choices.items()) * 5:
        face.files = Folder(files)
        face.restart()
        face.submit("host", *random_choice(face, chance, "host", verb, offer))
