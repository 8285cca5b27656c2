import csv
import json
import shutil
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
    journal = device(home / "flash", 3, game=game, cards=cards, rounds=rounds, **CALM)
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


def test_a_ledger_recounted_or_a_record_edited_between_pulls_counts_once():
    save("2026-01-02-night-1", ledger("end", Ann=1, Ben=2, Cho=3, Dee=-6))
    save("2026-01-09-night-1", ledger("end", Ann=1, Ben=2, Cho=-6, Dee=3))
    assert nets()["Dee"] == (1, 3)
    text = SAMPLE.read_text("utf-8")
    save("2026-02-02-night-2", text.replace("Dee", "Di").replace("ante 2", "ante 2;money off"))
    save("2026-02-09-night-2", text)
    assert nets()["Dee"] == (2, 3 + 45)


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


def test_typed_nights_that_begin_alike_stay_apart_and_the_doubt_is_told():
    first = "game holdem;players Ann Ben;round;Ben fold;round;"
    save("a", first + "Ann fold")
    save("b", first + "Ann raise 30;Ben fold")
    save("c", first.replace("Ann", "Cho") + "Cho fold")
    assert nets() == {"Ann": (2, 0 + 15), "Ben": (3, -15), "Cho": (1, 0)}
    assert [remark["kind"] for remark in season()["remarks"]].count("alike") == 1


def test_a_renamed_player_is_one_person_whatever_the_case_or_width():
    save("2026-01-01", ledger(Bob=1, Ann=-1))
    save("2026-01-02", ledger("Bob rename Rob", Bob=2, ａｎｎ=-2))
    save("2026-01-03", ledger(Rob=4, Ann=-4))
    assert nets() == {"Rob": (3, 7), "Ann": (3, -7)}


def test_a_name_that_passed_to_someone_else_joins_nobody():
    save("2026-01-01", ledger("P1 rename Ann;Bob rename Rob", P1=1, Bob=-1))
    save("2026-01-02", ledger("P1 rename Cho", P1=2, Bob=-6, Rob=4))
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


def test_the_same_people_losing_all_or_going_out_in_another_order_make_no_copy():
    save("2026-01-01-night-1", ledger(Ann=1500, Ben=500, Cho=-1000, Dee=-1000))
    save("2026-01-08-night-1", ledger(Ann=100, Ben=1900, Cho=-1000, Dee=-1000))
    save("2026-02-01-night-2", TOURNAMENT + "Cho knocked-out;Ann knocked-out;end")
    save("2026-02-01-night-2-2", TOURNAMENT + "Ann knocked-out;Cho knocked-out;end")
    assert len(season()["nights"]) == 4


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
    save("2026-01-01-night-1", f"{TOURNAMENT}Cho knocked-out;{earlier}")
    save(name, TOURNAMENT + "Cho knocked-out;Ben knocked-out;end")
    assert nets() == {"Ann": (1, 40), "Ben": (1, -20), "Cho": (1, -20)}


@pytest.mark.parametrize(
    ("more", "winners"),
    [
        ("", []),
        ("end", []),
        ("Ann count 2000;Ben count 1000", []),
        ("Ann count 2000;Ben count 1000;end", ["Ann"]),
        ("Ann knocked-out", ["Ben"]),
    ],
)
def test_an_unfinished_tournament_gives_no_win(more, winners):
    save("night-1", f"{TOURNAMENT}Cho knocked-out;{more}")
    assert [row["name"] for row in season()["players"] if row["wins"]] == winners
