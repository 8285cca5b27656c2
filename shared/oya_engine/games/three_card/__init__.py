"""Three Card Poker against a bank, with Pair Plus and Prime."""

from typing import Any

from oya_engine.cards import QUEEN, UNKNOWN, is_red
from oya_engine.data import Entry, Event, NewEntry, Offer, Outcome, Payment, Settings, Verb, View
from oya_engine.ranking.high import KIND_NAMES
from oya_engine.ranking.three_cards import KINDS, THREE_CARDS
from oya_engine.refusal import require, require_amount
from oya_engine.round import Round
from oya_engine.shapes import Ask

LOWER, TIE, HIGHER = -1, 0, 1  # the player's hand against the dealer's
MIXED, ONE_COLOUR, ALL_SIX = 0, 1, 2
LEAST_QUALIFYING = ((1 << QUEEN) | 3) << 13  # the strength of Q-3-2
ANSWERS: dict[str, tuple[int, ...]] = {
    "qualifies": (False, True),
    "versus": (LOWER, TIE, HIGHER),
    "kind": KINDS,
    "colours": (MIXED, ONE_COLOUR, ALL_SIX),
}


def facts_of(hand: list[int], bank: list[int]) -> dict[str, int]:
    """Whatever the known cards say about a player's payment."""
    facts: dict[str, int] = {}
    theirs = 0 if UNKNOWN in bank else THREE_CARDS.strength(bank, [])
    if theirs:
        facts["qualifies"] = theirs >= LEAST_QUALIFYING
    if UNKNOWN not in hand:
        ours = THREE_CARDS.strength(hand, [])
        facts["kind"] = THREE_CARDS.kind(ours)
        if len({is_red(card) for card in hand}) > 1:
            facts["colours"] = MIXED
        elif theirs:
            all_six = len({is_red(card) for card in hand + bank}) == 1
            facts["colours"] = ALL_SIX if all_six else ONE_COLOUR
        if ours == theirs:
            facts["versus"] = TIE
        elif theirs:
            facts["versus"] = HIGHER if ours > theirs else LOWER
    return facts


def needed(stakes: list[int], played: bool, facts: dict[str, int]) -> list[Verb]:
    """The facts that decide a payment and are not known yet."""
    ante, pair_plus, prime = stakes
    wanted: list[Verb] = []
    if played:
        wanted = ["qualifies", "versus"] if facts.get("qualifies", True) else []
    if played or (pair_plus and not ante):
        wanted.append("kind")
    if prime:
        wanted.append("colours")
    return [fact for fact in wanted if fact not in facts]


def settlement(
    stakes: list[int], played: bool, facts: dict[str, int], settings: Settings
) -> list[tuple[str, int]]:
    """What the player gains on each line."""
    ante, pair_plus, prime = stakes
    lines = []
    # The pay tables start with the best kind. A folded hand is paid as the worst, the high card.
    place = 5 - KINDS.index(facts["kind"]) if played or not ante else 5
    if played:
        result = facts["versus"] if facts["qualifies"] else None
        lines.append(("ante", ante if result is None else ante * result))
        lines.append(("play", ante * (result or 0)))
        if place < 3:
            lines.append(("bonus", ante * settings["ante_bonus"][place]))
    elif ante:
        lines.append(("ante", -ante))
    if pair_plus:
        odds = settings["pair_plus"][place] if place < 5 else -1
        lines.append(("pair-plus", pair_plus * odds))
    if prime:
        colours = facts["colours"]
        odds = -1 if colours == MIXED else settings["prime"][colours - ONE_COLOUR]
        lines.append(("prime", prime * odds))
    return lines


