"""The sounds of blows, spells and creatures."""

import math
from collections.abc import Iterator
from random import Random

from foley import around, chime, scuff, thud
from forest.timbres import AH, EE, OO, blast, boom, cry, echoing, embers, gulp, hum, knock, over, roar, tinkle, whoosh
from signals import RATE_HZ, Signal, band_pass, crackle, dying, faded, layered, looped, ring, tone


def _frequent(chance: Random) -> dict[str, Signal]:
    """These are heard so often that each has several takes."""
    steel_hz = around(chance, 1900)
    steel = ring([(steel_hz * n, 1 / n, 0.1 / n) for n in (1, 1.48, 2.1, 2.76)], 0.4)
    rakes = [(0.022 * i, 0.6, scuff(chance, around(chance, 2600 - 500 * i), 0.002, 0.02)) for i in range(3)]
    return {
        "swing": whoosh(chance, [500, around(chance, 2400), 700], 0.24),
        "sword_hit": layered([(0, 0.9, boom(around(chance, 220), 85, 0.04)), (0, 0.3, steel),
                              (0, 0.9, scuff(chance, 2400, 0.001, 0.025))]),
        "claw_hit": layered([(0, 1, boom(around(chance, 170), 70, 0.05)), *rakes]),
        "hurt": cry(chance, [390, 440, 300], 0.2, AH, 0.92, 0.08),
        "imp_alert": layered((0.11 * i, 1 - 0.12 * i, cry(chance, [760 - 50 * i, 900 - 70 * i, 640], 0.1, EE, 0.85))
                             for i in range(4)),
        "imp_attack": cry(chance, [420, 560, 780], 0.3, AH, 0.72, 0.7),
        "imp_hurt": cry(chance, [800, 1150, 650], 0.17, EE, 0.85),
        "imp_death": layered([(0, 1, cry(chance, [900, 1100, 700, 420, 230], 0.6, AH, 0.72, 0.45)),
                              (0.5, 0.7, thud(chance, 350, 0.04))]),
        "boss_hurt": layered([(0, 1, cry(chance, [95, 110, 62], 0.4, OO, 1.3, 0.7)), (0, 0.5, knock(chance, 150))]),
    }


def _heroine(chance: Random) -> dict[str, Signal]:
    """A spell's sound starts with its clip, and peaks 0.3 s later as it is let go."""
    birds = [(0.1 + 0.24 * i, 0.4 - 0.08 * i, chime("E6 C#6", 0.12, 0.07)) for i in range(4)]
    return {
        "fire_cast": layered([(0, 0.5, whoosh(chance, [200, 900], 0.32, 0.85)), (0.1, 0.25, embers(chance, 0.15)),
                              (0.26, 1, whoosh(chance, [1300, 500, 250], 0.5, 0.1)), (0.27, 0.5, boom(160, 70, 0.06))]),
        "fire_blast": blast(chance, 52),
        "frost_nova": echoing(layered([
            (0, 0.4, whoosh(chance, [900, 3800], 0.3, 0.9)), (0.29, 0.9, boom(260, 60, 0.1)),
            (0.29, 0.7, whoosh(chance, [4200, 2000, 900], 0.8, 0.04)), (0.3, 0.55, tinkle(chance, 30, 0.7))]), 1.2),
        "shatter": layered([(0, 0.8, scuff(chance, 3500, 0.001, 0.02)), (0, 1, tinkle(chance, 14, 0.22))]),
        "dodge": layered([(0, 0.8, whoosh(chance, [350, 1100, 400], 0.3)), (0.17, 1, thud(chance, 260, 0.04)),
                          (0.2, 0.35, scuff(chance, 2600, 0.03, 0.05))]),
        "fall": layered([(0, 1, cry(chance, [420, 470, 340, 230], 0.6, AH, 0.92, 0.1)),
                         (0.75, 0.9, thud(chance, 300, 0.06))]),
        "scorch": layered([(0, 0.7, whoosh(chance, [900, 400], 0.3, 0.1)), (0, 1, embers(chance, 0.07))]),
        "drip": layered([(0, 1, boom(130, 65, 0.04)), (0.01, 0.3, gulp(500))]),
        "stun": layered([(0, 1, knock(chance, 130)), *birds]),
    }


