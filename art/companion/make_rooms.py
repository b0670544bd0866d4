"""Builds the rooms and fittings. It runs inside Blender, from the repository's root:

    PYTHONPATH=art blender -b --python-use-system-env -P art/companion/make_rooms.py -- [NAME ...]
"""

import sys
from importlib import import_module
from pathlib import Path

from companion import blender
from companion.fittings import FITTINGS

GAME = Path(__file__).resolve().parents[2] / "games" / "companion"
ROOMS = ("bedroom", "corridor", "linen_room", "dining_room", "ballroom", "gallery", "lobby", "pier")


def main() -> None:
    names = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    for name in names or (*FITTINGS, *ROOMS):
        if name in FITTINGS:
            blender.export_model(FITTINGS[name](), GAME / "models" / f"{name}.glb")
        elif name in ROOMS:
            blender.export_room(import_module(f"companion.rooms.{name}").build(), GAME / "levels" / f"{name}.glb")
        else:
            sys.exit(f"nothing is called '{name}'; choose from {', '.join((*FITTINGS, *ROOMS))}")


if __name__ == "__main__":
    main()
