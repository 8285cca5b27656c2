"""Where the time of a game's start and of its ordinary actions goes, on the emulated Pico."""

import sys

from scenes import HOLD, scene

from oya_host.chip.image import image_of
from oya_host.device.build import device_files
from support.chip import Pico

TIMED = """
import sys, time
now, spent = time.ticks_us, {}
sys.path[:] = ["/oya-a"]
start = now()
__import__("oya_start").prepare("/oya-a")
spent["import the core"] = now() - start
from oya_device import app, loader
from oya_engine import night
from oya_table import table
from oya_device.hal import display, pico, pins
from oya_table.storage import head, journal
from oya_device.ui import canvas

def timed(owner, name, label):
    method = getattr(owner, name)
    def call(*details, **options):
        start = now()
        result = method(*details, **options)
        spent[label] = spent.get(label, 0) + now() - start
        return result
    setattr(owner, name, call)

def report(title):
    print(title, ", ".join(["%s %d" % (k, (v + 500) // 1000) for k, v in sorted(spent.items())]))
    spent.clear()

def change(contacts):
    for event in device.presses._contacts_changed(contacts):
        device.send(event)

def keys(words):
    for word in words:
        while device.step() < 50:
            time.sleep_ms(2)
        time.sleep_ms(800)
        spent.clear()
        start = now()
        change(1 << pins.KEYS.index("#" if word == HOLD else word))
        if word == HOLD:
            time.sleep_ms(320)
            device.step()
        change(0)
        spent["all"] = now() - start

timed(journal.Journal, "add", "rules and save")
timed(night.Night, "view", "view")
timed(table.Table, "moves", "choices")
timed(head.Head, "save", "save")
timed(canvas.Canvas, "draw", "draw")
timed(display.Display, "show", "I2C")
start = now()
device = app.App(pico.Pico(loader.Loader()))
spent["all after the core"] = now() - start
if device.scenes.failure:
    raise device.scenes.failure
report("Start, ms:")
keys(BEFORE)
for words in ACTIONS:
    keys(words)
    report("Action, ms:")
"""


def main(game):
    played = scene(game, 5, 4)
    files = device_files(TIMED.encode()) | played.files
    del files["main.py"]
    given = f"HOLD, BEFORE, ACTIONS = {HOLD, played.ending + played.dealing, played.playing}"
    print(f"{game}, {played.steps} steps into a round")
    print(Pico(image_of(files)).exec(given + TIMED))


if __name__ == "__main__":
    main(sys.argv[1])
