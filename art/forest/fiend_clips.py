"""How the imps and their master move. They share their poses, and differ in build and in pace."""

from dataclasses import replace

from curves import cycle
from forest.posing import Keys, Stance, keyed, pose_of, sampled
from gaits import RUN, WALK, Gait, gait_clip
from keying import Clip
from posture import Arm
from skeleton import Skeleton
from space import Vec3

LURK = Stance(shift_m=Vec3(0, -0.13, -0.04), hips_deg=Vec3(12), chest_deg=Vec3(20), head_deg=Vec3(-4),
              left_hand=Vec3(52, -48, 0.82), right_hand=Vec3(52, -48, 0.82), left_foot_m=Vec3(0.12, 0, 0.06),
              right_foot_m=Vec3(0.12, 0, -0.06))
CROUCH = replace(LURK, shift_m=Vec3(0, -0.3, -0.1), chest_deg=Vec3(38), head_deg=Vec3(10),
                 left_hand=Vec3(100, -40, 0.8), right_hand=Vec3(100, -40, 0.8))
REARED = replace(LURK, shift_m=Vec3(0, -0.04, -0.1), hips_deg=Vec3(-4, -14), chest_deg=Vec3(-14, -32),
                 head_deg=Vec3(-10, -6), left_hand=Vec3(30, -8, 0.85), right_hand=Vec3(110, 55, 0.92),
                 loose_deg=Vec3(22))
STRUCK = replace(LURK, shift_m=Vec3(0, -0.24, 0.22), hips_deg=Vec3(22, 14), chest_deg=Vec3(42, 30),
                 head_deg=Vec3(12, 6), left_hand=Vec3(125, -20, 0.85), right_hand=Vec3(-12, -32, 1),
                 left_foot_m=Vec3(0.12, 0, 0.3), loose_deg=Vec3(14))
ROARING = replace(LURK, shift_m=Vec3(0, -0.05, 0), hips_deg=Vec3(-4), chest_deg=Vec3(-14), head_deg=Vec3(-24),
                  left_hand=Vec3(85, 28, 0.85), right_hand=Vec3(85, 28, 0.85), loose_deg=Vec3(30))
FLINCH = replace(LURK, shift_m=Vec3(0, -0.1, -0.16), hips_deg=Vec3(-6), chest_deg=Vec3(-16, 14, -8),
                 head_deg=Vec3(-28, 12), left_hand=Vec3(60, 0, 0.8), right_hand=Vec3(45, -10, 0.7), loose_deg=Vec3(24))


def _attack(hop_m: float) -> Keys:
    """It rears for long enough to be seen coming, and lands the blow halfway through."""
    return [(0, LURK), (0.24, REARED),
            (0.39, replace(REARED, right_hand=Vec3(75, 68, 0.95), travel_m=Vec3(0, hop_m, hop_m / 2))),
            (0.51, replace(STRUCK, travel_m=Vec3(0, 0, hop_m))),
            (0.68, replace(STRUCK, right_hand=Vec3(-35, -52, 0.95), travel_m=Vec3(0, 0, hop_m))), (1, LURK)]


def _throw(release: float) -> Keys:
    drawn = replace(REARED, chest_deg=Vec3(-16, -48), left_hand=Vec3(0, 15, 1), right_hand=Vec3(150, 35, 0.85))
    return [(0, LURK), (release - 0.26, drawn), (release - 0.12, replace(drawn, right_hand=Vec3(140, 48, 0.9))),
            (release, replace(STRUCK, chest_deg=Vec3(18, 18), right_hand=Vec3(12, 32, 1))), (release + 0.17, STRUCK),
            (1, LURK)]


def _roar(hop_m: float) -> Keys:
    shaken = [(at, replace(ROARING, head_deg=Vec3(-20, yaw_deg))) for at, yaw_deg in ((0.6, 14), (0.76, -14))]
    return [(0, LURK), (0.2, CROUCH), (0.42, replace(ROARING, travel_m=Vec3(0, hop_m, 0))), *shaken, (1, LURK)]


def _lurking(phase: float) -> Stance:
    def hand(lag: float) -> Vec3:
        return LURK.left_hand + Vec3(0, 6 * cycle(2 * phase, lag), 0.03 * cycle(2 * phase, lag))

    return replace(LURK, shift_m=LURK.shift_m + Vec3(0.04 * cycle(phase), 0.03 * cycle(2 * phase), 0),
                   chest_deg=Vec3(20 + 3 * cycle(2 * phase, 0.6), 6 * cycle(phase, 0.1)),
                   head_deg=Vec3(-4, 16 * cycle(phase, 0.2), 6 * cycle(phase)), left_hand=hand(0.15),
                   right_hand=hand(0.3), loose_deg=Vec3(5 + 4 * cycle(2 * phase)))


