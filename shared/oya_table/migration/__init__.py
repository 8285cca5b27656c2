"""All that is known about the formats of earlier releases. No other code has to think of them.

Pages in the archive are never rewritten, so `snapshots` and `heads` convert as those are read.
What earlier formats kept beside the journal becomes a night's `inheritance`, by `migrate`.
"""

from oya_table.data import Files
from oya_table.storage.documents import Documents

OLD_DOCUMENTS = ("clock", "clock-levels", "mix", "tournaments")


def is_needed(documents: list[str]) -> bool:
    return any(name in documents for name in OLD_DOCUMENTS)


def migrate(files: Files) -> None:
    from .documents import hand_down

    try:
        hand_down(files)
        for name in OLD_DOCUMENTS:
            Documents(files, []).remove(name)
    except OSError:  # The flash is full. The documents stay, and the next start tries again.
        pass
