"""The ranger's cabin, inside and out, with its woodshed, its jetty and the trail that leads to it."""

from itertools import pairwise
from random import Random

from flashlight.carpentry import (BARK, IRON, SAWN, STEEL, STONE, TIMBER, beam, block, boarded, crate, drum, gable, log,
                                  log_pile, metal, rock, roof, signboard, signpost, slab, stud, window)
from flashlight.surfaces import BOARDS, MASONRY, RUST, TIN, clad
from forest.clay import (THIN, Knot, Shape, Spot, ball, bend, box, glowing, heading, joined, paired, placed, plate,
                         pole, shaded, sheet, spike, spun, tube)
from forest.places import Place
from forest.trees import post
from space import UP, Vec3

HALF_WIDTH_M, HALF_DEPTH_M, WALL_M, FLOOR_M = 5.0, 4.0, 3.2, 0.16
DOOR_M = 0.85  # Half its width.
LOG_M, LOG = 0.17, 0x9C7450
LAMPLIT, BONE = glowing(0xFFA848, 0.9), 0xE0D4B8


def _log_walls() -> Shape:
    chance, shape = Random("logs"), Shape()
    x_m, z_m = HALF_WIDTH_M, HALF_DEPTH_M
    for course in range(11):
        y_m = 0.15 + 0.29 * course
        front = [(-x_m - 0.4, x_m + 0.4)] if y_m > 2.5 else [(-x_m - 0.4, -DOOR_M), (DOOR_M, x_m + 0.4)]
        runs = [(Vec3(start_m, y_m, z_m), Vec3(end_m, y_m, z_m)) for start_m, end_m in front]
        runs += [(Vec3(-x_m - 0.4, y_m, -z_m), Vec3(x_m + 0.4, y_m, -z_m))]
        runs += [(Vec3(side_m, y_m + 0.14, -z_m - 0.4), Vec3(side_m, y_m + 0.14, z_m + 0.4)) for side_m in (-x_m, x_m)]
        shape += joined(log(*run, LOG_M, shaded(LOG, chance.uniform(0.8, 1.1))) for run in runs)
    return shape


def _shell(place: Place) -> None:
    x_m, z_m = HALF_WIDTH_M, HALF_DEPTH_M
    night = box(Vec3(0, 0, -0.19), Vec3(1.3, 1.1, 0.02), 0, glowing(0x203450, 0.8))
    pane = window(1.3, 1.1, LAMPLIT, depth_m=0.38) + night
    half = (placed(gable(2 * z_m + 0.4, 2.3, TIMBER), Vec3(x_m, WALL_M, 0)) + placed(pane, Vec3(2.9, 1.15, z_m)) +
            placed(pane, Vec3(x_m, 1.15, 0.6), 90) + stud(Vec3(DOOR_M + 0.05, 0, z_m), 2.5, 0.4, shaded(TIMBER, 0.8)) +
            joined(log(Vec3(at_m, WALL_M + 0.1, -z_m), Vec3(at_m, WALL_M + 0.1, z_m), 0.12, LOG)
                   for at_m in (1.3, 3.4)))
    place.add(_log_walls() + paired(half) + placed(roof(2 * x_m + 1.4, 2 * z_m + 1.3, 2.6, 0x70786C), UP * 3.05))
    floor = boarded(UP * -0.2, Vec3(2 * x_m, FLOOR_M + 0.2, 2 * z_m + 2.6), 0xA88460, False)
    place.add(floor, floor, Vec3(0, 0, 1.3), wall=True)
    pier_m = x_m - DOOR_M + 0.15
    for hull in (block(2 * x_m, WALL_M, 0.4, Vec3(0, 0, -z_m)), block(2 * x_m, 0.3, 2 * z_m, UP * WALL_M),
                 block(2, 0.7, 0.4, Vec3(0, 2.5, z_m)),
                 *(block(0.4, WALL_M, 2 * z_m + 0.4, Vec3(side * x_m)) for side in (-1, 1)),
                 *(block(pier_m, WALL_M, 0.4, Vec3(side * (x_m - pier_m / 2), 0, z_m)) for side in (-1, 1))):
        place.add([], hull, wall=True)


