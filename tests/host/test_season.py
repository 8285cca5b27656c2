import csv
import json
import shutil
from datetime import date
from itertools import product
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oya_host.cli import app
from oya_host.errors import OyaError
from oya_host.formats.record import write_record
from random_play import entries
from support.paths import SAMPLES
from support.saved_nights import device, oya

SAMPLE = SAMPLES / "night.oya"
IDENTITY = "0123456789abcdef"
CALM = {"untidy": False, "house_rules": False, "players": 3}

pytestmark = pytest.mark.usefixtures("home")


def save(name, text):
    path = Path("records", f"{name}.oya")
    path.parent.mkdir(exist_ok=True)
    path.write_text(text.replace(";", "\n"), "utf-8")
    return path


def ledger(more="", **nets):
    counts = "".join(f"{name} count {1000 + net};" for name, net in nets.items())
    return f"game ledger;players {' '.join(nets)};{counts}{more}"


def season(*words, status=0):
    done = CliRunner().invoke(app, ["season", "--json", *words], catch_exceptions=False)
    assert done.exit_code == status
    return json.loads(done.stdout)


def nets(*words):
    return {row["name"]: (row["nights"], row["net"]) for row in season(*words)["players"]}


def remarks(data):
    return {Path(remark["file"]).stem: remark["kind"] for remark in data["remarks"]}


def pull(day):
    """As if on that day."""
    before = set(Path().glob("records/*.oya"))
    oya("pull", "--flash", "flash")
    for path in set(Path().glob("records/*.oya")) - before:
        if not any(path.name[:10] == other.name[:10] for other in before):
            path.rename(path.with_name(day + path.name[10:]))


def test_nights_wins_places_league_points_and_the_best_and_worst_night():
    save("2026-01-02-night-1", ledger(Ann=300, Ben=-100, Cho=-200))
    save("2026-01-09-night-2", ledger(Ann=-50, Ben=50))
    save("2026-01-16-night-3", ledger(Ann=10, Ben=10, Cho=-20))
    ann, ben, cho = season()["players"]
    keys = ("name", "nights", "net", "wins", "places", "league_points", "league_place")
    assert [ann[key] for key in keys] == ["Ann", 3, 260, 2, {"1": 2, "2": 1}, 3 + 1 + 2, 1]
    assert [ben[key] for key in keys] == ["Ben", 3, -40, 2, {"1": 2, "2": 1}, 2 + 2 + 2, 1]
    assert [cho[key] for key in keys] == ["Cho", 2, -220, 0, {"3": 2}, 1 + 1, 3]
    extremes = [ann["totals"][0][key] for key in ("best", "best_date", "worst", "worst_date")]
    assert extremes == [300, "2026-01-02", -50, "2026-01-09"]


def test_chips_each_currency_and_each_games_points_are_kept_apart():
    save("night-1", ledger(Ann=100, Ben=-100))
    save("night-2", ledger("money $1 for 1000", Ann=100, Ben=-100))
    save("night-3", ledger("money $1 for 1000", Ann=200, Ben=-200))
    save("night-4", ledger("money ¥500 for 1000", Ann=-100, Ben=100))
    save("night-5", "game score;players Ann Ben;set wins low;round;Ann score 7;Ben score 9")
    save("night-6", "game score;players Ann Ben;set wins low;round;Ann score 2;Ben score 9")
    data = season()
    ann = data["players"][0]
    assert (data["unit"], data["currency"], ann["net"], ann["wins"]) == ("money", "$", 0.3, 5)
    assert [(row["unit"], row["currency"], row["net"], row["best"]) for row in ann["totals"]] == [
        ("money", "$", 0.3, 0.2),
        ("chips", None, 100, 100),
        ("money", "¥", -50, -50),
        ("points", None, 9, 2),
    ]


def test_a_tournament_gives_places_and_prizes_but_no_chips():
    out = "game ledger;players Ann Ben Cho;tournament;{}Ben knocked-out;Ann knocked-out;end"
    save("night-1", out.format(""))
    assert nets() == {"Cho": (1, 0), "Ann": (1, 0), "Ben": (1, 0)}
    save("night-2", out.format("money $1 for 1;buy-in 10 prizes 70-30;"))
    assert [(row["name"], row["net"], row["league_points"]) for row in season()["players"]] == [
        ("Cho", 11, 6),
        ("Ann", -1, 4),
        ("Ben", -10, 2),
    ]


