"""Writing the glyph file that `oya_device.ui.font.GlyphFile` reads."""

import struct

Font = dict[int, bytes]  # records by code point


def glyph_file(fonts: list[Font]) -> bytes:
    counts = struct.pack("<4H", *map(len, fonts))
    codes = b"".join(struct.pack(">H", code) for font in fonts for code in sorted(font))
    return counts + codes + b"".join(font[code] for font in fonts for code in sorted(font))
