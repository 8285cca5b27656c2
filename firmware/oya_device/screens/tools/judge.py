"""The hand judge: key in hands, and see which wins and why."""

from typing import Any

from oya_device.ui.card_entry import RANK_KEYS, enter_cards, rank_keys
from oya_device.ui.cards import playing_text
from oya_device.ui.dialogs import beats_row, browse, labels, until
from oya_device.ui.game_list import further_games, pick_game
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, TAB, Flow, Row, cap
from oya_engine.cards import SPADES, suit_of
from oya_engine.games import Game, game_names, spec_of
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_engine.shapes import Ask

MOST_HANDS = 10


def run(ui: Ui) -> Flow[bool]:
    games, more = game_names(lambda spec: spec.ranked_by), further_games(ui, with_cards=True)
    usual = ui.table.spec.name if ui.table.has_night and ui.table.spec.ranked_by else games[0]
    title = ui.text("tools.which_ranking")
    game = yield from pick_game(ui, title, games, more, usual, ui.words.game)
    if game is None:
        return False
    spec = spec_of(game)
    wild = yield from _wild_ranks(ui, spec)
    if wild is None:
        return False
    rankings, boards = spec.rankings(wild), 1 if spec.board.most else 0
    pack = spec.pack({"joker": "joker" in spec.defaults()})
    keyed: list[list[int]] = []  # the board, if there is one, and then the hands
    while True:
        count, taken = len(keyed) - boards, sum(keyed, [])
        left = [card for card in pack if card not in taken]
        cards: list[int] | None = []
        if count < 0:
            asked = Ask("cards", spec.board.least, spec.board.most, left)
            cards = yield from enter_cards(ui, ui.text("poker.board"), asked)
        elif count < MOST_HANDS:
            title, skip = ui.text("tools.hand", count + 1), ui.text("tools.judge") if count else ""
            asked = Ask("cards", spec.hand.least, spec.hand.most, left)
            cards = yield from enter_cards(ui, title, asked, skip)
        if cards:
            keyed.append(cards)
        elif cards is not None:
            hands, board = keyed[boards:], keyed[0] if boards else []
            rows: list[Row] = []
            for ranking in rankings:
                side, judged = ui.text("poker.low" if ranking.is_low else "poker.high"), hands
                if ranking.takes_down_cards:
                    side, judged = ui.text("poker.spade"), (yield from _down_cards(ui, spec, hands))
                if judged:
                    rows += _verdict(ui, ranking, side if rankings[1:] else "", judged, board)
            if (yield from browse(ui, ui.words.game(game), rows)):
                return True
            del keyed[MOST_HANDS + boards - 1 :]
        elif keyed:
            keyed.pop()
        else:
            return False


def _wild_ranks(ui: Ui, spec: Any) -> Flow[list[int] | None]:
    """Only where they follow the queen are they asked for."""
    if not (spec.recipe and spec.parsed.follows_queen):
        return []
    rows = [ui.text("tools.follows"), "", rank_keys(ui, False)]
    keys = labels(ui.text("ui.back"), cap("#") + ui.text("tools.nothing_follows"))
    key = yield from until(RANK_KEYS + "*#", rows, keys)
    if key == "*":
        return None
    return list(spec.wild_ranks([] if key == "#" else [RANK_KEYS.index(key)]))


def _down_cards(ui: Ui, spec: Game, hands: list[list[int]]) -> Flow[list[list[int]]]:
    """The best spade among each hand's is enough. Going back leaves that half unjudged."""
    if not spec.has_up_cards:
        return hands
    spades: list[list[int]] = []
    for number, hand in enumerate(hands, 1):
        held, cards = [card for card in hand if suit_of(card) == SPADES], None
        if held:
            title, none = ui.text("tools.down_spade", number), cap("#") + ui.text("setting.none")
            cards = yield from enter_cards(ui, title, Ask("cards", 1, 1, held), none)
            if cards is None:
                return []
        spades.append(cards or [])
    return spades


def _verdict(
    ui: Ui, ranking: Ranking, side: str, hands: list[list[int]], board: list[int]
) -> list[Row]:
    """Pages of four rows: who wins and why, and then every other hand by its place."""
    placed, beaten = judge(ranking, hands, board)
    if not placed:
        return [
            ui.text("hand.no_spade" if ranking.takes_down_cards else "tools.no_low"),
            "",
            "",
            "",
        ]
    winners = [str(at + 1) for place, at, _ in placed if place == 1]
    headline = ui.text("tools.tie" if winners[1:] else "tools.wins", ",".join(winners))
    rows: list[Row] = []
    for place, at, value in placed:
        label = ui.text("tools.place", ui.text("tools.hand", at + 1), place)
        rows += [label + TAB + side, ui.words.hand(value), playing_text(value), ""]
    rows[0] = (headline + TAB + side, SMALL + headline + TAB + side, SMALL + headline)
    rows[3] = beats_row(ui, str(beaten["player"] + 1), beaten) if beaten else ""
    return rows
