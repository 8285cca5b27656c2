"""Writing list comprehensions out as loops.

MicroPython compiles each comprehension to a function, which takes about 50 bytes of the heap
besides its code. Only one that is all of an assignment or a `return` is written out.
"""

import ast

from oya_host.device.joining import Trees
from oya_host.device.symbols import rename

_LIST, _ITEM = "list__", "item__"  # The compiled code does not spell out its local names.
_SCOPES = ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def write_out_comprehensions(trees: Trees) -> None:
    for tree in trees.values():
        for node in ast.walk(tree):
            # A waiting generator would keep the loop's variables, and all that they refer to.
            if isinstance(node, ast.FunctionDef) and not _yields(node):
                _AsLoops().generic_visit(node)


def _yields(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))


class _AsLoops(ast.NodeTransformer):
    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.Return) -> list[ast.stmt]:
        made = node.value
        if not isinstance(made, ast.ListComp) or _has_inner_scope(made):
            return [node]
        _rename_variables(made)
        loop: ast.stmt = ast.parse(f"{_LIST}.append(({ast.unparse(made.elt)}))").body[0]
        for clause in reversed(made.generators):
            for condition in reversed(clause.ifs):
                loop = ast.If(condition, [loop], [])
            loop = ast.copy_location(ast.For(clause.target, clause.iter, [loop], []), node)
        node.value = ast.Name(_LIST, ast.Load())
        return [ast.parse(f"{_LIST} = []").body[0], loop, node]

    visit_AnnAssign = visit_Return = visit_Assign


def _has_inner_scope(made: ast.ListComp) -> bool:
    return any(isinstance(node, _SCOPES) for node in ast.walk(made) if node is not made)


def _rename_variables(made: ast.ListComp) -> None:
    """Then they cannot overwrite the function's own. The first iterable does not see them."""
    targets = [node for clause in made.generators for node in ast.walk(clause.target)]
    names = dict.fromkeys(node.id for node in targets if isinstance(node, ast.Name))
    outside = set(ast.walk(made.generators[0].iter))
    inside = [node for node in ast.walk(made) if node not in outside]
    rename(inside, {name: f"{_ITEM}{at}" for at, name in enumerate(names)}, ("id",))
