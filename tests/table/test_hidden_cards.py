"""Nothing that a role is told depends on a card that the rules hide from it.

A round is played at random. It is then played again with the same choices, and with other cards
wherever one role could not see. That role has to be told exactly the same from first to last.
"""

import random

import pytest

from oya_engine.cards import UNKNOWN
from oya_engine.deck import Shuffled
from oya_engine.games.every import GAMES
from support.json_face import Face
from support.random_choices import pick

CARD_GAMES = [game for game, spec in GAMES.items() if "cards" in spec.defaults()]
# A computer's moves do depend on its cards, and the rest would lead out of this round.
SHUNNED = (
    "computer", "add-computer", "round", "undo", "redo", "game", "mode", "stakes", "mix", "end",
    "new-night", "same-again", "play-alone", "practice", "resume", "dealers-choice", "tournament",
)  # fmt: skip
MOST_MOVES = 50


def may_see(night, viewer, owner, position, showed):
    """By the rules. A void turns no card over. `showed` are those who chose to show."""
    round_, game, is_paid = night.round, night.game, night.paid is not None
    if owner in showed:
        return True
    if game == "blackjack" and owner == round_.dealer:
        return position == 0 or round_.turn == owner or is_paid
    if game == "three-card" and owner == round_.dealer:
        return is_paid
    if owner == viewer or game in ("stud", "razz", "stud8") and 2 <= position <= 5:
        return True
    if not is_paid:
        return False
    if night.spec.script:
        return bool(round_.pots) and len(round_.live) > 1 and owner in round_.live
    if game == "three-card":
        ante, _, prime = round_.stakes[owner]
        return owner in round_.played or not ante or prime > 0
    return True


class Round:
    """A table with its first round dealt, and all that each role has been told since."""

    def __init__(self, game, mode, seed, roles):
        self.face = Face(seed).new_night(game, 2 + (seed + 1) % 4, mode)
        self.players = list(range(len(self.face.view()["names"])))
        self.told = {role: [] for role in roles or ["public", "host", *self.players]}
        if seed % 2:
            self.face.table.set_remote(self.players)
        self.play("host", ["round"])

    def play(self, role, choice):
        receipt = self.face.submit(role, *choice)
        self._listen(role, receipt)
        self.face.wait(3)  # for any calls
        self._listen(None, None)

    def _listen(self, chooser, receipt):
        for role, told in self.told.items():
            own = receipt if role == chooser else None
            told.append([self.face.view(role), self.face.choices(role), own])


def note_what_is_seen(played, seen, showed):
    night = played.face.table.sitting.night
    for role, cards in seen.items():
        hands = played.told[role][-1][0]["hands"]
        for owner, hand in enumerate(night.round.hands):
            for position, card in enumerate(hand):
                is_visible = may_see(night, role, owner, position, showed)
                assert hands[owner][position] == (card if is_visible else UNKNOWN)
                if is_visible:
                    cards.add(card)
        cards.update(night.round.board + getattr(night.round, "discards", []))


def cards_in(choice):
    """Those that a move names. An exchange names them to nobody but its own player."""
    if choice[0] not in ("draw", "claim", "meld", "layoff", "discard"):
        return []
    return choice[1] if choice[1:] and isinstance(choice[1], list) else choice[1:2]


def play_at_random(played, chance):
    """Returns the moves, and after each of them, the cards that each role has seen so far."""
    moves, seen, showed = [], {role: set() for role in played.told}, []
    note_what_is_seen(played, seen, showed)
    history = [{role: set(cards) for role, cards in seen.items()}]
    moves_after_the_end = 0
    while len(moves) < MOST_MOVES and moves_after_the_end < 2:
        moves_after_the_end += 0 if played.face.view()["in_round"] else 1
        role, choice = pick(played.face, chance, 0.05, SHUNNED)
        played.play(role, choice)
        moves.append((role, choice))
        if choice[0] == "show":
            showed.append(role)
        if choice[0] != "draw":
            for cards in seen.values():
                cards.update(cards_in(choice))
        note_what_is_seen(played, seen, showed)
        history.append({role: set(cards) for role, cards in seen.items()})
    return moves, history


def recording_deck(dealt):
    class Recording(Shuffled):
        def _next(self, to):
            self.cards = getattr(self, "cards", []) + [(to, super()._next(to))]
            if len(self.cards) > len(dealt):  # A round may be replayed, with the same cards.
                dealt.append(self.cards[-1])
            return self.cards[-1][1]

    return Recording


def swapped_deck(dealt, swaps):
    """Everyone is dealt what they were before, but with those swaps."""
    spares = [card for card in range(52) if card not in [each for _, each in dealt]]

    class Swapped(Shuffled):
        def __init__(self, pack, seed):
            super().__init__(pack, seed)
            self.waiting, self.spares = list(dealt), list(spares)

        def _next(self, to):
            self.stock.pop()
            theirs = [pair for pair in self.waiting if pair[0] == to]
            if not theirs:  # In blackjack, a hand that was bust before may now take a real card.
                return swaps[self.spares.pop()]
            self.waiting.remove(theirs[0])
            return swaps[theirs[0][1]]

    return Swapped


def with_swaps(choice, swaps):
    if choice[0] == "draw" and cards_in(choice):
        return ["draw", [swaps[card] for card in cards_in(choice)]]
    return choice


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 24), marks=pytest.mark.long)])
@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_role_is_told_the_same_whatever_the_cards_are_that_it_cannot_see(game, seeds, mocker):
    for seed in seeds:
        chance, dealt = random.Random(f"{game} {seed}"), []
        only_deals = seed % 3 == 1 and "bets" in GAMES[game].defaults()
        mode = "only-deals" if only_deals else "oya"
        mocker.patch("oya_engine.night.Shuffled", recording_deck(dealt))
        played = Round(game, mode, seed, None)
        moves, history = play_at_random(played, chance)
        for role, told in played.told.items():
            # The end of a round may show every card, so it is also stopped at some point before.
            for count in (chance.randrange(len(moves)), len(moves)):
                hidden = [card for card in range(52) if card not in history[count][role]]
                swaps = {card: card for card in range(52)}
                swaps.update(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
                mocker.patch("oya_engine.night.Shuffled", swapped_deck(dealt, swaps))
                again = Round(game, mode, seed, [role])
                for chooser, choice in moves[:count]:
                    again.play(chooser, with_swaps(choice, swaps))
                assert again.told[role] == told[: len(again.told[role])], (seed, role)
