"""Fails if a key, an event or a field breaks the conventions of docs/names.md: `check_names.py PROGRAM`."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

REFERENCE = Path(__file__).resolve().parents[2] / "docs/reference"

UNIT = re.compile(r"(^|_)(m|mps|mps2|s|hz|deg|kg|n|nm|pt|share)$")
UNITLESS = set("""
add aim_look_scale ambient amount arm_swing armor aspect axis beam bounce chance clouds curl damage damage_dealt
damage_taken dead_zone direction falloff_to flicker friction glow health intensity lean lift mana max max_battery
max_bullets max_health max_mana max_shells metallic model_scale multiply music_volume opacities opacity outer_limit
phase pitch pitch_spread position rate roughness scale size speed spin_damping stars stride sway value voice_pitch
volume weight x y zoom
""".split())
# What is said otherwise elsewhere, and the word to use.
SYNONYMS = {
    "active": "enabled", "running": "enabled", "playing": "on", "seconds": "duration_s", "time_s": "duration_s",
    "period_s": "every_s", "interval_s": "every_s", "position_m": "offset_m", "alpha": "opacity", "colour": "color",
}
NAMED_EVENTS = {"damage", "word", "footstep", "clip_event", "shake", "rumble"}
PAST_TENSE = re.compile(r"(ed|began|broken|burst|done|drank|drawn|fell|held|hit|lost|reset|sat|stood|struck|taken|won"
                        r"|gave)(_up|_over)?$")
# No stock prefab has these, and a component's fields are known only once one does.
RARE_COMPONENTS = "inherits = 'fighter'\nexperience = true\nfollow_camera = true\n"


def keys_of(schema: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(schema, list):
        for each in schema:
            yield from keys_of(each, path)
    elif isinstance(schema, dict):
        for name, member in schema.get("properties", {}).items():
            yield f"{path}.{name}", member
            yield from keys_of(member, f"{path}.{name}")
        for word in ("anyOf", "items", "additionalProperties"):
            yield from keys_of(schema.get(word), path)


def types_of(schema: Any) -> set[str]:
    """Of the key itself, or of what it lists. A colour is none of them."""
    if isinstance(schema, bool):
        return set()
    if "anyOf" in schema:
        return set() if schema.get("format") == "color" else set().union(*map(types_of, schema["anyOf"]))
    if "items" in schema:
        return types_of(schema["items"])
    types = schema.get("type", [])
    return {types} if isinstance(types, str) else set(types)


def key_faults(tables: dict[str, Any]) -> Iterator[str]:
    for path, schema in (key for table, schema in tables.items() for key in keys_of(schema, table)):
        name, types = path.rpartition(".")[2], types_of(schema)
        if "number" in types and not UNIT.search(name) and name not in UNITLESS:
            yield f"{path} has no unit; end it with one, or list it as unitless"
        if name in SYNONYMS and "object" not in types:
            yield f"{path} should be {SYNONYMS[name]}"
        if name in ("on", "enabled") and not types & {"boolean", "object"}:
            yield f"{path} should be true or false"
        if types and name.endswith("control") != (schema.get("format") == "control_name"):
            yield f"{path} should end in 'control' if, and only if, it names one"


def listed_on(page: str) -> list[str]:
    return re.findall(r"^\| `([\w.]+)`", (REFERENCE / page).read_text("utf-8"), re.M)


def event_faults() -> Iterator[str]:
    for event in listed_on("events.md"):
        if event not in NAMED_EVENTS and not PAST_TENSE.search(event):
            yield f"the event {event} is not in the past tense"


def field_faults(definitions: str, tables: dict[str, Any]) -> Iterator[str]:
    """Editors must offer the fields that the reference lists, and no other state."""
    offered = set()
    for component, fields in re.findall(r"^---@class component\.(\w+)\n((?:---@field .*\n)*)", definitions, re.M):
        names = set(re.findall(r"^---@field (\w+)", fields, re.M)) - set(tables[component].get("properties", ()))
        offered |= {f"{component}.{name}" for name in names}
    listed = set(listed_on("fields.md"))
    yield from (f"{path} is in the reference, but is no field" for path in listed - offered)
    yield from (f"{path} is offered to editors, but is not in the reference" for path in offered - listed)


def main(program: str) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder)
        subprocess.run([program, "new", game], check=True, stdout=subprocess.DEVNULL)
        (game / "prefabs/rare.toml").write_text(RARE_COMPONENTS, "utf-8")
        subprocess.run([program, "editor", game], check=True, stdout=subprocess.DEVNULL)
        tables: dict[str, Any] = {}
        for path in game.glob(".gambol/*.schema.json"):
            tables |= json.loads(path.read_bytes())["definitions"]
        definitions = (game / ".gambol/lua/game.lua").read_text("utf-8")
    return "\n".join(sorted({*key_faults(tables), *event_faults(), *field_faults(definitions, tables)})) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