def test_computers_practice_and_onlookers_do_not_count():
    hand = "round;seed 01;Ann fold;Ben fold"
    save("night-1", f"game holdem;players Ben Bot Ann;Bot computer easy;{hand};join Dee")
    save("night-2", f"game holdem;players Ben Bot Ann;Bot computer easy;Ben computer easy;{hand}")
    save("night-3", "game holdem;players Ann Ben;round;void")
    assert nets() == {"Ann": (1, 0), "Ben": (1, 0)}
    assert remarks(season()) == {
        "night-1": "undated",
        "night-2": "practice",
        "night-3": "unplayed",
    }


@pytest.mark.parametrize("seed", range(16))
def test_a_night_counts_once_with_its_secrets_its_beginning_and_its_copy(seed):
    made = list(entries(seed, rounds=4))
    whole = save("2026-01-02-night-1", "".join(write_record(made)))
    alone = season()["players"]
    save("hidden", "".join(write_record(made, True)))
    last_round = max(at for at, entry in enumerate(made) if entry[0] == "round")
    save("2026-01-01-night-1-secrets", "".join(write_record(made[: last_round + 1], True)))
    save("Copy of Friday", "# Ours\r\n" + whole.read_text("utf-8").replace("\n", "\r\n"))
    data = season("records", str(whole))
    assert [night["date"] for night in data["nights"]] == ["2026-01-01"]
    assert json.dumps(data["players"]) == json.dumps(alone).replace("01-02", "01-01")


@pytest.mark.parametrize(
    ("game", "cards", "rounds", "back_to"),
    [
        ("holdem", "real", 1, 1),
        ("stud", "oya", 4, 1),
        ("stud", "oya", 1, 1),
        ("holdem", "real", 4, 3),
        ("score", "", 4, 4),
    ],
)
def test_a_night_undone_and_played_on_between_pulls_counts_once_as_it_now_stands(
    home, game, cards, rounds, back_to
):
    options = {"game": game, "cards": cards, "rounds": rounds, **CALM}
    journal = device(home / "flash", 3, identity=IDENTITY, **options)
    pull("2020-01-02")
    while journal.night.rounds > back_to or not journal.night.in_round:
        journal.undo()
    journal.add(("result", [7, -7, 0], None))
    pull("2020-01-09")
    data = season()
    assert len(list(home.glob("records/*.oya"))) == 2
    assert [night["date"] for night in data["nights"]] == ["2020-01-02"]
    night = journal.night
    won = [
        total - bought for total, bought in zip(night.totals(), night.ledger.bought, strict=True)
    ]
    found = {row["name"]: row["totals"][0]["net"] for row in data["players"]}
    assert found == dict(zip(night.names, won, strict=True))


def test_the_shorter_record_counts_if_it_was_pulled_after_an_undo():
    text = "game score;players Ann Ben" + ";round;Ann score 1;Ben score 0" * 2
    save("2026-01-02-night-1", text + ";round;Ann score 50;Ben score 0")
    save("2026-01-02-night-1-2", text)
    shutil.copy("records/2026-01-02-night-1.oya", "records/spare.oya")
    assert season()["players"][0]["totals"][0]["net"] == 2


@pytest.mark.parametrize("cards", ["oya", "real"])
@pytest.mark.parametrize("game", ["stud", "holdem", "blackjack", "score"])
def test_nights_that_share_a_number_a_date_and_their_players_stay_apart(game, cards):
    for seed in range(1, 9):
        made = entries(seed, game=game, cards=cards, rounds=5, **CALM)
        save(f"2026-01-02-night-1-{seed}", "".join(write_record(made)))
    assert len(season()["nights"]) == 8


