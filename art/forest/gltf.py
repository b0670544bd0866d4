"""Writes shapes as glTF files. Normals and colours are stored as small integers, which halves a file."""

import struct
from collections import defaultdict
from collections.abc import Sequence

from export import CLAMP_TO_EDGE, add_animation, add_skin, influences
from forest.clay import Finish, Shape, Spot
from glb import Component, Glb, Json, Target, snapped
from keying import Clip
from raster import linear, rgb
from skeleton import Armature

BYTE, UNSIGNED_SHORT, REPEAT = 5120, 5123, 10497


def still_glb(shape: Shape, hulls: Sequence[Shape] = (), walls: Sequence[Shape] = ()) -> bytes:
    """What is seen does not collide. Hulls and walls do, as unseen convex solids, and only walls stop the camera."""
    glb = Glb()
    nodes = [glb.add("nodes", {"name": "look-nocollision", "mesh": _mesh(glb, shape, [])})]
    for number, hull in enumerate([*hulls, *walls]):
        corners_m = [spot.at_m for patch in hull for spot in patch.spots]
        points = list(dict.fromkeys(tuple(snapped(corner_m)) for corner_m in corners_m))
        indices = [[points.index(tuple(snapped(spot.at_m)))] for spot in _triangles(hull)]
        mesh = glb.add("meshes", {"primitives": [{
            "attributes": {"POSITION": glb.accessor(points, target=Target.VERTICES, bounded=True)},
            "indices": glb.accessor(indices, Component.UNSIGNED_SHORT, Target.INDICES)}]})
        name = f"solid_{number}-hull-invisible{'-nocamera' if number < len(hulls) else ''}"
        nodes.append(glb.add("nodes", {"name": name, "mesh": mesh}))
    return glb.encode(nodes)


def creature_glb(name: str, shape: Shape, armature: Armature, clips: Sequence[Clip] = ()) -> bytes:
    glb = Glb()
    skin = add_skin(glb, name, armature)
    body = glb.add("nodes", {"name": name, "mesh": _mesh(glb, shape, list(armature.joints)), "skin": skin})
    for clip in clips:
        add_animation(glb, armature, clip)
    return glb.encode([0, body])


def _triangles(shape: Shape) -> list[Spot]:
    return [patch.spots[corner] for patch in shape for second in range(1, len(patch.spots) - 1)
            for corner in (0, second, second + 1)]


def _mesh(glb: Glb, shape: Shape, joints: Sequence[str]) -> int:
    by_finish: dict[Finish, Shape] = defaultdict(list)
    for patch in shape:
        by_finish[patch.finish].append(patch)
    return glb.add("meshes", {"primitives": [_primitive(glb, *entry, joints) for entry in by_finish.items()]})


def _normal_bytes(spot: Spot) -> bytes:
    return struct.pack("<3bx", *(round(127 * part) for part in spot.normal))


def _colour_bytes(spot: Spot) -> bytes:
    return struct.pack("<4H", *(round(65535 * part) for part in linear(rgb(spot.colour_rgb))), 65535)


def _primitive(glb: Glb, finish: Finish, shape: Shape, joints: Sequence[str]) -> Json:
    corners = _triangles(shape)
    keys = [(*snapped(spot.at_m), _normal_bytes(spot), spot.colour_rgb, spot.uv, *spot.weights.items())
            for spot in corners]
    vertices = dict(zip(keys, corners))
    numbers = {key: number for number, key in enumerate(vertices)}
    spots = list(vertices.values())

    def normalised(data: bytes, component: int, element: str) -> int:
        view = glb.view(data, Target.VERTICES, stride=len(data) // len(spots))
        return glb.add("accessors", {"bufferView": view, "componentType": component, "normalized": True,
                                     "count": len(spots), "type": element})

    glb.use_extension("KHR_mesh_quantization", required=True)
    attributes = {
        "POSITION": glb.accessor((spot.at_m for spot in spots), target=Target.VERTICES, bounded=True),
        "NORMAL": normalised(b"".join(map(_normal_bytes, spots)), BYTE, "VEC3"),
        "COLOR_0": normalised(b"".join(map(_colour_bytes, spots)), UNSIGNED_SHORT, "VEC4"),
    }
    if finish.cutout or finish.tile:
        attributes["TEXCOORD_0"] = glb.accessor((spot.uv for spot in spots), target=Target.VERTICES)
    if joints:
        bones, weights = zip(*(influences(spot.weights, joints) for spot in spots))
        attributes["JOINTS_0"] = glb.accessor(bones, Component.UNSIGNED_BYTE, Target.VERTICES)
        attributes["WEIGHTS_0"] = glb.accessor(weights, target=Target.VERTICES)
    return {"attributes": attributes, "material": glb.add("materials", _material(glb, finish)),
            "indices": glb.accessor(([numbers[key]] for key in keys), Component.UNSIGNED_SHORT, Target.INDICES)}


def _material(glb: Glb, finish: Finish) -> Json:
    surface: Json = {"metallicFactor": 0, "roughnessFactor": finish.roughness}
    material: Json = {"name": finish.name, "pbrMetallicRoughness": surface, "doubleSided": finish.two_sided,
                      "extras": {"foliage": finish.foliage}}
    extensions: Json = {"KHR_materials_unlit": {}} if finish.unlit else {}
    if finish.glow_rgb:
        material["emissiveFactor"] = snapped(linear(rgb(finish.glow_rgb)))
        extensions["KHR_materials_emissive_strength"] = {"emissiveStrength": finish.glow}
    if finish.opacity < 1:
        surface["baseColorFactor"] = [1, 1, 1, finish.opacity]
        material["alphaMode"] = "BLEND"
    if picture := finish.cutout or finish.tile:
        wrap = CLAMP_TO_EDGE if finish.cutout else REPEAT
        surface["baseColorTexture"] = {"index": glb.add("textures", {
            "source": glb.add("images", {"mimeType": "image/png", "bufferView": glb.view(picture())}),
            "sampler": glb.add("samplers", {"wrapS": wrap, "wrapT": wrap})})}
    if finish.cutout:
        material["alphaMode"] = "MASK"
    for name in extensions:
        glb.use_extension(name)
    return material | ({"extensions": extensions} if extensions else {})
