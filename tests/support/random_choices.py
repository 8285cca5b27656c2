"""Random choices for any role, made only from what the table says that it will take."""

from oya_engine.cards import UNKNOWN, rank_of
from oya_engine.refusal import Refused
from random_moves import Chance
from random_recipes import CHOICES, made_up_play

# A question's bounds cannot say these, so it gives the reason and is asked again.
# docs/developers/table.md lists them. Once every question is answered, nothing may be refused.
EXPLAINED = {
    "settings": {"stakes"},
    "correct": {"tournament-over", "no-such-round"},
    "dealers-choice": {"too-many"},
    "catch-up": {"at-least"},
    "games": {"mix-too-large"},
    "recipe": {
        "step-own", "step-common", "step-early", "step-empties", "recipe-clash", "recipe-badugi",
        "recipe-two", "recipe-five", "recipe-needs", "too-many-rules",
    },
}  # fmt: skip
_ATTEMPTS = 200
# These leave the night or its game, and so they are made rarely.
LEAVING = ("new-night", "same-again", "play-alone", "practice", "gather", "resume", "end", "game")


def pick(face, chance, hosts_share, shunned=()):
    """A role and its choice. Play goes on, unless it is the host's time to interfere."""
    assert face.choices("public") == {}
    computers = face.view()["computers"]
    people = [player for player, level in enumerate(computers) if not level]
    playing, hosting = [], []
    for role in ["host", *people]:
        for verb, offer in face.choices(role).items():
            if verb in shunned or verb in LEAVING and chance.random() < 0.8:
                continue
            interferes = "questions" in offer and verb != "round" or verb in ("drop", "finish")
            (hosting if interferes else playing).append((role, verb, offer))
    if chance.random() < hosts_share or not playing:
        playing = hosting
    if not playing:
        return pick(face, chance, hosts_share, shunned)
    role, verb, offer = chance.choice(playing)
    return role, random_choice(face, chance, role, verb, offer)


def random_choice(face, chance, role, verb, offer):
    if "questions" in offer:
        return _hosts_choice(face, chance, verb)
    if "options" in offer:
        return [verb, *chance.choice(offer["options"] + offer.get("variants", []))]
    if "weights" in offer:
        return [verb, *_stakes(chance, offer)]
    choice, held = [verb], face.view(role)["board"] if verb == "board" else []
    if "by_player" in offer:
        player = chance.choice([player for player, own in enumerate(offer["by_player"]) if own])
        offer, held = offer["by_player"][player], face.view(role)["hands"][player]
        choice.append(player)
        if verb == "shows" and (by_rank := face.choices(player).get("left")):
            offer = _with_no_fifth(offer, by_rank["asks"][0]["pool"])
    # Real cards that were keyed in before are still there.
    known = [card for card in held if card != UNKNOWN]
    return [*choice, *(_detail(chance, ask, known) for ask in offer.get("asks", []))]


def _with_no_fifth(offer, ranks_left):
    """Hands that were counted by rank alone use up cards, and no pool can say of which suits."""
    (ask,), ranks_left, pool = offer["asks"], list(ranks_left), []
    for card in ask["pool"]:
        if rank_of(card) in ranks_left:
            ranks_left.remove(rank_of(card))
            pool.append(card)
    return {"asks": [ask | {"pool": pool}]}


def _figure(chance, least, most):
    """The ends of a range are where the slips are, and small figures keep a game going."""
    if chance.random() < 0.1:
        return chance.choice([least, most])
    least = max(least, min(most, -20))
    return chance.randint(least, min(most, least + 40))


def _some(chance, pool, least, most):
    return chance.sample(pool, chance.randint(least, min(most, len(pool))))


def _detail(chance, ask, known=()):
    kind, least, most, pool = ask["kind"], ask["least"], ask["most"], ask["pool"]
    if kind in ("number", "player"):
        return chance.choice(pool) if pool else _figure(chance, least, most)
    if kind == "totals":
        return [_figure(chance, low, high) for low, high in pool]
    others = [item for item in pool if item not in known]
    return [*known, *_some(chance, others, max(0, least - len(known)), most - len(known))]


