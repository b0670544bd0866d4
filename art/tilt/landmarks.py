"""The things that give each place its name. All face +Z, and stand on their origins."""

from functools import cache
from itertools import pairwise

from raster import blend, chance, lit, rgb
from scenery import Corner, Part
from solids import LYING, STANDING, at, ball, block, circle, flat, hoop, rectangle, rod, slab, turned
from space import FORWARD, UP, Frame, Vec3, cos_deg, sin_deg, turn
from tilt.gltf import Piece
from tilt.masonry import archway, pillow
from tilt.stuff import (CRIMSON, GOLD, LAPIS, MARBLE, SANDSTONE, SHADOW, TERRACOTTA, TIMBER, WHITE, decal, gilt, leafy,
                        line, lump, mossy, outward, rays, stone, wire)

WATER = rgb(0x62CCD4)
FOAM = rgb(0xEAFCFC)
ROPE = rgb(0xE0C890)
AQUEDUCT_SPAN_M = 3.0
AQUEDUCT_HEIGHT_M = 2.9


def _water() -> Part:
    return Part("water", two_sided=True, glow_rgb=0x184048)


@cache
def boat() -> Piece:
    """A wreck, 4 m long, with its bow towards +Z."""
    hull, sail = stone(), leafy()
    hull.two_sided = True

    def on_hull(along: float, up: float, side: int) -> Vec3:
        return Vec3(side * 0.8 * (1 - along * along) * up ** 0.5, 0.7 * up + 0.4 * along ** 4, along * (1.7 + 0.3 * up))

    stations = [step / 4 - 1 for step in range(9)]
    for side in (-1, 1):
        for strake, (low, high) in enumerate(pairwise((0, 0.15, 0.42, 0.72, 1))):
            for aft, fore in pairwise(stations):
                if not (side == 1 and strake > 1 and -0.6 < aft < 0.3 * strake - 0.6):
                    flat(hull, [on_hull(aft, low, side), on_hull(fore, low, side), on_hull(fore, high, side),
                                on_hull(aft, high, side)],
                         LAPIS if strake == 3 else lit(TIMBER, 0.9 + 0.2 * (strake % 2)))
        wire(hull, [on_hull(along, 1, side) for along in stations[5 * (side == 1):]], 0.045, MARBLE, 4)
        for along in stations[2:7]:
            wire(hull, [on_hull(along, up, side) + UP * 0.03 for up in (0, 0.2, 0.6, 1.05)], 0.035, lit(TIMBER, 0.7), 4)
    block(hull, Vec3(1.05, 0.05, 0.26), lit(TIMBER, 1.2), at(0, 0.5, 0.85))
    rod(hull, Vec3(0, 0, 0.3), Vec3(0.1, 2.5, 0.2), 0.055, TIMBER)
    rod(hull, Vec3(-0.9, 2.35, 0.1), Vec3(1.05, 2.05, 0.45), 0.035, TIMBER)
    for stripe in range(6):
        left_m, right_m = (Vec3(-0.85, 2.33, 0.15).toward(Vec3(1, 2.05, 0.5), edge / 6)
                           for edge in (stripe, stripe + 1))
        sail.face([Corner(point_m, UP, CRIMSON if stripe % 2 else MARBLE) for point_m in (
            left_m, left_m + Vec3(0, -0.6 - 0.7 * chance(stripe, 80), 0.3),
            right_m + Vec3(0, -0.6 - 0.7 * chance(stripe, 81), 0.3), right_m)])
    return [hull, sail]


@cache
def jetty() -> Piece:
    """Two metres of it, along Z, with its deck at y = 0."""
    wood = stone()
    for plank in range(6):
        block(wood, Vec3(1.4, 0.06, 0.3), lit(TIMBER, 1.0 + 0.3 * chance(plank, 82)),
              Frame(Vec3(0.1 * chance(plank, 83), -0.06, plank / 3 - 0.83), turn(0, 6 * chance(plank, 84) - 3)))
    for x in (-0.7, 0.78):
        rod(wood, Vec3(x, -2, 0.5), Vec3(x, 0.35, 0.5), 0.09, lit(TIMBER, 0.8))
    return [wood]


@cache
def starfish() -> Piece:
    part = Part("starfish")
    decal(part, circle(0.06, 5), rgb(0xF07850), at(0, 0.022, 0) * LYING)
    rays(part, 5, 0.055, 0.19, rgb(0xF07850), at(0, 0.02, 0) * LYING)
    ball(part, Vec3(0.07, 0.04, 0.09), rgb(0xFFE8E0), at(0.4, 0.01, 0.2), 6)
    return [part]


