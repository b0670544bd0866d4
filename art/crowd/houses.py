"""The buildings round the square. Each fronts +Z from its origin, and has only the faces that the square can see."""

import math
from dataclasses import dataclass
from functools import cache

from raster import Colour, lit, paint_png, rgb
from scenery import Corner, Part
from solids import Outline, at, block, circle, flat, slab
from space import FORWARD, LEFT, UP, Frame, Vec3, about, cos_deg, sin_deg
from tiles import bricks, shingles
from tilt.gltf import Grained, Piece, Scene

HALF_SQUARE_M = 32
PLOT_M = 8
DEPTH_M = 9
STOREY_M = 3.1
TERRACE_M = 1.08  # The town hall stands on the block `hall_terrace` in square.toml.
TEXTURE_PX = 128

WHITE, CREAM, GLASS, OAK, GOLD = map(rgb, (0xFFFFFF, 0xF6EEDC, 0x4C6684, 0x5E4028, 0xFFC94A))
RED_TILE, BROWN_TILE, SLATE, COPPER = map(rgb, (0xD2593C, 0xA8683F, 0x74809A, 0x3FA596))


class Tiled(Grained):
    """A roof, whose rows of tiles run level however it is turned."""

    def uv_of(self, corner: Corner) -> tuple[float, float]:
        along = UP.cross(corner.normal).unit()
        return corner.position_m.dot(along) / self.grain_m, corner.position_m.dot(along.cross(corner.normal)) / 3


@cache
def _textures() -> tuple[bytes, bytes]:
    return paint_png(TEXTURE_PX, TEXTURE_PX, bricks), paint_png(TEXTURE_PX, TEXTURE_PX, shingles)


def _upright(width_m: float, height_m: float) -> Outline:
    return [(-width_m / 2, 0), (width_m / 2, 0), (width_m / 2, height_m), (-width_m / 2, height_m)]


def _arched(width_m: float, height_m: float) -> Outline:
    radius_m = width_m / 2
    return [(-radius_m, 0), (radius_m, 0), *(
        (radius_m * cos_deg(angle), height_m - radius_m + radius_m * sin_deg(angle)) for angle in range(0, 181, 30))]


def _panel(part: Part, outline_m: Outline, colour: Colour, frame: Frame) -> None:
    flat(part, [frame.place(Vec3(x, y)) for x, y in outline_m], colour)


class Building:
    def __init__(self) -> None:
        bricks_png, shingles_png = _textures()
        self.paint = Part("paint")
        self.stone = Grained("stone", grain_png=bricks_png, grain_m=2.6)
        self.tiles = Tiled("tiles", two_sided=True, grain_png=shingles_png, grain_m=3)

    def piece(self) -> Piece:
        return [self.paint, self.stone, self.tiles]

    @staticmethod
    def walls(part: Part, size_m: Vec3, colour: Colour, frame: Frame) -> None:
        """A front, which stands on the frame, and two sides."""
        _panel(part, _upright(size_m.x, size_m.y), colour, frame)
        for side in (-1, 1):
            _panel(part, _upright(size_m.z, size_m.y), colour,
                   frame * Frame(Vec3(side * size_m.x / 2, 0, -size_m.z / 2), about(UP, 90 * side)))

    def ledge(self, width_m: float, colour: Colour, frame: Frame, height_m: float = 0.2, out_m: float = 0.16) -> None:
        slab(self.paint, _upright(width_m, height_m), out_m, colour, frame)

    def window(self, frame: Frame, shutters: Colour | None = None, width_m: float = 1.0) -> None:
        _panel(self.paint, _upright(width_m + 0.2, 1.6), CREAM, frame * at(0, 0, 0.03))
        for side in (-1, 1):
            for low_m, tone in ((0.1, 0.85), (0.84, 1.15)):
                _panel(self.paint, _upright(width_m / 2 - 0.04, 0.66), lit(GLASS, tone),
                       frame * at(side * (width_m / 4 + 0.02), low_m, 0.06))
            if shutters:
                _panel(self.paint, _upright(0.42, 1.6), shutters, frame * at(side * (width_m / 2 + 0.33), 0, 0.06))
        self.ledge(width_m + 0.4, CREAM, frame * at(0, -0.1, 0), 0.1)

    def door(self, width_m: float, height_m: float, colour: Colour, frame: Frame) -> None:
        _panel(self.paint, _arched(width_m + 0.4, height_m + 0.2), CREAM, frame * at(0, 0, 0.03))
        _panel(self.paint, _arched(width_m, height_m), colour, frame * at(0, 0, 0.06))
        _panel(self.paint, _upright(0.05, height_m), lit(colour, 0.5), frame * at(0, 0, 0.08))
        for side in (-1, 1):
            _panel(self.paint, circle(0.05, 6), GOLD, frame * at(0.13 * side, 1.05, 0.08))

    def roof(self, length_m: float, span_m: float, rise_m: float, tiles: Colour, gables: Colour, frame: Frame) -> None:
        """The frame is under the middle of the ridge, which runs along its Z."""
        eave_m, end_m = Vec3(span_m / 2 + 0.35, -0.7 * rise_m / span_m), FORWARD * (length_m / 2 + 0.35)
        for turn_deg in (0, 180):
            half = frame * Frame(rotation=about(UP, turn_deg))
            flat(self.tiles, [half.place(point_m) for point_m in (
                eave_m + end_m, eave_m - end_m, UP * rise_m - end_m, UP * rise_m + end_m)], tiles)
            _panel(self.paint, [(-span_m / 2, 0), (span_m / 2, 0), (0, rise_m)], gables, half * at(0, 0, length_m / 2))
            for edge_m in (eave_m, eave_m.mirrored()):
                board_m = [edge_m - UP * 0.3, edge_m, UP * rise_m, UP * (rise_m - 0.3)]
                flat(self.paint, [half.place(point_m + end_m) for point_m in board_m[::1 if edge_m.x > 0 else -1]], OAK)

    def spire(self, width_m: float, height_m: float, colour: Colour, frame: Frame) -> None:
        radius_m = width_m / math.sqrt(2)
        profile_m = (radius_m + 0.7, -0.2), (radius_m * 0.6, height_m * 0.25), (0, height_m)
        self.tiles.lathe([(*ring_m, colour) for ring_m in profile_m], 4, frame)


