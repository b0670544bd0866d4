"""The sawmill and its yard. The mill's front is at z = 16, and faces the gate."""

from itertools import pairwise, product
from random import Random

from flashlight.carpentry import (IRON, SAWN, STEEL, STONE, TIMBER, beam, block, boarded, crate, drum, gable, log,
                                  log_pile, metal, roof, signboard, stud, window, wire, words)
from flashlight.surfaces import GLASS, MASONRY, ROCK, RUST, TIN, WATER, clad
from forest.clay import (THIN, Shape, ball, bound, box, glowing, heading, joined, paired, placed, plate, pole, shaded,
                         spun)
from forest.gltf import creature_glb
from forest.places import Place
from forest.posing import hang, sampled, turned
from forest.trees import post
from skeleton import Armature
from space import UP, Vec3, cos_deg, sin_deg, turn

WALL, ROOF = 0xA05844, 0x8C9094
FLOODLIGHTS_M = [Vec3(-14, 0, -24), Vec3(16, 0, -12), Vec3(-15, 0, 3), Vec3(6, 0, -27)]


def _house(place: Place) -> None:
    """Its doorway, 3 m wide, leads into a porch where the hands wait."""
    def wall(west_m: float, east_m: float, foot_m: float, south_m: float) -> None:
        base_m, size_m = Vec3((west_m + east_m) / 2, foot_m, (south_m + 28) / 2), Vec3(east_m - west_m, 0, 28 - south_m)
        shape = boarded(base_m, size_m + UP * (7.5 - foot_m), WALL)
        place.add(shape, shape, wall=True)
        if foot_m == 0 and south_m == 16:
            place.add(clad(box(base_m - UP * 2.2, size_m + Vec3(0.1, 3.5, 0.2), STONE), MASONRY))

    for sides in ((-18, -1.5, 0, 16), (1.5, 11, 0, 16), (-1.5, 1.5, 3.3, 16), (-1.5, 1.5, 0, 21)):
        wall(*sides)
    place.add(placed(roof(30.4, 13.4, 4.2, ROOF, TIN), Vec3(-3.5, 7.2, 22)) +
              joined(placed(gable(12, 3.8, WALL), Vec3(x_m, 7.5, 22)) for x_m in (-17.9, 10.9)) +
              joined(stud(Vec3(x_m, 1.3, 15.95), 6.2, 0.3, 0xC8C0B0) for x_m in (-17.9, -8, 10.9)) +
              beam(Vec3(-18, 4.2, 15.95), Vec3(11, 4.2, 15.95), 0.2, 0xC8C0B0) +
              paired(stud(Vec3(1.6, 0, 15.9), 3.4, 0.25, 0xC8C0B0)) +
              beam(Vec3(-1.8, 3.4, 15.9), Vec3(1.8, 3.4, 15.9), 0.27, 0xC8C0B0))
    dark, lit = window(1.3, 1.5, GLASS, 0x182430), window(1.3, 1.5, glowing(0xFFA040, 1.1))
    place.add(joined(placed(dark, Vec3(x_m, y_m, 15.97)) for x_m, y_m in
                     ((-6.6, 5), (9, 5), (9, 1.9), (-6.4, 1.9), (-10, 5.3))) +
              joined(placed(lit, Vec3(x_m, 1.9, 15.97)) for x_m in (-3.6, 3.8)))
    place.add(signboard(["TALLOW MILL"], 0.95, 0x2C2828), None, Vec3(1.2, 5.7, 15.85), 180)
    place.add(clad(spun([(0.7, 0, 0x70584C), (0.5, 15, 0x70584C), (0.62, 15.1, IRON), (0.62, 15.6, IRON)], 9,
                        smooth=True), RUST, 4), None, Vec3(-11, 2, 25))


def _tower() -> Shape:
    """The great lamp hangs in its loft, 13.5 m up."""
    posts = joined(stud(Vec3(x_m, 12.4, z_m), 2.4, 0.22, 0xC8C0B0) for x_m, z_m in product((-1.5, 1.5), repeat=2))
    cap = clad(spun([(0, 14.7, ROOF), (3, 14.7, ROOF), (0, 17, ROOF)], 4), TIN)
    lamp = placed(spun([(0, -0.6, IRON), (0.6, -0.4, IRON), (0.85, 0.4, IRON), (0.78, 0.4, 0xC8D0D0),
                        (0, 0.5, 0xC8D0D0)], 10, smooth=True), Vec3(0, 13.5, -0.9), 180, 115)
    return (boarded(UP * 7, Vec3(3.2, 5.3, 3.2), WALL) + box(UP * 12.2, Vec3(3.7, 0.25, 3.7), 0xC8C0B0) + posts + cap +
            lamp + placed(window(1, 1.4, GLASS, 0x182430), Vec3(0, 9.6, -1.6)))


