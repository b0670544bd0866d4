"""Models of several materials, coloured by their vertices."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from glb import Component, Glb, Json, Target, snapped
from palette import Uv
from raster import Colour, linear, rgb
from space import UP, Frame, Vec3, cos_deg, sin_deg

CLAMP_TO_EDGE = 33071


@dataclass(frozen=True)
class Corner:
    position_m: Vec3
    normal: Vec3
    colour: Colour
    uv: Uv = (0.0, 0.0)


@dataclass
class Part:
    """One node with one material. A suffix of its name says how it collides."""

    name: str
    roughness: float = 0.9
    metallic: float = 0.0
    glow_rgb: int = 0
    foliage: bool = False
    two_sided: bool = False
    cutout_png: bytes = b""
    corners: list[Corner] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)

    def face(self, corners: Sequence[Corner]) -> None:
        """A convex polygon, anticlockwise from outside."""
        first = len(self.corners)
        self.corners += corners
        self.indices += [first + corner for second in range(1, len(corners) - 1) for corner in (0, second, second + 1)]

    def lathe(self, profile: Sequence[tuple[float, float, Colour]], sides: int, frame: Frame = Frame(),
              smooth: bool = False) -> None:
        """Turns a profile of radii, heights and colours, from the bottom up, about the frame's Y axis."""
        def outward(side: float) -> Vec3:
            return Vec3(sin_deg(360 * (side + 0.5) / sides), 0, cos_deg(360 * (side + 0.5) / sides))

        for low, high in pairwise(profile):
            for side in range(sides):
                corners = []
                for (radius_m, height_m, colour), edge in zip((low, low, high, high), (side, side + 1, side + 1, side)):
                    normal = outward(edge if smooth else side + 0.5) * (high[1] - low[1]) + UP * (low[0] - high[0])
                    corners.append(Corner(frame.place(outward(edge) * radius_m + UP * height_m),
                                          frame.rotation.rotate(normal.unit()), colour))
                self.face(corners[1:] if low[0] == 0 else corners[:3] if high[0] == 0 else corners)


def scenery_glb(parts: Sequence[Part]) -> bytes:
    glb = Glb()
    meshes = [glb.add("meshes", {"primitives": [_primitive(glb, part)]}) for part in parts]
    return glb.encode([glb.add("nodes", {"name": part.name, "mesh": mesh}) for part, mesh in zip(parts, meshes)])


def _primitive(glb: Glb, part: Part) -> Json:
    def key_of(corner: Corner) -> tuple[tuple[float, ...], ...]:
        fields = snapped(corner.position_m), snapped(corner.normal), snapped(linear(corner.colour)), snapped(corner.uv)
        return tuple(map(tuple, fields))

    keys = [key_of(corner) for corner in part.corners]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    names = ["POSITION", "NORMAL", "COLOR_0", *(["TEXCOORD_0"] if part.cutout_png else [])]
    attributes = {name: glb.accessor(rows, target=Target.VERTICES, bounded=name == "POSITION")
                  for name, rows in zip(names, zip(*numbers))}
    indices = glb.accessor(([numbers[keys[index]]] for index in part.indices), Component.UNSIGNED_SHORT, Target.INDICES)
    return {"attributes": attributes, "indices": indices, "material": glb.add("materials", _material(glb, part))}


def _material(glb: Glb, part: Part) -> Json:
    finish: Json = {"metallicFactor": part.metallic, "roughnessFactor": part.roughness}
    material: Json = {"name": part.name, "pbrMetallicRoughness": finish, "doubleSided": part.two_sided}
    if part.glow_rgb:
        material["emissiveFactor"] = snapped(linear(rgb(part.glow_rgb)))
        material["extensions"] = {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}
        glb.use_extension("KHR_materials_emissive_strength")
    if part.foliage:
        material["extras"] = {"foliage": True}
    if part.cutout_png:
        image = glb.add("images", {"mimeType": "image/png", "bufferView": glb.view(part.cutout_png)})
        sampler = glb.add("samplers", {"wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE})
        finish["baseColorTexture"] = {"index": glb.add("textures", {"source": image, "sampler": sampler})}
        material["alphaMode"] = "MASK"
    return material