@pytest.mark.parametrize(
    "names", [("2026-01-02-night-1", "2026-01-02-night-2"), ("2026.1.2", "２０２６年1月9日")]
)
def test_nights_that_end_alike_are_told_apart_by_their_numbers_or_typed_dates(names):
    for name in names:
        save(name, ledger(Ann=5, Ben=-5))
    assert nets()["Ann"] == (2, 10)


def test_typed_nights_that_begin_alike_stay_apart():
    first = "game holdem;players Ann Ben;round;Ben fold;round;"
    save("a", first + "Ann fold")
    save("b", first + "Ann raise 30;Ben fold")
    save("c", first.replace("Ann", "Cho") + "Cho fold")
    assert nets() == {"Ann": (2, 0 + 15), "Ben": (3, -15), "Cho": (1, 0)}


def test_a_renamed_player_is_one_person_whatever_the_case_or_width():
    save("2026-01-01", ledger(Bob=1, Ann=-1))
    save("2026-01-02", ledger("Bob rename Rob", Bob=2, ａｎｎ=-2))
    save("2026-01-03", ledger(Rob=4, Ann=-4))
    assert nets() == {"Rob": (3, 7), "Ann": (3, -7)}


def test_a_name_that_passed_to_someone_else_joins_nobody():
    save("2026-01-01", ledger("Guest rename Ann;Bob rename Rob", Guest=1, Bob=-1))
    save("2026-01-02", ledger("Guest rename Cho", Guest=2, Bob=-6, Rob=4))
    assert nets() == {"Ann": (1, 1), "Cho": (1, 2), "Bob": (1, -6), "Rob": (2, 3)}


def test_two_spellings_are_joined_on_request_unless_they_played_each_other():
    save("night-1", ledger(Zoë=1, Ann=-1))
    save("night-2", ledger(Zoe=2, Ann=-2))
    assert nets("--same", "zoë = Zoe") == {"Zoë": (2, 3), "Ann": (2, -3)}
    for same, complaint in (
        ("Ann=Zoe", "night-2"),
        ("Anm=Zoe", "mean 'Ann'"),
        ("Ann", "two names"),
    ):
        with pytest.raises(OyaError, match=complaint):
            season("--same", same)


def test_a_bad_file_is_named_with_its_cause_and_the_rest_are_counted():
    save("2026-01-01", ledger(Ann=1, Ben=-1))
    save("short", ledger(Ann=1, Ben=-2))
    save("typo", "game stud;players A B;round;C fold")
    Path("records/._2026-01-01.oya").write_bytes(b"\0")
    data = season(status=1)
    assert (len(data["nights"]), remarks(data)) == (1, {"typo": "unreadable", "short": "miscount"})
    assert "typo.oya: left out: line 4" in oya("season")
    assert "left out: line 4" in Path("season.html").read_text("utf-8")


def test_a_missing_or_empty_folder_is_refused(home):
    for folder, complaint in (("records", "does not exist"), (home, "no night to count")):
        with pytest.raises(OyaError, match=complaint):
            oya("season", folder)


def test_the_sheet_has_a_row_for_each_person_and_unit_and_replaces_only_a_season():
    save("2026-01-02", ledger('Ann rename "=A1"', Ann=1, Ben=-1))
    save("2026-01-01", ledger("money €1 for 100", Ann=150, Ben=-150))
    for _ in range(2):
        oya("season", "--out", "a.csv")
    rows = list(csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["currency"], row["net"], row["wins"]) for row in rows[:2]] == [
        ("'=A1", "", "1", "2"),
        ("'=A1", "€", "1.5", "2"),
    ]
    oya("report", SAMPLE, "--out", "a.html")
    with pytest.raises(OyaError, match="nothing was changed"):
        oya("season", "--out", "a.html")


@pytest.mark.parametrize("language", ["en", "ja", "kana"])
def test_the_page_loads_nothing_and_fits_the_narrowest_phone(page, home, language):
    name = "<b>&amp" + "W" * 32
    save("2026-01-01 <i>", ledger(f'Ann rename "{name}"', Ann=1, Ben=-1))
    shutil.copy(SAMPLE, "records/2025-01-01.oya")
    oya("season", "--out", "a.html", "--language", language)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto((home / "a.html").as_uri())
    assert asked == [page.url]
    assert page.locator(".name").first.inner_text() == name
    assert page.locator("b, i").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator("figure").last.locator(".pen").count() == 5


