"""A player's one texture: half a face, half a body, and under them a row of the stock swatches."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from drama.skull import CHIN_M, CROWN_M
from curves import mix
from palette import Swatch, Uv
from raster import Colour, paint_png, rgb
from surface import Face

WIDTH_PX, HEIGHT_PX = 384, 272
FACE_SHARE, PICTURE_SHARE = 0.55, 0.92
GUTTER = 0.02  # Keeps the smaller copies of one picture out of the next.
BODY_M = (0.84, 1.4)  # The heights on the mannequin that the body's picture spans.

Painter = Callable[[float, float], Colour]  # The colour at an angle round from the front, and a height.

SWATCHES = {swatch.uv(): ((swatch + 0.5) / len(Swatch), (1 + PICTURE_SHARE + GUTTER) / 2) for swatch in Swatch}


def face_uv(angle_deg: float, y_m: float) -> Uv:
    """The front gets most of the room."""
    return ((FACE_SHARE - GUTTER) * (angle_deg / 180) ** 0.75,
            (PICTURE_SHARE - GUTTER) * (CROWN_M - y_m) / (CROWN_M - CHIN_M))


def body_uv(angle_deg: float, y_m: float) -> Uv:
    return (1 - (1 - FACE_SHARE - GUTTER) * angle_deg / 180,
            (PICTURE_SHARE - GUTTER) * (BODY_M[1] - y_m) / (BODY_M[1] - BODY_M[0]))


def in_atlas(face: Face) -> Face:
    """Moves a face that has a stock swatch to where that swatch is here."""
    return replace(face, uvs=[SWATCHES.get(uv, uv) for uv in face.uvs])


def atlas_png(face: Painter, body: Painter, colours_rgb: Mapping[Swatch, int]) -> bytes:
    def brush(u: float, v: float) -> Colour:
        down = min(v / (PICTURE_SHARE - GUTTER), 1)
        if v > PICTURE_SHARE + GUTTER:
            return rgb(colours_rgb[Swatch(int(u * len(Swatch)))])
        if u < FACE_SHARE:
            return face(180 * min(u / (FACE_SHARE - GUTTER), 1) ** (1 / 0.75), mix(CROWN_M, CHIN_M, down))
        return body(180 * (1 - u) / (1 - FACE_SHARE - GUTTER), mix(BODY_M[1], BODY_M[0], down))

    return paint_png(WIDTH_PX, HEIGHT_PX, brush)
