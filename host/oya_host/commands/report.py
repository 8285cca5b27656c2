"""`oya report`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from oya_host.commands.common import (
    Flash,
    Language,
    NightName,
    Port,
    Secrets,
    Sim,
    Yes,
    chosen_folder,
    open_night,
)
from oya_host.commands.output import default_name, format_of, write_output


def report(
    night: NightName = "last",
    form: Annotated[
        Literal["html", "txt", "png"] | None,
        typer.Option("--format", case_sensitive=False, help="Else as --out ends, or else html."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Else named as the night, here.")
    ] = None,
    language: Language = "en",
    secrets: Secrets = False,
    port: Port = None,
    flash: Flash = None,
    sim: Sim = False,
    yes: Yes = False,
) -> None:
    """Write a night as one page, or as a few lines or a picture for a group chat."""
    from oya_host.report import file_of, kind_of

    flash = chosen_folder(flash, sim, port)
    chosen = form or format_of(out, ["html", "txt", "png"])
    source = open_night(night, port, flash)
    name = default_name(source.name, secrets and chosen == "html", f".{chosen}", language)
    write_output(out, name, file_of(source, language, chosen, secrets), kind_of, yes)
