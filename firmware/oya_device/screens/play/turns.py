"""What every turn screen shares: the common keys, and looking at a hand."""

from collections.abc import Sequence

from oya_device.screens import menu, routes
from oya_device.screens.kinds import FamilyScreens
from oya_device.ui.cards import hand_text, one_row
from oya_device.ui.interface import Ui
from oya_device.ui.screen import (
    BIG,
    HELD,
    NORMAL,
    RELEASED,
    SMALL,
    TAB,
    TIMEOUT,
    Flow,
    MenuWanted,
    Row,
    Screen,
    aside,
    fullest,
)
from oya_table import telling
from oya_table.data import Glance
from oya_table.text.keys import TextKey

COMMON_KEYS = "*0D"
_BESIDE: tuple[TextKey, ...] = ("ui.beside_2", "ui.beside_1")
_BESIDE_HINT: tuple[TextKey, ...] = ("ui.beside_hint_2", "ui.beside_hint_1")
_BESIDE_LOOK: tuple[TextKey, ...] = ("ui.beside_look_3", "ui.beside_look_2", "ui.beside_look_1")


def next_screen(ui: Ui) -> Flow[None]:
    """Of an open night, from the state of the table alone."""
    table = ui.table
    if not table.spec.rules_path:
        from oya_device.screens.night import ledger

        return ledger.run(ui)
    if not table.in_round:
        from . import between

        return between.run(ui)
    if table.is_bots_turn:
        from . import computers

        return computers.turn(ui)
    return family_of(ui).turn(ui, own_view(ui))


def family_of(ui: Ui) -> FamilyScreens:
    family = ui.table.spec.family
    if family == "poker":
        from . import poker

        return poker
    if family == "melding":
        from . import melding

        return melding
    if family == "blackjack":
        from . import blackjack

        return blackjack
    if family == "three_card":
        from . import three_card

        return three_card
    from . import plain

    return plain


def own_view(ui: Ui) -> Glance:
    """What the screen may show unasked: the table's view, or that of someone who plays alone."""
    alone = ui.table.alone
    return ui.table.glance() if alone is None else ui.table.glance(alone)


def name_row(ui: Ui, player: int, right: object) -> str:
    return f"{BIG}{ui.table.labels[player]}{TAB}{NORMAL}{right}"


def turn_row(ui: Ui, view: Glance, right: object) -> Row:
    """Whose turn it is. Someone who plays alone knows that, and sees their cards instead."""
    player = view["turn"] or 0
    cards = own_cards(ui, view) if player == ui.table.alone else ""
    if not cards:
        return name_row(ui, player, right)
    return f"{BIG}{cards}{TAB}{NORMAL}{right}", f"{BIG}{cards}{TAB}{SMALL}{right}", BIG + cards


def own_cards(ui: Ui, view: Glance) -> str:
    """Of the one who plays alone: those that only they see, or else all."""
    player = ui.table.alone or 0
    public, hand = ui.table.glance()["hands"][player], view["hands"][player]
    cards = [card for card in hand if card not in public] or hand
    return hand_text(cards) if "melds" in view else one_row(sorted(cards, reverse=True))


def may_hint(ui: Ui, player: int) -> bool:
    return telling.may_hint(ui.table.sitting, player)


def hint(ui: Ui, player: int) -> Flow[str]:
    return aside(routes.hint, ui, player)


def hints(ui: Ui, left: str = "", look: bool = False) -> Row:
    """The common keys, as many as fit beside `left`."""
    alone = look and ui.table.alone is not None
    if not left:
        return ui.text("ui.hints_alone" if alone else "ui.hints_look" if look else "ui.hints")
    keys = _BESIDE_HINT if alone else _BESIDE_LOOK if look else _BESIDE
    return tuple([left + ui.text(key) for key in keys] + [left])


def common_labels(ui: Ui) -> list[str]:
    return [ui.text("ui.undo"), ui.text("ui.table"), ui.text("ui.menu")]


def hints_without_table(ui: Ui, left: str = "") -> Row:
    """For a screen on which 0 is an answer."""
    return (left or SMALL + ui.text("ui.undo")) + TAB + SMALL + ui.text("ui.menu"), left


def ask(
    ui: Ui, rows: Sequence[Row], keys: Row, player: int | None = None, zero: bool = False
) -> Flow[str]:
    """A turn screen. Holding `#` shows `player` their hand, and with `zero`, 0 is an answer.

    Returns "" once it has dealt with the key itself.
    """
    if player is not None and player == ui.table.alone:
        key = yield from open_handed(ui, rows, keys, player)
    else:
        key = yield from covered(ui, rows, keys, player is not None)
    if key == HELD and player is not None:
        yield from look(ui, player)
        return ""
    if key not in COMMON_KEYS or zero and key == "0":
        return key
    yield from common_key(ui, key)
    return ""


def open_handed(ui: Ui, rows: Sequence[Row], keys: Row, player: int) -> Flow[str]:
    """For someone who plays alone. `#` gives a hint, where A, B and C act as they do here."""
    key = "#"
    while key == "#":
        screen = Screen(rows, keys)
        screen.at_once = True
        key = yield screen
        if key == "#":
            key = yield from hint(ui, player)
            key = "#" if key == "*" else key
    return key


def covered(ui: Ui, rows: Sequence[Row], keys: Row, hold: bool) -> Flow[str]:
    """Returns a key, or HELD. A mere tap of `#` is told to keep holding."""
    key = yield Screen(rows, keys, hold)
    while hold and key in ("#", RELEASED, TIMEOUT):
        if key == "#":
            key = yield Screen(rows, TAB + ui.text("ui.keep_holding") + TAB, True, 1200)
        else:
            key = yield Screen(rows, keys, True)
    return key


def look(ui: Ui, player: int) -> Flow[None]:
    """Show a hand until `#` comes up or another key goes down."""
    rows = family_of(ui).private(ui, ui.table.look(player), player)
    label = TAB + ui.text("computer.hint_held") if may_hint(ui, player) else ""
    keys = label
    if len(rows) > 4:  # A hi/lo hand leaves no room for a row of keys.
        rows[0], keys = (fullest(rows[0]) + label, fullest(rows[0]), SMALL + label), ""
    if (yield Screen(rows, keys)) == "D" and label:
        yield from hint(ui, player)


def common_key(ui: Ui, key: object) -> Flow[bool]:
    """True if it was one of them."""
    if key == "*":
        yield from aside(routes.undo, ui)
    elif key == "0":
        yield from aside(routes.table_view if ui.table.in_round else routes.standings, ui)
    elif key == "D":
        raise MenuWanted(menu.run)
    else:
        return False
    return True
