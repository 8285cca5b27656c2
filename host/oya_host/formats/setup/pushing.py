"""What a push changes among a device's files."""

from collections.abc import Iterator, Mapping

from oya_host.device.saved.documents import Drafts
from oya_host.device.saved.nights import Shelf
from oya_host.formats.setup import PARTS, Setup
from oya_host.formats.setup.lettering import glyphs_for
from oya_table.storage.layout import PREFS


def setup_of(drafts: Drafts) -> Setup:
    return {part: drafts.load(part, []) for part in PARTS}


def names_in(setup: Setup) -> Iterator[str]:
    for items in setup.values():
        yield from (item if isinstance(item, str) else item["name"] for item in items)


def files_for(setup: Setup, saved: Mapping[str, bytes]) -> dict[str, bytes]:
    """The glyphs come first, so that no new name is ever there without them."""
    drafts = Drafts(saved)
    before = setup_of(drafts)
    names = [*names_in(before | setup)]
    for night in Shelf(saved):
        for entry in night.entries:
            match entry:
                case ("join", name, *_) | ("rename", _, name):
                    names.append(name)
    glyphs = glyphs_for(names)
    if glyphs != (drafts.read("glyphs") or b""):
        drafts.write("glyphs", glyphs)
    for part, items in setup.items():
        if items != before[part]:
            drafts.save(part, items)
    changes = drafts.changes()
    return {path: changes[path] for path in sorted(changes, key=lambda p: p != f"{PREFS}/glyphs")}
