"""What a game's spec holds. `specs` lists them all, and each one names the class of its rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from oya_engine.cards import JOKER
from oya_engine.data import Family, SettingName, Settings, Traits, Value, View
from oya_engine.ranking.high import Ranking
from oya_engine.refusal import Refused, require
from oya_engine.shapes import Bounds, Deal

if TYPE_CHECKING:
    from oya_engine.round import Round

MOST_CHIPS = 99_999_999  # in one stack, stake or score that is keyed in
BET, EXCHANGE = "bet", "exchange"  # the steps of a poker script that are not deals
HOUSE = "house"  # the game that is played from a host's own recipe
AFTER_TITLE = ": "  # A house game's name is its title, then this, and then its whole recipe.
_RISING: tuple[tuple[SettingName, SettingName], ...] = (
    ("bring_in", "small_bet"),
    ("small_bet", "big_bet"),
    ("small_blind", "big_blind"),
)


class Setting(NamedTuple):
    name: SettingName
    default: Any  # A pay table's is a list.
    allowed: tuple[Any, ...]  # the least and most of each figure, or else every choice


class Game:
    shared = True  # It never changes, so every copy of a round can use the same one.

    script: tuple[Deal | str, ...] = ()  # poker's deals and betting rounds
    recipe: tuple[str, ...] = ()  # the values of its recipe's settings, if it is played from one
    ranked_by: tuple[str, ...] = ()  # in `ranking/`: the high hand's, and then any low's
    hand = Bounds(0, 0)  # how many cards a hand has when it is judged
    board = Bounds(0, 0)
    lowest_card = 0
    has_blinds = False
    has_up_cards = False
    splits = True  # whether hands can tie
    first_dealer = ""  # the card that gives the first deal: `jack` or `spade-jack`
    needs_chips = True  # whether a player with no chips is left out of the deal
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
        self.like = rules.rsplit(".", 1)[0]  # Variants, whose stakes mean the same, share this.
        self.most = most  # the most players that can be dealt in
        self.chips = chips  # what each player starts with; 0 in a game for points
        self.settings = settings  # They are saved by position, so add new ones at the end.
        for trait, value in traits.items():
            setattr(self, trait, value)

    def is_like(self, other: Game) -> bool:
        """Whether they are variants, whose stakes mean the same."""
        return self.like == other.like

    @property
    def suits_a_mix(self) -> bool:
        """Whether it is a card game for chips."""
        return bool(self.chips) and self.family != "plain"

    def rules(self, has_extras: bool = False) -> type[Round]:
        from oya_engine.round import Round

        for path in self.ranked_by:  # The Pico's stack is too shallow to do this from the rules.
            imported("oya_engine.ranking." + path)
        return imported("oya_engine.games." + self.rules_path) if self.rules_path else Round

    def rankings(self, wild: Sequence[int] = ()) -> list[Ranking]:
        """`wild` has the ranks that a round's view gives, for a game in which they change."""
        return [imported("oya_engine.ranking." + path) for path in self.ranked_by]

    def values_in(self, view: View, player: int) -> list[Value | None]:
        """What a hand is worth so far: high and then any low, on each board in turn."""
        hand, boards = view["hands"][player], view.get("boards") or [view["board"]]
        rankings, values = self.rankings(view.get("wild", ())), []
        for number, board in enumerate(boards, 1):
            for ranking in rankings:
                cards = hand
                if ranking.takes_down_cards:
                    cards = [card for card, up in zip(hand, view["face_up"][player]) if not up]
                value = ranking.value(cards, board)
                if value and len(boards) > 1:
                    value["board"] = number
                values.append(value)
        return values

    def pack(self, settings: Settings) -> list[int]:
        cards = list(range(self.lowest_card, JOKER))
        return cards + [JOKER] if settings.get("joker") else cards

    def defaults(self) -> Settings:
        return {setting.name: setting.default for setting in self.settings}

    def check(self, name: str, value: Any) -> None:
        found = [setting for setting in self.settings if setting.name == name]
        require(found, "no-such-setting", name)
        _, default, allowed = found[0]
        fits = type(value) is type(default)
        if fits and isinstance(default, (bool, str)):
            fits = value in allowed
        elif fits:
            figures = value if isinstance(value, list) else [value]
            fits = not isinstance(default, list) or len(value) == len(default)
            least, most = allowed
            fits = fits and all(type(n) is int and least <= n <= most for n in figures)
        require(fits, "setting", name, default, allowed)


def imported(path: str) -> Any:
    """The class, function or value that a dotted path names."""
    file, name = path.rsplit(".", 1)
    return getattr(__import__(file, None, None, (name,)), name)


def check_chips(amounts: list[int], least: int) -> None:
    for chips in amounts:
        require(type(chips) is int and least <= chips <= MOST_CHIPS, "chips", least, MOST_CHIPS)


def _stakes_out_of_order(settings: Settings) -> list[tuple[SettingName, SettingName]]:
    pairs = [(lesser, greater) for lesser, greater in _RISING if lesser in settings]
    return [(lesser, greater) for lesser, greater in pairs if settings[lesser] > settings[greater]]


def stakes_agree(settings: Settings) -> bool:
    return not _stakes_out_of_order(settings)


def check_stakes(settings: Settings) -> None:
    """Stakes are set one at a time, so they need to agree only when a round starts."""
    for lesser, greater in _stakes_out_of_order(settings):
        raise Refused("stakes", lesser, greater)


_IN_USE: dict[str, Game] = {}


def spec_of(name: str) -> Game:
    """The game of that name. The last few are remembered, so play need not go back to `specs`."""
    spec = _IN_USE.get(name)
    if not spec:
        from .specs import own_spec

        spec = own_spec(name) or imported("oya_engine.games.recipes.spec.recipe_game")(name)
        if len(_IN_USE) > 3:
            _IN_USE.clear()
        _IN_USE[name] = spec
    return spec


def take_up(name: str) -> Game:
    """The same, for the game that is played from now on. The others need not be remembered."""
    spec = spec_of(name)
    _IN_USE.clear()
    _IN_USE[name] = spec
    return spec


def title_of(name: str) -> str:
    """What a host has called their house game. For any other game it is empty."""
    title = name.rpartition(AFTER_TITLE)[0]
    return "" if title == HOUSE else title


def plain_name(name: str) -> str:
    """A game's name without a house game's recipe."""
    return HOUSE if AFTER_TITLE in name else name


def game_names(wanted: Callable[[Game], object] = bool) -> list[str]:
    """The games in menu order. One that is not wanted is blank, so the rest keep their numbers."""
    from .specs import LISTED, own_spec

    return [name if (spec := own_spec(name)) and wanted(spec) else "" for name in LISTED]


def more_game_names(with_cards: bool = False) -> list[str]:
    """Those that follow the usual list. Any poker has no cards that Oya could deal or rank."""
    from .recipes.named import ANY_POKER, RECIPE_NAMES

    return list(RECIPE_NAMES if with_cards else RECIPE_NAMES + ANY_POKER)
