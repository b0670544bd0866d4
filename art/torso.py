"""The tunic and what is worn on it. Its left half is modelled, with an opening each for the arm and the leg."""

import math
from dataclasses import dataclass

from curves import polyline
from palette import Swatch
from skeleton import HIPS_HEIGHT_M, Skeleton
from space import UP, Frame, Vec3, cos_deg, sin_deg, turn
from surface import Face, Point, Ring, Weights, both_sides, bottom_cap, faceted, loft, ring, shared, strip, stud
from variants import Outfit

COLUMNS_DEG = range(0, 181, 30)  # From the middle of the front to the middle of the back.
SQUARENESS = 0.85  # 1 is an ellipse; less is boxier.
BELT_HEIGHT_M = 0.985


@dataclass(frozen=True)
class Section:
    """A level slice of the mannequin's torso, and the colour between it and the slice above."""

    height_m: float
    half_width_m: float
    front_m: float
    back_m: float
    weights: Weights
    swatch: Swatch = Swatch.TOP
    limb_share: float = 0.0  # How much of it follows the nearest limb.


SECTIONS = [
    Section(1.385, 0.06, 0.045, 0.065, shared("chest", "neck", 0.3)),
    Section(1.343, 0.158, 0.078, 0.092, {"chest": 1}, limb_share=0.8),
    Section(1.275, 0.178, 0.115, 0.112, {"chest": 1}, limb_share=0.6),
    Section(1.19, 0.163, 0.127, 0.113, {"chest": 1}, limb_share=0.15),
    Section(1.11, 0.153, 0.118, 0.104, shared("spine", "chest", 0.5)),
    Section(1.035, 0.15, 0.115, 0.102, shared("hips", "spine", 0.75)),
    Section(1.01, 0.141, 0.107, 0.096, shared("hips", "spine", 0.4)),
    Section(0.96, 0.147, 0.109, 0.103, shared("hips", "spine", 0.1), Swatch.BELT),
    Section(0.882, 0.182, 0.126, 0.135, {"hips": 1}, limb_share=0.3),
    Section(0.86, 0.187, 0.128, 0.139, {"hips": 1}, Swatch.TRIM, limb_share=0.42),
    Section(0.852, 0.168, 0.104, 0.12, {"hips": 1}, Swatch.TROUSERS, limb_share=0.48),
]
ARMHOLE_ROWS = (1, 2, 3)
ARMHOLE_COLUMNS = (2, 3, 4)


