"""The left arm and leg. Each grows from its opening in the torso, so the skin is unbroken across the joint."""

from dataclasses import dataclass, replace
from itertools import pairwise

from curves import mix
from palette import Swatch
from skeleton import ANKLE_HEIGHT_M, BALL_M, FINGERS, HEEL_M, TOE_TIP_M, Finger, Skeleton
from space import UP, Frame, Vec3, cos_deg, turn
from surface import Face, Point, Ring, Weights, bottom_cap, closed, loft, painted, ring, shared, strip, tube
from variants import Outfit

KNEE_FOLD_DEG = 180  # Where round the limb the crease is.
ELBOW_FOLD_DEG = 0


@dataclass(frozen=True)
class Bone:
    """A stretch of limb, from a joint to its child."""

    skeleton: Skeleton
    parent: str
    joint: str
    child: str

    def ring(self, along: float, radii_m: tuple[float, float], blend: float = 0.0, tilt_deg: float = 0.0) -> Ring:
        """A ring a share of the way along. `blend` gives weight to the child or, if negative, to the parent."""
        build = self.skeleton.build
        centre = Frame(UP * (-along * self.skeleton.offset_m(self.child)), turn(roll_deg=tilt_deg))
        weights = shared(self.joint, self.child if blend > 0 else self.parent, abs(blend))
        return ring(self.skeleton.rest(self.joint) * centre, (radii_m[0] * build.limbs, radii_m[1] * build.limbs),
                    weights)

    def hinge_ring(self, along: float, radii_m: tuple[float, float], fold_deg: float) -> Ring:
        """One of the two rings either side of a knee or an elbow.

        Evenly blended skin collapses in a deep bend, so only the crease is blended much. The outside stays nearly
        rigid, and opens into a kneecap.
        """
        points = self.ring(along, radii_m)
        neighbour = self.child if along > 0.5 else self.parent
        in_crease = [(1 + cos_deg(360 * side / len(points) - fold_deg)) / 2 for side in range(len(points))]
        return [replace(point, weights=shared(self.joint, neighbour, mix(0.16, 0.42, share)))
                for point, share in zip(points, in_crease)]


def left_arm(skeleton: Skeleton, armhole: Ring, outfit: Outfit) -> list[Face]:
    upper = Bone(skeleton, "left_shoulder", "left_upper_arm", "left_forearm")
    lower = Bone(skeleton, "left_upper_arm", "left_forearm", "left_hand")
    sleeve = [
        (Swatch.TOP, upper.ring(0.12, (0.061, 0.066), -0.22, tilt_deg=22)),
        (Swatch.TOP, upper.ring(0.38, (0.057, 0.06), -0.04, tilt_deg=5)),
        (Swatch.TOP, upper.ring(0.68, (0.052, 0.055))),
        (Swatch.TOP, upper.hinge_ring(0.92, (0.05, 0.053), ELBOW_FOLD_DEG)),
        (Swatch.TOP, lower.hinge_ring(0.08, (0.05, 0.053), ELBOW_FOLD_DEG)),
    ]
    if outfit.long_sleeves:
        cuff = [
            (Swatch.TOP, lower.ring(0.32, (0.049, 0.051))),
            (Swatch.TOP, lower.ring(0.72, (0.04, 0.042))),
            (Swatch.TRIM, lower.ring(0.7, (0.049, 0.051))),
            (Swatch.TRIM, lower.ring(0.92, (0.045, 0.048))),
            (Swatch.TRIM, lower.ring(0.9, (0.028, 0.033))),
        ]
    else:
        cuff = [
            (Swatch.TOP, lower.ring(0.26, (0.048, 0.05))),
            (Swatch.TRIM, lower.ring(0.25, (0.059, 0.061))),
            (Swatch.TRIM, lower.ring(0.46, (0.057, 0.059))),
            (Swatch.TRIM, lower.ring(0.47, (0.041, 0.044))),
        ]
    wrist = lower.ring(0.98, (0.026, 0.032), 0.5)
    return tube(armhole, [*sleeve, *cuff, (Swatch.SKIN, wrist)]) + _left_hand(skeleton, wrist)


def _left_hand(skeleton: Skeleton, wrist: Ring) -> list[Face]:
    hand, size = skeleton.rest("left_hand"), skeleton.build.hands

    def palm_ring(down_m: float, half_thickness_m: float, half_width_m: float) -> Ring:
        outline = [(0, 1), (0.85, 0.72), (1, 0), (0.85, -0.72), (0, -1), (-0.85, -0.72), (-0.9, 0), (-0.85, 0.72)]
        return [Point(hand.place(Vec3(x * half_thickness_m, -down_m, z * half_width_m) * size), {"left_hand": 1})
                for x, z in outline]

    knuckles = palm_ring(0.096, 0.018, 0.053)
    end = Point(hand.place(UP * (-0.11 * size)), {"left_hand": 1})
    faces = loft([wrist, palm_ring(0.04, 0.024, 0.049), knuckles], Swatch.SKIN) + bottom_cap(knuckles, end, Swatch.SKIN)
    return faces + [face for finger in FINGERS for face in _left_finger(skeleton, finger)]


