"""What the workshop is made of, and the view from it."""

import math

from companion import patterns
from companion.paints import CLOTH, GLOWING, POLISHED, Paint, Surface
from curves import ease
from raster import Colour, blend, chance, clouds, lit, rgb


def _bricks(u: float, v: float) -> Colour:
    """Under many coats of distemper."""
    row = int(v * 12)
    along = u * 4 + row / 2
    joint = ease(0.011, 0.002, min(min(along % 1, 1 - along % 1) / 4, min(v * 12 % 1, 1 - v * 12 % 1) / 12))
    brick = 0.93 + 0.07 * chance(int(along) % 4, row)
    return lit((1, 1, 1), brick * (1 - 0.17 * joint) * (1 - 0.12 * clouds(u, v, 5)))


def _rug(u: float, v: float) -> Colour:
    edge = min(u * 1.5, (1 - u) * 1.5, v, 1 - v)
    colour = patterns.red_carpet(u * 4.5 % 1, v * 3 % 1)
    if edge < 0.13:
        stitch = abs(u * 30 % 1 - 0.5) + abs(v * 20 % 1 - 0.5) < 0.3
        colour = rgb(0xD8B078) if edge > 0.115 or 0.02 < edge < 0.035 or (stitch and edge > 0.04) else rgb(0x34466A)
    return blend(colour, rgb(0x8A6450), 0.2 + 0.4 * clouds(u, v, 4))


def _street(u: float, v: float) -> Colour:
    """The backs of a terrace on a wet night. It is two and a half times as wide as it is high."""
    house, across = int(u * 9), u * 9 % 1
    eaves = 0.5 + 0.025 * chance(house, 1)
    pots = abs(abs(across - 0.1) - 0.045) < 0.02 and v > eaves - 0.18
    chimney = pots or (abs(across - 0.1) < 0.09 and v > eaves - 0.15)
    colour = blend(rgb(0x1C2C52), rgb(0x5C7CA4), v * 1.7 + 0.5 * clouds(u, v, 5) - 0.25)
    if v > eaves - 0.09 or chimney:
        colour = rgb(0x27385A) if eaves - 0.09 < v < eaves else rgb(0x161E34)
    for left in (0.25, 0.62):
        if left < across < left + 0.16 and 0.03 < v - eaves < 0.105 and abs(v - eaves - 0.066) > 0.003:
            colour = rgb(0xF2B866) if (house + int(left * 10)) % 3 == 1 else rgb(0x263654)
    if v > 0.68:
        colour = lit(rgb(0x232C44), _bricks(u * 9 % 1, v * 3.6 % 1)[0] ** 3)
    return blend(colour, rgb(0xA8C4E0), 0.5 * math.exp(-math.hypot((u - 0.27) * 2.5, v - 0.5) * 7))


def _photograph(u: float, v: float) -> Colour:
    """A man and a boy, either side of a piano."""
    level = 0.85 - 0.5 * math.hypot(u - 0.5, v - 0.4)
    if 0.36 < u < 0.68 and 0.45 < v < 0.85:
        level = 0.8 if 0.62 < v < 0.655 else 0.22
    for across, top in ((0.24, 0.22), (0.79, 0.38)):
        level = 0.3 if math.hypot((u - across) / 0.085, (v - 0.9) / (0.8 - top)) < 1 and v < 0.88 else level
        level = 0.95 if math.hypot(u - across, (v - top - 0.06) * 0.8) < 0.045 else level
    return lit(rgb(0xE8CCA0), level)


def _calendar(u: float, v: float) -> Colour:
    """With every Thursday ringed."""
    if v < 0.42:
        return blend(rgb(0x9CC0CC), rgb(0x5C8458), ease(0, 0.02, v - 0.25 - 0.05 * math.sin(u * 7)))
    across, down = u * 7 % 1 - 0.5, (v - 0.46) * 10 % 1 - 0.5
    if v > 0.46 and int(u * 7) == 3 and 0.3 < math.hypot(across, down) < 0.48:
        return rgb(0xB83030)
    return rgb(0x686060) if 0.46 < v < 0.96 and max(abs(across), abs(down)) < 0.17 else rgb(0xEEE6D2)


DISTEMPER = Paint(0x8C9494, Surface("bricks", _bricks, 1.0, 256))
MATCHBOARD = Paint(0x4C7468, Surface("matchboard", patterns.boards, 0.6, 128, roughness=0.6))
FLOOR = Paint(0x84603E, Surface("floor", patterns.boards, 1.0, 256, roughness=0.55))
RUG = Paint(0xC4C4C4, Surface("rug", _rug, size_px=384))
STREET = Paint(0xFFFFFF, Surface("street", _street, size_px=512, unlit=True))
PHOTOGRAPH = Paint(0xFFFFFF, Surface("photograph", _photograph, size_px=96))
CALENDAR = Paint(0xFFFFFF, Surface("calendar", _calendar, size_px=96))

GREEN = Paint(0x3E6258, POLISHED)
CUSHION = Paint(0x8C3434)
CREAM = Paint(0xE2D8BE)
BEECH = Paint(0xC49A66)
ROSEWOOD = Paint(0x62302A, POLISHED)
IVORY = Paint(0xF4ECD4, POLISHED)
FELT = Paint(0xEEE6D6)
RED_FELT = Paint(0xB02C34)
GILT = Paint(0xC8A050, POLISHED)
COPPER = Paint(0xC87848, POLISHED)
DUST_SHEET = Paint(0x9C9A94)
ENAMEL = Paint(0x2E5C4C, CLOTH)
BULB = Paint(0xFFF0CC, GLOWING)
