"""The kit that rooms are built from. Each piece is nearly white, to be tinted where it is put."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from raster import Colour, blend, chance, lit, rgb
from scenery import Corner, Part
from solids import LYING, Outline, at, block, circle, flat, rectangle, slab, turned
from space import FORWARD, UP, Frame, Vec3, about, cos_deg, sin_deg, turn
from tilt.gltf import Piece
from tilt.stuff import (GOLD, LAPIS, MOSS, SLATE, WHITE, border, decal, line, lump, outward, plain, rays, stone)

JOINT = rgb(0xA89888)
MOSSY_JOINT = rgb(0x86A850)
CELL = rectangle(1, 1)
ON_TOP = at(0, 0.004, 0) * LYING


def pillow(part: Part, outline_m: Outline, colour: Colour, frame: Frame, seed: int, joint: Colour = JOINT,
           bevel_m: float = 0.035) -> None:
    """A stone's face, in the frame's XY plane. Its worn edges sink to the joints, on the outline."""
    edge_m = [Vec3(x, y) for x, y in outline_m]
    inward = [FORWARD.cross(edge_m[i] - edge_m[i - 1]).unit() for i in range(len(edge_m))]
    face_m = [point_m + (a + b) * (bevel_m * (0.6 + 0.9 * chance(seed, i, 60)) / (1 + a.dot(b)))
              for i, (point_m, a, b) in enumerate(zip(edge_m, inward, [*inward[1:], inward[0]]))]
    out = frame.rotation.rotate(FORWARD)
    face = [Corner(frame.place(point_m), out, lit(colour, 0.95 + 0.05 * chance(seed, i, 61)))
            for i, point_m in enumerate(face_m)]
    edge = [Corner(frame.place(point_m - FORWARD * (bevel_m * 0.8)),
                   frame.rotation.rotate((FORWARD * 1.3 + (point_m - face_m[i]).unit()).unit()), joint)
            for i, point_m in enumerate(edge_m)]
    part.face(face)
    for i in range(len(face)):
        part.face([edge[i - 1], edge[i], face[i], face[i - 1]])


@cache
def flag(kind: int) -> Piece:
    """One cell of paving. Kinds 0 and 1 are whole, 2 is mossy, 3 is cracked, and 4 has lost a corner."""
    part = stone()
    outline_m = [(0.5, 0.24), (0.2, 0.5), *CELL[1:]] if kind == 4 else CELL
    pillow(part, outline_m, WHITE, LYING, kind, MOSSY_JOINT if kind in (2, 4) else JOINT)
    if kind == 3:
        line(part, [(-0.47, 0.1), (-0.25, 0.16), (-0.12, 0.04), (0.08, 0.2), (0.14, 0.47)], 0.016, JOINT, ON_TOP)
    if kind == 4:
        decal(part, [(0.5, 0.22), (0.5, 0.5), (0.18, 0.5)], MOSSY_JOINT, at(0, -0.025, 0) * LYING)
    return [part]


@cache
def soft_ground(joint_tone: float) -> Piece:
    """A cell of lawn or sand, a little darker towards its edges."""
    part = stone()
    inner = [Corner(LYING.place(Vec3(x, y) * 0.8), UP, WHITE) for x, y in CELL]
    outer = [Corner(LYING.place(Vec3(x, y)), UP, lit(WHITE, joint_tone)) for x, y in CELL]
    part.face(inner)
    for i in range(4):
        part.face([outer[i - 1], outer[i], inner[i], inner[i - 1]])
    return [part]


@cache
def mosaic(starred: bool) -> Piece:
    part = stone()
    pillow(part, CELL, WHITE, LYING, 0, rgb(0x8098A8), 0.025)
    sea, sky = rgb(0xE8B860), rgb(0x9CB4DC)
    for x in range(-2, 3):
        for y in range(-2, 3):
            steps = abs(x) + abs(y)
            if steps in (0, 2) if starred else steps == 4:
                decal(part, rectangle(0.16, 0.16), sea if steps == 0 else sky, ON_TOP * at(0.18 * x, 0.18 * y, 0))
    return [part]


@cache
def inlaid(sunny: bool) -> Piece:
    part = stone()
    pillow(part, CELL, WHITE, LYING, 1, rgb(0xC89838), 0.03)
    pale_gold = blend(GOLD, WHITE, 0.1)
    if sunny:
        decal(part, circle(0.09, 8), pale_gold, ON_TOP)
        rays(part, 8, 0.12, 0.25, pale_gold, ON_TOP)
    return [part]


@cache
def ribbed() -> Piece:
    """A cell of a ramp. Its chevrons point up the slope, towards +Z."""
    part = stone()
    pillow(part, CELL, WHITE, LYING, 2)
    for y in (-0.2, 0.24):
        for side in (-1, 1):
            wing = [(0, y - 0.15), (0.34 * side, y + 0.05), (0.34 * side, y + 0.15), (0, y - 0.05)]
            decal(part, wing[::side], rgb(0xC8B098), ON_TOP)
    return [part]


@cache
def setts() -> Piece:
    """A cell of kerb, which is cobbled in every room."""
    part = stone()
    for x in (-1, 0, 1):
        for y in (-1, 0, 1):
            pillow(part, rectangle(1 / 3, 1 / 3), lit(WHITE, 0.84 + 0.16 * chance(x, y, 64)),
                   LYING * at(x / 3, y / 3, 0), 3 * x + y, bevel_m=0.04)
    return [part]


@cache
def boards() -> Piece:
    part = stone()
    for board in (-1, 0, 1):
        pillow(part, rectangle(1, 1 / 3), lit(WHITE, 0.96 + 0.04 * board), LYING * at(0, board / 3, 0), board,
               bevel_m=0.014)
    return [part]


@cache
def facing(kind: int, courses: int = 2) -> Piece:
    """A square metre of wall, which hangs from the origin and faces +Z."""
    part = stone()
    for course in range(courses):
        split = (course + kind) % 2 and courses > 1
        joints = [-0.5, *([0.3 * chance(kind, course, 62) - 0.15] if split else []), 0.5]
        for number, (left, right) in enumerate(pairwise(joints)):
            pillow(part, rectangle(right - left, 1 / courses), lit(WHITE, 0.84 + 0.16 * chance(kind, course, number)),
                   at((left + right) / 2, -(course + 0.5) / courses, 0), kind + course, lit(JOINT, 0.85))
    return [part]


@cache
def coping(kind: int) -> Piece:
    """Uneven stones for the top of a wall, which is plainly not a floor."""
    part = stone()
    decal(part, CELL, MOSSY_JOINT, at(0, -0.01, 0) * LYING)
    stones = (((0, 0, 1.05, 1.05),), ((-0.27, 0, 0.5, 1.05), (0.27, 0, 0.5, 1.05)),
              ((-0.2, 0, 0.62, 1.05), (0.33, 0.27, 0.38, 0.5), (0.33, -0.27, 0.36, 0.48)))[kind]
    for number, (x, z, across_m, along_m) in enumerate(stones):
        slab(part, rectangle(across_m, along_m, 0.06), 0.17 + 0.08 * chance(kind, number, 65),
             lit(WHITE, 1 - 0.05 * number),
             Frame(Vec3(x, -0.09, z), turn(1.5, 2 - 3 * number)) * LYING, 0.04)
    return [part]


@cache
def boulder(kind: int) -> Piece:
    """About a metre across, and half sunk."""
    part = stone()
    lump(part, Vec3(0.56, 0.5, 0.56), plain(WHITE), cuts=2, rough=0.14, square=0.35, smooth=False, seed=kind)
    return [part]


@cache
def moss_patch() -> Piece:
    part = stone()
    for x, z, radius_m in ((0, 0, 0.26), (0.24, 0.1, 0.17), (-0.2, 0.16, 0.13)):
        part.lathe([(radius_m, -0.02, lit(MOSS, 0.85)), (radius_m * 0.7, 0.035, MOSS), (0, 0.05, lit(MOSS, 1.15))], 7,
                   at(x, 0, z), smooth=True)
    return [part]


@cache
def cut_block() -> Piece:
    """A metre cube from the quarry, with the marks of the drill."""
    part = stone()
    block(part, Vec3(1, 1, 1), WHITE, bevel_m=0.04)
    for quarter in range(4):
        for x in (-0.3, 0, 0.3):
            decal(part, rectangle(0.05, 0.3), lit(WHITE, 0.72),
                  Frame(rotation=about(UP, 90 * quarter)) * at(x, 0.8, 0.503))
    return [part]


@cache
def beam() -> Piece:
    """A cell of a low lintel, standing on its underside. Its sign is a ball that rolls."""
    part = stone()
    block(part, Vec3(1, 0.4, 1), lit(SLATE, 1.25), bevel_m=0.05)
    sign = at(0, 0.404, 0) * LYING
    border(part, circle(0.3, 14), 0.75, WHITE, sign)
    line(part, [(0.02 * step * cos_deg(50 * step), 0.02 * step * sin_deg(50 * step)) for step in range(1, 9)], 0.05,
         WHITE, sign)
    for quarter in range(4):
        decal(part, rectangle(1, 0.1), GOLD, Frame(rotation=about(UP, 90 * quarter)) * at(0, 0.08, 0.503))
    return [part]


def _shaft(part: Part, radius_m: float, heights_m: Sequence[float], frame: Frame, jagged_m: float = 0.0) -> None:
    """Fluted drums, closed at the top."""
    sides = 20

    def rim(height_m: float, ragged_m: float) -> list[Vec3]:
        return [frame.place(outward(360 * side / sides, radius_m * (1 - 0.11 * (side % 2)),
                                    height_m + ragged_m * (cos_deg(18 * side) + chance(side // 2, 63))))
                for side in range(sides)]

    rims_m = [rim(height_m, jagged_m * (height_m == heights_m[-1])) for height_m in heights_m]
    for number, (low_m, high_m) in enumerate(pairwise(rims_m)):
        for i in range(sides):
            flat(part, [low_m[i - 1], low_m[i], high_m[i], high_m[i - 1]], lit(WHITE, 1 - 0.06 * (number % 2)))
    for i in range(sides):
        flat(part, [rims_m[-1][i - 1], rims_m[-1][i], frame.place(UP * heights_m[-1])], lit(WHITE, 0.9))


@cache
def column(height_m: float, whole: bool = True) -> Piece:
    """On a plinth that fills its cell."""
    part = stone()
    block(part, Vec3(0.96, 0.2, 0.96), lit(WHITE, 0.94), bevel_m=0.03)
    turned(part, [(0.47, 0.2), (0.47, 0.28), (0.38, 0.36)], WHITE)
    if whole:
        _shaft(part, 0.38, (0.3, height_m - 0.3), Frame())
        part.lathe([(0.38, height_m - 0.52, LAPIS), (0.38, height_m - 0.42, LAPIS)], 12, smooth=True)
        turned(part, [(0.38, height_m - 0.42), (0.48, height_m - 0.18)], WHITE)
        block(part, Vec3(0.96, 0.18, 0.96), WHITE, at(0, height_m - 0.18, 0), 0.03)
    else:
        _shaft(part, 0.4, (0.3, height_m), Frame(), 0.11)
    return [part]


@cache
def fallen_drum() -> Piece:
    """It lies along Z."""
    part = stone()
    for end in (90, -90):
        _shaft(part, 0.4, (0, 0.55), Frame(UP * 0.34, turn(end)), 0.04)
    return [part]


@cache
def architrave() -> Piece:
    """Two metres of the beam that columns carry, along X."""
    part = stone()
    block(part, Vec3(1.99, 0.42, 0.7), WHITE)
    block(part, Vec3(1.99, 0.14, 0.92), lit(WHITE, 0.96), at(0, 0.42, 0), 0.04)
    for x in (-0.67, 0, 0.67):
        block(part, Vec3(0.26, 0.28, 0.74), LAPIS, at(x, 0.12, 0))
    return [part]


def archway(span_m: float, spring_m: float, depth_m: float, colour: Colour, thickness_m: float = 0.45) -> list[Part]:
    """A round arch in the XY plane, standing on the middle of its threshold."""
    part = stone()
    inner_m, back = span_m / 2, at(0, 0, -depth_m / 2)
    courses = max(round(spring_m / 0.6), 1)
    for side in (-1, 1):
        for course in range(courses):
            width_m = thickness_m + 0.08 * (1 - course % 2)
            slab(part, rectangle(width_m, spring_m / courses), depth_m, lit(colour, 0.88 + 0.12 * chance(side, course)),
                 back * at(side * (inner_m + width_m / 2), (course + 0.5) * spring_m / courses, 0), 0.03)
    for wedge in range(9):
        outer_m = inner_m + thickness_m + (0.12 if wedge == 4 else 0.05 * (wedge % 2))
        slab(part, [(radius_m * cos_deg(20 * edge), spring_m + radius_m * sin_deg(20 * edge)) for radius_m, edge in
                    ((inner_m, wedge), (outer_m, wedge), (outer_m, wedge + 1), (inner_m, wedge + 1))],
             depth_m, lit(colour, 1 - 0.09 * (wedge % 2)), back, 0.03)
    return [part]


@cache
def ruined_arch() -> Piece:
    return archway(1.8, 1.3, 0.6, WHITE)
