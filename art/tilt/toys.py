"""The pieces of the puzzles. A crate and its plate are red and square; a ball and its plate are blue and round."""

from collections.abc import Iterator

from fittings import LEVER_KNOB_M, LEVER_PIVOT_M
from raster import chance, lit, rgb
from scenery import Part
from solids import LYING, STANDING, at, ball, block, circle, rectangle, rod, slab, turned
from space import LEFT, UP, Frame, Vec3, about, turn
from tilt.gltf import model_glb
from tilt.masonry import archway
from tilt.stuff import (CRIMSON, GOLD, LAPIS, MARBLE, SANDSTONE, SHADOW, SLATE, TERRACOTTA, border, decal, gilt, line,
                        lump, plain, rays, stone)

VERDIGRIS = rgb(0x3C9088)
CRATE_WIDTH_M = 0.96


def _diamond(part: Part, frame: Frame) -> None:
    border(part, circle(0.3, 4), 0.7, GOLD, frame)
    decal(part, circle(0.1, 4), GOLD, frame)


def stone_crate() -> list[Part]:
    """Its bounds are exactly the box that it collides as."""
    body, inlay = stone(), gilt()
    half_m, carved = CRATE_WIDTH_M / 2, lit(TERRACOTTA, 0.72)
    for half in (at(0, 0.5, 0) * LYING, at(0, 0.5, 0) * STANDING):
        slab(body, rectangle(CRATE_WIDTH_M - 0.008, CRATE_WIDTH_M - 0.008, 0.045), 0.496, TERRACOTTA, half, 0.04)
    for face in (*(Frame(rotation=about(UP, 90 * quarter)) * at(0, 0.5, half_m) for quarter in range(4)),
                 at(0, 1, 0) * LYING, STANDING):
        border(body, rectangle(0.78, 0.78), 0.9, carved, face)
        _diamond(inlay, face)
    return [body, inlay]


def stone_ball() -> list[Part]:
    body, inlay = stone(), gilt()
    lump(body, Vec3(1, 1, 1) * 0.445, lambda _: LAPIS, cuts=5, rough=0, square=0)
    for axis in (turn(), turn(90), turn(0, 0, 90)):
        for end in (Frame(rotation=axis), Frame(rotation=axis * about(LEFT, 180))):
            turned(inlay, [(0.2, 0.403), (0.145, 0.426)], GOLD, end, 14)
            turned(inlay, [(0.06, 0.444), (0, 0.45)], GOLD, end, 8)
    return [body, inlay]


def plate() -> list[Part]:
    rim, pad = stone("rim"), stone("pad")
    slab(rim, rectangle(0.98, 0.98), 0.008, SHADOW, LYING)
    slab(pad, rectangle(0.88, 0.88), 0.026, TERRACOTTA, LYING, 0.016)
    border(pad, rectangle(0.8, 0.8), 0.88, GOLD, at(0, 0.03, 0) * LYING)
    _diamond(pad, at(0, 0.03, 0) * LYING)
    return [rim, pad]


def ball_plate() -> list[Part]:
    rim, pad = stone("rim"), stone("pad")
    slab(rim, circle(0.49, 20), 0.008, SHADOW, LYING)
    slab(pad, circle(0.44, 20), 0.026, LAPIS, LYING, 0.016)
    for radius_m, inner in ((0.4, 0.88), (0.21, 0.7), (0.06, 0.01)):
        border(pad, circle(radius_m, 20), inner, GOLD, at(0, 0.03, 0) * LYING)
    return [rim, pad]


def lever() -> list[Part]:
    """The stock lever's pivot and grip, on a sun that can be seen from across a room."""
    boss, handle = gilt("plate"), Part("handle", roughness=0.5)
    slab(boss, circle(0.27, 16), 0.04, GOLD, bevel_m=0.02)
    rays(boss, 12, 0.27, 0.46, GOLD, at(0, 0, 0.02))
    slab(boss, rectangle(0.1, 0.38, 0.03), 0.045, SHADOW)
    rod(handle, LEVER_PIVOT_M, LEVER_KNOB_M, 0.035, VERDIGRIS)
    ball(handle, Vec3(0.09, 0.09, 0.09), CRIMSON, Frame(LEVER_KNOB_M))
    return [boss, handle]


