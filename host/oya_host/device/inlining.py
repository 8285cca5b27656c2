"""Rewriting two plain things that are slow on the Pico: named constants, and f-strings."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from oya_host.device.joining import CORE, CORE_PATH, Trees
from oya_host.device.symbols import OUTWARD, mentioned_in

Constants = dict[str, int | str]

# MicroPython would keep a copy of anything larger for every place in which it is written.
_SMALL_INTEGERS, _SHORT_STRING_BYTES = range(1 << 30), 10
_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.LShift: operator.lshift,
}


def inline_constants(trees: Trees, callers: Iterable[bytes]) -> None:
    """Write small constants where they are used, whether they are a module's own or the core's.

    A global is slow to find in a dictionary as full as the core's, and its place there takes heap.
    A constant stays defined only if another module, or one of the `callers`, still asks for it.
    """
    asked_for = {name for caller in callers for name in mentioned_in(ast.parse(caller))}
    for path, tree in trees.items():
        asked_for |= mentioned_in(tree) if OUTWARD.match(path) else set(_taken_from_others(tree))
    of_the_core = _constants_of(trees[CORE_PATH], {})
    constants = {path: _constants_of(tree, of_the_core) for path, tree in trees.items()}
    for path, tree in trees.items():
        if path != CORE_PATH:
            _Inlining(constants[path], constants[path].keys() - asked_for).visit(tree)
            asked_for |= {alias.name for alias in _imports_from_the_core(tree)}
    _Inlining(of_the_core, of_the_core.keys() - asked_for).visit(trees[CORE_PATH])


def _taken_from_others(module: ast.Module) -> Iterator[str]:
    """The names that it may reach in a module other than the core."""
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.ImportFrom) and node.module != CORE:
            yield from (alias.name for alias in node.names)


def _imports_from_the_core(module: ast.Module) -> Iterator[ast.alias]:
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom) and node.module == CORE:
            yield from node.names


def _constants_of(module: ast.Module, of_the_core: Constants) -> Constants:
    """Its names in capitals that are bound only once, and to something small."""
    constants = {
        alias.asname or alias.name: of_the_core[alias.name]
        for alias in _imports_from_the_core(module)
        if alias.name in of_the_core
    }
    bindings = Counter(_bound_names(module))
    constants = {name: value for name, value in constants.items() if bindings[name] == 1}
    for line in module.body:
        for name, expression in _definitions(line):
            value = _value_of(expression, constants)
            if value is not None and name.isupper() and bindings[name] == 1:
                constants[name] = value
    return constants


def _bound_names(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.arg):
            yield node.arg


def _definitions(line: ast.AST) -> list[tuple[str, ast.expr]]:
    """Of a line such as `A = 1` or `A, B = 1, 2`."""
    match line:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
            return [(name, value)]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            names = [target.id for target in targets if isinstance(target, ast.Name)]
            if len(names) == len(targets) == len(values):
                return list(zip(names, values, strict=True))
    return []


def _value_of(expression: ast.expr, constants: Constants) -> int | str | None:
    """None unless it is known already, and small."""
    value: object = None
    match expression:
        case ast.Constant():
            value = expression.value
        case ast.Name(name):
            value = constants.get(name)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            operands = _value_of(left, constants), _value_of(right, constants)
            if None not in operands:
                value = _OPERATORS[type(sign)](*operands)
    if isinstance(value, int) and value in _SMALL_INTEGERS:
        return value
    if isinstance(value, str) and len(value.encode()) <= _SHORT_STRING_BYTES:
        return value
    return None


class _Inlining(ast.NodeTransformer):
    def __init__(self, constants: Constants, needless: set[str]) -> None:
        self._constants, self._needless = constants, needless

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._constants and isinstance(node.ctx, ast.Load):
            return ast.Constant(self._constants[node.id])
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        node.names = [a for a in node.names if (a.asname or a.name) not in self._needless]
        return node if node.names else ast.Pass()

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.AST:
        names = {name for name, _ in _definitions(node)}
        return ast.Pass() if names and names <= self._needless else self.generic_visit(node)

    visit_AnnAssign = visit_Assign


def format_with_percent(trees: Trees) -> None:
    """MicroPython makes a string for every field of an f-string, but only one in all for `%`.

    Each new string is looked for among all the names that have ever been loaded.
    """
    for tree in trees.values():
        _PercentFormats().visit(tree)


class _PercentFormats(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        template, fields = "", []
        for part in node.values:
            match part:
                case ast.Constant(str(text)):
                    template += text.replace("%", "%%")
                case ast.FormattedValue(field, conversion=-1, format_spec=None):
                    template += "%s"
                    fields.append(field)
                case _:
                    return node
        return ast.BinOp(ast.Constant(template), ast.Mod(), ast.Tuple(fields, ast.Load()))
