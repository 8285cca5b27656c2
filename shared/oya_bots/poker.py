"""Every poker game: equity against the price, with position, reads and some bluffing.

Shares and chances are in thousandths.
"""

from oya_engine.data import Choice, Offer
from oya_engine.night import EASY, STRONG

from .equity import equity
from .seat import Decision, Seat, Thought

_WORK = (0, 2500, 4000, 6000)  # by level, as `equity` counts it
# By level: how far past an even share a hand must be to bet, and what a raise needs beyond that.
_EDGE_TO_BET = (0, 640, 240, 70)
_EDGE_TO_RAISE = (0, 220, 200, 100)
# Without a fixed limit a bet can cost a whole stack, so it needs this much more, and the same again
# for each earlier bet of one's own.
_EDGE_WITHOUT_LIMIT = 80
# A strong bot needs this much less when it is last to act, or is the first in against few.
_EDGE_OF_POSITION, _EDGE_TO_STEAL = 40, 400
# A rival who has bet so many times is taken to hold the best of so many more hands, in tenths.
_READS = (0, 7, 12, 14)
_READS_OF_A_DRAW = (50, 8, 20, 3, 0, 0)  # the same, by the number of cards exchanged
_READS_OF_A_RECIPES_DRAW = (20, 8, 3, 0, 0, 0)  # In any game, fewer cards mean a better hand.
_OVERBET = 400  # the share needed to call twice the pot
_BLUFFS = 15  # A strong bot takes this percentage of its chances to bluff.


