"""Each instrument turns a MIDI pitch and a length into a signal, which may ring on for longer."""

import math
import random
from collections.abc import Callable
from functools import cache

from signals import Signal, add_into, band_pass, faded, noise, ring, scaled, tone

Instrument = Callable[[int, float], Signal]


def frequency_hz(pitch: int) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


@cache
def harp(pitch: int, length_s: float) -> Signal:
    """A string plucked a fifth of the way along. Its higher harmonics die first."""
    root_hz = frequency_hz(pitch)
    decay_s = 0.75 * math.sqrt(220 / root_hz)
    return ring([(root_hz * n * (1 + 1e-4 * n * n), 1.3 * math.sin(math.pi * n * 0.21) / n ** 1.35, decay_s / n ** 0.8)
                 for n in range(1, 15)], length_s + 1.0, attack_s=0.004)


@cache
def bell(pitch: int, length_s: float) -> Signal:
    """A celesta: a steel bar over a box, with a slow beat in its note."""
    root_hz = frequency_hz(pitch)
    bar = [(1, 0.6, 0.9), (1.003, 0.2, 1.1), (2, 0.16, 0.45), (3, 0.06, 0.25), (4.01, 0.1, 0.16), (6.27, 0.035, 0.05)]
    return ring([(root_hz * ratio, height, decay_s) for ratio, height, decay_s in bar], length_s + 1.6)


@cache
def bass(pitch: int, length_s: float) -> Signal:
    """Its harmonics carry the line on speakers too small for the root."""
    root_hz = frequency_hz(pitch)
    return ring([(root_hz * n, height, 1.3 / n) for n, height in enumerate((0.7, 0.42, 0.2, 0.09, 0.04), 1)],
                length_s + 0.15, attack_s=0.012)


@cache
def flute(pitch: int, length_s: float) -> Signal:
    root_hz = frequency_hz(pitch)
    held_s = length_s + 0.08

    def with_vibrato(time_s: float) -> float:
        return root_hz * (1 + 0.0045 * min(time_s / 0.6, 1) * math.sin(math.tau * 5.1 * time_s))

    note = tone(with_vibrato, [0.66, 0.26, 0.15, 0.05, 0.03, 0.012], held_s)
    add_into(note, band_pass(noise(random.Random(pitch), held_s), root_hz * 2, 3), 0, 0.1)
    return faded(note, 0.06, max(0.14, length_s * 0.45))


@cache
def strings(pitch: int, length_s: float) -> Signal:
    """Three soft voices, a little out of tune with each other."""
    held_s = length_s + 0.5

    def voice(detune: float) -> Signal:
        steady_hz = frequency_hz(pitch) * detune
        return tone(lambda _: steady_hz, [0.56, 0.28, 0.17, 0.1, 0.07, 0.045, 0.03, 0.02, 0.01], held_s)

    section = scaled(voice(1), 0.6)
    for detune in (0.9962, 1.0031):
        add_into(section, voice(detune), 0, 0.22)
    return faded(section, min(0.5, length_s / 3), 0.8)
