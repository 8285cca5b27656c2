"""`oya hint`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from oya_host.commands.common import reporting


def hint(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Records (.oya) or hands (.phh).")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="One line a file: player, move and why.")
    ] = False,
    level: Annotated[
        Literal["easy", "normal", "strong"],
        typer.Option(case_sensitive=False, help="Which computer to ask."),
    ] = "strong",
    seed: Annotated[int, typer.Option(metavar="N", help="For its own random numbers.")] = 0,
) -> None:
    """Say what the computer would do where each record stops, and why."""
    from oya_engine.night import LEVELS
    from oya_host.hint import advice

    refused: list[object] = []
    for file in files:
        with reporting({"file": file}, as_json, refused):
            told = advice(Path(file), LEVELS.index(level), seed)
            name = f"{typer.format_filename(file)}: " if len(files) > 1 else ""
            line = name + "{player} {move}: {why}".format(**told)
            typer.echo(json.dumps({"file": file} | told) if as_json else line)
    raise typer.Exit(1 if refused else 0)
