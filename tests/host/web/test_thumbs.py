"""Nothing moves under a thumb: the same points of a phone's screen are tapped in every state."""

import random

import pytest
from playwright.sync_api import expect

from oya_engine.games import spec_of
from oya_engine.games.every import NAMES
from oya_table import bots
from support.handsets import LAPTOP, SIDEWAYS, SMALLEST, TABLET, assert_fits
from support.hiding import RUMMY
from support.table import seated

PLACES = ("status", "way", "holding", "tools", "ahead", "tray", "left", "centre", "right")
# What a tap at the middle of each of the three large buttons may ever do.
VERBS = {
    "left": {"fold", "drop", "muck", "wait", "draw", "put", "gin"},
    "centre": {"check", "call", "bring-in", "stand", "play", "post", "take", "collect"},
    "right": {"bet", "hit", "discard", "draw", "pay", "score"},
}
_BOXES = (
    "ids => ids.map((id) => JSON.stringify(document.getElementById(id).getBoundingClientRect()))"
)
_VERB_AT = """([x, y]) => {
  const choice = document.elementFromPoint(x, y).closest("[data-choice]")?.dataset.choice;
  return choice && JSON.parse(choice)[0];
}"""


def middle_of(phone, place):
    box = phone.page.locator(f"#{place}").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def step(party, chance):
    """The table moves on by one step, whoever's it is."""
    table = party.table.app.table
    turn = table.glance().get("turn") if table.in_round else None
    if table.holder is not None:
        party.table.play("host", "pass-on")
    elif turn is None:
        party.table.play("host", "done" if table.in_round else "round")
    elif table.spec.family == "plain":
        party.table.play(turn, "score", chance.randint(-9, 99))
    elif "call" in table.moves(turn):
        party.table.play(turn, "call")
    else:
        thought = bots.thought(table.sitting, turn, 2)
        with pytest.raises(StopIteration) as decided:
            while True:
                next(thought)
        party.table.play(turn, *decided.value.value[0])
    party.wait(3250 if table.pace and table.pace.wishes else 250)


GAMES = [*NAMES, "baseball", "Wide: down 13, discard 1, common 10, bet"]


@pytest.mark.parametrize("game", GAMES)
def test_every_place_stays_put_and_everything_fits_at_the_largest_table(browse, game):
    language = "ja" if GAMES.index(game) % 2 else "en"
    pages = browse(seated(game, spec_of(game).most), language=language)
    phone, chance = pages.phone("Ben"), random.Random(game)
    boxes = phone.page.evaluate(_BOXES, PLACES)
    points = {place: middle_of(phone, place) for place in VERBS}
    for count in range(40):
        step(pages.party, chance)
        pages.catch_up(phone)
        assert phone.page.evaluate(_BOXES, PLACES) == boxes
        for place, point in points.items():
            assert phone.page.evaluate(_VERB_AT, point) in VERBS[place] | {None}
        if count % 13 == 0:
            for width, height in (SIDEWAYS, TABLET, LAPTOP, SMALLEST):
                phone.page.set_viewport_size({"width": width, "height": height})
                assert_fits(phone.page)


@pytest.mark.parametrize("size", [SMALLEST, SIDEWAYS])
def test_a_look_only_ever_looks_and_a_double_tap_only_ever_calls(browse, size):
    pages = browse(seated("holdem", 2))
    phone, party = pages.phone("Ben", size), pages.party
    look, call = middle_of(phone, "holding"), middle_of(phone, "centre")
    pages.deal("As Ks", "2c 7d", board="Ah 9c 4d 3s Jc")
    table, touch = party.table.app.table, phone.page.touchscreen.tap
    while table.in_round:
        version = table.version
        for _ in range(2):  # One comes just as the state changes, and one once it has settled.
            touch(*look)
            pages.catch_up(phone)
            phone.page.wait_for_timeout(550)
        assert table.version == version
        if table.glance()["turn"] == 0:
            party.table.play(0, "check")
            party.send()
            continue
        was_covered = phone.page.locator("#cover").is_visible()
        for _ in range(2):
            touch(*call)
            phone.page.wait_for_timeout(120)
        expect(phone.page.locator("body")).to_have_attribute("data-version", str(version + 1))
        phone.page.wait_for_timeout(200)
        assert table.version == version + 1
        assert phone.page.locator("#cover").is_visible() == was_covered
        expect(phone.page.locator("#ahead [aria-pressed=true]")).to_have_count(0)
    assert party.night.totals() == [1010, 990] and party.night.rounds == 1


def test_marking_a_discard_moves_no_other_card(browse):
    pages = browse(seated("rummy", 3))
    phone = pages.phone("Ann")
    pages.deal(*RUMMY, board="Ac")
    phone.tap("Draw")
    phone.mark("")
    others = phone.page.locator('#hand .card:not([data-card="0"])')
    before = [card.bounding_box() for card in others.all()]
    phone.mark("2c")
    expect(phone.button("Discard")).to_be_enabled()
    assert [card.bounding_box() for card in others.all()] == before
