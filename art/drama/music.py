"""One tune for an old upright, played five ways."""

import math
from functools import cache

from instruments import frequency_hz, strings
from score import Score, pitch_of
from signals import Signal, Stereo, ring

CHORDS = "F Am/E Dm7 Bbmaj7 | F/A Gm7 Csus4 C | F Am/E Dm7 Bbmaj7 | F/A Gm7 Csus4 F"
TUNE = """A4:1.5 G4:.5 A4 | C5:2 G4 | F4:1.5 G4:.5 A4 | D4:3 | C4 F4 A4 | Bb4:1.5 A4:.5 F4 | G4:3 | r:2 G4 |
          A4:1.5 G4:.5 A4 | E5:2 C5 | D5:1.5 C5:.5 A4 | A4:2 F4 | C5 A4 F4 | D4:1.5 F4:.5 Bb4 | G4:3 | F4:3"""
BARS = range(16)


def struck(root_hz: float, length_s: float, unison: float = 1.0006, felt: float = 1.0) -> Signal:
    """Two stiff strings, which beat the faster the further `unison` is from 1. More `felt` dulls them."""
    decay_s = 1.5 * math.pow(220 / root_hz, 0.7)
    partials = [(root_hz * n * math.sqrt(1 + 3e-4 * n * n),
                 math.sin(math.pi * n / 8.3) / n ** 1.5 * math.exp(-felt * n * root_hz / 2600), decay_s / n ** 0.6)
                for n in range(1, 11)]
    prompt = [(frequency * unison, height, fall_s / 4) for frequency, height, fall_s in partials]
    return ring([*partials, *prompt, (95, 0.03, 0.02), (310, 0.02, 0.012)], length_s, attack_s=0.003)


@cache
def piano(pitch: int, length_s: float) -> Signal:
    return struck(frequency_hz(pitch), length_s + 1.3)


@cache
def his_top_octave(pitch: int, length_s: float) -> Signal:
    """Two octaves up, and sharper the higher it goes."""
    cents = 10 + 2.2 * (pitch - pitch_of("C4"))
    return struck(frequency_hz(pitch + 24) * math.pow(2, cents / 1200), length_s + 0.8, 1.004, 0.3)


@cache
def her_top_octave(pitch: int, length_s: float) -> Signal:
    return struck(frequency_hz(pitch + 24), length_s + 0.8, felt=0.3)


def _left_hand(score: Score, volume: float) -> None:
    bars = range(len(score.chords))
    score.play(piano, score.bass_line((3,), bars), volume * 1.3, pan=-0.3)
    for voice in (0, 1):
        score.play(piano, score.broken_chords("E3", (None, voice, voice + 1), bars), volume * 0.4, pan=-0.1)


def theme() -> Stereo:
    score = Score(72, 3, CHORDS)
    _left_hand(score, 0.5)
    score.play(piano, score.tune(0, TUNE), 0.9, pan=0.2)
    return score.as_loop(hall_s=2.2)


def waiting() -> Stereo:
    """Little more than its chords, to be spoken over."""
    score = Score(50, 4, "Dm7 Bbmaj7 F/A Gm7 Dm7 Am/C Bbmaj7 Csus4")
    score.play(piano, score.bass_line((4,), range(8)), 0.6, pan=-0.3)
    score.play(piano, score.broken_chords("F3", (None, 0, None, 2, None, None, 1, None), range(8)), 0.3)
    score.play(piano, score.tune(0, "r:4 | r:2 A4 G4 | A4:3 r | r:4 | r:4 | r:2 C5 G4 | F4:3 r | r:4"), 0.4, pan=0.3)
    return score.as_loop(hall_s=3)


def four_hands() -> Stereo:
    """He has the bass, and she has the top."""
    score = Score(76, 3, CHORDS)
    _left_hand(score, 0.55)
    score.play(piano, score.tune(0, TUNE), 0.8, pan=0.1)
    score.play(her_top_octave, score.tune(0, TUNE), 0.3, pan=0.45)
    score.play(strings, score.held_chords("F3", range(8, 16)), 0.035)
    return score.as_loop(hall_s=2.6)


def one_hand() -> Stereo:
    """In tune, with nothing under it."""
    score = Score(60, 3, "Dm Dm Dm Dm Dm Dm Dm Dm")
    tune = "A4:1.5 G4:.5 A4 | C5:2 G4 | F4:1.5 G4:.5 A4 | D4:3 | r F4 A4 | Bb4:1.5 A4:.5 F4 | E4:3 | r:3"
    score.play(piano, score.tune(0, tune), 0.8, pan=0.2)
    return score.as_loop(hall_s=3.6)


def as_he_left_it() -> Stereo:
    score = Score(68, 3, CHORDS)
    _left_hand(score, 0.5)
    score.play(his_top_octave, score.tune(0, TUNE), 0.55, pan=0.35)
    return score.as_loop(hall_s=2.6)


PIECES = (theme, waiting, four_hands, one_hand, as_he_left_it)
