"""The dining room. A silver key under the table unlocks the steps, and a gold one on top of it the door."""

import math
from functools import cache

from companion import fixtures, furniture, wiring
from companion.halls import Decor, Hall, Opening, flooring, rug
from companion.paints import (BRASS, CHINA, CLOTH, DAMASK, FLAME, LINEN, MOTHER, OAK, PANELS, PARQUET, RED_CARPET, ROSE,
                              SEASIDE, SILVER, STRANGER, WALNUT, WINE, Paint)
from companion.room import Room
from companion.shapes import ORIGIN, Shape, Xyz, arc, at, circle

TOP_M = 3.0
HALF_M = 2.6
ENDS_M = (12.0, 30.0)
STEP_M = 0.25
STAIR_X_M = 6.6


def _table(room: Room) -> None:
    shape, (near_m, far_m) = room.shape("table"), ENDS_M
    flooring(shape, Paint(0xB8B4AC), (-HALF_M, HALF_M), ENDS_M, TOP_M, 0.6)
    flooring(shape, WINE, (-0.6, 0.6), ENDS_M, TOP_M + 0.01, 0.6)
    shape.box(WALNUT, (0, TOP_M - 0.25, (near_m + far_m) / 2), (HALF_M * 2 - 0.1, 0.2, far_m - near_m - 0.1))
    shape.solid((0, TOP_M - 0.25, (near_m + far_m) / 2), (HALF_M * 2, 0.25, far_m - near_m), hides=True)
    for corner, length_m in ((at(HALF_M, 0, near_m, 180), HALF_M * 2), (at(-HALF_M, 0, far_m), HALF_M * 2),
                             (at(-HALF_M, 0, near_m, -90), far_m - near_m), (at(HALF_M, 0, far_m, 90), far_m - near_m)):
        def hem(u: float, v: float) -> Xyz:
            wave = math.sin(u * length_m * math.tau / 1.3)
            return u * length_m, TOP_M - (1 - v) * (0.75 + 0.08 * wave), (1 - v) * (0.1 + 0.09 * wave)

        shape.sheet(Paint(0xC8C4BC, CLOTH), corner, (round(length_m * 3), 1), hem)
    for z_m in (near_m + 0.8, (near_m + far_m) / 2, far_m - 0.8):
        for x_m in (-1.9, 1.9):
            furniture.leg(shape, (x_m, 0, z_m), TOP_M - 0.2, 0.34)
            shape.solid((x_m, 0, z_m), (0.5, TOP_M - 0.3, 0.5))


@cache
def _setting() -> Shape:
    shape = Shape("setting")
    shape.lathe(CHINA, ORIGIN, [(0.5, 0), (0.72, 0.1), (0.45, 0.04), (0, 0.04)], 14)
    for x in (-0.9, 0.9):
        shape.cushion(SILVER, (x, 0, 0), (0.12, 0.05, 1.2), 0.8, 6)
    shape.lathe(SILVER, (0.85, 0, 0.95), [(0.2, 0), (0.03, 0.1), (0.03, 0.4), (0.2, 0.6), (0.22, 0.95), (0, 0.6)], 8)
    shape.solid((0.85, 0, 0.95), (0.3, 0.95, 0.3))
    return shape


def _candle(shape: Shape, x_m: float, y_m: float, z_m: float, height_m: float) -> None:
    shape.lathe(Paint(0xF0D8A8, FLAME.surface), (x_m, y_m, z_m), [(0.07, 0), (0.06, height_m)], 5)
    shape.lathe(FLAME, (x_m, y_m + height_m, z_m), [(0, 0), (0.075, 0.11), (0, 0.36)], 5)


@cache
def _candelabrum() -> Shape:
    shape = Shape("candelabrum")
    shape.lathe(BRASS, ORIGIN, [(0.5, 0), (0.12, 0.25), (0.07, 0.8), (0.16, 1), (0.06, 1.2), (0.08, 2.2)], 8)
    shape.rod(BRASS, arc((0, 2), 0.75, 180, 360), 0.05)
    for x_m, y_m in ((-0.75, 2), (0, 2.2), (0.75, 2)):
        _candle(shape, x_m, y_m, 0, 0.8)
    shape.solid(ORIGIN, (0.6, 1.5, 0.6))
    return shape


def _cake() -> Shape:
    """Five candles, for Pim."""
    shape = Shape("cake")
    shape.lathe(SILVER, ORIGIN, [(1.15, 0), (1.2, 0.08), (0, 0.08)], 14)
    for y_m, radius_m in ((0.08, 1.0), (0.78, 0.7)):
        shape.lathe(ROSE, (0, y_m, 0), [(radius_m, 0), (radius_m, 0.55)], 16)
        shape.lathe(LINEN, (0, y_m + 0.48, 0), [(radius_m, 0), (radius_m + 0.1, 0.12), (0.6, 0.22), (0, 0.22)],
                    20, pleat=0.06)
    for x_m, z_m in circle(0.42, 5):
        _candle(shape, x_m, 1.45, z_m, 0.45)
    shape.solid(ORIGIN, (1.8, 1.5, 1.8))
    return shape


