"""Makes the art and sound of games/tilt. The sounds need oggenc, from vorbis-tools."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from make_sounds import ogg
from tilt.badges import badges
from tilt.figures import figures
from tilt.noises import noises
from tilt.places import PLACES, dressed
from tilt.toys import toys
from tilt.tunes import tunes

GAME = Path(__file__).resolve().parent.parent.parent / "games" / "tilt"

Files = Iterator[tuple[str, bytes]]


def _room(name: str) -> Callable[[], Files]:
    return lambda: iter([(f"levels/{name}.glb", dressed(name, GAME / "levels" / f"{name}.toml"))])


JOBS: dict[str, Callable[[], Files]] = {
    "models": lambda: ((f"models/{name}.glb", data) for name, data in (*figures(), *toys())),
    "icons": lambda: ((f"icons/{name}.png", data) for name, data in badges()),
    "sounds": lambda: ((f"sounds/{name}.ogg", ogg(signal)) for name, signal in noises()),
    "music": lambda: ((f"music/{name}.ogg", ogg(*stereo)) for name, stereo in tunes()),
    **{name: _room(name) for name in PLACES},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="*", help=f"any of {', '.join(JOBS)}, or rooms for all the rooms (default: all)")
    wanted = [name for word in parser.parse_args().what for name in (PLACES if word == "rooms" else [word])]
    for name in wanted:
        if name not in JOBS:
            parser.error(f"there is no '{name}' to make; see --help")
    try:
        for path, data in (file for name in wanted or JOBS for file in JOBS[name]()):
            (GAME / path).parent.mkdir(parents=True, exist_ok=True)
            (GAME / path).write_bytes(data)
            print(f"{path}: {len(data)} bytes")
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
