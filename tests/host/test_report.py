import csv
import json
import re
from datetime import date
from pathlib import Path

import pytest
from PIL import Image

from oya_engine.games.every import NAMES
from oya_host import report
from oya_host.device.saved.source import Source
from oya_host.errors import OyaError
from oya_host.formats.export import WRITERS
from oya_host.formats.record import public, read_record
from oya_host.report.lettering import mask_of, width_of, wrapped
from oya_host.sim.files import FolderFiles
from oya_host.story.review import Review
from oya_table.text import source as catalogue
from random_play import entries
from support.lists import menu
from support.paths import SAMPLES
from support.saved_nights import device, oya
from support.table import seated

SAMPLE = SAMPLES / "night.oya"
LEDGER = SAMPLE.with_name("ledger.oya")
PHONE, TV = {"width": 360, "height": 740}, {"width": 1920, "height": 1080}


def opened(page, home, record, *words):
    oya("report", record, "--out", "page.html", *words)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((home / "page.html").as_uri())
    assert asked == [page.url]


def rows(page, selector):
    return [" ".join(text.split()) for text in page.locator(f"{selector} tr").all_inner_texts()]


def test_standings_transfers_graph_and_rounds(page, home):
    opened(page, home, SAMPLE)
    assert rows(page, ".standings tbody") == [
        "1 Ann 150 213 +63",
        "2 Dee 40 85 +45",
        "3 ゆき 300 269 −31",
        "4 Ben Lee 200 123 −77",
    ]
    assert len(rows(page, ".transfers")) == 3
    assert rows(page, ".transfers")[0] == "Ben Lee pays Ann 63"
    ends = page.locator(".wide .series path").evaluate_all(
        "lines => lines.map(l => [l.getPointAtLength(1e6).y, getComputedStyle(l).stroke])"
    )
    pens = page.locator(".pen path").evaluate_all("p => p.map(l => getComputedStyle(l).stroke)")
    assert [colour for _, colour in sorted(ends)] == pens
    first = page.locator("#round-1").text_content().replace("\ufe0e", "")
    assert "Ann wins 66" in first
    assert "A full house, aces over kings" in first
    assert page.locator("#round-1 tr", has_text="9♣").first.locator(".back").count() == 2


@pytest.mark.parametrize(("language", "heading"), [("en", "Who pays whom"), ("ja", "精算")])
def test_odd_names_stay_text_and_nothing_is_wider_than_the_screen(page, home, language, heading):
    name = "<b>&amp;" + "W" * 32
    text = SAMPLE.read_text(encoding="utf-8").replace("Ann", f'"{name}"')
    (home / "odd.oya").write_text(text.replace("300", "99999999"), encoding="utf-8")
    opened(page, home, "odd.oya", "--language", language, "--secrets")
    assert page.locator(".standings tbody th").first.inner_text() == name
    assert page.get_by_role("heading", name=heading).is_visible()
    assert "8♦" in page.locator("#round-1").text_content()
    for size in (PHONE, TV):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        assert page.locator("figure div svg:visible").count() == 1


def test_the_widest_name_that_the_device_takes_is_on_one_line_on_a_phone(page, home):
    text = SAMPLE.read_text(encoding="utf-8").replace("Ann", "W" * 8)
    (home / "wide.oya").write_text(text, encoding="utf-8")
    opened(page, home, "wide.oya")
    page.set_viewport_size(PHONE)
    heights = page.locator(".standings .name").evaluate_all("all => all.map(n => n.offsetHeight)")
    assert len(set(heights)) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("game", NAMES)
def test_every_game_is_told_in_japanese_with_no_english_left(game):
    made = [*entries(NAMES.index(game), game=game, rounds=4)]
    text = report.page(Source("1", made), "ja", False).partition("<body>")[2]
    assert text.count("<article") == 4
    assert not re.findall("[a-z]{4,}", re.sub("<[^>]*>", "", text))


def test_where_oya_only_deals_a_winner_wins_no_amount():
    made = [*entries(1, game="holdem", cards="no-bets", untidy=False)]
    text = report.page(Source("1", made), "en", False)
    assert " wins</span>" in text and "wins 0" not in text and "Pot 0" not in text


