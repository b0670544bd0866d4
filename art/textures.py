"""Paints the sheets that the props are textured from. A sheet is a stack of strips, each one board or one stone."""

import zlib

from curves import ease, mix
from png import encode_png

SHEET_PX = 128
STRIPS = 8
STRIP_PX = SHEET_PX // STRIPS
SHADES = 64
NAILS_PX = (6, SHEET_PX - 8)


def wood_png() -> bytes:
    """Four dark planks above four pale beams, with the grain running along them and a nail at each end."""
    def brightness(x: int, y: int) -> float:
        strip, across = divmod(y, STRIP_PX)
        if across - STRIP_PX // 2 in (-1, 0) and any(x - nail in (0, 1) for nail in NAILS_PX):
            return 0.08
        tone = (0.5 if strip < STRIPS // 2 else 0.78) + 0.12 * (_random(strip, 0) - 0.5)
        grain = 0.2 * (_noise(x / 36 + strip * 7, y / 1.3) - 0.5) + 0.06 * (_noise(x / 7, y) - 0.5)
        edge = 0.3 if across in (0, STRIP_PX - 1) else 0.12 if x in (0, SHEET_PX - 1) else 0.0
        return tone + grain - edge

    return _sheet([[brightness(x, y) for x in range(SHEET_PX)] for y in range(SHEET_PX)], 0x3A2210, 0xE8B56E)


def stone_png() -> bytes:
    """Mottled stone, a different tone in each strip. The last is the palest."""
    def brightness(x: int, y: int) -> float:
        strip = y // STRIP_PX
        tone = 0.85 if strip == STRIPS - 1 else 0.42 + 0.3 * _random(strip, 1)
        return tone + 0.16 * (_noise(x / 6, y / 5) - 0.5) + 0.08 * (_noise(x / 2, y / 2) - 0.5)

    return _sheet([[brightness(x, y) for x in range(SHEET_PX)] for y in range(SHEET_PX)], 0x55555C, 0xD9D0BC)


def _sheet(brightness: list[list[float]], dark_rgb: int, light_rgb: int) -> bytes:
    def colour_rgb(share: float) -> int:
        channels = zip(dark_rgb.to_bytes(3, "big"), light_rgb.to_bytes(3, "big"))
        return int.from_bytes(bytes(round(mix(dark, light, share)) for dark, light in channels), "big")

    rows = [[round(min(max(value, 0.0), 1.0) * (SHADES - 1)) for value in row] for row in brightness]
    return encode_png(rows, [colour_rgb(shade / (SHADES - 1)) for shade in range(SHADES)])


def _random(x: int, y: int) -> float:
    """A fixed number from 0 to 1 for each cell of a grid."""
    # A checksum alone is linear, and would show as a pattern; squaring it scrambles that.
    return (zlib.crc32(f"{x},{y}".encode()) ** 2 >> 24) % 1024 / 1023


def _noise(x: float, y: float) -> float:
    column, row = int(x), int(y)
    above, below = (mix(_random(column, line), _random(column + 1, line), ease(0, 1, x - column))
                    for line in (row, row + 1))
    return mix(above, below, ease(0, 1, y - row))
