"""For a host who has fallen behind a table with real cards. Each way is one step to undo."""

from oya_device.app import App
from oya_device.storage.replay import clone
from oya_device.ui.dialogs import choose, notice, number
from oya_device.ui.picking import pick_player
from oya_device.ui.screen import SMALL, Flow
from oya_device.ui.wizard import questions
from oya_engine.data import Entry, Verb, View
from oya_engine.night import Night

from . import STAYING
from .showdown import name_winners

_YIELDING: tuple[Verb, ...] = ("fold", "check", "bring-in")


def run(app: App) -> Flow[bool]:
    view = app.table.view()
    choices = app.table.choices(view["turn"]) if view["phase"] == "bet" else {}
    items = ["", "", app.text("slips.finish")]
    if [verb for verb in STAYING if verb in choices]:
        items[0] = app.text("slips.check_round" if "check" in choices else "slips.call_round")
    if choices:
        items[1] = app.text("slips.check_to" if "check" in choices else "slips.fold_to")
    while True:
        choice = yield from choose(app, app.text("menu.catch_up"), items)
        if choice is None:
            return False
        if choice:
            entries = yield from (_round_to if choice == 1 else _finish)(app, view)
        else:
            entries = _rest_of_street(clone(app.night, {}), STAYING)
        if entries:
            app.table.record(*entries)
            return True


def _rest_of_street(trial: Night, verbs: tuple[Verb, ...]) -> list[Entry]:
    """Play a copy of the night on, each player taking the first of these moves that they have."""
    entries: list[Entry] = []
    view = trial.view()
    street = view["street"]
    while view["phase"] == "bet" and view["street"] == street:
        choices = trial.choices(view["turn"])
        entries.append(([verb for verb in verbs if verb in choices][0], view["turn"]))
        trial.apply(entries[-1])
        view = trial.view()
    return entries


def _round_to(app: App, view: View) -> Flow[list[Entry] | None]:
    trial = clone(app.night, {})
    entries = _rest_of_street(trial, _YIELDING)
    turns = [player for _, player in entries]
    players = turns[1:] + [player for player in trial.view()["live"] if player not in turns]
    if not players:
        return entries
    player = yield from pick_player(app, app.text("slips.round_to"), players)
    if player is None:
        return None
    return entries[: turns.index(player)] if player in turns else entries


def _finish(app: App, view: View) -> Flow[list[Entry] | None]:
    reach = app.table.choices(None)["finish"]["asks"][0][3]
    asked = [player for player in view["live"] if view["totals"][player]]

    def total(*earlier: int) -> Flow[int | None]:
        player = asked[len(earlier)]
        put, most = reach[player]
        called = max([reach[p][0] for p in view["live"]] + list(earlier))
        title, hint = app.text("slips.total", view["names"][player]), app.text("slips.so_far", put)
        while True:
            chips = yield from number(app, title, 0, most, min(called, most), "", SMALL + hint)
            if chips is None or not 0 < chips < put:
                return chips
            yield from notice(app, app.text("ui.least", put))

    def winners(*keyed: int) -> Flow[list[Entry] | None]:
        told = dict(zip(asked, keyed))  # 0 for a fold
        totals = [told.get(player) or put for player, (put, _) in enumerate(reach)]
        folded = [player for player in asked if not told[player]]
        stayed = [p for p in view["live"] if p not in folded and totals[p] == max(totals)]
        entries: list[Entry] = [("finish", None, totals)]
        if folded and stayed:  # If nobody is left to take a pot, the table is asked who did.
            entries = [("finish", None, totals, folded)]
        trial = clone(app.night, {})
        trial.apply(entries[0])
        while trial.in_round:
            answer = yield from name_winners(app, trial.view(), trial.offer(None, "win"))
            if isinstance(answer, str):
                return None
            entries.append(("win", None) + answer)
            trial.apply(entries[-1])
        return entries

    answers = yield from questions(*[total] * len(asked) + [winners])
    return answers[-1] if answers else None