def _porch(place: Place) -> None:
    z_m = HALF_DEPTH_M + 2.4
    place.add(placed(clad(box(Vec3(), Vec3(10.8, 0.08, 2.6), 0x8C8C84), TIN), Vec3(0, 3.0, z_m - 0.9), pitch_deg=8) +
              beam(Vec3(-5, 2.75, z_m), Vec3(5, 2.75, z_m), 0.2) +
              placed(signboard(["RANGER"], 0.26, 0x4A3020), Vec3(0, 3.15, z_m + 0.45)))
    place.add([], block(10.8, 0.4, 2.7, Vec3(0, 2.75, z_m - 0.9)), wall=True)
    for side in (-1, 1):
        rail = joined(log(Vec3(-1.6, y_m), Vec3(1.6, y_m), 0.06, LOG, 5) for y_m in (0.55, 1.05))
        posts = paired(log(Vec3(1.6), Vec3(1.6, 2.75), 0.11, LOG))
        place.add(rail + posts, block(3.4, 1.1, 0.2), Vec3(3.2 * side, 0, z_m))
    place.add(log_pile(0.6, 4, 0.11), None, Vec3(-3.9, FLOOR_M, 4.6), 90)
    place.add(_chair(), post(0.3, 1), Vec3(4.2, FLOOR_M, 5), -20)


def _table(length_m: float, depth_m: float) -> Shape:
    legs = paired(joined(stud(Vec3(length_m / 2 - 0.1, 0, side * (depth_m / 2 - 0.1)), 0.75, 0.09) for side in (-1, 1)))
    return legs + boarded(UP * 0.72, Vec3(length_m, 0.07, depth_m), 0xB88C5C, False)


def _chair() -> Shape:
    legs = paired(stud(Vec3(0.2, 0, 0.2), 0.45, 0.05) + stud(Vec3(0.2, 0, -0.2), 1, 0.05))
    return legs + boarded(UP * 0.43, Vec3(0.48, 0.05, 0.48), LOG) + joined(
        boarded(Vec3(0, y_m, -0.2), Vec3(0.42, 0.1, 0.03), LOG, False) for y_m in (0.65, 0.86))


def _lantern() -> Shape:
    return (spun([(0.09, 0, 0x902C20), (0.08, 0.07, 0x902C20), (0, 0.07, IRON)], 7) +
            spun([(0.05, 0.07, 0), (0.07, 0.14, 0), (0.04, 0.25, 0)], 7, glowing(0xFFC060, 5)) +
            spun([(0.08, 0.25, 0x902C20), (0, 0.33, 0x902C20)], 7))


def _hearth() -> Shape:
    """With its chimney, and antlers over the mantel."""
    stone = (paired(box(Vec3(0.85), Vec3(0.5, 1.15, 0.9), STONE)) + box(UP * 1.15, Vec3(2.2, 0.35, 0.9), STONE) +
             box(Vec3(0, 1.5, -0.1), Vec3(1.7, 1.8, 0.7), STONE) + box(Vec3(0, 0, 0.3), Vec3(2.4, 0.08, 1.3), STONE) +
             box(Vec3(0, -0.3, -1), Vec3(1.6, 7, 0.9), STONE, taper=0.7))
    main = bend(Vec3(0.05, 2.2, 0.36), Vec3(0.65, 2.25, 0.5), Vec3(0.5, 2.85, 0.6), (0.035, 0.008), (BONE, BONE), 4)
    tines = joined(spike(knot.at_m, knot.at_m + Vec3(-0.1, 0.26, 0.08), 0.025, (BONE, BONE)) for knot in main[1:4])
    trophy = paired(tube(main, 4) + tines) + ball(Vec3(0, 2.08, 0.34), Vec3(0.1, 0.2, 0.1), BONE, 6)
    logs = joined(log(Vec3(-0.35, 0.16, z_m), Vec3(0.35, 0.2, 0.3 - z_m), 0.07, 0x30241C, 5) for z_m in (0, 0.3))
    return (clad(stone, MASONRY, 1.5) + box(Vec3(0, 0, -0.15), Vec3(1.3, 1.2, 0.1), 0x141010) + trophy + logs +
            beam(Vec3(-1.25, 1.55, 0.3), Vec3(1.25, 1.55, 0.3), 0.5, LOG, 0.1))


