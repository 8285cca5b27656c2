"""`oya review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from oya_host.commands.common import Language, reporting


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record (.oya) or a hand (.phh).")],
    player: Annotated[str, typer.Option(metavar="NAME", help="Whose decisions to review.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="One object, with the costliest of its mistakes first.")
    ] = False,
    language: Language = "en",
) -> None:
    """List a player's decisions where the strong computer would clearly have done otherwise."""
    from oya_host.coach.record import review_of, summary, telling
    from oya_host.words import FullWords

    words, refused = FullWords(language), list[object]()
    with reporting({"file": file}, as_json, refused):
        reviewed = review_of(Path(file), player, words)
        if as_json:
            typer.echo(json.dumps({"file": file} | summary(reviewed, words)))
        else:
            typer.echo("\n".join(telling(reviewed, words)))
    raise typer.Exit(1 if refused else 0)
