"""How Wren moves and fights."""

from dataclasses import replace

from clips import all_clips
from curves import cycle
from forest.posing import Keys, Stance, keyed, overlaid, pose_of, sampled, turned
from gaits import RUN, gait_clip
from keying import Clip
from posture import Pose
from skeleton import Skeleton
from space import Vec3, turn

READY = Stance(shift_m=Vec3(0, -0.03, 0), hips_deg=Vec3(2, -10), chest_deg=Vec3(2, -6), left_hand=Vec3(70, -70, 0.93),
               right_hand=Vec3(68, -62, 0.92), blade=Vec3(42, -22, 1), left_foot_m=Vec3(0.05, 0, 0.08),
               right_foot_m=Vec3(0.07, 0, -0.09), loose_deg=Vec3(0, 2))
LUNGE = replace(READY, shift_m=Vec3(0, -0.14, 0.12), left_foot_m=Vec3(0.08, 0, 0.3), right_foot_m=Vec3(0.1, 0, -0.16),
                loose_deg=Vec3(0, 22))

SLASH: Keys = [
    (0, READY),
    (0.2, replace(READY, shift_m=Vec3(0, -0.07, -0.05), hips_deg=Vec3(0, -28), chest_deg=Vec3(-4, -62),
                  head_deg=Vec3(0, -12), left_hand=Vec3(-5, -15, 0.75), right_hand=Vec3(120, 18, 0.85),
                  blade=Vec3(165, 30, 1))),
    (0.33, replace(LUNGE, chest_deg=Vec3(8, -8), left_hand=Vec3(60, -30, 0.7), right_hand=Vec3(50, 0, 1),
                   blade=Vec3(80, 6, 1))),
    (0.43, replace(LUNGE, hips_deg=Vec3(8, 14), chest_deg=Vec3(13, 38), left_hand=Vec3(115, -35, 0.85),
                   right_hand=Vec3(-22, -10, 1), blade=Vec3(-25, -2, 1))),
    (0.62, replace(LUNGE, hips_deg=Vec3(8, 24), chest_deg=Vec3(15, 62), head_deg=Vec3(4, 16),
                   left_hand=Vec3(150, -35, 0.95), right_hand=Vec3(-72, -18, 0.95), blade=Vec3(-105, -8, 1))),
    (1, READY)]

BACKHAND: Keys = [
    (0, READY),
    (0.2, replace(READY, hips_deg=Vec3(-2, 16), chest_deg=Vec3(-8, 44), head_deg=Vec3(-4, 8),
                  left_hand=Vec3(120, -45, 0.9), right_hand=Vec3(-50, 28, 0.8), blade=Vec3(-110, 48, 1))),
    (0.33, replace(LUNGE, chest_deg=Vec3(6, 10), right_hand=Vec3(-15, 18, 1), blade=Vec3(-40, 34, 1))),
    (0.43, replace(LUNGE, hips_deg=Vec3(10, -18), chest_deg=Vec3(18, -26), left_hand=Vec3(60, -30, 0.7),
                   right_hand=Vec3(35, -14, 1), blade=Vec3(35, -8, 1))),
    (0.62, replace(LUNGE, hips_deg=Vec3(10, -28), chest_deg=Vec3(22, -52), head_deg=Vec3(6, -12),
                   left_hand=Vec3(20, -25, 0.6), right_hand=Vec3(105, -32, 1), blade=Vec3(120, -22, 1))),
    (1, READY)]

THRUST = replace(LUNGE, hips_deg=Vec3(6, -26), chest_deg=Vec3(10, -46), left_hand=Vec3(-6, 8, 1),
                 right_hand=Vec3(130, -42, 0.95), blade=Vec3(135, -15, 1))
FIREBALL: Keys = [
    (0, READY),
    (0.32, replace(READY, shift_m=Vec3(0, -0.07, -0.07), hips_deg=Vec3(-2, 18), chest_deg=Vec3(-8, 48),
                   left_hand=Vec3(115, 12, 0.62), right_hand=Vec3(25, -35, 0.85), blade=Vec3(10, 5, 1))),
    (0.5, THRUST), (0.72, replace(THRUST, left_hand=Vec3(-4, 14, 0.95))), (1, READY)]

