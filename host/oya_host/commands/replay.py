"""`oya replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from oya_host.commands.common import reporting


def replay(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Records (.oya) or hands (.phh, .phhs)."),
    ],
    as_json: Annotated[
        bool,
        typer.Option("--json", help="One line a record or hand: totals, pot, dealer and turn."),
    ] = False,
) -> None:
    """Play recorded games by the rules, and tell what happened."""
    from oya_host.story.replay import parts_of, summary, telling

    refused: list[object] = []
    for at, file in enumerate(files):
        if len(files) > 1 and not as_json:
            if at > 0:
                typer.echo()
            typer.echo(f"== {typer.format_filename(file)} ==")
        with reporting({"file": file}, as_json, refused):
            for count, part in enumerate(parts_of(Path(file))):
                number = None if isinstance(part, Path) else part.number
                place = {"file": file} | ({} if number is None else {"hand": number})
                with reporting(place, as_json, refused):
                    if as_json:
                        typer.echo(json.dumps(place | summary(part), default=float))
                        continue
                    if number is not None:
                        if count > 0:
                            typer.echo()
                        typer.echo(f"-- Hand {number} --")
                    for line in telling(part):
                        typer.echo(line)
    raise typer.Exit(1 if refused else 0)
