"""Turns faces into the indexed triangles that a renderer draws."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from palette import Uv
from space import Vec3
from surface import Face, Point

WELD_STEPS_PER_M = 100_000


@dataclass(frozen=True)
class Vertex:
    point: Point
    normal: Vec3
    uv: Uv


@dataclass(frozen=True)
class Mesh:
    vertices: Sequence[Vertex]
    indices: Sequence[int]


@dataclass(frozen=True)
class _Corner:
    """What two corners must have in common to become one vertex."""

    place: tuple[int, ...]
    uv: Uv
    flat_face: int | None


def triangulate(faces: Sequence[Face]) -> Mesh:
    points: dict[_Corner, Point] = {}
    normals: dict[_Corner, Vec3] = defaultdict(Vec3)
    triangles: list[_Corner] = []
    for number, face in enumerate(faces):
        corners = [_Corner(_place(point), uv, None if face.smooth else number)
                   for point, uv in zip(face.points, face.uvs, strict=True)]
        normal = _normal(face)
        for corner, point in zip(corners, face.points):
            points.setdefault(corner, point)
            normals[corner] += normal
        for second, third in pairwise(corners[1:]):
            triangles += [corners[0], second, third]

    index = {corner: number for number, corner in enumerate(points)}
    vertices = [Vertex(point, normals[corner].unit(), corner.uv) for corner, point in points.items()]
    return Mesh(vertices, [index[corner] for corner in triangles])


def _place(point: Point) -> tuple[int, ...]:
    return tuple(round(coordinate_m * WELD_STEPS_PER_M) for coordinate_m in point.position_m)


def _normal(face: Face) -> Vec3:
    first_m, *others_m = (point.position_m for point in face.points)
    return sum(((a - first_m).cross(b - first_m) for a, b in pairwise(others_m)), Vec3()).unit()
