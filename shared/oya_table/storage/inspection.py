"""Looking over every saved night for damage, a little at a time, so that boot need not."""

from oya_table.data import Files

from .archive import SEGMENT, Archive
from .layout import NIGHTS
from .sealed import Damaged, NewerFormat, set_aside
from .shelf import head_of, night_numbers

_PAGES = 10  # This many are checked at a time.
_KEPT = 2048  # This many bytes of a damaged stretch are copied aside. The rest stay where they are.


def inspect(files: Files, night: int, address: int) -> tuple[bool, int, int]:
    """One small piece of work. Night 0 begins it, and it goes from the latest night back.

    Returns whether it found new damage, and the night and address to go on from. That night is 0
    once there is no more.
    """
    if not night:
        return False, max(night_numbers(files) + [0]), 0
    try:
        end = head_of(files, night).page.address
    except NewerFormat:
        return False, _night_before(files, night), 0
    except Damaged:
        path = f"{NIGHTS}/{night}"
        is_new = night in night_numbers(files) and set_aside(files, path, files.read(path))
        return is_new, _night_before(files, night), 0
    archive, expected = Archive(files, night), address
    for count, (start, after, _) in enumerate(archive.scan(address, end), 1):
        if start != expected:
            return _report(archive, expected, start), night, after
        if count == _PAGES:
            return False, night, after
        expected = after
    return expected < end and _report(archive, expected, end), _night_before(files, night), 0


def _night_before(files: Files, night: int) -> int:
    return max([number for number in night_numbers(files) if number < night] + [0])


def _report(archive: Archive, start: int, end: int) -> bool:
    """Play goes on meanwhile, so the stretch may since have been undone or deleted."""
    try:
        head = head_of(archive.files, archive.night)
    except Damaged:
        return False
    first = start - start % SEGMENT
    edges = [first] + [after for _, after, _ in archive.scan(first, start + 1)]
    if start >= head.page.address or start not in edges or edges[-1] > start:
        return False
    path, offset = archive.path(start), start % SEGMENT
    data = archive.files.read(path, offset, min(end - start, _KEPT))
    return set_aside(archive.files, path, data, offset)
