"""Every game's spec: its players, chips, settings and traits.

Each is made only when it is asked for, because the Pico has little room for all of them at once.
"""

from collections.abc import Callable

from oya_engine.shapes import Bounds, Deal

from . import BET, EXCHANGE, MOST_CHIPS, Game, Setting

_SWITCH = (True, False)
_ANY, _SOME, _ODDS = (0, MOST_CHIPS), (1, MOST_CHIPS), (0, 1000)  # the least and the most
_CARDS = Setting("cards", "oya", ("oya", "real"))  # whose cards the device starts a round with
_POKER = (_CARDS, Setting("bets", True, _SWITCH))  # Without bets, Oya only deals and judges.
_MUCK = Setting("muck", False, _SWITCH)  # whether a beaten hand stays down
_ANTE, _RAISES = Setting("ante", 1, _ANY), Setting("raises", 3, (0, 99))
_HIGH = ("high.HIGH",)
_BETS = (Setting("small_bet", 10, _SOME), Setting("big_bet", 20, _SOME))
_LIMITS = ("no", "pot", "fixed")
# The extras of a game with blinds and a board. A `bomb_ante` of 0 stands for two big blinds.
_EXTRAS = (
    Setting("twice", "no", ("no", "ask", "always")),
    Setting("bomb_pots", "no", ("no", "orbit", "two-boards")),
    Setting("bomb_ante", 0, _ANY),
)


def _down(cards: int) -> Deal:
    return Deal(down=cards, up=0, board=0)


def _board(cards: int) -> Deal:
    return Deal(down=0, up=0, board=cards)


def _stud(name: str, ranked_by: tuple[str, ...], *more: Setting) -> Game:
    bets = (Setting("bring_in", 2, _SOME),) + _BETS
    third, up = Deal(down=2, up=1, board=0), Deal(down=0, up=1, board=0)
    script = (third, BET, up, BET, up, BET, up, BET, _down(1), BET)
    settings = _POKER + (_ANTE,) + bets + (_RAISES,) + more + (_MUCK,)
    return Game(
        name, "poker.stud.Stud", 8, 1000, settings,
        script=script, ranked_by=ranked_by, hand=Bounds(5, 7), has_up_cards=True,
    )  # fmt: skip


def _blinds(limit: str) -> tuple[Setting, ...]:
    return (
        Setting("small_blind", 5, _ANY),
        Setting("big_blind", 10, _SOME),
        Setting("limit", limit, _LIMITS),
        Setting("ante", 0, _ANY),
        Setting("bb_ante", 0, _ANY),
        _RAISES,
        Setting("missed_blinds", True, _SWITCH),  # whether the device asks for `post` or `wait`
        Setting("straddle", False, _SWITCH),
    )


def _holdem(name: str, limit: str, cards: int, ranked_by: tuple[str, ...], *more: Setting) -> Game:
    settings = _POKER + _blinds(limit) + (_MUCK,) + _EXTRAS + more
    script = (_down(cards), BET, _board(3), BET, _board(1), BET, _board(1), BET)
    return Game(
        name, "poker.holdem.Holdem", 10, 1000, settings,
        script=script, ranked_by=ranked_by, hand=Bounds(cards, cards), board=Bounds(3, 5),
        has_blinds=True,
    )  # fmt: skip


def _draw(name: str) -> Game:
    settings = _POKER + (_ANTE, Setting("max_bet", 10, _ANY), Setting("draw_min", 2, (2, 6)), _MUCK)
    return Game(
        name, "poker.draw.Draw", 6, 100, settings,
        script=(_down(5), BET, EXCHANGE, BET), ranked_by=("draw.NEVER_SPLIT",),
        hand=Bounds(5, 5), splits=False, first_dealer="jack",
    )  # fmt: skip


def _draw_first(name: str) -> Game:
    own = (_ANTE, Setting("max_bet", 0, _ANY), Setting("joker", False, _SWITCH), _MUCK)
    return Game(
        name, "poker.draw.DrawFirst", 7, 100, _POKER + own,
        script=(_down(5), EXCHANGE, BET), ranked_by=("draw.TOP_CARD_THEN_SUIT",),
        hand=Bounds(5, 5),
    )  # fmt: skip


