"""What there is to read about a game. It is the device's Help, laid out for a page."""

from dataclasses import dataclass, field
from typing import Any

from oya_device.screens.tools.help import guide_to
from oya_engine.data import Settings
from oya_engine.games import HOUSE, game_names, more_game_names, plain_name, spec_of
from oya_engine.games.three_card.returns import percent_text, winnings
from oya_engine.ranking.blackjack import FIVE_CARD_21, multiplier
from oya_engine.ranking.high import FIVE_OF_A_KIND, KIND_NAMES
from oya_host.formats.spelling import cards
from oya_host.words import PageWords

# A hand of each kind. The game's own ranking names them and puts them in order.
# None has a card that a short deck lacks.
_FIVE_CARDS = (
    "As Ks Qs Js Ts", "Th 9h 8h 7h 6h", "9s 9h 9d 9c 6d", "Ks Kh Kd 8c 8h", "Kd Qd Td 7d 6d",
    "Ts 9h 8d 7c 6s", "7s 7h 7c Kd 9s", "Js Jh 8d 8c As", "Qs Qd 9c 7h 6s", "Ah Jc 9d 8s 6h",
)  # fmt: skip
_PLAIN_POKER = "stud"
_THREE_CARDS = ("9h 8h 7h", "7s 7h 7c", "6s 5h 4d", "Kd 9d 3d", "Qs Qd 5c", "Ah Jc 4s")


@dataclass
class Section:
    title: str = ""
    hands: list[tuple[str, list[int]]] = field(default_factory=list)  # each name, and an example
    figures: list[tuple[str, str]] = field(default_factory=list)
    note: str = ""


def games_to_read_of(tonights: str | None) -> list[str]:
    """Tonight's may be a house game."""
    games = [*game_names(), *more_game_names()]
    is_house = tonights and plain_name(tonights) == HOUSE
    return [*games, tonights] if tonights and is_house else games


def sections_of(game: str, settings: Settings, words: PageWords) -> list[Section]:
    """Its hands, pays or points. The parts are those that guide.txt lists."""
    sections = []
    for part in guide_to(words, game)[1].split():
        if part in ("FIVE", "HOME", "SHORT", "THREE"):
            examples = _THREE_CARDS if part == "THREE" else _FIVE_CARDS
            ranked_as = game if spec_of(game).ranked_by else _PLAIN_POKER
            sections.append(_ranked(ranked_as, [cards(text) for text in examples], words))
        elif part == "WILD":  # The examples hold cards that would be wild.
            section = _ranked(_PLAIN_POKER, [cards(text) for text in _FIVE_CARDS], words)
            five = words.named({"kind": KIND_NAMES[FIVE_OF_A_KIND]})
            section.hands.insert(0, (five, cards("As Ah Ad Ac Jo")))
            sections.append(section)
        elif part == "TIMES":
            kinds = range(FIVE_CARD_21, 0, -1)
            pays = [(words(f"help.jack_{k}"), f"×{multiplier(k, settings)}") for k in kinds]
            sections.append(Section(figures=pays))
        elif part == "ODDS":
            sections += _pay_tables(settings, words)
        else:
            sections.append(_note(words.line("help.note_" + part.format(**settings)), settings))
    return sections


def _ranked(game: str, examples: list[list[int]], words: PageWords) -> Section:
    ranking, section = spec_of(game).rankings()[0], Section()
    for hand in sorted(examples, key=lambda hand: ranking.strength(hand, []), reverse=True):
        name = words.hand(ranking.value(hand, []))[-1]
        section.hands.append((name[0].upper() + name[1:], hand))
    return section


def _pay_tables(settings: dict[Any, Any], words: PageWords) -> list[Section]:
    sections = []
    for name, won in winnings(settings).items():
        pays = [(words(f"setting.{name}_{at}"), f"{n}:1") for at, n in enumerate(settings[name])]
        long_run = words("study.gains" if won > 0 else "study.costs", percent_text(won))
        note = words(f"study.about_{name}") + " " + long_run
        sections.append(Section(words(f"help.{name}"), figures=pays, note=note))
    return sections


def _note(line: str, settings: Settings) -> Section:
    """A note with tabs in it is a table."""
    text = line.format(**settings)
    if "\t" not in text:
        return Section(note=text)
    rows = [row.partition("\t") for row in text.splitlines()]
    return Section(figures=[(name, figure) for name, _, figure in rows])
