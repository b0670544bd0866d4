"""Samples postures into the evenly spaced keys of a clip."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from posture import Pose, Posture, sole_height_m, solve
from skeleton import SIDES, Skeleton
from space import Frame

KEYS_PER_S = 30
FLOOR_PASSES = 2  # Lifting a foot changes the arc that it follows, so one pass leaves a little dip.
BETWEEN_KEYS = (0.25, 0.5, 0.75)


@dataclass(frozen=True)
class Clip:
    name: str
    poses: Sequence[Pose]  # One for each key.
    loop: bool
    ground_speed_mps: float


def sample_clip(skeleton: Skeleton, name: str, duration_s: float, posture_at: Callable[[float], Posture], *,
                loop: bool, ground_speed_mps: float = 0.0) -> Clip:
    """Keys a clip from `posture_at`, which takes a phase from 0 at the start to 1 at the end."""
    steps = round(duration_s * KEYS_PER_S)
    assert math.isclose(steps, duration_s * KEYS_PER_S), f"{name} must last a whole number of keys"
    postures = [posture_at(step / steps) for step in range(steps)]
    postures.append(postures[0] if loop else posture_at(1))
    for _ in range(FLOOR_PASSES):
        postures = _above_floor(skeleton, postures, loop)
    return Clip(name, [solve(skeleton, posture) for posture in postures], loop, ground_speed_mps)


def _above_floor(skeleton: Skeleton, postures: Sequence[Posture], loop: bool) -> list[Posture]:
    """Joints interpolate along arcs, so a sole keyed on the floor dips below it between keys. Lifts it by the dip."""
    poses = [solve(skeleton, posture) for posture in postures]
    lifts_m = []
    for side in SIDES:
        dips_m = [_dip_m(skeleton, side, start, end) for start, end in pairwise(poses)]
        before_m, after_m = (dips_m[-1], dips_m[0]) if loop else (0.0, 0.0)
        lifts_m.append([max(either_side_m) for either_side_m in pairwise([before_m, *dips_m, after_m])])
    return [replace(posture, feet=[foot.lifted(lift_m) for foot, lift_m in zip(posture.feet, key_lifts_m)])
            for posture, key_lifts_m in zip(postures, zip(*lifts_m))]


def _dip_m(skeleton: Skeleton, side: str, start: Pose, end: Pose) -> float:
    leg = ["hips", *(f"{side}_{joint}" for joint in ("thigh", "shin", "foot", "toe"))]

    def height_m(share: float) -> float:
        pose = {joint: Frame(start[joint].origin_m.toward(end[joint].origin_m, share),
                             start[joint].rotation.toward(end[joint].rotation, share)) for joint in leg}
        return sole_height_m(skeleton, skeleton.posed(f"{side}_foot", pose), pose[f"{side}_toe"].rotation)

    return max(0.0, -min(map(height_m, BETWEEN_KEYS)))
