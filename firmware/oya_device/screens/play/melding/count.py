"""Scoring Rummy and Seven Bridge with real cards: who went out, and what the others held."""

from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import COMMON_KEYS, common_key, common_labels, name_row
from oya_device.ui.card_entry import RANK_KEYS, rank_keys
from oya_device.ui.cards import RANKS, THIN
from oya_device.ui.dialogs import labels, until
from oya_device.ui.interface import Ui
from oya_device.ui.picking import pick_seat
from oya_device.ui.screen import BIG, TAB, Flow, Screen, small
from oya_engine.cards import JOKER
from oya_table.data import Glance
from oya_table.moves import score_factors

from .scores import working

_JOKER = JOKER >> 2  # as a rank


def who_is_out(ui: Ui, view: Glance) -> Flow[None]:
    dealing = ui.text("melding.deal", view["labels"][view["order"][-1]], view["hand_size"])
    heading = [small(top_line(ui, None, dealing)), ui.text("melding.who")]
    player = yield from pick_seat(ui, heading, view["order"], COMMON_KEYS, common_labels(ui))
    if isinstance(player, str):
        yield from common_key(ui, player)
        return
    question = ui.text_in("melding", "at_once_" + view["game"])
    rows = [ui.text("melding.out"), name_row(ui, player, ""), question]
    key = yield from until("*A#", rows, ui.text("ui.back") + TAB + ui.text("melding.yes_no"))
    if key != "*":
        ui.submit(player, ("gin" if key == "A" else "out",))


def count(ui: Ui, view: Glance) -> Flow[None]:
    """One press a card, so 0 is a ten here and not the table."""
    player, message = view["question"]["player"], ""
    _, _, most, pool = ui.table.moves(player)["left"]["asks"][0]
    ranks: list[int] = []
    while True:
        wild = _JOKER in pool and _JOKER not in ranks  # and so D is not the menu
        rows = [
            small(top_line(ui)),
            ui.text("melding.holds", view["labels"][player]),
            BIG + THIN.join([RANKS[rank] for rank in ranks]) + "_",
            message or (TAB + working(score_factors(ui.table.sitting, ranks)) if ranks else ""),
            rank_keys(ui, wild),
        ]
        erase = ui.text("ui.erase" if ranks else "ui.undo")
        onward = ui.text("ui.ok") if ranks else " " if wild else ui.text("ui.menu")
        key = yield Screen(rows, labels(erase, onward))
        message = ""
        if key in RANK_KEYS or key == "D" and wild:
            rank = (RANK_KEYS + "D").index(key)
            if len(ranks) == most:
                message = ui.text("melding.card-count", most)
            elif ranks.count(rank) == pool.count(rank):
                message = ui.text("melding.fifth-of-rank")
            else:
                ranks.append(rank)
        elif key == "*" and ranks:
            ranks.pop()
        elif key == "#" and ranks:
            ui.submit(player, ("left", ranks))
            return None
        elif (yield from common_key(ui, key)):
            return None
