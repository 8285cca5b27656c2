"""What this version's firmware will make of a board's saved files, tried on a copy."""

from typing import Any

from oya_host.device.saved.documents import Drafts
from oya_host.errors import OyaError
from oya_table.storage.sealed import NewerFormat
from oya_table.storage.shelf import open_live


def update_warning(saved: dict[str, bytes]) -> str | None:
    """What installing would cost the night in play, if anything."""
    notices: list[Any] = []
    try:
        open_live(Drafts(saved).copy, notices)
    except NewerFormat:
        return "The saved night is from a newer Oya, and this version will not open it."
    except Exception as error:  # the firmware would stop on it too
        return f"This version cannot open the saved night ({error!r})."
    if "fault.new_rules" in notices:
        return "The round in play began under other rules and will be voided; earlier ones stand."
    return None


def with_display(saved: dict[str, bytes], kind: str) -> dict[str, bytes]:
    """The files to write so that the device drives this controller."""
    drafts = Drafts(saved)
    try:
        drafts.save("device", drafts.load("device", {}) | {"display": kind})
    except OyaError as error:
        raise OyaError("the preferences are from a newer Oya; leave out --display") from error
    return drafts.changes()
