"""`make strength`: prints the computers' table of docs/performance.md.

Every deal is played twice, with the seats swapped. The error is the mean's standard error.
Name some games to measure only those.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

import opponents

from oya_engine.night import EASY, NORMAL, STRONG
from support.bot_play import DEALT, at_random, computer, moves_of, table_of

STRATEGIES = {
    "strong": computer(STRONG),
    "normal": computer(NORMAL),
    "easy": computer(EASY),
    "random": at_random,
    "always-call": opponents.always_call,
    "always-raise": opponents.always_raise,
    "limit-holdem-rule-v1": opponents.rlcard_rules,
    "plain equity": opponents.plain_equity,
    "lays down at once": opponents.lays_down_at_once,
}
LIMIT, NO_LIMIT = {"limit": "fixed"}, {"limit": "no"}
TARGETS = [  # settings, the rival, deals, and big blinds a hand
    (LIMIT, "always-call", 1000, 0.8),
    (LIMIT, "always-raise", 1000, 2.5),
    (LIMIT, "limit-holdem-rule-v1", 4000, 0.5),
    (LIMIT, "plain equity", 1000, 0),
    (NO_LIMIT, "always-call", 1000, 3),
    (NO_LIMIT, "always-raise", 2000, 3),
    (NO_LIMIT, "plain equity", 1000, 0),
]
LADDER = [("strong", "normal"), ("normal", "easy")]
DEALS = {"blackjack": 2000, "draw-first": 4000, "seven-bridge": 2500}
USUAL_DEALS, RANDOM_DEALS = 1000, 200


def both_seats(game, settings, ours, theirs, deal):
    """What each side made of one deal, over its two playings."""
    totals = [0, 0]
    for seat in (0, 1):
        night = table_of(game, [None, None], **settings)
        players = [STRATEGIES[name] for name in ((theirs, ours) if seat else (ours, theirs))]
        for entries in moves_of(night, players, deal):
            if len(entries) > 600:
                return [0, 0]
        totals = [totals[0] + night.paid[seat], totals[1] + night.paid[1 - seat]]
    return totals


def duel(pool, game, settings, ours, theirs, deals):
    jobs = [(game, settings, ours, theirs, deal) for deal in range(deals)]
    return list(pool.map(both_seats, *zip(*jobs), chunksize=50))  # noqa: B905


def mean(figures):
    return statistics.mean(figures), statistics.stdev(figures) / len(figures) ** 0.5


def margin(results, unit=1):
    """A round, over the other side."""
    zero_sum = all(abs(ours + theirs) < 2 for ours, theirs in results)
    return mean([(ours - theirs) / (4 if zero_sum else 2) / unit for ours, theirs in results])


def share(results):
    """Of all the points, in percent."""
    whole = statistics.mean(map(sum, results))
    ours = statistics.mean(points for points, _ in results) / whole
    return 100 * ours, 100 * mean([(a - ours * (a + b)) / whole for a, b in results])[1]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main(games):
    with ProcessPoolExecutor() as pool:
        for settings, rival, deals, target in TARGETS * ("holdem" in games):
            figure = margin(duel(pool, "holdem", settings, "strong", rival, deals), 10)
            row(f"Hold'em, {settings['limit']} limit", rival, f"+{target}", _shown(figure), deals)
        if "rummy" in games:
            percent, error = share(duel(pool, "rummy", {}, "strong", "lays down at once", 1000))
            row("Rummy", "lays down at once", "55%", f"{percent:.1f}% ± {error:.1f}", 1000)
        for game in games:
            deals = DEALS.get(game, USUAL_DEALS)
            steps = [margin(duel(pool, game, {}, *pair, deals)) for pair in LADDER]
            steps.append(margin(duel(pool, game, {}, "easy", "random", RANDOM_DEALS)))
            row(game, *map(_shown, steps), deals)


def _shown(figure):
    return "{:+.2f} ± {:.2f}".format(*figure)


if __name__ == "__main__":
    main(sys.argv[1:] or [game for game in DEALT if game != "three-card"])
