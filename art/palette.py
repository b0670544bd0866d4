"""A character's only texture: a grid of flat colours. Every face maps to the middle of one of them."""

from collections.abc import Mapping
from enum import IntEnum

from png import encode_png

COLUMNS = 4
SWATCH_PX = 8  # Wide enough that filtering never reaches a neighbour.

Uv = tuple[float, float]


class Swatch(IntEnum):
    SKIN = 0
    BLUSH = 1
    HAIR = 2
    MOUTH = 3
    EYE_WHITE = 4
    IRIS = 5
    PUPIL = 6
    METAL = 7
    TOP = 8
    TRIM = 9
    ACCENT = 10
    TROUSERS = 11
    BELT = 12
    BOOT = 13
    BOOT_CUFF = 14
    SOLE = 15

    def uv(self) -> Uv:
        row, column = divmod(self, COLUMNS)
        return (column + 0.5) / COLUMNS, (row + 0.5) / COLUMNS


def palette_png(colours_rgb: Mapping[Swatch, int]) -> bytes:
    pixels = range(COLUMNS * SWATCH_PX)
    rows = [[y // SWATCH_PX * COLUMNS + x // SWATCH_PX for x in pixels] for y in pixels]
    return encode_png(rows, [colours_rgb[swatch] for swatch in Swatch])
