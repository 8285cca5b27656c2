"""When play waits for someone who is making up their mind, on the keypad or on a page."""

from collections.abc import Callable

from oya_device.app import App

# How long after their last touch play still waits. Nobody is left in mid-hand by waiting to deal,
# so a host gets longer for that.
_IN_A_ROUND_MS, _BETWEEN_ROUNDS_MS = 15_000, 120_000
# A move would change what these choices do.
ABOUT_THIS_MOMENT = (
    "undo",
    "redo",
    "void",
    "drop",
    "catch-up",
    "round",
    "bomb-pot",
    "bounty",
    "end",
)


class Holding:
    def __init__(self, app: App, is_asking: Callable[[], bool]) -> None:
        """While the keypad `is_asking` about a phone nobody waits, as it simply asks again."""
        self._app, self._is_asking = app, is_asking
        self._forms: dict[str, tuple[str, int]] = {}  # by tag: the verb, and when it was touched

    def note_form(self, tag: str, verb: str | None) -> None:
        """A form of the host's is open on that screen, or with None, it has been closed."""
        if verb is None:
            self._forms.pop(tag, None)
        else:
            self._forms[tag] = verb, self._app.board.ticks()

    def by_the_keypad(self) -> bool:
        """A move would drop the host's menu, and their next key would play someone's turn."""
        app = self._app
        return app.is_aside and not self._is_asking() and self._is_recent(app.presses.pressed_at)

    def by_a_form(self) -> bool:
        in_round = self._app.table.in_round
        return any(
            self._is_recent(touched) and (verb in ABOUT_THIS_MOMENT or not in_round)
            for verb, touched in self._forms.values()
        )

    def is_held(self) -> bool:
        return self.by_the_keypad() or self.by_a_form()

    def _is_recent(self, ticks: int) -> bool:
        patience = _IN_A_ROUND_MS if self._app.table.in_round else _BETWEEN_ROUNDS_MS
        return self._app.panel.since(ticks) < patience
