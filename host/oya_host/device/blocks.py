"""How much of the Pico's flash some files take."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from oya_device.layout import BLOCK

MOST_BLOCKS = (16 << 20) // BLOCK  # on any board

_INLINE = BLOCK // 8  # littlefs keeps a file this small among its folder's entries
_ENTRY = 64  # a name, its tags and a time stamp
_LINKS = 8  # each block of a file but the first starts with pointers, two on average


def least_blocks(data: bytes) -> int:
    return 0 if len(data) <= _INLINE else -(-len(data) // BLOCK)


def blocks_for(sizes: Mapping[str, int]) -> int:
    """An estimate, never low by much, from each file's size by its path."""
    blocks, entries = 0, dict[PurePosixPath, int]()
    for name, size in sizes.items():
        path = PurePosixPath(name)
        for folder in path.parents:
            entries.setdefault(folder, 0)
        entries[path.parent] += _ENTRY + (size if size <= _INLINE else 0)
        if size > _INLINE:
            blocks += -(-(size - _LINKS) // (BLOCK - _LINKS))
    # Entries lie in pairs of blocks, and a pair splits when it is half full.
    return blocks + sum(2 * (1 + used // (BLOCK // 2)) for used in entries.values())
