"""Which of the host's choices are open just now, and what each is called."""

from oya_engine.night import MOST_PEOPLE
from oya_engine.seating import GONE, PLAYING, SEATS
from oya_table import dealing
from oya_table.data import HostVerb
from oya_table.sitting import Sitting
from oya_table.text.keys import TextKey

_LABELS: dict[HostVerb, TextKey] = {
    "new-night": "menu.new_night", "same-again": "menu.again", "play-alone": "menu.play_alone",
    "gather": "menu.join", "practice": "learn.try",
    "end": "menu.end", "reopen": "menu.reopen",
    "resume": "night.resume", "delete-night": "night.delete", "round": "ui.deal",
    "undo": "menu.undo", "redo": "menu.redo", "catch-up": "menu.catch_up", "rebuy": "menu.rebuy",
    "join": "menu.join", "sit-out": "menu.sit_out", "back": "menu.back", "leave": "menu.leave",
    "seat": "menu.seat", "rename": "menu.rename", "add-computer": "menu.add_computer",
    "computer": "menu.take_over", "hints": "menu.hints_on", "void": "menu.void",
    "drop": "menu.drop", "correct": "menu.correction", "move": "menu.move", "dealer": "menu.dealer",
    "correct-buy-in": "menu.buy_in", "draw-dealer": "menu.dealer_draw",
    "draw-seats": "tools.dealer_draw", "game": "menu.game", "stakes": "menu.stakes",
    "mode": "menu.mode", "chips": "menu.stacks", "match": "menu.match", "money": "menu.money",
    "count": "menu.count", "mix": "menu.mix", "dealers-choice": "books.mix_0",
    "extras": "menu.extras", "bomb-pot": "setting.bomb_pots", "write-game": "game.house",
    "bounty": "setting.seven_deuce",
    "tournament": "menu.tournament", "terms": "books.terms", "knock-out": "books.knock_out",
    "add-on": "books.add_on", "icm-deal": "books.deal", "end-tournament": "books.end",
    "clock": "menu.clock", "timer": "tools.clock", "clock-pause": "clock.pause",
    "clock-skip": "clock.skip", "clock-back": "clock.previous", "clock-minutes": "clock.left",
    "clock-levels": "clock.levels", "clock-off": "clock.stop", "clock-stakes": "clock.sets",
}  # fmt: skip
# These add no step to the round, so they stay open once it has as many as it can hold.
_WHEN_FULL: tuple[HostVerb, ...] = (
    "new-night", "same-again", "play-alone", "practice", "resume", "delete-night", "undo", "redo",
    "void", "round", "clock-pause", "clock-skip", "clock-back", "clock-minutes", "write-game",
    "bomb-pot",
)  # fmt: skip


_ENTRIES: tuple[HostVerb, ...] = ("rebuy", "join", "add-computer")  # into a tournament


class Offers:
    def __init__(self) -> None:
        self.offered: list[HostVerb] = []
        # Choices that people would look for, with the reason why they cannot be made just now.
        self.barred: dict[HostVerb, tuple[object, ...]] = {}

    def add(self, verb: HostVerb, applies: object = True) -> None:
        if applies:
            self.offered.append(verb)

    def bar(self, verb: HostVerb, *refusal: object) -> None:
        if verb in self.offered:
            self.offered.remove(verb)
            self.barred[verb] = refusal


def label_of(sitting: Sitting, verb: HostVerb) -> TextKey:
    if verb == "hints" and sitting.night.hints:
        return "menu.hints_off"
    if verb == "clock-pause" and sitting.clock and sitting.clock.paused:
        return "clock.go"
    return _LABELS[verb]


def labels(sitting: Sitting) -> dict[HostVerb, TextKey]:
    found = offers(sitting)
    return {verb: label_of(sitting, verb) for verb in found.offered + list(found.barred)}


def offers(sitting: Sitting) -> Offers:
    found = Offers()
    for verb in ("new-night", "play-alone", "practice", "resume", "delete-night", "write-game"):
        found.add(verb)
    found.add("same-again", sitting.live)
    found.add("gather", not sitting.is_open)
    found.add("reopen", sitting.live and not sitting.is_open)
    _offer_clock(sitting, found)
    if not sitting.is_open:
        return found
    night, journal = sitting.night, sitting.journal
    found.add("end")
    found.add("undo", journal.undoable())
    found.add("redo", journal.redoable())
    _offer_people(sitting, found)
    if night.round and night.in_round:
        found.add("void")
        found.add("drop", droppable(sitting))
        found.add("catch-up", "finish" in night.round.verbs(None))
    else:
        _offer_between_rounds(sitting, found)
    if not journal.has_room():
        for other in list(found.offered):
            begins_with_a_void = other == "end" and night.in_round
            if not (begins_with_a_void or other in _WHEN_FULL):
                found.bar(other, "round-too-long")
    return found


def _offer_clock(sitting: Sitting, found: Offers) -> None:
    clock = sitting.clock
    found.add("clock", not clock)
    found.add("timer", not clock)
    if clock:
        for verb in ("clock-pause", "clock-back", "clock-minutes", "clock-levels", "clock-off"):
            found.add(verb)
        found.add("clock-skip", not clock.is_last)
        found.add("clock-stakes")


