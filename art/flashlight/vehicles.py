"""Nora's truck, the sheriff's car and a timber lorry. Each faces +Z."""

from flashlight.carpentry import IRON, STEEL, beam, block, log_pile, metal, slab, stud, words
from flashlight.surfaces import GLASS, RUST, clad
from forest.clay import Shape, box, glowing, joined, paired, placed, pole, spun
from forest.places import Place
from space import UP, Vec3

PANE, HEADLAMP, TAIL_LAMP = 0x1C2C38, glowing(0xFFF0C8, 5), glowing(0xFF2010, 2.5)


def _wheels(half_track_m: float, axles_m: tuple[float, ...], radius_m: float) -> Shape:
    tyre = 0x1A1A1E
    profile = [(0, -0.13, tyre), (0.9, -0.13, tyre), (1, -0.08, tyre), (1, 0.08, tyre), (0.9, 0.14, tyre),
               (0.58, 0.14, tyre), (0.55, 0.1, STEEL), (0.2, 0.15, STEEL), (0, 0.15, STEEL)]
    wheel = spun(((share * radius_m, y_m, colour_rgb) for share, y_m, colour_rgb in profile), 12)
    return paired(joined(placed(wheel, Vec3(half_track_m, radius_m, z_m), roll_deg=-90) for z_m in axles_m))


def _cab(back_m: float, front_m: float, sill_m: float, top_m: float, width_m: float, colour_rgb: int,
         rakes_m: tuple[float, float]) -> Shape:
    """Glass all round, under a roof on pillars."""
    rear_m, brow_m = back_m + rakes_m[0], front_m - rakes_m[1]
    x_m, middle_m = width_m / 2 - 0.02, (rear_m + brow_m) / 2
    pillars = joined(beam(Vec3(x_m, sill_m, foot_m), Vec3(x_m, top_m, head_m + 0.001), 0.09, colour_rgb, finish=RUST)
                     for foot_m, head_m in ((back_m, rear_m), (front_m, brow_m), (middle_m, middle_m)))
    return (slab([(back_m, sill_m), (front_m, sill_m), (brow_m, top_m), (rear_m, top_m)], width_m, PANE, GLASS) +
            paired(pillars) +
            metal(Vec3(0, top_m - 0.02, middle_m), Vec3(width_m + 0.1, 0.09, brow_m - rear_m + 0.16), colour_rgb, 0.92))


def _ends(half_length_m: float, width_m: float, height_m: float, lit: bool = True) -> Shape:
    """Bumpers, a grille, and lamps at that height."""
    lamps = (box(Vec3(width_m / 2 - 0.25, height_m, half_length_m), Vec3(0.3, 0.16, 0.06), 0x909080,
                 HEADLAMP if lit else GLASS) +
             box(Vec3(width_m / 2 - 0.16, height_m, -half_length_m), Vec3(0.22, 0.16, 0.06), 0x500808,
                 TAIL_LAMP if lit else GLASS))
    grille = joined(box(Vec3(0, height_m + 0.07 * bar, half_length_m), Vec3(width_m - 0.9, 0.04, 0.05), IRON)
                    for bar in range(-1, 3))
    return paired(lamps) + grille + joined(metal(Vec3(0, height_m - 0.32, z_m), Vec3(width_m + 0.06, 0.17, 0.2), STEEL)
                                           for z_m in (-half_length_m, half_length_m))


def _on_both_sides(shape: Shape, at_m: Vec3) -> Shape:
    return placed(shape, at_m, 90) + placed(shape, at_m.mirrored(), -90)


def truck() -> Place:
    paint, stripe = 0xE4E0D0, 0xE07818
    body = clad(slab([(-2.6, 0.45), (2.6, 0.45), (2.6, 1.1), (1.4, 1.25), (-2.6, 1.25)], 2, paint), RUST)
    lockers = metal(Vec3(0, 1.25, -1.5), Vec3(2.04, 0.4, 2.2), paint) + box(UP * 0.62, Vec3(2.03, 0.14, 5), stripe)
    rack = joined(pole(Vec3(0.85, 1.6, z_m), Vec3(0.85, 2.1, z_m), 0.03, IRON) +
                  pole(Vec3(0.85, 2.1, z_m), Vec3(0, 2.1, z_m), 0.03, IRON) for z_m in (-2.4, -0.6))
    ladder = paired(box(Vec3(0.22, 2.13, -1.2), Vec3(0.05, 0.09, 3.4), 0xE0B030)) + joined(
        box(Vec3(0, 2.16, -2.7 + 0.33 * rung), Vec3(0.44, 0.03, 0.04), STEEL) for rung in range(10))
    beacon = placed(spun([(0.12, 0, 0), (0.1, 0.16, 0), (0, 0.2, 0)], 7, glowing(0xFF9018, 5)), Vec3(0.55, 1.98, 0.5))
    name = _on_both_sides(words("COUNTY POWER", 0.17, 0x203860, RUST), Vec3(1.03, 1.42, -1.5))
    return Place(body + lockers + paired(rack) + ladder + beacon + name + _wheels(0.92, (-1.55, 1.7), 0.43) +
                 _cab(-0.3, 1.4, 1.25, 1.92, 1.86, paint, (0.08, 0.45)) + _ends(2.6, 2, 0.84),
                 walls=[block(2.1, 1.9, 5.3)])


def cruiser() -> Place:
    """Its bonnet is 0.92 m high."""
    dark, pale = 0x30384C, 0xE4E4DC
    body = clad(slab([(-2.5, 0.3), (2.5, 0.3), (2.5, 0.86), (1.1, 0.95), (-2.5, 0.92)], 1.9, dark), RUST)
    doors = metal(UP * 0.34, Vec3(1.93, 0.6, 2.1), pale)
    bar = joined(box(Vec3(x_m, 1.5, -0.2), Vec3(0.5, 0.13, 0.22), 0, glowing(colour_rgb, 5))
                 for x_m, colour_rgb in ((-0.3, 0xFF2018), (0.3, 0x2858FF)))
    name = _on_both_sides(words("SHERIFF", 0.24, 0x181C28, RUST), Vec3(0.975, 0.66, 0))
    return Place(body + doors + bar + name + _wheels(0.86, (-1.5, 1.6), 0.36) + _ends(2.5, 1.9, 0.62) +
                 _cab(-1.5, 1.1, 0.93, 1.43, 1.7, pale, (0.45, 0.65)),
                 [block(2, 0.88, 5.1)], [block(1.8, 1.45, 2.4, Vec3(0, 0, -0.2))])


def lorry() -> Place:
    paint = 0x9C3428
    nose = clad(slab([(1.4, 0.7), (4.6, 0.7), (4.6, 1.55), (3.2, 1.75), (1.4, 1.75)], 2.1, paint), RUST)
    stakes = paired(joined(stud(Vec3(1.15, 1, z_m), 1.7, 0.12, IRON) for z_m in (-3.8, -1.6, 0.6)))
    return Place(nose + stakes + metal(UP * 0.75, Vec3(2.1, 0.3, 9), IRON) + _ends(4.6, 2.1, 1.05, lit=False) +
                 _cab(1.4, 3.2, 1.75, 2.55, 2, paint, (0.05, 0.3)) + _wheels(1.05, (-3.5, -2.3, 3.6), 0.55) +
                 pole(Vec3(1.1, 1, 1.25), Vec3(1.1, 3.1, 1.25), 0.07, STEEL) +
                 placed(log_pile(5.6, 3, 0.36), Vec3(0, 1.05, -1.9), 90), walls=[block(2.4, 2.6, 9.3)])
