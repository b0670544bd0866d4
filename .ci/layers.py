"""Checks that each module includes only those that it uses, and that public headers show nothing private."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = ROOT / "include"
PRIVATE_LIBRARIES = re.compile(
    r"#include <(bt|Bullet|LinearMath|lua|SDL|epoxy|GL/|AL/|hwy|tbb|oneapi|tiny_gltf|toml|stb|ft2|hb|fontconfig"
    r"|Recast|Detour|imgui|meshopt)"
)


@cache
def usable_by(module: str) -> set[str]:
    """The module, and all that it reaches through USES. CMake has ruled out cycles."""
    declared = re.search(r"USES ([a-z ]+)", (ROOT / "src" / module / "CMakeLists.txt").read_text())
    return {module}.union(*(usable_by(used) for used in (declared[1].split() if declared else [])))


def faults_in(path: Path, module: str) -> Iterator[str]:
    usable = usable_by(module)
    for number, line in enumerate(path.read_text().splitlines(), 1):
        where = f"{path.relative_to(ROOT)}:{number}"
        included = re.match(r'#include "(gambol/(\w+)/.*)"', line)
        if included and included[2] not in usable:
            yield f"{where}: {module} does not use {included[2]}; see docs/architecture.md"
        if included and PUBLIC in path.parents and not (PUBLIC / included[1]).exists():
            yield f"{where}: a public header includes {included[1]}, which is not installed"
        if ROOT / "src" not in path.parents and PRIVATE_LIBRARIES.match(line):
            yield f"{where}: a header that other modules read shows a private library; move this into src/"


def faults() -> Iterator[str]:
    for top in (PUBLIC / "gambol", ROOT / "internal" / "gambol", ROOT / "src"):
        for path in sorted(top.rglob("*.[ch]pp")):
            yield from faults_in(path, path.relative_to(top).parts[0])


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
