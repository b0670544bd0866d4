"""Room 909. A button lights a lamp, whose beam wakes the brass sun, which lifts the gate."""

import math
from functools import cache

from companion import fixtures, furniture, wiring
from companion.halls import Decor, Hall, Opening, rug
from companion.paints import (BLUE_CARPET, BOARDS, BRASS, CLOTH, EBONY, LAMPSHADE, LEATHER, LINEN, MAHOGANY, MOTHER,
                              MUSTARD, NAVY, OAK, PANELS, PATCHWORK, PLASTER, ROSE, SEASIDE, STARS, TEAL, WALNUT, WINE,
                              Paint)
from companion.room import Room
from companion.shapes import ORIGIN, Shape, Xyz, arc, at, circle, spread

BED_M = 2.0
BOOK_M = 0.25


def _bed() -> Shape:
    """Its head is at z = 0."""
    def quilt(u: float, v: float) -> Xyz:
        x, z = (u - 0.5) * 8.4, 10.2 - v * 7.6
        over_x, over_z = max(abs(x) - 2.9, 0), max(z - 8.9, 0)
        ripple_m = 0.09 * (over_x * math.sin(z * 4.3) + over_z * math.sin(x * 4.3))
        return (math.copysign(min(abs(x), 2.9 + min(over_x, 0.2) + ripple_m), x),
                BED_M + 0.03 - max(over_x, over_z, 0.1) + 0.1, min(z, 8.9 + min(over_z, 0.2) + ripple_m))

    shape = Shape("bed")
    shape.cushion(LINEN, (0, 0.8, 4.5), (5.9, BED_M - 0.84, 8.8), 0.15)
    shape.sheet(Paint(0xE0E0E0, PATCHWORK), ORIGIN, (22, 20), quilt, (2.3, 2.1))
    shape.cushion(LINEN, (0, BED_M - 0.1, 2.7), (6.1, 0.22, 1), 0.3)
    for side in (-1, 1):
        shape.cushion(LINEN, at(side * 1.4, BED_M - 0.1, 1.5, pitch=-52), (2.6, 1.9, 0.8), 0.6)
        for z, height_m in ((0.3, 6), (9.05, 3.3)):
            shape.rod(BRASS, [(side * 3, 0, z), (side * 3, height_m, z)], 0.13, 8)
            shape.ball(BRASS, (side * 3, height_m + 0.2, z), 0.3)
    shape.rod(BRASS, arc((0, 2.5), 4.2, 45, 135), 0.1, 6, (0, 0, 0.3))
    for x in spread(-2.25, 2.25, 7):
        shape.rod(BRASS, [(x, 1.5, 0.3), (x, 2.5 + math.sqrt(4.2 ** 2 - x * x), 0.3)], 0.06)
    shape.solid((0, 0, 4.5), (6.2, BED_M, 9.1), hides=True)
    shape.solid((0, BED_M, 0.8), (6.2, 1.6, 1.6))
    return shape


@cache
def _book(paint: Paint) -> Shape:
    shape = Shape("book")
    shape.box(LINEN, (0, 0.03, 0), (2.2, BOOK_M - 0.06, 1.5))
    for y_m in (0, BOOK_M - 0.04):
        shape.box(paint, (0, y_m, 0), (2.3, 0.04, 1.6))
    shape.box(paint, (0, 0.01, 0.8), (2.3, BOOK_M - 0.02, 0.06))
    shape.picture(BRASS, (0, 0.08, 0.835), (0.9, 0.09))
    return shape


def _stair_of_books(room: Room, x_m: float, top_z_m: float) -> None:
    covers = (WINE, TEAL, MUSTARD, NAVY, LEATHER)
    steps = round(BED_M / BOOK_M)
    for step in range(1, steps):
        z_m = top_z_m - (steps - step - 0.5) * 0.75
        for layer in range(step):
            room.put(_book(covers[(step * 2 + layer * 3) % 5]),
                     at(x_m + 0.1 * math.sin(step + layer * 5), layer * BOOK_M, z_m + 0.35,
                        180 * ((step + layer) % 3 > 0) + 4 * math.sin(step * 3 + layer * 2)))
        room.shape("step").solid((x_m, 0, z_m), (2.3, step * BOOK_M, 0.76), hides=True)


