"""Simple solids, each added to a part in one colour."""

from collections.abc import Sequence
from itertools import pairwise

from raster import Colour
from scenery import Corner, Part
from space import FORWARD, LEFT, UP, Frame, Vec3, about, aim, cos_deg, sin_deg

Outline = Sequence[tuple[float, float]]  # A convex shape in X and Y, anticlockwise.
Profile = Sequence[tuple[float, float]]  # Radii and heights, from the bottom up.

STANDING = Frame(rotation=about(LEFT, 90))  # Stands what is built up +Y out of a wall, along +Z.
LYING = STANDING.inverse()  # Lays what is built out along +Z on the ground.


def at(x: float, y: float, z: float) -> Frame:
    return Frame(Vec3(x, y, z))


def flat(part: Part, points_m: Sequence[Vec3], colour: Colour) -> None:
    """A convex polygon, anticlockwise from outside."""
    normal = sum(((a - points_m[0]).cross(b - points_m[0]) for a, b in pairwise(points_m[1:])), Vec3()).unit()
    part.face([Corner(point_m, normal, colour) for point_m in points_m])


def rectangle(width_m: float, height_m: float, corner_m: float = 0.0) -> Outline:
    """With its corners cut off by `corner_m`."""
    x, y = width_m / 2, height_m / 2
    top = [(x, y - corner_m), (x - corner_m, y), (corner_m - x, y), (-x, y - corner_m)]
    return list(dict.fromkeys([*top, *((-a, -b) for a, b in top)]))


def circle(radius_m: float, sides: int) -> Outline:
    return [(radius_m * cos_deg(360 * side / sides), radius_m * sin_deg(360 * side / sides)) for side in range(sides)]


def slab(part: Part, outline_m: Outline, depth_m: float, colour: Colour, frame: Frame = Frame(),
         bevel_m: float = 0.0) -> None:
    """An outline drawn out from the frame along its +Z, with its front edges bevelled."""
    back_m = [Vec3(x, y) for x, y in outline_m]
    layers_m = [back_m, [point_m + FORWARD * (depth_m - bevel_m) for point_m in back_m]]
    if bevel_m:
        inward = [FORWARD.cross(back_m[i] - back_m[i - 1]).unit() for i in range(len(back_m))]
        layers_m.append([point_m + (a + b) * (bevel_m / (1 + a.dot(b))) + FORWARD * depth_m
                         for point_m, a, b in zip(back_m, inward, [*inward[1:], inward[0]])])
    layers_m = [[frame.place(point_m) for point_m in layer_m] for layer_m in layers_m]
    flat(part, layers_m[0][::-1], colour)
    flat(part, layers_m[-1], colour)
    for low_m, high_m in pairwise(layers_m):
        for i in range(len(back_m)):
            flat(part, [low_m[i - 1], low_m[i], high_m[i], high_m[i - 1]], colour)


def block(part: Part, size_m: Vec3, colour: Colour, frame: Frame = Frame(), bevel_m: float = 0.0) -> None:
    """A box that stands on the frame's origin, with its top edges bevelled."""
    slab(part, rectangle(size_m.x, size_m.z), size_m.y, colour, frame * LYING, bevel_m)


def turned(part: Part, profile_m: Profile, colour: Colour, frame: Frame = Frame(), sides: int = 12,
           smooth: bool = True) -> None:
    part.lathe([(radius_m, height_m, colour) for radius_m, height_m in profile_m], sides, frame, smooth)


def rod(part: Part, start_m: Vec3, end_m: Vec3, radius_m: float, colour: Colour, sides: int = 6) -> None:
    if end_m.y < start_m.y:  # Nothing can be aimed straight down.
        start_m, end_m = end_m, start_m
    length_m = (end_m - start_m).length()
    turned(part, [(0, 0), (radius_m, 0), (radius_m, length_m), (0, length_m)], colour,
           Frame(start_m, aim(end_m - start_m, FORWARD)), sides)


def ball(part: Part, radii_m: Vec3, colour: Colour, frame: Frame = Frame(), sides: int = 10) -> None:
    """A smooth ellipsoid about the frame's origin."""
    rings = sides * 2 // 3

    def corner(side: int, ring: int) -> Corner:
        out = about(UP, 360 * side / sides).rotate(Vec3(0, -cos_deg(180 * ring / rings), sin_deg(180 * ring / rings)))
        normal = Vec3(*(a / b for a, b in zip(out, radii_m))).unit()
        return Corner(frame.place(Vec3(*(a * b for a, b in zip(out, radii_m)))), frame.rotation.rotate(normal), colour)

    for ring in range(rings):
        for side in range(sides):
            quad = [corner(side, ring), corner(side + 1, ring), corner(side + 1, ring + 1), corner(side, ring + 1)]
            part.face(quad[1:] if ring == 0 else quad[:3] if ring == rings - 1 else quad)


def hoop(part: Part, radius_m: float, thickness_m: float, colour: Colour, frame: Frame = Frame(),
         sides: int = 12) -> None:
    """A ring about the frame's Y axis."""
    section_m = [(radius_m + x, y) for x, y in circle(thickness_m / 2, 6)]
    turned(part, [*section_m, section_m[0]], colour, frame, sides)
