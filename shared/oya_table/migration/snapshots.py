"""Bringing the snapshots of earlier formats up to date. Each step adds what one format lacked."""

from typing import Any

from oya_engine.data import Settings
from oya_engine.games import spec_of
from oya_engine.seating import GONE

_FIELDS_OF_FORMAT_1 = 9
_TOURNAMENT, _PAYOUTS = 12, 17  # places in a snapshot


def upgraded(snapshot: list[Any]) -> list[Any]:
    if len(snapshot) == _FIELDS_OF_FORMAT_1:
        snapshot = _from_format_1(snapshot)
    return _from_format_2(snapshot)


def _settings_in(snapshot: list[Any]) -> Settings:
    game, *values = snapshot[2]
    return {setting.name: value for setting, value in zip(spec_of(game).settings, values)}


def _from_format_1(snapshot: list[Any]) -> list[Any]:
    """It did not count who missed a round, so everyone played them all."""
    names, rounds_of_match = snapshot[0], snapshot[6][-1]
    lowest_wins = _settings_in(snapshot).get("wins") == "low"
    table: list[Any] = [0, [], lowest_wins, 0]
    missed_blinds: list[Any] = [[], [], [], []]
    played = [rounds_of_match] * len(names)
    return snapshot + [table, missed_blinds, played, [], [], [], [], [], []]


def _from_format_2(snapshot: list[Any]) -> list[Any]:
    """It did not tell fresh stacks from buy-ins, so all that was bought counts as paid in."""
    newer = snapshot + ["", [], [[], _left_uncounted(snapshot)], [], [], []]
    newer[9] = snapshot[9] + [0]  # It did not count its voids.
    if snapshot[_TOURNAMENT]:
        newer[_TOURNAMENT] = _tournament(snapshot)
    if snapshot[_PAYOUTS]:
        newer[_PAYOUTS] = snapshot[_PAYOUTS] + [_prizes_apart(snapshot)]
    return newer


def _left_uncounted(snapshot: list[Any]) -> list[int]:
    """Where Oya only deals, someone who has left with exactly what they bought was not counted."""
    if _settings_in(snapshot).get("bets", True) or snapshot[_TOURNAMENT]:
        return []
    status, (bought, cashed), chips = snapshot[1][1], snapshot[3], snapshot[7]
    gone = [player for player in range(len(status)) if status[player] == GONE]
    return [player for player in gone if 0 < chips[player] == bought[player] - cashed[player]]


def _was_bot(snapshot: list[Any], player: int, round_number: int) -> bool:
    """Only a seat's last change of hands was kept."""
    if not snapshot[14]:
        return False
    levels, handed_over, _ = snapshot[14]
    is_bot = levels[player] > 0
    return is_bot if round_number > handed_over[player] else not is_bot


def _tournament(snapshot: list[Any]) -> list[Any]:
    saved = snapshot[_TOURNAMENT]
    start, _, alive, out, _, entries, added_on, _, _ = saved
    rounds, knocked_out, buy_in = snapshot[8][0], snapshot[4], snapshot[9][0]
    # Only a night that was begun in format 1 does not know its buy-in.
    all_night = start == 0 and buy_in == 0
    bot_entries = [player for player in entries if _was_bot(snapshot, player, start + 1)]
    bot_add_ons = [player for player in added_on if player in bot_entries]
    decided_in = dict.fromkeys(alive, rounds + 1 if alive[1:] else rounds)
    for player in sum(out, []):
        decided_in[player] = (knocked_out[player] or [rounds])[0]
    bot_places = [p for p in sorted(decided_in) if _was_bot(snapshot, p, decided_in[p])]
    newer: list[Any] = saved + [bot_entries, bot_add_ons, bot_places, [], all_night, [], False]
    return newer


def _prizes_apart(snapshot: list[Any]) -> list[int]:
    fees, prizes = snapshot[_PAYOUTS]
    apart = [0] * len(fees)
    for player in range(len(fees)):
        if _was_bot(snapshot, player, 1):  # This also covers places that are no longer kept.
            apart[player] = prizes[player] - fees[player]
    for _, start, end, places, payouts in snapshot[13]:
        for row, (fee, prize) in zip(places, payouts):
            player = row[1]
            if _was_bot(snapshot, player, 1):
                apart[player] -= prize - fee
            if _was_bot(snapshot, player, start + 1):
                apart[player] -= fee
            if _was_bot(snapshot, player, end):
                apart[player] += prize
    return apart
