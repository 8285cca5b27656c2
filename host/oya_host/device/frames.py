"""Making sure that a line of a traceback from the Pico can mean only one function.

The installed code has no line numbers, so a frame gives only a module and a function's name. Many
classes share a module there, and short names are reused.
"""

import ast
import builtins


def functions_in(module: ast.AST) -> list[ast.FunctionDef]:
    """In the order of the source."""
    found = [module] if isinstance(module, ast.FunctionDef) else []
    return found + [each for inner in ast.iter_child_nodes(module) for each in functions_in(inner)]


def tell_methods_apart(module: ast.Module) -> None:
    """A method with another function's name is defined under a spare one, and then given its own.

    The spare names are ones that the module has anyway, so they take no more of the heap.
    """
    classes = [line for line in module.body if isinstance(line, ast.ClassDef)]
    methods = {line for each in classes for line in each.body if isinstance(line, ast.FunctionDef)}
    functions = functions_in(module)
    taken = {function.name for function in functions if function not in methods}
    attributes = {node.attr for node in ast.walk(module) if isinstance(node, ast.Attribute)}
    in_classes = [line for each in classes for line in each.body if line not in methods]
    unusable = {function.name for function in functions} | set(dir(builtins))
    unusable |= {n.id for line in in_classes for n in ast.walk(line) if isinstance(n, ast.Name)}
    spare = sorted(name for name in attributes - unusable if not name.startswith("__"))
    for each in classes:
        body: list[ast.stmt] = []
        for line in each.body:
            body.append(line)
            if not isinstance(line, ast.FunctionDef):
                continue
            if line.name in taken and spare:
                name, line.name = line.name, spare.pop()
                body += ast.parse(f"{name} = {line.name}; del {line.name}").body
            taken.add(line.name)
        each.body = body
