"""What a player may decide for themselves. Each is a choice of the host's, about that player."""

from typing import Any

from oya_engine.refusal import Refused
from oya_engine.schedule import CHOSEN

from .data import AnyVerb, Move, Offered
from .dealing import rotation_is_due
from .hosting.conversation import Conversation
from .hosting.offers import offers, playing, returners
from .mixes import why_unsuited
from .moves import is_seated, move_of
from .sitting import Sitting


def own_choices(sitting: Sitting, player: int) -> dict[AnyVerb, Offered]:
    if not is_seated(sitting, player):
        return {}
    night, offered = sitting.night, offers(sitting).offered
    choices: dict[AnyVerb, Offered] = {}
    if "round" in offered and _needs_no_word_from_the_host(sitting):
        choices["round"] = {}
    if night.computers[player]:
        return choices
    if "sit-out" in offered and player in playing(sitting):
        choices["sit-out"] = {}
    if "back" in offered and player in returners(sitting):
        choices["back"] = {}
    mix = night.mix
    if "dealers-choice" in offered and mix and mix.hands == CHOSEN and player == night.dealer:
        games = [game for game in mix.games if game != night.game and not why_unsuited(night, game)]
        if games:
            choices["dealers-choice"] = {"options": [[game] for game in games]}
    return choices


def own_conversation(sitting: Sitting, player: int, choice: Move) -> Conversation:
    """The host's choice that this stands for, with the usual answer to whatever else it asks."""
    verb, details = choice[0], list(choice[1:])
    offer = own_choices(sitting, player).get(verb)
    if offer is None or details not in offer.get("options", [[]]):
        raise Refused("not-offered")
    answers: Any = [player] if verb in ("sit-out", "back") else details
    conversation = Conversation(sitting, move_of(verb, answers))
    while question := conversation.question:
        conversation.answer(question["usual"])
    return conversation


def _needs_no_word_from_the_host(sitting: Sitting) -> bool:
    clock = sitting.clock
    if clock and clock.on_a_break:
        return False
    conversation = Conversation(sitting, ("round",))
    # A rotation asks only who banks, and the host can still change that before the deal.
    if rotation_is_due(sitting.night):
        return True
    while question := conversation.question:
        if question["kind"] != "confirm" or "instead" in question:
            return False
        conversation.answer(True)  # It only tells of someone who is out for good.
    return True
