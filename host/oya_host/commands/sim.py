"""`oya sim`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from oya_host import folders
from oya_host.commands.common import Listen, NoBrowser, PagePort, Phones, Sim, chosen_folder
from oya_host.errors import OyaError

_PNG_HEADER = 33  # bytes
_KEYS_HELP = (
    "Press these with no browser, and print the screen's text: 0-9 A-D * #, "
    "{twice KEY} for a doubled press, {hold KEY}, {release KEY}, {wait MILLISECONDS}, "
    "and {cut} for a power cut."
)
_FLASH_HELP = (
    "The folder that keeps the saved nights. Without it, the page uses one in your data folder, "
    "and --keys starts blank and keeps nothing."
)


def sim(
    keys: Annotated[str | None, typer.Option(metavar="SCRIPT", help=_KEYS_HELP)] = None,
    png: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --keys, save the last screen.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="With --keys, the same deals each time.")
    ] = None,
    flash: Annotated[Path | None, typer.Option(metavar="DIR", help=_FLASH_HELP)] = None,
    sim: Sim = False,
    chip: Annotated[
        bool, typer.Option("--chip", help="Put an emulated Pico behind the page. It is slow.")
    ] = False,
    port: PagePort = 0,
    no_browser: NoBrowser = False,
    phones: Phones = False,
    listen: Listen = None,
) -> None:
    """Try Oya with no hardware: the real firmware behind a page that looks like the device."""
    if keys is None and (png or seed is not None):
        raise OyaError("--png and --seed are for a script of presses; add --keys")
    if keys is not None and (chip or port):
        raise OyaError("--chip and --port are for the page, and --keys shows none; drop one")
    if keys is not None and (phones or listen):
        raise OyaError("--phones serves a page, and --keys shows none; drop one")
    flash = chosen_folder(flash, sim)
    if keys is None:
        _serve(flash, chip, port, not no_browser, phones, listen)
    else:
        _press(keys, png, seed, flash)


def _serve(
    flash: Path | None, chip: bool, port: int, browser: bool, phones: bool, listen: str | None
) -> None:
    from oya_host.locking import claimed
    from oya_host.sim.page import Simulator
    from oya_host.sim.simulated import Simulated
    from oya_host.web.address import secret_address
    from oya_host.web.opening import show
    from oya_host.web.phones.site import phones_served

    if chip:
        from oya_host.sim.emulated import Emulated
    folder = flash or folders.simulator()
    with claimed(folder) as files, phones_served(phones, listen) as hub:
        typer.echo(f"The flash is kept in {folder}")
        machine = Emulated(files, phones) if chip else Simulated(files, phones)
        address = secret_address(folder / ".address", port)
        simulator = Simulator(machine, hub, address.root, chip)
        show(simulator.site, address, hub, browser, simulator.run)


def _press(keys: str, png: Path | None, seed: int | None, flash: Path | None) -> None:
    from oya_host.locking import claimed
    from oya_host.sim import oled
    from oya_host.sim.device import Device

    if png and png.exists():
        with png.open("rb") as file:  # a PNG's header gives its size and depth
            if not oled.png(bytes(oled.WIDTH * oled.PAGES)).startswith(file.read(_PNG_HEADER)):
                raise OyaError(f"{png} exists and is not a saved screen; give --png another name")
    with claimed(flash) if flash else nullcontext() as files:
        device = Device(files, seed)
        device.run(keys)
    typer.echo(device.text)
    if png:
        folders.write_whole(png, oled.png(device.picture))
    if device.board.errors:
        raise OyaError(f"the firmware stopped with {device.board.errors[0]!r}; please report it")
