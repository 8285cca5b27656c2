"""What a night does about recipes and extras between rounds."""

from typing import Any

from oya_engine.cards import SEVEN, TWO, UNKNOWN, rank_of
from oya_engine.data import Event, SettingName, Settings
from oya_engine.games import Game, check_chips, spec_of, title_of
from oya_engine.night import Night
from oya_engine.refusal import require

from .recipe import SETTINGS, Recipe, house_name
from .spec import as_recipe


def change_recipe(night: Night, name: SettingName, value: Any) -> None:
    """That makes it another house game. The stakes that the table had changed are kept."""
    names = [setting.name for setting in SETTINGS]
    require(name == "name" or name in names, "no-such-setting", name)
    require(isinstance(value, str), "impossible")
    values = [value if each == name else was for each, was in zip(names, night.spec.recipe)]
    title = value if name == "name" else title_of(night.game)
    spec = spec_of(house_name(title, Recipe(tuple(values)).values))
    usual = night.spec.defaults()
    chosen = {key: was for key, was in night.settings.items() if was != usual[key]}
    if night.spec.has_blinds and not spec.has_blinds:
        night.seating.pause_blinds()  # A mix goes on from them in its next game with blinds.
    night.spec = spec
    night.settings = {key: chosen.get(key, default) for key, default in spec.defaults().items()}
    if "bomb_pots" not in night.settings:
        night.bomb_pot = []


def next_round(night: Night) -> tuple[Game, Settings]:
    """The spec and the settings of the round that is about to be dealt."""
    spec = as_recipe(night.spec)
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
    require("bomb_pots" in night.settings and night.counts_chips, "no-bomb-pot")
    check_chips([chips], 1)
    if two_boards:
        most = as_recipe(night.spec).parsed.seats(2)
        require(len(night.able()) <= most, "two-boards", most)
    night.bomb_pot = [chips, 2 if two_boards else 1]


def _holds_seven_deuce(hand: list[int]) -> bool:
    """With real cards, Oya takes the table's word."""
    ranks = [rank_of(card) for card in hand if card != UNKNOWN]
    return all(rank in (SEVEN, TWO) and ranks.count(rank) == 1 for rank in ranks)


def bounty_due_to(night: Night) -> int | None:
    """Who could claim the bounty, for all that the table has seen of their hand."""
    round_: Any = night.round
    if not (round_ and night.played_out and round_.settings.get("seven_deuce")):
        return None
    winners = list(round_.main_pot_winners())
    if round_.bounty_paid or night.ended or len(winners) > 1 or not night.counts_chips:
        return None
    return winners[0] if _holds_seven_deuce(round_.seen(winners[0])) else None


def holds_bounty(night: Night, player: int) -> bool:
    round_: Any = night.round
    return _holds_seven_deuce(round_.hands[player])


def do_bounty(night: Night, player: int, cards: list[int] | None = None) -> Event:
    """A record without secrets gives the `cards`, because its round did not list them."""
    round_: Any = night.round
    require(round_ and night.played_out and round_.settings.get("seven_deuce"), "no-bounty")
    require(not (round_.bounty_paid or night.ended), "no-bounty")
    require(round_.main_pot_winners() == {player}, "bounty-winner")
    hand = round_.identified(round_.hands[player], cards) if cards else round_.hands[player]
    require(_holds_seven_deuce(hand), "bounty-cards")
    changes = [0] * len(night.names)
    for other in round_.order:
        if other != player:
            owed = max(0, min(round_.settings["seven_deuce"], night.ledger.chips[other]))
            changes[other] -= owed
            changes[player] += owed
    night.pay(changes, True, night.rounds)
    round_.hands[player], round_.bounty_paid = hand, True
    if player not in round_.shown:
        round_.shown.append(player)
    if UNKNOWN in hand:
        return {"chips": changes[player]}
    return {"chips": changes[player], "cards": list(hand), "term": "bounty_shown"}
