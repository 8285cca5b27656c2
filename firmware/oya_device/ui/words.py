"""The catalogue's words, with cards as the display draws them."""

from oya_table.text.words import Words

from .cards import RANKS, cards_text


class ScreenWords(Words):
    def cards(self, cards: list[int]) -> str:
        return cards_text(cards)

    def rank(self, rank: int) -> str:
        return RANKS[rank]
