"""The lobby, which asks for everything again. Three lamps free the last button, whose light opens the front gate."""

from functools import cache

from companion import fixtures, furniture, wiring
from companion.halls import Decor, Hall, Opening, rug
from companion.lettering import neon
from companion.paints import BOARDS, BRASS, EBONY, FANS, GLOWING, MAHOGANY, MARBLE, OAK, PANELS, SOOT, WALNUT, Paint
from companion.room import Room
from companion.rooms.ballroom import moon_lamp, moons
from companion.rooms.gallery import statue
from companion.shapes import ORIGIN, Shape, arc, at, spread
from space import Vec3

MOONS = (False, True, False, True)
TASKS = ("reader", "moon_lamps", "clock_lock")


@cache
def _pigeonholes() -> Shape:
    shape = Shape("pigeonholes")
    shape.picture(SOOT, (0, 0, 0.15), (2.7, 4.5))
    for x in spread(-1.35, 1.35, 4):
        shape.box(OAK, (x, 0, 0.4), (0.09, 4.5, 0.6))
    for row, y in enumerate(spread(0, 4.5, 6)):
        shape.box(OAK, (0, y, 0.4), (2.7, 0.09, 0.62))
        for column, x in enumerate((-0.9, 0, 0.9)):
            if row < 5 and (row * 2 + column) % 4:
                shape.polygon(BRASS, (x, y + 0.15, 0.6), [(0, 0, 0), (0.13, 0.25, 0), (0, 0.6, 0), (-0.13, 0.25, 0)])
    return shape


def _reception(room: Room, hall: Hall) -> None:
    """The desk shuts off a corner, with a hatch in the railing at its near end."""
    desk = room.shape("desk")
    desk.box(MAHOGANY, (9.4, 0, 22.5), (2, 2.6, 9))
    desk.box(EBONY, (9.4, 2.6, 22.5), (2.5, 0.25, 9.4))
    for z_m in spread(19.5, 25.5, 3):
        desk.box(WALNUT, at(8.4, 1.35, z_m, -90, 90), (2.5, 0.1, 1.9), 0.88)
        desk.prism(BRASS, at(8.3, 1.35, z_m, -90), fixtures.star(4, 0.5, 0.16), 0.04)
    desk.lathe(BRASS, (9, 2.85, 20), [(0.7, 0), (0.7, 0.12), (0.58, 0.15), (0.5, 0.5), (0.25, 0.72), (0.05, 0.78),
                                      (0.05, 0.95), (0.16, 1), (0, 1.06)], 12)
    desk.lathe(BRASS, (9.4, 2.85, 25), [(0.5, 0), (0.1, 0.25), (0.07, 1.6)], 8)
    fixtures.shade(desk, (9.4, 4.2, 25), 0.9)
    desk.solid((9.4, 0, 22.5), (2, 2.85, 9), hides=True)
    room.halo((9.4, 4.6, 25), 5)
    room.lamp((9, 4.4, 24.5), 3, 11)
    for z_m in spread(18.4, 26.5, 4):
        room.put(_pigeonholes(), hall.left(z_m, 2.9))
    neon(room.shape("sign"), "RECEPTION", hall.left(22.4, 8.4) * at(0, 0, 0.3), 1.1, 0xFFC880)
    for start_m, end_m in (((15, 12), (9, 12)), ((9, 12), (9, 14)), ((9, 16), (9, 18)), ((9, 27.1), (15, 27.1))):
        fixtures.railing(room, start_m, end_m)
    wiring.hatch(room, at(9, 0, 15, -90))
    fixtures.pendant(room, (12, 6, 15.5))
    room.prefab("card", "lobby_card", at(12.6, 0.02, 16.4, 20))
    room.prefab("card_reader", "reader", at(6.6, 0, 28.5, 200))
    wiring.cord(room, "reader", [(6.6, 28.5), (6.6, 31), (3, 34.5), (3, 38)])


