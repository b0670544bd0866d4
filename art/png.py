"""Encodes indexed-colour PNG images."""

import struct
import zlib
from collections.abc import Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"
INDEXED_COLOUR = 3


def encode_png(rows: Sequence[Sequence[int]], colours_rgb: Sequence[int], alphas: Sequence[int] = ()) -> bytes:
    """`rows` runs from top to bottom and indexes `colours_rgb`, which holds sRGB colours as 0xRRGGBB, and `alphas`."""
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, INDEXED_COLOUR, 0, 0, 0)
    palette = b"".join(colour.to_bytes(3, "big") for colour in colours_rgb)
    scanlines = b"".join(bytes([0, *row]) for row in rows)
    transparency = [(b"tRNS", bytes(alphas))] if alphas else []
    chunks = [(b"IHDR", header), (b"PLTE", palette), *transparency, (b"IDAT", _stored(scanlines)), (b"IEND", b"")]
    return SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _stored(data: bytes) -> bytes:
    """A zlib stream of one uncompressed block (64 KiB at most): compressed bytes differ between builds of zlib."""
    block = struct.pack("<BHH", 1, len(data), len(data) ^ 0xFFFF) + data
    return b"\x78\x01" + block + struct.pack(">I", zlib.adler32(data))
