"""The joints that every character shares, placed for one build.

The trunk, head and feet rest on the model's own axes. A limb or finger runs down its joint's -Y; knees and elbows
hinge about X, fingers about Z. The right side is the left one mirrored.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from space import FORWARD, LEFT, UP, Frame, Quat, Vec3, about, aim, turn
from variants import Build

SIDES = ("left", "right")

# Lengths on the mannequin; a build multiplies them.
HIPS_HEIGHT_M = 0.9
UPPER_ARM_M = 0.255
FOREARM_M = 0.22
ANKLE_HEIGHT_M = 0.1
HEEL_M = Vec3(0, -ANKLE_HEIGHT_M, -0.075)  # The back edge of the sole, from the ankle.
BALL_M = Vec3(0, -0.07, 0.115)  # The toe joint, from the ankle.
TOE_TIP_M = Vec3(0, -0.03, 0.095)  # The front edge of the sole, from the toe joint.
EYE_M = Vec3(0.022, 0.112, 0.0)  # From the head joint. Deep, so that a turning iris follows the curve of the face.

RELAXED_GRIP = 0.27


@dataclass(frozen=True)
class Finger:
    """A finger of the left hand, whose palm faces -X and whose thumb is toward +Z."""

    name: str
    knuckle_m: Vec3
    bone_m: float
    radius_m: float
    splay: Quat
    fist_deg: tuple[float, float, float] = (82, 95, 60)
    fist_splay: Quat = Quat()  # Fingers close up, and the thumb crosses the palm.

    def rotation(self, bone: int, grip: float) -> Quat:
        """The local rotation of bone 0, 1 or 2, from a flat hand at a grip of 0 to a fist at 1."""
        curl = about(FORWARD, -self.fist_deg[bone] * grip)
        return self.splay.toward(self.fist_splay, grip) * curl if bone == 0 else curl


FINGERS = [
    Finger("thumb", Vec3(-0.008, -0.025, 0.026), 0.031, 0.017, turn(-52, 0, -2) * about(UP, -62), (10, 32, 50),
           turn(-16, 0, -32) * about(UP, -62)),
    Finger("index", Vec3(0, -0.098, 0.036), 0.028, 0.0145, turn(-8)),
    Finger("middle", Vec3(0.002, -0.102, 0.012), 0.031, 0.0145, turn(-1, 0, -2)),
    Finger("ring", Vec3(0.001, -0.099, -0.012), 0.029, 0.014, turn(5, 0, -5)),
    Finger("little", Vec3(-0.002, -0.092, -0.035), 0.023, 0.013, turn(13, 0, -8)),
]


def other_side(joint: str) -> str:
    """The name of the right joint that mirrors a left one. A joint on the midline mirrors itself."""
    return joint.replace("left_", "right_")


@dataclass(frozen=True)
class Joint:
    parent: str | None
    local: Frame


class Armature:
    """Joints in their rest pose, each listed after its parent."""

    def __init__(self) -> None:
        self.joints = {"root": Joint(None, Frame())}

    def rest(self, name: str) -> Frame:
        """Where a joint rests in model space."""
        return self.posed(name, {})

    def posed(self, name: str, pose: Mapping[str, Frame]) -> Frame:
        """Where a joint is in model space when `pose` replaces the local frames of the joints that it names."""
        joint = self.joints[name]
        local = pose.get(name, joint.local)
        return self.posed(joint.parent, pose) * local if joint.parent else local

    def offset_m(self, name: str) -> float:
        """How far a joint is from its parent."""
        return self.joints[name].local.origin_m.length()

    def _add(self, name: str, parent: str, local: Frame) -> None:
        self.joints[name] = Joint(parent, local)

    def add_in_model_space(self, name: str, parent: str, frame: Frame) -> None:
        self._add(name, parent, self.rest(parent).inverse() * frame)


class Skeleton(Armature):
    """The joints of a humanoid."""

    def __init__(self, build: Build) -> None:
        super().__init__()
        self.build = build
        self._add_trunk()
        self._add_left_arm()
        self._add_left_leg()
        for name, joint in list(self.joints.items()):
            if joint.parent and name.startswith("left_"):
                self._add(other_side(name), other_side(joint.parent), joint.local.mirrored())

    def _add_trunk(self) -> None:
        build = self.build
        self._add("hips", "root", Frame(UP * (HIPS_HEIGHT_M * build.legs)))
        self._add("spine", "hips", Frame(Vec3(0, 0.1, 0) * build.torso))
        self._add("chest", "spine", Frame(Vec3(0, 0.14, 0) * build.torso))
        self._add("neck", "chest", Frame(Vec3(0, 0.215, -0.01) * build.torso))
        self._add("head", "neck", Frame(Vec3(0, 0.085, 0.01) * build.head))
        self._add("jaw", "head", Frame(Vec3(0, 0.035, 0.0) * build.head))
        self._add("left_eye", "head", Frame(EYE_M * build.head))

    def _add_left_arm(self) -> None:
        build = self.build
        self._add("left_shoulder", "chest", Frame(Vec3(0.04 * build.shoulders, 0.16 * build.torso, -0.005)))
        socket_m = Vec3(0.145 * build.shoulders, -0.015 * build.torso, 0)
        self._add("left_upper_arm", "left_shoulder", Frame(socket_m, turn(roll_deg=40) * about(LEFT, 4)))
        self._add("left_forearm", "left_upper_arm", Frame(UP * (-UPPER_ARM_M * build.torso), about(LEFT, -12)))
        self._add("left_hand", "left_forearm", Frame(UP * (-FOREARM_M * build.torso)))
        for finger in FINGERS:
            parent, offset_m = "left_hand", finger.knuckle_m
            for bone in range(3):
                name = f"left_{finger.name}_{bone + 1}"
                self._add(name, parent, Frame(offset_m * build.hands, finger.rotation(bone, RELAXED_GRIP)))
                parent, offset_m = name, UP * -finger.bone_m

    def _add_left_leg(self) -> None:
        build = self.build
        hip_m = self.rest("hips").place(Vec3(0.085 * build.hips, -0.03 * build.torso, 0))
        ankle_m = Vec3(hip_m.x + 0.025 * build.legs, ANKLE_HEIGHT_M * build.feet, -0.01 * build.legs)
        knee_m = hip_m.toward(ankle_m, 0.5) + FORWARD * (0.022 * build.legs)
        self.add_in_model_space("left_thigh", "hips", Frame(hip_m, aim(hip_m - knee_m, FORWARD)))
        self.add_in_model_space("left_shin", "left_thigh", Frame(knee_m, aim(knee_m - ankle_m, FORWARD)))
        self.add_in_model_space("left_foot", "left_shin", Frame(ankle_m))
        self._add("left_toe", "left_foot", Frame(BALL_M * build.feet))
