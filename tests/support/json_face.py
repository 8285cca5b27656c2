"""A face that meets the table as if over a wire: all that it is told and sends goes as JSON."""

import json
import random

from oya_table.table import Table

NAMES = ["Ann", "Ben", "Cho", "Dai", "Eve", "Fay", "Gus", "Hal", "Ivy", "Joe"]


def over_the_wire(value):
    arrived = json.loads(json.dumps(value, allow_nan=False))
    assert arrived == value, "JSON has changed it"
    return arrived


class Folder(dict):
    """The least that a table needs for its files, with no firmware or simulator behind it."""

    def read(self, path, offset=0, size=-1):
        if path not in self:
            return None
        return self[path][offset:] if size < 0 else self[path][offset : offset + size]

    def write(self, path, data, offset=None):
        if offset is not None:
            old = self.get(path, b"")
            data = old[:offset].ljust(offset, b"\0") + data + old[offset + len(data) :]
        self[path] = bytes(data)

    def rename(self, path, to):
        self[to] = self.pop(path)

    def remove(self, path):
        del self[path]

    def names(self, folder):
        return [path.split("/")[1] for path in sorted(self) if path.startswith(folder + "/")]

    def free_blocks(self):
        return 200


class Face:
    def __init__(self, seed=0):
        self.files, self.now, self._noise = Folder(), 0, random.Random(seed)
        self.restart()

    def restart(self):
        """Forget all but the files, as a power cut does."""
        self.table = Table(self.files, lambda: self.now, self._noise.randbytes)
        self.table.open()

    def wait(self, seconds):
        self.now += seconds * 1000
        while self.table.tick():
            pass

    def view(self, role="public"):
        return over_the_wire(self.table.view(role))

    def choices(self, role):
        return over_the_wire(self.table.choices(role))

    def question(self, *choice):
        return over_the_wire(self.table.question(over_the_wire(list(choice))))

    def submit(self, role, *choice):
        receipt = self.table.submit(role, over_the_wire(list(choice)), self.table.version)
        return json.loads(json.dumps(receipt))

    def play(self, role, verb, *details):
        """Make a choice, which has to be among those that the role is offered."""
        assert verb in self.choices(role)
        return self.submit(role, verb, *details)

    def host(self, verb, *answers):
        return self.play("host", verb, *answers)

    def new_night(self, game, players, mode="oya", **settings):
        choice = ["new-night", game, players, [[name, 0] for name in NAMES[:players]]]
        if self.question(*choice)["kind"] == "option":
            choice.append(mode)
        self.host(*choice, settings)
        return self
