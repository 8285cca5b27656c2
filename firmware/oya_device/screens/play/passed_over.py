"""Telling the table that a game of the mix cannot be played."""

from oya_device.app import App
from oya_device.screens.kinds import Page
from oya_device.ui.dialogs import wrap
from oya_device.ui.screen import SMALL, Row
from oya_engine.games import spec_of


def why_passed_over(app: App, game: str) -> str:
    name = app.text_in("game", game)
    if app.table.why_unsuited(game) == "chips":
        return app.text("night.skipped_chips", name)
    return app.text("night.skipped_players", name, spec_of(game).most)


def page(app: App, game: str) -> Page:
    def rows() -> list[Row]:
        lines: list[Row] = [SMALL]
        return lines + wrap(app, why_passed_over(app, game))

    return rows
