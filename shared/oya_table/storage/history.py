"""Reading a night a chapter at a time: one round, and what the table did before the next."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .archive import NOWHERE, Archive
from .codec import Step
from .head import Head


class Chapter(NamedTuple):
    snapshot: list[Any]  # of the night before the first step
    steps: list[Step]


def chapters_back(archive: Archive, head: Head) -> Iterator[Chapter]:
    """Newest first. Raises Damaged on reaching a page that cannot be read."""
    page, steps = head.page, head.page.steps[: head.cursor]
    while True:
        if snapshot := page.snapshot:
            yield Chapter(snapshot, steps)
            steps = []
        if page.previous == NOWHERE:
            return
        page = archive.read(page.previous)
        steps = page.steps + steps


def chapters(archive: Archive, head: Head) -> Iterator[Chapter | None]:
    """Oldest first, with None wherever something was lost to damage."""

    def pages() -> Iterator[tuple[Any, list[Step]]]:
        for page in archive.sound_pages(0, head.page.address):
            yield page, page.steps
        yield head.page, head.steps()

    chapter: Chapter | None = None
    expected = NOWHERE
    for page, steps in pages():
        lost, expected = page.previous != expected, page.address
        if chapter and (lost or page.stored_snapshot):
            yield chapter
            chapter = None
        if lost:
            yield None
        if snapshot := page.snapshot:
            chapter = Chapter(snapshot, list(steps))
        elif chapter:
            chapter.steps.extend(steps)
    if chapter:
        from oya_table.migration.inheritance import with_inheritance

        yield Chapter(chapter.snapshot, with_inheritance(archive, head, *chapter))
