"""What can be checked of a case without printing it. Each check yields its complaints."""

import io
import itertools
import math
from collections.abc import Iterator

import numpy
import trimesh
from manifold3d import Manifold

from .. import dimensions as mm
from .layout import Layout
from .solids import Vector, union

TOUCHING = 0.001  # cubic millimetres of overlap that are only rounding
LAYER = 0.4
LONGEST_BRIDGE = 15.0
# Degrees from straight on, and round the clock from the far end.
HOLDERS_VIEWS = ((0, 0), (30, 180))
HIDDEN_BEARINGS = (-90, -45, 0, 45, 90)


def stl(piece: Manifold) -> bytes:
    mesh = piece.simplify(0.001).to_mesh()
    solid = trimesh.Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts, process=False)
    return bytes(solid.export(file_type="stl"))


def leaks(name: str, file: bytes) -> Iterator[str]:
    """Reads the file back as a slicer would, with a library other than the one that shaped it."""
    mesh = trimesh.load_mesh(io.BytesIO(file), file_type="stl")
    if not mesh.is_volume:
        yield f"the {name} is not watertight"


def loose_bits(name: str, piece: Manifold) -> Iterator[str]:
    if (count := len(piece.decompose())) != 1:
        yield f"the {name} is in {count} bits"


def overhangs(name: str, piece: Manifold) -> Iterator[str]:
    """Finds anything steeper than 45 degrees that is too long to bridge."""
    heights = numpy.arange(LAYER / 2 + 0.01, piece.bounding_box()[5], LAYER)
    for height in heights[1:]:
        held = piece.slice(height - LAYER).offset(LAYER + 0.01)
        for patch in (piece.slice(height) - held).decompose():
            left, near, right, far = patch.bounds()
            if (span := max(right - left, far - near)) > LONGEST_BRIDGE:
                yield f"the {name} hangs over {span:.0f} mm at {height:.1f} mm from the bed"


def collisions(solids: dict[str, Manifold]) -> Iterator[str]:
    for (name, one), (other_name, other) in itertools.combinations(solids.items(), 2):
        if (shared := (one ^ other).volume()) > TOUCHING:
            yield f"the {name} and the {other_name} share {shared:.2f} cubic mm"


def sight(at: Layout, pieces: dict[str, Manifold]) -> Iterator[str]:
    case = union(pieces.values())
    for tilt, bearing in HOLDERS_VIEWS:
        if seen(at, case, tilt, bearing) < 1:
            yield f"the holder cannot see the whole picture from {tilt} degrees"
    for bearing in HIDDEN_BEARINGS:
        if seen(at, case, mm.HOOD_ANGLE, bearing) > 0:
            yield f"a neighbour at bearing {bearing} can see the picture"


def seen(at: Layout, case: Manifold, tilt: float, bearing: float) -> float:
    """The share of the picture from which a straight line reaches a distant eye."""
    x, y, z = (1000 * part for part in direction(tilt, bearing))
    points = [
        (across, along, at.inner_face + 0.01)
        for across in numpy.linspace(*at.picture_x, 33)
        for along in numpy.linspace(*at.picture_y, 17)
    ]
    clear = [p for p in points if not case.ray_cast(p, (p[0] + x, p[1] + y, p[2] + z))]
    return len(clear) / len(points)


def direction(tilt: float, bearing: float) -> Vector:
    lean, turn = math.radians(tilt), math.radians(bearing)
    return math.sin(lean) * math.sin(turn), math.sin(lean) * math.cos(turn), math.cos(lean)
