"""Guns, a flashlight and what they use up. One that is held has its grip at the origin, and points along +Z."""

from collections.abc import Iterator

from fittings import BRASS, PALE, RED, SOOT
from raster import Colour, rgb
from scenery import Part
from solids import STANDING, Outline, at, block, hoop, rod, slab, turned
from space import FORWARD, LEFT, UP, Frame, Vec3, about

GUNMETAL = rgb(0x737A8A)
NICKEL = rgb(0xC4C9D2)
WALNUT = rgb(0x96572E)
YELLOW = rgb(0xF2B824)
OLIVE = rgb(0x66763F)


def _steel(name: str) -> Part:
    return Part(name, roughness=0.38, metallic=0.3)


def _side_view(part: Part, outline_m: Outline, width_m: float, colour: Colour) -> None:
    """An outline in Z and Y, anticlockwise, with bevelled cheeks."""
    mirrored_m = [(-z, y) for z, y in reversed(outline_m)]
    for shape_m, yaw_deg in ((outline_m, -90), (mirrored_m, 90)):
        slab(part, shape_m, width_m / 2, colour, Frame(rotation=about(UP, yaw_deg)), width_m / 6)


def _trigger(part: Part, height_m: float, ahead_m: float) -> None:
    hoop(part, 0.021, 0.006, GUNMETAL, at(0, height_m, ahead_m) * Frame(rotation=about(FORWARD, 90)), 10)
    rod(part, Vec3(0, height_m - 0.008, ahead_m + 0.003), Vec3(0, height_m + 0.02, ahead_m - 0.006), 0.003, SOOT)


def revolver() -> list[Part]:
    steel, wood = _steel("steel"), Part("grip", roughness=0.55)
    bore_m = 0.072
    _side_view(wood, [(-0.042, -0.058), (0.006, -0.058), (0.026, 0.03), (-0.012, 0.042), (-0.03, 0.005)], 0.034, WALNUT)
    _side_view(steel, [(-0.012, 0.032), (0.108, 0.028), (0.112, 0.09), (0.022, 0.09), (-0.008, 0.056)], 0.024, NICKEL)
    turned(steel, [(0, 0), (0.023, 0), (0.027, 0.006), (0.027, 0.05), (0.023, 0.056), (0, 0.056)], GUNMETAL,
           at(0, 0.059, 0.038) * STANDING, 6, smooth=False)
    turned(steel, [(0.013, 0), (0.012, 0.13), (0.007, 0.13)], NICKEL, at(0, bore_m, 0.11) * STANDING, 10)
    turned(steel, [(0.007, 0.13), (0, 0.11)], SOOT, at(0, bore_m, 0.11) * STANDING, 10)
    rod(steel, Vec3(0, 0.053, 0.11), Vec3(0, 0.053, 0.19), 0.007, GUNMETAL)
    _side_view(steel, [(0.212, 0.082), (0.237, 0.082), (0.235, 0.096), (0.226, 0.096)], 0.006, RED)
    _side_view(steel, [(0.002, 0.07), (0.018, 0.082), (-0.008, 0.1), (-0.016, 0.094)], 0.009, GUNMETAL)
    _trigger(steel, 0.012, 0.048)
    return [steel, wood]