def _flume() -> Shape:
    trough = boarded(Vec3(-27, 5.2, 14.7), Vec3(24, 0.7, 1.3), TIMBER, False)
    legs = joined(log(Vec3(x_m, -2, 14.7 + 1.6 * side), Vec3(x_m, 5.3, 14.7 + 0.5 * side), 0.14)
                  for x_m in (-19, -24, -29, -34) for side in (-1, 1))
    return trough + legs + joined(beam(Vec3(x_m, 0.5, 13.5), Vec3(x_m - 5, 5, 14.1), 0.12) for x_m in (-19, -24, -29))


def wheel() -> bytes:
    """It turns about Z, for ever."""
    def out(angle_deg: float, radius_m: float, z_m: float) -> Vec3:
        return Vec3(radius_m * sin_deg(angle_deg), radius_m * cos_deg(angle_deg), z_m)

    wood, shape = 0x9C8468, log(Vec3(0, 0, -1), Vec3(0, 0, 1.4), 0.32, IRON)
    for z_m, step in product((-0.6, 0.6), range(16)):
        angle_deg = 22.5 * step + 11
        shape += beam(out(angle_deg, 3, z_m), out(angle_deg + 22.5, 3, z_m), 0.1, wood, 0.5)
        shape += beam(out(angle_deg, 0.2, z_m), out(angle_deg, 3, z_m), 0.17, shaded(wood, 0.85)) * (step % 2)
        shape += placed(boarded(UP * 2.6, Vec3(0.07, 0.85, 1.3), wood), roll_deg=angle_deg) * (z_m > 0)
    armature = Armature()
    hang(armature, "axle", "root", Vec3())
    turning = sampled("turn", 1, lambda phase: turned(armature, {"axle": turn(roll_deg=-45 * phase)}), loop=True)
    return creature_glb("wheel", bound(shape, "axle"), armature, [turning])


def _saw_bench() -> Shape:
    teeth = joined(plate([Vec3(), *(Vec3(radius_m * sin_deg(15 * tooth + turn_deg), radius_m *
                                         cos_deg(15 * tooth + turn_deg), 0) for radius_m, turn_deg in
                                    ((0.92, 0), (1.08, 2), (0.92, 15)))], 0xC8D0D8, THIN) for tooth in range(24))
    legs = joined(stud(Vec3(x_m, 0, z_m), 0.8) for x_m in (-3, -1, 1, 3) for z_m in (-0.5, 0.5))
    return (placed(teeth, UP * 1.05) + ball(UP * 1.05, Vec3(0.14, 0.14, 0.08), IRON, 6) + legs +
            boarded(UP * 0.75, Vec3(7, 0.14, 1.3), TIMBER, False) + log(Vec3(0.8, 1.25), Vec3(4.2, 1.25), 0.37) +
            ball(Vec3(-0.8, 0, 1), Vec3(1.3, 0.35, 0.9), SAWN))


def _shed(place: Place, at_m: Vec3, length_m: float, depth_m: float) -> None:
    """A tin roof on posts."""
    place.add(roof(length_m + 1, depth_m + 1.2, 1.2, ROOF, TIN), block(length_m + 1, 1, depth_m + 1.2),
              at_m + UP * 3.5, wall=True)
    for x_m, z_m in product((-length_m / 2, length_m / 2), (-depth_m / 2, depth_m / 2)):
        inward_m = Vec3(-1 if x_m > 0 else 1)
        place.add(stud(Vec3(), 3.7, 0.22) + beam(UP * 2.7, UP * 3.6 + inward_m, 0.12) +
                  beam(UP * 3.6, UP * 3.6 + inward_m * (length_m / 2), 0.2), post(0.16, 3.6), at_m + Vec3(x_m, 0, z_m))


def _fuel_store(place: Place) -> None:
    """Its open side faces -X."""
    at_m, paint = Vec3(20.5, 0, -26), 0x7C9488
    for base_m, size_m in ((Vec3(2.5), Vec3(0.15, 3.3, 5)), (Vec3(0, 0, 2.5), Vec3(5, 3.3, 0.15)),
                           (Vec3(0, 0, -2.5), Vec3(5, 3.3, 0.15))):
        wall = clad(box(base_m, size_m, paint), TIN)
        place.add(wall, wall, at_m, wall=True)
    place.add(placed(roof(6, 6, 1.3, ROOF, TIN), UP * 3.2) + paired(placed(gable(5.2, 1.15, paint), Vec3(2.5, 3.25))) +
              placed(signboard(["FUEL"], 0.36, 0xA02C20), Vec3(-2.7, 3.6, 0), -90), block(6, 1, 6, UP * 3.2),
              at_m, wall=True)
    place.add(crate(0.75), block(0.8, 0.75, 0.8), at_m + Vec3(1.7))
    for x_m, z_m in ((1.9, 1.8), (1.2, 1.9), (1.9, -1.7), (-1, 3.2), (-1.7, 3.3)):
        place.add(drum(0xB03C28), post(0.33, 0.9), at_m + Vec3(x_m, 0, z_m))