def _steps(room: Room) -> None:
    """They rise along +Z between banisters, to a landing that joins the table."""
    shape, count, foot_m, tread_m = room.shape("steps"), round(TOP_M / STEP_M), 19.6, 0.6
    for step in range(1, count):
        place, size_m = (STAIR_X_M, 0, foot_m + (step - 0.5) * tread_m), (3.2, step * STEP_M, tread_m)
        shape.box(OAK, place, size_m)
        shape.solid(place, size_m, hides=True)
    top_m = foot_m + (count - 1) * tread_m
    shape.box(OAK, (STAIR_X_M, 0, top_m + 1.2), (3.2, TOP_M, 2.4))
    shape.solid((STAIR_X_M, 0, top_m + 1.2), (3.2, TOP_M, 2.4), hides=True)
    shape.box(OAK, (3.8, TOP_M - 0.2, top_m + 1.2), (2.5, 0.21, 2.2))
    shape.solid((3.8, TOP_M - 0.2, top_m + 1.2), (2.5, 0.2, 2.2), hides=True)
    for x_m in (STAIR_X_M - 1.7, STAIR_X_M + 1.7):
        fixtures.railing(room, (x_m, 18), (x_m, top_m - 0.2))


def _furnish(room: Room, hall: Hall) -> None:
    rug(room, (-4.6, 4.4), (9, 33), Paint(0x98A0B0, RED_CARPET))
    _table(room)
    _steps(room)
    for seat, z_m in enumerate((14.4, 17.8, 21.2, 24.6, 28)):
        for side in (-1, 1):
            if side < 0 or seat < 4:
                room.put(_setting(), at(side * 1.75, TOP_M, z_m, -90 * side))
            if side < 0 or seat < 2:
                room.put(furniture.chair(), at(side * 3.5, 0, z_m, -90 * side + 9 * math.sin(seat * 2 + side)))
    room.put(furniture.chair(), at(0, 0, 31.4, 180), 1.3)
    room.put(furniture.her_hat(), at(0.9, 5.7, 32.6, pitch=-35, roll=-20))
    for place in (at(-6, 7, 20, 40, 25, 15), at(5, 8.5, 24, -70, -20, 30), at(-3, 10, 29, 10, 50, -25)):
        room.put(furniture.chair(), place)
    for z_m in (19.5, 25):
        room.put(_candelabrum(), (0, TOP_M, z_m))
        room.halo((0, TOP_M + 3, z_m), 4)
        room.lamp((0, TOP_M + 3, z_m), 2.2, 12, properties={"light.flicker": 0.12})
    room.put(_cake(), (0, TOP_M, 15.4))
    room.halo((0, TOP_M + 2.1, 15.4), 3)
    room.put(fixtures.chandelier(), (0, 10, 21))
    room.halo((0, 10.4, 21), 9)
    room.spot((0, 8.4, 12), (0, 0, 10.5), 3.8, 23, 72, properties={"light.shadows": True})
    for z_m in (10, 19, 28):
        fixtures.window(room, hall.right(z_m), WINE, glow=1.2 * (z_m != 19))
    for z_m, subject in ((9, STRANGER), (22, SEASIDE)):
        room.put(fixtures.painting(subject, 4.4 if subject is SEASIDE else 2.6), hall.left(z_m, 5))
    fixtures.sconce(room, hall.left(15.5, 4.6), 3, 10)
    room.put(fixtures.painting(MOTHER, 4, 5.4), hall.far(0, 6))
    fixtures.sconce(room, hall.far(-3.2, 4.8), 3, 10)
    fixtures.sconce(room, hall.far(3.2, 4.8), 0)
    room.put(furniture.long_clock(), hall.far(7))
    room.put(furniture.palm(), (9, 0, 4))


def build() -> Room:
    room = Room()
    hall = Hall((-11, 11), (0, 38), 15,
                Decor(Paint(0xA87C58, PARQUET), Paint(0x7C5240, PANELS), Paint(0xB05860, DAMASK), WALNUT))
    hall.build(room, 0.95, far=Opening(-6.6))
    _furnish(room, hall)
    wiring.way_in(room, hall.near(1.5))
    wiring.way_on(room, hall.far(-6.6), "ballroom", "door_lock")

    room.prefab("silver_key", "silver_key", at(-0.6, 0.03, 26.5, 60))
    room.prefab("silver_lock", "steps_lock", at(4.9, 0, 16.4, 200))
    wiring.cord(room, "steps_lock", [(4.9, 16.4), (4.9, 18)])
    room.prefab("gate", "steps_gate", (STAIR_X_M, 0, 18), {"switch.inputs": "steps_lock"})
    room.prefab("gold_key", "gold_key", at(0, TOP_M + 0.02, 13, 100))
    room.prefab("gold_lock", "door_lock", at(-4.2, 0, 36.2, 190))
    wiring.cord(room, "door_lock", [(-4.2, 36.2), (-4.2, 37.4), (-4.8, 37.8)])
    room.prefab("door", "door", hall.far(-6.6) * at(0, 0, -0.2), {"switch.inputs": "door_lock"})

    wiring.zone(room, "by_the_table", (0, 0, 22), (22, 3, 22))
    wiring.zone(room, "by_the_cake", (0, TOP_M - 0.1, 15.5), (5, 2, 7))
    wiring.hint(room, "silver_key", "by_the_table, not silver_key, not steps_lock")
    wiring.hint(room, "steps_lock", "silver_key")
    wiring.hint(room, "gold_key", "steps_lock, not gold_key, not door_lock")
    wiring.hint(room, "door_lock", "gold_key")
    wiring.talk(room, "dinner", "arrived", "pim ada")
    wiring.talk(room, "cake", "by_the_cake", "pim ada", 0.3)
    return room