SLAM = replace(READY, shift_m=Vec3(0, -0.36, -0.03), hips_deg=Vec3(20), chest_deg=Vec3(32), head_deg=Vec3(16),
               left_hand=Vec3(85, -22, 1), right_hand=Vec3(85, -22, 1), blade=Vec3(80, -8, 1),
               left_foot_m=Vec3(0.16, 0, 0.12), right_foot_m=Vec3(0.16, 0, -0.12), loose_deg=Vec3(0, 55))
FROST_NOVA: Keys = [
    (0, READY),
    (0.27, replace(READY, shift_m=Vec3(0, 0.01, 0), chest_deg=Vec3(-14), head_deg=Vec3(-20), travel_m=Vec3(0, 0.12, 0),
                   left_hand=Vec3(40, 62, 0.95), right_hand=Vec3(40, 62, 0.95), blade=Vec3(-60, 75, 1),
                   loose_deg=Vec3(0, 14))),
    (0.44, SLAM), (0.68, replace(SLAM, shift_m=Vec3(0, -0.32, -0.03), loose_deg=Vec3(0, 20))), (1, READY)]

TUCK = Stance(shift_m=Vec3(0, -0.46, -0.15), hips_deg=Vec3(35), chest_deg=Vec3(85), head_deg=Vec3(115),
              left_hand=Vec3(20, -80, 0.6), right_hand=Vec3(70, -60, 0.7), blade=Vec3(95, -10, 1),
              left_foot_m=Vec3(0, 0.06, -0.1), right_foot_m=Vec3(0, 0.1, -0.16), pivot_m=Vec3(0, 0.05, 0.22))
DODGE: Keys = [
    (0, READY),
    (0.14, replace(TUCK, shift_m=Vec3(0, -0.25, 0), tumble_deg=Vec3(25), left_hand=Vec3(10, -35, 0.9))),
    (0.34, replace(TUCK, tumble_deg=Vec3(125))), (0.56, replace(TUCK, tumble_deg=Vec3(250), travel_m=Vec3(0, -0.05))),
    (0.78, replace(TUCK, tumble_deg=Vec3(352), chest_deg=Vec3(55), head_deg=Vec3(40), left_foot_m=Vec3(0.05, 0, 0.1))),
    (1, replace(READY, tumble_deg=Vec3(360), shift_m=Vec3(0, -0.12, 0), chest_deg=Vec3(16), loose_deg=Vec3(0, 25)))]

REELING = replace(READY, shift_m=Vec3(0, -0.08, -0.08), hips_deg=Vec3(-6, -14), chest_deg=Vec3(-20, -18, 6),
                  head_deg=Vec3(-22, -10), left_hand=Vec3(60, -25, 0.75), right_hand=Vec3(80, -35, 0.85),
                  blade=Vec3(60, 10, 1), loose_deg=Vec3(12, 22))
FALLEN = Stance(shift_m=Vec3(0, -0.04, 0), head_deg=Vec3(8, 40), left_hand=Vec3(96, -30, 0.9),
                right_hand=Vec3(98, 15, 0.9), blade=Vec3(94, -25, 1), left_foot_m=Vec3(0.1, 0.02, -0.05),
                right_foot_m=Vec3(0.02, 0.15, -0.05), tumble_deg=Vec3(-90), travel_m=Vec3(0, -0.7, -0.45),
                loose_deg=Vec3(6, -8))
DEATH: Keys = [
    (0, READY), (0.14, REELING),
    (0.4, replace(REELING, shift_m=Vec3(0, -0.34, -0.15), chest_deg=Vec3(18), head_deg=Vec3(25), tumble_deg=Vec3(-18))),
    (0.66, replace(FALLEN, head_deg=Vec3(28, 10), right_foot_m=Vec3(0, 0.2, 0.3))),
    (0.78, replace(FALLEN, travel_m=Vec3(0, -0.65, -0.45))), (0.9, FALLEN), (1, FALLEN)]

CHEER = replace(READY, chest_deg=Vec3(-8, 10), head_deg=Vec3(-14), right_hand=Vec3(50, 68, 1), blade=Vec3(40, 78, 1),
                left_hand=Vec3(95, -62, 0.72), loose_deg=Vec3(10, 16))
