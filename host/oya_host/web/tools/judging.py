"""The hand judge: tap the cards of each hand, and see which wins and why."""

from dataclasses import dataclass, field

from oya_device.screens.tools.judge import MOST_HANDS
from oya_engine.cards import ACE, SPADES, suit_of
from oya_engine.games import Game, game_names, more_game_names, spec_of
from oya_engine.games.recipes.game import RecipeGame
from oya_engine.ranking.high import Ranking
from oya_engine.ranking.judging import judge
from oya_engine.shapes import Bounds
from oya_host.web.room.room import Room
from oya_host.web.tools.asked import Asked, Drawn
from oya_table.plans import house_rules
from oya_table.table import Table


@dataclass
class _Pile:
    number: int  # of the hand, or 0 for the board
    size: Bounds
    cards: list[int] = field(default_factory=list)
    down_spade: int | None = None

    @property
    def is_whole(self) -> bool:
        return len(self.cards) >= self.size.least

    @property
    def has_room(self) -> bool:
        return len(self.cards) < self.size.most

    @property
    def spades(self) -> list[int]:
        return [card for card in self.cards if suit_of(card) == SPADES]


def hands(room: Room, asked: Asked) -> Drawn:
    games = _games_to_judge(room.table)
    tonights = room.table.spec.name if room.table.has_night else ""
    spec = spec_of(asked.one_of("game", games, tonights if tonights in games else games[0]))
    rankings, follows_queen = spec.rankings(), False
    follows = asked.one_of("follows", range(ACE + 1), None)
    if isinstance(spec, RecipeGame) and (follows_queen := spec.parsed.follows_queen):
        rankings = spec.rankings(spec.wild_ranks([] if follows is None else [follows]))
    pack = spec.pack({"joker": "joker" in spec.defaults()})
    piles = _piles(spec, pack, asked)
    filling = _take_the_tap(piles, pack, asked)
    asks_for_spades = spec.has_up_cards and any(each.takes_down_cards for each in rankings)
    return {
        "games": games,
        "game": spec.name,
        "follows_queen": follows_queen,
        "follows": follows,
        "pack": pack,
        "piles": piles,
        "taken": [card for pile in piles for card in pile.cards],
        "filling": filling.number,
        "may_add": piles[-1].number < MOST_HANDS,
        "asks_for_spades": asks_for_spades,
        "verdicts": _verdicts(rankings, piles, asks_for_spades),
    }


def _games_to_judge(table: Table) -> list[str]:
    """Oya's own, and then the house games, tonight's among them."""
    saved = [rule["game"] for rule in house_rules(table.documents)]
    tonights = [table.spec.name] if table.has_night else []
    games = dict.fromkeys([*game_names(), *more_game_names(with_cards=True), *saved, *tonights])
    return [game for game in games if spec_of(game).ranked_by]


def _piles(spec: Game, pack: list[int], asked: Asked) -> list[_Pile]:
    count = asked.one_of("hands", range(2, MOST_HANDS + 1), 2) + asked.has_pressed("add")
    piles = [_Pile(0, spec.board)] if spec.board.most else []
    piles += [_Pile(number, spec.hand) for number in range(1, min(count, MOST_HANDS) + 1)]
    left = [] if asked.has_pressed("clear") else list(pack)
    for pile in piles:
        for card in asked.numbers(f"pile{pile.number}"):
            if card in left and pile.has_room:
                left.remove(card)
                pile.cards.append(card)
        pile.down_spade = asked.one_of(f"spade{pile.number}", pile.spades, None)
    return piles


def _take_the_tap(piles: list[_Pile], pack: list[int], asked: Asked) -> _Pile:
    """A card joins the pile that is being filled, or leaves its own. Gives the next to fill."""
    by_number = {pile.number: pile for pile in piles}
    filling = by_number[asked.one_of("filling", list(by_number), piles[0].number)]
    card = asked.pressed("card", pack)
    if card is None:
        return {"add": piles[-1], "clear": piles[0]}.get(asked.text("press"), filling)
    for pile in piles:
        if card in pile.cards:
            pile.cards.remove(card)
            pile.down_spade = None if pile.down_spade == card else pile.down_spade
            return pile
    if filling.has_room:
        filling.cards.append(card)
    return (
        filling if filling.has_room else next((pile for pile in piles if not pile.cards), filling)
    )


def _verdicts(rankings: list[Ranking], piles: list[_Pile], asks_for_spades: bool) -> list[Drawn]:
    """One for each half of the pot. There is none while the board or any hand is only begun."""
    boards, held = [p for p in piles if not p.number], [p for p in piles if p.number and p.cards]
    if not (held and all(pile.is_whole for pile in boards + held)):
        return []
    verdicts = []
    for ranking in rankings:
        side, judged = "low" if ranking.is_low else "high", [pile.cards for pile in held]
        if ranking.takes_down_cards:
            side = "spade"
            if asks_for_spades:
                judged = [[] if pile.down_spade is None else [pile.down_spade] for pile in held]
        placed, beaten = judge(ranking, judged, boards[0].cards if boards else [])
        verdicts.append(
            {
                "side": side if rankings[1:] else "",
                "placed": [(place, held[at].number, value) for place, at, value in placed],
                "beaten": beaten,
                "loser": beaten and held[beaten["player"]].number,
            }
        )
    return verdicts
