"""Every menu and every game, twice, at a table of nine strong computers with the clock running."""

from typing import NamedTuple

import computers
import on_chip
from scenes import play_round

from oya_engine.games import more_game_names, spec_of
from oya_engine.games.specs import LISTED
from oya_host.sim.files import MemoryFiles
from support.table import Table, seated

# The keys to the heaviest screen behind each line of the menus. None of them changes the night.
MENUS = (
    "D111 D1711 D191 D23#1 D2412 D281 D3111 D322 D34 D3611 D365 D3712 D3911 D301 D4 D6## D7411 D91 "
    "D921# D9411 D946# D96 D981 D991 D95D3 0 A 1 93 *"
)
_THINKING_MS = 1500  # of each game's round
_SEAT_KEYS = "1234567890"


class Press(NamedTuple):
    keys: str  # that led to it, and itself
    ms: float
    is_behind_a_menu: bool  # on the way into or out of a question or a tool


def saved(language="en", tournament=False):
    """At the result of a showdown in Omaha hi/lo, which is the heaviest game."""
    table = Table(MemoryFiles(computers.saved("omaha8", [0] + [3] * 9, language)))
    table.journal.add(("void",))
    if tournament:
        terms = ("buy-in", 20, 4, 10, 500, [])
        table.journal.add(("tournament",), terms, ("money", "$", 1000, 20, 100))
    play_round(table.journal, 1)
    table.journal.idle_work()
    return table.board.files.contents


def ordinary(language="en"):
    """Six people, at the result of a showdown in hold'em."""
    table = seated("holdem", 6, language=language)
    play_round(table.journal, 1)
    table.journal.idle_work()
    return table.board.files.contents


def there_and_back(twin, keys):
    """As far as the game has such lines, and then `*` for as long as it takes."""
    pressed, version = "", twin.app.table.version
    for key in keys:
        before = twin.text
        twin.tap(key)
        if twin.text == before or not twin.app.is_aside:
            break
        pressed += key
    while twin.app.is_aside:
        twin.tap("*")
        pressed += "*"
    assert twin.app.table.version == version, keys
    return pressed


def into_game(twin, game):
    """The keys that seat as many as the game takes, change to it and deal."""
    keys = []

    def press(script):
        keys.extend(script)
        twin.run(script)

    for player in range(len(twin.night.names)):
        plays, should_play = twin.night.seating.status[player] == 0, player < spec_of(game).most
        if plays != should_play:
            press(("D14" if should_play else "D13") + _SEAT_KEYS[player])
    line = (LISTED if game in LISTED else more_game_names()).index(game) % 8
    press("D31" if game in LISTED else "D319")
    while twin.app.text_in("game", game) not in twin.text:
        press("B")
    press(_SEAT_KEYS[line])
    while twin.app.is_aside:
        press("#")
    while twin.night.suits_computers and not twin.night.in_round:
        press("#")
    return keys


def menus(files):
    """The presses in the menus, and the least free heap."""
    run, twin = on_chip.Run(files), Table(MemoryFiles(files), seed=1)
    return _through_the_menus(run, twin), run.least_heap()


def _through_the_menus(run, twin):
    presses = []
    for path in [there_and_back(twin, keys) for keys in MENUS.split()]:
        for at, key in enumerate(path):
            was_behind = run.is_behind_a_menu
            taken = run.keys(key)
            presses.append(Press(path[: at + 1], taken, was_behind or run.is_behind_a_menu))
    return presses


def everything_twice(language):
    """The presses in the menus, and the least free heap."""
    files, presses = saved(language), []
    run, twin = on_chip.Run(files), Table(MemoryFiles(files), seed=1)
    games = sorted(
        [*LISTED, *more_game_names()], key=lambda game: (-spec_of(game).most, game == "omaha8")
    )
    for order in (games, games[::-1]):
        presses += _through_the_menus(run, twin)
        for game in order:
            run.rush(into_game(twin, game))
            if twin.night.in_round:
                run.wait(_THINKING_MS)
                twin.run("D21#")
                run.rush("D21#")
        run.pico.check_no_fault()
        assert run.night().game == twin.night.game, "the chip has lost step with its twin"
    return presses, run.least_heap()
