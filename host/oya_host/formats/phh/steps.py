"""The `actions` of a PHH file, read as steps, and the check that no card is dealt twice."""

import re
from dataclasses import dataclass
from functools import lru_cache

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.deck import BOARD
from oya_host.errors import OyaError
from oya_host.formats import spelling

# A dealer gets this many cards from a pack, after burning three and keeping back the last.
_BEFORE_RESHUFFLE = 48


@dataclass(frozen=True)
class Step:
    verb: str
    player: int  # BOARD for the common cards
    cards: tuple[int, ...] = ()
    amount: float = 0  # as the file has it
    mucks: bool = False


@lru_cache(maxsize=4096)  # Most actions, such as 'p3 f', come again in hand after hand.
def parse_step(action: str, players: int, has_draws: bool) -> Step | None:
    def player(word: str) -> int:
        seats = [f"p{at + 1}" for at in range(players)]
        return seats.index(spelling.choice(word, seats, "a player"))

    without_comment, _, _ = spelling.plain(action).partition("#")
    match without_comment.split():
        case []:
            return None
        case ["d", "db", *cards] if cards:
            return Step("deal", BOARD, _cards(cards))
        case ["d", "dh", who, *cards] if cards:
            return Step("deal", player(who), _cards(cards))
        case [who, "pb" | "f" | "cc" as verb]:
            return Step(verb, player(who))
        case [who, "cbr", amount] if re.fullmatch(r"[0-9]+(\.[0-9]*)?", amount):
            return Step("cbr", player(who), amount=float(amount))
        case [_, "cbr", amount]:
            raise OyaError(f"{spelling.cited(amount)} is not an amount; write it as in 1000.50")
        case [who, "sd", *cards] if has_draws:
            return Step("sd", player(who), _cards(cards))
        case [who, "sm", *cards]:
            return Step("sm", player(who), () if cards == ["-"] else _cards(cards), mucks=not cards)
    raise OyaError("this is not an action of the variant")


def _cards(words: list[str]) -> tuple[int, ...]:
    text = "".join(words).replace("10", "t")
    cards = [card for at in range(0, len(text), 2) for card in _spelt(text[at : at + 2])]
    if JOKER in cards:
        raise OyaError("this variant has no joker")
    return tuple(cards)


@lru_cache
def _spelt(pair: str) -> tuple[int, ...]:
    """A card of which only the rank or suit is known counts as unknown."""
    return (UNKNOWN,) if "?" in pair and len(pair) == 2 else tuple(spelling.cards(pair))


class Pack:
    """Follows the cards of a hand's steps, and refuses one that cannot be dealt."""

    def __init__(self, has_draws: bool) -> None:
        self.has_draws = has_draws
        self.count = 0
        self.owners: dict[int, int] = {}  # by card: to whom it was last dealt
        self.thrown: set[int] = set()  # discarded or folded since then

    def note(self, step: Step) -> None:
        if step.verb == "deal":
            self._deal(step)
        elif step.verb == "sd":
            self._discard(step)
        elif step.verb == "f" and self.has_draws:
            self.thrown.update(card for card, owner in self.owners.items() if owner == step.player)

    def _deal(self, step: Step) -> None:
        self.count += len(step.cards)
        for card in step.cards:
            reshuffled = card in self.thrown and self.count > _BEFORE_RESHUFFLE
            if card in self.owners and not reshuffled:
                raise OyaError(f"{spelling.cards_text([card])} is dealt twice")
            if card != UNKNOWN:
                self.owners[card] = step.player
                self.thrown.discard(card)

    def _discard(self, step: Step) -> None:
        for card in step.cards:
            if card != UNKNOWN:
                self.owners.setdefault(card, step.player)  # It may have been dealt as `??`.
                self.thrown.add(card)