WIN: Keys = [(0, READY), (0.2, replace(READY, shift_m=Vec3(0, -0.2, 0), chest_deg=Vec3(18))),
             (0.42, replace(CHEER, travel_m=Vec3(0, 0.28, 0))), (0.62, replace(CHEER, shift_m=Vec3(0, -0.12, 0))),
             (0.8, CHEER), (1, CHEER)]


def _breathing(phase: float) -> Stance:
    return replace(READY, shift_m=Vec3(0.012 * cycle(phase, 0.25), -0.03 + 0.006 * cycle(phase), 0),
                   chest_deg=Vec3(2 - 1.5 * cycle(phase, 0.1), -6), head_deg=Vec3(0, 4 * cycle(phase, 0.3)),
                   blade=Vec3(42, -22 + 2 * cycle(phase, 0.2), 1), loose_deg=Vec3(0, 3 + 2 * cycle(phase, 0.4)))


def _dazed(phase: float) -> Stance:
    def circling(size_deg: float, lag: float) -> Vec3:
        return Vec3(14 + size_deg * cycle(phase, lag), 0, size_deg * cycle(phase, lag + 0.25))

    return replace(READY, shift_m=Vec3(-0.04 * cycle(phase, 0.2), -0.12, 0), chest_deg=circling(9, 0),
                   head_deg=circling(18, 0.12), left_hand=Vec3(10, 35, 0.5), right_hand=Vec3(45, -78, 0.97),
                   blade=Vec3(30, -35, 1), loose_deg=Vec3(10))


def heroine_clips(skeleton: Skeleton) -> list[Clip]:
    def fluttering(clip: Clip, size_deg: float, beats: int) -> Clip:
        return overlaid(clip, lambda phase: turned(skeleton, {
            f"cape_{link}": turn(size_deg * (0.5 + cycle(beats * phase, 0.25 * link)), 0,
                                 0.4 * size_deg * cycle(phase, 0.2 * link)) for link in (2, 3)}))

    def carrying(clip: Clip, hand: Vec3, blade: Vec3, cape_deg: float) -> Clip:
        """Holds the sword clear of her legs, and lets the cape fly."""
        def arm_and_cape(phase: float) -> Pose:
            pose = pose_of(skeleton, Stance(right_hand=hand + Vec3(-14 * cycle(phase), 0, 0), blade=blade,
                                            loose_deg=Vec3(0, cape_deg * (1 + 0.12 * cycle(2 * phase, 0.2)))))
            legs = ("right_thigh", "right_shin", "right_foot", "right_toe")
            return {name: local for name, local in pose.items()
                    if name.startswith(("right_", "cape")) and name not in legs}

        return fluttering(overlaid(clip, arm_and_cape), 3 + cape_deg / 4, 2)

    stock = {clip.name: clip for clip in all_clips(skeleton)}
    trailing = Vec3(105, -52, 0.93), Vec3(128, -18, 1)
    return [
        fluttering(sampled("idle", 2.4, lambda phase: pose_of(skeleton, _breathing(phase)), loop=True), 2, 1),
        carrying(stock["walk"], READY.right_hand, READY.blade, 10),
        carrying(gait_clip(skeleton, replace(RUN, chest_lean_deg=17, chest_swing_deg=10)), *trailing, 34),
        carrying(stock["jump"], *trailing, 12), carrying(stock["fall"], Vec3(85, -10, 0.9), Vec3(70, 20, 1), 60),
        sampled("stunned", 1.0, lambda phase: pose_of(skeleton, _dazed(phase)), loop=True),
        *(fluttering(keyed(skeleton, name, duration_s, keys), 7, 1) for name, duration_s, keys in (
            ("slash", 0.5, SLASH), ("backhand", 0.5, BACKHAND), ("fireball", 0.6, FIREBALL),
            ("frost_nova", 0.7, FROST_NOVA), ("win", 1.2, WIN))),
        keyed(skeleton, "dodge", 0.5, DODGE), keyed(skeleton, "death", 1.2, DEATH),
        keyed(skeleton, "hurt", 0.4, [(0, READY), (0.22, REELING), (1, READY)]),
    ]
