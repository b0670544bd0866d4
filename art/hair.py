"""Hair styles, in the head joint's space at the mannequin's size: a shell over the skull, and locks on top of it."""

from collections.abc import Sequence
from itertools import pairwise

from curves import Key, mix, polyline
from head import CROWN_M, HEAD, on_face, on_skull, with_jaw
from palette import Swatch
from space import UP, Frame, Vec3, aim, cos_deg, sin_deg
from surface import Face, Point, Ring, both_sides, bottom_cap, faceted, loft, ring, strip, top_cap
from variants import Hair

SKULL_CENTRE_M = Vec3(0, 0.12, 0)
LEFT_COLUMNS_DEG = (24, 50, 70, 86, 112, 146)
COLUMNS_DEG = (0, *LEFT_COLUMNS_DEG, 180, *(-angle_deg for angle_deg in reversed(LEFT_COLUMNS_DEG)))
TOP_RING_M = 0.254

# The height of the hair's edge, by angle round from the nose.
HAIRLINE_M = [(0, 0.208), (24, 0.208), (50, 0.19), (70, 0.095), (86, 0.128), (112, 0.06), (146, 0.02), (180, 0.008)]


def hair(style: Hair) -> list[Face]:
    return {Hair.SWEPT: _swept, Hair.PONYTAIL: _ponytail, Hair.CAP: _cap, Hair.BEARD: _beard}[style]()


def _over_skull(angle_deg: float, height_m: float, lift_m: float) -> Vec3:
    skin_m = on_skull(angle_deg, height_m)
    return skin_m + (skin_m - SKULL_CENTRE_M).unit() * lift_m


def _shell(edge_m: Sequence[Key], thickness_m: float, swatch: Swatch = Swatch.HAIR) -> list[Face]:
    def level(rise: float, lift_m: float) -> Ring:
        return [Point(_over_skull(angle_deg, mix(polyline(edge_m, abs(angle_deg)), TOP_RING_M, rise), lift_m), HEAD)
                for angle_deg in COLUMNS_DEG]

    rings = [level(1, thickness_m), level(0.74, thickness_m), level(0.4, thickness_m), level(0.06, thickness_m * 0.75),
             level(0, -0.005)]
    return top_cap(Point(UP * (CROWN_M + thickness_m), HEAD), rings[0], swatch) + loft(rings, swatch)


def _lock(path_m: Sequence[Vec3], half_widths_m: Sequence[float], flatness: float = 0.5, sides: int = 4) -> list[Face]:
    """A tuft that follows a path, lying flat against the skull, and ends in a point."""
    rings = []
    for step, half_width_m in enumerate(half_widths_m):
        along = path_m[step + 1] - path_m[max(step - 1, 0)]
        frame = Frame(path_m[step], aim(along * -1, path_m[step] - SKULL_CENTRE_M))
        rings.append(ring(frame, (half_width_m, half_width_m * flatness), HEAD, sides))
    return loft(rings, Swatch.HAIR) + bottom_cap(rings[-1], Point(path_m[-1], HEAD), Swatch.HAIR)


def _fringe_lock(root_deg: float, tip_deg: float, tip_height_m: float, half_width_m: float) -> list[Face]:
    path_m = [_over_skull(root_deg, 0.256, 0.004),
              _over_skull(mix(root_deg, tip_deg, 0.62), mix(0.256, tip_height_m, 0.42), 0.023),
              _over_skull(tip_deg, tip_height_m, 0.013)]
    return _lock(path_m, [half_width_m * 0.7, half_width_m])


def _back_lock(angle_deg: float, root_height_m: float, length_m: float) -> list[Face]:
    """Hangs down the back of the head and flicks out. That is the side a following camera sees."""
    path_m = [_over_skull(angle_deg, root_height_m, 0.003), _over_skull(angle_deg, root_height_m - length_m / 2, 0.021),
              _over_skull(angle_deg, root_height_m - length_m, 0.036)]
    return _lock(path_m, [0.036, 0.046], flatness=0.36)


def _swept() -> list[Face]:
    fringe = [(28, 58, 0.15, 0.034), (42, 8, 0.182, 0.036), (15, -26, 0.176, 0.042), (-20, -58, 0.15, 0.042)]
    return [
        *_shell(HAIRLINE_M, 0.022),
        *(face for lock in fringe for face in _fringe_lock(*lock)),
        *(face for angle_deg in (122, 160, -160, -122) for face in _back_lock(angle_deg, 0.235, 0.125)),
        *(face for angle_deg in (148, 180, -148) for face in _back_lock(angle_deg, 0.15, 0.115)),
        # The tip of this lock is what makes the mannequin exactly 1.75 m tall.
        *_lock([Vec3(0.04, 0.25, 0.02), Vec3(0, 0.284, 0.065), Vec3(-0.06, 0.31, 0.1)], [0.04, 0.042]),
        *_lock([Vec3(0, 0.255, -0.01), Vec3(0, 0.278, -0.07), Vec3(0.015, 0.28, -0.14)], [0.04, 0.044]),
    ]


