"""One player's night, reviewed from its record, for a program or for a person."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from oya_engine.data import Entry
from oya_engine.games import plain_name
from oya_engine.night import Night
from oya_host.coach.verdicts import Fault, Verdict, costliest, habit_text, judged
from oya_host.formats import spelling
from oya_host.formats.phh import is_phh, read_hand
from oya_host.formats.record import read_file
from oya_host.formats.textfile import LineError
from oya_host.words import FullWords
from oya_table.review import Decided, decisions, is_own_move, knows_cards


@dataclass
class Review:
    name: str
    rounds: int = 0  # that the player was dealt into
    left_out: int = 0  # decisions whose cards the record lacks
    verdicts: list[Verdict] = field(default_factory=list)


def review_of(path: Path, name: str, words: FullWords) -> Review:
    """Raises LineError if the record is refused, or lacks that player or all of their cards."""
    entries = list(read_hand(path) if is_phh(path) else read_file(path))
    player, name = _player_named(entries, name, words)
    review = _review(entries, player, name, of_a_person=True)
    if not review.rounds:  # A computer had the seat all night, so it is the one that is meant.
        review = _review(entries, player, name, of_a_person=False)
    if review.left_out and not any(verdict.position.hand for verdict in review.verdicts):
        raise LineError(words("review.needs_cards", name))
    return review


def _player_named(entries: list[Entry], name: str, words: FullWords) -> tuple[int, str]:
    """With their last name of the night. One that they had earlier finds them too."""
    names: list[str] = []
    earlier: list[tuple[int, str]] = []
    for entry in entries:
        if entry[0] == "join":
            names.append(entry[1])
        elif entry[0] == "rename":
            _, player, new_name = entry
            earlier.append((player, names[player]))
            names[player] = new_name
    if not names:
        raise LineError(words("review.no_players"))
    for known in (list(enumerate(names)), earlier):
        exact = {player for player, other in known if other == name}
        alike = {player for player, other in known if spelling.plain(other) == spelling.plain(name)}
        found = sorted(exact or alike)
        if len(found) > 1:
            candidates = " / ".join(names[player] for player in found)
            raise LineError(words("review.shared_name", spelling.cited(name), candidates))
        if found:
            return found[0], names[found[0]]
    raise LineError(words("review.unknown_name", spelling.cited(name), words.listed(names)))


def _review(entries: list[Entry], player: int, name: str, of_a_person: bool) -> Review:
    night, review, rounds = Night(), Review(name), set[int]()

    def is_theirs() -> bool:
        is_dealt_in = night.in_round and night.round is not None and player in night.round.order
        return is_dealt_in and not (of_a_person and night.computers[player])

    def counted() -> Iterator[Entry]:
        for entry in entries:
            if is_theirs() and is_own_move(night, entry, player) and not knows_cards(night, player):
                review.left_out += 1
            yield entry
            if is_theirs():
                rounds.add(night.rounds)

    for decided in decisions(night, counted(), player):
        if decided and is_theirs():
            review.verdicts.append(_verdict(night, decided))
    review.rounds = len(rounds)
    return review


def _verdict(night: Night, decided: Decided) -> Verdict:
    work = judged(night, decided)
    while True:
        try:
            next(work)
        except StopIteration as done:
            verdict: Verdict = done.value
            return verdict


def summary(review: Review, words: FullWords) -> dict[str, Any]:
    """A call that was missed has no line of the record, so those have a list of their own."""
    mistakes, missed_calls = [], []
    for verdict, fault in costliest(review.verdicts):
        position = verdict.position
        item = {
            "round": position.round,
            "game": plain_name(position.game),
            "cards": spelling.cards_text(position.hand),
            "board": " / ".join(map(spelling.cards_text, position.boards)),
            "played": verdict.played,
            "better": fault.better,
            "why": _why(fault, words),
            "cost": fault.cost,
        }
        if verdict.played:
            mistakes.append(item)
        else:
            missed_calls.append(item)
    return {
        "player": review.name,
        "rounds": review.rounds,
        "decisions": len(review.verdicts),
        "left_out": review.left_out,
        "mistakes": mistakes,
        "missed_calls": missed_calls,
    }


def telling(review: Review, words: FullWords) -> Iterator[str]:
    mistakes = costliest(review.verdicts)
    yield words("review.summary", review.name, review.rounds, len(review.verdicts), len(mistakes))
    if review.left_out:
        yield words("review.left_out", review.left_out)
    if len(mistakes) > 1:
        ((habit, times),) = Counter(fault.habit for _, fault in mistakes).most_common(1)
        if times > 1:
            yield words("review.commonest", habit_text(words, habit), times, len(mistakes))
        yield words("review.in_order")
    for verdict, fault in mistakes:
        yield ""
        yield words("review.round", verdict.position.round, words.game(verdict.position.game))
        for label, text in _details(verdict, fault, words):
            yield f"  {label}: {text}"


def _details(verdict: Verdict, fault: Fault, words: FullWords) -> Iterator[tuple[str, object]]:
    position = verdict.position
    if position.hand:
        yield words("review.your_cards"), words.cards(position.hand)
    for board in position.boards:
        yield words("page.board" if position.melds is None else "melding.pile"), words.cards(board)
    if position.melds:
        yield words("melding.melds"), " / ".join(map(words.cards, position.melds))
    for name, cards in position.rivals:
        yield name, words.cards(cards)
    if position.wild:
        yield words("setting.wild"), " ".join(map(words.rank, position.wild))
    if position.pot is not None:
        yield words("poker.pot"), position.pot
    if position.to_call:
        yield words("poker.to_call"), position.to_call
    yield words("review.played"), words.event(verdict.event, position.names, verdict.area)[0]
    yield words("review.better"), words.event(fault.reason, [], "hint.")[0]


def _why(fault: Fault, words: FullWords) -> str:
    _, _, why = words.event(fault.reason, [], "hint.")[0].partition(": ")
    return why  # Before the colon, the line names the move.
