"""The committed sheets, meshes, parts list and guide. `make hardware` checks the case's fit."""

import csv
import re
import struct
from collections import Counter

import pypdf
import pytest

from oya_device.hal import pins
from oya_hardware import dimensions
from support.paths import ROOT

HARDWARE = ROOT / "hardware"
MM = 25.4 / 72


def only_page(name):
    (page,) = pypdf.PdfReader(HARDWARE / "print" / name).pages
    return page


def key_caps(page):
    """The large characters, as (key, x, y) in millimetres of paper."""
    found = []

    def visit(text, outer, inner, _font, size):
        if size == 17 and text.strip():
            *_, x, y = pypdf.mult(inner, outer)
            found.append((text.strip(), x * MM, y * MM))

    page.extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize("name", ["key-legend.pdf", "quick-card.pdf"])
def test_a_sheet_is_one_page_with_the_firmwares_keys_at_true_size(name):
    page = only_page(name)
    assert (round(page.mediabox.width * MM), round(page.mediabox.height * MM)) == (210, 297)
    caps = key_caps(page)
    assert "".join(key for key, _, _ in caps) == pins.KEYS * 2
    across, down = dimensions.KEY_PITCH
    for pad in (caps[:16], caps[16:]):
        at = {key: (x, y) for key, x, y in pad}
        assert at["3"][0] - at["1"][0] == pytest.approx(2 * across, abs=0.01)
        assert at["2"][1] - at["0"][1] == pytest.approx(3 * down, abs=0.01)


@pytest.mark.parametrize("name", ["key-legend.pdf", "quick-card.pdf"])
def test_each_key_carries_its_rank_and_suit_in_both_languages(name):
    text = re.sub(r"\s", "", only_page(name).extract_text())
    for cap in ("1Ace", "010", "AJ♠", "BQ♡", "CK♢", "DJoker♣"):
        assert text.count(cap) >= 2, cap
    assert "♣menu" in text
    assert "♣メニュー" in text


@pytest.mark.parametrize("piece", ["shell", "cover", "hood"])
@pytest.mark.parametrize("display", [display.name for display in dimensions.DISPLAYS])
def test_a_mesh_is_watertight_and_lies_on_the_bed(display, piece):
    data = (HARDWARE / "stl" / f"{display}-{piece}.stl").read_bytes()
    triangles = [(f[:3], f[3:6], f[6:]) for f in struct.iter_unpack("<12x9f2x", data[84:])]
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())
    assert min(z for triangle in triangles for _, _, z in triangle) == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("build", ["Breadboard", "Cased"])
def test_the_guides_price_is_the_sum_of_the_parts_list(build):
    # Plain ASCII opens the same in every spreadsheet.
    parts = csv.DictReader((HARDWARE / "parts.csv").read_text("ascii").splitlines(), strict=True)
    price = "Estimated price for the line (USD)"
    total = sum(float(part[price]) for part in parts if int(part[f"{build} build"]))
    guide = (HARDWARE / "README.md").read_text("utf-8")
    assert float(re.search(rf"\| {build} \|.*\$([\d.]+)", guide)[1]) == pytest.approx(total, abs=1)


def test_every_link_leads_somewhere_and_every_picture_is_shown():
    linked = {
        HARDWARE / target
        for page in HARDWARE.glob("*.md")
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    }
    assert not [path for path in linked if not path.exists()]
    assert {*HARDWARE.glob("pictures/*"), *HARDWARE.glob("print/*")} <= linked
