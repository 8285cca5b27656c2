"""A PHH hand as a night at Oya's own table, which a record, a report or a hint needs."""

from collections.abc import Iterator

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.refusal import Refused
from oya_host.formats.phh.reader import Hand
from oya_host.formats.phh.stated import night_at, settings_of
from oya_host.formats.phh.table import Table, as_listed
from oya_host.formats.textfile import LineError

_FOREIGN = (
    "only `oya replay` can play this hand: no setting of Oya's gives its"
    " antes, ante_trimming_status, blinds_or_straddles and bet sizes"
)


def own_entries(hand: Hand) -> list[Entry]:
    """The hand's entries. It is refused unless every chip moves as it does at the file's table."""
    table, (deal, *moves) = hand.table, hand.entries
    if table.unit.cents:
        raise LineError("only `oya replay` can play this hand: its amounts are in cents")
    if table.unknown_stacks:
        raise LineError("only `oya replay` can play this hand: it has unknown stacks (inf)")
    steps = [[*_opening(table, deal)], *([move] for move in moves)]
    stated, own = night_at(table), Night()
    for entry, step in zip(hand.entries, steps, strict=True):
        stated.apply(entry)
        try:
            for own_entry in step:
                own.apply(own_entry)
        except Refused as refused:
            raise LineError(_FOREIGN) from refused
        if (own.totals(), own.view()["turn"]) != (stated.totals(), stated.view()["turn"]):
            raise LineError(_FOREIGN)
    return [entry for step in steps for entry in step]


def _opening(table: Table, deal: Entry) -> Iterator[Entry]:
    yield ("game", table.game)
    for name, stack in zip(table.names, table.stacks, strict=True):
        yield ("join", name, 0, stack)
    settings, big = settings_of(table), table.small_bet
    first, second, *others = as_listed(table.blinds)
    dead_blind = others and first == big and second != big
    straddlers = [player for player, blind in enumerate(table.blinds) if blind > big]
    if table.limit:
        settings |= {"small_blind": 0 if dead_blind else max(first, 0), "big_blind": big}
        settings |= {"bb_ante": max(table.antes) - min(table.antes), "straddle": bool(straddlers)}
    yield from (("set", name, value) for name, value in settings.items())
    if dead_blind:
        yield ("dealer", len(table.names) - 1, True)
    yield from (("post", player) for player, blind in enumerate(table.blinds) if blind < 0)
    yield deal
    yield from (("straddle", player) for player in straddlers)
