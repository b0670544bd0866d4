"""What Tallow Creek is made of. The pictures are pale and repeat, and take their colour from the vertices."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from curves import ease
from forest.clay import Finish, Patch, Shape, Spot
from raster import Brush, Colour, blend, chance, clouds, lit, noise, paint_png, rgb
from space import Vec3
from tiles import paving, planks, shingles

WHITE = (1.0, 1.0, 1.0)


def _grain(u: float, v: float) -> Colour:
    return lit(WHITE, 0.55 + 0.28 * noise(u, v, (3, 40), 70) + 0.2 * noise(u, v, (8, 64), 71))


def _boards(u: float, v: float) -> Colour:
    return lit(planks(u, v), 0.62 + 0.55 * noise(u, v, (3, 14), 72))


def _shingles(u: float, v: float) -> Colour:
    return blend(shingles(u, v), rgb(0x6C8058), 0.7 * ease(0.5, 0.8, clouds(u, v, 4, 73)))


def _rust(u: float, v: float) -> Colour:
    stain = clouds(u, v, 5, 74) + 0.25 * noise(u, v, (32, 4), 75)
    return blend(lit(WHITE, 1.05 - 0.25 * stain), rgb(0x94664C), 0.6 * ease(0.72, 0.95, stain))


def _tin(u: float, v: float) -> Colour:
    return lit(_rust(u, v), 0.78 + 0.22 * math.sin(12 * math.tau * u))


def _rock(u: float, v: float) -> Colour:
    seam = ease(0.035, 0, abs(noise(u + 0.1 * noise(u, v, (9, 9), 77), v, (3, 6), 76) - 0.5))
    return lit(WHITE, 0.5 + 0.55 * clouds(u, v, 8, 78) - 0.16 * seam)


def _asphalt(u: float, v: float) -> Colour:
    crack = ease(0.012, 0, abs(clouds(u, v, 3, 79) - 0.5)) * ease(0.45, 0.6, noise(u, v, (3, 3), 80))
    grit = chance(int(u * 192), int(v * 192))
    return lit(WHITE, 0.62 + 0.24 * clouds(u, v, 4, 81) + 0.12 * round(grit) - 0.36 * crack)


def _ripples(u: float, v: float) -> Colour:
    return lit(WHITE, 0.4 + 0.6 * ease(0.5, 0.85, 0.6 * noise(u, v, (5, 22), 82) + 0.4 * noise(u, v, (13, 40), 83)))


def _picture(brush: Brush, side_px: int) -> Callable[[], bytes]:
    return cache(lambda: paint_png(side_px, side_px, brush))


GRAIN = Finish("grain", tile=_picture(_grain, 128))
BOARDS = Finish("boards", tile=_picture(_boards, 192))
SHINGLES = Finish("shingles", tile=_picture(_shingles, 128))
MASONRY = Finish("masonry", tile=_picture(paving, 128))
RUST = Finish("rust", 0.55, tile=_picture(_rust, 96))
TIN = Finish("tin", 0.55, tile=_picture(_tin, 96))
ROCK = Finish("rock", tile=_picture(_rock, 128))
ASPHALT = Finish("asphalt", 0.6, tile=_picture(_asphalt, 192))
WATER = Finish("water", 0.25, 0x0C1C28, 1.0, tile=_picture(_ripples, 128))
GLASS = Finish("glass", 0.15)
REFLECTIVE = Finish("reflective", glow_rgb=0x9AA49C, glow=0.55, two_sided=True)  # Signs, legible by moonlight.


def clad(shape: Shape, finish: Finish, repeat_m: float = 2.0, upright: bool = False) -> Shape:
    """Lays a picture on along the axes. Its grain lies level, along X where it can, unless it is `upright`."""
    def laid(spot: Spot, facing: Vec3) -> Spot:
        x, y, z = spot.at_m * (1 / repeat_m)
        most = max(abs(part) for part in facing)
        u, v = (x, z) if abs(facing.y) == most else (z, -y) if abs(facing.x) == most else (x, -y)
        return replace(spot, uv=(round(v, 3), round(u, 3)) if upright else (round(u, 3), round(v, 3)))

    return [Patch([laid(spot, sum((corner.normal for corner in patch.spots), Vec3())) for spot in patch.spots], finish)
            for patch in shape]
