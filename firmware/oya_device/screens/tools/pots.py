"""The side-pot splitter, for real chips. Players are numbered from the dealer's left."""

from oya_device.ui.dialogs import LINE_KEYS, browse, labels, number, pot_name
from oya_device.ui.interface import Ui
from oya_device.ui.picking import grid
from oya_device.ui.screen import INVERT, NORMAL, SMALL, TAB, Flow, Row, Screen, cap
from oya_engine.accounts.ledger import split
from oya_engine.games import MOST_CHIPS
from oya_engine.pots import Pot, layer


def run(ui: Ui) -> Flow[bool]:
    """Question by question, with `*` going back one."""
    answers, at = [3] + [0] * 11, 0  # how many players, what each put in, and the pot before
    while at >= 0:
        count = answers[0]
        if at > count + 1:
            if (yield from _share_out(ui, answers[1 : count + 1], answers[count + 1])):
                return True
            at -= 1
            continue
        if not at:
            value = yield from number(ui, ui.text("tools.players"), 2, 10, count)
        elif at <= count:
            usual = answers[at] or (answers[at - 1] if at > 1 else None)
            title, hint = ui.text("tools.put_in", at), SMALL + ui.text("tools.from_left")
            value = yield from number(ui, title, 1, MOST_CHIPS, usual, "", hint)
        else:
            value = yield from number(ui, ui.text("tools.dead"), 0, MOST_CHIPS, answers[at])
        if value is None:
            at -= 1
            continue
        if not at and value != count:
            answers = [0] * 12
        answers[at] = value
        at += 1
    return False


def _pick(
    ui: Ui, heading: list[Row], put: list[int], players: list[int], least: int, most: int
) -> Flow[list[int] | None]:
    picked: list[int] = []
    while True:
        cells = []
        for player in players:
            mark = INVERT if player in picked else ""
            cells.append(f"{cap(LINE_KEYS[player])}{mark}{put[player]}{mark}")
        ready = least <= len(picked) <= most
        keys = labels(ui.text("ui.back"), ui.text("ui.ok") if ready else " ")
        key = yield Screen(heading + list(grid(ui, cells, 56 - 8 * len(heading))[0]), keys)
        if key == "*" or key == "#" and ready:
            return picked if key == "#" else None
        picked = [p for p in players if (p in picked) != (LINE_KEYS[p] == key)]


def called_of(put: list[int]) -> list[int]:
    """What is left of each once any chips that nobody matched have gone back."""
    return [min(chips, sorted(put)[-2]) for chips in put]


def _share_out(ui: Ui, put: list[int], dead: int) -> Flow[bool]:
    """False if left with `*`."""
    everyone = list(range(len(put)))
    called = called_of(put)
    back = [chips - rest for chips, rest in zip(put, called)]
    while True:
        heading: list[Row] = [SMALL + ui.text("tools.who_folded")]
        folded = yield from _pick(ui, heading, put, everyone, 0, len(put) - 1)
        if folded is None:
            return False
        pots = layer(called, [player for player in everyone if player not in folded], dead)
        rows: list[Row] = []
        for pot in pots:
            rows.append(f"{pot_name(ui, pots.index(pot))}{TAB}{pot.amount}")
            digits = "".join([cap(LINE_KEYS[player]) for player in pot.players])
            rows.append(SMALL + ui.text("tools.may_win") + TAB + NORMAL + digits)
        rows += [ui.text("tools.back_to", p + 1, back[p]) for p in everyone if back[p]]
        title = ui.text("tools.pots")
        while (yield from browse(ui, title, rows, "#", ui.text("tools.pay"))):
            if (yield from _pay(ui, pots, put, list(back))):
                return True


def _pay(ui: Ui, pots: list[Pot], put: list[int], won: list[int]) -> Flow[bool]:
    """The best hand in one pot is the best in every later pot that it may win."""
    best: list[int] | None = []
    for pot in pots:
        best = [player for player in pot.players if player in (best or []) or not pot.players[1:]]
        if not best:
            title = f"{SMALL}{pot_name(ui, pots.index(pot))}{TAB}{pot.amount}"
            heading: list[Row] = [title, SMALL + ui.text("tools.who_wins")]
            best = yield from _pick(ui, heading, put, pot.players, 1, len(put))
            if not best:
                return False
        for player, chips in zip(best, split(pot.amount, len(best))):
            won[player] += chips
    rows = [f"{ui.text('tools.player', p + 1)}{TAB}{chips}" for p, chips in enumerate(won) if chips]
    return bool((yield from browse(ui, ui.text("tools.takes"), rows)))
