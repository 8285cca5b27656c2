"""The files of a freshly installed device."""

import fnmatch
import itertools
import re
import subprocess
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath

import mpy_cross

import oya_bots
import oya_device
import oya_engine
from oya_device import layout
from oya_device.start import PACK
from oya_device.text.catalogue import LANGUAGES, number_of
from oya_host import catalogue
from oya_host.device.lean import lean
from oya_host.device.pack import pack, places, redirected
from oya_host.device.symbols import renamed, short_names
from oya_host.errors import OyaError

MAIN = "main.py"
LICENCES = "LICENSES.txt"

_PACKAGES = [Path(str(package.__file__)).parent for package in (oya_engine, oya_bots, oya_device)]
_DRIVERS = ("adafruit-circuitpython-ssd1306", "adafruit-circuitpython-busdevice")
_NEVER_RUN = (
    "oya_engine/data.py", "oya_device/hal/board.py", "oya_device/screens/kinds.py",
    "oya_device/text/keys.py", f"oya_device/{MAIN}",
)  # fmt: skip
_ONLY_FOR_RECORDS = "oya_engine/listed.mpy"
_PACKED = ("oya_device/", "oya_engine/", "oya_bots/", "adafruit_")
_CATALOGUE = re.compile(r"oya_device/text/.*\.txt")
# Unpacking takes time, so it is kept for what no ordinary turn needs.
_SELDOM_READ = (
    "oya_bots/*", "*/text/*/fault", "*/text/*/flow*", "*/text/*/hint", "*/text/*/learn",
    "*/text/*/refused", "*/books/all_time*", "*/books/counting*", "*/books/prize*",
    "*/night/correction*", "*/night/history*", "*/night/score_sheet*", "*/play/missed_blinds*",
    "*/poker/catching_up*", "*/play/shown_hands*", "*/storage/inspection*", "*/storage/rescue*",
    "*/system/faults*", "*/system/self_test*", "*/tools/clock_editing*", "*/tools/deal*",
    "*/tools/help_ranks*", "*/tools/judge*", "*/tools/lesson*", "*/tools/pots*",
)  # fmt: skip
_LEAN = "-O3"  # no line numbers or asserts, which would take 5 KB of the heap


def device_files(*callers: bytes) -> dict[str, bytes]:
    """Every file by its path on the flash."""
    folder = layout.CODE_FOLDERS[0]
    code = {f"{folder}/{path}": content for path, content in code_files(*callers).items()}
    return {MAIN: main_file(), layout.CODE_POINTER: folder.encode(), **code}


def main_file() -> bytes:
    package = Path(oya_device.__file__).parent
    in_wheel, in_checkout = package / MAIN, package.parent / MAIN
    return (in_wheel if in_wheel.exists() else in_checkout).read_bytes()


def code_files(*callers: bytes) -> dict[str, bytes]:
    """One code folder's files, by their paths inside it."""
    files = unpacked_files(callers, for_the_pack=True)
    del files[_ONLY_FOR_RECORDS]
    files["oya_start.mpy"] = files.pop("oya_device/start.mpy")
    place = places([path for path in files if path.startswith(_PACKED)])
    packed = {place[path]: files.pop(path) for path in place}
    deflated = {place[path] for pattern in _SELDOM_READ for path in fnmatch.filter(place, pattern)}
    return files | {PACK: pack(packed, deflated)}


def symbols() -> dict[str, str]:
    """The short names of the installed code."""
    return _short_names(_own_files(), ())


def _short_names(own: dict[str, bytes], callers: Sequence[bytes]) -> dict[str, str]:
    sources = {path: data for path, data in own.items() if path.endswith(".py")}
    board = Path(oya_device.__file__).with_name("hal") / "board.py"
    return short_names(sources, [*callers, board.read_bytes(), *_driver_sources()])


def unpacked_files(
    callers: Sequence[bytes] | None = None, for_the_pack: bool = False
) -> dict[str, bytes]:
    """The same with the firmware as an ordinary package, for runtimes that start it themselves.

    Given its `callers`, every name that they do not use is shortened.
    """
    own = _own_files()
    if callers is not None:
        names = _short_names(own, callers)
        own |= {path: renamed(data, names) for path, data in own.items() if path.endswith(".py")}
    files = (redirected(own) if for_the_pack else own) | _driver_files()
    texts = [f"== {p} ==\n\n".encode() + files.pop(p) for p in sorted(files) if _is_licence(p)]
    files[LICENCES] = b"\n".join(texts)  # One file, because each would take a block of its own.
    return compiled(files, _LEAN)


def compiled(files: dict[str, bytes], *options: str) -> dict[str, bytes]:
    """The same files, with each `.py` replaced by its `.mpy`."""
    return dict(
        (path.removesuffix(".py") + ".mpy", _compile(path, content, options))
        if path.endswith(".py")
        else (path, content)
        for path, content in sorted(files.items())
    )


def files_under(folder: Path) -> dict[str, bytes]:
    """Without the caches and hidden files that tools and editors leave."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def _own_files() -> dict[str, bytes]:
    files = {
        f"{package.name}/{path}": content
        for package in _PACKAGES
        for path, content in files_under(package).items()
        if not path.endswith(("py.typed", ".pyi", ".md", "~"))
    }
    files = {p: files[p] for p in files if p not in _NEVER_RUN and not _CATALOGUE.fullmatch(p)}
    for language, area in itertools.product(LANGUAGES, catalogue.AREAS):
        if pieces := catalogue.packed(language, area):
            sized = [len(piece).to_bytes(2) + piece for piece in [*pieces, b""]]
            files[f"oya_device/text/{language}/{area}"] = b"".join(sized)
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    text_keys = {key: number_of(key) for key in catalogue.installed_keys()}
    return files | lean(sources, _driver_sources(), text_keys) | _licence_of("oya-dealer")


def _driver_sources() -> list[bytes]:
    return [content for path, content in _driver_files().items() if path.endswith(".py")]


def _driver_files() -> dict[str, bytes]:
    """Read from the installed packages, without importing them."""
    files: dict[str, bytes] = {}
    for name in _DRIVERS:
        modules = (file for file in metadata.files(name) or () if file.suffix == ".py")
        files |= {file.as_posix(): file.read_binary() for file in modules} | _licence_of(name)
    return files


def _licence_of(distribution: str) -> dict[str, bytes]:
    files = metadata.files(distribution) or ()
    return {f"{distribution}/{f.name}": f.read_binary() for f in files if _is_licence(f.name)}


def _is_licence(path: str) -> bool:
    return any(word in path.lower() for word in ("license", "licence", "copying"))


def _compile(path: str, source: bytes, options: tuple[str, ...]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, PurePosixPath(path).name)
        file.write_bytes(source)
        name = file.stem if _LEAN in options else file.name  # in tracebacks; a stem costs no heap
        compiler = mpy_cross.run(
            *options, "-march=armv6m", "-s", name, file, stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode()
        if compiler.returncode:
            raise OyaError(f"MicroPython cannot compile {path}: {' '.join(complaint.split())}")
        return file.with_suffix(".mpy").read_bytes()
