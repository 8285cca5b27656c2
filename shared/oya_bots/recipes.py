"""A recipe's share of the pot, found by playing its steps out, and the cards to throw in it.

What is wild now is taken to stay so, although a later queen may change that.
"""

from collections.abc import Generator, Sequence

from oya_engine.cards import UNKNOWN, rank_of
from oya_engine.data import Choice
from oya_engine.deck import Dice
from oya_engine.games import EXCHANGE
from oya_engine.games.recipes.recipe import counts_of, thrown_in
from oya_engine.games.recipes.spec import RecipeGame
from oya_engine.shapes import Deal

from .recipe_keeping import Keeping
from .seat import Decision, Seat, Thought

# Work is counted as in `equity`: for each card dealt, and for ranking or sorting out a hand.
_DEALING, _RANKING, _RANKING_TWO_OWN, _SLICE = 3, 15, 120, 150
_MOST_SAMPLES = 300


class _Dealer:
    """Deals out what the seat cannot see. Given the same seed, it makes the same choices."""

    def __init__(self, seat: Seat, seed: bytes) -> None:
        spec, view = seat.spec, seat.view
        assert isinstance(spec, RecipeGame)
        self.seat, self.recipe, self.dice = seat, spec.parsed, Dice(seed)
        self.rankings = spec.rankings(view["wild"][1:])
        self.keeping = Keeping(spec.parsed, self.rankings[0], view["wild"])
        self.boards = view.get("boards", [view["board"]])
        self.unseen = seat.unseen(self.boards[-1])
        self.past, self.future = spec.script[: view["step"] + 1], spec.script[view["step"] + 1 :]
        self.work = 0
        self._ranking = _RANKING_TWO_OWN if self.recipe.uses_two else _RANKING

    def take(self, pool: list[int], count: int) -> list[int]:
        self.work += _DEALING * count
        return [self.dice.pick(pool) for _ in range(min(count, len(pool)))]

    def _play(
        self,
        down: list[int],
        up: list[int],
        steps: Sequence[Deal | str],
        board: list[int],
        pool: list[int],
    ) -> None:
        """Take a hand through these steps. `board` is as it will be after them."""
        for at, step in enumerate(steps):
            if not isinstance(step, str):
                down += self.take(pool, step.down)
                for card in self.take(pool, step.up):
                    up.append(card)
                    if rank_of(card) in self.recipe.extra:
                        down += self.take(pool, 1)
            elif step == EXCHANGE or thrown_in(step):
                later = steps[at + 1 :]
                out = board[: len(board) - counts_of(later).common]
                thrown = self._thrown(down + up, out, step, EXCHANGE not in later)
                for card in thrown:
                    (down if card in down else up).remove(card)
                if step == EXCHANGE:
                    if len(pool) < len(thrown):
                        pool += thrown
                    down += self.take(pool, len(thrown))

    def _thrown(self, hand: list[int], board: list[int], step: str, is_last: bool) -> list[int]:
        """A quick guess at what a player would throw."""
        if step == EXCHANGE:
            self.work += self._ranking
            keep, _ = self.keeping.kept(hand, board, is_last)
        else:
            keep = hand
            for _ in range(min(thrown_in(step), len(hand))):
                self.work += self._ranking * len(keep)
                rests = [[other for other in keep if other != card] for card in keep]
                _, keep = max([(self.rankings[0].strength(rest, board), rest) for rest in rests])
        return [card for card in hand if card not in keep]

    def own(self, hand: list[int], boards: list[list[int]], pool: list[int]) -> list[int]:
        faces = zip(self.seat.hand, self.seat.view["face_up"][self.seat.player])
        up = [card for card, is_up in faces if is_up and card in hand]
        return self._finished([card for card in hand if card not in up], up, boards, pool)

    def rival(self, player: int, boards: list[list[int]], pool: list[int]) -> list[int]:
        """A hand with no up cards is played from the first step, so its exchanges count."""
        seen = self.seat.view["hands"][player]
        up = [card for card in seen if card != UNKNOWN]
        down = self.take(pool, seen.count(UNKNOWN)) if up else []
        if not up:
            self._play(down, up, self.past, self.boards[0], pool)
        return self._finished(down, up, boards, pool)

    def _finished(
        self, down: list[int], up: list[int], boards: list[list[int]], pool: list[int]
    ) -> list[int]:
        """The hand's strengths at the showdown: on each board, its high and then any other half."""
        self._play(down, up, self.future, boards[0], pool)
        strengths = []
        for board in boards:
            for half, ranking in enumerate(self.rankings):
                self.work += self._ranking
                only_down = half and self.recipe.wins == "high-spade"
                strengths.append(ranking.strength(down if only_down else down + up, board))
        return strengths


def equity(
    seat: Seat,
    rivals: list[tuple[int, int]],
    work: int,
    hand: list[int] | None = None,
    seed: bytes = b"",
) -> Generator[None, None, int]:
    """As `equity.equity`. With a `hand`, it is the share if only those cards are kept."""
    dealer = _Dealer(seat, seed or seat.noise())
    to_come = counts_of(dealer.future).common
    won = samples = paused_at = 0
    while not samples or (dealer.work < work and samples < _MOST_SAMPLES):
        pool = list(dealer.unseen)
        boards = [board + dealer.take(pool, to_come) for board in dealer.boards]
        ours, theirs = dealer.own(seat.hand if hand is None else hand, boards, pool), []
        for player, tenths in rivals:
            best = [0] * len(ours)
            for _ in range((tenths + samples % 10) // 10):
                strengths = dealer.rival(player, boards, list(pool))
                best = [max(pair) for pair in zip(best, strengths)]
                if dealer.work - paused_at > _SLICE:
                    paused_at = dealer.work
                    yield
            theirs.append(best)
            if all(our < their for our, their in zip(ours, best)):
                break
        won += _share(ours, theirs, len(dealer.rankings)) // len(boards)
        samples += 1
    return won // samples


def _share(ours: list[int], theirs: list[list[int]], halves: int) -> int:
    """Of one deal, in thousandths for each board."""
    share = 0
    for high in range(0, len(ours), halves):
        is_split = halves == 2 and any(hand[high + 1] for hand in theirs + [ours])
        for at in (high, high + 1) if is_split else (high,):
            strengths = [hand[at] for hand in theirs + [ours]]
            if ours[at] == max(strengths):
                share += (500 if is_split else 1000) // strengths.count(ours[at])
    return share


def exchange(seat: Seat) -> Decision:
    dealer = _Dealer(seat, b"")
    keep, why = dealer.keeping.kept(seat.hand, seat.view["board"], EXCHANGE not in dealer.future)
    thrown = [card for card in seat.hand if card not in keep]
    choice: Choice = ("draw", thrown) if thrown else ("stand",)
    return choice, {"kind": why, "cards": sorted(keep)}


def discard(seat: Seat, work: int) -> Thought:
    """One card at a time, it throws the card without which it does best against one rival."""
    rival = [player for player in seat.view["live"] if player != seat.player][0]
    count, keep = seat.choices["discard"]["asks"][0].most, sorted(seat.hand)
    work_each = work // (count * len(keep))
    seed = seat.noise()  # Each card is tried against the same deals, so that luck counts for less.
    for _ in range(count):
        tried = []
        for card in keep:
            rest = [other for other in keep if other != card]
            share = yield from equity(seat, [(rival, 10)], work_each, rest, seed)
            tried.append((share, rest))
        _, keep = max(tried)
    thrown = [card for card in seat.hand if card not in keep]
    return ("discard", thrown), {"kind": "discard", "cards": keep}
