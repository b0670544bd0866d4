"""What grows in the ruins."""

from functools import cache

from plants import CARD_UVS, broadleaf, bush, leaves_png, tuft
from raster import blend, chance, lit, rgb
from scenery import Corner, Part
from solids import at, ball, flat, turned
from space import FORWARD, LEFT, UP, Frame, Vec3, aim, turn
from tilt.gltf import Piece
from tilt.stuff import GOLD, LEAF, TIMBER, WHITE, leaf, leafy, lump, outward, stone

PINK = rgb(0xFFA8C4)
DEEP_GREEN = rgb(0x2F6E3C)
BRIGHT_GREEN = rgb(0x9BC957)


@cache
def blossom_tree() -> Piece:
    return broadleaf((0xE0709C, 0xFFE0EC))


@cache
def olive_tree() -> Piece:
    return broadleaf((0x3F7448, 0xB4D070))


@cache
def shrub() -> Piece:
    return bush()


@cache
def grass(petal_rgb: int | None = None) -> Piece:
    return tuft(petal_rgb, 0.55, 0.42)


@cache
def cypress() -> Piece:
    trunk, crown = stone(), Part("crown", foliage=True)
    turned(trunk, [(0.13, -0.3), (0.09, 0.7)], lit(TIMBER, 0.7), sides=5)
    for seed, (y, radius_m, height_m) in enumerate(((1.25, 0.56, 0.9), (2.1, 0.47, 0.95), (2.95, 0.28, 0.9))):
        lump(crown, Vec3(radius_m, height_m, radius_m), lambda out: blend(DEEP_GREEN, LEAF, 0.3 + 0.3 * out.y + y / 9),
             at(0, y, 0), rough=0.16, square=0, seed=seed)
    return [trunk, crown]


def _frond(part: Part, root_m: Vec3, yaw_deg: float, length_m: float, rise: float, pairs: int) -> None:
    def spine(share: float) -> Vec3:
        return root_m + outward(yaw_deg, length_m * share, length_m * (rise * share - 0.75 * share * share))

    colour = blend(LEAF, BRIGHT_GREEN, rise - 0.3)
    for pair in range(pairs):
        share = (pair + 0.6) / pairs
        for side in (-1, 1):
            reach_m = length_m * (0.34 - 0.16 * share)
            leaf(part, spine(share * 0.9), spine(share) + outward(yaw_deg + side * (62 - 45 * share), reach_m,
                                                                  -0.25 * reach_m),
                 length_m * 0.9 / pairs, colour)


@cache
def palm() -> Piece:
    """It leans towards +Z."""
    trunk, fronds = stone(), leafy()
    joints_m = [Vec3(0, 0.48 * step - 0.3, 0.022 * step * step) for step in range(8)]
    for low_m, high_m in zip(joints_m, joints_m[1:]):
        trunk.lathe([(0.11, 0, lit(TIMBER, 0.85)), (0.15, (high_m - low_m).length() + 0.03, lit(TIMBER, 1.2))], 6,
                    Frame(low_m, aim(high_m - low_m, FORWARD)), smooth=True)
    for frond in range(9):
        _frond(fronds, joints_m[-1], 80 * frond, 1.6, 0.45 + 0.05 * frond, 7)
    for nut in range(3):
        ball(trunk, Vec3(0.11, 0.12, 0.11), lit(TIMBER, 0.6), Frame(joints_m[-1] + outward(120 * nut, 0.16, -0.1)), 6)
    return [trunk, fronds]


@cache
def fern() -> Piece:
    fronds = leafy()
    for frond in range(6):
        _frond(fronds, Vec3(), 60 * frond + 30 * chance(frond, 70), 0.5, 0.95 + 0.4 * chance(frond, 71), 4)
    return [fronds]


@cache
def reeds() -> Piece:
    blades = leafy()
    for blade in range(11):
        root_m = outward(137 * blade, 0.05 + 0.025 * blade, -0.1)
        tip_m = root_m + outward(137 * blade, 0.1 + 0.25 * chance(blade, 72), 0.7 + 0.5 * chance(blade, 73))
        leaf(blades, root_m, tip_m, 0.075, blend(LEAF, rgb(0xC4CC68), chance(blade, 74)))
        if blade % 4 == 0:
            turned(blades, [(0, -0.22), (0.035, -0.18), (0.035, 0), (0, 0.03)], lit(TIMBER, 0.7), Frame(tip_m), 4)
    return [blades]