def _stakes(chance, offer):
    """Three Card Poker's, which have to fit the stack together."""
    while True:
        stakes = [chance.choice([0, _detail(chance, ask)]) for ask in offer["asks"]]
        cost = sum(stake * weight for stake, weight in zip(stakes, offer["weights"], strict=True))
        if cost <= offer["all_in"] and any(stakes[place] for place in offer["one_of"]):
            return stakes


def _hosts_choice(face, chance, verb):
    choice, question = [verb], face.question(verb)
    for _ in range(_ATTEMPTS):
        if question is None:
            return choice
        answer = _answer(chance, question)
        try:
            question = face.question(*choice, answer)
        except Refused as refusal:
            explained = EXPLAINED.get(question["kind"]) or EXPLAINED.get(verb, ())
            assert refusal.args[0] in explained, (choice, question, answer)
        else:
            choice.append(answer)
    raise AssertionError(f"{choice} is offered, but no answer is taken for {question}")


def _answer(chance, question):
    if question.get("optional") and chance.random() < 0.3:
        return None
    # The usual games are only a start, which may be too few for a mix.
    if "usual" in question and question["kind"] != "games" and chance.random() < 0.4:
        return question["usual"]
    return ANSWERS[question["kind"]](chance, question)


def _option(chance, question):
    return chance.choice([option["value"] for option in question["options"] if option])


def _number(chance, question):
    return _figure(chance, question["least"], question["most"])


def _selection(chance, question):
    return _some(chance, question["pool"], question["least"], len(question["pool"]))


def _name(chance, question):
    taken = [name.lower() for name in question["taken"]]
    names = ["Ann", "ben", "花子", "Zoë", *(f"Guest {number}" for number in range(40))]
    return chance.choice([name for name in names if name.lower() not in taken][:5])


def _people(chance, question):
    most_level = 3 if question["allows_computers"] else 0
    return [[name, chance.randint(0, most_level)] for name, _ in question["usual"]]


def _settings(chance, question):
    changed = {}
    for field in _some(chance, question["fields"], 0, 2):
        usual, allowed = field["usual"], field["allowed"]
        if isinstance(usual, (bool, str)):
            changed[field["name"]] = chance.choice(allowed)
        elif isinstance(usual, list):
            changed[field["name"]] = [_figure(chance, *allowed) for _ in usual]
        else:
            changed[field["name"]] = _figure(chance, *allowed)
    return changed


def recipe(chance, question):
    made_up = Chance(chance.randrange(10**6))
    answer = {name: made_up.choice(values) for name, values in CHOICES[:6]}
    return answer | {"name": chance.choice(["Ours", "A: b; {c}"]), "play": made_up_play(made_up)}


def _money(chance, question):
    sign, step = chance.choice(question["currencies"]), chance.choice([1, 5, 100])
    return [sign, chance.randint(1, 1000), chance.randint(1, 50), step]


def _terms(chance, question):
    return {
        "buy_in": chance.choice([0, 20]),
        "last_level": chance.randint(0, 2),
        "add_on_price": chance.choice([0, 10]),
        "add_on_chips": chance.choice([0, 500]),
        "shares": chance.choice([[], [1], [50, 30, 20]]),
        "money": _money(chance, question),
    }


def _results(chance, question):
    results, amount = list(question["usual"]), chance.randint(1, 2000)
    if question["pool"]:
        results[chance.choice(question["pool"])] += amount
        if question["balanced"]:
            results[chance.choice(question["pool"])] -= amount
    return results


def _levels(chance, question):
    levels = [[1, 5, 10, 0], [1, 0, 0, 0], [2, 10, 20, 2], [1, 50, 100, 0]][: chance.randint(1, 4)]
    return {"levels": levels, "playing": chance.choice([None, chance.randrange(len(levels))])}


ANSWERS = {
    "confirm": lambda chance, question: True,
    "player": lambda chance, question: chance.choice(question["pool"]),
    "winners": lambda chance, question: [_detail(chance, ask) for ask in question["asks"]],
    "number": _number,
    "seat": _number,
    "option": _option,
    "game": _option,
    "players": _selection,
    "games": _selection,
    "name": _name,
    "people": _people,
    "settings": _settings,
    "money": _money,
    "terms": _terms,
    "results": _results,
    "levels": _levels,
    "recipe": recipe,
}
