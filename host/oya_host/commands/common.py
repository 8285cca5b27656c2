"""What several commands share."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from oya_host import folders
from oya_host.errors import OyaError
from oya_host.formats.textfile import LineError

if TYPE_CHECKING:
    from oya_host.device.saved.source import Source

Port = Annotated[
    str | None,
    typer.Option(
        "--port",
        metavar="PORT",
        help="The Pico's serial port, or any pyserial URL. Found by itself if there is one Pico.",
    ),
]
PagePort = Annotated[
    int,
    typer.Option(metavar="N", min=0, max=65535, help="The page's TCP port. 0 is any free one."),
]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", help="Print the page's address without opening it.")
]
Phones = Annotated[
    bool, typer.Option("--phones", help="Let players use their own phones, on the home network.")
]
Listen = Annotated[
    str | None,
    typer.Option(
        "--listen", metavar="ADDRESS", help="With --phones: this computer's IP address, or IP:PORT."
    ),
]
Flash = Annotated[
    Path | None,
    typer.Option("--flash", metavar="DIR", help="A simulator's folder, in place of a Pico."),
]
Sim = Annotated[
    bool, typer.Option("--sim", help="As --flash, with the folder that `oya sim` itself uses.")
]
Secrets = Annotated[
    bool, typer.Option("--secrets", help="Include seeds and cards that the table never saw.")
]
NightName = Annotated[
    str,
    typer.Argument(
        metavar="NIGHT", help="A record file; or a night's number, or last, on the device."
    ),
]
Language = Annotated[
    Literal["en", "ja", "kana"], typer.Option(help="English, Japanese, or Japanese without kanji.")
]
Yes = Annotated[bool, typer.Option("--yes", help="Answer yes to every question.")]


def chosen_folder(flash: Path | None, sim: bool, port: str | None = None) -> Path | None:
    """The simulator's folder that the options name, or None if they name none."""
    given = [
        name for name, value in (("--port", port), ("--flash", flash), ("--sim", sim)) if value
    ]
    if len(given) > 1:
        raise OyaError(f"{' and '.join(given)} name different devices; give one of them")
    return folders.simulator() if sim else flash


def ask(question: str, yes: bool) -> None:
    if yes:
        typer.echo(f"{question} yes")
        return
    with suppress(typer.Abort):  # nobody is there to answer
        if typer.confirm(question):
            return
    raise OyaError("nothing was changed; answer y, or add --yes, to go on")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives the function to call with the bytes done and in all. The bar goes at the end."""
    from rich import get_console, progress

    columns = (progress.BarColumn(), progress.DownloadColumn(), progress.TimeRemainingColumn())
    hidden = not get_console().is_terminal
    with progress.Progress(label, *columns, transient=True, disable=hidden) as bar:
        if hidden:
            typer.echo(f"{label}...")
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def reporting(place: dict[str, Any], as_json: bool, refused: list[object]) -> Iterator[None]:
    """Tell of a file or hand that is refused, add its `place` to those, and go on."""
    try:
        yield
    except LineError as error:
        refused.append(place)
        if as_json:
            typer.echo(json.dumps(place | {"error": error.reason, "line": error.line}))
        else:
            hand = f"hand {place['hand']}: " if "hand" in place else ""
            typer.echo(f"oya: {typer.format_filename(place['file'])}: {hand}{error}", err=True)


def open_night(night: str, port: str | None, flash: Path | None) -> "Source":
    from oya_host.device.saved import source
    from oya_host.device.saved.boards import visit
    from oya_host.device.saved.nights import Shelf

    if source.names_a_file(night):
        return source.from_file(Path(night))
    with progress_bar("Reading") as progress, visit(port, flash) as board:
        shelf = Shelf(board.read(source.FOLDERS, progress))
    found = source.from_shelf(shelf, source.number_named(night))
    for loss in found.losses:
        typer.echo(f"Warning: {found.name}: {loss}.", err=True)
    return found