@cache
def duck() -> Piece:
    part = Part("duck")
    ball(part, Vec3(0.15, 0.12, 0.23), WHITE, Frame(UP * 0.03, turn(10)), 8)
    ball(part, Vec3(0.085, 0.09, 0.09), WHITE, at(0, 0.21, 0.15), 6)
    ball(part, Vec3(0.045, 0.02, 0.07), rgb(0xFF9A30), at(0, 0.19, 0.26), 5)
    return [part]


@cache
def urn() -> Piece:
    part = stone()
    part.lathe([(r, y, lit(TERRACOTTA, tone)) for r, y, tone in (
        (0.14, 0, 0.9), (0.28, 0.3, 1.1), (0.29, 0.42, 1.2), (0.22, 0.56, 1.2), (0.11, 0.66, 1), (0.17, 0.78, 1.2),
        (0.12, 0.78, 1), (0, 0.6, 0.2))], 9, smooth=True)
    turned(part, [(0.288, 0.32), (0.295, 0.42)], SHADOW, sides=9)
    return [part]


@cache
def banner() -> Piece:
    """It hangs from the origin."""
    cloth = leafy()
    for outline_m in ([(-0.36, 0), (-0.36, -1.5), (0, -1.25), (0, 0)], [(0, 0), (0, -1.25), (0.36, -1.5), (0.36, 0)]):
        decal(cloth, outline_m, CRIMSON, Frame())
    decal(cloth, circle(0.12, 8), GOLD, at(0, -0.65, 0.03))
    rays(cloth, 8, 0.14, 0.27, GOLD, at(0, -0.65, 0.03))
    return [cloth]


@cache
def cascade() -> Piece:
    """A sheet of water a metre wide, which leaves the origin towards +Z and falls a metre."""
    sheet = _water()
    sheet.foliage = True

    def corner(strand: int, step: int) -> Corner:
        share = step / 4
        return Corner(Vec3(strand / 8 - 0.5, -share * share, 0.6 * share + 0.03 * (strand % 2)), (UP + FORWARD).unit(),
                      blend(WATER, FOAM, 0.6 * chance(strand, 85) + 0.55 * share))

    for strand in range(8):
        for step in range(4):
            sheet.face([corner(strand, step), corner(strand, step + 1), corner(strand + 1, step + 1),
                        corner(strand + 1, step)])
    return [sheet]


@cache
def fountain() -> Piece:
    """Two basins, 2.4 m across."""
    marble, water = stone(), _water()
    turned(marble, [(1.2, -1), (1.2, 0.4), (1.02, 0.4), (1.02, 0.2)], MARBLE, smooth=False)
    turned(marble, [(1.205, 0.2), (1.205, 0.32)], LAPIS)
    turned(marble, [(0.25, 0.2), (0.14, 0.8), (0.58, 1.05), (0.6, 1.14), (0.5, 1.14), (0.5, 1.05)], MARBLE)
    turned(marble, [(0.1, 1.05), (0.07, 1.3), (0.14, 1.42), (0, 1.6)], GOLD, sides=8)
    water.lathe([(1.03, 0.3, WATER), (0.85, 0.3, FOAM), (0.65, 0.3, WATER), (0, 0.3, lit(WATER, 0.85))], 12)
    turned(water, [(0.51, 1.11), (0, 1.11)], WATER)
    for jet in range(6):
        wire(water, [outward(60 * jet, r, y) for r, y in ((0.5, 1.15), (0.68, 1.08), (0.8, 0.75), (0.86, 0.3))], 0.03,
             FOAM, 4)
    return [marble, water]


@cache
def niche() -> Piece:
    """A tiled alcove, in which a golden fish pours water into a basin. It is 2 m wide."""
    tiles, water = stone(), _water()
    slab(tiles, rectangle(1.5, 1.7), 0.1, lit(WATER, 0.7), at(0, 0.85, -0.25))
    for x in range(-2, 3):
        for y in range(6):
            if (x + y) % 2:
                decal(tiles, rectangle(0.24, 0.24), LAPIS, at(0.26 * x, 0.2 + 0.26 * y, -0.145))
    turned(tiles, [(0.3, 0), (0.55, 0.35), (0.47, 0.35), (0.45, 0.25)], MARBLE, sides=10)
    turned(water, [(0.47, 0.31), (0, 0.31)], WATER, sides=10)
    ball(tiles, Vec3(0.15, 0.24, 0.13), GOLD, Frame(Vec3(0, 1.05, -0.05), turn(-25)), 8)
    decal(tiles, [(0, 1.2), (0.2, 1.46), (-0.2, 1.46)], GOLD, at(0, 0, -0.13))
    wire(water, [Vec3(0, 0.88, 0.03), Vec3(0, 0.7, 0.18), Vec3(0, 0.3, 0.25)], 0.04, FOAM)
    return [*archway(1.3, 0.9, 0.5, MARBLE, 0.28), tiles, water]


