"""A betting round after the first, or a call for all its chips: the hand's share against the price.

Shares are in thousandths. An edge is how far a share is from an even one towards the whole pot.
"""

from collections.abc import Generator

from oya_engine.games import BET
from oya_engine.night import EASY, NORMAL, STRONG
from oya_engine.ranking.high import FLUSH, STRAIGHT, high

from .equity import Range, equity
from .reading import Read
from .seat import Decision, Thought
from .turn import Turn, percent_of

_EDGE_TO_BET = (0, 640, 480, 0)  # by level
_EDGE_TO_RAISE = (0, 220, 200, 80)  # A raise needs this much more.
_EDGE_WITHOUT_LIMIT = 280  # So does a large bet, and a large raise needs it twice.
# At a full table with a fixed limit, only good hands pay for a raise or for the last bet.
_EDGE_OF_LIMIT_RAISE, _EDGE_OF_LIMIT_BET = 160, 60
_MOST_EDGE = 880
# A bet is of so many hundredths of the pot, or of the whole pot with so good a share.
_USUAL_SIZE, _NEARLY_SURE = 70, 800
# What a call needs beyond its price for each of the next two betting rounds.
_LATER_BETS, _LATER_LIMIT_BETS = 40, 15
_STAYING = 400  # the share of a range that pays a bet which is already called
_GOOD_DRAW = 8  # cards that complete it
# The percentage of its chances to bluff that a strong bot takes. In the last betting round a poor
# hand has no other way to win, and a large bet meets no draw that could call it.
_BLUFFS, _LAST_BLUFFS = 35, 80
_NEAR = 80  # A share that is further than this from what it needs is never called close.
_FEW_DEALS = 8  # Nor is one from so few deals.
_ENOUGH_DEALS = 40  # A share from fewer can well be 15 points out.
_QUICK_RANKING = 250  # as `dealer` counts work. It has to cover Omaha hi/lo's two rankings.

_AMATEUR_BLUFFS = 200  # The normal level expects no more than so many.
_CHEAP = (0, 400, 310, 0)  # by level: a call that needs no more than this is made on a slim chance,
_SLIM = (1, 2, 4, 1)  # which is what it needs divided by this. Easy overrates its share already.
_OVERBET = 400  # the share needed to call twice the pot
_EDGE_TO_GAMBLE = (0, 130, 60)  # how much more a lower level wants for that, with cards to come


