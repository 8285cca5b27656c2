"""Backups: a zip of files, each under its path on the device."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from oya_device.layout import BLOCK
from oya_host import folders
from oya_host.device.blocks import MOST_BLOCKS
from oya_host.device.saved.paths import is_saved_path
from oya_host.errors import OyaError
from oya_host.formats.spelling import cited

_MOST_BYTES = BLOCK * MOST_BLOCKS
_CURE = "give a file that `oya backup` wrote"
_ENCRYPTED = 1  # a member's flag
_UNZIPPING = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
# Folders, what a desktop leaves in them, and the draft that a power cut leaves on a device.
_LITTER = re.compile(r"(^|/)(\.[^/]*|Thumbs\.db|desktop\.ini|~new|)$")


def zipped(files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for path, content in sorted(files.items()):
            writer.writestr(path, content)
    return archive.getvalue()


def save_backup(files: Mapping[str, bytes], label: str = "oya") -> Path:
    """Into the user's data folder, under a dated name that no earlier backup has."""
    stem = f"{label}-{datetime.now():%Y-%m-%d-%H%M%S}"
    path = folders.unused(folders.backups(), stem, ".zip")
    folders.write_whole(path, zipped(files))
    return path


def read_backup(path: Path) -> dict[str, bytes]:
    """All of it or an error: each file is checked against the zip's checksum."""
    try:
        if path.stat().st_size > 2 * _MOST_BYTES:
            raise OyaError("it is larger than a Pico's flash")
        with zipfile.ZipFile(path) as reader:
            members = _saved_members(reader.infolist())
            return {name: _unpacked(reader, member) for name, member in members.items()}
    except OyaError as error:
        raise OyaError(f"{path}: {error}; {_CURE}") from error
    except OSError as error:
        raise OyaError(f"cannot read {path}: {error.strerror}; {_CURE}") from error
    except _UNZIPPING as error:
        raise OyaError(f"{path} is damaged or is no backup; {_CURE}") from error


def _saved_members(members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """By their paths on the device. They may all lie in one folder, as after zipping again."""
    found: dict[str, zipfile.ZipInfo] = {}
    home = None
    for member in members:
        whole = member.filename.replace("\\", "/")
        if _LITTER.search(whole):
            continue
        parts = whole.split("/")
        name, home = "/".join(parts[-2:]), parts[:-2] if home is None else home
        if not is_saved_path(name):
            raise OyaError(f"{cited(whole)} is not one of Oya's saved files")
        if name in found or parts[:-2] != home:
            raise OyaError(f"{cited(whole)} belongs to a second backup")
        found[name] = member
    if not found:
        raise OyaError("it holds no saved files")
    if sum(member.file_size for member in found.values()) > _MOST_BYTES:
        raise OyaError("it holds more than a Pico's flash")
    return found


def _unpacked(reader: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    name = cited(member.filename)
    if member.flag_bits & _ENCRYPTED:
        raise OyaError(f"{name} has a password")
    try:
        return reader.read(member)
    except NotImplementedError as error:
        method = f"compression method {member.compress_type}"
        raise OyaError(f"{name} is packed by {method}, which Oya cannot unpack") from error
    except (OSError, *_UNZIPPING) as error:
        raise OyaError(f"{name} is damaged") from error
