"""What every floor of the hotel has: lamps, windows, doors, pictures and railings."""

import math
from functools import cache

from companion.paints import (BRASS, CLOTH, FLAME, IRON, LAMPSHADE, LINEN, MAHOGANY, MOONLIGHT, NIGHT, PLASTER, WALNUT,
                              Paint, Surface)
from companion.room import COLD_RGB, Room
from companion.shapes import ORIGIN, Place, Shape, Xy, arc, at, circle, frame_of, spread
from space import Frame, Vec3

RAILING_M = 2.0


def shade(shape: Shape, place: Place, radius_m: float) -> None:
    """A pleated lampshade, which is brightest at its foot."""
    for colour_rgb, low, high in ((0xFFE2AC, 0, 0.4), (0xFFCC88, 0.4, 0.75), (0xF0AC68, 0.75, 1)):
        shape.lathe(Paint(colour_rgb, LAMPSHADE.surface), place,
                    [(radius_m * (1 - 0.45 * rise), radius_m * 1.15 * rise) for rise in (low, high)], 16, pleat=0.06)


@cache
def _sconce() -> Shape:
    shape = Shape("sconce")
    shape.cushion(BRASS, (0, -1.2, 0), (0.36, 0.9, 0.2), 0.9, 6)
    shape.rod(BRASS, [(0, -0.7, 0), (0, -0.95, 0.35), (0, -0.8, 0.72), (0, -0.2, 0.8)], 0.045)
    shade(shape, (0, -0.3, 0.8), 0.48)
    return shape


def sconce(room: Room, on_wall: Frame, intensity: float = 2.6, range_m: float = 9, flicker: float = 0) -> None:
    room.put(_sconce(), on_wall)
    room.halo(on_wall * at(0, 0, 0.9), 3.4)
    if intensity:
        room.lamp(on_wall * at(0, -0.4, 1.2), intensity, range_m, properties={"light.flicker": flicker})


@cache
def _standard_lamp() -> Shape:
    shape = Shape("standard_lamp")
    shape.lathe(BRASS, ORIGIN, [(0.62, 0), (0.55, 0.12), (0.14, 0.3), (0.07, 0.7), (0.06, 2), (0.14, 2.15), (0.06, 2.3),
                                (0.05, 4.3)])
    shade(shape, (0, 3.9, 0), 1.05)
    shape.solid(ORIGIN, (0.7, 2, 0.7))
    return shape


def standard_lamp(room: Room, x_m: float, z_m: float, intensity: float = 3.4, range_m: float = 10) -> None:
    room.put(_standard_lamp(), (x_m, 0, z_m))
    room.halo((x_m, 4.3, z_m), 5.5)
    room.lamp((x_m, 3.8, z_m), intensity, range_m)


@cache
def _pendant() -> Shape:
    shape = Shape("pendant")
    shape.rod(IRON, [(0, 0.6, 0), (0, 12, 0)], 0.03, 4)
    shape.lathe(Paint(0x3C6860, CLOTH), ORIGIN, [(1.0, 0), (0.7, 0.35), (0.2, 0.6), (0.12, 0.9)], 12)
    shape.ball(FLAME, (0, 0.02, 0), 0.27)
    return shape


def pendant(room: Room, place: tuple[float, float, float], shadows: bool = False, intensity: float = 4) -> None:
    """A lamp on a long flex, which makes a pool on the floor."""
    x, y, z = place
    room.put(_pendant(), place)
    room.halo(place, 3.2)
    room.spot((x, y - 0.35, z), (x, 0, z + 0.01), intensity, y * 2.8, 78,
              properties={"light.shadows": shadows, "light.beam": 0.12 * shadows})


@cache
def chandelier() -> Shape:
    shape = Shape("chandelier")
    shape.lathe(BRASS, ORIGIN, [(0, -1.3), (0.3, -0.9), (0.1, -0.5), (0.35, 0), (0.1, 0.6), (0.2, 1.6), (0.05, 2),
                                (0.05, 12)], 6)
    for count, reach_m, rise_m in ((10, 2.3, 0.0), (5, 1.3, 1.2)):
        for arm in range(count):
            turned = at(0, rise_m, 0, 360 * arm / count)
            shape.rod(BRASS, [(0, 0, 0.1), (0, -0.55, reach_m * 0.55), (0, -0.4, reach_m * 0.92), (0, 0.1, reach_m)],
                      0.05, 3, turned)
            shape.lathe(FLAME, turned * at(0, 0.1, reach_m), [(0, 0), (0.15, 0.2), (0, 0.62)], 4)
            shape.lathe(Paint(0xC8D8E8, FLAME.surface), turned * at(0, -1.15, reach_m * 0.8),
                        [(0, 0), (0.08, 0.16), (0, 0.6)], 3)
    return shape


