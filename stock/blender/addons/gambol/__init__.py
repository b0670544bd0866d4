"""Builds Gambol levels in Blender; see docs/blender.md."""

from . import export, fields, operators, overlay, panels, settings

bl_info = {
    "name": "Gambol",
    "description": "Places prefabs, wires them, and exports the level into a running Gambol game",
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Gambol",
    "category": "Game Engine",
}

MODULES = (settings, operators, panels, fields, overlay, export)


def register() -> None:
    for module in MODULES:
        module.register()


def unregister() -> None:
    for module in reversed(MODULES):
        module.unregister()