@cache
def lilies(flowering: bool) -> Piece:
    pads = Part("pads")
    for number, (x, z, radius_m) in enumerate(((0, 0, 0.27), (0.45, 0.2, 0.18), (-0.18, 0.44, 0.15))):
        centre_m = Vec3(x, 0, z)
        flat(pads, [centre_m, *(centre_m + outward(100 * number + 36 * step, radius_m) for step in range(10))],
             lit(LEAF, 1.05 + 0.1 * number))
    if flowering:
        for petal in range(12):
            leaf(pads, UP * 0.02, outward(65 * petal, 0.2 - 0.01 * petal, 0.06 + 0.012 * petal), 0.09,
                 blend(PINK, WHITE, petal / 16))
        ball(pads, Vec3(0.04, 0.03, 0.04), GOLD, at(0, 0.1, 0), 5)
    return [pads]


def _card(part: Part, centre_m: Vec3, facing: Vec3, size_m: float, tone: float) -> None:
    lying = aim(facing, LEFT + FORWARD * (4 * tone - 2))
    part.face([Corner(centre_m + lying.rotate(Vec3(u - 0.5, 0, v - 0.5)) * size_m, (facing.unit() + UP).unit(),
                      blend(DEEP_GREEN, BRIGHT_GREEN, tone), (u, v)) for u, v in CARD_UVS])


def _cards() -> Part:
    return Part("cards", foliage=True, two_sided=True, cutout_png=leaves_png())


@cache
def vine(flowering: bool) -> Piece:
    """It spills over an edge at the origin, and hangs a metre down the face that looks along +Z."""
    cards, flowers = _cards(), leafy()
    _card(cards, Vec3(0, 0.2, -0.2), UP + FORWARD * 0.15, 0.8, 0.9)
    _card(cards, Vec3(0.05, 0.08, 0.08), UP + FORWARD, 0.7, 0.75)
    for x, cards_down in ((-0.22, 3), (0.2, 2)):
        for step in range(cards_down):
            centre_m = Vec3(x + 0.1 * chance(step, cards_down), -0.15 - 0.28 * step, 0.1 - 0.015 * step)
            _card(cards, centre_m, FORWARD + UP * 0.2, 0.52 - 0.1 * step, 0.65 - 0.1 * step)
    for bloom in range(7 * flowering):
        centre_m = Vec3(0.6 * chance(bloom, 75) - 0.3, 0.24 - 0.11 * bloom, min(0.2, 0.09 * bloom - 0.1))
        for petal in range(4):
            leaf(flowers, centre_m, centre_m + outward(90 * petal + 20 * bloom, 0.09, 0.03), 0.09, rgb(0xF0589C))
    return [cards, flowers]


@cache
def hedge(flowering: bool) -> Piece:
    """A clipped metre cube."""
    heart, cards, roses = Part("heart"), _cards(), Part("roses")
    lump(heart, Vec3(0.55, 0.52, 0.55), lambda out: blend(lit(DEEP_GREEN, 0.8), LEAF, 0.25 + 0.4 * out.y),
         at(0, 0.48, 0),
         cuts=2, square=0.8, rough=0.02)
    for quarter in range(4):
        _card(cards, outward(90 * quarter + 45, 0.3, 1.02 + 0.01 * quarter), outward(90 * quarter + 45, 0.25, 1), 0.78,
              0.5 + 0.07 * quarter)
        _card(cards, outward(90 * quarter, 0.55, 0.58), outward(90 * quarter, 1, 0.12), 1.05, 0.3 + 0.03 * quarter)
    for rose in range(4 * flowering):
        turned(roses, [(0.075, 0), (0.05, 0.05), (0, 0.04)], PINK if rose % 2 else WHITE,
               Frame(outward(100 * rose, 0.15 + 0.1 * rose, 1.1), turn(12, 100 * rose)), 5)
    return [heart, cards, roses]


@cache
def litter() -> Piece:
    """A few fallen petals or leaves, to be tinted."""
    petals = Part("petals")
    for petal in range(7):
        root_m = outward(137 * petal, 0.1 + 0.06 * petal, 0.008)
        leaf(petals, root_m, root_m + outward(360 * chance(petal, 76), 0.11), 0.07, WHITE)
    return [petals]