def _blackjack(name: str) -> Game:
    settings = (_CARDS, Setting("max_bet", 5, _ANY), Setting("three_sevens", 3, (1, 99)))
    return Game(
        name, "blackjack.Blackjack", 7, 20, settings,
        ranked_by=("blackjack.BLACKJACK",), hand=Bounds(2, 5), first_dealer="spade-jack",
    )  # fmt: skip


def _three_card(name: str) -> Game:
    settings = (
        _CARDS,
        Setting("ante_bonus", [5, 4, 1], _ODDS),
        Setting("pair_plus", [40, 30, 6, 4, 1], _ODDS),
        Setting("prime", [3, 4], _ODDS),
        Setting("max_bet", 0, _ANY),
    )
    return Game(
        name, "three_card.ThreeCard", 8, 100, settings,
        ranked_by=("three_cards.THREE_CARDS",), hand=Bounds(3, 3), keeps_bank=True,
    )  # fmt: skip


def _rummy(name: str) -> Game:
    settings = (_CARDS, Setting("target", 100, _SOME), Setting("both_ends", False, _SWITCH))
    return Game(name, "melding.rummy.Rummy", 6, 0, settings)


def _seven_bridge(name: str) -> Game:
    settings = (
        _CARDS,
        Setting("deals", 10, (1, 999)),
        Setting("ace", 1, (0, 99)),
        Setting("sevens", "plus-one", ("plus-one", "double", "none")),
        Setting("direction", "right", ("right", "left")),
        Setting("seven", 20, (0, 99)),
        Setting("joker", False, _SWITCH),
        Setting("wrap", True, _SWITCH),
    )
    return Game(name, "melding.seven_bridge.SevenBridge", 6, 0, settings, zero_sum=True)


def _score_pad(name: str) -> Game:
    settings = (
        Setting("wins", "high", ("high", "low")),
        Setting("target", 0, _ANY),
        Setting("deals", 0, (0, 999)),
        Setting("zero_sum", False, _SWITCH),
    )
    return Game(name, "plain.ScorePad", 10, 0, settings)


def _any_poker(name: str) -> Game:
    return Game(
        name, "poker.any_poker.AnyPoker", 10, 1000, _blinds("no"),
        script=(BET,), has_blinds=True, like="poker.holdem",
    )  # fmt: skip


def _any_poker_with_antes(name: str) -> Game:
    settings = (_ANTE, Setting("limit", "no", _LIMITS), _RAISES) + _BETS
    return Game(
        name, "poker.any_poker.AnyPoker", 10, 1000, settings, script=(BET,), like="poker.stud"
    )


# Each game's name, and what makes its spec from that. They are in menu order, and a new game goes
# last, so that the others keep their numbers.
_GAMES: tuple[tuple[str, Callable[[str], Game]], ...] = (
    ("stud", lambda name: _stud(name, _HIGH, Setting("open_pair", True, _SWITCH))),
    ("holdem", lambda name: _holdem(name, "no", 2, _HIGH, Setting("seven_deuce", 0, _ANY))),
    ("draw", _draw),
    ("draw-first", _draw_first),
    ("blackjack", _blackjack),
    ("three-card", _three_card),
    ("rummy", _rummy),
    ("seven-bridge", _seven_bridge),
    ("omaha", lambda name: _holdem(name, "pot", 4, ("omaha.OMAHA_HIGH",))),
    ("omaha8", lambda name: _holdem(name, "pot", 4, ("omaha.OMAHA_HIGH", "omaha.OMAHA_LOW"))),
    ("razz", lambda name: _stud(name, ("low.LOW",))),
    ("stud8", lambda name: _stud(name, _HIGH + ("low.EIGHT_LOW",))),
    ("score", _score_pad),
    ("free", lambda name: Game(name, "plain.FreeChips", 10, 100, (), needs_chips=False)),
    ("ledger", lambda name: Game(name, "", 10, 1000, ())),  # Oya only keeps the books.
)
# These are listed after the recipes. Their cards are always real, and Oya always counts the chips.
_ANY_POKER = (("any-poker", _any_poker), ("any-poker-antes", _any_poker_with_antes))
LISTED = tuple([name for name, _ in _GAMES])


def own_spec(game: str) -> Game | None:
    """A recipe has no spec here, because its own is worked out from its steps."""
    for name, make in _GAMES + _ANY_POKER:
        if name == game:
            return make(name)
    return None
