"""The icons of Pebble's moves."""

import math
from collections.abc import Iterator

from icons import box, cut, disc, icon_png, outline, polygon, stroke, turned, union


def badges() -> Iterator[tuple[str, bytes]]:
    spiral = [(0.034 * step * math.cos(step * 0.55), 0.034 * step * math.sin(step * 0.55)) for step in range(2, 19)]
    shapes = {
        "roll": cut(disc(0, 0, 0.86), stroke(0.07, *spiral)),
        "tilt": union(turned(union(box(0, 0.1, 0.9, 0.09), box(0.1, -0.38, 0.31, 0.31)), 18),
                      polygon((0, 0.36), (0.32, 0.8), (-0.32, 0.8))),
        "dash": union(disc(0.4, 0, 0.52), *(stroke(0.08, (start, y), (start + 0.5, y))
                                            for start, y in ((-0.66, -0.38), (-0.86, 0), (-0.66, 0.38)))),
        "reset": union(cut(outline(disc(0, 0.06, 0.64), 0.13), polygon((0, 0), (0.1, -1), (1, -0.5), corner=0)),
                       polygon((-0.04, -0.88), (0.42, -0.56), (-0.04, -0.24))),
    }
    return ((name, icon_png(shape)) for name, shape in shapes.items())
