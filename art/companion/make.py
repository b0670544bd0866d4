"""Makes the children, sounds and music, which need no Blender. From the repository's root:

    PYTHONPATH=art:art/sound python3 -m companion.make
"""

from collections.abc import Iterator
from pathlib import Path

from companion import music
from companion.children import children
from make_sounds import ogg

GAME = Path(__file__).resolve().parents[2] / "games" / "companion"


def files() -> Iterator[tuple[str, bytes]]:
    yield from ((f"models/{name}.glb", data) for name, data in children())
    yield from ((f"sounds/{name}.ogg", ogg(signal)) for name, signal in music.sounds())
    yield from ((f"music/{piece.__name__}.ogg", ogg(*piece())) for piece in music.PIECES)


def main() -> None:
    for name, data in files():
        (GAME / name).parent.mkdir(parents=True, exist_ok=True)
        (GAME / name).write_bytes(data)
        print(f"{name}: {len(data)} bytes")


if __name__ == "__main__":
    main()
