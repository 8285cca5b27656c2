"""The heap on every kind of screen, with phones, computers, a tournament and its clock all on."""

import computers
from phones import Cable, with_phones
from scenes import play_round

from oya_engine.games.specs import GAMES
from oya_engine.night import REVISION
from oya_host.sim.files import MemoryFiles
from support.table import Table

# The keys to the heaviest screen behind each line of the menus. None of them changes the night.
# Those in play come last, when the most names are in the heap and the clock has been set going.
ALWAYS = "D111 D1711 D191 D4 D6## D7411 D91 D921# D9411 D946# D96 D981 D991 D90 D95# D15 0 *"
BETWEEN_ROUNDS = "D23#1 D2412 D3111 D322 D34# D3611 D365 D3712 D3911 A"
IN_A_ROUND = "D21 D22 D0"
_CALM = ("call", "check", "stand", "discard", "draw", "bet")


def saved(game, in_round):
    """The largest table, half of it on phones: at a result, or at a phone's turn."""
    players = GAMES[game].most
    levels = [3 * (player % 2) for player in range(players)]
    table = Table(MemoryFiles(computers.saved(game, levels)))
    journal = table.journal
    journal.add(("void",))
    if GAMES[game].chips:
        journal.add(("tournament",), ("buy-in", 20, 4, 10, 500, []), ("money", "$", 1000, 20, 100))
    play_round(journal, 1)
    if in_round:
        journal.add(("round", REVISION, bytes([2] * 32)))
    while in_round and (levels[turn := journal.night.round.turn] or len(journal.steps) < players):
        choices = journal.night.choices(turn)
        verb = next(verb for verb in _CALM if verb in choices)
        least = [ask[1] for ask in choices[verb].get("asks", ())]
        journal.add((verb, turn, *choices[verb].get("options", [least])[0]))
    journal.idle_work()
    return with_phones(table.board.files.contents, range(0, players, 2))


def there_and_back(files, keys):
    """As far as the game has such lines, and then `*` for as long as it takes."""
    table, pressed = Table(MemoryFiles(files), seed=1), ""
    version = table.app.table.version
    for key in keys:
        before = table.text
        table.tap(key)
        if table.text == before or not table.app.is_aside:
            break
        pressed += key
    while table.app.is_aside:
        table.tap("*")
        pressed += "*"
    assert table.app.table.version == version, keys
    return pressed


def tour(game, in_round):
    """For each press: its path, its milliseconds, the free bytes and the largest piece once it is
    done, and the least free bytes at any collection meanwhile."""
    files, presses = saved(game, in_round), []
    cable = Cable(files)
    heap = cable.watch_heap()
    cable.rest(3000)
    for keys in f"{ALWAYS} {IN_A_ROUND if in_round else BETWEEN_ROUNDS}".split():
        for key in there_and_back(files, keys):
            seen, taken = len(heap), cable.press(key)
            presses.append((keys, taken, heap[-1], cable.pieces[-1], min(heap[seen - 1 :])))
    return presses
