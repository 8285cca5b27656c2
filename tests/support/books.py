"""Key sequences for money, real chips and tournaments."""

from oya_engine.accounts.standings import standings
from support.lists import lines, menu
from support.table import seated

DOLLARS, YEN = "1#", "4#"  # a stack is then $20 or ¥2,000, and payments go by $1 or ¥100


def count(table, *stacks):
    table.run("".join(f"{chips}#" for chips in stacks))


def section(table, title):
    """Of the standings that are open."""
    for _ in range(6):
        if table.text.startswith(title):
            return lines(table)
        table.tap("#")
    raise AssertionError(table.text)


def ledger(players=3, money=DOLLARS):
    table = seated("ledger", players, 1000)
    menu(table, "Game and stakes", "Chip value")
    table.run(money)
    return table


def start_tournament(table, buy_in, money="", shares="", more="", clock="*"):
    menu(table, "Game and stakes", "Tournament")
    if table.text.startswith("The stacks so far"):
        table.pick("Nothing to count")
    table.run(f"1{buy_in}#" + ("4" + money) * bool(money) + more)
    if shares:
        table.pick("Prizes")
        table.pick(shares)
    table.run("#" + clock)


def fold_a_hand(table):
    table.tap("#")
    while table.night.in_round:
        table.tap("A" if "[A]Fold" in table.text else "C")


def to_the_home_screen(table):
    while not table.text.startswith("Oya"):
        table.tap("#")


def owed(table):
    return standings(table.night)["owed"]
