"""The numbered steps in the README and the manual, clicked in a browser by their own words."""

import re

import pytest
from playwright.sync_api import expect

from gallery.lines import ROWS
from oya_engine.games import spec_of, title_of
from support.handsets import LAPTOP, SMALLEST, Handset
from support.manual import in_language, numbered_lists, quoted
from support.pages import started, started_with_phones
from support.paths import DOCS, ROOT
from support.table import seated

HOUSE_GAMES = DOCS / "manual/house-games.md"


@pytest.fixture(params=["en", pytest.param("ja", marks=pytest.mark.long)])
def language(request):
    """A browser is slow, so the quick run checks the Japanese against the English instead."""
    return request.param


def labels(page, language, which=0):
    """The words that one of the page's numbered lists quotes, in order."""
    return quoted(" ".join(numbered_lists(in_language(page, language))[which]))


@pytest.mark.parametrize(
    ("page", "which"), [(ROOT / "README.md", 0), (ROOT / "README.md", 1), (HOUSE_GAMES, 0)]
)
def test_the_japanese_steps_name_the_same_buttons(page, which):
    translations = {tuple(texts[:2]) for _, texts in ROWS}
    assert (
        set(zip(labels(page, "en", which), labels(page, "ja", which), strict=True)) <= translations
    )


@pytest.fixture
def open_page(browser, language):
    opened = []

    def open_page(address, size=SMALLEST):
        opened.append(Handset(browser, address, language, size))
        return opened[-1]

    yield open_page
    for handset in opened:
        handset.context.close()
        assert not handset.errors


def test_the_readme_leads_to_a_hand_alone_and_then_to_one_on_phones(language, open_page, tmp_path):
    play_alone(language, open_page, tmp_path)
    play_on_phones(language, open_page, tmp_path, after_playing_alone=True)


def test_the_readme_leads_straight_to_a_hand_on_phones(language, open_page, tmp_path):
    play_on_phones(language, open_page, tmp_path, after_playing_alone=False)


def play_alone(language, open_page, tmp_path):
    play, agree = labels(ROOT / "README.md", language)
    with started("sim", "--flash", tmp_path / "flash") as address:
        laptop = open_page(address, LAPTOP)
        laptop.tap(play, "#app")
        expect(laptop.page.locator("#agree")).to_have_text(agree)
        laptop.agree()
        expect(laptop.page.locator("#hand .card:not(.back)").first).to_be_visible()


def play_on_phones(language, open_page, tmp_path, after_playing_alone):
    new_night, take_a_seat, let_in, deal = labels(ROOT / "README.md", language, 1)
    with started_with_phones(tmp_path, "sim", "--flash", tmp_path / "flash") as (address, joining):
        laptop = open_page(address, LAPTOP)
        expect(laptop.page.locator("#invitation svg")).to_be_in_viewport()
        if after_playing_alone:
            laptop.tap(new_night)
        phones = {name: open_page(joining) for name in ("Ann", "Ben")}
        for name, phone in phones.items():
            phone.page.locator("#joining input").fill(name)
            phone.tap(take_a_seat)
            laptop.shows(name, "#requests")
            laptop.tap(let_in)
            phone.shows(name, ".me")
        phones["Ben"].tap(deal)
        for phone in phones.values():
            expect(phone.page.locator("#hand .card").first).to_be_attached()
        expect(laptop.page.locator(".seat .name")).to_have_text(["Ann", "Ben"])
        expect(laptop.page.locator("#small-code svg")).to_be_in_viewport()


def test_the_manuals_game_can_be_written_on_the_page(language, browse, request):
    host, write, start_from, nearest, name, winner, lowest, agree = labels(HOUSE_GAMES, language)
    (steps,) = numbered_lists(in_language(HOUSE_GAMES, language))
    (title,) = re.findall("`(.+?)`", " ".join(steps))
    pages = browse(seated("holdem", 3, language=language), phones=False, language=language)
    laptop = pages.laptop()
    expect(laptop.page.locator("[data-tab=hosting]")).to_have_text(host)
    laptop.open_form(write)
    laptop.fill(start_from, nearest)
    laptop.fill(name, title)
    laptop.fill(winner, lowest)
    if request.config.getoption("--pictures"):  # It is not compared, because fonts vary.
        laptop.page.set_viewport_size({"width": LAPTOP[0], "height": 1600})
        laptop.page.wait_for_timeout(500)
        path = DOCS / f"pictures/{language}/steps/write-a-game.png"
        form = laptop.page.locator("#asking").bounding_box()
        preview = laptop.page.locator(".preview").bounding_box()
        height = preview["y"] + preview["height"] + 8 - form["y"]
        laptop.page.screenshot(path=path, clip=form | {"height": height})
    expect(laptop.page.locator("#agree")).to_have_text(agree)
    laptop.agree(closes=False)
    laptop.agree()

    game = pages.party.table.app.table.view("public")["game"]
    assert title_of(spec_of(game).name) == title
    assert "discard 1" in game and "wins low" in game
