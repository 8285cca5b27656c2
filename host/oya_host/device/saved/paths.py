"""The paths of the files that a device saves."""

import re

from oya_table.storage.layout import DATA_FOLDERS, NIGHTS

_SAVED_PATH = re.compile(rf"({'|'.join(DATA_FOLDERS)})/[a-z0-9_-]{{1,80}}")
_NIGHT_PATH = re.compile(rf"{NIGHTS}/([1-9][0-9]*)(?:-(0|[1-9][0-9]*))?")
_MOST_NUMBER = 0xFFFF  # that the format holds, of a night or of a file of its pages


def is_saved_path(path: str) -> bool:
    """Whether a device could have written it."""
    if not _SAVED_PATH.fullmatch(path):
        return False
    if night := _NIGHT_PATH.fullmatch(path):
        return all(int(number) <= _MOST_NUMBER for number in night.groups("0"))
    return not path.startswith(NIGHTS)
