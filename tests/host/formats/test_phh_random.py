"""Random hands both ways between Oya and PokerKit."""

import random
from collections import Counter
from decimal import Decimal

import pytest
from pokerkit import HandHistory, parse_action
from pokerkit import HoleCardsShowingOrMucking as Showing

from oya_engine.cards import UNKNOWN
from oya_engine.games import spec_of
from oya_engine.night import Night
from oya_host.formats.export.hands import hands_of
from oya_host.formats.phh import Section
from oya_host.formats.phh.table import VARIANTS
from oya_host.formats.spelling import cards
from oya_host.story import Story, tell
from oya_host.story.replay import summary
from random_play import play

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

CENT = Decimal("0.01")
DRAW_GAMES = ("N2L1D", "F2L3D", "FB")


def night_of(seed, game, limit):
    """In the variant's limit, and with many posts, straddles and beaten hands left down."""
    night, chance = Night(), random.Random(seed)
    options = {"cards": "real" if seed % 5 == 4 else "oya", "untidy": seed % 3 > 0}
    if spec_of(game).recipe:
        options["players"] = chance.randint(2, spec_of(game).most)
    for entry in play(night, seed, game=game, rounds=4, house_rules=seed % 2, **options):
        yield entry
        extras = []
        if entry[0] in ("game", "set"):
            extras = [("set", "muck", seed % 4 < 2)]
            extras += [("set", "limit", limit), ("set", "straddle", True)] if limit else []
        elif limit and not night.in_round and entry[0] in ("fold", "call") and night.able():
            extras = [("post", chance.choice(night.able()))] * chance.randrange(2)
        for extra in extras:
            night.apply(extra)
            yield extra


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 300), marks=pytest.mark.long)])
@pytest.mark.parametrize("code", VARIANTS)
def test_every_exported_hand_gives_the_same_stacks_in_pokerkit_and_in_oya(code, seeds):
    met = Counter()
    for seed in seeds:
        entries, secrets = list(night_of(seed, *VARIANTS[code])), seed % 7 == 0
        files, left_out = hands_of(entries, secrets)
        assert "read back" not in "".join(left_out), seed
        stories = {story.number: story for story in tell(entries) if isinstance(story, Story)}
        for text in map(bytes.decode, files.values()):
            history = HandHistory.loads(text)
            story, (*_, state), replayed = stories[history.hand], history, summary(Section(text))
            stacks = {story.names[p]: story.opening[p] + story.changes[p] for p in story.players}
            assert state.stacks == list(stacks.values()), text
            assert (replayed["totals"], replayed["pot"]) == (stacks, 0), text
            assert "warnings" not in replayed, text
            seen = [card for hand in story.hands.values() for card in hand.cards] + story.board
            assert secrets or cards_in(history) <= {*seen, UNKNOWN}, text
            met.update({action.verb for action in story.actions} | {"hand"})
            met["poster"] += bool(story.posters)
            met["left down"] += any(award["mucked"] for award in story.outcome["awards"])
    limit = VARIANTS[code][1]
    assert met["hand"] > len(seeds) and met["left down"]
    assert met["draw"] or code not in DRAW_GAMES
    assert met["poster"] or not limit
    assert met["straddle"] or limit not in ("no", "pot")


def cards_in(history):
    actions = [action.split() for action in history.actions]
    named = [words[-1] for words in actions if words[1] in ("dh", "db", "sm", "sd") and words[2:]]
    return set(cards(" ".join(named)))


def table_with_straddles(chance):
    """In cents. Every stack covers its forced bets, as short ones are played differently."""
    count = chance.randint(3, 7)
    blinds = [25, 50, *(chance.choice((0, 0, 0, 0, 100, 125, -50, -75)) for _ in range(count - 2))]
    antes = chance.choice(([0] * count, [7] * count, [0, 50] + [0] * (count - 2)))
    chance.shuffle(antes)
    stacks = [chance.randint(200, 3000) for _ in antes]
    return history_of(chance.choice(("NT", "PO")), antes, blinds, stacks)


