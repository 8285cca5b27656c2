"""Where a report or an export goes, and what it may replace there."""

import re
from collections.abc import Callable
from pathlib import Path

import typer

from oya_host import folders
from oya_host.commands.common import ask
from oya_host.errors import OyaError
from oya_host.formats.spelling import listed

_OPENING = 1 << 16  # bytes, which hold all that tells one kind of file from another


def default_name(night: str, secrets: bool, ending: str, language: str = "en") -> str:
    """It says `secrets` only if the file holds them, whatever the night's record is called."""
    stem = re.sub(r"-secrets(?=(-\d+)?$)", "", night)
    mark = "-secrets" if secrets else ""
    return in_language(stem, language) + mark + ending


def in_language(stem: str, language: str) -> str:
    return stem if language == "en" else f"{stem}-{language}"


def format_of(out: Path | None, formats: list[str]) -> str:
    """As `out` ends, or else the first."""
    ending = out.suffix.lower().removeprefix(".") if out and not out.is_dir() else ""
    ending = {"htm": "html"}.get(ending, ending)
    if ending and ending not in formats:
        raise OyaError(f"this command does not write .{ending}; give --format {listed(formats)}")
    return ending or formats[0]


def write_output(
    out: Path | None, name: str, content: bytes, kind_of: Callable[[bytes], object], yes: bool
) -> None:
    """Only Oya's own file of the same kind is replaced unasked, since it can be made again.

    `kind_of` gives None for what is not such a file.
    """
    path = out or Path()
    if path.is_dir():
        path /= name
    if path.exists() and not _is_remade(path, kind_of(content[:_OPENING]), kind_of):
        ending = path.suffix.lower()
        if ending != Path(name).suffix or ending == ".oya":
            raise OyaError(f"{path} exists and might be lost; give --out another name")
        ask(f"{path} exists, and is not Oya's own file of this kind. Replace it?", yes)
    folders.write_whole(path, content)
    typer.echo(f"Wrote {path}")


def _is_remade(path: Path, kind: object, kind_of: Callable[[bytes], object]) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(_OPENING)
    return not opening or kind is not None and kind_of(opening) == kind
