"""Modelling with painted polygons. A shape is a list of them, so shapes join with `+`. Colours are 0xRRGGBB."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from random import Random

from curves import mix
from palette import Uv
from raster import blend, clamp, rgb
from skeleton import other_side
from space import FORWARD, LEFT, UP, Frame, Vec3, cos_deg, sin_deg, turn
from surface import Weights


@dataclass(frozen=True)
class Finish:
    """A material. The polygons that share one become one mesh."""

    name: str
    roughness: float = 0.9
    glow_rgb: int = 0
    glow: float = 3.0
    unlit: bool = False
    foliage: bool = False
    two_sided: bool = False
    opacity: float = 1.0
    cutout: Callable[[], bytes] | None = None
    tile: Callable[[], bytes] | None = None  # An opaque picture that repeats, in place of a cut-out.


MATTE = Finish("matte")
THIN = Finish("thin", two_sided=True)
BRIGHT = Finish("bright", unlit=True, two_sided=True)  # Shows as painted, however dark the night.


def glowing(colour_rgb: int, glow: float = 3.0) -> Finish:
    return Finish(f"glow_{colour_rgb:06x}", glow_rgb=colour_rgb, glow=glow, two_sided=True)


@dataclass(frozen=True)
class Spot:
    """A polygon's corner."""

    at_m: Vec3
    colour_rgb: int
    weights: Weights = field(default_factory=dict)
    normal: Vec3 = UP
    uv: Uv = (0.0, 0.0)


@dataclass(frozen=True)
class Patch:
    """A convex polygon, anticlockwise from outside."""

    spots: Sequence[Spot]
    finish: Finish = MATTE


@dataclass(frozen=True)
class Knot:
    """A section of a tube."""

    at_m: Vec3
    radius_m: float
    colour_rgb: int
    weights: Weights = field(default_factory=dict)


Shape = list[Patch]


def mixed(start_rgb: int, end_rgb: int, share: float) -> int:
    return int.from_bytes(bytes(round(255 * part) for part in blend(rgb(start_rgb), rgb(end_rgb), share)), "big")


def shaded(colour_rgb: int, brightness: float) -> int:
    return int.from_bytes(bytes(round(255 * clamp(part * brightness)) for part in rgb(colour_rgb)), "big")


def heading(yaw_deg: float, rise_deg: float = 0.0) -> Vec3:
    """A unit vector, turned from +Z towards +X and then raised."""
    return turn(-rise_deg, yaw_deg).rotate(FORWARD)


def joined(shapes: Iterable[Shape]) -> Shape:
    return [patch for shape in shapes for patch in shape]


def changed(shape: Shape, change: Callable[[Spot], Spot]) -> Shape:
    return [Patch([change(spot) for spot in patch.spots], patch.finish) for patch in shape]


def placed(shape: Shape, at_m: Vec3 = Vec3(), yaw_deg: float = 0.0, pitch_deg: float = 0.0, roll_deg: float = 0.0,
           scale: float = 1.0) -> Shape:
    return framed(shape, Frame(at_m, turn(pitch_deg, yaw_deg, roll_deg)), scale)


def framed(shape: Shape, frame: Frame, scale: float = 1.0) -> Shape:
    return changed(shape, lambda spot: replace(spot, at_m=frame.place(spot.at_m * scale),
                                               normal=frame.rotation.rotate(spot.normal)))


def bound(shape: Shape, joint: str) -> Shape:
    return changed(shape, lambda spot: replace(spot, weights={joint: 1.0}))


def dabbed(shape: Shape, colour_rgb: int, share: Callable[[Spot], float]) -> Shape:
    return changed(shape, lambda spot: replace(spot, colour_rgb=mixed(spot.colour_rgb, colour_rgb, share(spot))))


def paired(left: Shape) -> Shape:
    """A shape and its mirror image, which follows the joints of the other side."""
    right = changed(left, lambda spot: replace(spot, at_m=spot.at_m.mirrored(), normal=spot.normal.mirrored(), weights={
        other_side(joint): weight for joint, weight in spot.weights.items()}))
    return left + [Patch(patch.spots[::-1], patch.finish) for patch in right]


def _weld(spot: Spot) -> tuple[int, ...]:
    return tuple(round(part_m * 10_000) for part_m in spot.at_m)


def facet(spots: Sequence[Spot], finish: Finish = MATTE) -> Shape:
    """One flat polygon, without corners that coincide; nothing, if it has no area."""
    kept = list({_weld(spot): spot for spot in spots}.values())
    area = sum(((a.at_m - kept[0].at_m).cross(b.at_m - kept[0].at_m) for a, b in pairwise(kept[1:])), Vec3())
    return [Patch([replace(spot, normal=area.unit()) for spot in kept], finish)] if area.length() > 1e-9 else []


def plate(points_m: Iterable[Vec3], colour_rgb: int, finish: Finish = THIN) -> Shape:
    return facet([Spot(point_m, colour_rgb) for point_m in points_m], finish)


def smoothed(shape: Shape) -> Shape:
    normals: dict[tuple[int, ...], Vec3] = defaultdict(Vec3)
    for patch in shape:
        for spot in patch.spots:
            normals[_weld(spot)] += spot.normal
    return changed(shape, lambda spot: replace(spot, normal=(normals[_weld(spot)] + spot.normal * 1e-7).unit()))


