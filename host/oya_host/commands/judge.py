"""`oya judge`."""

from typing import Annotated

import typer


def judge(
    game: Annotated[str, typer.Argument(help="A game with ranked hands, such as holdem or razz.")],
    hands: Annotated[
        list[str],
        typer.Argument(metavar="HAND...", help="Each hand as one word, AsKd, or quoted, 'A♠ 10h'."),
    ],
    board: Annotated[str, typer.Option(metavar="CARDS", help="The common cards.")] = "",
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="A setting of house, such as wild=2."),
    ] = None,
    follows: Annotated[
        str, typer.Option(metavar="RANK", help="The rank that followed the last up queen.")
    ] = "",
) -> None:
    """Rank hands by a game's rules, and say why."""
    from oya_host.judge import verdict

    typer.echo("\n".join(verdict(game, hands, board, settings or [], follows)))
