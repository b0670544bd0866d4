"""Lionel and Nuala: the stock body in clothes of their own, under heads that can act."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from curves import ease, spline
from drama import features
from drama.atlas import Painter, atlas_png, body_uv, in_atlas
from drama.features import ball, hair_shell, strand
from drama.playing import acting_clips
from drama.skull import CROWN_M, EYE_M, MOUTH_M, Player, Skull, blob
from export import character_glb
from head import HEAD, on_neck
from limbs import KNEE_FOLD_DEG, Bone, left_arm, left_shoe
from mesh import triangulate
from palette import Swatch, Uv
from raster import Colour, blend, chance, lit, noise, rgb
from skeleton import HIPS_HEIGHT_M
from space import UP, Frame, Vec3, cos_deg, sin_deg, turn
from surface import Face, Point, Ring, both_sides, ring, shared, tube
from torso import Torso
from variants import COLOURS_RGB, Build, Outfit

LIONEL_SKULL = Skull(jaw_m=0.083, nose_m=0.037, nose_width_m=0.0165, chin_m=0.008, lips_m=0.003, brow_m=0.007, ears=1.3)
NUALA_SKULL = Skull(jaw_m=0.06, nose_m=0.023, nose_width_m=0.012, chin_m=0.008, lips_m=0.0045, brow_m=0.002, ears=0.9,
                    short_chin_m=0.006)
LIONEL_RGB = {Swatch.SKIN: 0xE6B498, Swatch.BLUSH: 0xD89C84, Swatch.HAIR: 0xDAD8D2, Swatch.IRIS: 0x5E8098,
              Swatch.TOP: 0xDDD8C6, Swatch.TRIM: 0xE8E4D6, Swatch.TROUSERS: 0x55504E, Swatch.BOOT: 0x5A3422,
              Swatch.METAL: 0x8A6A34, Swatch.ACCENT: 0x3C5A48}
NUALA_RGB = {Swatch.SKIN: 0xF0C4A6, Swatch.BLUSH: 0xE2AA90, Swatch.HAIR: 0x6E3420, Swatch.IRIS: 0x5A7A48,
             Swatch.TOP: 0x35707C, Swatch.TRIM: 0x2C5E6A, Swatch.ACCENT: 0xD9A23A, Swatch.TROUSERS: 0x343A52,
             Swatch.BOOT: 0x6A2E2A, Swatch.METAL: 0xD8C8A0}
SHARED_RGB = {**COLOURS_RGB, Swatch.MOUTH: 0x3A1416, Swatch.EYE_WHITE: 0xF2EEE6, Swatch.PUPIL: 0x2A1A18}


def _line(distance_m: float, half_width_m: float) -> float:
    return math.exp(-(distance_m / half_width_m) ** 2)


def _complexion(x: float, y: float, skin_rgb: int, lips_rgb: int, lips_m: float) -> Colour:
    colour = blend(rgb(skin_rgb), rgb(0xDC8270), 0.42 * blob(x, y, (0.056, 0.066), (0.026, 0.02))
                   + 0.35 * blob(x, y, (0, 0.066), (0.018, 0.016)))
    colour = blend(colour, rgb(0xA87468), 0.45 * blob(x, y, (EYE_M.x - 0.004, EYE_M.y), (0.028, 0.021)))
    colour = blend(colour, rgb(0x6A3830), 0.8 * blob(x, y, (0.01, 0.0535), (0.005, 0.0028)))
    lips = ease(1.15, 0.8, math.hypot(x / 0.028, (y - MOUTH_M + 0.001) / lips_m))
    return blend(blend(colour, rgb(lips_rgb), lips), rgb(0x5A2624),
                 0.85 * blob(x, y, (0.008, MOUTH_M), (0.028, 0.0014)))


def _seen_from_front(skull: Skull, angle_deg: float, y_m: float) -> float:
    """How far across the face a place is. Nothing is drawn on the back of the head."""
    return skull.bare(angle_deg, y_m).x if angle_deg < 80 and -0.035 < y_m < 0.215 else 0.2


def _lionel_face(angle_deg: float, y: float) -> Colour:
    x = _seen_from_front(LIONEL_SKULL, angle_deg, y)
    colour = _complexion(x, y, LIONEL_RGB[Swatch.SKIN], 0xC48676, 0.007)
    forehead = sum(_line(y - height + 2.2 * x * x, 0.0014) for height in (0.171, 0.182, 0.193)) * ease(0.07, 0.03, x)
    fold_m = spline([(0.008, 0.043), (0.035, 0.04), (0.064, 0.025)], y)
    fold = _line(x - fold_m, 0.002) * blob(0, y, (0, 0.04), (1, 0.028))
    bag = _line(y - 0.085 - 14 * (x - EYE_M.x) ** 2, 0.0014) * ease(0.028, 0.012, abs(x - EYE_M.x))
    crows = sum(_line(y - 0.11 - slope * (x - 0.058), 0.001) for slope in (-0.6, 0, 0.5)) * _line(x - 0.074, 0.008)
    stubble = ease(0.056, 0.03, y) * ease(110, 70, angle_deg) * (1 - blob(x, y, (0, MOUTH_M), (0.03, 0.01)))
    colour = blend(colour, rgb(0xB8A8A0), 0.4 * stubble)
    return blend(colour, rgb(0x9A6250), 0.3 * forehead + 0.55 * fold + 0.4 * bag + 0.3 * crows)


def _nuala_face(angle_deg: float, y: float) -> Colour:
    x = _seen_from_front(NUALA_SKULL, angle_deg, y)
    freckle = chance(int(x / 0.0026), int(y / 0.0026)) > 0.9
    return blend(_complexion(x, y, NUALA_RGB[Swatch.SKIN], 0xC46C64, 0.0095), rgb(0xB87650),
                 0.6 * freckle * blob(x, y, (0.03, 0.08), (0.04, 0.012)))


def _buttons(across_m: float, y: float, heights_m: tuple[float, ...], radius_m: float) -> float:
    return max(ease(radius_m + 0.002, radius_m - 0.002, math.hypot(across_m, y - height_m)) for height_m in heights_m)


def _waistcoat(angle_deg: float, y: float) -> Colour:
    """Knitted, over a shirt and a tie."""
    across_m = angle_deg * 0.0024
    neckline_m = (y - 1.17) * 0.42 - across_m
    armhole = math.hypot((angle_deg - 90) / 44, (y - 1.29) / 0.135) - 1 if y < 1.35 else 1
    wool: Colour = lit(rgb(0x7C3A30), 0.9 + 0.07 * math.sin(angle_deg * 1.3) + 0.1 * noise(angle_deg / 180, y,
                                                                                           (50, 110)))
    tie = ease(0.003, -0.003, across_m - 0.012 - 0.07 * max(1.35 - y, 0))
    shirt = blend(rgb(LIONEL_RGB[Swatch.TOP]), lit(rgb(LIONEL_RGB[Swatch.ACCENT]), 1 + 0.2 * math.sin(y * 260)), tie)
    pocket = 0.06 < across_m < 0.13 and abs(y - 1.02) < 0.007
    ribbed = neckline_m > -0.018 or armhole < 0.14 or y < 0.91 or across_m < 0.014 or pocket
    wool = blend(lit(wool, 0.8 if ribbed else 1), rgb(0xD8C090), _buttons(across_m, y, (0.93, 1, 1.07, 1.14), 0.008))
    return blend(wool, shirt, max(ease(-0.003, 0.003, neckline_m), ease(0.03, -0.03, armhole)))


def _raincoat(angle_deg: float, y: float) -> Colour:
    across_m = angle_deg * 0.0024
    seams = max(_line(across_m - 0.002, 0.003), _line(y - 1.26, 0.003) * (angle_deg > 30), _line(angle_deg - 90, 1.2),
                _line(y - 0.93, 0.004) * (0.08 < across_m < 0.17))
    belt = 0.955 < y < 1.005
    cloth = lit(rgb(NUALA_RGB[Swatch.TOP]), (0.76 if belt else 1) * (1 - 0.3 * seams))
    return blend(cloth, rgb(0xD8C8A0), _buttons(across_m - 0.04, y, (0.9, 1.06, 1.14, 1.22), 0.009))


def _lionel_head() -> list[Face]:
    """A horseshoe of white hair, and wire spectacles."""
    skull = LIONEL_SKULL

    def lift_m(angle_deg: float, down: float) -> float:
        return -0.002 if down == 0 or angle_deg == 62 else (0.007 + 0.011 * math.sin(math.pi * down ** 0.6)
                                                            + 0.003 * math.cos(angle_deg * math.pi / 9))

    fringe = hair_shell(skull, (62, *range(63, 181, 9)), lambda a: spline([(62, 0.165), (100, 0.192), (180, 0.18)], a),
                        [(62, 0.135), (74, 0.085), (90, 0.128), (118, 0.06), (180, 0.03)], lift_m)
    lens = Frame(Vec3(EYE_M.x + 0.002, EYE_M.y - 0.003, 0.113), turn(0, 8))
    rim_m = [lens.place(Vec3(0.028 * sin_deg(a), 0.025 * cos_deg(a), 0)) for a in range(10, 431, 20)]
    arm_m = [Vec3(0.069, 0.114, 0.11), Vec3(0.072, 0.114, 0.108), Vec3(0.092, 0.117, 0.08), Vec3(0.106, 0.122, 0),
             Vec3(0.104, 0.11, -0.02)]
    bridge_m = [Vec3(x, 0.121 - 24 * x * x, 0.117) for x in (-0.004, 0, 0.008, 0.015, 0.018)]
    wire = [face for path_m in (rim_m, arm_m, bridge_m)
            for face in strand(path_m, [0.0017] * len(path_m), Swatch.METAL, sides=4)]
    return both_sides([*fringe, *wire, *features.brow(skull, 0.0068), *features.eye(4)]) + features.neck(0.05)


def _collar_and_tie(skeleton: Player) -> list[Face]:
    neck, weights = skeleton.rest("neck"), shared("chest", "neck", 0.25)

    def row(rise_m: float, radius_m: float, open_deg: float, dip_m: float) -> list[Point]:
        return [Point(neck.place(Vec3(radius_m * sin_deg(a), rise_m - dip_m * ease(130, 0, a),
                                      radius_m * 1.1 * cos_deg(a))),
                      weights) for a in (open_deg, 35, 60, 90, 120, 150, 180)]

    collar = features.sheet([row(0.035, 0.052, 0, 0.02), row(0.048, 0.066, 3, 0.024), row(0.008, 0.088, 22, 0.04)],
                            Swatch.TRIM)
    band = features.sheet([row(0.04, 0.06, 0, 0.02), row(-0.01, 0.074, 0, 0.03)], Swatch.TOP)
    knot = ball(neck * Frame(Vec3(0, -0.008, 0.076), turn(-28)), Vec3(0.017, 0.027, 0.013), Swatch.ACCENT, weights, 6)
    return both_sides(collar + band) + knot


def _nuala_head() -> list[Face]:
    """Hair drawn back from a parting into a bun, with a pencil through it."""
    skull = NUALA_SKULL

    def lift_m(angle_deg: float, down: float) -> float:
        combed = 0.0022 * math.cos(angle_deg * math.pi / 7.5) * ease(0, 0.3, down)
        return 0.016 + combed - 0.007 * ease(12, 0, angle_deg) * ease(0, 0.2, down) - 0.004 * ease(0.7, 1, down)

    scalp = hair_shell(skull, [7.5 * step for step in range(25)], lambda _: CROWN_M - 1e-5,
                       [(0, 0.203), (25, 0.186), (55, 0.148), (74, 0.1), (90, 0.116), (118, 0.05), (180, 0.025)],
                       lift_m)
    sweep = [(2, 0.222, 0.004), (12, 0.207, 0.013), (32, 0.186, 0.013), (54, 0.158, 0.013), (76, 0.134, 0.015),
             (104, 0.126, 0.014), (135, 0.13, 0.008)]
    stray = [(52, 0.16, 0.008), (62, 0.13, 0.012), (66, 0.095, 0.01), (65, 0.06, 0.013), (60, 0.03, 0.018)]
    locks = [*strand([skull.over(*place) for place in sweep], (0.016, 0.023, 0.024, 0.02, 0.016), Swatch.HAIR, HEAD,
                     0.5),
             *strand([skull.over(*place) for place in stray], (0.007, 0.007, 0.005), Swatch.HAIR, HEAD, 0.6)]
    bun = Frame(Vec3(0, 0.16, -0.145), turn(-65))
    coil_m = [bun.place(Vec3(sin_deg(a), a / 900, cos_deg(a)) * (0.036 - a / 30000)) for a in range(0, 721, 40)]
    pencil_m = [bun.place(Vec3(x, 0.02, x * 0.5)) for x in (-0.085, -0.07, 0.075, 0.076)]
    return [*both_sides([*scalp, *locks, *features.brow(skull, 0.0036), *features.eye(9)]), *features.neck(0.042),
            *ball(bun, Vec3(0.04, 0.036, 0.04), Swatch.HAIR), *strand(coil_m, [0.018] * len(coil_m), Swatch.HAIR),
            *strand(pencil_m, (0.004, 0.004), Swatch.ACCENT, sides=5)]


@dataclass(frozen=True)
class Person:
    name: str
    build: Build
    outfit: Outfit
    skull: Skull
    head: Callable[[], list[Face]]
    face: Painter
    clothes: Painter
    colours_rgb: Mapping[Swatch, int]
    stoop_deg: float


PEOPLE = (
    Person("lionel", Build(legs=0.96, torso=1.03, head=1.08, shoulders=1.0, waist=1.24, hips=1.06, limbs=0.92,
                           hands=0.92,
                           feet=0.95, arm_spread_deg=1),
           Outfit(pouch=False), LIONEL_SKULL, _lionel_head, _lionel_face, _waistcoat, LIONEL_RGB, 9),
    Person("nuala", Build(legs=0.97, torso=1.0, head=1.04, shoulders=0.88, waist=0.88, hips=0.98, limbs=0.84,
                          hands=0.78,
                          feet=0.82, arm_spread_deg=0),
           Outfit(long_sleeves=True, pouch=False), NUALA_SKULL, _nuala_head, _nuala_face, _raincoat, NUALA_RGB, 1),
)


def _trouser_leg(skeleton: Player, leg_hole: Ring) -> list[Face]:
    thigh = Bone(skeleton, "hips", "left_thigh", "left_shin")
    shin = Bone(skeleton, "left_thigh", "left_shin", "left_foot")
    rings = [thigh.ring(0.34, (0.086, 0.1), -0.08), thigh.ring(0.7, (0.077, 0.086)),
             thigh.hinge_ring(0.94, (0.069, 0.076), KNEE_FOLD_DEG),
             shin.hinge_ring(0.06, (0.067, 0.074), KNEE_FOLD_DEG),
             shin.ring(0.4, (0.064, 0.07)), shin.ring(1, (0.06, 0.068), 0.2)]
    ankle = ring(skeleton.rest("left_foot") * Frame(UP * -0.03), (0.03, 0.04), shared("left_shin", "left_foot", 0.8))
    return tube(leg_hole, [*((Swatch.TROUSERS, each) for each in rings), (Swatch.BOOT, ankle)]) + left_shoe(skeleton)


def _dressed(skeleton: Player, torso: list[Face]) -> list[Face]:
    """Lays the picture of the clothes over the tunic, whose buckle and buttons go."""
    hips_m, tunic = skeleton.rest("hips").origin_m, (Swatch.TOP.uv(), Swatch.BELT.uv())

    def uv(point: Point) -> Uv:
        place_m = point.position_m - hips_m
        return body_uv(math.degrees(math.atan2(abs(place_m.x), place_m.z * 1.35)),
                       HIPS_HEIGHT_M + place_m.y / skeleton.build.torso)

    def is_tunic(face: Face) -> bool:
        return face.uvs[0] in tunic or (face.uvs[0] == Swatch.TRIM.uv() and face.points[0].position_m.y < hips_m.y)

    return [replace(face, uvs=[uv(point) for point in face.points]) if is_tunic(face) else face
            for face in torso if face.uvs[0] != Swatch.METAL.uv()]


def people() -> Iterator[tuple[str, bytes]]:
    for person in PEOPLE:
        skeleton, skull = Player(person.build), person.skull
        torso = Torso(skeleton)
        head = both_sides(features.skin(skull) + features.mouth(skull) + features.ear(skull)) + person.head()
        limbs = left_arm(skeleton, torso.armhole(), person.outfit) + _trouser_leg(skeleton, torso.leg_hole())
        body = _dressed(skeleton, torso.faces(person.outfit))
        if person.skull is LIONEL_SKULL:  # In place of the stock scarf.
            body = [face for face in body if face.uvs[0] != Swatch.ACCENT.uv()] + _collar_and_tie(skeleton)
        faces = body + both_sides(limbs) + on_neck(skeleton, head)
        texture_png = atlas_png(person.face, person.clothes, {**SHARED_RGB, **person.colours_rgb})
        yield person.name, character_glb(person.name, triangulate([in_atlas(face) for face in faces]), texture_png,
                                         skeleton, acting_clips(skeleton, person.stoop_deg))