def _left_luggage(room: Room, wing: Hall) -> None:
    """Beyond the dark, a plate holds up the gate of the cage in which the clock's key lies."""
    wing.build(room, 1.1, left=None)
    place, size_m = at(-19.5, 0, 19), (8.0, 4.0, 14.0)
    room.prefab("hand_in_hand", "hand_in_hand", ORIGIN)
    wiring.darkness(room, "darkness", place, size_m)
    room.gloom.append((place, Vec3(*size_m)))
    room.put(statue(), at(-19, 0, 22.4, 130))
    room.put(statue(), at(-21.5, 0, 15.4, 60), 0.85)
    fixtures.railing(room, (-32, 14), (-32, 17.3))
    fixtures.railing(room, (-32, 20.7), (-32, 24))
    wiring.gate(room, "cage_gate", at(-32, 0, 19, 90), "cage_plate, cage_catch")
    room.prefab("plate", "cage_plate", (-26, 0, 21.8))
    room.prefab("catch", "cage_catch", at(-35, 0, 21, 90))
    wiring.cord(room, "cage_plate", [(-26.9, 21.8), (-30, 21.8), (-32, 20.7)])
    wiring.cord(room, "cage_catch", [(-35, 21), (-32, 20.7)])
    room.prefab("gold_key", "clock_key", at(-35.6, 0.03, 18.4, 30))
    for pile, (x_m, z_m, height) in enumerate(((-37.8, 15.6, 7), (-37.9, 18.8, 4), (-37.8, 22.2, 8), (-34.4, 15.1, 3),
                                               (-29.5, 15.1, 2))):
        room.shape("pile").solid((x_m, 0, z_m), (2.2, height * 0.8, 2.2), hides=True)
        for case, offset in furniture.luggage(height, pile):
            room.put(case, at(x_m, 0, z_m, 90 if pile < 3 else 0) * offset)
    fixtures.pendant(room, (-27.5, 6, 19.5))
    room.lamp((-35, 4.5, 19), 2.6, 8)


def _front(room: Room, hall: Hall) -> None:
    """A fanlight over the gate, with the first of the dawn in it."""
    shape, on_wall = room.shape("fanlight"), hall.far(0, 10.6) * at(0, 0, 0.15)
    for radius_m, colour_rgb, z_m in ((5, 0x4C5C94, 0), (3.7, 0xA07C9C, 0.02), (2.3, 0xF0A888, 0.04)):
        shape.polygon(Paint(colour_rgb, GLOWING), on_wall * at(0, 0, z_m), arc((0, 0), radius_m, 0, 180, 15))
        shape.rod(WALNUT, arc((0, 0), radius_m, 0, 180, 15), 0.1, 4, on_wall)
    for x, y, _ in arc((0, 0), 5, 0, 180, 9):
        shape.rod(WALNUT, [(0, 0, 0.05), (x, y, 0.05)], 0.08, 4, on_wall)
    for x_m, task in zip((3, 0, -3), TASKS):
        y_m = 9.9 if x_m == 0 else 7.4
        shape.lathe(BRASS, hall.far(x_m, y_m) * at(0, 0, 0, pitch=90), [(0.75, 0), (0.6, 0.3)], 12)
        room.prefab("globe", f"{task}_globe", hall.far(x_m, y_m) * at(0, 0, 0.5), {"switch.inputs": task})
    room.prefab("group", "three_lamps", (0, 3, 34), {"group.members": ", ".join(TASKS), "group.rule": "all"})
    room.prefab("bell_push", "last_button", (0, 0, 32),
                {"interactable.needs_on": "three_lamps", "interactable.locked_text": "locked.last_button"})
    room.spot((0, 0.4, 33), (0, 7.8, 38), 7, 20, 34, name="footlight",
              properties={"light.on": False, "light.beam": 0.35, "prefab": "switched_light",
                          "switch.inputs": "last_button"})
    shape.lathe(BRASS, at(0, 0.05, 32.8, pitch=34), [(0, 0), (0.16, 0.05), (0.28, 0.4), (0, 0.2)])
    room.prefab("sun", "sun", hall.far(0, 7.9), {"switch.inputs": "footlight"})
    room.prefab("gate", "gate", hall.far(0) * at(0, 0, -0.3), {"switch.inputs": "sun"})