@cache
def aqueduct_span() -> Piece:
    """One arch along X, with the channel on top."""
    walls, water = stone(), _water()
    half_m, top_m = AQUEDUCT_SPAN_M / 2, AQUEDUCT_HEIGHT_M
    for side in (-1, 1):
        block(walls, Vec3(0.52, 3, 1.3), lit(SANDSTONE, 0.85), at(side * 1.24, -3, 0))
        slab(walls, [(side * x, y) for x, y in ((half_m, 1.1), (half_m, top_m - 0.4), (0.2, top_m - 0.4))][::side], 1.0,
             lit(SANDSTONE, 0.85), at(0, 0, -0.5))
        for number in range(4):
            block(walls, Vec3(0.74, 0.42, 0.28), lit(SANDSTONE, 0.92 + 0.12 * chance(side, number)),
                  at(0.75 * number - 1.125, top_m - 0.42, side * 0.53), 0.04)
    block(walls, Vec3(AQUEDUCT_SPAN_M, 0.14, 1.44), SANDSTONE, at(0, top_m - 0.56, 0), 0.03)
    decal(water, rectangle(AQUEDUCT_SPAN_M, 0.8), WATER, at(0, top_m - 0.1, 0) * LYING)
    for x, y in ((-0.9, 0.15), (0.1, -0.12), (0.95, 0.08)):
        decal(water, [(x - 0.35, y), (x, y - 0.03), (x + 0.35, y), (x, y + 0.03)], FOAM, at(0, top_m - 0.09, 0) * LYING)
    return [*archway(2.05, 0.95, 1.14, SANDSTONE, 0.4), walls, water]


@cache
def channel() -> Piece:
    """The top of a wall that carries water along X."""
    sides, water = stone(), _water()
    for z in (-0.39, 0.39):
        block(sides, Vec3(1, 0.2, 0.24), SANDSTONE, at(0, -0.04, z), 0.035)
    decal(water, rectangle(1, 0.6), WATER, at(0, 0.07, 0) * LYING)
    decal(water, [(-0.3, 0.08), (0, 0.055), (0.3, 0.08), (0, 0.105)], FOAM, at(0, 0.08, 0) * LYING)
    return [sides, water]


@cache
def water_wheel() -> Piece:
    """3 m across, about its origin."""
    wood = stone()
    for z in (-0.3, 0.3):
        turned(wood, [(1.15, -0.04), (1.35, -0.04), (1.35, 0.04), (1.15, 0.04), (1.15, -0.04)], TIMBER,
               at(0, 0, z) * STANDING, smooth=False)
    for spoke in range(12):
        spun = Frame(rotation=turn(0, 0, 30 * spoke))
        block(wood, Vec3(0.06, 0.45, 0.7), lit(TIMBER, 1.2), spun * at(0, 1.08, 0))
        if spoke % 2:
            block(wood, Vec3(0.1, 1.2, 0.1), lit(TIMBER, 0.8), spun * at(0, 0, 0.3))
    rod(wood, FORWARD * -1, FORWARD * 0.45, 0.17, lit(TIMBER, 0.6), 8)
    return [wood]


@cache
def seats(radius_m: float, wedge_deg: float, rows: int) -> Piece:
    """One wedge of an amphitheatre, whose centre is the origin. It lies towards -Z, with a stair up one side."""
    part = stone()

    def spot(out_m: float, angle_deg: float) -> tuple[float, float]:
        return out_m * sin_deg(angle_deg), out_m * cos_deg(angle_deg)

    stair_deg = 40 / radius_m
    for row in range(rows):
        near_m, top_m = radius_m + 0.8 * row, 0.36 * (row + 1)
        for number, (a, b) in enumerate(pairwise(stair_deg + (wedge_deg - stair_deg) * step / 3 for step in range(4))):
            outline_m = [spot(near_m, a), spot(near_m, b), spot(near_m + 0.82, b), spot(near_m + 0.82, a)]
            slab(part, outline_m, top_m + 1.5, lit(MARBLE, 0.88 + 0.12 * chance(row, number, 86)),
                 at(0, -1.5, 0) * LYING, 0.04)
            if chance(row, number, 87) < 0.45:
                x, y = spot(near_m + 0.32, (a + b) / 2)
                slab(part, rectangle(0.55, 0.42, 0.08), 0.09, CRIMSON,
                     Frame(Vec3(x, top_m, -y), turn(0, -(a + b) / 2)) * LYING, 0.04)
        for half in range(2):
            low_m = near_m + 0.4 * half
            pillow(part, [spot(low_m, 0), spot(low_m, stair_deg), spot(low_m + 0.45, stair_deg), spot(low_m + 0.45, 0)],
                   lit(SANDSTONE, 0.85), at(0, top_m - 0.3 + 0.18 * half, 0) * LYING, row, bevel_m=0.06)
    return [part]


