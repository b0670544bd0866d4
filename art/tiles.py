"""Textures that repeat, for the `material` component to lay on walls and ground."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from curves import ease
from raster import Brush, Colour, blend, chance, clouds, lit, noise, paint_png, rgb
from space import Vec3

TILE_PX = 256


@dataclass(frozen=True)
class Piece:
    """The brick, flag or board that a point is on."""

    key: tuple[int, int]
    edge: float  # How far the point is from its nearest edge, as a share of the texture.
    down: float  # From 0 at its top to 1 at its bottom.


def _coursed(u: float, v: float, rows: int, columns: int, rounding: float) -> Piece:
    """Rows of blocks of uneven lengths."""
    row = math.floor(v * rows)
    down = v * rows - row
    row %= rows
    along = u * columns + 0.5 * row + 0.3 * chance(row, 1)

    def joint(number: int) -> float:
        return number + 0.4 * (chance(number % columns, row, 2) - 0.5)

    column = next(number for number in range(math.floor(along) + 1, -3, -1) if joint(number) <= along)
    gaps = min(along - joint(column), joint(column + 1) - along) / columns, min(down, 1 - down) / rows
    corner = math.hypot(*(max(rounding - gap, 0) for gap in gaps))
    return Piece((column % columns, row), rounding - corner if corner > 0 else min(gaps), down)


def _weathered(u: float, v: float, amount: float) -> tuple[float, float]:
    return u + amount * (noise(u, v, (12, 12), 3) - 0.5), v + amount * (noise(u, v, (12, 12), 4) - 0.5)


@cache
def _brick(u: float, v: float) -> Piece:
    return _coursed(*_weathered(u, v, 0.007), rows=6, columns=3, rounding=0.024)


@cache
def _flag(u: float, v: float) -> Piece:
    return _coursed(*_weathered(u, v, 0.013), rows=5, columns=4, rounding=0.04)


def bricks(u: float, v: float) -> Colour:
    """Warm sandstone, with the light catching the top of each block."""
    brick = _brick(u, v)
    stone = blend(rgb(0xCDB48C), rgb(0xEBDBB8), chance(*brick.key, 5) * 0.8 + 0.5 * (clouds(u, v, 6) - 0.4))
    bevel = (1 - ease(0.006, 0.022, brick.edge)) * (0.06 if brick.down < 0.25 else -0.12)
    return blend(rgb(0x9A866C), lit(stone, 1 + bevel), ease(0.002, 0.007, brick.edge))


def paving(u: float, v: float) -> Colour:
    """Worn flagstones, with moss in some of the joints."""
    flag = _flag(u, v)
    stone = blend(rgb(0xB4A994), rgb(0xD2C6AC), chance(*flag.key, 6) * 0.75 + 0.8 * (clouds(u, v, 7, 9) - 0.4))
    stone = blend(stone, rgb(0xAEB0AA), 0.55 * chance(*flag.key, 7) ** 3)
    joint = blend(rgb(0x8A7F6C), rgb(0x738A4A), ease(0.45, 0.7, noise(u, v, (5, 5), 8)))
    return blend(joint, lit(stone, 0.93 + 0.07 * ease(0.004, 0.025, flag.edge)), ease(0.001, 0.007, flag.edge))


def planks(u: float, v: float) -> Colour:
    """Pale boards, which take a colour well."""
    board = _coursed(u, v, rows=8, columns=1, rounding=0.004)
    grain = noise(u + chance(*board.key), v, (4, 96), 10) + 0.5 * noise(u, v, (16, 128), 11)
    wood = blend(rgb(0xCDBDA6), rgb(0xF6EEE0), 0.5 * chance(*board.key, 12) + 0.35 * grain)
    return blend(rgb(0x7A6A58), wood, ease(0.001, 0.006, board.edge))


def shingles(u: float, v: float) -> Colour:
    """Pale rounded roof tiles, each in the shade of the row above."""
    rows, columns = 8, 8
    for row in (math.floor(v * rows) - 1, math.floor(v * rows)):
        along = u * columns + 0.5 * row
        down = v * rows - row
        tip = 0.9 + 0.45 * math.sqrt(1 - (2 * (along % 1) - 1) ** 2)
        if down < tip:
            break
    tone = 0.8 + 0.2 * chance(math.floor(along) % columns, row % rows, 13)
    side = 0.75 + 0.25 * ease(0.0, 0.08, min(along % 1, 1 - along % 1))
    return lit(rgb(0xFFF6EC), tone * side * (0.62 + 0.38 * ease(0.1, 0.85, down)))


def grass(u: float, v: float) -> Colour:
    dabs = noise(*_weathered(u, v, 0.03), (56, 56), 14)
    return blend(rgb(0x5E9440), rgb(0x93B94E), 1.3 * clouds(u, v, 4, 15) - 0.3 + 0.28 * dabs)


def _normals(piece_at: Callable[[float, float], Piece], bevel: float) -> Brush:
    """As glTF has them: green is up the picture."""
    @cache
    def height(u: float, v: float) -> float:
        return bevel * (0.45 * ease(0.0, bevel, piece_at(u % 1, v % 1).edge) + 0.35 * noise(u, v, (14, 14), 16))

    def brush(u: float, v: float) -> Colour:
        step = 1 / TILE_PX
        normal = Vec3(height(u - step, v) - height(u + step, v), height(u, v + step) - height(u, v - step), 2 * step)
        return [0.5 + 0.5 * part for part in normal.unit()]

    return brush


def tiles() -> Iterator[tuple[str, bytes]]:
    for brush in (bricks, paving, planks, shingles, grass):
        yield brush.__name__, paint_png(TILE_PX, TILE_PX, brush)
    yield "bricks_normal", paint_png(TILE_PX, TILE_PX, _normals(_brick, 0.02))
    yield "paving_normal", paint_png(TILE_PX, TILE_PX, _normals(_flag, 0.016))
