"""`oya doctor`."""

import typer

from oya_host.commands.common import Flash, Port, Sim, chosen_folder


def doctor(port: Port = None, flash: Flash = None, sim: Sim = False) -> None:
    """Say what is attached and how it is, with the cure for each fault."""
    from oya_host.device.doctor import examine

    flash = chosen_folder(flash, sim, port)
    faulty = False
    for finding in examine(port, flash):
        faulty = faulty or not finding.sound
        mark = typer.style("ok   ", "green") if finding.sound else typer.style("FAULT", "red")
        typer.echo(f"{mark} {finding.subject}: {finding.text}")
    raise typer.Exit(1 if faulty else 0)
