"""What stands in the square. Each collides as one simple shape, too steep on top for anyone to stand on."""

from collections.abc import Iterator

from crowd.houses import COPPER, CREAM, GOLD, OAK, awning
from raster import Colour, lit, rgb
from scenery import Part
from solids import at, ball, block, turned
from space import LEFT, UP, Frame, Vec3, about

SANDSTONE, WATER, TIMBER, IRON = map(rgb, (0xE2D2B0, 0x56B4CC, 0xB07E4C, 0x4A4C58))
GUARD = "guard-hull-invisible-nocamera"

# The colour of each stall's cloth, and of what is in its four trays.
STALLS = {
    "fruit_stall": (0xD8483A, (0xD8362C, 0xF29A2E, 0x9CC43C, 0x7A3C8C)),
    "vegetable_stall": (0x3F9460, (0x6CB048, 0xE87A28, 0xC8A878, 0xC4342C)),
    "bread_stall": (0xF0B232, (0xC88C48, 0xE8C488, 0x9A6234, 0xF2D060)),
}


def _guard(size_m: Vec3) -> Part:
    guard = Part(GUARD)
    block(guard, size_m, CREAM)
    turned(guard, [(0.01, size_m.y), (0, size_m.y + max(size_m.x, size_m.z))], CREAM, sides=3)
    return guard


def fountain() -> list[Part]:
    """Its jet is 4.1 m up, and its pool 0.55 m."""
    stone, water, guard = Part("stone-nocollision"), Part("water-nocollision", roughness=0.15), Part(GUARD)
    stone.lathe([(radius_m, y_m, lit(SANDSTONE, tone)) for radius_m, y_m, tone in (
        (3.6, 0, 0.8), (3.6, 0.15, 0.85), (3.45, 0.2, 0.85), (3.45, 0.6, 0.9), (3.6, 0.65, 1), (3.6, 0.8, 1.05),
        (3.15, 0.8, 1.05), (3.15, 0.5, 0.7))], 12)
    turned(stone, [(0.9, 0.5), (0.8, 0.9), (0.45, 1.1), (0.4, 1.6), (1.5, 2), (1.75, 2.3), (1.55, 2.3), (1.5, 2.2)],
           SANDSTONE, smooth=False)
    turned(stone, [(0.4, 2.2), (0.2, 2.6), (0.2, 3), (0.75, 3.25), (0.9, 3.45), (0.75, 3.45), (0.7, 3.35)], SANDSTONE,
           smooth=False)
    turned(stone, [(0.2, 3.35), (0.08, 3.75)], COPPER, sides=6)
    ball(stone, Vec3(0.2, 0.2, 0.2), GOLD, at(0, 3.9, 0), 8)
    for radius_m, y_m in ((3.2, 0.55), (1.55, 2.25), (0.75, 3.4)):
        water.lathe([(radius_m, y_m, lit(WATER, 0.8)), (0, y_m, lit(WATER, 1.2))], 12)
    turned(guard, [(0, 0), (3.6, 0), (3.6, 1.8), (0, 8)], CREAM)
    return [stone, water, guard]


def stall(cloth: Colour, wares: list[Colour]) -> list[Part]:
    """It sells from both of its long sides."""
    part = Part("stall-nocollision")
    block(part, Vec3(3.2, 0.78, 1.5), lit(cloth, 0.8))
    block(part, Vec3(3.4, 0.08, 1.7), TIMBER, at(0, 0.78, 0))
    for side in (-1, 1):
        block(part, Vec3(0.1, 2.95, 0.1), OAK, at(1.62 * side, 0, 0))
        awning(part, 3.7, 1.35, cloth, Frame(UP * 2.95, about(UP, 90 + 90 * side)))
    for tray, colour in enumerate(wares):
        x_m = 0.76 * (tray - 1.5)
        block(part, Vec3(0.66, 0.12, 1.4), lit(TIMBER, 0.8), at(x_m, 0.86, 0))
        for ware in range(8):
            row, column = divmod(ware, 2)
            turned(part, [(0.12, 0), (0.16, 0.1), (0.1, 0.2), (0, 0.22)], lit(colour, 0.9 + 0.08 * (ware % 3)),
                   at(x_m + 0.3 * (column - 0.5), 0.96, 0.33 * (row - 1.5)), 5)
    return [part, _guard(Vec3(3.4, 1.8, 1.7))]


def bench() -> list[Part]:
    part = Part("bench-nocollision")
    leaning = Frame(Vec3(0, 0.42, -0.24), about(LEFT, -10))
    for slat in range(3):
        block(part, Vec3(2, 0.05, 0.14), TIMBER, at(0, 0.42, 0.16 * slat - 0.12))
    for y_m in (0.16, 0.34):
        block(part, Vec3(2, 0.14, 0.04), TIMBER, leaning * at(0, y_m, 0.04))
    for x_m in (-0.8, 0.8):
        block(part, Vec3(0.08, 0.42, 0.48), IRON, at(x_m, 0, 0))
        block(part, Vec3(0.08, 0.48, 0.05), IRON, leaning * at(x_m, 0, 0))
    return [part, _guard(Vec3(2, 0.9, 0.6))]


def planter() -> list[Part]:
    """A kerb for a tree, whose soil is 0.5 m up."""
    part, guard = Part("planter-nocollision"), Part(GUARD)
    part.lathe([(1.1, 0, lit(SANDSTONE, 0.8)), (1.2, 0.6, SANDSTONE), (0.95, 0.6, SANDSTONE), (0.95, 0.5, OAK)], 8)
    turned(part, [(0.95, 0.5), (0, 0.55)], rgb(0x6C9C44), sides=8)
    turned(guard, [(0, 0), (1.2, 0), (1.2, 0.9), (0, 3)], CREAM, sides=8)
    return [part, guard]


def street_furniture() -> Iterator[tuple[str, list[Part]]]:
    yield from ((make.__name__, make()) for make in (fountain, bench, planter))
    for name, (cloth_rgb, wares_rgb) in STALLS.items():
        yield name, stall(rgb(cloth_rgb), [rgb(ware_rgb) for ware_rgb in wares_rgb])
