"""The screen that several people pass round: whose turn it has, and whether their hand is open.

A hand is sent to it only after its owner's look has been saved, exactly as on the keypad.
"""

from typing import Any

from oya_engine.refusal import require
from oya_table.data import AnyVerb, Moves, TableView
from oya_table.roles import PUBLIC
from oya_table.table import Table

# These are offered alike whatever a player holds, so they can be shown beside a covered hand.
_NEEDING_NO_LOOK: tuple[AnyVerb, ...] = (
    "fold", "drop", "check", "call", "bring-in", "bet", "straddle", "play", "next", "pass-on",
    "round", "show", "post", "wait", "sit-out", "back", "dealers-choice",
)  # fmt: skip
_PATIENCE_MS = 15_000  # for which computers wait for someone who may want to call a discard


class Passing:
    def __init__(self, table: Table) -> None:
        self._table = table
        # Each of these lasts for one version of the table, so that no hand stays open by itself.
        self._picked: tuple[int, int | None] | None = None  # the version, and the player or nobody
        self._opened: tuple[int, int] | None = None  # the version and the player
        self._touched_at = 0

    def people(self) -> list[int]:
        """Clockwise, all who have no phone."""
        table = self._table
        if not table.is_open:
            return []
        view = table.glance()
        people = [
            player
            for player, status in enumerate(view["status"])
            if status != "gone" and not view["computers"][player] and player not in table.remote
        ]
        return sorted(people, key=lambda player: view["seats"][player])

    def player(self) -> int | None:
        """Who has the screen: whoever was picked, or else whoever the table is waiting for."""
        table, people = self._table, self.people()
        if people and table.alone is not None:
            return table.alone
        if self._picked and self._picked[0] == table.version:
            return self._picked[1] if self._picked[1] in people else None
        awaited = _awaited(table.view(PUBLIC)) if people else []
        return next((player for player in awaited if player in people), None)

    def pick(self, player: int | None) -> None:
        require(player is None or player in self.people(), "not-offered")
        self._picked, self._opened = (self._table.version, player), None
        self._touched_at = self._table.sitting.ticks()

    def is_open(self, player: int) -> bool:
        return self._opened == (self._table.version, player)

    def open(self, player: int) -> None:
        if self.has_secrets(player):
            self._table.look(player)
            self._opened = self._table.version, player
            self._touched_at = self._table.sitting.ticks()

    def close(self) -> None:
        self._opened = None

    def has_secrets(self, player: int) -> bool:
        """Whether the player may know a card that the table does not."""
        table = self._table
        return table.in_round and table.glance(player)["hands"] != table.glance()["hands"]

    def covered_choices(self, player: int) -> Moves:
        choices = self._table.choices(player)
        if not self.has_secrets(player):
            return choices
        safe: Any = {verb: choices[verb] for verb in choices if verb in _NEEDING_NO_LOOK}
        return safe  # type: ignore[no-any-return]

    def holds_play(self) -> bool:
        """While someone who has taken the screen out of turn decides whether to call a discard."""
        table = self._table
        if not (self._picked and self._picked[0] == table.version and table.in_round):
            return False
        is_recent = table.sitting.since(self._touched_at) < _PATIENCE_MS
        return is_recent and bool(table.glance().get("callers"))

    def after_own_move(self, player: int, was_open: bool) -> None:
        """A hand stays open while its owner's turn goes on, as from a draw to a discard."""
        table = self._table
        is_same_turn = table.in_round and table.glance()["phase"] != "bet"
        goes_on = table.holder == player or is_same_turn and table.glance()["turn"] == player
        self._picked = self._opened = None
        if was_open and goes_on:
            self.open(player)


def _awaited(view: TableView) -> list[int]:
    asked = view.get("question", {}).get("player") if view["in_round"] else None
    return view["waiting"]["players"] if asked is None else [asked]