def check_told_alike(made):
    """The night on the device, and its record without secrets."""
    whole, seen = Source("1", made), Source("1", [*public(made)])
    pages = [report.page(source, "en", False).splitlines() for source in (whole, seen)]
    assert pages[0] == pages[1]
    for write in (WRITERS["csv"], WRITERS["json"]):
        assert write(whole, False) == write(seen, False)


def check_no_leaks(seeds):
    for seed in seeds:
        check_told_alike([*entries(seed, rounds=4)])


@pytest.mark.parametrize(
    ("game", "seed"), [("holdem", 12), ("stud8", 45), ("draw", 26), ("omaha8", 47)]
)
def test_with_muck_a_pulled_record_tells_the_same_story_as_the_device(game, seed):
    made = [*entries(seed, game=game, cards="oya")]
    assert "muck" in [entry[0] for entry in public(made)]
    check_told_alike(made)


def test_reports_and_exports_say_no_more_than_the_table_saw():
    check_no_leaks(range(3))


@pytest.mark.long
def test_the_same_over_many_nights():
    check_no_leaks(range(3, 100))


def test_matches_stand_apart_and_the_lowest_may_win(page, home):
    first = "game score\nplayers A B\nset wins low\nround\nA score 3\nB score 9\n"
    (home / "a.oya").write_text(first + "match\nround\nB score 1\nA score 2\nround\n")
    opened(page, home, "a.oya")
    assert rows(page, ".standings tbody") == ["1 A 3", "2 B 9", "1 B 1", "2 A 2"]
    assert page.get_by_text("Round 3 is still in play").is_visible()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "game stud\nplayers A B\n",
        "game stud\nplayers A B\nround",
        "game rummy\nplayers A B\nround\nvoid\nA leave\nB leave",
    ],
)
def test_a_night_with_no_finished_round_has_a_page(home, text):
    (home / "a.oya").write_text(text)
    oya("report", "a.oya")
    assert "<figure" not in (home / "a.html").read_text(encoding="utf-8")


def test_the_actions_are_printed_and_a_name_keeps_to_one_line_on_a_phone(page, home):
    (home / "a.oya").write_text(SAMPLE.read_text("utf-8").replace("Ann", "Alexandria"), "utf-8")
    opened(page, home, "a.oya")
    page.set_viewport_size(PHONE)
    heights = page.locator(".name").evaluate_all("all => all.map(name => name.offsetHeight)")
    assert max(heights) < 1.5 * min(height for height in heights if height)
    action = page.get_by_text("Alexandria checks").first
    assert not action.is_visible()
    page.emulate_media(media="print")
    assert action.is_visible()


def test_a_long_night_opens_with_its_date_standings_and_highlights(page, home):
    made = entries(1, game="holdem", players=6, rounds=39, untidy=False)
    Path("a.html").write_text(
        report.page(Source("night-3", made, day=date(2026, 5, 1)), "en", False), "utf-8"
    )
    page.set_viewport_size(PHONE)
    page.goto((home / "a.html").as_uri())
    headings = page.locator("h1, h2").all_inner_texts()
    assert headings == ["1 May 2026", "Chips", "Highlights", "Who pays whom"]
    assert page.evaluate("document.documentElement.scrollHeight") < 2 * PHONE["height"]
    assert not page.locator("#round-39").is_visible()
    page.get_by_text("Every round").click()
    assert page.locator("#round-39").is_visible()


def test_a_ledger_night_shows_money_prizes_and_payments_on_the_narrowest_phone(page, home):
    page.set_viewport_size({"width": 320, "height": 600})
    opened(page, home, LEDGER)
    money, _, prizes = (rows(table, "tbody") for table in page.locator(".standings").all())
    assert money == ["1 Zoë $30 $49.80 +$19.80", "2 髙橋 $30 $46 +$16", "3 Ann $50 $14.20 −$35.80"]
    assert prizes == ["1 髙橋 $10 $21", "2 Ann $10 $9", "3 Zoë $10"]
    assert rows(page, ".transfers") == ["Ann pays Zoë $20", "Ann pays 髙橋 $16"]
    text = page.locator("body").inner_text()
    assert "Payments are rounded to steps of $1." in text
    assert "ound" not in text.replace("rounded", "")
    assert page.locator(".panel").evaluate_all("all => all.every(p => p.scrollWidth <= 320)")


