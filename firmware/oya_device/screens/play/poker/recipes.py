"""What the screens of a recipe add: more cards, wild ones, and a second board."""

from typing import Any

from oya_device.screens.play.last_action import top_line
from oya_device.screens.play.turns import ask, hints
from oya_device.ui.cards import card_rows, one_row
from oya_device.ui.interface import Ui
from oya_device.ui.screen import BIG, SMALL, TAB, Flow, Row
from oya_table.data import Glance
from oya_table.roles import HOST
from oya_table.text.wild import wild_text

_MOST_BIG = 5  # cards that fit on a row in the big font
_MOST_WILD, _MOST_WILD_BESIDE_EXTRA = 4, 2  # ranks that can be named on one row
_MOST_ROWS = 5  # that a screen holds unless all are small


def wild_line(ui: Ui, view: Glance) -> str:
    spec: Any = ui.table.spec
    if not (view["wild"] or spec.parsed.extra):
        return ""
    most = _MOST_WILD_BESIDE_EXTRA if spec.parsed.extra and view["real"] else _MOST_WILD
    return wild_text(ui.words, spec.parsed, view["wild"], view["real"], most)


def board_rows(view: Glance) -> list[str]:
    return [row for board in view.get("boards") or [view["board"]] for row in card_rows(board)]


def in_sight(ui: Ui, view: Glance, up: list[int]) -> list[Row]:
    """The last rows of a turn: the player's up cards, the boards, and what is wild."""
    boards = board_rows(view)
    if len(boards) > 1:
        return [SMALL + row for row in boards]
    left, wild = one_row(view["board"] + up), wild_line(ui, view)
    if not wild:
        return [hints(ui, left, True)]
    if not left:
        return [hints(ui, SMALL + wild, True)]
    return [(left + TAB + SMALL + wild, left)]


def private(ui: Ui, view: Glance, player: int) -> list[Row]:
    hand, faces = view["hands"][player], view["face_up"][player]
    down = sorted([card for card, is_up in zip(hand, faces) if not is_up], reverse=True)
    up = [card for card, is_up in zip(hand, faces) if is_up]
    boards = board_rows(view)
    seen = card_rows(up + view["board"]) if len(boards) < 2 else card_rows(up) + boards
    title, wild = SMALL + ui.text("poker.hand_of", view["labels"][player]), wild_line(ui, view)
    cards = card_rows(down)
    names = worth_rows(ui, view, player)
    is_crowded = 1 + len(cards) + len(seen) + len(names) > _MOST_ROWS
    if is_crowded:
        cards, seen = [SMALL + row for row in cards], [SMALL + row for row in seen]
        names = [SMALL + name[-1] for name in names]
    elif 0 < len(down) <= _MOST_BIG:
        cards = [BIG + cards[0]]
    rows: list[Row] = [(title + TAB + wild, SMALL + wild) if wild else title]
    return rows + [TAB + row + TAB for row in cards + seen] + names


def worth_rows(ui: Ui, view: Glance, player: int) -> list[Any]:
    """A row for each half of the pot, which has both boards where there are two."""
    spec = ui.table.spec
    values, halves = spec.values_in(view, player), len(spec.ranked_by)
    rows: list[Any] = []
    for half in range(halves):
        none = "hand.no_spade" if spec.ranked_by[half].startswith("spade") else "hand.no_low"
        names = [ui.words.hand(v) if v else (ui.words.line(none),) for v in values[half::halves]]
        rows.append((TAB.join([name[-1] for name in names]),) if names[1:] else names[0])
    return rows


def ask_runs(ui: Ui, view: Glance) -> Flow[None]:
    """By digits, because B was pressed a moment ago to call."""
    board = "" if view["real"] else (board_rows(view) + [""])[0]
    key = yield from ask(ui, [top_line(ui), ui.text("poker.ask_run"), board], ui.text("poker.runs"))
    if key in ("1", "2"):
        ui.submit(HOST, ("run", int(key)))
