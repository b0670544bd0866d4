"""The hotel's music and sounds. Nearly all of it is their mother's lullaby, whose first four notes the bells ring."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from foley import around, chime, scuff, thud
from instruments import bass, bell, flute, frequency_hz, harp, strings
from score import Score, pitch_of
from signals import Signal, Stereo, crackle, faded, layered, looped, low_pass, noise, ring, tone

CHORDS = "Am Em F C Dm Am G E | Am Em F C Dm Am/E E7 Am"
TUNE = """C5 A4 E5 | B4:3 | A4 F4 C5 | G4:2 E5 | F5:1.5 E5:.5 D5 | E5 C5 A4 | B4 C5 D5 | B4:2 r |
          C5 A4 E5 | B4:2 G5 | A5:1.5 G5:.5 F5 | E5:2 C5 | D5 F5 D5 | C5 A4 C5 | B4:2 G#4 | A4:3"""
BARS = range(16)


@cache
def music_box(pitch: int, length_s: float) -> Signal:
    """A steel tooth, an octave up. Each is a little out of tune in its own way."""
    root_hz = frequency_hz(pitch + 12) * around(Random(pitch), 1, 0.004)
    return ring([(root_hz, 0.7, 0.7), (root_hz * 2, 0.06, 0.3), (root_hz * 5.9, 0.09, 0.04)], length_s + 1.5, 0.001)


@cache
def old_violin(pitch: int, length_s: float) -> Signal:
    """As it sounds on a warped record."""
    root_hz = frequency_hz(pitch)
    note = tone(lambda time_s: root_hz * (1 + 0.006 * math.sin(math.tau * 5.6 * time_s) * min(time_s * 3, 1)),
                [0.5, 0.34, 0.26, 0.16, 0.12, 0.07, 0.05], length_s + 0.1)
    return faded(low_pass(note, 2200), 0.09, length_s * 0.4)


def lullaby() -> Stereo:
    score = Score(78, 3, CHORDS)
    score.play(music_box, score.tune(0, TUNE), 0.6, pan=0.2)
    score.play(music_box, score.broken_chords("E3", (0, None, 1, None, 2, None), BARS), 0.26, pan=-0.3)
    score.play(strings, score.held_chords("E3", range(8, 16)), 0.12)
    score.play(bass, score.bass_line((3,), range(8, 16)), 0.3)
    return score.as_loop(hall_s=3.2)


def wandering() -> Stereo:
    """Scraps of the tune, with long silences between."""
    score = Score(58, 4, "Am Fmaj7 Am Em Dm7 Am/C Bbmaj7 Esus4 Fmaj7 Dm Esus4 E")
    tune = """C5 A4 E5:2 | r:4 | r:2 C5 A4 | B4:3 r | F5:1.5 E5:.5 D5:2 | r:4 | r D5 A4 F4 | E4:3 r |
              A4 F4 C5:2 | r:4 | B4:2 A4:2 | G#4:3 r"""
    score.play(bell, score.tune(0, tune), 0.55, pan=0.3)
    score.play(harp, score.broken_chords("A2", (0, None, None, 2, None, None, 4, None), range(12)), 0.3, pan=-0.4)
    score.play(strings, score.held_chords("E3", range(12)), 0.13)
    return score.as_loop(hall_s=4.2)


def waltz() -> Stereo:
    score = Score(108, 3, CHORDS)
    score.play(old_violin, score.tune(0, TUNE), 0.42, pan=0.15)
    for voice in range(3):
        score.play(harp, score.broken_chords("G3", (None, voice, voice), BARS), 0.22, pan=-0.3)
    score.play(bass, score.bass_line((1.4,), BARS), 0.55)
    score.play(music_box, score.tune(8, TUNE.split("|", 8)[8]), 0.2, pan=0.5)
    return score.as_loop(hall_s=3.6)


def dark() -> Stereo:
    score = Score(50, 4, "Am Bb/A Am G#m/A")
    score.play(strings, score.held_chords("A2", range(4)), 0.22)
    score.play(bass, score.bass_line((0.4, 1.6, 0.4), range(4)), 0.4)
    score.play(music_box, score.tune(0, "r C5 A4:2 | r:4 | r:2 E5:2 | r B4:3"), 0.22, pan=0.5)
    return score.as_loop(hall_s=5)


def morning() -> Stereo:
    """The lullaby in the major, but for one chord."""
    score = Score(80, 3, "A E D A Bm A/C# Esus4 E | A E D A Dm A/E E7 A")
    tune = """C#5 A4 E5 | B4:3 | A4 F#4 D5 | C#5:2 E5 | F#5:1.5 E5:.5 D5 | E5 C#5 A4 | B4 C#5 D5 | B4:2 r |
              C#5 A4 E5 | B4:2 G#5 | A5:1.5 G#5:.5 F#5 | E5:2 C#5 | D5 F5 D5 | C#5 A4 C#5 | B4:2 G#4 | A4:3"""
    score.play(flute, score.tune(0, tune), 0.45, pan=0.15)
    score.play(music_box, score.tune(8, tune.split("|", 8)[8]), 0.25, pan=0.4)
    score.play(harp, score.broken_chords("E3", (0, 1, 2, 3, 2, 1), BARS), 0.32, pan=-0.4)
    score.play(strings, score.held_chords("A3", BARS), 0.18)
    score.play(bass, score.bass_line((3,), BARS), 0.42)
    return score.as_loop(hall_s=2.4)


PIECES = (lullaby, wandering, waltz, dark, morning)


def _hand_bell() -> Signal:
    root_hz = frequency_hz(pitch_of("A5"))
    partials = [(0.5, 0.25, 0.9), (1, 1, 0.6), (1.004, 0.4, 0.7), (2, 0.3, 0.3), (2.98, 0.25, 0.2), (4.2, 0.12, 0.08)]
    return ring([(root_hz * ratio, height, decay_s) for ratio, height, decay_s in partials], 2.2, 0.001)


def _swell(name: str, cutoff_hz: float, length_s: float, swells: int, depth: float) -> Signal:
    """A loop of noise that rises and falls."""
    hiss = looped(lambda signal: low_pass(signal, cutoff_hz), noise(Random(name), length_s), 0.5)
    return [sample * (1 - depth * math.sin(math.pi * swells * i / len(hiss)) ** 2) for i, sample in enumerate(hiss)]


def _whispers() -> Signal:
    creaks = looped(lambda signal: low_pass(signal, 900), crackle(Random("creaks"), 5, 5), 0.5)
    return layered([(0, 1, _swell("draught", 380, 5, 1, 0.7)), (0, 0.5, creaks)])


def sounds() -> Iterator[tuple[str, Signal]]:
    for number in (1, 2, 3):
        chance = Random(number)
        yield f"patter_{number}", layered([(0, 0.8, thud(chance, around(chance, 380), 0.016)),
                                           (0.02, 0.22, scuff(chance, around(chance, 1300), 0.004, 0.015))])
    yield "hand_bell", _hand_bell()
    yield "waking", chime("A4 E5 A5 B5 E6", 0.13, 0.35)
    yield "joining", chime("E5 A5", 0.11, 0.25)
    yield "draught", _whispers()
    yield "washers", _swell("washers", 170, 3, 4, 0.75)
    yield "surf", _swell("surf", 1100, 7, 1, 0.8)
