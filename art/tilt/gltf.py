"""Writes scenes in which one mesh stands in many places, and figures whose pieces ride on joints."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from glb import Component, Glb, Json, Target
from raster import clamp, linear, rgb
from scenery import CLAMP_TO_EDGE, Corner, Part
from space import UP, Frame, Quat, Vec3, about

Piece = Sequence[Part]
UNTINTED = 0xFFFFFF
STEPS_PER_UV = 100

# Four bytes a vertex each, as `struct` packs them and as glTF describes them.
Packing = tuple[str, Json]
DIRECTIONS: Packing = "<3bx", {"componentType": 5120, "type": "VEC3", "normalized": True}
SHARES: Packing = "<4B", {"componentType": 5121, "type": "VEC4", "normalized": True}
STEPS: Packing = "<2h", {"componentType": 5122, "type": "VEC2"}


@dataclass
class Grained(Part):
    """A part with a pale texture that repeats. It is laid on along the axes, and multiplies the corners' colours."""

    grain_png: bytes = b""
    grain_m: float = 2.0
    see_through: bool = False

    def uv_of(self, corner: Corner) -> tuple[float, float]:
        x, y, z = corner.position_m * (1 / self.grain_m)
        across, up, ahead = (abs(share) for share in corner.normal)
        return (x + y * 0.4, z) if up >= max(across, ahead) * 0.7 else (x + z, -y)


def _short(numbers: Vec3 | Quat | Sequence[float], places: int = 3) -> list[float]:
    return [round(number, places) + 0.0 for number in numbers]


