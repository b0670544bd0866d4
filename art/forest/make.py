"""Makes the models, pictures and sounds of games/forest.

Run it as `PYTHONPATH=art:art/sound python3 -m forest.make`. The sounds and tunes need oggenc, from vorbis-tools.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from forest.badges import badges
from forest.boss import boss
from forest.bystanders import dummy, rabbit
from forest.cards import ground_png
from forest.gltf import still_glb
from forest.ground import maps
from forest.heroine import heroine
from forest.homestead import barrier, homestead
from forest.imps import imps
from forest.music import music
from forest.noises import noises
from forest.places import places
from forest.ruin import brazier, ruin
from forest.sprites import sprites
from forest.tokens import felball, tokens
from forest.trees import trees
from forest.undergrowth import undergrowth
from make_sounds import ogg

GAME = Path(__file__).resolve().parents[2] / "games" / "forest"

Files = Iterator[tuple[str, bytes]]


def creatures() -> Files:
    yield from ((f"models/{make.__name__}.glb", make()) for make in (heroine, boss, rabbit, dummy))
    yield from ((f"models/{name}.glb", data) for name, data in imps())


def scenery() -> Files:
    yield from ((f"models/{name}.glb", still_glb(shape)) for name, shape in (*tokens(), *undergrowth()))
    yield from ((f"models/{name}.glb", still_glb(shape, hulls)) for name, shape, hulls in trees())
    yield "models/felball.glb", still_glb(*felball())
    buildings = ((make.__name__, make()) for make in (ruin, brazier, homestead, barrier))
    for name, place in (*places(), *buildings):
        yield f"models/{name}.glb", still_glb(place.shape, place.hulls, place.walls)


def ground() -> Files:
    yield "textures/ground.png", ground_png()
    yield from ((f"textures/{name}.png", data) for name, data in maps())


def pictures() -> Files:
    yield from ((f"effects/{name}.png", data) for name, data in sprites())
    yield from ((f"icons/{name}.png", data) for name, data in badges())


def sounds() -> Files:
    return ((f"sounds/{name}.ogg", ogg(signal)) for name, signal in noises())


def tunes() -> Files:
    return ((f"music/{name}.ogg", ogg(*sides)) for name, sides in music())


def make_game(game: Path, description: str, makers: Iterable[Callable[[], Files]]) -> None:
    """The command line of a game's art."""
    kinds = {make.__name__: make for make in makers}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", choices=kinds, nargs="+", default=list(kinds), help="what to make (default: all)")
    parser.add_argument("--out", type=Path, default=game, metavar="DIR",
                        help=f"the game's folder (default: games/{game.name})")
    options = parser.parse_args()
    try:
        for name, data in (file for kind in options.only for file in kinds[kind]()):
            (options.out / name).parent.mkdir(parents=True, exist_ok=True)
            (options.out / name).write_bytes(data)
            print(f"{name}: {len(data)} bytes")
    except OSError as error:
        parser.exit(1, f"{error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    make_game(GAME, __doc__, (creatures, scenery, ground, pictures, sounds, tunes))