def _ponytail() -> list[Face]:
    fringe = [(-14, 34, 0.172, 0.046), (25, 64, 0.11, 0.04), (-24, -64, 0.11, 0.04)]
    tail_m = [Vec3(0, 0.2, -0.11), Vec3(0, 0.235, -0.165), Vec3(0, 0.215, -0.225), Vec3(0, 0.12, -0.245),
              Vec3(0, 0.0, -0.205)]
    tie = Frame(Vec3(0, 0.226, -0.148), aim(tail_m[1] - tail_m[0], UP))
    return [
        *_shell(HAIRLINE_M, 0.018),
        *(face for lock in fringe for face in _fringe_lock(*lock)),
        *_lock(tail_m, [0.026, 0.027, 0.05, 0.046], flatness=0.85, sides=6),
        *loft([ring(tie * Frame(UP * along_m), (radius_m, radius_m), HEAD, sides=6)
               for along_m, radius_m in ((0.018, 0.02), (0, 0.04), (-0.018, 0.02))], Swatch.ACCENT),
    ]


def _sheet(rows: Sequence[Sequence[Point]]) -> list[Face]:
    return [face for upper, lower in pairwise(rows) for face in strip(upper, lower, Swatch.HAIR)]


def _band(angles_deg: Sequence[float], top_m: Sequence[Key], bottom_m: Sequence[Key], lift_m: float) -> list[Face]:
    """The left half of a strip of hair that stands off the skull between two edges."""
    def point(angle_deg: float, down: float) -> Point:
        is_rim = down in (0, 1) or angle_deg == angles_deg[0]
        height_m = mix(polyline(top_m, angle_deg), polyline(bottom_m, angle_deg), down)
        return Point(_over_skull(angle_deg, height_m, -0.004 if is_rim else lift_m), HEAD)

    return _sheet([[point(angle_deg, down) for angle_deg in angles_deg] for down in (0, 0.15, 0.5, 0.88, 1)])


def _cap() -> list[Face]:
    edge_m = [(0, 0.2), (50, 0.19), (86, 0.17), (180, 0.14)]
    angles_deg = (-60, -32, 0, 32, 60)
    root = [Point(_over_skull(a, 0.203, 0.008), HEAD) for a in angles_deg]
    rim = [point.moved(Vec3(0.022 * sin_deg(a), -0.01 - 0.014 * abs(sin_deg(a)), 0.095 * cos_deg(a) ** 2))
           for point, a in zip(root, angles_deg)]
    peak = strip([Point(_over_skull(a, 0.218, 0.016), HEAD) for a in angles_deg], rim, Swatch.ACCENT)
    peak += strip(rim, [point.moved(UP * -0.01) for point in root], Swatch.ACCENT)
    beneath = _band((50, *LEFT_COLUMNS_DEG[2:], 180), [(0, 0.21), (180, 0.17)], HAIRLINE_M, 0.015)
    return [*_shell(edge_m, 0.022, Swatch.ACCENT), *faceted(peak), *both_sides(beneath)]


def _beard() -> list[Face]:
    fringe = _band((60, 70, 86, 112, 146, 180), [(60, 0.165), (86, 0.19), (180, 0.17)],
                   [(60, 0.15), (70, 0.085), *HAIRLINE_M[4:]], 0.016)
    angles_deg = (0, 18, 36, 58, 72, 88)
    top_m = [(0, -0.004), (18, 0.0), (36, 0.042), (58, 0.06), (72, 0.125), (88, 0.06)]
    edge = [with_jaw(_over_skull(a, polyline(top_m, a), -0.003)) for a in angles_deg]
    cheek = [with_jaw(_over_skull(a, polyline(top_m, a) - 0.016, 0.018)) for a in angles_deg]
    jowl_m = [Vec3(0, -0.08, 0.145), Vec3(0.042, -0.072, 0.134), Vec3(0.082, -0.05, 0.105), Vec3(0.112, -0.02, 0.066),
              Vec3(0.124, 0.005, 0.036), Vec3(0.112, 0.015, 0.0)]
    throat = [with_jaw(_over_skull(a, polyline([(58, -0.044), (88, -0.01)], a), -0.015)) for a in angles_deg]
    beard = _sheet([edge, cheek, [with_jaw(point_m) for point_m in jowl_m], throat])
    moustache = _lock([on_face(0, 0.047, 0.004), on_face(0.028, 0.043, 0.008), on_face(0.064, 0.026, 0.014)],
                      [0.008, 0.014], flatness=0.8)
    return both_sides([*fringe, *beard, *moustache])
