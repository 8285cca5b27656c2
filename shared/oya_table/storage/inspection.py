"""Looking over every saved night for damage, a little at a time, so that boot need not."""

from collections.abc import Iterator

from oya_table.data import Files

from .archive import SEGMENT, Archive
from .layout import NIGHTS
from .sealed import Damaged, NewerFormat, set_aside
from .shelf import head_of, night_numbers

_PAGES = 10  # This many are checked at a time.
_KEPT = 2048  # This many bytes of a damaged stretch are copied aside. The rest stay where they are.


def inspect(files: Files) -> Iterator[bool]:
    """Yields after each small piece of work: True for damage that had not been found before."""
    for night in reversed(night_numbers(files)):
        yield False
        try:
            end = head_of(files, night).page.address
        except NewerFormat:
            continue
        except Damaged:
            path = f"{NIGHTS}/{night}"
            yield night in night_numbers(files) and set_aside(files, path, files.read(path))
            continue
        archive, expected = Archive(files, night), 0
        for count, (address, after, _) in enumerate(archive.scan(0, end), 1):
            if address != expected:
                yield _report(archive, expected, address)
            expected = after
            if not count % _PAGES:
                yield False
        if expected < end:
            yield _report(archive, expected, end)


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
