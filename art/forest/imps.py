"""The three kinds of imp. They share a skeleton and clips, and differ in colour and outline."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from curves import cycle, ease
from forest.clay import (THIN, Knot, Shape, Spot, ball, bend, bound, dabbed, facet, framed, glowing, joined, mixed,
                         paired, placed, plate, shaded, spike, spun, tube)
from forest.fiend_clips import imp_clips
from forest.gltf import creature_glb
from forest.posing import hang, lengthen_arms, overlaid, turned, without_fingers
from posture import Pose
from skeleton import Skeleton
from space import UP, Vec3, turn
from surface import shared
from variants import Build

IVORY, MAW = 0xFFF3D6, 0x2A0A14
SKULL_M, SKULL_RADII_M = Vec3(0, 0.14, 0.03), Vec3(0.22, 0.18, 0.19)  # From the head joint.


@dataclass(frozen=True)
class Hide:
    skin_rgb: int
    belly_rgb: int
    tip_rgb: int  # Hands, feet, ears and tail darken to this.
    eye_rgb: int
    claw_rgb: int = IVORY
    claw_m: float = 0.11


def _skeleton() -> Skeleton:
    skeleton = Skeleton(Build(legs=0.5, torso=0.66, head=0.6, shoulders=0.85, hips=1.05, feet=0.7))
    lengthen_arms(skeleton, 1.35)
    hang(skeleton, "tail_1", "hips", Vec3(0, 0.43, -0.1))
    hang(skeleton, "tail_2", "tail_1", Vec3(0, 0.36, -0.36))
    hang(skeleton, "left_wing", "chest", Vec3(0.05, 0.68, -0.11))
    hang(skeleton, "right_wing", "chest", Vec3(-0.05, 0.68, -0.11))
    return skeleton


def _on_face(x_m: float, y_m: float, lift_m: float = 0.0) -> Vec3:
    depth = math.sqrt(max(1 - (x_m / SKULL_RADII_M.x) ** 2 - (y_m / SKULL_RADII_M.y) ** 2, 0))
    return SKULL_M + Vec3(x_m, y_m, SKULL_RADII_M.z * depth + lift_m)


def _head(hide: Hide) -> Shape:
    """In the head joint's space."""
    eye = plate([_on_face(x, y, 0.008) for x, y in ((0.03, -0.005), (0.08, -0.025), (0.135, 0), (0.155, 0.062))], 0,
                glowing(hide.eye_rgb, 2.2))
    pupil = plate([_on_face(x, y, 0.014) for x, y in ((0.078, 0.004), (0.088, -0.018), (0.098, 0.006), (0.09, 0.028))],
                  MAW)
    brow = tube(bend(_on_face(0.012, -0.002, 0.008), _on_face(0.1, 0.045, 0.025), _on_face(0.175, 0.085, 0.01),
                     (0.02, 0.008), (hide.tip_rgb, hide.tip_rgb), 2), 3)
    lip = [(0, -0.075), (0.06, -0.072), (0.11, -0.058), (0.155, -0.032)]
    chin = [(0, -0.135), (0.05, -0.13), (0.1, -0.105), (0.155, -0.034)]
    grin = joined(plate([_on_face(*point, 0.005) for point in (lip[i], chin[i], chin[i + 1], lip[i + 1])], MAW)
                  for i in range(3))
    teeth = joined(plate([_on_face(x - 0.016, y, 0.01), _on_face(x, y - length_m, 0.018), _on_face(x + 0.016, y, 0.01)],
                         IVORY)
                   for x, y, length_m in ((0.02, -0.074, 0.024), (0.06, -0.071, 0.048), (0.1, -0.061, 0.026)))
    ear = tube([Knot(SKULL_M + Vec3(0.17, 0, -0.02), 0.04, hide.skin_rgb),
                Knot(SKULL_M + Vec3(0.28, 0.03, -0.04), 0.075, hide.belly_rgb),
                Knot(SKULL_M + Vec3(0.47, 0.13, -0.1), 0, hide.tip_rgb)], 4, flat=0.3, across=UP)
    nose = spike(_on_face(0, -0.03, -0.02), _on_face(0, -0.045, 0.07), 0.04, (hide.skin_rgb, hide.belly_rgb))
    return ball(SKULL_M, SKULL_RADII_M, hide.skin_rgb, 10) + nose + paired(eye + pupil + brow + grin + teeth + ear)


