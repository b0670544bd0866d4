"""Draws the stock icons: white shapes, which the HUD tints."""

import argparse
import math
from collections.abc import Callable, Sequence
from pathlib import Path

from png import encode_png

STOCK_ICONS = Path(__file__).resolve().parent.parent / "stock" / "icons"
PIXELS = 96
SHADES = 16

Point = tuple[float, float]
# The distance from a point to the shape's edge, negative inside. An icon spans -1 to 1, and y points down.
Shape = Callable[[float, float], float]


def disc(cx: float, cy: float, radius: float) -> Shape:
    return lambda x, y: math.hypot(x - cx, y - cy) - radius


def box(cx: float, cy: float, half_width: float, half_height: float, corner: float = 0.08) -> Shape:
    def distance(x: float, y: float) -> float:
        dx, dy = abs(x - cx) - half_width + corner, abs(y - cy) - half_height + corner
        return math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - corner
    return distance


def to_segment(x: float, y: float, a: Point, b: Point) -> float:
    ex, ey = b[0] - a[0], b[1] - a[1]
    along = max(0.0, min(1.0, ((x - a[0]) * ex + (y - a[1]) * ey) / (ex * ex + ey * ey)))
    return math.hypot(x - a[0] - ex * along, y - a[1] - ey * along)


def stroke(radius: float, *points: Point) -> Shape:
    return lambda x, y: min(to_segment(x, y, a, b) for a, b in zip(points, points[1:])) - radius


