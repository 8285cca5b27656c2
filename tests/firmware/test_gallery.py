"""Every screen, in each language, at an ordinary table and at full ones with 4 and 7 digits."""

import pytest

from gallery import SCENES
from gallery.lines import LINES, wordings
from gallery.tour import Tour
from oya_table.text.catalogue import LANGUAGES
from support.paths import DOCS
from support.pictures import check_picture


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

    for name, picture in usual.pictures.items():  # tests/host/docs checks that each is used
        path = DOCS / f"pictures/{language}/{name}.png"
        check_picture(path, picture, request.config.getoption("--pictures"))
    assert {path.stem for path in DOCS.glob(f"pictures/{language}/*.png")} == set(usual.pictures)
