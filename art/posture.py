"""The controls that an animator sets, and the solver that turns them into joint transforms.

Limb controls describe a left limb, and are mirrored for the right: +X is always away from the midline.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from skeleton import ANKLE_HEIGHT_M, BALL_M, FINGERS, HEEL_M, RELAXED_GRIP, SIDES, TOE_TIP_M, Skeleton
from space import FORWARD, LEFT, UP, Frame, Quat, Vec3, about, aim, turn

MAX_LEG_REACH = 0.999  # Of its full length. A dead straight knee would not know which way to face.

Pose = dict[str, Frame]  # Local frames of the joints that have left their rest.


@dataclass(frozen=True)
class Arm:
    """Angles from an arm that hangs straight down, its palm to the thigh."""

    swing_deg: float = 0.0  # Forward.
    spread_deg: float = 10.0  # Sideways.
    twist_deg: float = 0.0  # Turns a bent forearm outward.
    elbow_deg: float = 14.0
    wrist: Quat = Quat()
    grip: float = RELAXED_GRIP  # 0 is a flat hand, 1 a fist.
    shrug_deg: float = 0.0


@dataclass(frozen=True)
class Foot:
    """Where the ankle is in model space, and how the foot is turned."""

    ankle_m: Vec3
    pitch_deg: float = 0.0  # Positive lifts the heel.
    turn_out_deg: float = 0.0
    toe_deg: float = 0.0  # Bends the toes up.

    def frame(self) -> Frame:
        return Frame(self.ankle_m, turn(self.pitch_deg, self.turn_out_deg))

    def lifted(self, height_m: float) -> Foot:
        return replace(self, ankle_m=self.ankle_m + UP * height_m)


def sole_height_m(skeleton: Skeleton, foot: Frame, toe_bend: Quat) -> float:
    """The height of the lowest part of the sole, for a foot joint in model space."""
    size = skeleton.build.feet
    toe = foot * Frame(BALL_M * size, toe_bend)
    sole_m = [foot.place(HEEL_M * size), toe.place(TOE_TIP_M * size), toe.place(UP * (TOE_TIP_M.y * size))]
    return min(point_m.y for point_m in sole_m)


def planted(skeleton: Skeleton, spot_m: Vec3, pitch_deg: float = 0.0, turn_out_deg: float = 0.0) -> Foot:
    """A foot whose ankle is over `spot_m` when flat, rocked onto its heel or its toes without sliding."""
    size = skeleton.build.feet
    flat = Frame(spot_m + UP * (ANKLE_HEIGHT_M * size), turn(yaw_deg=turn_out_deg))
    pivot_m = (BALL_M if pitch_deg > 0 else HEEL_M) * size
    return Foot(flat.place(pivot_m - turn(pitch_deg).rotate(pivot_m)), pitch_deg, turn_out_deg, max(pitch_deg, 0.0))


@dataclass(frozen=True)
class Posture:
    """The whole body at one instant. Rotations are in model space, so the head stays steady whatever the hips do."""

    hips_shift_m: Vec3  # From rest, on the mannequin; the solver scales it to the build's legs.
    hips: Quat
    chest: Quat
    head: Quat
    arms: Sequence[Arm]  # Left, then right.
    feet: Sequence[Foot]


def solve(skeleton: Skeleton, posture: Posture) -> Pose:
    spine, neck = posture.hips.toward(posture.chest, 0.5), posture.chest.toward(posture.head, 0.5)
    rotations = {
        "spine": posture.hips.inverse() * spine, "chest": spine.inverse() * posture.chest,
        "neck": posture.chest.inverse() * neck, "head": neck.inverse() * posture.head,
    }
    hips = Frame(skeleton.rest("hips").origin_m + posture.hips_shift_m * skeleton.build.legs, posture.hips)
    for side, arm, foot in zip(SIDES, posture.arms, posture.feet, strict=True):
        is_left = side == "left"
        limbs = _left_arm(skeleton, arm) | _left_leg(skeleton, hips if is_left else hips.mirrored(), foot)
        rotations |= {f"{side}_{name}": local if is_left else local.mirrored() for name, local in limbs.items()}
    pose = {name: Frame(skeleton.joints[name].local.origin_m, rotation) for name, rotation in rotations.items()}
    return pose | {"hips": hips}


def _left_arm(skeleton: Skeleton, arm: Arm) -> dict[str, Quat]:
    spread_deg = arm.spread_deg + skeleton.build.arm_spread_deg
    # The collarbone comes forward with the arm, which spares the skin of the shoulder some of the turn.
    shoulder = turn(yaw_deg=-0.12 * arm.swing_deg, roll_deg=arm.shrug_deg)
    upper_arm = about(LEFT, -arm.swing_deg) * about(FORWARD, spread_deg) * about(UP, arm.twist_deg)
    fingers = {f"{finger.name}_{bone + 1}": finger.rotation(bone, arm.grip) for finger in FINGERS for bone in range(3)}
    return {"shoulder": shoulder, "upper_arm": shoulder.inverse() * upper_arm, "forearm": about(LEFT, -arm.elbow_deg),
            "hand": arm.wrist, **fingers}


def _left_leg(skeleton: Skeleton, hips: Frame, foot: Foot) -> dict[str, Quat]:
    """Two-bone IK, with the knee over the toes. An ankle out of reach stops short."""
    thigh_m, shin_m = skeleton.offset_m("left_shin"), skeleton.offset_m("left_foot")
    to_hip_m = hips.place(skeleton.joints["left_thigh"].local.origin_m) - foot.ankle_m
    reach_m = min(to_hip_m.length(), (thigh_m + shin_m) * MAX_LEG_REACH)
    hinge = turn(yaw_deg=foot.turn_out_deg).rotate(LEFT)
    thigh = aim(to_hip_m, hinge.cross(to_hip_m)) * about(LEFT, -_corner_deg(thigh_m, reach_m, shin_m))
    knee = about(LEFT, 180 - _corner_deg(thigh_m, shin_m, reach_m))
    return {"thigh": hips.rotation.inverse() * thigh, "shin": knee,
            "foot": (thigh * knee).inverse() * foot.frame().rotation, "toe": turn(-foot.toe_deg)}


def _corner_deg(side_m: float, other_side_m: float, opposite_m: float) -> float:
    """The angle between two sides of a triangle."""
    return math.degrees(math.acos((side_m ** 2 + other_side_m ** 2 - opposite_m ** 2) / (2 * side_m * other_side_m)))
