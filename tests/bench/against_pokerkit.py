"""`oya replay --json` against PokerKit: prints the figures in docs/performance.md.

Give it folders or files of PHH hands. Each of them gets a row. It needs Linux or macOS.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from oya_host.formats.phh import is_phh

RUNS = 5
OYA = ("-c", "from oya_host.cli import main; main()", "replay", "--json")
POKERKIT = (
    "-c",
    """
import json, sys, warnings
from pokerkit import HandHistory

warnings.simplefilter("ignore")
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        many = name.lower().endswith(".phhs")
        for hand in HandHistory.load_all(file) if many else [HandHistory.load(file)]:
            *_, state = hand
            print(json.dumps({"file": name, "stacks": state.stacks}, default=float))
""",
)


def cost(program, files, environment):
    """The CPU seconds of the whole process, and how many hands it printed."""
    command = [sys.executable, *program, *files]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        lines = process.stdout.readlines()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("A hand was refused, so the two would not be doing the same work.")
    return usage.ru_utime + usage.ru_stime, len(lines)


def row(source, environment):
    files = sorted(filter(is_phh, source.rglob("*"))) if source.is_dir() else [source]
    if not files:
        sys.exit(f"{source} holds no .phh or .phhs file.")
    ours, theirs = [], []
    # They take turns, so that a busy spell slows both.
    for _ in range(RUNS):
        ours.append(cost(OYA, files, environment))
        theirs.append(cost(POKERKIT, files, environment))
    (oya, hands), (pokerkit, their_hands) = min(ours), min(theirs)
    assert hands == their_hands
    return f"| {source.name} | {hands:,} | {oya:.2f} s | {pokerkit:.2f} s | {oya / pokerkit:.2f} |"


def main():
    if not sys.argv[1:]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as cache:
        # After the first run both start from compiled modules, as installed programs do.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        print("| Input | Hands | Oya | PokerKit | Ratio |\n|---|---|---|---|---|")
        for name in sys.argv[1:]:
            print(row(Path(name), environment), flush=True)


if __name__ == "__main__":
    main()
