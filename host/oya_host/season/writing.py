"""A season as a page, a sheet or JSON."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from typing import Any

from oya_host import report
from oya_host.formats.export.cells import WARNING_COLUMN, as_text, in_units, sheet_of
from oya_host.season.gathering import Remark
from oya_host.season.records import Unit
from oya_host.season.tables import Season, Table
from oya_host.story.review import Course
from oya_host.words import TERMINAL

FORMAT = 1
_MOST_LINES = 12  # of a graph
_COLUMNS = (
    *("name", "unit", "currency", "game", "place", "nights", "net", "best", "best_date", "worst"),
    *("worst_date", "all_nights", "wins", "seconds", "thirds", "league_points"),
)
_HEADINGS = (sheet_of(_COLUMNS, []).rstrip(), f'{{\n "season": {FORMAT},'.encode())


def page_of(season: Season, remarks: list[Remark], language: str) -> bytes:
    names = _regulars_first(season.league)  # One order gives each the same colour in every graph.
    template = report.pages(language).get_template("season.html")
    lines_of = partial(_lines_of, names)
    text = template.render(season=season, remarks=remarks, names=names, lines_of=lines_of)
    return text.encode(errors="replace")  # A file's name may not be valid Unicode.


def _regulars_first(table: Table) -> list[str]:
    return sorted(table.figures, key=lambda name: -len(table.figures[name]))


def _lines_of(names: list[str], table: Table) -> tuple[Course, list[int]]:
    """The totals from zero, and who is drawn, in the order of their places."""
    drawn = _regulars_first(table)[:_MOST_LINES]
    lines = ([0, *table.running(name)] if name in drawn else [] for name in names)
    course = dict(enumerate(map(list, zip_longest(*lines, fillvalue=0))))
    return course, [names.index(name) for _, name in table.ranked() if name in drawn]


def json_of(season: Season, remarks: list[Remark], ascii_only: bool = False) -> bytes:
    data = {
        "season": FORMAT,
        **_unit(season.main.unit),
        "players": list(_players(season)),
        "nights": [
            {"date": str(day), "file": str(night.latest.path)}
            for day, night in zip(season.days, season.nights, strict=True)
        ],
        "remarks": [
            {"file": str(remark.path), "kind": remark.kind, "text": remark.told(TERMINAL)}
            for remark in remarks
        ],
    }
    text = json.dumps(data, ensure_ascii=ascii_only, indent=1) + "\n"
    return text.encode(errors="backslashreplace")


def csv_of(season: Season) -> bytes:
    """A row for each person in each unit, or one for someone who played only for places."""
    rows = []
    for player in _players(season):
        league = {"name": as_text(player["name"]), "all_nights": player["nights"]}
        league |= {"wins": player["wins"], "league_points": player["league_points"]}
        league |= {"seconds": player["places"].get(2, 0), "thirds": player["places"].get(3, 0)}
        rows += [league | totals for totals in player["totals"] or [{}]]
    warned = any(WARNING_COLUMN in row for row in rows)
    return sheet_of([*_COLUMNS, WARNING_COLUMN] if warned else _COLUMNS, rows)


def kind_of(opening: bytes) -> object:
    return next(filter(opening.startswith, _HEADINGS), None) or report.kind_of(opening)


def _unit(unit: Unit) -> dict[str, str | None]:
    return {"unit": unit.kind, "currency": unit.currency or None}


def _players(season: Season) -> Iterator[dict[str, Any]]:
    main = season.main
    places = [{name: place for place, name in table.ranked()} for table in season.tables]
    for place, name in season.league.ranked():
        yield {
            "name": name,
            "other_names": season.people.other_names(name),
            "nights": len(season.league.figures[name]),
            "net": in_units(main.total(name), main.unit.currency),
            "wins": season.places[name][1],
            "places": dict(sorted(season.places[name].items())),
            "league_points": season.league.total(name),
            "league_place": place,
            "totals": [
                _totals(season, table, name, ranks[name])
                for table, ranks in zip(season.tables, places, strict=True)
                if name in ranks
            ],
        }


def _totals(season: Season, table: Table, name: str, place: int) -> dict[str, Any]:
    unit, figures = table.unit, table.figures[name]
    totals: dict[str, Any] = {**_unit(unit), "game": unit.game or None, "place": place}
    totals |= {"nights": len(figures), "net": in_units(table.total(name), unit.currency)}
    for key, (night, figure) in zip(("best", "worst"), table.best_and_worst(name), strict=True):
        totals |= {key: in_units(figure, unit.currency), f"{key}_date": str(season.days[night])}
    by_night = [[night, in_units(figure, unit.currency)] for night, figure in figures.items()]
    warnings = [
        f"{record.path.name}: {dispute.told(TERMINAL)}"
        for record in season.disputed(table, name)
        for dispute in record.disputes
    ]
    if warnings:
        totals[WARNING_COLUMN] = as_text(" ".join(warnings))
    return totals | {"lowest_wins": unit.lowest_wins, "by_night": by_night}
