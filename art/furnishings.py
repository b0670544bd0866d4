"""Small props that make a place look lived in."""

from collections.abc import Iterator

from raster import lit, rgb
from scenery import Corner, Part
from space import FORWARD, UP, Vec3

IRON = rgb(0x4A4C58)
STONE = rgb(0xB9AE9A)
OAK = rgb(0xA9743F)
FLAG_COLOURS_RGB = (0xE8543F, 0xFFC93C, 0x2FA7A8, 0xFFF4E0)


def _iron(name: str) -> Part:
    return Part(name, roughness=0.5, metallic=0.6)


def lamp_post() -> list[Part]:
    """The middle of the glass is 2.6 m up."""
    post, glass = _iron("post-hull"), Part("glass-nocollision", glow_rgb=0xFFB65C)
    post.lathe([(r, y, IRON) for r, y in (
        (0.16, 0), (0.14, 0.25), (0.06, 0.4), (0.04, 2.3), (0.15, 2.42), (0, 2.42))], 6)
    post.lathe([(r, y, IRON) for r, y in ((0, 2.78), (0.29, 2.78), (0.06, 2.98), (0, 3.12))], 6)
    glass.lathe([(0.12, 2.42, rgb(0xFFE2B0)), (0.2, 2.78, rgb(0xFFE2B0))], 6)
    return [post, glass]


def brazier() -> list[Part]:
    """Its coals are 1 m up."""
    foot, bowl, coals = Part("foot"), _iron("bowl-hull"), Part("coals-nocollision", glow_rgb=0xD84A10)
    foot.lathe([(r, y, STONE) for r, y in ((0.36, 0), (0.36, 0.14), (0.2, 0.24), (0.16, 0.7))], 8)
    bowl.lathe([(r, y, IRON) for r, y in (
        (0, 0.68), (0.24, 0.7), (0.42, 0.92), (0.46, 1.02), (0.39, 1.02), (0.35, 0.92))], 8)
    coals.lathe([(0.37, 0.94, rgb(0x30140C)), (0, 1.04, rgb(0x30140C))], 8)
    return [foot, bowl, coals]


def barrel() -> list[Part]:
    staves, hoops = Part("staves"), _iron("hoops-nocollision")
    staves.lathe([(r, y, lit(OAK, tone)) for r, y, tone in (
        (0, 0, 0.7), (0.31, 0, 0.75), (0.39, 0.3, 0.95), (0.39, 0.62, 1.0), (0.31, 0.92, 0.95), (0.27, 0.92, 1.1),
        (0.27, 0.87, 0.6), (0, 0.87, 0.95))], 12)
    for low, high in (((0.353, 0.13), (0.374, 0.21)), ((0.374, 0.71), (0.353, 0.79))):
        hoops.lathe([(*low, IRON), (*high, IRON)], 12)
    return [staves, hoops]


def bunting() -> list[Part]:
    """A string of flags, 8 m long. It hangs between two points 4 m to either side of the origin along X."""
    flags = Part("flags-nocollision", foliage=True, two_sided=True)

    def on_string(share: float) -> Vec3:
        return Vec3(8 * share - 4, -2.8 * share * (1 - share), 0)

    def add(points_m: list[Vec3], colour_rgb: int) -> None:
        flags.face([Corner(point_m, (UP + FORWARD * 0.1).unit(), rgb(colour_rgb)) for point_m in points_m])

    for flag in range(count := 17):
        start_m, left_m, right_m, end_m = (on_string((flag + share) / count) for share in (0, 0.12, 0.88, 1))
        add([start_m, end_m, end_m + UP * 0.02, start_m + UP * 0.02], 0x5A4632)
        add([left_m, left_m.toward(right_m, 0.5) - UP * 0.42, right_m], FLAG_COLOURS_RGB[flag % len(FLAG_COLOURS_RGB)])
    return [flags]


def furnishings() -> Iterator[tuple[str, list[Part]]]:
    return ((make.__name__, make()) for make in (lamp_post, brazier, barrel, bunting))
