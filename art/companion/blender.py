"""Builds a room in Blender and exports it. Only this module knows Blender's API, or that its up axis is +Z."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from math import radians
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
from mathutils.bvhtree import BVHTree  # type: ignore[import]

from companion import baking
from companion.paints import SOOT, Surface
from companion.room import Lamp, Properties, Room
from companion.shapes import Patch, Shape, Solid
from raster import linear, paint_png, rgb
from space import Frame, Vec3, turn

Datablock = Any  # Blender has no type stubs.

JPEG_QUALITY = 80


def _z_up(vector: Vec3) -> tuple[float, float, float]:
    return vector.x, -vector.z, vector.y


def _joined(patches: Iterable[Patch]) -> tuple[list[Vec3], list[list[int]]]:
    points: list[Vec3] = []
    faces: list[list[int]] = []
    for patch in patches:
        faces += [[len(points) + i for i in face] for face in patch.faces]
        points += patch.points_m
    return points, faces


def _ray_against(patches: Iterable[Patch]) -> baking.Ray:
    points, faces = _joined(patch for patch in patches if not patch.paint.surface.unlit)
    tree = BVHTree.FromPolygons([tuple(point) for point in points], faces)

    def ray(origin: Vec3, way: Vec3, length_m: float) -> float | None:
        hit_m: float | None = tree.ray_cast((origin.x, origin.y, origin.z), (way.x, way.y, way.z), length_m)[3]
        return hit_m

    return ray


def _image(surface: Surface) -> Datablock:
    assert surface.brush is not None
    settings = bpy.context.scene.render.image_settings
    settings.file_format, settings.quality = "JPEG", JPEG_QUALITY
    bpy.context.scene.view_settings.view_transform = "Standard"
    bpy.context.scene.render.dither_intensity = 0
    with tempfile.TemporaryDirectory() as folder:
        painted, packed = Path(folder, "painted.png"), Path(folder, f"{surface.name}.jpg")
        painted.write_bytes(paint_png(surface.size_px, surface.size_px, surface.brush))
        bpy.data.images.load(str(painted)).save_render(str(packed))
        image = bpy.data.images.load(str(packed))
        image.pack()
    return image


@cache
def _material(surface: Surface) -> Datablock:
    material = bpy.data.materials.new(surface.name)
    material.use_nodes, material.use_backface_culling = True, not surface.two_sided
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    shader, output = nodes["Principled BSDF"], nodes["Material Output"].inputs["Surface"]
    shader.inputs["Roughness"].default_value = surface.roughness
    if surface.unlit:  # The exporter takes a Background shader to mean this.
        nodes.remove(shader)
        shader = nodes.new("ShaderNodeBackground")
        link(shader.outputs[0], output)
    shader.inputs[0].default_value = (1, 1, 1, 1)
    if surface.see_through:
        material.blend_method = "BLEND"
    if surface.brush:
        texture = nodes.new("ShaderNodeTexImage")
        texture.image = _image(surface)
        link(texture.outputs["Color"], shader.inputs[0])
    return material


def _mesh(name: str, patches: Sequence[Patch]) -> Datablock:
    mesh = bpy.data.meshes.new(name)
    points, faces = _joined(patches)
    mesh.from_pydata([_z_up(point) for point in points], [], faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    return mesh


def _painted_mesh(name: str, patches: Sequence[Patch], colours: Sequence[Sequence[float]]) -> Datablock:
    mesh, surface = _mesh(name, patches), patches[0].paint.surface
    mesh.materials.append(_material(surface))
    # On points, since Blender 3.4 scrambles the colours of face corners as it exports them.
    mesh.color_attributes.new("baked", "FLOAT_COLOR", "POINT").data.foreach_set("color", list(chain(*colours)))
    mesh.color_attributes.render_color_index = 0
    if surface.brush:
        uvs = [uv for patch in patches for uv in patch.uvs]
        mesh.uv_layers.new().data.foreach_set("uv", [part for loop in mesh.loops for part in uvs[loop.vertex_index]])
    return mesh


def _baked(shape: Shape, shade: baking.Shade | None = None, frame: Frame = Frame(),
           scale: float = 1) -> list[Datablock]:
    """A mesh for each surface, so that only those with a texture store its coordinates."""
    shade = shade or baking.alone(_ray_against(shape.patches))
    meshes = []
    for surface in dict.fromkeys(patch.paint.surface for patch in shape.patches):
        patches = [patch for patch in shape.patches if patch.paint.surface == surface]
        colours = [colour for patch in patches for colour in baking.colours(patch, frame, scale, shade)]
        meshes.append(_painted_mesh(shape.name, patches, colours))
    return meshes


def _object(name: str, data: Datablock, frame: Frame, scale: Vec3 = Vec3(1, 1, 1),
            properties: Properties | None = None) -> Datablock:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    rotation = frame.rotation
    made.location, made.scale = _z_up(frame.origin_m), (scale.x, scale.z, scale.y)
    made.rotation_mode, made.rotation_quaternion = "QUATERNION", (rotation.w, rotation.x, -rotation.z, rotation.y)
    for key, value in (properties or {}).items():
        made[key] = value
    return made


@cache
def _cube() -> Datablock:
    cube = Shape("cube")
    cube.prism(SOOT, (0, 0, -0.5), [(-0.5, 0), (0.5, 0), (0.5, 1), (-0.5, 1)], 1)
    return _mesh(cube.name, cube.patches)


def _add_solid(solid: Solid, frame: Frame = Frame(), scale: float = 1) -> Datablock:
    place = frame * Frame(solid.frame.origin_m * scale, solid.frame.rotation)
    hiding = {"blocks_camera": True, "blocks_sight": True} if solid.hides else {}
    return _object("solid-box-invisible", _cube(), place, solid.size_m * scale, hiding)


def _add_lamp(lamp: Lamp) -> None:
    light = bpy.data.lights.new(lamp.name, "POINT" if lamp.cone_deg == 360 else "SPOT")
    light.color = linear(rgb(lamp.colour_rgb))
    if light.type == "SPOT":
        light.spot_size = radians(lamp.cone_deg)
    # A light shines down its own -Z in Blender, which is -Y here.
    _object(lamp.name, light, lamp.frame * Frame(rotation=turn(-90)),
            properties={"light.intensity": lamp.intensity, "light.range_m": lamp.range_m, **lamp.properties})


def _add_part(name: str, shape: Shape, meshes: Sequence[Datablock], frame: Frame,
              properties: Properties | None = None) -> None:
    """An object that can move by itself, so that its solids must be its children."""
    parent = _object(name, None, frame, properties=properties)
    for mesh in meshes:
        _object(f"{name}_look-nocollision", mesh, Frame()).parent = parent
    for solid in shape.solids:
        _add_solid(solid).parent = parent


def _export(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_extras=True, export_lights=True, export_animations=False)


def _clear() -> None:
    bpy.data.batch_remove(list(bpy.data.objects))


def export_room(room: Room, path: Path) -> None:
    """A shape that stands in one place gets the room's shadows. One that stands in many is stored once."""
    _clear()
    shade = baking.in_room(room, _ray_against(patch.moved(frame, scale) for shape, frame, scale in room.scenery
                                              for patch in shape.patches))
    uses, shared = Counter(shape for shape, _, _ in room.scenery), cache(_baked)
    for shape, frame, scale in room.scenery:
        for mesh in _baked(shape, shade, frame, scale) if uses[shape] == 1 else shared(shape):
            _object(f"{shape.name}-nocollision", mesh, frame, Vec3(scale, scale, scale))
        for solid in shape.solids:
            _add_solid(solid, frame, scale)
    for thing in room.things:
        if thing.shape:
            _add_part(thing.name, thing.shape, shared(thing.shape), thing.frame, thing.properties)
        else:
            _object(thing.name, None, thing.frame, properties=thing.properties)
    for lamp in room.lamps:
        _add_lamp(lamp)
    _export(path)


def export_model(parts: Sequence[Shape], path: Path) -> None:
    """Each part is a node with the shape's name, for a `mechanism` to move."""
    _clear()
    for part in parts:
        _add_part(part.name, part, _baked(part), Frame())
    _export(path)