def sheet(rows: Sequence[Sequence[Spot]], finish: Finish = MATTE) -> Shape:
    """Seen from its front, its rows run to the right and follow each other upwards."""
    return joined(facet([a, b, d, c], finish) for lower, upper in pairwise(rows)
                  for (a, b), (c, d) in zip(pairwise(lower), pairwise(upper)))


def tube(knots: Sequence[Knot], sides: int = 6, finish: Finish = MATTE, *, smooth: bool = True, flat: float = 1.0,
         across: Vec3 = LEFT, rough: float = 0.0) -> Shape:
    """A radius of 0 closes an end. Its radius is kept `across`, and is `flat` times that the other way."""
    chance = Random(repr([_weld(Spot(knot.at_m, 0)) for knot in knots]))
    rows = []
    for i, knot in enumerate(knots):
        along = (knots[min(i + 1, len(knots) - 1)].at_m - knots[max(i - 1, 0)].at_m)
        along = (along if along.length() > 1e-6 else knots[-1].at_m - knots[0].at_m).unit()
        if abs(across.dot(along)) > 0.99:
            across = Vec3(along.z, along.x, along.y)
        across = (across - along * across.dot(along)).unit()
        row = []
        for side in range(sides):
            angle_deg, bump = 360 * (side + 0.5) / sides, rough * chance.uniform(-1, 1)
            out = across * sin_deg(angle_deg) - along.cross(across) * (cos_deg(angle_deg) * flat)
            row.append(Spot(knot.at_m + out * (knot.radius_m * (1 + bump)), shaded(knot.colour_rgb, 1 + bump),
                            knot.weights))
        rows.append([*row, row[0]])
    return smoothed(sheet(rows, finish)) if smooth else sheet(rows, finish)


def bend(start_m: Vec3, pull_m: Vec3, end_m: Vec3, radii_m: tuple[float, float], colours_rgb: tuple[int, int],
         steps: int = 3) -> list[Knot]:
    """Knots along a curve, which is drawn towards `pull_m`."""
    return [Knot(start_m.toward(pull_m, share).toward(pull_m.toward(end_m, share), share), mix(*radii_m, share),
                 mixed(*colours_rgb, share)) for share in (step / steps for step in range(steps + 1))]


def spike(root_m: Vec3, tip_m: Vec3, radius_m: float, colours_rgb: tuple[int, int], finish: Finish = MATTE) -> Shape:
    return tube([Knot(root_m, radius_m, colours_rgb[0]), Knot(tip_m, 0, colours_rgb[1])], 3, finish)


def pole(start_m: Vec3, end_m: Vec3, radius_m: float, colour_rgb: int, sides: int = 5) -> Shape:
    ends = [Knot(start_m, radius_m, colour_rgb), Knot(end_m, radius_m, colour_rgb)]
    return tube([*ends, Knot(end_m + (end_m - start_m).unit() * (radius_m / 2), 0, shaded(colour_rgb, 1.2))], sides)


def spun(profile: Iterable[tuple[float, float, int]], sides: int = 8, finish: Finish = MATTE, *, smooth: bool = False,
         rough: float = 0.0) -> Shape:
    """Radii, heights and colours, turned about +Y. Rising heights face outwards."""
    chance = Random(sides)
    rows = []
    for radius_m, height_m, colour_rgb in profile:
        bumps = [1 + rough * chance.uniform(-1, 1) for _ in range(sides)]
        row = [Spot(heading(360 * (side + 0.5) / sides) * (radius_m * bump) + UP * height_m, shaded(colour_rgb, bump))
               for side, bump in enumerate(bumps)]
        rows.append([*row, row[0]])
    return smoothed(sheet(rows, finish)) if smooth else sheet(rows, finish)


def ball(centre_m: Vec3, radii_m: Vec3, colour_rgb: int, sides: int = 8, finish: Finish = MATTE, *,
         smooth: bool = True, rough: float = 0.0) -> Shape:
    rings = max(sides * 2 // 3, 3)
    unit = spun(((sin_deg(180 * ring / rings), -cos_deg(180 * ring / rings), colour_rgb) for ring in range(rings + 1)),
                sides, rough=rough)
    shape = joined(facet([replace(spot, at_m=centre_m + Vec3(*(a * b for a, b in zip(spot.at_m, radii_m))))
                          for spot in patch.spots], finish) for patch in unit)
    return smoothed(shape) if smooth else shape


def box(base_m: Vec3, size_m: Vec3, colour_rgb: int, finish: Finish = MATTE, taper: float = 1.0) -> Shape:
    """It stands on `base_m`, and is a little darker there."""
    def outline(height_m: float, share: float, tone: float) -> list[Spot]:
        return [Spot(base_m + Vec3(x * size_m.x * share / 2, height_m, z * size_m.z * share / 2),
                     shaded(colour_rgb, tone)) for x, z in ((-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1))]

    low, high = outline(0, 1, 0.84), outline(size_m.y, taper, 1)
    return sheet([low, high], finish) + facet(high, finish) + facet(low[::-1], finish)
