"""A night as a ledger: a row for each player of each round, and for every other change."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, zip_longest

from oya_engine.accounts.standings import nets, standings
from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.games import plain_name
from oya_engine.night import VERBS, Night
from oya_engine.round import Round
from oya_host.device.saved.source import Source
from oya_host.formats.export.cells import WARNING_COLUMN, as_text, in_units, sheet_of
from oya_host.formats.spelling import cards_text
from oya_host.story.disputes import Disputes
from oya_host.story.model import LOST_REVISION
from oya_host.story.narration import second_board_of
from oya_host.story.review import accounts
from oya_host.words import TERMINAL

_COLUMNS = "round game event player name unit change total net cards board".split()  # noqa: SIM905
LATER_COLUMNS = ("night", "date", "currency")

Row = dict[str, object]  # by column; the others stay empty


def csv_of(source: Source, secrets: bool) -> bytes:
    night, which = Night(), {"night": as_text(source.name), "date": source.day}
    disputes = Disputes()
    rows = [*_rows(night, source.entries, secrets, disputes), *_money_rows(night)]
    columns = [*_COLUMNS, *LATER_COLUMNS]
    if disputes.found:
        columns.append(WARNING_COLUMN)
        _add_warnings(rows, disputes)
    if secrets:
        columns.append("secret")
    return sheet_of(columns, (row | which for row in rows))


def _add_warnings(rows: list[Row], disputes: Disputes) -> None:
    """They go on the rows of a disputed round, and on the money that follows from it."""
    by_round: dict[object, str] = {each.round: each.told(TERMINAL) for each in disputes.found}
    for row in rows:
        if row["unit"] == "money":
            row[WARNING_COLUMN] = " ".join(by_round.values())
        elif row["event"] in ("round", "result"):
            row[WARNING_COLUMN] = by_round.get(row["round"])


def _row(night: Night, event: str, player: int, **cells: object) -> Row:
    who = {"player": player + 1, "name": as_text(night.names[player])}
    return {"round": night.rounds, "game": plain_name(night.game), "event": event, **who, **cells}


def _money_rows(night: Night) -> Iterator[Row]:
    """What each player paid in over the whole night, and took out for chips and as prizes."""
    now, currency = standings(night), night.money.sign
    decided = now["running"] + night.finished if night.tournament_won else night.finished
    prizes = Counter[int]()
    for contest in decided:
        for placed, payout in zip(contest.places, contest.payouts, strict=False):
            prizes[placed.player] += payout.prize
    for account in accounts(now):
        player, prize = account.player, prizes[account.player]
        changes = {"paid-in": -account.paid, "cash-out": account.taken - prize, "prize": prize}
        for event, total in zip(changes, accumulate(changes.values()), strict=True):
            if changes[event]:
                change, net = in_units(changes[event], currency), in_units(total, currency)
                row = _row(night, event, player, unit="money", currency=currency)
                yield row | {"change": change, "total": net, "net": net}


def _rows(
    night: Night, entries: Iterable[Entry], secrets: bool, disputes: Disputes
) -> Iterator[Row]:
    ledger, lost = night.ledger, False
    held: list[Row] = []  # Rows wait for the next round, because a hand may yet be shown.
    for entry in entries:
        if entry[0] == "round":
            yield from held
            held, lost = [], entry[1] == LOST_REVISION
        before = {"chips": list(ledger.chips), "points": list(ledger.points)}
        earlier_nets = nets(night) if entry[0] in VERBS else []
        playing = night.in_round or entry[0] == "round"
        night.apply(entry)
        disputes.note(entry, night)
        ended = night.round if playing and not night.in_round else None
        if entry[0] in ("shows", "bounty") and night.round and not playing:
            for row in held:
                if "cards" in row and row["player"] == entry[1] + 1:
                    row |= _cards(night.round, entry[1], secrets)
        if not ended and entry[0] not in VERBS:  # A move changes no total until its round ends.
            continue
        if not ended:
            event = entry[0]
        elif lost:
            event = "lost"
        else:
            event = "round" if night.paid else "void"
        for unit, totals in (("chips", ledger.chips), ("points", ledger.points)):
            net = nets(night) if unit == "chips" else totals
            dealt = ended.order if ended and bool(night.spec.chips) == (unit == "chips") else []
            pairs = zip_longest(totals, before[unit], fillvalue=0)
            for player, (total, earlier) in enumerate(pairs):
                had_a_net = unit == "chips" and player < len(earlier_nets)
                net_changed = had_a_net and earlier_nets[player] != net[player]
                if total == earlier and player not in dealt and not net_changed:
                    continue
                row = _row(night, event, player, unit=unit)
                row |= {"change": total - earlier, "total": total, "net": net[player]}
                cards = _cards(ended, player, secrets) if ended and player in dealt else {}
                held.append(row | cards)
    yield from held


def _cards(ended: Round, player: int, secrets: bool) -> Row:
    hand = ended.hands[player] if secrets else ended.seen(player)
    cards, board = (cards_text(p) if set(p) - {UNKNOWN} else "" for p in (hand, ended.board))
    if set(second := second_board_of(ended)) - {UNKNOWN}:
        board += " / " + cards_text(second)
    return {"cards": cards, "board": board, "secret": "" if hand == ended.seen(player) else "yes"}
