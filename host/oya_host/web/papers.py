"""The report and the season, for a page to offer. They are made from a copy of a device's files."""

from typing import Literal

from oya_host import folders
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import FOLDERS, from_shelf, source_of
from oya_host.errors import OyaError
from oya_host.report import file_of
from oya_host.season.gathering import gather
from oya_host.season.records import unpulled
from oya_host.season.tables import Season
from oya_host.season.writing import page_of
from oya_table.data import Files


def copy_of(files: Files) -> dict[str, bytes]:
    """Call it on the thread that runs the table. The copy holds hidden cards, so never send it."""
    paths = [f"{folder}/{name}" for folder in FOLDERS for name in files.names(folder)]
    return {path: data for path in paths if (data := files.read(path)) is not None}


def report(
    saved: dict[str, bytes], number: int, language: str, form: Literal["html", "txt", "png"]
) -> bytes:
    """Of the night with that number, or of the latest for 0."""
    return file_of(from_shelf(Shelf(saved), number or None), language, form, secrets=False)


def season(saved: dict[str, bytes], language: str) -> str:
    """Over the device's nights and the pulled records. A night that is in both counts once."""
    readable = [night for night in Shelf(saved) if night.entries]
    on_device = [unpulled(source_of(night), night.number) for night in readable]
    folder = folders.records()
    nights, remarks = gather([folder] if folder.is_dir() else [], on_device)
    if not nights:
        raise OyaError("there is no night to count yet; finish a round between two people first")
    return page_of(Season(nights, []), remarks, language).decode()
