"""Finds and runs the `gambol` program."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any


class Refusal(Exception):
    """Something that the user can put right, as "cause; likely fix"."""


def find(chosen: str) -> Path:
    """The chosen program, else the one that this add-on came with, else the one on the PATH."""
    content = Path(__file__).resolve().parent / "../../../.."
    usual = [str(content / "build/bin/gambol"), str(content / "../../bin/gambol"), "gambol"]
    for candidate in [chosen] if chosen else usual:
        if found := shutil.which(candidate):
            return Path(found).resolve()
    raise Refusal(f"there is no program '{chosen or 'gambol'}'; give its path in the add-on's preferences")


def run(program: Path, command: str, game: Path) -> dict[str, Any]:
    """The command's JSON, which lists any `errors`."""
    try:
        done = subprocess.run([program, command, game, "--json"], capture_output=True, check=False, timeout=300)
        answer: dict[str, Any] = json.loads(done.stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise Refusal(f"'{program} {command}' gave no answer ({error}); check the add-on's preferences") from error
    return answer


def play(program: Path, game: Path) -> None:
    """The game goes on if Blender is closed."""
    subprocess.Popen([program, "play", game, "--no-title"], start_new_session=True)
