"""Prints what a game's schemas find wrong in the TOML files of some folders: `validate.py GAME FOLDER...`.

It goes by the rules of the game's .taplo.toml, as an editor does, and ends with how many files it has read.
"""

import json
import sys
import tomllib
from pathlib import Path

from jsonschema import Draft7Validator  # type: ignore[import]


def main(game: Path, *folders: Path) -> None:
    count = 0
    for rule in tomllib.loads((game / ".taplo.toml").read_text("utf-8"))["rule"]:
        schema = json.loads((game / rule["schema"]["path"]).read_bytes())
        Draft7Validator.check_schema(schema)
        validator = Draft7Validator(schema)
        patterns = rule["include"] + ["defaults/*.toml"] * (rule["include"] == ["game.toml"])
        for path in sorted(path for folder in folders for pattern in patterns for path in folder.glob(pattern)):
            count += 1
            for error in validator.iter_errors(tomllib.loads(path.read_text("utf-8"))):
                print(f"{path}: {'.'.join(map(str, error.absolute_path))}: {error.message}")
    print(f"{count} files")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
