"""Money, real chips, tournaments, mixed games and the all-time table."""


def _count(t, *stacks):
    t.keys("".join(f"{chips}#" for chips in stacks))


def _standings(t):
    """Section by section."""
    while t.shows("ui.next"):
        t.pages()
        t.keys("#")
    t.pages()
    t.keys("#")


def real_chips(t):
    t.sit("ledger", 10 if t.largest else 5)
    night = t.table.night
    stack, players = night.ledger.chips[0], len(night.names)
    t.menu("change", "menu.money")
    t.pages()
    t.keys("4" if t.language != "en" and not t.largest else "1")
    t.keys("2#3#4", "")
    t.pages()
    t.keys("6")
    t.keys("#")
    t.keys(f"2{t.amount(500)}#", "ledger")
    t.menu("people", "menu.leave")
    t.keys(f"{players % 10}{stack // 2}##")
    t.keys("0")
    _standings(t)
    t.keys("##")
    _count(t, *[stack + 200] * (players - 1))
    t.keys("1")
    t.pages()
    t.keys(f"1{2 * stack}#")
    t.keys("*0")
    _standings(t)
    t.menu("change", "menu.count")
    _count(t, 3 * stack, *[stack] * (players - 2))
    t.keys(f"32{3 * stack}#", "miscount")
    t.leave()
    t.keys("0")
    _standings(t)
    t.menu("change", "menu.tournament")
    t.keys("2")
    _count(t, *[stack + 1] * (players - 1))
    t.keys("2#*")
    t.leave()
    t.menu("help")
    t.keys("2")
    t.pages()
    t.leave()
    t.keys("##")
    _count(t, *night.ledger.chips[: players - 1])
    _standings(t)
    t.menu("again")
    t.keys("#")
    t.menu("change", "menu.money")
    t.keys("15")
    t.menu("tools", "tools.all_time")
    t.pages()
    t.keys("#")
    t.pages()
    t.keys("C#")


def a_tournament(t):
    t.sit("ledger", 10 if t.largest else 5)
    night = t.table.night
    t.menu("change", "menu.tournament")
    t.keys(f"11{t.amount(20 if t.language == 'en' else 2000)}#2#4")
    t.keys("1#" if t.language == "en" or t.largest else "4#")
    t.keys("3")
    t.pages()
    t.keys("250#30##")
    t.keys(f"51#6{t.amount(10 if t.language == 'en' else 1000)}#7#")
    t.pages()
    t.keys("#1##")
    t.repeat("#", lambda: t.table.app.table.clock)
    t.keys("5", "knock-out")
    t.keys("#5#")
    t.menu("change", "menu.tournament", "books.add_on")
    t.keys("12#")
    t.menu("change", "menu.tournament", "books.knock_out")
    t.keys("4#C{wait 3100}", "clock-field")
    t.keys("{wait 3000}{wait 3000}{wait 3000}*")
    for player in night.tournament.alive[3:]:
        t.keys(t.seat(player) + "#")
    t.menu("change", "menu.tournament", "books.prizes")
    t.pages()
    t.keys("#")
    t.menu("change", "menu.tournament", "books.terms")
    t.keys("#")
    t.menu("change", "menu.tournament", "books.deal")
    _count(t, *[t.amount(500) * (5 - at % 5) for at in range(len(night.tournament.alive))])
    t.keys("2#", "deal")
    t.pages()
    t.keys("##2")
    _standings(t)
    t.keys("*#")
    for player in t.table.night.tournament.alive[1:]:
        t.keys(t.seat(player) + "#")
    t.history()


def out_for_good(t):
    t.sit("holdem", 3, uneven=True, cards="real")
    t.menu("change", "menu.tournament")
    t.keys("51##1##")
    t.repeat("#", lambda: t.table.app.table.clock)
    t.keys("CB#*#")
    t.keys("CC#BA")
    t.keys(t.seat(0))
    t.result()
    t.keys("#")


