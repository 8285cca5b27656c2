"""A few words on what is wild, to stand beside a turn."""

from collections.abc import Sequence

from oya_engine.games.recipes.recipe import Recipe

from .words import Words


def wild_text(
    words: Words, recipe: Recipe, wild: Sequence[int], is_real: bool, most: int = 13
) -> str:
    """It names at `most` so many wild ranks. Oya cannot see what follows a real queen."""
    if recipe.follows_queen and is_real:
        return words.text("recipe.wild_queen")
    told = [words.text("recipe.wild_now", ranks_text(words, wild, most))] if wild else []
    if recipe.extra and is_real:
        told.append(words.text("recipe.extra_now", ranks_text(words, recipe.extra)))
    return " / ".join(told)


def ranks_text(words: Words, ranks: Sequence[int], most: int = 13) -> str:
    names = [words.rank(rank) for rank in sorted(set(ranks))]
    return ",".join(names[:most]) + ("+" if names[most:] else "")
