"""`make strength`: prints the computers' tables of docs/performance.md.

Every deal is played once from each seat. The error is the mean's standard error. Name some parts,
or some games, to measure only those.
"""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

import opponents
import professionals
import released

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
    "shoves or limps": opponents.shoves_or_limps,
    "always pots": opponents.always_pots,
    "fits or folds": opponents.fits_or_folds,
    "always least": opponents.always_least,
    "rock": opponents.rock,
    "traps": opponents.traps,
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
    (NO_LIMIT, "shoves or limps", 6000, 0.5),
]
HABITS = ["always pots", "fits or folds", "always least", "rock", "traps"]
FULL_TABLES, RELEASED_DEALS = ["holdem", "omaha", "stud"], 3000
SEATS, BUST_DEALS = 6, 2000
AGREEMENTS = {
    professionals.FIRST_IN: "90%",
    professionals.RAISED: "80%",
    professionals.LATER: "65%",
    professionals.FOLDED: "under 15%",
}
PARTS = ["professionals", "busts", "released", "amateurs", "targets", "habits"]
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


def among(rival, game, deal):
    """What a strong seat makes in a hand among five such rivals, over all six seats."""
    known, total = {}, 0

    def remembered(seat):
        """The six playings begin alike, so many decisions need not be made again."""
        position = repr(seat.moves)
        if position not in known:
            known[position] = rival(seat)
        return known[position]

    for ours in range(SEATS):
        night, players = table_of(game, [None] * SEATS), [remembered] * SEATS
        players[ours] = STRATEGIES["strong"]
        list(moves_of(night, players, deal))
        total += night.paid[ours]
    return total / SEATS


def normal_level(seat):
    """Another process can be sent this function, but not one that `computer` made."""
    return STRATEGIES["normal"](seat)


def somebody_busts(deal):
    night = table_of("holdem", [None] * SEATS)
    list(moves_of(night, [STRATEGIES["strong"]] * SEATS, deal))
    return 0 in night.totals()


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


def _shown(figure):
    return "{:+.2f} ± {:.2f}".format(*figure)


def _percent(outcomes):
    part, error = mean([int(outcome) for outcome in outcomes])
    return f"{100 * part:.1f}% ± {100 * error:.1f}"


class Bench:
    """It has a method for each of the `PARTS`."""

    def __init__(self, pool, options):
        self._pool, self._options = pool, options

    def _each(self, play, usual):
        first = self._options.first_deal
        deals = range(first, first + max(2, round(usual * self._options.scale)))
        return list(self._pool.map(play, deals, chunksize=10))

    def _duel(self, game, settings, ours, theirs, deals):
        return self._each(partial(both_seats, game, settings, ours, theirs), deals)

    def targets(self):
        # RLCard unpacks files at its first import, which fails if two processes do that at once.
        import_module("rlcard.models")
        for settings, rival, deals, target in TARGETS:
            results = self._duel("holdem", settings, "strong", rival, deals)
            name = f"Hold'em, {settings['limit']} limit"
            row(name, rival, f"+{target}", _shown(margin(results, 10)), len(results))

    def habits(self):
        for rival in HABITS:
            results = self._duel("holdem", NO_LIMIT, "strong", rival, USUAL_DEALS)
            row("Hold'em, no limit", rival, "ahead", _shown(margin(results, 10)), len(results))

    def busts(self):
        busts = self._each(somebody_busts, BUST_DEALS)
        row("Six strong computers bust someone", "under 4%", _percent(busts), len(busts))

    def _full_tables(self, name, rival, deals):
        for game in FULL_TABLES:
            results = self._each(partial(among, rival, game), deals)
            row(f"Among {name}, {game}", "3 errors", _shown(mean(results)), len(results))

    def released(self):
        self._full_tables("released", released.strong, RELEASED_DEALS)

    def amateurs(self):
        self._full_tables("normal", normal_level, USUAL_DEALS)

    def professionals(self):
        if not self._options.pluribus:
            print("Name the folder of the Pluribus hands, with PLURIBUS=, to compare with them.")
            return
        paths = professionals.files_in(self._options.pluribus)
        paths = paths[:: max(1, round(1 / self._options.scale))]
        counts = sum(self._pool.map(professionals.compared, paths, chunksize=50), Counter())
        for name, target in AGREEMENTS.items():
            outcomes = [True] * counts[name, True] + [False] * counts[name, False]
            row(name, target, _percent(outcomes), len(outcomes))

    def _ladder(self, game):
        if game == "rummy":
            results = self._duel(game, {}, "strong", "lays down at once", USUAL_DEALS)
            percent, error = share(results)
            row("Rummy", "lays down at once", "55%", f"{percent:.1f}% ± {error:.1f}", len(results))
        deals = DEALS.get(game, USUAL_DEALS)
        steps = [self._duel(game, {}, *pair, deals) for pair in LADDER]
        steps.append(self._duel(game, {}, "easy", "random", RANDOM_DEALS))
        row(game, *[_shown(margin(results)) for results in steps], len(steps[0]))

    def run(self, part):
        if part in PARTS:
            getattr(self, part)()
        else:
            self._ladder(part)


def main():
    everything = PARTS + [game for game in DEALT if game != "three-card"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="any of: " + ", ".join(everything))
    parser.add_argument("--pluribus", type=Path, help="the folder of the Pluribus hands")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of deals")
    parser.add_argument("--first-deal", type=int, default=0, help="another number, for other cards")
    parser.add_argument("--jobs", type=int, help="how many processes to use")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for part in options.parts or everything:
            Bench(pool, options).run(part)


if __name__ == "__main__":
    main()
