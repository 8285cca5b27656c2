"""A plan is a game with its chips and settings. House rules are plans with a name."""

from typing import Any, TypeAlias

from oya_device import screens
from oya_device.app import App
from oya_device.screens.loader import visit
from oya_device.ui.dialogs import choose, confirm, ending_in, notice
from oya_device.ui.screen import Flow, cap
from oya_engine.data import NewEntry
from oya_engine.games import game_names, spec_of

Plan: TypeAlias = dict[str, Any]

_STAKES = "ante bb_ante bring_in small_bet big_bet small_blind big_blind max_bet".split()  # noqa: SIM905


def plan_of(game: str, saved: Plan) -> Plan:
    """With the game's defaults for whatever `saved` leaves out."""
    spec, settings = spec_of(game), saved.get("settings", {})
    return {
        "game": game,
        "chips": spec.chips and (saved.get("chips") or spec.chips),
        "settings": {name: settings.get(name, usual) for name, usual, _ in spec.settings},
    }


class Plans:
    """Each game as it was last played. They are slow to parse, so a flow reads them once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._plans: dict[str, Any] | None = None

    def all(self) -> dict[str, Any]:
        if self._plans is None:
            self._plans = self._app.documents.load("plans", {})
        return self._plans

    def last(self, game: str) -> Plan:
        return plan_of(game, self.all().get(game, {}))

    def in_force(self) -> Plan:
        night = self._app.night
        return plan_of(night.game, {"chips": cash_stack(self._app), "settings": night.settings})

    def played_tonight(self) -> list[str]:
        """The latest last."""
        night, games = self.all().get("tonight", (0, []))
        return list(games) if night == self._app.journal.head.night else []

    def remember(self, plan: Plan) -> None:
        plans, game = self.all(), plan["game"]
        played = [other for other in self.played_tonight() if other != game]
        plans[game], plans["tonight"] = plan, [self._app.journal.head.night, played + [game]]
        self._app.documents.save("plans", plans)

    def take_tonights_stakes(self, plan: Plan) -> None:
        for game in self.played_tonight():
            take_stakes(plan, game, self.last(game)["settings"])
        take_stakes(plan, self._app.night.game, self._app.night.settings)


def take_stakes(plan: Plan, game: str, settings: dict[str, Any]) -> None:
    """Those of another game that mean the same in this one: an ante in stud is none in hold'em."""
    spec = spec_of(plan["game"])
    shared = [
        setting for setting in spec.settings if setting[0] in _STAKES and setting[0] in settings
    ]
    theirs = spec_of(game).defaults() if shared else {}
    for name, ours, _ in shared:
        if theirs[name] == ours or settings[name] != theirs[name] and spec.is_like(spec_of(game)):
            plan["settings"][name] = settings[name]


def take_table_stakes(app: App, plan: Plan) -> None:
    """Those that the table played for before its tournament, whose own have risen since."""
    tournament = app.night.tournament
    take_stakes(plan, plan["game"], Plans(app).last(plan["game"])["settings"])
    if tournament and tournament.table_stakes:
        game, values = tournament.table_stakes[0], tournament.table_stakes[1:]
        names = [setting[0] for setting in spec_of(game).settings]
        take_stakes(plan, game, dict(zip(names, values)))


def cash_stack(app: App) -> int:
    """A paid tournament's stack is not the cash game's, where it could be worth far more."""
    night = app.night
    paid = night.entry_price or not night.tournament and night.ended and any(night.ledger.fees)
    return Plans(app).last(night.game)["chips"] if paid else app.table.buy_in()


def played_for_cash(app: App) -> bool:
    from oya_engine.accounts.standings import nets

    return any(nets(app.night))


def entries_for(
    plan: Plan, now: dict[str, Any] | None = None, in_mix: bool = False
) -> list[NewEntry]:
    """Its game and settings. Given the settings `now` in that game, only what differs."""
    settings, before = plan["settings"], spec_of(plan["game"]).defaults() if now is None else now
    entries: list[NewEntry] = []
    if now is None:
        entries.append(("game", plan["game"], True) if in_mix else ("game", plan["game"]))
    return entries + [("set", n, settings[n]) for n in sorted(before) if settings[n] != before[n]]


def choose_plan(
    app: App, plans: Plans, usual: Plan | None, dealt: bool = False
) -> Flow[Plan | None]:
    """Every game as the table last played it, and then the house rules. Or only those `dealt`."""
    games = game_names(lambda spec: not dealt or spec.family != "plain")
    game = usual["game"] if usual else app.night.game if app.live else ""
    game = game if game in games else ""

    app.when_idle(plans.all)

    def word(item: str) -> str:
        return app.text_in("game", item) if item in games else item

    while True:
        rules = [rule for rule in app.documents.load("rules", []) if rule["game"] in games]
        items, names = games, ["★" + rule["name"] for rule in rules]
        if rules:
            items = ending_in(items + names, app.text("night.forget"))
        default = games.index(game) if game else len(games) if rules else 0
        title = app.text("menu.which_game")
        if default < 8:
            choice = yield from choose(app, title, items, default, word=word)
        else:  # the list still opens where the digits are the usual ones
            usually = cap("#") + word(items[default])
            choice = yield from choose(app, title, items, None, usually, word)
            choice = default if choice == len(items) else choice
        if choice is None or usual and choice == default:
            return None if choice is None else usual
        if choice < len(games):
            return plans.last(games[choice])
        if choice < len(games) + len(rules):
            rule = rules[choice - len(games)]
            plan = plan_of(rule["game"], rule)
            plan["name"] = rule["name"]
            return plan
        choice = yield from choose(app, items[-1], names)
        if choice is not None and (yield from confirm(app, app.text("people.sure", names[choice]))):
            kept = [r for r in app.documents.load("rules", []) if r != rules[choice]]
            app.documents.save("rules", kept)


def save_rules(app: App, plan: Plan) -> Flow[None]:
    usual = plan.get("name", "")
    name = yield from visit(app, lambda app: screens.setup.names.type_name(app, usual))
    rules = app.documents.load("rules", [])
    at = ([rule["name"] for rule in rules] + [name]).index(name)
    if name and (at == len(rules) or (yield from confirm(app, app.text("night.replace", name)))):
        plan["name"] = name
        app.documents.save("rules", rules[:at] + [plan] + rules[at + 1 :])
        yield from notice(app, app.text("night.saved", name))
