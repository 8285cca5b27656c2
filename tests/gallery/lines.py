"""The catalogue as its files have it, read without the firmware's help."""

import re
from pathlib import Path

from oya_table.text.catalogue import FOLDER

ROWS = [
    (f"{path.stem}.{line.split('|')[0].strip()}", [part.strip() for part in line.split("|")[1:]])
    for path in sorted(Path(FOLDER).glob("*/*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]
LINES = {  # that the device draws
    key: dict(zip(("en", "ja", "kana"), texts + texts[-1:] * 2, strict=False))
    for key, texts in ROWS
    if not key.endswith("+") and not key.startswith(("guide.", "computer.names"))
}
PLACEHOLDER = re.compile(r"\{[^}]*\}")
MARKUP = re.compile(r"\\[ntsm]|\[.\]|~")
KANJI = re.compile("[\u3005\u4e00-\u9fff]")


def wordings(key, language):
    """For each, the stretches that reach the screen as they are, without their spaces."""
    texts = MARKUP.sub("{}", LINES[key][language]).split(" // ")
    return [["".join(piece.split()) for piece in PLACEHOLDER.split(text)] for text in texts]