def decide(seat: Seat) -> Thought:
    view, choices = seat.view, seat.choices
    share_of = equity
    if seat.spec.recipe:
        from . import recipes

        share_of = recipes.equity
        if "stand" in choices:
            return recipes.exchange(seat)
        if "discard" in choices:
            return (yield from recipes.discard(seat, _WORK[seat.level]))
    elif "stand" in choices:
        return _exchange(seat)
    others = [player for player in view["live"] if player != seat.player]
    if not others:  # In a game without checks, the last player still has to bet to win.
        return ("bet", choices["bet"]["sizes"][0].total), {"kind": "unopposed"}
    rivals = [
        (player, 10 + (_read(seat, player) if seat.level == STRONG else 0)) for player in others
    ]
    share = yield from share_of(seat, rivals, _WORK[seat.level])
    percent, even = min(99, max(1, (share + 5) // 10)), 1000 // (len(others) + 1)
    edge = (share - even) * 1000 // (1000 - even)  # 0 at an even share, 1000 for the nuts
    offer = choices.get("bet")
    if offer and edge > _edge_wanted(seat, offer):
        total = _total(seat, offer, edge)
        if edge < 0:
            kind = "steal"
        else:
            kind = "raise" if offer["raises"] else "bet"
            if len(others) > 1:
                kind += "_many"
        return ("bet", total), {
            "kind": kind,
            "chips": total,
            "percent": percent,
            "number": even // 10,
        }
    if offer and "check" in choices and not offer["raises"] and _bluffs(seat, others, edge):
        total = _total(seat, offer, 300)
        return ("bet", total), {"kind": "bluff", "chips": total, "percent": percent}
    if "check" in choices:
        return ("check",), {"kind": "check", "percent": percent}
    if "bring-in" in choices:
        return ("bring-in",), {"kind": "bring-in", "percent": percent}
    return _stay_or_fold(seat, share, percent)


def _exchange(seat: Seat) -> Decision:
    from .exchange import kept

    keep, why = kept(seat.hand, seat.spec.rankings()[0], seat.level > EASY)
    thrown = [card for card in seat.hand if card not in keep]
    choice: Choice = ("draw", thrown) if thrown else ("stand",)
    return choice, {"kind": why, "cards": sorted(keep)}


def _progress(seat: Seat) -> int:
    """How far the hand has got, from 4 at the first betting round to 10 at the last."""
    streets = seat.spec.script.count("bet")
    if seat.view["street"] + 1 >= streets:
        return 10
    return 4 + 6 * seat.view["street"] // (streets - 1)


def _read(seat: Seat, rival: int) -> int:
    """What a rival's play says, as tenths of a further hand that they might hold."""
    view = seat.view
    verbs = [move[0] for move in seat.moves if move[1] == rival]
    bets, calls = verbs.count("bet"), verbs.count("call")
    read = _READS[min(bets, len(_READS) - 1)] + min(calls, 2)
    if bets >= 3 and not calls and "check" not in verbs:  # Someone who only raises tells little.
        read = 2
    ahead = view["bets"][rival] - view["bets"][seat.player]
    if ahead > 0 and verbs[-1:] == ["bet"] and (view["street"] or bets > 1):
        ahead = min(ahead, view["totals"][seat.player])
        read += 4 * max(0, 4 * ahead - view["pot"]) // view["pot"]  # A large bet says more.
    read = read * _progress(seat) // 10
    drawn = view["drawn"][rival] if "drawn" in view else None
    if drawn is None:
        return read
    return read + (_READS_OF_A_RECIPES_DRAW if seat.spec.recipe else _READS_OF_A_DRAW)[drawn]


def _acts_last(seat: Seat) -> bool:
    live = seat.view["live"]
    acted = [move[1] for move in seat.moves[1 - len(live) :] if move[0] == "check"]
    return len(acted) == len(live) - 1


def _edge_wanted(seat: Seat, offer: Offer) -> int:
    wanted, verbs = _EDGE_TO_BET[seat.level], [move[0] for move in seat.moves]
    first_in = "bet" not in verbs and "call" not in verbs and "check" not in seat.choices
    worth_taking = 3 * offer["sizes"][0].total <= 4 * seat.view["pot"]
    if seat.level == STRONG and first_in and worth_taking and len(seat.view["live"]) <= 3:
        wanted -= _EDGE_TO_STEAL // (len(seat.view["live"]) - 1)
    if offer["raises"] and "bet" in verbs:
        wanted += _EDGE_TO_RAISE[seat.level]
    if "asks" in offer:
        wanted += _EDGE_WITHOUT_LIMIT
        if offer["raises"]:
            own_bets = [move for move in seat.moves if move[0] == "bet" and move[1] == seat.player]
            wanted += _EDGE_WITHOUT_LIMIT * len(own_bets)
    if seat.level == STRONG and _acts_last(seat):
        wanted -= _EDGE_OF_POSITION
    return min(900, wanted)


def _total(seat: Seat, offer: Offer, edge: int) -> int:
    totals = [size.total for size in offer["sizes"]]
    if "asks" not in offer:
        return totals[-1] if edge > 500 else totals[0]
    least, half_pot, pot, _ = totals
    if seat.level == EASY:
        return least
    if seat.level < STRONG:
        return pot if edge > 600 else half_pot
    size = 40 + edge // 10 + seat.noise()[0] // 8  # in hundredths of the pot
    total = half_pot + (pot - half_pot) * (size - 50) // 50
    step = max(1, seat.view["settings"].get("small_blind", 1))
    return min(totals[-1], max(least, total // step * step))


def _bluffs(seat: Seat, others: list[int], edge: int) -> bool:
    """Whether to bluff. It takes few rivals, who can still fold and have shown no strength."""
    view = seat.view
    can_fold = all(view["totals"][player] for player in others)
    called = [move for move in seat.moves if move[0] in ("call", "bet") and move[1] in others]
    if seat.level < STRONG or len(others) > 2 or not can_fold or len(called) > 1 + len(others):
        return False
    hopeful = edge < -400 if view["last_street"] else edge > -300
    percent = 2 * _BLUFFS if _acts_last(seat) else _BLUFFS
    return hopeful and seat.chance(percent // len(others))


def _stay_or_fold(seat: Seat, share: int, percent: int) -> Decision:
    view, choices = seat.view, seat.choices
    stay: Choice
    if "call" in choices:
        price, stay = choices["call"]["chips"], ("call",)
    else:
        price = choices["bet"]["sizes"][0].total
        stay = ("bet", price)
    reach = view["contributions"][seat.player] + price
    pot = view["pot"] + price - sum([max(0, put - reach) for put in view["contributions"]])
    needed = 1000 * price // pot
    if seat.level == STRONG and price < view["totals"][seat.player]:
        needed += 3 * (10 - _progress(seat))  # More bets are still to come.
    elif seat.level < STRONG and needed > _OVERBET and not view["last_street"]:
        needed += 130  # Even a bot that reads no rival will not stake everything on a coin toss.
    reason = {"percent": percent, "number": (needed + 5) // 10}
    if seat.level == EASY and needed // 2 <= share < needed <= _OVERBET:
        return stay, {"kind": "curious"}
    if share >= needed:
        return stay, dict(reason, kind="call" if "call" in choices else "open")
    return ("fold",), dict(reason, kind="fold")
