"""Source means the same with short names."""

from oya_host.device import build
from oya_host.device.symbols import renamed, short_names

SOURCE = b"""
LIMIT = 12

class Purse:
    def __init__(self):
        self.silver, self.golden, self.copper = 1, 2, 3

    def append(self, coins):
        coins.append(self.silver)

    def do_spend(self):
        return "{amount}".format(amount=getattr(self, "golden"))

def counted(purse):
    coins = []
    purse.append(coins)
    return coins + [LIMIT, purse.copper, getattr(purse, "do_" + "spend")()]

def entrance():
    return counted(Purse())
"""


def test_only_names_that_nothing_else_reaches_are_shortened():
    names, scope = short_names({"a.py": SOURCE}, [b"entrance().copper"]), {}
    assert sorted(names) == ["LIMIT", "counted", "silver"]
    assert names["LIMIT"] != names["counted"] and len(names["LIMIT"]) == len(names["counted"]) == 2
    assert f'"{names["silver"]}"' in SOURCE.decode()  # A member borrows the name of a string.
    exec(renamed(SOURCE, names), scope)
    assert scope["entrance"]() == [1, 12, 3, "2"]


def test_the_names_that_the_computer_asks_a_device_for_are_kept():
    assert not {"VERSION", "Pack", "prepare"} & set(build.symbols())


def test_functions_that_never_meet_in_a_module_share_a_name():
    sources = {
        "a.py": b"def first(): pass",
        "b.py": b"def second(): pass",
        "c.py": b"from a import first\ndef third(): first()",
    }
    names = short_names(sources, [])
    assert names["first"] == names["second"] != names["third"]
