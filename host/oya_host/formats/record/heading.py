"""A `round` line and the `seed`, `cards` and board lines under it, which make one entry."""

import re
from collections.abc import Iterator

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.games import EXCHANGE
from oya_engine.night import Night
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.record.fields import CARDS, PLAYER
from oya_host.formats.record.grammar import BOARDS
from oya_host.formats.record.words import Words

Source = bytes | list[list[int] | None] | None


class Heading:
    def __init__(self, line: int, night: Night) -> None:
        self.line = line
        self.night = night
        self.seed: bytes | None = None
        self.lists: list[list[int] | None] = [None] * (len(night.names) + 2)  # and two boards
        self.line_of_card: dict[int, int] = {}  # the last that lists it

    @property
    def source(self) -> Source:
        if all(cards is None for cards in self.lists):
            return self.seed
        return self.lists[:-1] if self.lists[-1] is None else self.lists

    def add(self, verb: str, words: Words, line: int) -> None:
        words.usage = {"seed": "seed HEX", "cards": "cards NAME CARDS"}.get(verb, f"{verb} CARDS")
        if self.seed or (verb == "seed" and self.source):
            raise OyaError("a round has one seed, or 'cards' and 'board' lines, but not both")
        if verb == "seed":
            digits = spelling.plain("".join(words.rest()))
            if not re.fullmatch("(?:[0-9a-f]{2}){1,64}", digits):
                raise OyaError("a seed is pairs of hexadecimal digits, at most 64 of them")
            self.seed = bytes.fromhex(digits)
            return
        spec, owners = self.night.spec, [*self.night.names, "the board", "the second board"]
        if verb == "board2" and not (spec.has_blinds and spec.board.most):
            raise OyaError("only a game with blinds and a board can have a second board")
        owner = words.player() if verb == "cards" else len(self.night.names) + BOARDS.index(verb)
        if self.lists[owner] is not None:
            raise OyaError(f"{owners[owner]}'s cards are listed already; put them all on one line")
        cards = self.lists[owner] = CARDS.read(words) if words else []
        for card in cards:
            if card != UNKNOWN:
                self._check(card)
                self.line_of_card[card] = line

    def _check(self, card: int) -> None:
        if card not in self.night.spec.pack(self.night.settings):
            name = "the joker" if card == JOKER else spelling.cards_text([card])
            raise OyaError(f"this game is played without {name}")
        refills = self.night.spec.family == "melding" or EXCHANGE in self.night.spec.script
        if card in self.line_of_card and not refills:
            first = self.line_of_card[card]
            raise OyaError(f"{spelling.cards_text([card])} is listed twice, first on line {first}")


def heading_lines(source: Source, night: Night) -> Iterator[str]:
    yield "round"
    if isinstance(source, bytes):
        yield f"seed {source.hex()}"
    elif source:
        owners = [f"cards {PLAYER.write(player, night)}" for player in range(len(night.names))]
        for owner, cards in zip([*owners, *BOARDS], source, strict=False):
            if cards or (cards is not None and owner not in BOARDS):
                yield f"{owner} {spelling.cards_text(cards)}".rstrip()
