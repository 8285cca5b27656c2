"""Poker Hand History files (docs/developers/phh.md)."""

from oya_host.formats.phh.files import is_phh, read_hand, sections_of
from oya_host.formats.phh.reader import Section, parse_hand

__all__ = ["Section", "is_phh", "parse_hand", "read_hand", "sections_of"]
