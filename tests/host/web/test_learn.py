"""The pages' Learn part: its lessons, worked hands and drills."""

import html
import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect
from pokerkit import StandardHighHand

from oya_engine.games import game_names, more_game_names
from oya_host.formats.spelling import cards, cards_text
from oya_host.web.learn.drills import DRILLS, QUESTIONS, drill_scene
from oya_host.web.learn.worked import HANDS, worked_scene
from oya_host.web.pages.wording import words_in
from oya_table.text.catalogue import LANGUAGES
from support.party import words_of
from support.table import Table, seated

WORDS = words_in("en")
GAMES = [*game_names(), *more_game_names()]
TAUGHT = [
    "stud", "holdem", "draw", "draw-first", "blackjack", "three-card", "rummy", "seven-bridge",
]  # fmt: skip


def page(browser, **place):
    return browser.send("learn", place).json["html"]


def places_in(text):
    return [json.loads(html.unescape(to)) for to in re.findall(r'data-learn="([^"]*)"', text)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_and_step_is_worded_with_no_night(party_at, language):
    party = party_at(seated(language=language) if language == "kana" else Table())
    reader = party.phone(language="en" if language == "en" else "ja")
    assert [place["game"] for place in places_in(page(reader))] == GAMES
    drawn = [page(reader, game=game) for game in GAMES]
    assert [game for game, text in zip(GAMES, drawn, strict=True) if '"lesson"' in text] == TAUGHT
    for game, steps in HANDS.items():
        drawn += [page(reader, game=game, part="hand", step=at) for at in range(len(steps))]
    for game, drills in DRILLS.items():
        for part in drills:
            for step in range(QUESTIONS):
                answer = [0, 1, 2, 3, 4] if part == "five" else [0]
                drawn.append(page(reader, game=game, part=part, step=step, answer=answer))
    text = words_of("".join(drawn))
    assert not re.search("[{}~\0-\b\ue000-\uf8ff]", text)  # The keypad's own marks are left out.
    assert bool(re.search("[\u4e00-\u9fff]", text)) == (language == "ja")


def answers(game):
    scenes = [worked_scene(game, at, WORDS) for at in range(len(HANDS[game]))]
    right = [[s.question.options[at] for at in s.question.right] for s in scenes if s.question]
    named = [" ".join(o.label or cards_text(o.cards) for o in options) for options in right]
    return named, scenes


def test_studs_worked_hand():
    named, scenes = answers("stud")
    assert named[:6] == ["Ann", "Cho", "Ann", "Ann", "Ah As Kh Ks Ad", "Qh Jh 7h 5h 3h"]
    assert [scene.pot for scene in scenes] == [4, 36] + [44] * 7
    eights = scenes[7].question  # Any two of the three will do.
    assert all(eights.is_right([*two, 2, 3, 6]) for two in combinations((0, 1, 4), 2))
    assert not eights.is_right([0, 1, 4, 2, 3])


def test_holdems_worked_hand_has_the_pots_that_it_speaks_of():
    named, scenes = answers("holdem")
    assert named == ["Kh Qh Jh 8h 5h", "As Jd Jh 8h 5h"]
    assert scenes[3].pot == 90 and "pot of 90" in scenes[3].text
    assert scenes[-1].pot == 235 and "pot of 235" in scenes[-1].text


def test_three_card_pokers_worked_hand_stakes_two_and_returns_five():
    named, scenes = answers("three-card")
    assert named == ["Yes", "7s 8h 9d"]
    assert scenes[0].rows[1].cards == [53] * 3
    assert [figures for _, *figures in scenes[-1].stakes] == [[1, 2], [1, 2], [0, 1]]


def drilled(game, drill):
    return [drill_scene(game, drill, seed, at, WORDS) for seed in range(6) for at in range(5)]


def ranks_of(hand):
    return sorted((card // 4 for card in hand if card < 52), reverse=True)


def test_the_drill_on_who_is_first_follows_the_rules():
    for scene in drilled("stud", "first"):
        boards = [[card for card in row.cards if card < 52] for row in scene.rows]

        def strength(board):
            groups = sorted(((ranks_of(board).count(r), r) for r in ranks_of(board)), reverse=True)
            return [size for size, _ in groups], [rank for _, rank in groups]

        first = min(boards) if len(boards[0]) == 1 else max(boards, key=strength)
        assert scene.question.right == [boards.index(first)]


@pytest.mark.parametrize("game", ["stud", "holdem"])
def test_the_drill_on_five_from_seven_agrees_with_pokerkit(game):
    for scene in drilled(game, "five"):
        seven = [cards_text(option.cards) for option in scene.question.options]
        best = StandardHighHand.from_game("".join(seven))
        for picked in combinations(range(7), 5):
            is_best = StandardHighHand("".join(seven[at] for at in picked)) == best
            assert scene.question.is_right(list(picked)) == is_best


def worth_of_three(hand):
    ranks, flush = ranks_of(hand), len({card % 4 for card in hand}) == 1
    ranks = [1, 0, -1] if ranks == [12, 1, 0] else ranks
    straight = ranks == list(range(ranks[0], ranks[0] - 3, -1))
    kinds = [straight and flush, len(set(ranks)) == 1, straight, flush, len(set(ranks)) == 2]
    return kinds, ranks


def test_the_drills_of_three_card_poker_follow_the_rules():
    for scene in drilled("three-card", "order"):
        worths = [worth_of_three(option.cards) for option in scene.question.options]
        assert scene.question.right == [worths.index(max(worths))]
    for scene in drilled("three-card", "qualifies"):
        kinds, ranks = worth_of_three(scene.rows[0].cards)
        assert scene.question.right == [0 if any(kinds) or ranks[0] >= 10 else 1]


def test_it_takes_the_tables_own_pays_and_none_of_its_cards(party_at, mocker):
    mocker.patch("secrets.randbelow", return_value=1)
    drawn = set()
    for hand in ("As Ks Qs", "2c 3d 7h"):
        party = party_at(seated("three-card", 2, pair_plus=[40, 30, 6, 3, 1]))
        party.table.deal(cards(hand), cards("4c 9d Jh"))
        party.table.play(0, "bet", 1, 0, 0)
        party.send()
        drawn.add(page(party.laptop, game="three-card"))
    (text,) = drawn
    assert re.findall(r"loses (\S+) chips", text) == ["3.37", "7.28", "3.62"]


@pytest.mark.parametrize(
    "place",
    [
        [],
        {"game": "whist"},
        {"game": ["stud"]},
        {"other": 1},
        {"game": "rummy", "part": "hand"},
        {"game": "stud", "part": "first", "step": 5},
        {"game": "stud", "part": "first", "step": -1},
        {"game": "stud", "part": "first", "answer": [4]},
        {"game": "stud", "part": "five", "answer": [0, 0, 1, 2, 3]},
        {"game": "stud", "part": "hand", "step": 1, "answer": [0]},
    ],
)
def test_a_place_that_no_button_leads_to_is_refused(party_at, place):
    assert party_at(Table()).laptop.send("learn", place).status_code == 400


def test_a_worked_hand_is_followed_on_a_phone_that_has_no_seat(browse):
    pages = browse(seated("stud", 2))
    phone = pages.open(pages.party.url)
    learn = phone.page.locator("#learn")
    phone.page.get_by_role("button", name="Learn").tap()
    for label in ("Seven-card stud", "Follow a hand", "Ben"):
        learn.get_by_role("button", name=label).tap()
    expect(learn).to_contain_text("Not quite. With one card up, the lowest starts")
    for step, label in enumerate(("", "Cho", "Ann", "Ann", ""), 2):
        learn.get_by_role("button", name="Next").tap()
        expect(learn.locator("h2")).to_contain_text(f"{step}/9")
        if label:
            learn.get_by_role("button", name=label).tap()
            expect(learn).to_contain_text("Right.")
    for at in (0, 1, 3, 4, 6):
        expect(learn.get_by_role("button", name="These five")).to_be_disabled()
        learn.locator("input").nth(at).tap()
    learn.get_by_role("button", name="These five").tap()
    expect(learn).to_contain_text("Right. The best five make a full house, aces over kings.")
    assert learn.evaluate("learn => learn.scrollWidth <= learn.clientWidth")
    learn.get_by_role("button", name="Close").tap()
    expect(learn).to_be_hidden()
