import csv
import json
import shutil
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
from pokerkit import HandHistory

from oya_engine.accounts.money import PLAIN
from oya_engine.night import Night
from oya_host.device.saved.source import Source
from oya_host.errors import OyaError
from oya_host.formats.export import WRITERS
from random_play import play
from support.paths import SAMPLES
from support.saved_nights import device, oya, replayed

SAMPLE = SAMPLES / "night.oya"
LEDGER = SAMPLE.with_name("ledger.oya")
# Worked from the sample's stakes: what each holds at the end, less what they bought.
NETS = {"Ann": 63, "Dee": 45, "ゆき": -31, "Ben Lee": -77}

pytestmark = pytest.mark.usefixtures("home")


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_csv_is_marked_for_excel_and_ends_at_the_nets(home):
    oya("export", SAMPLE)
    data = (home / "night.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfround,game,")
    assert data.count(b"\n") == data.count(b"\r\n")
    assert {row["name"]: int(row["net"]) for row in rows_of(data)} == NETS


def test_names_stay_text_in_a_spreadsheet():
    odd = ["=1+1", "@a", "-x", "＝A1", "007", "1-2", "1e5", "TRUE", "May 5"]
    for name in [*odd, "P1", "a,b", 'A "B"', "May"]:
        (row,) = rows_of(WRITERS["csv"](Source("1", [("join", name, 0, 5)]), False))
        assert row["name"] == "'" * (name in odd) + name


@pytest.mark.parametrize("seed", range(12))
def test_changes_add_up_to_the_totals_and_transfers_settle_the_nets(seed):
    night = Night()
    entries, sums = list(play(night, seed, rounds=5)), Counter()
    for row in rows_of(WRITERS["csv"](Source("1", entries), False)):
        sums[row["unit"], int(row["player"]) - 1] += Decimal(row["change"])
    for unit in ("chips", "points"):
        assert [sums[unit, p] for p in range(len(night.names))] == getattr(night.ledger, unit)
    data, owed = json.loads(WRITERS["json"](Source("1", entries), False)), Counter()
    tables = {table["unit"]: table["places"] for table in data["standings"]}
    unit = "money" if "money" in tables else "chips"
    for transfer in data["transfers"]:
        owed[transfer["from"]] -= transfer[unit]
        owed[transfer["to"]] += transfer[unit]
    step = night.money.step / (100 if night.money.sign == "$" else 1)
    for row in tables.get(unit, []):  # a payment is rounded to the step, and a net to the cent
        slack = step + 0.01 if unit == "money" and night.money != PLAIN else 0
        assert abs(owed.pop(row["name"], 0) - row["net"]) <= slack
    assert not owed
    for row in tables.get("money", []):
        assert float(sums["money", night.names.index(row["name"])]) == row["net"]
    assert (len(data["rounds"]), list(data["totals"].values())) == (5, night.totals())


def test_json_has_standings_pots_and_hands(home):
    oya("export", SAMPLE, "--out", "a.json")
    data = json.loads((home / "a.json").read_bytes())
    assert {row["name"]: row["net"] for row in data["standings"][0]["places"]} == NETS
    first = data["rounds"][0]
    assert first["pots"][0]["winners"] == [{"name": "Ann", "chips": 66, "half": None}]
    assert first["hands"]["Ann"]["values"][0]["name"] == "a full house, aces over kings"


@pytest.mark.parametrize("form", ["csv", "json", "oya", "phh"])
def test_folded_cards_need_asking(home, form):
    for folder, words in (("public", []), ("secret", ["--secrets"])):
        (home / folder).mkdir()
        oya("export", SAMPLE, "--format", form, "--out", folder, *words)
        text = "".join(path.read_text(encoding="utf-8") for path in (home / folder).iterdir())
        assert ("8d" in text) == bool(words)


def test_pokerkit_replays_the_hands_of_a_night_on_the_device(home):
    options = {"game": "holdem", "cards": "oya", "untidy": False, "house_rules": False}
    night = device(home / "flash", 2, players=3, **options).night
    oya("export", "1", "--flash", "flash", "--format", "phh")
    paths = sorted(home.glob("night-1-phh/*.phh"))
    hand = HandHistory.loads(paths[-1].read_text())
    assert len(paths) == 3
    assert dict(zip(hand.players, list(hand)[-1].stacks, strict=True)) == dict(
        zip(night.names, night.totals(), strict=True)
    )
    said = oya("export", SAMPLE, "--format", "phh")
    assert "round 2: it has no code for three-card" in said
    with pytest.raises(OyaError, match="other hands"):
        oya("export", SAMPLE, "--format", "phh", "--out", "night-1-phh")


def test_a_record_is_never_written_over(home):
    shutil.copy(SAMPLE, "night.oya")
    for words in (
        ["export", "--format", "oya"],
        ["report", "--format", "txt", "--out", "night.oya"],
    ):
        with pytest.raises(OyaError, match="exists"):
            oya(*words, "night.oya")
    oya("export", "night.oya", "--out", "copy.oya")
    assert replayed(home / "copy.oya").totals() == replayed(SAMPLE).totals()


def test_a_bad_night_is_named_and_leaves_no_file(home):
    (home / "bad.oya").write_text("game stud\nplayers A B\nA call\n")
    device(home / "flash", 1, 2)
    for night, complaint in (("bad.oya", "bad.oya: line 3"), ("7", "choose 1 or 2"), ("x", "read")):
        with pytest.raises(OyaError, match=complaint):
            oya("export", night, "--flash", "flash")
    assert not list(home.glob("*.csv"))


def test_csv_names_its_night_and_date_after_the_released_columns(home):
    released = "round,game,event,player,name,unit,change,total,net,cards,board"
    shutil.copy(SAMPLE, "2026-05-01-night-3.oya")
    Path("a.csv").write_text(released + "\r\n", "utf-8-sig")
    oya("export", "2026-05-01-night-3.oya", "--out", "a.csv")
    rows = rows_of(Path("a.csv").read_bytes())
    assert ",".join(rows[0]).startswith(released)
    assert {(row["night"], row["date"]) for row in rows} == {("2026-05-01-night-3", "2026-05-01")}


def test_money_and_prizes_say_their_unit():
    oya("export", LEDGER)
    oya("export", LEDGER, "--format", "json")
    rows = [row for row in rows_of(Path("ledger.csv").read_bytes()) if row["unit"] == "money"]
    ann = [(row["event"], row["change"], row["currency"]) for row in rows if row["name"] == "Ann"]
    assert ann == [("paid-in", "-50", "$"), ("cash-out", "5.2", "$"), ("prize", "9", "$")]
    data = json.loads(Path("ledger.json").read_bytes())
    _, tournament, money = data["standings"]
    assert [row["prize"] for row in tournament["places"]] == [21, 9, 0]
    assert [row["net"] for row in money["places"]] == [19.8, 16, -35.8]
    assert data["transfers"][0] == {"from": "Ann", "to": "Zoë", "money": 20, "currency": "$"}