def _bed() -> Shape:
    tartan = joined(box(Vec3(0.26 * (i - 1.5), 0.3, 0.3 * j - 0.45), Vec3(0.26, 0.27, 0.3),
                        (0xB03428, 0x6C2420, 0x30201E)[i % 2 + j % 2]) for i in range(4) for j in range(5))
    posts = paired(joined(log(Vec3(0.55, 0, z_m), Vec3(0.55, top_m, z_m), 0.06, LOG, 5)
                          for z_m, top_m in ((-1.05, 1.1), (1, 0.7))))
    return (tartan + posts + box(UP * 0.25, Vec3(1, 0.28, 2), 0xD8D0BC) +
            ball(Vec3(0, 0.58, -0.8), Vec3(0.36, 0.09, 0.2), 0xF0E8D8) +
            boarded(Vec3(0, 0.4, -1.05), Vec3(1.1, 0.6, 0.05), LOG))


def _shelves() -> Shape:
    chance = Random("tins")
    shape = paired(boarded(Vec3(0.8), Vec3(0.05, 2, 0.4), TIMBER))
    for y_m in (0.3, 0.8, 1.3, 1.8):
        shape += boarded(UP * y_m, Vec3(1.6, 0.04, 0.4), TIMBER, False)
        shape += joined(pole(Vec3(0.2 * i, y_m), Vec3(0.2 * i, y_m + chance.uniform(0.14, 0.28)), 0.065,
                             chance.choice((0xB04030, 0xD0B050, 0x50785C, STEEL, BONE)))
                        for i in range(-3, 4) if chance.random() < 0.7)
    return shape


def _radio_desk() -> Shape:
    """Under a map of the valley."""
    radio = (metal(Vec3(0.3, 0.79, -0.1), Vec3(0.7, 0.32, 0.35), 0x58644C) +
             box(Vec3(0.18, 0.96, 0.08), Vec3(0.3, 0.08, 0.01), 0, glowing(0x80FF90, 1.5)) +
             joined(ball(Vec3(x_m, 0.87, 0.08), Vec3(0.03, 0.03, 0.03), IRON, 5) for x_m in (0.1, 0.3, 0.5)))
    creek = tube([Knot(Vec3(x, y, -0.33), 0.018, 0x4878A8) for x, y in
                  ((-0.55, 1.5), (-0.25, 1.75), (0.05, 1.7), (0.25, 2.0), (0.55, 2.15))], 3)
    chart = (box(Vec3(0, 1.4, -0.36), Vec3(1.3, 0.85, 0.03), 0xD8CCA0) + creek +
             joined(ball(Vec3(x, y, -0.345), Vec3(0.2, 0.13, 0.008), 0x789860, 6) for x, y in ((-0.3, 2), (0.3, 1.6))))
    return _table(1.8, 0.75) + radio + chart


def _furnish(place: Place) -> None:
    def put(shape: Shape, hull: Shape | None, x_m: float, z_m: float, yaw_deg: float = 0.0) -> None:
        place.add(shape, hull, Vec3(x_m, FLOOR_M, z_m), yaw_deg)

    rug = [(1.6, 0x7C3028), (1.35, 0xC8A870), (1.2, 0x3C5058), (0.8, 0x9C4430), (0.4, 0xC8A870), (0, 0x7C3028)]
    put(joined(spun([(outer_m, 0.01, colour_rgb), (inner_m, 0.01, colour_rgb)], 14)
               for (outer_m, colour_rgb), (inner_m, _) in pairwise(rug)), None, 0, -0.6)
    place.add(_hearth(), block(2.4, 3, 1), Vec3(0, FLOOR_M, -3.4), wall=True)
    place.add(_shelves(), block(1.7, 2, 0.45), Vec3(4.55, FLOOR_M, 2.6), -90, wall=True)
    put(_bed(), block(1.2, 0.7, 2.1), 4.1, -2.7)
    put(_radio_desk(), block(1.8, 0.79, 0.75), -4.42, -1.5, 90)
    put(_table(1.7, 1) + placed(_lantern(), Vec3(-0.55, 0.79, 0.15)), block(1.7, 0.79, 1), -2.9, 2.2)
    put(_chair(), post(0.28, 1), -4.2, 2.3, 80)
    put(placed(_chair(), UP * 0.23, pitch_deg=-90), None, -3.2, -0.7, 50)
    put(boarded(Vec3(), Vec3(1.5, 0.85, 0.6), 0x587058, False) + placed(_lantern(), Vec3(0.62, 0.85, -0.18)) +
        paired(box(Vec3(0.45), Vec3(0.06, 0.86, 0.62), IRON)), block(1.5, 0.85, 0.6), 2.3, -3.45)
    put(crate(0.7), block(0.75, 0.7, 0.75), -2.3, -3.3, 12)
    put(log_pile(0.5, 3, 0.09), None, -1.5, -3.4, 90)


