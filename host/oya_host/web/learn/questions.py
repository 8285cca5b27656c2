"""The questions that the worked hands and the drills ask. The engine gives every answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from oya_engine.cards import UNKNOWN, rank_of
from oya_engine.games.three_card import facts_of
from oya_engine.night import Night
from oya_engine.ranking.three_cards import THREE_CARDS
from oya_host.words import PageWords


@dataclass
class Option:
    label: str = ""
    cards: list[int] = field(default_factory=list)


@dataclass
class Question:
    prompt: str
    options: list[Option]
    right: list[int]  # the places of the options in one right answer
    why: str
    # Where other answers are right too, this tells them.
    is_as_good: Callable[[list[int]], bool] = lambda _: False

    def is_answer(self, picked: list[int]) -> bool:
        """Whether it picks as many different options as are asked for."""
        return len(picked) == len(set(picked) & set(range(len(self.options)))) == len(self.right)

    def is_right(self, picked: list[int]) -> bool:
        return sorted(picked) == self.right or self.is_as_good(picked)


def names_in(words: PageWords) -> list[str]:
    return words("study.names").split()


def who_is_first(night: Night, words: PageWords) -> Question:
    """At the start of a betting round of stud."""
    round_: Any = night.round
    names, first = names_in(words), round_.turn
    up = round_.up_cards(first)
    if len(up) > 1:
        value = round_.high.value(up, [])
        why = words("study.first_board", names[first], words.hand(value)[0])
    else:
        ranks = [rank_of(round_.up_cards(player)[0]) for player in round_.live]
        line = "study.first_suit" if ranks.count(rank_of(up[0])) > 1 else "study.first_card"
        why = words(line, names[first], words.card_name(up[0]))
    options = [Option(name) for name in names[: len(night.names)]]
    return Question(words("study.ask_first"), options, [first], why)


def best_five(night: Night, words: PageWords, player: int) -> Question:
    """Once the player has all seven cards, counting any board."""
    view, ranking = night.view(player), night.spec.rankings()[0]
    cards = view["hands"][player] + view["board"]
    best = ranking.value(cards, [])
    assert best

    def is_as_good(picked: list[int]) -> bool:
        return ranking.strength([cards[at] for at in picked], []) == ranking.strength(cards, [])

    prompt = words("study.ask_five", names_in(words)[player])
    right = sorted(cards.index(card) for card in best["cards"])
    why = words("study.five_is", words.hand(best)[0])
    return Question(prompt, [Option(cards=[card]) for card in cards], right, why, is_as_good)


def which_wins(one: list[int], other: list[int], words: PageWords) -> Question:
    """Of two hands of Three Card Poker that do not tie."""
    hands = [one, other]
    best = max(hands, key=lambda hand: THREE_CARDS.strength(hand, []))
    winner = THREE_CARDS.value(best, [])
    loser = THREE_CARDS.value(other if best is one else one, [])
    assert winner and loser
    why = words("study.wins_over", words.named(winner), words.hand(loser)[0])
    if winner["kind"] == loser["kind"]:
        rule = words("study.same_kind", words.reason(THREE_CARDS.beaten(winner, 0, loser)))
    else:
        rule = words("study.three_order")
    options = [Option(cards=hand) for hand in hands]
    return Question(words("study.ask_wins"), options, [hands.index(best)], f"{why} {rule}")


def does_qualify(bank: list[int], words: PageWords) -> Question:
    value = THREE_CARDS.value(bank, [])
    assert value
    if not facts_of([UNKNOWN] * 3, bank)["qualifies"]:
        right, line = 1, "study.qualifies_not"
    elif value["kind"] == "high-card":
        right, line = 0, "study.qualifies_high"
    else:
        right, line = 0, "study.qualifies_hand"
    options = [Option(words("study.yes")), Option(words("study.no"))]
    return Question(
        words("study.ask_qualifies"), options, [right], words(line, words.hand(value)[0])
    )
