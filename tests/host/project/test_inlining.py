"""The build's shortcuts for constants and f-strings must not change what the code does."""

import ast

import pytest

from oya_host.device.inlining import format_with_percent, inline_constants


def inlined(core, *callers, **modules):
    trees = {f"{name}.py": ast.parse(text) for name, text in {"oya_core": core, **modules}.items()}
    inline_constants(trees, callers)
    lines = {path: ast.unparse(tree).splitlines() for path, tree in trees.items()}
    return ["\n".join(line for line in each if line != "pass") for each in lines.values()]


def test_a_constant_is_written_where_it_is_used_and_loses_its_name():
    core = "ROWS, TAB = 4, '\\t'\nKEYS: None = ROWS * 4\nshow(KEYS, TAB)"
    screen = "from oya_core import KEYS as COUNT, show\n_OWN = COUNT + 1\nshow(_OWN)"
    assert inlined(core, screen=screen) == [
        "show(16, '\\t')",
        "from oya_core import show\nshow(17)",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "count = 1\nshow(count)",
        "COUNT = 1\nCOUNT += 1\nshow(COUNT)",
        "COUNT = 1\nshow(lambda COUNT: COUNT)",
        "COUNT = 1073741824\nshow(COUNT)",
        "NAME = 'ななつのもじ'\nshow(NAME)",
        "NAMES = []\nshow(NAMES)",
    ],
)
def test_what_may_change_or_is_large_is_left_alone(source):
    assert inlined(source) == [source]


def test_a_constant_stays_defined_for_whoever_still_asks_for_it():
    core, passing_on = "A = 1\nB = 2\nC = 3\nD = 4", "from oya_core import B"
    user = "from passing_on import B\nshow(B, module.C)"
    assert inlined(core, b"print(A)", passing_on=passing_on, user=user) == [
        "A = 1\nB = 2\nC = 3",
        passing_on,
        user,
    ]


@pytest.mark.parametrize(
    ("source", "text", "is_rewritten"),
    [
        ("f'{pair}'", "(1, 2)", True),
        ("f'{count}% of {{{name}}}'", "7% of {100%s}", True),
        ("f'{name}!'.upper()", "100%S!", True),
        ("f'{count}:{count:02}'", "7:07", False),
        ("f'{name!r}'", "'100%s'", False),
    ],
)
def test_an_f_string_gives_the_same_text(source, text, is_rewritten):
    trees = {"screen.py": ast.parse(source)}
    format_with_percent(trees)
    built = ast.unparse(trees["screen.py"])
    assert eval(built, {"pair": (1, 2), "count": 7, "name": "100%s"}) == text
    assert (" % " in built) == is_rewritten
