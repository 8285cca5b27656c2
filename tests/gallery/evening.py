"""Setting up, people, slips, changes of game and the end of the night."""

from oya_engine.games.every import GAMES
from oya_host.sim.files import MemoryFiles
from oya_table.plans import EXTRAS
from oya_table.text.catalogue import LANGUAGES
from support.table import Table


def first_start(t):
    t.table = Table(MemoryFiles(), 1)
    t.keys(str(LANGUAGES.index(t.language) + 1))
    t.menu("nights")
    t.keys("#")


def _roster_line(place):
    """With the names before it taken, only one page comes before the second group of eight."""
    return place + 1 if place < 8 else f"B{place - 7}"


def setting_up(t):
    t.alone(roster=t.names)
    players = 10 if t.largest else 6
    t.keys("2")
    t.pages()
    t.pick("game.holdem")
    t.keys(
        f"99#1#{players}#"
        + "".join(f"{seat % 10}{_roster_line(seat)}" for seat in range(1, players + 1))
    )
    t.keys("", "seats")
    t.keys(f"{players % 10}")
    t.pages()
    t.pick("people.forget")
    t.keys("2*1" + "AAA23")
    t.keys("2323232323#")
    t.keys("#")
    t.keys("#")
    t.keys(f"1{t.amount(1000)}#299999999###2{t.amount(5)}#3{t.amount(10)}#")
    for script in ("23232323##", "###"):
        t.pick("night.save")
        t.keys(script)
    t.keys("#")
    t.menu("change", "menu.game")
    t.pick("night.forget")
    t.keys("1#")


def every_setting(t):
    opened = set()
    for game in ("stud", "omaha", "draw", "draw-first", *list(GAMES)[4:8], "score"):
        t.sit(game)
        t.menu("change", "menu.stakes")
        t.pages()
        for name, usual, _ in GAMES[game].settings:
            if name not in opened | {"cards", "bets", *EXTRAS}:
                opened.add(name)
                t.pick("setting." + name)
                t.keys("#" * len(usual) if isinstance(usual, list) else "#")


def _fold_a_hand(t):
    t.keys("#")
    t.through("bet", "A")


def people(t):
    t.sit("holdem", 9 if t.largest else 5)
    t.table.app.table.documents.save("roster", t.names + ["Zoe"])
    _fold_a_hand(t)
    t.keys("D", "menu")
    t.keys("1")
    t.pick("menu.join")
    t.table.pick("Zoe")
    t.keys(f"#{t.amount(1000)}#")
    t.menu("people", "menu.rebuy")
    t.keys(f"1{t.amount(500)}#")
    t.menu("people", "menu.seat")
    t.keys("40")
    t.menu("people", "menu.rename")
    t.keys("21" + "2323232323#")
    t.menu("people", "menu.leave")
    t.keys("3#")
    t.menu("change", "menu.stacks")
    t.keys("#")
    t.menu("people", "menu.back")
    t.keys("3")
    _fold_a_hand(t)
    for answer in "12":
        t.menu("people", "menu.seat")
        t.keys(t.seat(t.round.after(t.round.blinds[1])) + t.seat(t.round.blinds[1]))
        t.keys("#", "missed")
        t.keys(answer)
        t.through("bet", "C#" + "A" * 9)
        t.history()
    t.keys("#")
    t.menu("people", "menu.sit_out")
    away = t.seat(t.round.turn)
    t.keys(away + "2")
    t.menu("people", "menu.back")
    t.keys(away + "#")


def too_few_and_too_many(t):
    t.sit("holdem", 2, cards="real")
    t.menu("people", "menu.sit_out")
    t.keys("1#*")
    t.sit("holdem", 10)
    t.menu("change", "menu.game", "game.stud")
    t.keys("2##*")
    t.sit("holdem", uneven=True, cards="real")
    t.keys("#CC#B")
    t.through("bet", "A")
    t.keys("4")
    t.result()
    t.keys("#A#*#")
    t.menu("slips", "menu.correction")
    t.keys(f"#30#4A{t.amount(99999)}#1####")


def slips(t):
    t.sit("holdem", cards="real")
    t.keys("*##*#")
    t.menu("slips", "menu.redo")
    t.keys("*#")
    _fold_a_hand(t)
    t.keys("#")
    t.menu("slips")
    t.keys("", "slips")
    t.pick("menu.drop")
    t.keys("1")
    t.menu("slips", "menu.void")
    t.keys("#")
    t.menu("slips", "menu.move")
    t.keys(f"12{t.amount(50)}#")
    t.menu("slips", "menu.dealer")
    t.keys("4")
    t.menu("slips", "menu.correction")
    t.keys(f"1#1A{t.amount(20)}###2##")
    t.menu("history")
    t.keys("1#")
    t.pages()
    t.keys("#")
    t.pages()
    t.leave()
    t.menu("change", "menu.stacks")
    t.keys("#")
    t.menu("change", "menu.mode")
    t.keys("1")
    t.menu("change", "menu.mode")
    t.keys("3")
    t.history()
    t.menu("change", "menu.mode")
    t.keys("1")
    t.menu("change", "menu.stakes", "setting.big_blind")
    t.keys(f"{2 * t.amount(10)}##")
    t.menu("change", "menu.game", "game.score")
    t.keys("#")


def the_end(t):
    t.sit("holdem", cards="real")
    t.keys("#C#BBB")
    t.through("bet")
    t.keys("4#")
    t.menu("end")
    t.keys("#")
    t.pages()
    t.keys("#")
    t.pages()
    t.keys("#")
    t.pages()
    t.keys("#")
    t.menu("last_night", "menu.history")
    t.pages()
    t.keys("**")
    t.menu("again")
    t.keys("#")
    t.menu("end")
    t.keys("*")
    t.leave()
    t.menu("nights")
    t.keys("1")
    t.pick("night.delete")
    t.keys("**")
    t.leave()
    files = t.table.board.files
    for path in [path for path in files.contents if path.startswith("nights/1")]:
        files.contents[path] = bytes(len(files.contents[path]))
    t.menu("nights")


def contests(t):
    t.sit("score", 3, wins="low")
    t.keys("# 1# 2# 3#")
    t.menu("people", "menu.leave")
    t.keys("3#")
    t.repeat("#", lambda: t.table.night.in_round)
    t.keys("1#2#")
    t.table.journal.add(("game", "stud"), ("game", "rummy"), ("game", "holdem"))
    t.table.journal.add(("tournament",))
    t.keys("{wait 100}")
    _fold_a_hand(t)
    t.keys("0")
    for _ in range(2):
        t.pages()
        t.keys("#")
    t.menu("clock")
    t.keys("1##")
    t.repeat("#", lambda: t.table.app.table.clock)
    t.keys("D4#")
    t.repeat("#", lambda: not t.table.in_menu)
    t.menu("change", "menu.tournament", "books.end")
    t.keys("#")
    t.sit("holdem", 3)
    _fold_a_hand(t)
    t.menu("change", "menu.stacks")
    t.keys("#")
    t.menu("slips", "menu.correction")
    t.keys(f"#1{t.amount(20)}#2###")
    t.history()


SCENES = [
    first_start, setting_up, every_setting, people, too_few_and_too_many, slips, the_end, contests
]  # fmt: skip