def _woodshed() -> Shape:
    posts = paired(joined(stud(Vec3(1.9, 0, z_m), 2.4) for z_m in (-0.9, 0.9)))
    return (posts + boarded(Vec3(0, 0, -0.95), Vec3(3.8, 2.4, 0.08), TIMBER) +
            placed(log_pile(1.4, 7, 0.2), yaw_deg=90) + placed(roof(4.5, 2.8, 0.7, 0x8C8C84, TIN), UP * 2.3))


def _outhouse() -> Shape:
    moon = plate([Vec3(0.1 * x, 1.7 + 0.1 * y, 0.7) for x, y, _ in
                  (heading(90, rise_deg) for rise_deg in range(-90, 91, 30))], 0x080808)
    return (boarded(Vec3(), Vec3(1.3, 2.2, 1.3), TIMBER) + boarded(Vec3(0, 0.1, 0.66), Vec3(0.8, 1.9, 0.06), 0x6C8070) +
            moon + placed(roof(1.7, 1.8, 0.5, 0x70786C), UP * 2.15, 90))


def _boat() -> Shape:
    rows = [[Spot(Vec3(across * half_m, 0.55 if abs(across) == 1 else 0.1 * abs(across), z_m), 0x88A8A0)
             for across in (-1, -0.7, 0, 0.7, 1)] for z_m, half_m in ((-1.6, 0), (-1.6, 0.5), (-0.3, 0.7), (1, 0.55),
                                                                      (2, 0))]
    return sheet(rows, THIN) + joined(boarded(Vec3(0, 0.38, z_m), Vec3(1.15, 0.05, 0.28), SAWN) for z_m in (-0.8, 0.5))


def _jetty(place: Place) -> None:
    deck = clad(box(UP * -0.15, Vec3(13, 0.2, 2.6), 0x988870), BOARDS, 2.4, upright=True)
    piles = joined(log(Vec3(x_m, -2, z_m), Vec3(x_m, 0.75, z_m), 0.12) for x_m in (-6.3, -3, 0.3, 3.6)
                   for z_m in (-1.3, 1.3))
    place.add(deck + piles, deck, Vec3(-21.6, 0, 4), wall=True)
    place.add(crate(0.8) + placed(_lantern(), Vec3(-0.22, 0.8, 0.25)), block(0.85, 0.8, 0.85), Vec3(-27.3, 0.05, 4))
    place.add(_boat(), None, Vec3(-24, -0.72, 1.6), -80)


def _camp(place: Place) -> None:
    tent = slab([(-1.2, 0), (1.2, 0), (0, 1.6)], 2.8, 0xC87830)
    flap = plate([Vec3(1.41, 0, -0.55), Vec3(1.41, 0, 0.55), Vec3(1.41, 1.4, 0)], 0x100C0C)
    place.add(clad(tent, RUST) + flap, tent, Vec3(14, 0, -30), 170)
    ring = joined(rock(heading(45 * i) * 0.6, Vec3(0.2, 0.15, 0.2), 70 * i) for i in range(8))
    place.add(ring + joined(pole(heading(72 * i) * 0.4, UP * 0.3, 0.05, 0x282018, 4) for i in range(5)), None,
              Vec3(10.5, 0, -32))
    place.add(log(Vec3(-1.1, 0.2), Vec3(1.1, 0.2), 0.24), None, Vec3(11.5, 0, -34.2), -20)


