"""Modules mean the same once they are joined, and each of their functions can be told apart."""

import ast
import traceback

import pytest

from oya_host.device.frames import functions_in, tell_methods_apart
from oya_host.device.joining import CORE_PATH, Joining, with_builtins_at_hand
from oya_host.device.lean import drop_unused

SOURCES = {
    "shop/prices.py": "LIMIT = 3\ndef of(count):\n return min(count, LIMIT) * 10",
    "shop/till.py": (
        "from . import prices\nLIMIT = 25\n"
        "def of(count):\n return min(prices.of(count), LIMIT)\n"
        "def max(count):\n return of(count) + 1"
    ),
    "shop/receipt.py": (
        "from .prices import LIMIT\nfrom .till import max, of\n"
        "lines = [LIMIT, of(2), of(9), max(9)]"
    ),
}


def joined(sources, root):
    trees = {path: ast.parse(source) for path, source in sources.items()}
    return Joining(trees, [root]).joined(str, set())


def test_names_that_two_modules_share_keep_their_own_meanings(mocker):
    trees, core, receipt = joined(SOURCES, "shop.till"), type(ast)("oya_core"), {}
    assert sorted(trees) == [CORE_PATH, "shop/receipt.py"]
    exec(with_builtins_at_hand(ast.unparse(trees[CORE_PATH]).encode()), vars(core))
    mocker.patch.dict("sys.modules", oya_core=core)
    exec(ast.unparse(trees["shop/receipt.py"]), receipt)
    assert receipt["lines"] == [3, 20, 25, 26]


@pytest.mark.parametrize(
    ("till", "complaint"),
    [
        ("from . import prices\nfrom . import till", "imports itself"),
        ("from . import prices\ndef of():\n from .prices import of", "a function imports of"),
    ],
)
def test_what_cannot_be_joined_stops_the_build(till, complaint):
    with pytest.raises(ValueError, match=complaint):
        joined(SOURCES | {"shop/till.py": till}, "shop.till")


def test_only_functions_that_nothing_reaches_are_dropped():
    source = "def a(): b()\ndef b(): pass\ndef c(): d()\ndef d(): pass\ndef do_fold(): pass"
    trees = {"m.py": ast.parse(source)}
    drop_unused(trees, [b"a()"])
    assert [function.name for function in functions_in(trees["m.py"])] == ["a", "b", "do_fold"]


TWO_CLASSES = """
class Pot:
    def share(self):
        return self.chips / self.winners

class Side(Pot):
    chips, winners = 10, 0

    def share(self):
        return super().share() + self.odd
"""


def test_two_methods_of_one_name_are_different_frames_and_still_work():
    tree, scope = ast.parse(TWO_CLASSES), {}
    tell_methods_apart(tree)
    exec(ast.unparse(tree), scope)
    with pytest.raises(ZeroDivisionError) as caught:
        scope["Side"]().share()
    of_pot, of_side = (function.name for function in functions_in(tree))
    assert of_pot != of_side
    assert [frame.name for frame in traceback.extract_tb(caught.tb)][1:] == [of_side, of_pot]


def test_a_spare_name_is_never_a_built_in_which_the_pico_may_lack():
    tree = ast.parse(TWO_CLASSES.replace("self.odd", "self.zip"))
    tell_methods_apart(tree)
    assert "zip" not in [function.name for function in functions_in(tree)]
