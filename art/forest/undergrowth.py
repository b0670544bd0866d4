"""What grows and lies on the forest's floor. None of it is solid."""

from collections.abc import Iterator

from curves import ease
from forest.cards import blades_png, frond_png, sedge_png, spray_png
from forest.clay import (BRIGHT, Finish, Patch, Shape, Spot, ball, bend, dabbed, heading, joined, mixed, placed, shaded,
                         spike, spun, tube)
from forest.trees import MOSS, Colours, card, clump, leafy
from plants import GOLDEN_ANGLE_DEG, leaves_png
from space import UP, Vec3

STONE = 0x8C929C
VINE, THORN = 0x4A3048, 0xE0508C


def mossy(shape: Shape, amount: float = 0.7) -> Shape:
    return dabbed(shape, MOSS, lambda spot: amount * max(ease(0.6, 1, spot.normal.y), ease(0.7, -0.1, spot.at_m.y)))


def _crossed(finish: Finish, quads: int, half_width_m: float, height_m: float, colours_rgb: Colours) -> Shape:
    return joined(card(UP * -0.04, UP * height_m + heading(yaw_deg + 90) * 0.1, heading(yaw_deg) * half_width_m,
                       colours_rgb, finish) for yaw_deg in range(0, 360, 120 if quads == 3 else 270))


def _fern() -> Shape:
    """Each frond is two quads, so that it arches."""
    shape: Shape = []
    for frond in range(6):
        out, side_m = heading(frond * GOLDEN_ANGLE_DEG), heading(frond * GOLDEN_ANGLE_DEG + 90) * 0.27
        lift_m = 0.42 + 0.05 * frond
        rows = [[Spot(out * reach_m + UP * height_m + side_m * (2 * u - 1), colour_rgb, uv=(u, v)) for u in (0, 1)]
                for reach_m, height_m, v, colour_rgb in ((0, 0, 1, 0x1E4A40), (0.4, lift_m, 0.5, 0x48966A),
                                                         (1.0 - 0.04 * frond, lift_m - 0.02, 0, 0x7CC888))]
        shape += [Patch([*low, *high[::-1]], leafy(frond_png)) for low, high in zip(rows, rows[1:])]
    return shape


def thorny_arc(start_m: Vec3, end_m: Vec3, height_m: float, radius_m: float, steps: int = 5) -> Shape:
    """A bramble's cane."""
    knots = bend(start_m, start_m.toward(end_m, 0.3) + UP * (2 * height_m), end_m, (radius_m, radius_m * 0.2),
                 (VINE, mixed(VINE, THORN, 0.3)), steps)
    return tube(knots, 4) + joined(
        spike(knot.at_m, knot.at_m + heading(i * GOLDEN_ANGLE_DEG + 40 * start_m.x, 40) * (radius_m * 3.6),
              knot.radius_m * 0.9, (VINE, THORN)) for i, knot in enumerate(knots[1:-1]))


def _briar() -> Shape:
    canes = joined(thorny_arc(heading(120 * i) * -0.2 - UP * 0.2, heading(120 * i) * 1.2, 1.0 + 0.15 * i, 0.07, 4)
                   for i in range(3))
    return canes + clump(UP * 0.35, 0.85, (0x2A1838, 0x8A3C78), leafy(spray_png), 7, solid=False)


def toadstool(cap_rgb: int, sides: int, lean_m: float = 0.12) -> Shape:
    """One metre tall. Its cap shines."""
    stalk = tube(bend(UP * -0.2, Vec3(-lean_m, 0.4, 0), Vec3(lean_m, 0.8, 0), (0.12, 0.06),
                      (0x8898A8, mixed(cap_rgb, 0xFFFFFF, 0.6)), max(sides // 3, 1)), max(sides - 3, 3))
    pale_rgb = mixed(cap_rgb, 0xFFFFFF, 0.45)
    gills = [(0, 0.02, shaded(cap_rgb, 0.35)), (0.46, -0.03, pale_rgb)] if sides > 5 else []
    cap = spun([*gills, (0.48, 0, cap_rgb), (0.33, 0.17, shaded(cap_rgb, 0.68)),
                (0, 0.26, shaded(cap_rgb, 0.5))], sides, BRIGHT, rough=0.06)
    spots = joined(placed(spun([(0.045, 0, pale_rgb), (0, 0.012, pale_rgb)], 5, BRIGHT),
                          heading(i * GOLDEN_ANGLE_DEG) * out_m + UP * up_m, i * GOLDEN_ANGLE_DEG, tilt_deg)
                   for i, (out_m, up_m, tilt_deg) in enumerate([(0.41, 0.095, 48), (0.2, 0.215, 16)] * 5 * bool(gills)))
    return stalk + placed(cap + spots, Vec3(lean_m, 0.76, 0), roll_deg=-60 * lean_m)


def boulder(at_m: Vec3, radii_m: Vec3, sides: int = 6) -> Shape:
    return mossy(ball(at_m, radii_m, STONE, sides, smooth=False, rough=0.18), 0.55)


def _log() -> Shape:
    wood = spun([(0, -1.3, 0xB89868), (0.24, -1.35, 0xB89868), (0.28, -1.35, 0x5E4A40), (0.25, 0, 0x5E4A40),
                 (0.22, 1.2, 0x5E4A40), (0, 1.5, 0xB89868)], 6, rough=0.1)
    fungi = joined(placed(toadstool(0xFFA040, 5), Vec3(x_m, 0.28, 0.05), 140 * x_m, scale=0.24) for x_m in (0.3, 0.55))
    return dabbed(placed(wood, UP * 0.08, roll_deg=90), MOSS, lambda spot: ease(0.5, 1, spot.normal.y)) + fungi


def undergrowth() -> Iterator[tuple[str, Shape]]:
    yield "blade_grass", _crossed(leafy(blades_png), 3, 0.45, 0.5, (0x2C5C4C, 0x78B890))
    yield "sedge", _crossed(leafy(sedge_png), 2, 0.42, 0.78, (0x3A5C58, 0xB8B0C8))
    yield "fern", _fern()
    yield "shrub", joined(clump(at_m, radius_m, (0x18423E, 0x58A880), leafy(leaves_png), 8)
                          for at_m, radius_m in ((UP * 0.5, 0.95), (Vec3(0.8, 0.3, 0.3), 0.65)))
    yield "briar", _briar()
    yield "glowcaps", joined(placed(toadstool(0xE8FFFF, 5), heading(130 * i) * (0.16 * i), 100 * i,
                                    scale=0.4 - 0.09 * i) for i in range(3))
    yield "stones", boulder(Vec3(), Vec3(0.5, 0.34, 0.4)) + boulder(Vec3(0.6, 0, 0.3), Vec3(0.22, 0.16, 0.2), 5)
    yield "log", _log()
