"""The shape of a head, and the joints that move its face. All is in the head joint's space."""

import math
from dataclasses import dataclass

from curves import ease, spline
from skeleton import Joint, Skeleton, other_side
from space import Frame, Vec3, cos_deg, sin_deg
from surface import Point, Weights
from variants import Build

CHIN_M, MOUTH_M, CROWN_M = -0.04, 0.024, 0.246
MOUTH_HALF_DEG = 17
SQUARENESS = 2.3
EYE_M = Vec3(0.041, 0.112, 0.074)
EYE_RADIUS_M = 0.0245
LIP_CORNER_M = Vec3(0.031, MOUTH_M, 0.095)
FACE_JOINTS_M = {"left_eye": EYE_M, "left_lid": EYE_M, "left_under_lid": EYE_M, "left_brow": Vec3(0.044, 0.148, 0.094),
                 "left_lip": LIP_CORNER_M}


class Player(Skeleton):
    """The stock joints, with eyes that turn about their own middles, and lids, brows and the corners of the mouth."""

    def __init__(self, build: Build) -> None:
        super().__init__(build)
        for name, place_m in FACE_JOINTS_M.items():
            frame = Frame(place_m * build.head)
            self.joints[name], self.joints[other_side(name)] = Joint("head", frame), Joint("head", frame.mirrored())


def blob(x: float, y: float, middle: tuple[float, float], radii: tuple[float, float]) -> float:
    """1 at its middle, and about a third at its radii."""
    return math.exp(-((x - middle[0]) / radii[0]) ** 2 - ((y - middle[1]) / radii[1]) ** 2)


@dataclass(frozen=True)
class Skull:
    jaw_m: float  # Half its width.
    nose_m: float  # How far it stands out.
    nose_width_m: float
    chin_m: float
    lips_m: float
    brow_m: float
    ears: float
    short_chin_m: float = 0.0

    def bare(self, angle_deg: float, y_m: float) -> Vec3:
        """The egg under the features, at an angle round from the nose toward the left ear."""
        dome = math.sqrt(max(1 - (max(y_m - 0.135, 0) / (CROWN_M - 0.135)) ** 2.2, 0))
        under = math.sqrt(max(1 - (max(0.005 - y_m, 0) / (0.005 - CHIN_M)) ** 2, 0))
        half_m = spline([(CHIN_M, self.jaw_m * 0.8), (0.01, self.jaw_m), (0.07, 0.094), (0.135, 0.098)], y_m)
        middle_m = 0.052 * ease(0.06, CHIN_M - 0.01, y_m) - 0.008 * ease(0.12, 0.22, y_m)
        across, ahead = sin_deg(angle_deg), cos_deg(angle_deg)
        back_m = spline([(CHIN_M, 0.085), (0.05, 0.095), (0.13, 0.114)], y_m)
        depth_m = 0.102 - max(middle_m, 0) if ahead > 0 else back_m
        reach = dome * under * (abs(across) ** SQUARENESS + abs(ahead) ** SQUARENESS) ** (-1 / SQUARENESS)
        z_m = middle_m + depth_m * ahead * reach
        # The line of the jaw climbs from the chin to the ear.
        climb_m = 0.034 * ease(0.085, -0.02, z_m) * ease(0.09, CHIN_M - 0.02, y_m)
        return Vec3(half_m * across * reach, y_m + climb_m + self.short_chin_m * ease(0.018, CHIN_M - 0.02, y_m), z_m)

    def relief_m(self, x: float, y: float) -> float:
        ridge = spline([(0.044, 0), (0.054, 0.62), (0.067, 1), (0.09, 0.62), (0.122, 0.14), (0.145, 0)], y)
        width_m = self.nose_width_m * (1 - 0.4 * ease(0.066, 0.11, y))
        nose_m = self.nose_m * (ridge * math.exp(-abs(x / width_m) ** 2.4)
                                + 0.36 * blob(x, y, (1.15 * self.nose_width_m, 0.061), (0.008, 0.009)))
        lips_m = self.lips_m * (blob(x, y, (0, MOUTH_M + 0.006), (0.026, 0.007))
                                + blob(x, y, (0, MOUTH_M - 0.007), (0.02, 0.006))
                                - 0.9 * blob(x, y, (0, MOUTH_M), (0.036, 0.0025)))
        return (nose_m + lips_m + self.chin_m * blob(x, y, (0, -0.016), (0.028, 0.015))
                - 0.009 * blob(x, y, (EYE_M.x, EYE_M.y), (0.026, 0.02))
                + self.brow_m * blob(x, y, (0.035, 0.146), (0.045, 0.012))
                + 0.007 * blob(x, y, (0.056, 0.068), (0.026, 0.022)))

    def at(self, angle_deg: float, y_m: float) -> Vec3:
        bare_m = self.bare(angle_deg, y_m)
        return bare_m + Vec3(z=self.relief_m(abs(bare_m.x), y_m) * ease(0.1, 0.4, cos_deg(angle_deg)))

    def over(self, angle_deg: float, y_m: float, lift_m: float) -> Vec3:
        skin_m = self.at(angle_deg, y_m)
        return skin_m + (skin_m - Vec3(y=0.11)).unit() * lift_m


def skin_point(place_m: Vec3, below_lips: bool) -> Point:
    """A point of the left half of the face. The jaw parts the lips, and stretches the cheeks."""
    lips = ease(0.036, 0.012, place_m.x) * ease(0.05, 0.08, place_m.z)
    cheek = ease(MOUTH_M + 0.012, -0.025, place_m.y) * ease(-0.02, 0.06, place_m.z)
    jaw = cheek * (1 - lips) + lips * below_lips
    corner = blob(place_m.x, place_m.y, (LIP_CORNER_M.x + 0.003, MOUTH_M + 0.003), (0.021, 0.02))
    corner *= ease(0.03, 0.06, place_m.z) * ease(0, 0.012, place_m.x)
    weights: Weights = {"head": (1 - jaw) * (1 - corner), "jaw": jaw * (1 - corner), "left_lip": corner}
    return Point(place_m, weights)
