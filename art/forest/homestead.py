"""Wren's home in the glade, and the arch of roots that leads out of it. The origin is the middle of the glade."""

from itertools import pairwise, product
from random import Random

from forest.clay import (BRIGHT, THIN, Knot, Shape, Spot, ball, bend, box, facet, glowing, heading, joined, paired,
                         placed, plate, pole, shaded, sheet, spike, spun, tube)
from forest.places import WOOD, Place
from forest.trees import post
from forest.undergrowth import STONE, THORN, VINE, mossy, thorny_arc
from plants import GOLDEN_ANGLE_DEG
from space import UP, Vec3

PLASTER, BEAM, PLANK, THATCH = 0xF4E4C4, 0x5A3C2C, 0xB08858, 0xD8A850
FENCE_X_M, FENCE_BACK_M, FENCE_FRONT_M = 10.5, -22.0, 20.0


def _roof(half_length_m: float, half_depth_m: float, rise_m: float, colour_rgb: int, layers: int) -> Shape:
    """Its ridge runs along X. It is laid in shaggy layers, from eaves at a height of 0."""
    chance = Random(layers)

    def row(share: float, lift_m: float, tone: float) -> list[Spot]:
        return [Spot(Vec3(half_length_m * i / 6, rise_m * share + lift_m + chance.uniform(-0.015, 0.015) * rise_m,
                          half_depth_m * (1 - share)), shaded(colour_rgb, tone * chance.uniform(0.88, 1.05)))
                for i in range(-6, 7)]

    rows = [row(layer / layers, lift_m, tone) for layer in range(layers)
            for lift_m, tone in ((0, 0.6), (0.07 * rise_m, 1))]
    side = sheet([*rows, row(1, 0, 0.9)], THIN)
    end_m = Vec3(half_length_m, rise_m, 0)
    ridge = pole(end_m.mirrored(), end_m, 0.07 * rise_m, shaded(colour_rgb, 0.8))
    return side + placed(side, yaw_deg=180) + ridge


def _window() -> Shape:
    bars = box(UP * -0.45, Vec3(0.07, 0.9, 0.14), BEAM) + box(UP * -0.03, Vec3(0.9, 0.07, 0.14), BEAM)
    blooms = joined(ball(Vec3(0.2 * i, -0.44, 0.2), Vec3(0.12, 0.1, 0.1), (0xF06078, 0x68A848)[i % 2], 5)
                    for i in range(-2, 3))
    trough = box(Vec3(0, -0.72, 0.15), Vec3(1.1, 0.22, 0.3), PLANK)
    shutters = paired(box(Vec3(0.66, -0.5, 0), Vec3(0.4, 1, 0.12), 0x3C8C8C))
    return box(UP * -0.45, Vec3(0.9, 0.9, 0.08), 0, glowing(0xFFB858, 1.6)) + bars + blooms + shutters + trough


def _cottage() -> Shape:
    """Its door faces +Z."""
    frame = joined(box(Vec3(x_m, 0, z_m), Vec3(0.22, 2.7, 0.22), BEAM) for x_m in (0.85, 3.2) for z_m in (-2.4, 2.4))
    gable = (plate([Vec3(3.2, 2.7, -2.4), Vec3(3.2, 4.9, 0), Vec3(3.2, 2.7, 2.4)], PLASTER) +
             box(Vec3(3.2, 2.7, 0), Vec3(0.14, 2.1, 0.2), BEAM) + placed(_window(), Vec3(3.2, 1.6, 0), 90))
    door = (box(Vec3(0, 0.2, 2.42), Vec3(1.1, 1.95, 0.1), 0xB0443A) + box(Vec3(0, 0, 2.8), Vec3(1.5, 0.2, 0.7), STONE) +
            ball(Vec3(0.36, 1.1, 2.5), Vec3(0.05, 0.05, 0.05), THATCH, 4))
    walls = (box(Vec3(), Vec3(6.4, 2.7, 4.8), PLASTER) + box(UP * 2.55, Vec3(6.55, 0.2, 4.95), BEAM) +
             mossy(box(UP * -0.2, Vec3(6.55, 0.65, 4.95), STONE), 0.3))
    chimney = box(Vec3(1.9, 3.6, -0.6), Vec3(0.85, 2.3, 0.85), STONE, taper=0.85)
    return (walls + paired(frame + gable + placed(_window(), Vec3(2, 1.55, 2.4))) + door + chimney +
            placed(_roof(3.8, 3.1, 2.7, THATCH, 4), UP * 2.35))


def _hutch() -> Shape:
    """Empty, with its door torn off. It faces +Z."""
    legs = joined(box(Vec3(0.75, 0, z_m), Vec3(0.1, 1.35, 0.1), BEAM) for z_m in (-0.4, 0.4))
    walls = (box(UP * 0.5, Vec3(1.55, 0.08, 0.85), THATCH) +
             box(Vec3(0, 0.5, -0.4), Vec3(1.5, 0.85, 0.05), shaded(PLANK, 0.6)) +
             box(Vec3(-0.45, 0.5, 0.4), Vec3(0.6, 0.85, 0.05), PLANK))
    door = (joined(box(Vec3(0.17 * i, 0, 0), Vec3(0.04, 0.8, 0.04), PLASTER) for i in range(-2, 3)) +
            joined(box(UP * y_m, Vec3(0.85, 0.08, 0.06), PLANK) for y_m in (0, 0.75)))
    return (paired(legs + box(Vec3(0.75, 0.5, 0), Vec3(0.05, 0.85, 0.8), PLANK)) + walls +
            placed(_roof(0.98, 0.62, 0.42, 0xB0443A, 2), UP * 1.3) + placed(door, Vec3(0.75, 0, 1.0), 20, -38, 10))


