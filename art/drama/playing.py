"""Clips for acting: a way of standing, gestures for the arms and trunk, looks for the face, and blinks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from curves import cycle, ease, mix
from drama.features import LID_OPEN_DEG
from drama.skull import Player
from gaits import WALK, gait_clip
from keying import KEYS_PER_S, Clip
from posture import Arm, Pose, Posture, planted, solve
from skeleton import other_side
from space import Frame, Quat, Vec3, turn

HANGING = Arm(swing_deg=1, spread_deg=8, twist_deg=-14, elbow_deg=17, grip=0.3, shrug_deg=-5)
BLINKS_S, BLINK_LOOP_S = (0.9, 4.3, 4.8, 8.6), 11


@dataclass(frozen=True)
class Look:
    """Millimetres and degrees from a face at rest."""

    brow_mm: float = 0
    worry_deg: float = 0  # Lifts the inner end of the brow.
    lid_deg: float = 0  # Lowers the upper lid.
    squint_deg: float = 0  # Lifts the lower one.
    smile_mm: float = 0
    lopsided: float = 0  # How much more the left side does than the right.


LOOKS = {
    "calm": Look(lid_deg=-2, smile_mm=1),
    "wry": Look(brow_mm=3, lid_deg=7, squint_deg=6, smile_mm=4, lopsided=0.8),
    "fond": Look(brow_mm=2, worry_deg=9, lid_deg=5, squint_deg=10, smile_mm=7),
    "worried": Look(brow_mm=2, worry_deg=15, lid_deg=-5, smile_mm=-2),
    "hurt": Look(worry_deg=18, lid_deg=6, squint_deg=4, smile_mm=-5),
    "stern": Look(brow_mm=-5, worry_deg=-13, lid_deg=8, squint_deg=7, smile_mm=-4),
    "startled": Look(brow_mm=8, worry_deg=4, lid_deg=-11, smile_mm=-1),
    "straining": Look(brow_mm=-3, worry_deg=-3, lid_deg=9, squint_deg=13, smile_mm=-1, lopsided=0.4),
    "wincing": Look(brow_mm=-4, worry_deg=10, lid_deg=24, squint_deg=17, smile_mm=4, lopsided=0.3),
}


def _face(skeleton: Player, look: Look) -> Pose:
    pose: Pose = {}
    for sign in (1, -1):
        share = 1 + sign * look.lopsided
        smile_m = look.smile_mm * share / 1000
        moves = {"left_brow": Frame(Vec3(y=look.brow_mm * share / 1000), turn(roll_deg=-look.worry_deg)),
                 "left_lid": Frame(rotation=turn(look.lid_deg, 0, -0.4 * look.worry_deg)),
                 "left_under_lid": Frame(rotation=turn(-look.squint_deg)),
                 "left_lip": Frame(Vec3(0.6 * max(smile_m, 0), smile_m, -0.4 * max(smile_m, 0)))}
        for name, move in moves.items():
            frame = skeleton.joints[name].local * move
            pose |= {name: frame} if sign > 0 else {other_side(name): frame.mirrored()}
    return pose


def _blinking(skeleton: Player, phase: float) -> Pose:
    shut = max(ease(-0.07, 0, since_s) * ease(0.17, 0.04, since_s)
               for since_s in (phase * BLINK_LOOP_S - blink_s for blink_s in BLINKS_S))
    return _face(skeleton, Look(lid_deg=(LID_OPEN_DEG + 25) * shut))


def _standing(skeleton: Player, stoop_deg: float, phase: float) -> Posture:
    breath, sway = cycle(2 * phase, 0.45), cycle(phase, 0.25)
    hip_m = skeleton.rest("left_thigh").origin_m.x
    return Posture(hips_shift_m=Vec3(0.012 * sway, -0.008, -0.001 * stoop_deg), hips=turn(0, -2, 1.2 * sway),
                   chest=turn(stoop_deg - 0.9 * breath, 0, -0.8 * sway), head=turn(0.2 * stoop_deg, 0, 1.5 * sway),
                   arms=[replace(HANGING, swing_deg=stoop_deg * 0.8, shrug_deg=-5 + breath)] * 2,
                   feet=[planted(skeleton, Vec3(hip_m + 0.02, 0, ahead_m), 0, 10) for ahead_m in (0.01, -0.03)])


@dataclass(frozen=True)
class Gesture:
    """The height of a movement. It gets there in `rise_s`, the forearms first, and then sinks back."""

    duration_s: float
    left: Arm | None = None
    right: Arm | None = None
    chest: Quat = Quat()
    head: Quat = Quat()
    beats: float = 0  # Of the forearms, meanwhile.
    rise_s: float = 0.5


OPEN_HAND = Arm(14, 13, 26, 74, turn(0, 62, 8), 0.12, -3)
SHRUGGING = replace(OPEN_HAND, swing_deg=4, twist_deg=38, shrug_deg=11)
SLUMPED = replace(HANGING, swing_deg=16, shrug_deg=-13)
CLASPING = Arm(14, 9, -52, 72, Quat(), 0.42, 0)
GESTURES = {
    "explain": Gesture(2.6, right=OPEN_HAND, chest=turn(1, 5), head=turn(roll_deg=4), beats=3),
    "shrug": Gesture(1.8, SHRUGGING, SHRUGGING, head=turn(roll_deg=-7)),
    "insist": Gesture(2.8, right=Arm(30, 12, -18, 92, turn(0, -20), 0.75, 0), chest=turn(4, 8), beats=6, rise_s=0.35),
    "brush_off": Gesture(1.4, left=Arm(20, 16, 14, 84, turn(0, -70, 22), 0.08), chest=turn(-2, -5), beats=2,
                         rise_s=0.4),
    "jump_back": Gesture(2.0, right=Arm(28, 10, -66, 116, Quat(), 0.15, 9), left=replace(HANGING, shrug_deg=9),
                         chest=turn(-9), rise_s=0.2),
    "lean_in": Gesture(2.6, chest=turn(3), head=turn(2, 0, 12)),
    "sigh": Gesture(3.0, SLUMPED, SLUMPED, turn(3), turn(9), rise_s=1.1),
    "rub_neck": Gesture(3.2, left=Arm(84, 34, -24, 142, Quat(), 0.3, 7), chest=turn(3), head=turn(9, 0, 5), rise_s=0.8),
    "wring_hands": Gesture(3.6, CLASPING, CLASPING, head=turn(4), beats=2, rise_s=0.7),
}


def _gesturing(rest: Posture, gesture: Gesture, phase: float) -> Posture:
    def share(lag_s: float) -> float:
        time_s = phase * gesture.duration_s
        return ease(lag_s, gesture.rise_s + lag_s, time_s) * ease(gesture.duration_s, gesture.duration_s - 0.75, time_s)

    def moved(start: Arm, end: Arm | None) -> Arm:
        if end is None:
            return start
        upper, lower, hand = share(0.06), share(0), share(0.12)
        beat_deg = 7 * cycle(phase * gesture.beats) * hand if gesture.beats else 0
        return Arm(mix(start.swing_deg, end.swing_deg, upper), mix(start.spread_deg, end.spread_deg, upper),
                   mix(start.twist_deg, end.twist_deg, upper), mix(start.elbow_deg, end.elbow_deg, lower) + beat_deg,
                   start.wrist.toward(end.wrist, hand), mix(start.grip, end.grip, hand),
                   mix(start.shrug_deg, end.shrug_deg, upper))

    return replace(rest, chest=Quat().toward(gesture.chest, share(0.04)) * rest.chest,
                   head=Quat().toward(gesture.head, share(0.1)) * rest.head,
                   arms=[moved(*pair) for pair in zip(rest.arms, (gesture.left, gesture.right))])


def _keyed(name: str, duration_s: float, pose_at: Callable[[float], Pose], loop: bool) -> Clip:
    steps = round(duration_s * KEYS_PER_S)
    return Clip(name, [pose_at(step / steps) for step in range(steps + 1)], loop, 0)


def acting_clips(skeleton: Player, stoop_deg: float) -> list[Clip]:
    standing = partial(_standing, skeleton, stoop_deg)

    def gesturing(gesture: Gesture, phase: float) -> Pose:
        return solve(skeleton, _gesturing(standing(0), gesture, phase))

    stroll = replace(WALK, chest_lean_deg=2 + stoop_deg, arm=HANGING, arm_swing_deg=11, elbow_swing_deg=6,
                     chest_swing_deg=4)
    return [gait_clip(skeleton, stroll),
            _keyed("idle", 7, lambda phase: solve(skeleton, standing(phase)), True),
            _keyed("blink", BLINK_LOOP_S, partial(_blinking, skeleton), True),
            *(Clip(name, [_face(skeleton, look)] * 2, True, 0) for name, look in LOOKS.items()),
            *(_keyed(name, gesture.duration_s, partial(gesturing, gesture), False)
              for name, gesture in GESTURES.items())]
