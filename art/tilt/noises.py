"""The sound effects: stone on stone, water, birds and three voices."""

import math
from collections.abc import Iterator
from random import Random

from foley import around, chime, scuff, thud
from machinery import grind
from signals import (Signal, add_into, band_pass, crackle, dying, faded, frames, high_pass, layered, looped, low_pass,
                     noise, ring, tone)

VOWELS_HZ = ((730, 1100), (400, 1900), (480, 850), (560, 1650))  # The first two formants of ah, ee, oh and eh.


def _band_loop(source: Signal, middle_hz: float, q: float) -> Signal:
    return looped(lambda signal: low_pass(band_pass(signal, middle_hz, q), middle_hz * 3), source, 0.5)


def rolling(chance: Random) -> Signal:
    """A loop: a rumble, and the joints between the flags."""
    loop = layered([(0, 0.8, _band_loop(noise(chance, 1.6), 130, 2)), (0, 0.4, _band_loop(noise(chance, 1.6), 330, 2)),
                    (0, 0.2, _band_loop(crackle(chance, 1.6, 160), 1300, 1.5))])
    for joint in range(6):
        add_into(loop, knock(chance), frames(around(chance, 0.04, 1) + joint * 1.6 / 6), 0.16)
    return loop


def sliding(chance: Random) -> Signal:
    """A loop."""
    return layered([(0, 0.7, _band_loop(crackle(chance, 1.5, 500), 190, 3)),
                    (0, 0.55, _band_loop(crackle(chance, 1.5, 900), 520, 2)),
                    (0, 0.3, _band_loop(crackle(chance, 1.5, 2500), 1700, 1))])


def knock(chance: Random, root_hz: float = 150) -> Signal:
    modes = [(around(chance, root_hz * ratio), height, decay_s) for ratio, height, decay_s in
             ((1, 1, 0.035), (2.4, 0.7, 0.02), (4.3, 0.55, 0.012), (7.9, 0.4, 0.007), (13, 0.25, 0.004))]
    return layered([(0, 0.9, ring(modes, 0.25, 0.0006)), (0, 0.6, thud(chance, root_hz * 2, 0.03)),
                    (0.01, 0.12, dying(band_pass(crackle(chance, 0.25, 500), 3000, 1), 0.01, 0.06))])


def _rush(chance: Random, start_hz: float, step: float, gap_s: float) -> Signal:
    return layered((gap_s * i, math.sin(math.pi * (i + 1) / 9), faded(
        band_pass(noise(chance, gap_s * 5), start_hz * step ** i, 2.5), gap_s * 2, gap_s * 3)) for i in range(8))


def dash(chance: Random) -> Signal:
    return layered([(0, 0.6, thud(chance, 260, 0.04)), (0, 0.8, low_pass(_rush(chance, 380, 1.3, 0.035), 5000))])


def curl(chance: Random) -> Signal:
    """Pebbles click together."""
    return layered([*((0.04 * i, 0.6, knock(chance, 420 * 1.22 ** i)) for i in range(4)),
                    (0, 0.25, _rush(chance, 600, 1.15, 0.015))])


def uncurl(chance: Random) -> Signal:
    return layered((0.05 * i, 0.6, knock(chance, 700 / 1.25 ** i)) for i in range(3))


def tilt(chance: Random) -> Signal:
    """A great bowl is struck, and the ground groans."""
    bowl = ring([(147, 1, 0.5), (148.5, 0.6, 0.6), (440, 0.5, 0.35), (443, 0.3, 0.4), (881, 0.15, 0.2)], 1.6, 0.05)
    return layered([(0, 0.7, bowl), (0, 0.3, grind(chance, 240, 0.7))])


def lean(chance: Random) -> Signal:
    return faded(grind(chance, 210, 0.55), 0.1, 0.35)


