"""Smooth functions of one number, for shaping both motion and surfaces."""

import math
from collections.abc import Sequence
from itertools import pairwise

Key = tuple[float, float]  # (where, value)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease(start: float, end: float, at: float) -> float:
    """Rises from 0 at `start` to 1 at `end`, level at both."""
    share = min(max((at - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)


def cycle(phase: float, peak: float = 0.0) -> float:
    """A cosine of period 1 that is highest at the phase `peak`."""
    return math.cos(math.tau * (phase - peak))


def polyline(keys: Sequence[Key], at: float) -> float:
    """Straight lines through `keys`, level beyond them."""
    for (start, low), (end, high) in pairwise(keys):
        if at <= end:
            return mix(low, high, max(at - start, 0.0) / (end - start))
    return keys[-1][1]


def spline(keys: Sequence[Key], at: float, start_slope: float = 0.0, end_slope: float = 0.0) -> float:
    """A cubic through `keys`, level beyond them. A key that is a peak or a trough is never overshot."""
    chords = [(high - low) / (end - start) for (start, low), (end, high) in pairwise(keys)]
    inner = [2 * before * after / (before + after) if before * after > 0 else 0.0 for before, after in pairwise(chords)]
    slopes = [start_slope, *inner, end_slope]
    for ((start, low), (end, high)), (leaving, arriving) in zip(pairwise(keys), pairwise(slopes)):
        if at <= end:
            share = max(at - start, 0.0) / (end - start)
            bow = (end - start) * share * (1 - share) * mix(leaving, -arriving, share)
            return mix(low, high, ease(0, 1, share)) + bow
    return keys[-1][1]
