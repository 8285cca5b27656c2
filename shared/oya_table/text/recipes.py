"""A recipe in words, for Help and for the preview of a house game."""

from oya_engine.games import BET, EXCHANGE
from oya_engine.games.recipes.recipe import Recipe, thrown_in
from oya_engine.shapes import Deal

from .wild import ranks_text
from .words import Words

_HANDS = {
    "low": "razz", "deuce-low": "deuce", "badugi": "badugi", "high-low": "{} low",
    "high-spade": "{} spade", "high": "{}",
}  # fmt: skip


def guide_of(recipe: Recipe) -> str:
    """What guide.txt would hold for this game. The word `recipe` stands for its `paragraphs`."""
    is_wild = recipe.wild or recipe.follows_queen
    high = "SHORT short" if recipe.short else "WILD high" if is_wild else "FIVE high"
    if recipe.has_blinds:
        flow = "SMALL_BLIND ANTE BB_ANTE recipe LIMIT RAISES"
        flow += " TWICE BOMB_POTS" if recipe.counts.common else ""
    elif recipe.counts.up:
        bring_in = "BRING_HIGH LOW_OPENS" if recipe.wins == "low" else "BRING_LOW HIGH_OPENS"
        flow = f"ANTE recipe {bring_in} UNITS RAISES"
    else:
        flow = "ANTE recipe LEFT_OPENS UNITS RAISES"
    return f"ranks / {_HANDS[recipe.wins].format(high)} / {flow} / -"


def paragraphs(words: Words, recipe: Recipe) -> list[str]:
    """Its steps, and then how a hand is made and won."""
    return [step_text(words, step) for step in recipe.script] + rules_text(words, recipe)


def step_text(words: Words, step: Deal | str) -> str:
    if step in (BET, EXCHANGE):
        return words.text_in("recipe", step)
    if isinstance(step, str):
        return words.text("recipe.discard", thrown_in(step))
    if step.board:
        return words.text("recipe.common", step.board)
    return words.text("recipe.up", step.up) if step.up else words.text("recipe.down", step.down)


def rules_text(words: Words, recipe: Recipe) -> list[str]:
    lines = [words.text("recipe.short")] if recipe.short else []
    if recipe.follows_queen:
        lines.append(words.text("recipe.follow_queen"))
    elif recipe.wild:
        lines.append(words.text("recipe.wild", ranks_text(words, recipe.wild)))
    if recipe.extra:
        lines.append(words.text("recipe.extra", ranks_text(words, recipe.extra)))
    if recipe.uses_two:
        lines.append(words.text("flow.two_three"))
    return lines + [words.text_in("recipe", "wins_" + recipe.wins)]
