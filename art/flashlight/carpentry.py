"""Parts to build with: beams, logs, walls, roofs, wires and lettering."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from companion.lettering import STROKES
from flashlight.surfaces import BOARDS, GRAIN, REFLECTIVE, ROCK, RUST, SHINGLES, clad
from forest.clay import (MATTE, Finish, Knot, Shape, Spot, ball, bend, box, facet, joined, placed, plate, pole, shaded,
                         spun, tube)
from forest.undergrowth import mossy
from space import UP, Vec3

TIMBER, BARK, SAWN, IRON, STEEL, STONE = 0x86705C, 0x6E5644, 0xD8B884, 0x2C3036, 0x9098A0, 0x8C9094

LETTERS = STROKES | {
    "B": "00 08 38 47 45 34 04,34 43 41 30 00", "D": "00 08 28 46 42 20 00", "F": "00 08 48,04 34",
    "K": "00 08,48 04 40", "M": "00 08 24 48 40", "S": "47 38 18 07 05 14 34 43 41 30 10 01", "W": "08 10 25 30 48",
    "Y": "08 24 48,24 20", " ": "",
}


def _laid(shape: Shape, start_m: Vec3, end_m: Vec3) -> Shape:
    """Carries what runs along +X from the origin to run between two places."""
    way = (end_m - start_m).unit()
    return placed(shape, start_m, math.degrees(math.atan2(-way.z, way.x)), roll_deg=math.degrees(math.asin(way.y)))


def beam(start_m: Vec3, end_m: Vec3, width_m: float, colour_rgb: int = TIMBER, height_m: float = 0.0,
         finish: Finish = GRAIN) -> Shape:
    length_m, height_m = (end_m - start_m).length(), height_m or width_m
    return _laid(clad(box(Vec3(length_m / 2, -height_m / 2, 0), Vec3(length_m, height_m, width_m), colour_rgb), finish),
                 start_m, end_m)


def stud(foot_m: Vec3, height_m: float, width_m: float = 0.18, colour_rgb: int = TIMBER) -> Shape:
    return clad(box(foot_m, Vec3(width_m, height_m, width_m), colour_rgb), GRAIN, upright=True)


def log(start_m: Vec3, end_m: Vec3, radius_m: float, colour_rgb: int = BARK, sides: int = 7) -> Shape:
    """Its sawn ends are pale."""
    length_m = (end_m - start_m).length()
    wood = spun([(radius_m, 0, colour_rgb), (radius_m, length_m, colour_rgb)], sides, smooth=True)
    ends = joined(facet([Spot(patch.spots[corner].at_m, shaded(SAWN, 0.8)) for patch in wood][::order])
                  for corner, order in ((0, -1), (3, 1)))
    return _laid(clad(placed(wood + ends, roll_deg=-90), GRAIN), start_m, end_m)


def slab(profile_m: Sequence[tuple[float, float]], width_m: float, colour_rgb: int, finish: Finish = MATTE) -> Shape:
    """A convex outline of z and y, which runs along its foot towards +Z first, drawn out along X."""
    right, left = ([Spot(Vec3(side * width_m / 2, y, z), colour_rgb) for z, y in profile_m] for side in (-1, 1))
    rim = joined(facet([right[i - 1], left[i - 1], left[i], right[i]], finish) for i in range(len(right)))
    return rim + facet(right, finish) + facet(left[::-1], finish)


def boarded(base_m: Vec3, size_m: Vec3, colour_rgb: int, upright: bool = True) -> Shape:
    return clad(box(base_m, size_m, colour_rgb), BOARDS, upright=upright)


def metal(base_m: Vec3, size_m: Vec3, colour_rgb: int, taper: float = 1.0) -> Shape:
    return clad(box(base_m, size_m, colour_rgb, taper=taper), RUST)


def roof(length_m: float, span_m: float, rise_m: float, colour_rgb: int, finish: Finish = SHINGLES) -> Shape:
    """Its ridge runs along X, and its eaves are at a height of 0."""
    slope_m = math.hypot(span_m / 2, rise_m)
    side = placed(clad(box(Vec3(0, 0, slope_m / 2), Vec3(length_m, 0.12, slope_m), colour_rgb), finish, 2.4) +
                  boarded(Vec3(0, -0.06, slope_m / 2), Vec3(length_m + 0.1, 0.08, slope_m + 0.1), TIMBER, False),
                  UP * rise_m, pitch_deg=math.degrees(math.atan2(rise_m, span_m / 2)))
    end_m = Vec3(length_m / 2, rise_m + 0.08, 0)
    return side + placed(side, yaw_deg=180) + beam(end_m.mirrored(), end_m, 0.22, shaded(colour_rgb, 0.8), 0.14)


def gable(span_m: float, rise_m: float, colour_rgb: int) -> Shape:
    return clad(slab([(-span_m / 2, 0), (span_m / 2, 0), (0, rise_m)], 0.2, colour_rgb), BOARDS, upright=True)


def window(width_m: float, height_m: float, pane: Finish, pane_rgb: int = 0, depth_m: float = 0.1) -> Shape:
    """It stands on the origin, and looks the same from either side."""
    size_m = depth_m + 0.06
    bars = [box(Vec3(share * width_m, 0, 0), Vec3(0.1 if share else 0.05, height_m, size_m), 0xA8A090)
            for share in (-0.5, 0, 0.5)]
    bars += [box(UP * (share * height_m - 0.04), Vec3(width_m + 0.1, 0.05 if share == 0.5 else 0.1, size_m + 0.02),
                 0xA8A090) for share in (0, 0.5, 1)]
    return box(Vec3(), Vec3(width_m, height_m, depth_m), pane_rgb, pane) + joined(bars)


def wire(start_m: Vec3, end_m: Vec3, sag_m: float = 0.8, radius_m: float = 0.022) -> Shape:
    return tube(bend(start_m, start_m.toward(end_m, 0.5) - UP * (2 * sag_m), end_m, (radius_m, radius_m),
                     (0x14161A, 0x14161A), 6), 3)


def words(text: str, height_m: float, colour_rgb: int = 0xF0F0E0, finish: Finish = REFLECTIVE) -> Shape:
    """Painted capitals, centred on the origin, which face +Z."""
    shape: Shape = []
    for number, letter in enumerate(text):
        left = 6.5 * (number - len(text) / 2) + 1.25
        for stroke in LETTERS[letter].split(","):
            for start, end in pairwise(Vec3(left + int(point[0]), int(point[1]) - 4) for point in stroke.split()):
                along = (end - start).unit() * 0.5
                across = Vec3(-along.y, along.x, 0) * 1.25
                corners = start - along - across, end + along - across, end + along + across, start - along + across
                shape += plate((corner * (height_m / 8) for corner in corners), colour_rgb, finish)
    return shape


def signboard(lines: Sequence[str], letter_m: float, colour_rgb: int) -> Shape:
    """Its middle is the origin, and it faces +Z."""
    width_m, height_m = (max(map(len, lines)) * 0.82 + 1.2) * letter_m, (1.55 * len(lines) + 0.7) * letter_m
    board = (metal(UP * (-height_m / 2), Vec3(width_m, height_m, 0.08), colour_rgb) +
             box(UP * (-height_m / 2 - 0.05), Vec3(width_m + 0.1, height_m + 0.1, 0.05), 0xC8C8BC))
    return board + joined(placed(words(line, letter_m), Vec3(0, 1.55 * letter_m * ((len(lines) - 1) / 2 - row), 0.055))
                          for row, line in enumerate(lines))


def signpost(lines: Sequence[str], letter_m: float, colour_rgb: int, height_m: float = 2.0) -> Shape:
    apart_m = max(map(len, lines)) * 0.3 * letter_m
    return (placed(signboard(lines, letter_m, colour_rgb), UP * height_m) +
            joined(stud(Vec3(x_m, -0.3, -0.1), height_m + 0.4, 0.12) for x_m in (-apart_m, apart_m)))


def rock(at_m: Vec3, radii_m: Vec3, yaw_deg: float = 0.0) -> Shape:
    return placed(clad(mossy(ball(Vec3(), radii_m, STONE, 7, smooth=False, rough=0.2), 0.4), ROCK, 3), at_m, yaw_deg)


def log_pile(length_m: float, rows: int, radius_m: float) -> Shape:
    """The logs lie along X."""
    chance = Random(length_m)
    places_m = [Vec3(chance.uniform(-0.06, 0.06) * length_m, radius_m * (0.9 + 1.65 * row),
                     radius_m * (2 * i - (rows - row - 1))) for row in range(rows) for i in range(rows - row)]
    return joined(log(at_m - Vec3(length_m / 2), at_m + Vec3(length_m / 2), radius_m * chance.uniform(0.92, 1.05),
                      shaded(BARK, chance.uniform(0.8, 1.25))) for at_m in places_m)


def drum(colour_rgb: int) -> Shape:
    profile = [(0.3, 0), (0.3, 0.28), (0.32, 0.3), (0.3, 0.32), (0.3, 0.58), (0.32, 0.6), (0.3, 0.62), (0.3, 0.9),
               (0, 0.88)]
    return clad(spun(((radius_m, y_m, colour_rgb) for radius_m, y_m in profile), 9, smooth=True), RUST, 1.2)


def crate(side_m: float) -> Shape:
    half_m = side_m / 2
    return boarded(Vec3(), Vec3(side_m, side_m, side_m), 0xB09470, False) + joined(
        stud(Vec3(x_m, 0, z_m), side_m + 0.01, 0.1) for x_m in (-half_m, half_m) for z_m in (-half_m, half_m))


def power_pole() -> Shape:
    """Its wires leave from 0.9 m to either side, 8 m up."""
    insulators = joined(pole(Vec3(x_m, 7.8, 0.15), Vec3(x_m, 8, 0.15), 0.06, 0x9CC0B8) for x_m in (-0.9, 0.9))
    braces = joined(tube([Knot(Vec3(0, 6.9, 0.16), 0.025, STEEL), Knot(Vec3(x_m, 7.7, 0.16), 0.025, STEEL)], 3)
                    for x_m in (-0.7, 0.7))
    return (log(UP * -1, UP * 8.5, 0.15) + beam(Vec3(-1.15, 7.75, 0.15), Vec3(1.15, 7.75, 0.15), 0.12) + insulators +
            braces)


def block(x_m: float, y_m: float, z_m: float, base_m: Vec3 = Vec3()) -> Shape:
    """A hull."""
    return box(base_m, Vec3(x_m, y_m, z_m), 0)
