"""A PHH file for each round that the format can hold."""

from collections.abc import Iterable

from oya_engine.data import Entry
from oya_host.device.saved.records import SECRETS_MARK
from oya_host.formats.phh.via_pokerkit import Inexpressible
from oya_host.formats.phh.writer import write_hand
from oya_host.story import Story, tell

PATTERN = "round-*.phh"


def hands_of(entries: Iterable[Entry], secrets: bool) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and a line for each reason that left rounds out."""
    files, refused = {}, dict[str, list[str]]()
    for story in tell(entries, secrets):
        if isinstance(story, Story):
            try:
                text = (SECRETS_MARK if secrets else "") + write_hand(story)
                files[PATTERN.replace("*", f"{story.number:04}")] = text.encode()
            except Inexpressible as error:
                refused.setdefault(str(error), []).append(str(story.number))
    lines = []
    for reason, numbers in refused.items():
        noun = "rounds" if len(numbers) > 1 else "round"
        lines.append(f"Not as PHH, {noun} {', '.join(numbers)}: {reason}")
    return files, lines
