"""Scenery: a crate and a doorway, cut from bevelled blocks and textured from small painted sheets."""

from collections.abc import Sequence
from itertools import pairwise

from curves import mix
from palette import Uv
from space import FORWARD, LEFT, UP, Quat, Vec3, about, cos_deg, sin_deg
from surface import Face, Point
from textures import STRIPS

CRATE_SIZE_M = 1.0
BEAM_M = 0.12
PLANKS = 4
PLANK_INSET_M = 0.045
BRACE_INSET_M = 0.012

OPENING_WIDTH_M = 1.6
OPENING_HEIGHT_M = 2.4
DOORWAY_DEPTH_M = 0.5
ARCH_RISE_M = 0.45  # Shallow, so that the whole width is open well above a character's head.
STONE_M = 0.34
JAMB_COURSES = 5
ARCH_STONES = 7
BEVEL_M = 0.025


def _patch(corners_m: Sequence[Vec3], strip: int, spots: Sequence[Uv] = ((0, 1), (1, 1), (1, 0), (0, 0))) -> Face:
    """A flat face that shows one strip of its sheet, with `spots` running from 0 to 1 along and across the strip."""
    # The margin keeps filtering from reaching the next strip.
    uvs = [(along, (strip + mix(0.04, 0.96, across)) / STRIPS) for along, across in spots]
    return Face([Point(corner_m) for corner_m in corners_m], uvs, smooth=False)


def crate() -> list[Face]:
    """Its outside is exactly a cube, so a box collider fits it. The origin is at the centre of its base."""
    sides = [*(about(UP, angle_deg) for angle_deg in (0, 90, 180, 270)), about(LEFT, 90), about(LEFT, -90)]
    return [face for number, side in enumerate(sides) for face in _crate_side(side, number)]


def _crate_side(side: Quat, number: int) -> list[Face]:
    """Strips 0 to 3 of the wood sheet are dark planks, 4 to 7 pale beams."""
    outer_m = CRATE_SIZE_M / 2
    inner_m = outer_m - BEAM_M

    def board(corners_m: Sequence[tuple[float, float, float]], strip: int, spin_deg: float = 0) -> Face:
        """Corners are across, up and in from the side's surface."""
        facing = side * about(FORWARD, spin_deg)
        return _patch([facing.rotate(Vec3(x, y, outer_m - inset)) + UP * outer_m for x, y, inset in corners_m], strip)

    edges_m = [mix(-inner_m, inner_m, plank / PLANKS) for plank in range(PLANKS + 1)]
    faces = [board([(-inner_m, low, PLANK_INSET_M), (inner_m, low, PLANK_INSET_M), (inner_m, high, PLANK_INSET_M),
                    (-inner_m, high, PLANK_INSET_M)], (plank + number) % PLANKS)
             for plank, (low, high) in enumerate(pairwise(edges_m))]
    for quarter in range(4):
        # Rails run the full width, and stiles fit between them.
        end_m = inner_m if quarter % 2 else outer_m
        faces.append(board([(-end_m, inner_m, 0), (end_m, inner_m, 0), (end_m, outer_m, 0), (-end_m, outer_m, 0)],
                           PLANKS + (quarter + number) % 4, 90 * quarter))
        faces.append(board([(-inner_m, inner_m, PLANK_INSET_M), (inner_m, inner_m, PLANK_INSET_M),
                            (inner_m, inner_m, 0), (-inner_m, inner_m, 0)], 0, 90 * quarter))
    # The brace's square ends are buried in the corners of the frame.
    end_m, half_m = inner_m * 2 ** 0.5, BEAM_M / 2
    faces.append(board([(x, y, BRACE_INSET_M) for x, y in
                        ((-end_m, -half_m), (end_m, -half_m), (end_m, half_m), (-end_m, half_m))], PLANKS + 1, 45))
    faces += [board([(-end_m, half_m, BRACE_INSET_M), (end_m, half_m, BRACE_INSET_M), (end_m, half_m, PLANK_INSET_M),
                     (-end_m, half_m, PLANK_INSET_M)], 0, spin_deg) for spin_deg in (45, 225)]
    return faces


def doorway() -> list[Face]:
    """A stone arch in the XY plane. The origin is at the centre of its threshold."""
    half_m, spring_m = OPENING_WIDTH_M / 2, OPENING_HEIGHT_M - ARCH_RISE_M
    faces = []
    for course in range(JAMB_COURSES):
        low_m, high_m = (spring_m * level / JAMB_COURSES for level in (course, course + 1))
        outer_m = half_m + STONE_M + (0.0 if course % 2 else 0.1)
        for left_m, right_m, shade in ((half_m, outer_m, 0), (-outer_m, -half_m, 3)):
            outline_m = [Vec3(left_m, low_m), Vec3(right_m, low_m), Vec3(right_m, high_m), Vec3(left_m, high_m)]
            faces += _stone(outline_m, (course * 2 + shade) % (STRIPS - 1))

    # The keystone's flat underside is a chord of the ellipse, and it is the chord that must be at the full height.
    rise_m = ARCH_RISE_M / cos_deg(90 / ARCH_STONES)
    for stone in range(ARCH_STONES):
        is_keystone = stone == ARCH_STONES // 2
        start_deg, end_deg = (180 * joint / ARCH_STONES for joint in (stone, stone + 1))
        out_m = STONE_M + (0.12 if is_keystone else 0.0)
        outline_m = [Vec3((half_m + grow_m) * cos_deg(angle_deg), spring_m + (rise_m + grow_m) * sin_deg(angle_deg))
                     for angle_deg, grow_m in ((start_deg, 0), (start_deg, out_m), (end_deg, out_m), (end_deg, 0))]
        faces += _stone(outline_m, STRIPS - 1 if is_keystone else stone * 3 % (STRIPS - 1))
    return faces


def _stone(outline_m: Sequence[Vec3], strip: int) -> list[Face]:
    """A block through the doorway's depth, bevelled front and back, from four corners that run anticlockwise."""
    centre_m = sum(outline_m, Vec3()) * 0.25
    inset_m = [corner_m + (centre_m - corner_m).unit() * (BEVEL_M * 1.5) for corner_m in outline_m]
    face_m = DOORWAY_DEPTH_M / 2
    layers_m = [[corner_m + FORWARD * depth_m for corner_m in corners_m] for corners_m, depth_m in
                ((inset_m, face_m), (outline_m, face_m - BEVEL_M), (outline_m, BEVEL_M - face_m), (inset_m, -face_m))]

    def square(number: int) -> list[Uv]:
        """A strip is long and thin; each face shows a different square of it."""
        start, end = (edge / STRIPS for edge in (number % STRIPS, number % STRIPS + 1))
        return [(start, 1), (end, 1), (end, 0), (start, 0)]

    quads_m = [layers_m[0], layers_m[-1][::-1]]
    quads_m += [[front_m[i - 1], back_m[i - 1], back_m[i], front_m[i]]
                for front_m, back_m in pairwise(layers_m) for i in range(4)]
    return [_patch(quad_m, strip, square(strip + number)) for number, quad_m in enumerate(quads_m)]
