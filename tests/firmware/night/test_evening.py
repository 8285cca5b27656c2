"""One untidy evening through the keypad, against a ledger kept by plain arithmetic."""

from collections import Counter

from support.lists import lines, menu, stacks
from support.table import Table

TYPED = {
    "Ann": "2 66 C 66",
    "Ben": "22 33 66",
    "Cho": "222 44 666",
    "Dai": "3 2 444",
    "Eve": "33 888 33",
}


def test_an_idle_work_due_evening_adds_up():
    table = Table(seed=1)
    bought, net = Counter(dict.fromkeys(TYPED, 200)), Counter()

    def pot(winner, **put):
        net.subtract(put)
        net[winner] += sum(put.values())

    def check():
        assert stacks(table) == {name: bought[name] + net[name] for name in bought}

    table.run("# # 2 5#")  # hold'em for five
    for seat, keys in enumerate(TYPED.values(), 1):
        table.run(f"{seat} {keys} #")
    table.run("# 2 1 200# #")  # real cards, and 200 each

    # Eve deals. Cho raises to 30 and only Ben calls. The wrong winner is undone.
    table.run("# 30# A A A B  BB {cut} BB BB 2 *# 3")
    pot("Cho", Ann=5, Ben=30, Cho=30)
    check()

    # Fay arrives during a misdeal.
    table.run("# B")
    menu(table, "Players", "Add a player")
    table.run("333 2 999 # # # #")
    bought["Fay"] = 200
    menu(table, "Mend a slip", "Void")
    table.tap("#")
    check()

    # Ann deals again, and Fay is let in free. Dai goes all-in, Cho calls, and Dai buys again.
    table.run("# 3 CC# A A A A B 3")
    pot("Cho", Ben=5, Cho=200, Dai=200)
    table.run("# A #")
    bought["Dai"] += 200
    check()

    # Stud with the same chips. Eve brings in, and the rest is keyed in afterwards.
    menu(table, "Game and stakes", "Change game", "Seven-card stud", "Keep our chips")
    table.run("# # 5 B")
    menu(table, "Catch up", "Finish")
    put = {"Ann": 1, "Ben": 43, "Cho": 13, "Dai": 1, "Eve": 43, "Fay": 43}
    for _ in put:
        table.run(f"{put[table.text[:3]]}#")
    table.tap("6")
    pot("Fay", **put)
    check()

    # Two rounds of rummy. Whoever is out scores the other hands, and Cho's is corrected later.
    menu(table, "Game and stakes", "Change game", "Rummy")
    table.run("# # 3#" + "C#" * 3 + "{cut}" + "0#" * 2)  # three kings and two tens
    assert table.night.ledger.points == [0, 0, 50, 0, 0, 0]
    while "[#]Deal" not in table.text:
        table.tap("#")
    table.run("# 1#" + "18#" * 2 + "4#" * 3)  # ace and eight twice, and three fours
    menu(table, "Mend a slip", "Correct a round")
    table.run("5# 3 45# #")

    menu(table, "End the night")
    table.tap("#")
    assert lines(table) == ["1 Cho 45", "2 Ann 30", "3 Ben 0", "3 Dai 0", "3 Eve 0", "3 Fay 0"]
    table.tap("#")
    assert {row.split()[1]: int(row.split()[3]) for row in lines(table)} == net
    table.tap("#")
    assert sorted(lines(table)) == [f"{n} {bought[n]} {bought[n] + net[n]}" for n in bought]
    table.tap("#")
    for payer, _, payee, chips in map(str.split, lines(table)):
        net.update({payer: int(chips), payee: -int(chips)})
    assert not any(net.values())