def _hunched(gait: Gait, keys: int, lean_deg: float, arm: Arm) -> Gait:
    """The same stride, in so many keys."""
    return replace(gait, duration_s=keys / 30, speed_mps=gait.speed_mps * gait.duration_s * 30 / keys, arm=arm,
                   hips_lean_deg=lean_deg / 2, chest_lean_deg=lean_deg, sway_m=0.04, bob_m=gait.bob_m * 1.3,
                   hips_shift_m=gait.hips_shift_m + Vec3(0, -0.05, 0), arm_swing_deg=gait.arm_swing_deg * 0.8)


def _shared_clips(skeleton: Skeleton, walk_keys: int, run_keys: int) -> list[Clip]:
    return [sampled("idle", walk_keys / 12, lambda phase: pose_of(skeleton, _lurking(phase)), loop=True),
            gait_clip(skeleton, _hunched(WALK, walk_keys, 20, Arm(18, 30, 0, 48))),
            gait_clip(skeleton, _hunched(RUN, run_keys, 28, Arm(25, 42, 0, 55))),
            keyed(skeleton, "hurt", 0.4, [(0, LURK), (0.2, FLINCH), (1, LURK)])]


def imp_clips(skeleton: Skeleton) -> list[Clip]:
    flat = Stance(left_hand=Vec3(98, 20, 0.95), right_hand=Vec3(98, -10, 0.95), head_deg=Vec3(12, 30),
                  left_foot_m=Vec3(0.2, 0.05, 0), right_foot_m=Vec3(0.2, 0.1, 0), tumble_deg=Vec3(-90),
                  travel_m=Vec3(0, -0.6, -1.1), loose_deg=Vec3(24))
    kicking = replace(flat, left_foot_m=Vec3(0.15, 0.3, 0.5), right_foot_m=Vec3(0.15, 0.2, 0.4))
    death = [(0, LURK), (0.1, FLINCH), (0.3, replace(kicking, tumble_deg=Vec3(-65), travel_m=Vec3(0, 0.6, -0.6))),
             (0.52, kicking), (0.66, replace(kicking, travel_m=Vec3(0, -0.4, -1.1))), (0.82, flat), (1, flat)]
    return [*_shared_clips(skeleton, 18, 12), keyed(skeleton, "attack", 0.8, _attack(0.4)),
            keyed(skeleton, "throw", 0.8, _throw(0.5)), keyed(skeleton, "alert", 0.6, _roar(0.5)),
            keyed(skeleton, "death", 1.0, death)]


def boss_clips(skeleton: Skeleton) -> list[Clip]:
    prone = Stance(left_hand=Vec3(70, 35, 0.9), right_hand=Vec3(75, -30, 0.9), head_deg=Vec3(-35, 35),
                   left_foot_m=Vec3(0.15, 0.06, 0.1), right_foot_m=Vec3(0.15, 0.12, 0.1), tumble_deg=Vec3(84),
                   travel_m=Vec3(0, -0.58, 0.4), loose_deg=Vec3(20))
    kneeling = replace(CROUCH, shift_m=Vec3(0, -0.45, 0.15), head_deg=Vec3(30), left_hand=Vec3(40, -65, 0.9),
                       right_hand=Vec3(40, -65, 0.9))
    death = [(0, LURK), (0.18, ROARING), (0.5, kneeling), (0.8, prone),
             (0.88, replace(prone, travel_m=Vec3(0, -0.52, 0.4))), (1, prone)]
    lowered = replace(CROUCH, chest_deg=Vec3(55), head_deg=Vec3(42), left_hand=Vec3(130, -25, 0.9),
                      right_hand=Vec3(130, -25, 0.9), loose_deg=Vec3(20))
    pawing = [(at, replace(lowered, right_foot_m=Vec3(0.12, lift_m, ahead_m)))
              for at, lift_m, ahead_m in ((0.5, 0.16, 0.2), (0.68, 0, -0.4), (0.84, 0.16, 0.1), (1, 0, -0.4))]
    ramming = replace(_hunched(RUN, 14, 58, Arm(-35, 40, 0, 40)), name="charge", arm_swing_deg=12)
    return [*_shared_clips(skeleton, 36, 26), keyed(skeleton, "attack", 1.0, _attack(0)),
            keyed(skeleton, "throw", 1.0, _throw(0.6)), keyed(skeleton, "alert", 1.2, _roar(0)),
            keyed(skeleton, "paw", 0.8, [(0, LURK), (0.22, ROARING), *pawing]), gait_clip(skeleton, ramming),
            keyed(skeleton, "death", 1.5, death)]
