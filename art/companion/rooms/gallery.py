"""The long gallery, where the lamps have gone out. Pim crosses the dark only hand in hand."""

from functools import cache

from companion import fixtures, furniture, wiring
from companion.halls import Decor, Hall, Opening, rug
from companion.paints import (BLUE_CARPET, BOARDS, DAMASK, GLOWING, MOTHER, PANELS, SEASIDE, STRANGER, TEAL, WALNUT,
                              Paint)
from companion.room import COLD_RGB, Room
from companion.shapes import ORIGIN, Shape, at
from space import Vec3

HALF_M = 5.7
LENGTH_M = 60
DUST_SHEET = Paint(0x9898A4)
DARK_M = {"first_dark": (11.0, 26.0), "second_dark": (36.0, 51.0)}


@cache
def statue() -> Shape:
    """Under a dust sheet, and stooping to look."""
    shape = Shape("statue")
    profile_m = [(1.15, 0), (0.95, 1), (0.85, 2.8), (1, 4), (0.85, 4.5), (0.42, 4.8), (0.5, 5.3), (0.34, 5.7),
                 (0, 5.85)]
    furniture.shroud(shape, DUST_SHEET, profile_m, 0.8, 0.9)
    shape.solid(ORIGIN, (2.1, 5.6, 1.8), hides=True)
    return shape


@cache
def _covered_sofa() -> Shape:
    shape, seat, back = Shape("covered_sofa"), Shape("seat"), Shape("back")
    furniture.shroud(seat, DUST_SHEET, [(2.6, 0), (2.5, 0.8), (2.5, 1.4), (2, 1.6), (0, 1.6)], 0.42)
    furniture.shroud(back, DUST_SHEET, [(2.6, 0), (2.5, 1.5), (2.3, 2.7), (1.5, 3.1), (0, 3.2)], 0.2)
    shape.add(seat)
    shape.add(back, (0, 0, 0.7))
    shape.solid((0, 0, 0.1), (5.2, 2.8, 2.3), hides=True)
    return shape


@cache
def _eyes() -> Shape:
    shape = Shape("eyes")
    for x in (-0.15, 0.15):
        shape.disc(Paint(0xB8D4E8, GLOWING), (x, 2.08, 0.13), 0.045, 6)
    return shape


def _furnish(room: Room, hall: Hall) -> None:
    rug(room, (-1.8, 1.8), (0.5, LENGTH_M - 0.3), Paint(0xB8B0C0, BLUE_CARPET))
    for bay, z_m in enumerate(range(9, LENGTH_M - 4, 5)):
        for side, on_wall in enumerate((hall.left, hall.right)):
            if side and z_m in (19, 44):
                fixtures.window(room, on_wall(z_m), glow=0)
                room.lamp((-2.5, 4.5, z_m), 0.55, 10, COLD_RGB)
                continue
            if z_m == 29:
                continue
            for y_m, scale in ((3.2, 1.1), (8, 0.9)):
                place = on_wall(z_m, y_m) * at(0, 0, 0.05, pitch=7, roll=(bay * 7 + side * 3 + y_m) % 9 - 4)
                room.put(fixtures.painting(STRANGER), place, scale)
                room.put(_eyes(), place, scale)
    for place, scale in ((at(3.7, 0, 13.5, -130), 1), (at(-3.9, 0, 14.5, 130), 1.15), (at(-3.2, 0, 23, 150), 0.9),
                         (at(4, 0, 24, -140), 1.25), (at(-3.9, 0, 38, 140), 1.2), (at(2.8, 0, 39.5, 200), 1),
                         (at(4.2, 0, 44, -120), 1.3), (at(3.6, 0, 49.5, -150), 1.1)):
        room.put(statue(), place, scale)
    room.put(_covered_sofa(), at(4.2, 0, 18.6, 84))
    room.put(_covered_sofa(), at(-3.6, 0, 48.6, -55))
    fixtures.sconce(room, hall.left(5.5, 4.2), 3, 9)
    fixtures.sconce(room, hall.right(5.5, 4.2), 0)
    fixtures.pendant(room, (0, 5.6, 29.8), shadows=True)
    room.put(furniture.armchair(TEAL), at(3.9, 0, 29, -110))
    room.put(fixtures.painting(SEASIDE, 4.4, 3), hall.right(29.5, 3.2))
    room.lamp((0, 4, 30), 1.2, 8)
    fixtures.standard_lamp(room, 3.6, 56.5, range_m=8)
    room.put(fixtures.painting(MOTHER), hall.far(0, 7))


def build() -> Room:
    room = Room()
    hall = Hall((-HALF_M, HALF_M), (0, LENGTH_M), 14,
                Decor(Paint(0x948478, BOARDS), Paint(0x6C6070, PANELS), Paint(0x8478A4, DAMASK), WALNUT))
    hall.build(room, 0.9, far=Opening(0))
    _furnish(room, hall)
    wiring.way_in(room, hall.near(0))
    wiring.way_on(room, hall.far(0), "lobby", "out_of_the_dark")

    room.prefab("hand_in_hand", "hand_in_hand", ORIGIN)
    for name, (start_m, end_m) in DARK_M.items():
        place, size_m = at(0, 0, (start_m + end_m) / 2), (HALF_M * 2 + 4, 4, end_m - start_m)
        wiring.darkness(room, name, place, size_m)
        room.gloom.append((place, Vec3(*size_m)))

    # She has to let go of him here, since the gate takes them both.
    wiring.barrier(room, "gate", 33.4, hall.xs_m, "both_plates")
    for name, x_m in (("left_plate", 1.4), ("right_plate", -3.2)):
        room.prefab("plate", name, (x_m, 0, 31))
        wiring.cord(room, name, [(x_m, 31.9), (x_m, 32.6), (x_m / abs(x_m) * 1.7, 33.4)])
    room.prefab("group", "both_plates", (0, 1, 31), {"group.members": "left_plate, right_plate", "group.rule": "all",
                                                     "switch.latch": True})

    wiring.zone(room, "first_stretch", (0, 0, 16.5), (12, 3, 19), latch=False)
    wiring.zone(room, "island", (0, 0, 30), (12, 3, 7), latch=False)
    wiring.zone(room, "beyond", (0, 0, 42), (12, 3, 4))
    wiring.pims_zone(room, "pim_on_the_island", (0, 0, 30), (12, 3, 7), latch=False)
    wiring.pims_zone(room, "out_of_the_dark", (0, 0, 56), (12, 3, 8))
    wiring.zone(room, "second_stretch", (0, 0, 48), (12, 3, 24), latch=False)
    wiring.hint(room, "hands", "first_stretch, not hand_in_hand, not pim_in_first_dark")
    wiring.hint(room, "fetch_pim", "island, not pim_on_the_island, not hand_in_hand", "hands")
    wiring.hint(room, "both_plates", "island, pim_on_the_island, not both_plates")
    wiring.hint(room, "hands_again", "second_stretch, not hand_in_hand, not pim_in_second_dark, not out_of_the_dark",
                "hands")
    wiring.talk(room, "dark", "arrived", "pim ada")
    wiring.talk(room, "truth", "beyond", "pim ada ada", 0.2)
    return room
