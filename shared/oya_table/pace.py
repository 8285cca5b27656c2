"""What a round waits for by itself: a computer's move, and the calls for a discard.

Where phones play, every discard is followed by the same wait whoever could call, so that it gives
no hand away. Then the rules' order decides who has the card, and not the quickest thumb.
"""

from __future__ import annotations

from collections.abc import Generator

from oya_bots import first_move
from oya_bots.seat import Thought
from oya_engine.data import Choice

from . import moves
from .bots import thought
from .data import AnyVerb
from .sitting import Sitting

PACE_MS = 1000  # between two computers' moves, so that people can follow them
CALL_MS = 3000


class Pace:
    """It lasts for one version of the table."""

    def __init__(self, sitting: Sitting, before: Pace | None) -> None:
        self._sitting, self.version, self._since = sitting, sitting.version, sitting.ticks()
        night = sitting.night
        self._view = view = night.view()
        turn, bots, callers = view["turn"], night.computers, view.get("callers", [])
        self.is_bots_turn = sitting.is_bots_turn
        self.only_bots_left = all(bots[player] for player in view.get("live", view["order"]))
        self.people_may_call = any(not bots[player] for player in callers)
        self.is_gathering = bool(callers) and any(p in view["order"] for p in sitting.remote)
        self._waits_for_a_pass = False
        alone = sitting.alone
        if alone is not None and self.people_may_call:
            # Among several people, waiting only when someone can call would give their hand away.
            self.people_may_call = self._waits_for_a_pass = night.offer(alone, "claim") is not None
        # Whoever is about to move comes before any call, so the calls wait for their wish.
        self._awaited: int | None = None
        if self.is_gathering and turn is not None and not bots[turn]:
            self._awaited = None if night.offer(turn, "take") is None else turn
        self._skips: bool = bool(before and before._skips and self.only_bots_left)
        self.is_hurried = self._skips
        self.wishes: dict[int, Choice] = {}
        self._looker: int | None = None
        self._thinking: Generator[None, None, tuple[int, Choice] | None] | None = None
        self._decided = False
        self._move: tuple[int, Choice] | None = None

    @property
    def is_thinking(self) -> bool:
        return not self._decided

    @property
    def awaits_calls(self) -> bool:
        return self.is_gathering and self._sitting.since(self._since) < CALL_MS

    def verbs(self) -> list[AnyVerb]:
        if not self.is_bots_turn:
            return []
        return ["hurry", "skip"] if self.only_bots_left else ["hurry"]

    def hurry(self, to_the_result: bool) -> None:
        self.is_hurried = True
        self._skips = self._skips or to_the_result

    def is_contested(self) -> bool:
        """Whether someone else could have the discard before the player who asks for it."""
        return bool(self._view.get("callers"))

    def wish(self, player: int, choice: Choice, looks: bool) -> None:
        """It stands unless someone who comes first wants the card too."""
        self.wishes[player], self._looker = choice, player if looks else self._looker
        self._thinking, self._decided = None, False
        if not self.is_gathering:
            while not self._decided:
                self._think()
            self._play()

    def tick(self, hold: bool) -> bool:
        sitting = self._sitting
        if not (self.is_bots_turn or self.is_gathering):
            return False
        if hold:
            self._thinking = None
            if not self.is_gathering:  # The move gets its full time once the host is back.
                self._since = sitting.ticks()
            return False
        if not sitting.journal.has_room():
            if self.is_bots_turn:  # Computers alone would never end such a round.
                sitting.record(("void",))
            return self.is_bots_turn
        if not self._decided:
            self._think()
            return True
        if not self._time_is_up():
            return False
        self._play()
        return True

    def _time_is_up(self) -> bool:
        waited = self._sitting.since(self._since)
        if self.is_gathering:
            return waited >= CALL_MS and (self._awaited is None or self._awaited in self.wishes)
        if self.is_hurried or self._waits_for_a_pass:
            return self.is_hurried
        return waited >= (CALL_MS if self.people_may_call else PACE_MS)

    def _think(self) -> None:
        """One slice, so that a key never waits long."""
        if self._thinking is None:
            self._thinking = first_move(self._view, self._wish_of)
        try:
            next(self._thinking)
        except StopIteration as end:
            self._thinking, self._decided, self._move = None, True, end.value

    def _wish_of(self, player: int) -> Thought:
        if self._sitting.night.computers[player]:
            return thought(self._sitting, player)
        return _settled(self.wishes.get(player))

    def _play(self) -> None:
        self.is_gathering = False
        if self._move:
            player, choice = self._move
            self.wishes, self._decided = {}, False  # If it cannot be saved, it is decided afresh.
            moves.play(self._sitting, player, choice, player == self._looker)


def _settled(choice: Choice | None) -> Thought:
    yield
    return choice, {}
