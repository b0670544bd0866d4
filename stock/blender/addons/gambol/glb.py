"""Edits the JSON of a .glb file, and replaces a file in one step."""

import json
import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

HEADER = struct.Struct("<4sIII4s")  # The file's, and then that of its first chunk, which is the JSON.


def edited(glb: bytes, edit: Callable[[dict[str, Any]], None]) -> bytes:
    magic, version, _, json_size, chunk_type = HEADER.unpack_from(glb)
    json_end = HEADER.size + json_size
    document = json.loads(glb[HEADER.size:json_end])
    edit(document)
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    rest = glb[json_end:]
    return HEADER.pack(magic, version, HEADER.size + len(text) + len(rest), len(text), chunk_type) + text + rest


def replace_file(path: Path, content: bytes) -> None:
    """A running game sees the old file or the new, and after a failure the old one is whole."""
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
