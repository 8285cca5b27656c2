"""Moves in the game itself: which of the engine's a role is offered, and saving one."""

from collections.abc import Iterable
from typing import Any

from oya_engine.choosing import details_within
from oya_engine.data import Choice, Offer, Verb
from oya_engine.refusal import require

from .data import AnyVerb, Move, Moves, Role
from .dealing import deal
from .roles import HOST
from .sitting import Sitting
from .storage.journal import entry_in

_FOR_ANY_SEAT: tuple[Verb, ...] = ("next", "done")  # The other moves of no seat are the host's.
_LONG_ROUND = 100  # steps, after which a round that can be closed without loss goes on in a new one


def move_of(verb: AnyVerb, details: Iterable[Any]) -> Move:
    """MicroPython cannot spread a list into a tuple with a star."""
    move: Any = (verb,) + tuple(details)
    return move  # type: ignore[no-any-return]


def is_seated(sitting: Sitting, role: Role) -> bool:
    return sitting.is_open and type(role) is int and role in sitting.night.seating.present()


def offered(sitting: Sitting, role: Role) -> Moves:
    if not (sitting.is_open and sitting.journal.has_room()):
        return {}
    night = sitting.night
    choices: Any = {}
    if role == HOST and night.in_round:
        choices = night.choices(None)
        if hands := _hands_to_key(sitting):
            choices["shows"] = {"by_player": hands}
    elif isinstance(role, int) and 0 <= role < len(night.names):
        choices = night.choices(role)
        for verb in list(choices):
            if _is_withheld(sitting, role, verb):
                del choices[verb]
        round_ = night.round
        if round_ and round_.phase in ("next", "free") and role in round_.order:
            for verb in _FOR_ANY_SEAT:
                if verb in round_.verbs(None):
                    choices[verb] = {}
    return choices  # type: ignore[no-any-return]


def _hands_to_key(sitting: Sitting) -> list[Offer | None]:
    """By player, the offer to key in their real cards. It is empty if there is none at all."""
    night = sitting.night
    if not (night.round and night.round.deck.real):
        return []
    offers = [night.offer(player, "shows") for player in range(len(night.round.hands))]
    return offers if any(offers) else []


def _is_withheld(sitting: Sitting, player: int, verb: Verb) -> bool:
    """The engine has to accept all that a record can hold. The table offers less."""
    settings = sitting.night.settings
    if verb == "shows":  # The host keys in real cards, where the table can see that being done.
        return True
    if verb == "straddle":
        return sitting.has_looked(player)
    if verb == "drop":
        # Where Oya only deals, it is how a player folds. Elsewhere it is the host's.
        return bool(settings.get("bets", True))
    if verb in ("post", "wait"):
        return not settings.get("missed_blinds")
    if verb == "show":
        return not entry_in(sitting.journal.last_step, "result", "shows")
    return False


def checked(offers: Moves, move: Move) -> Move:
    """With its details as an entry should hold them."""
    verb, offer = move[0], offers[move[0]]
    if "by_player" in offer:
        hands = offer["by_player"]
        require(len(move) > 1 and type(move[1]) is int and 0 <= move[1] < len(hands), "not-offered")
        return move_of(verb, move[1:2] + details_within(hands[move[1]], move[2:]))
    return move_of(verb, details_within(offer, move[1:]))


def play(sitting: Sitting, role: Role, choice: Choice, looks: bool = False) -> None:
    night, verb = sitting.night, choice[0]
    player = role if isinstance(role, int) and verb not in _FOR_ANY_SEAT else None
    if night.round and night.in_round:
        # The host's `shows` names its player already.
        entry: Any = choice if verb == "shows" else night.round.entry_for(player, choice)
        sitting.journal.add(entry, looker=player if looks else None)
        if len(sitting.journal.steps) >= _LONG_ROUND:
            _shorten_round(sitting)
    elif verb == "show" and night.round and player is not None:
        sitting.record(("shows", player, list(night.round.hands[player])))
    else:
        sitting.record((verb, player))


def _shorten_round(sitting: Sitting) -> None:
    """Free chips can outlast a round's limit of steps, so its pot moves on to a new round."""
    night = sitting.night
    closing: list[Any] = night.round.closing() if night.round and night.in_round else []
    if not closing or closing == [("void",)]:
        return
    sitting.record(*closing)
    able = night.able()
    if len(able) > 1:
        deal(sitting, after=[("put",) + entry[1:] for entry in closing if entry[1] in able])


def score_factors(sitting: Sitting, ranks: list[int]) -> list[int]:
    """What these ranks would cost, were they left in a hand of this round of rummy."""
    round_: Any = sitting.night.round
    factors: list[int] = round_.score_factors(ranks)
    return factors
