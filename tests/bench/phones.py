"""Ten phones at hold'em: from a tap to all of them redrawn, and what they cost the Pico."""

import random
import shutil
import tempfile
from pathlib import Path

import computers
import on_chip
from oya_host.web.watch.line import HELLO, Lines, message
from playwright.sync_api import expect, sync_playwright

from oya_engine.games.specs import GAMES
from oya_host.folders import write_tree
from oya_host.sim.files import MemoryFiles
from support.handsets import Handset
from support.pages import started_with_phones
from support.table import Table, seated

TAPS = 20
_NOTE_TIMES = """() => {
  addEventListener("click", () => (window.tapped = Date.now()), true);
  const drawn = () => requestAnimationFrame(() => (window.drawn = Date.now()));
  new MutationObserver(drawn).observe(document.getElementById("status"), { childList: true });
}"""


def with_the_simulator():
    """Milliseconds for each tap, by the computer's clock, with ten real pages beside the server."""
    path, times = shutil.which("chromium") or shutil.which("google-chrome"), []
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        table, browser = seated("holdem", 10), playwright.chromium.launch(executable_path=path)
        write_tree(Path(home, "flash"), table.board.files.contents)
        with started_with_phones(home, "sim", "--flash", Path(home, "flash")) as (address, url):
            host, phones = browser.new_page(), [Handset(browser, url) for _ in range(10)]
            host.goto(address)
            for phone, name in zip(phones, table.night.names, strict=True):
                phone.tap(name)
                expect(host.locator("#text")).to_contain_text(f"{name}\nin that seat\n[*]No")
                host.keyboard.press("#")
                phone.shows(name, ".me")
                phone.page.evaluate(_NOTE_TIMES)
            host.close()
            phones[0].tap("Deal")
            table.deal_next()
            for _ in range(TAPS):
                turn = table.night.round.turn
                verb = "call" if table.app.table.offer(turn, "call") is not None else "check"
                table.app.table.submit(turn, (verb,), table.app.table.version)
                phones[turn].page.wait_for_timeout(600)
                phones[turn].tap(verb.title())
                phones[turn].page.wait_for_timeout(600)
                drawn = max(phone.page.evaluate("drawn") for phone in phones)
                times.append(drawn - phones[turn].page.evaluate("tapped"))
    return times


class Cable:
    """The computer's end, which says hello each second."""

    def __init__(self, files):
        self.pico, self.table, self._lines = on_chip.started(files), None, Lines()
        self._greeted, self._watched = -1000, None

    def watch_heap(self):
        self._watched = computers.Watched(self.pico)
        self.pieces = self._watched.pieces
        return self._watched.heap

    def run_until(self, reached, most_ms=3000):
        pico, end = self.pico, self.pico.ms + most_ms
        while pico.ms < end and not reached():
            if pico.ms - self._greeted >= 1000:
                self._greeted = pico.ms
                pico.usb.send(HELLO)
            pico.run(2)
            if self._watched:
                self._watched.sample()
            if b"Traceback" in pico.usb.received:
                pico.run(200)
                raise AssertionError(pico.usb.received.decode())
            self.table = self._lines.newest(bytes(pico.usb.received)) or self.table
            pico.usb.received.clear()

    def rest(self, milliseconds):
        self.run_until(lambda: False, milliseconds)

    def tap(self, tag, choice):
        """The milliseconds until the line with the new table has left the chip."""
        version, start = self.table["version"], self.pico.ms
        self.pico.usb.send(message("play", tag, choice, version))
        self.run_until(lambda: self.table["version"] != version)
        return self.pico.ms - start

    def press(self, key):
        """Until the chip is at rest again. Returns the milliseconds to the last changed pixel."""
        pico, start, awake = self.pico, self.pico.ms, -100
        pico.tap(key, 0, 60)
        self.rest(100)
        while pico.awake_ms - awake > 30:
            awake = pico.awake_ms
            self.rest(60)
        return max(0, pico.painted_ms - start)

    def calm_choice(self):
        """Of whichever phone is to act."""
        for tag, (player, _, choices, _) in self.table["phones"].items():
            for verb in ("check", "call", "bring-in", "stand", "discard", "draw", "bet", "fold"):
                if verb in choices and player == self.table["view"]["turn"]:
                    offer = choices[verb]
                    least = [ask[1] for ask in offer.get("asks", ())]
                    return tag, [verb, *offer.get("options", [least])[0]]
        return None


def with_phones(files, players):
    table = Table(MemoryFiles(files))
    for player in players:
        table.app.table.seat_phone(player, f"{player:016}")
    return table.board.files.contents


def on_the_chip():
    """Milliseconds for each tap, and for each press of a key in between, by the chip's clock."""
    table, chance = seated("holdem", 10, language="ja"), random.Random(1)
    table.deal_next()
    cable, taps, presses = Cable(with_phones(table.board.files.contents, range(10))), [], []
    pico = cable.pico
    for _ in range(TAPS - 1):
        cable.rest(chance.randint(700, 1700))
        taps.append(cable.tap(*cable.calm_choice()))
        cable.rest(chance.randint(700, 1700))
        pressed = pico.ms
        pico.tap("B", 0, 30)
        cable.run_until(lambda since=pressed: pico.ms - 10 > pico.painted_ms > since)
        presses.append(pico.painted_ms - pressed)
    return taps, presses


def least_heap(game):
    """At the largest table, half of it on phones and half strong computers, with the clock on."""
    players = GAMES[game].most
    levels = [3 * (player % 2) for player in range(players)]
    cable = Cable(with_phones(computers.saved(game, levels), range(0, players, 2)))
    heap = cable.watch_heap()
    cable.rest(1500)
    for _ in range(4 * players):
        if "outcome" in cable.table:
            break
        if move := cable.calm_choice():
            cable.tap(*move)
        version = cable.table["version"]
        cable.run_until(lambda old=version: cable.table["version"] != old, 500 if move else 4500)
    cable.rest(2000)
    return min(heap)
