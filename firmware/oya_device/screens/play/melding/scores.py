"""The table and the result in Rummy and Seven Bridge, with the working of each score."""

from oya_device.screens.kinds import Page, Section
from oya_device.screens.play.payments import pages_of, pay_row
from oya_device.ui.cards import RANKS, THIN
from oya_device.ui.interface import Ui
from oya_device.ui.screen import COLUMN, SMALL, TAB, Row
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.data import Outcome, Payment
from oya_table.data import Glance

from .layout import meld_text


def _progress(ui: Ui, view: Glance) -> str:
    """A round has the night's number everywhere, so a match's own count comes after that."""
    settings, played = view["settings"], view["match_rounds"] + (1 if view["in_round"] else 0)
    if "deals" not in settings:
        return ui.text("melding.round_to", view["round"], settings["target"])
    if played == view["round"]:
        return ui.text("melding.round_of", played, settings["deals"])
    return ui.text("melding.round_deal_of", view["round"], played, settings["deals"])


def working(factors: list[int]) -> str:
    """53 x 3 x 2 = 318, without the factors that change nothing."""
    text, points = str(factors[0]), factors[0]
    for factor in factors[1:]:
        if factor > 1:
            text, points = f"{text} x {factor}", points * factor
    return text if text.isdigit() else f"{text} = {points}"


def table(ui: Ui, view: Glance) -> list[Section]:
    cells = [meld_text(meld) for meld in view["melds"]] + ["", ""]
    melds: list[Row] = [COLUMN.join(cells[at : at + 3]) for at in range(0, len(cells) - 2, 3)]
    players = []
    for player in by_seat(ui, view["order"]):
        held = "" if view["real"] else ui.words.cards_held(len(view["hands"][player]))
        players.append(pay_row(seat_label(ui, player), held, view["totals"][player]))
    return [(ui.text("melding.melds"), melds), (_progress(ui, view), players)]


def result(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    def height(payment: Payment) -> int:
        return 1 if "role" in payment else 2

    def rows(payment: Payment) -> list[Row]:
        name, change = view["labels"][payment["player"]], payment["change"]
        if "role" in payment:
            how = "out" if payment["role"] == "out" else "gin_" + view["game"]
            return [pay_row(name, ui.text_in("melding", "how_" + how), f"{change:+d}")]
        sum_ = working(payment["factors"])
        # In Rummy only the winner scores, so a loser's hand counts without being paid for.
        told = ui.text("melding.pays" if change else "melding.counts", sum_.split()[-1])
        ranks = " " + THIN.join([RANKS[rank] for rank in sorted(payment["ranks"])]) + TAB
        sum_ = sum_.split(" = ")[0].replace(" ", "") if " " in sum_ else ""
        return [name + TAB + told, (ranks + sum_, ranks + SMALL + sum_)]

    return pages_of(_progress(ui, view), outcome["payments"], rows, height)
