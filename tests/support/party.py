"""A simulated device with the phones' site in front of it. Its time moves only when told to."""

import threading
from unittest.mock import patch

from oya_host.web.phones.guests import Guests
from oya_host.web.phones.hub import Hub
from oya_host.web.phones.invitation import Invitation
from oya_host.web.phones.site import phone_site
from oya_host.web.watch.reporter import Reporter


class Party:
    def __init__(self, table, folder):
        self.table, self._lock = table, threading.RLock()
        with patch("oya_host.folders.data", return_value=folder):
            self.hub = Hub(Invitation("127.0.0.1"))
        self.url, self.site = self.hub.invitation.url, phone_site(self.hub)
        self.hub.send = self.send
        self._app = None
        self.send()

    def close(self):
        self.hub.invitation.address.listener.close()

    def send(self, request=None):
        with self._lock:
            if not (app := self.table.app):
                return
            if app is not self._app:
                self._app, self.guests = app, Guests(app)
                self._reporter = Reporter(app, self.guests)
            if request:
                self.guests.take(request)
            self.table.wait(0)
            while self.guests.step():
                self.table.wait(0)
            self.hub.publish(self._reporter.news(), "")

    def keys(self, script):
        with self._lock:
            self.send()
            self.table.run(script)
            self.send()

    def let_in(self, key="#"):
        self.keys("{wait 3000}")
        self.keys("{wait 700}")
        assert "[#]" in self.table.text and "[*]" in self.table.text, self.table.text
        self.keys(key)

    def phone(self, player=None, name="", language="en"):
        """With a player or a name, it has been let in."""
        phone = Phone(self, language)
        if player is not None or name:
            assert phone.post(name=name, player=player).status_code == 204
            self.let_in()
        return phone

    def tag_of(self, player):
        return next(tag for tag, hand in self.hub.news.hands.items() if hand.player == player)

    @property
    def night(self):
        return self.table.night


class Phone:
    """The requests of one, without a browser."""

    def __init__(self, party, language):
        self._url, self._client = party.url, party.site.test_client()
        self._client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.get("")

    def get(self, path, **options):
        return self._client.get(self._url + path, **options)

    def post(self, **request):
        return self._client.post(self._url + "do", json=request)

    @property
    def state(self):
        return self.get("hand").json

    def play(self, *choice):
        return self.post(choice=choice, version=self.state["version"])
