"""Whatever the recipe, no chip is made or lost, and no view depends on a hidden card."""

from oya_engine.cards import UNKNOWN
from oya_engine.games.recipes.game import as_recipe
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.night import REVISION, Night
from oya_engine.snapshot import night_from, snapshot_of
from random_moves import Chance, move
from random_recipes import recipe_night
from scripted import Table, state_of


def seen_by(night, viewer):
    return state_of([night.view(viewer), night.choices(viewer), night.outcome()])


def check_nothing_hidden_shows(night, viewer):
    """Every card that this viewer has no right to see is changed, and nothing that they see is."""
    round_, before = night.round, seen_by(night, viewer)
    kept = round_.hands, round_.discards, round_.deck.stock
    steps = [step for step in round_.spec.script[: round_.step + 1] if not isinstance(step, str)]
    round_.hands = [list(hand) for hand in round_.hands]
    for owner, hand in enumerate(round_.hands):
        if owner != viewer and owner not in round_.shown:
            assert sum(round_.face_up[owner]) <= sum([step.up for step in steps])
            for at, is_up in enumerate(round_.face_up[owner]):
                if not is_up:
                    hand[at] = (hand[at] + 21) % 52
    round_.discards, round_.deck.stock = [], []
    assert seen_by(night, viewer) == before
    round_.hands, round_.discards, round_.deck.stock = kept


def check_night(seed, game, real):
    night, chance = Night(), Chance(seed)
    for _ in recipe_night(night, chance, game, real):
        assert sum(night.totals()) + night.pot == sum(night.ledger.bought)
        assert min(night.totals() + [0]) == 0
        round_ = night.round
        if round_ and round_.spec.recipe and not real:
            cards = round_.known_cards() + round_.discards + round_.deck.stock
            assert sorted(cards) == round_.spec.pack({}) and UNKNOWN not in cards
            check_nothing_hidden_shows(night, chance.choice([None] + round_.order))
        if not night.in_round:
            again = night_from(snapshot_of(night))
            assert night.pot == 0 and again.bomb_pot == night.bomb_pot
            assert (again.spec.recipe, again.settings) == (night.spec.recipe, night.settings)


def test_made_up_recipes():
    for seed in range(24):
        check_night(seed, "house", real=seed % 4 == 3)


def test_the_named_recipes_and_the_games_with_extras():
    for seed, game in enumerate(RECIPE_NAMES + ("house", "holdem", "omaha", "omaha8")):
        check_night(seed, game, real=seed % 4 == 3)


def test_holdem_and_the_omahas_are_the_same_games_from_their_recipes():
    for seed, game in enumerate(("holdem", "omaha", "omaha8") * 3):
        plain, cooked = [Table(game, [40, 200, 90, 15], straddle=True).night for _ in range(2)]
        cooked.spec, chance = as_recipe(plain.spec), Chance(seed)
        entry = ("round", REVISION, str(seed).encode())
        while entry:
            plain.apply(entry)
            cooked.apply(entry)
            assert (cooked.round.hands, cooked.totals()) == (plain.round.hands, plain.totals())
            assert cooked.choices(plain.round.turn) == plain.choices(plain.round.turn)
            entry = plain.in_round and move(plain, chance)
        assert cooked.outcome() == plain.outcome()
