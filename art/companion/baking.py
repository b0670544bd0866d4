"""Bakes soft shadows into vertex colours.

The game lights the rooms as it runs, so that the children are lit as the floor is and a lamp can be switched. But its
lamps shine through furniture. So a vertex stores its paint times a ratio: the light that would truly reach it, over the
light that the game will give it.
"""

import math
from collections.abc import Callable, Iterator, Sequence

from companion.room import Lamp, Room
from companion.shapes import Patch
from curves import ease
from raster import Colour, clamp, linear, rgb
from space import UP, Frame, Vec3

Ray = Callable[[Vec3, Vec3, float], float | None]  # From an origin, along a direction, up to a length: how far it got.
Shade = Callable[[Vec3, Vec3], Colour]  # The ratio at a point with a normal.

AMBIENT = (0.13, 0.18, 0.26)  # Near enough to the skies in the rooms' TOML files.
BOUNCE = 0.05
LAMP_RADIUS_M = 0.4
GOLDEN_RAD = math.pi * (3 - math.sqrt(5))


def _spiral(count: int) -> Iterator[tuple[float, float]]:
    """Points spread evenly over a disc of radius 1."""
    for i in range(count):
        radius = math.sqrt((i + 0.5) / count)
        yield radius * math.cos(i * GOLDEN_RAD), radius * math.sin(i * GOLDEN_RAD)


SKY = [Vec3(x, math.sqrt(1 - x * x - z * z), z) for x, z in _spiral(20)]


def _square_to(direction: Vec3) -> tuple[Vec3, Vec3]:
    across = direction.cross(UP if abs(direction.y) < 0.9 else Vec3(1, 0, 0)).unit()
    return across, direction.cross(across)


def _openness(ray: Ray, point_m: Vec3, normal: Vec3, reach_m: float) -> float:
    across, along = _square_to(normal)
    hits = (ray(point_m, across * way.x + normal * way.y + along * way.z, reach_m) for way in SKY)
    return sum(1 if hit_m is None else hit_m / reach_m for hit_m in hits) / len(SKY)


def _seen(ray: Ray, point_m: Vec3, lamp_m: Vec3) -> float:
    """The share of a lamp that a point sees. The lamp's own fitting does not count."""
    across, along = _square_to((lamp_m - point_m).unit())
    ways = [lamp_m + (across * x + along * y) * LAMP_RADIUS_M - point_m for x, y in _spiral(6)]
    return sum(ray(point_m, way.unit(), max(way.length() - 1.1, 0.01)) is None for way in ways) / len(ways)


def _given(lamp: Lamp, point_m: Vec3, normal: Vec3) -> float:
    """What the renderer makes of a lamp."""
    way = lamp.frame.origin_m - point_m
    facing = clamp(normal.dot(way.unit()) + 0.2)
    off_deg = math.degrees(math.acos(max(-1, min(1, -way.unit().dot(lamp.frame.rotation.rotate(Vec3(z=1)))))))
    aimed = ease(lamp.cone_deg / 2, lamp.cone_deg / 3, off_deg) if lamp.cone_deg < 360 else 1
    return lamp.intensity * clamp(1 - way.length() / lamp.range_m) ** 2 * facing * (1.6 - 0.6 * facing) * aimed


def _gloom(room: Room, point_m: Vec3) -> float:
    depths_m = (min(size_m.x / 2 - abs(local.x), size_m.z / 2 - abs(local.z))
                for frame, size_m in room.gloom for local in [frame.inverse().place(point_m)])
    return 1 - 0.6 * ease(-1.2, 0.8, max(depths_m, default=-9))


def in_room(room: Room, ray: Ray) -> Shade:
    lamps = [(lamp, linear(rgb(lamp.colour_rgb))) for lamp in room.lamps if lamp.is_steady()]

    def shade(point_m: Vec3, normal: Vec3) -> Colour:
        openness = 0.15 + 0.85 * _openness(ray, point_m, normal, 2.6)
        overhead = 1 - 0.8 * ease(4, 14, point_m.y)  # The ceilings are lost in the dark.
        true, given = [channel * openness ** 1.5 * overhead for channel in AMBIENT], list(AMBIENT)
        for lamp, colour in lamps:
            direct = _given(lamp, point_m, normal)
            seen = 0.12 + 0.88 * _seen(ray, point_m, lamp.frame.origin_m) if direct > 0.004 else 1
            if lamp.properties.get("light.shadows"):
                direct, seen = direct * seen, 1
            nearness = clamp(1 - (lamp.frame.origin_m - point_m).length() / (1.6 * lamp.range_m))
            bounced = BOUNCE * lamp.intensity * nearness ** 2 if lamp.cone_deg == 360 else 0
            for i, channel in enumerate(colour):
                true[i] += channel * (direct * seen + bounced) * math.sqrt(openness)
                given[i] += channel * direct
        return [_gloom(room, point_m) * a / b for a, b in zip(true, given)]

    return shade


def alone(ray: Ray) -> Shade:
    """For a mesh that stands in many places, and can only shade itself."""
    return lambda point_m, normal: [0.3 + 0.7 * _openness(ray, point_m, normal, 0.8)] * 3


def _normals(patch: Patch) -> list[Vec3]:
    sums = [Vec3()] * len(patch.points_m)
    for face in patch.faces:
        corners = [patch.points_m[i] for i in face]
        area = sum((a.cross(b) for a, b in zip(corners, [*corners[1:], corners[0]])), Vec3())
        for i in face:
            sums[i] += area
    return [total.unit() if total.length() > 1e-9 else UP for total in sums]


def colours(patch: Patch, frame: Frame, scale: float, shade: Shade) -> list[Sequence[float]]:
    """Linear red, green, blue and alpha for each point of a patch, where `frame` and `scale` put it."""
    paint, surface = linear(rgb(patch.paint.colour_rgb)), patch.paint.surface
    if surface.unlit or surface.two_sided:
        return [(*paint, alpha) for alpha in patch.alphas or [1.0] * len(patch.points_m)]
    placed = patch.moved(frame, scale)
    middle_m = sum(placed.points_m, Vec3()) * (1 / len(placed.points_m))
    result: list[Sequence[float]] = []
    for point_m, normal in zip(placed.points_m, _normals(placed)):
        # A corner is often buried in the next part, and would blacken its whole face.
        inward = middle_m - point_m
        inward -= normal * inward.dot(normal)
        share = 0.3 if len(patch.faces) == 1 else 0.08 / max(inward.length(), 0.3)
        lit = [a * b for a, b in zip(paint, shade(point_m + inward * share + normal * 0.04, normal))]
        result.append((*(channel / max(1, *lit) for channel in lit), 1.0))
    return result
