"""The landmarks of the forest's clearings. Each is one model, whose origin is the middle of its clearing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from forest.clay import (THIN, Knot, Shape, Spot, ball, bend, box, facet, glowing, heading, joined, mixed, paired,
                         placed, plate, pole, shaded, spike, spun, tube)
from forest.ground import CLEARINGS, WALL_M, forest_height_m, from_paths_m
from forest.trees import post, snag
from forest.undergrowth import STONE, boulder, mossy, thorny_arc, toadstool
from space import FORWARD, UP, Vec3

WOOD, IRON, BONE = 0x6A5040, 0x343844, 0xE8E0C8
RUNE = glowing(0x50E0FF, 2.2)
CANDLE = glowing(0xFFB050)


@dataclass
class Place:
    """What is seen, and the convex hulls that are solid. Walls are those that are too big for the camera to pass."""

    shape: Shape = field(default_factory=list)
    hulls: list[Shape] = field(default_factory=list)
    walls: list[Shape] = field(default_factory=list)

    def add(self, shape: Shape, hull: Shape | None = None, at_m: Vec3 = Vec3(), yaw_deg: float = 0.0,
            scale: float = 1.0, *, wall: bool = False) -> None:
        self.shape += placed(shape, at_m, yaw_deg, scale=scale)
        if hull:
            (self.walls if wall else self.hulls).append(placed(hull, at_m, yaw_deg, scale=scale))


def rim(clearing: str, radius_m: float, count: int, clear_m: float = 3.0) -> Iterator[tuple[Vec3, float]]:
    """Even places round a clearing, but for those on its paths, each with the yaw that faces the middle."""
    x, z, _ = CLEARINGS[clearing]
    for yaw_deg in (360 * (i + 0.5) / count for i in range(count)):
        at_m = heading(yaw_deg) * radius_m
        if from_paths_m(x + at_m.x, z + at_m.z) > clear_m:
            yield at_m, yaw_deg + 180


def flagstones(rings_m: list[float], kept: float, seed: str) -> Shape:
    """Rings of paving, with gaps where the moss has won."""
    chance = Random(seed)
    shape: Shape = []
    for inner_m, outer_m in zip(rings_m, rings_m[1:]):
        count, start_deg = round(5 * outer_m / (outer_m - inner_m)), chance.uniform(0, 360)
        for stone in range(count):
            if chance.random() > kept + 0.6 * (1 - outer_m / rings_m[-1]):
                continue
            outline = ((inner_m + 0.06, 0.04), (outer_m - 0.16, 0.04), (outer_m - 0.06, 0.14), (outer_m - 0.06, 0.96),
                       (inner_m + 0.16, 0.96), (inner_m + 0.06, 0.84))
            tone_rgb = shaded(STONE, chance.uniform(0.74, 1.0))
            shape += facet([Spot(heading(start_deg + 360 * (stone + across) / count) * radius_m + UP * 0.025,
                                 mixed(tone_rgb, 0x46705C, 0.9 * chance.random() ** 2))
                            for radius_m, across in outline])
    return shape


def _runes(seed: int, z_m: float) -> Shape:
    chance = Random(seed)
    strokes = []
    for y_m in (1.1, 1.65, 2.2):
        strokes += [(0.0, y_m - 0.2, 0.0, y_m + 0.2)]
        strokes += [(0.0, y_m + chance.uniform(-0.1, 0.2), x_m, y_m + chance.uniform(-0.2, 0.2))
                    for x_m in (-0.17, 0.17)]
    return joined(tube([Knot(Vec3(x0, y0, z_m), 0.026, 0), Knot(Vec3(x1, y1, z_m), 0.026, 0)], 3, RUNE)
                  for x0, y0, x1, y1 in strokes)


def _menhir(seed: int) -> Shape:
    profile_m = ((-0.4, 0.85), (1.2, 0.8), (2.7, 0.7), (3.5, 0.45), (3.7, 0))
    stone = tube([Knot(Vec3(0.04 * (seed % 3) * y_m / 3, y_m, 0), radius_m, STONE) for y_m, radius_m in profile_m], 6,
                 smooth=False, flat=0.55, rough=0.07)
    return mossy(stone) + _runes(seed, 0.41)


def lantern() -> Shape:
    """It hangs from a crook, 0.6 m ahead and 2.1 m up."""
    crook = tube([*bend(UP * -0.3, Vec3(0.1, 1.2, -0.15), UP * 2.4, (0.09, 0.06), (WOOD, WOOD)),
                  *bend(UP * 2.4, Vec3(0, 3, 0.2), Vec3(0, 2.55, 0.62), (0.06, 0.025), (WOOD, WOOD))[1:]], 5)
    lamp = (spun([(0.1, 0, 0), (0.15, 0.3, 0)], 5, CANDLE) +
            spun([(0, -0.06, IRON), (0.13, 0, IRON), (0, 0.01, IRON)], 5) +
            spun([(0, 0.29, IRON), (0.22, 0.29, IRON), (0.03, 0.45, IRON), (0, 0.65, IRON)], 5))
    return crook + placed(lamp, Vec3(0, 1.95, 0.6))


def shrine() -> Place:
    """A stone lantern, whose flame is 1.15 m up."""
    stone = spun([(0.55, -0.2, STONE), (0.5, 0.16, STONE), (0.22, 0.24, STONE), (0.17, 0.8, STONE), (0.4, 0.95, STONE),
                  (0, 0.95, STONE)], 6)
    stone += spun([(0, 1.4, STONE), (0.58, 1.38, STONE), (0.16, 1.68, STONE), (0, 1.95, STONE)], 6)
    bars = joined(pole(heading(60 * i + 30) * 0.3 + UP * 0.94, heading(60 * i + 30) * 0.3 + UP * 1.4, 0.04, STONE, 4)
                  for i in range(6))
    return Place(mossy(stone + bars, 0.4) + ball(UP * 1.16, Vec3(0.15, 0.2, 0.15), 0, 6, CANDLE), [post(0.4, 1.9)])


def _middle() -> Place:
    place = Place(flagstones([0.1, 0.9, 1.7, 2.5, 3.3, 4.1], 0.5, "middle"))
    for at_m, yaw_deg in rim("middle", 11.2, 17, 4):
        place.add(boulder(UP * 0.2, Vec3(1.2, 0.9, 0.8), 7), post(0.95, 1.0), at_m, yaw_deg)
    return place


def _stone_ring() -> Place:
    place = Place(flagstones([0.2, 1.3, 2.4], 0.8, "ring"))
    place.add(spun([(2.62, 0.04, 0), (2.54, 0.04, 0)], 24, RUNE))
    stands = list(rim("stone_ring", 8.6, 17, 2.6))
    for i, (at_m, yaw_deg) in enumerate(stands):
        place.add(_menhir(i), post(0.7, 3.6), at_m, yaw_deg)
    for (a_m, a_deg), (b_m, b_deg) in list(zip(stands, stands[1:]))[::2]:
        if (a_m - b_m).length() < 3.5:
            place.add(mossy(box(UP * 3.35, Vec3(4.4, 0.75, 0.95), STONE, taper=0.92)), None, a_m.toward(b_m, 0.5),
                      (a_deg + b_deg) / 2)
    return place


def _toadstools() -> Place:
    place, chance = Place(), Random("toadstools")
    for i, (at_m, yaw_deg) in enumerate(rim("toadstools", 9, 13, 2.8)):
        cap_rgb = (0x38D0E8, 0xD858E0, 0x6C8CFF)[i % 3]
        place.add(toadstool(cap_rgb, 10), post(0.11, 0.7), at_m, yaw_deg - 90, chance.uniform(5.2, 6.6) - 3 * (i % 2))
        place.add(toadstool(cap_rgb, 7), None, at_m + heading(yaw_deg + 50) * 1.3, 70 * i, chance.uniform(0.8, 1.3))
    return place


def _skull() -> Shape:
    sockets = paired(ball(Vec3(0.08, 0.02, 0.15), Vec3(0.05, 0.05, 0.04), 0, 4, glowing(0xFF5020)))
    horns = paired(tube(bend(Vec3(0.12, 0.1, 0), Vec3(0.45, 0.1, 0), Vec3(0.4, 0.5, 0.1), (0.06, 0), (BONE, BONE)), 4))
    return (ball(Vec3(), Vec3(0.2, 0.19, 0.19), BONE, 6) + box(Vec3(0, -0.26, 0.08), Vec3(0.18, 0.16, 0.2), BONE) +
            sockets + horns)


def _camp() -> Place:
    """Its fire is in a pit that can be walked over."""
    pit = joined(boulder(heading(40 * i) * 0.95, Vec3(0.28, 0.2, 0.28), 5) +
                 pole(heading(40 * i + 20) * 0.7, UP * 0.45, 0.06, 0x30221E, 4) for i in range(9))
    place = Place(placed(pit, Vec3(-2, 0, -3.5)))
    hide = spun([(1.7, -0.1, 0x6A2C28), (1.2, 0.9, 0xB0503C), (1.05, 1.2, 0xE0B880), (0.9, 1.5, 0xB0503C),
                 (0.16, 2.8, 0x8A3A30)], 7, THIN, rough=0.05)
    tent = hide + plate([Vec3(-0.5, 0, 1.56), Vec3(0.5, 0, 1.56), Vec3(0, 1.45, 0.93)], 0x0C080C)
    tent += joined(pole(out * 0.3 + UP * 2.3, out * -0.35 + UP * 3.6, 0.04, WOOD, 3)
                   for out in map(heading, range(0, 360, 90)))
    banner_m = ((-0.45, 1.9), (-0.35, 0.9), (0, 0.6), (0.4, 1.0), (0.45, 1.93))
    totem = (pole(UP * -0.2, UP * 2.4, 0.08, WOOD) + pole(Vec3(-0.6, 1.9, 0), Vec3(0.6, 1.95, 0), 0.04, WOOD, 4) +
             placed(_skull(), UP * 2.5) + plate([Vec3(x, y, 0.09) for x, y in banner_m], 0xC02C30))
    stakes = joined(spike(Vec3(0.45 * i, -0.2, 0), Vec3(0.55 * i, 2.2 - 0.25 * (i % 2), -0.5), 0.2, (WOOD, 0xB89868))
                    for i in range(-2, 3))
    props = (tent, post(1.4, 2.5)), (totem, post(0.14, 2.4)), (stakes, box(Vec3(), Vec3(2.2, 2, 0.4), 0))
    for (at_m, yaw_deg), (shape, hull) in zip(rim("camp", 8.6, 16, 2.8), cycle(props)):
        place.add(shape, hull, at_m, yaw_deg, wall=shape is tent)
    return place


def _dead_grove() -> Place:
    place, chance = Place(), Random("graves")
    slab = (box(UP * -0.2, Vec3(0.75, 1.1, 0.18), STONE) +
            box(UP * 0.9, Vec3(0.75, 0.25, 0.18), shaded(STONE, 1.12), taper=0.5))
    cross = box(UP * -0.2, Vec3(0.2, 1.7, 0.17), STONE) + box(UP * 0.95, Vec3(0.8, 0.2, 0.15), STONE)
    candle = pole(Vec3(), UP * 0.2, 0.04, BONE, 4) + ball(UP * 0.28, Vec3(0.03, 0.06, 0.03), 0, 4, CANDLE)
    for i, (at_m, yaw_deg) in enumerate(rim("dead_grove", 7.4, 24, 2.6)):
        stone = placed(cross if i % 3 == 0 else slab, pitch_deg=chance.uniform(-12, 12),
                       roll_deg=chance.uniform(-12, 12))
        mound = ball(FORWARD * 1.0, Vec3(0.45, 0.16, 0.9), 0x54484C, 6, smooth=False)
        place.add(mossy(stone, 0.45) + mound + placed(candle, Vec3(0.45, 0, 0.3)), post(0.3, 1.2), at_m, yaw_deg)
    for at_m, yaw_deg in rim("dead_grove", 9.2, 7, 3.2):
        place.add(snag(), post(0.58, 4), at_m, yaw_deg, 1.15)
    return place


def _boundary() -> Place:
    """Great brambles all round the forest, and a wall inside them."""
    place, chance = Place(), Random("boundary")

    def on_ground(yaw_deg: float, out_m: float) -> Vec3:
        at_m = heading(yaw_deg) * (WALL_M + out_m)
        return at_m + UP * (forest_height_m(at_m.x, at_m.z) - 0.4)

    for yaw_deg in range(0, 360, 4):
        reach_deg = chance.uniform(6, 10) * (1 if yaw_deg % 8 else -1)
        root_m = on_ground(yaw_deg, chance.uniform(0.3, 1.5))
        tip_m = on_ground(yaw_deg + reach_deg, chance.uniform(0, 1.5))
        place.add(thorny_arc(root_m, tip_m, chance.uniform(2.2, 5), 0.42))
    for yaw_deg in range(0, 360, 12):
        place.add([], box(UP * -3, Vec3(11.5, 16, 2), 0), heading(yaw_deg) * (WALL_M + 0.7), yaw_deg)
    return place


def places() -> Iterator[tuple[str, Place]]:
    for make in (_middle, _stone_ring, _toadstools, _camp, _dead_grove, _boundary, shrine):
        yield make.__name__.lstrip("_"), make()
    yield "lantern", Place(lantern(), [post(0.12, 2.4)])
