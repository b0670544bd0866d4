"""Old Gnarl: a hollow tree that walks, with a stag's skull and fel fire for a heart."""

from random import Random

from curves import ease
from forest.clay import (Knot, Shape, ball, bend, bound, dabbed, framed, glowing, heading, joined, paired, placed,
                         plate, spike, spun, tube)
from forest.fiend_clips import boss_clips
from forest.gltf import creature_glb
from forest.posing import hang, lengthen_arms, without_fingers
from skeleton import Skeleton
from space import UP, Vec3
from surface import shared
from variants import Build

BARK, DARK, MOSS, BONE, STAIN = 0x86664E, 0x4A3632, 0x6E9A3C, 0xF0E8D0, 0xB09A78
FEL = glowing(0x8CFF2E, 2.4)


def _skull() -> Shape:
    """In the head joint's space. It juts forward, clear of the hump."""
    cranium = tube([Knot(Vec3(0, y_m, z_m), radius_m, colour_rgb) for y_m, z_m, radius_m, colour_rgb in (
        (0.2, -0.08, 0, STAIN), (0.2, 0.02, 0.24, STAIN), (0.19, 0.24, 0.28, BONE), (0.08, 0.44, 0.16, BONE),
        (-0.02, 0.7, 0.11, BONE), (-0.04, 0.74, 0, DARK))], 6, smooth=False, flat=0.85)
    socket = ball(Vec3(0.15, 0.21, 0.35), Vec3(0.095, 0.08, 0.085), 0x140E12, 6)
    eye = ball(Vec3(0.165, 0.21, 0.405), Vec3(0.052, 0.04, 0.045), 0, 5, FEL)
    brow = spike(Vec3(0.05, 0.25, 0.42), Vec3(0.34, 0.4, 0.28), 0.06, (BONE, STAIN))
    fangs = joined(spike(Vec3(0.1 - 0.012 * i, 0.0 - 0.035 * i, 0.46 + 0.1 * i),
                         Vec3(0.1 - 0.012 * i, -0.17 - 0.04 * i, 0.46 + 0.1 * i), 0.03, (BONE, BONE)) for i in range(3))
    beam = bend(Vec3(0.14, 0.36, 0.12), Vec3(0.85, 0.45, 0.0), Vec3(0.8, 1.2, 0.12), (0.075, 0), (STAIN, BONE), 5)
    tines = joined(tube(bend(knot.at_m, knot.at_m + way_m * 0.6 - UP * 0.08, knot.at_m + way_m, (knot.radius_m, 0),
                             (knot.colour_rgb, BONE), 2), 4) for knot, way_m in zip(beam[1:], (
                                 Vec3(-0.08, 0.42, 0.25), Vec3(-0.12, 0.5, 0.12), Vec3(0.38, 0.25, 0.05))))
    return cranium + paired(socket + eye + brow + fangs + tube(beam, 5) + tines)


def _trunk() -> Shape:
    wood = tube([Knot(Vec3(0, y_m, z_m), radius_m, colour_rgb, weights) for y_m, z_m, radius_m, colour_rgb, weights in (
        (0.85, 0, 0, DARK, {"hips": 1.0}), (1.02, 0, 0.42, DARK, {"hips": 1.0}),
        (1.32, 0, 0.38, BARK, shared("hips", "spine", 0.7)), (1.62, 0, 0.56, BARK, shared("spine", "chest", 0.7)),
        (1.95, -0.05, 0.7, BARK, {"chest": 1.0}), (2.22, -0.12, 0.52, BARK, {"chest": 1.0}),
        (2.36, -0.15, 0, BARK, {"chest": 1.0}))], 10, smooth=False, flat=0.75, rough=0.12)
    heart = ball(Vec3(0, 1.68, 0.36), Vec3(0.22, 0.27, 0.15), 0, 6, FEL, smooth=False)
    ribs = joined(tube(bend(Vec3(0.42, y_m + 0.1, 0.28), Vec3(0.28, y_m + 0.04, 0.6), Vec3(0.03, y_m - 0.04, 0.54),
                            (0.065, 0), (BARK, DARK)), 4) for y_m in (1.52, 1.68, 1.84))
    chance = Random("boss")
    thorns = joined(spike(root_m, root_m + heading(yaw_deg, chance.uniform(25, 55)) * chance.uniform(0.6, 0.95), 0.13,
                          (DARK, STAIN)) for yaw_deg, height_m in ((110, 2.15), (145, 2.15), (172, 2.05), (150, 1.75))
                    for root_m in [UP * height_m + heading(yaw_deg) * 0.36])
    cracks = plate([Vec3(0.1, 1.5, -0.42), Vec3(0.2, 1.75, -0.55), Vec3(0.12, 2.0, -0.63), Vec3(0.11, 1.75, -0.55)],
                   0, FEL)
    return (dabbed(wood, MOSS, lambda spot: ease(0.2, 0.6, spot.normal.y)) +
            bound(heart + paired(ribs + thorns + cracks), "chest"))


