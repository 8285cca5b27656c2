"""Ranking hands that are typed in."""

from collections.abc import Iterator

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.games import Game
from oya_engine.games.specs import GAMES, NAMES
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_engine.shapes import Bounds
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.story.prose import hand_text
from oya_host.words import TERMINAL as words


def verdict(game: str, typed_hands: list[str], typed_board: str = "") -> list[str]:
    game = spelling.choice(game, NAMES, words("terminal.a_game"))
    spec = GAMES[game]
    if not spec.ranked_by:
        raise OyaError(words("terminal.judge_unranked", game))
    hands, board = [spelling.cards(hand) for hand in typed_hands], spelling.cards(typed_board)
    _check_sizes(spec, hands, board)
    _check_cards(spec, sum(hands, board))
    rankings = spec.rankings()
    if len(rankings) == 1:
        return list(_ranked(rankings[0], hands, board))
    lines = []
    for title, ranking in zip(("judge_high", "judge_low"), rankings, strict=True):
        lines.append(words(f"terminal.{title}"))
        lines += [f"  {line}" for line in _ranked(ranking, hands, board)]
    return lines


def _ranked(ranking: Ranking, hands: list[list[int]], board: list[int]) -> Iterator[str]:
    placed, beaten = judge(ranking, hands, board)
    if not placed:
        yield words("terminal.judge_high_only")
        return
    for place, at, value in placed:
        yield words("terminal.judge_place", place, at + 1, hand_text(value))
    if len(placed) > 1:
        winners = [str(at + 1) for place, at, _ in placed if place == 1]
        key = "terminal.judge_tie" if len(winners) > 1 else "terminal.judge_wins"
        outcome = words(key, words.listed(winners))
        if beaten:
            loser = beaten["player"] + 1
            outcome = words("terminal.judge_ahead", outcome, loser, words.reason(beaten))
        yield outcome
    qualifying = {at for _, at, _ in placed}
    for at in range(len(hands)):
        if at not in qualifying:
            yield words("terminal.judge_no_low", at + 1)


def _check_sizes(spec: Game, hands: list[list[int]], board: list[int]) -> None:
    in_hand, on_board = spec.hand, spec.board
    if spec.has_up_cards:  # When the pack runs short, stud's last card is a common one.
        on_board = Bounds(0, 1)
        if board:
            in_hand = Bounds(in_hand.least - 1, in_hand.most - 1)
    elif in_hand.most == in_hand.least == 2 and not board and len(hands[0]) > 2:
        # Any five cards may play in hold'em, so a hand can be typed together with its board.
        in_hand, on_board = Bounds(5, 7), Bounds(0, 0)
    for at, hand in enumerate(hands, 1):
        if not in_hand.least <= len(hand) <= in_hand.most:
            fault = words("terminal.judge_hand_size", spec.name, _count(in_hand), at, len(hand))
            raise OyaError(words("terminal.judge_one_word", fault) if len(hand) == 1 else fault)
    if not on_board.least <= len(board) <= on_board.most:
        raise OyaError(words("terminal.judge_board_size", spec.name, _count(on_board), len(board)))


def _count(cards: Bounds) -> str:
    if cards.least < cards.most:
        return words("terminal.cards_between", cards.least, cards.most)
    return words("terminal.cards", cards.most) if cards.most else words("terminal.no_cards")


def _check_cards(spec: Game, cards: list[int]) -> None:
    if UNKNOWN in cards:
        raise OyaError(words("terminal.judge_unknown"))
    if JOKER in cards and "joker" not in spec.defaults():
        raise OyaError(words("terminal.judge_joker", spec.name))
    if min(cards) < spec.lowest_card:
        raise OyaError(words("terminal.judge_not_in_pack", spec.name, words.cards([min(cards)])))
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise OyaError(words("terminal.judge_twice", words.cards([card])))
