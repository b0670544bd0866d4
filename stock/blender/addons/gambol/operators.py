"""What the add-on's buttons do."""
# mypy: allow-subclassing-any

import functools
import operator
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
from bpy import props

from . import entities, export, fields, looks, program, widgets
from .game import Game
from .program import Refusal
from .settings import find_program, game_folder, room_name, sitting

Items = list[tuple[str, str, str]]


def refresh(scene: Any) -> tuple[Game, Path]:
    """Gives the game as it is now, and the stock folder."""
    folder = game_folder(scene)
    answer = program.run(find_program(), "editor", folder)
    if export.note_problems(answer):
        raise Refusal(answer["errors"][0]["message"])
    try:
        game = fields.take_up(folder)
    except (OSError, ValueError) as error:
        raise Refusal(answer["warnings"][0]["message"] if answer["warnings"] else str(error)) from error
    sitting.stock = Path(answer["stock"])
    return game, sitting.stock


def game_and_stock(scene: Any) -> tuple[Game, Path]:
    if sitting.game and sitting.stock and sitting.game.folder == game_folder(scene):
        return sitting.game, sitting.stock
    return refresh(scene)


@functools.cache
def kept(*items: tuple[str, str, str]) -> Items:
    """Blender points into the text of an enum's items, and does not keep it alive."""
    return list(items)


def prefab_items(_operator: Any, _context: Any) -> Items:
    return kept(*((name, name, "") for name in (sitting.game.prefabs if sitting.game else ())))


def component_items(_operator: Any, _context: Any) -> Items:
    components = sitting.game.components if sitting.game else {}
    return kept(*((name, name, components[name].description.replace("`", "")) for name in sorted(components)))


class Operator(bpy.types.Operator):
    """Reports a refusal, and shows it in the panel."""

    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return sitting.game is not None and context.mode == "OBJECT"

    def act(self, context: Any) -> None:
        raise NotImplementedError

    def execute(self, context: Any) -> set[str]:
        try:
            self.act(context)
            return {"FINISHED"}
        except Refusal as refusal:
            sitting.problems, sitting.news = [{"message": str(refusal), "is_error": True}], ""
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
        finally:
            for window in context.window_manager.windows:
                for area in window.screen.areas:
                    area.tag_redraw()


