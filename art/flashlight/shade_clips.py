"""How the shadows move. A sawyer looms and trudges; a skulk keeps low and scuttles."""

from dataclasses import replace

from curves import cycle
from forest.posing import Keys, Stance, keyed, overlaid, pose_of, sampled, turned
from gaits import RUN, WALK, gait_clip
from keying import Clip
from posture import Arm
from skeleton import Skeleton
from space import Vec3, turn

LOOMING = Stance(shift_m=Vec3(0, -0.04, 0), hips_deg=Vec3(4), chest_deg=Vec3(14, 0, 5), head_deg=Vec3(2, 0, -16),
                 left_hand=Vec3(50, -72, 0.97), right_hand=Vec3(60, -68, 0.97), blade=Vec3(25, -30, 1),
                 left_foot_m=Vec3(0.08, 0, 0.08), right_foot_m=Vec3(0.08, 0, -0.08))
LURKING = Stance(shift_m=Vec3(0, -0.26, -0.1), hips_deg=Vec3(26), chest_deg=Vec3(48), head_deg=Vec3(-6, 0, 18),
                 left_hand=Vec3(45, -52, 0.9), right_hand=Vec3(45, -52, 0.9), left_foot_m=Vec3(0.16, 0, 0.12),
                 right_foot_m=Vec3(0.16, 0, -0.12))

RAISED = replace(LOOMING, shift_m=Vec3(0, -0.02, -0.1), hips_deg=Vec3(-6, -12), chest_deg=Vec3(-16, -26),
                 head_deg=Vec3(0), left_hand=Vec3(10, 20, 0.8), right_hand=Vec3(60, 72, 0.85), blade=Vec3(170, 25, 1))
FELLED = replace(LOOMING, shift_m=Vec3(0, -0.22, 0.2), hips_deg=Vec3(20, 10), chest_deg=Vec3(44, 20), head_deg=Vec3(20),
                 left_hand=Vec3(110, -40, 0.9), right_hand=Vec3(0, -35, 1), blade=Vec3(-5, -22, 1),
                 left_foot_m=Vec3(0.1, 0, 0.36))
CHOP: Keys = [(0, LOOMING), (0.3, RAISED), (0.46, replace(RAISED, blade=Vec3(175, 5, 1))),
              (0.53, replace(FELLED, chest_deg=Vec3(15), right_hand=Vec3(15, 30, 1), blade=Vec3(15, 60, 1))),
              (0.59, FELLED), (0.78, FELLED), (1, LOOMING)]

SPREAD = replace(LURKING, shift_m=Vec3(0, -0.1, -0.1), hips_deg=Vec3(0), chest_deg=Vec3(-8), head_deg=Vec3(-10),
                 left_hand=Vec3(95, 40, 0.95), right_hand=Vec3(95, 40, 0.95))
CROSSED = replace(LURKING, shift_m=Vec3(0, -0.3, 0.25), left_hand=Vec3(-20, -20, 1), right_hand=Vec3(-20, -32, 1),
                  left_foot_m=Vec3(0.14, 0, 0.42))
RAKE: Keys = [(0, LURKING), (0.28, SPREAD), (0.42, SPREAD), (0.56, CROSSED), (0.72, CROSSED), (1, LURKING)]


def _shared(skeleton: Skeleton, rest: Stance) -> list[Clip]:
    def swaying(phase: float) -> Stance:
        twitch_deg = 22 * max(cycle(phase, 0.6), 0) ** 24
        return replace(rest, shift_m=rest.shift_m + Vec3(0.03 * cycle(phase), 0.012 * cycle(2 * phase), 0),
                       head_deg=rest.head_deg + Vec3(0, 8 * cycle(phase, 0.2), twitch_deg))

    def shielding(phase: float) -> Stance:
        return replace(rest, chest_deg=Vec3(4, -24 + 3 * cycle(3 * phase)),
                       head_deg=Vec3(18, -42, 8 * cycle(4 * phase)),
                       left_hand=Vec3(-38, 34 + 3 * cycle(2 * phase), 0.62))

    struck = replace(rest, shift_m=rest.shift_m + Vec3(0, 0, -0.16), hips_deg=Vec3(-6), chest_deg=Vec3(-18, 14, -8),
                     head_deg=Vec3(-30, 12), left_hand=Vec3(75, -10, 0.85), right_hand=Vec3(80, -25, 0.85))
    arched = replace(struck, chest_deg=Vec3(-34), head_deg=Vec3(-58), left_hand=Vec3(100, 15, 1),
                     right_hand=Vec3(100, 5, 1))
    sunk = replace(arched, shift_m=Vec3(0, -0.5, 0.1), left_hand=Vec3(100, -40, 1), right_hand=Vec3(100, -40, 1))
    return [sampled("idle", 2, lambda phase: pose_of(skeleton, swaying(phase)), loop=True),
            sampled("cower", 0.8, lambda phase: pose_of(skeleton, shielding(phase)), loop=True),
            keyed(skeleton, "hurt", 0.4, [(0, rest), (0.2, struck), (1, rest)]),
            keyed(skeleton, "reel", 0.8, [(0, rest), (0.2, arched), (0.55, struck), (1, rest)]),
            keyed(skeleton, "death", 0.8, [(0, rest), (0.25, arched), (1, sunk)])]


def _cocked(skeleton: Skeleton, clip: Clip, pitch_deg: float, roll_deg: float) -> Clip:
    return overlaid(clip, lambda phase: turned(skeleton, {"head": turn(pitch_deg, 0, roll_deg + 5 * cycle(phase))}))


def sawyer_clips(skeleton: Skeleton) -> list[Clip]:
    dragging = Arm(4, 16, 0, 12, turn(40), grip=1)
    walk = replace(WALK, duration_s=34 / 30, speed_mps=WALK.speed_mps * 28 / 34, chest_lean_deg=15, sway_m=0.05,
                   arm=dragging, arm_swing_deg=9, elbow_swing_deg=3)
    run = replace(RUN, duration_s=26 / 30, speed_mps=RUN.speed_mps * 20 / 26, chest_lean_deg=24,
                  arm=Arm(14, 24, 0, 55, grip=1), arm_swing_deg=22)
    return [*_shared(skeleton, LOOMING), keyed(skeleton, "attack", 1.4, CHOP),
            *(_cocked(skeleton, gait_clip(skeleton, gait), -8, -16) for gait in (walk, run))]


def skulk_clips(skeleton: Skeleton) -> list[Clip]:
    gaits = [replace(gait, hips_lean_deg=26, chest_lean_deg=50, hips_shift_m=Vec3(0, -0.17, -0.05), sway_m=0.04,
                     arm=Arm(swing_deg, 34, 0, 35, grip=1), arm_swing_deg=20)
             for gait, swing_deg in ((WALK, 45), (RUN, 15))]
    return [*_shared(skeleton, LURKING), keyed(skeleton, "attack", 0.9, RAKE),
            *(_cocked(skeleton, gait_clip(skeleton, gait), -28, 16) for gait in gaits)]
