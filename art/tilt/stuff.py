"""What the ruins are made of, and the rough shapes that it comes in."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from curves import ease
from raster import Colour, blend, chance, clouds, lit, noise, paint_png, rgb
from scenery import Corner, Part
from solids import Outline, flat, rod
from space import FORWARD, LEFT, UP, Frame, Vec3, about, cos_deg, sin_deg
from tilt.gltf import Grained

SANDSTONE = rgb(0xEBD2A0)
MARBLE = rgb(0xF6EEDC)
SLATE = rgb(0x7F8CA0)
MOSS = rgb(0x7FAE45)
LEAF = rgb(0x5FA548)
GOLD = rgb(0xFFC94A)
LAPIS = rgb(0x3565BC)
TERRACOTTA = rgb(0xCB5E3C)
CRIMSON = rgb(0xB52F3C)
TIMBER = rgb(0xA97A4C)
SHADOW = rgb(0x38303A)
WHITE = rgb(0xFFFFFF)

GRAIN_PX = 128

Paint = Callable[[Vec3], Colour]  # A colour for each direction from a shape's middle.


@cache
def grain_png() -> bytes:
    """Blotches, faint beds and a few pits."""
    def brush(u: float, v: float) -> Colour:
        blotch = ease(0.42, 0.5, clouds(u, v, 5, 40)) + ease(0.56, 0.6, clouds(u, v, 7, 44))
        pit = ease(0.86, 0.97, noise(u, v, (48, 48), 41)) * ease(0.4, 0.7, noise(u, v, (5, 5), 42))
        return [0.915 + 0.028 * blotch + 0.03 * noise(u, v, (6, 40), 43) - 0.14 * pit] * 3

    return paint_png(GRAIN_PX, GRAIN_PX, brush)


def stone(name: str = "stone") -> Part:
    return Grained(name, grain_png=grain_png())


def gilt(name: str = "gilt") -> Part:
    return Part(name, roughness=0.5, metallic=0.2, glow_rgb=0x3A2600)


def leafy(name: str = "leaves") -> Part:
    return Part(name, foliage=True, two_sided=True)


def plain(colour: Colour) -> Paint:
    """Darker underneath."""
    return lambda out: lit(colour, 0.9 + 0.1 * out.y)


def mossy(colour: Colour, above: float = 0.6) -> Paint:
    return lambda out: blend(plain(colour)(out), MOSS, ease(above - 0.1, above + 0.1, out.y + 0.25 * out.x * out.z))


def lump(part: Part, radii_m: Vec3, paint: Paint, frame: Frame = Frame(), *, cuts: int = 3, rough: float = 0.06,
         square: float = 0.15, smooth: bool = True, seed: int = 0) -> None:
    """A worn stone about the frame's origin: from an ellipsoid to a box as `square` goes from 0 to 1."""
    def corner(on_cube: Vec3) -> Corner:
        out = on_cube.unit()
        swell = 1 + 2 * rough * (chance(*(round(share * 60) for share in on_cube), seed) - 0.5)
        position_m = Vec3(*(a * b * swell for a, b in zip(out.toward(on_cube, square), radii_m)))
        normal = Vec3(*(math.copysign(abs(a) ** (1 + 2 * square), a) / b for a, b in zip(out, radii_m))).unit()
        return Corner(frame.place(position_m), frame.rotation.rotate(normal), paint(out))

    steps = [math.tan(math.pi / 2 * (cut / cuts - 0.5)) for cut in range(cuts + 1)]
    for side in (*(about(UP, 90 * quarter) for quarter in range(4)), about(LEFT, 90), about(LEFT, -90)):
        for left, right in pairwise(steps):
            for low, high in pairwise(steps):
                quad = [corner(side.rotate(Vec3(x, y, 1))) for x, y in
                        ((left, low), (right, low), (right, high), (left, high))]
                if smooth:
                    part.face(quad)
                else:
                    normal = (quad[2].position_m - quad[0].position_m).cross(quad[3].position_m - quad[1].position_m)
                    part.face([Corner(one.position_m, normal.unit(), one.colour) for one in quad])


def decal(part: Part, outline_m: Outline, colour: Colour, frame: Frame) -> None:
    """A flat shape in the frame's XY plane."""
    flat(part, [frame.place(Vec3(x, y)) for x, y in outline_m], colour)


def border(part: Part, outline_m: Outline, inner: float, colour: Colour, frame: Frame) -> None:
    """The band between an outline and itself at the scale `inner`."""
    for a, b in pairwise([*outline_m, outline_m[0]]):
        decal(part, [a, b, (b[0] * inner, b[1] * inner), (a[0] * inner, a[1] * inner)], colour, frame)


def rays(part: Part, count: int, inner_m: float, outer_m: float, colour: Colour, frame: Frame) -> None:
    half_deg = 150 / count
    for ray in range(count):
        decal(part, [(radius_m * cos_deg(360 * ray / count + off_deg), radius_m * sin_deg(360 * ray / count + off_deg))
                     for radius_m, off_deg in ((inner_m, -half_deg), (outer_m, 0), (inner_m, half_deg))], colour, frame)


def line(part: Part, points_m: Sequence[tuple[float, float]], width_m: float, colour: Colour, frame: Frame) -> None:
    """A flat stroke in the frame's XY plane."""
    for start_m, end_m in pairwise(Vec3(x, y) for x, y in points_m):
        aside_m = FORWARD.cross(end_m - start_m).unit() * (width_m / 2)
        flat(part, [frame.place(point_m) for point_m in
                    (start_m - aside_m, end_m - aside_m, end_m + aside_m, start_m + aside_m)], colour)


def wire(part: Part, points_m: Sequence[Vec3], radius_m: float, colour: Colour, sides: int = 5) -> None:
    for start_m, end_m in pairwise(points_m):
        rod(part, start_m, end_m + (end_m - start_m).unit() * (radius_m / 2), radius_m, colour, sides)


def leaf(part: Part, root_m: Vec3, tip_m: Vec3, width_m: float, colour: Colour) -> None:
    """Pointed at both ends, lighter at its tip, and lit as if it faced the sky."""
    aside_m = (UP + FORWARD * 0.01).cross(tip_m - root_m).unit() * (width_m / 2)
    middle_m = root_m.toward(tip_m, 0.45) + UP * (width_m * 0.25)
    part.face([Corner(point_m, UP, lit(colour, tone)) for point_m, tone in
               ((root_m, 0.75), (middle_m - aside_m, 0.92), (tip_m, 1.15), (middle_m + aside_m, 1.02))])


def outward(yaw_deg: float, reach_m: float = 1.0, height_m: float = 0.0) -> Vec3:
    return Vec3(reach_m * sin_deg(yaw_deg), height_m, reach_m * cos_deg(yaw_deg))
