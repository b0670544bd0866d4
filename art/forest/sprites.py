"""Sprite sheets for the game's effects. Those that are white take their colour from the effect."""

import math
from collections.abc import Iterator

from curves import ease, mix
from icons import around, disc, outline, polygon, star, union
from raster import Colour, blend, clamp, noise, rgb
from sheets import WHITE, Sprite, blast, flame, sheet_png

# The root, lean in degrees, length and half width of each crystal, from the back to the front.
CRYSTALS = [(0.05, 4, 1.8, 0.3), (-0.25, -20, 1.45, 0.24), (0.3, 24, 1.35, 0.22), (-0.4, -44, 0.75, 0.15),
            (0.45, 48, 0.66, 0.14), (-0.05, -8, 0.62, 0.17)]
SIGIL = union(outline(disc(0, 0, 0.92), 0.014), outline(disc(0, 0, 0.74), 0.008),
              around(outline(disc(0, 0.37, 0.37), 0.007), 7),
              around(polygon((0, 0.78), (0.03, 0.83), (0, 0.88), (-0.03, 0.83), corner=0.004), 12))
STAR = star()


def fireball(x: float, y: float, time: float) -> Colour:
    """One loop of tongues that stream out of a white-hot ball."""
    out, way = math.hypot(x, y), math.atan2(y, x) / math.tau
    tongues = 0.6 * noise(way + 0.1 * out, 0.3 * out - time, (13, 3), 60) + 0.4 * noise(way, out - time, (23, 4), 61)
    heat = 1.15 - 2 * out + 1.3 * tongues * ease(0.2, 0.7, out) - ease(0.85, 1, out)
    colour = blend(blend(rgb(0xE8340C), rgb(0xFF9A20), ease(0.15, 0.55, heat)), rgb(0xFFF4C0), ease(0.6, 1.0, heat))
    return *colour, ease(0.05, 0.22, heat)


def slash(x: float, y: float, time: float) -> Colour:
    """A crescent whose head sweeps round the upper half, from left to right, while its tail catches up."""
    along = 0.5 + math.atan2(x, y) / math.radians(230)
    head, tail = min(0.3 + 2.2 * time, 1), max(1.3 * time - 0.25, 0)
    if not tail < along < head:
        return *WHITE, 0.0
    share = (along - tail) / (head - tail)
    depth = (0.95 - math.hypot(x, y)) / (0.4 * math.sin(math.pi * share ** 1.8) + 1e-3)
    return *WHITE, ease(0, 0.1, depth) * ease(1, 0.15, depth) * share


def claws(x: float, y: float, time: float) -> Colour:
    along, across = (x + y) * 0.707, (x - y) * 0.707 + 0.12 * (x + y) ** 2 / 2
    width = 0.075 * (1 - (along / 0.85) ** 2) * ease(1, 0.3, time) * (along > 0.8 - 6 * time)
    return *WHITE, clamp(max(width - abs(across - line) for line in (-0.26, 0, 0.26)) * 40)


def ice(x: float, y: float, _time: float) -> Colour:
    colour: Colour = (*rgb(0xA8DCFF), 0.0)
    for root, lean_deg, length, half_width in CRYSTALS:
        sin, cos = math.sin(math.radians(lean_deg)), math.cos(math.radians(lean_deg))
        along, across = (x - root) * sin + (y + 0.9) * cos, (x - root) * cos - (y + 0.9) * sin
        width = half_width * min(0.7 + 0.4 * along / length, (length - along) / (0.26 * length))
        if along > -0.1 and abs(across) < width:
            facet = rgb(0xE8F8FF if across < -0.35 * width else 0x9CD8FF if across < 0.4 * width else 0x58A0E8)
            edge = ease(0.03, 0.01, width - abs(across))
            colour = (*blend(facet, WHITE, edge), max(mix(0.6, 0.95, along / length), edge) * ease(-1, -0.85, y))
    return colour


def shard(x: float, y: float, _time: float) -> Colour:
    return *(WHITE if x < 0 else rgb(0x9CC4E8)), clamp((0.92 - abs(x) * 2.8 - abs(y)) * 12)


def sigil(x: float, y: float, _time: float) -> Colour:
    return *WHITE, clamp(0.6 - SIGIL(x, y) * 70) + 0.2 * math.hypot(x, y) ** 3 * ease(0.97, 0.92, math.hypot(x, y))


def spark(x: float, y: float, _time: float) -> Colour:
    return *WHITE, clamp(0.5 - STAR(x, -y) * 16)


def _paled(sprite: Sprite) -> Sprite:
    def pale(x: float, y: float, time: float) -> Colour:
        _, green, _, alpha = sprite(x, y, time)
        return *[0.25 + 0.8 * green] * 3, alpha

    return pale


def sprites() -> Iterator[tuple[str, bytes]]:
    for sprite, side, frame_px in ((fireball, 4, 64), (slash, 3, 128), (claws, 3, 64), (ice, 1, 128), (shard, 1, 32),
                                   (sigil, 1, 192), (spark, 1, 32)):
        yield sprite.__name__, sheet_png(sprite, side, frame_px)
    yield "pale_flame", sheet_png(_paled(flame), 4, 48)
    yield "pale_blast", sheet_png(_paled(blast), 4, 64)