class EntityOperator(Operator):
    bl_options = {"UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return sitting.game is not None and context.object is not None

    def change(self, game: Game, thing: Any) -> None:
        raise NotImplementedError

    def act(self, context: Any) -> None:
        assert sitting.game
        self.change(sitting.game, context.object)


class Searching:
    """Asks for its `bl_property` with a list that typing narrows."""

    def invoke(self, context: Any, _event: Any) -> set[str]:
        context.window_manager.invoke_search_popup(self)
        return {"RUNNING_MODAL"}


class Refresh(Operator):
    """Read the game's prefabs and components again, and update the models that are shown"""

    bl_idname = "gambol.refresh"
    bl_label = "Refresh"
    bl_options = {"UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(context.mode == "OBJECT")

    def act(self, context: Any) -> None:
        game, stock = refresh(context.scene)
        for thing in [thing for thing in context.scene.objects if entities.prefab_of(thing)]:
            looks.show(game, stock, thing)
        sitting.news = f"{len(game.prefabs)} prefabs"


def select_only(context: Any, thing: Any) -> None:
    for other in context.selected_objects:
        other.select_set(False)
    thing.select_set(True)
    context.view_layer.objects.active = thing


def add_at_cursor(context: Any, thing: Any) -> None:
    thing.location = context.scene.cursor.location
    context.collection.objects.link(thing)
    select_only(context, thing)


class Place(Searching, Operator):
    """Place a prefab at the 3D cursor"""

    bl_idname = "gambol.place"
    bl_label = "Place Prefab"
    bl_property = "prefab"
    __annotations__ = {"prefab": props.EnumProperty(name="Prefab", items=prefab_items)}

    def act(self, context: Any) -> None:
        prefab = self.prefab
        game, stock = game_and_stock(context.scene)
        if "look" in game.prefabs.get(prefab, {}):
            looks.collection_of(game, stock, prefab)  # It may be refused, and then nothing is left half made.
        thing = bpy.data.objects.new(f"{prefab}.001" if prefab in ("player", "game") else prefab, None)
        thing["prefab"] = prefab
        looks.show(game, stock, thing)
        add_at_cursor(context, thing)


class PlaceMarker(Operator):
    """Place a named spot at the 3D cursor. The first is `spawn`, where the player starts, facing along its arrow"""

    bl_idname = "gambol.place_marker"
    bl_label = "Place Marker"

    def act(self, context: Any) -> None:
        thing = bpy.data.objects.new("marker" if "spawn" in context.scene.objects else "spawn", None)
        thing.empty_display_size = 0.3
        thing.show_name = True
        add_at_cursor(context, thing)


class SetPrefab(Searching, Operator):
    """Make the selected objects this prefab. If it has no model, an object's own mesh becomes that"""

    bl_idname = "gambol.set_prefab"
    bl_label = "Set Prefab"
    bl_property = "prefab"
    __annotations__ = {"prefab": props.EnumProperty(name="Prefab", items=prefab_items)}

    def act(self, context: Any) -> None:
        prefab = self.prefab
        game, stock = game_and_stock(context.scene)
        for thing in {*context.selected_objects, context.object} - {None}:
            thing["prefab"] = prefab
            looks.show(game, stock, thing)


class ClearPrefab(EntityOperator):
    """Make it no prefab. It keeps its own keys"""

    bl_idname = "gambol.clear_prefab"
    bl_label = "Clear Prefab"

    def change(self, game: Game, thing: Any) -> None:
        thing.pop("prefab", None)
        looks.show(game, Path(), thing)


class AddComponent(Searching, EntityOperator):
    """Give it a component, with the default keys"""

    bl_idname = "gambol.add_component"
    bl_label = "Add Component"
    bl_property = "component"
    __annotations__ = {"component": props.EnumProperty(name="Component", items=component_items)}

    def change(self, game: Game, thing: Any) -> None:
        entities.add_component(game, thing, self.component)


class RemoveComponent(EntityOperator):
    """Take this component from this object"""

    bl_idname = "gambol.remove_component"
    bl_label = "Remove Component"
    __annotations__ = {"component": props.StringProperty()}

    def change(self, game: Game, thing: Any) -> None:
        entities.remove_component(game, thing, self.component)


class SetKey(EntityOperator):
    bl_idname = "gambol.set_key"
    bl_label = "Give It a Value"
    __annotations__ = {"path": props.StringProperty()}

    @classmethod
    def description(cls, _context: Any, given: Any) -> str:
        return widgets.tooltip(sitting.game.keys[given.path]) if sitting.game else ""

    def change(self, game: Game, thing: Any) -> None:
        key = game.keys[self.path]
        widgets.write(game, thing, key, widgets.shown(key, None))


class RevertKey(EntityOperator):
    """Go back to the prefab's value"""

    bl_idname = "gambol.revert_key"
    bl_label = "Revert"
    __annotations__ = {"path": props.StringProperty()}

    def change(self, game: Game, thing: Any) -> None:
        entities.revert(game, thing, game.keys[self.path])


class AddWire(EntityOperator):
    bl_idname = "gambol.wire"
    bl_label = "Wire Selected to Active"
    __annotations__ = {"path": props.StringProperty(default="switch.inputs", options={"SKIP_SAVE"})}

    @classmethod
    def description(cls, _context: Any, given: Any) -> str:
        return widgets.tooltip(sitting.game.keys[given.path]) if sitting.game else ""

    def act(self, context: Any) -> None:
        assert sitting.game
        key = sitting.game.keys[self.path]
        sources = sorted(set(context.selected_objects) - {context.object}, key=operator.attrgetter("name"))
        for source in sources:
            entities.wire(sitting.game, source, context.object, key)
        if not sources:  # Its source is then picked in the panel.
            entities.add_component(sitting.game, context.object, key.component)
            context.object.gambol_wires.add().key = key.path


class RemoveWire(EntityOperator):
    """Remove this wire"""

    bl_idname = "gambol.remove_wire"
    bl_label = "Remove Wire"
    __annotations__ = {"index": props.IntProperty()}

    def change(self, game: Game, thing: Any) -> None:
        thing.gambol_wires.remove(self.index)


class Select(Operator):
    """Select this object"""

    bl_idname = "gambol.select"
    bl_label = "Select"
    bl_options = {"UNDO"}
    __annotations__ = {"name": props.StringProperty()}

    def act(self, context: Any) -> None:
        if self.name not in context.view_layer.objects:
            raise Refusal(f"'{self.name}' is not in this view layer; include its collection")
        select_only(context, context.view_layer.objects[self.name])


class Export(Operator):
    """Write the scene into the game, and check it. A game that is running takes it up at once"""

    bl_idname = "gambol.export"
    bl_label = "Export"
    bl_options = {"REGISTER"}
    __annotations__ = {"replace": props.BoolProperty(options={"HIDDEN", "SKIP_SAVE"})}

    @classmethod
    def poll(cls, _context: Any) -> bool:
        return sitting.game is not None

    def invoke(self, context: Any, _event: Any) -> set[str]:
        try:
            self.replace = export.would_replace_another(context.scene)
        except Refusal:
            pass  # Acting reports it.
        return set(context.window_manager.invoke_props_dialog(self)) if self.replace else self.execute(context)

    def draw(self, context: Any) -> None:
        self.layout.label(text=f"Replace levels/{room_name(context.scene)}.glb?", icon="ERROR")
        self.layout.label(text="This scene did not write it.")

    def act(self, context: Any) -> None:
        game, _ = game_and_stock(context.scene)
        name = f"levels/{room_name(context.scene)}.glb"
        if export.would_replace_another(context.scene) and not self.replace:
            raise Refusal(f"this scene did not write {name}; press Export to replace it, or rename the room")
        export.export(game, context.scene)
        errors = export.check(game)
        sitting.news = f"Wrote {name}" + (f", with {errors} error{'s' * (errors > 1)}" if errors else "")
        self.report({"WARNING" if errors else "INFO"}, sitting.news)


class Play(Operator):
    """Start the game, as it was last exported. Leave it running, and it follows each export"""

    bl_idname = "gambol.play"
    bl_label = "Play"
    bl_options = {"REGISTER"}

    def act(self, context: Any) -> None:
        game, _ = refresh(context.scene)
        room = room_name(context.scene)
        if export.check(game):
            sitting.news = "The game cannot start with these errors"
            self.report({"WARNING"}, sitting.news)
            return
        program.play(find_program(), game.folder)
        elsewhere = f"It starts in '{game.start_room}'. To start here, set start_room = \"{room}\" in game.toml"
        sitting.news = "" if room == game.start_room else elsewhere


CLASSES = (
    Refresh, Place, PlaceMarker, SetPrefab, ClearPrefab, AddComponent, RemoveComponent, SetKey, RevertKey, AddWire,
    RemoveWire, Select, Export, Play,
)
register, unregister = bpy.utils.register_classes_factory(CLASSES)
