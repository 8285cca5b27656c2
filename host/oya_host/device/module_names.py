"""Giving the installed modules names of one letter, so that `oya_table.hosting.asks` is `d.j.b`.

Once a module has been imported, MicroPython keeps its name, its full name and its path for good.
The real ones would take about 40 bytes more of the heap for each of some 170 modules.
"""

import ast
import re
import string
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from oya_host.device.joining import module_name

_OURS = re.compile(r"^oya_\w+(\.\w+)*")
_NAMED_BY_SPECS = ("oya_engine.games.", "oya_engine.ranking.")  # in strings joined at run time


class ModuleNames:
    def __init__(self, paths: Iterable[str], wanted: Collection[str]) -> None:
        """The modules at these `paths` are renamed, unless a name is `wanted` from outside."""
        self._last_parts: dict[str, str] = {}  # by full name
        modules = sorted(module_name(path) for path in paths if path.endswith(".py"))
        for package in {module.rpartition(".")[0] for module in modules}:
            inside = [module for module in modules if module.rpartition(".")[0] == package]
            for at, module in enumerate(inside):
                name = module.rpartition(".")[2]
                stays = name in wanted or module.startswith(_NAMED_BY_SPECS)
                self._last_parts[module] = name if stays else string.ascii_letters[at]

    def short(self, dotted: str) -> str:
        """Any part that names none of the modules, such as a function's name, stays as it is."""
        parts = dotted.split(".")
        return ".".join(
            self._last_parts.get(".".join(parts[: at + 1]), part) for at, part in enumerate(parts)
        )

    def moved(self, path: str, place: str) -> str:
        """Where the file from `path` must lie, which under its real name would be at `place`."""
        name, file = self._last_parts.get(module_name(path)), PurePosixPath(place)
        if name is None:
            return place
        if file.stem == "__init__":
            return str(file.parent.with_name(name) / file.name)
        return str(file.with_stem(name))

    def renamed(self, source: bytes) -> bytes:
        """In its imports, which must be absolute, and in strings that begin with a full name."""
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    if name := self._last_parts.get(f"{node.module}.{alias.name}"):
                        alias.name, alias.asname = name, alias.asname or alias.name
                node.module = self.short(str(node.module))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = _OURS.sub(lambda found: self.short(found[0]), node.value)
        return ast.unparse(tree).encode()