def _lumber(layers: int) -> Shape:
    chance = Random(layers)
    return joined(boarded(Vec3(chance.uniform(-0.15, 0.15), 0.08 + 0.3 * layer), Vec3(4.4, 0.23, 1.5),
                          shaded(SAWN, chance.uniform(0.8, 1)), False) +
                  paired(box(Vec3(1.5, 0.3 * layer), Vec3(0.1, 0.09, 1.7), TIMBER)) for layer in range(layers))


def _paling(start_m: Vec3, end_m: Vec3) -> Shape:
    panels = round((end_m - start_m).length() / 3)
    feet_m = [start_m.toward(end_m, i / panels) for i in range(panels + 1)]
    return joined(stud(foot_m, 2.3, 0.2) for foot_m in feet_m) + joined(
        beam(a_m + UP, b_m + UP, 0.06, shaded(0x8C9490, 0.8 + 0.1 * (i % 3)), 1.9 + 0.1 * (i % 2), TIN)
        for i, (a_m, b_m) in enumerate(pairwise(feet_m)))


def _tramway(place: Place) -> None:
    """It runs from the gate to the mill, with a wagon left on it."""
    sleepers = joined(beam(Vec3(-0.85, 0.01, z_m), Vec3(0.85, 0.01, z_m), 0.24, shaded(TIMBER, 0.8), 0.08)
                      for z_m in range(-30, 9))
    rails = paired(metal(Vec3(0.5, 0.04, -11), Vec3(0.07, 0.07, 39), 0xB8BCC0))
    place.add(sleepers + rails, None, Vec3(-3.4))
    wheels = paired(joined(placed(spun([(0, 0, IRON), (0.27, 0, IRON), (0.24, 0.08, STEEL), (0, 0.08, IRON)], 9),
                                  Vec3(0.45, 0.36, z_m), roll_deg=-90) for z_m in (-0.8, 0.8)))
    wagon = wheels + boarded(UP * 0.55, Vec3(1.4, 0.14, 2.6), TIMBER) + placed(log_pile(3.4, 2, 0.3), UP * 0.7, 90)
    place.add(wagon, block(1.4, 1.6, 3.4), Vec3(-3.4, 0, 2))


def _litter() -> Shape:
    """Offcuts, sawdust and puddles."""
    chance = Random("litter")

    def somewhere() -> Vec3:
        return Vec3(chance.uniform(-17, 21), 0, chance.uniform(-31, 6))

    def patch(colour_rgb: int, rise_m: float) -> Shape:
        radius_m = chance.uniform(0.6, 1.5)
        return spun([(radius_m, 0.012, colour_rgb), (0, 0.012 + rise_m, colour_rgb)], 11, smooth=True, rough=0.22)

    offcuts = joined(placed(beam(Vec3(0, 0.02), Vec3(chance.uniform(0.5, 1.8), 0.04), 0.2, shaded(SAWN, 0.85), 0.05),
                            somewhere(), chance.uniform(0, 360)) for _ in range(36))
    return offcuts + joined(placed(clad(patch(colour_rgb, rise_m), finish), somewhere(), chance.uniform(0, 360))
                            for colour_rgb, rise_m, finish in ((0xB89C70, 0.16, ROCK), (0x384858, 0, WATER)) * 7)


