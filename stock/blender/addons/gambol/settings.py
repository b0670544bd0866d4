"""What the add-on keeps: in the preferences, in a scene and its objects, and for this sitting."""
# mypy: allow-subclassing-any

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
from bpy import props

from . import program
from .game import Game
from .program import Refusal


@dataclass
class Sitting:
    game: Game | None = None
    stock: Path | None = None
    problems: list[dict[str, Any]] = field(default_factory=list)
    """As `gambol check` gives them, with `is_error`."""
    news: str = ""


sitting = Sitting()


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__
    # Not in the scene, so that a downloaded .blend file cannot choose what is run.
    __annotations__ = {
        "program": props.StringProperty(
            name="Program", subtype="FILE_PATH", description="The gambol program, if it is not found by itself"
        )
    }

    def draw(self, _context: Any) -> None:
        self.layout.prop(self, "program")


def refresh_soon(_settings: Any, _context: Any) -> None:
    """Classes cannot be registered while a panel is handling an edit."""
    if not bpy.app.background:
        bpy.app.timers.register(refresh_if_possible)


def refresh_if_possible() -> None:
    if bpy.ops.gambol.refresh.poll():
        try:
            bpy.ops.gambol.refresh()
        except RuntimeError:
            pass  # The panel shows why.


class Level(bpy.types.PropertyGroup):
    __annotations__ = {
        "game": props.StringProperty(
            name="Game",
            subtype="DIR_PATH",
            update=refresh_soon,
            description="The folder with game.toml. With none, the one that this file is saved in or below",
        ),
        "room": props.StringProperty(
            name="Room", description="The scene is exported as levels/ROOM.glb. With none, it is this file's name"
        ),
        "export_on_save": props.BoolProperty(name="Export on Save", description="Exports each time the file is saved"),
        "show_wires": props.BoolProperty(name="Show Wires", default=True),
        "exported_room": props.StringProperty(options={"HIDDEN"}),
    }


class Wire(bpy.types.PropertyGroup):
    """It points at its source and does not name it, so it outlasts renaming and is copied along with a selection."""

    __annotations__ = {
        "key": props.StringProperty(),
        "source": props.PointerProperty(name="Source", type=bpy.types.Object),
        "negated": props.BoolProperty(name="Not", description="Counts while the source is off"),
    }


def find_program() -> Path:
    add_on = bpy.context.preferences.addons.get(__package__)
    return program.find(bpy.path.abspath(add_on.preferences.program) if add_on else "")


def game_folder(scene: Any) -> Path:
    chosen = scene.gambol.game
    candidates = [Path(bpy.path.abspath(chosen))] if chosen else Path(bpy.data.filepath).parents
    for folder in candidates:
        if (folder / "game.toml").is_file():
            return folder.resolve()
    raise Refusal(f"'{chosen}' has no game.toml; choose a game's folder" if chosen else "choose a game's folder")


def room_name(scene: Any) -> str:
    room = str(scene.gambol.room).strip() or Path(bpy.data.filepath).stem
    if not room:
        raise Refusal("the room has no name; give it one, or save the file")
    if room.startswith(".") or any(slash in room for slash in "/\\"):
        raise Refusal(f"a room cannot be named '{room}'; leave out slashes and a leading dot")
    return room


CLASSES = (Preferences, Level, Wire)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.gambol = props.PointerProperty(type=Level)
    bpy.types.Object.gambol_wires = props.CollectionProperty(type=Wire)


def unregister() -> None:
    del bpy.types.Object.gambol_wires
    del bpy.types.Scene.gambol
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
