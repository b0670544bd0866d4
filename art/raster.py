"""Full-colour pictures: noise that tiles, and a PNG encoder for what is painted with it."""

import struct
import zlib
from collections.abc import Callable, Sequence
from functools import cache

from png import SIGNATURE

Colour = Sequence[float]  # Red, green, blue and perhaps alpha, from 0 to 1, in sRGB.
Brush = Callable[[float, float], Colour]  # The colour at (u, v), which run from 0 to 1 from the top left.

COLOUR_TYPES = {3: 2, 4: 6}
SUBTRACT_LEFT = 1
LEVELS = 85  # A third of a byte's, which no eye misses in a texture, and halves the file.


def rgb(colour_rgb: int) -> list[float]:
    return [channel / 255 for channel in colour_rgb.to_bytes(3, "big")]


def linear(colour: Colour) -> list[float]:
    return [channel / 12.92 if channel < 0.04045 else ((channel + 0.055) / 1.055) ** 2.4 for channel in colour]


def blend(start: Colour, end: Colour, share: float) -> list[float]:
    share = clamp(share)
    return [a + (b - a) * share for a, b in zip(start, end)]


def lit(colour: Colour, brightness: float) -> list[float]:
    return [channel * brightness for channel in colour]


def clamp(value: float) -> float:
    return 0.0 if value < 0 else 1.0 if value > 1 else value


@cache
def chance(*key: int) -> float:
    """A fixed number from 0 to 1 for each key."""
    # A checksum alone is linear, and would show as a pattern; squaring it scrambles that.
    return (zlib.crc32(repr(key).encode()) ** 2 >> 24) % 4096 / 4095


@cache
def _lattice(cells: tuple[int, int], seed: int) -> list[list[float]]:
    return [[chance(column % cells[0], row % cells[1], seed) for column in range(cells[0] + 1)]
            for row in range(cells[1] + 1)]


def noise(u: float, v: float, cells: tuple[int, int], seed: int = 0) -> float:
    """Smooth noise from 0 to 1, with so many bumps across and down. It repeats when u or v grows by 1."""
    # Nearly all the time of painting is spent here, so it calls nothing that it need not.
    x, y = u * cells[0], v * cells[1]
    column, row, x, y = int(x // 1) % cells[0], int(y // 1) % cells[1], x % 1, y % 1
    across, down = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
    lattice = _lattice(cells, seed)
    above, below = lattice[row], lattice[row + 1]
    return ((above[column] * (1 - across) + above[column + 1] * across) * (1 - down) +
            (below[column] * (1 - across) + below[column + 1] * across) * down)


def clouds(u: float, v: float, cells: int, seed: int = 0) -> float:
    """Noise at three sizes."""
    return sum(noise(u, v, (cells << octave, cells << octave), seed + octave) * weight
               for octave, weight in enumerate((0.57, 0.29, 0.14)))


def paint_png(width_px: int, height_px: int, brush: Brush) -> bytes:
    rows = [[brush((x + 0.5) / width_px, (y + 0.5) / height_px) for x in range(width_px)] for y in range(height_px)]
    channels = len(rows[0][0])
    scanlines = bytearray()
    for row in rows:
        values = [round(clamp(channel) * LEVELS) * 255 // LEVELS for colour in row for channel in colour]
        steps = ((value - left) % 256 for value, left in zip(values, [0] * channels + values))
        scanlines += bytes([SUBTRACT_LEFT, *steps])
    header = struct.pack(">IIBBBBB", width_px, height_px, 8, COLOUR_TYPES[channels], 0, 0, 0)
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(scanlines, 9)), (b"IEND", b""))
    return SIGNATURE + b"".join(struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
                                for kind, body in chunks)
