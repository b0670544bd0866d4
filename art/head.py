"""The skull, neck, nose and ears, in the head joint's space at the mannequin's size."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from curves import ease, polyline
from palette import Swatch
from skeleton import Skeleton
from space import UP, Frame, Vec3, cos_deg, sin_deg, turn
from surface import Face, Point, Weights, both_sides, bottom_cap, loft, ring, shared, strip, top_cap

HEAD: Weights = {"head": 1}
MOUTH_HEIGHT_M = 0.022
SQUARENESS = 2.35  # 2 is an ellipse; more flattens the face.
COLUMNS_DEG = (0, 16, 36, 60, 88, 118, 150, 180)  # Closer in front, where the features lie on the surface.

# Level slices from the chin up: height, half width, front and back.
SLICES_M = [
    (-0.044, 0.04, 0.088, 0.0),
    (-0.02, 0.08, 0.115, 0.05),
    (MOUTH_HEIGHT_M, 0.111, 0.129, 0.088),
    (0.065, 0.126, 0.133, 0.115),
    (0.115, 0.13, 0.131, 0.13),
    (0.175, 0.125, 0.123, 0.13),
    (0.228, 0.097, 0.094, 0.104),
    (0.258, 0.052, 0.048, 0.058),
]
CROWN_M = 0.268


def _slice_m(height_m: float) -> tuple[float, float, float]:
    half_width_m, front_m, back_m = (polyline([(row[0], row[column]) for row in SLICES_M], height_m)
                                     for column in (1, 2, 3))
    return half_width_m, front_m, back_m


def on_skull(angle_deg: float, height_m: float) -> Vec3:
    """The point of the skull at a height, an angle round from the nose toward the left ear."""
    half_width_m, front_m, back_m = _slice_m(height_m)
    across, ahead = sin_deg(angle_deg), cos_deg(angle_deg)
    reach = (abs(across) ** SQUARENESS + abs(ahead) ** SQUARENESS) ** (-1 / SQUARENESS)
    return Vec3(half_width_m * across * reach, height_m, (front_m if ahead > 0 else back_m) * ahead * reach)


def on_face(x_m: float, y_m: float, lift_m: float = 0.0) -> Vec3:
    """The point of the face seen from the front at (x, y), or one `lift_m` in front of it."""
    half_width_m, front_m, _ = _slice_m(y_m)
    return Vec3(x_m, y_m, front_m * math.pow(1 - abs(x_m / half_width_m) ** SQUARENESS, 1 / SQUARENESS) + lift_m)


def with_jaw(position_m: Vec3) -> Point:
    """A point that follows the jaw as far as the skin beneath it does."""
    share = ease(MOUTH_HEIGHT_M, -0.02, position_m.y) * ease(-0.03, 0.07, position_m.z)
    return Point(position_m, shared("head", "jaw", share))


def bare_head() -> list[Face]:
    rows = [[with_jaw(on_skull(angle_deg, row[0])) for angle_deg in COLUMNS_DEG] for row in reversed(SLICES_M)]
    left = [face for upper, lower in pairwise(rows) for face in strip(upper, lower, Swatch.SKIN)]
    # The rows are half rings, so each cap loses the triangle that would close it along the midline.
    left += top_cap(Point(UP * CROWN_M, HEAD), rows[0], Swatch.SKIN)[:-1]
    left += bottom_cap(rows[-1], with_jaw(Vec3(0, -0.05, 0.045)), Swatch.SKIN)[:-1]
    return [*both_sides(left + _left_ear()), *_nose(), *_neck()]


def on_neck(skeleton: Skeleton, faces: Iterable[Face]) -> list[Face]:
    """Carries faces from the head's space into the model's, at the build's size."""
    head, size = skeleton.rest("head"), skeleton.build.head

    def placed(point: Point) -> Point:
        morphs_m = {name: offset_m * size for name, offset_m in point.morphs_m.items()}
        return Point(head.place(point.position_m * size), point.weights, morphs_m)

    return [replace(face, points=[placed(point) for point in face.points]) for face in faces]


def _neck() -> list[Face]:
    return loft([ring(Frame(Vec3(0, 0.01, -0.005)), (0.054, 0.054), HEAD),
                 ring(Frame(Vec3(0, -0.04, -0.005)), (0.05, 0.05), shared("neck", "head", 0.3)),
                 ring(Frame(Vec3(0, -0.1, -0.008)), (0.056, 0.056), shared("chest", "neck", 0.3))], Swatch.SKIN)


def _nose() -> list[Face]:
    def outline(shape_m: list[tuple[float, float]], lift_m: float) -> list[Point]:
        whole_m = [*shape_m, *((-x_m, y_m) for x_m, y_m in reversed(shape_m[1:-1]))]
        return [Point(on_face(x_m, y_m, lift_m), HEAD) for x_m, y_m in whole_m]

    base = outline([(0, 0.049), (0.019, 0.055), (0.017, 0.072), (0, 0.104)], -0.003)
    bulb = outline([(0, 0.054), (0.013, 0.058), (0.011, 0.07), (0, 0.079)], 0.016)
    return top_cap(Point(on_face(0, 0.065, 0.023), HEAD), bulb, Swatch.BLUSH) + loft([bulb, base], Swatch.BLUSH)


def _left_ear() -> list[Face]:
    frame = Frame(Vec3(0.139, 0.092, -0.004), turn(yaw_deg=48) * turn(90))
    rim = ring(frame, (0.024, 0.034), HEAD, sides=6)
    return [*top_cap(Point(frame.place(UP * -0.003), HEAD), rim, Swatch.BLUSH),
            *bottom_cap(rim, Point(frame.place(Vec3(-0.006, -0.026, 0)), HEAD), Swatch.SKIN)]