def _offer_people(sitting: Sitting, found: Offers) -> None:
    night = sitting.night
    seated = len([status for status in night.seating.status if status != GONE])
    found.add("rebuy", seated and night.spec.chips)
    found.add("join", seated < SEATS)
    found.add("sit-out", PLAYING in night.seating.status and night.may_sit_out)
    found.add("back", away(sitting))
    for verb in ("leave", "seat", "rename"):
        found.add(verb, seated)
    if night.suits_computers:
        found.add("add-computer", seated < SEATS)
        found.add("computer", seated)
        found.add("hints", sitting.alone is None)
    if last_level := sitting.entries_closed_after():
        for entry in _ENTRIES:
            found.bar(entry, "entries-closed", last_level)
        if not returners(sitting):
            found.bar("back", "entries-closed", last_level)
    elif has_a_winner(sitting):
        for entry in _ENTRIES:
            if not (entry == "rebuy" and may_rebuy(sitting)):
                found.bar(entry, "tournament-won")
        if not returners(sitting):
            found.bar("back", "tournament-won")
    elif not returners(sitting):
        found.bar("back", "table-full", SEATS)
    if len(night.names) >= MOST_PEOPLE:
        found.bar("join", "too-many-people", MOST_PEOPLE)
        found.bar("add-computer", "too-many-people", MOST_PEOPLE)


def _offer_between_rounds(sitting: Sitting, found: Offers) -> None:
    night = sitting.night
    chips, settings, able = night.spec.chips, night.settings, len(night.able())
    has_bought, present = any(night.ledger.bought), night.seating.present()
    found.add("round", dealing.obstacle(sitting) is None)
    if dealing.has_bomb_pots(night):
        found.add("extras")
        comes_first = dealing.rotation_is_due(night) or dealing.bots_upkeep(night)
        found.add("bomb-pot", "round" in found.offered and not comes_first)
    winner = night.bounty_due_to()
    if winner is not None:  # Whoever has a screen of their own claims it there.
        found.add("bounty", not (night.computers[winner] or winner in sitting.remote))
    found.add("correct", night.rounds)
    found.add("move", givers(sitting))
    found.add("dealer", able)
    found.add("correct-buy-in", chips and has_bought)
    found.add("draw-dealer")
    if able < 2:
        found.bar("draw-dealer", "too-few")
    found.add("draw-seats", len(present) > 1)
    found.add("game")
    found.add("stakes", settings)
    found.add("mode", "cards" in settings)
    found.add("chips", night.counts_chips)
    found.add("match", not chips)
    found.add("money", has_bought)
    found.add("count", night.real_chips)
    found.add("mix", night.spec.suits_a_mix)
    found.add("dealers-choice", chips and night.mix)
    tournament = night.tournament
    found.add("tournament", chips and not tournament)
    if tournament:
        has_rivals = len(tournament.alive) > 1
        found.add("terms")
        found.add("knock-out", night.real_chips and has_rivals)
        found.add("add-on", tournament.may_add_on() and not has_a_winner(sitting))
        found.add("icm-deal", chips and has_rivals and tournament.field(night)["pool"])
        found.add("end-tournament")
    elif night.miscount and not night.real_chips:
        for verb in ("end", "chips", "tournament"):
            found.bar(verb, "miscount", night.miscount)


def playing(sitting: Sitting) -> list[int]:
    return [p for p, status in enumerate(sitting.night.seating.status) if status == PLAYING]


def away(sitting: Sitting) -> list[int]:
    """Those who wait for the big blind count too, so that they can choose again."""
    night = sitting.night
    statuses = enumerate(night.seating.status)
    return [p for p, status in statuses if status != PLAYING or p in night.missed.waiting]


def returners(sitting: Sitting) -> list[int]:
    """Those of `away` who can come back. Whoever has left needs a seat, and open entries."""
    statuses = sitting.night.seating.status
    has_room = len(statuses) - statuses.count(GONE) < SEATS
    if has_room and not (sitting.entries_closed_after() or has_a_winner(sitting)):
        return away(sitting)
    return [player for player in away(sitting) if statuses[player] != GONE]


def has_a_winner(sitting: Sitting) -> bool:
    """Being the only one to have entered so far does not win a tournament."""
    night, tournament = sitting.night, sitting.night.tournament
    if not tournament or night.chips_are_owed:
        return False
    return night.tournament_won and tournament.is_under_way(night)


def may_rebuy(sitting: Sitting) -> list[int]:
    """Who can still take a won tournament up again. Its prizes are final only if nobody can."""
    night, tournament = sitting.night, sitting.night.tournament
    if not (tournament and has_a_winner(sitting)) or sitting.entries_closed_after():
        return []
    return tournament.last_out(night)


def droppable(sitting: Sitting) -> list[int]:
    round_ = sitting.night.round
    if not (round_ and sitting.night.in_round):
        return []
    return [player for player in round_.order if "drop" in round_.verbs(player)]


def givers(sitting: Sitting) -> list[int]:
    present, chips = sitting.night.seating.present(), sitting.night.ledger.chips
    return [player for player in present if chips[player] > 0] if len(present) > 1 else []


def ends_by_stacks(sitting: Sitting) -> bool:
    """Whether stacks would decide the prizes, were the tournament to end now."""
    return bool(sitting.night.entry_price and not sitting.night.tournament_won)