def _enemies(chance: Random) -> dict[str, Signal]:
    warble = tone(lambda at_s: 300 + 1100 * math.exp(-at_s / 0.09) + 70 * math.sin(190 * at_s), [1, 0.3, 0.3], 0.4)
    splinters = [(0.6 + 0.09 * i, 0.4, knock(chance, around(chance, 260, 0.4))) for i in range(8)]
    return {
        "enrage": layered([(0, 1, cry(chance, [220, 330, 400, 360], 0.65, AH, 0.9, 0.9)),
                           (0, 0.5, whoosh(chance, [200, 1200], 0.6, 0.6))]),
        "bolt": layered([(0, 0.7, dying(warble, 0.005, 0.11)), (0, 0.5, whoosh(chance, [2400, 700], 0.3, 0.1))]),
        "bolt_hit": layered([(0, 1, boom(700, 140, 0.04)), (0, 0.6, embers(chance, 0.06))]),
        "boss_roar": roar(chance, [60, 98, 108, 100, 58], 1.7),
        "boss_attack": layered([(0, 0.8, cry(chance, [65, 85, 105], 0.45, AH, 1.5, 0.8)),
                                (0.3, 1, whoosh(chance, [200, 800, 180], 0.32))]),
        "boss_death": layered([(0, 1, roar(chance, [105, 115, 80, 55, 38], 1.9)), (1.2, 1, blast(chance, 40)),
                               *splinters]),
        "stomp": layered([(0, 1, boom(120, 48, 0.08)), (0, 0.5, thud(chance, 420, 0.05))]),
        "charge": layered([(0, 1, roar(chance, [70, 90, 135], 0.8)),
                           *((0.4 + 0.27 * i, 0.5, scuff(chance, 700, 0.03, 0.06)) for i in range(2))]),
        "fel_throw": layered([(0, 1, whoosh(chance, [250, 900, 200], 0.55, 0.2)), (0, 0.6, boom(90, 190, 0.12))]),
        "fel_bounce": layered([(0, 1, boom(190, 75, 0.05)), (0, 0.5, knock(chance, 210)),
                               (0, 0.3, embers(chance, 0.08))]),
        "fel_blast": layered([(0, 1, blast(chance, 42)), (0.03, 0.3, cry(chance, [420, 200, 90], 0.8, OO, 1, 0.6))]),
        "dummy_hit": layered([(0, 1, knock(chance, 240)), (0, 0.7, embers(chance, 0.04)),
                              (0, 0.4, scuff(chance, 3000, 0.004, 0.05))]),
    }


def _signals(chance: Random) -> dict[str, Signal]:
    """They are in D, as the music is."""
    def drink(gulp_hz: float, notes: str) -> Signal:
        gulps = [(0.09 * i, 1, gulp(gulp_hz * (1 + 0.22 * i))) for i in range(3)]
        return layered([*gulps, (0.22, 0.7, chime(notes, 0.07, 0.12))])

    return {
        "potion": drink(260, "D5 G5 A5"),
        "mana": drink(380, "A5 D6 E6"),
        "gem": echoing(layered([(0, 1, chime("A6 E6 D6 A5 E5 D5", 0.06, 0.16)),
                                (0, 0.4, whoosh(chance, [4000, 600], 0.7))]), 1.4),
        "level_up": echoing(layered([(0, 1, chime("D5 A5 D6 E6 A6", 0.09, 0.3)), (0.3, 0.2, tinkle(chance, 12, 0.6)),
                                     (0.36, 0.6, chime("D4 A4 D5", 0, 0.4))]), 1.2),
        "target": chime("D6 A6", 0.035, 0.02),
        "refused": chime("D4 C#4", 0.07, 0.035),
    }


def _night(chance: Random) -> Signal:
    """A loop of wind, crickets and an owl."""
    length_s = 12
    wind = [sample * (0.6 + 0.4 * math.sin(math.tau * i / (length_s * RATE_HZ)))
            for i, sample in enumerate(hum(chance, 420, length_s))]
    chirp = layered((0.035 * i, 1, ring([(4300, 1, 0.008)], 0.035)) for i in range(3))
    hoot = faded(tone(over([370, 395, 350], 0.35), [1, 0.08], 0.35), 0.08, 0.2)
    return layered([(0, 1, wind), *((0.55 * i + 0.1 * chance.random(), 0.12, chirp) for i in range(21) if i % 7 < 5),
                    (7, 0.35, echoing(layered((at_s, 1, hoot) for at_s in (0, 0.6, 0.95)), 1.8))])


def _woods(chance: Random) -> dict[str, Signal]:
    snaps = [(0.07 * i, 1 - 0.07 * i, knock(chance, around(chance, 420, 0.5))) for i in range(11)]
    sparks = looped(lambda signal: band_pass(signal, 2000, 0.8), crackle(chance, 3, 30), 0.3)
    return {
        "brambles": layered([(0, 0.6, whoosh(chance, [1800, 300], 1.0, 0.2)), *snaps]),
        "rabbit": layered((0.14 * i, 1, cry(chance, [1300, 1750, 1500], 0.09, EE, 0.7, 0)) for i in range(2)),
        "flames": layered([(0, 0.6, hum(chance, 380, 3)), (0, 1, sparks)]),
        "night": _night(chance),
    }


def noises() -> Iterator[tuple[str, Signal]]:
    for take in (1, 2, 3):
        yield from ((f"{name}_{take}", signal) for name, signal in _frequent(Random(take)).items())
    for group in (_heroine, _enemies, _signals, _woods):
        yield from group(Random(group.__name__)).items()
