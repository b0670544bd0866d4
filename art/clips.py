"""The clips of a character: those played on the spot, and the list of them all."""

from dataclasses import replace
from functools import partial

from curves import cycle, ease, mix, spline
from gaits import CROUCH_WALK, RUN, WALK, gait_clip
from keying import Clip, sample_clip
from posture import Arm, Foot, Posture, planted
from skeleton import RELAXED_GRIP, Skeleton
from space import Vec3, turn

STANDING_DROP_M = 0.005  # Unlocks the knees.


def all_clips(skeleton: Skeleton) -> list[Clip]:
    return [
        sample_clip(skeleton, "idle", 3.0, partial(_idle, skeleton), loop=True),
        gait_clip(skeleton, WALK),
        gait_clip(skeleton, RUN),
        sample_clip(skeleton, "jump", 0.4, partial(_jump, skeleton), loop=False),
        sample_clip(skeleton, "fall", 0.8, partial(_fall, skeleton), loop=True),
        sample_clip(skeleton, "land", 0.5, partial(_land, skeleton), loop=False),
        sample_clip(skeleton, "wave", 2.0, partial(_wave, skeleton), loop=False),
        sample_clip(skeleton, "crouch_idle", 2.0, partial(_crouch_idle, skeleton), loop=True),
        gait_clip(skeleton, CROUCH_WALK),
    ]


def _beside_hip(skeleton: Skeleton, offset_m: Vec3) -> Vec3:
    """A place measured, on the mannequin, from the floor beneath the hip joint."""
    return Vec3(skeleton.rest("left_thigh").origin_m.x) + offset_m * skeleton.build.legs


def _standing_feet(skeleton: Skeleton, pitch_deg: float = 0.0) -> list[Foot]:
    return [planted(skeleton, _beside_hip(skeleton, Vec3(0.04, 0, ahead_m)), pitch_deg, turn_out_deg)
            for ahead_m, turn_out_deg in ((0.015, 9), (-0.04, 13))]


def _idle(skeleton: Skeleton, phase: float) -> Posture:
    """One breath, and one slow shift of weight from foot to foot."""
    def breath(lag: float) -> float:
        return cycle(phase, 0.45 + lag)

    over_left = cycle(phase, 0.25)
    arms = [Arm(swing_deg=-2 + 1.5 * breath(0.15), spread_deg=12 + breath(0.08) + sign * cycle(phase, 0.35),
                twist_deg=-10, elbow_deg=18 + 2.5 * breath(0.2), shrug_deg=-3 + 1.6 * breath(0.04)) for sign in (1, -1)]
    return Posture(
        hips_shift_m=Vec3(0.014 * over_left, -STANDING_DROP_M + 0.001 * breath(0), 0),
        hips=turn(1, -3, 1.5 * over_left),
        chest=turn(-0.5 - 1.3 * breath(0), -1 + cycle(phase, 0.35), -1.0 * cycle(phase, 0.3)),
        head=turn(-0.9 * breath(0.12), 2 * cycle(phase, 0.25), 0.7 * cycle(phase, 0.4)),
        arms=arms, feet=_standing_feet(skeleton))


def _jump(skeleton: Skeleton, phase: float) -> Posture:
    """Starts at full stretch, as the toes leave the ground, and rises with the left knee and right arm leading."""
    drive = spline([(0, 0), (0.6, 0.95), (1, 1)], phase, start_slope=2.2)
    trail = ease(0.1, 1, phase)
    left, right = _standing_feet(skeleton, pitch_deg=38)

    def tucked(foot: Foot, to_m: Vec3, pitch_deg: float, share: float) -> Foot:
        return Foot(foot.ankle_m.toward(_beside_hip(skeleton, to_m), share), mix(foot.pitch_deg, pitch_deg, share),
                    foot.turn_out_deg, foot.toe_deg * (1 - share))

    return Posture(
        hips_shift_m=Vec3(0, 0.04, 0.02),
        hips=turn(mix(4, -2, drive), mix(-3, -10, drive), 3 * drive),
        chest=turn(mix(-4, 7, trail), 11 * drive),
        head=turn(mix(-10, -3, trail), 2 * drive),
        arms=[Arm(mix(10, -42, drive), mix(16, 32, drive), -8, mix(35, 52, trail), grip=0.75, shrug_deg=3 * drive),
              Arm(mix(25, 80, drive), mix(16, 24, drive), -8, mix(60, 82, trail), grip=0.75, shrug_deg=9 * drive)],
        feet=[tucked(left, Vec3(0.025, 0.5, 0.17), 30, drive), tucked(right, Vec3(0.02, 0.29, -0.27), 72, trail)])


