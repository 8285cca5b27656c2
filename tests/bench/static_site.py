"""The built site in Chromium: prints docs/developers/site.md's table. Run `make site` first."""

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


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def used_seconds(processes):
    """Their processor time so far, with that of the children that have ended."""
    return sum(sum(each.cpu_times()[:4]) for each in processes)


def visit(context, url):
    """The tab, and the seconds of waiting and of processor time until it showed the table."""
    context.add_init_script(_NOTE_READY)
    time.sleep(2)  # The browser's own start is not the site's.
    before = used_seconds(browser_processes())
    tab = Tab(context, url)
    ready = tab.page.wait_for_function("() => window.readyMs", polling=100, timeout=START_MS)
    return tab, ready.json_value() / 1000, used_seconds(browser_processes()) - before


def answer(tab, button, selector, input_event, watched):
    """The milliseconds of waiting and of processor time, until what is `watched` has changed."""
    time.sleep(1)  # The last answer's animation ends, and the button's guard with it.
    button.hover()
    tab.table.locator(selector).evaluate(_NOTE_ANSWER, [input_event, watched])
    processes = browser_processes()
    before = used_seconds(processes)
    tab.page.mouse.down()
    tab.page.mouse.up()
    return tab.page.evaluate("answered"), 1000 * (used_seconds(processes) - before)


def tap(tab):
    """A call or a check on the page."""
    button = tab.button("Call|Check", ".slot")
    return answer(tab, button, "body", "click", {"attributeFilter": ["data-version"]})


def press(tab):
    """The same on the simulated device."""
    key = tab.table.locator("[data-key=B]")
    return answer(tab, key, "#text", "pointerdown", {"childList": True})


def rows(measure, budget, pairs, unit, places=0):
    waits, used = zip(*pairs, strict=True)
    row(measure, budget, waits, unit, places)
    row("The same, in processor time", "", used, unit, places)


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
        rows("A later visit, until the table shows", "5 s", later, "s", 1)
        with with_profile(playwright.chromium, profile) as context:
            tab, _, _ = visit(context, server.url)
            rows("A tap on the page", "100 ms", [tap(tab) for _ in range(TAPS)], "ms")
            tab.restore(backup)
            rows("A key of the simulated device", "100 ms", [press(tab) for _ in range(TAPS)], "ms")
            time.sleep(2)
            before = used_seconds(browser_processes())
            time.sleep(IDLE_SECONDS)
            share = (used_seconds(browser_processes()) - before) / IDLE_SECONDS
            print(f"\nWhile nobody plays, the browser uses {share:.0%} of one core.")
    print(f"The load average was {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
