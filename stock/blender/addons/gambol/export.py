"""Writes a scene as a room of its game, and has the game checked."""

import tempfile
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

from . import entities, glb, looks, program
from .game import Game
from .program import Refusal
from .settings import find_program, game_folder, room_name, sitting


def level_path(scene: Any) -> Path:
    return game_folder(scene) / "levels" / f"{room_name(scene)}.glb"


def would_replace_another(scene: Any) -> bool:
    """Whether the room has a file that this scene did not write."""
    return level_path(scene).exists() and scene.gambol.exported_room != room_name(scene)


def scene_as_glb(scene: Any) -> bytes:
    """The prefabs' models are left out: the game has them, and would take their nodes for markers."""
    stand_ins = [thing for thing in scene.objects if looks.is_stand_in(thing) and thing.instance_type == "COLLECTION"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.glb"
        mode = bpy.context.object.mode if bpy.context.object else "OBJECT"
        try:
            for thing in stand_ins:
                thing.instance_type = "NONE"
            bpy.ops.export_scene.gltf(
                filepath=str(path),
                export_format="GLB",
                use_active_scene=True,
                export_extras=True,
                export_lights=True,
                export_apply=True,
                export_animations=False,
            )
        finally:
            for thing in stand_ins:
                thing.instance_type = "COLLECTION"
            if mode != "OBJECT":
                bpy.ops.object.mode_set(mode=mode)  # The exporter has left it.
        return path.read_bytes()


def export(game: Game, scene: Any) -> None:
    wired = {thing.name: entities.wired_keys(game, thing, scene) for thing in scene.objects}

    def write_wires(document: dict[str, Any]) -> None:
        """In place of the add-on's own records, which Blender exports along with the custom properties."""
        for exported in document["scenes"]:
            exported.pop("extras", None)
        for node in document.get("nodes", ()):
            extras = {name: value for name, value in node.pop("extras", {}).items() if not name.startswith("gambol")}
            if extras := extras | wired.get(node.get("name"), {}):
                node["extras"] = extras

    path = level_path(scene)
    try:
        glb.replace_file(path, glb.edited(scene_as_glb(scene), write_wires))
    except OSError as error:
        raise Refusal(f"'{path}' cannot be written ({error.strerror}); the old file is as it was") from error
    scene.gambol.exported_room = room_name(scene)


def note_problems(answer: dict[str, Any]) -> int:
    """Returns how many are errors."""
    sitting.problems = [{**error, "is_error": True} for error in answer["errors"]]
    sitting.problems += [{**warning, "is_error": False} for warning in answer["warnings"]]
    return len(answer["errors"])


def check(game: Game) -> int:
    return note_problems(program.run(find_program(), "check", game.folder))


def on_save(*_unused: Any) -> None:
    if bpy.context.scene.gambol.export_on_save and bpy.ops.gambol.export.poll():
        try:
            bpy.ops.gambol.export()
        except RuntimeError:
            pass  # The panel shows why.


def register() -> None:
    # Before the save, so that the file knows that it has been exported.
    bpy.app.handlers.save_pre.append(bpy.app.handlers.persistent(on_save))


def unregister() -> None:
    bpy.app.handlers.save_pre.remove(on_save)
