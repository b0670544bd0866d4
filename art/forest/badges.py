"""The HUD's icons for abilities and statuses, in colour."""

from collections.abc import Iterator, Sequence
from functools import partial

from icons import Shape, box, cut, disc, droplet, outline, overlap, pictures, polygon, stroke, turned, union
from raster import Colour, blend, clamp, paint_png, rgb

SIDE_PX = 64
Layer = tuple[Shape, int, int]  # A shape, and its colours at the top and at the bottom.


def _moved(shape: Shape, dx: float, dy: float, scale: float = 1.0) -> Shape:
    return lambda x, y: shape((x - dx) / scale, (y - dy) / scale) * scale


def _paired(shape: Shape) -> Shape:
    return lambda x, y: shape(abs(x), y)


def _face(skin_rgb: int, shade_rgb: int, eye_rgb: int) -> list[Layer]:
    horns = _paired(polygon((0.2, -0.35), (0.55, -0.88), (0.55, -0.2), corner=0.04))
    head = union(disc(0, 0.2, 0.62), _paired(polygon((0.5, -0.05), (0.92, -0.12), (0.55, 0.38), corner=0.02)))
    return [(horns, 0xFFF3D6, 0xC9A070), (head, skin_rgb, shade_rgb),
            (_paired(polygon((0.1, 0.2), (0.45, -0.04), (0.38, 0.24), corner=0.02)), eye_rgb, eye_rgb),
            (overlap(disc(0, 0.3, 0.38), box(0, 0.75, 1, 0.3)), 0x2A0A14, 0x2A0A14)]


def _layers() -> dict[str, list[Layer]]:
    stock = pictures()
    hilt = overlap(stock["sword"], turned(box(0, 0.95, 1, 0.55), 45))
    comet = turned(droplet(0.36, 0.54, (0, -1.15)), 45)
    crystal = polygon((0, -0.88), (0.55, -0.4), (0.5, 0.5), (0, 0.88), (-0.5, 0.5), (-0.55, -0.4), corner=0.03)
    chevrons = union(*(stroke(0.13, (x, -0.55), (x + 0.42, 0), (x, 0.55)) for x in (-0.72, -0.2, 0.32)))
    ears = _paired(turned(box(0.08, -0.45, 0.15, 0.45, 0.15), 14))
    return {
        "sword": [(stock["sword"], 0xFFFFFF, 0x8CB4DC), (hilt, 0xFFD860, 0xD08828)],
        "fireball": [(comet, 0xFF4418, 0xFF8A20), (_moved(comet, -0.12, 0.12, 0.6), 0xFFB030, 0xFFF4B0)],
        "frost_nova": [(outline(disc(0, 0, 0.88), 0.05), 0x70B8FF, 0x4080F0),
                       (_moved(stock["snowflake"], 0, 0, 0.8), 0xFFFFFF, 0x9CE0FF)],
        "dodge": [(chevrons, 0xFFE9B8, 0xF0A52E)],
        "frozen": [(crystal, 0xB0E8FF, 0x4890F0), (_moved(stock["snowflake"], 0, 0, 0.5), 0xFFFFFF, 0xFFFFFF)],
        "burn": [(stock["flame"], 0xE0FF70, 0x48C020)],
        "bleed": [(stock["drop"], 0xFF5060, 0xB00C28), (disc(-0.22, 0.25, 0.12), 0xFFD0D0, 0xFFD0D0)],
        "enraged": _face(0xFF9030, 0xE02818, 0xFFFFFF),
        "invisible": [(cut(stock["eye"], stroke(0.17, (-0.7, 0.7), (0.7, -0.7))), 0xC8FFF0, 0x48E0B0),
                      (stroke(0.07, (-0.7, 0.7), (0.7, -0.7)), 0xFFFFFF, 0xFFFFFF)],
        "stunned": [(union(_moved(stock["star"], -0.28, 0.2, 0.7), _moved(stock["star"], 0.52, -0.48, 0.42),
                           _moved(stock["star"], 0.62, 0.55, 0.3)), 0xFFF4A0, 0xFFB820)],
        "kills": _face(0xF05040, 0xB02030, 0xFFD83A),
        "rabbit": [(union(ears, box(0, 0.4, 0.56, 0.48, 0.44)), 0xFFFFFF, 0xE8E0E0),
                   (_paired(disc(0.24, 0.32, 0.075)), 0x241820, 0x241820), (disc(0, 0.53, 0.08), 0xFF90A0, 0xFF90A0)],
    }


def _brush(layers: Sequence[Layer], u: float, v: float) -> Colour:
    colour: Colour = (*rgb(layers[0][2]), 0.0)
    for shape, top_rgb, bottom_rgb in layers:
        paint = (*blend(rgb(top_rgb), rgb(bottom_rgb), v), 1.0)
        colour = blend(colour, paint, clamp(0.5 - shape(2 * u - 1, 2 * v - 1) * SIDE_PX / 2))
    return colour


def badges() -> Iterator[tuple[str, bytes]]:
    for name, layers in _layers().items():
        yield f"forest_{name}", paint_png(SIDE_PX, SIDE_PX, partial(_brush, layers))
