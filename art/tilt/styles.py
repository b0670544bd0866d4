"""Each room's colours, paving and coast. Places are in metres, as in its level file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from raster import chance, clouds
from tilt.gltf import Piece
from tilt.lake import Coast
from tilt.layout import Patch, Spot
from tilt.masonry import boards, flag, inlaid, mosaic, soft_ground

SAND_RGB = 0xFAE6B4
SANDSTONE_RGB = 0xF0D4A0


def worn_flag(spot: Spot) -> Piece:
    """Mossy in patches."""
    damp = clouds(spot[0] / 24, spot[1] / 24, 5, 100) > 0.55
    kinds = (2, 2, 4, 3) if damp else (0, 1, 0, 1, 0, 1, 3)
    return flag(kinds[int(chance(*spot, 101) * 999) % len(kinds)])


@dataclass(frozen=True)
class Style:
    coast: Coast
    floor_rgb: tuple[int, int]  # Of alternate cells, so that they are easy to count.
    terrace_rgb: tuple[int, int] = (0xFFFCF0, 0xECE8DC)
    wall_rgb: int = SANDSTONE_RGB
    courses: int = 2  # Of stones, in each metre of wall.
    paving: Callable[[Spot], Piece] = worn_flag
    built: Sequence[Patch] = ()


STYLES = {
    "shore": Style(
        Coast([(-12, -9, 12, 10), (-10, 2, 3, 14.8), (9, -10, 26, 2), (11.5, 15, 18.5, 20.5)],
              beaches_m=[(-2, 13.5, 14, 23)], sand_rgb=SAND_RGB, turf_rgb=(0xF0DCA4, 0xB0C868), deep_rgb=0x28A8CC),
        floor_rgb=(SAND_RGB, SAND_RGB),
        paving=lambda spot: soft_ground(1.0) if spot[1] > 13 or (spot[0] < 9 and spot[1] > 9) else worn_flag(spot)),
    "colonnade": Style(
        Coast([(-9, -12, 37, 2), (-9, -6, 1, 5), (27, -6, 37, 7)]),
        floor_rgb=(0xFFF8E8, 0xE0D8C8), terrace_rgb=(0xFFF8E8, 0xE8C8B0),
        built=[Patch("plinth", 0, -1, 23, 1, 0.3)]),
    "garden": Style(
        Coast([(-14, -22, 28, 7)], shallow_rgb=0x80DCB8, deep_rgb=0x2C9CA0),
        floor_rgb=(0xB4D878, 0xA0C868), paving=lambda _: soft_ground(0.93)),
    "baths": Style(
        Coast([(-13, -10, 22, 9)], shallow_rgb=0x58DCE8),
        floor_rgb=(0xFFFCF4, 0xF4F8F4), wall_rgb=0xDCAC88, courses=4, paving=lambda spot: mosaic(sum(spot) % 2 == 0),
        built=[Patch("plinth", -6, 3, 0, 11, 0.25), Patch("block", -5, 4, 0, 10, -0.9),
               Patch("plinth", 9, 3, 15, 11, 0.25), Patch("block", 9, 4, 14, 10, -0.9),
               Patch("plinth", 0, 0, 5, 2, 0.9)]),
    "aqueduct": Style(
        Coast([(-14, -12, 26, 4.5)], turf_rgb=(0x4F9448, 0x8CBC58), shallow_rgb=0x70D8D8, deep_rgb=0x2888B8),
        floor_rgb=(0xD4DCD8, 0xC0C8C8), wall_rgb=0xF0CC90),
    "theatre": Style(
        Coast([(-12, -9, 8, 10), (-12, 0, 1, 17), (5, -10, 28, 1.5), (15.5, 7, 28, 17)], turf_rgb=(0x94B858, 0xD8CC88)),
        floor_rgb=(0xE8BC80, 0xDCAC70), wall_rgb=0xC4BCB4, paving=lambda _: boards()),
    "quarry": Style(
        Coast([(-18, -18, 31, 12)], sand_rgb=0xE8E0D0, turf_rgb=(0xB4A488, 0xD8CCB4), shallow_rgb=0xA0F0E0,
              deep_rgb=0x38B4BC),
        floor_rgb=(0xDCC8A4, 0xD0BC98), wall_rgb=0xE8E8EC, courses=1,
        paving=lambda spot: flag(3 if chance(*spot) < 0.3 else 1)),
    "temple": Style(
        Coast([(-6, -12, 18, 3)], shallow_rgb=0x78DCEC, deep_rgb=0x4C8CDC),
        floor_rgb=(0xFFFFFF, 0xDCE0F8), terrace_rgb=(0xFFFFFF, 0xDCE0F8), wall_rgb=0xB4A8B4,
        paving=lambda spot: inlaid(sum(spot) % 2 == 0), built=[Patch("plinth", 2, -4, 10, 0, 4)]),
}
