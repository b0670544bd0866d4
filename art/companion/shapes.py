"""Modelling, in the game's axes: +Y is up, and a thing's front is +Z. What hangs on a wall has its back at z = 0."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from companion.paints import Paint
from space import FORWARD, LEFT, UP, Frame, Vec3, cos_deg, sin_deg, turn

Xy = tuple[float, float]
Xyz = tuple[float, float, float]
Place = Xyz | Frame

ORIGIN = (0.0, 0.0, 0.0)
CREASE_DEG = 62  # A turned profile keeps a sharp edge where it bends by more than this.


def at(x: float, y: float, z: float, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Frame:
    """A place in metres, and a turn in degrees. Positive pitch tips the front down."""
    return Frame(Vec3(x, y, z), turn(pitch, yaw, roll))


def frame_of(place: Place) -> Frame:
    return place if isinstance(place, Frame) else at(*place)


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * i / (count - 1) for i in range(count)]


@dataclass(frozen=True)
class Patch:
    """A smooth piece of surface. Its faces run anticlockwise, seen from outside."""

    paint: Paint
    points_m: Sequence[Vec3]
    faces: Sequence[Sequence[int]]
    uvs: Sequence[Xy] = ()
    alphas: Sequence[float] = ()

    def moved(self, frame: Frame, scale: float = 1.0) -> Patch:
        return replace(self, points_m=[frame.place(point_m * scale) for point_m in self.points_m])


@dataclass(frozen=True)
class Solid:
    """An unseen box that stands on its frame. These are all that collides."""

    frame: Frame
    size_m: Vec3
    hides: bool = False  # Whether it stops the camera and sight too.


@dataclass(eq=False)
class Shape:
    name: str
    patches: list[Patch] = field(default_factory=list)
    solids: list[Solid] = field(default_factory=list)

    def add(self, other: Shape, place: Place = ORIGIN, scale: float = 1.0) -> None:
        self.patches += [patch.moved(frame_of(place), scale) for patch in other.patches]

    def solid(self, place: Place, size_m: Xyz, hides: bool = False) -> None:
        self.solids.append(Solid(frame_of(place), Vec3(*size_m), hides))

    def polygon(self, paint: Paint, place: Place, corners_m: Sequence[Xyz], alphas: Sequence[float] = ()) -> None:
        points_m = [Vec3(*corner_m) for corner_m in corners_m]
        self.patches.append(Patch(paint, points_m, [range(len(points_m))], alphas=alphas).moved(frame_of(place)))

    def disc(self, paint: Paint, place: Place, radius_m: float, sides: int = 16) -> None:
        """It faces +Z."""
        self.polygon(paint, place, [(x, y, 0) for x, y in circle(radius_m, sides)])

    def picture(self, paint: Paint, place: Place, size_m: Xy) -> None:
        """An upright rectangle that shows its paint's texture once."""
        self.sheet(paint, place, (1, 1), lambda u, v: ((u - 0.5) * size_m[0], v * size_m[1], 0), (1, 1))

    def box(self, paint: Paint, place: Place, size_m: Xyz, taper: float = 1.0) -> None:
        """It stands on its place. One that stands on the floor has no underside."""
        frame, (width, height, depth) = frame_of(place), size_m
        plan = [(-width / 2, depth / 2), (width / 2, depth / 2), (width / 2, -depth / 2), (-width / 2, -depth / 2)]
        low, high = [(x, 0.0, z) for x, z in plan], [(x * taper, height, z * taper) for x, z in plan]
        for i in range(4):
            self.polygon(paint, frame, [low[i - 1], low[i], high[i], high[i - 1]])
        self.polygon(paint, frame, high)
        if frame.origin_m.y > 0.8:
            self.polygon(paint, frame, low[::-1])

    def prism(self, paint: Paint, place: Place, outline_m: Sequence[Xy], depth_m: float) -> None:
        """An anticlockwise outline in X and Y, drawn out along +Z."""
        back, front = ([(x, y, z) for x, y in outline_m] for z in (0.0, depth_m))
        self.polygon(paint, place, front)
        self.polygon(paint, place, back[::-1])
        for i in range(len(outline_m)):
            self.polygon(paint, place, [back[i - 1], back[i], front[i], front[i - 1]])

    def sheet(self, paint: Paint, place: Place, cells: tuple[int, int], point: Callable[[float, float], Xyz],
              repeats: Xy | None = None) -> None:
        """A grid over u and v from 0 to 1. It faces whoever sees u run right and v up."""
        grid = [(u, v) for v in spread(0, 1, cells[1] + 1) for u in spread(0, 1, cells[0] + 1)]
        uvs = [(u * repeats[0], v * repeats[1]) for u, v in grid] if repeats else []
        patch = Patch(paint, [Vec3(*point(u, v)) for u, v in grid], quads(cells[0] + 1, cells[1] + 1), uvs)
        self.patches.append(patch.moved(frame_of(place)))

    def skin(self, paint: Paint, place: Place, rings_m: Sequence[Sequence[Vec3]]) -> None:
        """Joins rings from the bottom up. A first or last ring may be a single point."""
        starts = [sum(map(len, rings_m[:row])) for row in range(len(rings_m))]
        faces = []
        for row, (lower, upper) in enumerate(pairwise(rings_m)):
            for side in range(max(len(lower), len(upper))):
                corners = [starts[row] + side % len(lower), starts[row] + (side + 1) % len(lower),
                           starts[row + 1] + (side + 1) % len(upper), starts[row + 1] + side % len(upper)]
                faces.append(list(dict.fromkeys(corners)))
        self.patches.append(Patch(paint, [point for ring in rings_m for point in ring], faces).moved(frame_of(place)))

    def lathe(self, paint: Paint, place: Place, profile_m: Sequence[Xy], sides: int = 10, pleat: float = 0) -> None:
        """Turns radii and heights about +Y. `pleat` draws every other side in by that share."""
        def ring(radius_m: float, height_m: float) -> list[Vec3]:
            return [Vec3(y, 0, x) * (1 - pleat * (side % 2)) + UP * height_m
                    for side, (x, y) in enumerate(circle(radius_m, sides if radius_m else 1))]

        for run in _smooth_runs(profile_m):
            self.skin(paint, place, [ring(*point) for point in run])

    def cushion(self, paint: Paint, place: Place, size_m: Xyz, roundness: float = 0.45, sides: int = 12) -> None:
        """It stands on its place. With a roundness of 1 it is an egg, and towards 0 a box."""
        def bulge(value: float) -> float:
            return math.copysign(math.pow(abs(round(value, 9)), roundness), value)

        def ring(rise_deg: float) -> list[Vec3]:
            girth = bulge(cos_deg(rise_deg)) / 2
            return [Vec3(size_m[0] * girth * bulge(sin_deg(a)), size_m[1] * (1 + bulge(sin_deg(rise_deg))) / 2,
                         size_m[2] * girth * bulge(cos_deg(a)))
                    for a in (360 * (side + 0.5) / sides for side in range(sides if girth else 1))]

        self.skin(paint, place, [ring(rise_deg) for rise_deg in spread(-90, 90, max(sides // 2, 4) + 2)])

    def ball(self, paint: Paint, middle_m: Xyz, radius_m: float, sides: int = 8) -> None:
        x, y, z = middle_m
        self.cushion(paint, (x, y - radius_m, z), (radius_m * 2, radius_m * 2, radius_m * 2), 1, sides)

    def rod(self, paint: Paint, path_m: Sequence[Xyz], radius_m: float, sides: int = 5, place: Place = ORIGIN) -> None:
        """A tube with open ends."""
        path = [Vec3(*point_m) for point_m in path_m]
        across = min((LEFT, FORWARD, UP), key=lambda axis: abs(axis.dot(path[1] - path[0])))
        rings = []
        for i, middle_m in enumerate(path):
            along = (path[min(i + 1, len(path) - 1)] - path[max(i - 1, 0)]).unit()
            across = (across - along * across.dot(along)).unit()
            rings.append([middle_m + across * x + along.cross(across) * y for x, y in circle(radius_m, sides)])
        self.skin(paint, place, rings)


def circle(radius_m: float, sides: int) -> list[Xy]:
    return [(radius_m * cos_deg(360 * side / sides), radius_m * sin_deg(360 * side / sides)) for side in range(sides)]


def arc(middle_m: Xy, radius_m: float, from_deg: float, to_deg: float, count: int = 9) -> list[Xyz]:
    """Points in the plane z = 0, anticlockwise from +X."""
    return [(middle_m[0] + radius_m * cos_deg(a), middle_m[1] + radius_m * sin_deg(a), 0)
            for a in spread(from_deg, to_deg, count)]


def quads(columns: int, rows: int) -> list[list[int]]:
    """The faces of a grid of points that is listed row by row."""
    firsts = (row * columns + column for row in range(rows - 1) for column in range(columns - 1))
    return [[first, first + 1, first + 1 + columns, first + columns] for first in firsts]


def _smooth_runs(profile_m: Sequence[Xy]) -> list[list[Xy]]:
    runs = [list(profile_m[:2])]
    for before, corner, after in zip(profile_m, profile_m[1:], profile_m[2:]):
        bend = complex(after[0] - corner[0], after[1] - corner[1]) / complex(corner[0] - before[0],
                                                                             corner[1] - before[1])
        if bend.real < abs(bend) * cos_deg(CREASE_DEG):
            runs.append([corner])
        runs[-1].append(after)
    return runs