def _furnish(room: Room, hall: Hall) -> None:
    rug(room, (-1.8, 1.8), (0.5, 37.7))
    for x_m in (-6.4, 6.4):
        for z_m in (3.5, 34.5):
            room.put(fixtures.column(18), (x_m, 0, z_m))
    for x_m, z_m in ((13, 35.8), (-13, 35.8), (13, 30.5)):
        room.put(furniture.palm(), at(x_m, 0, z_m, z_m * 9), 1.2)
    for x_m in (-7.5, 7.5):
        room.put(fixtures.chandelier(), (x_m, 11.5, 26), 1.2)
        room.halo((x_m, 12, 26), 10)
    room.spot((0, 12, 15), (0, 0, 16), 4.2, 32, 76, properties={"light.shadows": True})
    room.put(furniture.long_clock(), hall.far(-9.6), 1.3)
    fixtures.sconce(room, hall.far(-5.6, 5), 2.8, 11)
    fixtures.sconce(room, hall.far(5.6, 5), 2.8, 11)
    fixtures.window(room, hall.far(10.4), glow=0)
    fixtures.sconce(room, hall.right(29, 5), 3, 12)
    room.put(furniture.armchair(), at(-11.6, 0, 10.6, 120))
    room.put(furniture.armchair(), at(-11, 0, 4.6, 50))
    fixtures.standard_lamp(room, -13, 7.4)
    room.put(furniture.trolley(), at(11.5, 0, 7.5, 25))
    for case, place in furniture.luggage(3, 1):
        room.put(case, at(11.5, 0.8, 7.5, 205) * place)
    neon(room.shape("sign"), "LUGGAGE", hall.right(19, 8.8) * at(0, 0, 0.3), 0.9, 0x88B8E0)


def build() -> Room:
    room = Room()
    hall = Hall((-15, 15), (0, 38), 18,
                Decor(Paint(0xB8B0A0, MARBLE), Paint(0x7C5240, PANELS), Paint(0x78A490, FANS), WALNUT))
    hall.build(room, 1.2, far=Opening(0), right=Opening(19, 10, 8))
    _furnish(room, hall)
    _reception(room, hall)
    _left_luggage(room, Hall((-39, -15), (14, 24), 8, Decor(Paint(0x948478, BOARDS), hall.decor.wainscot,
                                                            hall.decor.paper, WALNUT)))
    _front(room, hall)
    wiring.way_in(room, hall.near(0))
    wiring.way_on(room, hall.far(0), "pier", "sun")

    room.prefab("gold_lock", "clock_lock", at(-9.6, 0, 34.6, 180))
    wiring.cord(room, "clock_lock", [(-9.6, 34.6), (-8.6, 33), (-4.5, 33), (-3, 34.5), (-3, 38)])
    levers = [f"lever_{number}" for number in range(1, 5)]
    for name, x_m in zip(levers, spread(-4.5, -11.1, 4)):
        moon_lamp(room, name, x_m, 27.5)
    # The answer hangs where only someone who has crossed the dark will see it.
    clue = Shape("moons")
    moons(clue, [(x, 0, 0) for x in spread(2.4, -2.4, 4)], MOONS, 0.6)
    room.put(clue, (-27, 4, 23.8))
    room.prefab("group", "moon_lamps", (-7, 2, 27.5), {
        "group.members": ", ".join(levers), "group.rule": "pattern", "switch.latch": True,
        "group.pattern": ", ".join("on" if is_full else "off" for is_full in MOONS)})
    wiring.cord(room, "moon_lamps", [(-4.5, 27.5), (-2.2, 30), (-2.2, 38)])

    wiring.zone(room, "in_the_hall", (0, 0, 24), (30, 3, 28), latch=False)
    wiring.zone(room, "by_the_levers", (-7.8, 0, 26), (9, 3, 4), latch=False)
    wiring.zone(room, "by_the_cage", (-28, 0, 19), (7.6, 3, 10), latch=False)
    room.prefab("relay", "at_the_moon_lamps", ORIGIN, {"switch.inputs": "by_the_levers, not moon_lamps",
                                                       "switch.logic": "all"})
    wiring.hint(room, "three_lamps", "in_the_hall, not three_lamps, not at_the_moon_lamps, not pim_in_darkness")
    wiring.hint(room, "far_moons", "at_the_moon_lamps")
    wiring.hint(room, "cage", "by_the_cage, not clock_key, not clock_lock, not pim_in_darkness")
    wiring.hint(room, "last_button", "three_lamps, not last_button")
    wiring.talk(room, "lobby", "arrived", "pim ada")
    wiring.talk(room, "leaving", "gate", "pim ada")
    return room