@cache
def mask(happy: bool) -> Piece:
    """1.2 m high, about its origin."""
    part = stone()
    slab(part, [(0.48, 0.42), (0.25, 0.58), (-0.25, 0.58), (-0.48, 0.42), (-0.46, -0.1), (-0.28, -0.48), (0, -0.62),
                (0.28, -0.48), (0.46, -0.1)], 0.16, GOLD if happy else WHITE, bevel_m=0.07)
    face, flip = at(0, 0, 0.165), 1 if happy else -1
    for x in (-0.2, 0.2):
        decal(part, circle(0.115, 12)[:7], SHADOW, face * Frame(Vec3(x, 0.14), turn(0, 0, 0 if happy else -110 * x)))
    decal(part, circle(0.23, 12)[:7], SHADOW, face * Frame(Vec3(0, -0.28 + 0.11 * flip), turn(0, 0, 90 + 90 * flip)))
    turned(part, [(0.08, 0), (0, 0.1)], lit(GOLD if happy else WHITE, 0.9), face * at(0, -0.01, 0) * STANDING, 3, False)
    return [part]


@cache
def curtain() -> Piece:
    """It hangs 2 m from the origin, a metre and a half wide, and is tied back towards -X."""
    cloth = leafy()

    def corner(fold: int, row: int) -> Corner:
        width_m = (1.5, 1.15, 0.4, 0.6)[row]
        return Corner(Vec3(width_m * fold / 8, -(0, 0.7, 1.35, 2)[row], 0.14 * (fold % 2)), (UP + FORWARD).unit(),
                      lit(CRIMSON, 0.7 + 0.5 * (fold % 2)))

    for fold in range(8):
        for row in range(3):
            cloth.face([corner(fold, row), corner(fold, row + 1), corner(fold + 1, row + 1), corner(fold + 1, row)])
    block(cloth, Vec3(0.46, 0.09, 0.24), GOLD, at(0.2, -1.4, 0.07))
    return [cloth]


@cache
def crane() -> Piece:
    """Shear legs that lean towards +Z with a block on the rope, and a windlass."""
    wood = stone()
    top_m = Vec3(0, 3.3, 1.3)
    for side in (-1, 1):
        rod(wood, Vec3(0.9 * side, -0.2, 0), top_m + Vec3(-0.08 * side, 0.25, 0.1), 0.09, TIMBER)
        hoop(wood, 0.5, 0.09, lit(TIMBER, 0.8), Frame(Vec3(0.45 * side, 0.6, -0.5), turn(0, 0, 90)), 10)
        for spoke in (0, 60, 120):
            block(wood, Vec3(0.06, 1, 0.06), TIMBER, Frame(Vec3(0.45 * side, 0.6, -0.5), turn(spoke)) * at(0, -0.5, 0))
    for share in (0.3, 0.6):
        rod(wood, Vec3(-0.95, 0, 0).toward(top_m, share), Vec3(0.95, 0, 0).toward(top_m, share), 0.06,
            lit(TIMBER, 1.15))
    rod(wood, Vec3(-0.5, 0.6, -0.5), Vec3(0.5, 0.6, -0.5), 0.17, ROPE)
    wire(wood, [Vec3(0, 0.7, -0.5), top_m, top_m - UP * 1.3], 0.028, ROPE, 4)
    load = Frame(top_m - UP * 1.95, turn(0, 25))
    block(wood, Vec3(0.9, 0.62, 0.62), MARBLE, load, 0.03)
    block(wood, Vec3(0.06, 0.66, 0.66), lit(ROPE, 0.7), load * at(0, -0.02, 0))
    return [wood]