def decision(turn: Turn, work: int) -> Thought:
    level = turn.seat.level
    outs = yield from _outs(turn)
    ranges = [_range_of(turn, player) for player in turn.others]
    share, pot, deals = yield from equity(
        turn.starts, ranges, turn.pot, work, turn.reading.is_start
    )
    turn.reason["is_rough"] = deals < _ENOUGH_DEALS
    if turn.reason["is_rough"]:
        # So few deals can all go one way by luck, so two of an even share are counted with them.
        share = (share * deals + 2000 // (1 + len(ranges))) // (deals + 2)
    turn.reason["percent"] = percent_of(share)
    if turn.seat.view["last_street"]:
        # With no card to come, the deals only repeat the hands that a rival's bets point to.
        deals = min(deals, min([each.likely_hands() for each in ranges]) * 3 // 2)
    if turn.offer:
        even = 1_000_000 // (1000 + sum([each.stays for each in ranges]))
        to_bet = even + (1000 - even) * _edge_to_bet(turn) // 1000
        waits = level == STRONG and _is_before_the_leader(turn)
        if _reaches(turn, share, to_bet, deals, "bet", "call"):
            if waits and share < to_bet + (1000 - to_bet) * 2 // 3:
                turn.allow("bet")
                return turn.stay("check_to_leader")
            if level == EASY:
                return turn.bet("bet_for_value", 0)
            return turn.bet("bet_for_value", 100 if share > _NEARLY_SURE else _USUAL_SIZE, True)
        if level == STRONG and (bluff := _bluff(turn, share < even // 2, outs, waits)):
            return bluff
    if turn.is_free:
        return turn.stay("check" if turn.offer else "check_for_free")
    return _stay_or_fold(turn, share, 1000 * turn.price // pot, deals, outs >= _GOOD_DRAW)


def _outs(turn: Turn) -> Generator[None, None, int]:
    """How many cards would give it a straight or a flush that is not on the board."""
    seat, dealer = turn.seat, turn.starts.dealer
    ranking, board, outs = dealer.rankings[0], seat.view["board"], 0
    is_plain = not (ranking.is_low or turn.starts.wild or turn.reading.is_start)
    is_coming = dealer.common or dealer.up or dealer.down
    is_quick = len(dealer.boards) == 1 and dealer.ranking_work <= _QUICK_RANKING
    if not (is_plain and is_coming and is_quick and seat.level == STRONG):
        return 0
    if ranking.kind(ranking.strength(seat.hand, board)) >= STRAIGHT:
        return 0
    for at, card in enumerate(dealer.unseen):
        kind = ranking.kind(ranking.strength(seat.hand, board + [card]))
        if kind in (STRAIGHT, FLUSH) and high(board[:6] + [card]) >> 26 < kind:
            outs += 1
        dealer.work += dealer.ranking_work
        if at % 12 == 11:
            yield
    return outs


def _range_of(turn: Turn, player: int) -> Range:
    seat, reading = turn.seat, turn.reading
    read, bets = reading.reads[player], seat.view["bets"]
    if seat.level == EASY:
        return Range(turn.starts, player, Read(0), 0, 1000)
    if seat.level < STRONG:  # An amateur sees nothing in a check.
        read.least, read.bluffs = 0, min(read.bluffs, _AMATEUR_BLUFFS)
    owed = min(bets[seat.player] + turn.price - bets[player], seat.view["totals"][player])
    if owed <= 0 or not max(bets):
        return Range(turn.starts, player, read, 0, 1000)
    stays = _STAYING
    if reading.is_start and reading.leader is not None:
        # They will pay only with hands that are as good as the raiser's better ones.
        start = min(read.start, max(25, reading.reads[reading.leader].start // 2))
        stays, read.start = 1000 * start // read.start, start
    return Range(turn.starts, player, read, owed, stays)


def _edge_to_bet(turn: Turn) -> int:
    seat, reading = turn.seat, turn.reading
    edge = _EDGE_TO_BET[seat.level]
    if reading.raises:
        edge += _EDGE_TO_RAISE[seat.level]
    if reading.is_full_limit:
        edge += _EDGE_OF_LIMIT_RAISE * min(2, reading.raises) + _EDGE_OF_LIMIT_BET
        if seat.view["last_street"]:
            edge += _EDGE_OF_LIMIT_BET
    if reading.is_limit:  # Even a fixed bet is large when it is more than half the pot.
        size = 100 * seat.choices["bet"]["sizes"][0].total // turn.pot
        edge += min(_EDGE_WITHOUT_LIMIT, 4 * max(0, size - 50)) // (1 + reading.raises)
    elif not (reading.raises or seat.view["last_street"]):
        edge += _EDGE_WITHOUT_LIMIT // 2  # Draws will pay a first bet too, so it needs less.
    elif seat.level == STRONG and turn.stack > turn.pot:
        edge += _EDGE_WITHOUT_LIMIT * min(2, 1 + reading.raises)
    else:  # With less than the pot left to lose, and at the lower levels, it is half as careful.
        edge += _EDGE_WITHOUT_LIMIT * min(2, 1 + reading.raises) // 2
    return min(_MOST_EDGE, edge)


def _is_before_the_leader(turn: Turn) -> bool:
    """Whether a check would pass the turn to a rival who is likely to bet."""
    view, reading = turn.seat.view, turn.reading
    if not turn.is_free or reading.is_limit or view["last_street"] or reading.leader is None:
        return False
    return reading.awaits_leader(turn.seat.player) and view["totals"][reading.leader] > 0


def _bluff(turn: Turn, is_hopeless: bool, outs: int, waits: bool) -> Decision | None:
    """A bet that hopes for a fold. Not making it is never clearly wrong."""
    seat, reading, others = turn.seat, turn.reading, turn.others
    if reading.is_start or len(others) > 2 or 0 in [seat.view["totals"][p] for p in others]:
        return None
    read, is_alone = reading.reads[others[0]], len(others) == 1
    if is_alone and read.is_weak and read.has_acted and not reading.is_limit:
        kind = "shown_weakness"
    elif turn.price or waits or (reading.is_limit and read.has_paid):
        return None
    elif outs >= _GOOD_DRAW and not is_hopeless:
        kind, turn.reason["number"] = "bet_on_a_draw", outs
    elif outs < _GOOD_DRAW and is_hopeless and is_alone and _may_fold(turn, read):
        is_best_time = seat.view["last_street"] and not reading.is_limit
        if not seat.chance(_LAST_BLUFFS if is_best_time else _BLUFFS):
            turn.allow("bet")
            return turn.stay("check_or_bluff")
        kind = "bluff"
    else:
        return None
    turn.allow("call")
    return turn.bet(kind, _USUAL_SIZE)


def _may_fold(turn: Turn, read: Read) -> bool:
    """A rival may if they have checked or let it lead, and if the bet is not tiny for the pot."""
    view = turn.seat.view
    if turn.pot > 6 * turn.seat.choices["bet"]["sizes"][-1].total:
        return False
    if turn.reading.is_limit and not view["last_street"]:
        return False  # A fixed bet is too cheap a price for the next card.
    if turn.reading.is_limit and "drawn" in view and view["drawn"][turn.others[0]] == 0:
        return False  # Nor will it make anyone give up a hand that they have stood on.
    return read.most > 500 and (read.least > 0 or turn.reading.leader == turn.seat.player)


def _stay_or_fold(turn: Turn, share: int, needed: int, deals: int, has_draw: bool) -> Decision:
    level, limit, added_for = turn.seat.level, needed, "with_later_bets"
    rounds = turn.starts.dealer.steps.count(BET) if turn.price < turn.stack else 0
    if level == NORMAL and turn.seat.view["last_street"]:
        # An amateur pays to see the cards, and then gives up too easily unless it is sure to split.
        even = 1000 // (1 + len(turn.others))
        limit, added_for = max(needed, min(needed * 4 // 3, even)), "with_a_margin"
    elif needed // _SLIM[level] <= share < needed <= _CHEAP[level]:
        return turn.stay("curious")
    elif level < STRONG and needed > _OVERBET and not turn.seat.view["last_street"]:
        limit, added_for = limit + _EDGE_TO_GAMBLE[level], "with_a_margin"
    elif level == STRONG and not has_draw:
        # It will have to pay again to see the end. A good draw makes up for that when it hits.
        limit += (_LATER_LIMIT_BETS if turn.reading.is_limit else _LATER_BETS) * min(2, rounds)
    reason = turn.reason
    to_raise = "close" in reason and reason["is_near"] and reason["number"]
    stays = _reaches(turn, share, limit, deals, "call", "fold")
    if stays and to_raise:  # It was nearly a raise, so that is the comparison to give.
        reason["number"], reason["is_near"] = to_raise, True
        return turn.stay("call_not_raise")
    kind = "call_a_draw" if has_draw and stays else "against_the_price"
    # The reason gives the bare price, unless what was added to it matters.
    covers_the_price = percent_of(share) >= percent_of(needed)
    if limit > needed and covers_the_price and (reason["is_near"] or not stays):
        kind = added_for
    else:
        reason["number"] = percent_of(needed)
    return turn.stay(kind) if stays else turn.told(("fold",), kind)


def _reaches(turn: Turn, share: int, limit: int, deals: int, if_so: str, if_not: str) -> bool:
    """The other move is allowed if the two are within twice the standard error of so many deals."""
    turn.reason["number"] = percent_of(limit)
    reaches = percent_of(share) >= percent_of(limit)
    if (share - limit) ** 2 * deals < 4 * limit * (1000 - limit):
        turn.allow(if_not if reaches else if_so)
    turn.reason["is_near"] = abs(share - limit) <= _NEAR and deals > _FEW_DEALS
    return reaches
