"""The record: a night's entries as plain text (docs/developers/record.md)."""

from oya_host.formats.record.public import public
from oya_host.formats.record.reader import read_file, read_record
from oya_host.formats.record.writer import write_record

__all__ = ["public", "read_file", "read_record", "write_record"]
