"""Nights of made-up recipes and extras, played at random."""

from oya_engine.night import REVISION
from oya_engine.refusal import Refused
from random_moves import move

_STEPS = ("down", "down", "up", "up", "common", "common", "discard", "exchange", "bet", "bet")
CHOICES = (
    ("forced", ("blinds", "antes")),
    ("wins", ("high", "high", "low", "deuce-low", "badugi", "high-low", "high-spade")),
    ("use", ("any", "any", "any", "two")),
    ("wild", ("none", "none", "2", "3-9", "follow-queen")),
    ("extra", ("none", "none", "4", "K")),
    ("pack", ("full", "full", "short")),
    ("limit", ("no", "pot", "fixed")),
    ("twice", ("no", "ask", "always")),
    ("straddle", (False, True)),
    ("muck", (False, True)),
    ("ante", (0, 1, 5)),
)


def made_up_play(chance):
    steps = [chance.choice(("down ", "down ", "up ")) + str(chance.between(1, 5))]
    for _ in range(chance.between(1, 8)):
        step = chance.choice(_STEPS)
        steps.append(step if step in ("bet", "exchange") else f"{step} {chance.between(1, 3)}")
    return ", ".join(steps + ["bet"] + chance.choice(([], [], ["common 2", "bet", "common 1"])))


def _accepted(night, entry):
    try:
        night.apply(entry)
    except Refused:
        return []
    return [entry]


def recipe_night(night, chance, game="house", real=False, rounds=3):
    """Each entry, once the night has taken it."""
    yield from _accepted(night, ("game", game))
    while game == "house":
        yield from _accepted(night, ("set", "play", made_up_play(chance)))
        for name, values in CHOICES[:6]:
            yield from _accepted(night, ("set", name, chance.choice(values)))
        if not night.spec.parsed.fault:
            break
    for name, values in CHOICES[6:] + (("seven_deuce", (0, 10)),):
        yield from _accepted(night, ("set", name, chance.choice(values)))
    for seat in range(chance.choice((2, night.spec.most, chance.between(2, night.spec.most)))):
        chips = chance.between(1, chance.choice((30, 100, 1000)))
        yield from _accepted(night, ("join", "ABCDEFGHIJ"[seat], 0, chips))
    if rounds and chance.one_in(6):
        yield from _accepted(night, ("tournament",))
        yield from _accepted(night, ("sit-out", 0))
    elif rounds and not real and chance.one_in(10):
        yield from _accepted(night, ("set", "bets", False))
    for _ in range(rounds):
        if len(night.able()) < 2:
            return
        if chance.one_in(4):
            chips = chance.between(1, 40)
            yield from _accepted(night, ("bomb-pot", chips) + chance.choice(((), (True,))))
        chance.boldness = chance.below(3)
        entry = ("round", REVISION, None if real else str(chance.below(10**6)).encode())
        while entry:
            night.apply(entry)
            yield entry
            entry = night.round.implied() or (night.in_round and move(night, chance))
        for player in night.round.order:
            yield from _accepted(night, ("bounty", player))
