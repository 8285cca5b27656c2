"""A choice of the host's, question by question.

Asking and submitting run the same script with the same answers. So whatever a face has been led
through is accepted, and no rule has to be written a second time to check it.
"""

from collections.abc import Callable
from typing import Any

from oya_engine.refusal import Refused, require
from oya_table.data import HostVerb, Move, Question, Receipt, Script
from oya_table.moves import move_of
from oya_table.sitting import Sitting

from .answers import checked
from .asks import STAND, CountSaved

_NIGHTS = ("new-night", "same-again", "play-alone", "practice", "gather")
_ENDING = ("end", "reopen", "resume", "delete-night")
_PEOPLE = (
    "rebuy", "join", "sit-out", "back", "leave", "seat", "rename", "add-computer", "computer",
    "hints",
)  # fmt: skip
_SLIPS = ("void", "drop", "move", "dealer", "draw-dealer", "draw-seats")
_CHANGES = ("game", "stakes", "mode", "chips", "match", "extras")
_TOURNAMENT = ("tournament", "terms", "knock-out", "add-on", "icm-deal", "end-tournament")


def script_of(verb: HostVerb) -> Callable[[Sitting], Script]:
    if verb in ("round", "bomb-pot", "bounty"):
        from .next_round import SCRIPTS
    elif verb in ("undo", "redo"):
        from .undoing import SCRIPTS
    elif verb in _PEOPLE:
        from .people import SCRIPTS
    elif verb in _SLIPS:
        from .slips import SCRIPTS
    elif verb in ("correct", "correct-buy-in"):
        from .corrections import SCRIPTS
    elif verb == "catch-up":
        from .catching_up import SCRIPTS
    elif verb in _CHANGES:
        from .changes import SCRIPTS
    elif verb in ("mix", "dealers-choice"):
        from .mixing import SCRIPTS
    elif verb == "write-game":
        from .writing import SCRIPTS
    elif verb in ("money", "count"):
        from .money import SCRIPTS
    elif verb in _TOURNAMENT:
        from .tournaments import SCRIPTS
    elif verb in _NIGHTS:
        from .new_night import SCRIPTS
    elif verb in _ENDING:
        from .ending import SCRIPTS
    else:
        from .clocks import SCRIPTS
    return SCRIPTS[verb]


class Conversation:
    """Nothing changes before `carry_out`. After a refusal, start another from the same answers."""

    def __init__(self, sitting: Sitting, choice: Move) -> None:
        from .offers import offers

        verb: Any = choice[0]
        found = offers(sitting)
        if verb not in found.offered:
            raise Refused(*found.barred.get(verb, ("not-offered",)))
        self._sitting = sitting
        self.verb: HostVerb = verb
        self.answers: list[Any] = []
        # How many answers came before the last one that the host gave; -1 if they gave none.
        self.before_the_last = -1
        self._before_counts: list[int] = []  # the same, for each count of real chips
        self._script = script_of(verb)(sitting)
        self.question: Question | None = next(self._script)
        for answer in choice[1:]:
            self.answer(answer)

    @property
    def choice(self) -> Move:
        return move_of(self.verb, self.answers)

    def answer(self, answer: Any) -> None:
        question = self.question
        require(question, "not-offered")
        assert question
        self.question = self._script.send(checked(question, answer))
        if not question.get("routine"):
            self.before_the_last = len(self.answers)
        if question.get("resumes"):
            self._before_counts.append(len(self.answers))
        self.answers.append(answer)

    def carry_out(self) -> Receipt:
        require(self.question is None, "unanswered")
        try:
            self._script.send(None)
        except StopIteration as done:
            receipt: Receipt | None = done.value
            return receipt or {}
        except CountSaved:
            return {"then": self._after_the_count()}
        raise AssertionError  # A script asks nothing once it is ready.

    def _after_the_count(self) -> Move:
        """A choice that asked about the stacks only because of a miscount no longer does."""
        at = self._before_counts[0]
        choice = move_of(self.verb, self.answers[:at])
        question = Conversation(self._sitting, choice).question
        if question and question.get("resumes"):
            return move_of(self.verb, self.answers[:at] + [STAND])
        return choice
