"""What a tool is sent, read forgivingly, since its fields are still being filled in."""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

from oya_engine.games import MOST_CHIPS
from oya_engine.refusal import require
from oya_host.web.forms.fields import Fields

Drawn: TypeAlias = dict[str, Any]  # what a tool's macro is given
Option = TypeVar("Option")


class Asked(Fields):
    def one_of(self, name: str, options: Sequence[Option], usual: Option) -> Option:
        return next((option for option in options if str(option) == self.text(name)), usual)

    def chips(self, name: str) -> int:
        """It is 0 while the field is empty."""
        chips = self.number(name, 0)
        require(0 <= chips <= MOST_CHIPS, "chips-between", 0, MOST_CHIPS)
        return chips

    def pressed(self, button: str, options: Sequence[Option]) -> Option | None:
        """Which of those buttons was pressed, if any. Each sends its name and then its option."""
        named = [option for option in options if self.text("press") == f"{button} {option}"]
        return named[0] if named else None

    def has_pressed(self, button: str) -> bool:
        return self.text("press") == button
