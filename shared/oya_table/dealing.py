"""Between two rounds: whether the next can be dealt, what comes first, and the deal itself."""

from collections.abc import Sequence

from oya_engine.data import NewEntry
from oya_engine.games import stakes_agree
from oya_engine.night import REVISION, Night
from oya_engine.schedule import ORBIT, SETS_STAKES
from oya_engine.seating import PLAYING, SITTING_OUT

from .data import Reason
from .sitting import Sitting

_MIND_STORAGE = 50  # rounds between looks at the free space
_MOST_BUY_INS = 4  # of a bot, before it leaves


def obstacle(sitting: Sitting) -> Reason | None:
    """Why nothing can be dealt until the host has done something else."""
    night = sitting.night
    if not night.spec.rules_path:
        return "ledger"
    if night.match_over:
        return "match-over"
    if bots_upkeep(night) or rotation_is_due(night):  # Either may clear what follows.
        return None
    if wrongly_sitting_out(night):
        return "sitting-out"
    able = len(night.able())
    if able > night.spec.most:
        return "too-many"
    if able < 2:
        return "too-few"
    if night.counts_chips and not night.tournament and night.miscount:
        return "miscount"
    return None if stakes_agree(night.settings) else "stakes"


def wrongly_sitting_out(night: Night) -> list[int]:
    """Who is still in the tournament and sits out, in a game where that would cost nothing."""
    if night.may_sit_out or not night.tournament or night.tournament_won:
        return []
    return [p for p in night.tournament.alive if night.seating.status[p] == SITTING_OUT]


def rotation_is_due(night: Night) -> bool:
    mix = night.mix
    if not (mix and mix.hands and night.game in mix.games):
        return False
    able = len(night.able())
    return able > 1 and night.hands_of_game >= (able if mix.hands == ORBIT else mix.hands)


def has_bomb_pots(night: Night) -> bool:
    return "bomb_pots" in night.settings and night.counts_chips


def bomb_pot_is_due(night: Night) -> bool:
    if not (night.since_bomb_pot and has_bomb_pots(night)) or rotation_is_due(night):
        return False
    return night.settings["bomb_pots"] != "no" and night.since_bomb_pot >= len(night.able())


def bots_upkeep(night: Night) -> list[NewEntry]:
    """A bot claims its bounty. Outside a tournament, a broke one rebuys a few times and leaves."""
    winner = night.bounty_due_to()
    if winner is not None and night.computers[winner] and "bounty" in night.choices(winner):
        return [("bounty", winner)]
    entries: list[NewEntry] = []
    if night.tournament or not (night.suits_computers and night.counts_chips):
        return entries
    ledger = night.ledger
    broke = [p for p, level in enumerate(night.computers) if level and ledger.chips[p] <= 0]
    buy_in, able = ledger.buy_in or night.spec.chips, len(night.able()) if broke else 0
    for player in night.seating.from_left_of(0, broke):
        if night.seating.status[player] == PLAYING:
            lost = ledger.bought[player] - ledger.cashed[player]
            if lost >= _MOST_BUY_INS * buy_in and able > 1:
                entries.append(("leave", player))
            else:
                entries.append(("rebuy", player, buy_in - ledger.chips[player]))
                able += 1
    return entries


def just_bust(night: Night) -> list[int]:
    """The people who lost their last chip in the last round, and will not be dealt in."""
    bust = [p for p, out in enumerate(night.ledger.knocked_out) if out and out[0] == night.rounds]
    able = night.able() if bust else []
    return [
        player
        for player in bust
        if not (night.computers[player] or player in able)
        and night.seating.status[player] == PLAYING
    ]


def leavers_to_count(sitting: Sitting) -> list[int]:
    """Who left during the last hand, with real chips that could not be counted just then."""
    uncounted = sitting.night.ledger.left_uncounted
    if not (uncounted and sitting.settles_real_chips()):
        return []
    left = [entry[1] for step in sitting.journal.steps for entry in step if entry[0] == "leave"]
    return [player for player in uncounted if player in left]


def clock_awaits_purpose(night: Night) -> bool:
    """Whether the table has yet to say if its rising stakes are a tournament's."""
    undecided = night.clock and night.clock.use == SETS_STAKES and not night.tournament
    return bool(undecided and night.counts_chips)


def owing_blind(night: Night) -> list[int]:
    return night.owing_blind() if night.settings.get("missed_blinds") else []


def needs_first_dealer(sitting: Sitting) -> bool:
    night = sitting.night
    if night.round or not night.spec.first_dealer or len(night.able()) < 2:
        return False
    steps = sitting.journal.steps
    verbs = [entry[0] for step in steps for entry in step if entry[0] in ("game", "dealer")]
    return verbs[-1:] != ["dealer"]


def usual_bank(night: Night) -> int | None:
    """The next dealer, unless that is the only person among computers: a bank decides nothing."""
    dealer, able = night.dealer, night.able()
    people = [player for player in able if not night.computers[player]]
    if dealer is not None and people == [dealer]:
        return night.seating.from_left_of(night.seating.seats[dealer], able)[0]
    return dealer


def next_dealer(night: Night) -> int | None:
    """A bank that nobody was given does not fall to someone playing alone."""
    if night.spec.keeps_bank and night.dealer != night.seating.next_dealer:
        return usual_bank(night)
    return night.dealer


def deal(sitting: Sitting, before: Sequence[NewEntry] = (), after: Sequence[NewEntry] = ()) -> None:
    """One step, with the first dealer's draw and the clock's stakes."""
    night, seed, entries = sitting.night, None, list(before)
    if night.settings.get("cards") == "oya":
        seed = sitting.seeds.seed_for(sitting.journal.head.night, night.rounds + 1)
        if needs_first_dealer(sitting):
            from oya_engine.first_dealer import draw_for_dealer

            entries.append(("dealer", draw_for_dealer(night, seed)[-1][0]))
        elif night.spec.keeps_bank and next_dealer(night) != night.dealer:
            entries.append(("dealer", next_dealer(night)))
    if clock := sitting.clock:
        if clock.level != night.level:
            entries.append(("level", clock.level))
        entries += clock.changes(night)
    entries.append(("round", REVISION, seed))
    night.find_rules("bomb-pot" in [entry[0] for entry in before])
    sitting.record(*(entries + list(after)))
    if not night.rounds % _MIND_STORAGE:
        sitting.storage_is_due = True