class ThreeCard(Round):
    def start(self) -> None:
        self.stakes = [[0, 0, 0] for _ in self.stacks]  # Ante, Pair Plus, Prime
        self.played: list[int] = []
        self.told: list[dict[str, int]] = [{} for _ in self.stacks]  # facts about real cards
        self.lines: dict[int, list[tuple[str, int]]] = {}
        self.next_dealer = self.dealer
        self.wait("stake", self.order[0])

    def seen(self, owner: int, viewer: int | None = None) -> list[int]:
        """The bank has no choice to make, so its cards stay down even for the dealer."""
        return super().seen(owner, None if owner == self.dealer else viewer)

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["bets"] = [0 if self.over else max(0, -change) for change in self.changes()]
        view["stakes"], view["played"] = list(self.stakes), list(self.played)
        if self.phase == "showing":
            verb, player = self.questions()[0]
            view["question"] = {"player": player, "verb": verb}
        return view

    def outcome(self) -> Outcome:
        changes, payments = self.changes(), []
        for player in self.around(self.dealer):
            payment: Payment = {"player": player, "change": changes[player]}
            payment["parts"] = self.lines.get(player, [])
            ante, _, _ = self.stakes[player]
            if player == self.dealer:
                payment["role"] = "dealer"
            elif ante and player not in self.played:
                payment["role"] = "folded"
            if player in self.shown and UNKNOWN not in self.hands[player]:
                payment["value"] = THREE_CARDS.value(self.hands[player], []) or {}
                payment["cards"] = payment["value"]["cards"]
            elif "kind" in self.told[player]:
                payment["value"] = {"kind": KIND_NAMES[self.told[player]["kind"]]}
            payments.append(payment)
        outcome: Outcome = {"payments": payments}
        if (qualifies := self.facts(self.dealer).get("qualifies")) is not None:
            outcome["qualifies"] = bool(qualifies)
        return outcome

    def facts(self, player: int) -> dict[str, int]:
        facts = dict(self.told[self.dealer])
        facts.update(self.told[player])
        facts.update(facts_of(self.hands[player], self.hands[self.dealer]))
        return facts

    def questions(self) -> list[tuple[Verb, int]]:
        """What the table has yet to tell, and about whom, in the order to ask."""
        questions: list[tuple[Verb, int]] = []
        for player in self.order[:-1]:
            for fact in needed(self.stakes[player], player in self.played, self.facts(player)):
                if fact != "qualifies":
                    questions.append((fact, player))
                elif (fact, self.dealer) not in questions:
                    questions.insert(0, (fact, self.dealer))
        return questions

    def verbs(self, player: int | None) -> list[Verb]:
        if self.phase == "showing" and player is not None and player in self.order:
            verbs = [fact for fact, whose in self.questions() if whose == player]
            return verbs + ["shows"] if UNKNOWN in self.hands[player] else verbs
        if player is None or player != self.turn:
            return []
        return ["bet"] if self.phase == "stake" else ["play", "fold"]

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "bet":
            ask = Ask("number", 0, self.most_stake(player), [])
            offer: Offer = {"asks": [ask] * 3, "all_in": self.stacks[player]}
            offer["weights"], offer["one_of"] = [2, 1, 1], [0, 1]  # The Play bet repeats the Ante.
            return offer
        if verb in ANSWERS:
            from .answers import possible_answers  # Only real cards need it.

            return {"options": [[answer] for answer in possible_answers(self, verb, player)]}
        return self.keying(self.hands[player], 3, 3) if verb == "shows" else {}

    def implied(self) -> NewEntry | None:
        if self.phase == "showing":
            fact, player = self.questions()[0]
            options = (self.offer(fact, player) or {})["options"]
            if len(options) == 1:
                return (fact, player, options[0][0])
        return None

    def describe(self, entry: Entry) -> Event:
        event = super().describe(entry)
        if entry[0] == "bet" and any(entry[3:]):
            event["kind"], event["stakes"] = "stakes", list(entry[2:])
        elif entry[0] == "kind" and entry[2] in KINDS:
            event["kind"], event["value"] = "has", {"kind": KIND_NAMES[entry[2]]}
        elif entry[0] in ANSWERS:
            event["answer"] = int(entry[2])
        return event

    def do_bet(self, player: int, ante: int, pair_plus: int = 0, prime: int = 0) -> None:
        stakes = [ante, pair_plus, prime]
        for stake in stakes:
            require_amount(player, stake, 0, self.most_stake(player))
        require(ante or pair_plus, "no-stake")
        require(sum(stakes) + ante <= self.stacks[player], "keep-play-bet")
        self.stakes[player] = stakes
        self.stacks[player] -= sum(stakes)
        self.turn = self.after(player)
        if self.turn == self.dealer:
            self.deal(self.order, 3)
            self._ask(self.order)

    def do_play(self, player: int) -> None:
        self.played.append(player)
        ante, _, _ = self.stakes[player]
        self.stacks[player] -= ante  # The Play bet repeats the Ante.
        self.do_fold(player)

    def do_fold(self, player: int) -> None:
        self._ask(self.order[self.order.index(player) + 1 :])

    def _ask(self, players: list[int]) -> None:
        for player in players:
            ante, _, _ = self.stakes[player]
            if ante:
                self.wait("decide", player)
                return
        for player in self.order:
            ante, _, prime = self.stakes[player]
            if player in self.played or prime or not ante:
                self.shown.append(player)
        self._settle()

    def _tell(self, fact: str, player: int, answer: int) -> None:
        require(answer in ANSWERS[fact], "impossible")
        self.told[player][fact] = answer
        self._settle()

    def do_qualifies(self, dealer: int, answer: bool) -> None:
        self._tell("qualifies", dealer, answer)

    def do_versus(self, player: int, answer: int) -> None:
        self._tell("versus", player, answer)

    def do_kind(self, player: int, answer: int) -> None:
        self._tell("kind", player, answer)

    def do_colours(self, player: int, answer: int) -> None:
        self._tell("colours", player, answer)

    def do_shows(self, player: int, cards: list[int]) -> None:
        self.show(player, cards)
        self._settle()

    def _settle(self) -> None:
        if self.questions():
            self.wait("showing")
            return
        for player in self.order[:-1]:
            stakes, played = self.stakes[player], player in self.played
            self.lines[player] = settlement(stakes, played, self.facts(player), self.settings)
            won = sum(chips for _, chips in self.lines[player])
            self.stacks[player] = self.opening[player] + won
            self.stacks[self.dealer] -= won
        self.wait("over")
