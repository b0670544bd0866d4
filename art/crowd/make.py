"""Makes the houses and street furniture of games/crowd.

Run it as `PYTHONPATH=art:art/sound python3 -m crowd.make`.
"""

from pathlib import Path

from crowd.houses import house_fronts
from crowd.street import street_furniture
from forest.make import Files, make_game
from tilt.gltf import model_glb

GAME = Path(__file__).resolve().parents[2] / "games" / "crowd"


def houses() -> Files:
    yield "levels/square.glb", house_fronts()


def furniture() -> Files:
    return ((f"models/{name}.glb", model_glb(parts)) for name, parts in street_furniture())


if __name__ == "__main__":
    make_game(GAME, __doc__, (houses, furniture))
