"""Taking types and names out of source before it is compiled for the Pico.

MicroPython keeps every name that it has ever loaded, and searches them one by one whenever it loads
another or makes a string. So each name costs heap, and slows the start and every press.
"""

import ast
import builtins
from collections.abc import Iterator

from oya_host.device.joining import Trees
from oya_host.device.symbols import BY_VERB, mentioned_in, rename

_Function = ast.FunctionDef | ast.Lambda


def lean(trees: Trees, callers: list[bytes], text_keys: dict[str, int]) -> None:
    """A parameter keeps its name if any of these, or of their `callers`, passes one so named."""
    modules = [*trees.values(), *map(ast.parse, callers)]
    nodes = [node for tree in modules for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = text_keys.get(node.value, node.value)
    for tree in trees.values():
        outside = keywords | _bound_in(tree) | set(dir(builtins))
        for function in _outermost_functions(tree):
            parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
            _number(function, [name for name in parameters if name not in outside])


def drop_unused(trees: Trees, callers: list[bytes]) -> None:
    """The functions and methods that only the computer calls."""
    outside = {name for caller in callers for name in mentioned_in(ast.parse(caller))}
    while True:
        used = outside.union(*map(mentioned_in, trees.values()))
        scopes = [node for tree in trees.values() for node in [tree, *tree.body]]
        unused = [
            (scope, line)
            for scope in scopes
            if isinstance(scope, ast.Module | ast.ClassDef)
            for line in scope.body
            if isinstance(line, ast.FunctionDef)
            and not (line.name in used or BY_VERB.match(line.name))
        ]
        if not unused:
            return
        for scope, line in unused:
            scope.body[scope.body.index(line)] = ast.Pass()


def untyped(source: bytes) -> ast.Module:
    """Without what only the type checker reads, such as an import for annotations alone."""
    module: ast.Module = _Untyped().visit(ast.parse(source))
    if any(_is_record(node) for node in ast.walk(ast.parse(source))):
        module.body.insert(0, ast.parse("from collections import namedtuple").body[0])
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    for line in list(module.body):
        if isinstance(line, ast.ImportFrom):
            line.names = [
                name
                for name in line.names
                if (name.asname or name.name) in used or name.asname == name.name
            ]
            if not line.names:
                module.body.remove(line)
    return module


def _is_record(node: ast.AST) -> bool:
    return isinstance(node, ast.ClassDef) and list(map(ast.unparse, node.bases)) == ["NamedTuple"]


class _Untyped(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        for_types = ast.unparse(node.test) == "TYPE_CHECKING"
        return node.orelse if for_types else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.Assign | None:
        return None if ast.unparse(node.value).startswith("TypeVar") else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """MicroPython has no `typing`, but it does have the plain named tuple."""
        if not _is_record(node):
            return self.generic_visit(node)
        fields = [ast.unparse(line.target) for line in node.body if isinstance(line, ast.AnnAssign)]
        return ast.parse(f"{node.name} = namedtuple({node.name!r}, {tuple(fields)!r})").body[0]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign | None:
        is_alias = ast.unparse(node.annotation) == "TypeAlias"
        node.annotation = ast.Constant(None)
        return None if is_alias else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)


def _outermost_functions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, _Function) else _outermost_functions(child)


def _assigned_in(module: ast.Module) -> list[str]:
    statements = [node for node in module.body if isinstance(node, ast.Assign | ast.AnnAssign)]
    names = [node for line in statements for node in ast.walk(line) if isinstance(node, ast.Name)]
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]


def _bound_in(module: ast.Module) -> set[str]:
    """Its globals, and any other name that is bound in a way that `_number` does not follow."""
    named = [
        getattr(node, "asname", None) or getattr(node, "name", "") for node in ast.walk(module)
    ]
    return {*named, *_assigned_in(module)}


def _number(function: ast.AST, names: list[str]) -> None:
    """Every function counts from 0, so that all of them share the same few names."""
    numbered = {name: f"p{at}" for at, name in enumerate(dict.fromkeys(names))}
    rename(ast.walk(function), numbered, ("id", "arg"))
