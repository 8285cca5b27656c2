"""A form in words, as the JSON that static/forms.js puts into its dialog."""

from typing import Any

from oya_engine.games import MOST_CHIPS
from oya_engine.games.recipes.reading import RANKS
from oya_host.web.forms.filling import Filled
from oya_host.web.forms.recipe import KINDS, preview_of, rows_of
from oya_host.web.forms.walking import Section
from oya_host.web.pages.wording import macros, refusal_in, said, words_in
from oya_host.words import PageWords
from oya_table.chip_values import STEPS
from oya_table.data import TableView
from oya_table.levels import PRESETS
from oya_table.names import is_numbered
from oya_table.plans import matters

_KNOWN = {"steps": STEPS, "presets": PRESETS, "most_chips": MOST_CHIPS, "matters": matters}
_KNOWN |= {"step_kinds": KINDS, "step_rows": rows_of, "ranks": RANKS, "preview": preview_of}


def drawn(filled: Filled, language: str) -> dict[str, Any]:
    words, found = words_in(language), filled.walk
    if not filled.start:
        return {"notice": _notice(filled, language), "show": filled.receipt.get("show")}
    title = words.find(f"host.{filled.start[0]}+") or said(words, (filled.label or "menu.title",))
    agreeing = [section.question.get("yes") for section in found.sections]
    yes = next(filter(None, reversed(agreeing)), None)
    agree = said(words, yes) if yes else words("host.ok")
    return {
        "start": filled.start,
        "version": filled.view["version"],
        "ticket": filled.ticket,
        "title": title,
        "sections": [_section(section, filled, language) for section in found.sections],
        "problem": refusal_in(language, found.refusal) if found.refusal else "",
        "further": words("host.further", agree) if filled.has_grown else "",
        "agree": agree,
    }


def _section(section: Section, filled: Filled, language: str) -> dict[str, Any]:
    question, fields = section.question, section.fields
    # A button, or a field that decides which others there are, has the section drawn again.
    is_redrawn = section.is_new or bool(fields and fields.text("act") and section.answer)
    html = ""
    if is_redrawn and section.points_back:
        html = macros(language, "form.html").one_unit(question)
    elif is_redrawn:
        answer = question.get("usual") if section.answer is None else section.answer
        if question["kind"] == "people":
            answer = _with_names(answer, filled.on_phones)
        html = macros(language, "form.html").section(question, answer, filled.view, _KNOWN)
    return {"key": section.key, "topic": section.topic, "stamp": section.stamp, "html": str(html)}


def _with_names(people: Any, names: list[str]) -> list[list[Any]]:
    """Seats that nobody has named are offered to those on phones, who then need not ask again."""
    spare = [name for name in names if name not in [other for other, _ in people]]
    return [
        [spare.pop(0) if spare and is_numbered(name) and not level else name, level]
        for name, level in people
    ]


def _notice(filled: Filled, language: str) -> str:
    words, receipt = words_in(language), filled.receipt
    if "turns" in receipt:
        dealer, _ = receipt["turns"][-1]
        return words("ui.dealer", filled.view["labels"][dealer])
    if "notice" not in receipt:
        return ""
    notice = receipt["notice"]
    if notice[0] == "recipe.saved":
        return _how_to_play(str(notice[-1]), filled.view, words)
    return said(words, notice)


def _how_to_play(title: str, view: TableView, words: PageWords) -> str:
    """A game that has been saved for later."""
    is_open = "game" in view and not view["ended"]
    button = said(words, ("menu.game" if is_open else "menu.new_night",))
    key = "recipe.saved_in_round" if view.get("in_round") else "recipe.saved"
    return words(key, title, words("host.tab_hosting"), button)
