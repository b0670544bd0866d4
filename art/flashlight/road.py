"""The county road: a fallen line, a bus shelter, a cutting, a spilt load and a covered bridge."""

import math
from itertools import pairwise
from random import Random

from flashlight.carpentry import (BARK, IRON, STEEL, TIMBER, beam, block, boarded, gable, log, power_pole, rock, roof,
                                  signboard, signpost, stud, wire)
from flashlight.land import ROAD, road_x_m
from flashlight.surfaces import ASPHALT, MASONRY, REFLECTIVE, RUST, TIN, clad
from flashlight.vehicles import lorry
from forest.clay import MATTE, Shape, Spot, box, joined, paired, placed, plate, pole, sheet, spun
from forest.places import Place
from forest.trees import post
from space import UP, Vec3

BARN_RED, SIGN_GREEN = 0xA8483A, 0x1E6044


def beside(z_m: float, left_m: float, height_m: float = 0.0) -> Vec3:
    """A place so far to the left of the road's middle."""
    return Vec3(road_x_m(z_m) + left_m, height_m, z_m)


def _ribbon(start_m: int, end_m: int, left_m: float, width_m: float, colour_rgb: int, height_m: float) -> Shape:
    return clad(sheet([[Spot(beside(z_m, left_m + side * width_m / 2, height_m), colour_rgb) for side in (1, -1)]
                       for z_m in range(start_m, end_m + 1, 2)]), ASPHALT, 5)


def _tarmac() -> Shape:
    shape: Shape = []
    for start_m, end_m in ((-116, 60), (78, 116)):
        shape += _ribbon(start_m, end_m, 0, 7, 0x66686E, 0.015)
        shape += joined(_ribbon(start_m, end_m, left_m, 0.13, 0xE8E8E0, 0.03) for left_m in (-3.1, 3.1))
        shape += joined(_ribbon(z_m, z_m + 2, 0, 0.16, 0xFFD040, 0.03) for z_m in range(start_m, end_m - 2, 5))
    return shape


def _power_line(place: Place) -> None:
    """The second pole lies across the road, with the tree that felled it."""
    feet_m = [beside(z_m, 6) for z_m in (-104, -64, -44, -22, -2, 18, 38, 56, 82, 106)]
    for foot_m in feet_m:
        place.add(power_pole(), post(0.17, 4), foot_m)
    for x_m in (-0.9, 0.9):
        top_m = Vec3(x_m, 8, 0.15)
        place.add(joined(wire(a_m + top_m, b_m + top_m) for a_m, b_m in pairwise(feet_m[1:])))
        place.add(joined(wire(foot_m + top_m, Vec3(-1.2, 0.6, -79 + x_m), 1.6) for foot_m in feet_m[:2]))
    place.add(placed(power_pole(), Vec3(6.4, 0.25, -81), 102, -86))
    trunk = log(Vec3(9, 1.1, -76), Vec3(-3.2, 0.42, -77.8), 0.46)
    chance = Random("boughs")
    boughs = joined(pole(at_m, at_m + Vec3(-0.5, chance.uniform(0.5, 1.5), chance.uniform(-1.2, 1.2)), 0.05, BARK, 4)
                    for at_m in (Vec3(6 - 0.8 * i, 0.9 - 0.04 * i, -76.4 - 0.12 * i) for i in range(11)))
    place.add(trunk + boughs, block(10.6, 1.2, 3.4, Vec3(2, 0, -78.4)))


def _guard_rail(start_m: int, end_m: int, left_m: float) -> Shape:
    feet_m = [beside(z_m, left_m) for z_m in range(start_m, end_m + 1, 3)]
    posts = joined(stud(foot_m, 0.8, 0.14) + box(foot_m + UP * 0.8, Vec3(0.1, 0.1, 0.03), 0xFFB040, REFLECTIVE)
                   for foot_m in feet_m)
    return posts + joined(beam(a_m + UP * 0.58, b_m + UP * 0.58, 0.2, STEEL, 0.28, RUST)
                          for a_m, b_m in pairwise(feet_m))


