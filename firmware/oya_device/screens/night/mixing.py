"""A short list of games, which the dealer chooses from or which come round in turn."""

from oya_device import screens
from oya_device.app import App
from oya_device.screens.play.passed_over import why_passed_over
from oya_device.screens.setup.plans import Plans, entries_for
from oya_device.table import CHOSEN, ORBIT
from oya_device.ui.dialogs import choose, notice, number
from oya_device.ui.screen import TAB, Flow, detached
from oya_engine.data import NewEntry
from oya_engine.games import game_names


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


def dealers_choice(app: App) -> Flow[bool]:
    games, dealer = app.table.mix[1], app.night.dealer
    title = "" if dealer is None else app.text("books.chooses", app.table.names[dealer])
    lines = ["" if app.table.why_unsuited(g) == "chips" else app.text_in("game", g) for g in games]
    while any(lines) and (choice := (yield from choose(app, title, lines))) is not None:
        game = games[choice]
        if app.table.why_unsuited(game):
            yield from notice(app, why_passed_over(app, game))
        elif game == app.night.game or (yield from _change_to(app, game)):
            return True
    return False


def rotate_asking(app: App) -> Flow[bool]:
    """The new game is on the screen before it is dealt."""
    return _change_to(app, _next_game(app))


def rotate(app: App) -> None:
    """For a phone, which cannot be asked who banks."""
    app.table.record(*screens.setup.bank.with_the_usual(app, _entries(app, _next_game(app))))


def _next_game(app: App) -> str:
    """The next that suits the table, or else this one again."""
    games, now = app.table.mix[1], app.night.game
    at = games.index(now) + 1 if now in games else 0
    suited = [game for game in games[at:] + games[:at] if not app.table.why_unsuited(game)]
    return suited[0] if suited else now


def _change_to(app: App, game: str) -> Flow[bool]:
    entries = yield from detached(screens.setup.bank.ask(app, _entries(app, game)))
    if entries:
        app.table.record(*entries)
    return bool(entries)


def _entries(app: App, game: str) -> list[NewEntry]:
    """With the stakes that it last had. A game new to this Oya takes tonight's."""
    plans = Plans(app)
    plan = plans.last(game)
    screens.night.change.same_cards(app, plan)
    if "bets" in plan["settings"]:
        plan["settings"]["bets"] = not app.night.real_chips
    if game not in plans.all():
        plans.take_tonights_stakes(plan)
    return entries_for(plan, in_mix=True)
