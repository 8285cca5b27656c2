"""What is kept apart from any night: preferences, the roster, house rules. Each is sealed JSON."""

import json
from typing import Any

from oya_table.data import Files
from oya_table.text.keys import TextKey

from .layout import PREFS
from .sealed import Damaged, replace, seal, set_aside, unseal

LONE_CLOCK = "clock-alone"  # the levels of a clock with no night
CLOCK_PLACES = "clock-places"  # how far the last few clocks have got
DEFAULT_PREFS = {
    "language": "",  # not chosen yet
    "display": "ssd1306",
    "brightness": 3,
    "sound": True,
    "keypad_reversed": False,
    "open_seconds": 30,  # before an open hand warns that it will close; 0 for never
}
# MicroPython writes every letter as it is, and takes no such option. It would misread the pair of
# escapes that CPython writes for an emoji, and an escaped kanji takes twice the room.
_UNESCAPED: dict[str, Any] = {"ensure_ascii": False} if hasattr(json, "JSONEncoder") else {}


class Documents:
    def __init__(self, files: Files, notices: list[TextKey]) -> None:
        self._files = files
        self._notices = notices
        self.saves = 0

    def read(self, name: str) -> bytes | None:
        """None if it was never saved, or is damaged and has been set aside."""
        path = PREFS + "/" + name
        data = self._files.read(path)
        if data is None:
            return None
        try:
            return unseal(data)
        except Damaged:
            set_aside(self._files, path, data)
            self._files.remove(path)
            self._notices.append("fault.prefs")
            return None

    def write(self, name: str, body: bytes) -> None:
        replace(self._files, PREFS + "/" + name, seal(body))
        self.saves += 1

    def load(self, name: str, default: Any) -> Any:
        body = self.read(name)
        return default if body is None else json.loads(body)

    def save(self, name: str, value: Any) -> None:
        self.write(name, json.dumps(value, **_UNESCAPED).encode())

    def remove(self, name: str) -> None:
        path = PREFS + "/" + name
        if self._files.read(path, 0, 1) is not None:
            self._files.remove(path)
            self.saves += 1

    def names(self) -> list[str]:
        return self._files.names(PREFS)

    def prefs(self) -> dict[str, Any]:
        prefs = dict(DEFAULT_PREFS)
        prefs.update(self.load("device", {}))
        return prefs
