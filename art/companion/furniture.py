"""Furniture that turns up in more than one room. It is about two and a half times life size."""

import math
from functools import cache

from companion.fixtures import clock_face
from companion.paints import BRASS, CLOTH, EBONY, HER_GREEN, LEATHER, LINEN, MAHOGANY, SOOT, TEAL, WALNUT, WINE, Paint
from companion.shapes import ORIGIN, Place, Shape, Xy, Xyz, arc, at
from space import Frame, Vec3


def leg(shape: Shape, place: Place, height_m: float, radius_m: float, paint: Paint = WALNUT) -> None:
    profile = [(0.45, 0), (0.75, 0.12), (0.5, 0.2), (1.1, 0.66), (0.6, 0.8), (1, 0.86), (1, 1)]
    shape.lathe(paint, place, [(radius_m * girth, height_m * rise) for girth, rise in profile], 6)


def corners(half_x_m: float, half_z_m: float, y_m: float = 0) -> list[Xyz]:
    return [(x, y_m, z) for x in (-half_x_m, half_x_m) for z in (-half_z_m, half_z_m)]


@cache
def armchair(paint: Paint = WINE) -> Shape:
    shape = Shape("armchair")
    for foot in corners(1.1, 1):
        shape.box(WALNUT, foot, (0.2, 0.5, 0.2), taper=1.5)
    shape.cushion(paint, (0, 0.4, 0), (2.7, 0.7, 2.6), 0.25)
    shape.cushion(paint, (0, 1, 0.2), (2, 0.5, 2.3))
    shape.cushion(paint, at(0, 0.8, -1, pitch=-8), (2.6, 3.4, 0.8))
    for x in (-1.25, 1.25):
        shape.cushion(paint, (x, 0.6, 0.1), (0.65, 1.55, 2.4), 0.55)
    shape.solid(ORIGIN, (3, 3, 2.7), hides=True)
    return shape


@cache
def chair(paint: Paint = WINE) -> Shape:
    shape = Shape("chair")
    for x in (-0.7, 0.7):
        leg(shape, (x, 0, 0.7), 1.4, 0.14)
        shape.rod(WALNUT, [(x, 0, -0.9), (x, 1.4, -0.7), (x, 4.1, -1)], 0.1)
    shape.box(WALNUT, (0, 1.3, 0), (1.7, 0.22, 1.7))
    shape.cushion(paint, (0, 1.45, 0.02), (1.65, 0.3, 1.6))
    shape.rod(WALNUT, arc((0, 4.1), 0.7, 0, 180, 7), 0.1, place=(0, 0, -1))
    shape.cushion(paint, at(0, 2.3, -0.8, pitch=-6), (1.3, 2.35, 0.26), 0.65, 8)
    shape.solid(ORIGIN, (1.6, 1.75, 1.7))
    return shape


@cache
def suitcase(paint: Paint = LEATHER) -> Shape:
    """It lies flat, with its handle to the front."""
    shape = Shape("suitcase")
    shape.cushion(paint, ORIGIN, (2.4, 0.8, 1.7), 0.16)
    for x in (-0.7, 0.7):
        shape.rod(MAHOGANY, [(x, 0, 0.82), (x, 0.7, 0.83), (x, 0.79, 0.7), (x, 0.79, -0.7), (x, 0.7, -0.83),
                             (x, 0, -0.82)], 0.06, 4)
    shape.rod(BRASS, [(-0.3, 0.4, 0.8), (-0.25, 0.4, 1.05), (0.25, 0.4, 1.05), (0.3, 0.4, 0.8)], 0.05, 4)
    shape.disc(LINEN, at(0.1, 0.805, 0.1, pitch=-90), 0.25, 8)
    return shape


def luggage(height: int, first: int = 0) -> list[tuple[Shape, Frame]]:
    """A crooked pile of cases."""
    paints = (LEATHER, TEAL, WINE)
    return [(suitcase(paints[(first + i) % 3]), at(0.15 * math.sin(i * 4 + first), 0.79 * i, 0,
                                                   14 * math.sin(i * 2.3 + first))) for i in range(height)]


