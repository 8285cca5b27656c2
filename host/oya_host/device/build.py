"""The files of a freshly installed device."""

import ast
import fnmatch
import itertools
import re
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath

import mpy_cross

import oya_bots
import oya_device
import oya_engine
import oya_table
from oya_device import layout
from oya_device.start import MOUNTED_AT, PACK
from oya_host.device.frames import functions_in, tell_methods_apart
from oya_host.device.inlining import format_with_percent, inline_constants
from oya_host.device.joining import (
    CORE_PATH,
    Joining,
    Trees,
    with_builtins_at_hand,
    with_common_names_first,
    with_strings_shared,
)
from oya_host.device.lean import drop_unused, lean, untyped
from oya_host.device.loops import write_out_comprehensions
from oya_host.device.module_names import ModuleNames
from oya_host.device.pack import pack, places, redirected
from oya_host.device.symbols import OUTWARD, member_names, renamed, short_names
from oya_host.device.tracebacks import RealNames
from oya_host.errors import OyaError
from oya_table.text import source as catalogue
from oya_table.text.catalogue import LANGUAGES, number_of

MAIN = "main.py"
LICENCES = "LICENSES.txt"

_PACKAGES = (oya_engine, oya_bots, oya_table, oya_device)
_DRIVERS = ("adafruit-circuitpython-ssd1306", "adafruit-circuitpython-busdevice")
_NEVER_RUN = (
    "oya_engine/data.py", "oya_table/data.py", "oya_table/text/keys.py", "oya_table/text/source.py",
    "oya_device/hal/board.py", "oya_device/ui/interface.py", "oya_device/screens/kinds.py",
    f"oya_device/{MAIN}",
)  # fmt: skip
# Only a computer replays a typed record or serves a page.
_NOT_ON_THE_PICO = (
    "oya_engine/listed.py", "oya_table/viewing.py", "oya_table/plain.py",
    "oya_table/hosting/listing.py", "oya_table/recaps.py", "oya_table/hosting/writing.py",
    "oya_engine/games/every.py",
)  # fmt: skip
# These, and all that they import, are in the heap all the time.
_ALWAYS_LOADED = (
    "oya_device.app", "oya_device.loader", "oya_device.hal.flash", "oya_table.telling",
    "oya_engine.pots",
)  # fmt: skip
# What main.py, MicroPython and Adafruit's driver call.
_CALLED = b"ioctl, mount, stat, open, read, seek, close, prepare, run, init_display, show"
_PACKED = (CORE_PATH, "oya_device/", "oya_table/", "oya_engine/", "oya_bots/", "adafruit_")
_HAS_VERSION = "oya_device/__init__.py"  # `oya doctor` imports it by this name from any release.
_CATALOGUE = re.compile(r"oya_table/text/.*\.txt")
# Unpacking takes time, so it is kept for long texts that no turn needs.
_SELDOM_READ = ("*/text/*/flow*", "*/text/*/learn", "*/text/*/refused")
_LEAN = "-O3"  # It leaves out line numbers and asserts, which would take 5 KB of the heap.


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
    own = {path: data for path, data in _own_files().items() if path not in _NOT_ON_THE_PICO}
    folders = places([path for path in own if path.startswith(_PACKED)])
    shrunk = _Shrunk(own, callers, lambda path: f"{MOUNTED_AT}/{folders[path]}")
    modules = ModuleNames(own, _words_in(callers))
    sources = _with_drivers(
        {
            path: modules.renamed(content) if path.endswith(".py") else content
            for path, content in redirected(shrunk.files).items()
        }
    )
    start = sources.pop("oya_device/start.py")
    place = places([path for path in sources if path.startswith(_PACKED)])
    place = {path: modules.moved(path, at) for path, at in place.items()}
    # A module is named in tracebacks by its path on the Pico, which is in the heap anyway.
    named = {path: f"{MOUNTED_AT}/{_compiled_path(at)}" for path, at in place.items()}
    packed = {
        _compiled_path(at): _built(path, sources[path], named[path], [_LEAN])
        for path, at in place.items()
    }
    packed[_compiled_path(_HAS_VERSION)] = packed[_compiled_path(place[_HAS_VERSION])]
    deflated = {place[path] for pattern in _SELDOM_READ for path in fnmatch.filter(place, pattern)}
    return {
        "oya_start.mpy": _built("start.py", start, "start", [_LEAN]),
        LICENCES: sources[LICENCES],
        layout.NAMES: shrunk.real_names(named).packed(),
        PACK: pack(packed, deflated),
    }


def unpacked_files(callers: Sequence[bytes] | None = None) -> dict[str, bytes]:
    """The firmware as ordinary packages, for runtimes that start it themselves.

    Given its `callers`, it is shrunk as for the Pico, apart from what they use.
    """
    own = _own_files()
    if callers is None:
        return compiled(_with_drivers(own | sources_of(_untyped_trees(own))), _LEAN)
    return compiled(_with_drivers(_Shrunk(own, callers, str).files), _LEAN)


