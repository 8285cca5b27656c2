"""A hand with blinds and a board that is a bomb pot, or may be run twice or earn a bounty."""

from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event, Offer, Outcome, Value, Verb, View
from oya_engine.games import BET
from oya_engine.pots import Pot
from oya_engine.refusal import require

from .recipe import counts_of


def with_extras(rules: Any) -> Any:
    class Extras(rules):  # type: ignore[misc]
        def start(self) -> None:
            self.second_board: list[int] = []  # only the cards that the first does not share
            # How many cards the second board shares with the first. With one board it is None.
            self.common_to_both: int | None = 0 if self.settings.get("bomb_boards") == 2 else None
            self.runs_agreed = self.common_to_both is not None
            super().start()

        def open_betting(self) -> bool:
            """In a bomb pot the ante stands in for the blinds and the whole first betting round."""
            if "bomb_boards" in self.settings and not self.street:
                return False
            return bool(super().open_betting())

        def boards_dealt(self) -> int:
            return 1 if self.common_to_both is None else 2

        def pauses_the_deal(self) -> bool:
            twice = self.settings.get("twice", "no")
            if twice == "no" or self.runs_agreed or not self._may_run_twice():
                return False
            if twice == "ask":
                self.wait("run")
                return True
            self.do_run(None, 2)
            return False

        def _may_run_twice(self) -> bool:
            rest = self.spec.script[self.step + 1 :]
            with_chips = [player for player in self.live if self.stacks[player]]
            if len(with_chips) > 1 or rest[0] == BET or not self.settings["bets"]:
                return False
            only_common = all(
                step == BET or (not isinstance(step, str) and step.board) for step in rest
            )
            return only_common and len(self.deck.stock) >= 2 * counts_of(rest).common

        def do_run(self, _: None, times: int) -> None:
            require(times in (1, 2), "impossible")
            self.runs_agreed = True
            if times == 2:
                self.common_to_both = len(self.board)
            self.end_step()

        def do_board2(self, _: None, cards: list[int]) -> None:
            self.second_board = self.identified(self.second_board, cards)
            self._settle()

        def verbs(self, player: int | None) -> list[Verb]:
            verbs: list[Verb] = super().verbs(player)
            if player is None and self.phase == "run":
                verbs.append("run")
            elif player is None and self.phase == "showdown" and UNKNOWN in self.second_board:
                verbs.append("board2")
            return verbs

        def offer(self, verb: Verb, player: Any) -> Offer | None:
            if verb == "run":
                return {"options": [[1], [2]]}
            count = len(self.second_board)
            offer: Offer | None = (
                self.keying(self.second_board, count, count)
                if verb == "board2"
                else super().offer(verb, player)
            )
            return offer

        def describe(self, entry: Entry) -> Event:
            if entry[0] == "run":
                return {"kind": "run", "player": None, "answer": entry[2]}
            if entry[0] == "board2":
                return {"kind": "board2", "player": None, "cards": entry[2]}
            event: Event = super().describe(entry)
            if entry[0] == "win" and self.common_to_both is not None:
                event["board"] = self.open_pots()[0].board
            return event

        def known_cards(self) -> list[int]:
            known: list[int] = super().known_cards()
            return known + [card for card in self.second_board if card != UNKNOWN]

        def boards(self) -> list[list[int]]:
            if self.common_to_both is None:
                return [self.board]
            return [self.board, self.board[: self.common_to_both] + self.second_board]

        def board_of(self, pot: Pot | None) -> list[int]:
            return self.boards()[pot.board - 1 if pot and pot.board else 0]

        def view(self, viewer: int | None = None) -> View:
            view: View = super().view(viewer)
            view["boards"] = [list(board) for board in self.boards()]
            if self.phase == "showdown" and self.common_to_both is not None:
                board = self.open_pots()[0].board
                pots = [pot for pot in self.pots if pot.board == board]
                question = view["question"]
                question["board"], question["pots"] = board, len(pots)
                question["pot"] = pots.index(self.open_pots()[0])
            return view

        def layered(self) -> list[Pot]:
            """With two boards, each contested pot is halved. The first board's come first."""
            pots: list[Pot] = super().layered()
            if self.common_to_both is not None:
                for pot in list(pots):
                    if len(pot.players) > 1:
                        second = Pot(pot.amount // 2, list(pot.players))
                        pot.amount -= second.amount
                        pot.board, second.board = 1, 2
                        pots.append(second)
            return pots

        def _halves_of(self, number: int) -> list[Pot]:
            """A pot, or its halves. Only the last can be uncontested, so they are in step."""
            seconds = [pot for pot in self.pots if pot.board == 2]
            return [self.pots[number]] + seconds[number : number + 1]

        def main_pot_winners(self) -> set[int]:
            return {player for pot in self._halves_of(0) for player in pot.winners}

        def outcome(self) -> Outcome:
            outcome: Outcome = super().outcome()
            awards, count = outcome["awards"], len([pot for pot in self.pots if pot.board != 2])
            for award in awards:
                if board := self.pots[award["pot"]].board:
                    award["board"], award["pot"] = board, award["pot"] % count
                    award["amount"] = sum([half.amount for half in self._halves_of(award["pot"])])
            outcome["awards"] = [
                award for at in range(count) for award in awards if award["pot"] == at
            ]
            return outcome

        def values(self, player: int, pot: Pot | None = None) -> list[Value | None]:
            """With two boards, those on the first are followed by those on the second."""
            if self.common_to_both is None or not (self.pots and self.pots[0].board):
                return list(super().values(player))
            values: list[Value | None] = []
            for half in self._halves_of(0):
                for value in super().values(player, half):
                    if value:
                        value["board"] = half.board
                    values.append(value)
            return values

    return Extras
