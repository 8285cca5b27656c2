"""A night's rounds by number, read from the flash one at a time."""

from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.snapshot import night_from
from oya_table.data import Files

from .archive import Archive
from .head import Head
from .journal import entry_in

_NO_REVISION = -1


class Rounds:
    """Round 0 is the setting of the table. Each runs to the start of the next."""

    def __init__(self, files: Files, head: Head) -> None:
        self.archive = Archive(files, head.night)
        self.head = head
        self._ends = [head.page.address]  # each round's last page, newest first, as far as read
        self._corrections: list[Entry] = []
        self.reset_after = -1  # the last round read before fresh stacks or a tournament
        before, entries = self._read(0)
        self.last = before.rounds + 1 if entry_in(entries, "round") else before.rounds

    def read(self, number: int) -> tuple[Night, list[Entry]]:
        """The night before a round, and its entries."""
        while len(self._ends) <= self.last - number:
            self._read(len(self._ends) - 1)
        return self._read(self.last - number)

    def corrections(self, number: int) -> list[Entry]:
        """The corrections made to a round that has been read."""
        return [entry for entry in self._corrections if entry[1] == number]

    def paid(self, number: int, entries: list[Entry], players: int) -> list[int]:
        """By player, what a round that has been read came to, as corrected."""
        paid, result = [0] * players, entry_in(entries, "result")
        payments = [changes for _, _, _, changes in self.corrections(number)]
        if result:
            _, changes, _ = result
            payments.append(changes)
        for changes in payments:
            for player, change in enumerate(changes):
                paid[player] += change
        return paid

    def at_the_end(self) -> Night:
        """The night as it stands. It takes the last round's stated result, which is quick."""
        night, entries = self._read(0)
        for entry in entries:
            # A round of other rules ignores its moves. Only free chips has to be played again.
            skips = entry[0] == "round" and night.spec.needs_chips
            night.apply(("round", _NO_REVISION, entry[2]) if skips else entry)
        if not night.identity:
            from oya_table.migration.inheritance import inherit, outstanding

            inherit(night, outstanding(self.archive, self.head) or [])
        return night

    def _read(self, back: int) -> tuple[Night, list[Entry]]:
        page = self.archive.read(self._ends[back]) if back else self.head.page
        steps = page.steps if back else self.head.steps()
        while not page.stored_snapshot:
            page = self.archive.read(page.previous)
            steps = page.steps + steps
        entries = [entry for step in steps for entry in step]
        before = night_from(page.snapshot or [])
        if entry_in(entries, "chips", "tournament"):
            verbs = [entry[0] for entry in entries if entry[0] in ("round", "chips", "tournament")]
            number = before.rounds + 1 if "round" in verbs[:-1] else before.rounds
            self.reset_after = max(self.reset_after, number)
        if back + 1 == len(self._ends):
            self._ends.append(page.previous)
            self._corrections[:0] = [entry for entry in entries if entry[0] == "correct"]
        return before, entries
