"""The left half of a head: skin, a mouth that opens, an eye with lids, a brow and an ear."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from curves import mix, spline
from drama.atlas import face_uv
from drama.skull import CHIN_M, CROWN_M, EYE_M, EYE_RADIUS_M, MOUTH_HALF_DEG, MOUTH_M, Skull, skin_point
from head import HEAD
from palette import Swatch
from space import UP, Frame, Vec3, aim, cos_deg, sin_deg, turn
from surface import Face, Point, Weights, bottom_cap, loft, ring, shared, strip, top_cap, tube

COLUMNS_DEG = (0, 2.5, 5, 7.5, 10, 13, MOUTH_HALF_DEG, 22, 28, 35, 43, 53, 65, 80, 100, 125, 152, 180)
UPPER_ROWS_M = (CROWN_M - 1e-5, 0.242, 0.231, 0.214, 0.195, 0.176, 0.16, 0.147, 0.135, 0.123, 0.111, 0.099, 0.088,
                0.078,
                0.07, 0.063, 0.057, 0.051, 0.044, 0.036, 0.03, MOUTH_M)
LOWER_ROWS_M = (MOUTH_M, 0.018, 0.012, 0.004, -0.006, -0.016, -0.026, -0.034, -0.0385, CHIN_M + 1e-5)
LID_OPEN_DEG = 21  # How far above the level the upper lid rests.


def sheet(rows: Sequence[Sequence[Point]], swatch: Swatch) -> list[Face]:
    return [face for upper, lower in pairwise(rows) for face in strip(upper, lower, swatch)]


def strand(path_m: Sequence[Vec3], radii_m: Sequence[float], swatch: Swatch, weights: Weights = HEAD,
           flatness: float = 1.0, sides: int = 6) -> list[Face]:
    """A tube that closes to a point at each end, and lies flat against the skull. The radii are for the rest."""
    rings = [ring(Frame(here_m, aim(before_m - after_m + Vec3(1e-5), here_m - Vec3(y=0.11))),
                  (radius_m, radius_m * flatness), weights, sides)
             for before_m, here_m, after_m, radius_m in zip(path_m, path_m[1:], path_m[2:], radii_m)]
    return [*top_cap(Point(path_m[0], weights), rings[0], swatch), *loft(rings, swatch),
            *bottom_cap(rings[-1], Point(path_m[-1], weights), swatch)]


def ball(frame: Frame, radii_m: Vec3, swatch: Swatch, weights: Weights = HEAD, sides: int = 10) -> list[Face]:
    rings = [ring(frame * Frame(UP * (radii_m.y * cos_deg(a))), (radii_m.x * sin_deg(a), radii_m.z * sin_deg(a)),
                  weights,
                  sides) for a in range(30, 180, 30)]
    return [*top_cap(Point(frame.place(UP * radii_m.y), weights), rings[0], swatch), *loft(rings, swatch),
            *bottom_cap(rings[-1], Point(frame.place(UP * -radii_m.y), weights), swatch)]


def skin(skull: Skull) -> list[Face]:
    def point(angle_deg: float, y_m: float, below_lips: bool) -> Point:
        if y_m == MOUTH_M and angle_deg >= MOUTH_HALF_DEG:  # Past the corner, both lips are the one cheek.
            return skin_point(skull.at(angle_deg, y_m), False)
        parting_m = (-0.0002 if below_lips else 0.0002) if y_m == MOUTH_M else 0
        return skin_point(skull.at(angle_deg, y_m) + UP * parting_m, below_lips)

    faces = []
    for rows_m in (UPPER_ROWS_M, LOWER_ROWS_M):
        for high_m, low_m in pairwise(rows_m):
            for near_deg, far_deg in pairwise(COLUMNS_DEG):
                corners = [(near_deg, high_m), (near_deg, low_m), (far_deg, low_m), (far_deg, high_m)]
                faces.append(Face([point(*corner, rows_m is LOWER_ROWS_M) for corner in corners],
                                  [face_uv(*corner) for corner in corners]))
    return faces


def mouth(skull: Skull) -> list[Face]:
    """The upper teeth, and the dark behind them."""
    def row(y_m: float, depth_m: float, below_lips: bool) -> list[Point]:
        return [skin_point(skull.bare(angle_deg, MOUTH_M) + Vec3(0, y_m, -depth_m), below_lips)
                for angle_deg in (0, 7, 13, 21)]

    return [*strip(row(0.005, 0.005, False), row(-0.003, 0.007, False), Swatch.EYE_WHITE),
            *sheet([row(0.008, 0.007, False), row(0, 0.014, False), row(-0.008, 0.006, True)], Swatch.MOUTH)]


def eye(lashes_deg: float) -> list[Face]:
    """Each lid is part of a sphere just over the eye, and turns about the same X."""
    gaze, weights = Frame(EYE_M, turn(90)), {"left_eye": 1}

    def circle(angle_deg: float) -> list[Point]:
        radius_m = EYE_RADIUS_M * sin_deg(angle_deg)
        return ring(gaze * Frame(UP * (EYE_RADIUS_M * cos_deg(angle_deg))), (radius_m, radius_m), weights, 14)

    def lid_edge(rise_deg: float, joint: str, lift_m: float = 0.0016) -> list[Point]:
        return [Point(EYE_M + Vec3(sin_deg(a), cos_deg(a) * sin_deg(rise_deg), cos_deg(a) * cos_deg(rise_deg))
                      * (EYE_RADIUS_M + lift_m), {joint: 1}) for a in range(-88, 89, 22)]

    glint = Frame(EYE_M + turn(-8, 9).rotate(Vec3(z=EYE_RADIUS_M - 0.0006)))
    lash_deg = LID_OPEN_DEG + lashes_deg
    return [
        *top_cap(Point(gaze.place(UP * EYE_RADIUS_M), weights), circle(14), Swatch.PUPIL),
        *tube(circle(14), [(Swatch.IRIS, circle(25)), (Swatch.PUPIL, circle(28)), (Swatch.EYE_WHITE, circle(50)),
                           (Swatch.EYE_WHITE, circle(75)), (Swatch.EYE_WHITE, circle(100))]),
        *ball(glint, Vec3(0.0019, 0.0019, 0.0012), Swatch.EYE_WHITE, weights, 5),
        *sheet([lid_edge(rise_deg, "left_lid") for rise_deg in (135, 110, 85, 65, 45, lash_deg)], Swatch.BLUSH),
        *sheet([lid_edge(lash_deg, "left_lid"), lid_edge(LID_OPEN_DEG, "left_lid", 0.0016 + lashes_deg / 4000),
                lid_edge(LID_OPEN_DEG, "left_lid", -0.001)], Swatch.PUPIL),
        *sheet([lid_edge(-26, "left_under_lid", -0.001),
                *(lid_edge(rise_deg, "left_under_lid", 0.001) for rise_deg in (-27, -48, -70, -95))], Swatch.SKIN),
    ]


def brow(skull: Skull, thickness_m: float) -> list[Face]:
    arch = [(8, 0.1445), (11, 0.146), (19, 0.1505), (28, 0.152), (36, 0.149), (44, 0.142)]
    return strand([skull.over(angle_deg, y_m, 0.002 + thickness_m / 3) for angle_deg, y_m in arch],
                  [thickness_m * share for share in (0.9, 1, 0.9, 0.65)], Swatch.HAIR, {"left_brow": 1}, 0.7)


def ear(skull: Skull) -> list[Face]:
    frame = Frame(Vec3(0.099, 0.092, -0.008), turn(-10, -28))
    rim_m = [frame.place(Vec3(0.004, 0.025 * cos_deg(a), -0.015 * sin_deg(a)) * skull.ears)
             for a in range(-70, 231, 30)]
    return [*ball(frame, Vec3(0.006, 0.024, 0.015) * skull.ears, Swatch.BLUSH, sides=6),
            *strand(rim_m, [0.0045 * skull.ears] * 9, Swatch.SKIN, sides=5)]


def neck(radius_m: float) -> list[Face]:
    """The whole of it."""
    return loft([ring(Frame(Vec3(0, y_m, -0.008)), (radius_m * girth, radius_m * girth * 1.08), weights, 12)
                 for y_m, girth, weights in ((0.04, 1.15, HEAD), (-0.035, 1, shared("neck", "head", 0.4)),
                                             (-0.11, 1.15, shared("chest", "neck", 0.3)))], Swatch.SKIN)


def hair_shell(skull: Skull, angles_deg: Sequence[float], top_m: Callable[[float], float],
               edge_m: Sequence[tuple[float, float]], lift_m: Callable[[float, float], float]) -> list[Face]:
    """Hair between two heights, which stands off the skull by `lift_m` at an angle and a share of the way down."""
    def point(angle_deg: float, down: float) -> Point:
        y_m = mix(top_m(angle_deg), spline(edge_m, angle_deg), down)
        return Point(skull.over(angle_deg, y_m, -0.003 if down == 1 else lift_m(angle_deg, down)), HEAD)

    return sheet([[point(angle_deg, down) for angle_deg in angles_deg]
                  for down in (0, 0.03, 0.12, 0.28, 0.48, 0.7, 0.9, 1)], Swatch.HAIR)
