"""The strong level of an earlier commit, which is read from git's history to play against."""

import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from oya_engine.night import STRONG
from support.bot_play import finished

COMMIT = "d45ce69"  # the last release whose computers knew nothing of starting hands
_PACKAGE = "released_bots"


@cache
def _poker():
    command = ["git", "archive", f"--prefix={_PACKAGE}/", f"{COMMIT}:shared/oya_bots"]
    archive = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        sys.path.append(folder)
        poker = importlib.import_module(f"{_PACKAGE}.poker")
        sys.path.remove(folder)
    return poker


def strong(seat):
    seat.level = STRONG
    return finished(_poker().decide(seat))[0]
