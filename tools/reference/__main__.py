"""Makes docs/reference/, and the meanings and Lua definitions of stock/editor/, from the program and the manual."""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import lua
import pages
from keys import Glossary, Key, Schema, is_component, own_keys
from manual import Drift, Manual

ROOT = Path(__file__).resolve().parents[2]
COMMAND = "python3 tools/reference"

# Each page of keys: its title, what it is for, and the tables that it starts with. More are added below.
KEY_PAGES = {
    "game.md": ("Keys of game.toml", "The settings of a [game](../games.md).", ["game"]),
    "prefabs.md": ("Keys of prefabs", "A [prefab](../games.md#prefabs) and its components.", ["prefab"]),
    "actions.md": ("Keys of actions", "An entry of `actions`, and what each kind adds.", ["action", "action:*"]),
    "files.md": (
        "Keys of other files",
        "Levels, animation graphs, the machines of `brains/`, effects and statuses.",
        ["level", "entry", "graph", "machine*", "effect", "effect_*", "status"],
    ),
}


def ask_program(program: Path) -> tuple[dict[str, Schema], dict[str, Any]]:
    """The tables of a new game's schemas, and its catalog."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "new", folder], check=True, stdout=subprocess.DEVNULL)
        made = Path(folder) / ".gambol"
        tables: dict[str, Schema] = {}
        for path in sorted(made.glob("*.schema.json")):
            tables |= json.loads(path.read_bytes())["definitions"]
        tables["entry"] = {"properties": shared_keys(tables, "entry:")}
        return tables, json.loads((made / "catalog.json").read_bytes())


def shared_keys(tables: dict[str, Schema], start: str) -> Schema:
    first, *rest = (table["properties"] for name, table in tables.items() if name.startswith(start))
    return {key: schema for key, schema in first.items() if all(key in each for each in rest)}


def components_of(file: Schema) -> list[str]:
    return sorted(name for name, member in file["properties"].items() if is_component(member))


def place_tables(tables: dict[str, Schema]) -> dict[str, str]:
    """The page of each table that has keys, in the order that they are shown."""
    more = {
        "game.md": [*components_of(tables["game"]), "reaction", "element", "element:*"],
        "prefabs.md": components_of(tables["prefab"]),
        "actions.md": ["step"],
    }
    return {
        name: page
        for page, (_, _, patterns) in KEY_PAGES.items()
        for pattern in (*patterns, *more.get(page, ()))
        for name in sorted(tables)
        if name == pattern or (fnmatchcase(name, pattern) and "properties" in tables[name])
    }


def is_untyped(key: Key) -> bool:
    schema = key.schema.get("items", key.schema)
    return not set(schema) - {"description", "default"}


def meanings_file(glossary: Glossary, tables: dict[str, Schema], keys: list[Key], fields: dict[str, str]) -> str:
    meanings = {table: glossary.of_table(table) for table in tables}
    meanings |= {key.path: glossary.of_key(key) for key in keys} | fields
    said = sorted((path, meaning) for path, meaning in meanings.items() if meaning)
    lines = (f"{json.dumps(path)} = {json.dumps(meaning, ensure_ascii=False)}\n" for path, meaning in said)
    return f"# What the manual says of each key. `{COMMAND}` makes this file.\n" + "".join(lines)


def make_files(program: Path) -> dict[str, str]:
    sources = tomllib.loads((ROOT / "tools/reference/sources.toml").read_text("utf-8"))
    manual = Manual((ROOT / "docs").glob("*.md"))
    glossary = Glossary(manual, sources["sections"])
    tables, catalog = ask_program(program)
    places = place_tables(tables)
    keys = [key for table in places for key in own_keys(table, tables)]

    glossary.check_defaults(keys)
    if untyped := [key.path for key in keys if is_untyped(key)]:
        raise Drift(f"a field list keeps {', '.join(untyped)} as a Value; give the type in stock/editor/types.toml")
    if unsaid := [key.path for key in keys if key.name != "NAME" and not glossary.of_key(key)]:
        raise Drift(f"the manual does not describe {', '.join(unsaid)}; give each a row or a sentence")
    components = components_of(tables["game"]) + components_of(tables["prefab"])
    if unlisted := [name for name in components if name not in glossary.homes]:
        raise Drift(f"the table in docs/components.md or docs/games.md lacks {', '.join(unlisted)}; add a row")

    field_paths = (f"{component}.{name}" for component, names in sources["fields"].items() for name in names)
    fields = {path: glossary.of_field(path) for path in field_paths}
    types = lua.Types(sources)
    calls = [lua.find_function(manual, name) for name in catalog["calls"]]
    playtests = lua.find_playtest_functions(manual, ROOT)
    cpp = "".join(path.read_text("utf-8") for top in ("src", "include", "internal")
                  for path in (ROOT / top).rglob("*.[ch]pp"))
    events = lua.find_events(manual, cpp)
    key_pages = pages.KeyPages(tables, glossary, places)
    return {
        "stock/editor/meanings.toml": meanings_file(glossary, tables, keys, fields),
        "stock/editor/lua/calls.lua": lua.call_definitions(calls, types),
        "stock/editor/lua/events.lua": lua.event_definitions(events),
        "stock/editor/lua/playtest.lua": lua.playtest_definitions(playtests),
        "docs/reference/lua.md": pages.lua_page(calls, catalog["calls"], [each for each, _ in playtests], types),
        "docs/reference/fields.md": pages.fields_page(fields, glossary),
        "docs/reference/events.md": pages.events_page(events),
        "docs/reference/cues.md": pages.words_page(catalog, manual),
    } | {
        f"docs/reference/{page}": pages.page(title, about, key_pages.sections_on(page))
        for page, (title, about, _) in KEY_PAGES.items()
    }


def main() -> str | None:
    parser = argparse.ArgumentParser(prog=COMMAND, description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/gambol", help="an up-to-date build")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    options = parser.parse_args()
    try:
        files = make_files(options.program)
    except (Drift, OSError, subprocess.CalledProcessError) as error:
        return str(error)
    present = {name: (ROOT / name).read_text("utf-8") for name in files if (ROOT / name).exists()}
    stale = [name for name, text in files.items() if present.get(name) != text]
    if options.check:
        return f"stale: {', '.join(stale)}; remake them with `{COMMAND}`" if stale else None
    for name in stale:
        (ROOT / name).write_text(files[name], "utf-8")
        print(f"Wrote {name}")
    return None


if __name__ == "__main__":
    sys.exit(main())
