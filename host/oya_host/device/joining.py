"""Joining the modules that never leave the Pico's heap into one.

Every module has a table of its names and a dictionary of all that it imports, and takes some
milliseconds to find. For sixty modules that is a tenth of the heap and a third of the start.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath

CORE = "oya_core"
CORE_PATH = f"{CORE}.py"
SECOND = "__"  # It comes before the number of a name that two of the modules have.
_ONE_BYTE_NAMES = 127  # Compiled code refers to a module's first names more briefly.
Trees = dict[str, ast.Module]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Joining:
    """The core is the `roots`, and all that they import outside functions."""

    def __init__(self, trees: Trees, roots: Iterable[str]) -> None:
        self._trees = trees
        self._paths = {module_name(path): path for path in trees}
        for path, tree in trees.items():
            _make_absolute(tree, path)
        self.members: list[str] = []  # paths, each after those that it imports
        for root in roots:
            self._add(root, [])
        self._names = self._name_everything()

    def joined(self, place_of: Callable[[str], str], wanted: set[str]) -> Trees:
        """All the modules, with the core's in one. `place_of` gives a path as `__file__` has it.

        A module that is `wanted` by name from outside stays, as a way to its wanted names.
        """
        trees = {path: tree for path, tree in self._trees.items() if path not in self.members}
        for tree in trees.values():
            self._redirect(tree, {}, is_outside=True)
        core = ast.Module([], [])
        for path in self.members:
            tree, own = self._trees[path], self._names[module_name(path)]
            self._redirect(tree, own, is_outside=False)
            _Replacing({"__file__": ast.Constant(place_of(path))}).visit(tree)
            core.body += tree.body
            if path.endswith("/__init__.py") or PurePosixPath(path).stem in wanted:
                lines = [
                    f"from {CORE} import {own[name]} as {name}" for name in own.keys() & wanted
                ]
                trees[path] = ast.parse("\n".join(sorted(lines)))
        return trees | {CORE_PATH: core}

    def _add(self, module: str, importers: list[str]) -> None:
        path = self._paths.get(module)
        if path is None or path in self.members:
            return
        if module in importers:
            raise ValueError(f"{module} imports itself by way of {importers[-1]}")
        for line in self._trees[path].body:
            if isinstance(line, ast.ImportFrom):
                for alias in line.names:
                    inner = f"{line.module}.{alias.name}"
                    self._add(
                        inner if inner in self._paths else str(line.module), [*importers, module]
                    )
        self.members.append(path)

    def _name_everything(self) -> dict[str, dict[str, str]]:
        """By module, what each name at its top level is called in the core."""
        names: dict[str, dict[str, str]] = {}
        uses = Counter(dict.fromkeys(dir(builtins), 1))
        for path in self.members:
            own = names[module_name(path)] = {}
            for line in self._trees[path].body:
                if isinstance(line, ast.ImportFrom) and line.module in names:
                    imported = names[line.module]
                    own |= {
                        a.asname or a.name: imported[a.name]
                        for a in line.names
                        if a.name in imported
                    }
            for name in dict.fromkeys(_defined_in(self._trees[path])):
                uses[name] += 1
                own[name] = name if uses[name] == 1 else f"{name}{SECOND}{uses[name]}"
        return names

    def _redirect(self, tree: ast.Module, own: dict[str, str], is_outside: bool) -> None:
        """Make a module's imports from the core, and its own names if it is in it, the core's."""
        redirecting = _Redirecting(self._names, is_outside)
        redirecting.visit(tree)
        renames = own | redirecting.renames
        for name in own.keys() & redirecting.renames.keys():
            if own[name] != renames[name]:
                raise ValueError(f"a function imports {name}, which its module has as well")
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        through_modules = _ThroughModules(redirecting.modules, used | arguments)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id not in redirecting.modules:
                node.id = renames.get(node.id, node.id)
            elif isinstance(node, ast.arg):
                node.arg = renames.get(node.arg, node.arg)
        for line in tree.body:
            if isinstance(line, ast.FunctionDef | ast.ClassDef):
                line.name = renames.get(line.name, line.name)
        through_modules.visit(tree)
        for name, alias in sorted(through_modules.reached.items()):
            if is_outside:
                tree.body.insert(0, ast.parse(f"from {CORE} import {name} as {alias}").body[0])
            elif alias != name:
                tree.body.insert(0, ast.parse(f"{alias} = {name}").body[0])


class _Redirecting(ast.NodeTransformer):
    def __init__(self, names: dict[str, dict[str, str]], is_outside: bool) -> None:
        self._names, self._is_outside = names, is_outside
        self.renames: dict[str, str] = {}
        self.modules: dict[str, dict[str, str]] = {}  # those imported whole, by their local name

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        others, from_core = [], []
        for alias in node.names:
            local, inner = alias.asname or alias.name, f"{node.module}.{alias.name}"
            if inner in self._names:
                self.modules[local] = self._names[inner]
            elif name := self._names.get(str(node.module), {}).get(alias.name):
                from_core.append(ast.alias(name, None if name == local else local))
                if not self._is_outside:
                    self.renames[local] = name
            else:
                others.append(alias)
        lines: list[ast.stmt] = [ast.ImportFrom(node.module, others, 0)] if others else []
        if from_core and self._is_outside:
            lines.append(ast.ImportFrom(CORE, from_core, 0))
        return lines or [ast.Pass()]


class _ThroughModules(ast.NodeTransformer):
    """Turns `dealing.deal` into a plain name, since the module is no longer there."""

    def __init__(self, modules: dict[str, dict[str, str]], taken: set[str]) -> None:
        self._modules, self._taken = modules, taken
        self.reached: dict[str, str] = {}  # each name in the core, and what it is called here

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not (isinstance(node.value, ast.Name) and node.value.id in self._modules):
            return self.generic_visit(node)
        name = self._modules[node.value.id][node.attr]
        self.reached[name] = f"{name}{SECOND}0" if name in self._taken else name
        return ast.Name(self.reached[name], ast.Load())


class _Replacing(ast.NodeTransformer):
    def __init__(self, values: dict[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._values.get(node.id, node)


def _make_absolute(tree: ast.Module, path: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            package = PurePosixPath(path).parents[node.level - 1].parts
            node.module, node.level = ".".join([*package, *filter(None, [node.module])]), 0


def _defined_in(tree: ast.Module) -> Iterator[str]:
    for line in tree.body:
        if isinstance(line, ast.FunctionDef | ast.ClassDef):
            yield line.name
        elif isinstance(line, ast.Assign | ast.AnnAssign):
            targets = line.targets if isinstance(line, ast.Assign) else [line.target]
            yield from (n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))


def with_builtins_at_hand(source: bytes) -> bytes:
    """A built-in is first sought among the module's own names, and in so many a miss is slow."""
    used = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    names = sorted(name for name in used & set(dir(builtins)) if name.islower() and name[0] != "_")
    lines = [f"{name} = {name}\n" for name in names if name != "super"]  # The compiler knows that.
    return "".join(lines).encode() + source


def with_common_names_first(source: bytes) -> bytes:
    """The compiler numbers names as it meets them, so a line that does nothing names them first."""
    tree = ast.parse(source)
    top = set(_defined_in(tree)) | set(dir(builtins))
    used = Counter(node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    used.update(node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in top)
    common = ".".join(name for name, _ in used.most_common(_ONE_BYTE_NAMES))
    return f"if __name__ is None:\n    __name__.{common}\n".encode() + source


def with_strings_shared(source: bytes) -> bytes:
    """Each string in a constant tuple takes 32 bytes, unless it is among MicroPython's names.

    The compiler makes a name of any short string that stands alone, even in a line that never runs.
    """
    tuples = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Tuple)]
    values = [item.value for each in tuples for item in each.elts if isinstance(item, ast.Constant)]
    strings = sorted({value for value in values if isinstance(value, str)})
    return source + f"\nif __name__ is None:\n    __name__ = {strings!r}\n".encode()
