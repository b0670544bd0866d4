"""Outside, at sunrise. There is nothing to solve: they walk to the end of the pier."""

import math
from functools import cache

from companion import furniture, wiring
from companion.halls import flooring
from companion.lettering import neon
from companion.paints import (BOARDS, CLOTH, GLOWING, HAZE, IRON, LAMPSHADE, LINEN, NAVY, OAK, PLASTER, TEAL, WALNUT,
                              Paint, Surface)
from companion.pictures import waves
from companion.room import Room
from companion.shapes import ORIGIN, Shape, arc, at, spread

LENGTH_M = 36
HALF_M = 2.4
SEA_M = -2.0
GULL = Paint(0x8C8498, CLOTH)
SEA = Surface("sea", waves, size_px=256, unlit=True)


@cache
def _bay() -> Shape:
    """Four metres of handrail, on a pile. Out here, things are their proper size."""
    shape = Shape("bay")
    shape.rod(WALNUT, [(0, SEA_M, 0), (0, 0, 0)], 0.16, 6)
    for z_m in (0, 2):
        shape.lathe(LINEN, (0, 0, z_m), [(0.07, 0), (0.05, 0.85), (0.08, 0.92), (0, 1.02)], 6)
    for y_m in (0.3, 0.55, 0.8):
        shape.rod(LINEN, [(0, y_m, 0), (0, y_m, 4)], 0.025, 4)
    return shape


@cache
def _lamp_post() -> Shape:
    shape = Shape("lamp_post")
    shape.lathe(TEAL, ORIGIN, [(0.14, 0), (0.06, 0.7), (0.04, 2.9), (0.14, 3)], 6)
    shape.ball(LAMPSHADE, (0, 3.18, 0), 0.21)
    return shape


def _bench() -> Shape:
    shape = Shape("bench")
    shape.box(OAK, (0, 0.4, 0), (1.6, 0.05, 0.45))
    for y_m in (0.58, 0.76):
        shape.box(OAK, (0, y_m, -0.25), (1.6, 0.12, 0.04))
    for x_m in (-0.7, 0.7):
        shape.rod(IRON, [(x_m, 0, 0.2), (x_m, 0.4, 0.18), (x_m, 0.38, -0.22), (x_m, 0.9, -0.28)], 0.025, 4)
        shape.rod(IRON, [(x_m, 0, -0.28), (x_m, 0.4, -0.22)], 0.025, 4)
    shape.add(furniture.her_hat(), (0.3, 0.45, 0), 0.36)
    shape.solid(ORIGIN, (1.6, 0.9, 0.55))
    return shape


def _hotel(room: Room) -> None:
    """It is only a small one after all. One window is still lit."""
    shape = room.shape("hotel")
    shape.box(Paint(0xC8B4A8), (0, SEA_M, -5), (16, 12, 10))
    shape.box(NAVY, (0, 10, -5), (16.8, 2.6, 10.8), 0.78)
    for x_m, z_m, width_m in ((-8, -2, 9), (-4.5, 0, 5), (7.5, -3, 11), (5, 0.2, 4), (14, -5, 6), (-13, -6, 7)):
        shape.cushion(Paint(0x70686C), at(x_m, SEA_M - 1.5, z_m, x_m * 20), (width_m, 2.4 + width_m / 7, width_m * 0.7),
                      0.8, 6)
    shape.box(PLASTER, (0, 3.1, 0), (16.2, 0.2, 0.3))
    shape.solid((0, 0, -1), (16, 10, 2), hides=True)
    for floor, y_m in enumerate((0.9, 4.1, 7.1)):
        for x_m in spread(-6, 6, 5):
            if floor or x_m:
                glass = LAMPSHADE if (floor, x_m) == (2, 3) else Paint(0x485878, GLOWING)
                shape.picture(LINEN, (x_m, y_m - 0.12, 0.02), (1.44, 2.04))
                for side in (-0.31, 0.31):
                    shape.picture(glass, (x_m + side, y_m, 0.04), (0.56, 1.8))
    shape.picture(TEAL, (0, 0, 0.03), (1.6, 2.4))
    shape.prism(Paint(0xC85850), (0, 2.4, 0), [(x, y * 0.5) for x, y, _ in arc((0, 0), 1.3, 0, 180)], 0.9)
    neon(shape, "HOTEL", at(0, 10.5, 0.6), 1.4, 0xFF9C88)


def _seascape(room: Room) -> None:
    shape = room.shape("sea")
    shape.sheet(Paint(0xFFFFFF, SEA), (0, SEA_M, 0), (1, 1), lambda u, v: ((u - 0.5) * 900, 0, (0.5 - v) * 900),
                repeats=(40, 50))
    for row in range(70):
        z_m = LENGTH_M + 5 + 0.25 * row + 0.05 * row * row
        x_m, half_m, deep_m = z_m * 0.03 * math.sin(row * 2.4), z_m * (0.012 + 0.02 * (row * 0.37 % 1)), z_m * 0.006
        shape.polygon(Paint(0xFFE8B8, HAZE), (x_m, SEA_M + 0.05, z_m),
                      [(-half_m, 0, 0), (0, 0, deep_m), (half_m, 0, 0), (0, 0, -deep_m)], [0.2, 0.9, 0.2, 0.9])
    for x_m, y_m, z_m in ((-7, 8, 58), (-10, 9.5, 63), (9, 6.5, 66), (4, 12, 60), (-3, 5.5, 75)):
        for side in (-1, 1):
            wing_m = [(side * x, y, 0) for x, y in ((0, 0), (0.35, 0.14), (0.8, 0.1), (0.35, 0.25), (0, 0.1))]
            shape.polygon(GULL, at(x_m, y_m, z_m, roll=x_m * 2), wing_m)


def build() -> Room:
    room = Room()
    deck = room.shape("deck")
    flooring(deck, Paint(0xD8BCA0, BOARDS), (-HALF_M, HALF_M), (0, LENGTH_M), step_m=2.4)
    deck.solid((0, -1, LENGTH_M / 2), (HALF_M * 2, 1, LENGTH_M), hides=True)
    deck.solid((0, 0, LENGTH_M), (HALF_M * 2, 3, 0.3))
    for x_m in (-HALF_M, HALF_M):
        deck.solid((x_m, 0, LENGTH_M / 2), (0.3, 3, LENGTH_M))
        for z_m in range(0, LENGTH_M, 4):
            room.put(_bay(), (x_m, 0, z_m))
        for z_m in (12, 24, LENGTH_M):
            room.put(_lamp_post(), (x_m, 0, z_m))
    room.put(_bay(), at(-2, 0, LENGTH_M, 90))
    room.put(_bench(), at(1.7, 0, LENGTH_M - 2.4, -90))
    _hotel(room)
    _seascape(room)

    room.marker("spawn", (0, 0, 5.5))
    wiring.zone(room, "arrived", (0, 0, 5.5), (4, 3, 4))
    wiring.talk(room, "morning", "arrived", "pim ada", 1.5)
    wiring.zone(room, "ada_at_the_end", (0, 0, LENGTH_M - 2), (5, 3, 4), latch=False)
    wiring.pims_zone(room, "pim_at_the_end", (0, 0, LENGTH_M - 4), (5, 3, 8), latch=False)
    wiring.hint(room, "wait_for_pim", "ada_at_the_end, not pim_at_the_end")
    room.prefab("farewell", "farewell", at(-0.6, 1.5, LENGTH_M - 12.5, 3, -1),
                {"switch.inputs": "ada_at_the_end, pim_at_the_end"})
    wiring.talk(room, "farewell", "farewell", "pim ada ada")
    return room
