"""The trees of the Witherwood. Their crowns start above the camera, so that only trunks stand in a fight's way."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from curves import ease, mix
from forest.cards import frond_png, spray_png, strands_png
from forest.clay import (Finish, Knot, Patch, Shape, Spot, ball, bend, changed, dabbed, glowing, heading, joined, mixed,
                         shaded, spike, spun, tube)
from plants import CARD_UVS, GOLDEN_ANGLE_DEG, leaves_png
from space import UP, Vec3

MOSS = 0x4E8A58
HEART = Finish("heart", foliage=True)

Colours = tuple[int, int]  # In the shade, and in the light.


def leafy(picture: Callable[[], bytes]) -> Finish:
    return Finish("leaves", foliage=True, two_sided=True, cutout=picture)


def card(root_m: Vec3, tip_m: Vec3, half_width_m: Vec3, colours_rgb: Colours, finish: Finish,
         normal: Vec3 = UP) -> Shape:
    """The foot of its picture is at `root_m`."""
    return [Patch([Spot(tip_m.toward(root_m, v) + half_width_m * (2 * u - 1), colours_rgb[v < 0.5], {}, normal, (u, v))
                   for u, v in CARD_UVS], finish)]


def clump(centre_m: Vec3, radius_m: float, colours_rgb: Colours, finish: Finish, cards: int,
          solid: bool = True) -> Shape:
    """A flattened ball of leaves, shaded as one mass. A solid heart lets few cards do."""
    chance = Random(repr(centre_m))
    shape = ball(centre_m, Vec3(0.72, 0.5, 0.72) * radius_m, 0, 5, HEART) if solid else []
    for number in range(cards):
        yaw_deg, rise_deg = number * GOLDEN_ANGLE_DEG, mix(65, -40, number / (cards - 1))
        out = heading(yaw_deg, rise_deg)
        middle_m = centre_m + Vec3(out.x, 0.62 * out.y, out.z) * (0.72 * radius_m)
        up_m = heading(yaw_deg + chance.uniform(-25, 25), rise_deg + chance.uniform(55, 115)) * (0.62 * radius_m)
        shape += card(middle_m - up_m, middle_m + up_m, heading(yaw_deg + 90) * (0.62 * radius_m), (0, 0), finish)

    def shade(spot: Spot) -> Spot:
        out = (spot.at_m - centre_m) * (1 / radius_m)
        light = 0.3 + 0.7 * out.y + 0.5 * (out.length() - 0.7)
        return replace(spot, normal=(out + UP * 0.6).unit(), colour_rgb=mixed(*colours_rgb, light))

    return changed(shape, shade)


def _bole(sections: Sequence[tuple[float, float, float, float]], bark_rgb: int, roots: int, sides: int = 7) -> Shape:
    """Each section is a place and a radius. The roots go well down, for sloping ground."""
    radius_m = sections[0][3]
    wood = tube([Knot(Vec3(0, -0.6, 0), radius_m * 1.5, shaded(bark_rgb, 0.6)),
                 *(Knot(Vec3(x, y, z), r, bark_rgb) for x, y, z, r in sections)], sides, smooth=False, rough=0.13)
    for root in range(roots):
        out = heading(360 * root / roots + 17 * (root % 3))
        wood += tube(bend(out * (0.45 * radius_m) + UP * (2 * radius_m), out * (1.2 * radius_m) + UP * 0.1,
                          out * (3.2 * radius_m) - UP * 0.35, (radius_m * 0.62, 0), (bark_rgb, bark_rgb), 2), 4)
    return dabbed(wood, MOSS, lambda spot: 0.75 * ease(1.3, -0.1, spot.at_m.y + 0.6 * spot.normal.x))


def _bough(start_m: Vec3, end_m: Vec3, radius_m: float, bark_rgb: int, steps: int = 2) -> Shape:
    elbow_m = Vec3(mix(start_m.x, end_m.x, 0.8), mix(start_m.y, end_m.y, 0.15), mix(start_m.z, end_m.z, 0.8))
    return tube(bend(start_m, elbow_m, end_m, (radius_m, 0), (bark_rgb, shaded(bark_rgb, 0.8)), steps), 4)


def oak() -> Shape:
    bark, fork_m = 0x6E5A50, Vec3(-0.1, 3.7, 0.1)
    tops_m = [Vec3(0, 8.6, 0), *(heading(120 * i + 20) * 2.9 + UP * (6.4 + 0.45 * i) for i in range(3))]
    return (_bole([(0, 0.6, 0, 0.62), (0.22, 2.1, -0.1, 0.5), (-0.1, 3.8, 0.1, 0.58), (0, 7.5, 0, 0.1)], bark, 5) +
            joined(_bough(fork_m, top_m, 0.42, bark, 3) for top_m in tops_m[1:]) +
            joined(clump(top_m, 2.6, (0x14403E, 0x4CA488), leafy(leaves_png), 11) for top_m in tops_m))


def birch() -> Shape:
    bark = 0xDADCE0
    tops_m = [Vec3(0.5, 8.4, 0), Vec3(-1.2, 6.6, 0.7), Vec3(1.6, 6.0, -0.6)]
    stem = tube([Knot(Vec3(0.008 * y_m * y_m, y_m, 0), 0.25 - 0.026 * y_m, colour_rgb) for y_m, colour_rgb in (
        (-0.6, 0x20242C), (0.5, 0x70787C), (1.3, bark), (1.36, 0x30303A), (1.55, bark), (2.7, bark), (2.75, 0x30303A),
        (2.95, bark), (4.1, 0x9098A0), (8.0, bark))], 5, rough=0.1)
    return (stem + joined(_bough(Vec3(0.1, top_m.y - 2.6, 0), top_m, 0.1, bark) for top_m in tops_m[1:]) +
            joined(clump(top_m, 1.75, (0x7A6A28, 0xE8CC62), leafy(spray_png), 11, solid=False) for top_m in tops_m))


def fir(lowest_m: float) -> Shape:
    """Tiers of drooping boughs, round a dark cone."""
    colours_rgb, top_m = (0x16343E, 0x3E8488), 12.0
    shape = _bole([(0, 0.6, 0, 0.36), (0, lowest_m + 1.5, 0, 0.22)], 0x6A5452, 3, 6)
    cone = [(0, lowest_m + 1.2, 0x0E2028), (1.7, lowest_m + 0.6, colours_rgb[0]), (0, top_m + 0.8, 0x2C6068)]
    shape += spun(cone, 5, HEART, smooth=True)
    for tier in range(tiers := 5):
        share = tier / (tiers - 1)
        height_m, reach_m = mix(lowest_m + 2.4, top_m - 1.0, share), mix(3.4, 1.45, share)
        for yaw_deg in range(31 * tier, 31 * tier + 360, 60 if tier < 3 else 90):
            out = heading(yaw_deg)
            shape += card(UP * height_m, out * reach_m + UP * (height_m - 2.3), heading(yaw_deg + 90) * (0.5 * reach_m),
                          colours_rgb, leafy(frond_png), (out + UP).unit())
    return shape


def willow() -> Shape:
    bark, colours_rgb = 0x5C5468, (0x3A2A66, 0x9A78D8)
    tops_m = [heading(120 * i) * 1.8 + Vec3(0.4, 7.0 + 0.4 * i, 0) for i in range(3)]
    shape = _bole([(0, 0.6, 0, 0.5), (-0.35, 2.0, 0.15, 0.38), (0.1, 3.4, -0.2, 0.36), (0.4, 4.6, 0, 0.3)], bark, 4)
    for top_m in tops_m:
        shape += _bough(Vec3(0.35, 4.3, 0), top_m, 0.28, bark) + clump(top_m, 2.1, colours_rgb, leafy(leaves_png), 7)
    for curtain in range(11):
        out = heading(360 * curtain / 11)
        shape += card(out * 3.6 + Vec3(0.4, 3.3 + 0.45 * (curtain % 3), 0), out * 2.9 + Vec3(0.4, 7.3, 0),
                      heading(360 * curtain / 11 + 75) * 1.0, (0xB898F0, colours_rgb[0]), leafy(strands_png),
                      (out + UP).unit())
    return shape


def bloodthorn() -> Shape:
    bark = 0x44343E
    tops_m = [Vec3(2.3, 5.6, 0.4), Vec3(-1.9, 6.2, 1.2), Vec3(-0.3, 5.5, -2.2), Vec3(0.2, 7.4, 0)]
    thorns = joined(spike(UP * (1 + 0.3 * i), UP * (1.35 + 0.3 * i) + heading(i * GOLDEN_ANGLE_DEG) * 0.95, 0.16,
                          (bark, 0xC8405A)) for i in range(7))
    return (_bole([(0, 0.5, 0, 0.4), (0.25, 1.7, 0.1, 0.3), (-0.2, 2.8, -0.1, 0.3), (0.1, 3.8, 0, 0.24)], bark, 4, 5) +
            thorns + joined(_bough(Vec3(0.05, 3.5, 0), top_m, 0.22, bark) for top_m in tops_m) +
            joined(clump(top_m, 1.7, (0x5A1430, 0xE0405A), leafy(spray_png), 9, solid=False) for top_m in tops_m))


def snag() -> Shape:
    """Dead, but for the moss that hangs from it and whatever looks out of its hollow."""
    bark = 0x8A8488
    shape = _bole([(0, 0.6, 0, 0.52), (0.1, 2.2, 0, 0.44), (-0.2, 3.8, 0.1, 0.34), (0.3, 6.6, 0, 0)], bark, 4)
    for i, end_m in enumerate((Vec3(2.8, 5.8, 0.5), Vec3(-2.6, 6.4, 0.9), Vec3(0.2, 5.4, -2.4))):
        start_m = Vec3(-0.05, 2.9 + 0.4 * i, 0)
        elbow_m = Vec3(end_m.x * 0.65, mix(start_m.y, end_m.y, 0.33), end_m.z * 0.65)
        shape += _bough(start_m, end_m, 0.28, bark, 3)
        shape += _bough(elbow_m, elbow_m + heading(100 * i + 40, 35) * 1.7, 0.1, bark)
        shape += card(elbow_m - UP * 1.7, elbow_m, Vec3(end_m.x, 0.5, end_m.z).unit() * 0.55, (0xA0C0A8, 0x587868),
                      leafy(strands_png))
    eyes = joined(ball(Vec3(x_m, 2.2, 0.52), Vec3(0.05, 0.025, 0.02), 0, 4, glowing(0xFFC83A)) for x_m in (0.02, 0.18))
    return shape + ball(Vec3(0.1, 2.15, 0.34), Vec3(0.24, 0.42, 0.17), 0x08060A, 6) + eyes


def post(radius_m: float, height_m: float, at_m: Vec3 = Vec3()) -> Shape:
    """A hull for something upright."""
    return tube([Knot(at_m - UP * 0.6, radius_m, 0), Knot(at_m + UP * height_m, radius_m, 0)], 8)


def trees() -> Iterator[tuple[str, Shape, list[Shape]]]:
    for name, shape, radius_m in (("oak", oak(), 0.7), ("birch", birch(), 0.27), ("fir", fir(4.0), 0.42),
                                  ("willow", willow(), 0.56), ("bloodthorn", bloodthorn(), 0.46),
                                  ("snag", snag(), 0.58)):
        yield name, shape, [post(radius_m, 4)]
    yield "skirted_fir", fir(0.4), []
