"""The line of every entry but `round`, whose several lines the reader and writer handle."""

from typing import Any

from oya_engine.data import Entry
from oya_engine.games import three_card
from oya_engine.night import LEVELS, NETS, VERBS, Night
from oya_engine.ranking.three_cards import KINDS
from oya_host.formats.record import fields as f
from oya_host.formats.record.words import Words

Form = tuple[f.Field, ...]

_KINDS = ("high-card", "pair", "flush", "straight", "trips", "straight-flush")
_VERSUS = {"higher": three_card.HIGHER, "tie": three_card.TIE, "lower": three_card.LOWER}
_COLOURS = {"mixed": three_card.MIXED, "one": three_card.ONE_COLOUR, "all-six": three_card.ALL_SIX}
_UNITS = {"chips": True, "points": False, "nets": NETS}

# VERB DETAILS
TABLE_LINES: dict[str, Form] = {
    "game": (f.one_of({name: name for name in f.EVERY_GAME}, "a game"), f.flag("mix")),
    "set": (f.SETTING,),
    "chips": (f.STACKS,),
    "dealer": (f.DEALER,),
    "join": (f.NEW_NAME, f.NUMBER.tagged("seat"), f.NUMBER.tagged("chips", lambda n: n.spec.chips)),
    "correct": (f.NUMBER, f.one_of(_UNITS, "a unit"), f.DIFFERENCES),
    "result": (f.RESULT, f.PLAYER.tagged("dealer", lambda _: None)),
    "tournament": (f.TOURNAMENT,),
    "hints": (f.YES_OR_NO,),
    "night-id": (f.IDENTITY,),
    "money": (f.MONEY,),
    "clock": (f.CLOCK_USE, f.LEVELS),
    "clock-use": (f.CLOCK_USE,),
    "clock-off": (f.LEVEL_NUMBER,),
    "level": (f.LEVEL_NUMBER,),
    "mix": (f.MIX,),
    "buy-in": (
        f.PRICE,
        f.NUMBER.tagged("until"),
        f.PRICE.tagged("add-on"),
        f.NUMBER.tagged("chips"),
        f.SHARES.tagged("prizes", lambda _: []),
    ),
    "first": (f.PLAYER,),
    "win": (f.PLAYERS, f.PLAYERS.tagged("low", lambda _: [])),
    "board": (f.CARDS,),
    "board2": (f.CARDS,),
    "bomb-pot": (f.NUMBER, f.flag("two-boards")),
    "run": (f.one_of({"once": 1, "twice": 2}, "a number of runs"),),
    "showdown": (f.one_of({"whole": 1, "halves": 2}, "a way to win the pot"),),
    "finish": (f.TOTALS, f.FOLDED),
    **dict.fromkeys(("void", "match", "end", "next", "done", "rewound", "share"), ()),
}
# NAME VERB DETAILS
PLAYER_LINES: dict[str, Form] = {
    **dict.fromkeys(("check", "call", "fold", "bring-in", "drop", "muck", "stand", "hit"), ()),
    **dict.fromkeys(("feint", "play", "take", "out", "gin", "sit-out", "leave"), ()),
    **dict.fromkeys(("post", "wait", "straddle", "add-on", "knocked-out"), ()),
    **dict.fromkeys(("bet", "raise", "score", "put", "collect", "rebuy", "seat"), (f.NUMBER,)),
    **dict.fromkeys(("shows", "meld", "claim"), (f.CARDS,)),
    **dict.fromkeys(("pay", "move"), (f.PLAYER, f.NUMBER)),
    "count": (f.NUMBER,),
    "bounty": (f.CARDS_IF_ANY,),
    "opened": (f.WHEN_OPENED,),
    "correct-buy-in": (f.CHANGE,),
    "back": (f.FRESH_STACK,),
    "draw": (f.EXCHANGED,),
    "discard": (f.CARD,),
    "layoff": (f.CARD, f.NUMBER, f.flag("low")),
    "left": (f.RANKS,),
    "has": (f.VALUE,),
    "qualifies": (f.YES_OR_NO,),
    "versus": (f.one_of(_VERSUS, "a comparison"),),
    "kind": (f.one_of(dict(zip(_KINDS, KINDS, strict=True)), "a kind of hand"),),
    "colours": (f.one_of(_COLOURS, "a word for colours"),),
    "computer": (f.one_of({name: at for at, name in enumerate(LEVELS)}, "a computer's level"),),
    "rename": (f.NEW_NAME,),
}
_IN_ONE_FAMILY: dict[tuple[str, str], Form] = {
    ("three_card", "bet"): (f.NUMBER, f.NUMBER.tagged("pair-plus"), f.NUMBER.tagged("prime")),
    ("melding", "draw"): (),
    ("poker", "discard"): (f.EXCHANGED,),
}
# The table's moves in a round. Their entries hold None for the player.
_BY_NOBODY = TABLE_LINES.keys() - {*VERBS, "first"}
BOARDS = ("board", "board2")
LATE_BOARD = "was"  # This tells a board keyed in at a showdown from the one listed after `round`.


def read_entry(verb: str, player: int | None, words: Words) -> Entry:
    """The rest of a line, after its verb."""
    verb = "bet" if verb == "raise" else verb
    form = _form(verb, words.night)
    hints = [f"[{field.tag} {field.hint}]" if field.tag else field.hint for field in form]
    words.usage = " ".join([verb if player is None else f"NAME {verb}", *hints])
    if verb in BOARDS:
        words.accept(LATE_BOARD)
    details: list[Any] = []
    for field in form:
        value = field.default(words.night) if field.tag else field.read(words)
        details += value if field.spread else [value]
    optional = {field.tag: at for at, field in enumerate(form) if field.tag}
    while tag := words.accept(*optional):
        at = optional.pop(tag)
        details[at] = form[at].read(words)
    words.end()
    return (verb, player, *details) if _has_player(verb) else (verb, *details)


def has_line(verb: str) -> bool:
    return verb in TABLE_LINES or verb in PLAYER_LINES


def line_of(entry: Entry, night: Night) -> str:
    """`night` has not taken the entry yet."""
    return " ".join(parts_of(entry, night)).strip()


def parts_of(entry: Entry, night: Night) -> tuple[str, str, str]:
    """The name, the verb and the rest."""
    verb, *details = entry
    if verb == "out" and len(details) > 1:
        all_at_once = details.pop()
        if all_at_once:
            verb = "gin"
    player = details.pop(0) if _has_player(verb) else None
    words = [LATE_BOARD] if verb in BOARDS else []
    for field, value in zip(_form(verb, night), details, strict=False):
        if not field.tag:
            words.append(field.write(tuple(details) if field.spread else value, night))
        elif value != field.default(night) or (verb == "join" and value):
            words += [field.tag, field.write(value, night)]
    if verb == "bet" and night.round and night.round.describe(entry)["kind"] == "raise":
        verb = "raise"
    return ("" if player is None else f.PLAYER.write(player, night)), verb, " ".join(words)


def _has_player(verb: str) -> bool:
    return verb in PLAYER_LINES or verb in _BY_NOBODY


def _form(verb: str, night: Night) -> Form:
    lines = TABLE_LINES if verb in TABLE_LINES else PLAYER_LINES
    return _IN_ONE_FAMILY.get((night.spec.family, verb), lines[verb])
