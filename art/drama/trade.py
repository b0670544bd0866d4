"""The furniture and tools of a piano tuner's workshop. What stands against a wall has its back at z = 0."""

import math

from companion.furniture import corners, leg
from companion.paints import BRASS, CHINA, EBONY, IRON, LEATHER, NAVY, OAK, SILVER, SOOT, TEAL, WALNUT, Paint
from companion.shapes import ORIGIN, Place, Shape, Xyz, arc, at, frame_of, spread
from drama.paints import BEECH, COPPER, CREAM, DUST_SHEET, FELT, GILT, GREEN, IVORY, RED_FELT, ROSEWOOD
from raster import chance

BENCH_M = (2.5, 0.88, 0.55)
TRUCK_M = 0.22
AMBER = Paint(0xB06A20, BRASS.surface)


def _keyboard(shape: Shape, place: Place) -> None:
    frame, pitch_m = frame_of(place), 1.222 / 52
    shape.box(SOOT, frame * at(0, -0.004, 0), (1.23, 0.014, 0.145))
    for key in range(52):
        x = (key - 25.5) * pitch_m
        shape.box(IVORY, frame * at(x, 0, 0), (pitch_m - 0.002, 0.02, 0.15))
        if key % 7 not in (1, 4) and key < 51:  # It starts from an A.
            shape.box(EBONY, frame * at(x + pitch_m / 2, 0.02, -0.03), (0.012, 0.012, 0.09))


def open_upright() -> Shape:
    """With its front off, so that the hammers, strings and pins show."""
    shape = Shape("upright")
    shape.box(ROSEWOOD, (0, 0, 0.16), (1.42, 0.66, 0.32))
    shape.box(ROSEWOOD, (0, 0.66, 0.03), (1.42, 0.62, 0.06))
    shape.box(ROSEWOOD, (0, 1.28, 0.18), (1.5, 0.03, 0.38))
    shape.box(ROSEWOOD, (0, 0.64, 0.44), (1.42, 0.075, 0.36))
    shape.box(ROSEWOOD, (0, 0.71, 0.41), (1.3, 0.1, 0.09))
    shape.box(RED_FELT, (0, 0.735, 0.458), (1.23, 0.008, 0.008))
    shape.picture(GILT, (0, 0.77, 0.456), (0.13, 0.014))
    for x in (-0.685, 0.685):
        shape.box(ROSEWOOD, (x, 0, 0.175), (0.06, 1.28, 0.35))
        shape.cushion(ROSEWOOD, (x * 0.98, 0.69, 0.47), (0.09, 0.13, 0.32), 0.4)
        shape.box(ROSEWOOD, (x, 0, 0.45), (0.09, 0.08, 0.3))
        leg(shape, (x, 0.08, 0.54), 0.56, 0.042, ROSEWOOD)
    for x in (-0.06, 0.06):
        shape.cushion(BRASS, (x, 0.04, 0.38), (0.035, 0.016, 0.14))
    _keyboard(shape, (0, 0.715, 0.535))
    shape.sheet(GILT, (0, 0.8, 0.07), (6, 2), lambda u, v: ((u - 0.5) * 1.3, v * 0.48, 0))
    shape.box(BEECH, (0, 0.85, 0.22), (1.3, 0.04, 0.04))
    shape.box(RED_FELT, (0, 0.965, 0.235), (1.3, 0.022, 0.014))
    for note, x in enumerate(spread(-0.61, 0.61, 44)):
        pin_m = 1.17 + 0.028 * (note % 3)
        shape.rod(COPPER if note < 14 else SILVER, [(x + 0.05 * (note < 14), 0.8, 0.085), (x, pin_m, 0.085)], 0.0028, 3)
        shape.rod(SOOT, [(x, pin_m, 0.07), (x, pin_m + 0.004, 0.115)], 0.005, 3)
        shape.rod(BEECH, [(x, 0.88, 0.23), (x, 1.04, 0.2)], 0.004, 3)
        shape.box(FELT, (x, 1.03, 0.18), (0.018, 0.04 - note / 2600, 0.07))
    shape.rod(SILVER, [(0.54, 1.2, 0.1), (0.54, 1.21, 0.2), (0.58, 1.29, 0.4)], 0.008)
    shape.rod(WALNUT, [(0.58, 1.29, 0.4), (0.605, 1.34, 0.52)], 0.016, 6)
    shape.box(WALNUT, (0.2, 1.31, 0.16), (0.12, 0.21, 0.12), taper=0.3)  # A metronome.
    shape.rod(BRASS, [(0.2, 1.35, 0.22), (0.23, 1.51, 0.195)], 0.003, 3)
    books(shape, (0.5, 1.31, 0.17), 4)
    shape.solid((0, 0, 0.18), (1.46, 1.31, 0.36))
    shape.solid((0, 0, 0.48), (1.46, 0.735, 0.28))
    return shape