def _cabinet(name: str, size_m: Xyz, rows: int, columns: int) -> Shape:
    shape, (width_m, height_m, depth_m) = Shape(name), size_m
    shape.box(WALNUT, (0, 0, depth_m / 2), (width_m, height_m - 0.2, depth_m))
    shape.box(OAK, (0, height_m - 0.2, depth_m / 2), (width_m + 0.2, 0.2, depth_m + 0.2))
    for row in range(rows):
        for column in range(columns):
            x, y = width_m * ((column + 0.5) / columns - 0.5), 0.2 + (height_m - 0.5) * (row + 0.5) / rows
            shape.box(MAHOGANY, at(x, y, depth_m, pitch=90),
                      (width_m / columns - 0.3, 0.1, (height_m - 0.5) / rows - 0.15), 0.9)
            shape.ball(BRASS, (x * 0.2, y, depth_m + 0.2), 0.12, 6)
    shape.solid((0, 0, depth_m / 2), (width_m + 0.2, height_m, depth_m), hides=True)
    return shape


def _reading_lamp() -> Shape:
    shape = Shape("reading_lamp")
    shape.lathe(BRASS, ORIGIN, [(0.6, 0), (0.55, 0.12), (0.1, 0.3)])
    shape.rod(BRASS, [(0, 0.2, 0), (0, 1.7, -0.6), (0, 1.9, -0.6), (0, 2.9, -0.1)], 0.06)
    shape.lathe(Paint(0x4C8890, CLOTH), at(0, 2.9, -0.2, pitch=78), [(0, 0), (0.25, 0.1), (0.3, 0.45), (0.7, 1.1)], 12)
    shape.solid(ORIGIN, (0.9, 2, 0.9))
    return shape


def _bear() -> Shape:
    shape, fur = Shape("bear"), Paint(0xB4824E)
    shape.cushion(fur, ORIGIN, (2.3, 2.7, 1.9), 0.9)
    head = at(0, 2.35, 0.15, pitch=16, roll=-14)
    shape.cushion(fur, head, (1.9, 1.65, 1.65), 0.9)
    shape.cushion(LINEN, head * at(0, 0.3, 0.72), (0.75, 0.6, 0.6), 1, 8)
    shape.cushion(EBONY, head * at(0, 0.6, 1), (0.26, 0.18, 0.16), 1, 6)
    shape.lathe(WINE, (0, 2.3, 0.08), [(0.8, 0), (0.9, 0.14), (0.7, 0.3)])
    for side in (-1, 1):
        shape.cushion(fur, head * at(side * 0.72, 1.25, 0), (0.66, 0.66, 0.3), 1, 8)
        shape.cushion(EBONY, head * at(side * 0.36, 0.92, 0.74), (0.17, 0.17, 0.1), 1, 6)
        shape.cushion(fur, at(side * 0.85, 2.2, 0.1, side * 50, 145), (0.75, 1.8, 0.75), 0.8, 8)
        shape.cushion(fur, at(side * 0.5, 0.45, 0.3, side * 24, 90), (0.95, 2, 0.9), 0.7, 8)
    shape.solid((0, 0, 0.6), (2.8, 3.8, 3), hides=True)
    return shape


@cache
def _block(paint: Paint) -> Shape:
    shape = Shape("block")
    shape.box(paint, ORIGIN, (0.9, 0.9, 0.9))
    for side in range(4):
        shape.polygon(LINEN, at(0, 0.45, 0, 90 * side), [(x, y, 0.455) for x, y in fixtures.star(5, 0.34, 0.15)])
    shape.solid(ORIGIN, (0.9, 0.9, 0.9), hides=True)
    return shape


