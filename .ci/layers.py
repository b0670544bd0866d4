"""Checks that each module includes only those that it uses, and that public headers show no private library."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PRIVATE_LIBRARIES = re.compile(
    r"#include <(bt|Bullet|LinearMath|lua|SDL|epoxy|GL/|AL/|hwy|tbb|oneapi|tiny_gltf|toml|stb|ft2|hb|fontconfig"
    r"|Recast|Detour|imgui|meshopt)"
)


def usable_by(module: str) -> set[str]:
    """The module, and all that it reaches through USES. CMake has ruled out cycles."""
    declared = re.search(r"USES ([a-z ]+)", (ROOT / "src" / module / "CMakeLists.txt").read_text())
    return {module}.union(*(usable_by(used) for used in (declared[1].split() if declared else [])))


def faults() -> Iterator[str]:
    for public in sorted((ROOT / "include" / "gambol").iterdir()):
        usable = usable_by(public.name)
        for path in [*public.rglob("*.hpp"), *(ROOT / "src" / public.name).glob("*.[ch]pp")]:
            for number, line in enumerate(path.read_text().splitlines(), 1):
                where = f"{path.relative_to(ROOT)}:{number}"
                included = re.match(r'#include "gambol/(\w+)/', line)
                if included and included[1] not in usable:
                    yield f"{where}: {public.name} does not use {included[1]}; see docs/architecture.md"
                if public in path.parents and PRIVATE_LIBRARIES.match(line):
                    yield f"{where}: a public header shows a private library; move this into src/"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
