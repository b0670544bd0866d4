"""The ballroom. Five lamps that match five moons raise the curtain, and four bells rung in order the gate."""

from functools import cache

from companion import fixtures, furniture, wiring
from companion.fittings import bell_outline
from companion.halls import Decor, Hall, Opening, wall
from companion.paints import (BOARDS, BRASS, CHINA, DAMASK, EBONY, GLOWING, LINEN, NAVY, PANELS, PARQUET, PLASTER,
                              STARS, WALNUT, WINE, Paint)
from companion.room import Room
from companion.shapes import ORIGIN, Shape, arc, at, spread

STAGE_M = 0.75
PROSCENIUM_M = 28
MOONS = (True, False, True, True, False)  # From the left, as the children see them.
BELLS = {"red": (0xF06858, 1.2), "gold": (0xF4C850, 1.05), "blue": (0x68A8F4, 0.9), "white": (0xF0F0F0, 0.75)}
LULLABY = ("blue", "red", "white", "gold")


@cache
def _dancers() -> Shape:
    """A gown and a tailcoat, with nobody in them."""
    shape, gown, coat = Shape("dancers"), Shape("gown"), Shape("coat")
    furniture.shroud(gown, LINEN, [(1.35, 0), (1.1, 0.9), (0.7, 1.9), (0.26, 2.5), (0.42, 3.1), (0.45, 3.4), (0, 3.55)],
                     stoop_m=-0.25)
    furniture.shroud(coat, NAVY, [(0.6, 0.7), (0.5, 1.6), (0.4, 2.5), (0.62, 3.5), (0.5, 3.8), (0, 3.95)], 0.7)
    coat.lathe(EBONY, at(0, 4.55, 0.1, pitch=10), [(0, 0), (0.5, 0), (0.3, 0.06), (0.33, 0.65), (0, 0.65)])
    for figure, paint, shoulder_m, side in ((gown, LINEN, 3.25, 1), (coat, NAVY, 3.6, -1)):
        figure.rod(paint, [(side * 0.4, shoulder_m, -0.1), (side * 1, 3.1, 0.3), (side * 1.4, 3.6, 0.68)], 0.12)
        figure.rod(paint, [(-side * 0.4, shoulder_m, -0.1), (-side * 0.7, 3, 0.6), (-side * 0.3, 3.2, 1.3)], 0.12)
    shape.add(gown, (0, 0, -0.7))
    shape.add(coat, at(0, 0, 0.7, 180))
    return shape


def _piano() -> Shape:
    shape = Shape("piano")
    plan = [(-1.9, -1.2), (1.9, -1.2), (1.9, 0.6), (1.1, 1.4), (0.6, 3), (-0.3, 3.7), (-1.4, 3.6), (-1.9, 2.8)]
    shape.prism(EBONY, at(0, 2, 0, pitch=-90), plan, 0.9)
    shape.prism(EBONY, at(-1.9, 2.9, 0, roll=35) * at(1.9, 0, 0, pitch=-90), plan, 0.08)
    shape.rod(EBONY, [(1.7, 2.9, 0), (1.1, 5, 0)], 0.05)
    shape.box(EBONY, (0, 2, 1.55), (3.8, 0.3, 0.7))
    shape.box(CHINA, (0, 2.3, 1.53), (3.5, 0.1, 0.62))
    for note, x in enumerate(spread(-1.6, 1.6, 15)):
        if note % 7 not in (2, 6):
            shape.polygon(EBONY, (x, 2.41, 1.25), [(-0.06, 0, 0.36), (0.06, 0, 0.36), (0.06, 0, 0), (-0.06, 0, 0)])
    for foot in ((-1.6, 0, 1), (1.6, 0, 1), (-0.7, 0, -3)):
        furniture.leg(shape, foot, 2, 0.26, EBONY)
        shape.solid(foot, (0.4, 2, 0.4))
    return shape


@cache
def _lamp_post() -> Shape:
    shape = Shape("lamp_post")
    shape.lathe(BRASS, ORIGIN, [(0.45, 0), (0.12, 0.35), (0.06, 1), (0.06, 2.3), (0.3, 2.6)], 8)
    shape.solid(ORIGIN, (0.5, 2, 0.5))
    return shape


def moons(shape: Shape, places: list[tuple[float, float, float]], pattern: tuple[bool, ...], radius_m: float) -> None:
    """Full for a lamp that must be lit, and dark for one that must not. They face -Z."""
    for (x, y, z), is_full in zip(places, pattern):
        shape.disc(Paint(0xFFEEC4 if is_full else 0x141C34, GLOWING), at(x, y, z, 180), radius_m, 20)
        shape.rod(Paint(0xB08848, GLOWING), arc((x, y), radius_m, 0, 360, 21), radius_m * 0.07, 3, (0, 0, z))


def moon_lamp(room: Room, name: str, x_m: float, z_m: float) -> None:
    room.prefab("lever", name, at(x_m, 0, z_m - 1.1, 180))
    room.put(_lamp_post(), (x_m, 0, z_m))
    room.prefab("globe", f"{name}_globe", (x_m, 3, z_m), {"switch.inputs": name})