def _left_limbs(skeleton: Skeleton) -> Shape:
    def limb(*sections: tuple[str, float, float, int, float]) -> Shape:
        return tube([Knot(skeleton.rest(f"left_{joint}").place(UP * -down_m), radius_m, colour_rgb,
                          shared(f"left_{joint}", skeleton.joints[f"left_{joint}"].parent or "", share))
                     for joint, down_m, radius_m, colour_rgb, share in sections], 7, smooth=False, rough=0.13)

    def on(joint: str, shape: Shape) -> Shape:
        return bound(framed(shape, skeleton.rest(f"left_{joint}")), f"left_{joint}")

    arm = limb(("upper_arm", -0.3, 0, MOSS, 0.3), ("upper_arm", -0.16, 0.27, MOSS, 0.3),
               ("upper_arm", 0.12, 0.29, BARK, 0), ("forearm", 0, 0.16, DARK, 0.5), ("forearm", 0.3, 0.25, BARK, 0),
               ("hand", 0, 0.23, BARK, 0.4), ("hand", 0.2, 0.24, DARK, 0), ("hand", 0.3, 0, DARK, 0))
    band = placed(spun([(0.27, -0.025, 0), (0.27, 0.025, 0)], 7, FEL), UP * -0.44, roll_deg=12)
    claws = joined(tube(bend(out * 0.15 - UP * 0.15, out * 0.32 - UP * 0.42, out * 0.12 - UP * 0.62, (0.09, 0),
                             (DARK, BONE)), 4) for out in map(heading, (-10, 55, 125, 200)))
    cap = spun([(0, -0.01, 0xFFD9A0), (0.17, 0, 0xFFD9A0), (0.12, 0.07, 0xE0502E), (0, 0.1, 0xE0502E)], 6)
    fungi = joined(placed(cap, at_m, roll_deg=-45, scale=size)
                   for at_m, size in ((Vec3(0.26, 0.16, 0.06), 1.0), (Vec3(0.3, 0.02, -0.12), 0.7)))
    spur = spike(Vec3(0, -0.15, -0.12), Vec3(0.1, 0.2, -0.55), 0.11, (DARK, STAIN))
    leg = limb(("thigh", -0.1, 0.2, DARK, 0.5), ("thigh", 0.15, 0.27, BARK, 0), ("shin", 0, 0.19, BARK, 0.5),
               ("foot", -0.05, 0.2, BARK, 0.4), ("foot", 0.17, 0.3, DARK, 0))
    roots = joined(tube(bend(out * 0.1, out * 0.3 - UP * 0.03, out * 0.5 - UP * 0.19, (0.12, 0), (BARK, DARK), 2), 4)
                   for out in map(heading, (-25, 15, 60, 170)))
    return arm + leg + on("hand", claws) + on("upper_arm", fungi) + on("forearm", band + spur) + on("foot", roots)


def boss() -> bytes:
    skeleton = Skeleton(Build(legs=1.25, torso=2.1, head=1.0, shoulders=3.9, hips=3.2, feet=1.9, arm_spread_deg=-6))
    lengthen_arms(skeleton, 1.15)
    hang(skeleton, "head", "neck", Vec3(0, 2.2, 0.22))
    head = skeleton.rest("head")
    jaw = tube([Knot(Vec3(0, 0, 0.05), 0.19, DARK), Knot(Vec3(0, -0.12, 0.4), 0.13, STAIN),
                Knot(Vec3(0, -0.2, 0.66), 0, BONE)], 5, smooth=False, flat=0.5)
    beard = joined(spike(Vec3(x_m, -0.08, 0.25), Vec3(x_m * 1.3, abs(x_m) - 0.6, 0.3), 0.08, (MOSS, 0x3C6A3A))
                   for x_m in (-0.1, 0, 0.1))
    shape = (_trunk() + paired(_left_limbs(skeleton)) + bound(framed(_skull(), head), "head") +
             bound(framed(jaw + beard, head), "jaw"))
    return creature_glb("boss", shape, without_fingers(skeleton), boss_clips(skeleton))
