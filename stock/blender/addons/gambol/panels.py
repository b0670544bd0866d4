"""The sidebar's tab. fields.py adds a panel to it for each component."""
# mypy: allow-subclassing-any

import textwrap
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

from . import entities, fields, widgets
from .game import Key
from .program import Refusal
from .settings import game_folder, room_name, sitting

MAX_PROBLEMS = 8


def draw_wrapped(layout: Any, context: Any, text: str, icon: str) -> None:
    letters = int(context.region.width / (6.3 * context.preferences.system.ui_scale)) - 13
    column = layout.column(align=True)
    for number, line in enumerate(textwrap.wrap(text, max(letters, 12))):
        column.label(text=line, icon="BLANK1" if number else icon)


def draw_problem(layout: Any, context: Any, problem: dict[str, Any]) -> None:
    box = layout.box().column(align=True)
    if (node := problem.get("node", "")) in context.scene.objects:
        box.operator("gambol.select", text=node, icon="RESTRICT_SELECT_OFF").name = node
    elif problem.get("file"):
        box.label(text=Path(problem["file"]).name + (f":{problem['line']}" if problem.get("line") else ""), icon="FILE")
    message = problem["message"].removeprefix(f"node '{node}': " if node in context.scene.objects else "")
    draw_wrapped(box, context, message, "CANCEL" if problem["is_error"] else "ERROR")


def destination(scene: Any) -> str:
    try:
        return f"{game_folder(scene).name}/levels/{room_name(scene)}.glb"
    except Refusal as refusal:
        return str(refusal).capitalize()


def wire_label(key: Key) -> str:
    return f"{key.component.replace('_', ' ').title()}: {widgets.label(key)}"


class Panel(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Gambol"


class LevelPanel(Panel):
    bl_idname = "GAMBOL_PT_level"
    bl_label = "Level"

    def draw(self, context: Any) -> None:
        level = context.scene.gambol
        row = self.layout.row(align=True)
        row.prop(level, "game")
        row.operator("gambol.refresh", text="", icon="FILE_REFRESH")
        self.layout.prop(level, "room")
        if sitting.game:
            hint = self.layout.row()
            hint.active = False
            hint.label(text=destination(context.scene))
            row = self.layout.row(align=True)
            row.operator("gambol.place", text="Prefab", icon="ADD")
            row.operator("gambol.place_marker", text="Marker", icon="EMPTY_AXIS")
            row = self.layout.row(align=True)
            row.scale_y = 1.3
            row.operator("gambol.export", icon="EXPORT")
            row.operator("gambol.play", icon="PLAY")
            self.layout.prop(level, "export_on_save")
        elif not sitting.problems:
            draw_wrapped(self.layout, context, "Choose a game's folder, or save this file in one and refresh", "INFO")
        draw_wrapped(self.layout, context, sitting.news, "INFO")
        for problem in sitting.problems[:MAX_PROBLEMS]:
            draw_problem(self.layout, context, problem)
        if len(sitting.problems) > MAX_PROBLEMS:
            self.layout.label(text=f"And {len(sitting.problems) - MAX_PROBLEMS} more")


class ObjectPanel(Panel):
    @classmethod
    def poll(cls, context: Any) -> bool:
        return sitting.game is not None and context.object is not None


class WireMenu(bpy.types.Menu):
    """Wire the other selected objects to a key of the active one, or add a wire and then pick its source"""

    bl_idname = "GAMBOL_MT_wire"
    bl_label = "Add Wire"

    def draw(self, context: Any) -> None:
        assert sitting.game
        for key in sitting.game.keys.values():
            is_offered = key.wired_by == "signal" or entities.has_component(sitting.game, context.object, key.component)
            if key.wired_by and is_offered:
                self.layout.operator("gambol.wire", text=wire_label(key)).path = key.path


class WiringPanel(ObjectPanel):
    bl_idname = "GAMBOL_PT_wiring"
    bl_label = "Wiring"

    def draw_header_preset(self, context: Any) -> None:
        self.layout.prop(context.scene.gambol, "show_wires", text="", icon="OVERLAY")

    def draw(self, context: Any) -> None:
        assert sitting.game
        thing = context.object
        self.layout.menu("GAMBOL_MT_wire", icon="LINKED")
        for path in dict.fromkeys(wire.key for wire in thing.gambol_wires):
            key = sitting.game.keys.get(path)
            column = self.layout.column(align=True)
            column.label(text=wire_label(key) if key else path)
            for index, wire in enumerate(thing.gambol_wires):
                if wire.key == path:
                    draw_wire(column.row(align=True), wire, index, can_negate=bool(key and key.wired_by == "signal"))
        fed = [each.name for each in context.scene.objects if any(wire.source == thing for wire in each.gambol_wires)]
        if fed:
            column = self.layout.column(align=True)
            column.label(text="Feeds")
            for name in fed:
                column.operator("gambol.select", text=name, icon="FORWARD").name = name


def draw_wire(row: Any, wire: Any, index: int, can_negate: bool) -> None:
    row.alert = not entities.has_source(wire, bpy.context.scene)
    if can_negate:
        toggle = row.row(align=True)
        toggle.ui_units_x = 2
        toggle.prop(wire, "negated", toggle=True)
    row.prop(wire, "source", text="")
    row.operator("gambol.remove_wire", text="", icon="TRASH").index = index


class EntityPanel(ObjectPanel):
    bl_idname = "GAMBOL_PT_entity"
    bl_label = "Entity"

    def draw(self, context: Any) -> None:
        assert sitting.game
        thing = context.object
        prefab = entities.prefab_of(thing)
        self.layout.prop(thing, "name", text="", icon="OBJECT_DATA")
        row = self.layout.row(align=True)
        row.alert = bool(prefab) and prefab not in sitting.game.prefabs
        row.operator("gambol.set_prefab", text=f"Prefab: {prefab}" if prefab else "No Prefab", icon="PACKAGE")
        if prefab:
            row.operator("gambol.clear_prefab", text="", icon="X")
        fields.draw_key(self.layout, sitting.game, thing, sitting.game.tags)
        self.layout.operator("gambol.add_component", icon="ADD")


def draw_in_add_menu(menu: Any, _context: Any) -> None:
    if sitting.game:
        menu.layout.operator_context = "INVOKE_REGION_WIN"
        menu.layout.operator("gambol.place", text="Gambol Prefab", icon="PACKAGE")


CLASSES = (WireMenu, LevelPanel, WiringPanel, EntityPanel)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.VIEW3D_MT_add.append(draw_in_add_menu)


def unregister() -> None:
    bpy.types.VIEW3D_MT_add.remove(draw_in_add_menu)
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
