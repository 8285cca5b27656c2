"""A season of one year and of ten: prints the table in docs/performance.md."""

import tempfile
from datetime import date, timedelta
from pathlib import Path

from long_records import TABLE, cost

from oya_host.formats.record import write_record
from random_play import entries

ROUNDS = 40


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for week in range(520):
            day = date(2026, 1, 2) + timedelta(weeks=week)
            paths.append(Path(folder, f"{day}-night-{week + 1}.oya"))
            made = entries(week, rounds=ROUNDS, results=True, **TABLE)
            paths[-1].write_text("".join(write_record(made)), encoding="utf-8")
        print("| Nights | Time | Memory |\n|---|---|---|")
        for nights in (52, 520):
            seconds, megabytes = cost("season", *paths[:nights], "--out", folder)
            print(f"| {nights} | {seconds:.1f} s | {megabytes:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
