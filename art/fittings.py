"""What a character presses, pulls, opens and carries. Whatever moves is a node of its own."""

from collections.abc import Iterator

from raster import Colour, lit, rgb
from scenery import Part
from solids import LYING, STANDING, at, ball, block, circle, hoop, rectangle, rod, slab, turned
from space import FORWARD, UP, Frame, Vec3, about

IRON = rgb(0x4A4C58)
STEEL = rgb(0x9AA0AC)
BRASS = rgb(0xE0B050)
RED = rgb(0xE0453A)
OAK = rgb(0xA9743F)
SOOT = rgb(0x1C1C22)
PALE = rgb(0xF4F2EC)
WHITE = rgb(0xFFFFFF)

WORKING_FACE_M = 0.06
LEVER_PIVOT_M = Vec3(0, 0, 0.05)
LEVER_KNOB_M = Vec3(0, 0.17, 0.19)
MARKER_HEIGHT_M = 0.02


def _metal(name: str) -> Part:
    return Part(name, roughness=0.45, metallic=0.35)


def _wall_plate(width_m: float, height_m: float, colour: Colour) -> Part:
    plate = _metal("plate")
    slab(plate, rectangle(width_m, height_m, 0.022), 0.018, colour, bevel_m=0.006)
    for x, y in rectangle(width_m - 0.056, height_m - 0.056):
        turned(plate, [(0.009, 0), (0.006, 0.005), (0, 0.006)], STEEL, at(x, y, 0.018) * STANDING, 6)
    return plate


def button() -> list[Part]:
    plate, cap = _wall_plate(0.2, 0.2, IRON), Part("cap", roughness=0.35)
    turned(plate, [(0.074, 0.018), (0.068, 0.03), (0.056, 0.03), (0.056, 0.018)], BRASS, STANDING, 16)
    turned(cap, [(0.053, 0.01), (0.053, 0.05), (0.042, 0.058), (0, WORKING_FACE_M)], RED, STANDING, 16)
    return [plate, cap]


def lever() -> list[Part]:
    plate, handle = _wall_plate(0.17, 0.3, IRON), _metal("handle")
    slab(plate, rectangle(0.04, 0.2, 0.012), 0.02, SOOT)
    for x in (-0.036, 0.036):
        slab(plate, rectangle(0.024, 0.13), 0.05, BRASS, at(x, 0, 0), 0.004)
        rod(plate, LEVER_PIVOT_M + Vec3(x - 0.0125), LEVER_PIVOT_M + Vec3(x + 0.0125), 0.042, BRASS, 12)
    rod(handle, LEVER_PIVOT_M - Vec3(0.058), LEVER_PIVOT_M + Vec3(0.058), 0.017, STEEL, 8)
    rod(handle, LEVER_PIVOT_M, LEVER_KNOB_M, 0.013, STEEL, 8)
    ball(handle, Vec3(0.038, 0.038, 0.038), RED, Frame(LEVER_KNOB_M), 12)
    return [plate, handle]


def pressure_plate() -> list[Part]:
    rim, pad = _metal("rim"), _metal("pad")
    block(rim, Vec3(1.2, 0.016, 1.2), IRON, bevel_m=0.01)
    for quarter in range(4):
        side = Frame(rotation=about(UP, 90 * quarter))
        block(rim, Vec3(1.1, 0.03, 0.08), IRON, side * at(0.04, 0, 0.55), 0.012)
        slab(pad, [(-0.09, 0.43), (0, 0.33), (0.09, 0.43)], 0.002, IRON, side * at(0, 0.058, 0) * LYING)
    slab(pad, rectangle(1, 1, 0.04), 0.058, BRASS, LYING, 0.015)
    for outer_m, inner_m in ((0.27, 0.21), (0.11, 0)):
        turned(pad, [(outer_m, 0.06), (inner_m, 0.06)], IRON, sides=24)
    return [rim, pad]


def door() -> list[Part]:
    """The ironwork is kept out of collisions, so that it snags nobody."""
    leaf, ironwork = Part("leaf-box", roughness=0.7), _metal("ironwork-nocollision")
    knobs = _metal("knobs-nocollision")
    block(leaf, Vec3(1.1, 2.2, 0.05), lit(OAK, 0.72))
    for x in (-0.47, 0.47):
        block(leaf, Vec3(0.16, 2.2, 0.08), OAK, at(x, 0, 0))
    for y, height_m in ((0, 0.24), (0.91, 0.18), (2.04, 0.16)):
        block(leaf, Vec3(0.78, height_m, 0.08), lit(OAK, 0.95), at(0, y, 0))
    block(leaf, Vec3(0.1, 1.8, 0.076), OAK, at(0, 0.24, 0))
    for side in (Frame(), Frame(rotation=about(UP, 180))):
        for x in (-0.22, 0.22):
            for y, height_m in ((0.575, 0.59), (1.565, 0.87)):
                slab(leaf, rectangle(0.27, height_m), 0.038, lit(OAK, 0.9), side * at(x, y, 0), 0.013)
        knob = at(0.42, 1, 0) * side
        slab(ironwork, rectangle(0.075, 0.17, 0.02), 0.046, BRASS, knob, 0.003)
        turned(knobs, [(0.013, 0.04), (0.013, 0.08)], BRASS, knob * STANDING, 8)
        ball(knobs, Vec3(0.042, 0.032, 0.026), BRASS, knob * at(0, 0, 0.09))
    for y in (0.3, 1.75):
        block(ironwork, Vec3(0.14, 0.12, 0.088), IRON, at(-0.482, y, 0))
    return [leaf, ironwork, knobs]