def out_unless_they_rebuy(t):
    t.sit("holdem", 3, uneven=True, cards="real")
    t.menu("change", "menu.tournament")
    t.keys("##")
    t.repeat("#", lambda: t.table.night.in_round)
    t.keys("CC#BA")
    t.keys(t.seat(0))
    t.result()
    t.keys("#")


def ending_early(t):
    t.sit("holdem", 3)
    t.menu("clock")
    t.keys("1##", "clock-purpose")
    t.keys("2D4#")
    t.leave()
    t.menu("change", "menu.tournament")
    t.keys("120##*D4*366*")
    t.leave()
    t.keys("#D4*")


def rounding(t):
    t.sit("ledger", 2)
    stack = t.table.night.ledger.chips[0]
    t.menu("change", "menu.money")
    t.keys("1###")
    _count(t, stack + stack // 3, stack - stack // 3)
    _standings(t)
    t.sit("ledger", 2)
    t.menu("change", "menu.money")
    t.keys("1###")
    _count(t, stack + 1, stack - 1)  # which rounds to nothing
    _standings(t)


def mending_buy_ins(t):
    t.sit("holdem", 3, bets=False)
    t.menu("change", "menu.money")
    t.keys("1#")
    t.menu("slips", "menu.buy_in")
    t.keys("1500##")
    t.menu("people", "menu.leave")
    t.keys("32")
    t.repeat("#", lambda: t.shows("books.count_later"))
    t.keys("#1#")
    t.sit("blackjack", 3)
    t.menu("people", "menu.sit_out")
    t.keys("2")
    t.menu("change", "menu.tournament")
    t.keys("#*#*")
    t.menu("slips", "menu.buy_in")
    t.keys("12#")
    t.menu("change", "menu.tournament", "books.end")


def shares_of_a_deal(t):
    t.alone()
    t.menu("tools", "tools.icm")
    t.keys("#" + "".join(f"{t.amount(n)}#" for n in (5000, 3000, 2000, 500, 300, 200)))


def straddling_and_showing(t):
    t.sit("holdem", 4, straddle=True, muck=True)
    t.keys("#CD")
    t.through("bet", "A")
    t.keys("A" + t.seat(t.round.live[0]) + "*")
    t.repeat("#", lambda: t.table.night.in_round)
    t.through("bet")
    t.keys("AC")


def mixed_games(t):
    t.sit("holdem", 4)
    t.menu("change", "menu.mix")
    t.keys("11")
    t.pages()
    t.keys("#B", "dealers-choice")
    t.keys("*")
    t.menu("change", "menu.mix")
    t.keys("31###")
    t.through("bet", "A")
    for settings in ({}, {"bets": False}):
        t.sit("holdem", 3 if settings else 7, **settings)
        t.table.journal.add(
            ("mix", 1, ["holdem", "blackjack" if settings else "draw", "three-card"])
        )
        t.keys("{wait 1}#")
        t.repeat("#" if settings else "A", lambda: t.round.over)
        t.result()
        t.keys("###")
    t.leave()
    t.menu("change", "menu.mix", "books.mix_3")


def uses_of_a_clock(t):
    t.sit("holdem", 3)
    t.menu("clock")
    t.keys("1##2D5D5*")
    t.history()


def obstacles(t):
    """Only a typed record or a change of mode can leave a table so."""
    t.sit("holdem", 3, small_blind=20, big_blind=10)
    t.keys("#")
    t.sit("holdem", 3, bets=False)
    t.table.journal.add(("count", 0, 1), ("set", "bets", True))
    t.keys("{wait 1}#")


SCENES = [
    real_chips, a_tournament, out_for_good, out_unless_they_rebuy, ending_early, rounding,
    mending_buy_ins, shares_of_a_deal, straddling_and_showing, mixed_games, uses_of_a_clock,
    obstacles,
]  # fmt: skip
