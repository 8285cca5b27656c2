"""A seat's choices as things to tap. Each is made from an offer, so none holds a rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from oya_engine.cards import ACE, JOKER
from oya_engine.games.melding.melds import is_set
from oya_engine.ranking.blackjack import value_of
from oya_engine.ranking.high import KIND_NAMES
from oya_engine.shapes import Ask
from oya_host.words import PageWords
from oya_table.data import AnyVerb, Moves, Offered, TableView

_MOST_BUTTONS = 10  # for an amount; a wider range is typed
_FIRST = "look fold drop muck stand check call bring-in play draw take put collect pay".split()  # noqa: SIM905
_STYLES = dict.fromkeys(("fold", "drop", "muck", "wait", "done", "show"), "quiet")
_STYLES |= {"hit": "bold", "look": "wide blind", "straddle": "quiet blind"}


@dataclass
class Control:
    """A `button` sends its choice. The others add to it what was typed, marked or counted."""

    label: str
    choice: list[Any]
    kind: Literal["button", "amounts", "marked", "ranks"] = "button"
    style: str = ""
    note: str = ""
    cards: list[int] = field(default_factory=list)  # a button that shows once just these are marked
    fields: list[tuple[str, int, int]] = field(default_factory=list)  # a label, least and most
    pool: list[int] = field(default_factory=list)  # the ranks, or players of whom one is chosen
    all_in: int | None = None  # the amount that has to be confirmed


class Controls:
    def __init__(self, table: TableView, words: PageWords, stack: int | None) -> None:
        self._table, self._words, self._stack = table, words, stack

    def of(self, choices: Moves) -> Iterator[Control]:
        for verb in sorted(choices, key=lambda verb: ((*_FIRST, verb).index(verb), verb)):
            offer = choices[verb]
            if "sizes" in offer:
                yield from self._bets(offer)
            elif "options" in offer:
                options = offer["options"] + offer.get("variants", [])
                yield from (self._option(verb, option, offer) for option in options)
            elif "asks" in offer:
                yield from self._asked(verb, offer)
            else:
                yield self._plain(verb, offer)

    def _plain(self, verb: AnyVerb, offer: Offered) -> Control:
        control = Control(self._label(verb), [verb], style=_STYLES.get(verb, ""))
        if "chips" in offer:
            control.note = self._words.figure(offer["chips"])
            control.all_in = self._stack if offer["chips"] == self._stack else None
        return control

    def _label(self, verb: str, *details: object) -> str:
        verb = self._table.get("terms", {}).get(verb) or verb
        of_game = self._words.find(f"phone.{verb}_{self._table['game']}+")
        return of_game or self._words(f"phone.{verb}", *details)

    def _bets(self, offer: Offered) -> Iterator[Control]:
        words, label = self._words, self._label("raise" if offer["raises"] else "bet")
        # A view's choices are plain data, in which a size is a dictionary.
        sizes: list[Any] = offer["sizes"]
        names = {size["total"]: size["name"] for size in sizes}
        for total, name in sorted(names.items()):
            named = "all_in" if total == offer["all_in"] else name
            fixed = "options" in offer or len(names) == 1
            text = label if fixed and named != "all_in" else words(f"poker.{named}")
            style = "bold" if fixed else "size"
            all_in = total if named == "all_in" else None
            yield Control(text, ["bet", total], "button", style, words.figure(total), all_in=all_in)
        if len(names) > 1 and "asks" in offer:
            fields = [(label, min(names), max(names))]
            yield Control(label, ["bet"], "amounts", "bold", fields=fields, all_in=offer["all_in"])

    def _option(self, verb: AnyVerb, option: list[Any], offer: Offered) -> Control:
        words, view, choice = self._words, self._table, [verb, *option]
        if verb in ("discard", "meld"):
            cards = option[0] if verb == "meld" else option
            note = words.draw_cards(cards) if verb == "meld" and JOKER in cards else ""
            return Control(self._label(verb), choice, style="bold", note=note, cards=cards)
        if verb == "layoff":
            meld = words.draw_cards(view["melds"][option[1] - 1])
            label = words("ui.low_end") if option[2:] else self._label(verb)
            return Control(label, choice, note=meld, cards=option[:1])
        if verb == "claim":
            call = "pon" if is_set(option[0] + view["board"]) else "chi"
            label = words.find(f"phone.claim_{self._table['game']}+") or self._label(call)
            note = words.draw_cards(option[0]) if offer["options"][1:] else ""
            return Control(label, choice, style="bold", note=note)
        if verb == "has":
            return Control(words.named(value_of((option[0], option[1]), [])), choice, style="size")
        if verb == "kind":
            return Control(words.named({"kind": KIND_NAMES[option[0]]}), choice)
        return Control(words(f"phone.{verb}_{int(option[0])}"), choice, style="wide")

    def _asked(self, verb: AnyVerb, offer: Offered) -> Iterator[Control]:
        # A view's choices are plain data, in which an ask is a dictionary.
        fields_of: list[Any] = offer["asks"]
        asks, label = [Ask(**ask) for ask in fields_of], self._label(verb)
        kind, least, most, _ = asks[-1]
        if kind == "cards":
            yield Control(self._label("exchange"), [verb], "marked", "bold")
        elif kind == "ranks":
            ranks = sorted(set(asks[0].pool), key=lambda rank: rank + 1 if rank != ACE else 0)
            yield Control(label, [verb], "ranks", "bold", fields=[(label, least, most)], pool=ranks)
        elif len(asks) == 1 and verb in ("bet", "draw") and most <= _MOST_BUTTONS:
            label = self._label("exchange") if verb == "draw" else label
            for number in range(least, most + 1):
                yield Control(label, [verb, number], style="size", note=str(number))
        else:
            parts = ("ante", "pair-plus", "prime")
            names = [self._words(f"page.part_{part}") for part in parts] if asks[2:] else [label]
            numbers = [ask for ask in asks if ask.kind == "number"]
            fields = [(name, ask.least, ask.most) for name, ask in zip(names, numbers, strict=True)]
            players = asks[0].pool if asks[0].kind == "player" else []
            yield Control(label, [verb], "amounts", "bold", fields=fields, pool=players)
