"""A night as one picture for a group chat."""

from oya_host.png import in_colours
from oya_host.report.lettering import HEIGHT, Box, mask_of, width_of, wrapped
from oya_host.report.summary import Block, Summary

MARK = "Oya report"  # A picture names this as the software that made it.
_WIDTH, _MARGIN, _INDENT, _GAP = 1080, 64, 84, 18
_SMALL, _NORMAL, _LARGE = 2, 3, 4  # pixels to each of the font's
_FELT, _BAND, _RULE = "#12281f", "#1b4332", "#2c4a3d"
_INK, _FAINT, _GOLD, _UP, _DOWN = "#f4f2ea", "#a9bdb2", "#ffd166", "#6fdc9c", "#ff958c"
_COLOURS = (_FELT, _BAND, _RULE, _INK, _FAINT, _GOLD, _UP, _DOWN)  # The first is the background.


def picture_of(summary: Summary) -> bytes:
    sheet = _Sheet()
    sheet.write(summary.title, _LARGE, _INK, "Oya", _GOLD)
    sheet.write(summary.subtitle, _SMALL, _FAINT)
    sheet.shade(_BAND)
    for note in summary.notes():
        sheet.write(note, _SMALL, _GOLD)
    for block in summary.standings():
        _table(sheet, block)
    if (highlights := summary.highlights).rows:
        sheet.heading(highlights.title)
        for row in highlights.rows:
            sheet.write(row.label, _SMALL, _FAINT, gap=8)
            sheet.write(row.value, _NORMAL, _INK, gap=24)
    _table(sheet, summary.payments)
    return sheet.png()


def _table(sheet: "_Sheet", block: Block) -> None:
    if block.rows:
        sheet.heading(block.title)
    for row in block.rows:
        ink, value_ink, indent = _INK, _INK, 0
        if row.place == 1:
            ink = _GOLD
        if row.sign:
            value_ink = _UP if row.sign > 0 else _DOWN
        if row.place:
            sheet.put(str(row.place), _NORMAL, _GOLD if row.place == 1 else _FAINT, _MARGIN)
            indent = _INDENT
        sheet.write(row.label, _NORMAL, ink, row.value, value_ink, indent)
    for note in block.notes:
        sheet.write(note, _SMALL, _GOLD)


class _Sheet:
    """Written from the top down. Its height is known only at the end."""

    def __init__(self) -> None:
        self._y = _MARGIN
        self._boxes: list[tuple[str, Box]] = []
        self._strokes: list[tuple[str, Box]] = []  # of the letters, which lie over the boxes

    def put(self, text: str, scale: int, ink: str, x: int) -> None:
        for left, top, right, bottom in mask_of(text, scale):
            self._strokes.append((ink, (x + left, self._y + top, x + right, self._y + bottom)))

    def write(
        self,
        text: str,
        scale: int,
        ink: str,
        value: str = "",
        value_ink: str = _INK,
        indent: int = 0,
        gap: int = _GAP,
    ) -> None:
        """`value` stands at the right, and the text wraps short of it."""
        left, right = _MARGIN + indent, _WIDTH - _MARGIN - width_of(value) * scale
        self.put(value, scale, value_ink, right)
        if value:
            right -= _GAP
        for line in wrapped(text, (right - left) // scale):
            self.put(line, scale, ink, left)
            self._y += (HEIGHT + 2) * scale
        self._y += gap - 2 * scale

    def heading(self, text: str) -> None:
        self._y += 2 * _GAP
        self.write(text, _SMALL, _GOLD, gap=10)
        self._boxes.append((_RULE, (_MARGIN, self._y, _WIDTH - _MARGIN, self._y + 3)))
        self._y += _GAP + 6

    def shade(self, colour: str) -> None:
        """Put a band of colour behind all that has been written so far."""
        self._boxes.append((colour, (0, 0, _WIDTH, self._y + _GAP)))
        self._y += 2 * _GAP

    def png(self) -> bytes:
        rows = [bytearray(_WIDTH) for _ in range(self._y + _MARGIN - _GAP)]
        for colour, (left, top, right, bottom) in self._boxes + self._strokes:
            left, right = max(left, 0), min(right, _WIDTH)
            for row in rows[top:bottom]:
                row[left:right] = [_COLOURS.index(colour)] * (right - left)
        return in_colours(rows, _COLOURS, MARK)
