"""What hangs on the walls, and what shows in the windows. Each picture is once across and once down."""

import math

from curves import ease
from raster import Colour, blend, chance, clouds, lit, noise, rgb


def _oval(u: float, v: float, middle: tuple[float, float], radii: tuple[float, float], blur: float = 0.08) -> float:
    return ease(1 + blur, 1 - blur, math.hypot((u - middle[0]) / radii[0], (v - middle[1]) / radii[1]))


def night(u: float, v: float) -> Colour:
    """Clouds and stars over the sea."""
    sky = blend(rgb(0x1D3563), rgb(0x86B4D4), v * 1.25)
    sky = blend(sky, rgb(0xB7D2E6), 0.7 * ease(0.5, 0.8, noise(u, v, (3, 12)) * 0.6 + 0.4 * clouds(u, v, 6)) * v)
    sky = blend(sky, (1, 1, 1), (chance(int(u * 128), int(v * 128)) > 0.994) * (0.8 - v))
    return sky if v < 0.8 else blend(rgb(0x2B4B74), rgb(0x9CC2DC), ease(0.55, 0.9, noise(u, v, (7, 100))))


def _sitter(u: float, v: float, ground_rgb: int, coat_rgb: int, hair_rgb: int) -> Colour:
    """Someone whose face has been forgotten."""
    colour = lit(rgb(ground_rgb), 1.15 - 1.1 * math.hypot(u - 0.45, v - 0.35))
    for cover, part_rgb in ((_oval(u, v, (0.5, 0.34), (0.2, 0.18)), hair_rgb),
                            (_oval(u, v, (0.5, 0.56), (0.06, 0.1)), 0xC9A488),
                            (_oval(u, v, (0.5, 1.0), (0.37, 0.42), 0.03), coat_rgb),
                            (_oval(u, v, (0.5, 0.6), (0.11, 0.035)), 0xEFE6D2),
                            (_oval(u, v, (0.5, 0.39), (0.135, 0.135)), 0xF0D4B6)):
        colour = blend(colour, lit(rgb(part_rgb), 1.3 - 0.75 * u), cover)
    return lit(colour, 1 - 0.2 * clouds(u, v, 8))


def mother(u: float, v: float) -> Colour:
    colour = _sitter(u, v, 0xB08A58, 0x2F8A66, 0x5A2E1C)
    return blend(colour, rgb(0x2A7458), max(_oval(u, v, (0.5, 0.26), (0.3, 0.04)),
                                            _oval(u, v, (0.5, 0.21), (0.16, 0.09))))


def stranger(u: float, v: float) -> Colour:
    hat = max(_oval(u, v, (0.5, 0.28), (0.24, 0.025)), float(abs(u - 0.5) < 0.14 and 0.07 < v < 0.28))
    return blend(_sitter(u, v, 0x7C8C98, 0x262634, 0x55524E), rgb(0x1C1C26), hat)


def seaside(u: float, v: float) -> Colour:
    """One tall figure and two small ones, at the edge of the water."""
    colour = blend(rgb(0x9CC0CC), rgb(0xFBE0AC), v * 1.9) if v < 0.52 else rgb(0x5C9CA8)
    colour = blend(colour, rgb(0xFFF4D0), _oval(u, v, (0.72, 0.36), (0.06, 0.08)))
    colour = blend(colour, rgb(0xE6C890), ease(0, 0.03, v - 0.68 - 0.05 * math.sin(u * 6)))
    for across, height, coat_rgb in ((0.36, 0.34, 0x2F7A5C), (0.28, 0.2, 0xD8A030), (0.435, 0.14, 0x7FA6D0)):
        colour = blend(colour, rgb(coat_rgb), _oval(u, v, (across, 0.86 - height / 2), (0.028, height / 2)))
        colour = blend(colour, rgb(0x5A3626), _oval(u, v, (across, 0.84 - height), (0.019, 0.028)))
    return lit(colour, 1 - 0.15 * clouds(u, v, 8))


def waves(u: float, v: float) -> Colour:
    """The sea at sunrise. Unlike the others, it repeats."""
    swell = 0.6 * noise(u, v, (6, 16)) + 0.4 * noise(u, v, (18, 44), 1)
    return blend(blend(rgb(0x4C7098), rgb(0x7C90B0), swell * 1.4), rgb(0xF0BCA4), 0.7 * ease(0.6, 0.85, swell))