@cache
def trolley() -> Shape:
    shape = Shape("trolley")
    shape.cushion(WINE, (0, 0.5, 0), (3.4, 0.3, 2), 0.2)
    for x, _, z in corners(1.3, 0.8):
        shape.lathe(SOOT, at(x, 0.28, z - 0.08, pitch=90), [(0, 0), (0.28, 0), (0.28, 0.16), (0, 0.16)], 8)
    for z in (-0.8, 0.8):
        shape.rod(BRASS, [(1.5, 0.7, 0), *arc((0, 3.6), 1.5, 0, 180), (-1.5, 0.7, 0)], 0.07, place=(0, 0, z))
    shape.rod(BRASS, [(0, 5.1, -0.8), (0, 5.1, 0.8)], 0.07)
    shape.solid(ORIGIN, (3.4, 3, 2), hides=True)
    return shape


@cache
def palm() -> Shape:
    shape = Shape("palm")
    shape.lathe(TEAL, ORIGIN, [(0.55, 0), (0.5, 0.2), (0.95, 0.9), (0.8, 1.5), (0.95, 1.7), (0, 1.55)])
    for frond in range(9):
        reach_m, rise_m = 1.5 + 0.5 * (frond % 3), 5.2 - 1.0 * (frond % 3)

        def point(u: float, v: float) -> Xyz:
            half_width_m = 0.5 * math.sin(math.pi * v ** 1.6) * (1 if round(v * 10) % 2 else 0.55) + 0.02
            return ((u - 0.5) * 2 * half_width_m, 1.5 + rise_m * math.sin(v * 2.1) * 0.8 - abs(u - 0.5) * half_width_m,
                    reach_m * v ** 1.7)

        shape.sheet(Paint(0x3E6C48, CLOTH), at(0, 0, 0, frond * 83), (2, 10), point)
    shape.solid(ORIGIN, (1.5, 2, 1.5), hides=True)
    return shape


@cache
def long_clock() -> Shape:
    shape = Shape("long_clock")
    shape.box(MAHOGANY, (0, 0, 0.8), (2.4, 1.8, 1.6), taper=0.92)
    shape.box(MAHOGANY, (0, 1.8, 0.7), (1.8, 4.4, 1.2))
    shape.prism(MAHOGANY, (0, 6.2, 0), [(-1.2, 0), (1.2, 0), *((x, y) for x, y, _ in arc((0, 1.7), 1.2, 0, 180))], 1.5)
    shape.picture(EBONY, (0, 2.2, 1.32), (1.1, 3.6))
    shape.rod(BRASS, [(0, 5.8, 1.36), (0.15, 3, 1.36)], 0.04, 4)
    shape.disc(BRASS, (0.15, 2.9, 1.4), 0.36)
    clock_face(shape, at(0, 7.6, 1.52), 0.88)
    shape.solid((0, 0, 0.8), (2.4, 6, 1.6), hides=True)
    return shape


def shroud(shape: Shape, paint: Paint, profile_m: list[Xy], depth: float = 1.0, stoop_m: float = 0) -> None:
    """Cloth over something round, in folds that deepen towards the hem. The top leans forward by `stoop_m`."""
    top_m = profile_m[-1][1]

    def ring(radius_m: float, y: float) -> list[Vec3]:
        angles = [math.tau * side / 22 for side in range(22 if radius_m else 1)]
        radii = [radius_m * (1 + (1.05 - y / top_m) * (0.13 * (side % 2) + 0.07 * math.sin(a * 3 + y)))
                 for side, a in enumerate(angles)]
        return [Vec3(r * math.sin(a), y, depth * r * math.cos(a) + stoop_m * (y / top_m) ** 3)
                for r, a in zip(radii, angles)]

    shape.skin(paint, ORIGIN, [ring(*point) for point in profile_m])


@cache
def her_hat() -> Shape:
    shape = Shape("her_hat")
    shape.lathe(HER_GREEN, ORIGIN, [(0, 0.02), (0.72, 0), (0.38, 0.14), (0.34, 0.42), (0.2, 0.54), (0, 0.56)], 12)
    shape.lathe(LINEN, ORIGIN, [(0.4, 0.13), (0.375, 0.26)], 12)
    return shape
