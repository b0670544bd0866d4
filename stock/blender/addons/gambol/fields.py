"""Takes up a game: makes a panel for each of its components, with a widget for each key."""
# mypy: allow-subclassing-any

from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

from . import entities, widgets
from .game import Game, Key, Kind
from .program import Refusal
from .settings import game_folder, sitting

MAY_BE_BLANK = (Kind.TEXT, Kind.WORDS, Kind.JSON)

registered: list[type] = []


def draw_key(layout: Any, game: Game, thing: Any, key: Key) -> None:
    """What only repeats the prefab has no arrow to go back by."""
    split = layout.split(factor=0.45, align=True)
    name = split.row()
    name.alignment = "RIGHT"
    name.label(text=widgets.label(key))
    row = split.row(align=True)
    cell = row.column(align=True)
    sources = [wire.source.name for wire in thing.gambol_wires if wire.key == key.path and wire.source]
    if sources:
        cell.label(text=", ".join(sources), icon="LINKED")
    if key.kind not in MAY_BE_BLANK and entities.value_of(game, thing, key) is None:
        cell.operator("gambol.set_key", text="Not Set").path = key.path
    elif not sources or entities.is_set(thing, key):
        cell.prop(thing.gambol_keys, widgets.identifier(key), text="")
    if entities.is_set(thing, key):
        row.operator("gambol.revert_key", text="", icon="LOOP_BACK", emboss=False).path = key.path
    else:
        row.label(text="", icon="BLANK1")


def make_panel(game: Game, name: str) -> type:
    class ComponentPanel(bpy.types.Panel):
        bl_idname = f"GAMBOL_PT_component_{name}"
        bl_parent_id = "GAMBOL_PT_entity"
        bl_space_type = "VIEW_3D"
        bl_region_type = "UI"
        bl_label = name.replace("_", " ").title()
        bl_description = game.components[name].description.replace("`", "")
        bl_options = {"DEFAULT_CLOSED"}

        @classmethod
        def poll(cls, context: Any) -> bool:
            return context.object is not None and entities.has_component(game, context.object, name)

        def draw_header_preset(self, _context: Any) -> None:
            self.layout.operator("gambol.remove_component", text="", icon="X", emboss=False).component = name

        def draw(self, context: Any) -> None:
            column = self.layout.column()
            for key in game.components[name].keys:
                draw_key(column, game, context.object, key)

    return ComponentPanel


def take_up(folder: Path) -> Game:
    """Raises OSError or ValueError unless the game has been set up for editors."""
    game = Game(folder)
    forget()
    properties = {widgets.identifier(key): widgets.make_property(game, key) for key in game.keys.values()}
    keys = type("GambolKeys", (bpy.types.PropertyGroup,), {"__annotations__": properties})
    for each in (keys, *(make_panel(game, name) for name in game.components)):
        bpy.utils.register_class(each)
        registered.append(each)
    bpy.types.Object.gambol_keys = bpy.props.PointerProperty(type=keys)
    sitting.game = game
    return game


def forget() -> None:
    if sitting.game:
        del bpy.types.Object.gambol_keys
    while registered:
        bpy.utils.unregister_class(registered.pop())
    sitting.game = None


def on_load(*_unused: Any) -> None:
    """It only reads files: opening a .blend file runs nothing."""
    forget()
    sitting.problems, sitting.news = [], ""
    try:
        take_up(game_folder(bpy.context.scene))
    except (Refusal, OSError, ValueError, KeyError):
        pass  # The panel offers to refresh.


def register() -> None:
    bpy.app.handlers.load_post.append(bpy.app.handlers.persistent(on_load))
    bpy.app.timers.register(on_load)  # The open file cannot be read while an add-on is being enabled.


def unregister() -> None:
    if bpy.app.timers.is_registered(on_load):
        bpy.app.timers.unregister(on_load)
    bpy.app.handlers.load_post.remove(on_load)
    forget()