def gate() -> list[Part]:
    bars = _metal("bars-box")
    for x in (-0.95, 0.95):
        block(bars, Vec3(0.1, 2.5, 0.12), IRON, at(x, 0, 0), 0.02)
    for y in (0.14, 1.2, 2.1):
        block(bars, Vec3(1.8, 0.08, 0.08), IRON, at(0, y, 0))
    for bar in range(-4, 5):
        turned(bars, [(0, 0), (0.022, 0.08), (0.022, 2.3)], lit(IRON, 1.25), at(bar * 0.185, 0, 0), 6)
        turned(bars, [(0.022, 2.3), (0.045, 2.35), (0, 2.5)], BRASS, at(bar * 0.185, 0, 0), 4, smooth=False)
        rod(bars, Vec3(bar * 0.185, 1.24, -0.05), Vec3(bar * 0.185, 1.24, 0.05), 0.02, BRASS)
    return [bars]


def lift() -> list[Part]:
    deck = Part("deck-box", roughness=0.7)
    block(deck, Vec3(1.9, 0.17, 1.9), SOOT, at(0, -0.19, 0))
    for plank in range(7):
        block(deck, Vec3(0.24, 0.04, 1.72), lit(OAK, 0.88 + 0.05 * (plank * 3 % 4)),
              at((plank - 3) * 0.246, -0.04, 0), 0.006)
    for quarter in range(4):
        side = Frame(rotation=about(UP, 90 * quarter))
        block(deck, Vec3(1.72, 0.2, 0.14), IRON, side * at(0, -0.2, 0.93), 0.012)
        block(deck, Vec3(0.14, 0.2, 0.14), BRASS, side * at(0.93, -0.2, 0.93), 0.012)
    return [deck]


def lamp() -> list[Part]:
    """All but the bulb is dark, so that it stays dark when the whole model glows."""
    bracket, bulb = _metal("bracket"), Part("bulb", roughness=0.3)
    dark = lit(IRON, 0.6)
    slab(bracket, rectangle(0.11, 0.3, 0.035), 0.02, dark, at(0, -0.07, 0), 0.006)
    rod(bracket, Vec3(0, -0.17, 0.01), Vec3(0, -0.12, 0.18), 0.012, dark)
    turned(bracket, [(0, -0.17), (0.02, -0.14), (0.022, -0.11), (0.06, -0.07)], dark, at(0, 0, 0.18))
    turned(bracket, [(0.04, 0.08), (0.012, 0.105), (0, 0.135)], dark, at(0, 0, 0.18))
    ball(bulb, Vec3(0.09, 0.09, 0.09), rgb(0xFFF0D2), at(0, 0, 0.18), 14)
    return [bracket, bulb]


def key_lock() -> list[Part]:
    plate, barrel = _wall_plate(0.2, 0.22, IRON), _metal("barrel")
    turned(plate, [(0.076, 0.018), (0.066, 0.042), (0, 0.042)], STEEL, STANDING, 16)
    turned(barrel, [(0.054, 0.04), (0.054, 0.054), (0.048, 0.059), (0, 0.059)], BRASS, STANDING, 16)
    slab(barrel, circle(0.016, 10), WORKING_FACE_M, SOOT, at(0, 0.014, 0))
    slab(barrel, [(-0.014, -0.033), (0.014, -0.033), (0.005, 0.01), (-0.005, 0.01)], WORKING_FACE_M, SOOT)
    return [plate, barrel]


def keycard_pad() -> list[Part]:
    plate, face = _metal("plate"), Part("face", roughness=0.3)
    slab(plate, rectangle(0.17, 0.23, 0.02), 0.057, IRON, bevel_m=0.012)
    slab(face, rectangle(0.122, 0.125, 0.008), 0.058, SOOT, at(0, -0.026, 0))
    slab(face, rectangle(0.086, 0.056, 0.005), 0.059, rgb(0x6FD0E0), at(0, -0.026, 0))
    slab(face, rectangle(0.086, 0.011), WORKING_FACE_M, SOOT, at(0, -0.014, 0))
    slab(face, rectangle(0.1, 0.022, 0.007), WORKING_FACE_M, PALE, at(0, 0.07, 0))
    return [plate, face]


