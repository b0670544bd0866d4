"""What blender_test.cpp does in Blender, as a designer would: `blender -P in_blender.py -- STEP`, beside `game/`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
from mathutils import Vector  # type: ignore[import]

BLEND_FILE = Path("game/levels/vault.blend").resolve()
LEVEL = BLEND_FILE.with_suffix(".glb")
gambol = bpy.ops.gambol


def place(prefab: str, name: str, x: float, height: float, ahead: float) -> Any:
    bpy.context.scene.cursor.location = (x, -ahead, height)
    gambol.place(prefab=prefab)
    bpy.context.object.name = name
    return bpy.context.object


def select(*things: Any) -> None:
    """The last is the active one."""
    bpy.ops.object.select_all(action="DESELECT")
    for thing in things:
        thing.select_set(True)
    bpy.context.view_layer.objects.active = things[-1]


def size_shown(thing: Any) -> Any:
    points = [vertex.co for part in thing.instance_collection.objects for vertex in part.data.vertices]
    return Vector([max(each) - min(each) for each in zip(*points)])


def exported_nodes() -> dict[str, Any]:
    glb = LEVEL.read_bytes()
    return {node["name"]: node for node in json.loads(glb[20:20 + int.from_bytes(glb[12:16], "little")])["nodes"]}


def expect_refusal(act: Callable[[], Any], words: str) -> None:
    try:
        act()
    except RuntimeError as error:
        assert words in str(error), error
    else:
        raise AssertionError(f"nothing was refused with '{words}'")


def build() -> None:
    """A lever opens a gate, unless a plate is pressed. A lamp follows the gate."""
    bpy.data.batch_remove(list(bpy.data.objects))
    bpy.ops.wm.save_as_mainfile(filepath=str(BLEND_FILE))
    gambol.refresh()
    gambol.place_marker()
    bpy.ops.mesh.primitive_plane_add(size=30)

    lever = place("lever", "lever", 0, 1.1, 1.2)
    lever.rotation_euler.z = 3.14159
    plate = place("pressure_plate", "plate", -3, 0, 0)
    gate = place("gate", "gate", 3, 0, 4)
    lamp = place("lamp", "lamp", 1, 2.2, 4)
    select(lever, plate, gate)
    gambol.wire()
    gate.gambol_wires[1].negated = True
    select(gate, lamp)
    gambol.wire()
    lever.name = "levier, côté \"est\""

    assert gate.gambol_keys.switch__logic == "any"
    gate.gambol_keys.switch__logic = "all"
    gate.gambol_keys.switch__delay_s = 0.3
    gate.gambol_keys.tags = "iron, heavy"
    lamp.gambol_keys.light__color = (0, 1, 0)

    giant = place("giant", "giant", -6, 0, 6)
    assert abs(size_shown(giant).z - 3.5) < 0.2, size_shown(giant)
    slab = place("slab", "slab", 6, 0, 6)
    assert (size_shown(slab) - Vector((1, 3, 2))).length < 1e-4, size_shown(slab)
    assert not bpy.data.armatures and not bpy.data.actions
    assert len(bpy.context.scene.objects) == 8

    assert slab.gambol_keys.body__friction == 0.25, "a key shows its prefab's value"
    slab.gambol_keys.body__friction = 1
    gambol.revert_key(path="body.friction")
    assert slab.gambol_keys.body__friction == 0.25
    gambol.remove_component(component="body")
    gambol.add_component(component="platform")
    slab.gambol_keys.platform__path_m = "[[0, 0, 0], [0, 1"
    assert "platform.path_m" not in slab
    gambol.remove_component(component="platform")
    gambol.add_component(component="trigger")

    gambol.export()
    nodes = exported_nodes()
    assert set(nodes) == {thing.name for thing in bpy.context.scene.objects}, list(nodes)
    assert nodes["slab"]["extras"] == {"prefab": "slab", "body": 0, "trigger": 1}, nodes["slab"]
    assert gate.instance_type == "COLLECTION"
    bpy.ops.wm.save_mainfile()


def rewire() -> None:
    """The gate no longer needs the lever, and a crate is added."""
    bpy.ops.wm.open_mainfile(filepath=str(BLEND_FILE))
    select(bpy.data.objects["gate"])
    gambol.remove_wire(index=0)
    place("crate", "crate", -4, 0, -4)
    bpy.context.scene.gambol.export_on_save = True
    select(bpy.data.objects["Plane"])
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.wm.save_mainfile()
    assert bpy.context.mode == "EDIT_MESH"


def blunder() -> None:
    """Each mistake is explained, and none harms a level."""
    from gambol.settings import sitting

    bpy.ops.wm.open_mainfile(filepath=str(BLEND_FILE))
    bpy.ops.object.mode_set(mode="OBJECT")
    before = LEVEL.read_bytes()
    level = bpy.context.scene.gambol

    level.room = "../vault"
    expect_refusal(gambol.export, "leave out slashes")
    level.room = "other"
    LEVEL.with_stem("other").write_bytes(before)
    expect_refusal(gambol.export, "this scene did not write levels/other.glb")
    LEVEL.with_stem("other").unlink()
    level.room = ""

    gate = bpy.data.objects["gate"]
    select(bpy.data.objects["crate"], gate)
    gambol.wire(path="switch.reset")
    select(bpy.data.objects["crate"])
    bpy.ops.object.delete()
    select(gate)
    expect_refusal(gambol.export, "'gate' has a wire from nothing")
    gambol.remove_wire(index=len(gate.gambol_wires) - 1)

    gate["switch.delay_s"] = "soon"
    export_onto_full_disk()
    assert LEVEL.read_bytes() == before and gate.instance_type == "COLLECTION"
    assert not list(LEVEL.parent.glob(".*"))

    gambol.export()
    assert [(each["node"], "delay_s" in each["message"]) for each in sitting.problems] == [("gate", True)]

    bpy.ops.preferences.addon_disable(module="gambol")
    bpy.ops.preferences.addon_enable(module="gambol")
    bpy.context.preferences.addons["gambol"].preferences.program = "/no/such/gambol"
    expect_refusal(gambol.refresh, "there is no program")


def export_onto_full_disk() -> None:
    from unittest import mock

    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        expect_refusal(gambol.export, "No space left")


step, program = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.preferences.addon_install(filepath=str(Path("gambol.zip").resolve()))
bpy.ops.preferences.addon_enable(module="gambol")
bpy.context.preferences.addons["gambol"].preferences.program = program
{"build": build, "rewire": rewire, "blunder": blunder}[step]()
