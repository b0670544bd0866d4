"""Runs clang-tidy on all that the clang preset compiles.

Its checks walk the libraries' headers too, which takes ten seconds for each unit. So the units of the modules, and
those of the tests, are first joined into a few large ones.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-clang"
# For each kind of unit that may be joined, where CMake writes them and how many to make of them.
JOINED = {"modules": ("src/*/CMakeFiles/*/Unity/*", 3), "tests": ("tests/CMakeFiles/*/Unity/*", 2)}


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]


def read_units() -> list[Unit]:
    units = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace(" -isystem ", " -isystem"))
        units.append(Unit(Path(entry["file"]), tuple(words[1:words.index("-o")])))
    return units


def join(units: list[Unit], file: Path) -> Unit:
    file.write_text("".join(f'#include "{unit.file}"\n' for unit in units))
    return Unit(file, tuple(dict.fromkeys(flag for unit in units for flag in unit.flags)))


def join_where_possible(units: list[Unit]) -> list[Unit]:
    """The large ones come first, so that the small ones fill the gaps at the end."""
    joined = []
    for name, (pattern, count) in JOINED.items():
        files = set(BUILD.glob(pattern))
        alike = [unit for unit in units if unit.file in files]
        units = [unit for unit in units if unit.file not in files]
        for i in range(count):
            share = alike[i * len(alike) // count:(i + 1) * len(alike) // count]
            joined.append(join(share, BUILD / f"tidy_{name}_{i}.cpp"))
    return joined + units


def is_tidy(unit: Unit) -> bool:
    result = subprocess.run(["clang-tidy-16", "--quiet", unit.file, "--", *unit.flags], stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(is_tidy, join_where_possible(read_units())))
    sys.exit(0 if all(verdicts) else 1)
