"""The catalogue's files. That the code draws each line is shown by the gallery."""

import re
import runpy
from pathlib import Path

import oya_device
import oya_engine
import oya_table
from gallery.lines import KANJI, LINES, MARKUP, PLACEHOLDER, ROWS
from gallery.messages import is_message
from oya_device.ui.dialogs import wrap
from oya_device.ui.screen import NORMAL, plain
from support.menus import alone
from support.paths import ROOT


def test_each_key_stands_once_and_each_of_the_devices_has_every_language():
    assert len(ROWS) == len(dict(ROWS))
    empty = [key for key, texts in LINES.items() if not all(texts.values())]
    assert [key for key in empty if not key.startswith("home.")] == []
    assert [key for key in LINES if not dict(ROWS)[key][1:] and "like_" not in key] == []


def test_the_easy_language_has_no_kanji_on_any_face():
    assert [key for key, texts in ROWS if KANJI.search(texts[-1])] == []


def test_ordinary_japanese_is_not_spelt_as_for_children():
    """Kanji cannot be read at 8 px, so a key's label and a little small print stay in kana."""
    spaced = re.compile("[はをのにとでも] [ぁ-んァ-ヶ]")
    spelt_out = re.compile(
        "てふだ|すてふだ|おや|[}0-9](まい|かいめ|にん|てん)|ばんごう|さいご|なまえ|ひと[はの]"
    )
    japanese = {key: texts[1] for key, texts in ROWS if texts[1:]}
    assert [key for key, text in japanese.items() if spaced.search(text)] == []
    no_keys = {key: re.sub(r"\[.\][ぁ-ん]+", "", text) for key, text in japanese.items()}
    assert [key for key, text in no_keys.items() if spelt_out.search(text)] == []


def test_every_language_has_the_same_placeholders():
    found = {
        key: {frozenset(PLACEHOLDER.findall(text)) for text in texts if text} for key, texts in ROWS
    }
    assert [key for key, different in found.items() if len(different) > 1] == []


def test_every_character_has_a_glyph():
    canvas = alone().app.canvas
    for texts in LINES.values():
        canvas.width(NORMAL + MARKUP.sub("", "".join(texts.values())))
    assert canvas.fonts.missing == []


def test_the_type_checker_knows_todays_keys():
    tool = runpy.run_path(ROOT / "tools/make_text_keys.py")
    assert tool["STUB"].read_text("utf-8") == tool["stub"](), "run tools/make_text_keys.py"


def test_every_message_that_the_gallery_puts_up_itself_is_given_by_the_code():
    folders = [Path(package.__file__).parent for package in (oya_device, oya_engine, oya_table)]
    code = "".join(path.read_text("utf-8") for folder in folders for path in folder.rglob("*.py"))
    for key in filter(is_message, LINES):
        assert f'"{key}"' in code or f'"{key.removeprefix("refused.")}"' in code, key


def test_a_japanese_line_ends_between_phrases():
    app = alone("ja").app
    assert wrap(app, "お開きにしますか？チップは") == ["お開きにしますか？", "チップは"]
    lines = [plain(line) for line in wrap(app, app.text("refused.keep-play-bet"))]
    assert lines[-1].endswith("残してください。") and len(lines) <= 4
