"""Every game's spec: its players, chips, settings and traits."""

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


# In menu order. A new game goes last, so that the others keep their numbers.
# fmt: off
_GAMES = (
    _stud("stud", _HIGH, Setting("open_pair", True, _SWITCH)),
    _holdem("holdem", "no", 2, _HIGH, Setting("seven_deuce", 0, _ANY)),
    Game(
        "draw", "poker.draw.Draw", 6, 100,
        _POKER + (_ANTE, Setting("max_bet", 10, _ANY), Setting("draw_min", 2, (2, 6)), _MUCK),
        script=(_down(5), BET, EXCHANGE, BET), ranked_by=("draw.NEVER_SPLIT",),
        hand=Bounds(5, 5), splits=False, first_dealer="jack",
    ),
    Game(
        "draw-first", "poker.draw.DrawFirst", 7, 100,
        _POKER + (_ANTE, Setting("max_bet", 0, _ANY), Setting("joker", False, _SWITCH), _MUCK),
        script=(_down(5), EXCHANGE, BET), ranked_by=("draw.TOP_CARD_THEN_SUIT",),
        hand=Bounds(5, 5),
    ),
    Game(
        "blackjack", "blackjack.Blackjack", 7, 20,
        (_CARDS, Setting("max_bet", 5, _ANY), Setting("three_sevens", 3, (1, 99))),
        ranked_by=("blackjack.BLACKJACK",), hand=Bounds(2, 5), first_dealer="spade-jack",
    ),
    Game(
        "three-card", "three_card.ThreeCard", 8, 100,
        (
            _CARDS, Setting("ante_bonus", [5, 4, 1], _ODDS),
            Setting("pair_plus", [40, 30, 6, 4, 1], _ODDS),
            Setting("prime", [3, 4], _ODDS), Setting("max_bet", 0, _ANY),
        ),
        ranked_by=("three_cards.THREE_CARDS",), hand=Bounds(3, 3), keeps_bank=True,
    ),
    Game(
        "rummy", "melding.rummy.Rummy", 6, 0,
        (_CARDS, Setting("target", 100, _SOME), Setting("both_ends", False, _SWITCH)),
    ),
    Game(
        "seven-bridge", "melding.seven_bridge.SevenBridge", 6, 0,
        (
            _CARDS, Setting("deals", 10, (1, 999)), Setting("ace", 1, (0, 99)),
            Setting("sevens", "plus-one", ("plus-one", "double", "none")),
            Setting("direction", "right", ("right", "left")),
            Setting("seven", 20, (0, 99)), Setting("joker", False, _SWITCH),
            Setting("wrap", True, _SWITCH),
        ),
        zero_sum=True,
    ),
    _holdem("omaha", "pot", 4, ("omaha.OMAHA_HIGH",)),
    _holdem("omaha8", "pot", 4, ("omaha.OMAHA_HIGH", "omaha.OMAHA_LOW")),
    _stud("razz", ("low.LOW",)),
    _stud("stud8", _HIGH + ("low.EIGHT_LOW",)),
    Game(
        "score", "plain.ScorePad", 10, 0,
        (
            Setting("wins", "high", ("high", "low")), Setting("target", 0, _ANY),
            Setting("deals", 0, (0, 999)), Setting("zero_sum", False, _SWITCH),
        ),
    ),
    Game("free", "plain.FreeChips", 10, 100, (), needs_chips=False),
    Game("ledger", "", 10, 1000, ()),  # real chips, of which Oya only keeps the books
)
# These are listed after the recipes. Their cards are always real, and Oya always counts the chips.
_ANY_POKER = (
    Game(
        "any-poker", "poker.any_poker.AnyPoker", 10, 1000, _blinds("no"),
        script=(BET,), has_blinds=True, like="poker.holdem",
    ),
    Game(
        "any-poker-antes", "poker.any_poker.AnyPoker", 10, 1000,
        (_ANTE, Setting("limit", "no", _LIMITS), _RAISES) + _BETS,
        script=(BET,), like="poker.stud",
    ),
)
# fmt: on
LISTED = tuple(game.name for game in _GAMES)
NAMES = tuple(game.name for game in _GAMES if game.rules_path)  # the games that have rounds
GAMES = {game.name: game for game in _GAMES + _ANY_POKER}