def _fall(skeleton: Skeleton, phase: float) -> Posture:
    """The arms paddle for balance while the legs tread air, reaching for the ground."""
    def arm(at: float) -> Arm:
        return Arm(swing_deg=12 + 13 * cycle(at, 0.5), spread_deg=76 + 9 * cycle(at, 0.25), twist_deg=38,
                   elbow_deg=38 + 10 * cycle(at, 0.4), wrist=turn(roll_deg=12 + 12 * cycle(at, 0.45)), grip=0.05,
                   shrug_deg=13 + 3 * cycle(at, 0.25))

    def foot(at: float, ahead_m: float, height_m: float) -> Foot:
        ankle_m = Vec3(0.06, height_m + 0.04 * cycle(at, -0.2), ahead_m + 0.075 * cycle(at))
        return Foot(_beside_hip(skeleton, ankle_m), 32 - 70 * ahead_m - 9 * cycle(at, 0.1), 10)

    return Posture(
        hips_shift_m=Vec3(),
        hips=turn(0, -4 * cycle(phase), 2 * cycle(phase, -0.2)),
        chest=turn(8 + cycle(2 * phase), 4 * cycle(phase, 0.05), -2 * cycle(phase, 0.25)),
        head=turn(13, 0, cycle(phase, 0.4)),
        arms=[arm(phase), arm(phase + 0.5)],
        feet=[foot(phase, 0.08, 0.3), foot(phase + 0.5, -0.13, 0.24)])


def _land(skeleton: Skeleton, phase: float) -> Posture:
    """Starts as the toes touch, sinks fast, and rises slowly into the first pose of `idle`."""
    def squash(lag: float) -> float:
        return spline([(0, 0.1), (0.22 + lag, 1), (1, 0)], phase, start_slope=6)

    idle = _idle(skeleton, 0)
    aloft = spline([(0, 1), (0.4, 0.25), (1, 0)], phase, start_slope=-2)
    arms = [replace(arm, swing_deg=arm.swing_deg + 44 * squash(0.1), spread_deg=mix(arm.spread_deg, 66, aloft),
                    twist_deg=mix(arm.twist_deg, 20, aloft), elbow_deg=arm.elbow_deg + 46 * squash(0.14),
                    shrug_deg=mix(arm.shrug_deg, 9, aloft)) for arm in idle.arms]
    return Posture(
        hips_shift_m=idle.hips_shift_m + Vec3(0, -0.22, -0.09) * squash(0),
        hips=turn(20 * squash(0.02)) * idle.hips,
        chest=turn(31 * squash(0.08)) * idle.chest,
        head=turn(19 * squash(0.16)) * idle.head,
        arms=arms, feet=_standing_feet(skeleton, pitch_deg=16 * ease(0.13, 0, phase)))


def _wave(skeleton: Skeleton, phase: float) -> Posture:
    """Three waves of the right hand, from the first pose of `idle` and back to it."""
    def raised(lag: float) -> float:
        return ease(lag, 0.2 + lag, phase) * ease(0.96 + lag, 0.72 + lag, phase)

    def flap(lag: float) -> float:
        return cycle(phase * 5, 0.4 + lag) * ease(0.12, 0.26, phase) * ease(0.84, 0.7, phase)

    idle = _idle(skeleton, 0)
    left, right = idle.arms
    up, bent = raised(0.03), ease(0, 0.14, phase) * ease(1, 0.82, phase)
    waving = Arm(
        swing_deg=mix(right.swing_deg, 14, up), spread_deg=mix(right.spread_deg, 84, up) + 5 * flap(-0.08),
        twist_deg=mix(right.twist_deg, 68, up), elbow_deg=mix(right.elbow_deg, 72, bent) + 20 * flap(0),
        wrist=turn(-16 * flap(0.14), 16 * up, 10 * up), grip=mix(RELAXED_GRIP, 0, up),
        shrug_deg=mix(right.shrug_deg, 16, up))
    return Posture(
        hips_shift_m=idle.hips_shift_m + Vec3(0.022, -0.003, 0) * raised(0),
        hips=turn(roll_deg=2 * raised(0)) * idle.hips,
        chest=turn(-2 * up, -5 * up, -5 * raised(0.02) - 0.6 * flap(0)) * idle.chest,
        head=turn(-3 * raised(0.04), 0, 4 * raised(0.04)) * idle.head,
        arms=[replace(left, spread_deg=left.spread_deg + 5 * up), waving], feet=idle.feet)


def _crouch_idle(skeleton: Skeleton, phase: float) -> Posture:
    """The stance of `crouch_walk`, a little lower, with the left foot ahead and the right heel up."""
    def breath(lag: float) -> float:
        return cycle(phase, 0.45 + lag)

    arm = CROUCH_WALK.arm
    arms = [replace(arm, swing_deg=arm.swing_deg + ahead_deg + 1.5 * breath(0.15),
                    elbow_deg=arm.elbow_deg + 2.5 * breath(0.22), shrug_deg=-2 + 1.5 * breath(0.05))
            for ahead_deg in (4, -4)]
    return Posture(
        hips_shift_m=CROUCH_WALK.hips_shift_m + Vec3(0.006 * cycle(phase, 0.25), -0.04 + 0.006 * breath(0), 0),
        hips=turn(CROUCH_WALK.hips_lean_deg, -8),
        chest=turn(CROUCH_WALK.chest_lean_deg - 1.5 * breath(0.05), -3),
        head=turn(7 - breath(0.15), 4 * cycle(phase, 0.25)),
        arms=arms,
        feet=[planted(skeleton, _beside_hip(skeleton, Vec3(0.06, 0, 0.09)), 0, 12),
              planted(skeleton, _beside_hip(skeleton, Vec3(0.06, 0, -0.2)), 28, 16)])
