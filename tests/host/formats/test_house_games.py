"""A house game in the setup file."""

import re

import pytest

from oya_engine.games import spec_of, title_of
from oya_host.errors import OyaError
from oya_host.formats.setup.reader import read_setup
from oya_host.formats.setup.writer import write_setup
from support.paths import DOCS

PAGE = (DOCS / "manual/house-games.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.S)[1]


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "setup.toml").write_text(text, "utf-8")
        return read_setup(tmp_path / "setup.toml", [])

    return read


def test_the_manuals_example_is_pushed_and_pulled_whole(read):
    setup = read(EXAMPLE)
    (rules,) = setup["rules"]
    spec = spec_of(rules["game"])
    assert (title_of(spec.name), spec.most, rules["settings"]) == ("Seven-five", 7, {"ante": 5})
    assert read(write_setup(setup | {"roster": [], "clocks": []}))["rules"] == [rules]


@pytest.mark.parametrize(
    "play",
    [
        '"Down 7,Bet,  discard 2, BET"',
        '["down 7", "bet", "discard 2", "bet"]',
        '"""\n  down 7, bet,\n  discard 2, bet\n"""',
        '"ｄｏｗｎ　７、bet、discard ２、bet"',
    ],
)
def test_the_steps_may_be_typed_in_other_ways_and_after_the_stakes(read, play):
    typed = re.sub(r"play = .*\n", "", EXAMPLE) + f"play = {play}\n"
    assert read(typed) == read(EXAMPLE)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("discard 2", "pass 2"), "line 4.*step 3 of play, 'pass 2', is not a step"),
        (("discard 2", "discard 3"), "line 4.*a hand needs 5 cards, but play leaves only 4"),
        (("down 7", "down 14"), "line 4.*step 1 .* limit of 13"),
        (("ante = 5", "wild = 2"), "line 7.*'wild 2' cannot be played with 'wins high-low'"),
        (("ante = 5", "big_blind = 5"), "line 7.*a setting of this recipe, which has antes"),
    ],
)
def test_a_fault_is_named_with_its_line(read, change, message):
    with pytest.raises(OyaError, match=message):
        read(EXAMPLE.replace(*change))


def test_a_named_recipe_and_the_extras_are_house_rules_too(read):
    text = '[[rules]]\nname = "Fri"\ngame = "Pineapple"\ntwice = "ask"\nbomb_pots = "orbit"\n'
    (rules,) = read(text)["rules"]
    assert rules["game"] == "pineapple"
    assert rules["settings"] == {"twice": "ask", "bomb_pots": "orbit"}
