"""Eyes, brows and mouth: thin shapes laid over the skull, which the `blink` and `smile` morph targets move."""

from collections.abc import Mapping

from head import HEAD, MOUTH_HEIGHT_M, on_face
from palette import Swatch
from space import cos_deg, sin_deg
from surface import Face, Point, Weights, both_sides, loft, painted, shared, strip, top_cap

EYE_X_M = 0.054
EYE_Y_M = 0.112
EYE_HALF_WIDTH_M = 0.028
EYE_HALF_HEIGHT_M = 0.026

Spot = tuple[float, float, float]  # Across, up, and off the face, in metres.


def features() -> list[Face]:
    return both_sides([*_left_eye(), *_left_lashes(), *_left_brow(), *_left_half_of_mouth()])


def _feature_point(rest: Spot, morphs: Mapping[str, Spot], weights: Weights = HEAD) -> Point:
    position_m = on_face(*rest)
    return Point(position_m, weights, {name: on_face(*spot) - position_m for name, spot in morphs.items()})


def _shut_lid_m(x_m: float) -> float:
    """The height of the curve along which the lids meet."""
    return EYE_Y_M - 0.012 + 0.01 * ((x_m - EYE_X_M) / EYE_HALF_WIDTH_M) ** 2


def _left_eye() -> list[Face]:
    def point(x_m: float, y_m: float, lift_m: float, weights: Weights) -> Point:
        # A blink squeezes the eye into the line of the lashes, and sinks it behind them.
        shut = (x_m, _shut_lid_m(x_m) + (y_m - EYE_Y_M) * 0.02, lift_m * 0.3 - 0.003)
        return _feature_point((x_m, y_m, lift_m), {"blink": shut}, weights)

    def oval(centre: Spot, radii_m: tuple[float, float], sides: int, weights: Weights) -> list[Point]:
        angles_deg = [360 * side / sides for side in range(sides)]
        return [point(centre[0] + radii_m[0] * cos_deg(a), centre[1] + radii_m[1] * sin_deg(a), centre[2], weights)
                for a in angles_deg]

    eye = {"left_eye": 1}
    iris_x_m, iris_y_m = EYE_X_M - 0.003, EYE_Y_M + 0.001
    white = oval((EYE_X_M, EYE_Y_M, 0.001), (EYE_HALF_WIDTH_M, EYE_HALF_HEIGHT_M), 10, HEAD)
    iris = oval((iris_x_m, iris_y_m, 0.0035), (0.0195, 0.0245), 10, eye)
    pupil = oval((iris_x_m, iris_y_m, 0.005), (0.0125, 0.0165), 10, eye)
    glint = oval((iris_x_m + 0.006, iris_y_m + 0.009, 0.0065), (0.005, 0.0055), 4, eye)
    return [*top_cap(point(EYE_X_M, EYE_Y_M, 0.002, HEAD), white, Swatch.EYE_WHITE), *loft([pupil, iris], Swatch.IRIS),
            painted(pupil, Swatch.PUPIL), painted(glint, Swatch.EYE_WHITE)]


def _left_lashes() -> list[Face]:
    upper, lower = [], []
    for angle_deg, thickness_m in ((180, 0.002), (144, 0.006), (108, 0.008), (72, 0.008), (36, 0.008), (0, 0.005)):
        across, rise = cos_deg(angle_deg), sin_deg(angle_deg)
        x_m, y_m = EYE_X_M + (EYE_HALF_WIDTH_M - 0.001) * across, EYE_Y_M + (EYE_HALF_HEIGHT_M - 0.004) * rise
        outer_x_m, shut_m = x_m + thickness_m * across, _shut_lid_m(x_m)
        lower.append(_feature_point((x_m, y_m, 0.006), {"blink": (x_m, shut_m - thickness_m / 2, 0.003)}))
        upper.append(_feature_point((outer_x_m, y_m + thickness_m * rise, 0.004),
                                    {"blink": (x_m, shut_m + thickness_m / 2, 0.003)}))
    return strip(upper, lower, Swatch.PUPIL)


def _left_brow() -> list[Face]:
    def point(x_m: float, y_m: float, lift_m: float) -> Point:
        return _feature_point((x_m, y_m, lift_m),
                              {"blink": (x_m, y_m - 0.004, lift_m), "smile": (x_m, y_m + 0.007, lift_m)})

    arch_m = [(0.026, 0.154, 0.011), (0.046, 0.159, 0.013), (0.068, 0.159, 0.011), (0.087, 0.152, 0.004)]
    return strip([point(x_m, y_m + thickness_m, 0.003) for x_m, y_m, thickness_m in arch_m],
                 [point(x_m, y_m, 0.004) for x_m, y_m, _ in arch_m], Swatch.HAIR)


def _left_half_of_mouth() -> list[Face]:
    """The lower lip follows the jaw, so opening the jaw opens the mouth. Teeth show only in a smile."""
    upper_lip, teeth, lower_lip = [], [], []
    for out in (0.0, 0.45, 0.8, 1.0):
        gape = 1 - out ** 2 * 0.9
        x_m, y_m = 0.033 * out, MOUTH_HEIGHT_M + 0.009 * out ** 2
        grin_x_m, grin_y_m = 0.044 * out, MOUTH_HEIGHT_M + 0.005 + 0.012 * out ** 2
        upper_lip.append(_feature_point((x_m, y_m, 0.003), {"smile": (grin_x_m, grin_y_m, 0.003)}))
        teeth.append(_feature_point((x_m, y_m - 0.0003, 0.003), {"smile": (grin_x_m, grin_y_m - 0.009 * gape, 0.003)}))
        lower_lip.append(_feature_point((x_m, y_m - 0.002 - 0.0045 * gape, 0.003),
                                        {"smile": (grin_x_m, grin_y_m - 0.002 - 0.024 * gape, 0.005)},
                                        shared("head", "jaw", 0.85 * gape)))
    return strip(upper_lip, teeth, Swatch.EYE_WHITE) + strip(teeth, lower_lip, Swatch.MOUTH)
