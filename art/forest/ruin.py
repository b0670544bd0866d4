"""The roofless chapel in which the boss is fought. Its floor is clear, and all that is solid stands round the edge."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from forest.clay import BRIGHT, Shape, box, glowing, heading, joined, mixed, paired, placed, plate, pole, shaded, spun
from forest.places import IRON, Place, flagstones, rim
from forest.trees import post
from forest.undergrowth import boulder, mossy, thorny_arc
from space import UP, Vec3

MASONRY = 0x9A9CA4
COURSE_M, BLOCK_M, THICKNESS_M = 0.7, 1.4, 0.9
ARCH_STONES = 6
FEL = glowing(0x8CFF2E, 1.6)


def _wall(width_m: float, top_m: Callable[[float], float], seed: int) -> Shape:
    """Courses of blocks along X, which break off at about the height that `top_m` gives for each x."""
    chance = Random(seed)
    shape: Shape = []
    for course in range(20):
        joints_m = [-width_m / 2, *(BLOCK_M * (i + course % 2 / 2) - width_m / 2
                                    for i in range(1, round(width_m / BLOCK_M))), width_m / 2]
        for start_m, end_m in zip(joints_m, joints_m[1:]):
            if (course + 0.5) * COURSE_M < top_m((start_m + end_m) / 2):
                size_m = Vec3(end_m - start_m - 0.03, COURSE_M, THICKNESS_M + chance.uniform(-0.08, 0.08))
                shape += box(Vec3((start_m + end_m) / 2, course * COURSE_M - 0.1, 0), size_m,
                             shaded(MASONRY, chance.uniform(0.74, 1.05)))[:-1]
    return mossy(shape)


def _broken_top_m(tall_m: float, slope: float, x_m: float) -> float:
    return tall_m * (0.85 + slope * x_m) + 0.7 * math.sin(2.3 * x_m + tall_m)


def _arch(half_span_m: float, spring_m: float, stone_m: float, standing: int = ARCH_STONES) -> Shape:
    """The left half of a pointed arch, or as many of its stones as are `standing`."""
    radius_m = 1.5 * half_span_m
    sweep_deg = math.degrees(math.acos(1 / 3))
    length_m = (radius_m + stone_m / 2) * math.radians(sweep_deg) / ARCH_STONES
    return joined(placed(box(Vec3(radius_m, -length_m / 2, 0), Vec3(stone_m, length_m, stone_m * 1.2 + 0.04 * (i % 2)),
                             shaded(MASONRY, 0.92 + 0.14 * (i % 2))),
                         Vec3(half_span_m - radius_m, spring_m, 0), roll_deg=sweep_deg * (i + 0.5) / ARCH_STONES)
                  for i in range(standing))


def _column(height_m: float, whole: bool) -> Shape:
    shaft = [(0.5 + 0.02 * (i % 2), 0.6 + (height_m - 1) * i / 3, shaded(MASONRY, 1 - 0.12 * (i % 2)))
             for i in range(4)]
    top = [(0.78, height_m - 0.1, MASONRY), (0.78, height_m, MASONRY)] if whole else []
    return mossy(box(UP * -0.1, Vec3(1.4, 0.5, 1.4), MASONRY) +
                 spun([(0.66, 0.4, MASONRY), *shaft, *top, (0, height_m, MASONRY)], 8, rough=0.04))


def _rose_window() -> Shape:
    """Facing +Z. The curse shines through what is left of its glass."""
    def at(angle_deg: float, radius_m: float) -> Vec3:
        return Vec3(radius_m * math.sin(math.radians(angle_deg)), radius_m * math.cos(math.radians(angle_deg)), 0.03)

    glass = joined(plate([at(angle_deg, 0.55), at(angle_deg + 12, 1.35), at(angle_deg, 1.85), at(angle_deg - 12, 1.35)],
                         colour_rgb, BRIGHT)
                   for angle_deg, colour_rgb in zip(range(0, 360, 30), (0x9CF048, 0x40C890, 0xB860E0) * 4))
    frame = spun([(2.35, -0.1, MASONRY), (2.3, 0.2, MASONRY), (1.98, 0.2, MASONRY), (1.95, 0, 0x1C1E28),
                  (0, 0, 0x1C1E28)], 12)
    return glass + placed(frame + spun([(0.42, 0.03, 0), (0, 0.1, 0)], 6, FEL), pitch_deg=90)


def _gable() -> Shape:
    """Facing +Z."""
    door = plate([Vec3(x, y, 0.52) for x, y in ((0, 0), (1.3, 0), (1.3, 2.4), (0.8, 3.6), (0, 4.2))], 0x0C1410)
    surround = placed(_arch(1.5, 2.3, 0.45) + box(Vec3(1.5, -0.1, 0), Vec3(0.45, 2.4, 0.54), MASONRY), Vec3(0, 0, 0.5))
    lancet = plate([Vec3(x, y, 0.52) for x, y in ((3.3, 2), (4.1, 2), (4.1, 4.2), (3.7, 4.9), (3.3, 4.2))],
                   mixed(0x40C890, 0, 0.3), BRIGHT)
    buttress = mossy(box(Vec3(5.6, -0.1, 0.6), Vec3(1.2, 6, 1.8), MASONRY, taper=0.7) +
                     box(Vec3(5.6, 5.9, 0.6), Vec3(0.8, 2, 0.9), MASONRY, taper=0.05))
    return (_wall(11.2, lambda x: 12.4 - abs(x) * (1.05 if x > 0 else 1.4), 1) +
            paired(door + surround + lancet + buttress) + placed(_rose_window(), Vec3(0, 7.2, 0.52)) +
            thorny_arc(Vec3(-5, -0.3, 1.2), Vec3(-1.5, 5, 0.7), 3.5, 0.3, 6) +
            thorny_arc(Vec3(5, -0.3, 1.6), Vec3(2.6, 8, 0.6), 2.5, 0.3, 6))


def brazier() -> Place:
    """Its coals are 1.5 m up."""
    bowl = spun([(0.5, -0.1, MASONRY), (0.42, 0.3, MASONRY), (0.22, 0.4, MASONRY), (0.2, 1.05, MASONRY),
                 (0.2, 1.05, IRON), (0.62, 1.5, IRON), (0.52, 1.5, IRON)], 6)
    bowl += spun([(0.54, 1.46, 0), (0, 1.56, 0)], 6, FEL)
    prongs = joined(pole(out * 0.58 + UP * 1.45, out * 0.72 + UP * 1.85, 0.035, IRON, 3)
                    for out in map(heading, range(30, 360, 60)))
    return Place(bowl + prongs, [post(0.45, 1.6)])


def ruin() -> Place:
    place, chance = Place(flagstones([0.2, *(1.6 + 1.45 * ring for ring in range(9))], 0.6, "ruin")), Random("ruin")
    place.add(spun([(4.55, 0.04, 0), (4.45, 0.04, 0)], 28, FEL))
    place.add(_gable(), box(UP * -1, Vec3(12.4, 12, 1.6), 0), Vec3(0, 0, 14.6), 180, wall=True)
    place.add(paired(_arch(3.6, 4.6, 0.85)), None, Vec3(0, 0, -13.6))
    for side in (-1, 1):
        place.add(_column(4.7, True), post(0.7, 5), Vec3(3.6 * side, 0, -13.6))
        for round_deg, tall_m in ((38, 6.0), (64, 3.6), (94, 2.4)):
            wall = _wall(5.6, partial(_broken_top_m, tall_m, 0.1 * side), round_deg + side)
            place.add(wall, box(UP * -1, Vec3(5.6, tall_m + 1, 0.9), 0), heading(round_deg * side) * 15,
                      round_deg * side + 180, wall=True)
    for i, (at_m, yaw_deg) in enumerate(rim("ruin", 13, 14, 3.2)):
        if abs(at_m.x) < 5:
            continue
        rubble = boulder(Vec3(1.1, 0, -0.5), Vec3(0.5, 0.3, 0.4), 5)
        if i % 3 == 1:
            place.add(_column(chance.uniform(1.6, 3), False) + rubble, post(0.7, 2), at_m, yaw_deg)
        else:
            springer = placed(_arch(2.9, 5.6, 0.7, chance.randint(2, 5)), Vec3(-2.9, 0, 0))
            place.add(_column(5.6, True) + springer + rubble, post(0.7, 5.6), at_m, yaw_deg)
    return place
