"""Pebble, Old Cairn and Shard: humanoids of loose stones and pottery, for the procedural body to move."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from curves import polyline
from raster import Colour, blend, chance, lit, rgb
from scenery import Part
from solids import STANDING, at, ball, hoop, turned
from space import FORWARD, UP, Frame, Vec3, aim, turn
from tilt.gltf import Scene, model_glb
from tilt.stuff import (CRIMSON, GOLD, LAPIS, LEAF, MARBLE, MOSS, SHADOW, TERRACOTTA, TIMBER, WHITE, Paint, leaf, lump,
                        mossy, outward, plain, stone, wire)

RIVER_STONE = rgb(0xAEB9CC)
GRANITE = rgb(0xB4ADA2)
EMBER_RGB = 0x5FF0E0
BALL_RADIUS_M = 0.35


@dataclass(frozen=True)
class Build:
    """Heights, and for the left limbs their distances from the midline."""

    hips_m: float
    neck_m: float
    stance_m: float
    shoulder_m: Vec3
    arm_m: float
    foot_m: float


class Figure:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.joints = {"root": ("", Vec3())}
        self._parts: dict[str, dict[str, Part]] = defaultdict(dict)
        trunk_m = [Vec3(0, build.hips_m + (build.neck_m - build.hips_m) * share) for share in (0, 0.25, 0.55, 0.9, 1)]
        self._chain("root", ["hips", "spine", "chest", "neck", "head"], trunk_m)
        ankle_m, hip_m = Vec3(build.stance_m, build.foot_m * 0.5), Vec3(build.stance_m, build.hips_m - 0.02)
        leg_m = [hip_m, hip_m.toward(ankle_m, 0.5) + FORWARD * 0.015, ankle_m,
                 ankle_m + Vec3(0, -0.3, 0.7) * build.foot_m]
        arm_m = [build.shoulder_m + Vec3(0.64, -0.77) * (build.arm_m * share) - FORWARD * back_m
                 for share, back_m in ((0, 0), (0.5, 0.015), (1, 0))]
        for side, place in (("left", lambda point_m: point_m), ("right", Vec3.mirrored)):
            self._chain("hips", [f"{side}_{name}" for name in ("thigh", "shin", "foot", "toe")], [*map(place, leg_m)])
            self._chain("chest", [f"{side}_{name}" for name in ("upper_arm", "forearm", "hand")], [*map(place, arm_m)])

    def _chain(self, parent: str, names: list[str], places_m: list[Vec3]) -> None:
        self.joints |= {name: (above, place_m) for name, above, place_m in zip(names, [parent, *names], places_m)}

    def jaw(self, hinge_m: Vec3) -> Part:
        self.joints["jaw"] = "head", hinge_m
        return self.stone("jaw")

    def stone(self, joint: str) -> Part:
        return self._parts[joint].setdefault("stone", stone())

    def glaze(self, joint: str) -> Part:
        return self._parts[joint].setdefault("glaze", Part("glaze", roughness=0.5, two_sided=True))

    def glow(self, joint: str) -> Part:
        return self._parts[joint].setdefault("glow", Part("glow", glow_rgb=EMBER_RGB))

    def limbs(self, arm_m: float, leg_m: float, hand_m: float, paint: Paint, end_paint: Paint) -> None:
        """A stone for each bone, with these radii."""
        for side in ("left", "right"):
            for joint, end, radius_m in (("upper_arm", "forearm", arm_m), ("forearm", "hand", arm_m * 1.1),
                                         ("thigh", "shin", leg_m), ("shin", "foot", leg_m * 1.05)):
                top_m, end_m = self.joints[f"{side}_{joint}"][1], self.joints[f"{side}_{end}"][1]
                lump(self.stone(f"{side}_{joint}"), Vec3(radius_m, (top_m - end_m).length() * 0.62, radius_m), paint,
                     Frame(top_m.toward(end_m, 0.5), aim(top_m - end_m, FORWARD)), cuts=2, square=0.3)
            wrist_m, elbow_m = self.joints[f"{side}_hand"][1], self.joints[f"{side}_forearm"][1]
            lump(self.stone(f"{side}_hand"), Vec3(0.85, 1.1, 1) * hand_m, end_paint,
                 Frame(wrist_m + (wrist_m - elbow_m).unit() * (hand_m * 0.6), aim(elbow_m - wrist_m, FORWARD)))
            foot_m = self.build.foot_m
            lump(self.stone(f"{side}_foot"), Vec3(0.62, 0.42, 0.85) * foot_m, end_paint,
                 at(self.joints[f"{side}_foot"][1].x, foot_m * 0.42, foot_m * 0.25), square=0.35, rough=0)

    def glb(self) -> bytes:
        return Scene().as_figure(self.joints, {joint: list(parts.values()) for joint, parts in self._parts.items()})


def _eye(part: Part, frame: Frame, size_m: float, iris: Colour) -> None:
    ball(part, Vec3(0.8, 1, 0.3) * size_m, iris, frame, 12)
    ball(part, Vec3(0.27, 0.3, 0.12) * size_m, WHITE, frame * Frame(Vec3(0.2, 0.38, 0.24) * size_m), 6)


def _daisy(part: Part, centre_m: Vec3, size_m: float) -> None:
    for petal in range(6):
        leaf(part, centre_m, centre_m + outward(60 * petal, size_m, size_m * 0.2), size_m * 0.7, WHITE)
    ball(part, Vec3(1, 0.7, 1) * (size_m * 0.3), GOLD, Frame(centre_m + UP * (size_m * 0.2)), 6)


def pebble() -> Figure:
    figure = Figure(Build(hips_m=0.33, neck_m=0.58, stance_m=0.095, shoulder_m=Vec3(0.17, 0.52), arm_m=0.22,
                          foot_m=0.13))
    figure.limbs(0.045, 0.058, 0.068, plain(lit(RIVER_STONE, 0.8)), plain(RIVER_STONE))
    lump(figure.stone("spine"), Vec3(0.185, 0.175, 0.16), plain(RIVER_STONE), at(0, 0.43, 0), cuts=4, rough=0.025)
    hoop(figure.glow("spine"), 0.048, 0.02, SHADOW, at(0, 0.43, 0.154) * STANDING)
    head, face = figure.stone("head"), figure.glaze("head")
    lump(head, Vec3(0.265, 0.205, 0.225), plain(lit(RIVER_STONE, 1.1)), at(0, 0.76, 0), cuts=5, rough=0.015, square=0.2)
    for tuft in range(6):
        lump(head, Vec3(0.115, 0.06, 0.105), plain(lit(MOSS, 0.9 + 0.25 * chance(tuft, 50))),
             Frame(outward(70 + 48 * tuft, 0.125 * (tuft < 5), 0.915 + 0.035 * (tuft == 5)) - FORWARD * 0.02,
                   turn(24 * (tuft < 5), 70 + 48 * tuft)), seed=tuft)
    wire(face, [Vec3(0, 0.98, -0.02), Vec3(0.01, 1.09, -0.02)], 0.012, LEAF)
    for side in (-1, 1):
        leaf(face, Vec3(0.01, 1.09, -0.02), Vec3(0.18 * side, 1.16, -0.02 + 0.04 * side), 0.11, rgb(0x9BD84E))
        _eye(face, Frame(Vec3(0.105 * side, 0.79, 0.214), turn(-8, 15 * side)), 0.062, rgb(0x1E2438))
        ball(face, Vec3(0.04, 0.024, 0.012), rgb(0xF0A0A0), Frame(Vec3(0.17 * side, 0.715, 0.19), turn(10, 32 * side)),
             8)
    wire(face, [Vec3(0.017 * step, 0.705 + 0.005 * step * step, 0.224) for step in range(-2, 3)], 0.007, SHADOW)
    _daisy(face, Vec3(0.16, 0.975, 0.06), 0.055)
    return figure


def pebble_ball() -> list[Part]:
    """Pebble, curled up: a glowing seam and patches of moss show how it turns."""
    shell, seam = stone(), Part("seam", glow_rgb=EMBER_RGB)
    lump(shell, Vec3(1, 1, 1) * (BALL_RADIUS_M - 0.008), lambda out: lit(RIVER_STONE, 1.02), cuts=5, rough=0.012,
         square=0)
    hoop(seam, BALL_RADIUS_M - 0.02, 0.04, SHADOW, Frame(rotation=turn(0, 0, 90)), 20)
    for side in (-1, 1):
        hoop(seam, 0.1, 0.03, SHADOW, Frame(Vec3(0.325 * side), turn(0, 0, 90)))
    for patch, out in enumerate((Vec3(0.4, 1, 0.1), Vec3(0.6, 0.8, -0.4), Vec3(-0.45, 1, -0.1), Vec3(-0.5, -0.5, 0.8),
                                 Vec3(0.5, -0.6, -0.7))):
        lump(shell, Vec3(0.125, 0.055, 0.135), plain(MOSS), Frame(out.unit() * 0.305, aim(out, FORWARD)), seed=patch)
    return [shell, seam]


def cairn() -> Figure:
    """He has stood still for so long that a bird has nested on him."""
    figure = Figure(Build(hips_m=0.52, neck_m=1.14, stance_m=0.19, shoulder_m=Vec3(0.42, 1.02), arm_m=0.52,
                          foot_m=0.24))
    figure.limbs(0.1, 0.125, 0.14, plain(lit(GRANITE, 0.85)), plain(GRANITE))
    for seed, (joint, radii_m, y, tone) in enumerate((("hips", Vec3(0.38, 0.14, 0.3), 0.56, 0.9),
                                                      ("spine", Vec3(0.44, 0.14, 0.34), 0.77, 1.15),
                                                      ("chest", Vec3(0.41, 0.16, 0.31), 1.0, 1.0))):
        lump(figure.stone(joint), radii_m, plain(lit(GRANITE, tone)),
             Frame(Vec3(0, y, -0.03), turn(0, 12 * seed, 5 - 4 * seed)), cuts=4, square=0.25, seed=seed)
    head, face = figure.stone("head"), figure.glaze("head")
    lump(head, Vec3(0.26, 0.19, 0.23), plain(lit(GRANITE, 1.2)), at(0, 1.3, 0.06), cuts=4, square=0.3, rough=0.03)
    lump(head, Vec3(0.06, 0.075, 0.07), plain(lit(GRANITE, 1.05)), at(0, 1.28, 0.3))
    lump(head, Vec3(0.2, 0.055, 0.17), plain(lit(GRANITE, 0.85)), Frame(Vec3(0, 1.52, 0), turn(-6, 0, 6)))
    for side in (-1, 1):
        lump(figure.stone("chest"), Vec3(0.17, 0.12, 0.17), mossy(GRANITE, 0.3), at(0.4 * side, 1.1, -0.02), seed=side)
        _eye(face, Frame(Vec3(0.115 * side, 1.335, 0.287), turn(0, 10 * side)), 0.036, SHADOW)
        lump(head, Vec3(0.1, 0.036, 0.05), plain(rgb(0xE6EED0)),
             Frame(Vec3(0.13 * side, 1.4, 0.27), turn(0, 14 * side, -16 * side)), rough=0.12)
        lump(head, Vec3(0.12, 0.042, 0.05), plain(rgb(0xB4D07A)),
             Frame(Vec3(0.11 * side, 1.2, 0.31), turn(0, 10 * side, -24 * side)))
        turned(figure.glaze("chest"), [(0.012, 0), (0.012, 0.06), (0.055, 0.055), (0.04, 0.09), (0, 0.1)], CRIMSON,
               Frame(Vec3(0.42 + 0.05 * side, 1.19, 0.05 * side), turn(0, 0, -14 - 14 * side)), 8)
    beard = figure.jaw(Vec3(0, 1.26, 0.3))
    for lock in range(-2, 3):
        length_m = 0.27 - 0.06 * abs(lock)
        lump(beard, Vec3(0.07, length_m, 0.065), plain(lit(MOSS, 1.1 - 0.1 * (lock % 2))),
             Frame(Vec3(0.08 * lock, 1.22 - length_m, 0.34 - 0.03 * abs(lock)), turn(-12)), rough=0.1, seed=lock)
    hoop(head, 0.09, 0.06, TIMBER, at(0, 1.59, 0), 9)
    ball(face, Vec3(0.06, 0.055, 0.08), GOLD, at(0, 1.64, 0), 8)
    ball(face, Vec3(0.042, 0.042, 0.042), GOLD, at(0, 1.71, 0.04), 8)
    turned(face, [(0.016, 0), (0, 0.04)], TERRACOTTA, at(0, 1.705, 0.075) * STANDING, 4)
    for side in (-1, 1):
        ball(face, Vec3(0.008, 0.008, 0.008), SHADOW, at(0.026 * side, 1.722, 0.07), 5)
    return figure


def shard() -> Figure:
    """An amphora who was mended with gold, and is proud of it."""
    figure = Figure(Build(hips_m=0.4, neck_m=0.8, stance_m=0.075, shoulder_m=Vec3(0.22, 0.71), arm_m=0.3, foot_m=0.11))
    figure.limbs(0.024, 0.028, 0.048, plain(TERRACOTTA), plain(MARBLE))
    belly = [(0.33, 0), (0.34, 0.1), (0.42, 0.14), (0.52, 0.205), (0.62, 0.24), (0.7, 0.23), (0.77, 0.16), (0.81, 0.07)]
    body, face = figure.glaze("spine"), figure.glaze("head")
    for colour, heights_m in ((TERRACOTTA, (0.33, 0.34, 0.42)), (LAPIS, (0.42, 0.52, 0.56)),
                              (MARBLE, (0.56, 0.62, 0.67)),
                              (LAPIS, (0.67, 0.7, 0.77, 0.81))):
        turned(body, [(polyline(belly, y), y) for y in heights_m], colour, sides=16)
    for spot in range(12):
        ball(body, Vec3(0.022, 0.032, 0.008), TERRACOTTA, Frame(outward(30 * spot, 0.236, 0.615), turn(0, 30 * spot)),
             6)
    for start_deg in (18, 190):
        wire(body, [outward(start_deg + 14 * (step % 2) - 5 * step, polyline(belly, y), y)
                    for step, y in enumerate((0.79, 0.74, 0.69, 0.62, 0.55, 0.48, 0.41))], 0.011, GOLD)
    turned(face, [(0.06, 0.79), (0.125, 0.85), (0.15, 0.93), (0.135, 1.01), (0.11, 1.06)], MARBLE, sides=16)
    turned(face, [(0.11, 1.06), (0.17, 1.12), (0.165, 1.14), (0.12, 1.13)], LAPIS, sides=16)
    turned(face, [(0.12, 1.13), (0, 1.06)], SHADOW, sides=16)
    for side in (-1, 1):
        wire(face, [Vec3(x * side, y) for x, y in ((0.12, 1.05), (0.2, 1.06), (0.245, 1), (0.22, 0.92), (0.13, 0.87))],
             0.018, LAPIS)
        _eye(face, Frame(Vec3(0.06 * side, 0.965, 0.131), turn(-8, 22 * side)), 0.036, rgb(0x1C2C5C))
        wire(face, [outward(12 * side, 0.135, 1.015), outward(26 * side, 0.128, 1.028 + 0.01 * side),
                    outward(40 * side, 0.138, 1.01)], 0.006, SHADOW)
        wire(face, [outward(a * side, r, y) for a, r, y in
                    ((0, 0.15, 0.91), (16, 0.147, 0.893), (34, 0.155, 0.9), (42, 0.165, 0.925))], 0.009, TERRACOTTA)
    lid = figure.jaw(Vec3(0, 1.13, 0.14))
    turned(lid, [(0, 1.13), (0.135, 1.135), (0.11, 1.17), (0.03, 1.2), (0, 1.2)], TERRACOTTA)
    for plume in range(-1, 2):
        lump(lid, Vec3(0.04, 0.13, 0.02), lambda out: blend(CRIMSON, rgb(0xFF8A5C), out.y),
             Frame(Vec3(0, 1.17, 0), turn(-22, 0, 24 * plume)) * at(0, 0.12, 0))
    return figure


def figures() -> Iterator[tuple[str, bytes]]:
    yield from ((make.__name__, make().glb()) for make in (pebble, cairn, shard))
    yield "pebble_ball", model_glb(pebble_ball())
