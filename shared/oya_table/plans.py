"""A plan is a game with its chips and settings. House rules are plans with a name."""

from collections.abc import Iterator
from typing import Any

from oya_engine.data import NewEntry, Settings
from oya_engine.games import HOUSE, Game, plain_name, spec_of, title_of

from .data import Plan
from .sitting import Sitting
from .storage.documents import Documents

MOST_RULES = 20
_STAKES = (
    "ante", "bb_ante", "bring_in", "small_bet", "big_bet", "small_blind", "big_blind", "max_bet",
)  # fmt: skip

EXTRAS = ("twice", "bomb_pots", "bomb_ante", "seven_deuce")  # They have a form of their own.


def plan_of(game: str, saved: Plan) -> Plan:
    """With the game's defaults for whatever `saved` leaves out."""
    spec, settings = spec_of(game), saved.get("settings", {})
    return {
        "game": game,
        "chips": spec.chips and (saved.get("chips") or spec.chips),
        "settings": {name: settings.get(name, usual) for name, usual in spec.defaults().items()},
    }


class Plans:
    """Each game as it was last played. They are slow to read, so a choice reads them once."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._plans: dict[str, Any] | None = None

    def all(self) -> dict[str, Any]:
        if self._plans is None:
            self._plans = self._sitting.documents.load("plans", {})
        return self._plans

    def last(self, game: str) -> Plan:
        """A house game that has not been played lately is as its house rules have it."""
        saved: Plan | None = self.all().get(game)
        if not saved and plain_name(game) == HOUSE:
            rules = [rule for rule in house_rules(self._sitting.documents) if rule["game"] == game]
            saved = rules[0] if rules else None
        return plan_of(game, saved or {})

    def in_force(self) -> Plan:
        night = self._sitting.night
        return plan_of(night.game, {"chips": self.cash_stack(), "settings": night.settings})

    def cash_stack(self) -> int:
        """A paid tournament's stack is not the cash game's, where it could be worth far more."""
        night = self._sitting.night
        ended_with_prizes = night.ended and not night.tournament and any(night.ledger.fees)
        if night.entry_price or ended_with_prizes:
            return self.last(night.game)["chips"]
        return self._sitting.buy_in()

    def _played_tonight(self) -> list[str]:
        """The latest comes last."""
        night, games = self.all().get("tonight", (0, []))
        return list(games) if night == self._sitting.journal.head.night else []

    def _tonights_settings(self) -> Iterator[tuple[Game, Settings]]:
        """Those of each game that was played, with the game whose stakes and cards they are."""
        for game in self._played_tonight():
            spec = _staked_as(game)
            settings = spec.defaults()
            settings.update(self.all()[game]["settings"])
            yield spec, settings

    def remember(self, plan: Plan) -> None:
        plans, game = self.all(), plan["game"]
        played = [other for other in self._played_tonight() if other != game]
        for other in list(plans):  # Every edit of a recipe is another game, and they would pile up.
            if plain_name(other) == HOUSE and other not in played:
                del plans[other]
        plans[game] = _in_brief(plan)
        plans["tonight"] = [self._sitting.journal.head.night, played + [game]]
        self._sitting.documents.save("plans", plans)

    def take_tonights_stakes(self, plan: Plan) -> None:
        for spec, settings in self._tonights_settings():
            take_stakes(plan, spec, settings)
        take_stakes(plan, self._sitting.night.spec, self._sitting.night.settings)

    def keep_cards_and_chips(self, plan: Plan) -> None:
        """Whether there are real cards and chips on the table does not change with the game."""
        night, settings = self._sitting.night, plan["settings"]
        if "cards" not in settings:
            return
        now = night.settings
        if night.spec.suits_a_mix and "cards" not in now:  # Any poker has no such choice.
            earlier = [each.get("cards") for _, each in self._tonights_settings()]
            now = {"cards": (["real"] + [cards for cards in earlier if cards])[-1], "bets": True}
        settings["cards"] = now.get("cards", settings["cards"])
        if "bets" in settings:
            settings["bets"] = now.get("bets", settings["bets"] or settings["cards"] == "real")

    def take_table_stakes(self, plan: Plan) -> None:
        """Those that the table played for before its tournament, whose own have risen since."""
        tournament = self._sitting.night.tournament
        take_stakes(plan, spec_of(plan["game"]), self.last(plan["game"])["settings"])
        if tournament and tournament.table_stakes:
            game, values = tournament.table_stakes[0], tournament.table_stakes[1:]
            names = [setting.name for setting in spec_of(game).settings]
            take_stakes(plan, spec_of(game), dict(zip(names, values)))


def _in_brief(plan: Plan) -> dict[str, Any]:
    """All the plans are read and saved at once, so each leaves out what `plan_of` fills in."""
    spec = spec_of(plan["game"])
    defaults = spec.defaults()
    changed = {name: value for name, value in plan["settings"].items() if value != defaults[name]}
    brief: dict[str, Any] = {"settings": changed}
    if plan["chips"] != spec.chips:
        brief["chips"] = plan["chips"]
    return brief


def _staked_as(game: str) -> Game:
    """A recipe has the stakes of hold'em or of stud, and is much slower to look up than they."""
    from oya_engine.games.recipes.named import has_antes
    from oya_engine.games.specs import own_spec

    return own_spec(game) or spec_of("stud" if has_antes(game) else "holdem")