def splash(chance: Random) -> Signal:
    def bubble(start_hz: float, decay_s: float) -> Signal:
        return dying(tone(lambda time_s: start_hz * (1 + time_s / decay_s * 0.3), [1], decay_s * 5), 0.002, decay_s)

    return layered([(0, 0.7, bubble(170, 0.05)), (0, 0.7, scuff(chance, 1500, 0.015, 0.09)),
                    (0.08, 0.3, scuff(chance, 3400, 0.06, 0.13)),
                    *((0.12 + 0.06 * i, around(chance, 0.2, 0.6), bubble(around(chance, 900, 0.5), 0.016))
                      for i in range(9))])


def crumble(chance: Random) -> Signal:
    return layered([(0, 1, thud(chance, 200, 0.1)), (0, 0.8, knock(chance, 110)),
                    (0, 0.4, scuff(chance, 900, 0.005, 0.16)),
                    *((around(chance, 0.07 * i, 0.3), 0.6 * 0.85 ** i, knock(chance, around(chance, 330, 0.5)))
                      for i in range(1, 12))])


def reset(chance: Random) -> Signal:
    return layered([(0, 0.5, _rush(chance, 2400, 0.78, 0.05)), (0.1, 0.6, chime("D6 A5 E5 D5", 0.08, 0.12))])


def lake(chance: Random) -> Signal:
    """A loop: ripples lap, and a bird sings twice."""
    length_s = 9
    loop = [0.02 * sample for sample in _band_loop(noise(chance, length_s), 500, 0.6)]
    for wave in range(7):
        lap = faded(band_pass(crackle(chance, 1.7, 5000), around(chance, 800, 0.4), 1.2), 0.5, 1.1)
        add_into(loop, low_pass(lap, 2500), frames(wave * length_s / 7 + chance.random() * 0.4),
                 around(chance, 0.3, 0.4))
    for start_s, pitch_hz, notes in ((1.5, 3100, 3), (6.1, 2500, 5)):
        chirp = faded(tone(lambda time_s: pitch_hz * (1 + 0.2 * math.sin(45 * time_s)), [1], 0.08), 0.015, 0.04)
        for note in range(notes):
            add_into(loop, chirp, frames(start_s + 0.13 * note), 0.03)
    return loop


def falls(chance: Random) -> Signal:
    """A loop."""
    return layered([(0, 0.6, _band_loop(noise(chance, 2), 700, 0.6)),
                    (0, 0.5, _band_loop(crackle(chance, 2, 3000), 2400, 1))])


def _syllable(pitch_hz: float, glide: float, length_s: float, vowel_hz: tuple[int, int], mouth: float) -> Signal:
    """A smaller `mouth` raises the formants."""
    buzz = tone(lambda time_s: pitch_hz * (1 + glide * time_s / length_s), [1 / n for n in range(1, 24)], length_s)
    voiced = layered([(0, 0.5, low_pass(buzz, pitch_hz * 2)), (0, 1, band_pass(buzz, vowel_hz[0] / mouth, 5)),
                      (0, 0.4, band_pass(buzz, vowel_hz[1] / mouth, 7))])
    return faded(voiced, length_s / 6, length_s / 2)


def noises() -> Iterator[tuple[str, Signal]]:
    for loop in (rolling, sliding, lake, falls):
        yield loop.__name__, loop(Random(loop.__name__))
    for make in (dash, curl, uncurl, tilt, lean, splash, crumble, reset):
        yield make.__name__, high_pass(make(Random(make.__name__)), 50)
    for number, vowel_hz in enumerate(VOWELS_HZ, 1):
        glide = (-0.12, 0.1, -0.05, 0.16)[number - 1]
        yield f"knock_{number}", high_pass(knock(Random(number)), 50)
        yield f"cairn_{number}", _syllable(92 + 5 * number, glide / 2, 0.2, vowel_hz, 1.35)
        yield f"shard_{number}", layered([(0, 1, _syllable(340 + 28 * number, glide * 1.6, 0.1, vowel_hz, 0.8)),
                                          (0, 0.2, ring([(2350, 1, 0.02), (3900, 0.5, 0.012)], 0.1))])