def _left_limbs(skeleton: Skeleton, hide: Hide) -> Shape:
    def knot(joint: str, radius_m: float, darkness: float, offset_m: Vec3 = Vec3(), blended: bool = True) -> Knot:
        name = f"left_{joint}"
        return Knot(skeleton.rest(name).place(offset_m), radius_m, mixed(hide.skin_rgb, hide.tip_rgb, darkness),
                    shared(name, skeleton.joints[name].parent or name, 0.4 * blended))

    arm = tube([knot("upper_arm", 0, 0, UP * 0.05), knot("upper_arm", 0.058, 0), knot("forearm", 0.034, 0.1),
                knot("hand", 0.042, 0.6), knot("hand", 0.062, 0.8, UP * -0.055, False),
                knot("hand", 0, 0.9, UP * -0.1, False)], 5)
    claws = joined(tube(bend(Vec3(0, -0.06, z_m), Vec3(0.03, -0.07 - hide.claw_m * 0.6, z_m * 1.6),
                             Vec3(-hide.claw_m * 0.35, -0.07 - hide.claw_m, z_m * 2), (0.026, 0),
                             (mixed(hide.tip_rgb, hide.claw_rgb, 0.5), hide.claw_rgb), 2), 3)
                   for z_m in (-0.04, 0, 0.04))
    leg = tube([knot("thigh", 0.07, 0, UP * 0.03), knot("thigh", 0.082, 0, UP * -0.06, False), knot("shin", 0.046, 0.2),
                knot("foot", 0.036, 0.8)], 5)
    foot = tube([knot("foot", 0, 1, Vec3(0, -0.03, -0.07), False), knot("foot", 0.05, 0.9, UP * -0.025, False),
                 knot("toe", 0.062, 1, UP * 0.015), knot("toe", 0, 1, Vec3(0, 0, 0.11), False)], 4, flat=0.7)
    return arm + leg + foot + bound(framed(claws, skeleton.rest("left_hand")), "left_hand")


def _body(skeleton: Skeleton, hide: Hide) -> Shape:
    trunk = tube([Knot(Vec3(0, y_m, z_m), radius_m, hide.skin_rgb, weights) for y_m, z_m, radius_m, weights in (
        (0.34, 0, 0, {"hips": 1.0}), (0.39, 0.01, 0.13, {"hips": 1.0}),
        (0.49, 0.03, 0.175, shared("hips", "spine", 0.5)),
        (0.61, 0.01, 0.155, shared("spine", "chest", 0.6)), (0.72, 0, 0.14, {"chest": 1.0}),
        (0.82, 0, 0.05, {"neck": 1.0}))], 8, flat=0.9)
    tail = tube([Knot(Vec3(0, y_m, z_m), radius_m, mixed(hide.skin_rgb, hide.tip_rgb, -z_m), {joint: 1})
                 for y_m, z_m, radius_m, joint in (
        (0.44, -0.08, 0.045, "hips"), (0.35, -0.25, 0.03, "tail_1"), (0.37, -0.42, 0.022, "tail_2"),
        (0.5, -0.53, 0.016, "tail_2"), (0.505, -0.533, 0.07, "tail_2"), (0.66, -0.58, 0, "tail_2"))], 4)
    return (dabbed(trunk, hide.belly_rgb, lambda spot: ease(0.4, 0.9, spot.normal.z)) + tail +
            paired(_left_limbs(skeleton, hide)))


def _on_head(skeleton: Skeleton, shape: Shape) -> Shape:
    return bound(framed(shape, skeleton.rest("head")), "head")


def _imp(skeleton: Skeleton) -> Shape:
    """Red, with horns and a bat's wings."""
    hide = Hide(0xE23B2E, 0xFF9A52, 0x7A1630, 0xFFD83A)
    horn = tube(bend(Vec3(0.1, 0.26, 0.06), Vec3(0.22, 0.36, 0.08), Vec3(0.14, 0.49, 0.04), (0.055, 0),
                     (0xC9A070, IVORY)), 5)
    root_m, wrist_m = Vec3(0.05, 0.66, -0.11), Vec3(0.24, 0.92, -0.26)
    edge_m = [Vec3(0.56, 0.86, -0.36), Vec3(0.4, 0.76, -0.31), Vec3(0.42, 0.6, -0.32), Vec3(0.27, 0.64, -0.24),
              Vec3(0.18, 0.52, -0.19), root_m]
    wing = joined(facet([Spot(wrist_m, hide.tip_rgb), Spot(a_m, 0xF0603A), Spot(b_m, 0xD0402E)], THIN)
                  for a_m, b_m in zip(edge_m, edge_m[1:]))
    wing += tube([Knot(root_m, 0.02, hide.skin_rgb), Knot(wrist_m, 0.022, hide.tip_rgb), Knot(edge_m[0], 0, MAW)], 3)
    return _body(skeleton, hide) + _on_head(skeleton, _head(hide) + paired(horn)) + paired(bound(wing, "left_wing"))