@cache
def cart() -> Piece:
    wood = stone()
    block(wood, Vec3(0.95, 0.1, 1.4), TIMBER, at(0, 0.42, 0))
    block(wood, Vec3(0.7, 0.45, 0.9), MARBLE, Frame(Vec3(0, 0.52, -0.1), turn(0, 8)), 0.03)
    for side in (-1, 1):
        rod(wood, Vec3(0.5 * side, 0.42, -0.1), Vec3(0.6 * side, 0.42, -0.1), 0.42, lit(TIMBER, 0.8), 10)
        rod(wood, Vec3(0.35 * side, 0.46, 0.6), Vec3(0.3 * side, 0.08, 1.6), 0.04, lit(TIMBER, 1.2))
    rod(wood, Vec3(-0.68, 0.42, -0.1), Vec3(0.68, 0.42, -0.1), 0.07, SHADOW)
    return [wood]


@cache
def colossus() -> Piece:
    """The sleeping head of one of Pebble's forebears, 2.4 m wide."""
    part = stone()
    lump(part, Vec3(1.2, 0.95, 1), mossy(WHITE, 0.8), at(0, 0.75, 0), cuts=5, square=0.3, rough=0.02, smooth=False)
    for side in (-1, 1):
        line(part, circle(0.24, 12)[7:], 0.08, lit(SHADOW, 1.8),
             Frame(Vec3(0.48 * side, 1.08, 0.99), turn(-10, 14 * side)))
    line(part, circle(0.2, 12)[8:11], 0.06, lit(SHADOW, 1.8), at(0, 0.68, 1.03))
    return [part]


@cache
def obelisk() -> Piece:
    shaft, tip = stone(), gilt()
    block(shaft, Vec3(0.96, 0.35, 0.96), lit(MARBLE, 0.9), bevel_m=0.05)
    turned(shaft, [(0.5, 0.35), (0.34, 2.3)], MARBLE, sides=4, smooth=False)
    turned(tip, [(0.34, 2.3), (0, 2.75)], GOLD, sides=4, smooth=False)
    for y in (0.8, 1.3, 1.8):
        decal(tip, circle(0.11, 4 if y == 1.3 else 8), GOLD, Frame(Vec3(0, y, 0.38 - 0.058 * y), turn(-3.3)))
    return [shaft, tip]


@cache
def fire_bowl() -> Piece:
    """Its coals are 0.7 m up."""
    foot, bowl = stone(), gilt()
    turned(foot, [(0.3, 0), (0.3, 0.1), (0.15, 0.2), (0.13, 0.45)], MARBLE, sides=8, smooth=False)
    turned(bowl, [(0.1, 0.42), (0.34, 0.6), (0.39, 0.74), (0.33, 0.74)], GOLD, sides=10)
    turned(foot, [(0.34, 0.7), (0, 0.72)], SHADOW, sides=10)
    return [foot, bowl]


@cache
def pediment() -> Piece:
    """A gable 8 m wide, on a roof that runs 5 m back."""
    walls, trim = stone(), gilt()
    slab(walls, [(-4, 0), (4, 0), (0, 1.5)], 5, LAPIS, at(0, 0, -4.8))
    for side in (-1, 1):
        slope = Frame(Vec3(2.1 * side, 0.72, 0), turn(0, 0, -20.5 * side))
        block(walls, Vec3(4.6, 0.2, 0.7), MARBLE, slope * at(0, 0, 0.15), 0.04)
        for rib in range(9):
            block(walls, Vec3(4.5, 0.16, 0.5), lit(TERRACOTTA, 1 + 0.15 * (rib % 2)),
                  slope * at(0, 0, -0.45 - 0.52 * rib), 0.1)
    slab(trim, circle(0.3, 12), 0.26, GOLD, at(0, 0.6, 0), 0.03)
    rays(trim, 12, 0.33, 0.6, GOLD, at(0, 0.6, 0.22))
    return [walls, trim]


@cache
def far_isle() -> Piece:
    """Seen only from low cameras. It is about 2 m across until it is scaled."""
    part = Part("isle")
    for seed, (x, z, radii_m) in enumerate(((0, 0, Vec3(1, 0.3, 0.7)), (0.3, 0.1, Vec3(0.45, 0.62, 0.4)),
                                            (-0.4, 0, Vec3(0.35, 0.42, 0.35)))):
        lump(part, radii_m, mossy(SANDSTONE, 0.2), at(x, 0, z), cuts=4, rough=0.09, square=0, smooth=False, seed=seed)
    for x in (-0.06, -0.02, 0.02, 0.06):
        block(part, Vec3(0.02, 0.16, 0.1), MARBLE, at(0.3 + x, 0.54, 0.1))
    slab(part, [(-0.09, 0), (0.09, 0), (0, 0.045)], 0.14, MARBLE, at(0.3, 0.7, 0.03))
    return [part]
