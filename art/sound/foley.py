"""The stock effects. Each draws on its own random numbers, so changing one leaves the others as they were."""

import math
from collections.abc import Iterator
from random import Random

from instruments import frequency_hz
from score import pitch_of
from signals import Signal, band_pass, crackle, dying, faded, high_pass, layered, looped, low_pass, noise, ring, tone


def around(chance: Random, value: float, share: float = 0.12) -> float:
    return value * (1 + share * (chance.random() * 2 - 1))


def thud(chance: Random, cutoff_hz: float, decay_s: float) -> Signal:
    return dying(high_pass(low_pass(noise(chance, decay_s * 7), cutoff_hz), 70), 0.002, decay_s)


def scuff(chance: Random, middle_hz: float, attack_s: float, decay_s: float) -> Signal:
    return dying(low_pass(band_pass(noise(chance, decay_s * 6), middle_hz, 0.9), middle_hz * 2.5), attack_s, decay_s)


def step_stone(chance: Random) -> Signal:
    """A heel, then the sole, and a little grit."""
    sole_s = around(chance, 0.05, 0.25)
    grit = dying(band_pass(crackle(chance, 0.16, 700), 3800, 1), 0.01, 0.04)
    return layered([(0, 0.8, thud(chance, around(chance, 320), 0.018)),
                    (0, 0.6, scuff(chance, around(chance, 1500), 0.001, 0.008)),
                    (sole_s, 0.35, thud(chance, around(chance, 520), 0.013)),
                    (sole_s, 0.2, scuff(chance, around(chance, 2100), 0.004, 0.02)),
                    (0.01, 0.1, grit)])


def step_grass(chance: Random) -> Signal:
    """Soft earth, and blades that crush and spring back."""
    def blades(decay_s: float) -> Signal:
        grains = band_pass(crackle(chance, decay_s * 5, 3000), around(chance, 3000), 0.7)
        return dying(low_pass(grains, 6500), 0.02, decay_s)

    return layered([(0, 0.75, thud(chance, around(chance, 210), 0.026)),
                    (0, 0.3, scuff(chance, around(chance, 1100), 0.012, 0.03)),
                    (0, 0.45, blades(0.035)),
                    (around(chance, 0.07, 0.25), 0.25, blades(0.04))])


def step_wood(chance: Random) -> Signal:
    """A plank, whose modes ring for a moment."""
    def knock(root_hz: float) -> Signal:
        modes = [(1, 1, 0.03), (1.83, 0.7, 0.022), (2.9, 0.6, 0.016), (4.4, 0.4, 0.011), (6.7, 0.25, 0.007)]
        partials = [(around(chance, root_hz * ratio, 0.07), around(chance, height, 0.3), decay_s)
                    for ratio, height, decay_s in modes]
        return high_pass(ring(partials, 0.18, attack_s=0.001), 90)

    sole_s = around(chance, 0.055, 0.25)
    return layered([(0, 0.8, knock(around(chance, 175, 0.06))),
                    (0, 0.3, scuff(chance, around(chance, 1200), 0.001, 0.007)),
                    (sole_s, 0.3, knock(around(chance, 215))),
                    (sole_s, 0.1, scuff(chance, 1900, 0.004, 0.018))])


def jump(chance: Random) -> Signal:
    """A push off the ground, and a rising rush of cloth."""
    rush = [(0.025 * i, 0.4 - 0.06 * i, faded(band_pass(noise(chance, 0.13), 550 * 1.33 ** i, 2.2), 0.05, 0.08))
            for i in range(5)]
    return low_pass(layered([(0, 0.55, thud(chance, 300, 0.02)), (0, 0.25, scuff(chance, 1700, 0.004, 0.02)), *rush]),
                    5000)


def land(chance: Random) -> Signal:
    """Two feet, not quite together, under the body's weight."""
    weight = dying(tone(lambda time_s: 62 + 70 * math.exp(-time_s / 0.025), [1, 0.3], 0.26), 0.003, 0.045)
    return layered([(0, 0.6, high_pass(weight, 45)), (0, 0.7, thud(chance, 420, 0.03)),
                    (0, 0.35, scuff(chance, 1400, 0.001, 0.012)),
                    (0.03, 0.45, thud(chance, 520, 0.022)), (0.03, 0.16, scuff(chance, 2200, 0.01, 0.04))])


def scrape(chance: Random) -> Signal:
    """A loop: a hollow box that sticks and slips."""
    def layer(source: Signal, middle_hz: float, q: float) -> Signal:
        return looped(lambda signal: low_pass(band_pass(signal, middle_hz, q), middle_hz * 3), source, 0.5)

    slips, rub = crackle(chance, 1.2, 260), noise(chance, 1.2)
    box = [(0.0, height, layer(slips, mode_hz, 7)) for mode_hz, height in ((135, 0.6), (245, 0.6), (410, 0.45))]
    return layered([*box, (0, 0.35, layer(rub, 750, 1.2)), (0, 0.25, layer(crackle(chance, 1.2, 1500), 2000, 1))])


def chime(names: str, gap_s: float, decay_s: float) -> Signal:
    """Notes on a wooden bar, one after another."""
    def bar(name: str) -> Signal:
        root_hz = frequency_hz(pitch_of(name))
        return ring([(root_hz, 1, decay_s), (root_hz * 2, 0.12, decay_s / 2), (root_hz * 4, 0.18, decay_s / 5)],
                    decay_s * 5)

    return layered((gap_s * i, 1, bar(name)) for i, name in enumerate(names.split()))


def all_effects() -> Iterator[tuple[str, Signal]]:
    for step in (step_stone, step_grass, step_wood):
        for name in (f"{step.__name__}_{number}" for number in range(1, 5)):
            yield name, step(Random(name))
    for effect in (jump, land, scrape):
        yield effect.__name__, effect(Random(effect.__name__))
    yield "menu_move", chime("A5", 0, 0.018)
    yield "menu_accept", chime("D5 A5", 0.06, 0.05)
    yield "menu_back", chime("D5 A4", 0.06, 0.045)
    yield "pickup", chime("A5 D6 A6", 0.055, 0.09)
