"""Draws wires in the viewport, and the way that each marker faces."""

from typing import Any

import bpy  # type: ignore[import]
import gpu  # type: ignore[import]
from gpu_extras.batch import batch_for_shader  # type: ignore[import]
from mathutils import Vector  # type: ignore[import]

from .entities import has_source
from .settings import sitting

Color = tuple[float, float, float, float]

PLAIN: Color = (0.2, 0.9, 0.4, 1.0)
NEGATED: Color = (1.0, 0.3, 0.25, 1.0)
OTHER_KEY: Color = (0.3, 0.65, 1.0, 1.0)
MARKER: Color = (1.0, 0.8, 0.2, 1.0)
UP = Vector((0, 0, 1))
FORWARD = Vector((0, -1, 0))  # The game's +Z.

handlers: list[Any] = []


def arrowhead(tip: Any, way: Any) -> list[Any]:
    back = way.normalized() * -0.25
    side = way.orthogonal().normalized() * 0.08
    barbs = (side, -side, side.cross(way.normalized()), way.normalized().cross(side))
    return [end for barb in barbs for end in (tip, tip + back + barb)]


def arc(start: Any, end: Any, steps: int = 16) -> list[Any]:
    """The ends of its segments. It bows upwards, so that it does not lie in the floor."""
    rise = UP * (end - start).length * 0.6
    points = [start.lerp(end, share) + rise * share * (1 - share) for share in (i / steps for i in range(steps + 1))]
    middle = steps // 2
    head = arrowhead(points[middle + 1], points[middle + 1] - points[middle])
    return [point for pair in zip(points, points[1:]) for point in pair] + head


def lines_of(scene: Any) -> dict[Color, list[Any]]:
    lines: dict[Color, list[Any]] = {}
    for thing in scene.objects:
        place = thing.matrix_world.translation
        if thing.type == "EMPTY" and thing.show_name and "prefab" not in thing and thing.visible_get():
            way = thing.matrix_world.to_quaternion() @ FORWARD
            lines.setdefault(MARKER, []).extend([place, place + way, *arrowhead(place + way, way)])
        for wire in thing.gambol_wires if scene.gambol.show_wires else ():
            if has_source(wire, scene) and thing.visible_get():
                color = NEGATED if wire.negated else PLAIN if wire.key == "switch.inputs" else OTHER_KEY
                lines.setdefault(color, []).extend(arc(wire.source.matrix_world.translation, place))
    return lines


def draw() -> None:
    if not sitting.game or not bpy.context.space_data.overlay.show_overlays:
        return
    shader = gpu.shader.from_builtin("3D_POLYLINE_UNIFORM_COLOR")
    shader.bind()
    shader.uniform_float("viewportSize", (bpy.context.region.width, bpy.context.region.height))
    shader.uniform_float("lineWidth", 2.0)
    gpu.state.blend_set("ALPHA")
    for color, ends in lines_of(bpy.context.scene).items():
        shader.uniform_float("color", color)
        batch_for_shader(shader, "LINES", {"pos": ends}).draw(shader)
    gpu.state.blend_set("NONE")


def register() -> None:
    handlers.append(bpy.types.SpaceView3D.draw_handler_add(draw, (), "WINDOW", "POST_VIEW"))


def unregister() -> None:
    bpy.types.SpaceView3D.draw_handler_remove(handlers.pop(), "WINDOW")
