"""The plan of each room, and what follows from it: its maps, its water, and the unseen fence round it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from curves import ease, mix, spline
from flashlight.carpentry import block
from flashlight.surfaces import WATER, clad
from forest.clay import MATTE, plate
from forest.ground import FLOOR_M, HEIGHT_M, Field
from forest.places import Place
from icons import to_segment
from png import encode_png
from raster import Colour, blend, clamp, lit, noise, paint_png, rgb
from space import UP, Vec3

Point = tuple[float, float]  # x and z, in metres.

CELL_M = 1.6
WATER_M = -0.7


def _bumps(x: float, z: float, width_m: float, seed: int) -> float:
    return noise(x / width_m / 64, z / width_m / 64, (64, 64), seed)


def _from_line_m(x: float, z: float, line: Sequence[Point]) -> float:
    return min(to_segment(x, z, *ends) for ends in pairwise(line))


def _outside_m(x: float, z: float, outline: Sequence[Point]) -> float:
    """Negative inside."""
    loop = [*outline, outline[0]]
    crossings = sum((az > z) != (bz > z) and x < mix(ax, bx, (z - az) / (bz - az))
                    for (ax, az), (bx, bz) in pairwise(loop))
    return _from_line_m(x, z, loop) * (-1 if crossings % 2 else 1)


@dataclass(frozen=True)
class Land:
    """Level ground within an outline, and wooded banks all round it."""

    name: str
    size_m: Point
    outline: tuple[Point, ...]
    trodden_m: Field  # How far it is to bare earth.
    shore: tuple[Point, ...]
    sites: tuple[tuple[Point, ...], ...] = ()  # More level ground, for buildings and ways out.

    @cache
    def beyond_m(self, x: float, z: float) -> float:
        return min(_outside_m(x, z, outline) for outline in (self.outline, *self.sites))

    @cache
    def inland_m(self, x: float, z: float) -> float:
        return _outside_m(x, z, self.shore)

    def height_m(self, x: float, z: float) -> float:
        out_m, inland_m = self.beyond_m(x, z), self.inland_m(x, z)
        bank_m = ease(0, 3.5, out_m) * (1 + _bumps(x, z, 5, 60)) + ease(2, 26, out_m) * (4 + 4 * _bumps(x, z, 14, 61))
        return mix(FLOOR_M, bank_m * ease(0, 9, inland_m), ease(-2.4, 0.8, inland_m))

    def colour(self, x: float, z: float) -> Colour:
        colour = blend(rgb(0x3E5238), rgb(0x70744C), ease(0.25, 0.75, _bumps(x, z, 5, 62)))
        colour = blend(colour, rgb(0x4A4034), 0.8 * ease(0, 4, self.beyond_m(x, z)))
        bare = max(ease(1.4, -0.4, self.trodden_m(x, z) + _bumps(x, z, 3, 63) - 0.5), ease(2, 0, self.inland_m(x, z)))
        earth = blend(rgb(0x75624E), rgb(0x9C8870), _bumps(x, z, 4, 64))
        return lit(blend(colour, earth, bare), 0.85 + 0.3 * _bumps(x, z, 2, 65))

    def _grey_png(self, share: Field) -> bytes:
        return encode_png([[round(255 * clamp(share(x, z))) for x in self._places_m(0)] for z in self._places_m(1)],
                          [0x010101 * shade for shade in range(256)])

    def _places_m(self, axis: int) -> list[float]:
        cells = round(self.size_m[axis] / CELL_M)
        return [self.size_m[axis] * (i / cells - 0.5) for i in range(cells + 1)]

    def maps(self) -> Iterator[tuple[str, bytes]]:
        xs, zs = self._places_m(0), self._places_m(1)
        yield "colors", paint_png(len(xs), len(zs), lambda u, v: self.colour(xs[int(u * len(xs))],
                                                                             zs[int(v * len(zs))]))
        yield "heights", self._grey_png(lambda x, z: (self.height_m(x, z) - FLOOR_M) / HEIGHT_M)
        masks: dict[str, Callable[[float], float]] = {
            "woods": lambda out_m: ease(1.5, 2.5, out_m) * mix(1, 0.3, ease(10, 26, out_m)),
            "brush": lambda out_m: ease(-0.8, 0.4, out_m) * ease(6, 1, out_m),
            "turf": lambda out_m: ease(3, 0, out_m)}
        for name, share in masks.items():
            yield name, self._grey_png(lambda x, z: share(self.beyond_m(x, z)) * ease(0.5, 1.5, self.inland_m(x, z)) *
                                       ease(0.6, 1.8, self.trodden_m(x, z)))

    def edge(self) -> Place:
        """Its water, and what keeps characters inside its outline."""
        (west, east), (south, north) = ((min(axis) - 2, max(axis) + 2) for axis in zip(*self.shore))
        corners = (west, south), (west, north), (east, north), (east, south)
        place = Place(clad(plate((Vec3(x, WATER_M, z) for x, z in corners), 0x587C90, MATTE), WATER, 7))
        for (ax, az), (bx, bz) in pairwise([*self.outline, self.outline[0]]):
            place.add([], block(0.5, 7, math.hypot(bx - ax, bz - az) + 0.3, UP * -2),
                      Vec3((ax + bx) / 2, 0, (az + bz) / 2), math.degrees(math.atan2(bx - ax, bz - az)))
        return place


def road_x_m(z_m: float) -> float:
    return spline([(-78, 0), (-55, 7), (-36, 7), (-6, -7), (12, -7), (44, 0)], z_m)


def _verge(side: int, widths_m: Sequence[Point]) -> list[Point]:
    return [(road_x_m(z_m) + side * width_m, z_m) for z_m, width_m in widths_m]


def _rectangle(west: float, south: float, east: float, north: float) -> tuple[Point, ...]:
    return (west, south), (east, south), (east, north), (west, north)


_CUT: list[Point] = [(-43, 6.5), (-39.5, 3.8), (-35.5, 3.8), (-31, 7), (-21, 7.5), (-12, 7.5)]
_BRIDGE: list[Point] = [(52, 8), (58, 6.5), (60, 2.9), (78, 2.9), (80, 5), (88, 5)]
ROAD = Land(
    "road", (80, 232),
    (*_verge(1, [(-98, 7), (-78, 7), (-66, 7), (-58, 10.5), (-47, 10.5), *_CUT, (0, 7), (12, 7), (22, 10), (40, 12),
                 *_BRIDGE]),
     *_verge(-1, [(-98, 7), (-78, 7.5), (-66, 6.5), (-55, 6.5), *_CUT, (-5, 12), (9, 12), (16, 9), (28, 11), (42, 12),
                  *_BRIDGE])[::-1]),
    lambda x, z: min(abs(x - road_x_m(z)) - 4, math.hypot(x + 13, (z - 2) * 0.6) - 3.5, math.hypot(x - 14, z + 52) - 3),
    ((-42, 57), (-12, 62), (12, 62), (42, 66), (42, 80), (12, 76), (-12, 76), (-42, 72)),
    (_rectangle(-5, -118, 5, -95), _rectangle(-5, 85, 5, 118)))

_TRAIL: list[Point] = [(0, -66), (0, -54), (6, -42), (7, -31), (2, -19), (0, -8), (0, 12), (8, 9), (9, 24), (6, 34),
                       (6, 66)]
CABIN = Land(
    "cabin", (112, 144),
    ((4, -62), (5, -53), (11, -44), (17, -37), (17, -26), (9, -18), (6, -10), (14, -3), (19, 6), (19, 22), (14, 30),
     (9.5, 35), (8.2, 38), (9.5, 48), (2.5, 48), (3.8, 38), (2, 34), (-8, 28), (-15.5, 20), (-16, 5.4), (-28, 5.4),
     (-28, 2.6), (-16, 2.6), (-14, -3), (-6, -9), (-4, -19), (-4, -27), (-3, -37), (1, -44), (-4, -52), (-4, -62)),
    lambda x, z: min(_from_line_m(x, z, _TRAIL) - 0.9, to_segment(x, z, (0, 5), (-16, 4)) - 0.5,
                     _outside_m(x, z, _rectangle(-5.5, 10, 5.5, 21))),
    ((-17, -4), (-17, 20), (-22, 32), (-38, 42), (-50, 30), (-52, -8), (-40, -22), (-24, -15)),
    (_rectangle(3, 45, 9, 62), _rectangle(-3, -70, 3, -60)))

MILL = Land(
    "mill", (112, 136),
    ((4, -56), (7, -46), (6, -34), (24, -34), (26, -14), (24, 4), (18, 16), (2, 16.3), (2, 22), (-2, 22), (-2, 16.3),
     (-7.4, 16), (-7.4, 9), (-20, 9), (-21, -34), (-6, -34), (-6, -46), (-4, -56)),
    lambda x, z: min(abs(x) - 1.8 + max(z - 16, 0), math.hypot(x - 2, (z + 6) * 0.8) - 14,
                     to_segment(x, z, (4, -14), (19, -26)) - 3, to_segment(x, z, (2, 11), (14, 9)) - 5),
    ((-22, -70), (-21.5, 10), (-8.4, 10), (-8.4, 16.5), (-20, 16.5), (-24, 70), (-36, 70), (-35, -70)),
    (_rectangle(-19, 14, 13, 30), _rectangle(-3, -66, 3, -54)))

LANDS = ROAD, CABIN, MILL
