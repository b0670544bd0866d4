"""What can be sat on, opened or picked up. Each is a list of parts, for `export_model`."""

from companion.furniture import corners, leg
from companion.paints import BRASS, HAZE, LEATHER, OAK, POLISHED, SILVER, WALNUT, Paint
from companion.shapes import ORIGIN, Shape, arc, at, spread
from drama.paints import BEECH, CREAM, CUSHION, GREEN

DOOR_M = (1.0, 2.1)
TABLE_M = (0.8, 0.68, 0.52)
PENCIL = Paint(0x606068)


def chair() -> list[Shape]:
    """A stick-back, with its cushion 0.45 m up."""
    shape = Shape("chair")
    shape.cushion(OAK, (0, 0.385, -0.01), (0.45, 0.04, 0.42), 0.4)
    shape.cushion(CUSHION, (0, 0.415, 0), (0.38, 0.04, 0.36), 0.6)
    for x, _, z in corners(0.16, 0.14):
        shape.rod(WALNUT, [(x * 1.25, 0, z * 1.25), (x * 1.12, 0.2, z * 1.12), (x, 0.4, z)], 0.017, 6)
    for x in (-0.18, 0.18):
        shape.rod(WALNUT, [(x, 0.18, -0.16), (x, 0.18, 0.16)], 0.011)
    back = at(0, 0.41, -0.19, pitch=-10)
    shape.rod(WALNUT, [(0.17, 0, 0), *arc((0, 0.3), 0.2, 0, 180, 11), (-0.17, 0, 0)], 0.015, 6, back)
    for x in spread(-0.13, 0.13, 5):
        shape.rod(OAK, [(x * 0.8, 0, 0), (x, 0.3 + (0.04 - x * x) ** 0.5, 0)], 0.007, 5, back)
    shape.solid((0, 0, -0.02), (0.42, 0.45, 0.38))
    return [shape]


def table() -> list[Shape]:
    shape, (width, height, depth) = Shape("table"), TABLE_M
    shape.box(OAK, (0, height - 0.025, 0), (width, 0.025, depth))
    shape.box(WALNUT, (0, height - 0.115, 0), (width - 0.09, 0.09, depth - 0.09))
    shape.ball(BRASS, (0, height - 0.07, depth / 2 - 0.035), 0.013)
    for foot in corners(width / 2 - 0.07, depth / 2 - 0.07):
        leg(shape, foot, height - 0.1, 0.026)
    shape.solid(ORIGIN, TABLE_M)
    return [shape]


def workshop_door() -> list[Shape]:
    """Half glazed, and hinged at its -X edge."""
    leaf, knobs, (width, height) = Shape("leaf"), Shape("knobs"), DOOR_M
    for x in (-1, 1):
        leaf.box(GREEN, (x * (width / 2 - 0.07), 0, 0), (0.14, height, 0.05))
    for y, rail_m in ((0, 0.22), (0.88, 0.2), (height - 0.13, 0.13), (1.52, 0.025)):
        leaf.box(GREEN, (0, y, 0), (width - 0.28, rail_m, 0.048))
    leaf.box(GREEN, (0, 0.2, 0), (0.1, 0.7, 0.046))
    leaf.box(GREEN, (0, 1.05, 0), (0.025, 0.95, 0.04))
    leaf.box(Paint(0x345248), (0, 0.2, 0), (width - 0.28, 0.7, 0.02))
    leaf.polygon(Paint(0x9CB8D8, HAZE), ORIGIN, [(-0.37, 1.05, 0), (0.37, 1.05, 0), (0.37, 2, 0), (-0.37, 2, 0)],
                 [0.1, 0.03, 0.08, 0.02])
    for yaw in (0, 180):
        spindle = at(0.41, 1, 0, yaw) * at(0, 0, 0, pitch=90)
        leaf.lathe(BRASS, spindle, [(0.034, 0.025), (0.03, 0.032), (0, 0.034)])
        knobs.lathe(BRASS, spindle, [(0.011, 0.03), (0.011, 0.075)], 8)
        knobs.cushion(BRASS, at(0.41, 1, 0, yaw) * at(0, -0.027, 0.085), (0.074, 0.054, 0.042), 1)
    leaf.solid(ORIGIN, (width, height, 0.05))
    return [leaf, knobs]


def glass() -> list[Shape]:
    """With two fingers of whisky in it."""
    shape, clear = Shape("glass"), Paint(0xC8D8DC, POLISHED)
    shape.lathe(clear, ORIGIN, [(0, 0), (0.029, 0), (0.03, 0.014)], 14)
    shape.lathe(Paint(0xE08A20, POLISHED), ORIGIN, [(0.03, 0.014), (0.0315, 0.05), (0, 0.05)], 14)
    shape.lathe(clear, ORIGIN, [(0.0315, 0.05), (0.034, 0.122), (0.0315, 0.122), (0.029, 0.05)], 14)
    return [shape]


def notebook() -> list[Shape]:
    """It stands on its lower edge."""
    shape, cloth = Shape("notebook"), Paint(0xC03A30)
    shape.box(CREAM, (0, 0.003, 0), (0.104, 0.164, 0.018))
    for z in (-0.011, 0.011):
        shape.box(cloth, (0, 0, z), (0.112, 0.17, 0.004))
    shape.box(LEATHER, (-0.05, 0, 0), (0.02, 0.171, 0.028))
    for yaw in (0, 180):  # It is folded back on itself, so a page shows on either side.
        page = at(0.008, 0.012, 0, yaw) * at(0, 0, 0.0135)
        shape.picture(CREAM, page, (0.084, 0.146))
        for line in range(9):
            shape.picture(PENCIL, page * at(0, 0.014 * line + 0.012, 0.0005), (0.068 - 0.009 * (line * 5 % 3), 0.003))
    return [shape]


def fork() -> list[Shape]:
    """On its sounding box."""
    shape = Shape("fork")
    shape.box(BEECH, ORIGIN, (0.056, 0.06, 0.056))
    shape.rod(SILVER, [(0, 0.06, 0), (0, 0.11, 0)], 0.005, 6)
    shape.rod(SILVER, [(-0.015, 0.235, 0), *arc((0, 0.125), 0.015, 180, 360, 7), (0.015, 0.235, 0)], 0.0048, 6)
    return [shape]


PROPS = {make.__name__: make for make in (chair, table, workshop_door, glass, notebook, fork)}
