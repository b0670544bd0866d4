"""Pictures that are stamped out of leaves: cut-outs for plants, and the ground. They are pale, to take a colour."""

import math
from functools import cache
from random import Random

from curves import ease, mix
from raster import Colour, blend, clamp, clouds, lit, noise, paint_png, rgb

Place = tuple[float, float]  # From 0 to 1, from the top left.
WHITE = (1.0, 1.0, 1.0)


class Canvas:
    def __init__(self, side_px: int, wraps: bool = False) -> None:
        self._side_px, self._wraps = side_px, wraps
        self.pixels: dict[tuple[int, int], Colour] = {}

    def leaf(self, root: Place, angle_deg: float, length: float, half_width: float, colour: Colour) -> Place:
        """Points up at an angle of 0 and turns clockwise. One half is darker. Returns its tip."""
        side_px = self._side_px
        dx, dy = math.sin(math.radians(angle_deg)), -math.cos(math.radians(angle_deg))
        tip = root[0] + dx * length, root[1] + dy * length
        xs, ys = (range(int((min(ends) - half_width) * side_px) - 1, int((max(ends) + half_width) * side_px) + 2)
                  for ends in zip(root, tip))
        for x, y in ((x, y) for x in xs for y in ys):
            u, v = (x + 0.5) / side_px - root[0], (y + 0.5) / side_px - root[1]
            along, across = (u * dx + v * dy) / length, u * dy - v * dx
            if not 0 < along < 1:
                continue
            cover = clamp((half_width * math.sin(math.pi * along ** 0.75) ** 0.8 - abs(across)) * side_px + 0.5)
            if cover > 0:
                key = (x % side_px, y % side_px) if self._wraps else (x, y)
                paint = lit(colour, mix(0.86, 1, along) * (0.9 if across > 0 else 1))
                self.pixels[key] = blend(self.pixels.get(key, (*paint, 0.0)), (*paint, 1.0), cover)
        return tip

    def at(self, u: float, v: float) -> Colour:
        return self.pixels.get((int(u * self._side_px), int(v * self._side_px)), (0.85, 0.85, 0.85, 0.0))

    def png(self) -> bytes:
        return paint_png(self._side_px, self._side_px, self.at)


@cache
def spray_png() -> bytes:
    """Twigs that fan out from the middle, with sky between their leaves."""
    canvas, chance = Canvas(128), Random("spray")
    for twig in range(9):
        angle_deg, place = 40 * twig + chance.uniform(-10, 10), (0.5, 0.5)
        for _ in range(3):
            place = canvas.leaf(place, angle_deg, chance.uniform(0.085, 0.115), 0.008, lit(WHITE, 0.5))
            for side_deg in (-52, 52):
                canvas.leaf(place, angle_deg + side_deg, 0.125, 0.032, lit(WHITE, chance.uniform(0.78, 1.05)))
        canvas.leaf(place, angle_deg, 0.15, 0.036, WHITE)
    return canvas.png()


@cache
def frond_png() -> bytes:
    """A fern's frond or a fir's bough, pointing up."""
    canvas = Canvas(128)
    for pair in range(13):
        share = pair / 12
        length = 0.5 * mix(0.6, 1, ease(0, 0.25, share)) * (1 - 0.8 * share)
        for side in (-1, 1):
            canvas.leaf((0.5, 0.97 - 0.82 * share), side * mix(72, 35, share), length, mix(0.042, 0.022, share),
                        lit(WHITE, 0.85 + 0.15 * (pair % 2)))
    canvas.leaf((0.5, 1.1), 0, 1.09, 0.016, lit(WHITE, 0.9))
    return canvas.png()


@cache
def strands_png() -> bytes:
    """A willow's curtain."""
    canvas, chance = Canvas(128), Random("strands")
    for strand in range(7):
        place, tone = (0.11 + 0.13 * strand, 0.0), chance.uniform(0.75, 1.05)
        for _ in range(chance.randint(8, 14) - abs(strand - 3)):
            for side_deg in (-28, 28):
                canvas.leaf(place, 180 + side_deg, 0.11, 0.019, lit(WHITE, tone * chance.uniform(0.85, 1)))
            place = canvas.leaf(place, 180 + chance.uniform(-7, 7), 0.066, 0.01, lit(WHITE, 0.7))
    return canvas.png()


@cache
def blades_png() -> bytes:
    canvas, chance = Canvas(128), Random("blades")
    for blade in range(15):
        out = (blade * 7 % 15 - 7) / 7
        canvas.leaf((0.5 + 0.2 * out, 1.2), 15 * out + chance.uniform(-5, 5), chance.uniform(0.65, 1.18), 0.026,
                    lit(WHITE, chance.uniform(0.82, 1.05)))
    return canvas.png()


@cache
def sedge_png() -> bytes:
    """Thin stalks with feathery heads."""
    canvas, chance = Canvas(128), Random("sedge")
    for blade in range(8):
        canvas.leaf((0.4 + 0.03 * blade, 1.1), 10 * (blade - 3.5), chance.uniform(0.45, 0.62), 0.018, lit(WHITE, 0.7))
    for stalk in range(5):
        angle_deg = 9 * (stalk - 2) + chance.uniform(-3, 3)
        place = canvas.leaf((0.44 + 0.03 * stalk, 1.1), angle_deg, chance.uniform(0.62, 0.84), 0.014, lit(WHITE, 0.75))
        for barb_deg, length in ((-20, 0.175), (20, 0.175), (0, 0.3)):
            canvas.leaf((place[0], place[1] + 0.06), angle_deg * 1.3 + barb_deg, length, 0.024, WHITE)
    return canvas.png()


def ground_png() -> bytes:
    """Moss, twigs and fallen leaves. It repeats."""
    canvas, chance = Canvas(256, wraps=True), Random("ground")
    for count, length, half_width, colours_rgb in ((1100, 0.04, 0.005, (0xB4C4B4, 0xE4F0DC, 0xC8D8C8)),
                                                   (14, 0.11, 0.004, (0x9A9088,)),
                                                   (90, 0.04, 0.011, (0xFFE8C8, 0xF8D0C0, 0xB0B4B0, 0xF4F8E0))):
        for _ in range(count):
            canvas.leaf((chance.random(), chance.random()), chance.uniform(0, 360), length * chance.uniform(0.7, 1.2),
                        half_width, rgb(chance.choice(colours_rgb)))

    def brush(u: float, v: float) -> Colour:
        moss = blend(rgb(0xA4B0AC), rgb(0xE0E6D8), 1.5 * clouds(u, v, 5, 40) - 0.4 + 0.3 * noise(u, v, (48, 48), 41))
        litter = canvas.at(u, v)
        return blend(moss, litter, 0.8 * litter[3])

    return paint_png(256, 256, brush)
