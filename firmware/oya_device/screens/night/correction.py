"""Correcting an earlier round: key in what each player should have won or lost."""

from oya_device.app import App
from oya_device.storage.rounds import Rounds
from oya_device.text.keys import TextKey
from oya_device.ui.dialogs import LINE_KEYS, choose, confirm, notice, number
from oya_device.ui.screen import TAB, Flow
from oya_device.ui.seats import digits_for
from oya_engine.games import MOST_CHIPS
from oya_engine.night import NETS
from oya_engine.refusal import Refused, require


def run(app: App) -> Flow[bool]:
    rounds = Rounds(app.board.files, app.journal.head)
    which: int | None = rounds.last
    while True:
        which = yield from number(app, app.text("slips.which"), 1, rounds.last, which)
        if which is None or (yield from _correct(app, rounds, which)):
            return which is not None


def _correct(app: App, rounds: Rounds, which: int) -> Flow[bool]:
    names, figure = app.night.names, app.words.figure
    before, entries = rounds.read(which)
    digits, in_chips = digits_for(app, before.seating.present()), bool(before.spec.chips)
    players = [digits.get(key) for key in LINE_KEYS]
    unit = NETS if in_chips and which <= rounds.reset_after else in_chips
    require(in_chips or which > app.night.match.start, "no-such-round")
    decided = [c for c in app.night.finished if not c[0] and in_chips and c[1] < which <= c[2]]
    require(not decided, "tournament-over")
    heading = app.text("slips.result", which, app.text_in("game", before.game))
    paid, changes = rounds.paid(which, entries, len(names)), [0] * len(names)
    while True:
        off = sum(changes) if in_chips else 0
        title = app.text("slips.off", figure(off, "+")) if off else heading
        now = [figure(was + change, "+") for was, change in zip(paid, changes)]
        lines = ["" if p is None else names[p] + TAB + now[p] for p in players]
        choice = yield from choose(app, title, lines, None, app.text("ui.ok"))
        if choice is None:
            return False
        if choice < len(players):
            player = digits[LINE_KEYS[choice]]
            title, hint = names[player], app.text("slips.was", figure(paid[player], "+"))
            usual = paid[player] + changes[player] - off  # what would balance the round
            value = yield from number(app, title, -MOST_CHIPS, MOST_CHIPS, usual, "", hint)
            if value is not None:
                changes[player] = value - paid[player]
            continue
        if unit is True and not off and not (yield from _agreed(app, changes)):
            continue
        try:
            if any(changes):
                app.table.record(("correct", which, unit, changes))
            return True
        except Refused as refusal:
            yield from notice(app, app.words.refusal(refusal))


def _agreed(app: App, changes: list[int]) -> Flow[bool]:
    """Say first whom it would put in debt, or bring back from a knock-out."""
    ledger = app.night.ledger
    for player, change in enumerate(changes):
        after = ledger.chips[player] + change
        owes, revived = change < 0 and after < 0, ledger.knocked_out[player] and after > 0
        if owes or revived:
            key: TextKey = "slips.would_owe" if owes else "slips.would_revive"
            if not (yield from confirm(app, app.text(key, app.night.names[player], after))):
                return False
    return True
