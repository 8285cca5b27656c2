"""A simulated device with the pages' sites in front of it. Its time moves only when told to."""

import html
import json
import re
import threading
from unittest.mock import patch

from oya_host.web.hub import Hub
from oya_host.web.phones.invitation import Invitation
from oya_host.web.phones.site import phone_site
from oya_host.web.room.herald import Herald
from oya_host.web.room.room import Room
from oya_host.web.watch.page import laptop_site


class Party:
    def __init__(self, table, folder, phones=True):
        self.table, self._lock, self._has_phones = table, threading.RLock(), phones
        with patch("oya_host.folders.data", return_value=folder):
            self.hub = Hub(Invitation("127.0.0.1") if phones else None)
        if phones:
            self.url, self.site = self.hub.invitation.url, phone_site(self.hub)
        self.laptop_site = laptop_site(self.hub, "", hosts=True)
        self.laptop = Browser(self.laptop_site, "/")
        self.hub.send = self.send
        self._app = None
        self.send()

    def close(self):
        if self.hub.invitation:
            self.hub.invitation.address.listener.close()

    def send(self, job=None):
        with self._lock:
            if not (app := self.table.app):
                return
            if app is not self._app:
                self._app, self.room = app, Room(app, self._has_phones)
                self._herald = Herald(self.room)
            if job:
                job(self.room)
            self.table.wait(0)
            while self.room.step():
                self.table.wait(0)
            self._herald.news()
            while self._herald.work():
                pass
            self.hub.publish(self._herald.news(), "")

    def keys(self, script):
        with self._lock:
            self.send()
            self.table.run(script)
            self.send()

    def wait(self, milliseconds):
        """In small steps, between which the room does what is due, as the real loop does."""
        for _ in range(milliseconds // 250):
            self.keys("{wait 250}")

    def let_in(self, key="#"):
        """On the keypad."""
        self.keys("{wait 3000}")
        self.keys("{wait 700}")
        assert "[#]" in self.table.text and "[*]" in self.table.text, self.table.text
        self.keys(key)

    def allow(self, agrees=True):
        """The oldest request, on the laptop."""
        self.laptop.post("answer", request=self.room.door.requests[0], agrees=agrees)

    def phone(self, player=None, name="", language="en"):
        """With a player or a name, it has been let in."""
        phone = Browser(self.site, self.url, language)
        if player is not None or name:
            assert phone.post("knock", name=name, player=player).status_code == 204
            self.let_in()
        return phone

    def tablet(self):
        tablet = self.phone()
        tablet.post("share")
        self.allow()
        return tablet

    def tag_of(self, player):
        return self.room.roles.phones[player]

    @property
    def night(self):
        return self.table.night


class Browser:
    """The requests of one, without any script."""

    def __init__(self, site, url, language="en"):
        self._url, self._client = url, site.test_client()
        self._client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.get("")

    def get(self, path, **options):
        return self._client.get(self._url + path, **options)

    def send(self, path, request):
        return self._client.post(self._url + path, json=request)

    def post(self, do, **request):
        return self.send("act", {"do": do, **request})

    def tap(self, do, **request):
        """As the page does, it names the player and the moment that it is showing."""
        state = self.state
        return self.post(
            do, **({"player": state.get("player"), "version": state["version"]} | request)
        )

    def choose_ahead(self, way):
        when = re.search(r"when[^[]*(\[.*?\])", self.state["parts"]["ahead"])
        self.post("ahead", way=way, when=json.loads(when[1]))

    @property
    def state(self):
        return self.get("state").json

    def part(self, *names):
        """The words in those parts of the page."""
        parts = self.state["parts"]
        return words_of(" ".join(parts.get(name, "") for name in names))

    @property
    def refusal(self):
        return self.state.get("refusal", [0, ""])[1]

    @property
    def cards(self):
        hand = self.state["parts"].get("hand", "")
        return sorted(map(int, re.findall(r'data-card="(\d+)"', hand)))

    @property
    def offered(self):
        """The verbs of the dock's buttons."""
        parts = self.state["parts"]
        dock = "".join(parts.get(name, "") for name in ("left", "centre", "right", "tray", "way"))
        choices = re.findall(r'data-choice="([^"]*)"', dock)
        return {json.loads(html.unescape(choice))[0] for choice in choices}

    def play(self, *choice, **more):
        return self.tap("play", choice=choice, **more)


def words_of(page):
    page = re.sub(r"<(style|svg).*?</\1>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("−", "-").split())