def piano_truck() -> Shape:
    """It brings the keys to where a standing tuner can reach them."""
    shape = Shape("piano_truck")
    shape.box(OAK, (0, TRUCK_M - 0.08, 0.31), (1.48, 0.08, 0.62))
    for x, _, z in corners(0.6, 0.22):
        shape.lathe(IRON, at(x, 0.07, z + 0.29, pitch=90), [(0, 0), (0.07, 0), (0.07, 0.04), (0, 0.04)])
    shape.solid((0, 0, 0.31), (1.46, TRUCK_M, 0.62))
    return shape


def books(shape: Shape, place: Place, count: int) -> None:
    """A crooked pile of music."""
    for i in range(count):
        shape.box((CREAM, NAVY, CREAM, TEAL, LEATHER)[i % 5],
                  frame_of(place) * at(0, 0.018 * i, 0, 9 * math.sin(i * 2.4)),
                  (0.22, 0.017, 0.28))


def jar(shape: Shape, paint: Paint, place: Xyz, radius_m: float, height_m: float) -> None:
    shape.lathe(paint, place, [(radius_m, 0), (radius_m, height_m * 0.8), (radius_m * 0.75, height_m * 0.88)])
    shape.lathe(BRASS, place, [(radius_m * 0.8, height_m * 0.88), (radius_m * 0.8, height_m), (0, height_m)])
    shape.lathe(CREAM, place, [(radius_m * 1.03, height_m * 0.25), (radius_m * 1.03, height_m * 0.55)])


def bottle(shape: Shape, paint: Paint, place: Xyz) -> None:
    shape.lathe(paint, place, [(0.038, 0), (0.038, 0.16), (0.028, 0.195), (0.013, 0.215), (0.013, 0.27), (0, 0.27)])
    shape.lathe(CREAM, place, [(0.039, 0.05), (0.039, 0.125)])


def bench() -> Shape:
    shape, (width, height, depth) = Shape("bench"), BENCH_M
    shape.box(Paint(0x94744E), (0, height - 0.07, depth / 2), (width, 0.07, depth))
    shape.box(WALNUT, (0, 0.16, depth / 2), (width - 0.2, 0.025, depth - 0.1))
    for x, _, z in corners(width / 2 - 0.1, depth / 2 - 0.07):
        shape.box(OAK, (x, 0, z + depth / 2), (0.08, height - 0.07, 0.08))
    for x in spread(-0.84, 0.84, 4):
        shape.box(GREEN, (x, height - 0.22, depth / 2), (0.52, 0.14, depth - 0.08))
        shape.ball(BRASS, (x, height - 0.15, depth - 0.03), 0.016, 6)
    for x, paint, size_m in ((-0.8, LEATHER, 0.3), (-0.3, OAK, 0.22), (0.65, NAVY, 0.26)):
        shape.box(paint, at(x, 0.185, 0.3, 30 * x), (0.4, size_m, 0.3))
    for i in range(14):  # A set of hammers, waiting for their felt.
        shape.rod(BEECH, [(i * 0.03 - 0.5, height + 0.008, 0.42), (i * 0.03 - 0.5, height + 0.025, 0.24)], 0.004, 3)
        shape.box(FELT, (i * 0.03 - 0.5, height, 0.23), (0.02, 0.065, 0.035))
    shape.lathe(COPPER, (-0.78, height, 0.2), [(0.07, 0), (0.085, 0.05), (0.075, 0.13), (0.06, 0.13), (0, 0.1)])
    shape.rod(BEECH, [(-0.78, height + 0.1, 0.2), (-0.72, height + 0.27, 0.18)], 0.007)
    shape.lathe(CHINA, (0.25, height, 0.25), [(0.036, 0), (0.04, 0.09), (0.034, 0.09), (0, 0.03)])
    shape.rod(CHINA, arc((0.295, height + 0.047), 0.026, -100, 100, 6), 0.006, 4, (0, 0, 0.25))
    jar(shape, AMBER, (0.5, height, 0.12), 0.05, 0.15)
    shape.solid((0, 0, depth / 2), BENCH_M)
    return shape


def tool_board() -> Shape:
    shape = Shape("tool_board")
    shape.box(Paint(0x4A4038), (0, 0, 0.012), (0.72, 0.62, 0.024))
    for i, x in enumerate(spread(-0.3, 0.3, 9)):
        shape.rod((WALNUT, RED_FELT, BEECH)[i % 3], [(x, 0.56, 0.04), (x, 0.47, 0.04)], 0.013, 6)
        shape.rod(SILVER, [(x, 0.47, 0.04), (x, 0.39 - 0.08 * chance(i, 2), 0.04)], 0.004, 4)
    for x, radius_m, paint in ((-0.22, 0.09, COPPER), (0, 0.075, SILVER), (0.2, 0.1, COPPER)):
        for coil in range(2):
            shape.rod(paint, arc((x + coil * 0.008, 0.24 - radius_m), radius_m - coil * 0.01, 0, 360, 15), 0.005, 3,
                      (0, 0, 0.035))
    return shape


