"""The models of what the children can use. Each is at a child's height, and stands on the floor."""

from collections.abc import Callable

from companion.fixtures import bars, door_leaf, star
from companion.paints import BRASS, CHINA, IRON, SOOT, TEAL, WINE, Paint
from companion.shapes import ORIGIN, Shape, arc, at

RED = Paint(0xE8483C, BRASS.surface)


def _stand(height_m: float) -> Shape:
    shape = Shape("stand")
    shape.lathe(BRASS, ORIGIN, [(0.24, 0), (0.2, 0.06), (0.07, 0.14), (0.05, height_m)])
    shape.solid(ORIGIN, (0.16, height_m, 0.16))
    return shape


def bell_push() -> list[Shape]:
    stand, cap = _stand(0.5), Shape("cap")
    stand.lathe(BRASS, (0, 0.48, 0), [(0.05, 0), (0.2, 0.08), (0.2, 0.13), (0, 0.13)], 12)
    cap.lathe(RED, (0, 0.6, 0), [(0.14, 0), (0.135, 0.06), (0.08, 0.1), (0, 0.11)], 12)
    return [stand, cap]


def floor_lever() -> list[Shape]:
    stand, handle = _stand(0.3), Shape("handle")
    stand.lathe(BRASS, at(0.09, 0.32, 0, roll=90), [(0, 0), (0.17, 0), (0.17, 0.18), (0, 0.18)], 12)
    handle.rod(CHINA, [(0, 0.32, 0), (0, 0.74, -0.16)], 0.028, 6)
    handle.ball(RED, (0, 0.76, -0.17), 0.085)
    return [stand, handle]


def plate() -> list[Shape]:
    rim, pad = Shape("rim"), Shape("pad")
    rim.lathe(BRASS, ORIGIN, [(0.95, 0.02), (0.88, 0.07), (0.78, 0.03)], 20)
    pad.lathe(TEAL, ORIGIN, [(0.78, 0), (0.76, 0.08), (0, 0.08)], 20)
    for x, z in ((-0.17, 0.06), (0.17, -0.06)):
        pad.cushion(CHINA, (x, 0.07, z + 0.1), (0.22, 0.025, 0.4), 0.9, 8)
        pad.cushion(CHINA, (x, 0.07, z - 0.22), (0.17, 0.025, 0.17), 0.9, 8)
    return [rim, pad]


def brass_gate() -> list[Shape]:
    shape = Shape("gate")
    bars(shape, BRASS, 3.2, (0.05, 4.2))
    shape.rod(BRASS, arc((0, 1.8), 0.8, 0, 360, 17), 0.06, 4)
    shape.prism(BRASS, (0, 1.8, -0.05), star(8, 0.74, 0.3), 0.1)
    shape.solid(ORIGIN, (3.2, 4.2, 0.2))
    return [shape]


def tall_door() -> list[Shape]:
    shape = Shape("leaf")
    door_leaf(shape, ORIGIN, TEAL)
    shape.solid(ORIGIN, (3.2, 5.6, 0.2), hides=True)
    return [shape]


def padlock() -> list[Shape]:
    stand, shackle = _stand(0.45), Shape("shackle")
    stand.cushion(CHINA, (0, 0.4, 0), (0.56, 0.5, 0.2), 0.4)
    stand.disc(SOOT, (0, 0.7, 0.105), 0.06, 8)
    stand.polygon(SOOT, (0, 0.52, 0.104), [(-0.05, 0, 0), (0.05, 0, 0), (0, 0.2, 0)])
    shackle.rod(CHINA, [(0.17, 0.7, 0), *arc((0, 1), 0.17, 0, 180), (-0.17, 0.85, 0)], 0.04, 6)
    return [stand, shackle]


def card_reader() -> list[Shape]:
    stand = _stand(0.45)
    stand.cushion(IRON, (0, 0.4, 0), (0.5, 0.6, 0.2), 0.3)
    stand.add(card()[0], at(0, 0.66, 0.105, 90, roll=90))
    stand.ball(CHINA, (0, 1.05, 0), 0.09)
    return [stand]


def big_key() -> list[Shape]:
    shape = Shape("key")
    shape.rod(CHINA, arc((0, 0), 0.07, 0, 360), 0.02, 5, at(0, 0.03, -0.04, pitch=90))
    shape.rod(CHINA, [(0, 0.03, 0.03), (0, 0.03, 0.33)], 0.02)
    for z in (0.23, 0.3):
        shape.box(CHINA, (0.045, 0.015, z), (0.09, 0.03, 0.04))
    return [shape]


def card() -> list[Shape]:
    shape = Shape("card")
    outline_m = [(-0.1, -0.16), (0.1, -0.16), (0.1, 0.16), (-0.1, 0.16)]
    shape.prism(Paint(0x7CE0E8), at(0, 0.02, 0, pitch=90), outline_m, 0.02)
    shape.box(WINE, (0.04, 0, 0), (0.04, 0.025, 0.32))
    return [shape]


def bell_outline(size_m: float) -> list[tuple[float, float]]:
    return [(x * size_m, y * size_m) for x, y in ((0.5, 0), (0.36, 0.2), (0.28, 0.7), (0.16, 0.92), (0, 1))]


def chime() -> list[Shape]:
    """Its bell is pale, to take a colour."""
    stand, bell = _stand(0.3), Shape("bell")
    stand.rod(BRASS, arc((0, 0.72), 0.42, -90, 270, 15), 0.025)
    bell.lathe(CHINA, (0, 0.55, 0), [(0, 0.05), *bell_outline(0.57)], 12)
    return [stand, bell]


def sun() -> list[Shape]:
    """It hangs over a gate, asleep until a light falls on it."""
    shape = Shape("sun")
    shape.prism(BRASS, ORIGIN, star(12, 1.45, 0.8), 0.12)
    shape.cushion(BRASS, (0, -0.75, 0.12), (1.5, 1.5, 0.24), 1)
    for middle_m, radius_m in (((-0.28, 0.2), 0.15), ((0.28, 0.2), 0.15), ((0, -0.18), 0.24)):
        shape.rod(SOOT, arc(middle_m, radius_m, 205, 335, 5), 0.028, 4, (0, 0, 0.24))
    return [shape]


def globe() -> list[Shape]:
    shape = Shape("globe")
    shape.ball(Paint(0xF0D8B0), (0, 0, 0), 0.5, 12)
    return [shape]


FITTINGS: dict[str, Callable[[], list[Shape]]] = {
    make.__name__: make
    for make in (bell_push, floor_lever, plate, brass_gate, tall_door, padlock, card_reader, big_key, card, chime, sun,
                 globe)}
