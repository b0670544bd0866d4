"""The ninth floor. A gate stays up only while one child stands on a plate for the other."""

from functools import cache

from companion import fixtures, furniture, wiring
from companion.halls import Decor, Hall, Opening, rug
from companion.paints import BOARDS, CHINA, DAMASK, EBONY, LEATHER, PANELS, SEASIDE, SILVER, SOOT, WALNUT, Paint
from companion.room import Room
from companion.shapes import ORIGIN, Shape, arc, at

LENGTH_M = 58
HALF_M = 4.7


@cache
def _shoes(paint: Paint) -> Shape:
    """Left out to be cleaned."""
    shape = Shape("shoes")
    for x in (-0.3, 0.3):
        shape.cushion(paint, at(x, 0, 0.15, x * 20), (0.46, 0.36, 1.25), 0.7, 8)
        shape.lathe(paint, (x, 0, -0.18), [(0.24, 0), (0.25, 0.3), (0.2, 0.58)], 8)
        shape.disc(SOOT, at(x, 0.55, -0.18, pitch=-90), 0.2, 8)
    shape.solid((0, 0, 0.15), (1.1, 0.6, 1.2))
    return shape


def _breakfast() -> Shape:
    shape = Shape("breakfast")
    shape.lathe(SILVER, ORIGIN, [(1.05, 0), (1.15, 0.12), (1, 0.05), (0, 0.05)], 14)
    shape.lathe(SILVER, (0.3, 0.05, 0.15), [(0.62, 0), (0.55, 0.35), (0.3, 0.6), (0.05, 0.68), (0.1, 0.8), (0, 0.86)])
    shape.lathe(CHINA, (-0.6, 0.05, -0.35), [(0.2, 0), (0.32, 0.3), (0.15, 0.85), (0.2, 1), (0, 1.1)])
    shape.solid(ORIGIN, (1.8, 1, 1.8), hides=True)  # The camera of a child on the first plate would be inside it.
    return shape


@cache
def _arch() -> Shape:
    shape = Shape("arch")
    for side in (-1, 1):
        shape.box(WALNUT, (side * (HALF_M - 0.15), 0, 0), (0.4, 7.5, 0.6))
    shape.rod(WALNUT, arc((0, 7.4), HALF_M - 0.15, 0, 180, 13), 0.32, 4)
    return shape


def _furnish(room: Room, hall: Hall) -> None:
    rug(room, (-1.8, 1.8), (0.5, LENGTH_M - 0.3))
    for bay, z_m in enumerate(range(8, LENGTH_M, 11)):
        room.put(_arch(), (0, 0, z_m + 2.6))
        for side, wall in enumerate((hall.left, hall.right)):
            # The further they go, the less the doors keep to the floor.
            room.put(fixtures.shut_door(), wall(z_m - 0.6) * at(0, 0, 0, roll=bay * 1.1 * (-1) ** (bay + side)))
            if bay > side:
                room.put(fixtures.shut_door(), wall(z_m - 4.6, 6.6) * at(0, 0, 0, roll=bay * 4 * (-1) ** side), 0.7)
            if bay < 4:
                lit = (bay + side) % 2 == 0
                fixtures.sconce(room, wall(z_m + 5, 4.4), 3.2 * lit, 9.5, 0.35 * (bay == 2))
    fixtures.sconce(room, hall.right(3, 4.4))
    fixtures.pendant(room, (0, 7.5, 17.5), shadows=True, intensity=2.6)
    fixtures.pendant(room, (0, 7, 50))
    for place, paint in ((at(-3.8, 0, 9.6, 80), EBONY), (at(3.8, 0, 20, -100), LEATHER), (at(3.9, 0, 52.5, -80), EBONY),
                         (at(-3.8, 0, 39.5, 110), LEATHER)):
        room.put(_shoes(paint), place)
    room.put(_breakfast(), (3.5, 0, 8.6))
    room.put(furniture.trolley(), at(3.35, 0, 26.5, 86))
    for case, place in furniture.luggage(3):
        room.put(case, at(3.35, 0.8, 26.5, -94) * place)
    for x_m in (-3.5, 3.5):
        room.put(furniture.palm(), at(x_m, 0, 56.4, x_m * 20))
    room.put(fixtures.painting(SEASIDE, 3.4, 2.4), hall.far(0, 7.4))


def build() -> Room:
    room = Room()
    hall = Hall((-HALF_M, HALF_M), (0, LENGTH_M), 13,
                Decor(Paint(0x8C6850, BOARDS), Paint(0x845A42, PANELS), Paint(0x5C9C98, DAMASK), WALNUT))
    hall.build(room, far=Opening(0))
    _furnish(room, hall)
    wiring.way_in(room, hall.near(0))
    wiring.way_on(room, hall.far(0), "linen_room", "catch")

    # A plate on each side, so that neither child can be left behind for good.
    wiring.barrier(room, "first_gate", 21.6, hall.xs_m, "near_plate, far_plate")
    room.prefab("plate", "near_plate", (2.7, 0, 13))
    room.prefab("plate", "far_plate", (-2.7, 0, 27))
    wiring.cord(room, "near_plate", [(2.7, 13.9), (2.7, 17), (2.1, 18), (2.1, 21.6)])
    wiring.cord(room, "far_plate", [(-2.7, 26.1), (-2.7, 24.5), (-2.1, 23.5), (-2.1, 21.6)])

    wiring.barrier(room, "second_gate", 43.6, hall.xs_m, "third_plate, catch")
    room.prefab("plate", "third_plate", (2.7, 0, 35.5))
    room.prefab("catch", "catch", at(-0.9, 0, 49, 180))
    wiring.cord(room, "third_plate", [(2.7, 36.4), (2.7, 39), (2.1, 40), (2.1, 43.6)])
    wiring.cord(room, "catch", [(-0.9, 49), (-2.1, 48), (-2.1, 43.6)])

    wiring.zone(room, "first_stretch", (0, 0, 15), (9, 3, 13), latch=False)
    wiring.zone(room, "second_stretch", (0, 0, 26.5), (9, 3, 9.6), latch=False)
    wiring.zone(room, "third_stretch", (0, 0, 40), (9, 3, 17), latch=False)
    wiring.pims_zone(room, "pim_on_the_plate", (2.7, 0, 13), (1.2, 3, 1.2), latch=False)
    wiring.pims_zone(room, "pim_through", (0, 0, 32.6), (9, 3, 21), latch=False)
    wiring.hint(room, "send", "first_stretch, not pim_on_the_plate")
    wiring.hint(room, "go_through", "first_stretch, pim_on_the_plate")
    wiring.hint(room, "call", "second_stretch, not pim_through, not catch")
    wiring.hint(room, "catch", "third_stretch, not catch")
    wiring.talk(room, "corridor", "arrived", "pim ada")
    wiring.talk(room, "left_behind", "second_stretch", "pim ada", 0.5)
    return room