def gate() -> list[Part]:
    """One metre of a row. Its top rail is broad, to be seen from above, and still shows when it has sunk."""
    bars, trim = Part("bars", roughness=0.6), gilt()
    for x in (-0.375, -0.125, 0.125, 0.375):
        turned(bars, [(0.055, 0), (0.055, 1.06)], VERDIGRIS, at(x, 0, 0), 6)
        block(trim, Vec3(0.12, 0.02, 0.12), GOLD, Frame(Vec3(x, 1.18, 0), about(UP, 45)), 0.015)
    block(bars, Vec3(1, 0.14, 0.3), lit(VERDIGRIS, 1.12), at(0, 1.04, 0), 0.025)
    block(bars, Vec3(1, 0.1, 0.2), VERDIGRIS, at(0, 0.1, 0), 0.025)
    for face in (Frame(), Frame(rotation=about(UP, 180))):
        slab(trim, circle(0.14, 10), 0.08, GOLD, face * at(0, 0.62, 0), 0.02)
        rays(trim, 8, 0.15, 0.29, GOLD, face * at(0, 0.62, 0.06))
    return [bars, trim]


def bridge() -> list[Part]:
    """2 m by 6, with its top at the origin."""
    deck, trim = stone(), gilt()
    for z in (-2, 0, 2):
        block(deck, Vec3(2, 0.396, 2), VERDIGRIS, at(0, -0.4, z), 0.05)
        top = at(0, 0, z) * LYING
        border(trim, rectangle(1.7, 1.7), 0.93, GOLD, top)
        decal(trim, circle(0.24, 12), GOLD, top)
        rays(trim, 12, 0.3, 0.6, GOLD, top)
    return [deck, trim]


def cracked_wall() -> list[Part]:
    """Loose stones, with light behind the cracks."""
    stones, light = stone(), Part("cracks", glow_rgb=0xFF9A3C)
    block(light, Vec3(0.8, 1.08, 0.8), TERRACOTTA)
    for number, (x, y, z) in enumerate((x, y, z) for x in (-1, 1) for y in (0, 1) for z in (-1, 1)):
        lump(stones, Vec3(0.245, 0.31, 0.245), plain(lit(rgb(0xB08E74), 0.85 + 0.3 * chance(number, 51))),
             Frame(Vec3(0.255 * x, 0.29 + 0.6 * y, 0.255 * z), turn(4 * x, 14 * chance(number, 52) - 7, 4 * z)),
             cuts=2, square=0.72, rough=0.07, smooth=False, seed=number)
    return [stones, light]


def arch() -> list[Part]:
    """The way on: 2 m clear, under a gilded sun."""
    trim = gilt()
    for face in (Frame(), Frame(rotation=about(UP, 180))):
        slab(trim, circle(0.17, 10), 0.41, GOLD, face * at(0, 2.42, 0), 0.03)
        rays(trim, 10, 0.19, 0.34, GOLD, face * at(0, 2.42, 0.39))
    return [*archway(2, 1.2, 0.66, MARBLE), trim]


def sun_disc() -> list[Part]:
    """It faces +Z, with the middle of the node `disc` 1.5 m up."""
    stand, disc = stone("stand"), gilt("disc")
    block(stand, Vec3(1.3, 0.2, 0.7), SLATE, bevel_m=0.04)
    slab(stand, [(-0.45, 0.2), (0.45, 0.2), (0.16, 0.95), (-0.16, 0.95)], 0.36, lit(SLATE, 0.85), at(0, 0, -0.26), 0.03)
    face = Frame(Vec3(0, 1.5, 0), turn(-18))
    for side in (face, face * Frame(rotation=about(UP, 180))):
        turned(disc, [(0.68, 0), (0.68, 0.08), (0.6, 0.12), (0.56, 0.08), (0, 0.13)], GOLD, side * STANDING, 24)
        for ray in range(16):
            slab(disc, [(-0.13, 0.62), (0.13, 0.62), (0, 1.15 - 0.2 * (ray % 2))], 0.05,
                 rgb(0xFFA838) if ray % 2 else GOLD,
                 side * Frame(rotation=turn(0, 0, 22.5 * ray)), 0.02)
    features = face * at(0, 0, 0.135)
    for x in (-0.22, 0.22):
        line(disc, circle(0.11, 16)[9:], 0.04, TERRACOTTA, features * at(x, 0.17, 0))
        ball(disc, Vec3(0.08, 0.06, 0.02), rgb(0xFF9A50), features * at(x * 1.55, -0.1, -0.035), 8)
    line(disc, [(x, y - 0.08) for x, y in circle(0.22, 16)[10:15]], 0.045, TERRACOTTA, features)
    block(stand, Vec3(0.5, 0.06, 0.3), SANDSTONE, at(0, 0.2, 0.18), 0.02)
    return [stand, disc]


def toys() -> Iterator[tuple[str, bytes]]:
    return ((make.__name__, model_glb(make())) for make in (stone_crate, stone_ball, plate, ball_plate, lever, gate,
                                                            bridge, cracked_wall, arch, sun_disc))