def take_stakes(plan: Plan, theirs: Game, settings: Settings) -> None:
    """Those of another game that mean the same in this one: an ante in stud is none in hold'em."""
    ours = spec_of(plan["game"])
    their_defaults = theirs.defaults()
    for setting in ours.settings:
        name = setting.name
        if name in _STAKES and name in settings:
            was_changed = settings[name] != their_defaults[name]
            if their_defaults[name] == setting.default or was_changed and ours.is_like(theirs):
                plan["settings"][name] = settings[name]


def use_oyas_cards_and_chips(plan: Plan) -> None:
    """Computers can neither hold real cards nor push real chips."""
    for name, value in (("cards", "oya"), ("bets", True)):
        if name in plan["settings"]:
            plan["settings"][name] = value


def settings_entries(plan: Plan, before: Settings) -> list[NewEntry]:
    settings = plan["settings"]
    return [
        ("set", name, settings[name]) for name in sorted(before) if settings[name] != before[name]
    ]


def game_entries(plan: Plan, in_mix: bool = False) -> list[NewEntry]:
    game: NewEntry = ("game", plan["game"], True) if in_mix else ("game", plan["game"])
    return [game] + settings_entries(plan, spec_of(plan["game"]).defaults())


def house_rules(documents: Documents) -> list[Plan]:
    rules: list[Plan] = documents.load("rules", [])
    return rules


def matters(name: str, values: dict[str, Any], plan: Plan) -> bool:
    """Whether a form should show that setting beside these `values`."""
    is_fixed_limit: bool = values.get("limit", "fixed") == "fixed"
    if name in ("straddle", "raises", "big_bet"):
        return is_fixed_limit == (name != "straddle")
    return name != "muck" or plan["settings"].get("cards") != "real"


def plan_with(plan: Plan, values: dict[str, Any]) -> Plan:
    """With the answer to a question about its settings."""
    settings = {name: values.get(name, value) for name, value in plan["settings"].items()}
    return {"game": plan["game"], "chips": values.get("chips", plan["chips"]), "settings": settings}


def is_called(rules: Plan, name: str) -> bool:
    """Rules that were pushed go by a short form of their house game's title."""
    return name in (rules["name"], title_of(rules["game"]))


def save_house_rules(documents: Documents, plan: Plan) -> None:
    """In the place of any of the same name. A house game takes that name for its title."""
    if plain_name(plan["game"]) == HOUSE:
        from oya_engine.games.recipes.reading import house_name

        plan["game"] = house_name(plan["name"], spec_of(plan["game"]).recipe)
    rules = house_rules(documents)
    at = ([is_called(rule, plan["name"]) for rule in rules] + [True]).index(True)
    documents.save("rules", rules[:at] + [plan] + rules[at + 1 :])


def forget_house_rules(documents: Documents, name: str) -> None:
    documents.save("rules", [rule for rule in house_rules(documents) if rule["name"] != name])