TOURNAMENT = "game ledger;players Ann Ben Cho;tournament;buy-in 20;money $20 for 1000;"


@pytest.mark.parametrize("end", ["end", ""])
@pytest.mark.parametrize("name", ["2026-01-08-night-1", "2026-01-08"])
def test_real_chip_tournaments_that_begin_alike_stay_apart(name, end):
    start = TOURNAMENT + "Cho knocked-out;Cho rebuy 1000;Cho knocked-out;"
    save("2026-01-01-night-1", f"{start}Ann knocked-out;{end}")
    save(name, f"{start}Ben knocked-out;{end}")
    assert nets() == {"Ann": (2, -20 + 60), "Ben": (2, 60 - 20), "Cho": (2, -40 - 40)}


@pytest.mark.parametrize(
    ("earlier", "name"),
    [
        ("", "2026-01-08-night-1"),
        ("Cho rebuy 1000", "2026-01-08-night-1"),
        ("Ben knocked-out;end", "2026-01-08-night-1-secrets"),
        ("Ann knocked-out;end", "2026-01-01-night-1-2"),
    ],
)
def test_a_real_chip_tournament_pulled_twice_counts_once(earlier, name):
    start = f"night-id {IDENTITY};{TOURNAMENT}Cho knocked-out;"
    save("2026-01-01-night-1", start + earlier)
    save(name, start + "Ben knocked-out;end")
    assert nets() == {"Ann": (1, 40), "Ben": (1, -20), "Cho": (1, -20)}


@pytest.mark.parametrize(
    ("more", "winners"),
    [
        ("", []),
        ("end", ["Ann", "Ben"]),
        ("Ann count 2000;Ben count 1000", []),
        ("Ann count 2000;Ben count 1000;end", ["Ann"]),
        ("Ann knocked-out", ["Ben"]),
    ],
)
def test_a_tournament_gives_wins_once_it_is_won_or_closed(more, winners):
    save("night-1", f"{TOURNAMENT}Cho knocked-out;{more}")
    assert [row["name"] for row in season()["players"] if row["wins"]] == winners


def press(keys, flash="flash", seed=1):
    oya("sim", "--seed", seed, "--flash", flash, "--keys", keys)
    oya("pull", "--flash", flash)


def test_a_night_whose_only_round_was_undone_and_played_otherwise_counts_once():
    press("#22#####AAA")
    press("*#*#*#100#AAA")
    assert remarks(season()) == {f"{date.today()}-night-1": "copy"}
    # P4 dealt. P3 raised and took the blinds of 5 and 10.
    assert nets() == {"P3": (1, 15), "P4": (1, 0), "P1": (1, -5), "P2": (1, -10)}


def test_the_longer_record_counts_again_once_the_undo_is_redone(home):
    journal = device(home / "flash", 3, game="holdem", **CALM)
    pull("2020-01-02")
    whole = nets()
    journal.undo()
    pull("2020-01-02")
    assert nets() != whole
    journal.redo()
    pull("2020-01-02")
    assert nets() == whole


def test_identities_decide_whatever_the_play_and_the_names_of_the_files():
    for at in "12":
        save(f"2026-01-02-night-1-{at}", ledger(f"night-id {at * 16}", Ann=5, Ben=-5))
    assert (nets()["Ann"], season()["remarks"]) == ((2, 10), [])
    save("2026-03-09-night-7", ledger(f"night-id {'2' * 16}", Ann=1, Ben=-1))
    assert nets()["Ann"] == (2, 5 + 1)


def test_older_records_that_differ_count_apart_and_a_shared_date_and_number_is_told():
    save("2026-01-02-night-1", ledger(Ann=1, Ben=-1))
    save("2026-01-02-night-1-2", ledger(Ann=2, Ben=-2))
    assert nets()["Ann"] == (2, 3)
    assert remarks(season()) == {"2026-01-02-night-1-2": "alike"}


