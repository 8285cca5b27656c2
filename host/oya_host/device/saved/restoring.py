"""What is checked before a backup is restored, and what is changed in it to suit the device."""

import json
from collections.abc import Mapping

from oya_host.device.saved.documents import Drafts
from oya_host.device.saved.nights import SavedNight, Shelf
from oya_host.errors import OyaError
from oya_host.sim.files import MemoryFiles
from oya_table.storage.archive import SEGMENT, Archive
from oya_table.storage.head import head_from
from oya_table.storage.layout import DAMAGED, NIGHTS, PREFS
from oya_table.storage.sealed import Damaged, NewerFormat, unseal

_HARDWARE = ("display", "keypad_reversed")
_DOCUMENTS = {"device": dict, "roster": list, "rules": list, "clocks": list}


def damaged_paths(backup: Mapping[str, bytes]) -> list[str]:
    """The files that a device would set aside. Junk that it would not recover from is refused."""
    # A power cut can leave a new file empty.
    paths = [path for path in sorted(backup) if backup[path] and not path.startswith(DAMAGED)]
    damaged = []
    for path in paths:
        try:
            _read(path, backup[path])
        except Damaged:
            damaged.append(path)
        except NewerFormat:
            raise OyaError("it is from a newer Oya; update oya on this computer") from None
        except Exception as error:  # The firmware would stop on it too.
            raise OyaError(f"{path} is not Oya's data; use another backup") from error
    if damaged == paths:
        raise OyaError(f"{[*paths, *backup][0]} is not Oya's data; use another backup")
    return damaged


def _read(path: str, content: bytes) -> None:
    folder, _, name = path.partition("/")
    if folder == PREFS:
        body = unseal(content)
        if name in _DOCUMENTS and not isinstance(json.loads(body), _DOCUMENTS[name]):
            raise TypeError(name)
    elif folder == NIGHTS and "-" in name:
        night, part = map(int, name.split("-"))
        archive, start = Archive(MemoryFiles({path: content}), night), part * SEGMENT
        if not any(archive.scan(start, start + SEGMENT)):
            raise Damaged
    else:
        head_from(content)


def nights_at_stake(there: Mapping[str, bytes], backup: Mapping[str, bytes]) -> list[SavedNight]:
    """The nights on the device that hold something which the backup does not."""
    coming = Shelf(backup)
    return [
        night
        for night in Shelf(there)
        if night.entries != coming.night(night.number).entries[: len(night.entries)]
    ]


def fitted(backup: Mapping[str, bytes], there: Mapping[str, bytes]) -> dict[str, bytes]:
    """The backup, with the preferences that describe this device's own parts."""
    own, drafts = Drafts(there).load("device", {}), Drafts(backup)
    parts = {name: own[name] for name in _HARDWARE if name in own}
    if parts.items() - drafts.prefs().items():
        drafts.save("device", drafts.load("device", {}) | parts)
    return {**backup, **drafts.changes()}
