"""The music. Pebble's tune climbs D, E, F sharp, A, and comes back in the temple at half the pace."""

import random
from collections.abc import Iterator
from functools import cache

from foley import scuff, thud
from instruments import bass, bell, flute, frequency_hz, harp, strings
from score import Note, Score
from signals import Signal, Stereo, faded, layered, ring, tone


@cache
def lithophone(pitch: int, length_s: float) -> Signal:
    """A tuned slab of stone."""
    root_hz = frequency_hz(pitch)
    return ring([(root_hz, 0.9, 0.26), (root_hz * 2, 0.1, 0.12), (root_hz * 3.98, 0.25, 0.05),
                 (root_hz * 9.2, 0.08, 0.012)],
                min(length_s + 0.7, 1.2), attack_s=0.001)


@cache
def reed(pitch: int, length_s: float) -> Signal:
    """Low and woody, like a bassoon."""
    root_hz = frequency_hz(pitch)
    note = tone(lambda time_s: root_hz * (1 - 0.02 * max(1 - time_s / 0.08, 0)),
                [0.35, 0.42, 0.4, 0.2, 0.14, 0.06, 0.04, 0.02], length_s + 0.04)
    return faded(note, 0.05, max(0.1, length_s * 0.3))


@cache
def lute(pitch: int, length_s: float) -> Signal:
    """Plucked near the bridge, and damped at once."""
    root_hz = frequency_hz(pitch)
    return ring([(root_hz * n, 0.6 / n ** 0.9, 0.22 / n ** 0.6) for n in range(1, 10)], length_s + 0.12)


@cache
def drum(pitch: int, _: float) -> Signal:
    """A clay drum at a low pitch, and a shaker at a high one."""
    chance = random.Random(pitch)
    if pitch > 60:
        return layered([(0, 0.3, scuff(chance, 5200, 0.012, 0.018))])
    root_hz = frequency_hz(pitch)
    return layered([(0, 0.9, ring([(root_hz, 1, 0.09), (root_hz * 1.6, 0.4, 0.05)], 0.4)),
                    (0, 0.3, thud(chance, 900, 0.01))])


def _each_bar(score: Score, bars: range, text: str) -> Iterator[Note]:
    return (note for bar in bars for note in score.tune(bar, text))


def ruins() -> Stereo:
    """To think to. D major with a flattened seventh: the tune on stones, again on the flute, then a quiet stretch."""
    score = Score(96, 4, "D C/D G/D D Bm G Asus4 A | D C G/B D Em7 G Asus4 D | G D/F# Em7 Bm C G/B Asus4 A")
    opening = """D5:.5 E5:.5 F#5 A5:1.5 F#5:.5 | G5 E5:.5 C5:.5 E5:2 | D5:.5 E5:.5 G5 B5 A5:.5 G5:.5 |
                 F#5:1.5 E5:.5 D5:2 |"""
    question = opening + "B4:.5 D5:.5 F#5 F#5 E5:.5 D5:.5 | B4 D5 G5:2 | E5 D5 E5 A5 | E5:3 r"
    answer = opening + "E5:.5 G5:.5 B5 A5 G5 | D5 G5 B5:2 | A5:1.5 G5:.5 E5:2 | D5:3 r"
    musing = "r B5 D6:2 | r A5 F#5:2 | r G5 B5 E5 | F#5:4 | r E5 G5:2 | r D5 G5 B5 | A5:4 | r:2 E5 C#5"
    score.play(lithophone, score.tune(0, question), 0.6, pan=0.2)
    score.play(flute, score.tune(8, answer), 0.4, pan=0.15)
    score.play(bell, score.tune(16, musing), 0.45, pan=0.35)
    score.play(harp, score.broken_chords("F#3", (0, None, 1, 2, None, 3, 1, None), range(24)), 0.34, pan=-0.4)
    score.play(lithophone, score.broken_chords("A3", (None, 2, None, 1, None, None, 2, 0), range(8, 16)), 0.25, pan=0.5)
    score.play(strings, score.held_chords("A3", range(12, 24)), 0.13)
    score.play(bass, score.bass_line((1.5, 2.5), range(24)), 0.4)
    score.play(drum, _each_bar(score, range(4, 16), "D3 C6:.5 A3:.5 r:.5 D3:.5 C6:.5 C6:.5"), 0.3, pan=-0.15)
    return score.as_loop(hall_s=2.0)


