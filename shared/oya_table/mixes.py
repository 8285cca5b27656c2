"""Which games of a mix the table cannot play just now."""

from typing import Literal

from oya_engine.games import spec_of
from oya_engine.night import Night

from .data import Text
from .sitting import Sitting
from .storage.journal import entry_in
from .text.keys import TextKey
from .text.words import game_text


def why_unsuited(night: Night, game: str) -> Literal["", "players", "chips", "cards"]:
    spec = spec_of(game)
    if len(night.able()) > spec.most:
        return "players"
    has_computers = any(night.computers[player] for player in night.seating.present())
    if has_computers and "cards" not in spec.defaults():
        return "cards"
    return "chips" if night.real_chips and "bets" not in spec.defaults() else ""


def passed_over(sitting: Sitting) -> list[Text]:
    """Why a rotation has just skipped each game that it did on its way to this one."""
    night, mix = sitting.night, sitting.night.mix
    change = entry_in(sitting.journal.last_step, "game")
    if not (mix and mix.hands and change and any(change[2:]) and change[1] in mix.games):
        return []
    at = mix.games.index(change[1])
    skipped: list[Text] = []
    for game in reversed(mix.games[at + 1 :] + mix.games[:at]):
        why, name = why_unsuited(night, game), game_text(game)
        if not why:
            break
        if why == "players":
            skipped.insert(0, ("night.skipped_players", name, spec_of(game).most))
        else:
            reason: TextKey = "night.skipped_chips" if why == "chips" else "night.skipped_cards"
            skipped.insert(0, (reason, name))
    return skipped
