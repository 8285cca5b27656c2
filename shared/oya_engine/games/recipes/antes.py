"""A recipe with antes. It is bet as stud is, and opens from the left until there are up cards."""

from oya_engine.cards import UNKNOWN, ace_low
from oya_engine.data import View
from oya_engine.games.poker.stud import Stud
from oya_engine.ranking.high import high

from .dealing import dealt_by_recipe


class Antes(dealt_by_recipe(Stud)):  # type: ignore[misc]
    def _is_as_razz(self) -> bool:
        return bool(self.recipe.wins == "low")

    def _showing(self) -> list[int]:
        return [player for player in self.live if self.up_cards(player)]

    def open_betting(self) -> bool:
        # Oya does not know whether a real up card has been thrown away, so it asks all the same.
        if self._showing() or (self.deck.real and self.up_in_order):
            return bool(super().open_betting())
        return bool(self.pass_turn(self.order[0]))

    def opener(self) -> int | None:
        """A wild card counts as printed here, and straights and flushes do not count."""
        players = self._showing()
        boards = [self.up_cards(player) for player in players]
        if self.deck.real or any(UNKNOWN in cards for cards in boards):
            return None
        if self.street == 0:
            claims = [max([self._claim_to_bring_in(card) for card in cards]) for cards in boards]
        elif self._is_as_razz():
            claims = [self.high.strength(cards, []) for cards in boards]
        else:
            claims = [high(cards, False) for cards in boards]
        return players[claims.index(max(claims))]

    def _claim_to_bring_in(self, card: int) -> int:
        return ace_low(card) if self._is_as_razz() else -card

    def terms(self) -> dict[str, str]:
        """Without a bring-in, there is nothing to complete."""
        return {} if self.low_card is None else super().terms()

    def view(self, viewer: int | None = None) -> View:
        view: View = super().view(viewer)
        if self.phase == "first":
            view["question"] = {"low": (self.street == 0) != self._is_as_razz()}
        return view
