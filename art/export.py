"""Writes props and characters as glTF files."""

from collections.abc import Sequence

from glb import Component, Glb, Json, Target, snapped
from keying import KEYS_PER_S, Clip
from mesh import Mesh
from skeleton import Armature
from space import Quat, Vec3
from surface import Weights

LINEAR_FILTER = 9729
LINEAR_MIPMAP_FILTER = 9987
CLAMP_TO_EDGE = 33071
JOINTS_PER_VERTEX = 4
WEIGHT_STEPS = 256  # A power of two, so that weights sum to exactly 1 as floats.


def prop_glb(name: str, mesh: Mesh, texture_png: bytes) -> bytes:
    glb = Glb()
    mesh_index = glb.add("meshes", {"name": name, "primitives": [_primitive(glb, name, mesh, texture_png, {})]})
    return glb.encode([glb.add("nodes", {"name": name, "mesh": mesh_index})])


def character_glb(name: str, mesh: Mesh, texture_png: bytes, skeleton: Armature, clips: Sequence[Clip]) -> bytes:
    glb = Glb()
    skin = add_skin(glb, name, skeleton)
    joints, weights = zip(*(influences(vertex.point.weights, list(skeleton.joints)) for vertex in mesh.vertices))
    primitive = _primitive(glb, name, mesh, texture_png, {
        "JOINTS_0": glb.accessor(joints, Component.UNSIGNED_BYTE, Target.VERTICES),
        "WEIGHTS_0": glb.accessor(weights, target=Target.VERTICES),
    })
    morphs = sorted({morph for vertex in mesh.vertices for morph in vertex.point.morphs_m})
    entry: Json = {"name": name, "primitives": [primitive]}
    if morphs:
        primitive["targets"] = [
            {"POSITION": glb.sparse_accessor(vertex.point.morphs_m.get(morph, Vec3()) for vertex in mesh.vertices)}
            for morph in morphs
        ]
        entry |= {"weights": [0] * len(morphs), "extras": {"targetNames": morphs}}
    mesh_index = glb.add("meshes", entry)
    body = glb.add("nodes", {"name": name, "mesh": mesh_index, "skin": skin})
    for clip in clips:
        add_animation(glb, skeleton, clip)
    return glb.encode([0, body])


def _primitive(glb: Glb, name: str, mesh: Mesh, texture_png: bytes, more_attributes: Json) -> Json:
    image = glb.add("images", {"name": name, "mimeType": "image/png", "bufferView": glb.view(texture_png)})
    sampler = glb.add("samplers", {"magFilter": LINEAR_FILTER, "minFilter": LINEAR_MIPMAP_FILTER,
                                   "wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE})
    texture = glb.add("textures", {"source": image, "sampler": sampler})
    finish = {"baseColorTexture": {"index": texture}, "metallicFactor": 0, "roughnessFactor": 0.9}
    attributes: Json = {
        "POSITION": glb.accessor((v.point.position_m for v in mesh.vertices), target=Target.VERTICES, bounded=True),
        "NORMAL": glb.accessor((v.normal for v in mesh.vertices), target=Target.VERTICES),
        "TEXCOORD_0": glb.accessor((v.uv for v in mesh.vertices), target=Target.VERTICES),
    }
    return {
        "attributes": attributes | more_attributes,
        "indices": glb.accessor(([index] for index in mesh.indices), Component.UNSIGNED_SHORT, Target.INDICES),
        "material": glb.add("materials", {"name": name, "pbrMetallicRoughness": finish}),
    }


def add_skin(glb: Glb, name: str, skeleton: Armature) -> int:
    """Adds the joints as the file's first nodes, so that a joint's number is also its node's."""
    for joint_name, joint in skeleton.joints.items():
        node: Json = {"name": joint_name, "translation": snapped(joint.local.origin_m),
                      "rotation": snapped(joint.local.rotation)}
        children = [number for number, child in enumerate(skeleton.joints.values()) if child.parent == joint_name]
        glb.add("nodes", node | ({"children": children} if children else {}))
    inverse_binds = glb.accessor(skeleton.rest(joint_name).inverse().matrix() for joint_name in skeleton.joints)
    return glb.add("skins", {"name": name, "skeleton": 0, "joints": list(range(len(skeleton.joints))),
                             "inverseBindMatrices": inverse_binds})


def influences(weights: Weights, joint_names: Sequence[str]) -> tuple[list[int], list[float]]:
    steps = {joint: round(weight * WEIGHT_STEPS) for joint, weight in weights.items()}
    joints = sorted((joint for joint in steps if steps[joint]), key=lambda joint: -steps[joint])
    assert 1 <= len(joints) <= JOINTS_PER_VERTEX and abs(sum(weights.values()) - 1) < 1e-6, weights
    steps[joints[0]] += WEIGHT_STEPS - sum(steps.values())
    unused = [0] * (JOINTS_PER_VERTEX - len(joints))
    return [*map(joint_names.index, joints), *unused], [*(steps[joint] / WEIGHT_STEPS for joint in joints), *unused]


def add_animation(glb: Glb, skeleton: Armature, clip: Clip) -> None:
    samplers: list[Json] = []
    channels: list[Json] = []

    def add_channel(node: int, path: str, rest: Vec3 | Quat, values: Sequence[Vec3 | Quat]) -> None:
        keys = {number: snapped(value) for number, value in enumerate(values)}
        if all(key == keys[0] for key in keys.values()):
            if keys[0] == snapped(rest):
                return
            keys = {0: keys[0], len(keys) - 1: keys[0]}  # Held away from rest, like a fist.
        channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
        samplers.append({"input": glb.accessor(([number / KEYS_PER_S] for number in keys), bounded=True),
                         "output": glb.accessor(keys.values())})

    for node, (name, joint) in enumerate(skeleton.joints.items()):
        frames = [pose.get(name, joint.local) for pose in clip.poses]
        rotations = [frame.rotation.nearest_to(joint.local.rotation) for frame in frames]
        add_channel(node, "translation", joint.local.origin_m, [frame.origin_m for frame in frames])
        add_channel(node, "rotation", joint.local.rotation, rotations)
    extras = {"loop": clip.loop, "ground_speed_mps": round(clip.ground_speed_mps, 3)}
    glb.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels, "extras": extras})
