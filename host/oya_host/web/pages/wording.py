"""The pages' templates and words in each language."""

import re
from functools import cache
from typing import Any

import jinja2

from oya_engine.refusal import Refused
from oya_host.words import PageWords, templates
from oya_table.text.source import packed
from oya_table.text.words import Words

_DISPLAYS_OWN = re.compile("[\0-\b\ue000-\uf8ff]")  # the marks for a key, and for small print


@cache
def templates_in(language: str) -> jinja2.Environment:
    environment = templates("oya_host.web", "templates", language)
    environment.auto_reload = False
    environment.filters["said"] = lambda text: said(words_in(language), text)
    return environment


def words_in(language: str) -> PageWords:
    words: Any = templates_in(language).globals["words"]
    return words  # type: ignore[no-any-return]


def macros(language: str, template: str) -> Any:
    return templates_in(language).get_template(template).module


def said(words: Words, text: Any) -> str:
    """A `Text` of the table's, without what only the device's display needs."""
    return " ".join(_DISPLAYS_OWN.sub("", words.say(text)).split())


def _as_on_a_form(words: PageWords, reason: str, *details: Any) -> list[Any]:
    """A recipe's refusal names its settings and steps as a file spells them."""
    if reason not in ("recipe-clash", "recipe-needs"):
        return list(details)
    name, value, *rest = details
    told = [words(f"setting.{name}"), words.setting(name, value)]
    if reason == "recipe-needs":
        return [*told, words(f"recipe.kind_{rest[0]}")]
    return told + [words(f"setting.{rest[0]}"), words.setting(*rest)]


def refusal_in(language: str, reason: list[Any]) -> str:
    """In the device's own words where the pages have none. The full wordings are for records."""
    words = words_in(language)
    if own := words.find(f"phone.{reason[0]}+"):
        return own.format(*_as_on_a_form(words, *reason))
    short = Words(packed)
    short.speak(language)
    return said(short, short.refusal(Refused(*reason)))
