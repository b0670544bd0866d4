"""Shows a prefab's model in Blender, as a collection that each of its placements is an instance of."""

import importlib
import json
import re
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
from mathutils import Matrix, Vector  # type: ignore[import]

from . import entities, widgets
from .game import Game
from .program import Refusal

GAME_TO_BLENDER = Matrix(((1, 0, 0, 0), (0, 0, -1, 0), (0, 1, 0, 0), (0, 0, 0, 1)))
IMPORTED_KINDS = ("objects", "meshes", "armatures", "actions", "lights", "cameras", "collections")


def is_stand_in(thing: Any) -> bool:
    return thing.instance_collection is not None and "gambol_prefab" in thing.instance_collection


def show(game: Game, stock: Path, thing: Any) -> None:
    """Gives an empty its prefab's look. Any other object keeps its own."""
    if thing.type != "EMPTY" or (thing.instance_collection and not is_stand_in(thing)):
        return
    prefab = entities.prefab_of(thing)
    thing.instance_collection = collection_of(game, stock, prefab) if "look" in game.prefabs.get(prefab, {}) else None
    thing.instance_type = "COLLECTION" if thing.instance_collection else "NONE"
    thing.empty_display_type = "PLAIN_AXES" if thing.instance_collection else "CUBE"
    thing.empty_display_size = 0.2
    thing.show_name = thing.instance_collection is None


def collection_of(game: Game, stock: Path, prefab: str) -> Any:
    """It is filled again if the prefab's model has changed."""
    look = game.prefabs[prefab]["look"]
    color = game.prefab_value(prefab, "model.color") or [0.8, 0.8, 0.8]
    file = find_file(look["file"], game.folder, stock) if "file" in look else None
    version = json.dumps([look, color, file and file.stat().st_mtime_ns])
    known = next((each for each in bpy.data.collections if each.get("gambol_prefab") == prefab), None)
    if known and known.get("gambol_version") == version:
        return known

    meshes = import_meshes(file, look) if file else [shape_mesh(prefab, look["corners"], widgets.linear_color(color))]
    collection = known or bpy.data.collections.new(f"Gambol {prefab}")
    bpy.data.batch_remove([old for part in collection.objects for old in (part, part.data)])
    for mesh in meshes:
        # The dot hides it from lists of objects, and keeps it from taking a name that the designer wants.
        collection.objects.link(bpy.data.objects.new(f".{prefab}", mesh))
    collection["gambol_prefab"], collection["gambol_version"] = prefab, version
    return collection


def find_file(written: str, *roots: Path) -> Path:
    for root in roots:
        if (path := root / written.replace("\\", "/")).is_file():
            return path
    raise Refusal(f"there is no file '{written}'; press Refresh")


def shape_mesh(name: str, corners: list[list[float]], color: list[float]) -> Any:
    mesh = bpy.data.meshes.new(name)
    triangles = [(first, first + 1, first + 2) for first in range(0, len(corners), 3)]
    mesh.from_pydata([GAME_TO_BLENDER @ Vector(corner) for corner in corners], [], triangles)
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*color, 1)
    mesh.materials.append(material)
    return mesh


def import_meshes(file: Path, look: dict[str, Any]) -> list[Any]:
    """Still meshes, relative to the entity. Nothing else that the importer made or changed is left."""
    # Blender 3.4's importer needs this, and NumPy 1.24 has dropped it.
    vars(importlib.import_module("numpy")).setdefault("bool", bool)
    layer = bpy.context.view_layer
    selected, active = list(bpy.context.selected_objects), layer.objects.active
    collection = layer.active_layer_collection
    before = {block for kind in IMPORTED_KINDS for block in getattr(bpy.data, kind)}
    meshes: list[Any] = []
    try:
        layer.active_layer_collection = layer.layer_collection  # What is in a hidden one would not be posed.
        bpy.ops.import_scene.gltf(filepath=str(file))
        imported = [thing for thing in bpy.data.objects if thing not in before]
        stand_idle(imported)
        to_entity = Matrix([(*column, index == 3) for index, column in enumerate(look["to_entity"])]).transposed()
        fit = GAME_TO_BLENDER @ to_entity @ GAME_TO_BLENDER.inverted()
        hidden = {without_number(name) for name in look["hidden"]}
        posed = bpy.context.evaluated_depsgraph_get()
        for thing in imported:
            if thing.type == "MESH" and without_number(thing.name) not in hidden:
                meshes.append(bpy.data.meshes.new_from_object(thing.evaluated_get(posed)))
                meshes[-1].transform(fit @ thing.matrix_world)
    except RuntimeError as error:
        raise Refusal(f"Blender cannot import '{file.name}' ({str(error).strip()}); export it again") from error
    finally:
        made = {block for kind in IMPORTED_KINDS for block in getattr(bpy.data, kind)}
        bpy.data.batch_remove(made - before - set(meshes))
        layer.active_layer_collection, layer.objects.active = collection, active
        for thing in selected:
            thing.select_set(True)
    return meshes


def without_number(name: str) -> str:
    """Blender numbers a name that is taken."""
    return re.sub(r"\.\d{3,}$", "", name)


def stand_idle(imported: list[Any]) -> None:
    """The importer plays the first clip, which may be a death."""
    for thing in imported:
        if not thing.animation_data:
            continue
        idle = [track for track in thing.animation_data.nla_tracks if "idle" in track.name.lower()]
        thing.animation_data.action = min(idle, key=lambda track: len(track.name)).strips[0].action if idle else None
        if thing.type == "ARMATURE" and not idle:
            thing.data.pose_position = "REST"