@dataclass(frozen=True)
class House:
    wall_rgb: int
    wood_rgb: int
    tiles: Colour
    storeys: int
    gabled: bool  # Whether its gable, not its eaves, faces the square.
    shop: bool

    def piece(self) -> Piece:
        house, wall, wood = Building(), rgb(self.wall_rgb), rgb(self.wood_rgb)
        top_m = STOREY_M * self.storeys
        house.walls(house.stone, Vec3(PLOT_M, STOREY_M, DEPTH_M), WHITE, Frame())
        house.walls(house.paint, Vec3(PLOT_M, top_m - STOREY_M, DEPTH_M), wall, at(0, STOREY_M, 0))
        for storey in range(1, self.storeys):
            house.ledge(PLOT_M, OAK if self.gabled else CREAM, at(0, STOREY_M * storey - 0.1, 0))
            for x_m in (-2.5, 0, 2.5):
                house.window(at(x_m, STOREY_M * storey + 0.8, 0), wood)
        house.door(1.3, 2.3, wood, at(-2.5 if self.shop else 0, 0, 0))
        for x_m in (0.2, 2.4) if self.shop else (-2.5, 2.5):
            house.window(at(x_m, 0.8, 0), width_m=1.7 if self.shop else 1)
        if self.shop:
            awning(house.paint, 4.6, 1.1, wood, at(1.3, 3, 0))
        middle_m = Vec3(0, top_m, -DEPTH_M / 2)
        if self.gabled:
            house.roof(DEPTH_M, PLOT_M, 4.6, self.tiles, wall, Frame(middle_m))
            house.ledge(PLOT_M, OAK, at(0, top_m - 0.1, 0))
            house.window(at(0, top_m + 0.7, 0))
        else:
            house.roof(PLOT_M - 0.6, DEPTH_M, 4, self.tiles, wall, Frame(middle_m, about(UP, 90)))
        block(house.stone, Vec3(0.9, 4, 0.9), WHITE, at(2.4, top_m + 1, -3.4))
        return house.piece()


def awning(part: Part, width_m: float, out_m: float, colour: Colour, frame: Frame) -> None:
    """Striped cloth that slopes down from the frame along +Z, and ends in a row of points."""
    stripes = 2 * round(width_m) + 1
    lip_m, across_m = Vec3(0, -0.42 * out_m, out_m), LEFT * (width_m / stripes)
    for stripe in range(stripes):
        start_m = across_m * stripe - LEFT * (width_m / 2)
        edge_m = start_m + lip_m
        slope_m = [start_m, edge_m, edge_m + across_m, start_m + across_m]
        fringe_m = [edge_m, edge_m - UP * 0.14, edge_m + across_m * 0.5 - UP * 0.26, edge_m + across_m - UP * 0.14,
                    edge_m + across_m]
        for points_m in (slope_m, slope_m[::-1], fringe_m, fringe_m[::-1]):
            flat(part, [frame.place(point_m) for point_m in points_m], CREAM if stripe % 2 else colour)


