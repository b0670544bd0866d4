"""The linen room. The door's keycard lies in a cage, whose only way in is a hatch of Pim's size."""

import math
from functools import cache

from companion import fixtures, wiring
from companion.halls import Decor, Hall, Opening
from companion.paints import CHINA, CLOTH, GLOWING, IRON, LINEN, LINO, OAK, ROSE, SILVER, TEAL, TILES, Paint
from companion.room import Room
from companion.shapes import ORIGIN, Shape, Xyz, arc, at

TOWELS = (LINEN, ROSE, LINEN, Paint(0x9CC0D0), LINEN)


@cache
def _towels(paint: Paint) -> Shape:
    shape = Shape("towels")
    for layer in range(3):
        shape.cushion(paint, at(0.04 * (layer % 2), 0.36 * layer, 0, 4 * layer - 4), (1.6, 0.4, 1.3), 0.3, 8)
    return shape


@cache
def _shelves() -> Shape:
    shape = Shape("shelves")
    for x in (-2, 2):
        shape.box(OAK, (x, 0, 0.8), (0.16, 9, 1.6))
    for level in range(5):
        shape.box(OAK, (0, 0.3 + 1.8 * level, 0.8), (4, 0.14, 1.6))
    shape.solid((0, 0, 0.8), (4.1, 9, 1.6), hides=True)
    return shape


@cache
def _washer() -> Shape:
    shape = Shape("washer")
    shape.cushion(Paint(0xC4D4C8, CHINA.surface), (0, 0, 1.5), (3.6, 4.4, 3), 0.14)
    shape.rod(SILVER, arc((0, 1.9), 1.15, 0, 360, 19), 0.17, 6, (0, 0, 3))
    shape.disc(Paint(0x4C94A8, GLOWING), (0, 1.9, 3.02), 1.1)
    shape.polygon(Paint(0xA8DCE0, GLOWING), (0, 0, 3.04), arc((0, 1.9), 1.1, 175, 345))
    for x in (-1.1, -0.5, 1):
        shape.cushion(IRON, (x, 3.5, 2.95), (0.4, 0.4, 0.3), 0.8, 6)
    shape.rod(IRON, [(1, 4.3, 0.6), (1, 6, 0.6), (1, 6.5, 0.3), (1, 12, 0.3)], 0.2, 6)
    shape.solid((0, 0, 1.5), (3.6, 4.4, 3.2), hides=True)
    return shape


@cache
def _sheet(drop_m: float) -> Shape:
    """It hangs from its origin."""
    def point(u: float, v: float) -> Xyz:
        sag_m = 0.25 * abs(math.sin(u * math.tau))
        return ((u - 0.5) * (3.4 + 0.3 * v), (v - 1) * drop_m - sag_m * v + 0.1 * math.sin(u * 9) * (1 - v),
                (1.25 - v) * 0.22 * math.sin(u * 19 + v * 2))

    shape = Shape("sheet")
    shape.sheet(Paint(0xD8D8D4, CLOTH), ORIGIN, (16, 4), point)
    for x in (-1.8, 0, 1.8):
        shape.box(OAK, (x, -0.25, 0), (0.09, 0.5, 0.14))
    return shape


@cache
def _basket() -> Shape:
    shape = Shape("basket")
    shape.lathe(Paint(0xBC9860), ORIGIN, [(0.95, 0), (1.15, 0.9), (1.25, 1.8)], 24, pleat=0.06)
    shape.rod(OAK, arc((0, 0), 1.24, 0, 360, 13), 0.1, 4, at(0, 1.8, 0, pitch=90))
    shape.cushion(LINEN, at(0, 1.3, 0, roll=8), (2.2, 1, 2.2), 0.9, 8)
    shape.cushion(ROSE, at(0.4, 1.9, 0.3, roll=-25), (1.3, 0.5, 1), 0.7, 8)
    shape.solid(ORIGIN, (2.1, 2, 2.1), hides=True)
    return shape


def _ironing_board() -> Shape:
    shape = Shape("ironing_board")
    shape.cushion(Paint(0x9CC0D0), (0, 2.7, 0), (5.6, 0.22, 1.6), 0.5)
    for side in (-1, 1):
        for z in (-0.5, 0.5):
            shape.rod(SILVER, [(side * 1.8, 0, z), (-side * 1.4, 2.75, z)], 0.06)
    shape.prism(IRON, at(1, 3.4, 0, pitch=90), [(-0.7, -0.4), (0.2, -0.36), (0.8, 0), (0.2, 0.36), (-0.7, 0.4)], 0.48)
    shape.rod(OAK, arc((0.9, 3.35), 0.48, 0, 180, 6), 0.08)
    shape.solid(ORIGIN, (3.6, 2, 1.1))
    return shape


