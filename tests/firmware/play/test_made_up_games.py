"""Made-up recipes and the named ones, with computers, through `choices` and through the keypad."""

import random

import pytest

from oya_device.ui.cards import card_text
from oya_device.ui.screen import plain
from oya_engine.games import more_game_names, spec_of
from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.formats.record import read_record, write_record
from oya_host.story import tell
from oya_table.plans import house_rules
from random_moves import Chance
from random_recipes import recipe_night
from support.frames import shallow_stack
from support.json_face import NAMES, Face
from support.random_choices import LEAVING, pick, random_choice
from support.table import seated

KEYS = [*"BBBBBBBB###CCAA0123456789*", "{cut}", "D6BBBB**", "0BBB*", "D71B*2BB***"]
AT_THE_LIMITS = [
    "down 13, discard 1, common 10, bet",
    "up 13, bet, discard 8, bet; forced antes",
    "down 3, up 10, common 10, bet, exchange, bet; wins high-low",
    "up 4, down 9, bet, exchange, bet; wild 2-3-4-5-6-7-8-9-T-J-Q-K-A; extra 4; forced antes",
    "down 5, bet, common 5, bet, common 5, bet; wins high-spade; wild 2-T-J-Q",
]
LOOKS = ["{hold #}{release #}", "{hold #}{release #}1#", "{hold #}{release #}123#"]


@pytest.fixture(params=[range(4), pytest.param(range(4, 200), marks=pytest.mark.long)])
def seeds(request):
    return request.param


def check_chips(night):
    held = sum(night.totals()) + night.pot + sum(night.ledger.cashed)
    assert night.real_chips or held == sum(night.ledger.bought)


def hidden_places(night, viewer):
    """By the recipe's own steps: the cards that were dealt face down, to someone else."""
    round_ = night.round
    if not round_ or round_.deck.real:
        return []
    return [
        (owner, at)
        for owner, hand in enumerate(round_.hands)
        for at in range(len(hand))
        if owner != viewer and owner not in round_.shown
        if not (round_.spec.recipe and round_.face_up[owner][at])
    ]


def check_told_the_same_of_other_cards(face, role):
    def told():
        face.table.forget()
        return face.view(role), face.choices(role)

    night, before = face.table.sitting.night, told()
    places = hidden_places(night, role) if night.in_round else []
    for turn in (21, -21):
        for owner, at in places:
            night.round.hands[owner][at] = (night.round.hands[owner][at] + turn) % 52
        assert told() == before


def random_extras(chance, spec):
    extras = {
        "twice": chance.choice(["no", "ask", "always"]),
        "bomb_pots": chance.choice(["no", "orbit", "two-boards"]),
        "seven_deuce": 10,
    }
    return {name: value for name, value in extras.items() if name in spec.defaults()}


def test_through_choices_a_written_game_conserves_chips_and_leaks_no_card(seeds):
    for seed in seeds:
        chance, face = random.Random(seed), Face(seed)
        offer = face.choices("host")["write-game"]
        face.host(*random_choice(face, chance, "host", "write-game", offer))
        (rules,) = house_rules(face.table.documents)
        spec = spec_of(rules["game"])
        count = chance.choice([2, spec.most])
        people = [[name, chance.randint(1, 3) if at % 2 else 0] for at, name in enumerate(NAMES)]
        face.host("new-night", "★" + rules["name"], count, people[:count], {"chips": 150})
        if extras := random_extras(chance, spec):
            face.host("extras", extras)
        for _ in range(25):
            if face.view()["waiting"]["why"] == "computer":
                face.host("hurry")
                face.wait(0)
            else:
                role, choice = pick(face, chance, 0.05, (*LEAVING, "mix"))
                face.submit(role, *choice)
            check_chips(face.table.sitting.night)
            check_told_the_same_of_other_cards(face, chance.choice(["public", "host", 0]))
        check_record(face.files, face.table.sitting.night)


def check_record(files, night):
    """It replays with no house rules at hand, with its secrets or without."""
    (saved,) = Shelf(files)
    for secrets in (True, False):
        again = Night()
        entries = list(read_record(write_record(saved.entries, secrets), again))
        assert (again.game, again.totals()) == (night.game, night.totals())
        assert list(tell(entries))


def made_up_game(seed):
    night = Night()
    list(recipe_night(night, Chance(seed), rounds=0))
    return night.game


def press_on(table, chance, presses, looks):
    viewer = table.app.table.alone
    for word in chance.choices(KEYS + LOOKS * 2 * looks, k=presses):
        table.run(word + "{wait 1100}")
        check_chips(table.night)
        # A look is the one way to a hidden card, and an undo tells what it takes back.
        if not looks and table.night.in_round and not table.in_menu:
            hands = table.night.round.hands
            hidden = [hands[owner][at] for owner, at in hidden_places(table.night, viewer)]
            rows = table.text.split("\n", 1)[-1]
            assert not [card for card in hidden if plain(card_text(card)) in rows], table.text


def play_on_the_keypad(game, seed):
    chance, spec = random.Random(f"{game} {seed}"), spec_of(game)
    players = chance.choice([2, spec.most])
    way = ["alone", "looking", "real", "covered"][seed % 4] if spec.ranked_by else "any"
    levels = {"alone": [0] + [1] * 9, "looking": [0, 0, 1], "covered": [0, 0, 1]}.get(way, [])
    settings = random_extras(chance, spec) | ({"cards": "real"} if way == "real" else {})
    language = chance.choice(["en", "ja", "kana"])
    table = seated(game, players, 150, language, seed=seed, computers=levels[:players], **settings)
    with shallow_stack():
        table.tap("#")
        assert table.night.rounds == 1
        press_on(table, chance, 90, way == "looking")


def test_on_the_keypad_a_made_up_game_fits_conserves_chips_and_leaks_no_card(seeds):
    for seed in seeds:
        play_on_the_keypad(made_up_game(seed), seed)


@pytest.mark.parametrize("language", ["en", "ja", "kana"])
def test_many_wild_ranks_and_an_extra_card_fit_on_one_row(language):
    game = "Wide: up 5, bet; wild 9-T-J-Q-K; extra T; forced antes"
    table = seated(game, 2, 150, language, cards="real")
    table.tap("#")
    assert "9,10+" in table.text and not table.app.canvas.clipped


@pytest.mark.parametrize("times", [1, pytest.param(12, marks=pytest.mark.long)])
def test_so_does_each_named_one_each_game_with_extras_and_the_largest(times):
    largest = [f"Large: {recipe}" for recipe in AT_THE_LIMITS]
    for at, game in enumerate([*more_game_names(), "holdem", "holdem", "omaha8", *largest]):
        for seed in range(at, at + times):
            play_on_the_keypad(game, seed)
