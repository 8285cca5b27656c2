"""Finding the latest sound state of a night whose head cannot be trusted."""

from oya_table.data import Files
from oya_table.text.keys import TextKey

from .archive import SEGMENT, Archive
from .head import COPIES, Head, set_copies_aside
from .journal import Journal
from .sealed import Damaged
from .shelf import PARKED_HEAD, stored


def last_sound_head(files: Files, night: int, before: int = 1 << 29) -> Head | None:
    """The end of the last chapter in the archive that can be read from its snapshot on."""
    archive = Archive(files, night)
    for number, part in reversed(stored(files)):
        best = None
        if number == night and part != PARKED_HEAD:
            for page in archive.sound_pages(part * SEGMENT, min(before, (part + 1) * SEGMENT)):
                if page.stored_snapshot or (best and page.previous == best.address):
                    best = page
        if best:
            best.after = 0
            return Head(night, best, len(best.steps))
    return None


def night_left_open(files: Files) -> int:
    """When both live copies are lost: the night with no parked head, or 0."""
    found = stored(files)
    unparked = [night for night, _ in found if (night, PARKED_HEAD) not in found]
    if unparked:
        return unparked[-1]
    from oya_table.migration.heads import night_resumed_in_format_1

    parked = [night for night, part in found if part == PARKED_HEAD]
    return night_resumed_in_format_1(files, parked, last_sound_head)


def rescue(
    files: Files, head: Head | None, bad: list[str], notices: list[TextKey]
) -> Journal | None:
    set_copies_aside(files, bad)
    notice: TextKey = "fault.one_copy"
    had_copies = bool(head or bad)
    try:
        if head is None:
            raise Damaged
        head.top = head.page.after = 0  # The lost save may have written over what lay ahead.
        Journal(files, head)  # This raises Damaged unless the round can be replayed.
    except Damaged:
        set_copies_aside(files, [path for path in COPIES if head and path not in bad])
        notice, lost = "fault.round_lost", head
        if lost:
            head = last_sound_head(files, lost.night, lost.page.address)
        else:
            head = last_sound_head(files, night_left_open(files))
        if head:
            head.serial = lost.serial if lost else 0
    if head is None:
        for path in COPIES:
            if files.read(path) is not None:
                files.remove(path)
        if had_copies:
            notices.append("fault.night_lost")
        return None
    head.save_both(files)
    notices.append(notice)
    return Journal(files, head)