def sun() -> Stereo:
    """For the title and the temple."""
    score = Score(72, 4, "D Gmaj7 Bm7 A G D/F# Cmaj7 Asus4")
    tune = "D5 E5 F#5 A5 | B5:3 F#5 | A5:2 F#5 D5 | E5:4 | D5 E5 G5 B5 | D6:2 A5:2 | B5:1.5 G5:.5 E5 G5 | A5:3 r"
    score.play(flute, score.tune(0, tune), 0.4, pan=0.15)
    score.play(lithophone, score.tune(0, tune), 0.3, pan=0.35)
    score.play(harp, score.broken_chords("D3", (0, 1, 2, 3, 4, 3, 2, 1), range(8)), 0.33, pan=-0.4)
    score.play(strings, score.held_chords("A3", range(8)), 0.19)
    score.play(bass, score.bass_line((4,), range(8)), 0.45)
    return score.as_loop(hall_s=2.8)


def cairn() -> Stereo:
    """A plodding waltz, with the bird on his head answering."""
    score = Score(76, 3, "G C/G G D Em C D7 G")
    tune = "G2 B2 D3 | E3:2 C3 | D3:1.5 B2:.5 G2 | A2:3 | G2 B2 E3 | G3:2 E3 | D3 C3 A2 | G2:3"
    score.play(reed, score.tune(0, tune), 0.6)
    score.play(flute, score.tune(3, "r A5:.25 D6:.25 r:.5 F#6:.25 D6:.25 r:.5"), 0.22, pan=0.5)
    score.play(flute, score.tune(7, "r B5:.25 D6:.25 r:.5 G6:.5 r:.5"), 0.22, pan=0.5)
    score.play(lithophone, score.broken_chords("B3", (None, 1, 2), range(8)), 0.35, pan=-0.35)
    score.play(strings, score.held_chords("G3", range(8)), 0.13)
    score.play(drum, _each_bar(score, range(8), "G2:3"), 0.35)
    return score.as_loop(hall_s=2.2)


def shard() -> Stereo:
    """A strut, with more flourishes than it needs."""
    score = Score(132, 4, "A E7 A D A/E B7 E7 A")
    tune = """E5:.75 D#5:.25 E5:.5 A5:.5 r:.5 C#6:.5 A5 | B5:.25 C#6:.25 B5:.25 A5:.25 G#5:.5 E5:.5 r:.5 D5:.5 B4 |
              C#5:.75 C5:.25 C#5:.5 E5:.5 r:.5 A5:.5 G5 | F#5:.5 A5:.5 D6 r F#5:.5 F5:.5 |
              E5:.75 D#5:.25 E5:.5 A5:.5 r:.5 C#6:.5 E6 | D#6:.5 B5:.5 A5:.5 F#5:.5 D#5 r |
              E5:.25 F#5:.25 G#5:.25 A5:.25 B5:.5 D6:.5 r:.5 G#5:.5 B5 | A5:.5 E5:.5 A5 r:2"""
    score.play(lute, score.tune(0, tune), 0.6, pan=0.2)
    for voice in range(3):
        score.play(lute, score.broken_chords("G3", (None, voice) * 4, range(8)), 0.17, pan=-0.4)
    score.play(bell, score.tune(7, "r:3 A6"), 0.4, pan=0.5)
    score.play(bass, score.bass_line((1, 1, 1, 1), range(8)), 0.33)
    score.play(drum, _each_bar(score, range(8), "A3:.5 C6:.5 E3:.5 C6:.5 A3:.5 C6:.25 C6:.25 E3:.5 C6:.5"), 0.25)
    return score.as_loop(hall_s=1.3)


def unlocked() -> Stereo:
    score = Score(150, 4, "D D")
    tune = "D5:.5 E5:.5 F#5:.5 A5:.5 D6:2"
    score.play(bell, score.tune(0, tune), 0.6, pan=0.25)
    score.play(lithophone, score.tune(0, tune), 0.5)
    score.play(harp, score.broken_chords("D4", (0, 1, 2, 3, 4, 5, None, None), range(1)), 0.35, pan=-0.4)
    score.play(strings, score.held_chords("A3", range(1)), 0.22)
    return score.as_stinger(hall_s=1.7)


def tunes() -> Iterator[tuple[str, Stereo]]:
    return ((make.__name__, make()) for make in (ruins, sun, cairn, shard, unlocked))
