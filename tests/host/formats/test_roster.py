"""Lists of names as people type, paste and save them."""

import random

import pytest

from oya_host.errors import OyaError
from oya_host.formats.setup.reader import read_setup

ENGLISH, JAPANESE = ["Ann", "Ben Lee", "Cho"], ["田中", "佐藤", "鈴木"]
WESTERN = "Zoë José Renée Müller François Søren Åsa Inès Núñez O\u2019Neil Léa Weiß Seán Šárka Ann"
EASTERN = "田中 佐藤 鈴木 髙橋 渡邊 池田 佐々木 林 森 結衣 蓮 ゆき さくら ケン ママ Ben"


@pytest.fixture
def roster(tmp_path):
    def read(text):
        path = tmp_path / "names.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_setup(path, [])["roster"]

    return read


@pytest.mark.parametrize(
    "heading",
    [
        *("Full name", "Members", "First Name", "Participants:", "Player list", "Name (short)"),
        *("メンバー", "ﾒﾝﾊﾞｰ", "氏　名", "【参加者】", "■参加者一覧", "ニックネーム", "名簿"),
        *("Tonight:", "【金曜の会】", "Members\nName", "Friday night\n\nPlayers", "May\n\nName"),
    ],
)
def test_a_heading_is_no_player(roster, heading):
    assert roster("\n".join([heading, *ENGLISH])) == ENGLISH


@pytest.mark.parametrize(
    "marks",
    [
        *("１．|２．|３．", "①|②|③", "① |② |③ ", "❶|❷|❸", "（１）|（２）|（３）", "1)|2)|3)"),
        *("1、|2、|3、", "1.\t|2.\t|3.\t", "1,|2,|3,", "1: |2: |3: ", "1 |2 |4 ", "1 - |2 - |3 - "),
        *("#1 |#2 |#3 ", "No.1 |No.2 |No.3 ", "・|・|・", "●|●|●", "- [x] |- [ ] |- [x] "),
    ],
)
@pytest.mark.parametrize("names", [ENGLISH, JAPANESE])
def test_numbers_and_bullets_are_no_part_of_a_name(roster, marks, names):
    lines = [mark + name for mark, name in zip(marks.split("|"), names, strict=True)]
    assert roster("\n".join(lines)) == names
    assert roster("\n".join(["メンバー", *lines])) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("#1 Dad\nMum\n# the children\nAnn", ["#1 Dad", "Mum", "Ann"]),
        ("50 Cent\n2Pac\n3.14\nAnn", ["50 Cent", "2Pac", "3.14", "Ann"]),
        ("田中①\n田中②", ["田中1", "田中2"]),
        ("田中　翔\n佐藤　蓮", ["田中 翔", "佐藤 蓮"]),
        ("田中、佐藤、鈴木", JAPANESE),
        ("Name\nAnn\nBen\nPlayer\nCho", ["Ann", "Ben", "Player", "Cho"]),
        ("Name\nBen Lee", ["Ben Lee"]),
        ("Name,Chips\nAnn,990.0", ["Ann"]),
        ("Ann, 50 Cent, 2Pac, P4", ["Ann", "50 Cent", "2Pac", "P4"]),
        ("Players: Ann, Ben Lee, Cho", ENGLISH),
        ("Ann\n\nBen Lee\n\nCho", ENGLISH),
        ("Ann\rBen Lee\rCho\r", ENGLISH),
        ("1. Ann\n2. Ben Lee\n3. Cho\n4.", ENGLISH),
        (",Name\n1,Ann\n2,Ben Lee\n3,Cho\n4,", ENGLISH),
        ("Last name,First name\nRoe,Ann\nDoe,Ben Lee\nPoe,Cho", ENGLISH),
        ("Member,Full name\n7,Ann\n8,Ben Lee\n9,Cho", ENGLISH),
        ("Roster\n\nNo,Player\n1,Ann\n2,Ben Lee\nNo,Player\n3,Cho", ENGLISH),
        ("Name,Role\nAnn,Player\nBen Lee,Member\nCho,Player", ENGLISH),
        ("| No | Name |\n|---|---|\n| 1 | Ann |\n| 2 | Ben Lee |\n| 3 | Cho |", ENGLISH),
    ],
)
def test_a_list_is_read_as_meant(roster, text, names):
    assert roster(text) == names


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Ann\nBen\nPlayer\nCho", "line 3: 'Player' may be a heading or a player"),
        ("Ann\n\nPlayer\n\nCho", "line 3: 'Player' may be a heading"),
        ("Ann\nBen\n\nPlayer\nCho", "line 4: 'Player' may be a heading"),
        ("Ann\nBen\nName\nZoe", "line 3: 'Name' may be a heading"),
        ("Members\nAnn\nGuests\nCho", "line 3: 'Guests' may be a heading"),
        ("Ann,Member\nBen,Guest", "line 2: 'Guest' may be a heading"),
        ("Ann,Host\nBen,Member\nCho,Host", "line 2: 'Member' may be a heading"),
        ("Ann, Ben, Player, Cho", "line 1: 'Player' is a heading with no names"),
        ("田中　佐藤　鈴木", "line 1: '田中 佐藤 鈴木' may be one player or several"),
        ("名前\n林\n田中・佐藤・鈴木", "line 3: .*or several"),
        ("①田中②佐藤", "or several"),
        ('Name\n"Ann\nBen"\nCho', "line 3: .*or several"),
        ("Ann Ben", "or several"),
        ("Ann, Ben and Cho", "'Ben and Cho' may be one player or several"),
        ("Ann\n#Ben\nCho", "line 2: '#Ben' may be a comment or a player"),
        ("No,Name\n1,Ann\n2,#N/A", "line 3: '#N/A' may be"),
        ("Friday night\n\nAnn\nBen", "line 1: 'Friday night' may be a title or a player"),
        ("金曜\n①田中\n②佐藤", "line 1: '金曜' may be a title"),
        ("Alexander\nalexander", "line 2: .*both show as 'alexander'"),
        ("Ann,12\nBen,14", "line 1: .*several columns"),
        ('Ann\n"Ben\nCho', "not closed"),
        ("\n", "no names"),
        ("\n".join(f"P{n}" for n in range(101)), "line 101: .*at most 100"),
        ("x" * (2 << 20), "limit of 1 MB"),
        ("Иван\nОльга".encode("cp1251"), "save the file as UTF-8"),
        ("Zoë\n".encode() + "José".encode("cp1252"), "save the file as UTF-8"),
        (b"PK\3\4" + bytes(40), "not text"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_an_unclear_list_is_refused_with_the_cause(roster, text, complaint):
    with pytest.raises(OyaError, match=complaint):
        roster(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Ann,990.0", "Ann;990,5", "Ann\t-20", 'Ann,"$1,000"', "Ann,(20)", "Ann,9.9E+02"),
        *("田中,９９０円", "Ann,2026-01-02", "田中,2026年1月2日", "Ann,ann@example.com"),
        *("Ann,TRUE", "1,Ann,990", "Ann,990,Ben,1010", "Tonight:\nAnn,990.0"),
    ],
)
def test_a_table_of_one_row_gives_no_player_for_its_other_columns(roster, text):
    with pytest.raises(OyaError, match="several columns; head the right one 'name'"):
        roster(text)


