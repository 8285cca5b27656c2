"""`oya backup` and `oya restore`."""

from pathlib import Path
from typing import Annotated

import typer

from oya_host.commands.common import Flash, Port, Sim, Yes, ask, chosen_folder, progress_bar
from oya_host.errors import OyaError


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new zip. Else a dated one in your data folder."),
    ] = None,
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
) -> None:
    """Copy everything that the device has saved, seeds and unseen cards included."""
    from oya_host import folders
    from oya_host.device.backup import save_backup, zipped
    from oya_host.device.saved.boards import visit

    flash = chosen_folder(flash, sim, port)
    if file and file.exists():
        raise OyaError(f"{file} exists, and a backup replaces nothing; give a new file's name")
    with visit(port, flash) as board, progress_bar("Backing up") as progress:
        saved = board.read(progress=progress)
    if not saved:
        raise OyaError("the device has saved nothing yet, so there is nothing to back up")
    if file:
        folders.write_whole(file, zipped(saved))
    typer.echo(f"Backed up to {file or save_backup(saved)}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A zip from `oya backup`.")],
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
    yes: Yes = False,
) -> None:
    """Make a device hold what a backup does. What it held before is backed up first."""
    from oya_device.layout import CODE_POINTER
    from oya_host.device.backup import read_backup, save_backup
    from oya_host.device.preflight import update_warning
    from oya_host.device.saved.boards import check_room, visit
    from oya_host.device.saved.nights import Shelf
    from oya_host.device.saved.replacing import replace_all
    from oya_host.device.saved.restoring import damaged_paths, fitted, nights_at_stake

    flash = chosen_folder(flash, sim, port)
    files = read_backup(file)
    try:
        damaged = damaged_paths(files)
    except OyaError as error:
        raise OyaError(f"{file}: {error}") from error
    if damaged:
        ask(f"In {file}, {', '.join(damaged)} cannot be read. Restore all the same?", yes)
    count = len(Shelf(files).numbers)
    if warning := update_warning(files):
        ask(f"{warning} Restore all the same?", yes)
    with visit(port, flash, writing=True) as board:
        with progress_bar("Reading") as progress:
            there = board.read(progress=progress)
        files = fitted(files, there)
        check_room(board, there, files)
        if at_stake := nights_at_stake(there, files):
            nights = ", ".join(f"night {night.number} ({night.length})" for night in at_stake)
            ask(f"The device has play that the backup lacks: {nights}. Replace it?", yes)
        if there.items() - files.items():
            typer.echo(f"What the device held is kept in {save_backup(there, 'before-restore')}")
        try:
            with progress_bar("Restoring") as progress:
                replace_all(board, there, files, progress)
        except (OyaError, OSError, KeyboardInterrupt):
            typer.echo("The restore is not finished; run the same command again.", err=True)
            raise
        bare = not flash and not board.read([CODE_POINTER])
    noun = "night" if count == 1 else "nights"
    typer.echo(f"Restored {count} {noun} and the device's settings.")
    if bare:
        typer.echo("Oya is not on this Pico yet; run `oya flash`, which keeps them.")
