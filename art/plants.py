"""Trees, bushes and grass. Leaves are cut-out cards, whose normals are those of the mass that they are part of."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from curves import ease, mix
from raster import Colour, blend, chance, clamp, lit, paint_png, rgb
from scenery import Corner, Part
from space import FORWARD, LEFT, UP, Frame, Vec3, about, aim

CARD_PX = 128
CARD_UVS = ((0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0))
GOLDEN_ANGLE_DEG = 137.508
HEART_PROFILE = ((0, -0.72), (0.74, -0.35), (0.74, 0.35), (0, 0.78))
BARK = rgb(0x7A5638)

Ball = tuple[Vec3, float]


@cache
def leaves_png() -> bytes:
    """A pale rosette of pointed leaves."""
    def brush(u: float, v: float) -> Colour:
        shade, cover = 0.9, 0.0
        for leaf in range(count := 34):
            angle = math.radians(leaf * GOLDEN_ANGLE_DEG)
            out = 0.36 * math.sqrt(1 - leaf / count)
            x, y = u - 0.5 - out * math.cos(angle), v - 0.5 - out * math.sin(angle)
            angle += 1.2 * (chance(leaf, 30) - 0.5)
            along = (x * math.cos(angle) + y * math.sin(angle)) / 0.125
            across = y * math.cos(angle) - x * math.sin(angle)
            inside = clamp((0.058 * (1 - along * along) - abs(across)) * CARD_PX / 2 + 0.5) if abs(along) < 1 else 0.0
            if inside > 0:
                tone = 0.82 + 0.12 * chance(leaf, 31) + 0.07 * along
                shade, cover = mix(shade, tone, inside if cover else 1), max(cover, inside)
        return shade, shade, shade, cover

    return paint_png(CARD_PX, CARD_PX, brush)


def _blade(u: float, v: float, blade: int, count: int) -> float:
    """How much of a point one blade of a tuft covers."""
    place = (blade + 0.5) / count - 0.5
    height = (1 - v) / (0.98 - 0.45 * chance(blade, 32) - 0.5 * abs(place))
    middle = 0.5 + place * 0.55 + (place * 0.4 + 0.2 * (chance(blade, 33) - 0.5)) * height * height
    return clamp((0.036 * (1 - height ** 1.6) - abs(u - middle)) * CARD_PX / 2 + 0.5) if height < 1 else 0.0


def grass_png(petal_rgb: int | None) -> bytes:
    heads = [(0.24, 0.36), (0.5, 0.14), (0.76, 0.3)] if petal_rgb else []

    def brush(u: float, v: float) -> Colour:
        green = blend(rgb(0x6AA043), rgb(0xB4D162), 1.15 * (1 - v))
        cover = max(_blade(u, 1 - (1 - v) * (1.6 if heads else 1), blade, 11) for blade in range(11))
        for x, y in heads:
            out, angle = math.hypot(u - x, v - y), math.atan2(v - y, u - x)
            if out < 0.085 + 0.025 * math.cos(5 * angle):
                return *rgb(0xFFC93C if out < 0.035 else petal_rgb or 0), 1.0
            if v > y and abs(u - mix(x, 0.5, 0.6 * ease(y, 1.3, v))) < 0.014:
                cover = 1.0
        return *green, cover

    return paint_png(CARD_PX, CARD_PX, brush)


def _leaf_part(name: str, cutout_png: bytes) -> Part:
    return Part(f"{name}-nocollision", foliage=True, two_sided=True, cutout_png=cutout_png)


def _on_sphere(number: int, count: int) -> Vec3:
    """Evenly spread, but for the underside."""
    up = 1 - 1.75 * (number + 0.5) / count
    return about(UP, number * GOLDEN_ANGLE_DEG).rotate(Vec3(0, up, math.sqrt(1 - up * up)))


def _crown(balls: Sequence[Ball], card_m: float, cards_per_m2: float, colours_rgb: tuple[int, int]) -> list[Part]:
    """Cards all over some balls, with a solid heart in each, so that few cards are needed."""
    low_m, high_m = min(c.y - r for c, r in balls), max(c.y + r for c, r in balls)
    middle_m = Vec3(0, mix(low_m, high_m, 0.35), 0)

    def corner(position_m: Vec3, centre_m: Vec3, uv: tuple[float, float], tone: float) -> Corner:
        normal = ((position_m - centre_m).unit() + (position_m - middle_m).unit() + UP * 0.3).unit()
        height = 0.6 * (position_m.y - low_m) / (high_m - low_m) + 0.3 * normal.y + tone
        return Corner(position_m, normal, blend(rgb(colours_rgb[0]), rgb(colours_rgb[1]), height), uv)

    leaves, heart = _leaf_part("leaves", leaves_png()), Part("heart-nocollision", foliage=True)
    for index, (centre_m, radius_m) in enumerate(balls):
        for number in range(count := round(cards_per_m2 * 4 * math.pi * radius_m ** 2)):
            out = about(UP, 70 * index).rotate(_on_sphere(number, count))
            place_m = centre_m + out * (radius_m * 0.9)
            if any((place_m - other_m).length() < 0.8 * other_radius_m for other_m, other_radius_m in balls):
                continue
            jitter = Vec3(*(chance(index, number, axis) - 0.5 for axis in range(3)))
            facing = aim(out + jitter * 1.3, jitter + FORWARD * 0.01)
            leaves.face([corner(place_m + facing.rotate(Vec3(u - 0.5, 0, v - 0.5)) * card_m, centre_m, (u, v),
                                0.1 + 0.2 * jitter.x) for u, v in CARD_UVS])
        ball = Part("")
        ball.lathe([(radius_m * out, radius_m * up, BARK) for out, up in HEART_PROFILE], 6, Frame(centre_m))
        heart.indices += [len(heart.corners) + number for number in ball.indices]
        heart.corners += [corner(one.position_m, centre_m, (0, 0), -0.2) for one in ball.corners]
    return [heart, leaves]


def _trunk(height_m: float, radius_m: float, boughs_m: Sequence[Vec3] = ()) -> Part:
    trunk = Part("trunk")
    trunk.lathe([(radius_m * 1.7, -0.3, lit(BARK, 0.7)), (radius_m * 1.08, 0.35, lit(BARK, 0.95)),
                 (radius_m * 0.75, height_m, lit(BARK, 0.85))], 7, smooth=True)
    fork_m = UP * (height_m * 0.68)
    for end_m in boughs_m:
        trunk.lathe([(radius_m * 0.6, 0, lit(BARK, 0.9)), (radius_m * 0.25, (end_m - fork_m).length(), lit(BARK, 0.7))],
                    4, Frame(fork_m, aim(end_m - fork_m, LEFT)), smooth=True)
    return trunk


def broadleaf(colours_rgb: tuple[int, int]) -> list[Part]:
    around = [(about(UP, 25 + 90 * side).rotate(Vec3(0, 3.5 + 0.7 * chance(side, 34), 1.35)),
               1.15 + 0.25 * chance(side, 35)) for side in range(4)]
    return [_trunk(3.2, 0.24, [centre_m for centre_m, _ in around]),
            *_crown([(Vec3(0.1, 4.9, 0), 1.5), *around], 1.35, 1.2, colours_rgb)]


def bush() -> list[Part]:
    balls = [(Vec3(0, 0.5, 0), 0.62), (Vec3(0.55, 0.32, 0.15), 0.45), (Vec3(-0.45, 0.3, -0.25), 0.47)]
    return _crown(balls, 0.72, 5.0, (0x356E38, 0x9BC957))


def pine() -> list[Part]:
    """Skirts with ragged hems. It has no cards, so it is cheap enough to fill a hillside."""
    needles = Part("needles-nocollision", foliage=True, two_sided=True)
    points, tiers = 12, 4
    for tier in reversed(range(tiers)):  # Each hides the top of the next, which then need not be shaded.
        share = tier / (tiers - 1)
        hem_m, radius_m = mix(1.2, 5.0, share), mix(1.9, 0.85, share)
        hem = []
        for point in range(points):
            out = about(UP, 360 * point / points + 40 * tier).rotate(FORWARD)
            tip = 1.0 - point % 2
            hem.append(Corner(out * (radius_m * (0.72 + 0.28 * tip)) + UP * (hem_m - 0.25 * tip),
                              (out + UP * 0.7).unit(),
                              blend(rgb(0x2F6B45), rgb(0x6FA857), 0.45 * tip + 0.45 * share)))
        top = Corner(UP * (hem_m + mix(2.4, 1.9, share)), UP, blend(rgb(0x1D4636), rgb(0x4C8A4C), share * share))
        for point in range(points):
            needles.face([top, hem[point - 1], hem[point]])
    return [_trunk(1.8, 0.2), needles]


def tuft(petal_rgb: int | None, width_m: float, height_m: float) -> list[Part]:
    """Crossed cards that lean apart. They are lit as the ground is, so that they belong to it."""
    blades = _leaf_part("blades", grass_png(petal_rgb))
    for card in range(3):
        facing = about(UP, 120 * card) * about(LEFT, 14)
        blades.face([Corner(facing.rotate(Vec3((u - 0.5) * width_m, (1 - v) * height_m - 0.02, 0.04)),
                            UP, (1, 1, 1), (u, v)) for u, v in CARD_UVS])
    return [blades]


def plants() -> Iterator[tuple[str, list[Part]]]:
    makers: dict[str, Callable[[], list[Part]]] = {
        "tree": lambda: broadleaf((0x2F6E3C, 0xA9D152)),
        "maple": lambda: broadleaf((0xB8402C, 0xFFBC42)),
        "pine": pine,
        "bush": bush,
        "grass": lambda: tuft(None, 0.62, 0.42),
        "flowers": lambda: tuft(0xFFF4F0, 0.5, 0.48),
    }
    return ((name, make()) for name, make in makers.items())