def _carrots() -> Shape:
    carrot = spun([(0.06, 0, 0xF07820), (0.05, 0.07, 0xF07820), (0, 0.09, 0xF07820)], 5) + joined(
        spike(UP * 0.05, heading(120 * i, 65) * 0.42, 0.04, (0x3C8C38, 0x8CD050)) for i in range(3))
    bed = ball(Vec3(), Vec3(0.35, 0.14, 2.0), 0x6A4830, 6)
    bed += joined(placed(carrot, Vec3(0, 0.08, 0.5 * i), 50 * i) for i in range(-3, 4))
    return joined(placed(bed, Vec3(0.8 * row, 0, 0)) for row in range(3))


def _fence(place: Place, start_m: Vec3, end_m: Vec3) -> None:
    chance = Random(repr(start_m))
    count = round((end_m - start_m).length() / 2.2)
    feet_m = [start_m.toward(end_m, i / count) for i in range(count + 1)]
    for foot_m in feet_m:
        place.add(pole(foot_m, foot_m + heading(chance.uniform(0, 360), 86) * 1.25, 0.085, shaded(PLANK, 0.8), 4))
    for ends_m, height_m in product(pairwise(feet_m), (0.5, 0.98)):
        rail = [Knot(end_m + UP * (height_m + chance.uniform(-0.06, 0.06)), 0.06, PLANK) for end_m in ends_m]
        place.add(tube(rail, 4))
    span_m = end_m - start_m
    place.add([], box(start_m.toward(end_m, 0.5) - UP, Vec3(abs(span_m.x) + 0.3, 7, abs(span_m.z) + 0.3), 0))


def _root_arch() -> Shape:
    """Two trees that have wound together over a way into the dark."""
    trunk = bend(Vec3(2.7, -0.4, 0), Vec3(3.3, 5.4, 0), Vec3(-1.2, 5.6, 0.3), (0.8, 0.25), (0x54444C, 0x6E5A60), 8)
    wound = [Knot(knot.at_m + heading(95 * i) * knot.radius_m, 0.2 - 0.012 * i, VINE) for i, knot in enumerate(trunk)]
    thorns = joined(spike(knot.at_m, knot.at_m + heading(i * GOLDEN_ANGLE_DEG, 35) * (knot.radius_m + 0.9), 0.22,
                          (VINE, THORN)) for i, knot in enumerate(trunk[1:]))
    roots = joined(tube(bend(UP * 1.2, UP * 0.1 + out * 0.8, UP * -0.2 + out * 2.2, (0.45, 0), (0x54444C, WOOD)), 4)
                   for out in map(heading, (80, 140, 190)))
    roots = placed(roots, Vec3(2.7, 0, 0))
    edge_m = [Vec3(x, y, 1.2) for x, y in ((2.7, -0.1), (2.7, 2.6), (1.8, 4.6), (0, 5.4))]
    dark = joined(facet([Spot(Vec3(0, 1.2, 1.2), 0x8A48C8), Spot(a_m, 0x140A24), Spot(b_m, 0x140A24)], BRIGHT)
                  for a_m, b_m in zip([Vec3(0, -0.1, 1.2), *edge_m], edge_m))
    return paired(mossy(tube(trunk, 7, smooth=False, rough=0.14) + roots, 0.4) + tube(wound, 4) + thorns + dark)


def barrier() -> Place:
    spans_m = ((2.0, -0.8), (-2.0, 0.8), (1.0, -1.8), (-1.2, 1.6), (1.8, -1.0), (-1.7, 1.1))
    canes = joined(thorny_arc(Vec3(start_m, -0.2, 0.12 * i - 0.3), Vec3(end_m, 0, 0.2 - 0.1 * i), 1.3 + 0.42 * i,
                              0.17, 7) for i, (start_m, end_m) in enumerate(spans_m))
    return Place(canes, [box(UP * -0.5, Vec3(4.6, 5, 0.8), 0)])


def homestead() -> Place:
    place = Place()
    place.add(_cottage(), box(Vec3(), Vec3(6.6, 6, 5), 0), Vec3(11.6, 0, -6), -90, wall=True)
    place.add(_hutch(), box(Vec3(), Vec3(1.6, 1.6, 0.9), 0), Vec3(-5.6, 0, -10), 130, 1.2)
    place.add(_carrots(), None, Vec3(-9, 0, -14))
    place.add(_root_arch(), box(Vec3(0, -1, 2.2), Vec3(7, 7, 0.5), 0), Vec3(0, 0, FENCE_FRONT_M))
    for side in (-1, 1):
        back_m, front_m = (Vec3(side * FENCE_X_M, 0, z_m) for z_m in (FENCE_BACK_M, FENCE_FRONT_M))
        _fence(place, back_m, Vec3(0, 0, FENCE_BACK_M))
        _fence(place, front_m, Vec3(side * 3, 0, FENCE_FRONT_M))
        for start_m, end_m in ([(back_m, front_m)] if side < 0 else
                               [(back_m, Vec3(FENCE_X_M, 0, -9.2)), (Vec3(FENCE_X_M, 0, -2.8), front_m)]):
            _fence(place, start_m, end_m)
        place.add([], post(0.8, 6) + post(0.8, 6, Vec3(0, 0, 2)), Vec3(side * 2.75, 0, FENCE_FRONT_M))
    return place
