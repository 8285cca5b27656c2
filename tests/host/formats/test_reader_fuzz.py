"""Damaged records and PHH files are replayed or cleanly refused, and nothing else."""

import random
import re

import pytest

from oya_engine.games.every import NAMES
from oya_host.formats.record import write_record
from oya_host.formats.record.grammar import PLAYER_LINES, TABLE_LINES
from oya_host.formats.textfile import LineError
from oya_host.story.replay import parts_of, summary, telling
from random_play import entries
from support.paths import SAMPLES

ODD_WORDS = [
    *(*PLAYER_LINES, *TABLE_LINES, *NAMES),
    *("round", "rules", "seed", "cards", "players", "low", "dead-blind", "P1", "P2", "p1", "p9"),
    *(
        "??",
        "Jo",
        "Ah",
        "0",
        "1",
        "-1",
        "5",
        "21",
        "99999999",
        "9" * 5000,
        "²",
        "٣",
        "1e999",
        "nan",
        "inf",
    ),
    *('"', '""', "=", "#", "\n", "\0", "[", "[]", "{}", "true", "sm", "cc", "pb", "f", "-", "?"),
]


@pytest.fixture(scope="module")
def records():
    nights = [
        "".join(write_record(entries(seed, game=game, rounds=2, results=seed), secrets=not seed))
        for game in NAMES
        for seed in range(3)
    ]
    return [*(text[:1500] for text in nights), (SAMPLES / "night.oya").read_text(encoding="utf-8")]


def mutated(text, chance):
    for _ in range(chance.randint(1, 3)):
        by_line = chance.random() < 0.4
        parts = text.splitlines(True) if by_line else re.findall(r"[\w?+-]+|(?s:.)", text)
        places = [at for at, part in enumerate(parts) if part.strip()] or [0]
        at, other = chance.choice(places), parts and parts[chance.choice(places)]
        odd = chance.choice(ODD_WORDS)
        changes = [[], [other], [other, *parts[at : at + 1]], [odd + "\n" * by_line]]
        parts[at : at + 1] = chance.choice(changes) if parts else [odd]
        text = "".join(parts)
    data = bytearray(text.encode())
    if data and chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return data


@pytest.mark.parametrize("seeds", [range(300), pytest.param(range(30_000), marks=pytest.mark.long)])
@pytest.mark.parametrize("suffix", [".oya", ".phh", ".phhs"])
def test_a_damaged_file_is_replayed_or_refused_in_one_line(suffix, seeds, records, tmp_path):
    hands = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(f"*{suffix}"))]
    path, refusals = tmp_path / f"damaged{suffix}", 0
    for seed in seeds:
        chance = random.Random(seed)
        path.write_bytes(mutated(chance.choice(records if suffix == ".oya" else hands), chance))
        try:
            for part in parts_of(path):
                assert all(line.encode() is not None for line in telling(part))
                assert summary(part)["pot"] >= 0, seed
        except LineError as refusal:
            assert "\n" not in refusal.reason and len(refusal.reason.encode()) < 500, seed
            assert refusal.line or suffix != ".oya", seed
            refusals += 1
    assert 0 < refusals < len(seeds)
