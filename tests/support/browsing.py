"""A party's pages, served to a real browser."""

import threading
from contextlib import ExitStack

from playwright.sync_api import expect

from oya_host.formats.spelling import cards
from oya_host.web.server import listening, serving
from support.handsets import LAPTOP, SMALLEST, TABLET, Handset
from support.party import Party


class Browsing(ExitStack):
    def __init__(self, browser, table, folder, phones=True, language="en"):
        super().__init__()
        self._browser, self._language, self._opened = browser, language, []
        self.party = party = Party(table, folder, phones)
        self.callback(party.close)
        listener = listening()
        self.address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.enter_context(serving(party.laptop_site, listener))
        if phones:
            self.enter_context(serving(party.site, party.hub.invitation.address.listener))
        self.callback(self._end)

    def _end(self):
        self.party.hub.stop()
        assert not [error for handset in self._opened for error in handset.errors]

    def open(self, url, size=SMALLEST, **options):
        handset = Handset(self._browser, url, self._language, size, **options)
        self.callback(handset.context.close)
        self._opened.append(handset)
        return handset

    def laptop(self, **options):
        return self.open(self.address, LAPTOP, **options)

    def phone(self, name, size=SMALLEST, **options):
        """That of someone who has a seat already."""
        phone = self.open(self.party.url, size, **options)
        phone.tap(name)
        self.party.allow()
        phone.shows(name, ".me")
        return phone

    def tablet(self):
        tablet = self.open(self.party.url, TABLET)
        tablet.page.locator(".joining .link").tap()
        expect(tablet.page.locator("[data-send*=withdraw]")).to_be_visible()
        self.party.allow()
        return tablet

    def deal(self, *hands, board=None):
        self.party.table.deal(*map(cards, hands), board=board and cards(board))
        self.party.send()

    def catch_up(self, handset):
        """Waits until its page shows the table as it now is."""
        version = str(self.party.table.app.table.version)
        expect(handset.page.locator("body")).to_have_attribute("data-version", version)

    def let_time_pass(self):
        """From now on the table's time moves by itself, and five times as fast as life."""
        stop = threading.Event()

        def run():
            while not stop.wait(0.05):
                self.party.wait(250)

        thread = threading.Thread(target=run)
        thread.start()
        self.callback(thread.join)
        self.callback(stop.set)