def curtain(shape: Shape, paint: Paint, place: Place, size_m: Xy, gather: float = 0.0, folds: int = 4) -> None:
    """It reaches from its place along +X, or -X for a negative width. `gather` ties it back by that share."""
    def point(u: float, v: float) -> tuple[float, float, float]:
        u = u if size_m[0] > 0 else 1 - u
        width_m = size_m[0] * (1 - gather * (1 - max(0, (v - 0.3) / 0.7) ** 0.6 if v > 0.2 else 0.85))
        return u * width_m, v * size_m[1], 0.17 * math.sin(u * folds * math.tau)

    shape.sheet(paint, place, (folds * 4, 6 if gather else 3), point)


@cache
def _window(drapes: Paint | None) -> Shape:
    shape = Shape("window")
    shape.picture(Paint(0xFFFFFF, NIGHT), (0, 0, 0.15), (4, 8))
    for x in (-2, 0, 2):
        shape.box(PLASTER, (x, 0, 0.15), (0.3 if x else 0.14, 8, 0.2))
    for y in (2, 4, 6, 7.9):
        shape.box(PLASTER, (0, y, 0.14), (4.2, 0.12, 0.18))
    shape.box(PLASTER, (0, -0.25, 0.2), (4.7, 0.3, 0.6))
    if drapes:
        for side in (-1, 1):
            curtain(shape, drapes, (side * 2.9, -2.4, 0.5), (-side * 2.2, 10.8), 0.6)
        shape.box(drapes, (0, 8, 0.4), (6.1, 0.9, 0.8))
    return shape


@cache
def _moonbeam() -> Shape:
    """The panes' light on the floor, and in the air on its way there."""
    shape = Shape("moonbeam")

    def fallen(x: float, y: float) -> tuple[float, float, float]:
        return x + 0.25 * (y + 2.8), -2.75, 0.85 * (y + 2.8)

    for x0, x1 in ((-1.85, -0.1), (0.1, 1.85)):
        for y in (0, 2, 4, 6):
            corners = [(x0, y + 0.15), (x1, y + 0.15), (x1, y + 1.9), (x0, y + 1.9)]
            shape.polygon(MOONLIGHT, ORIGIN, [fallen(*corner) for corner in corners],
                          [0.085 - 0.007 * height for _, height in corners])
        for x in (x0, x1):
            shape.polygon(MOONLIGHT, ORIGIN, [(x, 0.2, 0.3), (x, 7.8, 0.3), fallen(x, 7.8), fallen(x, 0.2)],
                          [0.016, 0.02, 0, 0])
    return shape


def window(room: Room, on_wall: Frame, drapes: Paint | None = None, glow: float = 1.1) -> None:
    room.put(_window(drapes), on_wall * at(0, 2.8, 0))
    room.put(_moonbeam(), on_wall * at(0, 2.8, 0))
    if glow:
        room.lamp(on_wall * at(0.8, 4, 4), glow, 10, COLD_RGB)


@cache
def door_frame() -> Shape:
    shape = Shape("door_frame")
    for x in (-1.8, 1.8):
        shape.box(WALNUT, (x, 0, -0.1), (0.44, 5.6, 0.7))
    shape.box(WALNUT, (0, 5.6, -0.1), (4.04, 0.6, 0.7))
    shape.box(WALNUT, (0, 6.2, 0.1), (4.1, 0.3, 0.5), taper=1.15)
    return shape


def door_leaf(shape: Shape, place: Place, paint: Paint = MAHOGANY) -> None:
    """3.2 m by 5.6, with a handle that no child could reach."""
    frame = frame_of(place)
    shape.box(paint, frame, (3.2, 5.6, 0.2))
    for x in (-0.72, 0.72):
        for y, height_m in ((1.25, 1.6), (3.8, 2.8)):
            shape.box(paint, frame * at(x, y, 0.1, pitch=90), (1.1, 0.09, height_m), taper=0.82)
    shape.cushion(BRASS, frame * at(1.3, 2.1, 0.25), (0.3, 0.3, 0.3), 1, 6)


@cache
def shut_door() -> Shape:
    shape = Shape("shut_door")
    shape.add(door_frame())
    door_leaf(shape, (0, 0, 0.06))
    shape.disc(BRASS, (0, 4.7, 0.27), 0.24, 10)
    return shape


