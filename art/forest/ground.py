"""The plan of each level, and the maps that follow from it: heights, colours, and where things may grow."""

import math
from collections.abc import Callable, Iterator

from curves import ease, mix
from icons import to_segment
from png import encode_png
from raster import Colour, blend, clamp, clouds, lit, noise, paint_png, rgb

Field = Callable[[float, float], float]  # Of x and z, in metres.

FOREST_M, GLADE_M = 140, 90
FLOOR_M, HEIGHT_M = -2.0, 12.75  # Of black and white in a height map. One shade is 5 cm, and one of them is 0.
WALL_M = 51.0
# Each has its x, z and radius. The paths run from the first to each of the others, and round those in this order.
CLEARINGS = {"middle": (0, 0, 11), "ruin": (0, 34, 14), "stone_ring": (32, 6, 9), "dead_grove": (21, -28, 8),
             "camp": (-18, -30, 8), "toadstools": (-31, 10, 9)}
_MIDDLE, *_AROUND = ((float(x), float(z)) for x, z, _ in CLEARINGS.values())
PATHS = [*((_MIDDLE, end) for end in _AROUND), *zip(_AROUND, [*_AROUND[1:], _AROUND[0]])]
FLOORS_RGB = {"ruin": 0x56645C, "stone_ring": 0x4C8484, "dead_grove": 0x747078, "camp": 0x8A6C54,
              "toadstools": 0x62568C}


def _bumps(x: float, z: float, width_m: float, seed: int) -> float:
    return noise(x / width_m / 64, z / width_m / 64, (64, 64), seed)


def from_paths_m(x: float, z: float) -> float:
    return min(to_segment(x, z, *path) for path in PATHS)


def _from_clearings_m(x: float, z: float) -> float:
    return min(math.hypot(x - cx, z - cz) - radius_m for cx, cz, radius_m in CLEARINGS.values())


def forest_height_m(x: float, z: float) -> float:
    hills_m = 3.4 * _bumps(x, z, 13, 50) + 0.6 * _bumps(x, z, 6, 51) - 1.5
    bank_m = 8 + 2 * _bumps(x, z, 9, 52)
    return mix(hills_m * ease(0, 9, _from_clearings_m(x, z)), bank_m, ease(49, 68, math.hypot(x, z)))


def _forest_colour(x: float, z: float) -> Colour:
    colour = blend(rgb(0x386A5C), rgb(0x5C946C), ease(0.25, 0.75, _bumps(x, z, 5, 53)))
    colour = blend(colour, rgb(0x64487C), 0.8 * ease(0.6, 0.85, _bumps(x, z, 8, 54)))
    for name, floor_rgb in FLOORS_RGB.items():
        cx, cz, radius_m = CLEARINGS[name]
        colour = blend(colour, rgb(floor_rgb), 0.9 * ease(radius_m + 3, radius_m - 3, math.hypot(x - cx, z - cz)))
    trodden = ease(2.5, 0.7, from_paths_m(x, z) + 1.2 * _bumps(x, z, 3, 55) - 0.6)
    colour = blend(colour, rgb(0xA8957E), trodden * mix(0.55, 0.95, ease(-6, 0, _from_clearings_m(x, z))))
    return lit(blend(colour, rgb(0x382C48), ease(46, 53, math.hypot(x, z))), 0.88 + 0.24 * _bumps(x, z, 2, 56))


def _outside_glade_m(x: float, z: float) -> float:
    return math.hypot(max(abs(x) - 10, 0), max(abs(z) - 21, 0))


def _glade_height_m(x: float, z: float) -> float:
    return ease(6, 26, _outside_glade_m(x, z)) * (4 + 5 * clouds(x / GLADE_M, z / GLADE_M, 5, 57))


def _from_glade_path_m(x: float, z: float) -> float:
    lane_m = abs(x - 0.9 * math.sin((z + 16) / 5.7)) + max(-19 - z, 0)
    return min(lane_m, to_segment(x, z, (0, -9), (9, -6)) + 0.4, math.hypot(x, (z - 3) * 0.7) - 3.4)


def _glade_colour(x: float, z: float) -> Colour:
    colour = blend(rgb(0x5E9C48), rgb(0xA0C458), _bumps(x, z, 4, 58))
    colour = blend(colour, rgb(0x40566A), ease(13, 23, z + 5 * _bumps(x, z, 3, 59) - 2.5))
    return blend(colour, blend(rgb(0xE0BC88), rgb(0x80707C), ease(12, 22, z)), ease(1.9, 0.6, _from_glade_path_m(x, z)))


def _grey_png(side_m: float, side_px: int, share: Field) -> bytes:
    places_m = [side_m * (i / (side_px - 1) - 0.5) for i in range(side_px)]
    return encode_png([[round(255 * clamp(share(x, z))) for x in places_m] for z in places_m],
                      [0x010101 * shade for shade in range(256)])


def _terrain(name: str, side_m: float, side_px: int, height_m: Field,
             colour: Callable[[float, float], Colour]) -> Iterator[tuple[str, bytes]]:
    span_m = side_m * side_px / (side_px - 1)  # The outermost pixels' centres are on the edge.
    yield f"{name}_heights", _grey_png(side_m, side_px, lambda x, z: (height_m(x, z) - FLOOR_M) / HEIGHT_M)
    yield f"{name}_colors", paint_png(side_px, side_px, lambda u, v: colour(span_m * (u - 0.5), span_m * (v - 0.5)))


def maps() -> Iterator[tuple[str, bytes]]:
    yield from _terrain("forest", FOREST_M, 81, forest_height_m, _forest_colour)
    yield from _terrain("glade", GLADE_M, 61, _glade_height_m, _glade_colour)

    def off_paths(x: float, z: float) -> float:
        return ease(1.2, 2.8, from_paths_m(x, z)) * ease(55, 52, math.hypot(x, z))

    def off_lane(x: float, z: float) -> float:
        return ease(1.2, 2.2, _from_glade_path_m(x, z))

    forest_masks: dict[str, Field] = {
        "woods": lambda x, z: from_paths_m(x, z) > 3.6 and _from_clearings_m(x, z) > 1 and math.hypot(x, z) < 49,
        "thickets": lambda x, z: off_paths(x, z) * ease(-1, 2, _from_clearings_m(x, z)),
        "turf": lambda x, z: off_paths(x, z) * mix(0.4, 1, ease(-3, 1, _from_clearings_m(x, z))) * ease(
            11, 14, math.hypot(x, z - CLEARINGS["ruin"][1])),
        "rim": lambda x, z: 53 < math.hypot(x, z) < 67,
    }
    glade_masks: dict[str, Field] = {
        "lawn": lambda x, z: off_lane(x, z) * ease(9, 4, _outside_glade_m(x, z)) * ease(21, 15, z),
        "copse": lambda x, z: 3 < _outside_glade_m(x, z) < 20 and z < 13 and math.hypot(x - 12, z + 6) > 7.5,
        "blight": lambda x, z: 1 < _outside_glade_m(x, z) < 21 and z > 15 and math.hypot(x, z - 20) > 4.5,
    }
    for side_m, masks in ((FOREST_M, forest_masks), (GLADE_M, glade_masks)):
        yield from ((f"mask_{name}", _grey_png(side_m, side_m, mask)) for name, mask in masks.items())
