"""Makes the models, pictures and sounds of games/flashlight.

Run it as `PYTHONPATH=art:art/sound python3 -m flashlight.make`. The sounds and tunes need oggenc, from vorbis-tools.
"""

from pathlib import Path

from flashlight.cabin import cabin, cabin_door, lantern
from flashlight.land import LANDS
from flashlight.mill import generator, mill, mill_door, wheel
from flashlight.people import people
from flashlight.road import road
from flashlight.sounds import music, noises
from flashlight.things import things
from flashlight.vehicles import cruiser, truck
from forest.cards import ground_png
from forest.gltf import still_glb
from forest.make import Files, make_game
from make_sounds import ogg

GAME = Path(__file__).resolve().parents[2] / "games" / "flashlight"


def characters() -> Files:
    return ((f"models/{name}.glb", data) for name, data in people())


def scenery() -> Files:
    built = ((make.__name__, make())
             for make in (road, cabin, cabin_door, lantern, mill, mill_door, generator, truck, cruiser))
    for name, place in (*built, *things(), *((f"{land.name}_edge", land.edge()) for land in LANDS)):
        yield f"models/{name}.glb", still_glb(place.shape, place.hulls, place.walls)
    yield "models/wheel.glb", wheel()


def ground() -> Files:
    yield "textures/ground.png", ground_png()
    yield from ((f"textures/{land.name}_{name}.png", data) for land in LANDS for name, data in land.maps())


def sounds() -> Files:
    return ((f"sounds/{name}.ogg", ogg(signal)) for name, signal in noises())


def tunes() -> Files:
    return ((f"music/{name}.ogg", ogg(*sides)) for name, sides in music())


if __name__ == "__main__":
    make_game(GAME, __doc__, (characters, scenery, ground, sounds, tunes))
