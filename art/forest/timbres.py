"""What the sounds of a fight are made of: air, weight, voices, glass and fire."""

import math
from collections.abc import Callable, Sequence
from random import Random

from curves import polyline
from foley import around, scuff, thud
from signals import (RATE_HZ, Signal, band_pass, crackle, dying, faded, high_pass, layered, looped, low_pass, noise,
                     reverb, ring, tone)

AH, EE, OO = (800, 1250, 2700), (380, 2300, 3100), (380, 800, 2500)  # The resonances of a throat, in hertz.


def over(values: Sequence[float], length_s: float) -> Callable[[float], float]:
    """A function of time that passes through evenly spaced values."""
    keys = [(length_s * i / (len(values) - 1), value) for i, value in enumerate(values)]
    return lambda time_s: polyline(keys, time_s)


def whoosh(chance: Random, path_hz: Sequence[float], length_s: float, peak: float = 0.4) -> Signal:
    """Noise through a resonance that moves. It is loudest at the share `peak` of its length."""
    frequency_hz = over(path_hz, length_s)
    low = band = 0.0
    result = []
    for i, sample in enumerate(noise(chance, length_s)):
        rate = 2 * math.sin(math.pi * frequency_hz(i / RATE_HZ) / RATE_HZ)
        low += rate * band
        band += rate * (sample - low - 0.45 * band)
        result.append(band)
    return faded(low_pass(result, 2.5 * max(path_hz)), length_s * peak, length_s * (1 - peak))


def boom(start_hz: float, end_hz: float, decay_s: float) -> Signal:
    return dying(tone(lambda time_s: end_hz + (start_hz - end_hz) * math.exp(-2 * time_s / decay_s), [1, 0.4, 0.2],
                      decay_s * 5), 0.002, decay_s)


def cry(chance: Random, tune_hz: Sequence[float], length_s: float, vowel: Sequence[float], size: float = 1.0,
        rasp: float = 0.3) -> Signal:
    """A voice. A greater `size` is a longer throat, and `rasp` makes it growl."""
    pitch_hz, shift, flutter_hz = over(tune_hz, length_s), around(chance, 1, 0.07), 46 / size
    buzz = tone(lambda time_s: pitch_hz(time_s) * shift * (1 + 0.05 * rasp * math.sin(math.tau * 11 * time_s)),
                [1 / n for n in range(1, min(int(9000 / max(tune_hz)), 48))], length_s)
    throat = [sample * (1 - rasp * math.sin(math.pi * flutter_hz * i / RATE_HZ) ** 2) + breath * (0.15 + rasp)
              for i, (sample, breath) in enumerate(zip(buzz, noise(chance, length_s)))]
    mouth = layered((0, height, band_pass(throat, hz / size, 5)) for hz, height in zip(vowel, (1, 0.6, 0.25)))
    strained = [math.tanh(sample * (1 + 2 * rasp)) for sample in low_pass(mouth, 5500)]
    return faded(strained, length_s * 0.1, length_s * 0.55)


def tinkle(chance: Random, count: int, spread_s: float) -> Signal:
    return layered((spread_s * (i / count) ** 1.6, 1 - 0.8 * i / count,
                    ring([(hz, 1, 0.05), (hz * 1.51, 0.5, 0.03)], 0.25, 0.0005))
                   for i in range(count) for hz in [chance.uniform(2000, 6200)])


def embers(chance: Random, decay_s: float) -> Signal:
    return dying(band_pass(crackle(chance, decay_s * 5, 160), 2200, 0.8), 0.01, decay_s)


def echoing(signal: Signal, tail_s: float) -> Signal:
    padded = signal + [0.0] * int(tail_s * 0.6 * RATE_HZ)
    return faded(layered([(0, 1, padded), (0.02, 0.28, reverb(padded, tail_s, 0))]), 0, tail_s / 2)


def knock(chance: Random, root_hz: float) -> Signal:
    return layered([(0, 1, ring([(root_hz * n, 1 / n, 0.06 / n) for n in (1, 1.9, 3.1, 4.7)], 0.3, 0.001)),
                    (0, 0.4, scuff(chance, 1500, 0.001, 0.01))])


def blast(chance: Random, root_hz: float) -> Signal:
    return echoing(layered([(0, 1, boom(root_hz * 3, root_hz, 0.16)), (0, 1, thud(chance, 900, 0.16)),
                            (0, 0.5, scuff(chance, 2000, 0.001, 0.04)), (0.08, 0.3, embers(chance, 0.25))]), 1.0)


def roar(chance: Random, tune_hz: Sequence[float], length_s: float) -> Signal:
    return echoing(layered([(0, 1, cry(chance, tune_hz, length_s, AH, 1.5, 0.8)),
                            (0.04, 0.6, cry(chance, [hz * 1.48 for hz in tune_hz], length_s, OO, 1.1, 0.6))]), 1.6)


def gulp(start_hz: float) -> Signal:
    return dying(tone(lambda time_s: start_hz * (1 + 14 * time_s), [1, 0.15], 0.1), 0.006, 0.03)


def hum(chance: Random, cutoff_hz: float, length_s: float) -> Signal:
    return looped(lambda signal: high_pass(low_pass(signal, cutoff_hz), 60), noise(chance, length_s), 0.3)