def mill() -> Place:
    place = Place(_flume() + _litter() + placed(_tower(), Vec3(0, 0, 17.8)))
    _tramway(place)
    _house(place)
    _fuel_store(place)
    _shed(place, Vec3(13, 0, 9), 6, 4.4)
    place.add(signboard(["POWER"], 0.3, 0xA88018), None, Vec3(13, 3.2, 6.6), 180)
    _shed(place, Vec3(-10, 0, -9), 9, 4.4)
    place.add(_saw_bench(), block(7.6, 1.3, 1.3, Vec3(0.3)), Vec3(-10, 0, -9))
    for at_m, yaw_deg, rows in ((Vec3(21, 0, -5), 80, 4), (Vec3(-12, 0, -30), 8, 4), (Vec3(-17, 0, -18), 95, 3)):
        place.add(log_pile(7, rows, 0.42), block(7, 0.65 * rows, 0.8 * rows), at_m, yaw_deg, wall=rows > 3)
    for at_m, yaw_deg, layers in ((Vec3(9, 0, -8), 20, 4), (Vec3(11, 0, -20), -65, 6), (Vec3(-7.5, 0, -21), 10, 4),
                                  (Vec3(6, 0, 14.4), 0, 5)):
        place.add(_lumber(layers), block(4.5, 0.3 * layers, 1.6), at_m, yaw_deg)
    for x_m, z_m in ((17, 11), (17.2, 10.2), (-5.5, 14.8)):
        place.add(drum(0x48687C), post(0.33, 0.9), Vec3(x_m, 0, z_m))
    for start_m, end_m in ((Vec3(3.2, 0, -34), Vec3(24, 0, -34)), (Vec3(-3.2, 0, -34), Vec3(-21, 0, -34))):
        place.add(_paling(start_m, end_m), block(abs(end_m.x - start_m.x), 2.2, 0.3, start_m.toward(end_m, 0.5)),
                  wall=True)
    place.add(paired(log(Vec3(3.2), Vec3(3.2, 5.6), 0.22)) + log(Vec3(-4, 5.3), Vec3(4, 5.3), 0.18) +
              placed(boarded(UP * -0.4, Vec3(5.6, 0.8, 0.1), 0x504038, False) +
                     placed(words("SAWMILL", 0.5), Vec3(0, 0, 0.06)), UP * 4.7, 180), None, Vec3(0, 0, -34))
    bank_m = [Vec3(-7.6, 0, 15.8), Vec3(-7.6, 0, 9.2), *(Vec3(x_m, 0, 9.2) for x_m in (-12, -16, -20.3)),
              *(Vec3(-20.4 - i / 12, 0, 4 - 5.3 * i) for i in range(8))]
    place.add(joined(stud(foot_m - UP, 2.1, 0.16) for foot_m in bank_m) +
              joined(beam(a_m + UP * y_m, b_m + UP * y_m, 0.08) for a_m, b_m in pairwise(bank_m) for y_m in (0.5, 1)))
    tops_m = [Vec3(13, 4.7, 9), *(FLOODLIGHTS_M[i] + UP * 6.6 for i in (1, 3, 0, 2)), Vec3(-1.6, 11, 16.2)]
    place.add(joined(wire(a_m, b_m, 0.7) for a_m, b_m in pairwise(tops_m)))
    return place


def mill_door() -> Place:
    braces = joined(beam(Vec3(-1.4 * side, 0.2, 0), Vec3(1.4 * side, 3.1, 0), 0.2, 0xC8C0B0, 0.16) for side in (-1, 1))
    return Place(boarded(Vec3(), Vec3(3.1, 3.3, 0.14), 0x704030) + braces, walls=[block(3.1, 3.3, 0.2)])


def generator() -> Place:
    """Its panel faces +Z."""
    paint = 0xD8A828
    fins = joined(metal(Vec3(-0.75 + 0.12 * i, 0.5, 0), Vec3(0.05, 0.65, 0.95), IRON) for i in range(6))
    tank = placed(drum(0xB03C28), Vec3(-0.85, 1.45, 0), roll_deg=-90)
    dials = joined(placed(spun([(0.09, 0, IRON), (0.08, 0.02, 0xF0F0E0), (0, 0.02, 0xF0F0E0)], 8),
                          Vec3(x_m, 1.2, 0.52), pitch_deg=90) for x_m in (0.35, 0.6, 0.85))
    flywheel = placed(spun([(0, 0, IRON), (0.5, 0, IRON), (0.5, 0.12, STEEL), (0, 0.12, IRON)], 12),
                      Vec3(-1, 0.75, 0), roll_deg=90)
    starter = (pole(Vec3(0.6, 0.9, 0.5), Vec3(0.6, 1, 0.7), 0.02, STEEL) +
               ball(Vec3(0.6, 1, 0.7), Vec3(0.05, 0.05, 0.05), 0xE02818, 6))
    return Place(metal(Vec3(), Vec3(2.5, 0.25, 1.3), IRON) + metal(Vec3(0.6, 0.25), Vec3(1, 1.2, 1.04), paint) +
                 metal(Vec3(-0.45, 0.25), Vec3(1.1, 0.85, 0.8), paint) + fins + tank + dials + flywheel + starter +
                 pole(Vec3(0.8, 1.4, -0.3), Vec3(0.8, 2.5, -0.3), 0.07, IRON) +
                 joined(pole(heading(90 * i + 45) * 0.2 + Vec3(-0.4, 1.1), heading(90 * i + 45) * 0.2 + Vec3(-0.4, 1.3),
                             0.03, IRON, 4) for i in range(4)), [block(2.4, 1.5, 1.1)])
