"""A list's text, in whichever of its encodings a spreadsheet or editor saved it."""

import re

import chardet

from oya_host.formats.spelling import cited
from oya_host.formats.textfile import LineError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CODE_PAGES = {"cp932": "Shift-JIS", "cp1252": "Windows-1252"}  # as people know them
_CURE = 'save the file as UTF-8, which Excel calls "CSV UTF-8"'
_ACCENTED = "À-ÖØ-öø-ÿŒœŠšŽžŸ"
_LETTER, _SIGN = f"[A-Za-z{_ACCENTED}]", rf"[^\0-\x7f\xa0{_ACCENTED}]"
_KANJI = "[一-鿿\uf900-\ufaff｡-ﾟ]"  # and half-width kana
# A short list can fit the wrong encoding. It then has spellings that no name has.
_GARBLED = {
    "cp1252": re.compile(
        rf"""(?<!{_LETTER}){_SIGN}{_LETTER} | {_LETTER}{_SIGN}(?!{_LETTER})  # a sign by a word
        | {_LETTER}(?!\u2019){_SIGN}  # or inside it, unless it is an apostrophe
        | [^\0-\x7f][@[-`{{-~] | {_SIGN}{{2}} | [{_ACCENTED}]{{3}}  # the halves of kanji
        | (?<!{_LETTER})[ŒŠŽ]{_LETTER}(?!{_LETTER})  # and of one kanji alone
        | [a-zß-ÿ][À-ÖØ-ÞŒŠŽ] | Ÿ  # a capital out of place
        """,
        re.VERBOSE,
    ),
    "cp932": re.compile(rf"[a-z]{_KANJI}|{_KANJI}[a-z]|[\x80\ue000-\uf8ff]"),
}


def decoded(data: bytes, notices: list[str]) -> str:
    """With `\\n` for every line end. A code page is only ever a guess, so a notice names it."""
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        compat_names=False,
        include_encodings=[*_UNICODE, *_CODE_PAGES],
        no_match_encoding="utf-8",
    )
    encoding = found["encoding"]
    if encoding is None:
        raise LineError(f"this is not text in UTF-8, UTF-16, Shift-JIS or Windows-1252; {_CURE}")
    lines = re.split(r"\r\n?|\n", data.decode(encoding, errors="replace"))
    garbled = _GARBLED.get(encoding)
    for number, line in enumerate(lines, 1):
        if "\0" in line or "\ufffd" in line or (garbled and garbled.search(line)):
            raise LineError(f"{cited(line)} looks garbled; {_CURE}", number)
    if encoding in _CODE_PAGES and not data.isascii():
        notices.append(
            f"The file is not Unicode, so it was read as {_CODE_PAGES[encoding]}. "
            f"If a name below is misspelt, {_CURE}, and push it again."
        )
    return "\n".join(lines)
