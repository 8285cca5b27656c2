"""A seeded player of random legal nights, the same on every runtime.

    for entry in entries(seed=7, game="rummy"): ...   # to feed a night, journal or record
    for entry in play(night, seed=7): ...             # each already applied to `night`

Options: `game` (else any, and it may change), `cards` ("oya", "real" or "no-bets"), `players`,
`rounds`, `untidy` (people come and go, slips are mended), `house_rules` (random settings and short,
uneven stacks) and `results` (a `result` entry after each round). None picks at random.
"""

from oya_engine.games import spec_of
from oya_engine.games.every import NAMES
from oya_engine.night import MOST_PEOPLE, NETS, REVISION, Night
from oya_engine.seating import GONE, PLAYING, SEATS
from random_moves import Chance, move

LONGEST_ROUND = 400  # moves; rummy hands can be such that nobody ever goes out

_FIGURES = {
    "ante": (0, 1, 1, 3),
    "bb_ante": (0, 0, 10),
    "bring_in": (1, 2, 3, 5),
    "small_bet": (5, 10),
    "big_bet": (10, 20),
    "small_blind": (0, 1, 2, 5),
    "big_blind": (5, 10),
    "raises": (0, 1, 3, 3, 5),
    "max_bet": (0, 1, 5, 10),
    "draw_min": (2, 2, 3),
    "three_sevens": (2, 3, 10),
    "target": (50, 100, 500),
    "deals": (2, 10),
    "ace": (1, 15),
    "ante_bonus": ([5, 4, 1], [5, 3, 0]),
    "pair_plus": ([40, 30, 6, 4, 1], [40, 30, 6, 3, 1]),
    "prime": ([3, 4], [2, 5]),
}


def entries(seed, **options):
    return play(Night(), seed, **options)


def play(night, seed, **options):
    for entry in Evening(night, seed, **options).entries():
        night.apply(entry)
        yield entry


