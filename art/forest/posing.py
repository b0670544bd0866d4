"""Clips for a humanoid, from key poses in which hands and feet are placed and the limbs follow."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace

from curves import spline
from forest.clay import heading
from keying import KEYS_PER_S, Clip
from posture import Arm, Foot, Pose, Posture, solve
from skeleton import FINGERS, SIDES, Armature, Joint, Skeleton
from space import FORWARD, LEFT, Frame, Quat, Vec3, about, aim, turn

BLADE_IN_HAND = about(LEFT, 30).rotate(FORWARD)  # Past the thumb, and tipped towards the fingers.


@dataclass(frozen=True)
class Stance:
    """Turns are pitch, yaw and roll in the model's axes. Lengths are those of the mannequin."""

    shift_m: Vec3 = Vec3()
    hips_deg: Vec3 = Vec3()
    chest_deg: Vec3 = Vec3()
    head_deg: Vec3 = Vec3()
    # From the shoulder: degrees outwards from straight ahead, degrees up, and the share of the arm's length.
    left_hand: Vec3 = Vec3(55, -74, 0.95)
    right_hand: Vec3 = Vec3(55, -74, 0.95)
    blade: Vec3 = Vec3()  # Degrees outwards and up, and how fully the right wrist aims it there.
    left_foot_m: Vec3 = Vec3(0.03)  # From its rest. +X is outwards.
    right_foot_m: Vec3 = Vec3(0.03)
    tumble_deg: Vec3 = Vec3()  # Turns the whole posed body about `pivot_m` from its hips,
    pivot_m: Vec3 = Vec3()
    travel_m: Vec3 = Vec3()  # and then this moves it.
    loose_deg: Vec3 = Vec3()  # How far the jaw drops and the cape lifts.


Keys = Sequence[tuple[float, Stance]]


def between(keys: Keys, phase: float) -> Stance:
    def part(name: str) -> Vec3:
        return Vec3(*(spline([(at, tuple(getattr(stance, name))[axis]) for at, stance in keys], phase)
                      for axis in range(3)))

    return Stance(**{entry.name: part(entry.name) for entry in fields(Stance)})


def _left_arm(skeleton: Skeleton, chest: Quat, hand: Vec3, blade: Vec3) -> dict[str, Quat]:
    upper_m, lower_m = skeleton.offset_m("left_forearm"), skeleton.offset_m("left_hand")
    reach_m = min(hand.z, 0.995) * (upper_m + lower_m)
    shoulder_deg = math.degrees(math.acos((upper_m ** 2 + reach_m ** 2 - lower_m ** 2) / (2 * upper_m * reach_m)))
    wrist_deg = math.degrees(math.asin(upper_m / lower_m * math.sin(math.radians(shoulder_deg))))
    elbow_way = heading(hand.x, hand.y - 90) * 0.7 + heading(hand.x + 90) * 0.8
    upper = aim(heading(hand.x, hand.y) * -1, elbow_way * -1) * about(LEFT, shoulder_deg)
    elbow = about(LEFT, -shoulder_deg - wrist_deg)
    wanted = (upper * elbow).inverse().rotate(heading(blade.x, blade.y))
    halfway = (BLADE_IN_HAND + wanted).unit()
    axis = BLADE_IN_HAND.cross(halfway)
    aimed = Quat(axis.x, axis.y, axis.z, BLADE_IN_HAND.dot(halfway))
    collar = turn(roll_deg=max(hand.y + 30, 0) * 0.2)
    return {"shoulder": collar, "upper_arm": (chest * collar).inverse() * upper, "forearm": elbow,
            "hand": Quat().toward(aimed, blade.z)}


def pose_of(skeleton: Skeleton, stance: Stance) -> Pose:
    size = skeleton.build.legs
    ankle_m = skeleton.rest("left_foot").origin_m
    feet = [Foot(ankle_m + step_m * size, min(150 * step_m.y, 50), 12)
            for step_m in (stance.left_foot_m, stance.right_foot_m)]
    chest = turn(*stance.chest_deg)
    pose = solve(skeleton, Posture(stance.shift_m, turn(*stance.hips_deg), chest, turn(*stance.head_deg),
                                   [Arm(grip=0.2), Arm(grip=1)], feet))
    arms = (_left_arm(skeleton, chest, stance.left_hand, Vec3()),
            {name: local.mirrored() for name, local in
             _left_arm(skeleton, chest.mirrored(), stance.right_hand, stance.blade).items()})
    turns = {f"{side}_{name}": local for side, arm in zip(SIDES, arms) for name, local in arm.items()}
    turns |= {"jaw": turn(stance.loose_deg.x), "cape_1": turn(stance.loose_deg.y)}
    pivot = Frame(pose["hips"].origin_m + stance.pivot_m * size)
    tumble = Frame(stance.travel_m * size) * pivot * Frame(rotation=turn(*stance.tumble_deg)) * pivot.inverse()
    return pose | turned(skeleton, turns) | {"hips": tumble * pose["hips"]}


def turned(armature: Armature, turns: Mapping[str, Quat]) -> Pose:
    """Gives those of the joints that the armature has these local rotations."""
    return {name: Frame(armature.joints[name].local.origin_m, rotation) for name, rotation in turns.items()
            if name in armature.joints}


def sampled(name: str, duration_s: float, pose_at: Callable[[float], Pose], loop: bool = False) -> Clip:
    steps = round(duration_s * KEYS_PER_S)
    return Clip(name, [pose_at(step / steps) for step in range(steps + 1)], loop, 0.0)


def keyed(skeleton: Skeleton, name: str, duration_s: float, keys: Keys, loop: bool = False) -> Clip:
    return sampled(name, duration_s, lambda phase: pose_of(skeleton, between(keys, phase)), loop)


def overlaid(clip: Clip, pose_at: Callable[[float], Pose]) -> Clip:
    return replace(clip, poses=[pose | pose_at(key / (len(clip.poses) - 1)) for key, pose in enumerate(clip.poses)])


def hang(armature: Armature, name: str, parent: str, at_m: Vec3) -> None:
    armature.add_in_model_space(name, parent, Frame(at_m))


def lengthen_arms(skeleton: Skeleton, factor: float) -> None:
    for name in (f"{side}_{joint}" for side in SIDES for joint in ("forearm", "hand")):
        joint = skeleton.joints[name]
        skeleton.joints[name] = Joint(joint.parent, replace(joint.local, origin_m=joint.local.origin_m * factor))


def without_fingers(skeleton: Skeleton) -> Armature:
    """Less than half the joints, for creatures that come in crowds."""
    fine = {"eye", *(finger.name for finger in FINGERS)}
    armature = Armature()
    armature.joints = {name: joint for name, joint in skeleton.joints.items() if fine.isdisjoint(name.split("_"))}
    return armature
