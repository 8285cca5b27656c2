"""`make bench`: prints the tables of docs/performance.md. Name games to measure only those.

It fails if the heap or the flash is under its budget.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import computers
import on_chip
import phones
import scenes
import storage
import tour

from oya_engine.games import spec_of
from oya_host.device.blocks import blocks_for
from oya_host.device.build import device_files

ROUNDS, ACTIONS = 3000, 16
# The heaviest of each family: the others run the same code on fewer cards.
GAMES = [
    "omaha8", "stud", "holdem", "draw-first", "rummy", "seven-bridge", "blackjack", "three-card",
    "omaha5", "baseball", "follow-the-queen", "triple-draw", "pineapple",
]  # fmt: skip
WITH_COMPUTERS = [
    "omaha8", "omaha", "holdem", "stud8", "draw-first", "blackjack", "seven-bridge",
    "omaha5", "baseball", "triple-draw", "pineapple",
]  # fmt: skip
SPARE_BLOCKS = 12  # the saved data's folders, and what littlefs needs to move in
LEAST_HEAP = 24 * 1024


def game_figures(game):
    return on_chip.measure(scenes.scene(game, ROUNDS, ACTIONS))


def ordinary_tour():
    return tour.menus(tour.ordinary())


def heaviest_tour():
    return tour.menus(tour.saved("ja", tournament=True))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def verdict(measure, budget, figure, met):
    row(measure, budget, figure, "met" if met else "**missed**")
    return met


def within(measure, budget, figure, unit="ms"):
    verdict(measure, f"{budget} {unit}", f"{figure:.0f} {unit}", figure <= budget)


def kilobytes(size):
    return f"{size // 1024} KB"


def print_games(results, free_blocks):
    table("Game", "Action, median", "Action, worst", "Round's end", "Next deal", "Undo",
          "Undo across rounds", "Power-on", "Least free heap", "Erases an action", "Erases a round",
          "Six-player rounds that fit")  # fmt: skip
    for figures in results:
        game, actions = figures["game"], figures["actions"]
        times = [figures[name] for name in ("end", "deal", "undo", "undo across", "boot")]
        erases = [f"{count:.2f}" for count in storage.wear(game)]
        fit = storage.rounds_that_fit(game, free_blocks - SPARE_BLOCKS)
        times = map(round, [median(actions), max(actions), *times])
        row(game, *times, kilobytes(figures["heap"]), *erases, fit)


def print_tours(tours):
    table("Table", "Menus, median", "Menus, worst", "Behind a menu, median", "Behind a menu, worst",
          "Least free heap")  # fmt: skip
    for name, (presses, heap) in tours.items():
        cells = []
        for is_behind in (False, True):
            some = [press for press in presses if press.is_behind_a_menu == is_behind]
            worst = max(some, key=lambda press: press.ms)
            cells += [round(median(press.ms for press in some)), f"{worst.ms:.0f} (`{worst.keys}`)"]
        row(name, *cells, kilobytes(heap))


def print_others(results, thinking, ranking):
    table("Measure", "Figure")
    row("A strong computer's decision, worst", f"{max(run[0] for run in thinking):.0f} ms")
    row("A key pressed meanwhile, worst", f"{max(run[1] for run in thinking):.0f} ms")
    row("Least free heap meanwhile", kilobytes(min(run[2] for run in thinking)))
    row("Ranking seven cards, and the same with `treys`", "{:.2f} and {:.1f} ms".format(*ranking))
    row("Asleep while waiting for a key", f"{min(figures['asleep'] for figures in results):.1%}")
    code = blocks_for({path: len(data) for path, data in device_files().items()})
    row("Installed code", f"{code} blocks of 4 KB")


def judge_speed(results, ordinary):
    for name, budget, is_poker in (("poker", 60, True), ("other games", 80, False)):
        games = [f for f in results if (spec_of(f["game"]).family == "poker") == is_poker]
        slowest = max([median(figures["actions"]) for figures in games], default=0)
        within(f"Ordinary action in {name}, median of the slowest game", budget, slowest)
    actions, menus, taps = phones.docked()
    simulated = median(phones.with_the_simulator())
    within("From a tap to ten phones redrawn, median, with the simulator", 75, simulated)
    within("The same while docked", 150, simulated + median(taps))
    within("A phone's first load", 150, phones.first_load() / 1000, "KB")
    within("Ordinary action while docked, median", 100, median(actions))
    alone = [press.ms for press in ordinary if not press.is_behind_a_menu]
    within("Opening or leaving a menu at a table of six, median", 250, median(alone))
    within("Opening or leaving a menu at a table of six, worst", 250, max(alone))
    within("Opening or leaving a menu while docked, median", 100, median(menus))
    within("Opening or leaving a menu while docked, worst", 100, max(menus))
    within("Power-on to the resumed hand, worst", 1500, max(f["boot"] for f in results))


def main(games):
    empty, left = storage.room(ROUNDS)
    with ProcessPoolExecutor() as pool:
        tours = {
            "Nine computers and the clock": pool.submit(tour.everything_twice, "en"),
            "Six people": pool.submit(ordinary_tour),
            "Nine computers, a tournament and Japanese": pool.submit(heaviest_tour),
        }
        ranking = pool.submit(on_chip.ranking)
        thinking = pool.map(computers.measure, WITH_COMPUTERS)
        results = list(pool.map(game_figures, games))
        tours = {name: job.result() for name, job in tours.items()}
    # What is timed by this computer's own clock comes last, when it has nothing else to do.
    print_games(results, empty)
    print_tours(tours)
    print_others(results, list(thinking), ranking.result())
    table("Measure", "Budget", "Emulated", "")
    judge_speed(results, tours["Six people"][0])
    _, heap = tours["Nine computers and the clock"]
    measure = "Least free heap with nine computers and the clock, through every game and menu twice"
    has_heap = verdict(measure, kilobytes(LEAST_HEAP), kilobytes(heap), heap >= LEAST_HEAP)
    spare = f"{left} blocks to spare"
    has_flash = verdict(f"{ROUNDS} rounds of stud", "fit", spare, left >= SPARE_BLOCKS)
    return has_heap and has_flash


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:] or GAMES) else "The heap or the flash is under its budget.")