@cache
def painting(subject: Surface, width_m: float = 2.6, height_m: float = 3.4) -> Shape:
    shape = Shape("painting")
    shape.picture(Paint(0xFFFFFF, subject), (0, 0, 0.1), (width_m, height_m))
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    rings = [[Vec3(x * (width_m / 2 + out_m), height_m / 2 + y * (height_m / 2 + out_m), z) for x, y in corners[::-1]]
             for out_m, z in ((0.34, 0.0), (0.26, 0.3), (0.1, 0.16), (-0.02, 0.1))]
    shape.skin(BRASS, ORIGIN, rings)
    return shape


def bars(shape: Shape, paint: Paint, width_m: float, heights_m: Xy) -> None:
    low_m, high_m = heights_m
    for x in spread(-width_m / 2 + 0.2, width_m / 2 - 0.2, round(width_m / 0.4)):
        shape.rod(paint, [(x, low_m, 0), (x, high_m, 0)], 0.03, 4)
        shape.lathe(paint, (x, high_m, 0), [(0.07, 0), (0, 0.3)], 4)
    for y in (low_m + 0.08, high_m - 0.75, high_m - 0.25):
        shape.rod(paint, [(-width_m / 2, y, 0), (width_m / 2, y, 0)], 0.05, 4)


@cache
def railing_panel(low_m: float = 0) -> Shape:
    shape = Shape("railing")
    bars(shape, IRON, RAILING_M, (low_m, 4.2))
    for x in (-0.4, 0.4):
        shape.rod(BRASS, arc((x, 3.7), 0.2, 0, 360, 7), 0.03, 3)
    return shape


@cache
def post() -> Shape:
    shape = Shape("post")
    shape.lathe(IRON, ORIGIN, [(0.24, 0), (0.2, 0.5), (0.12, 0.7), (0.12, 4.6)], 6)
    shape.ball(BRASS, (0, 4.75, 0), 0.22, 6)
    return shape


def railing(room: Room, start_m: Xy, end_m: Xy) -> None:
    """Bars that the children can see and point through. Its length should be whole panels."""
    (x0, z0), (x1, z1) = start_m, end_m
    length_m = math.hypot(x1 - x0, z1 - z0)
    frame = at(x0, 0, z0, math.degrees(math.atan2(z0 - z1, x1 - x0)))
    count = round(length_m / RAILING_M)
    for panel in range(count):
        room.put(railing_panel(), frame * at((panel + 0.5) * length_m / count, 0, 0))
    for along_m in (0, length_m):
        room.put(post(), frame * at(along_m, 0, 0))
    room.shape("railing").solid(frame * at(length_m / 2, 0, 0), (length_m + 0.2, 4.2, 0.3))


@cache
def column(height_m: float) -> Shape:
    shape = Shape("column")
    shape.box(PLASTER, ORIGIN, (1.9, 0.7, 1.9))
    shape.lathe(BRASS, (0, 0.7, 0), [(0.92, 0), (0.92, 0.15), (0.72, 0.35)], 12)
    shape.lathe(LINEN, (0, 1, 0), [(0.76, 0), (0.76, 3), (0.62, height_m - 2.2)], 20, pleat=0.1)
    shape.lathe(BRASS, (0, height_m - 1.3, 0), [(0.62, 0), (0.8, 0.7), (1.3, 1.3)], 12)
    shape.solid(ORIGIN, (1.9, height_m, 1.9), hides=True)
    return shape


def clock_face(shape: Shape, place: Frame, radius_m: float) -> None:
    """Every clock in the hotel has stopped just short of six."""
    shape.disc(BRASS, place, radius_m * 1.14, 20)
    shape.disc(Paint(0xE8D8B0, FLAME.surface), place * at(0, 0, 0.02), radius_m, 20)
    hands = [(18, -0.1, 0.8, 0.025), (183, -0.1, 0.5, 0.04)]
    for roll_deg, start, end, half_width in hands + [(30 * hour, 0.76, 0.93, 0.025) for hour in range(12)]:
        shape.polygon(Paint(0x30241C, FLAME.surface), place * at(0, 0, 0.04, roll=roll_deg),
                      [(x * radius_m, y * radius_m, 0) for x, y in
                       ((-half_width, start), (half_width, start), (half_width, end), (-half_width, end))])


def star(points: int, outer_m: float, inner_m: float) -> list[Xy]:
    return [(x * (inner_m if i % 2 else outer_m), y * (inner_m if i % 2 else outer_m))
            for i, (y, x) in enumerate(circle(1, points * 2))][::-1]
