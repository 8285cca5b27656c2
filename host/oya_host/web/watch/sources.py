"""Where the table comes from. Each source goes on for ever: its news, or why there is none."""

import queue
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import serial

from oya_host.device.link.ports import find_port, watch_lock, why_closed
from oya_host.device.tracebacks import last_fault
from oya_host.dock.docked import POLL_MS, Dock
from oya_host.dock.files import RemoteFiles
from oya_host.dock.line import READ_SECONDS, Line, LinkLost, OtherRelease
from oya_host.dock.spectator import Spectator, news_in
from oya_host.errors import OyaError
from oya_host.sim.files import FolderFiles, MemoryFiles
from oya_host.web.hub import Hub, Job
from oya_host.web.room.news import News
from oya_table.storage.sealed import Damaged, NewerFormat

PAUSE_SECONDS = 0.3


class Trouble(NamedTuple):
    kind: str  # It names its words on the page.
    advice: str  # for the terminal


Requests = queue.SimpleQueue[Job]
Source = Generator[News | Trouble]


def from_port(port: str | None, follow: Callable[[Line], Source]) -> Source:
    """Without a port, the Pico is looked for each time: it can come back under another name."""
    while True:
        name = port
        try:
            name = port or find_port()
            with watch_lock(name), _opened(name) as usb:
                yield from follow(Line(usb))
        except OtherRelease as error:
            yield Trouble("release", str(error))
        except OyaError as error:
            yield Trouble("unplugged", str(error))
        except (OSError, LinkLost) as error:
            if isinstance(error, LinkLost) and not error.is_unplugged:
                yield Trouble("silent", f"Oya does not answer on {name}; switch it off and on")
            else:
                yield Trouble("unplugged", name and why_closed(name) or f"lost the Pico on {name}")
        except _NoSuchKind as error:
            raise OyaError(f"cannot use {name} ({error}); check the --port") from None
        time.sleep(PAUSE_SECONDS)


class _NoSuchKind(Exception):
    """A URL of no known kind, which waiting cannot cure."""


def _opened(name: str) -> serial.SerialBase:
    try:
        return serial.serial_for_url(name, exclusive=True, timeout=READ_SECONDS, write_timeout=5)
    except ValueError as error:
        raise _NoSuchKind(error) from None


def watching(line: Line) -> Source:
    spectator, fault = Spectator(line), ""
    while True:
        with suppress(Damaged):  # It was read in the middle of a save.
            if news := spectator.news():
                fault = ""
                yield news
        if spectator.status.has_failed:
            fault = fault or _fault_on(line)
            yield Trouble("fault", fault)
        time.sleep(PAUSE_SECONDS)


def _fault_on(line: Line) -> str:
    traceback = last_fault(RemoteFiles(line).read)
    return "Oya shows an error" + (
        f". The last one that it kept is:\n{traceback}" if traceback else ""
    )


def docking(requests: Requests, line: Line) -> Source:
    dock, told = Dock(line, lambda: time.monotonic_ns() // 1_000_000 % 2**30), None
    while True:
        with suppress(queue.Empty):
            requests.get(timeout=POLL_MS / 1000)(dock.room)
            if (news := dock.news()) and news is not told:  # The phones need not wait for pixels.
                yield (told := news)
        dock.step()
        if dock.app.scenes.failure:  # Its traceback has been printed here already.
            told = None
            yield Trouble("fault", "Oya shows an error; press # on it")
        elif (news := dock.news()) and news is not told:
            told = news
            yield news


def from_folder(folder: Path) -> Source:
    """The folder is only read, so a simulator may be using it."""
    shown, news = None, None
    while True:
        contents = _steady_contents(folder)
        if contents is not None and contents != shown:
            shown, news = contents, _news_of(folder, contents)
        if news:
            yield news
        time.sleep(PAUSE_SECONDS)


def _news_of(folder: Path, contents: dict[str, bytes]) -> News | Trouble:
    try:
        return news_in(MemoryFiles(contents))
    except (Damaged, NewerFormat):
        return Trouble("silent", f"Oya cannot start from {folder}; try `oya sim`")


def _steady_contents(folder: Path) -> dict[str, bytes] | None:
    """None while a save is under way."""
    try:
        contents = FolderFiles(folder).contents
        return contents if contents == FolderFiles(folder).contents else None
    except FileNotFoundError:
        return None


def relay(source: Iterable[News | Trouble], hub: Hub, say: Callable[[str], None]) -> None:
    latest, said = None, ""
    for news in source:
        if isinstance(news, Trouble):
            kind, status = news.kind, f"Waiting: {news.advice}"
        else:
            latest, kind = news, ""
            status = "Running the table." if hub.invitation else "Watching the table."
        hub.publish(latest, kind)
        if status != said:
            say(said := status)
