"""A role's choices as things to tap. Each is made from an offer, so none holds a rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from oya_engine.cards import ACE
from oya_engine.games import plain_name
from oya_engine.games.melding.melds import is_set
from oya_engine.ranking.blackjack import value_of
from oya_engine.ranking.high import KIND_NAMES
from oya_engine.shapes import Ask
from oya_host.words import PageWords
from oya_table.data import AnyVerb, Moves, Offered, TableView

_MOST_BUTTONS = 10  # for an amount; a wider range has a slider

# Where a button goes. Giving up is always on the left, and putting more in is on the right.
Place = Literal["left", "centre", "right", "tray"]
_PLACES: dict[str, Place] = {
    "fold": "left", "drop": "left", "muck": "left", "wait": "left", "put": "left", "gin": "left",
    "check": "centre", "call": "centre", "bring-in": "centre", "stand": "centre", "play": "centre",
    "post": "centre", "first": "centre", "out": "centre", "collect": "centre", "take": "centre",
    "bet": "right", "hit": "right", "discard": "right", "pay": "right", "score": "right",
    "left": "right", "win": "right", "bounty": "right",
}  # fmt: skip
# What a page adds to a button's choice before it is sent.
Takes = Literal["", "amount", "stakes", "marked", "ranks", "winners", "cards"]


@dataclass
class Control:
    label: str
    choice: list[Any]
    place: Place = "tray"
    note: str = ""
    takes: Takes = ""
    offer: Offered = field(default_factory=Offered)  # that bounds what it takes
    cards: list[int] = field(default_factory=list)  # of the hand, that it would play
    all_in: int | None = None  # the amount that has to be confirmed
    is_secret: bool = False  # It tells of the hand, so it is hidden while that is covered.
    for_host: bool = False

    @property
    def verb(self) -> str:
        return str(self.choice[0])

    @property
    def asks(self) -> list[Ask]:
        """A view's choices are plain data, in which an ask is a dictionary."""
        asks: list[Any] = self.offer.get("asks", [])
        return [Ask(**ask) for ask in asks]

    @property
    def ranks(self) -> list[int]:
        """That can be counted, from the ace up."""
        return sorted(set(self.asks[0].pool), key=lambda rank: 0 if rank == ACE else rank + 1)


class Controls:
    def __init__(self, table: TableView, words: PageWords, stack: int | None) -> None:
        self._table, self._words, self._stack = table, words, stack

    def of(self, choices: Moves) -> Iterator[Control]:
        for verb in sorted(choices):
            offer = choices[verb]
            if "sizes" in offer:
                yield from self._bets(offer)
            elif "by_player" in offer:
                yield from self._hands_to_key(offer)
            elif "options" in offer:
                options = offer["options"] + offer.get("variants", [])
                if verb == "has":  # The high totals are the usual ones, so they come first.
                    options.sort(key=lambda option: (option[0], -option[1]))
                yield from (self._option(verb, option) for option in options)
            elif "asks" in offer:
                yield from self._asked(verb, offer)
            else:
                yield self._plain(verb, offer)

    def label(self, verb: str) -> str:
        verb = self._table.get("terms", {}).get(verb) or verb
        of_game = self._words.find(f"phone.{verb}_{plain_name(self._table['game'])}+")
        return of_game or self._words(f"phone.{verb}")

    def _plain(self, verb: AnyVerb, offer: Offered) -> Control:
        place = "left" if verb == "draw" else _PLACES.get(verb, "tray")
        control = Control(self.label(verb), [verb], place)
        if "chips" in offer:
            control.note = self._words.figure(offer["chips"])
            control.all_in = self._stack if offer["chips"] == self._stack else None
        return control

    def _bets(self, offer: Offered) -> Iterator[Control]:
        words, label = self._words, self.label("raise" if offer["raises"] else "bet")
        # A view's choices are plain data, in which a size is a dictionary.
        sizes: list[Any] = offer["sizes"]
        totals = sorted({size["total"] for size in sizes})
        if len(totals) > 1 and "asks" in offer:
            yield Control(label, ["bet"], "right", "", "amount", offer, all_in=offer["all_in"])
            return
        for total in totals:
            all_in = total if total == offer["all_in"] else None
            text = words("poker.all_in") if all_in else label
            yield Control(text, ["bet", total], "right", words.figure(total), all_in=all_in)

    def _hands_to_key(self, offer: Offered) -> Iterator[Control]:
        for player, hand in enumerate(offer["by_player"]):
            if hand:
                label = self._words("phone.key_hand", self._table["labels"][player])
                yield Control(label, ["shows", player], takes="cards", offer={"asks": hand["asks"]})

    def _option(self, verb: AnyVerb, option: list[Any]) -> Control:
        words, view, choice = self._words, self._table, [verb, *option]
        if verb == "discard":
            return Control(self.label(verb), choice, "right", cards=option)
        if verb == "meld":
            note = words.draw_cards(option[0])
            return Control(self.label(verb), choice, note=note, cards=option[0], is_secret=True)
        if verb == "layoff":
            label = words("ui.low_end") if option[2:] else self.label(verb)
            meld = words.draw_cards(view["melds"][option[1] - 1])
            note = words.draw_cards(option[:1]) + "→" + meld
            return Control(label, choice, note=note, cards=option[:1], is_secret=True)
        if verb == "claim":
            meld = option[0] + view["board"]
            call = "pon" if is_set(meld) else "chi"
            label = words.find(f"phone.claim_{view['game']}+") or self.label(call)
            return Control(label, choice, note=words.draw_cards(sorted(meld)))
        if verb == "has":
            return Control(words.named(value_of((option[0], option[1]), [])), choice)
        if verb == "kind":
            return Control(words.named({"kind": KIND_NAMES[option[0]]}), choice)
        if verb == "dealers-choice":
            return Control(words.game(option[0]), choice)
        return Control(words(f"phone.{verb}_{int(option[0])}"), choice)

    def _asked(self, verb: AnyVerb, offer: Offered) -> Iterator[Control]:
        control = Control(self.label(verb), [verb], _PLACES.get(verb, "right"), offer=offer)
        asks = control.asks
        kind, least, most, _ = asks[-1]
        if verb == "draw":
            control.label = self.label("exchange")
        if verb in ("board", "board2"):
            control.takes, control.place = "cards", "tray"
        elif kind == "cards":
            control.takes = "marked"
        elif kind == "players":
            control.takes = "winners"
        elif kind == "ranks":
            control.takes = "ranks"
        elif "weights" in offer:
            control.takes = "stakes"
        elif verb in ("bet", "draw") and most <= _MOST_BUTTONS:
            for number in range(least, most + 1):
                yield Control(control.label, [verb, number], note=str(number))
            return
        else:
            control.takes = "amount"
        yield control
