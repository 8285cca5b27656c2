"""One step of a worked hand or a drill: the cards on the table, and what is said or asked."""

from dataclasses import dataclass, field

from oya_engine.cards import UNKNOWN
from oya_engine.night import Night
from oya_host.words import PageWords

from .questions import Question, names_in


@dataclass
class Row:
    """A player's cards, or the board."""

    name: str
    cards: list[int]
    down: list[int] = field(default_factory=list)  # those that only their owner would see
    note: str = ""


@dataclass
class Scene:
    rows: list[Row] = field(default_factory=list)
    text: str = ""
    question: Question | None = None
    pot: int = 0
    # For each stake: its name, the chips put on it, and the chips that came back.
    stakes: list[tuple[str, int, int]] = field(default_factory=list)


def poker_rows(night: Night, words: PageWords, shows_all: bool) -> list[Row]:
    """A worked hand `shows_all`, and a drill only what the table sees."""
    public, rows = night.view(), []
    for player, name in enumerate(names_in(words)[: len(night.names)]):
        seen = public["hands"][player]
        row = Row(name, seen)
        if shows_all:
            row.cards = night.view(player)["hands"][player]
            row.down = [card for card in row.cards if card not in seen]
            row.note = _note(night, player, words)
        rows.append(row)
    if board := [card for card in public["board"] if card != UNKNOWN]:
        rows.append(Row(words("page.board"), board))
    return rows


def _note(night: Night, player: int, words: PageWords) -> str:
    view = night.view(player)
    if player not in view["live"]:
        return words("study.folded")
    if night.in_round:
        return words("study.has_bet", view["bets"][player]) if view["bets"][player] else ""
    value = night.spec.rankings()[0].value(view["hands"][player], view["board"])
    return words.named(value) if value else ""
