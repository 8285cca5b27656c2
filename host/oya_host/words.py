"""The catalogue's full wordings, for the terminal and for pages."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from oya_engine.cards import JOKER, UNKNOWN, is_red, rank_of, suit_of
from oya_engine.data import Beaten, Event, Value
from oya_host.formats import spelling
from oya_table.text.money import money_text
from oya_table.text.source import packed
from oya_table.text.words import Words


class FullWords(Words):
    def __init__(self, language: str) -> None:
        super().__init__(partial(packed, full=True))
        self.speak(language)

    @property
    def tag(self) -> str:
        """The language, as HTML names it."""
        return "ja" if self.language == "kana" else self.language

    def __call__(self, key: str, *details: object) -> str:
        return self.line(key).format(*details)

    def line(self, key: str) -> str:
        return self._cache.get(key + "+") or self.find(key + "+") or super().line(key)

    def cards(self, cards: list[int]) -> str:
        return spelling.cards_text(cards)

    def rank(self, rank: int) -> str:
        return spelling.ranks_text([rank])

    def rank_name(self, rank: int, many: bool) -> str:
        return self("hand.ranks_names" if many else "hand.rank_names").split()[rank]

    def hand(self, value: Value | None) -> tuple[str, ...]:
        """Its fullest name says what each wild card stood for."""
        names = super().hand(value)
        if not value or "wilds" not in value:
            return names
        stood_for = [
            self("hand.wild_as", self.card_name(card), self.rank_name(rank, False))
            for card, rank in value["wilds"]
        ]
        return (self("hand.wilds", names[0], self.listed(stood_for)), *names)

    def card_name(self, card: int) -> str:
        """A card in plain text."""
        return spelling.cards_text([card])

    def setting(self, name: str, value: Any) -> str:
        if name == "name":
            return str(value)
        if name in ("play", "wild", "extra"):  # Steps and ranks read the same in every language.
            return self.find(f"setting.{name}_{value}+") or str(value)
        return super().setting(name, value)

    def event(self, event: Event, names: list[str], area: str = "did.") -> tuple[str, ...]:
        return tuple(self.on_board(told, event) for told in super().event(event, names, area))

    def on_board(self, text: str, about: Event | Value) -> str:
        """Where there are two boards, this adds which of them the text is about."""
        return self("did.on_board", text, about["board"]) if "board" in about else text

    def listed(self, items: list[str]) -> str:
        """As in "1, 2 and 3"."""
        *others, last = items or [""]
        return self("terminal.and", ", ".join(others), last) if others else last

    def reason(self, beaten: Beaten) -> str:
        by, ranks = self(f"hand.by_{beaten['by']}"), beaten["ranks"]
        names = [self.rank_name(rank, False) for rank in ranks]
        return self("hand.by_ranks", by, *names) if names else by


class PageWords(FullWords):
    """Events come as HTML, in which people's names are only ever text."""

    draw_cards: Callable[[list[int]], str]

    def rank(self, rank: int) -> str:
        return super().rank(rank).replace("T", "10").replace("Jo", "★")

    def card_name(self, card: int) -> str:
        _, rank, suit = self.face(card)
        return rank + suit

    def figure(self, figure: int, sign: str = "") -> str:
        shown_sign = sign if figure else ""
        return f"{figure:{shown_sign},}".replace("-", "−")

    def field(self, event: Event, name: str, detail: Any, names: list[str]) -> str:
        if name == "cards":
            return self.draw_cards(detail)
        return escape(super().field(event, name, detail, names))

    def told(self, event: Event, names: list[str]) -> Markup:
        return Markup(self.event(event, names)[0])

    def money(self, amount: int, currency: str, plus: str = "") -> str:
        """The amount is in cents or yen. Without a currency, it is in chips."""
        return money_text(amount, currency, plus, ",").replace("-", "−")

    def day(self, day: date) -> str:
        month = self("page.months").split()[day.month - 1]
        return self("page.date", day.year, month, day.day)

    def named(self, value: Value) -> str:
        name = self.on_board(self.hand(value)[0], value)
        return name[0].upper() + name[1:]

    def face(self, card: int) -> tuple[str, str, str]:
        """A card's CSS class, rank and suit. A mark after the suit stops it becoming an emoji."""
        if card >= JOKER:
            return ("back", "", "") if card == UNKNOWN else ("black", "J", "★")
        suit = "♣♦♥♠"[suit_of(card)] + "\ufe0e"
        return ("red" if is_red(card) else "black"), self.rank(rank_of(card)), suit


# Compiling a template takes far longer than drawing it, so the static site comes with these made.
COMPILED_TEMPLATES: dict[str, bytes] = {}


class _TemplateCache(jinja2.BytecodeCache):
    """A filter's result can be compiled into a template, so each language has its own."""

    def __init__(self, language: str) -> None:
        self._language = language

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(COMPILED_TEMPLATES.get(self._language + bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        COMPILED_TEMPLATES[self._language + bucket.key] = bucket.bytecode_to_string()


def templates(package: str, folder: str, language: str) -> jinja2.Environment:
    """Every template gets `words`, and gets the shared macros of `results.html` as `show`."""
    loaders = [jinja2.PackageLoader(package, folder), jinja2.PackageLoader("oya_host.web")]
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.bytecode_cache = _TemplateCache(language)
    words = PageWords(language)
    environment.filters |= {"figure": words.figure, "signed": lambda n: words.figure(n, "+")}
    environment.filters["money"] = words.money
    environment.globals["words"] = words
    show: Any = environment.get_template("results.html").module
    environment.globals["show"], words.draw_cards = show, show.cards
    return environment


TERMINAL = FullWords("en")
