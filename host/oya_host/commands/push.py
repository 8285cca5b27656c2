"""`oya push`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from oya_host.commands.common import Flash, Port, Sim, chosen_folder, progress_bar


def push(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="TOML as `oya pull` writes it, or names as CSV or one a line."
        ),
    ],
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
) -> None:
    """Send a roster, house rules and clocks. Each part in the file replaces the device's."""
    from oya_host import folders
    from oya_host.device.saved.boards import check_room, visit
    from oya_host.device.saved.documents import Drafts
    from oya_host.device.saved.records import file_setup
    from oya_host.formats.setup.pushing import files_for, names_in, setup_of
    from oya_host.formats.setup.reader import read_setup
    from oya_host.formats.setup.writer import write_setup

    flash = chosen_folder(flash, sim, port)
    notices: list[str] = []
    setup = read_setup(file, notices)
    with visit(port, flash, writing=True) as board:
        with progress_bar("Reading") as progress:
            saved = board.read(progress=progress)
        files, before = files_for(setup, saved, notices), setup_of(Drafts(saved))
        check_room(board, saved, saved | files)
        if any(item not in setup[part] for part in setup for item in before[part]):
            kept, _ = file_setup(folders.backups(), write_setup(before), date.today())
            notices.append(f"What this replaces is kept in {kept}")
        board.write(files)
    for notice in notices:
        typer.echo(notice)
    for part, items in setup.items():
        typer.echo(f"{part.capitalize()}: {', '.join(names_in({part: items})) or 'none'}")
