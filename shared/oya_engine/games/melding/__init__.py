"""What Rummy and Seven Bridge share: a stock, a discard pile, and melds on the table."""

from collections.abc import Callable
from typing import Any

from oya_engine.cards import JOKER, UNKNOWN, rank_of
from oya_engine.data import Entry, Event, Offer, Outcome, Payment, Settings, Verb, View
from oya_engine.refusal import Refused, require
from oya_engine.round import Round, without
from oya_engine.shapes import Ask

from .melds import TO_THE_KING, MeldRules, candidate_melds, neighbours


def _allows(check: Callable[..., object], *details: object) -> bool:
    try:
        check(*details)
    except Refused:
        return False
    return True


class Melding(Round):
    # Each game supplies these.
    hand_size: Callable[[], int]
    begin: Callable[[], None]  # gives the first turn
    next_player: Callable[[int], int]  # gives who moves after this player has discarded
    claimants: Callable[[], list[int]]  # lists who may call the last discard, whatever they hold
    call_name: Callable[[list[int]], str]  # gives the game's word for calling a card for this meld
    score_factors: Callable[[list[int]], list[int]]  # gives the points of ranks, then multipliers
    winner_deals = False

    def start(self) -> None:
        self.rules = self.meld_rules(self.settings)
        self.melds: list[list[int]] = []  # numbered from 1 in a lay-off
        self.laid: list[int] = []  # players with a meld of their own
        self.laid_before: list[int] = []  # the same, when this turn began
        self.discards: list[int] = []
        self.first_up: list[int] = []  # the card that starts the discards, where one does
        self.discarder: int | None = None  # who made the last discard, while it may be claimed
        self.winner: int | None = None
        self.all_at_once = False
        self.left: dict[int, list[int]] = {}  # the ranks caught in each other hand
        if self.deck.real:
            self.wait("out")
        else:
            self.deal(self.order, self.hand_size())
            self.begin()

    @staticmethod
    def meld_rules(settings: Settings) -> MeldRules:
        return MeldRules(TO_THE_KING, short_sevens=False, keeps_discard=False)

    def may_meld(self) -> bool:
        return True

    def may_discard(self, player: int, card: int) -> bool:
        return True

    def check_claim(self, player: int, meld: list[int]) -> None:
        """Refuse a sound meld that this player may not call for."""

    def verbs(self, player: int | None) -> list[Verb]:
        if self.phase == "draw":
            verbs: list[Verb] = ["draw"] if player == self.turn else []
            return verbs + ["claim"] if player in self.claimants() else verbs
        if self.phase == "out":
            return ["out", "gin"] if player in self.order else []
        if self.phase == "count":
            return ["left", "shows"] if player in self.uncounted() else []
        if player is None or player != self.turn:
            return []
        if not self.may_meld():
            return ["discard"]
        return ["discard", "meld", "layoff"] if player in self.laid else ["discard", "meld"]

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        options: list[list[Any]]
        if verb == "discard":
            options = [[card] for card in self.hands[player] if self.may_discard(player, card)]
        elif verb == "layoff":
            options = self._layoffs(player)
            if low_ends := self._low_ends(options):
                return {"options": options, "variants": low_ends}
        elif verb in ("meld", "claim"):
            options = self._melds(player, self.discards[-1:] if verb == "claim" else [])
        elif verb == "left":
            pool = self._ranks_in_the_pack()
            for rank in sum(self.left.values(), []):
                pool.remove(rank)
            return {"asks": [Ask("ranks", 1, self.hand_size(), pool)]}
        else:
            return self.keying(self.hands[player], 1, self.hand_size()) if verb == "shows" else {}
        return {"options": options} if options else None

    def _ranks_in_the_pack(self) -> list[int]:
        """The rank of every card. A joker's rank is the one above the ace."""
        return [rank_of(card) for card in self.spec.pack(self.settings)]

    def _melds(self, player: int, claimed: list[int]) -> list[list[Any]]:
        """The legal melds, the longest first. Each is given as the cards it takes from the hand."""
        found: list[tuple[int, int, list[int]]] = []
        for meld in candidate_melds(self.hands[player] + claimed):
            if not self.rules.too_short(meld) and (not claimed or claimed[0] in meld):
                cards = [card for card in meld if card not in claimed]
                placed = not claimed or self.rules.claimed(cards, claimed[0]) == meld
                if placed and _allows(self.check_meld, player, cards, bool(claimed)):
                    found.append((-len(meld), len(found), cards))
        return [[cards] for _, _, cards in sorted(found)]

    def _layoffs(self, player: int) -> list[list[Any]]:
        options = []
        for number, meld in enumerate(self.melds, 1):
            near = neighbours(meld) + [JOKER]
            for card in self.hands[player]:
                if card in near and _allows(self.check_layoff, player, card, number):
                    options.append([card, number])
        return options

    def _low_ends(self, layoffs: list[list[Any]]) -> list[list[Any]]:
        """Those lay-offs of the joker that could go to the low end in place of the high."""
        variants = []
        for card, number in layoffs:
            meld = self.melds[number - 1]
            low = self.rules.extended_low(meld, card)
            if low and low != self.rules.extended(meld, card):
                variants.append([card, number, True])
        return variants

    def describe(self, entry: Entry) -> Event:
        event, verb = super().describe(entry), entry[0]
        if verb in ("discard", "layoff"):
            event["cards"] = [entry[2]]
            if verb == "layoff":
                event["number"] = entry[3]
            if any(entry[4:]):
                event["term"] = "layoff_low"
        elif verb in ("meld", "claim", "take"):
            cards = entry[2] if len(entry) > 2 else []
            if verb != "meld":
                cards = cards + self.discards[-1:]
            meld = self._meld_of(entry[2], verb == "claim") if verb != "take" and cards else None
            event["cards"] = meld or cards
            event["kind"] = self.call_name(cards) if verb == "claim" else verb
        elif verb == "out" and any(entry[2:]):
            event["kind"] = "gin"
        return event

    def turned_up(self) -> list[list[int]]:
        return [[] for _ in self.order] + [self.first_up]

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["board"], view["melds"] = self.discards[-1:], list(self.melds)
        view["stock"], view["hand_size"] = len(self.deck.stock), self.hand_size()
        view["callers"] = self.claimants() if self.phase == "draw" else []
        if self.phase == "count":
            view["question"] = {"player": self.uncounted()[0], "verb": "left"}
        return view

    def outcome(self) -> Outcome:
        assert self.winner is not None
        changes, payments = self.changes(), []
        for player in self.around(self.winner):
            payment: Payment = {"player": player, "change": changes[player]}
            if player == self.winner:
                payment["role"] = "gin" if self.all_at_once else "out"
            else:
                payment["ranks"] = self.left[player]
                payment["factors"] = self.score_factors(self.left[player])
            payments.append(payment)
        return {"payments": payments}

    def known_cards(self) -> list[int]:
        return super().known_cards() + self.discards + sum(self.melds, [])

    def _meld_of(self, cards: list[int], claimed: bool) -> list[int] | None:
        if claimed and self.discards:
            return self.rules.claimed(cards, self.discards[-1])
        return self.rules.as_meld(cards)

    # Each check_* returns what its move would do, or refuses; offers try candidates through them.

    def check_meld(self, player: int, cards: list[int], claimed: bool = False) -> list[int]:
        rest, meld = self.rest_after(player, cards), self._meld_of(cards, claimed) or []
        require(meld and (not claimed or len(cards) > 1), "no-meld")
        if claimed:
            self.check_claim(player, meld)
        require(rest or not self.rules.keeps_discard, "keep-discard")
        return meld

    def check_layoff(self, player: int, card: int, number: int, low: bool = False) -> list[int]:
        rest = self.rest_after(player, [card])
        require(0 < number <= len(self.melds), "no-such-meld", len(self.melds))
        extend = self.rules.extended_low if low else self.rules.extended
        meld = extend(self.melds[number - 1], card) or []
        require(meld, "no-fit", card, number)
        require(rest or not self.rules.keeps_discard, "keep-discard")
        return meld

    def do_draw(self, player: int) -> None:
        if not self.deck.stock:
            self.deck.refill(self.discards[:-1])
            del self.discards[:-1]
        self.deal([player], 1)
        self.begin_play(player)

    def begin_play(self, player: int) -> None:
        self.laid_before = list(self.laid)
        self.discarder = None
        self.wait("play", player)

    def do_claim(self, player: int, cards: list[int]) -> None:
        meld = self.check_meld(player, cards, True)
        self.discards.pop()
        self.begin_play(player)
        self._lay(player, cards, meld)

    def do_meld(self, player: int, cards: list[int]) -> None:
        self._lay(player, cards, self.check_meld(player, cards))

    def _lay(self, player: int, cards: list[int], meld: list[int]) -> None:
        self.melds.append(meld)
        if player not in self.laid:
            self.laid.append(player)
        self._keep(player, without(self.hands[player], cards))

    def do_layoff(self, player: int, card: int, number: int, low: bool = False) -> None:
        self.melds[number - 1] = self.check_layoff(player, card, number, low)
        self._keep(player, without(self.hands[player], [card]))

    def do_discard(self, player: int, card: int) -> None:
        require(card != UNKNOWN, "name-cards")
        rest = self.rest_after(player, [card])
        require(self.may_discard(player, card), "just-taken", card)
        self.discards.append(card)
        self.discarder = player
        self.wait("draw", self.next_player(player))
        self._keep(player, rest)

    def _keep(self, player: int, rest: list[int]) -> None:
        self.hands[player] = rest
        if not rest:
            self.do_out(player, player not in self.laid_before)

    def do_gin(self, player: int) -> None:
        self.do_out(player, True)

    def do_out(self, player: int, all_at_once: bool = False) -> None:
        self.winner, self.all_at_once = player, all_at_once
        self.shown = list(self.order)
        for other in self.uncounted():
            if self.hands[other] and UNKNOWN not in self.hands[other]:
                self.left[other] = [rank_of(card) for card in self.hands[other]]
        self._count()

    def uncounted(self) -> list[int]:
        return [p for p in self.order if p != self.winner and p not in self.left]

    def do_left(self, player: int, ranks: list[int]) -> None:
        require(0 < len(ranks) <= self.hand_size(), "card-count", 1, self.hand_size())
        counted, pack = sum(self.left.values(), list(ranks)), self._ranks_in_the_pack()
        for rank in ranks:
            if rank == rank_of(JOKER):
                require(rank in pack, "not-in-stock", JOKER)
                require(counted.count(rank) == 1, "twice", JOKER)
            require(rank in pack, "impossible")
            require(counted.count(rank) <= 4, "fifth-of-rank", rank)
        self.left[player] = list(ranks)
        self._count()

    def do_shows(self, player: int, cards: list[int]) -> None:
        hand = self.identified(self.hands[player] or [UNKNOWN] * len(cards), cards)
        self.do_left(player, [rank_of(card) for card in hand])
        self.hands[player] = hand

    def _count(self) -> None:
        if self.uncounted():
            self.wait("count")
            return
        assert self.winner is not None
        for player, ranks in self.left.items():
            points = 1
            for factor in self.score_factors(ranks):
                points *= factor
            self.stacks[self.winner] += points
            if self.spec.zero_sum:
                self.stacks[player] -= points
        self.next_dealer = self.winner if self.winner_deals else None
        self.wait("over")
