"""Reads a room's block-out as a grid of one-metre cells."""

import math
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from space import UP, Frame, Vec3, about

WATER_M = -0.35
FRONT_WALL_M = 0.32  # Above the floor behind it.
SIDE_WALL_M = 0.5
SILL_M = 0.08  # Where the floor behind it has a plate.
DRESSED_PREFABS = ("block", "wall", "pillar", "kerb", "lintel")
SIDES = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}  # The step to the next cell, by yaw.

Spot = tuple[int, int]  # The least X and Z of a cell.


@dataclass(frozen=True)
class Solid:
    prefab: str
    frame: Frame
    size_m: Vec3

    @staticmethod
    def of(entry: Mapping[str, Any]) -> "Solid":
        frame = Frame(Vec3(*entry.get("position", ())), about(UP, entry.get("yaw_deg", 0)))
        return Solid(entry["prefab"], frame, Vec3(*entry.get("size_m", (1, 1, 1))))

    @property
    def base_m(self) -> float:
        return self.frame.origin_m.y

    @property
    def top_m(self) -> float:
        return self.base_m + self.size_m.y

    def slope_m(self, spot: Spot) -> float:
        """How high it is at the middle of a cell, as a ramp."""
        return self.base_m + self.size_m.y * (0.5 + self.frame.inverse().place(middle(spot)).z / self.size_m.z)

    def spots(self) -> Iterator[Spot]:
        a, b = (self.frame.place(self.size_m * share) for share in (-0.5, 0.5))
        return ((x, z) for x in range(round(min(a.x, b.x)), round(max(a.x, b.x)))
                for z in range(round(min(a.z, b.z)), round(max(a.z, b.z))))


@dataclass(frozen=True)
class Patch:
    """Masonry that is only for show. A plinth has a flat top, and a block under water is a pool."""

    prefab: str
    west: int
    north: int
    east: int
    south: int
    top_m: float

    def solid(self) -> Solid:
        centre_m = Vec3(self.west + self.east, 0, self.north + self.south) * 0.5
        return Solid(self.prefab, Frame(centre_m), Vec3(self.east - self.west, self.top_m, self.south - self.north))


def middle(spot: Spot, height_m: float = 0.0) -> Vec3:
    return Vec3(spot[0] + 0.5, height_m, spot[1] + 0.5)


def spot_of(position_m: Vec3) -> Spot:
    return math.floor(position_m.x), math.floor(position_m.z)


def neighbours(spot: Spot) -> Iterator[tuple[int, Spot]]:
    return ((yaw_deg, (spot[0] + x, spot[1] + z)) for yaw_deg, (x, z) in SIDES.items())


class Layout:
    """North is -Z, away from the camera."""

    def __init__(self, path: Path, built: Sequence[Patch] = ()) -> None:
        level = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        solids = {shape: [Solid.of(entry) for entry in level.get(shape, []) if entry.get("prefab") in DRESSED_PREFABS]
                  for shape in ("box", "ramp")}
        self.ramps = solids["ramp"]
        self.lintels = [solid for solid in solids["box"] if solid.prefab == "lintel"]
        self.pillars = [solid for solid in solids["box"] if solid.prefab == "pillar"]
        self.cells = {spot: solid for solid in sorted(solids["box"], key=lambda solid: solid.top_m)
                      if solid.prefab not in ("lintel", "pillar") for spot in solid.spots()}
        if not self.cells:
            raise ValueError(f'{path}: nothing to dress; give its floor prefab = "block"')
        self.props = [(entry.get("prefab", entry.get("name", "")), Vec3(*entry.get("position", ())))
                      for kind in ("prop", "marker") for entry in level.get(kind, [])]
        self._lower_walls()
        self.playable = set(self.cells)
        for_show = [patch.solid() for patch in (*built, *self._ways())]
        self.cells = {spot: solid for solid in for_show for spot in solid.spots()} | self.cells
        self.west, self.north = (min(axis) for axis in zip(*self.cells))
        self.east, self.south = (max(axis) + 1 for axis in zip(*self.cells))
        self.centre_m = Vec3((self.west + self.east) / 2, 0, (self.north + self.south) / 2)

    def _lower_walls(self) -> None:
        """A wall is drawn lower than it stands where it would hide a floor. Pebble cannot jump, so nobody can tell."""
        floors_m = {spot: max(cell.top_m, 0) for spot, cell in self.cells.items() if not self.is_wall(spot)}
        floors_m |= {spot: ramp.slope_m(spot) for ramp in self.ramps for spot in ramp.spots()}
        barriers = {spot_of(position_m) for name, position_m in self.props if name in ("stone_gate", "exit")}
        barriers |= {spot for lintel in self.lintels for spot in lintel.spots()}
        plates = {spot_of(position_m) for name, position_m in self.props if name == "stone_plate"}
        for (x, z), wall in self.cells.items():
            block = [(x + a, z + b) for b in (-1, 0, 1) for a in (-1, 0, 1)]
            hides = any(spot in floors_m for spot in (*block[:6], (x, z - 2)))
            if self.is_wall((x, z)) and hides and not barriers & {(x - 1, z), (x + 1, z)}:
                highest_m = max(floors_m.get(spot, 0) for spot in block)
                above_m = SILL_M if (x, z - 1) in plates else FRONT_WALL_M if (x, z - 1) in floors_m else SIDE_WALL_M
                top_m = min(wall.top_m, highest_m + above_m)
                self.cells[x, z] = replace(wall, size_m=Vec3(1, top_m - wall.base_m, 1))

    def _ways(self) -> Iterator[Patch]:
        """A path that leads on from the exit, and drowned steps that lead up to where the player starts."""
        for name, position_m in self.props:
            x, z = round(position_m.x), math.floor(position_m.z)
            if name == "exit":
                yield Patch("block", x - 1, z - 5, x + 1, z, position_m.y)
            elif name == "spawn":
                for step in (1, 2, 3):
                    yield Patch("steps", x - 1, z + step, x + 1, z + step + 1, -0.3 - 0.25 * step)

    def top_m(self, spot: Spot) -> float:
        return self.cells[spot].top_m if spot in self.cells else -math.inf

    def is_wall(self, spot: Spot) -> bool:
        return spot in self.cells and self.cells[spot].prefab == "wall"

    def is_floor(self, spot: Spot) -> bool:
        return spot in self.playable and self.top_m(spot) > WATER_M and not self.is_wall(spot)

    def outside_m(self, x: float, z: float) -> float:
        """How far a point is beyond the room's bounds."""
        return math.hypot(max(self.west - x, x - self.east, 0), max(self.north - z, z - self.south, 0))
