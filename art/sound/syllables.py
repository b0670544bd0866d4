"""The stock voice: a syllable for each word that a character speaks."""

from collections.abc import Iterator

from signals import Signal, band_pass, faded, layered, low_pass, tone

# The first two formants of each vowel, and how far the pitch glides in a second.
VOWELS_HZ = [(700, 1150, -160), (480, 1800, 120), (450, 850, -90), (330, 2200, 60)]
PITCH_HZ = 190


def syllable(first_hz: float, second_hz: float, glide_hz_per_s: float) -> Signal:
    buzz = tone(lambda time_s: PITCH_HZ + glide_hz_per_s * time_s, [1 / order for order in range(1, 15)], 0.13)
    return faded(layered([(0, 0.5, low_pass(buzz, 300)), (0, 1, band_pass(buzz, first_hz, 4)),
                          (0, 0.3, band_pass(buzz, second_hz, 6))]), 0.018, 0.06)


def all_syllables() -> Iterator[tuple[str, Signal]]:
    for number, vowel in enumerate(VOWELS_HZ, 1):
        yield f"voice_{number}", syllable(*vowel)
