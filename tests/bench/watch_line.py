"""How long each piece of a watch answer keeps the emulated Pico from its keys.

Run with `PYTHONPATH=tests .venv/bin/python tests/bench/watch_line.py`.
"""

from oya_host.chip import image_of
from oya_host.device.build import device_files
from support.chip import Pico
from support.table import seated

ON_THE_CHIP = """
import sys, time
sys.path[:] = ["/oya-a"]
__import__("oya_start").prepare("/oya-a")
from oya_device.hal import pico
board, requests = pico.Pico(), []
board.receive = lambda: requests.pop() if requests else b""
app = pico.App(board)
app.jobs[:] = [app._answer_usb]

def times(job):
    found, more = [], True
    while more:
        start = time.ticks_us()
        more = job()
        found.append(round((time.ticks_us() - start) / 1000, 1))
    return found

def ask(label, key=""):
    if key:
        app._send(key)
    while not app.step():
        pass
    requests.append(b"?")
    pieces, size = times(app._answer_usb), sum(map(len, board._unsent))
    writes = times(board.send_more)
    print(label, "pieces", pieces, "bytes", size, "longest write", max(writes))

ask("first")
ask("unchanged")
ask("new screen", "x")
ask("result", "B")
"""

if __name__ == "__main__":
    table = seated("holdem", 10, 1_000_000)
    table.run("#" + "B" * 39)  # one check short of a ten-handed showdown
    pico = Pico(
        image_of(device_files(ON_THE_CHIP.encode()) | table.board.files.contents | {"main.py": b""})
    )
    for line in pico.exec(ON_THE_CHIP).splitlines():
        if not line.startswith("oya-watch"):
            print(line)
