"""What `gambol editor` has written about a game: its prefabs, and the keys of its components."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

MAX_DOTS = 3  # A level splits a property's name at no more than this many.


class Kind(Enum):
    FLAG = auto()
    INTEGER = auto()
    NUMBER = auto()
    VECTOR = auto()
    COLOR = auto()
    CHOICE = auto()
    TEXT = auto()
    WORDS = auto()
    JSON = auto()


@dataclass(frozen=True)
class Key:
    path: str
    """The name of its custom property, such as "switch.delay_s"."""
    kind: Kind
    form: Schema
    """The way of writing it that the add-on uses, of those that the schema allows."""
    description: str
    default: Any
    offers: tuple[str, ...]
    wired_by: str
    """"entity_name" or "signal" if it names things in the room, else empty."""

    @property
    def component(self) -> str:
        return self.path.split(".")[0]


@dataclass(frozen=True)
class Component:
    description: str
    keys: tuple[Key, ...]


def kind_of(form: Schema) -> Kind:
    if form.get("format") == "color":
        return Kind.COLOR
    if form.get("type") == "array":
        if "maxItems" in form:
            return Kind.VECTOR
        return Kind.WORDS if all(item.get("type") == "string" for item in form["item_forms"]) else Kind.JSON
    if "enum" in form:
        return Kind.CHOICE
    plain = {"boolean": Kind.FLAG, "integer": Kind.INTEGER, "number": Kind.NUMBER, "string": Kind.TEXT}
    return plain.get(str(form.get("type")), Kind.JSON)


class Game:
    def __init__(self, folder: Path) -> None:
        """Raises OSError or ValueError unless the game has been set up for editors."""
        schema = json.loads((folder / ".gambol/prefab.schema.json").read_bytes())
        catalog = json.loads((folder / ".gambol/catalog.json").read_bytes())
        self.folder = folder
        self.prefabs: dict[str, Any] = catalog["prefabs"]
        self.start_room: str = catalog["start_room"]
        self._tables: dict[str, Schema] = schema["definitions"]
        self.tags = self._key("tags", schema["properties"]["tags"])
        tables = {name: self._referred_to(member) for name, member in schema["properties"].items() if "$ref" in member}
        self.components = {
            name: Component(table.get("description", ""), tuple(self._keys(name, table)))
            for name, table in tables.items()
        }
        self.keys = {key.path: key for component in self.components.values() for key in component.keys}
        self.keys["tags"] = self.tags

    def prefab_value(self, prefab: str, path: str) -> Any:
        """None if the prefab does not have it."""
        value = self.prefabs.get(prefab, {}).get("keys")
        for name in path.split("."):
            value = value.get(name) if isinstance(value, dict) else None
        return value

    def _referred_to(self, schema: Schema) -> Schema:
        return self._tables[schema["$ref"].split("/")[-1]]

    def _forms(self, schema: Schema, deep: bool = True) -> list[Schema]:
        """Each way of writing it. A list's own are under `item_forms`."""
        if "$ref" in schema:
            return self._forms(self._referred_to(schema), deep)
        if "anyOf" in schema and "format" not in schema:
            return [form for choice in schema["anyOf"] for form in self._forms(choice, deep)]
        if deep and "items" in schema:
            return [{**schema, "item_forms": self._forms(schema["items"], deep=False)}]
        return [schema]

    def _key(self, path: str, schema: Schema) -> Key:
        forms = self._forms(schema)
        form = next((form for form in forms if form.get("type") == "array"), forms[0])
        word = form.get("item_forms", [form])[0]
        wired_by = word["format"] if word.get("format") in ("entity_name", "signal") else ""
        offers = tuple(word.get("anyOf", [word])[0].get("enum", ()))
        return Key(path, kind_of(form), form, schema.get("description", ""), schema.get("default"), offers, wired_by)

    def _keys(self, path: str, schema: Schema) -> Iterator[Key]:
        """A table whose keys are data is one key, unless it names its usual ones."""
        if "properties" in schema and path.count(".") < MAX_DOTS:
            for name, member in schema["properties"].items():
                yield from self._keys(f"{path}.{name}", member)
            if schema["properties"] or schema["additionalProperties"] is False:
                return
        yield self._key(path, schema)