def polygon(*points: Point, corner: float = 0.06) -> Shape:
    edges = list(zip(points, [*points[1:], points[0]]))

    def distance(x: float, y: float) -> float:
        crossings = sum((a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                        for a, b in edges)
        nearest = min(to_segment(x, y, a, b) for a, b in edges)
        return (-nearest if crossings % 2 else nearest) - corner
    return distance


def union(*shapes: Shape) -> Shape:
    return lambda x, y: min(shape(x, y) for shape in shapes)


def overlap(*shapes: Shape) -> Shape:
    return lambda x, y: max(shape(x, y) for shape in shapes)


def cut(shape: Shape, *holes: Shape) -> Shape:
    return lambda x, y: max(shape(x, y), *(-hole(x, y) for hole in holes))


def outline(shape: Shape, radius: float) -> Shape:
    return lambda x, y: abs(shape(x, y)) - radius


def turned(shape: Shape, angle_deg: float) -> Shape:
    """Clockwise."""
    cos, sin = math.cos(math.radians(angle_deg)), math.sin(math.radians(angle_deg))
    return lambda x, y: shape(x * cos + y * sin, y * cos - x * sin)


def moved(shape: Shape, right: float, down: float) -> Shape:
    return lambda x, y: shape(x - right, y - down)


def around(shape: Shape, count: int) -> Shape:
    return union(*(turned(shape, 360 * i / count) for i in range(count)))


def star() -> Shape:
    radii = [0.88, 0.4] * 5
    step = 2 * math.pi / len(radii)
    return polygon(*((r * math.sin(i * step), 0.07 - r * math.cos(i * step)) for i, r in enumerate(radii)))


def droplet(cy: float, radius: float, tip: Point) -> Shape:
    """A disc, and the two tangents that run from it to a tip."""
    to_tip = math.atan2(tip[1] - cy, tip[0])
    spread = math.acos(radius / math.hypot(tip[0], tip[1] - cy))
    left, right = ((radius * math.cos(a), cy + radius * math.sin(a)) for a in (to_tip - spread, to_tip + spread))
    return union(disc(0, cy, radius + 0.03), polygon(tip, right, (0, cy), left, corner=0.03))


def mouse(*pressed: Shape) -> Shape:
    body = box(0, 0, 0.6, 0.86, 0.56)
    seams = union(stroke(0.05, (0, -0.8), (0, -0.05)), stroke(0.05, (-0.58, -0.05), (0.58, -0.05)))
    return union(outline(body, 0.07), seams, *(overlap(body, part) for part in pressed))


def pictures() -> dict[str, Shape]:
    """For games."""
    blade = polygon((0, -1.12), (0.13, -0.88), (0.13, 0.42), (-0.13, 0.42), (-0.13, -0.88), corner=0.03)
    flask = union(disc(0, 0.3, 0.62), box(0, -0.4, 0.2, 0.3), box(0, -0.78, 0.32, 0.11))
    gem = polygon((-0.48, -0.62), (0.48, -0.62), (0.84, -0.14), (0, 0.8), (-0.84, -0.14))
    facets = stroke(0.035, (-1, -0.14), (1, -0.14)), stroke(0.035, (-0.2, -0.7), (-0.36, -0.14), (0, 0.75),
                                                            (0.36, -0.14), (0.2, -0.7))
    twig = union(stroke(0.07, (0, 0), (0, -0.86)), stroke(0.07, (-0.22, -0.72), (0, -0.5), (0.22, -0.72)))
    return {
        "battery": union(outline(box(-0.08, 0, 0.74, 0.42, 0.14), 0.07), box(0.82, 0, 0.09, 0.18, 0.05),
                         box(-0.2, 0, 0.46, 0.26, 0.04)),
        "shell": cut(union(box(0, -0.05, 0.36, 0.78, 0.1), box(0, 0.8, 0.44, 0.08, 0.04)), box(0, 0.32, 1, 0.045, 0)),
        "bolt": polygon((0.24, -0.88), (-0.52, 0.12), (-0.04, 0.12), (-0.24, 0.88), (0.52, -0.16), (0.04, -0.16)),
        "bullet": union(overlap(disc(-0.62, -0.1, 0.92), disc(0.62, -0.1, 0.92), box(0, -0.6, 1, 0.42)),
                        box(0, 0.28, 0.31, 0.38, 0.03), box(0, 0.81, 0.37, 0.08, 0.04)),
        "clock": union(outline(disc(0, 0, 0.78), 0.1), stroke(0.09, (0, -0.44), (0, 0.02), (0.32, 0.24))),
        "coin": cut(disc(0, 0, 0.86), outline(disc(0, 0, 0.62), 0.045), box(0, 0, 0.08, 0.32)),
        "drop": droplet(0.28, 0.58, (0, -0.88)),
        "eye": union(cut(overlap(disc(0, 0.55, 1.1), disc(0, -0.55, 1.1)), disc(0, 0, 0.4)), disc(0, 0, 0.22)),
        "flag": union(stroke(0.08, (-0.6, -0.82), (-0.6, 0.84)),
                      polygon((-0.55, -0.74), (0.72, -0.74), (0.42, -0.32), (0.72, 0.1), (-0.55, 0.1))),
        "flame": cut(union(droplet(0.28, 0.6, (0.18, -0.9)), droplet(0.28, 0.6, (-0.52, -0.5))),
                     droplet(0.5, 0.22, (0.02, -0.02))),
        "gem": cut(gem, *facets),
        "heart": union(disc(-0.41, -0.3, 0.48), disc(0.41, -0.3, 0.48),
                       polygon((-0.72, -0.02), (0, -0.3), (0.72, -0.02), (0, 0.76))),
        "key": turned(union(outline(disc(0, -0.58, 0.3), 0.12), stroke(0.1, (0, -0.2), (0, 0.96), (0.32, 0.96)),
                            stroke(0.1, (0, 0.62), (0.26, 0.62))), -45),
        "potion": cut(flask, overlap(disc(0, 0.3, 0.48), box(0, -0.3, 1, 0.46))),
        "shield": overlap(disc(-0.42, -0.2, 1.17), disc(0.42, -0.2, 1.17),
                          polygon((0, -0.86), (0.8, -0.58), (0.8, 1), (-0.8, 1), (-0.8, -0.58))),
        "skull": cut(union(disc(0, -0.16, 0.74), box(0, 0.55, 0.42, 0.32, 0.14)), disc(-0.3, -0.06, 0.2),
                     disc(0.3, -0.06, 0.2), box(-0.15, 0.8, 0.045, 0.22, 0.04), box(0.15, 0.8, 0.045, 0.22, 0.04),
                     polygon((0, 0.2), (0.06, 0.34), (-0.06, 0.34), corner=0.03)),
        "snowflake": around(twig, 6),
        "star": star(),
        "sword": turned(union(blade, stroke(0.09, (-0.36, 0.5), (0.36, 0.5)), stroke(0.09, (0, 0.5), (0, 0.95)),
                              disc(0, 1.0, 0.14)), 45),
    }


def doings() -> dict[str, Shape]:
    """For what a character is doing, or lacks."""
    foot = union(box(0, -0.2, 0.25, 0.42, 0.25), box(0, 0.47, 0.2, 0.17, 0.14))
    fingers = (stroke(0.105, (x * 0.85, 0.1), (x, y))
               for x, y in ((-0.27, -0.66), (0, -0.8), (0.28, -0.7), (0.55, -0.42)))
    glass = polygon((-0.46, -0.7), (0.46, -0.7), (0.42, -0.4), (0.08, 0), (0.42, 0.4), (0.46, 0.7), (-0.46, 0.7),
                    (-0.42, 0.4), (-0.08, 0), (-0.42, -0.4), corner=0)
    figure = union(disc(0, -0.56, 0.23), box(0, 0.06, 0.2, 0.32, 0.16), stroke(0.08, (-0.11, 0.3), (-0.12, 0.74)),
                   stroke(0.08, (0.11, 0.3), (0.12, 0.74)), stroke(0.07, (-0.36, 0.24), (-0.16, -0.16)),
                   stroke(0.07, (0.16, -0.16), (0.52, 0.2)))
    hook = [(0.42 * math.sin(math.radians(a)), -0.38 - 0.4 * math.cos(math.radians(a))) for a in range(-80, 141, 20)]
    return {
        "card": cut(box(0, 0, 0.9, 0.62, 0.16), box(0, -0.24, 1, 0.1, 0), box(-0.42, 0.26, 0.24, 0.08)),
        "footsteps": union(moved(turned(foot, -10), -0.38, 0.24), moved(turned(foot, 10), 0.38, -0.26)),
        "hand": union(box(0.11, 0.4, 0.46, 0.46, 0.34), stroke(0.12, (-0.2, 0.6), (-0.66, 0.06)), *fingers),
        "hands": union(moved(figure, -0.52, 0), lambda x, y: figure(0.52 - x, y)),
        "hourglass": union(outline(glass, 0.06), box(0, -0.79, 0.64, 0.09), box(0, 0.79, 0.64, 0.09),
                           overlap(glass, box(0, -0.15, 1, 0.2)), polygon((0, 0.36), (0.36, 0.68), (-0.36, 0.68))),
        "lock": cut(union(box(0, 0.34, 0.68, 0.52, 0.14), outline(box(0, -0.2, 0.4, 0.58, 0.4), 0.1)),
                    disc(0, 0.22, 0.15), box(0, 0.44, 0.07, 0.18, 0.05)),
        "person": union(disc(0, -0.44, 0.4), overlap(box(0, 0.7, 0.72, 0.62, 0.56), box(0, 0.4, 1, 0.45))),
        "question": union(stroke(0.13, *hook, (0, 0.14), (0, 0.28)), disc(0, 0.72, 0.16)),
    }


def signs() -> dict[str, Shape]:
    """For the HUD's own parts, and the menus."""
    return {
        "arrow": polygon((0.72, 0), (-0.56, 0.68), (-0.24, 0), (-0.56, -0.68), corner=0.1),
        "check": stroke(0.17, (-0.64, 0.06), (-0.2, 0.5), (0.66, -0.48)),
        "chevron": stroke(0.15, (-0.26, -0.6), (0.34, 0), (-0.26, 0.6)),
        "diamond": union(outline(polygon((0, -0.76), (0.76, 0), (0, 0.76), (-0.76, 0)), 0.1),
                         polygon((0, -0.28), (0.28, 0), (0, 0.28), (-0.28, 0))),
        "mouse": mouse(),
        "mouse_left": mouse(box(-0.5, -0.55, 0.5, 0.5, 0)),
        "mouse_middle": mouse(box(0, -0.45, 0.2, 0.32, 0.18)),
        "mouse_right": mouse(box(0.5, -0.55, 0.5, 0.5, 0)),
        "pointer": polygon((-0.7, -0.55), (0.7, -0.55), (0, 0.72), corner=0.12),
        "warning": cut(polygon((0, -0.72), (0.8, 0.68), (-0.8, 0.68), corner=0.14),
                       stroke(0.1, (0, -0.28), (0, 0.18)), disc(0, 0.5, 0.115)),
    }


def coverage(shape: Shape) -> Sequence[Sequence[int]]:
    """How much of each pixel the shape covers, in shades."""
    centres = [(i + 0.5) * 2 / PIXELS - 1 for i in range(PIXELS)]
    return [[round((SHADES - 1) * max(0.0, min(1.0, 0.5 - shape(x, y) * PIXELS / 2))) for x in centres]
            for y in centres]


def icon_png(shape: Shape) -> bytes:
    return encode_png(coverage(shape), [0xFFFFFF] * SHADES, [255 * shade // (SHADES - 1) for shade in range(SHADES)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=STOCK_ICONS, metavar="DIR",
                        help="the folder to write to (default: stock/icons)")
    folder = parser.parse_args().out
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, shape in (pictures() | doings() | signs()).items():
            (folder / f"{name}.png").write_bytes(icon_png(shape))
    except OSError as error:
        parser.exit(1, f"cannot write {error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()
