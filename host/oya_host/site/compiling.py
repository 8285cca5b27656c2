"""The build runs this inside Pyodide, since only that Python can write its own bytecode.

A browser would otherwise compile everything at every visit, which takes many seconds.
"""

import compileall
import marshal
import py_compile
import sys
import zipfile
from pathlib import Path

APP = Path("/app")  # Oya and its libraries. `static/loading.js` unpacks them to the same place.
STANDARD = Path("/standard")  # for the compiled modules of the standard library
_NO_DOCSTRINGS = 2  # as with `python -OO`
_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def main() -> None:
    sys.dont_write_bytecode = True
    if not compileall.compile_dir(APP, quiet=1, legacy=True, invalidation_mode=_UNCHECKED):
        raise SystemExit(1)
    for source in list(APP.rglob("*.py")):
        source.unlink()
    sys.path.insert(0, str(APP))
    _start_once()
    _compile_templates()
    _compile_standard_modules()


def _start_once() -> None:
    """This fails the build if Oya cannot start, and shows which standard modules it uses."""
    import oya_host.site.backups
    import oya_host.site.worker
    import oya_host.web.papers

    worker = oya_host.site.worker.Worker({})
    worker.ask(0, {"path": "/", "method": "GET", "headers": {}, "body": b""})
    assert worker.news()["replies"][0]["head"]["status"] == 200


def _compile_templates() -> None:
    from oya_host.web.pages.wording import templates_in
    from oya_host.words import COMPILED_TEMPLATES
    from oya_table.text.catalogue import LANGUAGES

    for environment in map(templates_in, LANGUAGES):
        for name in environment.list_templates(["html"]):
            environment.get_template(name)
    (APP / "templates.marshal").write_bytes(marshal.dumps(COMPILED_TEMPLATES))


def _compile_standard_modules() -> None:
    """Only those in use, because bytecode is larger than source. The rest can still be imported."""
    library = next(place for place in sys.path if place.endswith(".zip"))
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as sources:
        for name in sources.namelist():
            if (path := f"{library}/{name}") in used:
                source = sources.extract(name, "/tmp/standard")
                compiled = str(STANDARD / f"{name}c")
                py_compile.compile(source, compiled, path, True, _NO_DOCSTRINGS, _UNCHECKED)


if __name__ == "__main__":
    main()
