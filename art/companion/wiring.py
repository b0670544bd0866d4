"""The objects that make a room a puzzle. All that the game knows of them is their custom properties."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from companion.fixtures import door_frame, post, railing, railing_panel, shut_door
from companion.halls import flooring
from companion.paints import BRASS, HAZE, LAMPSHADE, RED_CARPET, SOOT, WALNUT, Paint
from companion.room import Room
from companion.shapes import ORIGIN, Place, Shape, Xy, Xyz, arc, at
from space import Frame

PASSAGE_M = 6
HATCH_M = (0.9, 0.56)  # Pim can crawl through this. Ada never gets on her knees.


def zone(room: Room, name: str, place: Place, size_m: Xyz, latch: bool = True) -> None:
    """A switch that goes on when Ada comes."""
    room.prefab("trigger_zone", name, place, {"trigger.size_m": size_m, "switch.latch": latch})


def pims_zone(room: Room, name: str, place: Place, size_m: Xyz, latch: bool = True) -> None:
    room.prefab("trigger_zone", name, place, {"trigger.size_m": size_m, "trigger.tag": "companion",
                                              "switch.latch": latch})


def hint(room: Room, name: str, inputs: str, text: str = "") -> None:
    """Shows the text `hint.NAME`, unless it is given another, for as long as all its inputs are on."""
    room.prefab("hint", f"hint_{name}", ORIGIN, {"switch.inputs": inputs, "script.state.text": f"hint.{text or name}"})


def talk(room: Room, name: str, cue: str, speakers: str, delay_s: float = 1.0) -> None:
    """The lines `say.NAME_1` and on, each wired to follow the one before."""
    for number, speaker in enumerate(speakers.split(), 1):
        line = f"{name}_{number}"
        room.prefab("remark", f"say_{line}", ORIGIN, {"switch.inputs": cue, "switch.delay_s": delay_s,
                                                      "script.state.text": f"say.{line}",
                                                      "script.state.speaker": f"name.{speaker}"})
        cue, delay_s = f"say_{line}", 3.8


def cord(room: Room, source: str, path_m: Sequence[Xy], y_m: float = 0.04) -> None:
    """A flex along the floor, which glows while its source is on and so shows what that works."""
    shape = Shape("cord")
    for (x0, z0), (x1, z1) in pairwise(path_m):
        shape.rod(BRASS, [(x0, y_m, z0), (x1, y_m, z1)], 0.035, 4)
    room.prefab("cord", f"{source}_cord", ORIGIN, {"switch.inputs": source}, shape)


def gate(room: Room, name: str, place: Frame, inputs: str) -> None:
    """One that stands in a railing."""
    room.prefab("gate", name, place, {"switch.inputs": inputs})
    for x in (-1.7, 1.7):
        room.put(post(), place * at(x, 0, 0))


def barrier(room: Room, name: str, z_m: float, xs_m: Xy, inputs: str) -> None:
    """A railing from wall to wall, with a gate at x = 0."""
    railing(room, (xs_m[0], z_m), (-1.7, z_m))
    railing(room, (1.7, z_m), (xs_m[1], z_m))
    gate(room, name, at(0, 0, z_m), inputs)


def hatch(room: Room, place: Frame) -> None:
    """Two metres of railing on a boarded foot, with a hole in that."""
    shape, (width_m, height_m) = Shape("hatch"), HATCH_M
    rim_m = [(width_m / 2, 0, 0), *arc((0.33, 0.46), 0.12, 0, 90, 3), *arc((-0.33, 0.46), 0.12, 90, 180, 3),
             (-width_m / 2, 0, 0)]
    for side in (-1, 1):
        cheek = (side * (0.5 + width_m / 4), 0, 0)
        shape.box(WALNUT, cheek, (1 - width_m / 2, height_m, 0.5))
        shape.solid(cheek, (1 - width_m / 2, height_m, 0.5))
        shape.rod(LAMPSHADE, rim_m, 0.022, 4, (0, 0, side * 0.26))
    shape.box(WALNUT, (0, height_m, 0), (2, 0.4, 0.5))
    shape.solid((0, height_m, 0), (2, 3.6, 0.5))
    room.put(shape, place)
    room.put(railing_panel(0.9), place)


def darkness(room: Room, name: str, place: Frame, size_m: Xyz) -> None:
    """Pim will not go in by himself. The room needs a `hand_in_hand`, for the hint."""
    room.prefab("darkness", name, place, {"obstacle.size_m": size_m, "emitter.scale": min(size_m[0], size_m[2]) / 10})
    pims_zone(room, f"pim_in_{name}", place, (size_m[0] - 1, size_m[1], size_m[2] - 1), latch=False)
    hint(room, name, f"pim_in_{name}, not hand_in_hand", "frightened")


def way_in(room: Room, on_wall: Frame, ahead_m: float = 6) -> None:
    """The door has shut behind them. No room needs anything from an earlier one."""
    room.put(shut_door(), on_wall)
    room.marker("spawn", on_wall * at(0, 0, ahead_m))
    zone(room, "arrived", on_wall * at(0, 0, ahead_m), (4, 3, 4))


@cache
def _passage() -> Shape:
    shape = Shape("passage")
    flooring(shape, Paint(0xD0D0D0, RED_CARPET), (-1.6, 1.6), (-PASSAGE_M, 0), step_m=1.6)
    for side in (-1, 1):
        shape.box(WALNUT, (side * 1.8, 0, -PASSAGE_M / 2 - 0.2), (0.3, 5.6, PASSAGE_M))
        shape.solid((side * 1.8, 0, -PASSAGE_M / 2 - 0.2), (0.3, 5.6, PASSAGE_M), hides=True)
    shape.box(SOOT, (0, 5.6, -PASSAGE_M / 2 - 0.2), (3.6, 0.2, PASSAGE_M))
    shape.picture(Paint(0x2C1A14, LAMPSHADE.surface), (0, 0, -PASSAGE_M), (3.6, 5.6))
    shape.polygon(Paint(0xE89850, HAZE), (0, 0, 0.1 - PASSAGE_M), [(-2, 0, 0), (2, 0, 0), (2, 4, 0), (-2, 4, 0)],
                  [0.6, 0.6, 0, 0])
    shape.solid((0, -1, -PASSAGE_M / 2), (4, 1, PASSAGE_M), hides=True)
    shape.solid((0, 0, -PASSAGE_M), (4, 5.6, 0.4), hides=True)
    return shape


def way_on(room: Room, on_wall: Frame, next_room: str, solved_by: str) -> None:
    """A lit passage behind an opening. The switch `solved_by` ticks off the room's objective."""
    room.put(door_frame(), on_wall)
    room.put(_passage(), on_wall)
    room.lamp(on_wall * at(0, 1.6, -4.4), 1.7, 4.4)
    room.prefab("way_on", "way_on", on_wall * at(0, 0, -4), {"doorway.room": next_room, "switch.inputs": solved_by})
