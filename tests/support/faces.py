"""A simulated device's night as the TV, the report and the exports tell it."""

import csv
import html
import io
import json
import re

from oya_host import report
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.export import WRITERS
from oya_host.web.watch.reporter import Reporter
from oya_host.web.watch.view import view_of


def words_of(page):
    page = re.sub(r"<(style|svg).*?</\1>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("−", "-").split())


class Faces:
    def __init__(self, table):
        table.wait(100)
        entries = Shelf(table.board.files.contents).night(1).entries
        self.tv = words_of(view_of(Reporter(table.app).news())["table"])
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
