"""The table and the result in Rummy and Seven Bridge, with the working of each score."""

from oya_device.app import App
from oya_device.screens.kinds import Page, Section
from oya_device.screens.play.payments import pages_of, pay_row
from oya_device.ui.cards import RANKS, THIN
from oya_device.ui.screen import COLUMN, SMALL, TAB, Row
from oya_device.ui.seats import by_seat, seat_label
from oya_engine.data import Outcome, Payment, View

from .layout import meld_text


def _progress(app: App, view: View) -> str:
    """A round has the night's number everywhere, so a match's own count comes after that."""
    settings, played = view["settings"], app.night.match.rounds + app.night.in_round
    if "deals" not in settings:
        return app.text("melding.round_to", view["round"], settings["target"])
    if played == view["round"]:
        return app.text("melding.round_of", played, settings["deals"])
    return app.text("melding.round_deal_of", view["round"], played, settings["deals"])


def working(factors: list[int]) -> str:
    """53 x 3 x 2 = 318, without the factors that change nothing."""
    text, points = str(factors[0]), factors[0]
    for factor in factors[1:]:
        if factor > 1:
            text, points = f"{text} x {factor}", points * factor
    return text if text.isdigit() else f"{text} = {points}"


def table(app: App, view: View) -> list[Section]:
    cells = [meld_text(meld) for meld in view["melds"]] + ["", ""]
    melds: list[Row] = [COLUMN.join(cells[at : at + 3]) for at in range(0, len(cells) - 2, 3)]
    players = []
    for player in by_seat(app, view["order"]):
        held = "" if view["real"] else app.words.cards_held(len(view["hands"][player]))
        players.append(pay_row(seat_label(app, player), held, view["totals"][player]))
    return [(app.text("melding.melds"), melds), (_progress(app, view), players)]


def result(app: App, view: View, outcome: Outcome) -> list[Page]:
    def height(payment: Payment) -> int:
        return 1 if "role" in payment else 2

    def rows(payment: Payment) -> list[Row]:
        name, change = view["names"][payment["player"]], payment["change"]
        if "role" in payment:
            how = "out" if payment["role"] == "out" else "gin_" + view["game"]
            return [pay_row(name, app.text_in("melding", "how_" + how), f"{change:+d}")]
        sum_ = working(payment["factors"])
        # In Rummy only the winner scores, so a loser's hand counts without being paid for.
        told = app.text("melding.pays" if change else "melding.counts", sum_.split()[-1])
        ranks = " " + THIN.join([RANKS[rank] for rank in sorted(payment["ranks"])]) + TAB
        sum_ = sum_.split(" = ")[0].replace(" ", "") * (" " in sum_)
        return [name + TAB + told, (ranks + sum_, ranks + SMALL + sum_)]

    return pages_of(_progress(app, view), outcome["payments"], rows, height)