def town_hall() -> Piece:
    hall, width_m, eaves_m, tower_m = Building(), 3 * PLOT_M, 9.5, 19
    hall.walls(hall.stone, Vec3(width_m, eaves_m, DEPTH_M), WHITE, Frame())
    hall.roof(width_m - 0.6, DEPTH_M, 5, RED_TILE, CREAM, Frame(Vec3(0, eaves_m, -DEPTH_M / 2), about(UP, 90)))
    hall.ledge(width_m, CREAM, at(0, 5, 0), 0.3)
    for x_m in (-10, -7.4, -4.8, 4.8, 7.4, 10):
        for y_m in (2.3, 6.4):
            hall.window(at(x_m, y_m, 0), width_m=1.3)
    for x_m, colour_rgb in ((-6.1, 0xE8543F), (6.1, 0xE8543F), (-8.7, 0x2FA7A8), (8.7, 0x2FA7A8)):
        _panel(hall.paint, [(0, -4.6), (0.42, -4), (0.42, 0), (-0.42, 0), (-0.42, -4)], rgb(colour_rgb),
               at(x_m, 8.6, 0.22))
    tower = at(0, 0, 0.1)
    hall.walls(hall.stone, Vec3(6, tower_m, 6), lit(WHITE, 0.94), tower)
    hall.door(2.8, 3.8, rgb(0x8A3A2C), tower * at(0, TERRACE_M, 0))
    hall.window(tower * at(0, 7, 0), COPPER, 1.6)
    for y_m in (10.5, 17):
        hall.ledge(6.3, CREAM, tower * at(0, y_m, 0), 0.3)
    dial = tower * at(0, 13.9, 0)
    _panel(hall.paint, circle(2.2, 16), OAK, dial * at(0, 0, 0.04))
    _panel(hall.paint, circle(1.95, 16), CREAM, dial * at(0, 0, 0.08))
    marks = [(30 * hour, 1.5, 0.3) for hour in range(12)]
    for angle_deg, start_m, length_m in (*marks, (-125, -0.2, 1.2), (-60, -0.2, 1.6)):
        _panel(hall.paint, _upright(0.16, length_m), OAK,
               dial * Frame(rotation=about(FORWARD, angle_deg)) * at(0, start_m, 0.12))
    hall.spire(6, 8, COPPER, tower * at(0, tower_m, -3))
    return hall.piece()


def gatehouse() -> Piece:
    gate = Building()
    gate.walls(gate.stone, Vec3(PLOT_M, 13, PLOT_M), WHITE, Frame())
    gate.door(4.4, 5.2, rgb(0x7A5434), Frame())
    gate.ledge(PLOT_M, CREAM, at(0, 6.6, 0), 0.3)
    for x_m in (-1.8, 1.8):
        gate.window(at(x_m, 8.8, 0), RED_TILE)
    gate.spire(PLOT_M, 6, SLATE, at(0, 13, -PLOT_M / 2))
    return gate.piece()


HOUSES = {
    "a": House(0xF2D489, 0x3F7F6B, RED_TILE, 3, gabled=True, shop=True),
    "b": House(0xE9A58C, 0x4A6492, SLATE, 2, gabled=False, shop=False),
    "c": House(0xF4EAD6, 0xC4452F, BROWN_TILE, 2, gabled=True, shop=True),
    "d": House(0x9FC6CF, 0x35597E, RED_TILE, 3, gabled=False, shop=True),
    "e": House(0xBCCB98, 0x8A4A34, SLATE, 3, gabled=True, shop=False),
    "f": House(0xEDB56A, 0x6E4A7C, BROWN_TILE, 2, gabled=False, shop=False),
}

# A letter for each plot, by the way that the row faces. Rows run a plot past each corner, so that no sky shows there.
ROWS = {0: "dcfaeGbadcf", 90: "bafdcebcad", 180: "feca H ecab", 270: "fcdabecfad"}


def house_fronts() -> bytes:
    pieces = {letter: house.piece() for letter, house in HOUSES.items()} | {"G": gatehouse(), "H": town_hall()}
    scene = Scene()
    for yaw_deg, row in ROWS.items():
        for plot, letter in enumerate(row):
            if letter in pieces:
                place_m = Vec3(PLOT_M * (plot - (len(row) - 1) / 2), 0, -HALF_SQUARE_M)
                scene.put(pieces[letter], about(UP, yaw_deg).rotate(place_m), yaw_deg)
    return scene.as_scenery()
