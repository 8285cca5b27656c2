"""A short list of games, which the dealer chooses from or which come round in turn."""

from collections.abc import Callable
from typing import Any

from oya_engine.games import HOUSE, game_names, more_game_names, plain_name, spec_of
from oya_engine.refusal import require
from oya_engine.schedule import CHOSEN, MOST_HANDS, ORBIT, check_mix_size
from oya_table.data import HostVerb, Plan, Question, Script
from oya_table.mixes import why_unsuited
from oya_table.plans import Plans, game_entries, house_rules
from oya_table.sitting import Sitting

from . import asks
from .asks import READY

_LAST_GAMES = "mixed-games"  # the document that holds the last mix's games, for the next
_USUAL_HANDS = 8


def set_mix(sitting: Sitting) -> Script:
    night, mix = sitting.night, sitting.night.mix
    ways: list[Any] = [
        ("dealers-choice", ("books.mix_0",)),
        ("orbit", ("books.mix_1",)),
        ("hands", ("books.mix_2",)),
        ("off", ("books.mix_3",)) if mix else None,
    ]
    way = yield asks.option(("menu.mix",), ways)
    if way == "off":
        yield READY
        sitting.record(("mix", None, []))
        return None
    hands = ORBIT if way == "orbit" else CHOSEN
    if way == "hands":
        usual = mix.hands if mix and mix.hands > 0 else _USUAL_HANDS
        hands = yield asks.number(("books.mix_2",), 1, MOST_HANDS, usual)
    chosen = mix.games if mix else sitting.documents.load(_LAST_GAMES, [night.game])
    pool = _mixable(sitting)
    question: Question = {"kind": "games", "title": ("books.mix_games",), "pool": pool, "least": 2}
    question["usual"] = [game for game in chosen if game in pool]
    games = yield question
    check_mix_size(games)
    yield READY
    sitting.record(("mix", hands, games))
    sitting.documents.save(_LAST_GAMES, games)
    return None


def _mixable(sitting: Sitting) -> list[str]:
    """The house games come last. Tonight's are among them, even if their rules have gone."""
    night = sitting.night
    pool = [name for name in game_names(lambda spec: spec.suits_a_mix) if name] + more_game_names()
    saved = [rule["game"] for rule in house_rules(sitting.documents)]
    for game in saved + [night.game] + (night.mix.games if night.mix else []):
        if plain_name(game) == HOUSE and game not in pool:
            pool.append(game)
    return pool


def dealers_choice(sitting: Sitting) -> Script:
    night, dealer = sitting.night, sitting.night.dealer
    assert night.mix
    title: Any = "" if dealer is None else ("books.chooses", sitting.labels[dealer])
    lines = [
        None if why_unsuited(night, game) in ("chips", "cards") else asks.game_option(game)
        for game in night.mix.games
    ]
    game = yield asks.option(title, lines)
    most = spec_of(game).most
    require(not why_unsuited(night, game), "too-many", most)
    if game == night.game:
        yield READY
        return None
    return (yield from _change_to(sitting, game))


def rotate(sitting: Sitting) -> Script:
    """To the next game that suits the table, or else round to this one again."""
    night = sitting.night
    assert night.mix
    games = night.mix.games
    at = games.index(night.game) + 1
    suited = [game for game in games[at:] + games[:at] if not why_unsuited(night, game)]
    return _change_to(sitting, suited[0] if suited else night.game)


def plan_in_mix(sitting: Sitting, plans: Plans, game: str) -> Plan:
    """With the stakes that it last had. A game new to this Oya takes tonight's."""
    night = sitting.night
    plan = plans.in_force() if game == night.game else plans.last(game)
    plans.keep_cards_and_chips(plan)
    if "bets" in plan["settings"]:
        plan["settings"]["bets"] = not night.real_chips
    if game not in plans.all() and plain_name(game) != HOUSE:
        plans.take_tonights_stakes(plan)
    return plan


def _change_to(sitting: Sitting, game: str) -> Script:
    plans = Plans(sitting)
    entries = game_entries(plan_in_mix(sitting, plans, game), in_mix=True)
    if spec_of(game).keeps_bank:
        from .planning import choose_bank

        yield from choose_bank(sitting, entries)
    yield READY
    clock, leaving = sitting.clock, plans.in_force()
    sitting.record(*entries)
    # The stakes come from the journal, so that a change which was undone does not come round again.
    is_tables_own = not (clock and clock.sets_stakes)
    is_unkept = plain_name(leaving["game"]) == HOUSE and leaving["game"] not in plans.all()
    has_changed = leaving["settings"] != plans.last(leaving["game"])["settings"]
    if is_tables_own and (has_changed or is_unkept):
        leaving["chips"] = plans.last(leaving["game"])["chips"]
        plans.remember(leaving)
    return None


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {
    "mix": set_mix,
    "dealers-choice": dealers_choice,
}