def _stage(room: Room, stage: Hall) -> None:
    front = room.shape("stage_front")
    for step in range(3):
        place, size_m = (0, 0, PROSCENIUM_M - 1.5 + 0.6 * step), (14, 0.25 * (step + 1), 0.6)
        front.box(WALNUT, place, size_m)
        front.solid(place, size_m, hides=True)
    arch_m = [(6.6, 0), (6.6, 7.6), (6.3, 7.9), (-6.3, 7.9), (-6.6, 7.6), (-6.6, 0)]
    front.rod(BRASS, [(x, y, PROSCENIUM_M - 0.1) for x, y in arch_m], 0.3, 6)
    moons(front, [(x, 6.3, PROSCENIUM_M - 0.3) for x in spread(5, -5, 5)], MOONS, 0.8)
    for x_m in spread(5, -5, 5):
        front.rod(BRASS, [(x_m, y_m, PROSCENIUM_M - 0.3) for y_m in (7.1, 7.8)], 0.03, 3)
    velvet = Shape("velvet")
    fixtures.curtain(velvet, WINE, at(6.6, 0, 0, 180), (13.2, 7.4), folds=14)
    velvet.solid(ORIGIN, (13.2, 7.4, 0.4), hides=True)
    room.prefab("curtain", "curtain", (0, STAGE_M, PROSCENIUM_M + 0.4), {"switch.inputs": "moon_lamps"}, velvet)

    stage.build(room, 1.1, near=None, far=Opening(-3.6))
    room.put(wall(stage.decor, 14, stage.height_m, [Opening(7, 13, 7)]), stage.near(-7) * at(0, 0, 0.02))
    score = room.shape("score")
    score.picture(Paint(0x1C2440, GLOWING), stage.far(2.4, 2.8) * at(0, 0, 0.2), (7, 3))
    for y_m in spread(3.2, 5.4, 5):
        score.picture(Paint(0x8C7850, GLOWING), stage.far(2.4, y_m) * at(0, 0, 0.22), (6.6, 0.03))
    for x_m, name in zip(spread(4.7, 0.1, 4), LULLABY):
        colour_rgb, size = BELLS[name]
        half = bell_outline(size * 1.25)
        score.polygon(Paint(colour_rgb, GLOWING), stage.far(x_m, 5.6 - size * 2),
                      [(x, y, 0.25) for x, y in (*half, *((-x, y) for x, y in half[-2::-1]))])
    for x_m, (name, (colour_rgb, _)) in zip(spread(4.7, 0.1, 4), BELLS.items()):
        room.prefab("chime", f"{name}_bell", at(x_m, STAGE_M, 35, 180), {"model.color": f"#{colour_rgb:06x}"})
    room.spot((1, 7.4, 29.5), (1.5, 0, 35.5), 3.6, 20, 80)


def _furnish(room: Room, hall: Hall) -> None:
    for side, on_wall in ((1, hall.left), (-1, hall.right)):
        for z_m in (6, 14, 22):
            fixtures.window(room, on_wall(z_m), glow=0)
            room.put(fixtures.column(16), (side * 11.6, 0, z_m + 4))
        room.lamp((side * 8.5, 5, 14), 1.2, 14, 0x9CC4FF)
        fixtures.sconce(room, hall.far(side * 8.6, 5), 2.6, 10)
        room.put(furniture.chair(), at(side * 11.4, 0, 2.6, -70 * side))
    for x_m in (-8, 8):
        room.put(fixtures.chandelier(), (x_m, 10, 19), 1.1)
        room.halo((x_m, 10.4, 19), 9)
    room.spot((0, 12, 13), (0, 0, 15), 4.2, 32, 76, properties={"light.shadows": True})
    room.put(_piano(), at(-8.4, 0, 21, 125))
    for number, place in enumerate((at(6.4, 2.6, 12), at(-5.8, 3, 13.5, 100), at(8.6, 2.2, 21.5, 200))):
        room.prefab("dancers", f"dancers_{number}", place, shape=_dancers())


def build() -> Room:
    room = Room()
    hall = Hall((-13, 13), (0, PROSCENIUM_M), 17,
                Decor(Paint(0xC09868, PARQUET), Paint(0xC0B8A4, PANELS), Paint(0xA8B4C8, DAMASK), PLASTER))
    stage = Hall((-7, 7), (PROSCENIUM_M, 39), 12,
                 Decor(Paint(0xA88468, BOARDS), Paint(0x54608C, PANELS), Paint(0x54608C, STARS), NAVY), STAGE_M)
    hall.build(room, 1.1, far=Opening(0, 13, 7.75))
    _furnish(room, hall)
    _stage(room, stage)
    wiring.way_in(room, hall.near(0))
    wiring.way_on(room, stage.far(-3.6), "gallery", "lullaby")

    levers = [f"lever_{number}" for number in range(1, 6)]
    for name, x_m in zip(levers, spread(5, -5, 5)):
        moon_lamp(room, name, x_m, 22)
    room.prefab("group", "moon_lamps", (0, 2, 22), {
        "group.members": ", ".join(levers), "group.rule": "pattern", "switch.latch": True,
        "group.pattern": ", ".join("on" if is_full else "off" for is_full in MOONS)})
    room.prefab("group", "lullaby", (2.4, 2, 35), {
        "group.members": ", ".join(f"{name}_bell" for name in LULLABY), "group.rule": "order", "switch.latch": True})
    room.prefab("gate", "gate", stage.far(-3.6) * at(0, 0, -0.3), {"switch.inputs": "lullaby"})

    wiring.zone(room, "on_the_floor", (0, 0, 20), (26, 3, 12))
    wiring.zone(room, "on_stage", (0, 0, 34), (14, 3, 10))
    wiring.hint(room, "moons", "on_the_floor, not moon_lamps")
    wiring.hint(room, "bells", "on_stage, not lullaby")
    wiring.talk(room, "dance", "arrived", "ada pim ada")
    wiring.talk(room, "lullaby", "lullaby", "pim ada")
    return room
