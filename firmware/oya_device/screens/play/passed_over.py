"""Telling the table that a game of the mix cannot be played."""

from oya_device.screens.kinds import Page
from oya_device.ui.dialogs import wrap
from oya_device.ui.interface import Ui
from oya_device.ui.screen import SMALL, Row
from oya_table.data import Text
from oya_table.mixes import passed_over


def pages_passed_over(ui: Ui) -> list[Page]:
    return [_page(ui, why) for why in passed_over(ui.table.sitting)]


def _page(ui: Ui, why: Text) -> Page:
    margin: list[Row] = [SMALL]
    return lambda: margin + wrap(ui, ui.words.say(why))
