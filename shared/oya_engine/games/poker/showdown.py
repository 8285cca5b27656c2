"""The end of a poker hand: pots go to the best cards, or to the players that the table names."""

from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.data import Award, Offer, Outcome, Verb, View
from oya_engine.pots import Pot, layer
from oya_engine.ranking.high import HIGH
from oya_engine.refusal import require
from oya_engine.round import Round
from oya_engine.shapes import Ask


class Showdown(Round):
    # The words for each half of a split pot, and for a whole one whose other half nobody could win.
    halves = ("high", "low", "high-only")

    def start(self) -> None:
        rankings = self.spec.rankings()
        self.high = rankings[0] if rankings else HIGH  # In Any poker, no hand is ever ranked.
        self.low = rankings[1] if len(rankings) > 1 else None
        self.is_split = bool(self.low)
        self.live = list(self.order)
        self.dead = [0] * len(self.stacks)  # chips posted that give no claim on a side pot
        self.pots: list[Pot] = []
        self.unseen: list[int] = []  # whose beaten hands Oya judged and left face down
        self.turned_over: list[int] = []  # who has shown by choice, or by going all-in
        # Each compared hand's high and low, by its player and board.
        self.strengths: dict[tuple[int, int], tuple[int, int]] = {}

    def contributions(self) -> list[int]:
        """What each player has at stake."""
        return [had - has - dead for had, has, dead in zip(self.opening, self.stacks, self.dead)]

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "win":
            players = list(self.contenders())
            most = len(players) if self.spec.splits else 1
            most_lows = most if self.is_split else 0
            return {
                "asks": [Ask("players", 1, most, players), Ask("players", 0, most_lows, players)]
            }
        if verb in ("shows", "board"):
            held = self.board if player is None else self.hands[player]
            return self.keying(held, len(held), len(held)) if UNKNOWN in held else None
        return {}

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        if self.phase == "showdown":
            at = [pot.decided for pot in self.pots].index(False)
            pot = self.pots[at]
            view["question"] = {
                "pot": at,
                "pots": len(self.pots),
                "amount": pot.amount,
                "high": pot.high,
                "low_known": not self.is_split or pot.low is not None,
            }
            if self.is_split:
                view["question"]["half"] = self.halves[1]
        return view

    def outcome(self) -> Outcome:
        awards: list[Award] = []
        first_half, second_half, unshared = self.halves
        for at, pot in enumerate(self.pots):
            for low in (False, True):
                if shares := pot.shares(low):
                    award: Award = {"pot": at, "amount": pot.amount, "players": self._rivals(pot)}
                    award["shares"], award["half"] = shares, ""
                    mucked = pot.mucked + [p for p in self.unseen if p in pot.players]
                    award["mucked"] = [p for p in mucked if self.deck.real or p not in self.shown]
                    award["unopposed"] = len(self.live) == 1
                    if pot.low:
                        award["half"] = second_half if low else first_half
                    elif self.is_split and len(award["players"]) > 1:
                        award["half"] = unshared
                    self._explain(award, pot, low)
                    awards.append(award)
        return {"awards": awards}

    @property
    def leaves_beaten_down(self) -> bool:
        """Whether Oya judges every hand by itself, and leaves beaten ones face down."""
        return bool(self.settings["muck"] and not self.deck.real)

    def _rivals(self, pot: Pot) -> list[int]:
        """A record without secrets has to muck a hand that Oya judged, but that hand took part."""
        if not self.leaves_beaten_down:
            return pot.players
        return [player for player in self.live if player in pot.players + pot.mucked]

    def _explain(self, award: Award, pot: Pot, low: bool) -> None:
        """The winners' hand, and the best that it beat, as far as those were shown."""
        ranking = self.low if low and self.low else self.high
        board = self.board_of(pot)
        strengths = {
            player: self._strength(player, pot, low)
            for player in pot.players + pot.mucked
            if player in self.shown and self.can_rank(player, pot)
        }
        winners = [player for player, _ in award["shares"]]
        best = strengths.get(winners[0])
        value = best and ranking.value(self.hand_for(winners[0], low), board, best)
        if not (best and value):
            return
        award["value"] = value
        losers = [player for player in strengths if player not in winners and strengths[player]]
        if not losers:
            return
        strength = max(strengths[player] for player in losers)
        if strength < best:  # It may not be, if the table has named another winner.
            loser = min(player for player in losers if strengths[player] == strength)
            theirs = ranking.value(self.hand_for(loser, low), board, strength)
            award["beaten"] = ranking.beaten(value, loser, theirs or {})

    def board_of(self, pot: Pot | None) -> list[int]:
        return self.board

    def hand_for(self, player: int, low: bool) -> list[int]:
        """The cards with which a player contests that half of a pot."""
        return self.hands[player]

    def can_rank(self, player: int, pot: Pot | None) -> bool:
        return UNKNOWN not in self.hands[player] + self.board_of(pot)

    def _rank(self, player: int, pot: Pot) -> tuple[int, int]:
        """Each hand is ranked only once, because ranking is slow."""
        key = (player, pot.board)
        if key not in self.strengths:
            board = self.board_of(pot)
            as_low = self.low.strength(self.hand_for(player, True), board) if self.low else 0
            self.strengths[key] = (self.high.strength(self.hands[player], board), as_low)
        return self.strengths[key]

    def _strength(self, player: int, pot: Pot, low: bool) -> int:
        as_high, as_low = self._rank(player, pot)
        return as_low if low else as_high

    def open_pots(self) -> list[Pot]:
        return [pot for pot in self.pots if not pot.decided]

    def contenders(self) -> list[int]:
        """Who may win a pot that is still open."""
        pots = self.open_pots()
        return pots[0].players if pots else []

    def odd_chip_order(self, winners: list[int]) -> list[int]:
        return [player for player in self.order if player in winners]

    def layered(self) -> list[Pot]:
        return layer(self.contributions(), self.live, self.carry + sum(self.dead))

    def lay_down(self) -> None:
        """The betting is over, and the hands are about to be compared."""

    def show_down(self) -> None:
        self.lay_down()
        self.pots = self.layered()
        for pot in self.pots:
            if self._is_compared(pot):
                # From `_judge`, this would be too many calls deep for the Pico.
                for player in pot.players:
                    self._rank(player, pot)
        self._settle()

    def _is_compared(self, pot: Pot) -> bool:
        """Whether it is contested, and Oya knows every hand that contests it."""
        return len(pot.players) > 1 and all(self.can_rank(each, pot) for each in pot.players)

    def do_shows(self, player: int, cards: list[int]) -> None:
        self.show(player, cards)
        self.turned_over.append(player)
        self._settle()

    def do_board(self, _: None, cards: list[int]) -> None:
        self.board = self.identified(self.board, cards)
        self._settle()

    def do_muck(self, player: int) -> None:
        for pot in self.pots:
            if not pot.decided and player in pot.players and player not in pot.winners:
                pot.players.remove(player)
                pot.mucked.append(player)
        self._settle()

    def do_win(self, _: None, highs: list[int], lows: list[int]) -> None:
        contenders = self.contenders()
        require(highs and (self.is_split or not lows), "winners")
        require(self.spec.splits or len(highs) == 1, "winners")
        for named in (highs, lows):
            for player in named:
                require(player in contenders, "not-contesting", player)
                require(named.count(player) == 1, "winners")
        pots = self.open_pots()
        for pot in pots:
            if pot.board != pots[0].board:  # Each board's winners are named by themselves.
                break
            if pot.high is None:
                pot.high = self._among(pot, highs)
            if pot.low is None:
                pot.low = self._among(pot, lows) if lows else []
        self._settle()

    def _among(self, pot: Pot, named: list[int]) -> list[int] | None:
        return self.odd_chip_order([player for player in named if player in pot.players]) or None

    def _settle(self) -> None:
        for pot in self.open_pots():
            self._judge(pot)
        if self.contenders():
            self.wait("showdown")
            return
        if self.leaves_beaten_down:
            self._muck_the_beaten()
        for pot in self.pots:
            for player, chips in pot.shares(False) + pot.shares(True):
                self.stacks[player] += chips
        self.wait("over")
        self.paid()

    def _muck_the_beaten(self) -> None:
        winners = [player for pot in self.pots for player in pot.winners]
        beaten = [player for player in self.shown if player not in winners + self.turned_over]
        self.unseen = [p for p in beaten if self.stacks[p] or not self.settings["bets"]]
        self.shown = [player for player in self.shown if player not in self.unseen]
        self.must_show = [player for player in self.unseen if self.has_to_show(player)]

    def has_to_show(self, player: int) -> bool:
        """Whether a beaten hand is turned up all the same. The pots have not been paid yet."""
        return False

    def may_show(self, player: int) -> bool:
        return self.leaves_beaten_down and player in self.live and player not in self.shown

    def paid(self) -> None:
        """The pots have been shared out."""

    def _judge(self, pot: Pot) -> None:
        if len(pot.players) == 1:
            pot.high, pot.low = list(pot.players), []
        if not self._is_compared(pot):
            return
        self.shown += [player for player in pot.players if player not in self.shown]
        ranked = []
        for player in pot.players:  # A comprehension would be one call too deep for the Pico.
            ranked.append(self._rank(player, pot))
        if pot.high is None:
            pot.high = self._best(pot, [as_high for as_high, _ in ranked])
        if pot.low is None:
            pot.low = self._best(pot, [as_low for _, as_low in ranked])

    def _best(self, pot: Pot, strengths: list[int]) -> list[int]:
        best = max(strengths)
        winners = [player for player, strength in zip(pot.players, strengths) if strength == best]
        return self.odd_chip_order(winners) if best else []
