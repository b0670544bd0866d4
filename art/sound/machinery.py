"""The stock sounds of switches, doors and a companion."""

import math
from collections.abc import Callable, Iterator
from random import Random

from foley import around, chime, scuff, thud
from signals import Signal, band_pass, crackle, faded, high_pass, layered, low_pass, noise, ring, tone


def clink(chance: Random, root_hz: float, decay_s: float) -> Signal:
    """Struck metal, whose modes are out of tune with each other."""
    return ring([(around(chance, root_hz * ratio, 0.03), 1 / ratio ** 0.6, decay_s / ratio ** 0.5)
                 for ratio in (1, 1.59, 2.31, 3.4, 5.1)], decay_s * 6, attack_s=0.0005)


def ratchet(chance: Random, clicks: int, gap_s: float, root_hz: float) -> Signal:
    return layered((gap_s * click, around(chance, 0.8, 0.25), clink(chance, around(chance, root_hz, 0.06), 0.012))
                   for click in range(clicks))


def grind(chance: Random, middle_hz: float, length_s: float) -> Signal:
    """Stone on stone."""
    return faded(layered([(0, 1, low_pass(band_pass(crackle(chance, length_s, 900), middle_hz, 1.6), middle_hz * 4)),
                          (0, 0.6, band_pass(noise(chance, length_s), middle_hz / 3, 1.5))]), 0.04, length_s / 3)


def button(chance: Random) -> Signal:
    return layered([(0, 0.7, clink(chance, 1500, 0.006)), (0, 0.7, thud(chance, 600, 0.012)),
                    (0.085, 0.45, clink(chance, 2100, 0.005))])


def lever(chance: Random) -> Signal:
    return layered([(0, 0.35, ratchet(chance, 4, 0.05, 1250)), (0.22, 0.8, thud(chance, 300, 0.035)),
                    (0.22, 0.55, clink(chance, 420, 0.04))])


def plate_down(chance: Random) -> Signal:
    return layered([(0, 0.3, grind(chance, 600, 0.15)), (0.12, 0.9, thud(chance, 230, 0.04)),
                    (0.12, 0.4, clink(chance, 310, 0.035))])


def plate_up(chance: Random) -> Signal:
    return layered([(0, 0.35, grind(chance, 850, 0.14)), (0.11, 0.5, thud(chance, 430, 0.018)),
                    (0.11, 0.35, clink(chance, 520, 0.02))])


def door(chance: Random) -> Signal:
    """The latch, then a hinge that sticks and slips faster as it swings."""
    slips = tone(lambda time_s: 55 + 110 * time_s + 9 * math.sin(23 * time_s), [0.1] * 40, 0.6)
    creak = layered((0, height, band_pass(slips, mode_hz, 9))
                    for mode_hz, height in ((480, 1), (870, 0.7), (1500, 0.3)))
    return layered([(0, 0.6, clink(chance, 1100, 0.012)), (0.02, 0.7, thud(chance, 350, 0.025)),
                    (0.09, 0.4, faded(creak, 0.12, 0.3))])


def gate(chance: Random) -> Signal:
    return layered([(0, 0.7, clink(chance, 230, 0.07)), (0.04, 0.35, ratchet(chance, 13, 0.068, 760)),
                    (0, 0.45, grind(chance, 330, 1.0))])


def lift(chance: Random) -> Signal:
    """A brake comes off, and a motor winds up."""
    motor = tone(lambda time_s: 105 - 50 * math.exp(-time_s / 0.25), [0.6, 0.8, 0.5, 0.3, 0.25, 0.1, 0.12], 1.2)
    return layered([(0, 0.8, thud(chance, 240, 0.04)), (0, 0.4, clink(chance, 350, 0.04)),
                    (0.05, 0.4, faded(motor, 0.2, 0.6)), (0.2, 0.08, ratchet(chance, 7, 0.12, 900))])


def unlock(chance: Random) -> Signal:
    """The key goes in over the pins, and the bolt shoots back."""
    return layered([(0, 0.3, ratchet(chance, 4, 0.028, 2900)), (0.1, 0.15, scuff(chance, 2400, 0.03, 0.03)),
                    (0.24, 0.7, clink(chance, 820, 0.03)), (0.24, 0.7, thud(chance, 420, 0.022))])


def _beeps(frequencies_hz: list[float], harmonics: list[float], each_s: float) -> Signal:
    def beep(frequency_hz: float) -> Signal:
        return faded(tone(lambda _: frequency_hz, harmonics, each_s * 0.85), 0.005, 0.025)

    return layered((each_s * i, 1, beep(frequency_hz)) for i, frequency_hz in enumerate(frequencies_hz))


def drop(chance: Random) -> Signal:
    """Something small, which bounces twice."""
    return layered(layer for start_s, height in ((0, 1), (0.11, 0.45), (0.18, 0.18)) for layer in (
        (start_s, height, thud(chance, 520, 0.014)), (start_s, height * 0.4, clink(chance, 1300, 0.01))))


def call(chance: Random) -> Signal:
    """Two whistled notes, each scooped up to."""
    def note(pitch_hz: float, length_s: float) -> Signal:
        clear = tone(lambda time_s: pitch_hz * (1 - 0.16 * math.exp(-time_s / 0.03) + 0.006 * math.sin(38 * time_s)),
                     [1, 0.03], length_s)
        breath = band_pass(noise(chance, length_s), pitch_hz, 6)
        return faded(layered([(0, 1, clear), (0, 0.12, breath)]), 0.035, length_s / 2)

    return layered([(0, 0.9, note(1568, 0.2)), (0.21, 0.8, note(1319, 0.34))])


def agree(_: Random) -> Signal:
    """Mm-hm."""
    def hum(start_hz: float, rise_hz_per_s: float, length_s: float) -> Signal:
        return faded(tone(lambda time_s: start_hz + rise_hz_per_s * time_s, [1, 0.35, 0.12, 0.1, 0.03], length_s),
                     0.03, 0.07)

    return layered([(0, 0.8, hum(300, -60, 0.15)), (0.18, 1, hum(345, 380, 0.2))])


def all_machinery() -> Iterator[tuple[str, Signal]]:
    makers: list[Callable[[Random], Signal]] = [button, lever, plate_down, plate_up, door, gate, lift, unlock, drop,
                                                call, agree]
    for make in makers:
        yield make.__name__, high_pass(make(Random(make.__name__)), 60)
    yield "card_beep", _beeps([1175, 1760], [1, 0, 0.12], 0.09)
    yield "denied", _beeps([196, 185], [1, 0.5, 0.5, 0.2, 0.25, 0.1, 0.1], 0.15)
    yield "solved", chime("D5 G5 A5 D6 G6", 0.085, 0.16)
    yield "mistake", chime("Bb4 E4", 0.14, 0.1)
