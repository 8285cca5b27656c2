"""What a night does about recipes and extras between rounds."""

from typing import Any

from oya_engine.cards import SEVEN, TWO, UNKNOWN, rank_of
from oya_engine.data import SettingName, Settings
from oya_engine.games import Game, check_chips
from oya_engine.night import Night
from oya_engine.refusal import require

from .recipe import SETTINGS
from .spec import RecipeGame, with_extras


def change_setting(night: Night, name: SettingName, value: Any) -> None:
    """A setting of the recipe makes a new spec. Of the others, those that were changed are kept."""
    spec = with_extras(night.spec)
    spec.check(name, value)
    usual = spec.defaults()
    chosen = {key: was for key, was in night.settings.items() if was != usual[key]}
    chosen[name] = value
    if name in [setting.name for setting in SETTINGS]:
        spec = RecipeGame(spec.name, [chosen.get(each.name, each.default) for each in SETTINGS])
    if night.spec.has_blinds and not spec.has_blinds:
        night.seating.pause_blinds()  # A mix goes on from them in its next game with blinds.
    night.spec = spec
    night.settings = {key: chosen.get(key, default) for key, default in spec.defaults().items()}
    if not (spec.has_blinds and spec.board.most):
        night.bomb_pot = []


def next_round(night: Night) -> tuple[Game, Settings]:
    """The spec and the settings of the round that is about to be dealt."""
    spec: Any = with_extras(night.spec)
    spec.parsed.check()
    settings = dict(night.settings)
    if night.tournament and "twice" in settings:
        settings["twice"] = "no"
    if night.bomb_pot:
        require(night.counts_chips, "no-bomb-pot")
        chips, boards = night.bomb_pot
        settings["ante"] = chips
        # Somebody may have joined since two boards were asked for.
        settings["bomb_boards"] = boards if len(night.able()) <= spec.parsed.seats(boards) else 1
    return spec, settings


def do_bomb_pot(night: Night, chips: int, two_boards: bool = False) -> None:
    require(night.spec.has_blinds and night.spec.board.most and night.counts_chips, "no-bomb-pot")
    check_chips([chips], 1)
    if two_boards:
        spec: Any = with_extras(night.spec)
        most = spec.parsed.seats(2)
        require(len(night.able()) <= most, "two-boards", most)
    night.bomb_pot = [chips, 2 if two_boards else 1]


def do_bounty(night: Night, player: int, cards: list[int] | None = None) -> None:
    """A record without secrets gives the `cards`, because its round did not list them."""
    round_: Any = night.round
    require(round_ and night.played_out and round_.settings.get("seven_deuce"), "no-bounty")
    require(not (round_.bounty_paid or night.ended), "no-bounty")
    require(round_.main_pot_winners() == {player}, "bounty-winner")
    hand = round_.identified(round_.hands[player], cards) if cards else round_.hands[player]
    ranks = [rank_of(card) for card in hand if card != UNKNOWN]
    require(all(rank in (SEVEN, TWO) and ranks.count(rank) == 1 for rank in ranks), "bounty-cards")
    changes = [0] * len(night.names)
    for other in round_.order:
        if other != player:
            owed = max(0, min(round_.settings["seven_deuce"], night.ledger.chips[other]))
            changes[other] -= owed
            changes[player] += owed
    night.pay(changes, True, night.rounds)
    round_.hands[player], round_.bounty_paid = hand, changes
    if player not in round_.shown:
        round_.shown.append(player)
