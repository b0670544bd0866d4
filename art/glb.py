"""The binary glTF container: a JSON document, and one buffer that accessors read."""

import json
import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum

Json = dict[str, object]

ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
STEPS_PER_UNIT = 2 ** 20


class Component(Enum):
    """glTF's number for a component type, and its `struct` code."""

    UNSIGNED_BYTE = 5121, "B"
    UNSIGNED_SHORT = 5123, "H"
    FLOAT = 5126, "f"


class Target(IntEnum):
    VERTICES = 34962
    INDICES = 34963


def snapped(numbers: Iterable[float]) -> list[float]:
    """Rounds to about a millionth, exactly representable in 32 bits, which hides last-bit differences of libm."""
    return [round(number * STEPS_PER_UNIT) / STEPS_PER_UNIT for number in numbers]


class Glb:
    def __init__(self) -> None:
        self._lists: dict[str, list[Json]] = defaultdict(list)
        self._extensions: set[str] = set()
        self._required: set[str] = set()
        self._buffer = bytearray()
        self._views: dict[tuple[bytes, Target | None], int] = {}

    def add(self, kind: str, entry: Json) -> int:
        """Appends to one of the document's top-level lists, and returns the entry's index."""
        self._lists[kind].append(entry)
        return len(self._lists[kind]) - 1

    def use_extension(self, name: str, required: bool = False) -> None:
        self._extensions.add(name)
        if required:
            self._required.add(name)

    def view(self, data: bytes, target: Target | None = None, stride: int = 0) -> int:
        """Stores bytes, once however often they are given."""
        if (data, target) not in self._views:
            entry: Json = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
            if stride:
                entry["byteStride"] = stride
            self._views[data, target] = self.add("bufferViews", entry | ({"target": target} if target else {}))
            self._buffer += _padded(data, b"\0")
        return self._views[data, target]

    def accessor(self, rows: Iterable[Iterable[float]], component: Component = Component.FLOAT,
                 target: Target | None = None, bounded: bool = False) -> int:
        """Stores one element for each row. glTF wants bounds on positions and on key times."""
        elements = [snapped(row) if component is Component.FLOAT else list(row) for row in rows]
        entry = _layout(elements, component) | {"bufferView": self.view(_packed(elements, component), target)}
        if bounded:
            entry |= _bounds(elements)
        accessors = self._lists["accessors"]
        return accessors.index(entry) if entry in accessors else self.add("accessors", entry)

    def sparse_accessor(self, rows: Iterable[Iterable[float]]) -> int:
        """Stores only the rows that are not all zero."""
        elements = [snapped(row) for row in rows]
        indices = [index for index, element in enumerate(elements) if any(element)]
        index_type = Component.UNSIGNED_SHORT
        sparse = {
            "count": len(indices),
            "indices": {"bufferView": self.view(_packed([indices], index_type)), "componentType": index_type.value[0]},
            "values": {"bufferView": self.view(_packed([elements[index] for index in indices], Component.FLOAT))},
        }
        return self.add("accessors", _layout(elements, Component.FLOAT) | _bounds(elements) | {"sparse": sparse})

    def encode(self, root_nodes: Sequence[int]) -> bytes:
        document = {
            "asset": {"version": "2.0", "generator": "Gambol art/make.py"},
            "scene": 0,
            "scenes": [{"nodes": root_nodes}],
            **({"extensionsUsed": sorted(self._extensions)} if self._extensions else {}),
            **({"extensionsRequired": sorted(self._required)} if self._required else {}),
            **self._lists,
            "buffers": [{"byteLength": len(self._buffer)}],
        }
        text = _padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._buffer), b"BIN\0") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _layout(elements: Sequence[Sequence[float]], component: Component) -> Json:
    return {"componentType": component.value[0], "count": len(elements), "type": ELEMENT_TYPES[len(elements[0])]}


def _bounds(elements: Sequence[Sequence[float]]) -> Json:
    return {"min": [min(column) for column in zip(*elements)], "max": [max(column) for column in zip(*elements)]}


def _packed(elements: Sequence[Sequence[float]], component: Component) -> bytes:
    numbers = [number for element in elements for number in element]
    return struct.pack(f"<{len(numbers)}{component.value[1]}", *numbers)


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)
