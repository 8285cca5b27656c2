"""Reaching the tools through the keypad, in either language."""

from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from support import lists
from support.table import Table


def alone(language="en", seed=1, oled=None, **documents):
    """A device switched on with no night."""
    files = MemoryFiles()
    for name, value in {"device": {"language": language}, **documents}.items():
        Documents(files, []).save(name, value)
    return Table(files, seed, oled)


def pick(table, key):
    table.pick(lists.label_of(table, key))


def menu(table, item, *then):
    """Like `lists.menu`, by catalogue keys."""
    lists.menu(table, *(lists.label_of(table, key) for key in ("menu." + item, *then)))


def card_keys(text):
    """The presses for cards written as `Ah Td Jo`."""
    ranks = {"A": "1", "T": "0", "J": "A", "Q": "B", "K": "C"}
    return "".join(
        "D" if card == "Jo" else ranks.get(card[0], card[0]) + "ABCD"["shdc".index(card[1])]
        for card in text.split()
    )


def switch_on_holding(table, key):
    table.power_off()
    table.board.set_key(key, True)
    table.board.cut_power()
    table.power_on()
    table.set_key(key, False)
