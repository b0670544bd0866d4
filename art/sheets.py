"""Sprite sheets for effects. Those that are white take their colour from the effect."""

import math
from collections.abc import Callable, Iterator

from curves import ease, mix
from raster import Colour, blend, chance, clamp, clouds, noise, paint_png, rgb

# The colour at x and y, from -1 to 1 with y up, at a time from 0 to 1.
Sprite = Callable[[float, float, float], Colour]

WHITE = (1.0, 1.0, 1.0)


def dot(x: float, y: float, _time: float) -> Colour:
    return *WHITE, clamp(1 - math.hypot(x, y) * 1.03) ** 2 * 1.3


def band(_x: float, y: float, _time: float) -> Colour:
    return *WHITE, ease(0.0, 0.9, 0.95 - abs(y))


def ring(x: float, y: float, _time: float) -> Colour:
    """Sharp outside and soft inside: a shock wave if it lies flat, and a bubble if it faces the camera."""
    out = math.hypot(x, y)
    return *WHITE, (0.08 + 0.92 * out ** 7) * (1 - ease(0.93, 0.98, out))


def glint(x: float, y: float, _time: float) -> Colour:
    return *WHITE, clamp(1 - math.sqrt(abs(x)) - math.sqrt(abs(y))) * 3 + 0.4 * clamp(1 - math.hypot(x, y) * 1.6) ** 2


def _billows(x: float, y: float, spread: float) -> tuple[float, float]:
    """How far inside a heap of balls a point is, and how much light from above it gets there."""
    depth, light = -1.0, 1.0
    for ball in range(8):
        angle, out = ball * 2.4, spread * math.sqrt(ball / 7)
        radius = 0.36 + 0.1 * chance(ball, 20)
        across, up = (x - out * math.cos(angle)) / radius, (y - out * math.sin(angle)) / radius
        if (inside := 1 - math.hypot(across, up)) > depth:
            depth, light = inside, 0.5 + 0.45 * up - 0.2 * across
    return depth, clamp(light)


def puff(x: float, y: float, time: float) -> Colour:
    """A round cloud that drifts apart and wears away."""
    depth, light = _billows(x, y, mix(0.36, 0.52, time))
    wear = ease(0.3, 1.0, time) * 1.1 * clouds(x / 2, y / 2, 4, 21)
    shade = 0.8 + 0.2 * light
    return shade, shade, shade, ease(0.0, 0.4, depth - wear)


def flame(x: float, y: float, time: float) -> Colour:
    """One loop of tongues that rise through a drop shape."""
    height = (y + 0.9) / 1.85
    if not 0 < height < 1:
        return *rgb(0xFF5A14), 0.0
    lean = (noise(0.3, height * 0.7 - time, (2, 3), 22) - 0.5) * 0.6 * height
    width = 1.55 * math.sqrt(height) * (1 - height)
    heat = 1 - ((x - lean) / width) ** 2 - 1.5 * height * noise(x / 2, height * 0.45 - time, (6, 4), 23)
    colour = blend(blend(rgb(0xFF5A14), rgb(0xFFA428), ease(0.15, 0.5, heat)), rgb(0xFFE9A0), ease(0.6, 0.9, heat))
    return *colour, ease(0.0, 0.18, heat)


def blast(x: float, y: float, time: float) -> Colour:
    """A ball of fire that swells, cools from its edge, and is gone."""
    size = mix(0.45, 1.0, 1 - (1 - time) ** 3)
    depth, light = _billows(x / size, y / size, 0.44)
    rough = clouds(x / 2, y / 2, 4, 24)
    heat = 1.25 - 1.5 * time + 0.35 * light + 0.4 * depth - 0.45 * math.hypot(x, y) - 0.3 * rough
    colour = blend(blend(rgb(0x40221A), rgb(0xFF6418), ease(0.0, 0.45, heat)), rgb(0xFFE9A8), ease(0.5, 1.1, heat))
    return *colour, ease(0.0, 0.15, depth - ease(0.4, 1.0, time) * 1.7 * rough)


def sheet_png(sprite: Sprite, side: int, frame_px: int) -> bytes:
    def brush(u: float, v: float) -> Colour:
        (column, x), (row, y) = divmod(u * side, 1), divmod(v * side, 1)
        return sprite(2 * x - 1, 1 - 2 * y, (row * side + column) / side ** 2)

    return paint_png(side * frame_px, side * frame_px, brush)


def sheets() -> Iterator[tuple[str, bytes]]:
    for sprite, side, frame_px in ((dot, 1, 64), (band, 1, 32), (ring, 1, 128), (glint, 1, 64), (puff, 4, 64),
                                   (flame, 4, 64), (blast, 4, 80)):
        yield sprite.__name__, sheet_png(sprite, side, frame_px)
