"""`make bench`: prints the table of docs/performance.md. Name games to measure those instead.

It fails if the heap or the flash is under its floor.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

import computers
import crowded
import on_chip
import phones
import scenes
import storage

from oya_host.device.blocks import blocks_for
from oya_host.device.build import device_files

ROUNDS, ACTIONS = 3000, 10
# The heaviest of each family: the others run the same code on fewer cards.
GAMES = [
    "omaha8",
    "stud",
    "holdem",
    "draw-first",
    "rummy",
    "seven-bridge",
    "blackjack",
    "three-card",
]
WITH_COMPUTERS = ["omaha8", "holdem", "stud8", "draw-first", "blackjack", "seven-bridge"]
WITH_PHONES = ["omaha8", "draw-first", "rummy"]
CROWDED = [("omaha8", False), ("omaha8", True), ("draw-first", True)]  # and whether in a round
SPARE_BLOCKS = 12  # the saved data's folders, and what littlefs needs to move in


def game_figures(game):
    return on_chip.measure(scenes.scene(game, ROUNDS, ACTIONS))


def short_boot():
    return on_chip.Run(scenes.scene("stud", 5, 0).files).boot


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def verdict(measure, target, figure, met):
    row(measure, target, figure, "met" if met else "**missed**")
    return met


def main(games):
    empty, left = storage.room(ROUNDS)
    row("Game", "Action, median", "Action, worst", "Round's end", "Next deal", "Undo",
        "Undo across rounds", "Boot", "Least free heap", "Erases an action", "Erases a round",
        "Six-player rounds that fit")  # fmt: skip
    row(*["---"] * 12)
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(job) for job in (on_chip.on_tour, short_boot, on_chip.ranking)]
        thinking = [pool.submit(computers.measure, game) for game in WITH_COMPUTERS]
        tapping = pool.submit(phones.on_the_chip)
        mixed = [pool.submit(phones.least_heap, game) for game in WITH_PHONES]
        tours = [pool.submit(crowded.tour, *scene) for scene in CROWDED]
        results = []
        for f in pool.map(game_figures, games):
            f["wear"] = storage.wear(f["game"])
            f["fit"] = storage.rounds_that_fit(f["game"], empty - SPARE_BLOCKS)
            times = [statistics.median(f["actions"]), max(f["actions"])]
            times += [f[name] for name in ("end", "deal", "undo", "undo across", "boot")]
            row(f["game"], *map(round, times), f"{f['heap'] // 1024} KB",
                *(f"{erases:.2f}" for erases in f["wear"][:2]), f["fit"])  # fmt: skip
            results.append(f)
        toured, early, (ours, theirs) = (job.result() for job in jobs)
    print()
    row("Measure", "Target", "Emulated", "")
    row(*["---"] * 4)
    judge_speed(results, toured[3], early, ours, theirs)
    room = judge_room(results, *toured[:3], left)
    room = judge_computers([job.result() for job in thinking]) and room
    room = judge_phones(*tapping.result(), min(job.result() for job in mixed) // 1024) and room
    return judge_crowded([job.result() for job in tours]) and room


def judge_crowded(tours):
    """True if the heap's floors are kept."""
    presses = sum(tours, [])
    heap, piece, passing = (min(press[at] for press in presses) // 1024 for at in (2, 3, 4))
    for (game, in_round), tour in zip(CROWDED, tours, strict=True):
        closing = statistics.median({keys: taken for keys, taken, *_ in tour}.values())
        where = "round" if in_round else "result"
        row(f"From a menu back to a {where} of {game}, median", "", f"{closing:.0f} ms")
    row("Least free heap while a screen loads", "", f"{passing} KB")
    kept = verdict("Largest free piece there, at its least", "4 KB", f"{piece} KB", piece >= 4)
    return verdict("Least free heap on any screen", "40 KB", f"{heap} KB", heap >= 40) and kept


def judge_phones(taps, presses, heap):
    """True if the heap's floor is kept. The simulator is timed last, when the computer is quiet."""
    simulated, tap, press = map(statistics.median, (phones.with_the_simulator(), taps, presses))
    measure = "From a tap to ten phones redrawn, median"
    verdict(f"{measure}, simulator", "150 ms", f"{simulated:.0f} ms", simulated <= 150)
    verdict(f"{measure}, Pico", "500 ms", f"{tap:.0f} ms", tap <= 500)
    figure, met = f"{press:.0f} and {max(presses):.0f} ms", press <= 50 and max(presses) <= 150
    verdict("A press beside ten phones, median and worst", "50 and 150 ms", figure, met)
    return verdict("Least free heap, with phones too", "40 KB", f"{heap} KB", heap >= 40)


def judge_computers(results):
    """True if the heap's floor is kept."""
    decision, answer = (max(figures[at] for figures in results) for at in (0, 1))
    heap = min(figures[2] for figures in results) // 1024
    verdict(
        "A strong computer's decision, worst", "1000 ms", f"{decision:.0f} ms", decision <= 1000
    )
    verdict("A key pressed meanwhile, worst", "150 ms", f"{answer:.0f} ms", answer <= 150)
    return verdict(
        "Least free heap, with computers and the clock", "44 KB", f"{heap} KB", heap >= 44
    )


def judge_speed(results, menus, early, ours, theirs):
    def worst(name, games=None):
        return max([f[name] for f in results if games is None or games(f["game"])], default=0)

    median = max(statistics.median(f["actions"]) for f in results)
    actions = sorted(ms for f in results for ms in f["actions"])
    tail = actions[int(0.99 * len(actions))]
    verdict(
        "Ordinary action, median of the slowest game", "50 ms", f"{median:.0f} ms", median <= 50
    )
    verdict(f"Ordinary action, 99% of {len(actions)}", "150 ms", f"{tail:.0f} ms", tail <= 150)
    ends = statistics.median(f["end"] for f in results)
    verdict("Round's end, median of the games", "200 ms", f"{ends:.0f} ms", ends <= 200)
    for name, limit, games in (("but", 400, False), ("in", 700, True)):
        ms = worst("end", lambda game, omaha=games: game.startswith("omaha") == omaha)
        verdict(f"Round's end, worst {name} Omaha", f"{limit} ms", f"{ms:.0f} ms", ms <= limit)
    for name in ("undo", "undo across"):
        verdict(
            f"{name.capitalize()}, worst", "250 ms", f"{worst(name):.0f} ms", worst(name) <= 250
        )
    stud = worst("boot", lambda game: game == "stud")
    boots = f"{worst('boot'):.0f} ms; stud {early:.0f} after 5 rounds, {stud:.0f} after {ROUNDS}"
    verdict("Power-on to the resumed screen, worst", "1200 ms", boots, worst("boot") <= 1200)
    times = f"{theirs / ours:.0f} times: {ours:.2f} against {theirs:.1f} ms"
    verdict("Ranking seven cards, against `treys`", "25 times", times, theirs / ours >= 25)
    ms = max(menus)[0]
    slow = sorted({title for taken, title in menus if taken > 150})
    usual = statistics.median(taken for taken, _ in menus)
    over = sum(taken > 150 for taken, _ in menus)
    figure = f"median {usual:.0f} ms, worst {ms:.0f}; {over} over: {', '.join(slow)}"
    verdict(f"Opening a menu, each of {len(menus)}", "150 ms", figure, not over)
    wear = max(f["wear"][2] for f in results)
    verdict("Erases", "0.2 an action plus 2 a round", f"{wear:.0%} of that", wear <= 1)
    asleep = min(f["asleep"] for f in results)
    verdict("Asleep while waiting for a key", "95%", f"{asleep:.1%}", asleep >= 0.95)


def judge_room(results, least_on_tour, piece_on_tour, after_rounds, blocks_left):
    """True if every floor is kept."""
    heap, least = min(f["heap"] for f in results) // 1024, least_on_tour // 1024
    piece = min([piece_on_tour] + [f["piece"] for f in results]) // 1024
    ends = ", ".join(str(free // 1024) for free in after_rounds)
    flat = after_rounds[-1] >= after_rounds[0] - 2048
    code = blocks_for({path: len(data) for path, data in device_files().items()})
    floors = [
        ("Least free heap in play", "64 KB", f"{heap} KB", heap >= 64),
        ("Least free heap, opening every game and menu", "52 KB", f"{least} KB", least >= 52),
        ("Largest free piece, at its least", "16 KB", f"{piece} KB", piece >= 16),
        ("Free heap after each of the next rounds", "flat", f"{ends} KB", flat),
        ("Installed code", "under 110 blocks", f"{code} blocks", code < 110),
        (f"{ROUNDS} rounds of stud beside an update", "fit", f"{blocks_left} blocks to spare",
         blocks_left >= 4),
    ]  # fmt: skip
    kept = [verdict(*floor) for floor in floors]
    return all(kept)


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:] or GAMES) else "The heap or the flash is under its floor.")