class Evening:
    def __init__(
        self,
        night,
        seed,
        game=None,
        cards=None,
        players=None,
        rounds=3,
        untidy=True,
        house_rules=True,
        results=False,
    ):
        self.night, self.chance = night, Chance(seed)
        self.game, self.cards, self.players, self.rounds = game, cards, players, rounds
        self.untidy, self.house_rules, self.results = untidy, house_rules, results

    def entries(self):
        night, chance = self.night, self.chance
        game = self.game or chance.choice(NAMES)
        for _ in range(self.players or chance.between(2, spec_of(game).most)):
            yield self.newcomer(0, 0)
        yield from self.new_game(game)
        if self.house_rules and night.spec.chips:
            yield ("chips", [self.stack() for _ in night.names])
        for _ in range(self.rounds):
            yield from self.get_ready()
            yield from self.round()
            while self.untidy and chance.one_in(2):
                yield from self.slip() if chance.one_in(2) else self.coming_or_going()
        if self.untidy and chance.one_in(2):
            yield ("end",)

    def newcomer(self, seat, chips):
        return ("join", "P" + str(len(self.night.names) + 1), seat, chips)

    def stack(self):
        return self.chance.between(1, self.chance.choice((4, 30, 100, 300)))

    def new_game(self, game):
        yield ("game", game)
        known = self.night.settings
        cards = self.cards or self.chance.choice(("oya", "oya", "oya", "real", "real", "no-bets"))
        if cards == "real" and "cards" in known:
            yield ("set", "cards", "real")
        if cards == "no-bets" and "bets" in known:
            yield ("set", "bets", False)
        for name, _, allowed in self.night.spec.settings:
            if self.house_rules and name not in ("cards", "bets") and self.chance.one_in(2):
                yield ("set", name, self.chance.choice(_FIGURES.get(name, allowed)))

    def get_ready(self):
        night = self.night
        if night.match_over:
            yield ("match",)
        for player, status in enumerate(night.seating.status):
            seated = status != GONE or len(night.seating.present()) < SEATS
            if len(night.able()) < 2 and status != PLAYING and seated:
                yield ("back", player)
        for player in night.seating.present():
            chips = night.ledger.chips[player]
            broke = (night.counts_chips or night.tournament and night.spec.chips) and chips < 1
            if broke and (len(night.able()) < 2 or self.chance.one_in(3)):
                yield ("rebuy", player, self.stack() - chips)
        while len(night.able()) > night.spec.most:
            yield ("sit-out", self.chance.choice(night.able()))
        for player in night.owing_blind():
            if not self.chance.one_in(3):
                yield (self.chance.choice(("post", "wait")), player)

    def round(self):
        night, chance = self.night, self.chance
        known = night.settings.get("cards") == "oya"
        yield ("round", REVISION, bytes(chance.below(256) for _ in range(32)) if known else None)
        chance.boldness = chance.below(4)
        for _ in range(LONGEST_ROUND):
            if not night.in_round or self.untidy and chance.one_in(200):
                break
            if self.untidy and chance.one_in(100):
                yield from self.coming_or_going()
            yield move(night, chance, self.untidy)
        if night.in_round:
            yield ("void",)
        elif self.results:
            yield night.result()
        for player in night.round.order:
            if self.untidy and night.offer(player, "show") is not None and chance.one_in(2):
                yield ("shows", player, list(night.round.hands[player]))

    def coming_or_going(self):
        night, chance = self.night, self.chance
        present, player = night.seating.present(), chance.below(len(night.names))
        verb = chance.choice(("join", "sit-out", "leave", "seat", "seat", "rebuy", "rename"))
        room = len(present) < SEATS
        if verb == "join":
            if room and len(night.names) < MOST_PEOPLE:
                yield self.newcomer(chance.between(0, SEATS), night.spec.chips and self.stack())
        elif night.seating.status[player] != PLAYING:
            if room or player in present:
                renewed = player in night.ledger.missed_reset and night.ledger.buy_in
                yield ("back", player, renewed) if renewed else ("back", player)
        elif verb == "seat":
            yield (verb, player, chance.between(1, SEATS))
        elif verb == "rebuy":
            yield (verb, player, self.stack())
        elif verb == "rename":
            yield (verb, player, chance.choice(("Ann Lee ", "はな", "Q")) + str(player + 1))
        elif len(present) > 2:
            yield (verb, player)

    def slip(self):
        night, chance = self.night, self.chance
        verb = chance.choice(("dealer", "move", "correct", "game", "chips", "tournament", "money"))
        one, other = chance.some(night.seating.present(), 2)
        in_chips = bool(night.spec.chips)
        first = 1 if in_chips else night.match.start + 1
        if verb == "dealer":
            yield (verb, one)
        elif verb == "move" and night.ledger.chips[one] > 0:
            yield (verb, one, other, chance.between(1, night.ledger.chips[one]))
        elif verb == "correct" and first <= night.rounds:
            changes = [0] * len(night.names)
            changes[one] = chance.between(1, 20)
            changes[other] = -changes[one]
            unit = NETS if in_chips and changes[one] > 15 else in_chips
            yield (verb, chance.between(first, night.rounds), unit, changes)
        elif verb == "tournament" and in_chips and not night.tournament:
            yield (verb,)
            shares = chance.choice(([], [50, 30, 20], [7, 3]))
            yield ("buy-in", chance.choice((0, 7, 2000)), 4, chance.below(9), 50, shares)
        elif verb == "tournament" and night.tournament and one in night.tournament.alive:
            if night.real_chips and night.tournament.alive[1:]:
                yield ("knocked-out", one)
            elif one not in night.tournament.added_on:
                yield ("add-on", one)
        elif verb == "money" and not any(night.ledger.fees):
            currency, step = chance.choice(("", "$", "¥")), chance.choice((1, 25, 100))
            yield (verb, currency, chance.choice((3, 1000)), chance.choice((1, 20)), step)
        elif verb == "game":
            yield from self.new_game(self.game or chance.choice(NAMES))
        elif verb == "chips" and in_chips:
            yield (verb, [self.stack() for _ in night.seating.present()])
