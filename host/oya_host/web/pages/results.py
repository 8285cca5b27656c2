"""A round's result with one line for each person, however many pots they took."""

from dataclasses import dataclass, field

from oya_engine.data import Award, Outcome, Payment, Value


@dataclass
class Line:
    player: int
    amount: int = 0
    verb: str = "won"  # `won`, `lost`, `level_with`, or `scored` where the lowest wins
    awards: list[Award] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)  # the high hand, the low, or both
    payment: Payment | None = None

    @property
    def deciding(self) -> Award | None:
        """The first pot whose winning needs a reason."""
        told = ("beaten", "unopposed")
        return next((award for award in self.awards if any(map(award.get, told))), None)


def lines_of(outcome: Outcome, reader: int | None) -> list[Line]:
    """The best comes first, except that the player who is reading comes before everyone."""
    lines = _winners(outcome.get("awards", [])) + _payments(outcome)
    return sorted(lines, key=lambda line: line.player != reader)


def _winners(awards: list[Award]) -> list[Line]:
    lines: dict[int, Line] = {}
    for award in awards:
        for player, chips in award["shares"]:
            line = lines.setdefault(player, Line(player))
            line.amount += chips
            line.awards.append(award)
            if (value := award.get("value")) and value not in line.values:
                line.values.append(value)
    return list(lines.values())


def _payments(outcome: Outcome) -> list[Line]:
    lowest_wins, lines = outcome.get("lowest_wins"), []
    for payment in outcome.get("payments", []):
        change = payment["change"]
        line = Line(payment["player"], change, "scored", payment=payment)
        if not lowest_wins:
            line.verb = "won" if change > 0 else "lost" if change < 0 else "level_with"
        lines.append(line)
    return sorted(lines, key=lambda line: line.amount, reverse=not lowest_wins)