def key() -> list[Part]:
    metal = _metal("key")
    hoop(metal, 0.022, 0.012, PALE, at(0, 0.007, -0.052))
    rod(metal, Vec3(0, 0.007, -0.032), Vec3(0, 0.007, 0.08), 0.0055, PALE)
    rod(metal, Vec3(0, 0.007, -0.022), Vec3(0, 0.007, -0.012), 0.007, lit(PALE, 0.85))
    for z, length_m in ((0.046, 0.026), (0.057, 0.016), (0.068, 0.026)):
        block(metal, Vec3(length_m, 0.006, 0.011), PALE, at(length_m / 2, 0.004, z))
    return [metal]


def keycard() -> list[Part]:
    card = Part("card", roughness=0.4)
    slab(card, rectangle(0.08, 0.12, 0.006), 0.004, PALE, LYING)
    block(card, Vec3(0.014, 0.006, 0.119), SOOT, at(0.022, -0.001, 0))
    slab(card, rectangle(0.02, 0.024, 0.004), 0.005, BRASS, at(-0.012, 0, 0.034) * LYING)
    for x in (-0.004, -0.02):
        block(card, Vec3(0.005, 0.005, 0.055), STEEL, at(x, 0, -0.02))
    return [card]


def pickup() -> list[Part]:
    """A parcel, tied with a bow."""
    parcel = Part("parcel", roughness=0.6)
    block(parcel, Vec3(0.13, 0.08, 0.13), rgb(0xEAD9B0))
    block(parcel, Vec3(0.138, 0.028, 0.138), PALE, at(0, 0.076, 0), 0.004)
    for size_m in (Vec3(0.14, 0.106, 0.024), Vec3(0.024, 0.106, 0.14)):
        block(parcel, size_m, RED, bevel_m=0.004)
    for side in (-1, 1):
        ball(parcel, Vec3(0.028, 0.014, 0.016), RED, Frame(Vec3(0.024 * side, 0.12), about(FORWARD, 28 * side)), 8)
    return [parcel]


def glass() -> list[Part]:
    """A tumbler, two thirds full."""
    tumbler = Part("glass", roughness=0.12)
    turned(tumbler, [(0, 0), (0.029, 0), (0.0295, 0.012)], PALE, sides=14)
    turned(tumbler, [(0.0295, 0.012), (0.036, 0.105), (0, 0.105)], rgb(0xC9791E), sides=14)
    turned(tumbler, [(0.036, 0.105), (0.039, 0.15), (0.036, 0.15), (0.033, 0.105)], rgb(0xD5E6EC), sides=14)
    return [tumbler]


def chair() -> list[Part]:
    """It faces +Z, with its seat 0.45 m up."""
    seat, back, legs = (Part(name, roughness=0.7) for name in ("seat-box", "back-box", "legs-box"))
    block(seat, Vec3(0.44, 0.04, 0.4), OAK, at(0, 0.41, -0.01), 0.01)
    for x in (-0.19, 0.19):
        block(back, Vec3(0.04, 0.47, 0.035), lit(OAK, 0.85), at(x, 0.45, -0.2))
        for z in (-0.2, 0.16):
            block(legs, Vec3(0.04, 0.41, 0.035), lit(OAK, 0.85), at(x, 0, z))
    for y in (0.62, 0.8):
        block(back, Vec3(0.34, 0.09, 0.02), OAK, at(0, y, -0.2))
    return [seat, back, legs]


def _marker(name: str, outer_m: float, inner_m: float, sides: int) -> list[Part]:
    marker = Part(f"{name}-nocollision")
    turned(marker, [(outer_m, MARKER_HEIGHT_M), (inner_m, MARKER_HEIGHT_M)], WHITE, sides=sides)
    return [marker]


def ring() -> list[Part]:
    return _marker("ring", 0.35, 0.28, 32)


def dot() -> list[Part]:
    return _marker("dot", 0.05, 0, 12)


def pyramid() -> list[Part]:
    """It points down, with its tip at the origin."""
    marker = Part("pyramid-nocollision")
    turned(marker, [(0, 0), (0.2, 0.34), (0, 0.34)], WHITE, sides=4, smooth=False)
    return [marker]


def fittings() -> Iterator[tuple[str, list[Part]]]:
    return ((make.__name__, make()) for make in (button, lever, pressure_plate, door, gate, lift, lamp, key_lock,
                                                 keycard_pad, key, keycard, pickup, glass, chair, ring, dot, pyramid))