@pytest.mark.parametrize(
    ("encoding", "text", "names"),
    [
        ("cp932", "番号,氏名\r\n1,田中\r\n2,髙橋\r\n3,ゆき\r\n", ["田中", "髙橋", "ゆき"]),
        ("cp932", "①田中\r\n②佐藤\r\n③鈴木\r\n", JAPANESE),
        ("cp1252", "Name;Paid\r\nZoë;5 €\r\nJosé;£20\r\nMüller;\r\n", ["Zoë", "José", "Müller"]),
        ("utf-16", "No\t名前\r\n1\t田中\r\n2\tZoë\r\n", ["田中", "Zoë"]),
    ],
)
def test_excels_own_encodings(roster, encoding, text, names):
    assert roster(text.encode(encoding)) == names


@pytest.mark.parametrize(
    ("encoding", "pool", "least"),
    [
        ("utf-8", f"{WESTERN} {EASTERN}", 200),
        ("utf-16", f"{WESTERN} {EASTERN}", 200),
        ("cp932", EASTERN, 160),
        ("cp1252", WESTERN, 160),
    ],
    ids=["utf-8", "utf-16", "cp932", "cp1252"],
)
def test_a_short_list_is_read_right_or_refused_and_never_garbled(roster, encoding, pool, least):
    chance, read, complaints = random.Random(1), 0, []
    for _ in range(200):
        names = chance.sample(pool.split(), chance.randint(1, 6))
        try:
            assert roster("\r\n".join([*names, ""]).encode(encoding)) == names
            read += 1
        except OyaError as error:
            complaints.append(str(error))
    assert read >= least
    assert all("save the file as UTF-8" in complaint for complaint in complaints)
