"""The left arm and leg. Each grows from its opening in the torso, so the skin is unbroken across the joint."""

from collections.abc import Sequence
from dataclasses import dataclass

from palette import Swatch
from skeleton import ANKLE_HEIGHT_M, BALL_M, FINGERS, HEEL_M, TOE_TIP_M, Finger, Skeleton
from space import UP, Frame, Vec3, turn
from surface import Band, Face, Point, Ring, Weights, bottom_cap, closed, loft, painted, ring, shared, strip, tube
from variants import Outfit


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


def left_arm(skeleton: Skeleton, armhole: Ring, outfit: Outfit) -> list[Face]:
    upper = Bone(skeleton, "left_shoulder", "left_upper_arm", "left_forearm")
    lower = Bone(skeleton, "left_upper_arm", "left_forearm", "left_hand")
    sleeve = [
        (Swatch.TOP, upper.ring(0.13, (0.063, 0.066), -0.3, tilt_deg=22)),
        (Swatch.TOP, upper.ring(0.38, (0.057, 0.06), -0.04, tilt_deg=5)),
        (Swatch.TOP, upper.ring(0.8, (0.05, 0.052), 0.08)),
        (Swatch.TOP, upper.ring(1.0, (0.05, 0.053), 0.5)),
    ]
    if outfit.long_sleeves:
        cuff = [
            (Swatch.TOP, lower.ring(0.22, (0.05, 0.052), -0.08)),
            (Swatch.TOP, lower.ring(0.72, (0.04, 0.042))),
            (Swatch.TRIM, lower.ring(0.7, (0.049, 0.051))),
            (Swatch.TRIM, lower.ring(0.92, (0.045, 0.048))),
            (Swatch.TRIM, lower.ring(0.9, (0.028, 0.033))),
        ]
    else:
        cuff = [
            (Swatch.TOP, lower.ring(0.2, (0.048, 0.05), -0.08)),
            (Swatch.TRIM, lower.ring(0.2, (0.059, 0.061), -0.08)),
            (Swatch.TRIM, lower.ring(0.4, (0.057, 0.059))),
            (Swatch.TRIM, lower.ring(0.41, (0.041, 0.044))),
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
    bands: Sequence[Band]
    if outfit.shorts:
        bands = [
            (Swatch.TROUSERS, thigh.ring(0.36, (0.08, 0.094), -0.08)),
            (Swatch.TROUSERS, thigh.ring(0.76, (0.08, 0.088))),
            (Swatch.TROUSERS, thigh.ring(0.74, (0.056, 0.06), 0.05)),
            (Swatch.SKIN, thigh.ring(1.0, (0.054, 0.06), 0.5)),
            (Swatch.SKIN, shin.ring(0.22, (0.054, 0.058), -0.05)),
            (Swatch.SKIN, shin.ring(0.62, (0.045, 0.048))),
            (Swatch.BOOT_CUFF, shin.ring(0.62, (0.055, 0.058))),
            (Swatch.BOOT_CUFF, shin.ring(0.84, (0.052, 0.056))),
        ]
    else:
        bands = [
            (Swatch.TROUSERS, thigh.ring(0.34, (0.08, 0.094), -0.08)),
            (Swatch.TROUSERS, thigh.ring(0.8, (0.067, 0.074), 0.06)),
            (Swatch.TROUSERS, thigh.ring(1.0, (0.064, 0.073), 0.5)),
            (Swatch.TROUSERS, shin.ring(0.2, (0.065, 0.069), -0.06)),
            (Swatch.TROUSERS, shin.ring(0.42, (0.055, 0.058))),
            (Swatch.BOOT_CUFF, shin.ring(0.39, (0.072, 0.077))),
            (Swatch.BOOT_CUFF, shin.ring(0.57, (0.066, 0.071))),
            (Swatch.BOOT_CUFF, shin.ring(0.575, (0.056, 0.06))),
        ]
    # The ankle is sized by the foot and not by the limb, so that it always ends inside the shoe.
    foot, size = skeleton.rest("left_foot"), skeleton.build.feet
    ankle = ring(foot * Frame(UP * (0.025 * size)), (0.049 * size, 0.057 * size), shared("left_shin", "left_foot", 0.4))
    inside = ring(foot * Frame(UP * (-0.04 * size)), (0.052 * size, 0.07 * size), {"left_foot": 1})
    return tube(leg_hole, [*bands, (Swatch.BOOT, ankle), (Swatch.BOOT, inside)]) + _left_shoe(skeleton)


def _left_shoe(skeleton: Skeleton) -> list[Face]:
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
    for front, back in zip(sections, sections[1:]):
        faces += strip(front[:6], back[:6], Swatch.BOOT) + strip(closed(front)[5:], closed(back)[5:], Swatch.SOLE)
    for end, step in ((sections[0], 1), (sections[-1], -1)):
        faces += [painted(end[:6][::step], Swatch.BOOT), painted(closed(end)[5:][::step], Swatch.SOLE)]
    return faces
