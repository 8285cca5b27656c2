"""What format 1 did differently with the head of a night."""

import struct
from collections.abc import Callable
from typing import Any

from oya_table.data import Files
from oya_table.storage.layout import NIGHTS
from oya_table.storage.sealed import Damaged, format_of
from oya_table.storage.secrecy import REWOUND, Secrecy


def secrecy_of_format_1(body: bytes, at: int) -> tuple[Secrecy, int]:
    """It had a bit for each hand that was opened, and a byte for an undo. Also where those end."""
    secrecy = Secrecy()
    secrecy.opened = secrecy.opened_untold = struct.unpack_from("<I", body, at)[0]
    if body[at + 4]:
        secrecy.announce(REWOUND)
    return secrecy, at + 5


def night_resumed_in_format_1(
    files: Files, parked: list[int], last_sound_head: Callable[[Files, int], Any]
) -> int:
    """It left a resumed night's head parked, so that night's pages run on beyond its head."""
    from oya_table.storage.head import head_from

    outgrown = [(0, 0)]
    for night in parked:
        data = files.read(f"{NIGHTS}/{night}")
        try:
            head = head_from(data) if format_of(data) == 1 else None
        except Damaged:
            continue
        last = head and last_sound_head(files, night)
        if head and last and last.page.address >= max(head.top, head.page.address + 1):
            outgrown.append((last.page.address - head.page.address, night))
    return max(outgrown)[1]
