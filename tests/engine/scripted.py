"""A night driven by short scripts, such as "A bring-in; B raise 10; win A low B"."""

from oya_engine.cards import JOKER, UNKNOWN, card_of
from oya_engine.night import REVISION, VERBS, Night
from oya_engine.refusal import Refused

RANKS = "23456789TJQKA"
_WORDS = {"yes": True, "no": False}


def card(text):
    if text in ("Jo", "??"):
        return JOKER if text == "Jo" else UNKNOWN
    return card_of(RANKS.index(text[0]), "cdhs".index(text[1]))


def cards(text):
    return [card(word) for word in text.split()]


def state_of(value):
    """Everything inside an object, as a copy that can be compared."""
    if value is None or isinstance(value, (int, bool, str, bytes)):
        return value
    if isinstance(value, (list, tuple)):
        return [item if type(item) is int else state_of(item) for item in value]
    items = value if isinstance(value, dict) else value.__dict__
    return {key: state_of(item) for key, item in items.items()}


class Table:
    """Players are A, B, C..., one for each stack, or as many as `players` says."""

    def __init__(self, game, players, **settings):
        self.night = Night()
        self.night.apply(("game", game))
        stacks = [self.night.spec.chips] * players if isinstance(players, int) else players
        for name, chips in zip("ABCDEFGHIJ", stacks):
            self.night.apply(("join", name, 0, chips))
        for name, value in settings.items():
            self.night.apply(("set", name, value))

    def deal(self, *hands, board="", board2=""):
        """Start a round from each player's cards in order; with none, from real cards."""
        lists = [cards(text) or None for text in hands + (board, board2)]
        self.night.apply(("round", REVISION, lists if hands else None))
        return self

    def play(self, script):
        for line in script.split(";"):
            self.night.apply(self.entry(line))
        return self

    def check_down(self):
        while self.turn and "check" in self.moves():
            self.night.apply(("check", self.round.turn))
        return self

    def refusal(self, entry):
        """The reason why a line or entry is refused, which must leave all as it was."""
        before = state_of(self.night)
        try:
            self.night.apply(self.entry(entry) if isinstance(entry, str) else entry)
        except Refused as refused:
            assert state_of(self.night) == before
            return refused.args[0]
        return None

    def moves(self):
        """Those of the player to act, apart from dropping out, each with its price or bounds."""
        moves = {}
        for verb, offer in self.night.choices(self.round.turn).items():
            sizes = [total for _, total in offer.get("sizes", ())]
            bounds = offer["asks"][0][1:3] if "asks" in offer else None
            moves[verb] = (sizes[0], sizes[-1]) if sizes else offer.get("chips", bounds)
        moves.pop("drop", None)
        return moves

    @property
    def round(self):
        return self.night.round

    @property
    def totals(self):
        return self.night.totals()

    @property
    def pot(self):
        return self.night.pot

    @property
    def dealer(self):
        return self.name(self.night.dealer)

    @property
    def turn(self):
        return self.name(self.round.turn)

    def name(self, player):
        return None if player is None else self.night.names[player]

    def entry(self, line):
        words = line.split()
        verb, rest = words[0], words[1:]
        if verb in self.night.names:
            return self._action(rest[0], self._value(verb), rest[1:])
        if verb == "round":
            return (verb, REVISION, None)
        if verb == "join":
            return (verb, rest[0], int(rest[1]), int(rest[2]))
        if verb in ("board", "board2"):
            return (verb, None, [card(word) for word in rest])
        values = [self._value(word) for word in rest]
        if verb == "win":
            at = (rest + ["low"]).index("low")
            return (verb, None, values[:at], values[at + 1 :])
        if verb in ("chips", "finish"):
            values = [values]
        return tuple(([verb] if verb in VERBS or verb == "first" else [verb, None]) + values)

    def _action(self, verb, player, words):
        if verb == "left":
            values = [[13 if word == "Jo" else RANKS.index(word) for word in words]]
        elif verb in ("discard", "layoff") and self.night.spec.family == "melding":
            values = [card(words[0])] + [int(word) for word in words[1:]]
        elif verb in ("shows", "meld", "claim", "draw", "discard") and words and len(words[0]) == 2:
            values = [[card(word) for word in words]]
        else:
            values = [self._value(word) for word in words]
        return tuple(["bet" if verb == "raise" else verb, player] + values)

    def _value(self, word):
        if word in self.night.names:
            return self.night.names.index(word)
        return int(word) if word.lstrip("-").isdigit() else _WORDS.get(word, word)
