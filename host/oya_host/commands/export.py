"""`oya export`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from oya_engine.data import Entry
from oya_host.commands.common import (
    Flash,
    NightName,
    Port,
    Secrets,
    Sim,
    Yes,
    chosen_folder,
    open_night,
)
from oya_host.commands.output import default_name, format_of, write_output
from oya_host.errors import OyaError


def export(
    night: NightName = "last",
    form: Annotated[
        Literal["csv", "json", "phh", "oya"] | None,
        typer.Option("--format", case_sensitive=False, help="Else as --out ends, or else csv."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A file; for phh, a folder. Else named as the night."),
    ] = None,
    secrets: Secrets = False,
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
    yes: Yes = False,
) -> None:
    """Write a night as CSV for a spreadsheet, JSON, a record, or a PHH file for each hand."""
    from oya_host.formats.export import WRITERS, kind_of

    flash = chosen_folder(flash, sim, port)
    chosen = form or format_of(out, ["csv", "json", "phh", "oya"])
    source = open_night(night, port, flash)
    if chosen == "phh":
        _hands(source.entries, secrets, out or Path(default_name(source.name, secrets, "-phh")))
        return
    name = default_name(source.name, secrets, f".{chosen}")
    write_output(out, name, WRITERS[chosen](source, secrets), kind_of, yes)


def _hands(entries: Iterable[Entry], secrets: bool, folder: Path) -> None:
    from oya_host import folders
    from oya_host.formats.export.hands import PATTERN, hands_of

    files, left_out = hands_of(entries, secrets)
    for line in left_out:
        typer.echo(line, err=True)
    if not files:
        raise OyaError("no round of this night can be written as PHH; try --format csv or json")
    if any(files.get(path.name) != path.read_bytes() for path in folder.glob(PATTERN)):
        raise OyaError(f"{folder} holds other hands; empty it, or give --out another folder")
    folders.write_tree(folder, files)
    noun = "hand" if len(files) == 1 else "hands"
    typer.echo(f"Wrote {len(files)} {noun} to {folder}")
