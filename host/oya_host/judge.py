"""Ranking hands that are typed in."""

from collections.abc import Iterator

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.games import Game
from oya_engine.games.specs import GAMES, NAMES
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.story.prose import hand_text
from oya_host.words import TERMINAL

_NO_LOW = "No hand has a low, so high takes all"


def verdict(game: str, typed_hands: list[str], typed_board: str = "") -> list[str]:
    game = spelling.choice(game, NAMES, "a game")
    spec = GAMES[game]
    if not spec.ranked_by:
        raise OyaError(f"{game} does not rank hands; name a poker game, blackjack or three-card")
    hands, board = [spelling.cards(hand) for hand in typed_hands], spelling.cards(typed_board)
    _check_sizes(spec, hands, board)
    _check_cards(spec, sum(hands, board))
    rankings, lines = spec.rankings(), []
    for title, ranking in zip(("High", "Low"), rankings, strict=False):
        ranked = list(_ranked(ranking, hands, board))
        lines += [f"{title}:", *(f"  {line}" for line in ranked)] if rankings[1:] else ranked
    return lines


def _ranked(ranking: Ranking, hands: list[list[int]], board: list[int]) -> Iterator[str]:
    placed, beaten = judge(ranking, hands, board)
    for place, at, value in placed:
        yield f"{place}. Hand {at + 1}: {hand_text(value)}"
    if placed[1:]:
        winners = [str(at + 1) for place, at, _ in placed if place == 1]
        tie = f"Hands {spelling.listed(winners, 'and')} tie"
        outcome = tie if winners[1:] else f"Hand {winners[0]} wins"
        if beaten:
            outcome += f", ahead of hand {beaten['player'] + 1} by {TERMINAL.reason(beaten)}"
        yield outcome
    lacking = sorted(set(range(len(hands))) - {at for _, at, _ in placed})
    yield from [f"Hand {at + 1} has no low" for at in lacking] if placed else [_NO_LOW]


def _check_sizes(spec: Game, hands: list[list[int]], board: list[int]) -> None:
    sizes, boards = (range(least, most + 1) for least, most in (spec.hand, spec.board))
    if spec.has_up_cards:  # a short pack gives one common card
        sizes, boards = range(sizes.start - bool(board), sizes.stop - bool(board)), range(2)
    elif spec.hand == (2, 2) and not board and len(hands[0]) > 2:  # any five may play
        sizes, boards = range(5, 8), range(1)
    for at, hand in enumerate(hands, 1):
        if len(hand) not in sizes:
            cure = "; write a hand as one word, AsKd, or in quotes" if len(hand) == 1 else ""
            raise OyaError(
                f"a {spec.name} hand has {_count(sizes)}, but hand {at} has {len(hand)}{cure}"
            )
    if len(board) not in boards:
        raise OyaError(f"{spec.name} takes {_count(boards)} in --board, not {len(board)}")


def _count(sizes: range) -> str:
    if len(sizes) == 1:
        return f"{sizes[0] or 'no'} cards"
    return f"{sizes[0]} to {sizes[-1]} cards"


def _check_cards(spec: Game, cards: list[int]) -> None:
    if UNKNOWN in cards:
        raise OyaError("?? cannot be judged; name every card")
    if JOKER in cards and "joker" not in spec.defaults():
        raise OyaError(f"{spec.name} is played without the joker; only draw-first has one")
    if min(cards) < spec.lowest_card:
        raise OyaError(f"{spec.name} is played without {spelling.cards_text([min(cards)])}")
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise OyaError(f"{spelling.cards_text([card])} appears twice; a deck has one")