def _bus_shelter() -> Shape:
    paint = 0x6C9480
    walls = (boarded(Vec3(0, 0, -0.8), Vec3(3.6, 2.4, 0.1), paint) +
             paired(boarded(Vec3(1.75, 0, -0.1), Vec3(0.1, 2.4, 1.4), paint) + stud(Vec3(1.75, 0, 0.65), 2.4) +
                    stud(Vec3(1.3, 0, -0.5), 0.45, 0.12)))
    posters = joined(placed(box(Vec3(), Vec3(0.42, 0.58, 0.02), 0xE0D8C0) +
                            box(UP * 0.22, Vec3(0.24, 0.26, 0.03), 0x484440), Vec3(x_m, 1.25, -0.74), roll_deg=9 * x_m)
                     for x_m in (-0.9, -0.2, 0.7))
    return (walls + posters + boarded(Vec3(0, 0.45, -0.5), Vec3(3.2, 0.07, 0.5), TIMBER, False) +
            placed(roof(4.2, 2.4, 0.6, 0x8C8C88, TIN), UP * 2.35) +
            placed(signboard(["BUS STOP"], 0.2, 0x204880), Vec3(0, 2.3, 1.22)))


def _cone() -> Shape:
    orange = 0xF06018
    return box(Vec3(), Vec3(0.4, 0.05, 0.4), IRON) + spun(
        [(0.15, 0.05, orange), (0.1, 0.3, orange), (0.1, 0.301, 0xFFFFFF), (0.07, 0.46, 0xFFFFFF),
         (0.07, 0.461, orange), (0.02, 0.7, orange)], 7, smooth=True)


def _trestle() -> Shape:
    stripes = joined(plate([Vec3(x_m, 0.85, 0.05), Vec3(x_m + 0.2, 0.85, 0.05), Vec3(x_m + 0.4, 1.1, 0.05),
                            Vec3(x_m + 0.2, 1.1, 0.05)], 0xF05018, MATTE) for x_m in (-1.1, -0.65, -0.2, 0.25, 0.7))
    legs = paired(joined(beam(Vec3(0.95, 0, z_m), Vec3(0.95, 0.9, 0), 0.07, 0xD8D8D0) for z_m in (-0.4, 0.4)))
    return box(UP * 0.85, Vec3(2.3, 0.25, 0.08), 0xF0F0E8) + stripes + legs


def _covered_bridge(place: Place) -> None:
    """It runs along Z. The moon comes in between its trusses."""
    side = boarded(Vec3(3, -0.6, 0), Vec3(0.14, 1.9, 18), BARN_RED)
    side += boarded(Vec3(3, 3.1, 0), Vec3(0.14, 1.1, 18), BARN_RED)
    side += joined(stud(Vec3(2.85, 0, z_m), 4.1, 0.26) + beam(Vec3(2.85, 3.95, z_m), Vec3(0, 3.95, z_m), 0.22)
                   for z_m in range(-9, 10, 3))
    side += joined(beam(Vec3(2.85, 0.3, z_m + low_m), Vec3(2.85, 3.8, z_m + 3 - low_m), 0.15)
                   for z_m in range(-9, 9, 3) for low_m in (0, 3))
    portal = (placed(gable(6.6, 2.1, BARN_RED), Vec3(0, 3.9, 9.1), 90) +
              paired(boarded(Vec3(2.9, 0, 9.1), Vec3(0.8, 3.9, 0.2), BARN_RED) +
                     beam(Vec3(2.5, 0, 9.22), Vec3(2.5, 3.2, 9.221), 0.14, 0xE0DCD0) +
                     beam(Vec3(2.5, 3.1, 9.22), Vec3(1.7, 3.9, 9.22), 0.14, 0xE0DCD0) +
                     beam(Vec3(1.75, 3.9, 9.22), Vec3(0, 3.9, 9.22), 0.14, 0xE0DCD0)) +
              placed(signboard(["TALLOW CREEK"], 0.27, 0x30282A), Vec3(0, 4.5, 9.25)) +
              clad(box(Vec3(0, -2.5, 8), Vec3(7, 2.45, 3), 0x8C9094), MASONRY))
    deck = boarded(UP * -0.3, Vec3(6, 0.34, 18.4), TIMBER, False)
    middle_m = Vec3(0, 0, 69)
    place.add(paired(side) + portal + placed(portal, yaw_deg=180) + deck +
              placed(roof(19.2, 7.4, 2.3, 0x787470), UP * 3.85, 90), deck, middle_m, wall=True)
    place.add([], block(6.6, 1, 18.4, UP * 3.85), middle_m, wall=True)
    for x_m in (-3, 3):
        place.add([], block(0.6, 4, 18.4, Vec3(x_m, 0, 0)), middle_m, wall=True)