def symbols() -> dict[str, str]:
    """The short names of the installed code."""
    return _Shrunk(_own_files(), (), str).short


def _words_in(callers: Sequence[bytes]) -> set[str]:
    return {word for caller in callers for word in re.findall(r"\w+", caller.decode())}


def _untyped_trees(files: dict[str, bytes]) -> Trees:
    return {path: untyped(data) for path, data in files.items() if path.endswith(".py")}


def sources_of(trees: Trees) -> dict[str, bytes]:
    return {path: ast.unparse(tree).encode() for path, tree in trees.items()}


class _Shrunk:
    """Oya's own files, with the code as small as it can be made."""

    def __init__(
        self, own: dict[str, bytes], callers: Sequence[bytes], place_of: Callable[[str], str]
    ) -> None:
        trees, board = _untyped_trees(own), Path(oya_device.__file__).with_name("hal") / "board.py"
        outside = [*callers, board.read_bytes(), *_driver_sources()]
        drop_unused(
            trees, [*outside, *(own[path] for path in trees if OUTWARD.match(path)), _CALLED]
        )
        homes = {function: path for path in trees for function in functions_in(trees[path])}
        real = {function: (homes[function], function.name) for function in homes}
        trees = Joining(trees, _ALWAYS_LOADED).joined(place_of, _words_in(callers))
        lean(trees, outside, {key: number_of(key) for key in catalogue.installed_keys()})
        inline_constants(trees, outside)
        format_with_percent(trees)
        write_out_comprehensions(trees)
        sources = sources_of(trees)
        self.short = short_names(sources, outside)
        members = member_names(sources.values()) & self.short.keys()
        self._members = {self.short[name]: name for name in sorted(members)}
        self._functions: dict[str, dict[str, tuple[str, str]]] = {}
        self.files = {path: data for path, data in own.items() if not path.endswith(".py")}
        for path, source in sources.items():
            tree = ast.parse(renamed(source, self.short))
            tell_methods_apart(tree)
            pairs = zip(functions_in(tree), functions_in(trees[path]), strict=True)
            self._functions[path] = {installed.name: real[ours] for installed, ours in pairs}
            self.files[path] = ast.unparse(tree).encode()
        self.files[CORE_PATH] = with_common_names_first(
            with_builtins_at_hand(with_strings_shared(self.files[CORE_PATH]))
        )

    def real_names(self, named: dict[str, str]) -> RealNames:
        """`named` gives what tracebacks call each module."""
        modules = sorted(named.keys() & self._functions.keys())
        return RealNames(
            self._members,
            {named[path]: path for path in modules},
            {named[path]: self._functions[path] for path in modules},
        )


def _with_drivers(own: dict[str, bytes]) -> dict[str, bytes]:
    files = own | _driver_files()
    texts = [f"== {p} ==\n\n".encode() + files.pop(p) for p in sorted(files) if _is_licence(p)]
    return files | {LICENCES: b"\n".join(texts)}  # Each file would take a block of its own.


def compiled(files: dict[str, bytes], *options: str) -> dict[str, bytes]:
    """The same files, with each `.py` replaced by its `.mpy`."""
    return {
        _compiled_path(path): _built(path, content, path, options)
        for path, content in sorted(files.items())
    }


def _compiled_path(path: str) -> str:
    return re.sub(r"\.py$", ".mpy", path)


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
        f"{package.__name__}/{path}": content
        for package in _PACKAGES
        for path, content in files_under(Path(str(package.__file__)).parent).items()
        if not path.endswith(("py.typed", ".pyi", ".md", "~"))
    }
    files = {p: files[p] for p in files if p not in _NEVER_RUN and not _CATALOGUE.fullmatch(p)}
    for language, area in itertools.product(LANGUAGES, catalogue.AREAS):
        if area not in catalogue.ON_THE_COMPUTER and (pieces := catalogue.packed(language, area)):
            sized = [len(piece).to_bytes(2) + piece for piece in [*pieces, b""]]
            files[f"oya_table/text/{language}/{area}"] = b"".join(sized)
    return files | _licence_of("oya-dealer")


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


def _built(path: str, source: bytes, name: str, options: Sequence[str]) -> bytes:
    """A module is compiled, and has this `name` in tracebacks. Any other file stays as it is."""
    if not path.endswith(".py"):
        return source
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, PurePosixPath(path).name)
        file.write_bytes(source)
        compiler = mpy_cross.run(
            *options, "-march=armv6m", "-s", name, file, stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode()
        if compiler.returncode:
            raise OyaError(f"MicroPython cannot compile {path}: {' '.join(complaint.split())}")
        return file.with_suffix(".mpy").read_bytes()
