"""What a push changes among a device's files."""

from collections.abc import Iterator, Mapping

from oya_host.device.saved.documents import Drafts
from oya_host.device.saved.nights import SavedNight, Shelf
from oya_host.formats.setup import PARTS, Setup
from oya_host.formats.setup.lettering import glyphs_for, letters_for, short_name
from oya_host.formats.spelling import cited
from oya_table import all_time
from oya_table.storage.layout import PREFS


def setup_of(drafts: Drafts) -> Setup:
    return {part: drafts.load(part, []) for part in PARTS}


def names_in(setup: Setup) -> Iterator[str]:
    for items in setup.values():
        yield from (item if isinstance(item, str) else item["name"] for item in items)


def files_for(setup: Setup, saved: Mapping[str, bytes], notices: list[str]) -> dict[str, bytes]:
    """The glyphs come first, so that no new name is ever there without them."""
    drafts = Drafts(saved)
    before = setup_of(drafts)
    lists = [list(names_in({part: items})) for part, items in (before | setup).items()]
    for night in Shelf(saved):
        lists += _lists_of(night)
    glyphs = glyphs_for(letter for names in lists for letter in letters_for(names))
    if glyphs != (drafts.read("glyphs") or b""):
        drafts.write("glyphs", glyphs)
    for part, items in setup.items():
        if items != before[part]:
            drafts.save(part, items)
    for short, whole in _made_whole(before["roster"], setup.get("roster", [])).items():
        all_time.respell(drafts, short, whole)
        notices.append(
            f"{cited(short)} is now {cited(whole)}. Saved nights keep the short name; a season "
            "joins the two once you rename that player during a night, or with --same."
        )
    changes = drafts.changes()
    return {path: changes[path] for path in sorted(changes, key=lambda p: p != f"{PREFS}/glyphs")}


def _lists_of(night: SavedNight) -> list[list[str]]:
    """Its names as they ended, and then by itself each earlier one, which its history tells."""
    names: list[str] = []
    earlier = []
    for entry in night.entries:
        match entry:
            case ("join", name, *_):
                names.append(name)
            case ("rename", player, name):
                earlier.append([names[player]])
                names[player] = name
    return [names, *earlier]


def _made_whole(before: list[str], after: list[str]) -> dict[str, str]:
    """Earlier releases stored names shortened. This gives the one new name that each stood for."""
    wholes = {}
    for short in before:
        longer = [name for name in after if name not in before and short_name(name) == short]
        if len(longer) == 1 and short not in after:
            wholes[short] = longer[0]
    return wholes
