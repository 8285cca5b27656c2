"""What every game's round shares: players, chips, cards, and one gate for every move."""

from collections.abc import Sequence
from typing import Any

from .cards import UNKNOWN
from .data import Choice, Entry, Event, NewEntry, Offer, Outcome, Phase, Settings, Value, Verb, View
from .deck import Deck
from .events import event_of
from .games import Game
from .refusal import Refused, require
from .shapes import Ask

# The name of each verb's method is remembered, because making a string is slow on the Pico.
_METHODS: dict[str, str] = {}


class Round:
    """Players are numbers that last the night; lists "by player" are indexed with them.

    A game lists its `verbs` and plays each with a `do_` method. `offer` lists the details that such
    a method takes, by the same checks.
    """

    blinds: Sequence[int | None] = ()  # small and big, where the game has them
    posters: Sequence[int] = ()  # who posts a big blind that they missed
    absent: Sequence[int] = ()  # who is dealt in only to pay and fold, in a tournament
    must_show: Sequence[int] = ()  # whose beaten hands the rules turn up, once it is over
    is_bounty_closed = False  # It has been paid, or the chips that it was played for are gone.
    second_board: Sequence[int] = ()  # the cards of a second board that the first does not share
    dealt_alike = True  # whether the table sees the same places of every hand

    def __init__(
        self,
        spec: Game,
        settings: Settings,
        order: list[int],
        stacks: list[int],
        carry: int,
        deck: Deck,
    ) -> None:
        self.spec = spec
        self.settings = settings
        self.order = order  # from the dealer's left, the dealer last
        self.dealer = order[-1]
        self.opening = stacks  # by player; zeros in a game for points
        self.stacks = list(stacks)
        self.carry = carry  # chips left in the pot by earlier rounds
        self.deck = deck
        self.hands: list[list[int]] = [[] for _ in stacks]
        self.board: list[int] = []
        self.shown: list[int] = []  # players whose whole hand the table has seen
        self.phase: Phase = ""
        self.turn: int | None = None
        self.over = False
        self.next_dealer: int | None = None  # With None, the deal passes on as usual.

    def open(self) -> None:
        self.start()
        self.run_script()

    def start(self) -> None:
        """Post and deal what needs no decision."""

    def run_script(self) -> None:
        """Do whatever follows a move without a decision, such as dealing the next street.

        `act` calls this after the move's own method has returned, as the Pico's stack is shallow.
        """

    def verbs(self, player: int | None) -> list[Verb]:
        """What this player may do now; for None, what the table may."""
        return []

    def act(self, entry: Entry, events: list[Event] | None = None) -> None:
        verb, player = entry[0], entry[1]
        verbs = self.verbs(player)
        if verb not in verbs:
            waiting = self.turn is not None and player != self.turn
            raise Refused("not-turn" if waiting else "illegal", verb, player, self.turn, verbs)
        if events is not None:
            events.append(self.describe(self.public_entry(entry)))
        if verb not in _METHODS:
            _METHODS[verb] = "do_" + verb.replace("-", "_")
        getattr(self, _METHODS[verb])(*entry[1:])
        self.run_script()

    def wait(self, phase: Phase, turn: int | None = None) -> None:
        self.phase, self.turn, self.over = phase, turn, phase == "over"

    def may_show(self, player: int) -> bool:
        """Whether this player may still turn up their hand, now that the round is over."""
        return False

    def choosable(self, player: int | None) -> list[Verb]:
        """`verbs` as a player sees them. In blackjack, a `feint` is chosen as a `hit`."""
        return self.verbs(player)

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        """The details that a choosable verb takes, or None if the cards allow no such move."""
        return {}

    def entry_for(self, player: int | None, choice: Choice) -> Entry:
        return (choice[0], player) + choice[1:]

    def implied(self) -> NewEntry | None:
        """A move that nobody has to be asked for. It is still recorded, like any other."""
        return None

    def public_entry(self, entry: Entry) -> Entry:
        """The entry without anything that the table has not seen so far."""
        return entry

    def describe(self, entry: Entry) -> Event:
        """The event for an entry that is about to be played."""
        return event_of(entry)

    def up_span(self, owner: int) -> tuple[int, int]:
        """Where the cards that are dealt face up start and end in a hand, as for a slice."""
        return 0, 0

    def turned_up(self) -> list[list[int]]:
        """The cards dealt face up to each player in order, and then to the board."""
        spans = [(player, self.up_span(player)) for player in self.order]
        return [self.hands[p][first:end] for p, (first, end) in spans] + [list(self.board)]

    def seen(self, owner: int, viewer: int | None = None) -> list[int]:
        """A hand as one player sees it, or by default as the whole table does."""
        hand = self.hands[owner]
        if viewer == owner or owner in self.shown:
            return list(hand)
        first, end = self.up_span(owner)
        cards = [UNKNOWN] * len(hand)
        if end:
            cards[first:end] = hand[first:end]
        return cards

    def view(self, viewer: int | None = None) -> View:
        if viewer is None and not self.shown and self.dealt_alike:
            # This gives the same as `seen`, but faster, because every press needs it.
            hands = [[UNKNOWN] * len(hand) for hand in self.hands]
            first, end = self.up_span(self.dealer)
            if end:
                for owner in self.order:
                    hands[owner][first:end] = self.hands[owner][first:end]
        else:
            hands = [self.seen(owner, viewer) for owner in range(len(self.hands))]
        return {
            "phase": self.phase,
            "turn": self.turn,
            "order": self.order,
            "real": self.deck.real,
            "board": list(self.board),
            "hands": hands,
        }

    def values(self, player: int) -> list[Value | None]:
        """What a hand that was shown is worth: high, and then any low."""
        hand = self.hands[player]
        if player not in self.shown or UNKNOWN in hand + self.board:
            return []
        return [ranking.value(hand, self.board) for ranking in self.spec.rankings()]

    def outcome(self) -> Outcome:
        """How the round came out. It has to have been played to its end."""
        changes = self.changes()
        return {"payments": [{"player": p, "change": changes[p]} for p in self.order]}

    @property
    def pot(self) -> int:
        """Every chip in front of nobody. Once the round is over, what it carries."""
        return self.carry + sum(self.opening) - sum(self.stacks)

    def changes(self) -> list[int]:
        return [now - before for now, before in zip(self.stacks, self.opening)]

    def most_stake(self, player: int) -> int:
        """The most that this player may stake against the bank."""
        return min(self.settings["max_bet"] or self.stacks[player], self.stacks[player])

    def banked(self) -> list[int]:
        """By player: what they keep of an open round, were the night to end now."""
        return []

    def closing(self) -> list[NewEntry]:
        """The entries that end an open round, leaving each player what `banked` says."""
        return [("void",)]

    def around(self, first: int) -> list[int]:
        """Everyone, clockwise from this player."""
        at = self.order.index(first)
        return self.order[at:] + self.order[:at]

    def after(self, player: int, step: int = 1) -> int:
        return self.order[(self.order.index(player) + step) % len(self.order)]

    def deal(self, players: list[int], count: int) -> None:
        for _ in range(count):
            for player in players:
                self.hands[player].append(self.deck.deal(player))

    def known_cards(self) -> list[int]:
        return [card for cards in self.hands + [self.board] for card in cards if card != UNKNOWN]

    def keying(self, held: list[int], least: int, most: int) -> Offer:
        """The offer to key in real cards: any but those that lie known elsewhere."""
        known = self.known_cards()
        pool = [card for card in self.spec.pack(self.settings) if card in held or card not in known]
        return {"asks": [Ask("cards", least, most, pool)]}

    def rest_after(self, player: int, cards: list[int]) -> list[int]:
        """The hand without these cards. A real card is refused if it is known to lie elsewhere."""
        hand = self.hands[player]
        rest = without(hand, cards)
        if UNKNOWN in hand:
            self._check_keyed(hand, [card for card in cards if card != UNKNOWN])
        return rest

    def _check_keyed(self, held: list[int], cards: list[int]) -> None:
        known, pack = self.known_cards(), self.spec.pack(self.settings)
        for card in cards:
            require(card in pack, "not-in-stock", card)
            require(cards.count(card) == 1 and (card in held or card not in known), "twice", card)

    def identified(self, held: list[int], cards: list[int]) -> list[int]:
        """`held` with its unknown cards replaced by the new ones among those keyed in."""
        self._check_keyed(held, cards)
        require(len(cards) == len(held), "card-count", len(held), len(held))
        fresh = [card for card in cards if card not in held]
        require(len(fresh) == held.count(UNKNOWN), "other-cards")
        return [fresh.pop(0) if card == UNKNOWN else card for card in held]

    def show(self, player: int, cards: list[int]) -> None:
        self.hands[player] = self.identified(self.hands[player], cards)
        if player not in self.shown:
            self.shown.append(player)


def number(least: int, most: int) -> Offer:
    return {"asks": [Ask("number", least, most, [])]}


def without(hand: list[int], cards: list[int]) -> list[int]:
    """The rest of a hand. An unknown card stands for any that is not otherwise held."""
    rest = list(hand)
    for card in cards:
        if card != UNKNOWN and cards.count(card) > 1:
            raise Refused("twice", card)
        if card not in rest and UNKNOWN not in rest:
            raise Refused("not-held", card)
        rest.remove(card if card in rest else UNKNOWN)
    return rest
