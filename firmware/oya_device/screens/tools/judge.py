"""The hand judge: key in hands, and see which wins and why."""

from oya_device.ui.card_entry import enter_cards
from oya_device.ui.cards import cards_text
from oya_device.ui.dialogs import beats_row, browse, choose
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Row
from oya_engine.games import game_names, spec_of
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_engine.shapes import Ask

_MOST_HANDS = 10


def run(ui: Ui) -> Flow[bool]:
    games = game_names(lambda spec: spec.ranked_by)
    usual = games.index(ui.table.spec.name) if ui.table.has_night and ui.table.spec.ranked_by else 0
    title = ui.text("tools.which_ranking")
    choice = yield from choose(ui, title, games, usual, word=lambda g: ui.text_in("game", g))
    if choice is None:
        return False
    spec = spec_of(games[choice])
    rankings, boards = spec.rankings(), 1 if spec.board.most else 0
    pack = spec.pack({"joker": "joker" in spec.defaults()})
    keyed: list[list[int]] = []  # the board, if there is one, and then the hands
    while True:
        count, taken = len(keyed) - boards, sum(keyed, [])
        left = [card for card in pack if card not in taken]
        cards: list[int] | None = []
        if count < 0:
            asked = Ask("cards", spec.board.least, spec.board.most, left)
            cards = yield from enter_cards(ui, ui.text("poker.board"), asked)
        elif count < _MOST_HANDS:
            title, skip = ui.text("tools.hand", count + 1), ui.text("tools.judge") if count else ""
            asked = Ask("cards", spec.hand.least, spec.hand.most, left)
            cards = yield from enter_cards(ui, title, asked, skip)
        if cards:
            keyed.append(cards)
        elif cards is not None:
            hands, board = keyed[boards:], keyed[0] if boards else []
            rows: list[Row] = []
            for ranking in rankings:
                side = ui.text("poker.low" if ranking.is_low else "poker.high")
                rows += _verdict(ui, ranking, side if rankings[1:] else "", hands, board)
            if (yield from browse(ui, ui.text_in("game", spec.name), rows)):
                return True
            del keyed[_MOST_HANDS + boards - 1 :]
        elif keyed:
            keyed.pop()
        else:
            return False


def _verdict(
    ui: Ui, ranking: Ranking, side: str, hands: list[list[int]], board: list[int]
) -> list[Row]:
    """Pages of four rows: who wins and why, and then every other hand by its place."""
    placed, beaten = judge(ranking, hands, board)
    if not placed:
        return [ui.text("tools.no_low"), "", "", ""]
    winners = [str(at + 1) for place, at, _ in placed if place == 1]
    headline = ui.text("tools.tie" if winners[1:] else "tools.wins", ",".join(winners))
    rows: list[Row] = []
    for place, at, value in placed:
        label = ui.text("tools.place", ui.text("tools.hand", at + 1), place)
        rows += [label + TAB + side, ui.words.hand(value), cards_text(value["cards"]), ""]
    rows[0] = (headline + TAB + side, SMALL + headline + TAB + side, SMALL + headline)
    rows[3] = beats_row(ui, str(beaten["player"] + 1), beaten) if beaten else ""
    return rows
