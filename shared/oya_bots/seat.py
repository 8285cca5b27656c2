"""All that a bot is given, and its own random numbers."""

from collections.abc import Generator
from hashlib import sha256
from typing import Any, TypeAlias

from oya_engine.data import Choice, Choices, NewEntry, View
from oya_engine.games import Game, imported, spec_of

# A line of the catalogue's hint.txt, and its fields by name, as an event has them.
Reason: TypeAlias = dict[str, Any]
# No choice means letting a discard go by, out of turn.
Decision: TypeAlias = tuple[Choice | None, Reason]
Thought: TypeAlias = Generator[None, None, Decision]
# The better move, the reason for it, and roughly what the move that was made costs.
Mistake: TypeAlias = tuple[Choice, Reason, int]


def _spec_in(view: View) -> Game:
    """Hold'em with an extra is played from a recipe, and only such a round has a `step`."""
    spec = spec_of(view["game"])
    return imported("oya_engine.games.recipes.game.as_recipe")(spec) if "step" in view else spec


class Seat:
    def __init__(
        self,
        player: int,
        view: View,
        choices: Choices,
        moves: list[NewEntry],
        level: int,
        seed: int = 0,
    ) -> None:
        """`moves` are the round's so far, as the table saw them."""
        self.player, self.view, self.choices = player, view, choices
        self.moves, self.level = moves, level
        self.spec, self.hand = _spec_in(view), view["hands"][player]
        position = [seed, view["round"], len(moves), player] + self.hand + view["board"]
        self._noise = sha256(repr(position).encode()).digest()

    def noise(self) -> bytes:
        """32 fresh random bytes."""
        self._noise = sha256(self._noise).digest()
        return self._noise

    def chance(self, percent: int) -> bool:
        return self.noise()[0] * 100 < percent * 256

    def unseen(self, gone: list[int]) -> list[int]:
        """The pack, without the cards in sight and those known to be `gone`."""
        seen = set(sum(self.view["hands"], self.view["board"] + gone))
        return [card for card in self.spec.pack(self.view["settings"]) if card not in seen]
