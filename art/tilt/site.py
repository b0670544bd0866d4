"""Lays paving and masonry over a block-out, and plants things around it."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from raster import chance, lit
from solids import flat
from space import FORWARD, LEFT, UP, Vec3, about
from tilt.gltf import UNTINTED, Piece, Scene
from tilt.lake import SWELL_M, Lake, foam
from tilt.landmarks import far_isle
from tilt.layout import WATER_M, Layout, Solid, Spot, middle, neighbours, spot_of
from tilt.masonry import beam, boards, column, coping, facing, flag, mosaic, ribbed, setts
from tilt.stuff import WHITE, outward, stone
from tilt.styles import Style, worn_flag

FOOTINGS_M = -1.35  # Nothing deeper shows through the water.
POOL_RGB = 0x88DCEC
KERB_EDGE_RGB = 0xB09480
COPING_M = 0.1
PLINTH_RGB = 0xF4E8D0
KERB_RGB = 0xE4CCB4


class Site:
    def __init__(self, name: str, layout: Layout, style: Style) -> None:
        self.layout, self.style = layout, style
        self.scene, self.lake, self.dice = Scene(), Lake(layout, style.coast), Random(name)
        self.put = self.scene.put
        # Nothing may grow over what a puzzle turns on.
        self._taken = [(position_m, 1.4 if "plate" in name else 0.7) for name, position_m in layout.props]
        self._taken += [(middle(spot), 1.3) for spot in sorted(layout.playable) if layout.top_m(spot) < WATER_M]
        self._taken += [(middle(spot), 1.2) for ramp in layout.ramps for spot in ramp.spots()]
        self._covered = {spot for solid in (*layout.ramps, *layout.pillars) for spot in solid.spots()}
        self._uncapped = {spot for spot in layout.cells if layout.is_wall(spot)}
        self._unfaced: set[Spot] = set()

    def stand(self, piece: Piece, x: float, z: float, yaw_deg: float = 0, scale: float = 1, *, clear_m: float = 0.8,
              lift_m: float = 0.0, tint_rgb: int = UNTINTED) -> Vec3:
        """Stands a piece on whatever is there, and keeps `clear_m` around it free of plants."""
        position_m = Vec3(x, self.ground_m(x, z) + lift_m, z)
        self.put(piece, position_m, yaw_deg, scale, tint_rgb)
        self._taken.append((position_m, clear_m))
        return position_m

    def ground_m(self, x: float, z: float) -> float:
        return max(self.lake.height_m(x, z), self.layout.top_m(spot_of(Vec3(x, 0, z))))

    def walls(self, replace: bool = False, where: Callable[[Spot], bool] = lambda _: True) -> Iterator[Vec3]:
        """The tops of those walls that the caller will cap, or with `replace` will build whole."""
        for spot in sorted(filter(where, self._uncapped)):
            self._uncapped.remove(spot)
            if replace:
                self._unfaced.add(spot)
            yield middle(spot, self.layout.top_m(spot))

    def faces(self, share: float, least_m: float = 0.8) -> Iterator[tuple[Vec3, int, float]]:
        """Some of the upright faces that the camera sees: the middle of the top edge, the yaw, and the height."""
        for spot, cell in sorted(self.layout.cells.items()):
            for yaw_deg, near in neighbours(spot):
                drop_m = cell.top_m - max(self.layout.top_m(near), WATER_M)
                edge_m = middle(spot, cell.top_m) + outward(yaw_deg, 0.5)
                if (self.layout.is_wall(spot) and drop_m >= least_m and yaw_deg != 180 and self._is_free(edge_m, 0.4)
                        and chance(*spot, yaw_deg, 102) < share):
                    yield edge_m, yaw_deg, drop_m

    def strew(self, pieces: Sequence[Piece], count: int, on: str, scales: tuple[float, float] = (0.8, 1.2), *,
              clear_m: float = 0.0, out_m: tuple[float, float] = (0, 8), tint_rgb: int = UNTINTED) -> None:
        """`on` is land, behind (land where nothing tall can hide the room), shore, water, wall, floor or corner."""
        layout, dice = self.layout, self.dice
        for _ in range(count * 60):
            x = dice.uniform(layout.west - out_m[1], layout.east + out_m[1])
            z = dice.uniform(layout.north - out_m[1], layout.south + min(out_m[1], 5))
            if layout.outside_m(x, z) >= out_m[0] and self._suits(on, x, z) and self._is_free(Vec3(x, 0, z), clear_m):
                position_m = Vec3(x, WATER_M + 0.04 if on == "water" else self.ground_m(x, z), z)
                if on == "wall" and spot_of(position_m) in self._uncapped:
                    position_m += UP * COPING_M
                self.put(dice.choice(pieces), position_m, dice.randrange(360), dice.uniform(*scales), tint_rgb)
                self._taken.append((position_m, clear_m))
                if (count := count - 1) == 0:
                    return

    def _suits(self, on: str, x: float, z: float) -> bool:
        layout, spot = self.layout, spot_of(Vec3(x, 0, z))
        around = [spot_of(Vec3(x, 0, z) + outward(90 * quarter, 0.7 if on == "water" else 0.2)) for quarter in range(4)]
        if on == "wall":
            return all(layout.is_wall(near) and layout.top_m(near) == layout.top_m(spot) for near in around)
        if on in ("floor", "corner"):
            if spot in self._covered or not layout.is_floor(spot):
                return False
            if on == "corner":
                return any(map(layout.is_wall, around))
            return all(layout.top_m(near) == layout.top_m(spot) for near in around)
        if any(near in layout.cells for near in (spot, *around)):
            return False
        above_m = self.lake.height_m(x, z) - WATER_M
        return {"land": above_m > 0.15, "behind": above_m > 0.15 and z < layout.south - 1,
                "shore": -0.35 < above_m < 0.1, "water": above_m < -0.25}[on]

    def _is_free(self, position_m: Vec3, clear_m: float) -> bool:
        return all(math.hypot(other_m.x - position_m.x, other_m.z - position_m.z) >= radius_m + clear_m
                   for other_m, radius_m in self._taken if radius_m)

    def glb(self) -> bytes:
        """Builds all that a place has not built for itself."""
        layout = self.layout
        for spot, cell in sorted(layout.cells.items()):
            self._top(spot, cell)
            self._sides(spot, cell)
        for ramp in layout.ramps:
            self._ramp(ramp)
        for lintel in layout.lintels:
            for spot in lintel.spots():
                self.put(beam(), middle(spot, lintel.base_m), 0, Vec3(1, lintel.size_m.y / 0.4, 1))
        for pillar in layout.pillars:
            for spot in pillar.spots():
                base_m = max(pillar.base_m, layout.top_m(spot), WATER_M)
                height_m = round(pillar.top_m - base_m, 2)
                self.put(column(height_m, height_m > 2), middle(spot, base_m), self._quarter(spot), 1, 0xFFF6E4)
        self.put(self.lake.land())
        self.put(self.lake.water(), UP * (WATER_M - SWELL_M))
        for isle in range(11):
            self.put(far_isle(), layout.centre_m + outward(33 * isle, self.dice.uniform(110, 190), WATER_M), 70 * isle,
                     self.dice.uniform(14, 34))
        self.scene.spawn("air", layout.centre_m)
        return self.scene.as_scenery()

    @staticmethod
    def _quarter(spot: Spot) -> int:
        return int(chance(*spot, 103) * 999) % 4 * 90

    def _top(self, spot: Spot, cell: Solid) -> None:
        style, top_m, yaw_deg = self.style, middle(spot, cell.top_m), self._quarter(spot)
        if cell.prefab == "kerb":
            self.put(setts(), top_m, yaw_deg, 1, KERB_RGB)
        elif spot in self._unfaced:
            self.put(flag(2), middle(spot, -0.03), yaw_deg, 1, style.wall_rgb)
        elif spot in self._uncapped:
            self.put(coping(int(chance(*spot, 104) * 2.99)), top_m, yaw_deg, 1, style.wall_rgb)
        elif cell.top_m < WATER_M:
            self.put(mosaic(True) if cell.prefab == "block" else flag(2), top_m, yaw_deg, 1, POOL_RGB)
        elif cell.prefab == "plinth":
            self.put(worn_flag(spot), top_m, yaw_deg, 1, PLINTH_RGB)
        elif cell.prefab == "block":
            tints_rgb = style.terrace_rgb if round(cell.top_m) % 2 else style.floor_rgb
            paving = style.paving(spot)
            self.put(paving, top_m, 90 * (sum(spot) % 2) if paving is boards() else yaw_deg, 1,
                     tints_rgb[sum(spot) % 2])

    def _sides(self, spot: Spot, cell: Solid) -> None:
        for yaw_deg, near in neighbours(spot):
            edge_m = middle(spot) + outward(yaw_deg, 0.5)
            beside_m = self.lake.height_m(edge_m.x, edge_m.z) - 0.3 if near not in self.layout.cells else (
                -0.03 if near in self._unfaced else self.layout.top_m(near))
            top_m, foot_m = -0.03 if spot in self._unfaced else cell.top_m, max(beside_m, FOOTINGS_M)
            if foot_m < WATER_M < top_m:
                self.put(foam(), edge_m + UP * (WATER_M + 0.035), yaw_deg)
            if cell.prefab == "kerb" and top_m > foot_m:
                self.put(facing(0, 1), edge_m + UP * top_m, yaw_deg, Vec3(1, cell.size_m.y, 1), KERB_EDGE_RGB)
                top_m = cell.base_m
            while top_m > foot_m + 0.01:
                kind = int(chance(*spot, yaw_deg, round(top_m)) * 3.99)
                self.put(facing(kind, self.style.courses), edge_m + UP * top_m, yaw_deg, 1, self.style.wall_rgb)
                top_m -= 1

    def _ramp(self, ramp: Solid) -> None:
        width_m, rise_m, run_m = ramp.size_m
        slope = ramp.frame.rotation * about(LEFT, -math.degrees(math.atan2(rise_m, run_m)))
        for across in range(round(width_m)):
            for along in range(round(run_m)):
                local_m = Vec3(across + 0.5 - width_m / 2, rise_m * (along + 0.5) / run_m + 0.01,
                               along + 0.5 - run_m / 2)
                self.put(ribbed(), ramp.frame.place(local_m), slope, Vec3(1, 1, math.hypot(rise_m, run_m) / run_m),
                         0xFFF0D4 if (across + along) % 2 else 0xF6E4C4)
        cheeks = stone()
        left_m = [Vec3(width_m / 2, y, along * run_m / 2) for y, along in ((0, 1), (0, -1), (rise_m, 1))]
        right_m = [point_m.mirrored() for point_m in reversed(left_m)]
        for outline_m in (left_m, right_m, [left_m[0], left_m[2], right_m[0], right_m[2]]):
            flat(cheeks, [ramp.frame.place(point_m - FORWARD * 0.01 - UP * 0.015) for point_m in outline_m],
                 lit(WHITE, 0.88))
        self.put([cheeks], tint_rgb=self.style.wall_rgb)
