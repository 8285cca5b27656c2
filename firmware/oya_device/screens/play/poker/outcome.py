"""How a hand of poker ended: each pot with its reason, and every hand that was shown."""

from oya_device.screens.kinds import Page
from oya_device.screens.play.last_action import top_line
from oya_device.ui.cards import playing_text
from oya_device.ui.dialogs import beats_row, pot_name
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, Row
from oya_engine.data import Award, Outcome
from oya_table.data import Glance
from oya_table.text.keys import TextKey


def pages(ui: Ui, view: Glance, outcome: Outcome) -> list[Page]:
    """A page for each pot, or for each half of one. More if its winners are many."""
    awards = outcome["awards"]
    if not awards:
        carried = ui.text("poker.carried", outcome["carried"])
        return [lambda: [top_line(ui), ui.text("poker.no_winner"), carried]]

    def page(award: Award, shares: list[tuple[int, int]], explained: bool) -> Page:
        return lambda: _rows(ui, view, award, awards[-1]["pot"] > 0, shares, explained)

    made = []
    for award in awards:
        shares, reasons = award["shares"], 2 if "value" in award else 0  # in rows
        if "beaten" in award:
            reasons += 1
        if len(shares) + reasons <= 4:
            made.append(page(award, shares, True))
        else:
            made += [page(award, shares[at : at + 4], False) for at in range(0, len(shares), 4)]
            if reasons:
                made.append(page(award, [], True))
    return made


def _rows(
    ui: Ui, view: Glance, award: Award, named: bool, shares: list[tuple[int, int]], explained: bool
) -> list[Row]:
    names, title = view["labels"], [pot_name(ui, award["pot"])] if named else []
    if "home_names" in award.get("value", ()) and ui.words.find("home.showdown"):
        title.insert(0, ui.words.line("home.showdown"))
    if "board" in award:
        title.append(ui.text("poker.board_of_two", award["board"]))
    if award["half"]:
        title.append(ui.text_in("poker", award["half"]))
    rows: list[Row] = [SMALL + " ".join(title)] if title else []
    for player, chips in shares:
        won: TextKey = "poker.wins" if view["counts_chips"] and chips else "poker.winner"
        rows.append(ui.text(won, names[player], chips))
    if not explained:
        return rows
    if "value" in award and (award["players"][1:] or award["mucked"]):
        rows += [ui.words.hand(award["value"]), playing_text(award["value"])]
    if "beaten" in award:
        rows.append(beats_row(ui, names[award["beaten"]["player"]], award["beaten"]))
    elif award["unopposed"]:
        rows.append(ui.text("poker.unopposed"))
    elif award["mucked"] and len(rows) < (5 if title else 4):
        mucked = "/".join([names[player] for player in award["mucked"]])
        rows.append((ui.text("poker.mucked", mucked), ui.text("poker.others_mucked")))
    return rows
