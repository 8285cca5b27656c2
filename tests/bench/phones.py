"""Ten phones at hold'em: from a tap to all of them redrawn, and the keys of a docked Pico."""

import random
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from oya_host.chip import image_of
from oya_host.chip.wire import Wire
from oya_host.device.build import device_files
from oya_host.dock.docked import POLL_MS, Dock
from oya_host.dock.line import Line
from oya_host.folders import write_tree
from oya_host.web.room.seats import Seats
from support.chip import Pico
from support.handsets import Handset
from support.pages import started_with_phones
from support.table import seated

TAPS = 20
MENU_KEYS = "D1**D2**D7**D9**0*"  # Each opens or leaves a menu.
_USB_MS = 1  # A real computer may wait one USB frame to send a request.
_PAUSE_MS = 300  # after each picture, or the next press would be taken for a doubled one
_NOTE_TIMES = """() => {
  addEventListener("click", () => (window.tapped = Date.now()), true);
  const drawn = () => requestAnimationFrame(() => (window.drawn = Date.now()));
  new MutationObserver(drawn).observe(document.getElementById("middle"), { childList: true });
}"""


def first_load():
    """The bytes of all that a phone is sent before it can play. Nothing is compressed."""
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser, requests = playwright.chromium.launch(executable_path=_chromium()), []
        with started_with_phones(home, "sim") as (_, url):
            page = browser.new_page()
            page.on("requestfinished", lambda request: requests.append(request))
            page.goto(url)
            page.wait_for_selector(".joining")
            sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def _chromium():
    return shutil.which("chromium") or shutil.which("google-chrome")


def with_the_simulator():
    """Milliseconds for each tap, by the computer's clock, with ten real pages beside the server."""
    path, times = _chromium(), []
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        table, browser = seated("holdem", 10), playwright.chromium.launch(executable_path=path)
        write_tree(Path(home, "flash"), table.board.files.contents)
        with started_with_phones(home, "sim", "--flash", Path(home, "flash")) as (address, url):
            host, phones = browser.new_page(), []
            host.goto(address)
            for name in table.night.names:
                time.sleep(1)  # They all have one address, which may load only a page a second.
                phones.append(phone := Handset(browser, url))
                phone.tap(name)
                expect(host.locator("#requests")).to_contain_text(name)
                host.get_by_role("button", name="Let in").click()
                phone.shows(name, ".me")
                phone.page.evaluate(_NOTE_TIMES)
            host.close()
            phones[0].tap("Deal")
            table.deal_next()
            for _ in range(TAPS):
                turn = table.night.round.turn
                verb = "call" if "call" in table.app.table.moves(turn) else "check"
                table.app.table.submit(turn, (verb,), table.app.table.version)
                phones[turn].page.wait_for_timeout(600)
                phones[turn].button(verb.title(), ".slot").tap()
                time.sleep(0.6)  # Playwright would take the pages' processor while it waited.
                drawn = max(phone.page.evaluate("drawn") for phone in phones)
                times.append(drawn - phones[turn].page.evaluate("tapped"))
    return times


class _TimedWire(Wire):
    """The chip also runs for as long as the computer works, so that its clock counts both."""

    def __init__(self, pico):
        super().__init__(pico)
        self._since = time.perf_counter()

    def write(self, data):
        self.wait(_USB_MS)
        super().write(data)

    def read(self, size):
        self.wait(0)
        data = super().read(size)
        self._since = time.perf_counter()  # The time that the emulator takes is nobody's.
        return data

    def wait(self, milliseconds):
        self._pico.run(milliseconds + 1000 * (time.perf_counter() - self._since))
        self._since = time.perf_counter()


class _DockedPico:
    """The loop of `oya watch --phones`, with an emulated Pico on its cable."""

    def __init__(self, saved):
        self._pico = pico = Pico(image_of(device_files() | saved))
        pico.boot()
        self._wire, self._chance = _TimedWire(pico), random.Random(1)
        self._dock = Dock(Line(self._wire), lambda: round(pico.ms))

    def press(self, key):
        """The milliseconds from the key going down to the last changed pixel."""
        pico, delay = self._pico, self._chance.uniform(0, 30)  # It falls anywhere between polls.
        pressed = pico.ms + delay
        pico.tap(key, delay)
        while pico.ms < max(pressed, pico.painted_ms) + _PAUSE_MS:
            self._wire.wait(POLL_MS)
            self._dock.step()
            self._dock.news()
        assert pico.painted_ms > pressed, f"{key} changed nothing"
        assert pico.oled.picture == bytes(self._dock.app.canvas.frame)
        return pico.painted_ms - pressed

    def tap(self):
        """The milliseconds from a phone's move reaching the command to its news being ready.

        It comes just too late, so it waits for a whole poll of the keys.
        """
        pico, dock = self._pico, self._dock
        table, tapped = dock.app.table, pico.ms
        turn = table.glance()["turn"]
        verb, version = "call" if "call" in table.moves(turn) else "check", table.version
        dock.step()
        dock.room.play(f"phone {turn}", [verb], version)
        assert dock.news().view["version"] == version + 1
        self._wire.wait(0)
        taken = pico.ms - tapped
        for _ in range(10):
            self._wire.wait(POLL_MS)
            dock.step()
        return taken


def docked():
    """Milliseconds for each ordinary action, each opening or leaving of a menu, and each tap."""
    table = seated("holdem", 10, language="ja")
    table.deal_next()
    for player in range(10):
        Seats(table.app.table).give(player, f"phone {player}", "")
    pico = _DockedPico(table.board.files.contents)
    taps = [pico.tap() for _ in range(TAPS - 5)]
    return [pico.press("B") for _ in range(TAPS)], [pico.press(key) for key in MENU_KEYS], taps
