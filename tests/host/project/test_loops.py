import ast

import pytest

from oya_host.device.loops import write_out_comprehensions


def written_out(source):
    tree = ast.parse(source)
    write_out_comprehensions({"module.py": tree})
    return ast.unparse(tree)


def result_of(source):
    names = {}
    exec(source, names)
    return names["f"]([3, 0, 2])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return [2 * n for n in x if n if 6 // n == 3]", [4]),
        ("return [(n, m) for n in x if n < 3 for m in range(n)]", [(2, 0), (2, 1)]),
        ("x = [x + 1 for x in x]; return x", [4, 1, 3]),
        ("n = 7; y: list = [n for n in x]; return n, y", (7, [3, 0, 2])),
        ("a = [n for n in x]; b = [a for _ in 'z']; return a, b", ([3, 0, 2], [[3, 0, 2]])),
        ("a, b = [at for at, n in enumerate(x) if n]; return a, b", (0, 2)),
        ("y = [last := n for n in x]; return last", 2),
    ],
)
def test_a_loop_gives_what_its_comprehension_does(body, expected):
    source = f"def f(x): {body}"
    assert ".append(" in written_out(source)
    assert result_of(written_out(source)) == result_of(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "A = [n for n in x]",
        "def f(x):\n    return x and [n for n in x]",
        "def f(x):\n    return [[n for n in n] for n in x]",
        "def f(x):\n    y = [n for n in x]\n    yield y",
    ],
)
def test_any_other_comprehension_stays(source):
    assert written_out(source) == source
