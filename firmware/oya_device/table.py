"""The one table behind every face: what each seat may know and do, and the way to do it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from oya_engine.choosing import details_within
from oya_engine.data import Choice, Choices, Entry, Event, NewEntry, Offer, Outcome, Verb, View
from oya_engine.games import spec_of
from oya_engine.night import REVISION, VERBS, Night
from oya_engine.refusal import require
from oya_engine.seating import SITTING_OUT

from .modules import Borrowing
from .storage.journal import entry_in
from .storage.replay import clone
from .text.words import marked_names

if TYPE_CHECKING:
    from .app import App
    from .calls import Calls

_MIND_STORAGE = 50  # rounds between looks at the free space
CHOSEN, ORBIT = 0, -1  # in place of the number of hands after which a mix changes game
_LONG_ROUND = 100  # steps, after which a round that can be closed without loss goes on in a new one


def usual_bank(night: Night) -> int | None:
    """The next dealer, unless that is the only person among computers: a bank decides nothing."""
    dealer, able = night.dealer, night.able()
    people = [player for player in able if not night.computers[player]]
    if dealer is not None and people == [dealer]:
        return night.seating.from_left_of(night.seating.seats[dealer], able)[0]
    return dealer


class Table:
    """`player` is a seat's player, or None for the table as a whole."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._known_at = -1
        self._alone: tuple[int, int | None] = (-1, None)  # at which version, and who
        self._phones: list[Any] | None = None
        self._mix: Sequence[Any] | None = None
        self.calls: Calls | None = None  # the wait after a discard, where phones play
        self._view: View | None = None
        self._choices: dict[int | None, Choices] = {}

    @property
    def version(self) -> int:
        """It changes with every step, undo and redo, and never comes back."""
        live = self._app.live
        return live.head.version if live else 0

    def forget(self) -> None:
        self._known_at, self._view, self._choices = self.version, None, {}

    def view(self) -> View:
        """What everyone may know."""
        if self._known_at != self.version:
            self.forget()
        self._view = self._view or self.private_view(None)
        return self._view

    @property
    def names(self) -> list[str]:
        """By player, with a mark on each computer's."""
        night = self._app.night
        return marked_names(night.names, night.computers) if any(night.computers) else night.names

    @property
    def alone(self) -> int | None:
        """The one person at a table of computers, who has nobody to hide their cards from.

        If the others left during this round, one of them may still be holding the device.
        """
        night = self._app.night
        if not (any(night.computers) and night.suits_computers) or self.phone_seats():
            return None
        if self._alone[0] != self.version:
            people = [player for player in night.seating.present() if not night.computers[player]]
            steps = self._app.journal.steps[1:] if night.in_round else []
            left = any(entry_in(step, "computer", "leave") for step in steps)
            came = night.round and night.in_round and people and people[0] >= len(night.round.hands)
            self._alone = self.version, None if left or came or len(people) != 1 else people[0]
        return self._alone[1]

    def phone_seats(self) -> dict[int, str]:
        """By player, the tag of the phone that was let in. An undo can give a number to another."""
        night = self._app.night
        if self._phones is None:
            self._phones = self._app.documents.load("phones", [])
        return {
            player: tag
            for number, player, tag, names in self._phones
            if number == self._app.journal.head.night
            and player < len(night.names)
            and night.names[player] in names
            and not night.computers[player]
        }

    def seat_phone(self, player: int, tag: str, new_name: str = "") -> None:
        """No tag frees the seat. The phone keeps it through a change to `new_name`, and back."""
        self.phone_seats()
        seats, names = self._phones or [], [self._app.night.names[player], new_name]
        names += sum([seat[3] for seat in seats if seat[1:3] == [player, tag]], [])
        seats = [seat for seat in seats if seat[1] != player and seat[2] != tag]
        self._keep_phones(seats + [[self._app.journal.head.night, player, tag, names]] * bool(tag))

    def clear(self) -> None:
        """Before another night opens, which may have the number of one that was deleted."""
        if self._app.documents.load("phones", []):
            self._keep_phones([])
        if self.mix[0] is not None:
            self.set_mix(None, self.mix[1])

    def _keep_phones(self, seats: list[Any]) -> None:
        self._app.documents.save("phones", seats)
        self._phones = seats
        if self._app.phones:
            self._app.phones.refusals = {}
            self._app.phones.seatings += 1

    @property
    def mix(self) -> Sequence[Any]:
        """When the game changes, or None if it does not; and the games."""
        self._mix = self._mix or self._app.documents.load("mix", (None, []))
        assert self._mix
        return self._mix

    def set_mix(self, hands: int | None, games: list[str]) -> None:
        self._app.documents.save("mix", [hands, games])
        self._mix = hands, games

    def why_unsuited(self, game: str) -> str:
        """Why a game of the mix cannot be played now: `players` or `chips`. Empty if it can."""
        night, spec = self._app.night, spec_of(game)
        if len(night.able()) > spec.most:
            return "players"
        return "chips" if night.real_chips and "bets" not in spec.defaults() else ""

    def passed_over(self) -> list[str]:
        """The games that a rotation has just skipped on its way to this one, in their order."""
        hands, games = self.mix
        change = entry_in(self._app.journal.last_step, "game")
        if not (hands and change and any(change[2:]) and change[1] in games):
            return []
        at = games.index(change[1])
        skipped: list[str] = []
        for game in reversed(games[at + 1 :] + games[:at]):
            if not self.why_unsuited(game):
                break
            skipped.insert(0, game)
        return skipped

    @property
    def next_dealer(self) -> int | None:
        """Between rounds. A bank that nobody was given does not fall to someone playing alone."""
        night = self._app.night
        if night.spec.keeps_bank and night.dealer != night.seating.next_dealer:
            return usual_bank(night)
        return night.dealer

    def rotation_is_due(self) -> bool:
        night, hands = self._app.night, self.mix[0]
        if not hands or night.game not in self.mix[1]:
            return False
        return bool(night.hands_of_game >= (len(night.able()) if hands == ORBIT else hands))

    def buy_in(self) -> int:
        """What a newcomer or a rebuy usually gets; 0 if the night has had no chips."""
        app, ledger = self._app, self._app.night.ledger
        if ledger.buy_in or not any(ledger.bought):
            return ledger.buy_in
        night, chips = app.documents.load("plans", {}).get("chips", (0, 0))  # format 1 kept it here
        return int(chips) if night == app.journal.head.night else min(filter(None, ledger.bought))

    def settles_real_chips(self) -> bool:
        """Whether real stacks decide who pays whom. Where Oya only deals, that is asked for."""
        night = self._app.night
        asked = not night.spec.rules_path or night.money[0] or night.ledger.miscount
        return bool(night.real_chips and asked and not night.tournament)

    def awaits_count(self) -> bool:
        ledger = self._app.night.ledger
        return self.settles_real_chips() and bool(any(ledger.chips) or ledger.miscount)

    def leavers_to_count(self) -> list[int]:
        """Who left during the last hand, with real chips that could not be counted just then."""
        night = self._app.night
        if not (night.ledger.left_uncounted and self.settles_real_chips()):
            return []
        left = [
            entry[1] for step in self._app.journal.steps for entry in step if entry[0] == "leave"
        ]
        return [player for player in night.ledger.left_uncounted if player in left]

    def wrongly_sitting_out(self) -> list[int]:
        """Who is still in the tournament and sits out, in a game where that would cost nothing."""
        night = self._app.night
        if night.may_sit_out or not night.tournament or night.tournament_won:
            return []
        return [p for p in night.tournament.alive if night.seating.status[p] == SITTING_OUT]

    def awaits_places(self) -> bool:
        """Whether real stacks would decide the prizes, were the tournament to end now."""
        night = self._app.night
        return bool(night.entry_price and night.real_chips and not night.tournament_won)

    def closed_after(self) -> int:
        """The level after which the tournament took its last entry; 0 while it takes them."""
        tournament, clock = self._app.night.tournament, self._app.clock
        until: int = tournament.terms[1] if tournament and clock else 0
        return until if clock and clock.level > until else 0

    def check_entries_open(self) -> None:
        require(not self.closed_after(), "entries-closed", self.closed_after())

    def has_looked(self, player: int) -> bool:
        """In this round, or before its deal was undone."""
        journal = self._app.journal
        secrecy = journal.head.secrecy
        if player == self.alone or secrecy.recent and secrecy.announced & 2 << player:
            return True
        return 0 < sum(secrecy.looks[player : player + 1]) <= len(journal.steps)

    @property
    def holder(self) -> int | None:
        """Who keeps the device after their exchange, to see their new cards."""
        player = self._app.journal.head.secrecy.holder
        if player is None or self._app.night.computers[player] or player == self.alone:
            return None
        if player in self.phone_seats():
            return None
        return player if player in self.view().get("live", ()) else None

    def private_view(self, player: int | None) -> View:
        """What this player may know, for a face that only they can see."""
        view = self._app.night.view(player)
        view["names"] = self.names
        return view

    def look(self, player: int) -> View:
        """The same for a face that anyone may be holding, so the look is saved first."""
        if player != self.alone:
            self._app.journal.look(player, player in self.phone_seats())
        return self.private_view(player)

    def choices(self, player: int | None) -> Choices:
        if self._known_at != self.version:
            self.forget()
        if player not in self._choices:
            self._choices[player] = self._app.night.choices(player)
        return self._choices[player]

    def offer(self, player: int | None, verb: Verb) -> Offer | None:
        if self._known_at == self.version and player in self._choices:
            return self._choices[player].get(verb)
        return self._app.night.offer(player, verb)

    @property
    def events(self) -> list[Event]:
        """Of the last step."""
        return self._app.journal.replay.events

    def moves(self) -> list[Entry]:
        """Of the round in play, as the table saw them."""
        round_, steps = self._app.night.round, self._app.journal.steps
        assert round_
        return [round_.public_entry(e) for step in steps for e in step if e[0] not in VERBS]

    def outcome(self) -> Outcome | None:
        """If the last step ended a round, or showed a hand after it."""
        ended = entry_in(self._app.journal.last_step, "result", "shows")
        return self._app.journal.replay.outcome() if ended else None

    def score_factors(self, ranks: list[int]) -> list[int]:
        """What these would cost, left in a rummy hand."""
        round_: Any = self._app.night.round
        factors: list[int] = round_.score_factors(ranks)
        return factors

    def trial(self, player: int, choice: Choice) -> tuple[Night, list[Event]]:
        """A copy of the night after a move, and its events. For the device's own screens only."""
        night = clone(self._app.night, {})
        events: list[Event] = []
        night.apply((choice[0], player) + choice[1:], events)
        return night, events

    def submit(self, player: int | None, choice: Choice, version: int, looks: bool = False) -> None:
        """Raises Refused, with nothing changed, unless it is one of that version's `choices`."""
        require(self._app.live and version == self.version, "out-of-date")
        shaped = isinstance(choice, (tuple, list)) and choice and type(choice[0]) is str
        require(shaped and (player is None or type(player) is int), "not-offered")
        verb, night = choice[0], self._app.night
        checked: Any = (verb,) + details_within(self.offer(player, verb), tuple(choice[1:]))
        require(verb != "straddle" or not self.has_looked(player or 0), "looked")
        if self.calls and player is not None and self.calls.waits():
            self.calls.wishes[player] = checked
        elif night.round and night.in_round:
            entry: Any = night.round.entry_for(player, checked)
            self._app.journal.add(entry, looker=player if looks else None)
            self._shorten_round()
        elif verb == "round":
            self.deal()
        elif verb == "show" and night.round and player is not None:
            self.record(("shows", player, list(night.round.hands[player])))
        else:
            self.record(checked if player is None else (verb, player))

    def record(self, *entries: NewEntry) -> None:
        """One step of the host's, who may also do what is no seat's choice."""
        first: Any = entries[0]
        returns = first[0] == "back" and first[1] not in self._app.night.seating.present()
        if returns or first[0] in ("join", "rebuy"):
            self.check_entries_open()
        require(first[0] != "sit-out" or self._app.night.may_sit_out, "not-offered")
        self._app.journal.add(*entries)

    def deal(self, before: Sequence[NewEntry] = (), after: Sequence[NewEntry] = ()) -> None:
        app, night, seed = self._app, self._app.night, None
        entries = list(before)
        if night.rounds % _MIND_STORAGE == _MIND_STORAGE - 1:
            app.when_idle(self._mind_storage)
        if night.settings.get("cards") == "oya":
            seed = app.seeds.seed_for(app.journal.head.night, night.rounds + 1)
            if self.needs_first_dealer():
                from oya_engine.first_dealer import draw_for_dealer

                entries.append(("dealer", draw_for_dealer(night, seed)[-1][0]))
            elif night.spec.keeps_bank and self.next_dealer != night.dealer:
                entries.append(("dealer", self.next_dealer))
        if app.clock and app.clock.stays():
            entries += app.clock.changes()
        entries.append(("round", REVISION, seed))
        self.record(*(entries + list(after)))

    def _mind_storage(self) -> None:
        with Borrowing(self._app.board):
            from .storage.shelf import mind_storage

            mind_storage(self._app.board.files, self._app.notices)

    def ready_to_deal(self) -> bool:
        """The game can seat those who can play, no person has just bust, and none owes a blind."""
        night = self._app.night
        for knocked_out, computer in zip(night.ledger.knocked_out, night.computers):
            if knocked_out[:1] == [night.rounds] and night.spec.needs_chips and not computer:
                return False
        clock = self._app.clock
        if self.wrongly_sitting_out() or clock and clock.awaits_purpose():
            return False
        return self.offer(None, "round") is not None and not self.asks_blinds()

    def asks_blinds(self) -> bool:
        night = self._app.night
        return bool(night.settings.get("missed_blinds") and night.owing_blind())

    def needs_first_dealer(self) -> bool:
        night = self._app.night
        if night.round or not night.spec.first_dealer or len(night.able()) < 2:
            return False
        steps = self._app.journal.steps
        verbs = [entry[0] for step in steps for entry in step if entry[0] in ("game", "dealer")]
        return verbs[-1:] != ["dealer"]

    def _shorten_round(self) -> None:
        """Free chips can outlast a round's limit of steps, so its pot moves on to a new round."""
        night = self._app.night
        if len(self._app.journal.steps) >= _LONG_ROUND and night.round and night.in_round:
            closing: list[Any] = night.round.closing()
            if closing != [("void",)]:
                self.record(*closing)
                able = night.able()
                if len(able) > 1:
                    self.deal((), [("put",) + entry[1:] for entry in closing if entry[1] in able])
