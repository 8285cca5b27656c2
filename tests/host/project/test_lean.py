"""Source means the same after its names are taken out."""

import ast

from oya_host.device.lean import lean, untyped
from oya_host.device.symbols import renamed, short_names

SOURCE = b"""
from __future__ import annotations
from typing import TYPE_CHECKING, TypeAlias, TypeVar
from math import Missing, prod
from nowhere import Amount
T = TypeVar("T")
Amounts: TypeAlias = list[Amount]
if TYPE_CHECKING:
    from nowhere import Nothing
else:
    _STEP = 3
_LIMIT, size, label = 10, 100, "ui.ok"

def _capped(amount, *, most=_LIMIT):
    return min(amount, most)

def total(amounts: Amounts, start: T, end: Missing = 0) -> Amount:
    running: Amount = 0
    def add(amount, size):
        nonlocal start, running
        start += 1
        running += _capped(prod([amount, size]), most=12)
    for amount in amounts:
        add(amount, _STEP)
    return running + start + size + end + max(map(lambda max: max, amounts))
"""


def test_it_gives_the_same_answer_with_fewer_names():
    tree, callers = untyped(SOURCE), [b"total(end=1); label"]
    lean({"a.py": tree}, callers, {"ui.ok": 9})
    source = ast.unparse(tree).encode()
    leaner, scope = renamed(source, short_names({"a.py": source}, callers)), {}
    exec(leaner, scope)
    assert scope["total"]([1, 5], 1000, end=7) == (3 + 12) + 1002 + 100 + 7 + 5
    assert scope["label"] == 9
    names = {getattr(node, "id", "") for node in ast.walk(ast.parse(leaner))}
    assert not names & {
        "TYPE_CHECKING",
        "T",
        "Amounts",
        "_LIMIT",
        "_capped",
        "amounts",
        "amount",
        "start",
    }
