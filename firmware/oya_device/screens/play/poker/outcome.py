"""How a hand of poker ended: each pot with its reason, and every hand that was shown."""

from oya_device.app import App
from oya_device.screens.kinds import Page
from oya_device.screens.play.last_action import top_line
from oya_device.text.keys import TextKey
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import beats_row, pot_name
from oya_device.ui.screen import SMALL, Row
from oya_engine.data import Award, Outcome, View


def pages(app: App, view: View, outcome: Outcome) -> list[Page]:
    """A page for each pot, or for each half of one. More if its winners are many."""
    awards = outcome["awards"]
    if not awards:
        carried = app.text("poker.carried", outcome["carried"])
        return [lambda: [top_line(app), app.text("poker.no_winner"), carried]]

    def page(award: Award, shares: list[tuple[int, int]], explained: bool) -> Page:
        return lambda: _rows(app, view, award, awards[-1]["pot"] > 0, shares, explained)

    made = []
    for award in awards:
        shares, reasons = award["shares"], 2 * ("value" in award) + ("beaten" in award)
        if len(shares) + reasons <= 4:
            made.append(page(award, shares, True))
        else:
            made += [page(award, shares[at : at + 4], False) for at in range(0, len(shares), 4)]
            made += [page(award, [], True)] * bool(reasons)
    return made


def _rows(
    app: App, view: View, award: Award, named: bool, shares: list[tuple[int, int]], explained: bool
) -> list[Row]:
    names, title = view["names"], [pot_name(app, award["pot"])] * named
    if "home_names" in award.get("value", ()) and app.words.find("home.showdown"):
        title.insert(0, app.words.line("home.showdown"))
    if award["half"]:
        title.append(app.text_in("poker", award["half"]))
    rows: list[Row] = [SMALL + " ".join(title)] * bool(title)
    for player, chips in shares:
        won: TextKey = "poker.wins" if view["settings"]["bets"] and chips else "poker.winner"
        rows.append(app.text(won, names[player], chips))
    if not explained:
        return rows
    if "value" in award and (award["players"][1:] or award["mucked"]):
        rows += [app.words.hand(award["value"]), cards_text(award["value"]["cards"])]
    if "beaten" in award:
        rows.append(beats_row(app, names[award["beaten"]["player"]], award["beaten"]))
    elif award["unopposed"]:
        rows.append(app.text("poker.unopposed"))
    elif award["mucked"] and len(rows) < 4 + bool(title):
        mucked = "/".join([names[player] for player in award["mucked"]])
        rows.append((app.text("poker.mucked", mucked), app.text("poker.others_mucked")))
    return rows
