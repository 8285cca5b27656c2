"""One random legal move in any round, chosen from its `choices` alone."""

from oya_engine.cards import UNKNOWN
from oya_engine.deck import Dice

_CATCHING_UP = ("drop", "finish")
_LAYS = ("claim", "meld", "layoff")


class Chance:
    def __init__(self, seed):
        self.dice = Dice(str(seed).encode())
        self.boldness = 2  # at 0 nobody folds, raises or melds who need not, so stocks run out

    def below(self, bound):
        byte = self.dice.byte
        return (byte() << 16 | byte() << 8 | byte()) % bound

    def between(self, least, most):
        return least + self.below(most - least + 1)

    def one_in(self, times):
        return not self.below(times)

    def choice(self, items):
        return items[self.below(len(items))]

    def some(self, items, count):
        items = list(items)
        return [self.dice.pick(items) for _ in range(count)]


def choose(table, chance, untidy=True):
    """A player and their choice, which the table must accept. `table` has `view` and `choices`.

    With `untidy`, it is now and then one out of turn.
    """
    view, catching_up = table.view(), untidy and chance.one_in(25)
    offers = [
        (player, verb, offer)
        for player in [None] + view["order"]
        for verb, offer in sorted(table.choices(player).items())
        if (catching_up or verb not in _CATCHING_UP)
        and (verb, view["phase"]) != ("shows", "count")  # which may make a fifth of a rank
    ]
    offers = chance.some(offers, len(offers))
    shunned = ("fold", "bet", "take", "stand") + _LAYS if not chance.boldness else ()
    if view["game"] == "draw" and not view["street"] and not any(view["bets"]):
        shunned = ()  # or a timid table would never reach the exchange
    if chance.below(3) >= chance.boldness - 1:
        shunned += ("fold", "discard") if chance.boldness else ()
    for first_choice in (True, False):
        for player, verb, offer in offers:
            if (verb not in shunned) == first_choice:
                return player, (verb,) + _details(view, chance, player, verb, offer)
    raise AssertionError("dead end in " + view["game"] + ": " + view["phase"])


def move(night, chance, untidy=True):
    """The same as an entry."""
    return night.round.entry_for(*choose(night, chance, untidy))


def _details(view, chance, player, verb, offer):
    if "options" in offer:
        return tuple(chance.choice(offer["options"]))
    asks = offer.get("asks", ())
    if len(asks) == 3:
        return _stakes(chance, asks[0][2], offer["all_in"])
    if verb == "score" and asks[0][1] < asks[0][2]:
        return (chance.between(-20, 40),)
    if verb == "finish":
        return (_totals(view, chance, asks[0][3]),)
    if verb == "draw" and asks and not chance.boldness:
        asks = [(asks[0][0], asks[0][2], asks[0][2], asks[0][3])]
    held = view["board"] if player is None else view["hands"][player]
    kept = [card for card in held if card != UNKNOWN] if verb in ("shows", "board") else []
    return tuple([_answer(chance, ask, kept) for ask in asks])


def _answer(chance, ask, kept):
    kind, least, most, pool = ask
    if kind == "number":
        return chance.between(least, most) if chance.one_in(3) else ask[1 + chance.one_in(3)]
    if kind == "player":
        return chance.choice(pool)
    count = chance.between(least, min(most, 2 if kind == "players" else len(pool)))
    return kept + chance.some([item for item in pool if item not in kept], count - len(kept))


def _stakes(chance, most, stack):
    ante = chance.between(0, min(most, stack // 2, 20))
    pair_plus = 0 if ante and chance.one_in(2) else chance.between(not ante, min(most, 5))
    pair_plus = min(pair_plus, stack - 2 * ante)
    return (ante, pair_plus, min(chance.below(3), most, stack - 2 * ante - pair_plus))


def _totals(view, chance, reach):
    totals = [least for least, _ in reach]
    level = max(totals) + chance.below(30)
    for player in view["live"]:
        if player == view["live"][0] or not chance.one_in(4):
            totals[player] = min(level, reach[player][1])
    return totals
