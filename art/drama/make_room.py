"""Builds the workshop and its props. It runs inside Blender, from the repository's root:

    PYTHONPATH=art blender -b --python-use-system-env -P art/drama/make_room.py -- [NAME ...]
"""

import sys
from pathlib import Path

from companion import blender
from drama.props import PROPS
from drama.workshop import workshop

GAME = Path(__file__).resolve().parents[2] / "games" / "drama"


def main() -> None:
    names = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    for name in names or (*PROPS, "workshop"):
        if name in PROPS:
            blender.export_model(PROPS[name](), GAME / "models" / f"{name}.glb")
        elif name == "workshop":
            blender.export_room(workshop(), GAME / "levels" / "workshop.glb")
        else:
            sys.exit(f"nothing is called '{name}'; choose from {', '.join((*PROPS, 'workshop'))}")


if __name__ == "__main__":
    main()
