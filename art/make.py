"""Makes Gambol's stock models, textures and sprite sheets."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from clips import all_clips
from export import character_glb, prop_glb
from face import features
from fittings import fittings
from furnishings import furnishings
from guns import guns
from hair import hair
from head import bare_head, on_neck
from limbs import left_arm, left_leg
from mesh import Mesh, triangulate
from palette import palette_png
from plants import plants
from props import crate, doorway
from scenery import scenery_glb
from sheets import sheets
from skeleton import Skeleton
from surface import both_sides
from textures import stone_png, wood_png
from tiles import tiles
from torso import Torso
from variants import COLOURS_RGB, VARIANTS, Variant

STOCK = Path(__file__).resolve().parent.parent / "stock"


def character_mesh(variant: Variant, skeleton: Skeleton) -> Mesh:
    torso, outfit = Torso(skeleton), variant.outfit
    limbs = left_arm(skeleton, torso.armhole(), outfit) + left_leg(skeleton, torso.leg_hole(), outfit)
    head = on_neck(skeleton, bare_head() + features() + hair(variant.hair))
    return triangulate(torso.faces(outfit) + both_sides(limbs) + head)


def models() -> Iterator[tuple[str, Mesh, bytes]]:
    """Each model's name, mesh and file."""
    for variant in VARIANTS:
        skeleton = Skeleton(variant.build)
        mesh = character_mesh(variant, skeleton)
        texture_png = palette_png({**COLOURS_RGB, **variant.colours_rgb})
        yield variant.name, mesh, character_glb(variant.name, mesh, texture_png, skeleton, all_clips(skeleton))
    for name, faces, texture_png in (("crate", crate(), wood_png()), ("doorway", doorway(), stone_png())):
        mesh = triangulate(faces)
        yield name, mesh, prop_glb(name, mesh, texture_png)


def files() -> Iterator[tuple[str, str, bytes]]:
    """Each file's path in the stock, a note of its size, and its bytes."""
    for name, mesh, data in models():
        yield f"models/{name}.glb", f"{len(mesh.indices) // 3} triangles, {len(mesh.vertices)} vertices, ", data
    for name, parts in (*plants(), *furnishings(), *fittings(), *guns()):
        yield f"models/{name}.glb", f"{sum(len(part.indices) for part in parts) // 3} triangles, ", scenery_glb(parts)
    for folder, pictures in (("textures", tiles()), ("effects", sheets())):
        yield from ((f"{folder}/{name}.png", "", data) for name, data in pictures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=STOCK, metavar="DIR",
                        help="the folder to write models/, textures/ and effects/ in (default: stock)")
    folder = parser.parse_args().out
    try:
        for path, size, data in files():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
            print(f"{path}: {size}{len(data)} bytes")
    except OSError as error:
        parser.exit(1, f"cannot write {error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()
