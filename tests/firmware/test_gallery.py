"""Every screen, in each language, at an ordinary table and at full ones with 4 and 7 digits."""

import io
import re

import pytest
from PIL import Image

from gallery import SCENES
from gallery.lines import LINES, wordings
from gallery.tour import Tour
from oya_host.sim.oled import png
from oya_table.text.catalogue import LANGUAGES
from support.paths import DOCS


def _pixels(file):
    return Image.open(io.BytesIO(file)).convert("L").tobytes()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_drawn_whole_and_readable(language, request):
    """One test, so that each tour is made once however the tests are shared out."""
    usual, middling, largest = (Tour(language, digits).play(SCENES) for digits in (0, 4, 7))
    assert sorted(usual.camera.faults | middling.camera.faults | largest.camera.faults) == []
    longest = wordings("hand.straight-flush", language)[-1][0]  # has no room beside a name
    assert [row for row in usual.camera.shrunk if longest not in row.replace(" ", "")] == []
    assert sorted(usual.camera.small_kanji) == []
    worded = {key for key, texts in LINES.items() if texts[language]}
    assert worded - usual.camera.drawn - largest.camera.drawn == set()
    if language == "kana":  # which has no manual of its own
        return

    manual = DOCS / ("manual.md" if language == "en" else f"manual.{language}.md")
    for name in re.findall(rf"\(pictures/{language}/(.+?)\.png\)", manual.read_text("utf-8")):
        picture, path = png(usual.pictures.pop(name), 2), DOCS / f"pictures/{language}/{name}.png"
        if request.config.getoption("--pictures"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(picture)
        assert _pixels(path.read_bytes()) == _pixels(picture), f"{name}: run `make pictures`"
    assert list(usual.pictures) == []
