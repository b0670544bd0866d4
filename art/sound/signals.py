"""Makes and shapes sound, as lists of samples with full scale at 1."""

import cmath
import math
import operator
import random
from collections.abc import Callable, Iterable
from itertools import accumulate, repeat

RATE_HZ = 32_000

Signal = list[float]
Stereo = tuple[Signal, Signal]


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def scaled(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def peak(*signals: Signal) -> float:
    return max(max(max(signal), -min(signal)) for signal in signals)


def add_into(track: Signal, signal: Signal, start: int, gain: float = 1.0) -> None:
    """What runs past the end of `track` comes round to its start, which is what makes a loop seamless."""
    start %= len(track)
    end = min(start + len(signal), len(track))
    track[start:end] = [old + new * gain for old, new in zip(track[start:end], signal)]
    if end - start < len(signal):
        add_into(track, signal[end - start:], 0, gain)


def layered(layers: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Each layer is a start in seconds, the height of its peak, and a signal."""
    placed = [(frames(start_s), height / peak(signal), signal) for start_s, height, signal in layers]
    track = [0.0] * max(start + len(signal) for start, _, signal in placed)
    for start, gain, signal in placed:
        add_into(track, signal, start, gain)
    return track


def faded(signal: Signal, in_s: float, out_s: float) -> Signal:
    result = signal.copy()
    for count, sign, first in ((frames(in_s), 1, 0), (frames(out_s), -1, -1)):
        for i in range(min(count, len(result))):
            result[first + sign * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return result


def ring(partials: Iterable[tuple[float, float, float]], length_s: float, attack_s: float = 0.002) -> Signal:
    """Something struck or plucked. Each partial is a frequency, a height, and the time in which it falls to 1/e."""
    result = [0.0] * frames(length_s)
    for frequency_hz, height, decay_s in partials:
        if frequency_hz > RATE_HZ * 0.45:
            continue
        turn = cmath.exp(complex(-1 / decay_s, math.tau * frequency_hz) / RATE_HZ)
        count = min(len(result), frames(decay_s * 9)) - 1
        add_into(result, [z.imag for z in accumulate(repeat(turn, count), operator.mul, initial=complex(height))], 0)
    return faded(result, attack_s, length_s / 4)


def tone(frequency_hz: Callable[[float], float], harmonics: list[float], length_s: float) -> Signal:
    """A steady tone whose frequency is a function of the time in seconds."""
    size = 4096
    cycle = [sum(height * math.sin(math.tau * number * i / size) for number, height in enumerate(harmonics, 1))
             for i in range(size)]
    phases = accumulate(frequency_hz(i / RATE_HZ) * size / RATE_HZ for i in range(frames(length_s)))
    return [cycle[int(phase) % size] for phase in phases]


def noise(chance: random.Random, length_s: float) -> Signal:
    return [chance.random() * 2 - 1 for _ in range(frames(length_s))]


def crackle(chance: random.Random, length_s: float, grains_per_s: float) -> Signal:
    return [chance.random() * 2 - 1 if chance.random() < grains_per_s / RATE_HZ else 0.0
            for _ in range(frames(length_s))]


def dying(signal: Signal, attack_s: float, decay_s: float) -> Signal:
    shaped = [sample * math.exp(-i / RATE_HZ / decay_s) for i, sample in enumerate(signal)]
    return faded(shaped, attack_s, len(signal) / RATE_HZ / 4)


def _biquad(signal: Signal, frequency_hz: float, q: float, zeros: Callable[[float, float], Signal]) -> Signal:
    """The filters of Robert Bristow-Johnson's cookbook differ only in their zeros."""
    angle = math.tau * frequency_hz / RATE_HZ
    alpha, cosine = math.sin(angle) / (2 * q), math.cos(angle)
    b0, b1, b2, a1, a2 = scaled([*zeros(alpha, cosine), -2 * cosine, 1 - alpha], 1 / (1 + alpha))
    result = []
    first = second = 0.0
    for sample in signal:
        out = b0 * sample + first
        first, second = b1 * sample - a1 * out + second, b2 * sample - a2 * out
        result.append(out)
    return result


def low_pass(signal: Signal, frequency_hz: float) -> Signal:
    return _biquad(signal, frequency_hz, 0.707, lambda _, cosine: scaled([0.5, 1, 0.5], 1 - cosine))


def high_pass(signal: Signal, frequency_hz: float) -> Signal:
    return _biquad(signal, frequency_hz, 0.707, lambda _, cosine: scaled([0.5, -1, 0.5], 1 + cosine))


def band_pass(signal: Signal, frequency_hz: float, q: float) -> Signal:
    return _biquad(signal, frequency_hz, q, lambda alpha, _: [alpha, 0, -alpha])


def looped(effect: Callable[[Signal], Signal], signal: Signal, memory_s: float) -> Signal:
    """An effect on a loop, as it sounds once the loop has gone round."""
    lead = frames(memory_s)
    return effect(signal[-lead:] + signal)[lead:]


def reverb(signal: Signal, decay_s: float, side: int) -> Signal:
    """Schroeder's hall, without the dry sound. It falls by 60 dB in `decay_s`; each `side` has echoes of its own."""
    wet = [0.0] * len(signal)
    for comb_delay in (809, 877, 937, 1009, 1061, 1123, 1187, 1249):
        delay = comb_delay + 24 * side
        feedback = 10 ** (-3 * delay / frames(decay_s))
        line = [0.0] * (delay + 2)
        for start in range(0, len(signal), delay):
            # The three taps dull each echo a little more than the last.
            line += [new + feedback * (0.75 * a + 0.2 * b + 0.05 * c) for new, a, b, c in
                     zip(signal[start:start + delay], line[-delay:], line[-delay - 1:], line[-delay - 2:])]
        wet = list(map(operator.add, wet, line))
    for delay in (401 + 18 * side, 317, 163 + 10 * side):
        line = [0.0] * delay
        for start in range(0, len(wet), delay):
            line += [new + 0.6 * old for new, old in zip(wet[start:start + delay], line[-delay:])]
        wet = [old - 0.6 * new for old, new in zip(line, line[delay:])]
    return scaled(wet, 0.15)
