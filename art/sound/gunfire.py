"""The stock sounds of guns, a flashlight and a shield."""

from collections.abc import Callable, Iterator
from math import exp, tanh
from random import Random

from foley import scuff, thud
from machinery import clink, ratchet
from signals import (Signal, band_pass, crackle, dying, faded, frames, high_pass, layered, looped, low_pass, noise,
                     reverb, tone)


def _falling(from_hz: float, to_hz: float, fall_s: float, decay_s: float) -> Signal:
    return dying(tone(lambda time_s: to_hz + (from_hz - to_hz) * exp(-time_s / fall_s), [1, 0.3], decay_s * 6),
                 0.001, decay_s)


def _echoing(signal: Signal, tail_s: float, height: float) -> Signal:
    tail = reverb(low_pass(signal, 1800) + [0.0] * frames(tail_s), tail_s * 1.3, 0)
    return layered([(0, 1, signal), (0.02, height, faded(tail, 0.02, tail_s / 2))])


def _report(chance: Random, size: float) -> Signal:
    """A crack, a blast and a thump, overdriven as the ear is."""
    dry = layered([(0, 0.9, dying(high_pass(noise(chance, 0.06), 1500), 0.0002, 0.006 * size)),
                   (0, 1, thud(chance, 2600 / size, 0.028 * size)),
                   (0, 0.7, _falling(260 / size, 62, 0.018, 0.04 * size))])
    return _echoing(low_pass([tanh(2.2 * sample) for sample in dry], 7000), 0.7 * size, 0.2)


def revolver(chance: Random) -> Signal:
    return _report(chance, 1)


def shotgun(chance: Random) -> Signal:
    """The shot, and then the pump back and forth."""
    return layered([(0, 1, _report(chance, 1.7)), (0.38, 0.12, scuff(chance, 1700, 0.02, 0.03)),
                    (0.45, 0.25, clink(chance, 900, 0.012)), (0.53, 0.12, scuff(chance, 2100, 0.02, 0.025)),
                    (0.6, 0.3, clink(chance, 1250, 0.014))])


def dry_fire(chance: Random) -> Signal:
    return layered([(0, 0.4, clink(chance, 2600, 0.004)), (0.045, 1, clink(chance, 1800, 0.007))])


def load_bullet(chance: Random) -> Signal:
    return layered([(0, 0.7, clink(chance, 3100, 0.012)), (0.07, 0.6, ratchet(chance, 2, 0.035, 1900))])


def load_shell(chance: Random) -> Signal:
    return layered([(0, 0.4, scuff(chance, 1300, 0.015, 0.02)), (0.06, 0.8, thud(chance, 700, 0.012)),
                    (0.06, 0.7, clink(chance, 1050, 0.011))])


def switch_weapon(chance: Random) -> Signal:
    return layered([(0, 0.5, scuff(chance, 900, 0.04, 0.05)), (0.21, 0.5, thud(chance, 420, 0.02)),
                    (0.4, 0.5, scuff(chance, 1400, 0.05, 0.04)), (0.56, 0.8, ratchet(chance, 2, 0.06, 1400))])


def hit_scenery(chance: Random) -> Signal:
    return layered([(0, 1, scuff(chance, 2300, 0.0005, 0.008)), (0, 0.6, thud(chance, 600, 0.015)),
                    (0.01, 0.3, dying(band_pass(crackle(chance, 0.25, 500), 3200, 1), 0.005, 0.06))])


def hit_flesh(chance: Random) -> Signal:
    return layered([(0, 1, thud(chance, 380, 0.035)), (0, 0.45, scuff(chance, 1100, 0.001, 0.02))])


def hit_shield(chance: Random) -> Signal:
    """It glances off."""
    return layered([(0, 0.8, clink(chance, 760, 0.02)), (0.01, 0.5, _falling(3400, 1100, 0.12, 0.06))])


def focus(chance: Random) -> Signal:
    whine = tone(lambda time_s: 2600 - 1700 * exp(-time_s / 0.09), [1, 0.2], 0.3)
    return layered([(0, 1, clink(chance, 1700, 0.005)), (0.01, 0.14, faded(whine, 0.03, 0.22))])


def battery_empty(chance: Random) -> Signal:
    return layered([(0, 0.6, clink(chance, 1300, 0.005)), (0.01, 0.6, _falling(1100, 140, 0.12, 0.1))])


def shield_burn(chance: Random) -> Signal:
    """A loop: a hiss, spitting, and a whistle that is whole cycles long."""
    def band(source: Signal, middle_hz: float, q: float) -> Signal:
        return looped(lambda signal: band_pass(signal, middle_hz, q), source, 0.1)

    return layered([(0, 0.5, band(noise(chance, 1.5), 3600, 1.2)), (0, 1, band(crackle(chance, 1.5, 140), 2200, 0.8)),
                    (0, 0.35, band(noise(chance, 1.5), 880, 25)), (0, 0.06, tone(lambda _: 1320, [1], 1.5))])


def shield_burst(chance: Random) -> Signal:
    shards = [(0.02 + 0.3 * chance.random() ** 2, 0.25, clink(chance, chance.uniform(1800, 4200), 0.035))
              for _ in range(14)]
    return _echoing(layered([(0, 1, _falling(420, 55, 0.05, 0.12)), (0, 0.8, scuff(chance, 2600, 0.002, 0.09)),
                             *shards]), 0.9, 0.25)


def gunner_dodge(chance: Random) -> Signal:
    return layered([(0, 1, scuff(chance, 700, 0.09, 0.08)), (0.05, 0.4, scuff(chance, 1900, 0.07, 0.05))])


def all_gunfire() -> Iterator[tuple[str, Signal]]:
    makers: list[Callable[[Random], Signal]] = [revolver, shotgun, dry_fire, load_bullet, load_shell, switch_weapon,
                                                hit_scenery, hit_flesh, hit_shield, focus, battery_empty, shield_burst,
                                                gunner_dodge]
    for make in makers:
        # Vorbis smears a sharp start backward, and needs a little silence to do that in.
        yield make.__name__, [0.0] * frames(0.008) + high_pass(make(Random(make.__name__)), 40)
    yield "shield_burn", faded(shield_burn(Random("shield_burn")), 0.003, 0.003)
