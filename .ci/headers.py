"""Checks that each public header includes all of ours that it needs.

To compile each alone takes minutes. Here clang reads each once, as a submodule that sees only what it includes. The
libraries' headers are read once too, and seen by all, so a missing <vector> goes unnoticed.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

PUBLIC = Path(__file__).resolve().parent.parent / "include"
LIBRARY_INCLUDE = re.compile(r"^#include <.*\n", re.MULTILINE)


def check(folder: Path) -> int:
    texts = {path.relative_to(PUBLIC): path.read_text() for path in sorted(PUBLIC.rglob("*.hpp"))}
    libraries = {line for text in texts.values() for line in LIBRARY_INCLUDE.findall(text)}
    (folder / "libraries.hpp").write_text("#pragma once\n" + "".join(sorted(libraries)))
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        own_part = LIBRARY_INCLUDE.sub("\n", text)
        (folder / path).write_text(f'#include "libraries.hpp"\n#line 1 "include/{path}"\n{own_part}')
    modules = (f'module m{i} {{ header "{path}" export * }}\n' for i, path in enumerate(["libraries.hpp", *texts]))
    (folder / "module.modulemap").write_text(f"module gambol {{\n{''.join(modules)}}}\n")
    return subprocess.call(
        ["clang++-16", "-std=c++20", "-I.", "-fmodules", "-fno-implicit-module-maps", "-fmodule-name=gambol", "-Xclang",
         "-fmodules-local-submodule-visibility", "-Xclang", "-emit-module", "-c", "-xc++", "module.modulemap"],
        cwd=folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(check(Path(scratch)))
