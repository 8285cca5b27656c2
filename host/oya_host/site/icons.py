"""The home screen's icon: the device's own mark, in its display's letters."""

from oya_host.png import in_colours
from oya_host.report.lettering import HEIGHT, mask_of

_FELT, _INK = "#14523d", "#f6f1e4"
_MARK = "親"


def icon(size: int) -> bytes:
    """The mark fills the middle half, which is safe whatever shape a phone cuts the icon to."""
    scale = round(size / 2 / HEIGHT)
    margin = (size - HEIGHT * scale) // 2
    rows = [bytearray(size) for _ in range(size)]
    for left, top, right, bottom in mask_of(_MARK, scale):
        for row in rows[margin + top : margin + bottom]:
            row[margin + left : margin + right] = [1] * (right - left)
    return in_colours(rows, (_FELT, _INK), "Oya")
