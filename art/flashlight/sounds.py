"""The sounds of the night, its shadows and its machines, and three pieces of music on one tune."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from foley import around, scuff, thud
from forest.music import bowed, drum, rattle
from forest.timbres import AH, EE, OO, boom, cry, echoing, embers, hum, knock, over, tinkle, whoosh
from instruments import bass, bell, frequency_hz, harp, strings
from machinery import clink, ratchet
from score import Note, Score
from signals import (Signal, Stereo, band_pass, crackle, dying, faded, layered, looped, low_pass, noise, ring,
                     tone)


def _swelling(signal: Signal, swells: int, depth: float) -> Signal:
    return [sample * (1 - depth * math.sin(math.pi * swells * i / len(signal)) ** 2) for i, sample in enumerate(signal)]


def _buzz(root_hz: float, length_s: float) -> Signal:
    return tone(lambda _: root_hz, [1 / n for n in range(1, 14)], length_s)


def _whisper(chance: Random, syllables: int) -> Signal:
    def syllable() -> Signal:
        breath = noise(chance, around(chance, 0.2, 0.4))
        vowel = layered((0, 1, band_pass(breath, around(chance, hz), 7)) for hz in chance.choice((AH, EE, OO)))
        return faded(vowel, 0.05, 0.1)

    return layered((0.17 * i, around(chance, 0.7, 0.4), syllable()) for i in range(syllables))


def _voices(chance: Random) -> dict[str, Signal]:
    """Each has several takes."""
    return {
        "moan": echoing(layered([(0, 1, cry(chance, [62, around(chance, 84), 70, 48], 1.3, OO, 1.5, 0.7)),
                                 (0.2, 0.3, _whisper(chance, 6))]), 1.6),
        "shriek": echoing(layered([(0, 0.6, cry(chance, [500, around(chance, 980), 900, 610], 0.6, EE, 1.1, 0.9)),
                                   (0, 0.7, _whisper(chance, 4))]), 1.3),
        "grunt": cry(chance, [110, around(chance, 150), 70], 0.3, AH, 1.3, 0.8),
        "gasp": layered([(0, 1, cry(chance, [330, 390, 260], 0.22, AH, 0.95, 0.2)), (0, 1, boom(170, 60, 0.06)),
                         (0, 0.6, scuff(chance, 1800, 0.002, 0.03))]),
    }


def _stroke(chance: Random) -> Signal:
    """One beat of an engine."""
    return layered([(0, 1, boom(130, 58, 0.022)), (0, 0.6, thud(chance, 700, 0.015)),
                    (0.03, 0.15, clink(chance, 900, 0.01))])


def _events(chance: Random) -> dict[str, Signal]:
    coughs = [(0.5 + at_s, 0.9, _stroke(chance)) for at_s in (0, 0.3, 0.52, 0.95, 1.12, 1.26, 1.38, 1.49, 1.59, 1.68)]
    cluster = layered((0, 1, bowed(pitch, 1.6)) for pitch in (38, 39, 62, 63, 68, 81))
    return {
        "swing": whoosh(chance, [250, 1100, 300], 0.34, 0.6),
        "banish": echoing(layered([(0, 0.8, cry(chance, [210, 260, 120, 50], 0.9, AH, 1.3, 0.9)),
                                   (0.45, 1, whoosh(chance, [3000, 500], 0.9, 0.1)), (0.45, 0.8, boom(140, 45, 0.12)),
                                   (0.5, 0.5, embers(chance, 0.25))]), 1.4),
        "sting": echoing(layered([(0, 1, cluster), (0, 1, boom(110, 36, 0.35))]), 2.4),
        "radio": layered([(0, 0.7, faded(band_pass(noise(chance, 0.22), 1900, 1.5), 0.005, 0.03)),
                          (0.22, 0.5, faded(tone(lambda _: 1250, [1], 0.07), 0.005, 0.01))]),
        "supplies": layered([(0, 0.7, scuff(chance, 1400, 0.01, 0.04)), (0.06, 1, ratchet(chance, 3, 0.05, 2100))]),
        "paper": layered((0.09 * i, 1, scuff(chance, around(chance, 3800), 0.02, 0.04)) for i in range(3)),
        "arc": layered([(0, 0.6, dying(_buzz(120, 0.4), 0.002, 0.1)), (0, 1, embers(chance, 0.09))]),
        "blown": echoing(layered([(0, 1, scuff(chance, 2500, 0.001, 0.02)),
                                  (0, 0.5, dying(_buzz(120, 0.3), 0.002, 0.08)),
                                  (0.03, 0.6, tinkle(chance, 14, 0.5))]), 1.2),
        "crank": layered([(0, 0.6, ratchet(chance, 9, 0.045, 700)), *coughs]),
        "floodlight": echoing(layered([(0, 1, boom(150, 50, 0.1)), (0, 0.8, knock(chance, 190)),
                                       (0.05, 0.3, faded(_buzz(120, 1.4), 0.2, 1))]), 1.8),
        "heartbeat": layered([(0, 1, boom(85, 48, 0.045)), (0.24, 0.7, boom(95, 52, 0.04)), (0.84, 1e-4, [1.0])]),
    }


def _loops(chance: Random) -> dict[str, Signal]:
    def hiss(source: Signal, middle_hz: float, q: float) -> Signal:
        return looped(lambda signal: band_pass(signal, middle_hz, q), source, 0.3)

    creak = faded(band_pass(tone(over([31, 44, 38, 52], 1.1), [1.0] * 40, 1.1), 620, 5), 0.3, 0.4)
    loon = faded(tone(over([520, 540, 800, 810, 790, 640], 1.8), [1, 0.1], 1.8), 0.4, 0.7)
    return {
        "wind": layered([(0, 1, _swelling(hum(chance, 380, 16), 3, 0.6)),
                         (0, 0.35, _swelling(hiss(noise(chance, 16), 640, 9), 2, 0.95)),
                         (3, 0.22, echoing(creak, 1.5)), (10, 0.12, echoing(loon, 2.5))]),
        "water": layered([(0, 1, hum(chance, 900, 4)), (0, 0.5, hiss(crackle(chance, 4, 500), 1700, 2))]),
        "fire": layered([(0, 0.5, hum(chance, 300, 3)), (0, 1, hiss(crackle(chance, 3, 22), 2100, 0.8))]),
        "mains": _buzz(120, 1),
        "engine": layered([(0, 0.3, hum(chance, 500, 1.44)), *((0.09 * i, around(chance, 0.9), _stroke(chance)[:2880])
                                                               for i in range(16))]),
        "murmur": layered([(0, 0.7, _swelling(hum(chance, 130, 4), 4, 0.7)), (0.1, 0.5, _whisper(chance, 9)),
                           (2, 0.4, _whisper(chance, 9))]),
    }


def noises() -> Iterator[tuple[str, Signal]]:
    for take in (1, 2):
        yield from ((f"{name}_{take}", signal) for name, signal in _voices(Random(take)).items())
    for group in (_events, _loops):
        yield from group(Random(group.__name__)).items()


@cache
def _piano(pitch: int, length_s: float) -> Signal:
    """An upright that has not been tuned for years."""
    root_hz = frequency_hz(pitch)
    return ring([(root_hz * n * detune, 0.4 / n ** 1.4, 1.1 / n ** 0.7)
                 for n in range(1, 8) for detune in (0.996, 1.003)], length_s + 1.5, 0.003)


@cache
def _musical_saw(pitch: int, length_s: float) -> Signal:
    def wailing(time_s: float) -> float:
        return frequency_hz(pitch) * (1 - 0.06 * math.exp(-time_s / 0.15) + 0.011 * math.sin(math.tau * 5.4 * time_s))

    return faded(tone(wailing, [0.7, 0.05], length_s + 0.3), length_s / 3, length_s / 2)


@cache
def _drone(pitch: int, length_s: float) -> Signal:
    root_hz = frequency_hz(pitch)
    pair = layered((0, 0.4, _buzz(hz, length_s + 1.5)) for hz in (root_hz, root_hz + 0.7))
    return faded(low_pass(pair, 320), 1.5, 1.5)


@cache
def _anvil(pitch: int, _length_s: float) -> Signal:
    return layered([(0, 0.5, clink(Random(pitch), frequency_hz(pitch), 0.12))])


def _every_bar(score: Score, bar: str, bars: range) -> Iterator[Note]:
    return score.tune(bars.start, "|".join([bar] * len(bars)))


def dark() -> Stereo:
    score = Score(54, 4, "Em Em C B7 Em F Am B7 | Em C F B7")
    score.play(_drone, score.bass_line((4,), range(12)), 0.55)
    score.play(_piano, score.tune(0, "B4 G4 E4:2 | r:3 F#4 | G4 E4 C5:2 | B4:2 r:2 | B4 G4 E4:2 | F4:3 r | "
                                     "A4 C5 E4:2 | D#4:2 r:2"), 0.5, pan=-0.2)
    score.play(_musical_saw, score.tune(8, "B5:3 G5 | E5:4 | F5:2 A5:2 | D#5:3 r"), 0.2, pan=0.4)
    score.play(strings, score.held_chords("G3", range(4, 12)), 0.07, pan=0.2)
    return score.as_loop(hall_s=4.0)


def hunted() -> Stereo:
    score = Score(132, 4, "Em Em F Em Em Em F B7 | Em Em C B7 Em F Am B7")
    score.play(bowed, score.broken_chords("E2", (0, 0, 1, 0, 0, 2, 0, 1), range(16)), 0.5, pan=-0.3)
    score.play(drum, _every_bar(score, "E2:.75 E2:.75 B1:1.5 E2:.5 B1:.5", range(16)), 0.75)
    score.play(_anvil, _every_bar(score, "r:3 B5", range(16)), 0.3, pan=0.4)
    score.play(rattle, _every_bar(score, "r:.5 C5 C5 C5 D5:.5", range(4, 16)), 0.2, pan=0.3)
    score.play(_musical_saw, score.tune(8, "B5 G5 E5:2 | r:3 F#5 | G5 E5 C6:2 | B5:4 | B5 G5 E5:2 | F5:4 | "
                                           "A5 C6 E5:2 | D#5:4"), 0.3, pan=0.2)
    score.play(strings, score.held_chords("B4", range(8)), 0.09)
    score.play(bass, score.bass_line((1.5, 2.5), range(16)), 0.4)
    return score.as_loop(hall_s=1.8)


def morning() -> Stereo:
    score = Score(72, 4, "E E A B7 C#m A B7 E")
    tune = "B4 G#4 E4:2 | r:3 F#4 | A4 E4 C#5:2 | B4:4 | C#5 G#4 E4:2 | A4 C#5 E5:2 | F#5 D#5 B4:2 | E5:4"
    score.play(_piano, score.tune(0, tune), 0.55, pan=-0.15)
    score.play(bell, (Note(note.beat, note.beats, note.pitch + 12) for note in score.tune(0, tune)), 0.12, pan=0.4)
    score.play(harp, score.broken_chords("E3", (0, 1, 2, 3, 4, 3, 2, 1), range(8)), 0.22, pan=-0.4)
    score.play(strings, score.held_chords("G#3", range(8)), 0.17, pan=0.25)
    score.play(bass, score.bass_line((4,), range(8)), 0.4)
    return score.as_loop(hall_s=2.6)


def music() -> Iterator[tuple[str, Stereo]]:
    return ((piece.__name__, piece()) for piece in (dark, hunted, morning))
