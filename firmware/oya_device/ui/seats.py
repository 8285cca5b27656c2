"""Players by the digit of their seat. Seat 10 is the 0 key."""

from collections.abc import Sequence

from .dialogs import LINE_KEYS
from .interface import Ui
from .screen import cap, seat_key


def digit_of(ui: Ui, player: int) -> str:
    return seat_key(ui.table.glance()["seats"][player])


def seat_label(ui: Ui, player: int) -> str:
    return cap(digit_of(ui, player)) + ui.table.labels[player]


def by_seat(ui: Ui, players: Sequence[int]) -> list[int]:
    seats = ui.table.glance()["seats"]
    return [player for _, player in sorted([(seats[player], player) for player in players])]


def present(ui: Ui) -> list[int]:
    statuses = enumerate(ui.table.glance()["status"])
    return by_seat(ui, [player for player, status in statuses if status != "gone"])


def digits_for(ui: Ui, players: Sequence[int]) -> dict[str, int]:
    """Someone who has left may share a seat with another, and gets a spare digit, if any."""
    digits: dict[str, int] = {}
    status = ui.table.glance()["status"]
    for player in players:
        digit = digit_of(ui, player)
        if digit not in digits or status[player] != "gone":
            digits[digit] = player
    spare = [digit for digit in LINE_KEYS if digit not in digits]
    digits.update(zip(spare, [player for player in players if player not in digits.values()]))
    return digits
