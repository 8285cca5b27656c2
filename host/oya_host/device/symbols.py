"""Giving the installed code's functions, attributes and constants shorter names.

MicroPython keeps every name in the heap for good, and each compiled module spells out its own.
Its table of names doubles at about 2,550, which the heap has no room for, so names are reused.
"""

import ast
import builtins
import hashlib
import itertools
import json
import re
import string
import struct
import sys
from collections.abc import Iterable, Iterator
from keyword import iskeyword
from types import GeneratorType

# These talk to MicroPython's own modules, or are reached by them or by `oya doctor`.
OUTWARD = re.compile(r"oya_device/(__init__|start|run|hal/(pico|scanner|driver))\.py")
_MODULES = (builtins, json, struct, sys, hashlib.sha256())
_TYPES = (str, bytes, bytearray, int, list, dict, set, Exception, GeneratorType)
BY_VERB = re.compile(r"do_|_(round|result|void)$|__")  # looked up by a name made at run time
_BORROWABLE = re.compile("[a-z][a-z_]{2,9}")  # The compiler makes names of up to ten letters.
_FIELDS = ("id", "attr", "name", "asname", "arg")


def short_names(sources: dict[str, bytes], callers: Iterable[bytes]) -> dict[str, str]:
    """For each name that these define, and that nothing reaches by text or from outside."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    outside = [ast.parse(caller) for caller in callers]
    kept = {name for tree in outside for name in _names_in(tree)}
    outward = {name for path in trees if OUTWARD.match(path) for name in _names_in(trees[path])}
    kept |= {name for name in outward if not (name and name.startswith("_"))}
    builtin = {name for holder in _MODULES + _TYPES for name in dir(holder)}
    kept |= builtin
    kept |= {word for path in trees for word in re.findall(r"\w+", path)}
    kept |= {word for tree in [*trees.values(), *outside] for word in _spelt_out(tree)}
    ours = {name for tree in trees.values() for name in _defined_in(tree)} - kept
    taken = kept | {name for tree in trees.values() for name in _names_in(tree)}
    pairs = map("".join, itertools.product(string.ascii_letters, repeat=2))
    free = [pair for pair in pairs if pair not in taken and not iskeyword(pair)]
    long = sorted(name for name in ours if len(name) > 3 and not BY_VERB.match(name))
    members = {name for tree in trees.values() for name in _members_in(tree)}
    identifiers = {name for tree in [*trees.values(), *outside] for name in _names_in(tree)}
    strings = {word for tree in trees.values() for word in _short_strings(tree)}
    borrowed = sorted(strings - identifiers - builtin - set(re.findall(r"\w+", " ".join(trees))))
    short = dict(zip([name for name in long if name in members], borrowed + free, strict=False))
    modules = [_variables_in(tree) for tree in trees.values()]
    for name in long:
        if name not in members:  # So it can share with any name that none of its modules has.
            beside = {short.get(other) for names in modules if name in names for other in names}
            short[name] = next(pair for pair in free if pair not in beside)
    return short


def _short_strings(module: ast.Module) -> Iterator[str]:
    """A short string is one of MicroPython's names too, so a method can go by it for nothing."""
    for node in ast.walk(module):
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and _BORROWABLE.fullmatch(text) and not iskeyword(text):
            yield text


def member_names(sources: Iterable[bytes]) -> set[str]:
    """Those that are reached through an object. Each has a short name to itself."""
    return {name for source in sources for name in _members_in(ast.parse(source))}


def renamed(source: bytes, names: dict[str, str]) -> bytes:
    tree = ast.parse(source)
    rename(ast.walk(tree), names, _FIELDS)
    return ast.unparse(tree).encode()


def rename(nodes: Iterable[ast.AST], names: dict[str, str], fields: tuple[str, ...]) -> None:
    for node in nodes:
        for field in fields:
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [names.get(name, name) for name in node.names]


def _names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, field, "") for node in ast.walk(tree) for field in _FIELDS}


def _variables_in(module: ast.Module) -> set[str]:
    """Its names other than attributes and methods, which cannot be mistaken for these."""
    nodes = [node for node in ast.walk(module) if not isinstance(node, ast.Attribute)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    methods = {line for each in classes for line in each.body}
    return {getattr(node, field, "") for node in nodes if node not in methods for field in _FIELDS}


def mentioned_in(module: ast.Module) -> set[str]:
    """Every name that it uses, or could make at run time."""
    nodes = [node for node in ast.walk(module) if not isinstance(node, ast.FunctionDef)]
    names = {getattr(node, field, "") for node in nodes for field in _FIELDS}
    return names | set(_spelt_out(module))


def _members_in(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            for line in node.body:
                if isinstance(line, ast.FunctionDef):
                    yield line.name
                # A global that a class's own lines use could be hidden by one of its methods.
                evaluated = line.args if isinstance(line, ast.FunctionDef) else line
                yield from (each.id for each in ast.walk(evaluated) if isinstance(each, ast.Name))


def _defined_in(module: ast.Module) -> Iterator[str]:
    """Not its classes, whose names tell what an error is about."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif (
            isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Store)
            and node.id.upper() == node.id
        ):
            yield node.id


def _spelt_out(module: ast.Module) -> Iterator[str]:
    """Words that could reach `getattr` or `format`. A docstring's cannot."""
    docstrings = {node.value for node in ast.walk(module) if isinstance(node, ast.Expr)}
    for node in ast.walk(module):
        if isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.Constant) and node not in docstrings:
            yield from re.findall(r"\w+", str(node.value))
