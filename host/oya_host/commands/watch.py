"""`oya watch`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from oya_host import folders
from oya_host.commands.common import Listen, NoBrowser, PagePort, Phones, Port, Sim, chosen_folder
from oya_host.errors import OyaError


def watch(
    port: Port = None,
    flash: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            exists=True,
            file_okay=False,
            help="Watch the simulator's flash folder instead of a Pico.",
        ),
    ] = None,
    sim: Sim = False,
    page_port: PagePort = 0,
    no_browser: NoBrowser = False,
    phones: Phones = False,
    listen: Listen = None,
) -> None:
    """Show the live table on a page for a TV or laptop. The game is not interrupted."""
    from oya_host.web.address import Address, secret_address
    from oya_host.web.opening import show
    from oya_host.web.phones.site import phones_served
    from oya_host.web.server import listening
    from oya_host.web.watch.page import laptop_site
    from oya_host.web.watch.sources import (
        Requests,
        docking,
        from_folder,
        from_port,
        relay,
        watching,
    )

    flash = chosen_folder(flash, sim, port)
    if flash and phones:
        raise OyaError("a folder is only read, so phones cannot play; use `oya sim --phones`")
    with phones_served(phones, listen) as hub:
        requests = Requests()
        hub.send = requests.put
        follow = partial(docking, requests) if phones else watching
        source = from_folder(flash) if flash else from_port(port, follow)
        run = partial(relay, source, hub, typer.echo)
        if phones:  # The page then runs the evening, and shows the phones' secret.
            address = secret_address(folders.data() / "watch.json", page_port)
        else:
            address = Address(listening(page_port))
        show(laptop_site(hub, address.root, phones), address, hub, not no_browser, run)
