"""What a game's spec holds. `specs` lists them, and a game's rules load when it is played."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from oya_engine.cards import JOKER
from oya_engine.data import Deal, Family, Traits
from oya_engine.ranking.high import Ranking
from oya_engine.refusal import require

if TYPE_CHECKING:
    from oya_engine.round import Round

# A name, a default, and what is allowed: a range, or the choices of a word or a switch.
# A pay table's default is a list, and its range holds for each figure.
Setting: TypeAlias = tuple[str, Any, tuple[Any, ...]]

MOST_CHIPS = 99_999_999  # in one stack, stake or score that is keyed in
BET, EXCHANGE = "bet", "exchange"  # the steps of a poker script that are not deals


class Game:
    shared = True  # a copy of a round does not copy this

    script: tuple[Deal | str, ...] = ()  # poker's deals and betting rounds
    ranked_by: tuple[str, ...] = ()  # in `ranking/`: the high hand's, and then any low's
    hand = (0, 0)  # the least and most cards of a hand that is judged
    board = (0, 0)
    lowest_card = 0
    has_blinds = False
    has_up_cards = False
    splits = True  # whether hands can tie
    first_dealer = ""  # the card that gives the first deal: `jack` or `spade-jack`
    needs_chips = True  # to be dealt in
    keeps_bank = False  # whether the dealer is the bank until the table chooses another
    zero_sum = False  # whether points are won from the others

    def __init__(
        self,
        name: str,
        rules: str,
        most: int,
        chips: int,
        settings: tuple[Setting, ...],
        **traits: Unpack[Traits],
    ) -> None:
        self.name = name
        self.rules_path = rules  # a class in this package; empty where nothing is dealt
        self.family: Family = rules.split(".")[0] or "plain"  # type: ignore[assignment]
        self.most = most  # players
        self.chips = chips  # each, to start with; 0 in a game for points
        self.settings = settings  # saved by position: add new ones at the end
        for trait, value in traits.items():
            setattr(self, trait, value)

    def is_like(self, other: Game) -> bool:
        """Whether they are variants, whose stakes mean the same."""
        return self.rules_path.rsplit(".", 1)[0] == other.rules_path.rsplit(".", 1)[0]

    def rules(self) -> type[Round]:
        path = "games." + self.rules_path if self.rules_path else "round.Round"
        rules: type[Round] = imported("oya_engine." + path)
        return rules

    def rankings(self) -> list[Ranking]:
        return [imported("oya_engine.ranking." + path) for path in self.ranked_by]

    def pack(self, settings: dict[str, Any]) -> list[int]:
        return list(range(self.lowest_card, JOKER + bool(settings.get("joker"))))

    def defaults(self) -> dict[str, Any]:
        return {name: default for name, default, _ in self.settings}

    def check(self, name: str, value: Any) -> None:
        found = [setting for setting in self.settings if setting[0] == name]
        require(found, "no-such-setting", name)
        _, default, allowed = found[0]
        fits = type(value) is type(default)
        if fits and isinstance(default, (bool, str)):
            fits = value in allowed
        elif fits:
            figures = value if isinstance(value, list) else [value]
            fits = not isinstance(default, list) or len(value) == len(default)
            fits = fits and all(allowed[0] <= figure <= allowed[1] for figure in figures)
        require(fits, "setting", name, default, allowed)


def imported(path: str) -> Any:
    module, name = path.rsplit(".", 1)
    return getattr(__import__(module, None, None, (name,)), name)


def check_chips(amounts: list[int], least: int) -> None:
    for chips in amounts:
        require(type(chips) is int and least <= chips <= MOST_CHIPS, "chips", least, MOST_CHIPS)


def check_stakes(settings: dict[str, Any]) -> None:
    """Stakes are set one at a time, so they need to agree only when a round starts."""
    for lesser, greater in (
        ("bring_in", "small_bet"),
        ("small_bet", "big_bet"),
        ("small_blind", "big_blind"),
    ):
        if lesser in settings:
            require(settings[lesser] <= settings[greater], "stakes", lesser, greater)


_IN_USE: dict[str, Game] = {}


def spec_of(name: str) -> Game:
    """The whole list takes 6 KB of the Pico's heap, so play goes on without it."""
    if name not in _IN_USE:
        from .specs import GAMES

        require(name in GAMES, "no-such-game", name)
        if len(_IN_USE) > 1:
            _IN_USE.clear()
        _IN_USE[name] = GAMES[name]
    return _IN_USE[name]


def game_names(wanted: Callable[[Game], object] = bool) -> list[str]:
    """In menu order. Any that is not wanted is blank, so that the others keep their numbers."""
    from .specs import GAMES, LISTED

    return [name if wanted(GAMES[name]) else "" for name in LISTED]