def shotgun() -> list[Part]:
    steel, wood = _steel("steel"), Part("stock", roughness=0.55)
    _side_view(wood, [(-0.27, -0.075), (-0.05, -0.012), (-0.05, 0.022), (-0.27, 0.03)], 0.042, WALNUT)
    _side_view(wood, [(-0.06, -0.03), (-0.02, -0.03), (0.05, 0.018), (0.05, 0.06), (-0.06, 0.02)], 0.036, WALNUT)
    _side_view(wood, [(-0.288, -0.08), (-0.27, -0.076), (-0.27, 0.031), (-0.288, 0.032)], 0.046, SOOT)
    _side_view(steel, [(0.04, 0.012), (0.2, 0.012), (0.2, 0.076), (0.075, 0.076), (0.04, 0.06)], 0.042, GUNMETAL)
    _side_view(steel, [(0.11, 0.046), (0.175, 0.046), (0.175, 0.066), (0.11, 0.066)], 0.045, NICKEL)
    turned(steel, [(0.015, 0), (0.014, 0.46), (0.01, 0.46)], GUNMETAL, at(0, 0.06, 0.2) * STANDING, 10)
    turned(steel, [(0.01, 0.46), (0, 0.43)], SOOT, at(0, 0.06, 0.2) * STANDING, 10)
    rod(steel, Vec3(0, 0.03, 0.2), Vec3(0, 0.03, 0.57), 0.013, GUNMETAL, 8)
    rod(steel, Vec3(0, 0.07, 0.645), Vec3(0, 0.082, 0.645), 0.004, BRASS)
    ribs_m = [(0.026 if rib % 2 else 0.022, 0.016 * rib) for rib in range(11)]
    turned(wood, [(0, 0), *ribs_m, (0, 0.16)], WALNUT, at(0, 0.027, 0.23) * STANDING, 8)
    _trigger(steel, -0.004, 0.062)
    return [steel, wood]


def flashlight() -> list[Part]:
    case, lens = Part("case", roughness=0.45), Part("lens", glow_rgb=0xFFF0D0)
    turned(case, [(0, -0.085), (0.02, -0.085), (0.021, -0.065)], SOOT, STANDING)
    turned(case, [(0.021, -0.065), (0.018, -0.062), (0.018, 0.06), (0.032, 0.095)], YELLOW, STANDING)
    turned(case, [(0.032, 0.095), (0.035, 0.096), (0.035, 0.122), (0.029, 0.122), (0.029, 0.116)], SOOT, STANDING)
    block(case, Vec3(0.012, 0.006, 0.022), SOOT, at(0, 0.017, 0.04), 0.002)
    turned(lens, [(0.029, 0.116), (0, 0.118)], PALE, STANDING)
    return [case, lens]


def battery() -> list[Part]:
    cells = _steel("cells")
    for x in (-0.036, 0.036):
        turned(cells, [(0, 0), (0.034, 0), (0.034, 0.085)], SOOT, at(x, 0, 0))
        turned(cells, [(0.034, 0.085), (0.034, 0.14), (0.014, 0.14)], YELLOW, at(x, 0, 0))
        turned(cells, [(0.014, 0.14), (0.013, 0.152), (0, 0.152)], NICKEL, at(x, 0, 0))
    return [cells]


def bullets() -> list[Part]:
    carton, brass = Part("carton"), _steel("rounds")
    block(carton, Vec3(0.16, 0.065, 0.11), OLIVE, bevel_m=0.004)
    block(carton, Vec3(0.162, 0.024, 0.112), PALE, at(0, 0.018, 0))
    for x in (-0.048, 0, 0.048):
        for z in (-0.025, 0.025):
            turned(brass, [(0.015, 0.06), (0.015, 0.105)], BRASS, at(x, 0, z), 8)
            turned(brass, [(0.015, 0.105), (0.011, 0.125), (0, 0.138)], NICKEL, at(x, 0, z), 8)
    return [carton, brass]


def shells() -> list[Part]:
    hulls = Part("shells", roughness=0.5)
    lying = at(-0.01, 0.023, 0.06) * Frame(rotation=about(UP, 75) * about(LEFT, 90)) * at(0, -0.06, 0)
    for frame in (at(-0.046, 0, 0), at(0, 0, -0.012), at(0.046, 0, 0), lying):
        turned(hulls, [(0, 0), (0.023, 0), (0.023, 0.005), (0.021, 0.006), (0.021, 0.036)], BRASS, frame, 10)
        turned(hulls, [(0.02, 0.036), (0.02, 0.125), (0.016, 0.128), (0, 0.122)], RED, frame, 10)
    return [hulls]


def guns() -> Iterator[tuple[str, list[Part]]]:
    return ((make.__name__, make()) for make in (revolver, shotgun, flashlight, battery, bullets, shells))
