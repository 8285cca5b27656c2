"""A visit to a Pico over USB: stop its program, work on its files, start it again."""

import ast
import base64
import hashlib
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from oya_host.device.lean import untyped
from oya_host.device.link import mpremote
from oya_host.device.link.ports import watch_lock
from oya_host.errors import OyaError
from oya_table.storage.layout import DATA_FOLDERS

Progress = Callable[[int, int], None]  # bytes done, and in all

_PIECE = 8192  # bytes packed together; the Pico holds a few copies of one in RAM
_SCRIPT = 8192  # characters after which a script is sent


class Entry(NamedTuple):
    size: int
    sha256: str


def entry_of(content: bytes) -> Entry:
    return Entry(len(content), hashlib.sha256(content).hexdigest())


def unwatched(done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


class Link:
    """Use it in `with`: the device is restarted at the end, whatever happened.

    Paths are `folder/name` from the root of the flash. Each call starts one mpremote process, so
    give many paths at once.
    """

    def __init__(self, port: str, patience: float = 120) -> None:
        self.port = port
        self._patience = patience  # seconds of silence after which the board is given up
        self._stopped = False

    def __enter__(self) -> Self:
        with watch_lock(self.port):
            return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            self.reset()
        elif failure is not mpremote.Unreachable:
            with suppress(OyaError):  # the first failure is the one to report
                self.reset()

    def reset(self, to_bootsel: bool = False) -> None:
        """Restart the device if it was stopped. Its port vanishes for a second or two."""
        if self._stopped:
            self._stopped = False
            command = "bootloader" if to_bootsel else "reset"
            list(mpremote.run(self.port, ["resume", command], [], self._patience))

    def exec(self, code: str) -> str:
        """Run MicroPython code; returns what it printed. Its names last until the reset."""
        return "".join(line + "\n" for line in self.lines([code]))

    def evaluate(self, expression: str) -> Any:
        """The value, by way of JSON. `os` and `sys` are imported."""
        return json.loads(self.exec(f"import sys\nreply({expression})"))

    def lines(self, scripts: Sequence[str], mount: Path | None = None) -> Iterator[str]:
        """Run scripts in turn, with a folder of this computer as the current one if given."""
        # Without `resume`, mpremote clears MicroPython's memory, the agent with it.
        before, agent = (["resume"], []) if self._stopped else ([], [_agent()])
        self._stopped = True
        if mount:
            before += ["mount", str(mount.resolve())]
        return mpremote.run(self.port, before, [*agent, *scripts], self._patience)

    def free_blocks(self) -> int:
        return int(self.evaluate("os.statvfs('/')[3]"))

    def listing(self, roots: Iterable[str] = DATA_FOLDERS) -> dict[str, Entry]:
        """The files named, and those under the folders named. Missing ones are left out."""
        _, *found = self._replies([f"describe({list(roots)!r}, False)"])
        return {path: Entry(size, digest) for path, size, digest in found}

    def read(
        self, roots: Iterable[str] = DATA_FOLDERS, progress: Progress = unwatched
    ) -> dict[str, bytes]:
        """The contents of what `listing` names, each checked against its checksum."""
        replies = self._replies([f"describe({list(roots)!r}, True)"])
        files, content, done, total = {}, bytearray(), 0, 0
        for reply in replies:
            match reply:
                case int():
                    total = reply
                case str():
                    content += base64.b64decode(reply)
                    progress(done + len(content), total)
                case path, size, digest:
                    if entry_of(bytes(content)) != (size, digest):
                        raise OyaError(f"{path} arrived damaged; try again with another cable")
                    files[path], content, done = bytes(content), bytearray(), done + size
        return files

    def write(
        self,
        files: Mapping[str, bytes],
        progress: Progress = unwatched,
        there: Mapping[str, Entry] | None = None,
    ) -> None:
        """In order, each verified and then renamed into place, so none is ever half written.

        Content that one of the files `there` already has is copied on the device, not sent.
        """
        sources = {entry: path for path, entry in (there or {}).items()}
        calls = [call for path in files for call in _writing(path, files[path], sources)]
        done, total = 0, sum(map(len, files.values()))
        unwritten = list(files)
        try:
            for reply in self._replies(calls) if calls else ():
                if isinstance(reply, str):
                    unwritten.remove(reply)
                else:
                    done += reply
                    progress(done, total)
        except mpremote.Unreachable:
            raise
        except OyaError as error:
            if not unwritten:
                raise
            raise OyaError(f"cannot write {unwritten[0]}: {error}") from error

    def remove(self, roots: Iterable[str], prune: str | None = None) -> None:
        """Files and whole folders, if they are there; then the empty folders under `prune`."""
        calls = [f"remove({list(roots)!r})"] + ([f"prune({prune!r})"] if prune else [])
        list(self._replies(calls))

    def _replies(self, calls: Iterable[str]) -> Iterator[Any]:
        scripts = [""]
        for call in calls:
            if len(scripts[-1]) > _SCRIPT:
                scripts.append("")
            scripts[-1] += call + "\n"
        for line in self.lines(scripts):
            with suppress(json.JSONDecodeError):  # empty, or mpremote's own words
                yield json.loads(line)


def _writing(path: str, content: bytes, sources: Mapping[Entry, str]) -> Iterator[str]:
    entry = entry_of(content)
    yield "begin()"
    if entry in sources:
        yield f"add_file({sources[entry]!r})"
    else:
        for at in range(0, len(content), _PIECE):
            packed = zlib.compress(content[at : at + _PIECE], 9, wbits=_PIECE.bit_length() - 1)
            yield f"add({base64.b64encode(packed)!r})"
    yield f"finish({path!r}, {entry.sha256!r})"


def _agent() -> str:
    """Its source, without comments or types."""
    return ast.unparse(untyped(Path(__file__).with_name("agent.py").read_bytes()))