def _hexer(skeleton: Skeleton) -> Shape:
    """In a violet robe and a crooked hat, with a hex alight in its hand."""
    hide, cloth, trim = Hide(0x9FB0E8, 0xD0D8FF, 0x4A3C90, 0xFF6AF0), 0x8A3CE0, 0xFFC850
    crown = tube([Knot(Vec3(0, y_m, z_m), radius_m, colour_rgb) for y_m, z_m, radius_m, colour_rgb in (
        (0, 0, 0.19, trim), (0.05, 0, 0.168, trim), (0.055, 0, 0.165, cloth), (0.24, -0.02, 0.09, cloth),
        (0.4, -0.1, 0.05, shaded(cloth, 1.2)), (0.42, -0.28, 0, trim))], 7)
    brim = spun([(0.36, -0.035, shaded(cloth, 0.8)), (0.16, 0.01, cloth)], 9, THIN, rough=0.1)
    robe = tube([Knot(UP * y_m, radius_m, colour_rgb, weights) for y_m, radius_m, colour_rgb, weights in (
        (0.2, 0.29, trim, {"hips": 1.0}), (0.25, 0.275, cloth, {"hips": 1.0}),
        (0.5, 0.215, cloth, shared("hips", "spine", 0.5)), (0.72, 0.16, shaded(cloth, 0.8), {"chest": 1.0}),
        (0.8, 0.07, cloth, {"chest": 1.0}))], 8, THIN, rough=0.06)
    hex_m = skeleton.rest("right_hand").place(Vec3(0.07, -0.13, 0))
    orb = ball(hex_m, Vec3(0.08, 0.08, 0.08), 0, 6, glowing(hide.eye_rgb))
    hat = placed(crown + brim, Vec3(0, 0.265, 0.01), pitch_deg=-14)
    return _body(skeleton, hide) + robe + _on_head(skeleton, _head(hide) + hat) + bound(orb, "right_hand")


def _ripper(skeleton: Skeleton) -> Shape:
    """Bone-white, with a crest of red quills and claws as long as its arms."""
    blood = 0xE0142E
    hide = Hide(0xE6DECB, 0xFFF8EA, 0x6A5560, 0xFF2A1A, blood, 0.36)

    def quills(roots_m: list[tuple[float, float, float, float]]) -> Shape:
        return joined(spike(Vec3(0, y_m, z_m), Vec3(0, y_m + rise_m, z_m - back_m), 0.06, (0x8A1024, blood))
                      for y_m, z_m, rise_m, back_m in roots_m)

    crest = quills([(0.28, 0.12, 0.2, -0.04), (0.3, 0.04, 0.3, 0.07), (0.28, -0.05, 0.25, 0.2),
                    (0.2, -0.12, 0.1, 0.26)])
    spur = spike(Vec3(0.14, 0.73, 0), Vec3(0.32, 0.9, -0.08), 0.055, (0x8A1024, blood))
    back = quills([(0.7, -0.09, 0.1, 0.28), (0.6, -0.1, 0, 0.24)]) + paired(spur)
    return _body(skeleton, hide) + _on_head(skeleton, _head(hide) + crest) + bound(back, "chest")


def _twitching(skeleton: Skeleton, beats: int, phase: float) -> Pose:
    flap = turn(0, 12 + 24 * cycle(beats * phase), 12 * cycle(beats * phase, 0.2))
    return turned(skeleton, {"left_wing": flap, "right_wing": flap.mirrored(), "tail_1": turn(0, 22 * cycle(phase)),
                             "tail_2": turn(0, 30 * cycle(phase, 0.2))})


def imps() -> Iterator[tuple[str, bytes]]:
    """Only the first holds the clips."""
    skeleton = _skeleton()
    clips = [clip if clip.name == "death" else overlaid(clip, partial(_twitching, skeleton, len(clip.poses) // 11))
             for clip in imp_clips(skeleton)]
    armature = without_fingers(skeleton)
    yield "imp", creature_glb("imp", _imp(skeleton), armature, clips)
    yield "hexer", creature_glb("hexer", _hexer(skeleton), armature)
    yield "ripper", creature_glb("ripper", _ripper(skeleton), armature)
