"""The static site on a plain web server, and a visitor's tab."""

import gzip
import re
import shutil
import threading
from contextlib import AbstractContextManager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from support.handsets import LAPTOP, QUIET_BROWSER

START_MS = 120_000  # Python starts slowly on a busy machine.


def compressed_size(folder):
    """Of all that a first visit downloads, from a server that compresses what gains by it."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    contents = [path.read_bytes() for path in paths if path.name != "library-sources.zip"]
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in contents)


def with_profile(chromium, folder):
    """A whole browser with its profile on the disk, as people have it, and not a private window."""
    path = shutil.which("chromium") or shutil.which("google-chrome")
    viewport = {"width": LAPTOP[0], "height": LAPTOP[1]}
    return chromium.launch_persistent_context(
        folder, executable_path=path, args=QUIET_BROWSER, viewport=viewport
    )


class _Quiet(SimpleHTTPRequestHandler):
    # Like an old server, it does not know the type of WebAssembly.
    extensions_map = {".js": "text/javascript", ".wasm": "application/octet-stream"}

    def log_message(self, *_):
        pass


class WebServer(AbstractContextManager):
    """It serves the folder's parent, so the site lies under a path, as it does on GitHub Pages."""

    def __init__(self, folder):
        handler = partial(_Quiet, directory=folder.parent)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{folder.name}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Tab:
    """`page` is the shell, and `table` is the simulator's page within it."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.table = self.page.frame_locator("#playing iframe")
        self.over = self.page.frame_locator("#over iframe")
        self.page.goto(url)

    def wait_for_table(self):
        expect(self.table.locator("body[data-version]")).to_be_visible(timeout=START_MS)
        return self

    def reload(self):
        self.page.reload()
        return self.wait_for_table()

    def wait_until_offline_works(self):
        ready = "() => navigator.serviceWorker.controller"
        self.page.wait_for_function(ready, timeout=START_MS)

    def says(self, words):
        expect(self.page.locator("#message")).to_contain_text(words, timeout=START_MS)

    def press(self, label):
        """One of the shell's own buttons."""
        self.page.get_by_role("button", name=label, exact=True).click()

    def tap(self, label, within="#dock"):
        """It returns once the table has moved on."""
        body = self.table.locator("body")
        version = body.get_attribute("data-version")
        self.button(label, within).click()
        expect(body).not_to_have_attribute("data-version", version)

    def button(self, label, within="#dock"):
        return self.table.locator(f"{within} button:visible", has_text=re.compile(label)).first

    def look(self):
        """The hand of whoever has the screen, which is opened for that."""
        self.table.locator("#cover").click()
        cards = self.table.locator("#hand [data-card]:not(.back)")
        expect(cards.first).to_be_visible()
        self.page.wait_for_timeout(450)  # A tap any sooner is the second half of a double tap.
        return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")

    def show_tab(self, name):
        if not self.table.locator("#panel").is_visible():
            self.table.locator("#open-panel").click()
        self.table.locator(f"[data-tab={name}]").click()

    def agree(self):
        """To the form that is open."""
        expect(self.table.locator("#asking")).to_be_visible()
        self.page.wait_for_timeout(450)  # A tap any sooner is the second half of a double tap.
        self.table.locator("#agree").click()
        expect(self.table.locator("#asking")).to_be_hidden()

    def open_backups(self):
        self.show_tab("hosting")
        self.table.locator("#open-keeping").click()
        expect(self.page.locator("#keeping")).to_be_visible()

    def choose_backup(self, path):
        with self.page.expect_file_chooser() as asked:
            self.press("Restore a backup")
        asked.value.set_files(path)

    def restore(self, path):
        self.open_backups()
        self.choose_backup(path)
        self.press("Replace them")
        expect(self.page.locator("#keeping")).to_be_hidden()
        self.wait_for_table()

    def download(self, label):
        with self.page.expect_download() as saved:
            self.press(label)
        return saved.value
