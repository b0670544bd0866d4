"""Two voices, and what else is heard in the workshop."""

import math
from collections.abc import Iterator
from random import Random

from drama.music import struck
from foley import around, scuff, thud
from instruments import frequency_hz
from score import pitch_of
from signals import Signal, band_pass, crackle, faded, layered, looped, low_pass, noise, ring, tone
from syllables import VOWELS_HZ

CENT = math.pow(2, 1 / 1200)


def _murmur(pitch_hz: float, size: float, gravel: float, number: int) -> Signal:
    """A word heard through a wall. `size` is that of the throat."""
    chance, length_s = Random(number), 0.17 + 0.015 * (number % 3)
    first_hz, second_hz, glide = VOWELS_HZ[number % len(VOWELS_HZ)]
    start_hz = around(chance, pitch_hz, 0.07)

    def melody(time_s: float) -> float:
        return start_hz * (1 + glide * time_s / 260 + gravel * math.sin(math.tau * 37 * time_s))

    buzz = tone(melody, [1 / order for order in range(1, 20)], length_s)
    return faded(layered([(0, 1, low_pass(buzz, 320)), (0, 0.8, band_pass(buzz, first_hz / size, 3.5)),
                          (0, 0.16, band_pass(buzz, second_hz / size, 6))]), 0.03, 0.1)


def _rain() -> Signal:
    chance = Random("rain")
    wash = looped(lambda signal: low_pass(band_pass(signal, 900, 0.4), 2400), noise(chance, 7), 0.3)
    drops = looped(lambda signal: band_pass(signal, 1700, 2.5), crackle(chance, 7, 45), 0.3)
    gutter = looped(lambda signal: band_pass(signal, 520, 14), crackle(chance, 7, 5), 0.3)
    return layered([(0, 0.6, wash), (0, 0.6, drops), (0, 0.3, gutter)])


def sounds() -> Iterator[tuple[str, Signal]]:
    chance = Random("workshop")
    for number in range(1, 6):
        yield f"lionel_{number}", _murmur(108, 1.12, 0.025, number)
        yield f"nuala_{number}", _murmur(205, 0.92, 0.004, number)
    yield "rain", _rain()
    # A G, a bit flat; and top C, twenty-two cents sharp.
    yield "pip", faded(tone(lambda _: frequency_hz(pitch_of("G7")) / CENT ** 25, [1, 0, 0.08], 0.09), 0.004, 0.02)
    yield "top_c", layered([(0, 1, struck(frequency_hz(pitch_of("C8")) * CENT ** 22, 0.9, 1.003, 0.1)),
                            (0, 0.8, thud(chance, 420, 0.02))])
    yield "fork", layered([(0, 1, ring([(440, 1, 1.5), (2750, 0.3, 0.06)], 4.5)), (0, 0.3, thud(chance, 900, 0.006))])
    yield "clink", layered([(0, 0.5, ring([(1870, 1, 0.07), (3120, 0.5, 0.04), (4900, 0.2, 0.02)], 0.35)),
                            (0, 1, thud(chance, 520, 0.012))])
    yield "pages", layered([(0, 0.6, scuff(chance, 2600, 0.03, 0.04)), (0.12, 1, scuff(chance, 1900, 0.02, 0.05))])
    yield "sip", layered([(0, 0.4, scuff(chance, 3000, 0.05, 0.04)),
                          (0.3, 1, faded(tone(lambda time_s: 170 + 900 * time_s, [1, 0.3], 0.08), 0.02, 0.05))])
    creak = faded(tone(lambda time_s: 46 + 70 * time_s, [1.0] * 40, 0.32), 0.08, 0.15)
    yield "creak", layered([(0, 1, band_pass(creak, 620, 5)), (0, 0.5, band_pass(creak, 1350, 7))])
