"""Players by the digit of their seat. Seat 10 is the 0 key."""

from collections.abc import Sequence

from oya_device.app import App
from oya_engine.seating import GONE

from .dialogs import LINE_KEYS
from .screen import cap, seat_key

NAME_PIXELS, NAME_LETTERS = 60, 8  # the most in a name: five kana or kanji, or eight letters


def digit_of(app: App, player: int) -> str:
    return seat_key(app.night.seating.seats[player])


def seat_label(app: App, player: int) -> str:
    return cap(digit_of(app, player)) + app.table.names[player]


def by_seat(app: App, players: Sequence[int]) -> list[int]:
    return app.night.seating.from_left_of(0, list(players))


def digits_for(app: App, players: Sequence[int]) -> dict[str, int]:
    """Someone who has left may share a seat with another, and gets a spare digit, if any."""
    digits: dict[str, int] = {}
    for player in players:
        digit = digit_of(app, player)
        if digit not in digits or app.night.seating.status[player] != GONE:
            digits[digit] = player
    spare = [digit for digit in LINE_KEYS if digit not in digits]
    digits.update(zip(spare, [player for player in players if player not in digits.values()]))
    return digits


def numbered(names: list[str]) -> str:
    """The usual name of whoever comes after these."""
    number = len(names) + 1
    while f"P{number}" in [name.upper() for name in names]:
        number += 1
    return f"P{number}"