def road() -> Place:
    place, chance = Place(_tarmac()), Random("road")
    _power_line(place)
    _covered_bridge(place)
    for start_m, end_m, left_m in ((-70, -43, -5.9), (-30, -9, -6.9), (-16, 14, 6.6), (-98, -83, -6.6)):
        place.add(_guard_rail(start_m, end_m, left_m))
    place.add(signpost(["TALLOW CREEK", "SAWMILL"], 0.26, SIGN_GREEN), block(2.2, 2.6, 0.3), beside(-69, -4.8), 172)
    place.add(signpost(["SLOW"], 0.3, 0xB08818), block(0.9, 2.4, 0.3), beside(14, -5.4), 180)
    place.add(signpost(["RANGER", "STATION"], 0.22, 0x5A3C28), None, beside(85, -3.9), 190)
    place.add([], block(4.2, 0.6, 2.4, UP * 2.3), beside(-52, 9.2), -90, wall=True)
    place.add(_bus_shelter(), block(3.6, 2.4, 0.9, Vec3(0, 0, -0.5)), beside(-52, 9.2), -90, wall=True)
    for side, (z_m, out_m) in ((side, spot) for side in (-1, 1) for spot in ((-41.5, 8), (-37.5, 6.5), (-33.5, 8))):
        radii_m = Vec3(3, chance.uniform(4, 5.5), 3.2)
        place.add(rock(UP, radii_m), post(2.5, 5), beside(z_m, side * out_m), chance.uniform(0, 360), wall=True)
    for z_m, left_m in ((-84, -1), (-83.5, 1.6), (-6, -2.2), (-4, -3.4), (9, -3), (54, 2.5), (55, -3)):
        place.add(_cone(), None, beside(z_m, left_m), 20 * z_m)
    for at_m, yaw_deg in ((beside(10, 1.8), 170), (beside(-97.5, -2), 5), (beside(-97.5, 2), -6)):
        place.add(_trestle(), block(2.3, 1.1, 0.4), at_m, yaw_deg)
    wreck = lorry()
    place.add(wreck.shape, wreck.walls[0], beside(38, 6.2), 152, wall=True)
    for z_m, left_m, yaw_deg in ((41, -5.5, 25), (46, 3, -40), (31, -7, 70)):
        place.add(log(Vec3(-2.7, 0.36), Vec3(2.7, 0.36), 0.38), block(5.4, 0.75, 0.7), beside(z_m, left_m), yaw_deg)
    for x_m, z_m in ROAD.outline[::2]:
        if abs(x_m - road_x_m(z_m)) > 6.4:
            at_m = Vec3(x_m + math.copysign(0.9, x_m - road_x_m(z_m)), 0.2, z_m)
            place.add(rock(at_m, Vec3(1.1, chance.uniform(0.7, 1.3), 1.6), chance.uniform(-30, 30)))
    return place