class Torso:
    def __init__(self, skeleton: Skeleton) -> None:
        self._skeleton = skeleton
        self._rows = [[self._point(section, angle_deg) for angle_deg in COLUMNS_DEG] for section in SECTIONS]

    def armhole(self) -> Ring:
        top, middle, pit = (self._rows[row] for row in ARMHOLE_ROWS)
        front, side, back = ARMHOLE_COLUMNS
        return [middle[front], top[front], top[side], top[back], middle[back], pit[back], pit[side], pit[front]]

    def leg_hole(self) -> Ring:
        crotch = Point(self._place(Vec3(0, 0.775, -0.005)), {"hips": 0.5, "left_thigh": 0.25, "right_thigh": 0.25})
        front, *others = self._rows[-1]
        return [*others, crotch, front]

    def faces(self, outfit: Outfit) -> list[Face]:
        left = []
        for row in range(1, len(SECTIONS)):
            quads = strip(self._rows[row - 1], self._rows[row], SECTIONS[row].swatch)
            if row in ARMHOLE_ROWS[1:]:
                del quads[ARMHOLE_COLUMNS[0]:ARMHOLE_COLUMNS[-1]]
            left += quads
        return [
            *both_sides(left),
            *self._fastenings(),
            *(self._scarf() if outfit.scarf else self._collar()),
            *(self._pouch() if outfit.pouch else []),
        ]

    def _place(self, mannequin_m: Vec3) -> Vec3:
        """Carries a point of the mannequin's torso to the same place on this build."""
        build = self._skeleton.build
        girth = polyline([(0.86, build.hips), (0.98, build.waist), (1.1, build.waist), (1.27, build.shoulders)],
                         mannequin_m.y)
        rise_m = (mannequin_m.y - HIPS_HEIGHT_M) * build.torso
        return self._skeleton.rest("hips").place(Vec3(mannequin_m.x * girth, rise_m, mannequin_m.z * girth))

    def _point(self, section: Section, angle_deg: int) -> Point:
        across, ahead = round(sin_deg(angle_deg), 9), round(cos_deg(angle_deg), 9)
        depth_m = section.front_m if ahead > 0 else section.back_m
        position_m = Vec3(section.half_width_m * across ** SQUARENESS, section.height_m,
                          math.copysign(depth_m * abs(ahead) ** SQUARENESS, ahead))
        if section.height_m > BELT_HEIGHT_M:
            share = section.limb_share * across ** 3
            limbs = {"left_shoulder": share * 0.65, "left_upper_arm": share * 0.35}
        else:
            # The front of the hem rides up with a lifted thigh; the seat stays with the hips.
            share = section.limb_share * (1 + 0.4 * ahead)
            limbs = {"left_thigh": share} if across else {"left_thigh": share * 0.4, "right_thigh": share * 0.4}
        kept = 1 - sum(limbs.values())
        return Point(self._place(position_m), {joint: w * kept for joint, w in section.weights.items()} | limbs)

    def _fastenings(self) -> list[Face]:
        size = self._skeleton.build.torso
        buckle = Frame(self._place(Vec3(0, BELT_HEIGHT_M, 0.1)))
        faces = stud(buckle, Vec3(0.075, 0.066, 0.022) * size, shared("hips", "spine", 0.25), Swatch.METAL)
        for section in SECTIONS[3:5]:
            button = Frame(self._place(Vec3(0, section.height_m, section.front_m - 0.003)), turn(roll_deg=45))
            faces += stud(button, Vec3(0.022, 0.022, 0.011) * size, section.weights, Swatch.METAL, taper=0.6)
        return faces

    def _pouch(self) -> list[Face]:
        frame = Frame(self._place(Vec3(-0.095, 0.945, -0.082)), turn(-12, -148))
        flap = frame * Frame(UP * 0.03)
        return [*stud(frame, Vec3(0.11, 0.11, 0.055), {"hips": 1}, Swatch.BOOT),
                *stud(flap, Vec3(0.118, 0.06, 0.064), {"hips": 1}, Swatch.BOOT_CUFF, taper=0.85)]

    def _neck_ring(self, rise_m: float, radius_m: float, tilt_deg: float, neck_share: float) -> Ring:
        build = self._skeleton.build
        frame = self._skeleton.rest("neck") * Frame(Vec3(0, rise_m * build.torso, 0.008), turn(tilt_deg))
        radius_m *= (build.shoulders + build.head) / 2
        return ring(frame, (radius_m, radius_m), shared("chest", "neck", neck_share), sides=10)

    def _collar(self) -> list[Face]:
        inner, fold = self._neck_ring(0.02, 0.045, 12, 0.5), self._neck_ring(0.04, 0.072, 14, 0.5)
        edge = self._neck_ring(-0.008, 0.115, 16, 0)
        # The front dips into a notch between two points.
        size = self._skeleton.build.torso
        fold[0] = fold[0].moved(Vec3(0, -0.02, 0.008) * size)
        edge[0] = edge[0].moved(Vec3(0, 0.008, -0.018) * size)
        for tip in (1, -1):
            edge[tip] = edge[tip].moved(Vec3(0, -0.03, 0.018) * size)
        # Sharing normals with the underside would darken the edge.
        underside = faceted(loft([edge, self._neck_ring(-0.01, 0.05, 12, 0)], Swatch.TRIM))
        return loft([inner, fold, edge], Swatch.TRIM) + underside

    def _scarf(self) -> list[Face]:
        rolls = [self._neck_ring(0.045, 0.045, 12, 0.7), self._neck_ring(0.052, 0.088, 14, 0.6),
                 self._neck_ring(0.018, 0.115, 16, 0.2), self._neck_ring(-0.022, 0.102, 18, 0)]
        tails = [
            [Vec3(0.035, 1.345, 0.085), Vec3(0.058, 1.285, 0.121), Vec3(0.075, 1.2, 0.128), Vec3(0.066, 1.155, 0.122)],
            [Vec3(-0.02, 1.38, -0.09), Vec3(-0.035, 1.3, -0.116), Vec3(-0.05, 1.2, -0.121), Vec3(-0.04, 1.14, -0.12)],
        ]
        faces = loft(rolls, Swatch.ACCENT)
        for *path_m, tip_m in tails:
            rings = [ring(Frame(self._place(centre_m)), (half_width_m, 0.014), {"chest": 1}, sides=4)
                     for centre_m, half_width_m in zip(path_m, (0.022, 0.036, 0.044))]
            tip = Point(self._place(tip_m), {"chest": 1})
            faces += loft(rings, Swatch.ACCENT) + bottom_cap(rings[-1], tip, Swatch.ACCENT)
        return faces