def test_stacks_that_do_not_add_up_are_not_settled(home):
    Path("a.oya").write_text("game ledger\nplayers A B\nA count 400\nB count 1500\n")
    for out in ("a.html", "a.txt"):
        oya("report", "a.oya", "--out", out)
        assert "The counts are 100 short" in Path(out).read_text("utf-8")
        assert "pays" not in Path(out).read_text("utf-8")


def test_the_text_has_the_standings_highlights_and_payments_and_never_a_secret(home):
    Path("2026-05-01-night-3.oya").write_bytes(SAMPLE.read_bytes())
    oya("report", "2026-05-01-night-3.oya", "--format", "txt", "--secrets")
    lines = Path("2026-05-01-night-3.txt").read_text("utf-8").splitlines()
    assert lines[0] == "1 May 2026 · Oya"
    assert lines[3:8] == ["Chips", "1. Ann +63", "2. Dee +45", "3. ゆき −31", "4. Ben Lee −77"]
    assert "Biggest win: Dee, 45 chips in round 3" in lines
    assert "Best hand shown: Ann, a full house, aces over kings, in round 1" in lines
    assert "Ben Lee pays Ann 63" in lines


def test_highlights_follow_corrections_and_a_game_that_the_lowest_wins(home):
    rounds = "round\nA score 30\nB score 9\n" * 2 + "round\nA score 3\nB score 9\n"
    text = f"game score\nplayers A B\nset wins low\n{rounds}correct 1 points A=-29\n"
    Path("a.oya").write_text(text)
    oya("report", "a.oya", "--out", "a.txt")
    assert Path("a.txt").read_text("utf-8").endswith("Highlights\nMost rounds won: A (2)\n")


def test_a_night_on_the_device_has_the_date_of_its_first_pull(home):
    device(home / "flash", 1)
    oya("pull", "--flash", "flash")
    (record,) = home.glob("records/*.oya")
    record.rename(record.with_stem("2020-01-02-night-1"))
    oya("report", "--flash", "flash", "--format", "txt", "--language", "kana")
    assert Path("night-1-kana.txt").read_text("utf-8").startswith("2020ねん 1がつ 2にち")


@pytest.mark.parametrize("language", ["en", "ja", "kana"])
def test_the_picture_has_a_glyph_for_every_word_that_it_may_show(language):
    texts = (catalogue.texts(language, area, True) for area in ("page", "game", "hand", "books"))
    letters = set("".join(text for area in texts for text in area.values()) + "ëŁşệЖ髙€£¥−⚙")
    box = mask_of("□", 1)
    assert [c for c in letters - set("〜") if c.isprintable() and mask_of(c, 1) == box] == []


def test_a_long_name_is_wrapped_whole():
    text = "Zoë pays " + "W" * 40 + "髙橋" * 20
    lines = list(wrapped(text, 200))
    assert max(map(width_of, lines)) <= 200
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("out", ["night.png", "night.txt"])
def test_a_text_or_picture_replaces_only_its_own_kind(home, out):
    oya("report", SAMPLE, "--out", out)
    first = Path(out).read_bytes()
    oya("report", LEDGER, "--out", out)
    assert Path(out).read_bytes() != first
    Image.new("1", (1, 1)).save(out, "PNG")
    with pytest.raises(OyaError, match="nothing was changed"):
        oya("report", SAMPLE, "--out", out)


# Ann's king wins Ben's 20, but the result line has it the other way round.
SWAPPED = SAMPLES / "swapped-result.oya"
OVERRULED = (
    "Round 1 counts as its record states it (Ann -20, Ben +20),"
    " but the rules pay otherwise (Ann +20, Ben -20)."
)


