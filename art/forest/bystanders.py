"""The rabbit and the practice dummy."""

import math

from curves import cycle, ease, spline
from forest.clay import (Knot, Shape, ball, bend, bound, dabbed, heading, joined, paired, placed, plate, pole, spike,
                         spun, tube)
from forest.gltf import creature_glb
from forest.posing import hang, sampled, turned
from posture import Pose
from skeleton import Armature
from space import UP, Frame, Vec3, turn

FUR, PINK, INK, RIBBON = 0xFFFAF2, 0xFFA8B4, 0x241820, 0xF0A52E
STRAW, SACK, WOOD, PAINT = 0xE8C25A, 0xD2B284, 0x7A5638, 0xD23A2E


def rabbit() -> bytes:
    """Its ribbon is cut from Wren's cape."""
    armature = Armature()
    hang(armature, "body", "root", Vec3(0, 0.1, -0.1))
    hang(armature, "skull", "body", Vec3(0, 0.36, 0.1))
    hang(armature, "left_ear", "skull", Vec3(0.06, 0.56, 0.1))
    hang(armature, "right_ear", "skull", Vec3(-0.06, 0.56, 0.1))
    limbs = (ball(Vec3(0.13, 0.13, -0.08), Vec3(0.1, 0.13, 0.15), FUR) +
             ball(Vec3(0.15, 0.035, 0.06), Vec3(0.05, 0.04, 0.12), FUR, 6) +
             ball(Vec3(0.06, 0.1, 0.15), Vec3(0.04, 0.11, 0.045), FUR, 6) +
             spike(Vec3(0.12, 0.33, 0.23), Vec3(0, 0.31, 0.22), 0.05, (RIBBON, RIBBON)))
    body = (ball(Vec3(0, 0.21, -0.02), Vec3(0.18, 0.21, 0.22), FUR, 10) + paired(limbs) +
            ball(Vec3(0, 0.14, -0.27), Vec3(0.075, 0.075, 0.075), FUR, 6) +
            placed(spun([(0.15, 0, RIBBON), (0.135, 0.045, RIBBON)], smooth=True), Vec3(0, 0.32, 0.07), pitch_deg=20))
    face = (ball(Vec3(0.082, 0.49, 0.238), Vec3(0.026, 0.034, 0.022), INK, 6) +
            ball(Vec3(0.085, 0.503, 0.257), Vec3(0.008, 0.008, 0.006), FUR, 4) +
            ball(Vec3(0.035, 0.425, 0.26), Vec3(0.048, 0.038, 0.04), FUR, 6))
    head = (ball(Vec3(0, 0.47, 0.13), Vec3(0.15, 0.13, 0.145), FUR, 10) + paired(face) +
            ball(Vec3(0, 0.455, 0.292), Vec3(0.02, 0.014, 0.014), PINK, 5))
    ear = tube([Knot(Vec3(x_m, y_m, 0.1), radius_m, FUR) for x_m, y_m, radius_m in
                ((0.055, 0.55, 0.025), (0.085, 0.7, 0.058), (0.11, 0.83, 0.045), (0.12, 0.89, 0))], 5, flat=0.45)
    ear = dabbed(ear, PINK, lambda spot: ease(0.6, 0.9, spot.normal.z))

    def hopping(phase: float) -> Pose:
        air = sum(max(1 - ((phase - at) / 0.09) ** 2, 0) for at in (0.15, 0.37))
        flop = turn(-28 * air, 0, -8 + 9 * cycle(3 * phase))
        head_turn = turn(2 * cycle(9 * phase), 0, 14 * ease(0.5, 0.6, phase) * ease(1, 0.9, phase))
        pose = turned(armature, {"skull": head_turn, "left_ear": flop, "right_ear": flop.mirrored()})
        return pose | {"body": Frame(armature.rest("body").origin_m + UP * (0.2 * air), turn(-16 * air))}

    shape = bound(body, "body") + bound(head, "skull") + paired(bound(ear, "left_ear"))
    return creature_glb("rabbit", shape, armature, [sampled("idle", 2.0, hopping, loop=True)])


def _tuft(root_m: Vec3, pitch_deg: float, roll_deg: float, size: float) -> Shape:
    stalks = joined(spike(heading(60 * i) * 0.04, heading(60 * i) * 0.13 + UP * (0.2 + 0.04 * (i % 2)), 0.04,
                          (0xB8903A, STRAW)) for i in range(6))
    return placed(stalks, root_m, 0, pitch_deg, roll_deg, size)


def dummy() -> bytes:
    """A straw imp on a post, with a target on either side."""
    armature = Armature()
    hang(armature, "post", "root", UP * 0.1)
    sack = spun([(0.1, 0.62, WOOD), (0.25, 0.75, SACK), (0.28, 1.0, SACK), (0.24, 1.22, SACK), (0.07, 1.33, WOOD)],
                smooth=True)
    rings = spun([(0.19, 0, PAINT), (0.19, 0.04, PAINT), (0.13, 0.04, PAINT), (0.13, 0.04, FUR), (0.065, 0.04, FUR),
                  (0.065, 0.04, PAINT), (0, 0.04, PAINT)], 10)
    eye = plate([Vec3(0.03, 1.5, 0.19), Vec3(0.12, 1.49, 0.155), Vec3(0.125, 1.57, 0.145)], INK)
    mouth = plate([Vec3(0, 1.44, 0.188), Vec3(0, 1.4, 0.17), Vec3(0.11, 1.45, 0.155)], INK)
    horn = tube(bend(Vec3(0.1, 1.62, 0), Vec3(0.22, 1.7, 0), Vec3(0.16, 1.83, 0), (0.05, 0), (PAINT, PAINT)), 4)
    arm = (pole(UP * 1.17, Vec3(0.6, 1.2, 0), 0.035, WOOD) + pole(UP * 1.17, Vec3(0.45, 1.19, 0), 0.085, SACK) +
           _tuft(Vec3(0.44, 1.19, 0), 0, -90, 1))
    figure = (pole(Vec3(), UP * 0.7, 0.055, WOOD) + sack + ball(UP * 1.5, Vec3(0.2, 0.19, 0.19), SACK) +
              _tuft(UP * 0.72, 180, 0, 1.5) + paired(eye + mouth + horn + arm) +
              joined(placed(rings, UP + heading(yaw_deg) * 0.24, yaw_deg, 90) for yaw_deg in (0, 180)))
    foot = spun([(0.32, -0.05, WOOD), (0.27, 0.12, WOOD), (0.27, 0.12, SACK), (0, 0.12, SACK)], 7)

    def leaning(pitch_deg: float, yaw_deg: float = 0.0) -> Pose:
        return turned(armature, {"post": turn(-pitch_deg, yaw_deg)})

    def wobble(phase: float) -> Pose:
        swing = math.sin(math.tau * 2.5 * phase) * (1 - phase) ** 2
        return leaning(26 * swing, 30 * swing)

    fall = [(0, 0), (0.5, 82), (0.66, 70), (0.82, 82), (1, 82)]
    return creature_glb("dummy", bound(figure, "post") + bound(foot, "root"), armature, [
        sampled("idle", 3.0, lambda phase: leaning(cycle(phase), 3 * cycle(phase, 0.3)), loop=True),
        sampled("hurt", 0.8, wobble), sampled("death", 0.8, lambda phase: leaning(spline(fall, phase)))])