def _left_finger(skeleton: Skeleton, finger: Finger) -> list[Face]:
    size = skeleton.build.hands
    first, second, third = (f"left_{finger.name}_{bone}" for bone in (1, 2, 3))

    def finger_ring(joint: str, along: float, taper: float, weights: Weights) -> Ring:
        frame = skeleton.rest(joint) * Frame(UP * (-along * finger.bone_m * size))
        radius_m = finger.radius_m * taper * size
        return ring(frame, (radius_m, radius_m), weights, sides=4, start_deg=45)

    rings = [
        finger_ring(first, -0.3, 1.15, shared("left_hand", first, 0.4)),
        finger_ring(second, 0, 1.1, shared(first, second, 0.5)),
        finger_ring(third, 0, 1.05, shared(second, third, 0.5)),
        finger_ring(third, 0.85, 0.8, {third: 1}),
    ]
    return [*loft(rings, Swatch.SKIN), painted(rings[-1][::-1], Swatch.SKIN)]


def left_leg(skeleton: Skeleton, leg_hole: Ring, outfit: Outfit) -> list[Face]:
    thigh = Bone(skeleton, "hips", "left_thigh", "left_shin")
    shin = Bone(skeleton, "left_thigh", "left_shin", "left_foot")
    if outfit.shorts:
        bands = [
            (Swatch.TROUSERS, thigh.ring(0.36, (0.08, 0.094), -0.08)),
            (Swatch.TROUSERS, thigh.ring(0.76, (0.08, 0.088))),
            (Swatch.TROUSERS, thigh.ring(0.74, (0.058, 0.062))),
            (Swatch.SKIN, thigh.hinge_ring(0.94, (0.055, 0.06), KNEE_FOLD_DEG)),
            (Swatch.SKIN, shin.hinge_ring(0.06, (0.053, 0.058), KNEE_FOLD_DEG)),
            (Swatch.SKIN, shin.ring(0.28, (0.055, 0.059))),
            (Swatch.SKIN, shin.ring(0.62, (0.045, 0.048))),
            (Swatch.BOOT_CUFF, shin.ring(0.62, (0.055, 0.058))),
            (Swatch.BOOT_CUFF, shin.ring(0.84, (0.052, 0.056))),
        ]
    else:
        bands = [
            (Swatch.TROUSERS, thigh.ring(0.34, (0.083, 0.098), -0.08)),
            (Swatch.TROUSERS, thigh.ring(0.7, (0.076, 0.085))),
            (Swatch.TROUSERS, thigh.hinge_ring(0.94, (0.069, 0.076), KNEE_FOLD_DEG)),
            (Swatch.TROUSERS, shin.hinge_ring(0.06, (0.067, 0.074), KNEE_FOLD_DEG)),
            (Swatch.TROUSERS, shin.ring(0.27, (0.068, 0.072))),
            (Swatch.TROUSERS, shin.ring(0.42, (0.055, 0.058))),
            (Swatch.BOOT_CUFF, shin.ring(0.39, (0.072, 0.077))),
            (Swatch.BOOT_CUFF, shin.ring(0.57, (0.066, 0.071))),
            (Swatch.BOOT_CUFF, shin.ring(0.575, (0.056, 0.06))),
        ]
    # The ankle is sized by the foot and not by the limb, so that it always ends inside the shoe.
    foot, size = skeleton.rest("left_foot"), skeleton.build.feet
    ankle = ring(foot * Frame(UP * (0.025 * size)), (0.049 * size, 0.057 * size), shared("left_shin", "left_foot", 0.4))
    inside = ring(foot * Frame(UP * (-0.04 * size)), (0.052 * size, 0.07 * size), {"left_foot": 1})
    return tube(leg_hole, [*bands, (Swatch.BOOT, ankle), (Swatch.BOOT, inside)]) + left_shoe(skeleton)


def left_shoe(skeleton: Skeleton) -> list[Face]:
    foot, size = skeleton.rest("left_foot"), skeleton.build.feet

    def section(ahead_m: float, half_width_m: float, top_m: float, toe_share: float) -> Ring:
        """Over the top from the left welt to the right one, and back under the sole."""
        half = [(1, 0.0), (1, 0.022), (0.88, 0.022 + (top_m - 0.022) * 0.62), (0.42, top_m)]
        outline = [*half[1:], *((-x, y_m) for x, y_m in reversed(half)), half[0]]
        return [Point(foot.place(Vec3(x * half_width_m, y_m - ANKLE_HEIGHT_M, ahead_m) * size),
                      shared("left_foot", "left_toe", toe_share)) for x, y_m in outline]

    tip_m = BALL_M.z + TOE_TIP_M.z
    sections = [section(tip_m, 0.032, 0.052, 1), section(tip_m - 0.035, 0.057, 0.078, 1),
                section(BALL_M.z, 0.064, 0.083, 0.7), section(0.04, 0.056, 0.118, 0),
                section(-0.045, 0.055, 0.11, 0), section(HEEL_M.z, 0.034, 0.08, 0)]
    faces = []
    for front, back in pairwise(sections):
        faces += strip(front[:6], back[:6], Swatch.BOOT) + strip(closed(front)[5:], closed(back)[5:], Swatch.SOLE)
    for end, step in ((sections[0], 1), (sections[-1], -1)):
        faces += [painted(end[:6][::step], Swatch.BOOT), painted(closed(end)[5:][::step], Swatch.SOLE)]
    return faces
