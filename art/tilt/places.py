"""Each room's landmarks and plants. Places are in metres, as in its level file."""

from pathlib import Path

from raster import chance
from space import FORWARD, LEFT, UP, Vec3, turn
from tilt import greenery as green, landmarks as marks, masonry
from tilt.layout import WATER_M, Layout
from tilt.site import Site
from tilt.stuff import outward
from tilt.styles import SANDSTONE_RGB, STYLES

MARBLE_RGB = 0xFFF6E4
ROCK_RGB = 0xE4CCB0


def _overgrow(site: Site, vines: float, flowering: bool = False) -> None:
    for edge_m, yaw_deg, drop_m in site.faces(vines):
        site.put(green.vine(flowering), edge_m, yaw_deg, Vec3(1, min(drop_m * 0.75, 1.2), 1))
    site.strew([green.fern(), green.grass(), masonry.moss_patch(), masonry.moss_patch()], round(110 * vines), "wall",
               (0.7, 1.2))
    site.strew([masonry.moss_patch(), green.grass()], round(60 * vines), "corner", (0.5, 0.9))


def _countryside(site: Site, trees: int = 7, plants: int = 90) -> None:
    site.strew([green.cypress(), green.cypress(), green.olive_tree()], trees, "behind", (0.6, 0.9), clear_m=1.3,
               out_m=(1, 9))
    site.strew([green.shrub()], plants // 10, "land", (0.7, 1.2), clear_m=0.6, out_m=(0, 6))
    site.strew([green.grass(), green.grass(), green.grass(0xFFF4F0), green.grass(0xFF7060)], plants, "land", (0.9, 1.5))
    site.strew([green.reeds()], 14, "shore", out_m=(0, 6))
    site.strew([masonry.boulder(0), masonry.boulder(1)], 12, "shore", (0.4, 1.1), tint_rgb=ROCK_RGB)
    site.strew([green.lilies(False), green.lilies(True)], 12, "water", out_m=(0, 4))


def _sunken(site: Site, *places: tuple[float, float]) -> None:
    """Stumps of columns and fallen drums, which only just break the water."""
    for number, (x, z) in enumerate(places):
        if number % 3 == 2:
            site.put(masonry.fallen_drum(), Vec3(x, -0.75, z), turn(12, 50 * number), 1.1, MARBLE_RGB)
        else:
            site.put(masonry.column(2.0, False), Vec3(x, -1.5 - 0.5 * (number % 2), z), turn(7, 80 * number), 1,
                     MARBLE_RGB)


def _offshore(site: Site, x: float, z: float, hand: int) -> None:
    """Fills the water south of a point, which the camera takes in as it draws back. A `hand` of -1 mirrors it."""
    _sunken(site, *((x + side * (4.5 + 0.2 * step), z + 2.2 * step) for step in (1, 2, 3) for side in (-1, 1)))
    site.put(masonry.ruined_arch(), Vec3(x - 8 * hand, -1.4, z + 2.5), turn(-10, 25 * hand, 7), 1.15, SANDSTONE_RGB)
    for across_m, out_m in ((9, 3.5), (-10, 6), (1.5, 8)):
        islet_m = Vec3(x + across_m * hand, WATER_M, z + out_m)
        for rock in range(4):
            site.put(masonry.boulder(rock % 2), islet_m + outward(130 * rock + 40 * islet_m.x, 0.5 * rock), 50 * rock,
                     Vec3(1, 0.4, 1) * (2.3 - 0.5 * rock), ROCK_RGB)
        site.put(green.shrub(), islet_m + UP * 0.3, 30 * islet_m.x, 0.8)
        site.put(green.reeds(), islet_m + outward(60 * islet_m.z, 1.4))


def _ducks(site: Site, x: float, z: float) -> None:
    site.put(marks.duck(), Vec3(x, WATER_M, z), 105, 1.1)
    for duckling in (1, 2, 3):
        site.put(marks.duck(), Vec3(x - 0.5 * duckling, WATER_M, z + 0.15 * duckling ** 1.5), 120, 0.6, 0xFFE060)


def shore(site: Site) -> None:
    for top_m in site.walls(replace=True, where=lambda spot: spot[1] > 8):
        kind = int(top_m.x + top_m.z)
        site.put(masonry.boulder(kind % 3), top_m - UP * (0.62 * top_m.y + 0.05), 70 * kind,
                 Vec3(1.2, 0.9 + top_m.y * site.dice.uniform(0.6, 0.9), 1.2), (ROCK_RGB, 0xD4BCA0)[kind % 2])
    site.put(marks.boat(), Vec3(12.9, -0.42, 16.6), turn(-5, 128, -14))
    site.put(marks.colossus(), Vec3(-1.6, -0.75, 15.6), turn(-28, 35, 12), 1.1, 0xD0D4DC)
    for step in range(3):
        site.put(marks.jetty(), Vec3(21.6, 0.1 - 0.02 * step, 3 + 2 * step), turn(0, 0, 4 * step))
    for x, z, yaw_deg, scale in ((0.9, 12.6, 60, 0.95), (-0.8, 11, -70, 1.1), (4.5, 8.3, 20, 0.9), (8.3, 8, 80, 1),
                                 (15.8, 18.2, 100, 0.8), (12, 0.4, -40, 0.9), (20.4, 0.5, 40, 0.9), (6, 4, 0, 1.1)):
        site.stand(green.palm(), x, z, yaw_deg, scale)
    for x, z in ((15.4, 16.6), (16, 16.9)):
        site.stand(marks.urn(), x, z, lift_m=-0.1)
    _sunken(site, (11.5, 7), (20, 9.5), (20.3, 12.5), (-0.5, 21.3), (10.4, 21.6))
    for x, z in ((2.2, 18.6), (8.7, 19.3), (4.2, 16.6), (3.6, 12.4)):
        site.stand(marks.starfish(), x, z, 90 * x)
    site.strew([marks.starfish()], 8, "shore")
    site.strew([green.grass()], 14, "corner")
    _countryside(site, trees=0, plants=60)


def colonnade(site: Site) -> None:
    for x in range(0, 23, 2):
        whole = x not in (4, 12, 14)
        site.put(masonry.column(2.6, True) if whole else masonry.column(2.0, False), Vec3(x + 0.5, 0.3, -0.5), 0, 1,
                 MARBLE_RGB)
        if x in (0, 6, 8, 16, 18, 20):
            site.put(masonry.architrave(), Vec3(x + 1.5, 2.9, -0.5), 0, 1, MARBLE_RGB)
    for x in (17, 20):
        site.put(masonry.architrave(), Vec3(x, 3, 2.5), 0, Vec3(1.5, 1, 1), MARBLE_RGB)
        site.put(marks.banner(), Vec3(x, 3, 2.75))
    for side in (-1, 1):
        site.put(marks.banner(), Vec3(2.5 + side, 2.3, 2.1), 0, 0.8)
    _sunken(site, *((x + 0.5, 10.3) for x in range(0, 22, 3)), (13, 3.2), (29.5, 9))
    _overgrow(site, 0.22)
    _countryside(site)


def garden(site: Site) -> None:
    for top_m in site.walls(replace=True):
        kind = int(chance(round(top_m.x * 2), round(top_m.z * 2)) * 7.99)
        site.put(green.hedge(kind % 2 == 0), top_m - UP * top_m.y, 90 * (kind // 2),
                 Vec3(0.94, min(top_m.y + 0.1, 1.0), 0.94))
    for x, z, scale in ((2.4, -0.6, 0.55), (11.8, -0.7, 0.6), (-2.2, 3.4, 0.62), (16.2, 3, 0.58), (-5.5, -1, 0.7),
                        (19, -2, 0.7)):
        site.stand(green.blossom_tree(), x, z, 40 * x, scale)
    for x in (5.3, 8.7):
        site.stand(marks.urn(), x, -0.7)
    site.strew([green.litter()], 45, "floor", tint_rgb=0xFFC8DC)
    site.strew([green.litter()], 25, "water", tint_rgb=0xFFC8DC, out_m=(0, 3))
    site.strew([green.lilies(True), green.lilies(True), green.lilies(False)], 26, "water", out_m=(0, 3))
    for petal_rgb in (0xFF7060, 0xB090FF, 0xFFE060):
        site.strew([green.grass(petal_rgb)], 45, "land", (1.1, 1.6), out_m=(0, 4))
        site.strew([green.grass(petal_rgb)], 4, "corner", (0.7, 0.9))
    site.scene.spawn("petals", site.layout.centre_m)
    _offshore(site, 7, 10, -1)
    _ducks(site, 13.4, 9.2)
    _countryside(site, trees=3, plants=40)


def baths(site: Site) -> None:
    for x in (-3.9, -1.6, 1.3, 3.6, 11.2, 13.5):
        site.put(marks.niche(), Vec3(x, 0.9, 1.4) if 0 < x < 9 else Vec3(x, 0.25, 3.3))
    for x in (-2.5, 11.5):
        site.put(marks.fountain(), Vec3(x, -0.45, 7.5))
        site.scene.spawn("spray", Vec3(x, 0.65, 7.5))
        site.scene.spawn("steam", Vec3(x, WATER_M, 9.3))
    site.scene.spawn("steam", Vec3(4.5, WATER_M, 6))
    for x, z in ((-0.5, 10.5), (9.5, 10.5), (-5.5, 10.5), (14.5, 10.5), (-5.5, 6.5), (14.5, 6.5)):
        site.stand(marks.urn(), x, z)
    for x, z in ((-2, 1), (12, 1), (-7.5, 5), (16.5, 6)):
        site.stand(green.palm(), x, z, 50 * x, 0.8)
    _offshore(site, 4.5, 13.5, 1)
    _overgrow(site, 0.14, flowering=True)
    _countryside(site, trees=4, plants=50)


def aqueduct(site: Site) -> None:
    for top_m in site.walls(where=lambda spot: spot[1] == 2 and spot[0] > 3):
        site.put(marks.channel(), top_m)
    for span in range(6):
        out_m = marks.AQUEDUCT_SPAN_M * (span + 0.5)
        for foot_m in (Vec3(-0.8 - out_m, -0.3, 9.5), Vec3(10 + out_m, -0.5, 2.5), Vec3(12 + out_m, -0.3, 9.5),
                       Vec3(-out_m, -0.5, 0.5)):
            site.put(marks.aqueduct_span(), foot_m)
            if span % 2 == 0:
                site.put(green.vine(False), foot_m + UP * (marks.AQUEDUCT_HEIGHT_M - 0.1) + FORWARD * 0.7 + LEFT, 0,
                         1.1)
    for x, yaw_deg in ((-0.8, 90), (12, -90)):
        site.put(marks.cascade(), Vec3(x, 2.5, 9.5), yaw_deg, Vec3(0.85, 2.9, 2))
        site.scene.spawn("spray", Vec3(x + yaw_deg / 75, WATER_M, 9.5))
    site.put(marks.water_wheel(), Vec3(-2.3, 0.55, 11), 0, 0.95)
    _offshore(site, 6, 15, -1)
    _ducks(site, 1.2, 15)
    _overgrow(site, 0.26)
    _countryside(site, trees=5)


def theatre(site: Site) -> None:
    for centre_m, angles_deg in ((Vec3(7, 0, 13.5), range(-120, 0, 20)), (Vec3(9.2, 0, 13.5), range(48, 128, 20))):
        for angle_deg in angles_deg:
            site.put(marks.seats(8.5, 20, 5), centre_m, -angle_deg)
    for side, happy in ((-1, True), (1, False)):
        site.put(masonry.column(2.6, True), Vec3(13 + 2.5 * side, 0.2, 1.5), 0, 1, MARBLE_RGB)
        site.put(marks.curtain(), Vec3(13 + 2.1 * side, 2.8, 1.6), 0, Vec3(-side, 1, 1))
        site.put(marks.mask(happy), Vec3(13 + 1.85 * side, 1.75, 9.6), turn(-32, 0, 10 * side), 0.95)
        site.put(marks.mask(happy), Vec3(3 + 0.7 * side, 1.8, 9.5), turn(-32, 0, -12 * side), 0.95)
    site.put(masonry.architrave(), Vec3(13, 2.8, 1.5), 0, Vec3(3, 0.7, 0.7), MARBLE_RGB)
    _sunken(site, (5.5, 18), (9, 18.5), (1.5, 18))
    _overgrow(site, 0.16, flowering=True)
    site.strew([green.cypress()], 9, "behind", clear_m=1, out_m=(6.5, 10))
    site.strew([green.lilies(False), green.lilies(True)], 14, "water", out_m=(0, 4))


def quarry(site: Site) -> None:
    tints_rgb = (0xFFFFFF, 0xECECF0, 0xDCDCE4)
    for top_m in site.walls(replace=True):
        height_m = top_m.y - site.dice.choice((0, 0.1, 0.25)) * (top_m.y > 1)
        site.put(masonry.cut_block(), top_m - UP * (top_m.y + 0.9), 0, Vec3(1, height_m + 0.9, 1),
                 site.dice.choice(tints_rgb))
    for x in range(-9, 22, 2):
        for z in range(-8, 8, 2):
            back_m = max(-2.4 - x, x - 14, -z if abs(x - 5) > 2.5 else -z - 5)
            if back_m > 0.5:
                site.put(masonry.cut_block(), Vec3(x, -0.2, z), 0,
                         Vec3(2, 0.4 + 0.42 * back_m + 0.7 * chance(x, z, 110), 2),
                         site.dice.choice(tints_rgb))
    _offshore(site, 5, 13, 1)
    site.stand(marks.crane(), 12.6, 2.6, -35, 0.9)
    site.stand(marks.crane(), -2.2, 9, 50, 0.8)
    site.stand(marks.cart(), 12.6, 8.6, 60)
    site.stand(marks.colossus(), -1.1, 4.6, 25, 0.85, lift_m=0.5)
    site.stand(masonry.cut_block(), -1.1, 4.6, 25, 1.9, lift_m=-1)
    site.stand(masonry.fallen_drum(), 14.2, 10, 30)
    site.strew([masonry.cut_block()], 9, "land", (0.5, 0.9), clear_m=0.6, out_m=(0, 5))
    site.strew([masonry.boulder(0), masonry.boulder(1)], 60, "land", (0.15, 0.5), out_m=(0, 4))
    site.strew([masonry.boulder(0), masonry.boulder(1)], 40, "corner", (0.1, 0.24))
    site.strew([masonry.boulder(0), masonry.boulder(1)], 16, "shore", (0.4, 1))
    site.strew([green.grass(), green.grass(0xFFE060)], 40, "land", out_m=(0, 5))


def temple(site: Site) -> None:
    for x in (2.5, 4.3, 7.7, 9.5):
        site.put(masonry.column(2.6, True), Vec3(x, 1, 0.56), 0, 1.02, MARBLE_RGB)
    for x in (3, 5, 7, 9):
        site.put(masonry.architrave(), Vec3(x, 3.62, 0.5), 0, Vec3(1, 0.7, 1), MARBLE_RGB)
    site.put(marks.pediment(), Vec3(6, 4, 0.5))
    for x in (3.4, 8.6):
        site.put(marks.banner(), Vec3(x, 3.6, 1.08))
    for x, z in ((2.5, 3.5), (9.5, 3.5), (2.5, 8.5), (9.5, 8.5), (7.5, 23.5), (0.5, 29.5), (7.5, 29.5)):
        foot_m = Vec3(x, 3 if z == 8.5 else site.ground_m(x, z), z)
        site.put(marks.fire_bowl(), foot_m)
        site.scene.spawn("flame", foot_m + UP * 0.72)
    for z in (5, 11, 17, 23, 29):
        for x in (-1.8, 12.2) if z > 20 else (-0.2, 12.2):
            site.put(masonry.cut_block(), Vec3(x, -1.4, z), 0, 1.4, SANDSTONE_RGB)
            site.put(marks.obelisk(), Vec3(x, 0, z))
    for side in (-1, 1):
        site.put(marks.colossus(), Vec3(6 + 4 * side, -0.7, 15), turn(-22, -25 * side), 1.05, 0xF0DCC0)
    _overgrow(site, 0.14, flowering=True)
    _offshore(site, 5, 32.5, -1)
    site.strew([green.lilies(True)], 22, "water", out_m=(0, 4))
    _countryside(site, trees=6, plants=30)


PLACES = {dress.__name__: dress for dress in (shore, colonnade, garden, baths, aqueduct, theatre, quarry, temple)}


def dressed(name: str, block_out: Path) -> bytes:
    site = Site(name, Layout(block_out, STYLES[name].built), STYLES[name])
    PLACES[name](site)
    return site.glb()
