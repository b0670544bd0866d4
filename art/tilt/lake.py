"""The lake that every room stands in, and the land that comes down to it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

from curves import ease, polyline
from raster import Colour, blend, chance, clouds, lit, noise, paint_png, rgb
from scenery import Corner, Part
from solids import flat
from space import UP, Vec3
from tilt.gltf import Grained, Piece
from tilt.layout import WATER_M, Layout, Spot, neighbours
from tilt.stuff import WHITE, stone

BED_M = -2.6
ROUNDING_M = 2.5
RIPPLE_PX = 128
SWELL_M = 4.0  # The water sways as foliage does, by how far it is above its origin.
STEPS_OUT_M = (1, 1, 1, 1, 1, 1.5, 1.5, 2, 3, 4, 6, 10)  # The grid coarsens away from the room.

Stretch = tuple[float, float, float, float]  # Its west, north, east and south.


@dataclass(frozen=True)
class Coast:
    """Where there is land, and how it and the water look."""

    lands_m: Sequence[Stretch]
    beaches_m: Sequence[Stretch] = ()  # Where sand slopes from the floor into shallow water.
    height_m: float = 0.1
    turf_rgb: tuple[int, int] = (0x6FA548, 0xA9C85C)
    sand_rgb: int = 0xF0DCA8
    shallow_rgb: int = 0x78E4D4
    deep_rgb: int = 0x2A9CC0


@cache
def _ripples_png() -> bytes:
    """A net of light, as the sun throws through ripples."""
    def brush(u: float, v: float) -> Colour:
        x, y = 4 * u + 0.5 * noise(u, v, (6, 6), 90), 4 * v + 0.5 * noise(u, v, (6, 6), 91)
        nearest, second, *_ = sorted(math.hypot(i + chance(i % 4, j % 4, 92) - x, j + chance(i % 4, j % 4, 93) - y)
                                     for i in range(int(x) - 1, int(x) + 2) for j in range(int(y) - 1, int(y) + 2))
        net = (1 - ease(0.0, 0.13, second - nearest)) * ease(0.25, 0.75, noise(u, v, (3, 3), 94))
        return 0.66 + 0.34 * net, 0.88 + 0.12 * net, 0.91 + 0.09 * net

    return paint_png(RIPPLE_PX, RIPPLE_PX, brush)


@cache
def foam() -> Piece:
    """Along a metre of a wall that faces +Z."""
    part = Part("foam", glow_rgb=0x405050)
    for (left, near_m), (right, far_m) in pairwise(((-0.55, 0.05), (-0.25, 0.1), (0, 0.04), (0.3, 0.08), (0.55, 0.05))):
        flat(part, [Vec3(left, 0, -0.04), Vec3(left, 0, near_m), Vec3(right, 0, far_m), Vec3(right, 0, -0.04)], WHITE)
    return [part]


class Lake:
    def __init__(self, layout: Layout, coast: Coast) -> None:
        self.layout, self.coast = layout, coast
        # Land never comes up to a floor, where it would look like a way on.
        self._open = {near for spot in layout.cells if layout.is_floor(spot)
                      for _, near in neighbours(spot) if near not in layout.cells}
        self._heights_m: dict[tuple[float, float], float] = {}

    def height_m(self, x: float, z: float) -> float:
        if (x, z) not in self._heights_m:
            tops_m = [self.layout.top_m(spot) for spot in _around(x, z) if spot in self.layout.playable]
            if 0 in tops_m and any(_within_m(beach, x, z) > 0.8 for beach in self.coast.beaches_m):
                return -0.01
            level_m = self.coast.height_m
            profile = (-5, BED_M), (-1.5, -1.1), (0, WATER_M), (1.3, level_m), (14, level_m + 0.8)
            under_m = [self.layout.top_m(spot) - 0.12 for spot in _around(x, z) if spot in self.layout.cells]
            self._heights_m[x, z] = min([polyline(profile, self._inland_m(x, z)), *under_m])
        return self._heights_m[x, z]

    def _inland_m(self, x: float, z: float) -> float:
        wander_m = 2.5 * (clouds(x / 40, z / 40, 9, 95) - 0.5)
        inland_m = min([max(_within_m(land, x, z) for land in self.coast.lands_m) + wander_m,
                        *(1.8 * math.hypot(a + 0.5 - x, b + 0.5 - z) - 2.6 for a, b in self._open)])
        return max([inland_m, *(min(_within_m(beach, x, z) - 1.6, -0.6) + wander_m / 4
                                for beach in self.coast.beaches_m)])

    def land(self) -> Piece:
        part, coast = stone(), self.coast

        def corner(x: float, z: float) -> Corner:
            y = self.height_m(x, z)
            turf = blend(rgb(coast.turf_rgb[0]), rgb(coast.turf_rgb[1]), 2.4 * clouds(x / 30, z / 30, 8, 96) - 0.7)
            colour = blend(rgb(coast.sand_rgb), turf, ease(-0.05, coast.height_m, y))
            west_m, east_m, north_m, south_m = (self.height_m(x + a, z + b)
                                                for a, b in ((-1, 0), (1, 0), (0, -1), (0, 1)))
            slope = Vec3(west_m - east_m, 4.5, north_m - south_m)
            # Where the water is opaque the bed curls up to meet it and ends, or a low camera would see sky beneath.
            return Corner(Vec3(x, y if y > BED_M else WATER_M - 0.2, z), slope.unit(),
                          blend(colour, lit(rgb(coast.deep_rgb), 0.8), (WATER_M - y) / 1.8))

        for quad in self._quads(corner, ()):
            if any(self.height_m(one.position_m.x, one.position_m.z) > BED_M for one in quad):
                part.face(quad)
        return [part]

    def water(self) -> Piece:
        """To be put `SWELL_M` below the waterline. It is clear where shallow, and lighter still in a pool."""
        part = Grained("water", foliage=True, grain_png=_ripples_png(), grain_m=5, see_through=True)
        layout, coast = self.layout, self.coast

        def corner(x: float, z: float) -> Corner:
            depth_m = WATER_M - self.height_m(x, z)
            if any(spot in layout.cells and layout.cells[spot].prefab == "block" and layout.top_m(spot) < WATER_M
                   for spot in _around(x, z)):
                depth_m = 0.4
            colour = blend(rgb(coast.shallow_rgb), rgb(coast.deep_rgb), (depth_m - 0.3) / 1.7)
            return Corner(Vec3(x, SWELL_M, z), UP, [*blend(WHITE, colour, 0.55 + 3 * depth_m),
                                                    polyline(((0, 0.55), (0.5, 0.68), (WATER_M - BED_M, 1)), depth_m)])

        for quad in self._quads(corner, (30, 400)):
            part.face(quad)
        # See-through things are drawn in the order of their middles. With the lake's far off, it is always first.
        part.face([corner(x, z) for x, z in ((0, -1500), (-500, -480), (500, -480))])
        return [part]

    def _quads(self, corner: Callable[[float, float], Corner], further_m: Sequence[float]) -> Iterator[list[Corner]]:
        """The grid, less what lies well under the room's floors."""
        layout, corner = self.layout, cache(corner)
        out_m = list(accumulate((*STEPS_OUT_M, *further_m)))
        xs, zs = ([*(low - m for m in reversed(out_m)), *range(low, high + 1), *(high + m for m in out_m)]
                  for low, high in ((layout.west, layout.east), (layout.north, layout.south)))
        for west, east in pairwise(xs):
            for north, south in pairwise(zs):
                points = (west, north), (west, south), (east, south), (east, north)
                if any(layout.top_m(spot) < WATER_M for x, z in points for spot in _around(x, z)):
                    yield [corner(x, z) for x, z in points]


def _within_m(stretch: Stretch, x: float, z: float) -> float:
    """How far a point is inside a stretch with rounded corners."""
    west, north, east, south = stretch
    across_m, along_m = max(west - x, x - east) + ROUNDING_M, max(north - z, z - south) + ROUNDING_M
    return ROUNDING_M - math.hypot(max(across_m, 0), max(along_m, 0)) - min(max(across_m, along_m), 0)


def _around(x: float, z: float) -> list[Spot]:
    """The cells that a point touches."""
    return [(math.floor(x + a), math.floor(z + b)) for a in (-0.01, 0.01) for b in (-0.01, 0.01)]
