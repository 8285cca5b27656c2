"""The parts of a line. Each kind is read and written side by side, so the two cannot drift."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from oya_engine.accounts.money import PLAIN, cents_in
from oya_engine.games import AFTER_TITLE, HOUSE, Setting, more_game_names, plain_name, title_of
from oya_engine.games.poker.showdown import Showdown
from oya_engine.games.recipes.reading import FOLLOW_QUEEN, NONE, SETTINGS, settings_in
from oya_engine.games.specs import LISTED
from oya_engine.night import AFTER_UNDO, BEFORE_UNDO, OUT_OF_TURN, Night
from oya_engine.ranking import blackjack
from oya_engine.schedule import CHOSEN, MOST_LEVELS, ORBIT, USES, Level
from oya_host.errors import OyaError
from oya_host.formats import spelling
from oya_host.formats.record.words import Words
from oya_table.text.money import money_text

EVERY_GAME = (*LISTED, *more_game_names(), HOUSE)
HOUSE_SETTINGS = (Setting("name", "", ()), *SETTINGS)  # Each `set` of one makes another house game.
# Words that may stand where a name could. A name that spells one is quoted.
KEYWORDS = frozenset(
    "board buy-in cards chips clock clock-off clock-use correct dealer done end finish "  # noqa: SIM905
    "first game hints join level low match mix money next night-id players result rewound round "
    "rules seed set share tournament void win board2 bomb-pot run showdown".split()
)
# These became keywords after a release, whose records leave them unquoted as names.
ONCE_NAMES = (
    "buy-in", "clock", "clock-off", "clock-use", "hints", "level", "mix", "money", "night-id",
    "rewound", "share", "tournament", "board2", "bomb-pot", "run", "showdown",
)  # fmt: skip
_SWITCH = {"yes": True, "no": False, "on": True, "off": False, "true": True, "false": False}


@dataclass(frozen=True)
class Field:
    hint: str
    read: Callable[[Words], Any]
    write: Callable[[Any, Night], str]
    tag: str = ""  # a word before it, where it may be left out
    default: Callable[[Night], Any] = lambda _: 0
    spread: bool = False  # its value is a tuple of the entry's details

    def tagged(self, tag: str, default: Callable[[Night], Any] = lambda _: 0) -> "Field":
        return replace(self, tag=tag, default=default)


@lru_cache(64)
def name_text(name: str) -> str:
    spelling.checked_name(name)
    bare = re.fullmatch(r"[\w.'-]+", name) and unicodedata.is_normalized("NFKC", name)
    if bare and spelling.plain(name) not in KEYWORDS:
        return name
    return quoted(name)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def one_of(meanings: Mapping[str, Any], what: str) -> Field:
    """The first word for a value is the one written."""
    return Field(
        "|".join(meanings),
        lambda words: meanings[spelling.choice(words.text(), meanings, what)],
        lambda value, _: next(word for word in meanings if meanings[word] == value),
    )


def flag(word: str) -> Field:
    """A last word that may be left out. Its entry then ends in True."""
    return Field(
        f"[{word}]",
        lambda words: (True,) if words.accept(word) else (),
        lambda *_: word,
        spread=True,
    )


def _players(words: Words) -> list[int]:
    players = [words.player()]
    while words and words.keyword() != "low":
        players.append(words.player())
    return players


def _by_player(
    sign: str, unnamed: Callable[[Night], list[int]], everyone: bool = True, until: str = "dealer"
) -> Field:
    """With `everyone`, the players of the round are written even where their figure is 0.

    The word `until` ends the list.
    """

    def read(words: Words) -> list[int]:
        figures, named = unnamed(words.night), set[int]()
        while not named or (words and words.keyword() != until):
            player, figure = words.pair()
            if player in named:
                raise OyaError(f"{words.night.names[player]} is named twice")
            named.add(player)
            figures += [0] * (player + 1 - len(figures))
            figures[player] = figure
        return figures

    def write(figures: list[int], night: Night) -> str:
        playing = night.round.order if night.round and everyone else []
        players = [p for p, figure in enumerate(figures) if figure or p in playing] or [0]
        padded = [*figures, 0]
        return " ".join(f"{name_text(night.names[p])}={padded[p]:{sign}}" for p in players)

    return Field(f"NAME={sign}N...", read, write)


def _nothing(night: Night) -> list[int]:
    return [0] * len(night.round.opening if night.round else night.names)


def _put(night: Night) -> list[int]:
    return night.round.contributions() if isinstance(night.round, Showdown) else _nothing(night)


def _stacks(words: Words) -> list[int]:
    present = len(words.night.seating.present())
    stacks = [spelling.number(word) for word in words.rest()] if words or present else []
    if stacks and not present:
        raise OyaError("'chips' comes after the 'players' line")
    return stacks * present if len(stacks) == 1 else stacks


def house_settings(game: str) -> dict[str, str]:
    """Those by which a house game differs from plain `house`. Any other game has none."""
    if plain_name(game) != HOUSE:
        return {}
    return ({"name": title} if (title := title_of(game)) else {}) | settings_in(game)


def settable_in(night: Night) -> tuple[Setting, ...]:
    return (HOUSE_SETTINGS if plain_name(night.game) == HOUSE else ()) + night.spec.settings


def _setting(words: Words) -> tuple[str, Any]:
    night = words.night
    settings = {str(setting.name): setting for setting in settable_in(night)}
    name = spelling.choice(words.text(), settings, f"a setting of {plain_name(night.game)}")
    _, default, allowed = settings[name]
    if name == "name":
        return name, spelling.checked_name(words.text())
    if name == "play":
        words.usage = 'set play "STEP, STEP..."'
        steps = re.split("[,、]", spelling.plain(words.text()))
        words.end()
        return name, ", ".join(" ".join(step.split()) for step in steps)
    if name in ("wild", "extra"):
        return name, _ranks_named(spelling.plain(words.text()))
    if isinstance(default, bool):
        return name, YES_OR_NO.read(words)
    if isinstance(default, str):
        return name, spelling.choice(words.text(), allowed, f"a choice for {name}")
    if isinstance(default, list):
        figures = spelling.plain("-".join(words.rest())).split("-")
        return name, [spelling.number(figure) for figure in figures]
    return name, spelling.number(words.text())


def _ranks_named(word: str) -> str:
    if word in (NONE, FOLLOW_QUEEN):
        return word
    if word.startswith("follow"):
        raise spelling.misspelt(word, [FOLLOW_QUEEN], "a choice for wild")
    return "-".join(spelling.ranks_text([spelling.rank(rank)]) for rank in word.split("-"))


def _setting_text(setting: tuple[str, Any], night: Night) -> str:
    name, value = setting
    if name in ("name", "play"):
        return f"{name} {quoted(value)}"
    if isinstance(value, bool):
        value = YES_OR_NO.write(value, night)
    return f"{name} {'-'.join(map(str, value)) if isinstance(value, list) else value}"


_NAMED_VALUES = {
    "bust": (blackjack.BUST, 0),
    "three-sevens": (blackjack.THREE_SEVENS, 21),
    "spade-jack": (blackjack.SPADE_JACK, 21),
}


def _value(words: Words) -> tuple[int, int]:
    word = ""
    if not words.keyword().isdigit():
        word = spelling.choice(words.text(), [*_NAMED_VALUES, "five-cards"], "a total or a hand")
    return _NAMED_VALUES.get(word) or blackjack.worth_at(NUMBER.read(words), bool(word))


def _value_text(value: tuple[int, int], _: Night) -> str:
    for word, meaning in _NAMED_VALUES.items():
        if meaning == value:
            return word
    kind, total = value
    if kind in (blackjack.FIVE_CARDS, blackjack.FIVE_CARD_21):
        return f"five-cards {total}"
    return str(total)


def _dealer(words: Words) -> tuple[int] | tuple[int, bool]:
    player = words.player()
    return (player, True) if words.accept("dead-blind") else (player,)


def _dealer_text(details: tuple[Any, ...], night: Night) -> str:
    player, *dead_blind = details
    name = PLAYER.write(player, night)
    return f"{name} dead-blind" if any(dead_blind) else name


def _fresh_stack(words: Words) -> tuple[int, ...]:
    return (NUMBER.read(words),) if words.accept("chips") else ()


def _folded(words: Words) -> tuple[list[int], ...]:
    return (_players(words),) if words.accept("folded") else ()


def _folded_text(details: tuple[Any, ...], night: Night) -> str:
    _, folded = details
    return "folded " + PLAYERS.write(folded, night)


def _tournament(words: Words) -> tuple[str, ...]:
    how = words.accept("all-night", "over")
    return (how,) if how else ()


_WHEN_OPENED = {"out-of-turn": OUT_OF_TURN, "before-undo": BEFORE_UNDO, "after-undo": AFTER_UNDO}


def _when_opened(words: Words) -> tuple[int, ...]:
    when = words.accept(*_WHEN_OPENED)
    return (_WHEN_OPENED[when],) if when else ()


def _when_opened_text(details: tuple[int, ...], _: Night) -> str:
    return next(word for word, when in _WHEN_OPENED.items() if when == details[0])


def _amount(word: str) -> tuple[str, int]:
    """Its currency, and how many cents or yen."""
    found = re.fullmatch(r"([$€£¥]?)([0-9]{1,9})(?:\.([0-9]{1,2}))?", spelling.plain(word))
    if found:
        currency, whole, cents = found.groups("")
        if not cents or cents_in(currency) > 1:
            return currency, int(whole) * cents_in(currency) + int(cents.ljust(2, "0"))
    raise OyaError(f"{spelling.cited(word)} is not an amount; write as in $20, $0.25 or ¥2000")


def _money(words: Words) -> tuple[str, int, int, int]:
    if words.accept("off"):
        return PLAIN
    currency, cents = _amount(words.text())
    spelling.choice(words.text(), ["for"], "the word here")
    chips = NUMBER.read(words)
    sign, step = currency, 1
    if words.accept("step"):
        sign, step = _amount(words.text())
    if sign != currency:
        raise OyaError(f"give the step as the value is given, as in {currency}1")
    unit = cents_in(currency)
    if cents % unit:  # The value is kept in whole dollars, so it is of more chips.
        return currency, chips * unit, cents, step
    return currency, chips, cents // unit, step


def _money_text(money: tuple[str, int, int, int], _: Night) -> str:
    currency, chips, worth, step = money
    text = f"{currency}{worth} for {chips} step {money_text(step, currency)}"
    return "off" if money == PLAIN else text


def _shares(words: Words) -> list[int]:
    shares = spelling.plain(words.text()).split("-")
    while words.keyword().isdigit():
        shares.append(words.text())
    return [spelling.number(share) for share in shares]


def _price(words: Words) -> int:
    word = words.text()
    currency, cents = _amount(word)
    if currency not in ("", words.night.money.sign) or cents % cents_in(currency):
        raise OyaError(f"{spelling.cited(word)} is not a whole amount in the night's 'money'")
    return cents // cents_in(currency)


def _identity(words: Words) -> str:
    digits = spelling.plain(words.text())
    if not re.fullmatch("[0-9a-f]{16}", digits):
        raise OyaError("a night's identity is 16 hexadecimal digits")
    return digits


def _level(word: str) -> list[int]:
    found = re.fullmatch(r"(\d+):(?:break|(\d+)/(\d+)(?:/(\d+))?)", spelling.plain(word))
    if not found:
        raise OyaError(
            f"{spelling.cited(word)} is not a level; write as in 15:25/50, 15:25/50/5 or 10:break"
        )
    return [spelling.number(figure) for figure in found.groups("0")]


def _level_text(level: Level) -> str:
    if not level.big:
        return f"{level.minutes}:break"
    return f"{level.minutes}:{level.small}/{level.big}" + (f"/{level.ante}" if level.ante else "")


def _level_number(words: Words) -> int:
    number = spelling.number(words.text())
    if not 0 <= number <= MOST_LEVELS:
        raise OyaError(f"a level's number is from 0 to {MOST_LEVELS}")
    return number


_MIXES = {"chosen": CHOSEN, "orbit": ORBIT}


def _mix(words: Words) -> tuple[object, ...]:
    if words.accept("off"):
        return None, []
    all_night = (True,) if words.accept("all-night") else ()
    way = words.accept(*_MIXES)
    hands = _MIXES[way] if way else NUMBER.read(words)
    games = [
        word if AFTER_TITLE in word else spelling.choice(word, EVERY_GAME, "a game")
        for word in words.rest()
    ]
    return hands, games, *all_night


def _mix_text(mix: tuple[Any, ...], _: Night) -> str:
    hands, games, *all_night = mix
    since = ["all-night"] if all_night else []
    ways = [way for way, meaning in _MIXES.items() if meaning == hands]
    games = [quoted(game) if AFTER_TITLE in game else game for game in games]
    return "off" if hands is None else " ".join([*since, *(ways or [str(hands)]), *games])


def _one_card(words: Words) -> int:
    cards = spelling.cards(words.text())
    if len(cards) != 1:
        raise OyaError(f"give one card; write '{words.usage}'")
    return cards[0]


def _exchanged(words: Words) -> list[int] | int:
    drawn: list[int] | int = (NUMBER if words.keyword().isdigit() else CARDS).read(words)
    return drawn


def _exchanged_text(drawn: list[int] | int, _: Night) -> str:
    return str(drawn) if isinstance(drawn, int) else spelling.cards_text(drawn) or "0"


NUMBER = Field("N", lambda words: spelling.number(words.text()), lambda n, _: str(n))
CHANGE = Field("+N|-N", NUMBER.read, lambda change, _: f"{change:+}")
IDENTITY = Field("HEX", _identity, lambda identity, _: identity)
YES_OR_NO = replace(one_of(_SWITCH, "yes or no"), hint="yes|no")
NEW_NAME = Field("NAME", Words.new_name, lambda name, _: name_text(name))
PLAYER = Field("NAME", Words.player, lambda player, night: name_text(night.names[player]))
PLAYERS = Field("NAME...", _players, lambda ps, night: " ".join(PLAYER.write(p, night) for p in ps))
CARD = Field("CARD", _one_card, lambda card, _: spelling.cards_text([card]))
CARDS = Field(
    "CARDS",
    lambda words: spelling.cards(" ".join(words.rest())),
    lambda cards, _: spelling.cards_text(cards),
)
RANKS = Field(
    "RANKS",
    lambda words: [spelling.rank(word) for word in words.rest()],
    lambda ranks, _: spelling.ranks_text(ranks),
)
CARDS_IF_ANY = Field(
    "[CARDS]",
    lambda words: (CARDS.read(words),) if words else (),
    lambda details, _: spelling.cards_text(details[-1]),
    spread=True,
)
EXCHANGED = Field("CARDS|N", _exchanged, _exchanged_text)
STACKS = Field("N...", _stacks, lambda ns, _: " ".join(map(str, ns if len({*ns}) > 1 else ns[:1])))
RESULT = _by_player("+", _nothing)
DIFFERENCES = _by_player("+", lambda night: [0] * len(night.names), everyone=False)
TOTALS = _by_player("", _put, until="folded")
FOLDED = Field("[folded NAME...]", _folded, _folded_text, spread=True)
DEALER = Field("NAME [dead-blind]", _dealer, _dealer_text, spread=True)
FRESH_STACK = Field("[chips N]", _fresh_stack, lambda ns, _: f"chips {ns[0]}", spread=True)
TOURNAMENT = Field("[all-night|over]", _tournament, lambda how, _: how[0], spread=True)
WHEN_OPENED = Field(f"[{'|'.join(_WHEN_OPENED)}]", _when_opened, _when_opened_text, spread=True)
MONEY = Field("AMOUNT for CHIPS [step AMOUNT]|off", _money, _money_text, spread=True)
PRICE = Field("PRICE", _price, lambda price, _: str(price))
SHARES = Field("N-N...", _shares, lambda shares, _: "-".join(map(str, shares)))
SETTING = Field("SETTING VALUE", _setting, _setting_text, spread=True)
VALUE = Field("TOTAL|five-cards TOTAL|" + "|".join(_NAMED_VALUES), _value, _value_text, spread=True)
LEVELS = Field(
    "MINUTES:SMALL/BIG[/ANTE]|MINUTES:break...",
    lambda words: [_level(word) for word in words.rest()],
    lambda levels, _: " ".join(_level_text(Level(*level)) for level in levels),
)
LEVEL_NUMBER = Field("N", _level_number, NUMBER.write)
CLOCK_USE = one_of({use: use for use in USES}, "a use of a clock")
MIX = Field("chosen|orbit|HANDS GAME...|off", _mix, _mix_text, spread=True)
