"""The built site in Chromium: prints the table in docs/site.md. Run `make site` first."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from oya_host.device.backup import zipped
from support.paths import ROOT
from support.static_site import START_MS, Tab, WebServer, compressed_size, with_profile
from support.table import seated

VISITS, TAPS, IDLE_SECONDS = 5, 30, 10
# Each time ends when the browser is about to draw the change, and is by the page's own clock.
_NOTE_READY = """new MutationObserver(() => {
  const note = () => (top.readyMs ??= top.performance.now());
  if (document.body?.dataset.version) requestAnimationFrame(note);
}).observe(document, { subtree: true, attributeFilter: ["data-version"] });"""
_NOTE_ANSWER = """(element, [input, watched]) => {
  top.answered = new Promise((resolve) => addEventListener(input, ({ timeStamp }) => {
    const note = () => resolve(performance.now() - timeStamp);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(note);
    }).observe(element, watched);
  }, { once: true, capture: true }));
}"""


def browser_seconds():
    """The processor time of all of Chromium's processes so far."""
    processes = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:4]) for each in processes if "chrom" in each.name())


def visit(context, url):
    """The tab, and the seconds of waiting and of processor time until it showed the table."""
    context.add_init_script(_NOTE_READY)
    time.sleep(2)  # The browser's own start is not the site's.
    before = browser_seconds()
    tab = Tab(context, url)
    ready = tab.page.wait_for_function("() => window.readyMs", polling=100, timeout=START_MS)
    return tab, ready.json_value() / 1000, browser_seconds() - before


def answer_ms(tab, selector, input_event, watched, act):
    tab.table.locator(selector).evaluate(_NOTE_ANSWER, [input_event, watched])
    act()
    return tab.page.evaluate("answered")


def taps(tab):
    """Calls and checks on the page."""
    for _ in range(TAPS):
        time.sleep(0.6)
        button = tab.button("Call|Check|Deal", ".slot")
        yield answer_ms(tab, "body", "click", {"attributeFilter": ["data-version"]}, button.click)


def presses(tab):
    """Calls and checks on the simulated device."""
    for _ in range(TAPS):
        time.sleep(0.6)
        key = tab.table.locator("[data-key=B]")
        yield answer_ms(tab, "#text", "pointerdown", {"childList": True}, key.click)


def row(measure, budget, figures, unit, places=0):
    middle, worst = statistics.median(figures), max(figures)
    both = f"{middle:.{places}f} {unit} | {worst:.{places}f} {unit}"
    print(f"| {measure} | {budget} | {both} |", flush=True)


def main():
    site = ROOT / "site"
    print(f"A first visit downloads {compressed_size(site) / 1e6:.1f} MB, compressed.\n")
    print("| Measure | Budget | Median | Worst |\n|---|---|---|---|")
    table = seated("holdem", 10)
    table.deal_next()
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        backup, profile = Path(home, "ten.zip"), Path(home, "profile")
        backup.write_bytes(zipped(table.board.files.contents))
        with WebServer(site) as server, with_profile(playwright.chromium, profile) as context:
            tab, seconds, _ = visit(context, server.url)
            row("First visit, from this computer", "", [seconds], "s", 1)
            tab.wait_until_offline_works()
            tab.restore(backup)
        later = []
        for _ in range(VISITS):
            with with_profile(playwright.chromium, profile) as context:
                later.append(visit(context, server.url)[1:])
        row("A later visit, until the table shows", "5 s", [wait for wait, _ in later], "s", 1)
        row("The same, in processor time", "", [used for _, used in later], "s", 1)
        with with_profile(playwright.chromium, profile) as context:
            tab, _, _ = visit(context, server.url)
            row("A tap on the page", "100 ms", list(taps(tab)), "ms")
            tab.restore(backup)
            row("A key of the simulated device", "100 ms", list(presses(tab)), "ms")
            time.sleep(2)
            before = browser_seconds()
            time.sleep(IDLE_SECONDS)
            share = (browser_seconds() - before) / IDLE_SECONDS
            print(f"\nWhile nobody plays, the browser uses {share:.0%} of one core.")
    print(f"The load average was {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
