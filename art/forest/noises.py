"""The sounds of blows, spells and creatures. Each draws on its own random numbers."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from curves import polyline
from foley import around, chime, scuff, thud
from signals import (RATE_HZ, Signal, band_pass, crackle, dying, faded, high_pass, layered, looped, low_pass, noise, reverb,
                     ring, tone)

AH, EE, OO = (800, 1250, 2700), (380, 2300, 3100), (380, 800, 2500)  # The resonances of a throat, in hertz.


def _over(values: Sequence[float], length_s: float) -> Callable[[float], float]:
    """A function of time that passes through evenly spaced values."""
    keys = [(length_s * i / (len(values) - 1), value) for i, value in enumerate(values)]
    return lambda time_s: polyline(keys, time_s)


def whoosh(chance: Random, path_hz: Sequence[float], length_s: float, peak: float = 0.4) -> Signal:
    """Noise through a resonance that moves. It is loudest at the share `peak` of its length."""
    frequency_hz = _over(path_hz, length_s)
    low = band = 0.0
    result = []
    for i, sample in enumerate(noise(chance, length_s)):
        rate = 2 * math.sin(math.pi * frequency_hz(i / RATE_HZ) / RATE_HZ)
        low += rate * band
        band += rate * (sample - low - 0.45 * band)
        result.append(band)
    return faded(low_pass(result, 2.5 * max(path_hz)), length_s * peak, length_s * (1 - peak))


def boom(start_hz: float, end_hz: float, decay_s: float) -> Signal:
    return dying(tone(lambda time_s: end_hz + (start_hz - end_hz) * math.exp(-2 * time_s / decay_s), [1, 0.4, 0.2],
                      decay_s * 5), 0.002, decay_s)


def cry(chance: Random, tune_hz: Sequence[float], length_s: float, vowel: Sequence[float], size: float = 1.0,
        rasp: float = 0.3) -> Signal:
    """A voice. A greater `size` is a longer throat, and `rasp` makes it growl."""
    pitch_hz, shift, flutter_hz = _over(tune_hz, length_s), around(chance, 1, 0.07), 46 / size
    buzz = tone(lambda time_s: pitch_hz(time_s) * shift * (1 + 0.05 * rasp * math.sin(math.tau * 11 * time_s)),
                [1 / n for n in range(1, min(int(9000 / max(tune_hz)), 48))], length_s)
    throat = [sample * (1 - rasp * math.sin(math.pi * flutter_hz * i / RATE_HZ) ** 2) + breath * (0.15 + rasp)
              for i, (sample, breath) in enumerate(zip(buzz, noise(chance, length_s)))]
    mouth = layered((0, height, band_pass(throat, hz / size, 5)) for hz, height in zip(vowel, (1, 0.6, 0.25)))
    return faded([math.tanh(sample * (1 + 2 * rasp)) for sample in low_pass(mouth, 5500)], length_s * 0.1, length_s * 0.55)


def tinkle(chance: Random, count: int, spread_s: float) -> Signal:
    return layered((spread_s * (i / count) ** 1.6, 1 - 0.8 * i / count,
                    ring([(hz, 1, 0.05), (hz * 1.51, 0.5, 0.03)], 0.25, 0.0005))
                   for i in range(count) for hz in [chance.uniform(2000, 6200)])


def embers(chance: Random, decay_s: float) -> Signal:
    return dying(band_pass(crackle(chance, decay_s * 5, 160), 2200, 0.8), 0.01, decay_s)


def echoing(signal: Signal, tail_s: float) -> Signal:
    padded = signal + [0.0] * int(tail_s * 0.6 * RATE_HZ)
    return faded(layered([(0, 1, padded), (0.02, 0.28, reverb(padded, tail_s, 0))]), 0, tail_s / 2)


def _varied(chance: Random) -> dict[str, Signal]:
    """These are heard so often that each has several takes."""
    steel_hz = around(chance, 1900)
    return {
        "swing": whoosh(chance, [500, around(chance, 2400), 700], 0.24),
        "sword_hit": layered([(0, 0.9, boom(around(chance, 220), 85, 0.04)), (0, 0.9, scuff(chance, 2400, 0.001, 0.025)),
                              (0, 0.3, ring([(steel_hz * n, 1 / n, 0.1 / n) for n in (1, 1.48, 2.1, 2.76)], 0.4))]),
        "claw_hit": layered([(0, 1, boom(around(chance, 170), 70, 0.05)),
                             *((0.022 * i, 0.6, scuff(chance, around(chance, 2600 - 500 * i), 0.002, 0.02)) for i in range(3))]),
        "hurt": cry(chance, [390, 440, 300], 0.2, AH, 0.92, 0.08),
        "imp_alert": layered((0.11 * i, 1 - 0.12 * i, cry(chance, [760 - 50 * i, 900 - 70 * i, 640], 0.1, EE, 0.85))
                             for i in range(4)),
        "imp_attack": cry(chance, [420, 560, 780], 0.3, AH, 0.72, 0.7),
        "imp_hurt": cry(chance, [800, 1150, 650], 0.17, EE, 0.85),
        "imp_death": layered([(0, 1, cry(chance, [900, 1100, 700, 420, 230], 0.6, AH, 0.72, 0.45)),
                              (0.5, 0.7, thud(chance, 350, 0.04))]),
        "boss_hurt": layered([(0, 1, cry(chance, [95, 110, 62], 0.4, OO, 1.3, 0.7)), (0, 0.5, _knock(chance, 150))]),
    }


def _knock(chance: Random, root_hz: float) -> Signal:
    return layered([(0, 1, ring([(root_hz * n, 1 / n, 0.06 / n) for n in (1, 1.9, 3.1, 4.7)], 0.3, 0.001)),
                    (0, 0.4, scuff(chance, 1500, 0.001, 0.01))])


def _blast(chance: Random, root_hz: float) -> Signal:
    return echoing(layered([(0, 1, boom(root_hz * 3, root_hz, 0.16)), (0, 1, thud(chance, 900, 0.16)),
                            (0, 0.5, scuff(chance, 2000, 0.001, 0.04)), (0.08, 0.3, embers(chance, 0.25))]), 1.0)


def _roar(chance: Random, tune_hz: Sequence[float], length_s: float) -> Signal:
    return echoing(layered([(0, 1, cry(chance, tune_hz, length_s, AH, 1.5, 0.8)),
                            (0.04, 0.6, cry(chance, [hz * 1.48 for hz in tune_hz], length_s, OO, 1.1, 0.6))]), 1.6)


def _gulp(start_hz: float) -> Signal:
    return dying(tone(lambda time_s: start_hz * (1 + 14 * time_s), [1, 0.15], 0.1), 0.006, 0.03)


def _hum(chance: Random, cutoff_hz: float, length_s: float) -> Signal:
    return looped(lambda signal: high_pass(low_pass(signal, cutoff_hz), 60), noise(chance, length_s), 0.3)


SINGLE: dict[str, Callable[[Random], Signal]] = {
    "fire_cast": lambda c: layered([(0, 0.5, whoosh(c, [200, 900], 0.32, 0.85)), (0.26, 1, whoosh(c, [1300, 500, 250], 0.5, 0.1)),
                                    (0.27, 0.5, boom(160, 70, 0.06)), (0.1, 0.25, embers(c, 0.15))]),
    "fire_blast": lambda c: _blast(c, 52),
    "frost_nova": lambda c: echoing(layered([(0, 0.4, whoosh(c, [900, 3800], 0.3, 0.9)), (0.29, 0.9, boom(260, 60, 0.1)),
                                             (0.29, 0.7, whoosh(c, [4200, 2000, 900], 0.8, 0.04)),
                                             (0.3, 0.55, tinkle(c, 30, 0.7))]), 1.2),
    "shatter": lambda c: layered([(0, 0.8, scuff(c, 3500, 0.001, 0.02)), (0, 1, tinkle(c, 14, 0.22))]),
    "dodge": lambda c: layered([(0, 0.8, whoosh(c, [350, 1100, 400], 0.3)), (0.17, 1, thud(c, 260, 0.04)),
                                (0.2, 0.35, scuff(c, 2600, 0.03, 0.05))]),
    "fall": lambda c: layered([(0, 1, cry(c, [420, 470, 340, 230], 0.6, AH, 0.92, 0.1)), (0.75, 0.9, thud(c, 300, 0.06))]),
    "enrage": lambda c: layered([(0, 1, cry(c, [220, 330, 400, 360], 0.65, AH, 0.9, 0.9)),
                                 (0, 0.5, whoosh(c, [200, 1200], 0.6, 0.6))]),
    "bolt": lambda c: layered([(0, 0.7, dying(tone(lambda t: 300 + 1100 * math.exp(-t / 0.09) + 70 * math.sin(190 * t),
                                                   [1, 0.3, 0.3], 0.4), 0.005, 0.11)), (0, 0.5, whoosh(c, [2400, 700], 0.3, 0.1))]),
    "bolt_hit": lambda c: layered([(0, 1, boom(700, 140, 0.04)), (0, 0.6, embers(c, 0.06))]),
    "boss_roar": lambda c: _roar(c, [60, 98, 108, 100, 58], 1.7),
    "boss_attack": lambda c: layered([(0, 0.8, cry(c, [65, 85, 105], 0.45, AH, 1.5, 0.8)), (0.3, 1, whoosh(c, [200, 800, 180], 0.32))]),
    "boss_death": lambda c: layered([(0, 1, _roar(c, [105, 115, 80, 55, 38], 1.9)), (1.2, 1, _blast(c, 40)),
                                     *((0.6 + 0.09 * i, 0.4, _knock(c, around(c, 260, 0.4))) for i in range(8))]),
    "stomp": lambda c: layered([(0, 1, boom(120, 48, 0.08)), (0, 0.5, thud(c, 420, 0.05))]),
    "charge": lambda c: layered([(0, 1, _roar(c, [70, 90, 135], 0.8)),
                                 *((0.4 + 0.27 * i, 0.5, scuff(c, 700, 0.03, 0.06)) for i in range(2))]),
    "fel_throw": lambda c: layered([(0, 1, whoosh(c, [250, 900, 200], 0.55, 0.2)), (0, 0.6, boom(90, 190, 0.12))]),
    "fel_bounce": lambda c: layered([(0, 1, boom(190, 75, 0.05)), (0, 0.5, _knock(c, 210)), (0, 0.3, embers(c, 0.08))]),
    "fel_blast": lambda c: layered([(0, 1, _blast(c, 42)), (0.03, 0.3, cry(c, [420, 200, 90], 0.8, OO, 1, 0.6))]),
    "scorch": lambda c: layered([(0, 0.7, whoosh(c, [900, 400], 0.3, 0.1)), (0, 1, embers(c, 0.07))]),
    "drip": lambda c: layered([(0, 1, boom(130, 65, 0.04)), (0.01, 0.3, _gulp(500))]),
    "stun": lambda c: layered([(0, 1, _knock(c, 130)), *((0.1 + 0.24 * i, 0.4 - 0.08 * i, chime("E6 C#6", 0.12, 0.07))
                                                       for i in range(4))]),
    "potion": lambda c: layered([*((0.09 * i, 1, _gulp(260 + 60 * i)) for i in range(3)), (0.22, 0.7, chime("D5 F5 A5", 0.07, 0.12))]),
    "mana": lambda c: layered([*((0.09 * i, 1, _gulp(380 + 80 * i)) for i in range(3)), (0.22, 0.7, chime("A5 D6 E6", 0.07, 0.12))]),
    "gem": lambda c: echoing(layered([(0, 1, chime("A6 E6 D6 A5 E5 D5", 0.06, 0.16)), (0, 0.4, whoosh(c, [4000, 600], 0.7))]), 1.4),
    "level_up": lambda c: echoing(layered([(0, 1, chime("D5 A5 D6 E6 A6", 0.09, 0.3)), (0.36, 0.6, chime("D4 A4 D5", 0, 0.4)),
                                           (0.3, 0.2, tinkle(c, 12, 0.6))]), 1.2),
    "target": lambda c: chime("D6 A6", 0.035, 0.02),
    "refused": lambda c: chime("D4 C#4", 0.07, 0.035),
    "dummy_hit": lambda c: layered([(0, 1, _knock(c, 240)), (0, 0.7, embers(c, 0.04)), (0, 0.4, scuff(c, 3000, 0.004, 0.05))]),
    "brambles": lambda c: layered([(0, 0.6, whoosh(c, [1800, 300], 1.0, 0.2)),
                                   *((0.07 * i, 1 - 0.07 * i, _knock(c, around(c, 420, 0.5))) for i in range(11))]),
    "rabbit": lambda c: layered((0.14 * i, 1, cry(c, [1300, 1750, 1500], 0.09, EE, 0.7, 0)) for i in range(2)),
    "flames": lambda c: layered([(0, 0.6, _hum(c, 380, 3)),
                                 (0, 1, looped(lambda signal: band_pass(signal, 2000, 0.8), crackle(c, 3, 30), 0.3))]),
}


def _night(chance: Random) -> Signal:
    """A loop of wind, crickets and an owl."""
    length_s = 12
    wind = [sample * (0.6 + 0.4 * math.sin(math.tau * i / (length_s * RATE_HZ)))
            for i, sample in enumerate(_hum(chance, 420, length_s))]
    chirp = layered((0.035 * i, 1, ring([(4300, 1, 0.008)], 0.035)) for i in range(3))
    hoot = faded(tone(_over([370, 395, 350], 0.35), [1, 0.08], 0.35), 0.08, 0.2)
    return layered([(0, 1, wind), *((0.55 * i + 0.1 * chance.random(), 0.12, chirp) for i in range(21) if i % 7 < 5),
                    (7, 0.35, echoing(layered((at_s, 1, hoot) for at_s in (0, 0.6, 0.95)), 1.8))])


def noises() -> Iterator[tuple[str, Signal]]:
    for take in (1, 2, 3):
        yield from ((f"{name}_{take}", signal) for name, signal in _varied(Random(take)).items())
    yield from ((name, make(Random(name))) for name, make in (SINGLE | {"night": _night}).items())
