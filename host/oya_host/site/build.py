"""`make site`: writes the folder that any web server can host.

Only the few files at its top keep their names. The rest lie in folders that are named after what
they hold, so no cache can ever mix two versions.
"""

import hashlib
import io
import json
import lzma
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

import jinja2

from oya_host import folders, node
from oya_host.device.build import files_under
from oya_host.errors import OyaError
from oya_host.site.icons import icon
from oya_host.site.libraries import library_files, licences
from oya_table.text.catalogue import LANGUAGES
from oya_table.text.source import texts

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_PACKAGES = ("oya_engine", "oya_bots", "oya_table", "oya_device", "oya_host")
# Many servers do not know that .mjs is JavaScript, and a browser would then refuse it.
_RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
# Of the standard library: a programmer's tools, and what needs processes or sockets.
_NEVER_NEEDED = (
    "_pyrepl/", "bdb.", "doctest.", "pdb.", "profile.", "pstats.", "pydoc.", "trace.", "unittest/",
    "concurrent/interpreters/", "multiprocessing/", "ftplib.", "imaplib.", "mailbox.", "poplib.",
    "smtplib.", "wsgiref/", "xmlrpc/",
)  # fmt: skip
_ICON_SIZES = (192, 512)
_SERVICE_WORKER = "offline.js"


def site_files() -> Files:
    packages = node.installed(_HERE, "Pyodide")
    pyodide, libraries = packages / "pyodide", library_files()
    app, standard = _compiled(pyodide, libraries | _own_files())
    runtime = {name: (pyodide / source).read_bytes() for name, source in _RUNTIME.items()}
    own = files_under(_HERE / "static") | {
        # Bytecode repeats itself from file to file, so compressing it as one halves its size.
        "app.zip.xz": lzma.compress(_zipped(app, zipfile.ZIP_STORED)),
        "standard.zip": _standard_library(pyodide, standard),
        "licences.txt": licences(packages).encode(),
    }
    own |= _within("static", files_under(_HERE.parent / "web/static"))
    runtime_folder, own_folder = f"pyodide-{_stamp(runtime)}", f"oya-{_stamp(own)}"
    files = _within(runtime_folder, runtime) | _within(own_folder, own)
    files |= {f"icon-{size}.png": icon(size) for size in _ICON_SIZES}
    files |= _top_files(files, runtime_folder, own_folder)
    return files | {f"{own_folder}/library-sources.zip": _zipped(libraries)}


def _own_files() -> Files:
    """Every file of Oya's, so that a new route, template or text needs no mention here."""
    files: Files = {}
    for package in _PACKAGES:
        files |= _within(package, files_under(Path(str(resources.files(package)))))
    return files


def _compiled(pyodide: Path, sources: Files) -> tuple[Files, Files]:
    """The sources as bytecode with their other files, and the standard modules that they use."""
    with tempfile.TemporaryDirectory() as folder:
        app, standard = Path(folder, "app"), Path(folder, "standard")
        standard.mkdir()
        folders.write_tree(app, sources)
        arguments = [_HERE / "compiling.mjs", pyodide, app, standard]
        done = node.run_tool("node", [str(argument) for argument in arguments])
        if done.returncode:
            raise OyaError(f"Oya does not start in Pyodide:\n{done.stderr}")
        return files_under(app), files_under(standard)


def _standard_library(pyodide: Path, compiled: Files) -> bytes:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        names = [name for name in library.namelist() if f"{name}c" not in compiled]
        kept = {name: library.read(name) for name in names if not name.startswith(_NEVER_NEEDED)}
        return _zipped(kept | compiled)


def _top_files(files: Files, runtime_folder: str, own_folder: str) -> Files:
    loaded = (".wasm", ".zip", ".xz")
    details = {
        "runtime": runtime_folder,
        "own": own_folder,
        "bytes": sum(len(content) for path, content in files.items() if path.endswith(loaded)),
        "icon_sizes": _ICON_SIZES,
        "words": {language: _words(language) for language in LANGUAGES},
    }
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("oya_host.site"),
        autoescape=jinja2.select_autoescape(),
        keep_trailing_newline=True,
    )
    top = {
        name: templates.get_template(name).render(details).encode()
        for name in ("index.html", "manifest.json")
    }
    kept = [path.removesuffix("index.html") for path in sorted(files | top)]
    offline = templates.get_template(_SERVICE_WORKER)
    script = offline.render(details, kept=kept, version=_stamp(files | top))
    return top | {_SERVICE_WORKER: script.encode()}


def _words(language: str) -> dict[str, str]:
    lines = texts(language, "site", full=True)
    return {name.removesuffix("+"): line for name, line in lines.items()}


def _within(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """It has no dates, so that building the same code again does not make a new version."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for path, content in sorted(files.items()):
            writer.writestr(zipfile.ZipInfo(path), content, method)
    return archive.getvalue()


def _stamp(files: Mapping[str, bytes]) -> str:
    digests = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]


def write_site(folder: Path) -> None:
    """It replaces an earlier site in that folder, and nothing else."""
    if any(folder.glob("*")) and not (folder / _SERVICE_WORKER).exists():
        raise OyaError(f"{folder} holds something other than Oya's site; move that away")
    files = site_files()
    if folder.exists():
        shutil.rmtree(folder)
    folders.write_tree(folder, files)


if __name__ == "__main__":
    try:
        write_site(Path("site"))
    except OyaError as error:
        sys.exit(f"oya: {error}")
    print("Wrote site/. docs/site.md says how to try it and how to publish it.")