def _night_light(room: Room, x_m: float, z_m: float) -> None:
    """A toadstool, beside which they have been waiting."""
    shape = room.shape("night_light")
    shape.lathe(LAMPSHADE, (x_m, 0, z_m), [(0.26, 0), (0.2, 0.2), (0.14, 0.6)], 8)
    cap = Paint(0xFF9858, LAMPSHADE.surface)
    shape.lathe(cap, (x_m, 0.55, z_m), [(0.5, 0), (0.44, 0.18), (0.26, 0.36), (0, 0.42)], 12)
    for x, z in circle(0.35, 6):
        shape.ball(LAMPSHADE, (x_m + x, 0.76, z_m + z), 0.07, 6)
    shape.solid((x_m, 0, z_m), (0.7, 1, 0.7))
    room.halo((x_m, 0.7, z_m), 2.8)
    room.lamp((x_m, 1.3, z_m), 3.6, 6.5)


def _furnish(room: Room, hall: Hall) -> None:
    rug(room, (-6.5, 1.5), (4, 15), Paint(0xC8C8C8, BLUE_CARPET))
    room.put(_bed(), hall.far(5.5))
    _stair_of_books(room, 5.2, 14.95)
    room.put(_cabinet("nightstand", (3.4, BED_M, 4.4), 2, 1), hall.far(0.65))
    room.put(_reading_lamp(), at(0, BED_M, 22.6, -114))
    room.put(_cabinet("wardrobe", (5.5, 8.5, 2.2), 1, 2), hall.left(4.5))
    room.put(furniture.armchair(ROSE), at(-8.1, 0, 10.6, 115))
    room.put(furniture.her_hat(), at(-7.8, 1.5, 10.4, pitch=-8))
    fixtures.standard_lamp(room, -8.8, 13.5)
    _night_light(room, -3.9, 8.6)
    room.put(_bear(), at(-7.9, 0, 22.2, 150))
    for place, paint in ((at(-2.6, 0, 17, 20), TEAL), (at(-3.7, 0, 17.6, -15), MUSTARD),
                         (at(-3.1, 0.9, 17.3, 40), TEAL), (at(8.4, 0, 11, 30), MUSTARD)):
        room.put(_block(paint), place)
    fixtures.window(room, hall.far(-4.6), NAVY, glow=1.4)
    fixtures.sconce(room, hall.left(16.5, 5.6), 3.4, 12)
    room.put(fixtures.painting(SEASIDE, 4.4, 3), hall.far(5.5, 7.6))
    room.put(fixtures.painting(MOTHER), hall.right(9.5, 5))
    room.spot((-4.6, 10, 23), (-1, 0, 11), 1.5, 32, 62, 0x9CC4FF, {"light.shadows": True})


def build() -> Room:
    room = Room()
    hall = Hall((-10, 10), (0, 24), 14, Decor(Paint(0xA88468, BOARDS), Paint(0xB0B4B0, PANELS), Paint(0x8CA4C0, STARS),
                                              PLASTER))
    hall.build(room, right=Opening(18))
    _furnish(room, hall)
    wiring.way_in(room, hall.near(-1.5))
    wiring.way_on(room, hall.right(18), "corridor", "sun")
    room.prefab("pim", "pim", at(-2.6, 0, 7, 150))

    room.prefab("bell_push", "lamp_button", (0.4, BED_M, 20.8))
    wiring.cord(room, "lamp_button", [(0.4, 20.8), (0.7, 21.7), (0, 22.6)], BED_M + 0.03)
    room.spot((-0.5, 5.05, 22.25), (-10, 7.8, 18), 7, 26, 30, name="reading_light",
              properties={"light.on": False, "light.beam": 0.35, "prefab": "switched_light",
                          "switch.inputs": "lamp_button"})
    room.prefab("sun", "sun", hall.right(18, 8), {"switch.inputs": "reading_light"})
    room.prefab("gate", "gate", hall.right(18) * at(0, 0, -0.3), {"switch.inputs": "sun"})

    wiring.zone(room, "on_the_bed", (5.5, BED_M - 0.1, 19), (6, 2, 8))
    wiring.zone(room, "by_the_gate", (-8, 0, 18), (4, 3, 6))
    wiring.hint(room, "move", "arrived, not on_the_bed")
    wiring.hint(room, "button", "on_the_bed, not lamp_button")
    wiring.talk(room, "waking", "arrived", "pim ada ada", 1.5)
    wiring.talk(room, "sun_asleep", "by_the_gate, not lamp_button", "pim", 0.3)
    wiring.talk(room, "sun_awake", "gate", "pim ada")
    return room