def _furnish(room: Room, hall: Hall) -> None:
    shelves = [hall.left(z_m) for z_m in (3, 7.2, 15, 19.2, 23.4)] + [hall.far(x_m) for x_m in (2.6, 6.8)]
    for unit, on_wall in enumerate(shelves):
        room.put(_shelves(), on_wall)
        for slot in range(10):
            if (slot * 3 + unit) % 7:
                room.put(_towels(TOWELS[(slot + unit * 2) % 5]),
                         on_wall * at(slot % 2 * 1.9 - 0.95, 0.44 + 1.8 * (slot // 2), 0.85))
    for z_m in (11, 15, 19):
        room.put(_washer(), hall.right(z_m))
    room.lamp((-4.6, 2, 15), 1.2, 7, 0x78C8E0, {"light.flicker": 0.15})
    room.prefab("washers", "washers", (-7, 2, 15))
    lines = room.shape("lines")
    for line, drop_m, xs_m in ((at(0, 9, 9.5), 4.2, (-6.5, -2.5, 5.5)), (at(0, 9.4, 16), 4, (-4.5, -0.5)),
                               (at(0, 7.4, 23), 4.2, (-7, 0.6)), (at(0, 10, 26), 4, (-6, 0))):
        lines.rod(LINEN, [(-9, 0, 0), (9, 0, 0)], 0.03, 4, line)
        for x_m in xs_m:
            room.put(_sheet(drop_m), line * at(x_m, 0, 0))
    for place in (at(-7.2, 0, 6.5), at(-7.3, 0, 27.6, 110), at(-4.9, 0, 4, 200)):
        room.put(_basket(), place)
    room.put(_ironing_board(), at(4.2, 0, 8.4, 20))
    fixtures.pendant(room, (0.5, 7, 12), shadows=True)
    fixtures.pendant(room, (5, 6, 20.5), intensity=5)
    fixtures.sconce(room, hall.far(-6, 4.4), 3, 10)
    fixtures.sconce(room, hall.near(2.5, 4.4), 2.6, 10)
    room.lamp((5, 4.5, 19), 1.6, 9)


def build() -> Room:
    room = Room()
    hall = Hall((-9, 9), (0, 30), 12,
                Decor(Paint(0x9CA8A4, LINO), Paint(0x6CA098, TILES), Paint(0xC4C8BC, TILES), TEAL))
    hall.build(room, far=Opening(-2.6))
    _furnish(room, hall)
    wiring.way_in(room, hall.near(-1))
    wiring.way_on(room, hall.far(-2.6), "dining_room", "reader")

    for start_m, end_m in (((9, 12.6), (2.6, 12.6)), ((2.6, 12.6), (2.6, 14.6)), ((2.6, 16.6), (2.6, 26)),
                           ((2.6, 26), (9, 26))):
        fixtures.railing(room, start_m, end_m)
    wiring.hatch(room, at(2.6, 0, 15.6, -90))
    room.shape("flannel").cushion(ROSE, at(5.2, 0, 20.5, 15), (0.6, 0.04, 0.6), 0.3, 8)
    room.prefab("card", "linen_card", at(5.2, 0.04, 20.5, 40))

    room.prefab("card_reader", "reader", at(-5.2, 0, 28.4, 160))
    wiring.cord(room, "reader", [(-5.2, 28.4), (-5.2, 29.4), (-4.4, 29.8)])
    room.prefab("door", "door", hall.far(-2.6) * at(0, 0, -0.2), {"switch.inputs": "reader"})

    wiring.zone(room, "by_the_cage", (0, 0, 20), (18, 3, 17))
    wiring.pims_zone(room, "through_the_hatch", (5.8, 0, 19.3), (6, 3, 12.6))
    wiring.hint(room, "card", "by_the_cage, not through_the_hatch")
    wiring.hint(room, "reader", "through_the_hatch, not reader")
    wiring.talk(room, "linen", "arrived", "pim ada")
    wiring.talk(room, "brave", "reader", "ada pim")
    return room
