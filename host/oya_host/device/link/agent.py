"""Runs on the Pico, in RAM: `Link` sends this text, then calls its functions.

Every line that it prints is JSON, or empty to show that it is still at work.
"""

import binascii
import hashlib
import io
import json
import os
from collections.abc import Iterator

# A file is written here, then takes its place by one rename. The name sorts last, because after a
# cut in a rename the littlefs of later MicroPythons hides the next entry until the next write.
DRAFT = "~oya-draft"
FOLDER = 0x4000


def reply(value: object) -> None:
    print(json.dumps(value))


def walk(path: str) -> Iterator[tuple[str, int | None]]:
    """Files with their sizes and folders with None, contents first. Nothing if it is missing."""
    try:
        status = os.stat(path)
    except OSError as error:
        if error.errno != 2:
            raise
        return
    if status[0] != FOLDER:
        yield path, status[6]
        return
    for name, kind, _, size in list(os.ilistdir(path)):  # type: ignore[attr-defined]
        if kind == FOLDER:
            yield from walk(path + "/" + name)
        else:
            yield path + "/" + name, size
    yield path, None


def pieces(path: str) -> Iterator[bytes]:
    with open(path, "rb") as file:
        while piece := file.read(3072):
            yield piece
            print()


def files(roots: list[str]) -> list[tuple[str, int]]:
    return [(path, size) for root in roots for path, size in walk(root) if size is not None]


def describe(roots: list[str], with_content: bool) -> None:
    found = files(roots)
    reply(sum(size for _, size in found))
    for path, size in found:
        digest = hashlib.sha256()
        for piece in pieces(path):
            digest.update(piece)
            if with_content:
                print('"' + binascii.b2a_base64(piece, newline=False).decode() + '"')
        reply([path, size, digest.digest().hex()])


def begin() -> None:
    global draft
    draft = open(DRAFT, "wb")  # noqa: SIM115


def add(packed: bytes) -> None:
    import deflate  # here, so that a MicroPython too old to have it can still say its version

    stream = io.BytesIO(binascii.a2b_base64(packed))
    piece = deflate.DeflateIO(stream, deflate.ZLIB).read()
    reply(draft.write(piece))


def add_file(path: str) -> None:
    for piece in pieces(path):
        reply(draft.write(piece))


def finish(path: str, digest: str) -> None:
    draft.close()
    written = hashlib.sha256()
    for piece in pieces(DRAFT):
        written.update(piece)
    if written.digest().hex() != digest:
        raise ValueError(path + " arrived damaged")
    parts = path.split("/")
    for depth in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError as error:
            if error.errno != 17:
                raise
    os.rename(DRAFT, path)
    reply(path)


def remove(roots: list[str]) -> None:
    for root in roots:
        for path, size in walk(root):
            (os.rmdir if size is None else os.remove)(path)


def prune(root: str) -> None:
    for path, size in walk(root):
        if size is None and not os.listdir(path):
            os.rmdir(path)


draft: io.BufferedWriter
