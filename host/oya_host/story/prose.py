"""Stories for the terminal, a line at a time."""

from collections.abc import Iterator
from math import prod

from oya_engine.cards import UNKNOWN
from oya_engine.data import Award, Payment, Value
from oya_engine.games import plain_name, title_of
from oya_host.formats.spelling import cards_text, ranks_text
from oya_host.story.disputes import Dispute
from oya_host.story.model import Action, Story
from oya_host.words import TERMINAL as words


def hand_text(value: Value) -> str:
    return words.hand(value)[0] + (f" ({cards_text(value['cards'])})" if value["cards"] else "")


def by_name(figures: dict[str, int], sign: str = "") -> str:
    return ", ".join(f"{name} {words.figure(figure, sign)}" for name, figure in figures.items())


def disagreement(dispute: Dispute) -> str:
    stated, computed = _changes(dispute, dispute.stated), _changes(dispute, dispute.computed)
    return words("story.disagreement", dispute.round, stated, computed)


def story_lines(story: Story) -> Iterator[str]:
    game = title_of(story.game) or plain_name(story.game)
    yield words("story.round", story.number, game, story.names[story.dealer])
    yield from (f"  {line}" for line in _body(story))


def _body(story: Story) -> Iterator[str]:
    names, payments = story.names, story.outcome.get("payments", [])
    for run in story.runs():
        action = run[0]
        if action.verb in ("post", "deal"):
            dealt = ", ".join(_dealing(each, names) for each in run)
            yield words(f"story.{action.event['kind']}", dealt)
        elif action.verb == "join":
            yield f"join {action.details}"
        elif action.verb not in ("void", "shows"):  # Those two are told further down.
            yield words.event(action.event, action.names or names)[0]
    caught = [payment["player"] for payment in payments if "ranks" in payment]
    for player, hand in story.hands.items():
        cards = cards_text(hand.cards) if set(hand.cards) - {UNKNOWN} else ""
        values = words.listed([words.on_board(words.hand(v)[0], v) for v in hand.values])
        if values or (cards and player not in caught):
            held = ": ".join(filter(None, (cards, values)))
            yield words("story.shows" if hand.shown else "story.held", names[player], held)
    if set(story.second_board) - {UNKNOWN}:
        yield words("story.boards", cards_text(story.board), cards_text(story.second_board))
    for award in story.outcome.get("awards", []):
        yield from _award(award, story)
    for payment in payments:
        yield from _payment(payment, names[payment["player"]])
    yield from _outcome(story)


def _dealing(action: Action, names: list[str]) -> str:
    what = cards_text(action.event.get("cards", [])) or str(action.amount)
    what = words("story.all_in", what) if action.event.get("all_in") else what
    what = words("story.second_board", what) if "board" in action.event else what
    return what if action.player is None else f"{names[action.player]} {what}"


def _award(award: Award, story: Story) -> Iterator[str]:
    first = "main_pot" if story.outcome["awards"][-1]["pot"] else "pot"
    kind = "side_pot" if award["pot"] else first
    title, names, winners = words(f"story.{kind}", award["pot"], award["amount"]), story.names, []
    title = title if award["amount"] else words("story.showdown")
    if "board" in award:
        title = words("story.board", title, award["board"])
    if award["half"] in ("high", "low", "spade", "first-half", "other-half"):
        title = words("story.half", title, award["half"].replace("-", " "))
    for player, chips in award["shares"]:
        won = words("story.wins" if award["amount"] else "poker.winner", names[player], chips)
        values = [v for v in story.hands[player].values if v.get("board") == award.get("board")]
        if award["half"] in ("low", "spade"):  # The high hand comes first.
            values = values[1:]
        winners.append(words("story.with", won, hand_text(values[0])) if values else won)
    yield f"{title}: {words.listed(winners)}"
    if beaten := award.get("beaten"):
        theirs, why = hand_text(beaten["value"]), words.reason(beaten)
        yield "  " + words("story.beats", names[beaten["player"]], theirs, why)
    elif award["mucked"]:
        yield "  " + words("story.mucked", words.listed([names[p] for p in award["mucked"]]))


def _payment(payment: Payment, name: str) -> Iterator[str]:
    if parts := payment.get("parts"):
        paid = (f"{part} {n:+}" if n else words("story.goes_back", part) for part, n in parts)
        yield f"{name}: {', '.join(paid)}"
    if "ranks" in payment:
        points, *times = payment["factors"]
        working = "".join(f" x {factor}" for factor in times if factor > 1)
        total = f" = {points * prod(times)}" if working else ""
        yield words("story.count", name, ranks_text(payment["ranks"]), f"{points}{working}{total}")


def _outcome(story: Story) -> Iterator[str]:
    if story.lost:
        yield words("story.lost")
        if story.changes:
            yield words("story.lost_together", _changes(story, story.changes))
    elif story.end in ("open", "void"):
        yield words(f"story.{story.end}")
    else:
        if story.end == "stated":
            yield words("story.other_rules" if story.other_rules else "story.stated")
        yield words("story.result", _changes(story, story.changes))
        if story.computed is not None:
            yield words("story.disputed", _changes(story, story.computed))
        if story.pot:
            yield words("story.carried", story.pot)


def _changes(story: Story | Dispute, figures: list[int]) -> str:
    players = sorted({*story.players, *(p for p, figure in enumerate(figures) if figure)})
    padded = figures + [0] * len(story.names)
    return by_name({story.names[player]: padded[player] for player in players}, "+")
