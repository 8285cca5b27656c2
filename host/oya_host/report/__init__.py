"""A night to share: one page that needs no script, network or other file, a text, or a picture."""

import re
from collections import defaultdict
from typing import Any

import jinja2

from oya_engine.cards import UNKNOWN
from oya_host.device.saved.source import Source
from oya_host.report import chart, picture, text
from oya_host.report.deals import Deals
from oya_host.report.summary import Summary
from oya_host.story.model import Aside
from oya_host.story.review import Review
from oya_host.words import FullWords, PageWords, templates
from oya_table.text.catalogue import LANGUAGES

_OPENING = re.compile(r"<!doctype html>\n(<html lang=[^>]*>).*? · Oya</title>", re.DOTALL)
_BRIEFS = {"txt": text.text_of, "png": picture.picture_of}


def pages(language: str) -> jinja2.Environment:
    environment = templates(__name__, ".", language)
    environment.globals |= {"UNKNOWN": UNKNOWN, "chart": chart}
    return environment


def page(source: Source, language: str, secrets: bool) -> str:
    environment = pages(language)
    macros: Any = environment.get_template("round.html").module
    deals = Deals()
    review, parts = Review(deals.noting(source.entries), secrets), []
    before: list[Aside] = []
    corrections = defaultdict[int, list[Aside]](list)
    for item in review:  # Each round is rendered at once, so that only its text is kept.
        if isinstance(item, Aside):
            before.append(item)
            if "changes" in item.event:
                corrections[item.event["number"]].append(item)
        else:
            parts.append((item.number, macros.round(item, before)))
            before = []
    return environment.get_template("page.html").render(
        title=source.name,
        review=review,
        summary=Summary(source, review, deals, PageWords(language)),
        parts=parts,
        corrections=corrections,
        last_asides=macros.asides(before),
        secrets=secrets,
    )


def brief(source: Source, language: str, form: str) -> bytes:
    deals = Deals()
    review = Review(deals.noting(source.entries), False)
    for _ in review:  # A review has its sums only once it has been read through.
        pass
    return _BRIEFS[form](Summary(source, review, deals, PageWords(language)))


def file_of(source: Source, language: str, form: str, secrets: bool) -> bytes:
    """Only a page can hold `secrets`."""
    if form == "html":
        return page(source, language, secrets).encode()
    return brief(source, language, form)


def kind_of(opening: bytes) -> object:
    """What kind of report a file is, from its first bytes, or None if it is not one.

    Pages are of one kind if they have the same language, and both show secrets or neither does.
    """
    start = opening.decode(errors="replace")
    if found := _OPENING.match(start):
        return found[1], any(FullWords(language)("page.secrets") in start for language in LANGUAGES)
    if opening.startswith(b"\x89PNG"):
        return "png" if picture.MARK in start else None
    first_line, _, _ = start.partition("\n")
    return "txt" if first_line.endswith(text.MARK) else None
