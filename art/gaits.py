"""Walking, running and sneaking: one cycle, from left heel strike to left heel strike, tuned three ways."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from curves import Key, cycle, ease, mix, spline
from keying import Clip, sample_clip
from posture import Arm, Foot, Posture, planted, sole_height_m
from skeleton import Skeleton
from space import Vec3, turn

STRIKE_RETRACTION = 0.5  # How fast a foot already moves back as it lands, as a share of the ground speed.
SWING_CLEARANCE_M = 0.012
SLOPE_STEP = 1e-4  # Of a phase, for measuring how fast a foot moves as it leaves the ground.


@dataclass(frozen=True)
class Stride:
    """The path of a foot, on the mannequin. Stance keys run from 0 to 1 over the stance, swing keys over the swing."""

    stance_share: float  # Of the cycle. Below a half, there is a flight.
    strike_ahead_m: float  # Where the foot lands, in front of the origin.
    track_width: float  # Of the distance between the hip joints.
    stance_pitch_deg: Sequence[Key]
    swing_pitch_deg: Sequence[Key]
    swing_height_m: Sequence[Key]
    swing_ahead_m: Sequence[Key]
    turn_out_deg: float


@dataclass(frozen=True)
class Gait:
    """Swings are amplitudes, either way from the mean."""

    name: str
    duration_s: float
    speed_mps: float
    stride: Stride
    hips_shift_m: Vec3
    bob_m: float
    lowest_phase: float
    sway_m: float
    hips_lean_deg: float
    chest_lean_deg: float
    hips_swing_deg: float
    hips_drop_deg: float
    chest_swing_deg: float
    arm: Arm
    arm_swing_deg: float
    elbow_swing_deg: float
    arm_back_phase: float  # When the left arm is furthest back.


WALK = Gait(
    "walk", duration_s=28 / 30, speed_mps=1.6,
    stride=Stride(
        stance_share=0.58, strike_ahead_m=0.355, track_width=0.95,
        stance_pitch_deg=[(0, -22), (0.19, 0), (0.48, 0), (0.72, 10), (0.88, 32), (1, 66)],
        swing_pitch_deg=[(0.1, 74), (0.55, 14), (0.9, -20)],
        swing_height_m=[(0.13, 0.25), (0.58, 0.145), (0.84, 0.14)],
        swing_ahead_m=[(0.5, 0.0), (0.92, 0.322)],
        turn_out_deg=5),
    hips_shift_m=Vec3(0, -0.029, 0), bob_m=0.02, lowest_phase=0.02, sway_m=0.016,
    hips_lean_deg=3, chest_lean_deg=3, hips_swing_deg=8, hips_drop_deg=3.5, chest_swing_deg=7,
    arm=Arm(swing_deg=-5, spread_deg=12, elbow_deg=23), arm_swing_deg=22, elbow_swing_deg=11, arm_back_phase=0.02,
)

RUN = Gait(
    "run", duration_s=20 / 30, speed_mps=4.8,
    stride=Stride(
        stance_share=0.25, strike_ahead_m=0.335, track_width=0.75,
        stance_pitch_deg=[(0, -12), (0.2, 0), (0.42, 0), (0.8, 25), (1, 60)],
        swing_pitch_deg=[(0.25, 108), (0.48, 78), (0.72, 14), (0.9, -14)],
        swing_height_m=[(0.14, 0.39), (0.33, 0.53), (0.55, 0.4), (0.76, 0.27), (0.9, 0.2)],
        swing_ahead_m=[(0.11, -0.5), (0.35, -0.33), (0.6, 0.1), (0.86, 0.385)],
        turn_out_deg=3),
    hips_shift_m=Vec3(0, -0.044, 0.02), bob_m=0.038, lowest_phase=0.11, sway_m=0.01,
    hips_lean_deg=11, chest_lean_deg=14, hips_swing_deg=9, hips_drop_deg=4, chest_swing_deg=14,
    arm=Arm(swing_deg=-8, spread_deg=18, twist_deg=-10, elbow_deg=92, grip=0.9),
    arm_swing_deg=44, elbow_swing_deg=14, arm_back_phase=-0.12,
)

CROUCH_WALK = Gait(
    "crouch_walk", duration_s=1.0, speed_mps=1.0,
    stride=Stride(
        stance_share=0.6, strike_ahead_m=0.27, track_width=1.35,
        stance_pitch_deg=[(0, -14), (0.17, 0), (0.45, 0), (0.8, 26), (1, 50)],
        swing_pitch_deg=[(0.15, 57), (0.6, 14), (0.9, -12)],
        swing_height_m=[(0.25, 0.235), (0.65, 0.175)],
        swing_ahead_m=[(0.5, 0.0), (0.92, 0.25)],
        turn_out_deg=10),
    hips_shift_m=Vec3(0, -0.29, -0.09), bob_m=0.012, lowest_phase=0.08, sway_m=0.022,
    hips_lean_deg=26, chest_lean_deg=42, hips_swing_deg=7, hips_drop_deg=2, chest_swing_deg=5,
    arm=Arm(swing_deg=26, spread_deg=28, twist_deg=-10, elbow_deg=92, grip=0.4),
    arm_swing_deg=14, elbow_swing_deg=6, arm_back_phase=0.02,
)


def gait_clip(skeleton: Skeleton, gait: Gait) -> Clip:
    return sample_clip(skeleton, gait.name, gait.duration_s, lambda phase: _posture(skeleton, gait, phase), loop=True,
                       ground_speed_mps=gait.speed_mps * skeleton.build.legs)


def _posture(skeleton: Skeleton, gait: Gait, phase: float) -> Posture:
    mid_stance = gait.stride.stance_share / 2
    over_left = cycle(phase, mid_stance)
    left_leg_ahead = cycle(phase, gait.arm_back_phase - 0.02)

    def sink(lag: float) -> float:
        """Peaks at each footfall. Parts further up the body feel it later."""
        return cycle(2 * phase, 2 * (gait.lowest_phase + lag))

    jolt_deg = gait.bob_m * 50
    return Posture(
        hips_shift_m=gait.hips_shift_m + Vec3(gait.sway_m * over_left, -gait.bob_m * sink(0), 0),
        hips=turn(gait.hips_lean_deg, -gait.hips_swing_deg * left_leg_ahead,
                  gait.hips_drop_deg * cycle(phase, mid_stance * 0.6)),
        chest=turn(gait.chest_lean_deg + jolt_deg * sink(0.04),
                   gait.chest_swing_deg * cycle(phase, gait.arm_back_phase), -0.4 * gait.hips_drop_deg * over_left),
        head=turn(gait.chest_lean_deg * 0.2 + 0.5 * jolt_deg * sink(0.1), 0.12 * gait.chest_swing_deg * left_leg_ahead),
        arms=[_arm(gait, phase + offset, -jolt_deg * sink(0.05)) for offset in (0, 0.5)],
        feet=[_foot(skeleton, gait, (phase + offset) % 1) for offset in (0, 0.5)],
    )


def _arm(gait: Gait, phase: float, shrug_deg: float) -> Arm:
    def ahead(lag: float) -> float:
        return -cycle(phase, gait.arm_back_phase + lag)

    # The elbow trails the shoulder and the wrist trails the elbow, so the arm does not swing like a plank.
    return replace(gait.arm, swing_deg=gait.arm.swing_deg + gait.arm_swing_deg * ahead(0),
                   spread_deg=gait.arm.spread_deg - 0.08 * gait.arm_swing_deg * ahead(0),
                   twist_deg=gait.arm.twist_deg - 0.25 * gait.arm_swing_deg * ahead(0.03),
                   elbow_deg=gait.arm.elbow_deg + gait.elbow_swing_deg * ahead(0.07),
                   wrist=turn(-5 * ahead(0.16)), shrug_deg=shrug_deg - 3)


def _foot(skeleton: Skeleton, gait: Gait, phase: float) -> Foot:
    share = gait.stride.stance_share
    if phase <= share:
        return _stance(skeleton, gait, phase / share)
    return _swing(skeleton, gait, (phase - share) / (1 - share))


def _stance(skeleton: Skeleton, gait: Gait, progress: float) -> Foot:
    """The footprint slides back at exactly the ground speed while the foot rolls over it from heel to toe."""
    stride, size = gait.stride, skeleton.build.legs
    travel_m = gait.speed_mps * gait.duration_s * stride.stance_share * progress
    spot_m = Vec3(skeleton.rest("left_thigh").origin_m.x * stride.track_width, 0,
                  (stride.strike_ahead_m - travel_m) * size)
    (start, low_deg), (end, high_deg) = stride.stance_pitch_deg[-2:]
    pitch_deg = spline(stride.stance_pitch_deg, progress, end_slope=(high_deg - low_deg) / (end - start))
    return planted(skeleton, spot_m, pitch_deg, stride.turn_out_deg)


def _swing(skeleton: Skeleton, gait: Gait, progress: float) -> Foot:
    """Leaves the ground as fast as the stance was moving, and passes through the stride's keys to the next strike."""
    stride, size = gait.stride, skeleton.build.legs
    before, lift, strike = (_stance(skeleton, gait, at) for at in (1 - SLOPE_STEP, 1, 0))
    per_swing = (1 - stride.stance_share) / stride.stance_share / SLOPE_STEP
    leaving_m = (lift.ankle_m - before.ankle_m) * per_swing
    ground_m = gait.speed_mps * gait.duration_s * (1 - stride.stance_share) * size

    def through(start_m: float, keys_m: Sequence[Key], end_m: float) -> list[Key]:
        return [(0, start_m), *((at, value_m * size) for at, value_m in keys_m), (1, end_m)]

    ankle_m = Vec3(
        mix(lift.ankle_m.x, strike.ankle_m.x, progress),
        spline(through(lift.ankle_m.y, stride.swing_height_m, strike.ankle_m.y), progress, leaving_m.y),
        spline(through(lift.ankle_m.z, stride.swing_ahead_m, strike.ankle_m.z), progress, leaving_m.z,
               -ground_m * STRIKE_RETRACTION))
    pitch_deg = spline([(0, lift.pitch_deg), *stride.swing_pitch_deg, (1, strike.pitch_deg)], progress,
                       (lift.pitch_deg - before.pitch_deg) * per_swing)
    foot = Foot(ankle_m, pitch_deg, stride.turn_out_deg, lift.toe_deg * ease(0.45, 0, progress))
    # A build whose feet are long for its legs would scuff.
    wanted_m = SWING_CLEARANCE_M * size * 4 * progress * (1 - progress)
    return foot.lifted(max(wanted_m - sole_height_m(skeleton, foot.frame(), turn(-foot.toe_deg)), 0.0))
