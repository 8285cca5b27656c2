"""The engine's tests, run by one small runner on each Python that Oya runs on."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from oya_host import folders
from oya_host.device import build
from oya_host.device.link import Link
from oya_host.errors import OyaError
from oya_host.runtimes import runner, wasm

_MOST_SECONDS = 600  # on a Pico's clock, for a module or a test


class Outcome(NamedTuple):
    name: str
    traceback: str  # empty for a pass


class Suite:
    """A folder's `test_*.py` modules, which import their neighbours by bare name."""

    def __init__(self, folder: Path, matching: str = "") -> None:
        names = sorted(path.stem for path in folder.glob("test_*.py") if matching in path.stem)
        if not names:
            raise OyaError(
                f"no test_*{matching}*.py in {folder}; run this in Oya's checkout, or give --tests"
            )
        self._files = build.files_under(folder) | {"runner.py": Path(runner.__file__).read_bytes()}
        self._scripts = [f"import runner; runner.run({name!r})" for name in names]

    def on_cpython(self) -> Iterator[Outcome]:
        with tempfile.TemporaryDirectory() as folder:
            folders.write_tree(Path(folder), self._files)
            for script in self._scripts:
                command = [sys.executable, "-c", script]
                done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE)
                if done.returncode:
                    raise OyaError(f"Python ended with status {done.returncode} in: {script}")
                yield from _outcomes(done.stdout.decode(errors="replace").splitlines())

    def on_wasm(self) -> Iterator[Outcome]:
        yield from _outcomes(wasm.run("\n".join(self._scripts), self._compiled()).splitlines())

    def on_chip(self) -> Iterator[Outcome]:
        from oya_host.chip import Pico, image_of

        # Every file takes a block of the flash, which has no room for the firmware's as well.
        files = {p: data for p, data in self._compiled().items() if not p.startswith("oya_device/")}
        pico = Pico(image_of(files))
        for script in self._scripts:
            yield from _outcomes(pico.exec(script, _MOST_SECONDS * 1000).splitlines())

    def on_device(self, port: str) -> Iterator[Outcome]:
        """The board reads every file from this computer, so nothing is written to its flash."""
        with tempfile.TemporaryDirectory() as folder, Link(port, _MOST_SECONDS) as board:
            folders.write_tree(Path(folder), self._compiled())
            yield from _outcomes(board.lines(self._scripts, mount=Path(folder)))

    def _compiled(self) -> dict[str, bytes]:
        return build.unpacked_files() | build.compiled(self._files)


def _outcomes(lines: Iterable[str]) -> Iterator[Outcome]:
    for line in lines:
        if line.startswith(runner.MARK):
            yield Outcome(*json.loads(line.removeprefix(runner.MARK)))
