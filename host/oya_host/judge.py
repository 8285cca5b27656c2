"""Ranking hands that are typed in."""

from collections.abc import Iterator, Sequence

from oya_engine.cards import ACE, JOKER, UNKNOWN
from oya_engine.games import HOUSE, Game, plain_name
from oya_engine.games.every import NAMES
from oya_engine.games.recipes.game import RecipeGame
from oya_engine.games.recipes.named import RECIPE_NAMES
from oya_engine.games.recipes.recipe import check_playable
from oya_engine.night import Night
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_engine.ranking.spade import HIGH_SPADE
from oya_engine.refusal import Refused
from oya_engine.shapes import Bounds
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.record import read_record
from oya_host.formats.refusals import explain
from oya_host.formats.textfile import LineError
from oya_host.story.prose import hand_text
from oya_host.words import TERMINAL as words


def verdict(
    game: str,
    typed_hands: list[str],
    typed_board: str = "",
    settings: Sequence[str] = (),
    follows: str = "",
) -> list[str]:
    """A hand may have a `/` between its down cards and its up cards."""
    game = spelling.choice(game, (*NAMES, *RECIPE_NAMES, HOUSE), words("terminal.a_game"))
    spec = _spec_with(game, settings)
    if not spec.ranked_by:
        raise OyaError(words("terminal.judge_unranked", game))
    hands = [spelling.cards(hand.replace("/", " ")) for hand in typed_hands]
    board = spelling.cards(typed_board)
    _check_sizes(spec, hands, board)
    _check_cards(spec, sum(hands, board))
    rankings, lines = _rankings(spec, follows)
    if len(rankings) == 1:
        return lines + list(_ranked(rankings[0], hands, board))
    high, second = rankings
    lines += [words("terminal.judge_high"), *_indented(_ranked(high, hands, board))]
    if second is HIGH_SPADE:
        down = [_down_cards(spec, hand, number) for number, hand in enumerate(typed_hands, 1)]
        told = _ranked(second, down, [], "terminal.judge_no_spades", "terminal.judge_no_spade")
        return [*lines, words("terminal.judge_spade"), *_indented(told)]
    return [*lines, words("terminal.judge_low"), *_indented(_ranked(second, hands, board))]


def _indented(lines: Iterator[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _spec_with(game: str, settings: Sequence[str]) -> Game:
    night = Night(game)
    for setting in settings:
        name, _, value = spelling.plain(setting).replace('"', "").partition("=")
        if not (name and value):
            raise OyaError(words("terminal.judge_set_form"))
        try:
            list(read_record([f'set "{name}" "{value}"'], night))
        except LineError as error:
            raise OyaError(f"--set {name}: {error.reason}") from error
    if isinstance(night.spec, RecipeGame):
        try:
            check_playable(night.spec.parsed)
        except Refused as refused:
            raise OyaError(explain(refused, night, ())) from refused
    return night.spec


def _rankings(spec: Game, follows: str) -> tuple[list[Ranking], list[str]]:
    """They come with a line of warning, if it was not said what followed the queen."""
    followed = [spelling.rank(follows)] if follows else []
    if isinstance(spec, RecipeGame) and spec.parsed.follows_queen and max([0, *followed]) <= ACE:
        warnings = [] if follows else [words("terminal.judge_queens_only")]
        return spec.rankings(spec.wild_ranks(followed)), warnings
    if follows:
        raise OyaError(words("terminal.judge_follows"))
    return spec.rankings(), []


def _down_cards(spec: Game, typed_hand: str, number: int) -> list[int]:
    down, slash, _ = typed_hand.partition("/")
    if spec.has_up_cards and not slash:
        raise OyaError(words("terminal.judge_slash", number))
    return spelling.cards(down)


def _ranked(
    ranking: Ranking,
    hands: list[list[int]],
    board: list[int],
    none_qualifies: str = "terminal.judge_high_only",
    does_not_qualify: str = "terminal.judge_no_low",
) -> Iterator[str]:
    placed, beaten = judge(ranking, hands, board)
    if not placed:
        yield words(none_qualifies)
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
            yield words(does_not_qualify, at + 1)


def _check_sizes(spec: Game, hands: list[list[int]], board: list[int]) -> None:
    in_hand, on_board = spec.hand, spec.board
    if (
        spec.has_up_cards and not spec.recipe
    ):  # When the pack runs short, stud's last card is a common one.
        on_board = Bounds(0, 1)
        if board:
            in_hand = Bounds(in_hand.least - 1, in_hand.most - 1)
    elif _takes_any_five_of_seven(spec) and not board and len(hands[0]) > 2:
        # Any five cards may play in hold'em, so a hand can be typed together with its board.
        in_hand, on_board = Bounds(5, 7), Bounds(0, 0)
    for at, hand in enumerate(hands, 1):
        if not in_hand.least <= len(hand) <= in_hand.most:
            fault = words(
                "terminal.judge_hand_size", plain_name(spec.name), _count(in_hand), at, len(hand)
            )
            raise OyaError(words("terminal.judge_one_word", fault) if len(hand) == 1 else fault)
    if not on_board.least <= len(board) <= on_board.most:
        raise OyaError(
            words("terminal.judge_board_size", plain_name(spec.name), _count(on_board), len(board))
        )


def _takes_any_five_of_seven(spec: Game) -> bool:
    uses_two = isinstance(spec, RecipeGame) and spec.parsed.uses_two
    return spec.hand == Bounds(2, 2) and spec.board.most == 5 and not uses_two


def _count(cards: Bounds) -> str:
    if cards.least < cards.most:
        return words("terminal.cards_between", cards.least, cards.most)
    return words("terminal.cards", cards.most) if cards.most else words("terminal.no_cards")


def _check_cards(spec: Game, cards: list[int]) -> None:
    if UNKNOWN in cards:
        raise OyaError(words("terminal.judge_unknown"))
    if JOKER in cards and "joker" not in spec.defaults():
        raise OyaError(words("terminal.judge_joker", plain_name(spec.name)))
    if min(cards) < spec.lowest_card:
        raise OyaError(
            words("terminal.judge_not_in_pack", plain_name(spec.name), words.cards([min(cards)]))
        )
    for at, card in enumerate(cards):
        if card in cards[:at]:
            raise OyaError(words("terminal.judge_twice", words.cards([card])))
