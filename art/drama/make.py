"""Makes the two people, the sounds and the music, which need no Blender. From the repository's root:

    PYTHONPATH=art:art/sound python3 -m drama.make [people] [sounds] [music]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from drama import music, noises
from drama.people import people
from make_sounds import ogg

GAME = Path(__file__).resolve().parents[2] / "games" / "drama"
KINDS = ("people", "sounds", "music")


def files(kind: str) -> Iterator[tuple[str, bytes]]:
    if kind == "people":
        yield from ((f"models/{name}.glb", data) for name, data in people())
    elif kind == "sounds":
        yield from ((f"sounds/{name}.ogg", ogg(signal)) for name, signal in noises.sounds())
    elif kind == "music":
        yield from ((f"music/{piece.__name__}.ogg", ogg(*piece())) for piece in music.PIECES)
    else:
        sys.exit(f"nothing is called '{kind}'; choose from {', '.join(KINDS)}")


def main() -> None:
    for kind in sys.argv[1:] or KINDS:
        for name, data in files(kind):
            (GAME / name).parent.mkdir(parents=True, exist_ok=True)
            (GAME / name).write_bytes(data)
            print(f"{name}: {len(data)} bytes")


if __name__ == "__main__":
    main()
