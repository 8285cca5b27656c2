"""A night: the people, their ledger and the round in play, as a list of entries leaves them.

An entry is a tuple that starts with its verb. Those that start and end a round are played here,
those that change the table in `table_changes`, and any other goes to the round.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .accounts.ledger import Ledger, Match, split
from .accounts.money import PLAIN
from .accounts.results import Contest
from .data import Choices, Entry, Event, NewEntry, Offer, Outcome, Verb, View
from .deck import Deck, Shuffled
from .events import event_of
from .games import check_stakes, imported, spec_of
from .missed_blinds import MissedBlinds
from .refusal import require
from .round import Round
from .schedule import ClockPlan, Mix
from .seating import BIG_BLIND, BUTTON, PLAYING, SMALL_BLIND, Seating

if TYPE_CHECKING:
    from .accounts.tournament import Tournament

# The revision of the rules. Raising it would blank stored rounds, so a new rule is a new entry.
REVISION = 1
MOST_PEOPLE = 30  # over a whole night
NETS = "nets"  # A correction has this for its `in_chips` if it leaves the stacks alone.
LEVELS = ("off", "easy", "normal", "strong")  # A bot's level is stored as its place in this list.
EASY, NORMAL, STRONG = 1, 2, 3

NOTES = ("rewound", "opened")  # They change nothing, but the table has a right to know.
OUT_OF_TURN, BEFORE_UNDO, AFTER_UNDO = 1, 2, 3  # when a hand was opened, if its note says
_PEOPLE = ("join", "rebuy", "sit-out", "back", "leave", "seat", "rename", "computer")
_SCHEDULE = ("clock", "clock-use", "clock-off", "level", "mix")
_ANY_TIME = _PEOPLE + NOTES + _SCHEDULE + ("void", "result", "tournament", "hints", "night-id")
_TABLE = ("game", "set", "chips", "dealer", "move", "correct", "match", "end")
_ACCOUNTS = ("money", "count", "share", "buy-in", "add-on", "knocked-out", "correct-buy-in")
_EXTRAS = ("bomb-pot", "bounty")
VERBS = set(_ANY_TIME + _TABLE + _ACCOUNTS + _EXTRAS + ("post", "wait", "round"))  # the night's own


class Night:
    def __init__(self, game: str = "stud") -> None:
        self.identity = ""  # Random, so that a season can tell nights apart. Old nights have none.
        self.names: list[str] = []
        self.computers: list[int] = []  # by player: 0 for a person, or else one of `LEVELS`
        self.handed_over: list[
            int
        ] = []  # by player: `rounds` when a bot last took or left the seat
        self.hints = False  # whether a table of several people allows hints
        self.seating = Seating()
        self.ledger = Ledger()
        self.missed = MissedBlinds()
        self.spec = spec_of(game)
        self.settings = self.spec.defaults()
        self.money = PLAIN
        self.clock: ClockPlan | None = None
        self.clocks_set = 0  # A change of levels counts as setting another.
        self.level = 0  # the clock's level at the last deal, or when the clock was ended
        self.mix: Mix | None = None
        self.bomb_pot: list[int] = []  # if the next round is one: each player's chips, and boards
        self.since_bomb_pot = 0  # hands, where one comes by itself once an orbit
        self.rounds = 0  # how many have begun, including any that were voided
        self.voids = 0
        self.game_began = 0  # how many rounds came before this game or rotation, or were voids
        self.match = Match("", 0)  # the match that the points belong to
        self.tournament: Tournament | None = None
        self.finished: list[Contest] = []  # the places of earlier matches and tournaments
        self.ended = False
        self.round: Round | None = None  # the one in play, or the last until the game changes
        self.button: int | None = None  # its dealer, or the owner of its dead button
        self.other_revision = False  # whether it had other rules, so that only its result counts
        self.paid: list[int] | None = None  # what it paid; None while it is open, or after a void
        self.played_out = False  # whether it ended by play, not by a void or a stated result
        self.result_recorded = False

    @property
    def game(self) -> str:
        return self.spec.name

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.over

    @property
    def rounds_played(self) -> int:
        """A void keeps its number, but is not counted as a round."""
        return self.rounds - self.voids

    @property
    def hands_of_game(self) -> int:
        """How many hands have been dealt in this game since any rotation began, voids aside."""
        return self.rounds - self.game_began

    @property
    def counts_chips(self) -> bool:
        return bool(self.spec.chips and self.spec.rules_path and self.settings.get("bets", True))

    @property
    def real_chips(self) -> bool:
        return bool(self.spec.chips) and not self.counts_chips

    @property
    def suits_computers(self) -> bool:
        """Whether bots can play. They can neither hold real cards nor push real chips."""
        return self.settings.get("cards") == "oya" and self.settings.get("bets", True)

    @property
    def has_extras(self) -> bool:
        """Whether the next hand has any. It is then played from a recipe, whatever the game."""
        may_run_twice = self.settings.get("twice", "no") != "no"
        return bool(may_run_twice or self.settings.get("seven_deuce") or self.bomb_pot)

    def find_rules(self, for_a_bomb_pot: bool) -> None:
        """Look up the next round's rules now, because the Pico's stack has no room in a step."""
        has_extras = self.has_extras or for_a_bomb_pot
        spec = _of_recipes("game.as_recipe")(self.spec) if has_extras else self.spec
        spec.rules(has_extras)

    @property
    def match_over(self) -> bool:
        if self.spec.chips:
            return False
        target, deals = self.settings.get("target"), self.settings.get("deals")
        if target and self.match.rounds and max(self.ledger.points) >= target:
            return True
        return bool(deals and self.match.rounds >= deals)

    @property
    def tournament_won(self) -> bool:
        """Whether one player is left. It stays open all the same, for a rebuy or a correction."""
        return bool(self.tournament and self.spec.chips and len(self.tournament.alive) < 2)

    @property
    def chips_are_owed(self) -> bool:
        """Whether chips won and lost now are debts. A tournament's only decide its places."""
        return not self.tournament or self.tournament.is_for_cash_too

    @property
    def may_sit_out(self) -> bool:
        """In a tournament, sitting out has to cost blinds or antes, or it would win prizes."""
        if not (self.tournament and self.counts_chips):
            return True
        return self.spec.has_blinds or bool(self.settings.get("ante"))

    @property
    def entry_price(self) -> int:
        """The tournament's buy-in. It is 0 without a tournament, or in one for places alone."""
        return self.tournament.terms.buy_in if self.tournament else 0

    def able(self) -> list[int]:
        """Who could be dealt in, clockwise from seat 1."""
        needs_chips = self.counts_chips and self.spec.needs_chips
        anyone = not (needs_chips or (self.tournament and self.real_chips))
        players = [p for p in self.seating.present() if self.ledger.chips[p] > 0 or anyone]
        if not self.suits_computers:
            players = [player for player in players if not self.computers[player]]
        if self.tournament and needs_chips and self.spec.script and len(players) <= self.spec.most:
            return players  # Even those who sit out are dealt in, so that they pay their blinds.
        return [player for player in players if self.seating.status[player] == PLAYING]

    def _next_positions(self, able: list[int]) -> list[int]:
        step = -1 if self.settings.get("direction") == "right" else 1
        return self.seating.next_positions(able, self.spec.has_blinds, step)

    def _line_up(self) -> tuple[list[int], list[int]]:
        """Who is dealt in next, and the seats of the button and blinds. Someone must be able."""
        able, seating = self.able(), self.seating
        waiting = [player for player in self.missed.waiting if player in able]
        if not waiting or len(able) - len(waiting) < 2 or not self.spec.has_blinds:
            return able, self._next_positions(able)
        others = [player for player in able if player not in waiting]
        positions = self._next_positions(others)
        for player in seating.from_left_of(positions[SMALL_BLIND], waiting):
            with_them = self._next_positions(others + [player])
            if with_them[BIG_BLIND] == seating.seats[player]:
                return others + [player], with_them
        return others, positions

    def owing_blind(self) -> list[int]:
        """Who has to choose between `post` and `wait`, or else comes into the next hand free."""
        owing = [p for p in self.able() if self.missed.owes(p) and not self.computers[p]]
        if not (owing and self.spec.has_blinds and self.counts_chips):
            return []
        players, positions = self._line_up()
        if len(players) <= 2:
            return []
        return [player for player in owing if self.seating.seats[player] != positions[BIG_BLIND]]

    def big_blind_seat(self) -> int:
        """Its seat in the round in play, or else in the last. It is 0 if there were no blinds."""
        positions = self.seating.now if self.in_round else self.seating.last
        return positions[BIG_BLIND] if len(positions) == 3 else 0

    @property
    def dealer(self) -> int | None:
        """Who deals the round in play, or else the next. With a dead button, they may be out."""
        if self.in_round:
            return self.button
        if not self.able():
            return None
        players, positions = self._line_up()
        return self.seating.owner(positions[BUTTON], players)

    def totals(self) -> list[int]:
        """By player: the chips in front of them, or their points."""
        if not self.spec.chips:
            return list(self.ledger.points)
        chips, round_ = self.ledger.chips, self.round
        if round_ is None or round_.over:
            return list(chips)
        totals = [now + has - had for now, has, had in zip(chips, round_.stacks, round_.opening)]
        return totals + chips[len(totals) :]

    @property
    def pot(self) -> int:
        in_play = self.round and self.in_round and self.spec.chips
        return self.round.pot if self.round and in_play else self.ledger.carry

    def carry_shares(self, carry: int) -> list[int]:
        """By player: their part of these carried chips, were those to go back now."""
        shares = [0] * len(self.names)
        if carry:
            players = self.able() or self.seating.present() or list(range(len(shares)))
            players = self.seating.from_left_of(self._next_positions(players)[BUTTON], players)
            for player, chips in zip(players, split(carry, len(players))):
                shares[player] = chips
        return shares

    def pay(self, changes: list[int], in_chips: bool, number: int = 0) -> None:
        """Pay each player's change for the round of that `number`, or with 0, between rounds."""
        self.ledger.pay(changes, in_chips, number or self.rounds)
        if in_chips and self.chips_are_owed:
            self.set_apart(changes, number or self.rounds + 1)

    def buy(self, player: int, chips: int) -> None:
        self.ledger.buy(player, chips)
        if self.chips_are_owed:
            self.ledger.paid_in[player] += chips

    def uncounted(self) -> list[int]:
        """Whose real stacks have to be counted before they can be compared with the buy-ins."""
        if self.tournament or not self.real_chips:
            return []
        ledger = self.ledger
        present = [player for player in self.seating.present() if player not in ledger.counted]
        return present + ledger.left_uncounted

    def set_apart(self, changes: list[int], number: int) -> None:
        """Note the part of a round's changes that people do not owe each other, owing to bots.

        Each seat counts as a person's or a bot's by who held it when that round was dealt.
        """
        if any(changes) and (any(self.computers) or any(self.handed_over)):
            from .accounts.people import among_people

            bots = []
            for level, handed_over in zip(self.computers, self.handed_over):
                has_changed_hands = number <= handed_over
                bots.append(not level if has_changed_hands else bool(level))
            for player, share in enumerate(among_people(changes, bots)):
                self.ledger.set_apart[player] += changes[player] - share

    @property
    def miscount(self) -> int:
        """By how much real stacks, as counted so far, are over the chips in play."""
        if self.tournament:
            return -self.tournament.loose if self.tournament.counted else 0
        return self.ledger.miscount

    def check_count(self) -> None:
        require(self.tournament or not self.ledger.miscount, "miscount", self.ledger.miscount)

    def return_carry(self) -> None:
        self.pay(self.carry_shares(self.ledger.carry), True)

    def view(self, viewer: int | None = None) -> View:
        """All that this player may know; for None, all that the table may."""
        view: View = self.round.view(viewer) if self.round and not self.other_revision else {}
        view["game"], view["settings"], view["round"] = self.game, self.settings, self.rounds
        view["names"], view["seats"], view["ended"] = self.names, self.seating.seats, self.ended
        view["dealer"], view["totals"], view["pot"] = self.dealer, self.totals(), self.pot
        view["computers"] = self.computers
        return view

    def _choosable(self, player: int | None) -> list[Verb]:
        if self.round and self.in_round:
            return self.round.choosable(player)
        if self.ended:
            return []
        if player is not None:
            verbs: list[Verb] = ["post", "wait"] if player in self.owing_blind() else []
            if self.bounty_due_to() == player and _of_recipes("bounty.holds_bounty")(self, player):
                verbs.append("bounty")
            return verbs + ["show"] if self._may_show(player) else verbs
        if self.match_over:
            return ["match"]
        return ["round"] if 1 < len(self.able()) <= self.spec.most and self.spec.rules_path else []

    def bounty_due_to(self) -> int | None:
        """Who could claim the seven-deuce bounty, for all that the table has seen."""
        if not self.settings.get("seven_deuce"):
            return None
        winner: int | None = _of_recipes("bounty.bounty_due_to")(self)
        return winner

    def _may_show(self, player: int) -> bool:
        return bool(self.round and self.played_out and self.round.may_show(player))

    def offer(self, player: int | None, verb: Verb) -> Offer | None:
        """The offer for one verb, which is quicker to work out than all the `choices`."""
        if verb not in self._choosable(player):
            return None
        return self.round.offer(verb, player) if self.round and self.in_round else {}

    def choices(self, player: int | None) -> Choices:
        """Every move of this player's; for None, of the table's as a whole."""
        round_ = self.round if self.in_round else None
        choices: dict[Verb, Offer] = {}
        for verb in self._choosable(player):
            offer = round_.offer(verb, player) if round_ else {}
            if offer is not None:
                choices[verb] = offer
        return choices

    def outcome(self) -> Outcome | None:
        """How the last round came out, once it has been paid."""
        if self.paid is None or self.round is None:
            return None
        outcome: Outcome = self.round.outcome() if self.played_out else {}
        outcome["changes"] = self.paid
        outcome["carried"] = self.pot if self.spec.chips else 0
        return outcome

    def apply(self, entry: Entry, events: list[Event] | None = None) -> None:
        """Play an entry, or refuse it. What it did is added to `events`, if that is given."""
        verb, round_ = entry[0], self.round
        if verb in VERBS:
            require(verb in _ANY_TIME or not self.in_round, "mid-round", verb)
            if verb in ("round", "result", "void"):
                came_to = getattr(self, "_" + verb)(*entry[1:])
            else:
                came_to = imported(_path_to_change(verb))(self, *entry[1:])
            if events is not None:
                events.append(event_of(entry))
                if came_to:  # An entry need not say all that it did.
                    events[-1].update(came_to)
        elif round_ is None or round_.over:
            shows = verb == "shows" and (self.other_revision or self._may_show(entry[1]))
            require(shows, "no-round")
            if round_ and not self.other_revision:
                round_.show(entry[1], entry[2])
                if events is not None:
                    events.append(event_of(entry))
        elif not self.other_revision:
            round_.act(entry, events)
            if not round_.over:
                return
            self._settle(round_.changes(), round_.next_dealer, True)
        if self.tournament:
            self.tournament.update(self)

    def _round(self, revision: int, source: bytes | list[list[int] | None] | None) -> None:
        """`source` is a seed, each player's cards and each board's, or None for real cards."""
        able, spec, seating, settings = self.able(), self.spec, self.seating, dict(self.settings)
        if spec.recipe or self.has_extras:
            spec, settings = _of_recipes("game.next_round")(self)
        require(spec.rules_path, "no-deals")
        require(not self.match_over, "match-over")
        if self.counts_chips:
            self.check_count()
        require(len(able) > 1, "too-few")
        require(len(able) <= spec.most, "too-many", spec.most)
        check_stakes(self.settings)
        require(source or self.settings.get("bets", True), "needs-cards")
        rules = spec.rules(self.has_extras) if revision == REVISION else Round
        pack = spec.pack(self.settings)
        deck = Shuffled(pack, source) if isinstance(source, bytes) else Deck(pack)
        if isinstance(source, list):
            from .listed import Listed, listed

            rules, deck = listed(rules), Listed(pack, source, len(self.names))
        able, positions = self._line_up()
        stacks = list(self.ledger.chips) if spec.chips else [0] * len(self.names)
        order = seating.from_left_of(positions[BUTTON], able)
        round_ = rules(spec, settings, order, stacks, self.ledger.carry, deck)
        blinds = [seating.occupant(seat) for seat in positions[SMALL_BLIND:] if not self.bomb_pot]
        round_.blinds = [player if player in able else None for player in blinds]
        round_.posters = [player for player in self.missed.posting if player in able]
        round_.absent = [player for player in able if seating.status[player] != PLAYING]
        round_.open()
        if blinds and self.big_blind_seat() and seating.next_dealer is None:
            self.missed.blind_moved(self.big_blind_seat(), positions[BIG_BLIND], seating.seats)
        if not self.bomb_pot:
            self.missed.dealt_in(able, blinds[-1] if blinds else None)
        self.bomb_pot = []
        self._note_stacks_in_play(able)
        self.button = seating.owner(positions[BUTTON], able)
        self.round, self.other_revision, seating.now = round_, revision != REVISION, positions
        self.paid, self.played_out, self.result_recorded, self.ended = None, False, False, False
        self.rounds += 1
        if round_.over:
            self._settle(round_.changes(), round_.next_dealer, True)

    def _note_stacks_in_play(self, players: list[int]) -> None:
        ledger = self.ledger
        ledger.counted = []
        if self.counts_chips:
            ledger.left_uncounted = []
        if self.spec.chips and self.chips_are_owed:
            for player in players:
                if not ledger.paid_in[player]:  # They came for a tournament, and now play for cash.
                    ledger.paid_in[player] = max(0, ledger.chips[player])

    def _settle(self, changes: list[int], next_dealer: int | None, played_out: bool) -> None:
        assert self.round
        self.pay(changes, bool(self.spec.chips), self.rounds)
        self.paid, self.played_out = changes, played_out
        if "bomb_boards" in self.round.settings:  # The same blinds are due, so the orbit waits.
            self.since_bomb_pot, self.game_began = 0, self.game_began + 1
        else:
            self.seating.last, self.seating.next_dealer = list(self.seating.now), next_dealer
            if self.settings.get("bomb_pots", "no") != "no":
                self.since_bomb_pot += 1
        if not self.spec.chips:
            self.match.count_round(self.round.order, len(self.names))

    def result(self) -> NewEntry:
        """The entry that makes the round just finished stand under any later rules."""
        return ("result", self.paid, self.seating.next_dealer)

    def _result(self, changes: list[int], next_dealer: int | None) -> None:
        """What was paid that night. It replaces what these rules would pay."""
        require(self.round and not self.result_recorded, "no-round")
        assert self.round
        paid = self.paid or []
        require(len(paid) <= len(changes) <= len(self.names), "players")
        require(next_dealer is None or 0 <= next_dealer < len(self.names), "players")
        extra = [change - (paid[at] if at < len(paid) else 0) for at, change in enumerate(changes)]
        require(not self.spec.chips or sum(extra) <= self.ledger.carry, "unbalanced")
        if self.in_round:
            self.round.wait("over")
            self._settle(changes, self.round.next_dealer, False)
        else:
            self.pay(extra, bool(self.spec.chips), self.rounds)
        if next_dealer is not None:
            self.seating.next_dealer = next_dealer
        self.paid, self.result_recorded = changes, True
        self.round.must_show = ()  # A round that was stored without showing them stays so.

    def _void(self) -> None:
        require(self.in_round, "no-round")
        assert self.round
        self.round.wait("over")
        self.result_recorded = True
        self.voids += 1
        self.game_began += 1
        self.missed.posting = list(self.round.posters)
        self.missed.passed += self.round.posters
        # Where there are no blinds for the button to follow, the same player deals again.
        if len(self.seating.now) == 1 or len(self.seating.last) < 3:
            self.seating.next_dealer = self.round.dealer


def _of_recipes(function: str) -> Any:
    return imported("oya_engine.games.recipes." + function)


def _path_to_change(verb: str) -> str:
    """Each verb of the table's is played by the function that is named after it."""
    file = "oya_engine.table_changes"
    if verb in _ACCOUNTS:
        file = "oya_engine.accounts.entries"
    elif verb in _SCHEDULE:
        file = "oya_engine.schedule_changes"
    elif verb == "bomb-pot":
        file = "oya_engine.games.recipes.changes"
    elif verb == "bounty":
        file = "oya_engine.games.recipes.bounty"
    return f"{file}.do_{verb.replace('-', '_')}"
