"""The room. The camera looks into it along -Z, from a part that is kept dark and low."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.fixtures import shade
from companion.halls import flooring
from companion.paints import BRASS, CHINA, IRON, LEATHER, SOOT, WALNUT, Paint, Surface
from companion.room import Room
from companion.shapes import Patch, Shape, Xy, Xyz, at, quads, spread
from drama import paints, trade
from drama.paints import BULB, CREAM, ENAMEL, GREEN
from space import Frame, Vec3

SIDE_M, BACK_M, FRONT_M, CEILING_M = 2.8, -2.3, 8.5, 3.0
FOOTLIGHTS_M = 1.25  # Nobody can come nearer the camera than this.
DADO_M = 1.05
DOOR_XS_M, DOOR_TOP_M = (-2.42, -1.38), 2.12
WINDOW_XS_M, WINDOW_YS_M = (-0.2, 1.5), (1.05, 2.45)
STEP_M = 0.22  # Fine enough to hold baked shadows.
WARM_RGB, AMBER_RGB, NIGHT_RGB = 0xFFDDB4, 0xFFB46C, 0x7CA8F0


def _panel(shape: Shape, paint: Paint, frame: Frame, xs_m: Xy, ys_m: Xy, step_m: float = STEP_M) -> None:
    xs, ys = (spread(low, high, math.ceil((high - low) / step_m) + 1) for low, high in (xs_m, ys_m))
    tile_m = paint.surface.tile_m
    tall_m = tile_m * (8 if paint == paints.MATCHBOARD else 1)
    shape.patches.append(Patch(paint, [Vec3(x, y, 0) for y in ys for x in xs], quads(len(xs), len(ys)),
                               [(x / tile_m, y / tall_m) for y in ys for x in xs]).moved(frame))


def _wainscot(shape: Shape, frame: Frame, xs_m: Xy, step_m: float = STEP_M) -> None:
    _panel(shape, paints.MATCHBOARD, frame, xs_m, (0, DADO_M), step_m)
    for y, height_m in ((0, 0.14), (DADO_M - 0.03, 0.05)):
        shape.box(GREEN, frame * at(sum(xs_m) / 2, y, 0.01), (xs_m[1] - xs_m[0], height_m, 0.035))


def _shell(room: Room) -> None:
    shape, back = room.shape("shell"), at(0, 0, BACK_M)
    for zs_m, step_m in (((BACK_M, 2), 0.14), ((2, FRONT_M), 0.7)):
        flooring(shape, paints.FLOOR, (-SIDE_M, SIDE_M), zs_m, step_m=step_m)
    # Long boards, which run across the picture.
    shape.patches = [replace(floor, uvs=[(v, u / 4) for u, v in floor.uvs]) for floor in shape.patches]
    _panel(shape, CREAM, at(0, CEILING_M, 0, pitch=90), (-SIDE_M, SIDE_M), (BACK_M, FRONT_M), 0.6)
    for z in (-1.5, -0.2, 1.1, 2.4):
        shape.box(WALNUT, (0, CEILING_M - 0.16, z), (2 * SIDE_M, 0.16, 0.1))
    for xs_m in ((-SIDE_M, DOOR_XS_M[0]), (DOOR_XS_M[1], SIDE_M)):
        _wainscot(shape, back, xs_m)
        shape.solid((sum(xs_m) / 2, 0, BACK_M - 0.06), (xs_m[1] - xs_m[0], CEILING_M, 0.12))
    for xs_m, low_m in (((-SIDE_M, DOOR_XS_M[0]), DADO_M), (DOOR_XS_M, DOOR_TOP_M),
                        ((DOOR_XS_M[1], WINDOW_XS_M[0]), DADO_M), (WINDOW_XS_M, WINDOW_YS_M[1]),
                        ((WINDOW_XS_M[1], SIDE_M), DADO_M)):
        _panel(shape, paints.DISTEMPER, back, xs_m, (low_m, CEILING_M))
    for side in (-1, 1):
        wall = at(side * SIDE_M, 0, 0, -90 * side)
        for zs_m, step_m in (((BACK_M, 2), STEP_M), ((2, FRONT_M), 0.7)):
            xs_m = (min(side * z for z in zs_m), max(side * z for z in zs_m))
            _wainscot(shape, wall, xs_m, step_m)
            _panel(shape, paints.DISTEMPER, wall, xs_m, (DADO_M, CEILING_M), step_m)
        shape.solid((side * (SIDE_M + 0.25), 0, -1), (0.5, CEILING_M, 7))
    shape.solid((0, -0.5, -1), (7, 0.5, 7))
    shape.solid((0, 0, FOOTLIGHTS_M + 0.25), (7, CEILING_M, 0.5))


def _joinery(room: Room) -> None:
    shape = room.shape("joinery")
    for x in (DOOR_XS_M[0] - 0.035, DOOR_XS_M[1] + 0.035):
        shape.box(GREEN, (x, 0, BACK_M - 0.03), (0.1, DOOR_TOP_M, 0.14))
    shape.box(GREEN, (sum(DOOR_XS_M) / 2, DOOR_TOP_M - 0.01, BACK_M - 0.03), (1.24, 0.11, 0.15))
    shape.box(Paint(0x8A6A3C), (sum(DOOR_XS_M) / 2, 0, BACK_M + 0.4), (0.85, 0.008, 0.5))
    (left, right), (low, high) = WINDOW_XS_M, WINDOW_YS_M
    for i, x in enumerate(spread(left, right, 5)):
        shape.box(GREEN, (x, low, BACK_M - 0.02), (0.022 if i % 2 else 0.07, high - low, 0.06 if i % 2 else 0.1))
    for i, y in enumerate(spread(low, high, 4)):
        edge = i in (0, 3)
        shape.box(GREEN, ((left + right) / 2, y - 0.015, BACK_M - 0.02),
                  (right - left + 0.14 * edge, 0.06 if edge else 0.022, 0.16 if edge else 0.05))


def _yard(room: Room) -> None:
    """Deep enough to walk out into, and no wider than can be seen through the door."""
    shape = room.shape("yard")
    flooring(shape, Paint(0x566074, Surface("flags", paints.DISTEMPER.surface.brush, 2.6, 128, 0.46)), (-5, 5),
             (-4.6, BACK_M), step_m=0.4)
    shape.picture(paints.STREET, (0, -0.1, -4.6), (10.5, 4.2))
    for x in (DOOR_XS_M[0] - 0.35, DOOR_XS_M[1] + 0.35):
        shape.solid((x, 0, -3.2), (0.3, CEILING_M, 1.7))
    shape.solid((-1.9, 0, -4.1), (2, CEILING_M, 0.3))
    room.lamp((-1.7, 2.2, -3.4), 1.3, 4.6, NIGHT_RGB)
    room.lamp((0.65, 2.1, -2.9), 1.2, 4.6, NIGHT_RGB)


def _framed(shape: Shape, paint: Paint, place: Frame, size_m: Xy) -> None:
    shape.box(SOOT, place * at(0, -0.025, 0.008), (size_m[0] + 0.05, size_m[1] + 0.05, 0.016))
    shape.picture(paint, place * at(0, 0, 0.018), size_m)


def _furnish(room: Room) -> None:
    left, right = at(-SIDE_M, 0, 0, 90), at(SIDE_M, 0, 0, -90)
    placed: Sequence[tuple[Shape, Frame]] = (
        (trade.piano_truck(), at(2.6, 0, -0.75, -75)), (trade.open_upright(), at(2.6, trade.TRUCK_M, -0.75, -75)),
        (trade.bench(), at(0.25, 0, BACK_M)),
        (trade.tool_board(), at(-0.78, 1.2, BACK_M)), (trade.wall_clock(), at(2.05, 2.3, BACK_M)),
        (trade.shelf(0.6, 3), at(1.95, 1.62, BACK_M)), (trade.cabinet(), left * at(-0.1, 0, 0)),
        (trade.shelf(1.5, 1), left * at(0.1, 1.5, 0)), (trade.shelf(1.5, 2), left * at(0.1, 1.98, 0)),
        (trade.shelf(1.4, 5), right * at(-0.6, 2.05, 0)), (trade.iron_frame(), right * at(1.1, 0, 0.2, pitch=-5)),
        (trade.sheeted_upright(), left * at(-2.1, 0, -0.25)))
    for shape, frame in placed:
        room.put(shape, frame)
    shape = room.shape("oddments")
    shape.solid(right * at(1.1, 0, 0.12), (1.3, 1.9, 0.24))
    shape.solid((2.15, 0, -1.85), (1.3, 1.3, 0.9))  # The corner behind the piano, where nobody could be seen.
    shape.sheet(paints.RUG, (-0.2, 0.006, -0.05), (26, 18), lambda u, v: ((u - 0.5) * 3.1, 0, (0.5 - v) * 2.05), (1, 1))
    _framed(shape, paints.PHOTOGRAPH, right * at(0.22, 1.6, 0), (0.36, 0.28))
    shape.picture(paints.CALENDAR, left * at(1.6, 1.3, 0.01), (0.3, 0.44))
    shape.lathe(CHINA, at(-0.78, 2.03, BACK_M, pitch=90), [(0.085, 0), (0.085, 0.03), (0.06, 0.05), (0, 0.053)], 16)
    shape.rod(SOOT, [(-0.78 + 0.05 * math.cos(a), 2.03 + 0.05 * math.sin(a), BACK_M + 0.052)
                     for a in spread(0, 6.3, 13)],
              0.003, 3)
    trade.bottle(shape, trade.AMBER, (-0.2, 0.68, -0.87))
    shape.solid((-0.2, 0.68, -0.87), (0.06, 0.27, 0.06))
    trade.books(shape, left * at(0.16, 0.9, 0.2), 5)
    shape.cushion(LEATHER, at(-2.5, 0, 0.82, 70), (0.46, 0.27, 0.22), 0.5)  # Her bag.
    shape.rod(SOOT, [(-0.08, 0.25, 0), (-0.06, 0.34, 0), (0.06, 0.34, 0), (0.08, 0.25, 0)], 0.009, 5,
              at(-2.5, 0, 0.82, 70))
    shape.solid(at(-2.5, 0, 0.82, 70), (0.46, 0.4, 0.22))


def _table_lamp(room: Room, foot_m: Xyz, intensity: float, range_m: float) -> None:
    shape, (x, y, z) = room.shape("lamp"), foot_m
    shape.lathe(BRASS, foot_m, [(0.07, 0), (0.06, 0.015), (0.015, 0.035), (0.028, 0.11), (0.01, 0.18), (0.01, 0.27)])
    shade(shape, (x, y + 0.23, z), 0.135)
    room.halo((x, y + 0.31, z), 1.1)
    room.lamp((x - math.copysign(0.12, x), y + 0.3, z + 0.12), intensity, range_m, AMBER_RGB)


def _light(room: Room) -> None:
    shape, (x, y, z) = room.shape("pendant"), (-0.2, 2.3, -0.1)
    shape.rod(IRON, [(x, y + 0.15, z), (x, CEILING_M, z)], 0.006, 4)
    shape.lathe(ENAMEL, (x, y, z), [(0.24, 0), (0.2, 0.06), (0.07, 0.13), (0.035, 0.2)], 18)
    shape.ball(BULB, (x, y + 0.01, z), 0.05)
    room.halo((x, y - 0.02, z), 1.0)
    room.lamp((x, y - 0.2, z), 1.2, 3.2, WARM_RGB)
    _table_lamp(room, (2.36, 1.31 + trade.TRUCK_M, -1.15), 2.6, 3.4)
    _table_lamp(room, (-0.86, 0.88, -2.08), 2.2, 2.8)
    # No lamp in the room could light their faces for the camera, so this one is not in it.
    room.spot((-0.6, 2.75, 2.7), (0, 0.8, 0), 3.6, 6.6, 96, WARM_RGB, {"light.shadows": True})


def workshop() -> Room:
    room = Room()
    for build in (_shell, _joinery, _yard, _furnish, _light):
        build(room)
    return room
