"""`oya pull`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from oya_host.commands.common import Flash, Port, Secrets, Sim, chosen_folder, progress_bar
from oya_host.errors import OyaError


def pull(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the records are kept. Oya in Documents at first."),
    ] = None,
    secrets: Secrets = False,
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
) -> None:
    """Copy the saved nights to dated records, and the roster, rules and clocks to a TOML file."""
    from oya_host import folders
    from oya_host.device.saved.boards import visit
    from oya_host.device.saved.documents import Drafts
    from oya_host.device.saved.nights import Shelf
    from oya_host.device.saved.records import file_night, file_setup
    from oya_host.formats.setup.pushing import setup_of
    from oya_host.formats.setup.writer import write_setup

    flash = chosen_folder(flash, sim, port)
    if out and out.is_file():
        raise OyaError(f"{out} is a file; give --out a folder")
    with visit(port, flash) as board, progress_bar("Reading") as progress:
        saved = board.read(progress=progress)
    shelf, drafts, today = Shelf(saved), Drafts(saved), date.today()
    folder = out or folders.records()
    for night in shelf:
        if night.entries:
            path, done = file_night(folder, night, secrets, today)
            typer.echo(f"Night {night.number}, {night.length}: {path} ({done})")
        for loss in night.losses:
            typer.echo(f"Warning: night {night.number}: {loss}.", err=True)
    if not shelf.numbers:
        typer.echo("The device has no saved nights.")
    path, done = file_setup(folder, write_setup(setup_of(drafts)), today)
    typer.echo(f"Roster, rules and clocks: {path} ({done})")
    for part in drafts.damaged:
        typer.echo(f"Warning: the saved {part} cannot be read; push an earlier file.", err=True)
