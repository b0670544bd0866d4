"""Wallpapers, floors and cloths that repeat. Most are grey, to take the colour of whatever they are laid on."""

import math

from curves import ease
from raster import Colour, blend, chance, clouds, lit, noise, rgb


def _grey(level: float) -> Colour:
    return level, level, level


def _inside(distance: float, softness: float = 0.006) -> float:
    """1 where a signed distance is negative, with a soft edge."""
    return ease(softness, -softness, distance)


def _worn(u: float, v: float, amount: float = 0.14) -> float:
    return 1 - amount * clouds(u, v, 4, 7)


def _from_middle(value: float) -> float:
    return abs(value % 1 - 0.5)


def _flower(x: float, y: float, radius: float, petals: int) -> float:
    return math.hypot(x, y) - radius * (0.62 + 0.38 * abs(math.cos(math.atan2(x, y) * petals / 2)))


def damask(u: float, v: float) -> Colour:
    """Ogees, with a palmette in each."""
    def palmette(x: float, y: float) -> float:
        leaves = _inside(_flower(x * 1.25, 0.07 - y, 0.23 * ease(0.3, -0.1, y), 9))
        return leaves * (1 - 0.8 * _inside(abs(math.hypot(x * 1.25, y - 0.07) - 0.06) - 0.008))

    stem = _inside(abs(_from_middle(u) - 0.25 - 0.23 * math.cos(math.tau * (v - 0.5))) - 0.008, 0.009)
    figure = max(stem, palmette(u - 0.5, v - 0.5), palmette((u + 0.5) % 1 - 0.5, (v + 0.5) % 1 - 0.5))
    return blend(_grey(0.72 * _worn(u, v)), lit((1, 0.97, 0.84), _worn(u, v)), figure)


def starry_stripes(u: float, v: float) -> Colour:
    band = _inside(_from_middle(u) - 0.27)
    line = _inside(abs(_from_middle(u) - 0.32) - 0.008)
    x, y = u - 0.5, (v * 2) % 1 / 2 - 0.25
    star = _inside(math.sqrt(abs(x)) + math.sqrt(abs(y)) - (0.36 if v < 0.5 else 0.26), 0.015)
    return blend(_grey((0.92 - 0.22 * max(band, line)) * _worn(u, v)), (1, 0.96, 0.72), star)


def fans(u: float, v: float) -> Colour:
    """Overlapping fans, as in a picture palace."""
    x, y = _from_middle(u), 1 - v
    centres = ((0.5, -0.5), (0.0, 0.0), (0.5, 0.5))
    across, up = next((x - cx, y - cy) for cx, cy in (*centres, (0.0, 1.0))
                      if math.hypot(x - cx, y - cy) < 0.5 or cy == 1)
    rim = _inside(abs(math.hypot(across, up) - 0.475) - 0.012)
    ribs = _inside(abs(math.sin(math.atan2(across, up + 0.5) * 14)) - 0.14, 0.1) * 0.6
    return blend(_grey((0.78 - 0.2 * up) * _worn(u, v)), (1, 0.92, 0.6), max(rim, ribs))


def panel(u: float, v: float) -> Colour:
    """One raised panel, as if lit from above."""
    x, y = _from_middle(u), _from_middle(v)
    edge = max(x - 0.38, y - 0.39)
    lower_side = (v > 0.5) if y - 0.39 > x - 0.38 else (u > 0.5)
    groove, bevel = _inside(abs(edge + 0.012) - 0.014), _inside(abs(edge + 0.07) - 0.02)
    level = 0.82 + groove * (0.16 if lower_side else -0.36) + bevel * (-0.2 if lower_side else 0.14)
    return _grey(level * (1 - 0.12 * noise(u, v, (40, 2))))


def boards(u: float, v: float) -> Colour:
    board = int(u * 5)
    along = v + chance(board, 3)
    gap = _inside(min((0.5 - _from_middle(u * 5)) / 5, 0.5 - _from_middle(along)) - 0.003, 0.004)
    return _grey((0.8 + 0.2 * chance(board, 5)) * (1 - 0.2 * noise(u, along, (70, 3))) * (1 - 0.55 * gap))


def parquet(u: float, v: float) -> Colour:
    """Chevrons."""
    along = (v + _from_middle(u)) * 6
    gap = _inside(min((0.5 - _from_middle(along)) / 8, (0.5 - _from_middle(u * 2)) / 2) - 0.003, 0.004)
    tone = 0.74 + 0.18 * chance(int(along) % 6, int(u * 2)) + 0.08 * (u > 0.5)
    return _grey(tone * (1 - 0.14 * noise(u, along / 6, (3, 60))) * (1 - 0.45 * gap))


def marble(u: float, v: float) -> Colour:
    """Light and dark squares, laid cornerwise."""
    vein = ease(0.03, 0, abs(clouds(u, v, 3, 2) - 0.5))
    dark = _inside(_from_middle(u) + _from_middle(v) - 0.5)
    return blend(lit((1, 0.97, 0.9), 1 - 0.09 * vein), lit((0.4, 0.46, 0.48), 1 + 0.14 * vein), dark)


def tiles(u: float, v: float) -> Colour:
    row = int(v * 6)
    along = u * 3 + row / 2
    joint = _inside(min((0.5 - _from_middle(along)) / 3, (0.5 - _from_middle(v * 6)) / 6) - 0.006)
    return _grey((0.86 + 0.14 * chance(int(along) % 3, row)) * (1 - 0.38 * joint) * _worn(u, v, 0.1))


def _carpet(u: float, v: float, light_rgb: int, dark_rgb: int) -> Colour:
    x, y = _from_middle(u), _from_middle(v)
    lattice = _inside(abs(abs(x + y - 0.5) - 0.035) - 0.009)
    rosettes = max(_inside(_flower(x, y, 0.17, 8)) - _inside(math.hypot(x, y) - 0.05),
                   _inside(_flower(0.5 - x, 0.5 - y, 0.12, 4)))
    ground = blend(rgb(light_rgb), rgb(dark_rgb), _inside(x + y - 0.5))
    return lit(blend(ground, rgb(0xF4B878), 0.8 * max(lattice, rosettes)), _worn(u, v, 0.2))


def red_carpet(u: float, v: float) -> Colour:
    return _carpet(u, v, 0xC8484C, 0x9C3444)


def blue_carpet(u: float, v: float) -> Colour:
    return _carpet(u, v, 0x6884B0, 0x50648C)


def patchwork(u: float, v: float) -> Colour:
    column, row, x, y = int(u * 4), int(v * 4), u * 4 % 1, v * 4 % 1
    cloths = (0xE9D8B8, 0xC96A5E, 0xE9D8B8, 0x6F9CAE, 0xE2B25E, 0x8FAE92)
    first, second = (rgb(cloths[(column + row * 2 + half) % len(cloths)]) for half in (0, 3))
    cloth = blend(first, second, _inside(y - x if (column + row) % 2 else 1 - x - y, 0.03))
    return lit(cloth, 1 - 0.3 * ease(0.36, 0.52, max(_from_middle(x), _from_middle(y))))
