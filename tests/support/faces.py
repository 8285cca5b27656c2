"""A simulated device's night as the TV, the report and the exports tell it."""

import csv
import io
import json

from oya_host import report
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.export import WRITERS
from oya_host.web.pages.edition import Edition
from oya_host.web.room.news import TV
from oya_host.web.room.reporter import Reporter
from support.party import words_of


def news_of(table):
    return Reporter(table.app.table).whole_news(table.app.words.language)


def on_the_tv(news, language="en"):
    """All the words that a spectator's page shows."""
    return words_of(" ".join(Edition(news, "", None).state(TV, language)["parts"].values()))


class Faces:
    def __init__(self, table):
        table.wait(100)
        entries = Shelf(table.board.files.contents).night(1).entries
        self.tv = on_the_tv(news_of(table))
        self.page = report.page(Source("1", entries), "en", False)
        self.report = words_of(self.page)
        self.json = json.loads(WRITERS["json"](Source("1", entries), False))
        self.csv = [
            *csv.DictReader(
                io.StringIO(WRITERS["csv"](Source("1", entries), False).decode("utf-8-sig"))
            )
        ]

    def places(self, unit):
        found = [part["places"] for part in self.json["standings"] if part["unit"] == unit]
        return [(row["place"], row["name"]) for row in found[0]]

    def nets(self):
        return {row["name"]: int(row["net"]) for row in self.csv}
