"""Scoring Rummy and Seven Bridge with real cards: who went out, and what the others held."""

from oya_device.app import App
from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import COMMON_KEYS, common_key, common_labels, name_row
from oya_device.ui.card_entry import RANK_KEYS
from oya_device.ui.cards import RANKS, THIN
from oya_device.ui.dialogs import labels, until
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Screen, small
from oya_engine.cards import JOKER
from oya_engine.data import View

from .scores import working

_JOKER = JOKER >> 2  # as a rank


def who_is_out(app: App, view: View) -> Flow[None]:
    dealing = app.text("melding.deal", view["names"][view["order"][-1]], view["hand_size"])
    heading = [small(top_line(app, None, dealing)), app.text("melding.who")]
    player = yield from pick_seat(app, heading, view["order"], COMMON_KEYS, common_labels(app))
    if isinstance(player, str):
        yield from common_key(app, player)
        return
    question = app.text_in("melding", "at_once_" + view["game"])
    rows = [app.text("melding.out"), name_row(app, player, ""), question]
    key = yield from until("*A#", rows, app.text("ui.back") + TAB + app.text("melding.yes_no"))
    if key != "*":
        app.submit(player, ("gin" if key == "A" else "out",))


def count(app: App, view: View) -> Flow[None]:
    """One press a card, so 0 is a ten here and not the table."""
    player, message = view["question"]["player"], ""
    _, _, most, pool = (app.table.offer(player, "left") or {})["asks"][0]
    ranks: list[int] = []
    while True:
        wild = _JOKER in pool and _JOKER not in ranks  # and so D is not the menu
        rows = [
            small(top_line(app)),
            app.text("melding.holds", view["names"][player]),
            BIG + THIN.join([RANKS[rank] for rank in ranks]) + "_",
            message or (TAB + working(app.table.score_factors(ranks)) if ranks else ""),
            SMALL + app.text("ui.rank_keys") + (" " + app.text("ui.joker_key")) * wild,
        ]
        erase = app.text("ui.erase" if ranks else "ui.undo")
        onward = app.text("ui.ok") if ranks else " " if wild else app.text("ui.menu")
        key = yield Screen(rows, labels(erase, onward))
        message = ""
        if key in RANK_KEYS or key == "D" and wild:
            rank = (RANK_KEYS + "D").index(key)
            if len(ranks) == most:
                message = app.text("melding.card-count", most)
            elif ranks.count(rank) == pool.count(rank):
                message = app.text("melding.fifth-of-rank")
            else:
                ranks.append(rank)
        elif key == "*" and ranks:
            ranks.pop()
        elif key == "#" and ranks:
            return app.submit(player, ("left", ranks))
        elif (yield from common_key(app, key)):
            return None