def shelf(length_m: float, seed: int) -> Shape:
    """With jars, boxes and rolls of felt."""
    shape = Shape("shelf")
    shape.box(WALNUT, (0, -0.025, 0.11), (length_m, 0.025, 0.22))
    for x in (-0.38 * length_m, 0.38 * length_m):
        shape.rod(IRON, [(x, -0.19, 0), (x, -0.025, 0.18)], 0.008, 4)
    for i, x in enumerate(spread(0.09 - length_m / 2, length_m / 2 - 0.09, round(length_m / 0.155))):
        kind, height_m = int(chance(i, seed) * 3.99), 0.11 + 0.11 * chance(seed, i, 1)
        if kind == 0:
            shape.box((NAVY, LEATHER, TEAL)[i % 3], (x, 0, 0.11), (0.13, height_m, 0.17))
            shape.picture(CREAM, (x, height_m * 0.4, 0.197), (0.07, 0.035))
        elif kind == 1:
            shape.lathe((RED_FELT, GREEN, FELT)[i % 3], (x, 0, 0.11),
                        [(0.05, 0), (0.05, height_m + 0.08), (0, height_m)])
        else:
            jar(shape, AMBER if kind == 2 else Paint(0x7C9C94, BRASS.surface), (x, 0, 0.11), 0.048, height_m)
    return shape


def iron_frame() -> Shape:
    """The harp out of a grand, stood on end."""
    shape = Shape("iron_frame")
    tops = [(-0.55, 1.75), (-0.42, 1.88), (-0.2, 1.86), (-0.05, 1.65), (0.03, 1.25), (0.2, 0.9), (0.45, 0.72),
            (0.58, 0.55)]
    shape.rod(GILT, [(-0.58, 0, 0), *((x, y, 0) for x, y in tops), (0.6, 0, 0)], 0.04, 6)
    shape.box(GILT, ORIGIN, (1.2, 0.2, 0.05))
    for (x0, y0), (x1, y1) in zip(tops, tops[1:]):
        shape.rod(GILT, [(x1, 0.2, 0), (x1, y1, 0)], 0.016 if y1 < 1.7 else 0.004, 4)
        for share in (0.25, 0.5, 0.75):
            x = x0 + (x1 - x0) * share
            shape.rod(COPPER, [(x, 0.2, 0), (x, y0 + (y1 - y0) * share, 0)], 0.003, 3)
    return shape


def cabinet() -> Shape:
    """Of small drawers."""
    shape = Shape("cabinet")
    shape.box(WALNUT, (0, 0, 0.2), (0.9, 0.87, 0.4))
    shape.box(OAK, (0, 0.87, 0.21), (0.96, 0.03, 0.44))
    for x in spread(-0.32, 0.32, 4):
        for y in spread(0.1, 0.71, 5):
            shape.box(OAK, (x, y, 0.4), (0.19, 0.13, 0.016))
            shape.picture(CREAM, (x, y + 0.075, 0.409), (0.07, 0.03))
            shape.ball(BRASS, (x, y + 0.04, 0.415), 0.01, 4)
    shape.solid((0, 0, 0.21), (0.96, 0.9, 0.44))
    return shape


def sheeted_upright() -> Shape:
    shape = Shape("sheeted_upright")
    side = [(0.62, 0.12), (0.6, 0.45), (0.6, 0.74), (0.55, 0.8), (0.4, 0.9), (0.36, 1.2), (0.3, 1.25), (0, 1.25)]

    def cloth(u: float, v: float) -> Xyz:
        out_m, y = side[round(v * 7)]
        fold_m = 0.025 * math.sin(u * 43) * (1.25 - y)
        return (max(-0.72, min(0.72, (u - 0.5) * 1.6)), y, 0 if u in (0, 1) else out_m + fold_m)

    shape.sheet(DUST_SHEET, ORIGIN, (28, 7), cloth)
    shape.box(EBONY, (0, 0, 0.26), (1.38, 0.3, 0.52))
    return shape


def wall_clock() -> Shape:
    """At twenty past ten."""
    shape = Shape("clock")
    shape.lathe(WALNUT, at(0, 0, 0, pitch=90), [(0.17, 0), (0.17, 0.04), (0.15, 0.06), (0.135, 0.045)], 20)
    shape.disc(CREAM, (0, 0, 0.046), 0.137, 20)
    for roll, start, end in ((-120, -0.02, 0.115), (50, -0.02, 0.075),
                             *((30 * hour, 0.105, 0.128) for hour in range(12))):
        shape.picture(SOOT, at(0, 0, 0.05, roll=roll) * at(0, start, 0), (0.008, end - start))
    return shape
