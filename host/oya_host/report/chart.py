"""Each player's course as SVG. Names stay out of it: the page has its key."""

import math
from datetime import date

import pygal
from markupsafe import Markup
from pygal.etree import etree

from oya_host.story.review import Course
from oya_table.text.money import money_text

# These can be told apart with the common kinds of colour blindness, on white and on black. Once
# they run out, the lines differ by their dashes too.
_COLOURS = ("#0077bb", "#ee7733", "#009988", "#ee3377", "#999933", "#33bbee", "#aa4499", "#888888")
_DASHES = ("none", "9 4", "2 4", "9 4 2 4")


def pen(player: int) -> dict[str, str]:
    """The attributes of a player's line."""
    dashes, colour = divmod(player, len(_COLOURS))
    return {"stroke": _COLOURS[colour], "stroke-dasharray": _DASHES[dashes % len(_DASHES)]}


def drawing(
    course: Course,
    players: list[int],
    width: int,
    height: int,
    days: list[date] | None,
    currency: str,
) -> Markup:
    """With `days`, the course is by night, from 1."""
    rounds = list(course)
    chart = pygal.XY(
        width=width,
        height=height,
        margin=8,
        margin_right=40 if days else 8,  # for half of the last date
        show_legend=False,
        show_dots=False,
        css=[],
        js=[],
        max_scale=8,
        order_min=0,
        value_formatter=lambda y: money_text(round(y), currency, "", ","),
        x_value_formatter=lambda x: str(days[round(x) - 1] if days else round(x)),
        truncate_label=-1,
        style=pygal.style.Style(label_font_size=14, major_label_font_size=14),
    )
    ticks = _ticks(rounds[0], rounds[-1], width // (110 if days else 55))
    chart.x_labels = [at + 1 for at in ticks if at < len(days)] if days else ticks
    for player in players:
        # Someone who joined later is missing from the earlier rounds, and stands at 0 in them.
        points = [(at, row[player] if player < len(row) else 0) for at, row in course.items()]
        chart.add("", points)
    svg = chart.render_tree()
    for unwanted in [child for child in svg if child not in svg.findall("g")]:
        svg.remove(unwanted)  # The page has its own script, styles and title.
    del svg.attrib["id"]
    for group in svg.iter("g"):
        kind, *names = group.get("class", "").split() or [""]
        if kind == "series":
            player = players[int(names[0].removeprefix("serie-"))]
            group.attrib.update(pen(player))
    return Markup(etree.tostring(svg, encoding="unicode"))


def _ticks(first: int, last: int, most: int) -> list[int]:
    power = 10 ** int(math.log10(max(1, (last - first) / most)))
    step = next(n * power for n in (1, 2, 5, 10) if n * power * most >= last - first)
    return [at for at in range(first, last + 1) if not at % step]
