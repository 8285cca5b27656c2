"""Opening or changing a tool. This is done in the table's thread."""

from collections.abc import Callable

from oya_engine.refusal import Refused, require
from oya_host.web.pages.wording import macros, refusal_in, words_in
from oya_host.web.room.room import Room
from oya_host.web.tools import chips, device, judging, records, shuffling
from oya_host.web.tools.asked import Asked, Drawn
from oya_table.storage.sealed import Damaged

TOOLS: dict[str, Callable[[Room, Asked], Drawn]] = {
    "hands": judging.hands,
    "pots": chips.pots,
    "icm": chips.icm,
    "prizes": chips.prizes,
    "seats": shuffling.seats,
    "deal": shuffling.deal,
    "history": records.history,
    "scores": records.scores,
    "nights": records.nights,
    "all_time": records.all_time,
    "saved": device.saved,
    "settings": device.settings,
}


def use(room: Room, tag: str, tool: str, asked: Asked, language: str) -> dict[str, str]:
    """The JSON for static/tools.js: a `title`, and then the tool's `html` or else a `problem`."""
    reply = {"title": words_in(language)(f"host.tool_{tool}")}
    try:
        require(room.roles.is_host(tag), "not-offered")
        drawn = TOOLS[tool](room, asked)
    except Refused as refusal:
        reason = refusal.args
    except Damaged:
        reason = ("damaged",)
    except OSError:
        reason = room.taps.unsaved().args
    else:
        return reply | {"html": str(getattr(macros(language, "tools.html"), tool)(drawn))}
    return reply | {"problem": refusal_in(language, list(reason))}