def test_a_default_name_is_nobodys():
    save("2026-01-01", ledger("P1 rename Ann;Ben rename P3", P1=1, Ben=-1))
    save("2026-01-02", ledger(P1=20, Ben=-20))
    assert nets() == {"Ann": (1, 1), "P3": (1, -1), "P1": (1, 20), "Ben": (1, -20)}
    assert [row["other_names"] for row in season()["players"]] == [[]] * 4
    assert nets("--same", "Ann=P1")["Ann"] == (2, 21)


def test_whoever_takes_over_from_a_computer_is_not_joined_with_its_namesake():
    seat = "Ada computer easy;Ada computer off;Ada rename Cho"
    save("2026-01-01", f"game holdem;players Ada Ben;{seat};round;Ben fold")
    save("2026-01-02", ledger(Ada=20, Ben=-20))
    assert nets() == {"Cho": (1, 5), "Ada": (1, 20), "Ben": (2, -25)}


@pytest.mark.parametrize(
    ("record", "points"),
    [
        (f"{TOURNAMENT}Cho knocked-out;end", {"Ann": 2, "Ben": 2, "Cho": 1}),
        (
            "game ledger;players Ann Ben;tournament;buy-in 20;Ann count 1000;Ben count 1000;end",
            {"Ann": 1, "Ben": 1},
        ),
        ("game score;players Ann Ben;round;Ann score 4;Ben score 4", {"Ann": 1, "Ben": 1}),
    ],
)
def test_those_who_finish_level_share_first_place(record, points):
    save("2026-01-01", record)
    rows = season()["players"]
    assert {row["name"]: row["league_points"] for row in rows} == points
    assert [row["name"] for row in rows if row["wins"]] == ["Ann", "Ben"]


def test_a_night_that_is_not_fully_counted_is_left_out():
    save("2026-01-01", "game ledger;players Ann Ben Cho;Ann count 1730;Ann leave")
    assert remarks(season(status=1)) == {"2026-01-01": "uncounted"}


def test_a_result_that_the_rules_would_not_pay_is_told_beside_the_figures(page, home):
    save("2026-01-01", ledger("money $1 for 1", Dee=1, Eve=-1))
    oya("season", "--out", "a.csv")
    shutil.copy(SAMPLES / "swapped-result.oya", "records/2026-01-02.oya")
    told = "Round 1 counts as its record states it (Ann -20, Ben +20), but the rules pay otherwise"
    assert f"2026-01-02.oya: {told}" in oya("season", "--out", "a.csv")
    rows = csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines())
    assert {row["name"] for row in rows if told in row["warning"]} == {"Ann", "Ben", "Cho Lee"}
    assert remarks(season()) == {"2026-01-02": "disputed"}
    oya("season")
    page.goto((home / "season.html").as_uri())
    warned = page.locator(".panel", has_text=told.replace("-", "−")).locator("h2")
    assert warned.all_inner_texts() == ["League", "Chips"]


def test_the_list_of_files_is_printed_under_its_heading(page, home):
    save("2026-01-01", ledger(Ann=1, Ben=-1))
    oya("season")
    page.goto((home / "season.html").as_uri())
    assert not page.get_by_text("2026-01-01.oya").is_visible()
    page.emulate_media(media="print")
    assert page.get_by_text("2026-01-01.oya").is_visible()


@pytest.mark.parametrize("language", ["en", "kana"])
@pytest.mark.parametrize("worth", [170_000, 17_000_000])
def test_no_figure_is_cut_off_on_a_phone(page, home, language, worth):
    for day in "12":
        night = ledger(f"money ¥{worth} for 1000", Alexandria=900, 髙橋美智子=-900)
        record = save(f"2026-01-0{day}", night)
    oya("season", "--out", "season.html", "--language", language)
    oya("report", record, "--out", "night.html", "--language", language)
    cut_off = "all => all.filter(p => p.scrollWidth > p.clientWidth).map(p => p.innerText)"
    for name, width in product(["season.html", "night.html"], [320, 390, 430]):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto((home / name).as_uri())
        assert page.locator(".panel").evaluate_all(cut_off) == [], (name, width)
