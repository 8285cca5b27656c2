"""Seeded random presses and power cuts, in every game."""

import random

import pytest

from oya_engine.accounts.standings import nets
from oya_engine.games.every import GAMES, NAMES
from support.frames import shallow_stack
from support.table import modes, seated

WORDS = [*"BBBBBB###CCA**D0123456789", "{hold #}{release #}", "{cut}"]
WEIGHTS = [4] * (len(WORDS) - 1) + [1]


def press_at_random(table, chance, presses):
    for word in chance.choices(WORDS, WEIGHTS, k=presses):
        table.run(word)
        if table.app.table.sitting.live:
            night = table.night
            # Only a count of real stacks can be off.
            assert sum(nets(night)) == 0 or night.real_chips and night.ledger.miscount
            if night.counts_chips:
                held = sum(night.totals()) + night.pot + sum(night.ledger.cashed)
                assert held == sum(night.ledger.bought)


def find_the_way_out(table):
    """`*` or waiting leads from anywhere to where `*` offers to undo, or to the home screen."""
    undoing = [table.app.text(key) for key in ("ui.undo_title", "menu.undo")]
    for _ in range(60):
        table.app.prefer("display", table.oled.kind)  # as holding a key at power-on would
        before = table.text
        if before.split("\n")[0].split("  ")[0] in (*undoing, "Oya"):
            return
        table.tap("*")
        if table.text == before:
            table.run("#{wait 11000}")
    raise AssertionError(table.text)


@pytest.mark.parametrize("game", NAMES)
def test_no_crash_clipping_or_lost_chip_and_the_stack_stays_shallow(game):
    for number, settings in enumerate(modes(game)):
        table = seated(game, 3, language=("en", "ja")[number % 2], **settings)
        with shallow_stack():
            press_at_random(table, random.Random(f"{game}{number}"), 150)
        find_the_way_out(table)


@pytest.mark.long
@pytest.mark.parametrize("game", NAMES)
def test_a_million_presses_between_the_games(game):
    for number in range(48):
        chance = random.Random(f"long {game}{number}")
        table = seated(
            game,
            chance.randint(2, GAMES[game].most),
            language=chance.choice(("en", "ja")),
            seed=number,
            **chance.choice(list(modes(game))),
        )
        for _ in range(6):
            press_at_random(table, chance, 250)
            find_the_way_out(table)
