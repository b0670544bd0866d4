"""One tune three ways: at home in D major, lost in D minor, and fighting for it."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from foley import scuff, thud
from forest.timbres import boom
from instruments import bass, bell, flute, frequency_hz, harp, strings
from score import Note, Score
from signals import Signal, Stereo, dying, faded, layered, low_pass, tone


@cache
def drum(pitch: int, _length_s: float) -> Signal:
    return layered([(0, 0.8, boom(2 * frequency_hz(pitch), frequency_hz(pitch), 0.11)),
                    (0, 0.35, thud(Random(pitch), 900, 0.025))])


@cache
def rattle(pitch: int, _length_s: float) -> Signal:
    return layered([(0, 0.6, scuff(Random(pitch), 3200, 0.002, 0.03))])


@cache
def horn(pitch: int, length_s: float) -> Signal:
    """It scoops up to its note."""
    root_hz = frequency_hz(pitch)
    note = tone(lambda time_s: root_hz * (1 - 0.02 * math.exp(-time_s / 0.04)), [0.5 / n for n in range(1, 12)],
                length_s + 0.06)
    return faded(low_pass(note, 4 * root_hz), 0.04, 0.12)


@cache
def bowed(pitch: int, length_s: float) -> Signal:
    """A short, hard stroke."""
    root_hz = frequency_hz(pitch)
    return dying(tone(lambda _: root_hz, [0.6 / n for n in range(1, 16)], length_s * 1.2), 0.012, length_s * 0.7)


def _repeated(score: Score, bar: str, bars: range) -> Iterator[Note]:
    return score.tune(bars.start, "|".join([bar] * len(bars)))


def glade() -> Stereo:
    score = Score(96, 3, "D G D A Bm G Em7 A | D G F#m Bm G A7 D D")
    tune = """D5 F#5 A5 | B5:2 G5 | A5:1.5 G5:.5 F#5 | E5:3 | D5 F#5 B5 | B5:1.5 A5:.5 G5 | G5 F#5 E5 | E5:2 A4 |
              D5 F#5 A5 | B5:2 D6 | C#6:1.5 B5:.5 A5 | F#5:3 | G5 B5 G5 | E5:1.5 F#5:.5 E5 | D5:3 | r:3"""
    score.play(flute, score.tune(0, tune), 0.46, pan=0.15)
    score.play(harp, score.broken_chords("F#3", (0, 1, 2, 3, 2, 1), range(16)), 0.34, pan=-0.4)
    score.play(strings, score.held_chords("A3", range(8, 16)), 0.15, pan=0.2)
    score.play(bass, score.bass_line((3,), range(16)), 0.42)
    return score.as_loop(hall_s=2.0)


def witherwood() -> Stereo:
    score = Score(88, 3, "Dm Bb Dm A Dm Eb Gm A | Dm Bb F Dm Gm A7 Dm Dm | Bb Gm Eb Dm Bb Gm Asus4 A")
    tune = """D5 F5 A5 | Bb5:2 F5 | A5:1.5 G5:.5 F5 | E5:3 | D5 F5 A5 | Bb5:1.5 A5:.5 G5 | G5 F5 D5 | E5:2 A4 |
              D5 F5 A5 | Bb5:2 D6 | C6:1.5 Bb5:.5 A5 | F5:3 | G5 Bb5 G5 | E5:1.5 F5:.5 C#5 | D5:3 | r:3"""
    answer = "F4:2 D4 | G4:2 Bb4 | Bb4:1.5 G4:.5 Eb4 | F4:3 | F4 Bb4 D5 | D5:2 Bb4 | A4:3 | E4:2 r"
    score.play(bell, score.tune(0, tune), 0.55, pan=0.3)
    score.play(flute, score.tune(16, answer), 0.45, pan=0.15)
    score.play(harp, score.broken_chords("D3", (0, 2, 1, 3, None, 2), range(24)), 0.3, pan=-0.45)
    score.play(strings, score.held_chords("F3", range(24)), 0.16)
    score.play(bass, score.bass_line((3,), range(24)), 0.42)
    score.play(drum, _repeated(score, "D2:2.5 A1:.5", range(8, 24)), 0.4)
    return score.as_loop(hall_s=3.2)


def boss() -> Stereo:
    score = Score(144, 4, "Dm Dm Eb Dm Dm Dm Bb A | Dm Bb Dm A Dm Eb Gm A | Dm Bb F Dm Gm Eb Asus4 A")
    call = "r:4 | r:4 | G3:.5 G3:.5 r:.5 Bb3:2.5 | A3:3 r | r:4 | r:4 | Bb3:.5 Bb3:.5 r:.5 D4:2.5 | C#4:3 r"
    tune = """D4:1.5 F4:1.5 A4 | Bb4:3 F4 | A4:1.5 G4:1.5 F4 | E4:4 | D4:1.5 F4:1.5 A4 | Bb4:1.5 A4:1.5 G4 |
              G4:1.5 F4:1.5 D4 | E4:3 A3 | D4:1.5 F4:1.5 A4 | Bb4:3 D5 | C5:1.5 Bb4:1.5 A4 | F4:4 | G4:1.5 Bb4:1.5 D5 |
              Eb5:3 Bb4 | D5:4 | C#5:3 r"""
    score.play(horn, score.tune(0, f"{call} | {tune}"), 0.55, pan=0.15)
    score.play(bell, (Note(note.beat, note.beats, note.pitch + 12) for note in score.tune(8, tune)), 0.25, pan=0.4)
    score.play(bowed, score.broken_chords("D3", (0, 0, 2, 0, 0, 2, 1, 0), range(24)), 0.36, pan=-0.4)
    score.play(strings, score.held_chords("A3", range(8, 24)), 0.16, pan=0.3)
    score.play(bass, score.bass_line((1.5, 1.5, 1), range(24)), 0.42)
    score.play(drum, _repeated(score, "D2:1.5 D2:1.5 A2:.5 G2:.5", range(24)), 0.7)
    score.play(rattle, _repeated(score, "r C5 r:.5 D5:.5 C5", range(4, 24)), 0.3, pan=0.35)
    return score.as_loop(hall_s=1.7)


def music() -> Iterator[tuple[str, Stereo]]:
    return ((piece.__name__, piece()) for piece in (glade, witherwood, boss))
