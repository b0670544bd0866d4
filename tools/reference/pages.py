"""Writes the reference pages."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from keys import Glossary, Key, Schema, own_keys
from lua import Event, Function, Types
from manual import CODE, Drift, Manual, Row, names_in

MAX_CHOICES = 16
FORMATS = {"color": "colour", "signal": "switch name"}
ENTRIES = {"actions": "action", "hud": "element"}


def page(title: str, introduction: str, parts: Iterable[str]) -> str:
    return "\n".join([f"<!-- `python3 tools/reference` makes this page. -->\n# {title}\n\n{introduction}\n", *parts])


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [" | ".join(["", *(cell.replace("|", "\\|") for cell in row), ""]).strip() for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:], ""])


def link(address: str) -> str:
    return f"[{address.partition('.')[0].replace('_', ' ')}](../{address})"


def range_of(number: Schema) -> str:
    low, high = (f"{number[end]:,.10g}" if end in number else "" for end in ("minimum", "maximum"))
    return f", {low} to {high}" if low and high else f", from {low}" if low else f", up to {high}" if high else ""


class KeyPages:
    """The pages of TOML keys. `places` gives the page of each table."""

    def __init__(self, tables: dict[str, Schema], glossary: Glossary, places: dict[str, str]) -> None:
        self.tables = tables
        self.glossary = glossary
        self.places = places

    def type_of(self, schema: Schema) -> str:
        if "$ref" in schema:
            return self._named_type(schema["$ref"].split("/")[-1])
        if "format" in schema:
            return FORMATS.get(schema["format"], str(schema["format"]).replace("_", " "))
        if forms := schema.get("anyOf"):
            return self._either([self.type_of(form) for form in forms])
        if "enum" in schema:
            more = f" and {len(schema['enum']) - MAX_CHOICES} more" if len(schema["enum"]) > MAX_CHOICES else ""
            return ", ".join(f"`{choice}`" for choice in schema["enum"][:MAX_CHOICES]) + more
        if "not" in schema:
            return "table or false"
        if "const" in schema:
            return json.dumps(schema["const"])
        if "maxItems" in schema:
            return f"{schema['maxItems']} numbers{range_of(schema['items'])}"
        if "items" in schema:
            return f"list of {self.type_of(schema['items'])}"
        if not schema.get("properties") and schema.get("additionalProperties"):
            return f"table of {self.type_of(schema['additionalProperties'])}"
        words = {"object": "table", "string": "text", "boolean": "boolean", "integer": "whole number", "": "any"}
        return words.get(schema.get("type", ""), "number") + range_of(schema)

    @staticmethod
    def _either(types: list[str]) -> str:
        if len(types) == 2 and (f"list of {min(types, key=len)}" in types or "numbers" in types[0]):
            return f"{max(types, key=len)}, or one"
        return " or ".join(types)

    def _named_type(self, name: str) -> str:
        name = "entry" if name.startswith("entry:") else name
        if name in self.places:
            return f"[`{name}`]({self.places[name]}#{name.replace(':', '')})"
        return self.type_of(self.tables[name])

    def _row(self, key: Key) -> list[str]:
        default = f"`{json.dumps(key.schema['default'])}`" if key.schema.get("default", []) != [] else ""
        return [f"`{key.path.partition('.')[2]}`", self.type_of(key.schema), default, self.glossary.of_key(key)]

    def sections_on(self, page_name: str) -> list[str]:
        return [self._section(name) for name, place in self.places.items() if place == page_name]

    def _section(self, name: str) -> str:
        home = self.glossary.home_of(name)
        keys = [key for key in own_keys(name, self.tables) if key.name != "NAME"]
        said = [self.glossary.of_table(name), f"See {link(home)}." if home else ""]
        if name in ENTRIES:
            said.append(f"Each key names an {self._named_type(ENTRIES[name])}.")
        text = f"## `{name}`\n\n{' '.join(filter(None, said))}\n"
        return text + ("\n" + table(("Key", "Type", "Default", "Meaning"), map(self._row, keys)) if keys else "")


def lua_page(calls: list[Function], changes: dict[str, Any], playtests: list[Function], types: Types) -> str:
    def call_row(function: Function) -> list[str]:
        typed = (f"{name}: {type_}" for name, type_ in types.parameters(function).items())
        returns = f"`{types.returns[function.name]}`" if function.name in types.returns else ""
        marks = "M" * types.is_method(function) + " C" * changes[function.name]["changes"]
        signature = f"`{function.name}({', '.join(typed)})`"
        return [signature, returns, marks.strip(), function.meaning, link(function.address)]

    return page(
        "Lua functions",
        "A `Who` is an entity or its name, and a `Place` is a `Who` or a vector. What ends in `?` may be left out.\n"
        "Those marked M are also methods of an entity. Those marked C change the game, so a playtest may use them\n"
        "only in `setup`.",
        [
            "## `game`\n",
            table(("Function", "Returns", "", "Does", "See"), map(call_row, sorted(calls, key=lambda each: each.name))),
            "## Playtests\n",
            table(("Function", "Does"), ((f"`{each.name}({each.written})`", each.meaning) for each in playtests)),
        ],
    )


def fields_page(fields: dict[str, str], glossary: Glossary) -> str:
    rows = ((f"`{path}`", meaning, link(glossary.homes[path.split(".")[0]])) for path, meaning in fields.items())
    introduction = (
        "The state of [components](../components.md) that scripts and the HUD may rely on, beside every\n"
        "[key](prefabs.md), stat and pool. Whatever else the debugger shows may change in any release."
    )
    return page("Fields", introduction, [table(("Field", "Meaning", "See"), rows)])


def events_page(events: list[Event]) -> str:
    rows = ((f"`{event.name}`", event.meaning, link(event.address)) for event in events)
    introduction = "A [script](../scripting.md) hears each in `on_EVENT`."
    return page("Events", introduction, [table(("Event", "Has", "See"), rows)])


def fits_form(example: str, form: str) -> bool:
    def pattern(word: str) -> str:
        return " .+" if word.startswith("{") else f"(?: (?:{word.rstrip('?')})){'?' * word.endswith('?')}"

    return re.fullmatch("".join(map(pattern, form.split())), f" {example}") is not None


def own_words(form: str) -> int:
    return sum(not word.startswith("{") and not word.endswith("?") for word in form.split())


def rows_for_forms(forms: dict[str, list[str]], rows: list[Row]) -> dict[str, list[Row]]:
    """As in a cue file, an example goes to the form that has the most words of its own."""
    found: dict[str, list[Row]] = {name: [] for name in forms}
    for row in rows:
        for example in (each for each in CODE.findall(row.cells[0]) if not re.search("QUESTION|COMMAND", each)):
            fitting = [(own_words(form), name) for name in forms for form in forms[name] if fits_form(example, form)]
            if fitting and row not in found[max(fitting)[1]]:
                found[max(fitting)[1]].append(row)
    return found


def meanings_table(heads: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    listed = list(rows)
    if unsaid := [subject for subject, meaning in listed if not meaning]:
        raise Drift(f"the manual does not describe {', '.join(unsaid)}; give each a row")
    return table(heads, listed)


def forms_table(heads: tuple[str, str], forms: dict[str, list[str]], rows: list[Row]) -> str:
    found = rows_for_forms(forms, rows)
    written = {name: "<br>".join(f"`{form.strip()}`" for form in each) for name, each in forms.items()}
    said = ("<br>".join(filter(None, map(Row.passage, found[name]))) for name in forms)
    return meanings_table(heads, zip(written.values(), said))


def words_page(catalog: dict[str, Any], manual: Manual) -> str:
    questions = [row for _, row in manual.rows("Question")]
    rows = (row for section in manual.sections.values() for row in section.rows())
    commands = [row for row in rows if row.page == "cues.md" and row not in questions]
    question_forms = {forms[0]: forms for forms in catalog["questions"]}

    def named(head: str, names: list[str]) -> str:
        listed = [row for _, row in manual.rows(head)]
        about = ([row for row in listed if name in names_in(row.cells[0].replace(" ", "_"))] for name in names)
        said = (" ".join(row.meaning_of(name) for row in each) for name, each in zip(names, about))
        return meanings_table((head, "Is"), zip((f"`{name}`" for name in names), said))

    return page(
        "Cue commands and conditions",
        "Every way to write each line of a [cue file](../cues.md), as [forms](../commands.md#a-command-in-lua),\n"
        "and the facts that an enemy's [conditions](../enemies.md#conditions) can test.",
        [
            "## Commands\n", forms_table(("Forms", "Does"), catalog["commands"], commands),
            "## Questions\n", forms_table(("Forms", "Asks"), question_forms, questions),
            "## Measures\n", named("Measure", catalog["measures"]),
            "## Facts\n", named("Fact", catalog["facts"]),
        ],
    )
