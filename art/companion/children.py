"""Ada and her little brother Pim. They have no clips of their own, and borrow the stock child's."""

from collections.abc import Iterator

from export import character_glb
from face import features
from hair import hair
from head import HEAD, bare_head, on_neck
from limbs import left_arm, left_leg
from mesh import triangulate
from palette import Swatch, palette_png
from skeleton import Skeleton
from space import UP, Frame, Vec3, cos_deg, sin_deg, turn
from surface import Face, Point, Ring, both_sides, bottom_cap, ring, top_cap, tube
from torso import Torso
from variants import COLOURS_RGB, Build, Hair, Outfit, Variant

ADA = Variant(
    "ada",
    Build(legs=0.7, torso=0.72, head=0.9, shoulders=0.68, waist=0.74, hips=0.72, limbs=0.68, hands=0.68, feet=0.68,
          arm_spread_deg=7),
    Outfit(long_sleeves=True, pouch=False), Hair.PONYTAIL,
    {Swatch.SKIN: 0xF2C8A8, Swatch.BLUSH: 0xEAA890, Swatch.HAIR: 0x6A3A26, Swatch.IRIS: 0x3C7F6B, Swatch.TOP: 0xF2B635,
     Swatch.TRIM: 0xF2B635, Swatch.BELT: 0xC88A24, Swatch.ACCENT: 0xD8443C, Swatch.TROUSERS: 0x59607C,
     Swatch.BOOT: 0xA83632, Swatch.BOOT_CUFF: 0xC8463E, Swatch.METAL: 0x5A3722})
PIM = Variant(
    "pim",
    Build(legs=0.46, torso=0.52, head=0.8, shoulders=0.56, waist=0.7, hips=0.64, limbs=0.62, hands=0.56, feet=0.54,
          arm_spread_deg=6),
    Outfit(long_sleeves=True, scarf=False, pouch=False), Hair.CAP,
    {Swatch.SKIN: 0xF7D0B0, Swatch.BLUSH: 0xF2AC92, Swatch.HAIR: 0x9A5A2E, Swatch.IRIS: 0x3F78B8, Swatch.TOP: 0xB4D8F4,
     Swatch.TRIM: 0xFFFFFF, Swatch.BELT: 0xB4D8F4, Swatch.ACCENT: 0x5E8CD0, Swatch.TROUSERS: 0xB4D8F4,
     Swatch.BOOT: 0xE8E0D0, Swatch.BOOT_CUFF: 0xFFFFFF, Swatch.SOLE: 0xB8A890, Swatch.METAL: 0xB4D8F4})


def _coat_tails(skeleton: Skeleton) -> list[Face]:
    """A flared skirt, which follows each thigh the more the lower it is."""
    def hem(drop_m: float, radius_m: float, follow: float) -> Ring:
        def point(angle_deg: float) -> Point:
            left = follow * (1 + sin_deg(angle_deg)) / 2
            offset_m = Vec3(radius_m * sin_deg(angle_deg), -drop_m, radius_m * 0.85 * cos_deg(angle_deg))
            return Point(skeleton.rest("hips").place(offset_m),
                         {"hips": 1 - follow, "left_thigh": left, "right_thigh": follow - left})

        return [point(30 * side) for side in range(12)]

    return tube(hem(-0.045, 0.105, 0), [(Swatch.TOP, hem(0.03, 0.152, 0.25)), (Swatch.TOP, hem(0.17, 0.205, 0.65)),
                                        (Swatch.BELT, hem(0.195, 0.21, 0.7)), (Swatch.BELT, hem(0.05, 0.08, 0.3))])


def _nightcap() -> list[Face]:
    def band(y_m: float, z_m: float, radius_m: float, tilt_deg: float) -> Ring:
        return ring(Frame(Vec3(z_m * -0.25, y_m, z_m), turn(tilt_deg)), (radius_m, radius_m), HEAD, 10)

    stripes = [(Swatch.ACCENT, band(0.27, -0.235, 0.04, -130)), (Swatch.TRIM, band(0.335, -0.16, 0.068, -85)),
               (Swatch.ACCENT, band(0.325, -0.075, 0.108, -48)), (Swatch.TRIM, band(0.262, -0.025, 0.142, -24)),
               (Swatch.ACCENT, band(0.2, -0.005, 0.158, -14)), (Swatch.TRIM, band(0.205, -0.005, 0.168, -14)),
               (Swatch.TRIM, band(0.162, 0.004, 0.166, -14)), (Swatch.TRIM, band(0.165, 0.004, 0.12, -14))]
    bobble_m = Vec3(0.066, 0.15, -0.265)
    upper, lower = (ring(Frame(bobble_m + UP * y_m), (0.042, 0.042), HEAD, 6) for y_m in (0.02, -0.02))
    return [*tube(band(0.18, -0.262, 0.012, -170), stripes), *tube(upper, [(Swatch.TRIM, lower)]),
            *top_cap(Point(bobble_m + UP * 0.048, HEAD), upper, Swatch.TRIM),
            *bottom_cap(lower, Point(bobble_m - UP * 0.048, HEAD), Swatch.TRIM)]


def children() -> Iterator[tuple[str, bytes]]:
    for child in (ADA, PIM):
        skeleton = Skeleton(child.build)
        torso, locks = Torso(skeleton), hair(child.hair)
        if child is PIM:  # The nightcap takes the place of the stock cap.
            locks = [face for face in locks if face.uvs[0] == Swatch.HAIR.uv()] + _nightcap()
        limbs = left_arm(skeleton, torso.armhole(), child.outfit) + left_leg(skeleton, torso.leg_hole(), child.outfit)
        faces = torso.faces(child.outfit) + both_sides(limbs) + on_neck(skeleton, bare_head() + features() + locks)
        mesh = triangulate(faces + (_coat_tails(skeleton) if child is ADA else []))
        texture_png = palette_png({**COLOURS_RGB, **child.colours_rgb})
        yield child.name, character_glb(child.name, mesh, texture_png, skeleton, [])
