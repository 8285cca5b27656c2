"""The committed drawings and guide, read as a builder reads them, agree with the firmware's pins.

Nothing here comes from the code that draws them. After a change of pins, run `make hardware`.
"""

import math
import re
from xml.etree import ElementTree

import pytest

from oya_device.hal import pins
from support.paths import ROOT

HARDWARE = ROOT / "hardware"
SVG = "{http://www.w3.org/2000/svg}"

# The Pico's edge. GP0 to GP22 take the first 29 pins in order, leaving out the grounds.
GROUNDS = (3, 8, 13, 18, 23, 28, 38)
SIGNALS = [pin for pin in range(1, 30) if pin not in GROUNDS] + [31, 32, 34]
NAMES = {
    **{pin: f"GP{gp}" for pin, gp in zip(SIGNALS, [*range(23), 26, 27, 28], strict=True)},
    **dict.fromkeys(GROUNDS, "GND"),
    36: "3V3",
    39: "VSYS",
}


def labels(svg):
    for text in svg.iter(f"{SVG}text"):
        drop = sum(float(span.get("dy", 0)) for span in text)
        yield (float(text.get("x")), float(text.get("y")) + drop), "".join(text.itertext())


def conductors(svg):
    for path in svg.iter(f"{SVG}path"):
        if path.get("class") == "conductor" or "stroke:#007a33" in path.get("style", ""):
            numbers = [float(n) for n in re.findall(r"-?[\d.]+(?:e-?\d+)?", path.get("d"))]
            yield list(zip(numbers[::2], numbers[1::2], strict=True))


def lies_on(point, line):
    return any(
        math.dist(start, point) + math.dist(point, end) - math.dist(start, end) < 0.01
        for start, end in zip(line, line[1:], strict=False)
    )


def nearest(point, texts):
    return min(texts, key=lambda label: math.dist(point, label[0]))[1]


def trace(svg):
    """Lines join where one ends on another. A net is the labels nearest to its loose ends."""
    lines, texts = list(conductors(svg)), list(labels(svg))
    groups, loose = [], []
    for number, line in enumerate(lines):
        joined = {number}
        for end in (line[0], line[-1]):
            touched = {n for n, other in enumerate(lines) if lies_on(end, other)}
            joined |= touched
            if len(touched) == 1:
                loose.append((number, nearest(end, texts)))
        merged = joined.union(*(group for group in groups if group & joined))
        groups = [group for group in groups if not group & joined] + [merged]
    return [[label for number, label in loose if number in group] for group in groups]


def pico_pin(label):
    """Turns "6" or "6 GP4" into "Pico GP4", and leaves other labels alone."""
    if not (found := re.fullmatch(r"(\d\d?)(?: (\w+))?", label)):
        return label
    name = NAMES[int(found[1])]
    assert found[2] in (None, name), f"pin {found[1]} is {name}"
    return f"Pico {name}"


def read(name):
    return ElementTree.parse(HARDWARE / "pictures" / name).getroot()


def drawn(svg):
    return ordered(map(pico_pin, net) for net in trace(svg))


def ordered(nets):
    return sorted(sorted(net) for net in nets)


def gp(number):
    return f"Pico GP{number}"


def display():
    return [
        ("GND", "Pico GND"),
        ("VCC", "Pico 3V3"),
        ("SCL", gp(pins.SCL)),
        ("SDA", gp(pins.SDA)),
        ("RES", gp(pins.DISPLAY_RESET)),
    ]


def keypad():
    names = ("R1", "R2", "R3", "R4", "C1", "C2", "C3", "C4")
    return list(zip(names, map(gp, pins.ROWS + pins.COLUMNS), strict=True))


def breadboard():
    return [*display(), *keypad(), (gp(pins.BUZZER), "330 Ω"), ("330 Ω", "+"), ("−", "Pico GND")]


def soldered():
    cells = [("red +", "Switch"), ("Switch", "1N5817"), ("band", "Pico VSYS")]
    return [*breadboard(), *cells, ("black −", "Pico GND")]


def schematic():
    keys = [f"key {key}" for key in pins.KEYS]
    resistor, buzzer = "R1 330 Ω", "BZ1 piezo, optional"
    return [
        *display(),
        *((gp(pin), *keys[4 * row : 4 * row + 4]) for row, pin in enumerate(pins.ROWS)),
        *((gp(pin), *keys[column::4]) for column, pin in enumerate(pins.COLUMNS)),
        *((gp(pins.BUZZER), resistor), (resistor, buzzer), (buzzer, "Pico GND")),
        *(("+", "SW1 power"), ("SW1 power", "A"), ("K", "Pico VSYS"), ("−", "Pico GND")),
    ]


DRAWINGS = {"breadboard.svg": breadboard, "soldered.svg": soldered, "schematic.svg": schematic}


def test_every_drawing_is_checked():
    assert {path.name for path in HARDWARE.glob("pictures/*.svg")} == set(DRAWINGS)


def test_the_pinout_has_the_picos_landmarks():
    landmarks = {1: "GP0", 6: "GP4", 14: "GP10", 20: "GP15", 21: "GP16", 29: "GP22", 34: "GP28"}
    assert {pin: NAMES[pin] for pin in landmarks} == landmarks


@pytest.mark.parametrize("name", DRAWINGS)
def test_each_wire_runs_to_the_firmwares_pin(name):
    assert drawn(read(name)) == ordered(DRAWINGS[name]())


@pytest.mark.parametrize("name", DRAWINGS)
@pytest.mark.parametrize(
    "change",
    [{"SDA": pins.SCL, "SCL": pins.SDA}, {"BUZZER": pins.BUZZER + 1}, {"ROWS": pins.ROWS[::-1]}],
    ids=",".join,
)
def test_a_change_of_pins_is_noticed(name, change, monkeypatch):
    for pin, value in change.items():
        monkeypatch.setattr(pins, pin, value)
    assert drawn(read(name)) != ordered(DRAWINGS[name]())


@pytest.mark.parametrize("name", ["breadboard.svg", "soldered.svg"])
def test_the_picos_pins_are_drawn_in_their_real_places(name):
    used = sorted(
        (int(words.split()[0]), *at)
        for at, words in labels(read(name))
        if re.fullmatch(r"\d\d? \w+", words)
    )
    (first, left, top), (second, _, below) = used[:2]
    pitch = (below - top) / (second - first)
    for pin, x, y in used:
        assert (x > left) == (pin > 20)
        assert first + (y - top) / pitch == pytest.approx(min(pin, 41 - pin))


def test_the_schematic_names_each_numbered_pin_rightly():
    texts = list(labels(read("schematic.svg")))
    names = [label for label in texts if label[1] in NAMES.values()]
    found = {int(words): nearest(at, names) for at, words in texts if words.isdigit()}
    assert len(found) == 17
    assert found == {pin: NAMES[pin] for pin in found}


def test_the_guides_list_of_wires():
    guide = (HARDWARE / "README.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+) \| \*\*(\d+)\*\* \| (\w+) \|$", guide, re.MULTILINE)
    expected = [
        *((f"Display {name}", pin) for name, pin in display()),
        *((f"Keypad socket {n}, {name}", pin) for n, (name, pin) in enumerate(keypad(), 1)),
        *(("Buzzer +", gp(pins.BUZZER)), ("Buzzer −", "Pico GND")),
        *(("Cells +", "Pico VSYS"), ("Cells −", "Pico GND")),
    ]
    for (what, number, name), (start, pin) in zip(rows, expected, strict=True):
        assert what.startswith(start)
        assert pico_pin(f"{number} {name}") == pin
