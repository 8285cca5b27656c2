"""A short list of games, which the dealer chooses from or which come round in turn."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.setup.plans import Plans, entries_for
from oya_device.table import CHOSEN, ORBIT
from oya_device.ui.dialogs import choose, number
from oya_device.ui.screen import TAB, Flow
from oya_engine.games import game_names, spec_of


def run(app: App) -> Flow[bool]:
    was, games = app.table.mix
    games = games or [app.night.game] * ("cards" in app.night.settings)
    ways = [app.text_in("books", f"mix_{at}") for at in range(4)]
    way = yield from choose(app, app.text("menu.mix"), ways[: 3 if was is None else 4])
    if way is None:
        return False
    hands = (CHOSEN, ORBIT, max(was or 0, 0) or 8, None)[way]
    if way == 2 and not (hands := (yield from number(app, ways[2], 1, 99, hands))):
        return False
    names = list(filter(None, game_names(lambda spec: spec.ranked_by)))  # the card games for chips
    choice = page = 0
    while hands is not None and (choice < len(names) or not games[1:]):
        lines = [
            app.text_in("game", name) + (f"{TAB}{games.index(name) + 1}" if name in games else "")
            for name in names
        ]
        title, page = app.text("books.mix_games"), choice if choice < len(names) else page
        pressed = yield from choose(app, title, lines, page, app.text("ui.ok"))
        if pressed is None:
            return False
        choice = pressed
        for name in names[choice : choice + 1]:
            games = [game for game in games if game != name] if name in games else games + [name]
    app.table.set_mix(hands, games)
    return True


def _suits(app: App, game: str) -> bool:
    """It seats everyone, and can be played with the table's chips if those are real."""
    night, spec = app.night, spec_of(game)
    return len(night.able()) <= spec.most and (not night.real_chips or "bets" in spec.defaults())


def dealers_choice(app: App) -> Flow[bool]:
    games, dealer = app.table.mix[1], app.night.dealer
    title = "" if dealer is None else app.text("books.chooses", app.table.names[dealer])
    lines = [app.text_in("game", game) * _suits(app, game) for game in games]
    choice = (yield from choose(app, title, lines)) if any(lines) else None
    if choice is not None and games[choice] != app.night.game:
        _change_to(app, games[choice])
    return choice is not None


def rotate(app: App) -> None:
    """To the next game that suits the table, or else round to this one again."""
    games, now = app.table.mix[1], app.night.game
    at = games.index(now) + 1 if now in games else 0
    _change_to(app, ([g for g in games[at:] + games[:at] if _suits(app, g)] + [now])[0])


def _change_to(app: App, game: str) -> None:
    """With the stakes that it last had. A game new to this Oya takes tonight's."""
    plans = Plans(app)
    plan = plans.last(game)
    screens.night.change.same_cards(app, plan)
    if "bets" in plan["settings"]:
        plan["settings"]["bets"] = not app.night.real_chips
    if game not in plans.all():
        plans.take_tonights_stakes(plan)
    app.table.record(*entries_for(plan))
