"""Small faceted things: pickups, the target's pyramid, the felball and the frost nova."""

import math
from collections.abc import Iterator
from itertools import combinations
from random import Random

from forest.clay import (BRIGHT, Finish, Knot, Shape, ball, glowing, heading, joined, mixed, placed, plate, shaded,
                         spike, spun, tube)
from space import UP, Vec3

HOVER_M = 0.75
CORK, GLASS = 0xB07A48, 0xD8F0FF


def _cut(shape: Shape) -> Shape:
    """Gives each facet a tone of its own, so that the facets show although nothing lights them."""
    chance = Random(len(shape))
    tones = [0.8 + 0.25 * patch.spots[0].normal.y + chance.uniform(-0.14, 0.2) for patch in shape]
    return joined(plate([spot.at_m for spot in patch.spots],
                        mixed(shaded(patch.spots[0].colour_rgb, min(tone, 1)), 0xFFFFFF, 1.6 * (tone - 0.95)), BRIGHT)
                  for patch, tone in zip(shape, tones))


def _flask(outline_m: list[tuple[float, float]], colour_rgb: int, sides: int) -> Shape:
    neck_m = outline_m[-1][1]
    top = [(0.075, 0, GLASS), (0.07, 0.1, GLASS), (0.11, 0.13, GLASS), (0.06, 0.15, CORK), (0.075, 0.24, CORK),
           (0, 0.24, CORK)]
    return _cut(spun([*((radius_m, height_m, colour_rgb) for radius_m, height_m in outline_m),
                      *((radius_m, neck_m + rise_m, part_rgb) for radius_m, rise_m, part_rgb in top)], sides))


def _tetrahedron() -> Shape:
    """A face in the colour of each thing that it may give."""
    top_m, base_m = UP * 0.42, [heading(120 * i) * (0.42 * math.sqrt(8) / 3) - UP * 0.14 for i in range(3)]
    sides = joined(plate([top_m, base_m[i - 1], base_m[i]], colour_rgb, BRIGHT)
                   for i, colour_rgb in enumerate((0xFF4A58, 0x4A9CFF, 0x5CF0B0)))
    edges = joined(tube([Knot(end_m, 0.02, 0xFFF4D0) for end_m in ends_m], 3, BRIGHT)
                   for ends_m in combinations([top_m, *base_m], 2))
    return placed(sides + plate(base_m, 0xFFD84A, BRIGHT) + edges, pitch_deg=20, roll_deg=15, scale=0.9)


def felball() -> tuple[Shape, list[Shape]]:
    """Plates of black crust over green fire, so that its spin shows; and its hull."""
    size_m = Vec3(0.35, 0.35, 0.35)
    crust: Shape = []
    for patch in ball(Vec3(), size_m, 0, 7, smooth=False):
        middle_m = sum((spot.at_m for spot in patch.spots), Vec3()) * (1 / len(patch.spots))
        crust += plate([middle_m.toward(spot.at_m, 0.72) * 1.04 for spot in patch.spots], 0x1C2418)
        if len(crust) % 2:
            crust += spike(middle_m, middle_m * 1.55, 0.06, (0x1C2418, 0x6A8A3A))
    return ball(Vec3(), size_m, 0, 7, glowing(0x8CFF2E, 2.4), smooth=False) + crust, [ball(Vec3(), size_m, 0, 12)]


def tokens() -> Iterator[tuple[str, Shape]]:
    gem = spun([(0, -0.3, 0x3CE8A8), (0.3, 0.08, 0x6CFFD0), (0.18, 0.23, 0xB0FFE8), (0, 0.23, 0xB0FFE8)], 7)
    pickups = {
        "health_potion": _flask([(0, -0.26), (0.15, -0.26), (0.27, -0.1), (0.24, 0.06), (0.075, 0.17)], 0xFF2E44, 7),
        "mana_potion": _flask([(0, -0.27), (0.2, -0.27), (0.26, -0.19), (0.075, 0.18)], 0x2E86FF, 6),
        "gem": _cut(gem), "random_pickup": _tetrahedron()}
    yield from ((name, placed(shape, UP * HOVER_M)) for name, shape in pickups.items())
    yield "target", _cut(spun([(0, 0, 0xFFC21E), (0.25, 0.42, 0xFFE070), (0, 0.42, 0xFFE070)], 4))
    frost = Finish("frost", unlit=True, two_sided=True, opacity=0.5)
    yield "nova", ball(Vec3(), Vec3(0.5, 0.5, 0.5), 0x9CDCFF, 32, frost)