def _rail_fence(start_m: Vec3, end_m: Vec3, panels: int) -> Shape:
    feet_m = [start_m.toward(end_m, i / panels) for i in range(panels + 1)]
    return joined(log(foot_m - UP, foot_m + UP * 1.4, 0.09, BARK, 5) for foot_m in feet_m) + joined(
        log(a_m + UP * y_m, b_m + UP * (y_m + 0.06), 0.06, TIMBER, 5) for a_m, b_m in pairwise(feet_m)
        for y_m in (0.5, 1.05))


def cabin() -> Place:
    house, place = Place(), Place()
    for part in (_shell, _porch, _furnish):
        part(house)
    at_m = Vec3(0, 0, 17)
    place.add(house.shape, None, at_m, 180)
    place.hulls += [placed(hull, at_m, 180) for hull in house.hulls]
    place.walls += [placed(hull, at_m, 180) for hull in house.walls]
    _jetty(place)
    _camp(place)
    place.add(_woodshed(), block(3.9, 2.4, 1.9), Vec3(15.5, 0, 12), -100, wall=True)
    place.add(_outhouse(), block(1.3, 2.3, 1.3), Vec3(14, 0, 24), -130, wall=True)
    place.add(log(Vec3(), UP * 0.55, 0.35) + beam(Vec3(0, 0.6, 0), Vec3(0.5, 1.2, 0.1), 0.04, SAWN) +
              box(UP * 0.52, Vec3(0.2, 0.16, 0.03), STEEL), post(0.35, 0.6), Vec3(11.5, 0, 8))
    place.add(drum(0x48687C), post(0.33, 0.9), Vec3(-5.8, 0, 13.6))
    place.add(signpost(["RANGER", "STATION"], 0.2, 0x5A3C28, 1.6), block(1.2, 2, 0.2), Vec3(-2.8, 0, -50), 165)
    place.add(signpost(["MILL", "KEEP OUT"], 0.18, 0x902C20, 1.7), None, Vec3(9, 0, 36), 200)
    for start_m, end_m, panels in ((Vec3(6, 0, -10), Vec3(14, 0, -3), 4), (Vec3(-6, 0, -9), Vec3(-14, 0, -3), 4),
                                   (Vec3(7.2, 0, 38), Vec3(12, 0.5, 38), 2), (Vec3(4.8, 0, 38), Vec3(0, 0.5, 38), 2)):
        place.add(_rail_fence(start_m, end_m, panels))
    place.add(beam(Vec3(4.6, 3.1, 38), Vec3(7.4, 3.1, 38), 0.24) + beam(Vec3(6, 3.3, 38.2), Vec3(6, 3.3, 37.2), 0.1))
    for x_m in (4.3, 7.7):
        place.add(stud(Vec3(6 + (x_m - 6) * 0.68, 0, 38), 3, 0.3), block(1.4, 3, 0.4, Vec3(x_m, 0, 38)))
    for x_m, z_m, size_m in ((0.5, -31, 1.3), (9, -23, 1), (-9, 0, 1.2), (9, 1, 0.9), (-10, 19, 1.5), (12, -40, 1.1)):
        place.add(rock(UP * 0.2, Vec3(1, 0.9, 1)), post(0.85, 0.9), Vec3(x_m, 0, z_m), 40 * x_m, size_m)
    return place


def lantern() -> Place:
    """It hangs from 0.6 m above its flame, which is the origin."""
    return Place(placed(_lantern(), UP * -0.2, scale=1.3) + pole(UP * 0.2, UP * 0.6, 0.008, IRON, 3))


def cabin_door() -> Place:
    """A leaf, hinged at x = -0.72."""
    ledges = joined(box(UP * y_m, Vec3(1.4, 0.14, 0.12), shaded(TIMBER, 0.7)) for y_m in (0.35, 1.8))
    return Place(boarded(Vec3(), Vec3(1.44, 2.32, 0.07), 0x60806C) + ledges +
                 box(Vec3(0.58, 0.9, 0), Vec3(0.04, 0.2, 0.18), IRON), walls=[block(1.44, 2.32, 0.08)])