def table_of_variant(chance, code):
    count = chance.randint(2, 8)
    blinds = [25, 50] + [0] * (count - 2)
    if code == "NS" and count > 2 and chance.random() < 0.5:
        blinds = [0] * (count - 1) + [50]  # Short deck is often played with a button blind.
    stacks = [chance.randint(100, chance.choice((600, 6000))) for _ in blinds]
    return history_of(code, [chance.choice((0, 7))] * count, blinds, stacks)


def history_of(code, antes, blinds, stacks):
    lists = {"antes": antes, "blinds_or_straddles": blinds, "starting_stacks": stacks}
    fixed = VARIANTS[code].limit == "fixed"
    sizes = {"small_bet": 50, "big_bet": 100} if fixed else {"min_bet": 50}
    return HandHistory(
        variant=code,
        actions=[],
        **{name: amount * CENT for name, amount in sizes.items()},
        **{name: [amount * CENT for amount in amounts] for name, amounts in lists.items()},
    )


def play_in_pokerkit(history, chance):
    """Adds random actions to the history, and returns the state that they end in."""
    state = history.create_state()

    def some(among, number):
        return "".join(chance.sample(sorted(map(repr, among)), number))

    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            continue
        if (at := state.stand_patter_or_discarder_index) is not None:
            hand = state.hole_cards[at]
            action = f"p{at + 1} sd {some(hand, chance.randint(0, len(hand)))}".strip()
        elif (at := state.hole_dealee_index) is not None:
            due = len(state.hole_dealing_statuses[at])
            action = f"d dh p{at + 1} {some(state.get_dealable_cards(due), due)}"
        elif due := state.board_dealing_count:
            action = f"d db {some(state.get_dealable_cards(due), due)}"
        elif (at := state.actor_index) is not None:
            moves = ["cc"] * 3 + ["f"] * bool(state.checking_or_calling_amount)
            least = state.min_completion_betting_or_raising_to_amount
            # After a short all-in, only PokerKit reopens the betting.
            if least and all(state.stacks[p] for p, bet in enumerate(state.bets) if bet):
                most = state.max_completion_betting_or_raising_to_amount
                moves.append(f"cbr {chance.choice((least, least, most))}")
            action = f"p{at + 1} {chance.choice(moves)}"
        else:
            action = f"p{state.showdown_index + 1} sm -"
        parse_action(state, action)
        history.actions.append(action)
    return state


def assert_same_stacks(history, state):
    text = history.dumps()
    totals = list(summary(Section(text))["totals"].values())
    assert totals == pytest.approx(state.stacks, abs=2 * CENT), text


@pytest.mark.parametrize(
    "seeds", [range(60), pytest.param(range(60, 3000), marks=pytest.mark.long)]
)
def test_a_hand_that_pokerkit_plays_gives_the_same_stacks_but_for_odd_cents(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        history = table_with_straddles(chance)
        assert_same_stacks(history, play_in_pokerkit(history, chance))


@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 1500), marks=pytest.mark.long)]
)
@pytest.mark.parametrize("code", ["NS", *DRAW_GAMES])
def test_so_does_a_hand_of_short_deck_or_of_a_draw_game(code, seeds):
    showdowns = 0
    for seed in seeds:
        chance = random.Random(seed)
        history = table_of_variant(chance, code)
        state = play_in_pokerkit(history, chance)
        shown = [step.hole_cards for step in state.operations if type(step) is Showing]
        # In deuce-to-seven the ace is only high, but PokerKit takes A-2-3-4-5 for a straight.
        if not any({card.rank for card in hand} == set("A2345") for hand in shown):
            assert_same_stacks(history, state)
            showdowns += bool(shown)
    assert showdowns > len(seeds) / 2
