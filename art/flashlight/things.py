"""What a level places by itself: lamps, supplies, the dark that blocks the way, and plants."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from flashlight.carpentry import BARK, IRON, STEEL, beam, block, log, metal, rock
from flashlight.surfaces import GRAIN, clad
from forest.clay import (THIN, Finish, Knot, Shape, Spot, ball, bend, box, changed, facet, glowing, heading, joined,
                         mixed, paired, placed, pole, shaded, spike, spun, tube)
from forest.places import Place
from forest.trees import fir, post
from forest.undergrowth import undergrowth
from plants import GOLDEN_ANGLE_DEG
from space import UP, Vec3

TAR = Finish("tar", 0.3, foliage=True)  # It writhes as leaves do.
VEIN = replace(glowing(0xFF3818, 2.2), foliage=True)


def street_lamp() -> Place:
    """Its bulb is 5 m over the origin, and its pole 1.8 m behind. The box on the pole holds spare supplies."""
    arm = tube(bend(Vec3(0, 4.4, -1.8), Vec3(0, 5.7, -1.5), UP * 5.35, (0.04, 0.04), (STEEL, STEEL), 5), 5)
    shade = spun([(0, 5.16, 0xFFFFFF), (0.42, 5.08, 0x38584C), (0.14, 5.3, 0x38584C), (0, 5.42, 0x38584C)], 10)
    locker = (metal(Vec3(0, 1.1, -1.6), Vec3(0.42, 0.52, 0.2), 0xC03024) +
              box(Vec3(0, 1.33, -1.5), Vec3(0.26, 0.07, 0.02), 0xFFFFFF) +
              box(Vec3(0, 1.235, -1.5), Vec3(0.07, 0.26, 0.021), 0xFFFFFF))
    bulb = ball(UP * 5.06, Vec3(0.13, 0.12, 0.13), 0, 6, glowing(0xFFE0A0, 8))
    return Place(log(Vec3(0, -0.5, -1.8), Vec3(0, 5.6, -1.8), 0.12) + arm + shade + locker + bulb,
                 [post(0.15, 5, Vec3(0, 0, -1.8))])


def floodlight() -> Place:
    """Its lamps are 6 m up and 0.5 m ahead."""
    lamp = placed(metal(UP * -0.2, Vec3(0.6, 0.42, 0.3), IRON) + box(Vec3(0, -0.16, 0.15), Vec3(0.52, 0.34, 0.02),
                                                                     0xE0E8E8), Vec3(0.42, 6.05, 0.22), pitch_deg=45)
    return Place(log(UP * -0.5, UP * 6.8, 0.14) + beam(Vec3(-0.8, 6.3, 0.12), Vec3(0.8, 6.3, 0.12), 0.1) +
                 paired(lamp) + metal(Vec3(0, 1.2, 0.18), Vec3(0.3, 0.45, 0.16), STEEL), [post(0.17, 6)])


def clot() -> Place:
    """Ropes of tar, 8 m across, round a knot that glows."""
    chance, black = Random("clot"), (0x1A1620, 0x3A3044)
    heart_m = UP * 1.5
    shape = ball(heart_m, Vec3(0.85, 0.95, 0.5), black[0], 9, TAR, rough=0.2)
    shape += ball(heart_m, Vec3(0.26, 0.42, 0.6), 0, 7, VEIN, rough=0.15)
    for rope in range(26):
        side = 1 if rope % 2 else -1
        root_m = Vec3(side * chance.uniform(1, 4.2), -0.2, chance.uniform(-0.7, 0.7))
        tip_m = Vec3(-side * chance.uniform(-2, 3.4), chance.uniform(0.6, 3.9), chance.uniform(-0.5, 0.5))
        pull_m = Vec3(root_m.x * chance.uniform(0.6, 1.3), chance.uniform(1.2, 4), chance.uniform(-0.6, 0.6))
        knots = bend(root_m, pull_m, tip_m, (chance.uniform(0.16, 0.36), 0.01), black, 7)
        shape += tube(knots, 5, TAR, rough=0.2)
        shape += joined(spike(knot.at_m, knot.at_m + heading(chance.uniform(0, 360), 30) * 0.55, 0.07, black, TAR)
                        for knot in knots[2:6:2])
    for vein in range(12):
        out = Vec3(heading(vein * 61).x, heading(vein * 61).z, 0)
        for face in (-1, 1):
            shape += tube([Knot(heart_m + out * reach_m + Vec3(chance.uniform(-0.08, 0.08), 0, face * z_m), thick_m, 0)
                           for reach_m, z_m, thick_m in ((0.2, 0.52, 0.03), (0.55, 0.46, 0.02), (0.95, 0.2, 0))], 3,
                          VEIN)
    pool = spun([(1, 0.05, black[0]), (0, 0.12, black[0])], 14, Finish("pool", 0.3), rough=0.25)
    return Place(shape + changed(pool, lambda spot: replace(spot, at_m=Vec3(4.2 * spot.at_m.x, spot.at_m.y,
                                                                            1.5 * spot.at_m.z))), [block(8.4, 3.4, 1)])


def _supplies() -> Iterator[tuple[str, Shape]]:
    brass = 0xE0B048
    cell = spun([(0, 0, IRON), (0.05, 0, IRON), (0.05, 0.12, IRON), (0.05, 0.121, 0xF0C020), (0.05, 0.2, 0xF0C020),
                 (0.015, 0.2, STEEL), (0.015, 0.22, STEEL), (0, 0.22, STEEL)], 8)
    bullet = spun([(0.018, 0, brass), (0.018, 0.08, brass), (0.015, 0.081, 0xB06840), (0, 0.12, 0xB06840)], 5)
    shell = spun([(0.028, 0, brass), (0.028, 0.04, brass), (0.027, 0.041, 0xD02820), (0.027, 0.16, 0xD02820),
                  (0, 0.16, 0x801810)], 6)
    yield "batteries", paired(placed(cell, Vec3(0.055)))
    for name, one, carton_rgb in (("rounds", bullet, 0x3C7850), ("shells", shell, 0xC8B890)):
        yield name, box(Vec3(), Vec3(0.28, 0.1, 0.16), carton_rgb) + joined(
            placed(one, Vec3(0.08 * i, 0.07, z_m)) for i in (-1, 0, 1) for z_m in (-0.035, 0.035))
    yield "first_aid", (box(Vec3(), Vec3(0.34, 0.26, 0.12), 0xF0F0E8) + box(UP * 0.1, Vec3(0.2, 0.06, 0.13), 0x28A058) +
                        box(UP * 0.03, Vec3(0.06, 0.2, 0.131), 0x28A058))
    yield "fuel_can", (metal(UP * -0.2, Vec3(0.15, 0.36, 0.3), 0xE03020) +
                       pole(Vec3(0, 0.2, -0.1), Vec3(0, 0.2, 0.06), 0.015, IRON) +
                       pole(Vec3(0, 0.15, 0.1), Vec3(0, 0.26, 0.2), 0.022, 0xF0C020))
    yield "note", box(Vec3(), Vec3(0.24, 0.008, 0.32), 0xFFF8E0) + joined(
        box(Vec3(0, 0.008, 0.04 * i), Vec3(0.18 - 0.02 * (i % 3), 0.002, 0.008), 0x384058) for i in range(-3, 4))


def _dead_tree() -> Shape:
    chance, bark = Random("dead"), 0x8C8478
    shape = tube([Knot(Vec3(0.02 * y_m, y_m, 0), radius_m, bark) for y_m, radius_m in
                  ((-0.8, 0.42), (0.6, 0.28), (6, 0.17), (11, 0))], 6, rough=0.1)
    for i in range(14):
        root_m, out = Vec3(0.1, 2.6 + 0.52 * i, 0), heading(i * GOLDEN_ANGLE_DEG) * chance.uniform(0.7, 1.1)
        reach_m = 2.6 - 0.13 * i
        shape += tube(bend(root_m, root_m + out * (0.7 * reach_m) - UP * 0.5, root_m + out * reach_m + UP * 0.3,
                           (0.07, 0), (bark, BARK), 2), 3)
    return clad(shape, GRAIN, upright=True)


def _spruce() -> Shape:
    """Solid, ragged tiers, which cost a software renderer far less than cut-out boughs do."""
    chance = Random("spruce")
    shape = spun([(0.36, -0.8, shaded(BARK, 0.6)), (0.24, 2.6, shaded(BARK, 0.4))], 4, smooth=True)
    for tier in range(6):
        reach_m, foot_m = 2.7 - 0.4 * tier, 1.2 + 1.85 * tier
        hem = [Spot(heading(36 * i + 50 * tier) * (reach_m * chance.uniform(0.85, 1.1) * (0.55 if i % 2 else 1)) +
                    UP * (foot_m + 0.75 * (i % 2)), 0x24382C if i % 2 else 0x4C6848) for i in range(10)]
        shape += joined(facet([hem[i - 1], hem[i], Spot(UP * (foot_m + 3.3), 0x1C2C24)], THIN) for i in range(10))
    return shape


def _wintry(shape: Shape, colour_rgb: int, share: float) -> Shape:
    """The Witherwood's plants, with the magic gone out of their colours."""
    return changed(shape, lambda spot: replace(spot, colour_rgb=mixed(spot.colour_rgb, colour_rgb, share)))


def things() -> Iterator[tuple[str, Place]]:
    yield from ((make.__name__, make()) for make in (street_lamp, floodlight, clot))
    yield from ((name, Place(shape)) for name, shape in _supplies())
    yield "spruce", Place(_spruce())
    yield "tall_fir", Place(_wintry(fir(4), 0x40482C, 0.55), [post(0.42, 4)])
    yield "dead_tree", Place(_dead_tree())
    yield "rock", Place(rock(Vec3(), Vec3(0.7, 0.5, 0.55)))
    plants = dict(undergrowth())
    for name, colour_rgb in (("blade_grass", 0x787C48), ("fern", 0x607038), ("shrub", 0x40502C)):
        yield name, Place(_wintry(plants[name], colour_rgb, 0.6))
