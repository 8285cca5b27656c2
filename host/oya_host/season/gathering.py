"""From folders and files to the nights that count, with a word on every file that does not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from oya_host.errors import OyaError
from oya_host.formats.textfile import LineError
from oya_host.season.copies import Copies, nights_of
from oya_host.season.records import Record, read
from oya_host.story.disputes import Dispute
from oya_host.words import FullWords


@dataclass(frozen=True)
class Remark:
    path: Path
    kind: str  # the name of a line in `season.txt`
    detail: str | Dispute = ""

    @property
    def is_fault(self) -> bool:
        return self.kind in ("unreadable", "miscount", "uncounted")

    def told(self, words: FullWords) -> str:
        detail = self.detail.told(words) if isinstance(self.detail, Dispute) else self.detail
        return words(f"season.{self.kind}", detail)


def gather(
    given: list[Path], on_device: Sequence[Record] = ()
) -> tuple[list[Copies], list[Remark]]:
    records, remarks, counted = list(on_device), [], []
    for path in {path.resolve(): path for each in given for path in _files(each)}.values():
        try:
            records.append(read(path))
        except LineError as error:
            remarks.append(Remark(path, "unreadable", str(error)))
    for night in nights_of(records):
        record = night.latest
        if record not in on_device:  # It is no surprise that a night on the device was pulled.
            copies = (other for other in night.records if other is not record)
            remarks += [Remark(other.path, "copy", record.path.name) for other in copies]
        if reason := _why_not(record):
            remarks.append(Remark(record.path, reason))
            continue
        counted.append(night)
        remarks += [Remark(record.path, "disputed", dispute) for dispute in record.disputes]
        if not any(other.label.written for other in night.records):
            remarks.append(Remark(record.path, "undated", str(night.day)))
    return counted, [*remarks, *_namesakes(counted)]


def _namesakes(nights: list[Copies]) -> Iterator[Remark]:
    """Without an identity, a night pulled before and after an undo counts as two."""
    first: dict[tuple[date | None, int | None], Record] = {}
    for record in (night.latest for night in nights):
        label = record.label
        if label.written and label.number is not None and not record.identity:
            earlier = first.setdefault((label.written, label.number), record)
            if earlier is not record:
                yield Remark(record.path, "alike", earlier.path.name)


def _files(path: Path) -> Iterator[Path]:
    """Editors make `night.oya.txt`, and a Mac leaves `._night.oya`, which is no record."""
    if not path.exists():
        raise OyaError(f"{path} does not exist; run oya pull, or name the folder of records")
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.iterdir()):
        if file.name.lower().endswith((".oya", ".oya.txt")) and not file.name.startswith("."):
            yield file


def _why_not(record: Record) -> str:
    if record.unsettled:
        return record.unsettled
    if not record.trace.has_play or not record.players:
        return "unplayed"
    return "practice" if len(record.players) < 2 and record.against_bots else ""
