"""A room as a designer would lay it out in Blender: scenery, lamps, and objects with custom properties."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.shapes import ORIGIN, Place, Shape, Xyz, frame_of
from space import UP, Frame, Vec3, aim, turn

Property = str | float | bool | Xyz
Properties = Mapping[str, Property]

WARM_RGB = 0xFFB870
COLD_RGB = 0x9CC4FF


@dataclass(frozen=True)
class Thing:
    """An object that the game makes an entity of. With no properties it is a marker."""

    name: str
    frame: Frame
    properties: Properties
    shape: Shape | None = None


@dataclass(frozen=True)
class Lamp:
    name: str
    frame: Frame  # A spot shines along its +Z.
    colour_rgb: int
    intensity: float
    range_m: float
    cone_deg: float = 360
    properties: Properties = field(default_factory=dict)

    def is_steady(self) -> bool:
        """Whether it is always on, so that its shadows can be baked."""
        return "switch.inputs" not in self.properties


@dataclass
class Room:
    scenery: list[tuple[Shape, Frame, float]] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)
    gloom: list[tuple[Frame, Vec3]] = field(default_factory=list)  # Boxes in which the bake puts out the light.

    def put(self, shape: Shape, place: Place = ORIGIN, scale: float = 1.0) -> None:
        self.scenery.append((shape, frame_of(place), scale))

    def shape(self, name: str) -> Shape:
        """A new piece of scenery, to be modelled where it stands."""
        self.put(Shape(name))
        return self.scenery[-1][0]

    def marker(self, name: str, place: Place) -> None:
        self.things.append(Thing(name, frame_of(place), {}))

    def prefab(self, prefab: str, name: str, place: Place, properties: Properties | None = None,
               shape: Shape | None = None) -> None:
        self.things.append(Thing(name, frame_of(place), {"prefab": prefab, **(properties or {})}, shape))

    def lamp(self, place: Place, intensity: float, range_m: float, colour_rgb: int = WARM_RGB,
             properties: Properties | None = None, name: str = "") -> None:
        self.lamps.append(Lamp(name or f"lamp_{len(self.lamps)}", frame_of(place), colour_rgb, intensity, range_m,
                               properties=properties or {}))

    def spot(self, from_m: Xyz, to_m: Xyz, intensity: float, range_m: float, cone_deg: float,
             colour_rgb: int = WARM_RGB, properties: Properties | None = None, name: str = "") -> None:
        frame = Frame(Vec3(*from_m), aim(Vec3(*from_m) - Vec3(*to_m), UP) * turn(90))
        self.lamps.append(Lamp(name or f"spot_{len(self.lamps)}", frame, colour_rgb, intensity, range_m, cone_deg,
                               {"light.shadows": False, **(properties or {})}))

    def halo(self, place: Place, size_m: float, colour: str = "#ffb060") -> None:
        """The glow in the air round a lamp."""
        self.prefab("halo", f"halo_{len(self.things)}", place, {"emitter.scale": size_m, "emitter.color": colour})
