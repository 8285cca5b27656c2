"""`oya flash`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from oya_device import VERSION
from oya_host.commands.common import Port, Yes, ask, progress_bar
from oya_host.errors import OyaError

if TYPE_CHECKING:
    from oya_host.device.link import Link


def flash(
    port: Port = None,
    uf2: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="MicroPython to install, if any is, in place of a download."
        ),
    ] = None,
    display: Annotated[
        Literal["ssd1306", "ssd1309", "sh1106"] | None,
        typer.Option(help="The display's controller. Kept as it is if left out; ssd1306 at first."),
    ] = None,
    yes: Yes = False,
) -> None:
    """Install or update Oya on a Pico, Pico W, Pico 2 or Pico 2 W, keeping its saved nights.

    For a new Pico, hold its BOOTSEL button while you plug it in.
    """
    from oya_host.device import bootsel, build
    from oya_host.device.backup import save_backup
    from oya_host.device.identity import identify
    from oya_host.device.install import Installation
    from oya_host.device.link import Link, ports
    from oya_host.device.preflight import update_warning, with_display

    main, code = build.main_file(), build.code_files()
    fresh = None if port else _new_pico(uf2)
    with ExitStack() as visits:
        board = visits.enter_context(Link(fresh or port or ports.find_port(takes_sim=False)))
        identity, image = identify(board), None
        if identity.wireless:
            ask(
                f"This {identity.name} runs a MicroPython that keeps memory and flash for its "
                f"radio. Swap it for the plain {identity.chip.board}'s, keeping its files?",
                yes,
            )
            image = bootsel.read_uf2(uf2, identity.chip)
        elif uf2 and not fresh:
            typer.echo(f"Not using {uf2}: that takes a Pico in BOOTSEL mode, and no --port.")
        installation = Installation(board)
        if other := installation.other_program:
            ask(f"This Pico starts another program ({', '.join(other)}). Replace it?", yes)
            typer.echo(f"Kept a copy of it in {save_backup(other, 'replaced-program')}")
        with progress_bar("Backing up") as progress:
            saved = board.read(progress=progress)
        backup = save_backup(saved) if saved else None
        if backup:
            typer.echo(f"Backed up the saved nights to {backup}")
        if warning := update_warning(saved):
            ask(f"{warning} Install all the same?", yes)
        preferences = with_display(saved, display) if display else {}
        if image:
            board = _swap(visits, board, image, saved, backup)
            installation = Installation(board)
        with progress_bar("Installing") as progress:
            changed = installation.run(main, code, progress)
        board.write(preferences)
    typer.echo(f"Oya {VERSION} is {'now' if changed else 'already'} on the Pico at {board.port}.")


def _new_pico(uf2: Path | None) -> str | None:
    """If one is in BOOTSEL mode, install MicroPython on it and return its port."""
    from oya_host.device import bootsel
    from oya_host.device.link.ports import pico_ports

    drives, ports = bootsel.drives(), pico_ports()
    if not drives:
        return None
    chip = bootsel.chip_of(drives[0])
    if len(drives) > 1 or ports:
        raise OyaError("several boards are plugged in, one in BOOTSEL mode; leave just one")
    image = bootsel.read_uf2(uf2, chip)
    typer.echo(f"Installing MicroPython for the {chip.board} on {drives[0]}")
    return bootsel.install_micropython(drives[0], image)


def _swap(
    visits: ExitStack, board: "Link", image: bytes, saved: dict[str, bytes], backup: Path | None
) -> "Link":
    from oya_host.device.backup import save_backup
    from oya_host.device.saved.replacing import replace_all
    from oya_host.device.swap import other_files, swapped

    with progress_bar("Backing up its other files") as progress:
        others = other_files(board, progress)
    if others:
        typer.echo(f"Backed up its other files to {save_backup(others, 'other-files')}")
    typer.echo("Swapping MicroPython. On Linux, open the drive that appears, to mount it.")
    try:
        board = visits.enter_context(swapped(board, image))
        with progress_bar("Restoring") as progress:
            replace_all(board, {}, saved, progress)
            board.write(others, progress)
    except (OyaError, OSError, KeyboardInterrupt):
        then = f', then `oya restore "{backup}"`' if backup else ""
        typer.echo(f"The swap is not finished; run `oya flash` again{then}.", err=True)
        raise
    return board
