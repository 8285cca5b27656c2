"""Every link, anchor and picture in the docs exists, and every page and picture is linked."""

import re
from urllib.parse import unquote

import pytest

from support.manual import MANUAL, PAGES, in_language, language_of, links_of, name_of, prose_of
from support.paths import DOCS, ROOT


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def targets_of(page):
    """The file and the anchor of each relative link."""
    for link in links_of(page):
        if not re.match("https?:", link):
            path, _, anchor = unquote(link).partition("#")
            yield (page.parent / path).resolve() if path else page.resolve(), anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in targets_of(page)
        if not path.exists() or anchor and anchor not in anchors_of(path)
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {path for page in PAGES for path, _ in targets_of(page) if path != page.resolve()}
    kept = {path.resolve() for path in DOCS.rglob("[!.]*.*")}
    assert kept - linked == set()


def test_every_page_that_the_source_names_exists():
    sources = [ROOT / "Makefile", *ROOT.glob(".github/workflows/*.yml")]
    for folder in ("shared", "firmware", "host", "tests"):
        sources += (ROOT / folder).rglob("*.py")
    named = {
        name
        for source in sources
        for name in re.findall(r"\bdocs/[\w./-]+\.md", source.read_text("utf-8"))
    }
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize(
    "page", [page for page in MANUAL if language_of(page) == "en"], ids=name_of
)
def test_the_japanese_manual_has_the_same_sections_and_pictures(page):
    def outline(page):
        return re.findall(r"^#+ |[\w-]+\.png", prose_of(page), re.M)

    assert outline(in_language(page, "ja")) == outline(page)