def test_a_result_that_the_rules_would_not_pay_is_told_beside_the_payments(page, home, mocker):
    told = OVERRULED.replace("-", "−")
    oya("report", SWAPPED, "--out", "a.txt")
    assert Path("a.txt").read_text("utf-8").endswith(f"Who pays whom\nAnn pays Ben 20\n{told}\n")
    drawn = mocker.spy(report.picture, "mask_of")
    oya("report", SWAPPED, "--out", "a.png")
    texts = [call.args[0] for call in drawn.call_args_list if call.args[0]]
    assert " ".join(texts).endswith(f"Ann pays Ben {told}")
    opened(page, home, SWAPPED)
    assert told in page.locator(".panel", has_text="Who pays whom").inner_text()


def test_such_a_result_is_told_in_a_game_for_points_too(page, home):
    Path("a.oya").write_text("game score\nplayers A B\nround\nA score 3\nB score 9\nresult A=+9")
    told = (
        "Round 1 counts as its record states it (A +9), but the rules pay otherwise (A +3, B +9)."
    )
    oya("report", "a.oya", "--out", "a.txt")
    assert told in Path("a.txt").read_text("utf-8")
    opened(page, home, "a.oya")
    assert page.get_by_text(told).is_visible()


def test_every_export_tells_of_such_a_result(home):
    Path("money.oya").write_text(SWAPPED.read_text("utf-8") + "money $10 for 1000\n", "utf-8")
    oya("export", SAMPLE, "--out", "a.csv")
    assert "warning" not in Path("a.csv").read_text("utf-8")
    for out in ("a.csv", "a.json", "a.oya"):
        oya("export", "money.oya", "--out", out)
    data = json.loads(Path("a.json").read_text("utf-8"))
    assert data["warnings"] == [OVERRULED]
    assert data["rounds"][0]["rules_pay"] == {"Ann": 20, "Ben": -20, "Cho Lee": 0}
    sheet = list(csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines()))
    warned = {row["event"] for row in sheet if row["warning"] == OVERRULED}
    assert warned == {"round", "result", "paid-in", "cash-out"}
    assert Path("a.oya").read_text("utf-8").startswith(f"# {OVERRULED}\n")


def test_a_void_keeps_its_number_but_does_not_count_as_a_round(home):
    table = seated("holdem", 3, files=FolderFiles(home / "flash"))
    table.run("# B")
    menu(table, "Mend a slip", "Void")
    table.run("# # AA")
    assert "Night 1, 1 round:" in oya("pull", "--flash", "flash")
    oya("report", "--flash", "flash", "--out", "a.txt")
    text = Path("a.txt").read_text("utf-8")
    assert "Rounds: 1\n" in text and "chips in round 2" in text


def reviewed(text):
    review = Review(read_record(text.split(";")), False)
    list(review)
    return review


def test_the_graph_shows_a_correction_from_the_round_that_it_corrects():
    hands = "round;B fold;round;A fold;round;B fold;"  # The small blind of 5 goes to and fro.
    cash = reviewed(f"game holdem;players A B;{hands}correct 2 chips A=+100 B=-100")
    assert cash.cash_course == {0: [0, 0], 1: [5, -5], 2: [100, -100], 3: [105, -105]}
    fresh = reviewed(f"game holdem;players A B;{hands}chips 50;correct 1 nets A=+7 B=-7")
    assert fresh.cash_course == {0: [0, 0], 1: [12, -12], 2: [7, -7], 3: [12, -12]}
    cup = reviewed(f"game holdem;players A B;tournament;{hands}correct 2 chips A=+100 B=-100")
    assert [a for a, _ in cup.course_of(cup.contests[0]).values()] == [1000, 1005, 1100, 1105]
    rounds = "round;A score 1;B score 2;round;B score 2;A score 1;"
    match = reviewed(f"game score;players A B;{rounds}correct 1 points A=+10")
    assert match.course_of(match.contests[0]) == {0: [0, 0], 1: [11, 2], 2: [12, 4]}


@pytest.mark.parametrize(("keys", "span"), [("#1#2#", "round 1"), ("#1#2##3#4#", "rounds 1 to 2")])
def test_a_match_says_which_rounds_it_had(page, home, keys, span):
    seated("score", 2, files=FolderFiles(home / "flash")).run(keys)
    opened(page, home, "--flash=flash")
    assert page.locator("h2 small").first.inner_text().strip() == span
