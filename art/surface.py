"""Modelling: points, the faces between them, and the few ways in which rings of points become a surface.

A ring runs from its front (+Z) toward +X. Rings are joined from the top down, which makes their faces look outward.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from palette import Swatch, Uv
from skeleton import other_side
from space import Frame, Vec3, cos_deg, sin_deg

Weights = Mapping[str, float]


@dataclass(frozen=True)
class Point:
    position_m: Vec3
    weights: Weights = field(default_factory=dict)
    morphs_m: Mapping[str, Vec3] = field(default_factory=dict)  # How far each morph target moves it.

    def mirrored(self) -> Point:
        # A point on the midline may follow both sides; it is then its own mirror image.
        on_both_sides = any(joint.startswith("right_") for joint in self.weights)
        weights = self.weights if on_both_sides else {other_side(joint): w for joint, w in self.weights.items()}
        return Point(self.position_m.mirrored(), weights, {name: m.mirrored() for name, m in self.morphs_m.items()})

    def moved(self, offset_m: Vec3) -> Point:
        return replace(self, position_m=self.position_m + offset_m)


@dataclass(frozen=True)
class Face:
    """A convex polygon, anticlockwise from outside. Smooth faces of one colour share normals where they meet."""

    points: Sequence[Point]
    uvs: Sequence[Uv]
    smooth: bool = True


Ring = list[Point]
Band = tuple[Swatch, Ring]  # A ring, and the colour of the faces that lead to it from the one before.


def painted(points: Sequence[Point], swatch: Swatch) -> Face:
    return Face(points, [swatch.uv()] * len(points))


def faceted(faces: Iterable[Face]) -> list[Face]:
    return [replace(face, smooth=False) for face in faces]


def both_sides(left: Sequence[Face]) -> list[Face]:
    def flipped(face: Face) -> Face:
        # Keeping the first corner first splits both polygons along the same diagonal.
        order = [0, *range(len(face.points) - 1, 0, -1)]
        return Face([face.points[i].mirrored() for i in order], [face.uvs[i] for i in order], face.smooth)

    return [*left, *map(flipped, left)]


def shared(first: str, second: str, second_share: float) -> Weights:
    return {first: 1 - second_share, second: second_share}


def ring(frame: Frame, radii_m: tuple[float, float], weights: Weights, sides: int = 8, start_deg: float = 0) -> Ring:
    """An ellipse round the frame's Y axis, with radii along X and Z."""
    angles_deg = [start_deg + 360 * side / sides for side in range(sides)]
    return [Point(frame.place(Vec3(radii_m[0] * sin_deg(a), 0, radii_m[1] * cos_deg(a))), weights) for a in angles_deg]


def strip(upper: Sequence[Point], lower: Sequence[Point], swatch: Swatch) -> list[Face]:
    """Quads between two open rows of points."""
    return [painted([a, c, d, b], swatch) for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True)]


def closed(points: Sequence[Point]) -> list[Point]:
    return [*points, points[0]]


def tube(first: Ring, bands: Iterable[Band]) -> list[Face]:
    faces = []
    upper = first
    for swatch, lower in bands:
        faces += strip(closed(upper), closed(lower), swatch)
        upper = lower
    return faces


def loft(rings: Sequence[Ring], swatch: Swatch) -> list[Face]:
    return tube(rings[0], [(swatch, lower) for lower in rings[1:]])


def top_cap(apex: Point, rim: Ring, swatch: Swatch) -> list[Face]:
    return [painted([apex, a, b], swatch) for a, b in pairwise(closed(rim))]


def bottom_cap(rim: Ring, apex: Point, swatch: Swatch) -> list[Face]:
    return top_cap(apex, rim[::-1], swatch)


def stud(frame: Frame, size_m: Vec3, weights: Weights, swatch: Swatch, taper: float = 0.8) -> list[Face]:
    """A backless box that stands out along the frame's +Z and narrows as it does."""
    def outline(share: float, depth_m: float) -> Ring:
        corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        return [Point(frame.place(Vec3(x * size_m.x * share, y * size_m.y * share, depth_m)), weights)
                for x, y in corners]

    front = outline(taper, size_m.z)
    return faceted([painted(front, swatch), *loft([front, outline(1, 0)], swatch)])
