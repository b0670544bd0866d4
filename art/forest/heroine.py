"""Wren: the stock body, under a cape, with a sword in her right hand."""

from curves import mix
from forest.clay import (MATTE, THIN, Finish, Knot, Patch, Shape, Spot, ball, bound, box, facet, framed, glowing,
                         joined, mixed, placed, shaded, sheet, smoothed, spun, tube)
from forest.gltf import creature_glb
from forest.heroine_clips import heroine_clips
from forest.posing import BLADE_IN_HAND, hang
from make import character_mesh
from palette import Swatch
from skeleton import Skeleton
from space import FORWARD, LEFT, UP, Frame, Vec3, aim, cos_deg, sin_deg
from surface import Weights, shared
from variants import COLOURS_RGB, Build, Hair, Outfit, Variant

CAPE, HEM, STEEL, GOLD, LEATHER = 0xF0A52E, 0xFFE9B8, 0xC9D6E6, 0xF0C24B, 0x5A3722

WREN = Variant(
    "wren",
    Build(torso=0.95, head=0.97, shoulders=0.86, waist=0.78, hips=0.98, limbs=0.84, hands=0.88, feet=0.88,
          arm_spread_deg=3),
    Outfit(long_sleeves=True, pouch=False), Hair.PONYTAIL,
    {Swatch.SKIN: 0xF5C6A2, Swatch.BLUSH: 0xF0A98C, Swatch.HAIR: 0xA63A22, Swatch.IRIS: 0x2F9C7A, Swatch.TOP: 0xF0EADC,
     Swatch.TRIM: 0x8A5430, Swatch.ACCENT: CAPE, Swatch.TROUSERS: 0x3D5A8C, Swatch.BOOT: 0x7A4A2C})


def stock_body(variant: Variant, skeleton: Skeleton) -> Shape:
    mesh = character_mesh(variant, skeleton)
    colours_rgb = {swatch.uv(): colour_rgb for swatch, colour_rgb in {**COLOURS_RGB, **variant.colours_rgb}.items()}
    spots = [Spot(one.point.position_m, colours_rgb[one.uv], one.point.weights, one.normal) for one in mesh.vertices]
    return [Patch([spots[index] for index in mesh.indices[first:first + 3]], MATTE)
            for first in range(0, len(mesh.indices), 3)]


def _cape() -> Shape:
    """Pleated, with a pale hem that comes to a point."""
    def row(height_m: float, half_width_m: float, back_m: float, weights: Weights, colour_rgb: int) -> list[Spot]:
        fall = (1.36 - height_m) / 0.75
        spots = []
        for column in range(9):
            angle_deg, pleat = (column - 4) * mix(22, 15, fall), column % 2
            at_m = Vec3(-half_width_m * sin_deg(angle_deg), height_m + 0.035 * fall * abs(column - 4),
                        -back_m * cos_deg(angle_deg) - 0.01 + 0.045 * fall * pleat)
            spots.append(Spot(at_m, shaded(colour_rgb, 1 - 0.22 * fall * pleat), weights))
        return spots

    low = mixed(CAPE, 0xD9651E, 0.6)
    return smoothed(sheet([
        row(0.58, 0.31, 0.27, {"cape_3": 1}, HEM), row(0.625, 0.305, 0.262, {"cape_3": 1}, HEM),
        row(0.63, 0.305, 0.261, {"cape_3": 1}, low), row(0.82, 0.27, 0.225, shared("cape_2", "cape_3", 0.5), low),
        row(1.04, 0.23, 0.18, shared("cape_1", "cape_2", 0.5), CAPE),
        row(1.24, 0.19, 0.145, shared("chest", "cape_1", 0.6), CAPE), row(1.325, 0.15, 0.115, {"chest": 1}, CAPE),
        row(1.365, 0.08, 0.07, {"chest": 1}, CAPE)], THIN))


def _sword() -> Shape:
    """Its grip is at the origin, and it points up."""
    blade = tube([Knot(UP * height_m, half_width_m, STEEL) for height_m, half_width_m in
                  ((0.09, 0.05), (0.25, 0.046), (0.74, 0.064), (0.95, 0))], 6, Finish("steel", 0.35, 0x2A3850, 1.5),
                 smooth=False, flat=0.22)
    fuller = joined(facet([Spot(Vec3(x, y, z_m), 0) for x, y in ((0, 0.13), (0.012, 0.4), (0, 0.76), (-0.012, 0.4))],
                          glowing(0x7FD8FF)) for z_m in (0.0145, -0.0145))
    guard = tube([Knot(Vec3(x, y, 0), radius_m, GOLD) for x, y, radius_m in
                  ((-0.14, 0.125, 0), (-0.09, 0.085, 0.022), (0, 0.08, 0.03), (0.09, 0.085, 0.022), (0.14, 0.125, 0))],
                 4, across=FORWARD)
    grip = spun([(0, -0.14, GOLD), (0.03, -0.11, GOLD), (0.016, -0.08, GOLD), (0.016, -0.079, LEATHER),
                 (0.018, 0.07, LEATHER)], 5)
    return blade + fuller + guard + grip


def heroine() -> bytes:
    skeleton = Skeleton(WREN.build)
    hang(skeleton, "cape_1", "chest", Vec3(0, 1.29, -0.12))
    hang(skeleton, "cape_2", "cape_1", Vec3(0, 1.04, -0.18))
    hang(skeleton, "cape_3", "cape_2", Vec3(0, 0.82, -0.22))
    fist = skeleton.rest("right_hand") * Frame(Vec3(0.025, -0.085, 0), aim(BLADE_IN_HAND, LEFT))
    plates = joined(placed(spun([(0.078, 0, GOLD), (0.074, 0.012, STEEL), (0.05, 0.05, STEEL), (0, 0.065, STEEL)], 7),
                           Vec3(0.012 + 0.012 * step, -0.005 - 0.045 * step, 0), roll_deg=-55, scale=1 - 0.1 * step)
                    for step in range(2))
    hood = ball(Vec3(0, 1.31, -0.135), Vec3(0.125, 0.085, 0.06), shaded(CAPE, 0.9), 7)
    brooch = box(Vec3(0, 1.3, 0.1), Vec3(0.04, 0.04, 0.02), 0, glowing(0x7FD8FF))
    shape = (stock_body(WREN, skeleton) + _cape() + bound(hood + brooch, "chest") +
             bound(framed(_sword(), fist), "right_hand") +
             bound(framed(plates, skeleton.rest("left_upper_arm")), "left_upper_arm"))
    return creature_glb("wren", shape, skeleton, heroine_clips(skeleton))
