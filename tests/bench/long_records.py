"""Replay and report of 500 and of 5,000 rounds: prints the table in docs/performance.md."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from oya_host.formats.record import write_record
from random_play import entries

SIZES = (500, 5000)
OYA = (sys.executable, "-c", "from oya_host.cli import main; main()")
TABLE = {"game": "stud", "cards": "oya", "players": 6, "untidy": False, "house_rules": False}


def write(path, rounds):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(write_record(entries(1, rounds=rounds, results=True, **TABLE), True))


def cost(*words):
    """CPU seconds and peak megabytes of the whole process. Needs Linux or macOS."""
    process = subprocess.Popen([*OYA, *words], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert not status
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return usage.ru_utime + usage.ru_stime, megabytes


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{rounds}.oya") for rounds in SIZES]
        for path, rounds in zip(paths, SIZES, strict=True):
            write(path, rounds)
        print("| | 500 rounds | 5,000 rounds | Time | Memory |\n|---|---|---|---|---|")
        for words in (["replay"], ["report", "--out", folder]):
            short, long = (cost(*words, path) for path in paths)
            cells = [f"{seconds:.1f} s, {megabytes:.0f} MB" for seconds, megabytes in (short, long)]
            cells += [f"×{more / less:.1f}" for less, more in zip(short, long, strict=True)]
            print(f"| `oya {words[0]}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
