"""The docs' pictures of the display. `make pictures` writes them, and other runs compare them."""

import io

from PIL import Image, ImageDraw, ImageFont, ImageSequence

from oya_device.hal.pins import KEYS
from oya_host.sim.oled import png

_SIZE = (616, 232)
_DISPLAY = (20, 20, 404, 212)  # left, top, right and bottom, at three times the display's size
_KEYPAD_LEFT, _KEYPAD_TOP, _KEY_PITCH, _KEY_SIDE = 428, 30, 44, 39
_CASE, _DIGIT, _LETTER, _PRESSED = "#e2ddd1", "#2a6cc9", "#cc3333", "#ffd266"
_MS_BEFORE_A_PRESS, _MS_OF_A_PRESS, _MS_OF_A_MOVE, _MS_AT_THE_END = 1300, 400, 800, 4000


def _pixels(image):
    return image.convert("L").tobytes()


def _display(picture, scale):
    return Image.open(io.BytesIO(png(picture, scale)))


def check_picture(path, picture, redraw):
    if redraw:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png(picture, 2))
    with Image.open(path) as saved:
        assert _pixels(saved) == _pixels(_display(picture, 2)), f"{path}: run `make pictures`"


def check_animation(path, moments, redraw):
    """Only the display is compared, because the keys' letters vary with the font library."""
    frames, durations = zip(*_frames(moments), strict=True)
    if redraw:
        frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    with Image.open(path) as saved:
        shown = [_pixels(frame.crop(_DISPLAY)) for frame in ImageSequence.Iterator(saved)]
    expected = [_pixels(frame.crop(_DISPLAY)) for frame in frames]
    assert shown == expected, f"{path}: run `make pictures`"


def _frames(moments):
    """Each picture, and how long it stays."""
    for moment in moments[:-1]:
        if moment.key:
            yield _device(moment.picture), _MS_BEFORE_A_PRESS
            yield _device(moment.picture, moment.key), _MS_OF_A_PRESS
        else:
            yield _device(moment.picture), _MS_OF_A_MOVE
    yield _device(moments[-1].picture), _MS_AT_THE_END


def _device(picture, pressed=None):
    image = Image.new("RGB", _SIZE, _CASE)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    left, top, right, bottom = _DISPLAY
    pen.rounded_rectangle((left - 10, top - 10, right + 9, bottom + 9), 8, "black")
    image.paste(_display(picture, 3), (left, top))
    for at, key in enumerate(KEYS):
        row, column = divmod(at, 4)
        x, y = _KEYPAD_LEFT + column * _KEY_PITCH, _KEYPAD_TOP + row * _KEY_PITCH
        face, ink = (_DIGIT if key.isdigit() else _LETTER), "white"
        if key == pressed:
            face, ink = _PRESSED, "black"
        pen.rounded_rectangle((x, y, x + _KEY_SIDE, y + _KEY_SIDE), 6, face)
        pen.text((x + _KEY_SIDE / 2, y + _KEY_SIDE / 2), key, ink, font, anchor="mm")
    return image
