"""Which of a night's tournaments ended with an ICM deal."""

from collections.abc import Iterable, Iterator

from oya_engine.accounts.results import Contest
from oya_engine.data import Entry


class Deals:
    """A deal is saved as new terms, whose shares are the prizes themselves, and then the end."""

    def __init__(self) -> None:
        self._found: set[tuple[int, int]] = set()  # each one's last round, and all that it paid

    def noting(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        rounds = 0
        shares: list[int] = []
        for entry in entries:
            if entry[0] == "round":
                rounds += 1
            elif entry == ("tournament", "over") and shares:
                self._found.add((rounds, sum(shares)))
            shares = entry[-1] if entry[0] == "buy-in" else []
            yield entry

    def __contains__(self, contest: Contest) -> bool:
        return (contest.end, sum(payout.prize for payout in contest.payouts)) in self._found