class Scene:
    def __init__(self) -> None:
        self._glb = Glb()
        self._nodes: list[int] = []
        self._shapes: dict[int, tuple[Part, Json]] = {}  # By identity; holding the part keeps that from being reused.
        self._entries: dict[str, int] = {}
        self._glb.use_extension("KHR_mesh_quantization", required=True)

    def put(self, piece: Piece, position_m: Vec3 = Vec3(), turn: float | Quat = 0, scale: float | Vec3 = 1,
            tint_rgb: int = UNTINTED, name: str = "") -> None:
        """`turn` is a rotation, or a yaw in degrees."""
        node: Json = {"mesh": self._once("meshes", {"primitives": [
            self._shape(part) | {"material": self._material(part, tint_rgb)} for part in piece if part.indices]})}
        if name:
            node["name"] = name
        if position_m != Vec3():
            node["translation"] = _short(position_m)
        if turn != 0:
            node["rotation"] = _short(turn if isinstance(turn, Quat) else about(UP, turn), 5)
        if scale != 1:
            node["scale"] = _short(scale if isinstance(scale, Vec3) else [scale] * 3)
        self._nodes.append(self._glb.add("nodes", node))

    def spawn(self, prefab: str, position_m: Vec3) -> None:
        self._nodes.append(self._glb.add("nodes", {"translation": _short(position_m), "extras": {"prefab": prefab}}))

    def as_model(self) -> bytes:
        return self._glb.encode(self._nodes)

    def as_scenery(self) -> bytes:
        return self._glb.encode([self._glb.add("nodes", {"name": "scenery-nocollision", "children": self._nodes})])

    def as_figure(self, joints: Mapping[str, tuple[str, Vec3]], pieces: Mapping[str, Piece]) -> bytes:
        """`joints` gives each one's parent and place, the root first. `pieces` are in model space, by joint."""
        glb, names = self._glb, list(joints)
        for name, (parent, position_m) in joints.items():
            children = [number for number, child in enumerate(names) if joints[child][0] == name]
            node: Json = {"name": name, "translation": _short(position_m - joints[parent][1] if parent else position_m)}
            glb.add("nodes", node | ({"children": children} if children else {}))
        binds = glb.accessor(Frame(position_m * -1).matrix() for _, position_m in joints.values())
        primitives = []
        for kind in dict.fromkeys(part.name for piece in pieces.values() for part in piece):
            riders = [(names.index(joint), part) for joint, piece in pieces.items() for part in piece
                      if part.name == kind]
            primitives.append(self._primitive(riders, skinned=True) | {"material": self._material(riders[0][1])})
        body = {"name": "figure", "mesh": glb.add("meshes", {"primitives": primitives}),
                "skin": glb.add("skins", {"joints": list(range(len(names))), "inverseBindMatrices": binds})}
        return glb.encode([0, glb.add("nodes", body)])

    def _once(self, kind: str, entry: Json) -> int:
        key = f"{kind} {entry}"
        if key not in self._entries:
            self._entries[key] = self._glb.add(kind, entry)
        return self._entries[key]

    def _shape(self, part: Part) -> Json:
        if id(part) not in self._shapes:
            self._shapes[id(part)] = part, self._primitive([(0, part)], skinned=False)
        return self._shapes[id(part)][1]

    def _primitive(self, riders: Sequence[tuple[int, Part]], skinned: bool) -> Json:
        """Joins parts of one material, each with the number of its joint."""
        def vertex(joint: int, part: Part, corner: Corner) -> tuple[tuple[float, ...], ...]:
            colour = [*linear(corner.colour[:3]), *corner.colour[3:], 1][:4]
            uv = part.uv_of(corner) if isinstance(part, Grained) else corner.uv
            return (tuple(_short(corner.position_m)), tuple(round(127 * share) for share in corner.normal),
                    tuple(round(STEPS_PER_UV * share) for share in uv),
                    tuple(round(255 * clamp(channel)) for channel in colour), (joint, 0, 0, 0))

        vertices = [vertex(joint, part, part.corners[index]) for joint, part in riders for index in part.indices]
        numbers = {one: number for number, one in enumerate(dict.fromkeys(vertices))}
        positions, normals, uvs, colours, joints = zip(*numbers)
        glb, first = self._glb, riders[0][1]
        attributes = {"POSITION": glb.accessor(positions, target=Target.VERTICES, bounded=True),
                      "NORMAL": self._packed(normals, DIRECTIONS), "COLOR_0": self._packed(colours, SHARES)}
        if isinstance(first, Grained) or first.cutout_png:
            attributes["TEXCOORD_0"] = self._packed(uvs, STEPS)
        if skinned:
            attributes["JOINTS_0"] = glb.accessor(joints, Component.UNSIGNED_BYTE, Target.VERTICES)
            attributes["WEIGHTS_0"] = self._packed([(255, 0, 0, 0)] * len(joints), SHARES)
        indices = glb.accessor(([numbers[one]] for one in vertices), Component.UNSIGNED_SHORT, Target.INDICES)
        return {"attributes": attributes, "indices": indices}

    def _packed(self, rows: Sequence[Sequence[int]], packing: Packing) -> int:
        layout, description = packing
        view = self._glb.view(b"".join(struct.pack(layout, *row) for row in rows), Target.VERTICES, stride=4)
        return self._once("accessors", description | {"count": len(rows), "bufferView": view})

    def _texture(self, png: bytes, sampler: Json) -> Json:
        image = self._once("images", {"mimeType": "image/png", "bufferView": self._glb.view(png)})
        self._glb.use_extension("KHR_texture_transform", required=True)
        return {"index": self._once("textures", {"source": image, "sampler": self._once("samplers", sampler)}),
                "extensions": {"KHR_texture_transform": {"scale": [1 / STEPS_PER_UV] * 2}}}

    def _material(self, part: Part, tint_rgb: int = UNTINTED) -> int:
        finish: Json = {"metallicFactor": part.metallic, "roughnessFactor": part.roughness,
                        "baseColorFactor": _short([*linear(rgb(tint_rgb)), 1])}
        material: Json = {"pbrMetallicRoughness": finish, "doubleSided": part.two_sided}
        if part.glow_rgb:
            material["emissiveFactor"] = _short(linear(rgb(part.glow_rgb)))
        if part.foliage:
            material["extras"] = {"foliage": True}
        if part.cutout_png:
            finish["baseColorTexture"] = self._texture(part.cutout_png,
                                                       {"wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE})
            material["alphaMode"] = "MASK"
        if isinstance(part, Grained):
            finish["baseColorTexture"] = self._texture(part.grain_png, {})
            material["alphaMode"] = "BLEND" if part.see_through else "OPAQUE"
        return self._once("materials", material)


def model_glb(parts: Piece) -> bytes:
    """Each part is a node of its name."""
    scene = Scene()
    for part in parts:
        scene.put([part], name=part.name)
    return scene.as_model()
