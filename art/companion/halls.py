"""Floors, walls and ceilings, as grids that are fine enough to hold baked shadows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.paints import MUSTARD, PLASTER, RED_CARPET, Paint
from companion.room import Room
from companion.shapes import Patch, Shape, Xy, at, quads, spread
from space import Frame, Vec3

DADO_M = 2.5
SKIRTING_M = 0.5
WALL_M = 0.6


@dataclass(frozen=True)
class Decor:
    floor: Paint
    wainscot: Paint
    paper: Paint
    trim: Paint


@dataclass(frozen=True)
class Opening:
    """A gap in a wall. Its middle is the room's x or z, whichever runs along that wall."""

    middle_m: float
    width_m: float = 3.2
    height_m: float = 5.6


def _steps(first: float, last: float, step: float) -> list[float]:
    return spread(first, last, max(math.ceil((last - first) / step), 1) + 1)


def flooring(shape: Shape, paint: Paint, xs_m: Xy, zs_m: Xy, y_m: float = 0, step_m: float = 0.8) -> None:
    xs, zs, tile_m = _steps(*xs_m, step_m), _steps(*zs_m, step_m), paint.surface.tile_m
    shape.patches.append(Patch(paint, [Vec3(x, y_m, z) for x in xs for z in zs], quads(len(zs), len(xs)),
                               [(x / tile_m + 0.5, z / tile_m) for x in xs for z in zs]))


def rug(room: Room, xs_m: Xy, zs_m: Xy, paint: Paint = Paint(0xD0D0D0, RED_CARPET), y_m: float = 0.015) -> None:
    shape = room.shape("rug")
    flooring(shape, paint, xs_m, zs_m, y_m)
    for side_m in xs_m:
        flooring(shape, MUSTARD, (side_m - 0.08, side_m + 0.08), zs_m, y_m + 0.008, 1.6)
    for end_m in zs_m:
        flooring(shape, MUSTARD, xs_m, (end_m - 0.08, end_m + 0.08), y_m + 0.012, 1.6)


def _facing(paint: Paint, xs: Sequence[float], ys: Sequence[float]) -> Patch:
    tile_m = paint.surface.tile_m
    return Patch(paint, [Vec3(x, y, 0) for y in ys for x in xs], quads(len(xs), len(ys)),
                 [(x / tile_m, (y - SKIRTING_M) / tile_m) for y in ys for x in xs])


def _moulding(paint: Paint, xs: Sequence[float], profile_m: Sequence[Xy]) -> Patch:
    """The profile is how far it stands out, and how high, from the bottom up."""
    return Patch(paint, [Vec3(x, y, z) for z, y in profile_m for x in xs], quads(len(xs), len(profile_m)))


def wall(decor: Decor, length_m: float, height_m: float, openings: Sequence[Opening] = ()) -> Shape:
    """It runs along +X from the origin, and faces +Z."""
    shape, trim = Shape("wall"), decor.trim
    heights = sorted({y for y in (DADO_M, 3.6, 4.8, 6.2, 8, 10.5, 13.5) if y < height_m - 1} | {height_m})
    edges = sorted(gap.middle_m + side * gap.width_m / 2 for gap in openings for side in (-1, 1))
    for start, end in zip([0, *edges[1::2]], [*edges[::2], length_m]):
        if end - start < 0.01:
            continue
        xs, coarse = _steps(start, end, 1.5), _steps(start, end, 4)
        shape.patches += [
            _facing(decor.wainscot, xs, (SKIRTING_M, 1.5, DADO_M)), _facing(decor.paper, xs, heights),
            _moulding(trim, coarse, [(0.1, 0), (0.1, SKIRTING_M - 0.08), (0, SKIRTING_M + 0.02)]),
            _moulding(trim, coarse, [(0, DADO_M - 0.16), (0.13, DADO_M), (0, DADO_M + 0.12)])]
        shape.solid(((start + end) / 2, 0, -WALL_M / 2 + 0.1), (end - start, height_m, WALL_M), hides=True)
    for gap in openings:
        xs = _steps(gap.middle_m - gap.width_m / 2, gap.middle_m + gap.width_m / 2, 1.5)
        if gap.height_m < height_m:
            shape.patches.append(_facing(decor.paper, xs, [gap.height_m, *(y for y in heights if y > gap.height_m)]))
            shape.solid((gap.middle_m, gap.height_m, -0.1), (gap.width_m, height_m - gap.height_m, 0.2), hides=True)
    shape.patches.append(_moulding(trim, _steps(0, length_m, 6), [(0, height_m - 1.2), (0.25, height_m - 0.6),
                                                                  (0.9, height_m)]))
    return shape


@dataclass(frozen=True)
class Hall:
    """A box of a room. Its sides are named as by someone who looks along +Z, so the left one is at the greater x."""

    xs_m: Xy
    zs_m: Xy
    height_m: float
    decor: Decor
    floor_m: float = 0

    def left(self, z_m: float, y_m: float = 0) -> Frame:
        """A place on that wall, facing into the room."""
        return at(self.xs_m[1], self.floor_m + y_m, z_m, -90)

    def right(self, z_m: float, y_m: float = 0) -> Frame:
        return at(self.xs_m[0], self.floor_m + y_m, z_m, 90)

    def near(self, x_m: float, y_m: float = 0) -> Frame:
        return at(x_m, self.floor_m + y_m, self.zs_m[0])

    def far(self, x_m: float, y_m: float = 0) -> Frame:
        return at(x_m, self.floor_m + y_m, self.zs_m[1], 180)

    def build(self, room: Room, step_m: float = 0.8, **openings: Opening | None) -> None:
        """Each side may be given an opening by its name, or None for no wall at all."""
        (x0, x1), (z0, z1) = self.xs_m, self.zs_m
        for side, corner, start_m, end_m in (("left", self.left, z0, z1), ("right", self.right, z1, z0),
                                             ("near", self.near, x0, x1), ("far", self.far, x1, x0)):
            gap = openings.get(side)
            if gap or side not in openings:
                gaps = [replace(gap, middle_m=abs(gap.middle_m - start_m))] if gap else []
                room.put(wall(self.decor, abs(end_m - start_m), self.height_m, gaps), corner(start_m))
        floor, top_m = room.shape("floor"), self.floor_m + self.height_m
        flooring(floor, self.decor.floor, self.xs_m, self.zs_m, self.floor_m, step_m)
        room.shape("ceiling").sheet(PLASTER, (x0, top_m, z0), (4, 4), lambda u, v: (u * (x1 - x0), 0, v * (z1 - z0)))
        floor.solid(((x0 + x1) / 2, self.floor_m - 1, (z0 + z1) / 2), (x1 - x0, 1, z1 - z0), hides=True)
