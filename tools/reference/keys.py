"""Joins each key of the schemas to what the manual says of it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from manual import CODE, LINK, Drift, Manual, Row, Section, names_in, plain, sentences_of

Schema = dict[str, Any]

KEY_HEADS = ("Key", "Top-level key", "Part")
KIND_HEADS = ("Kind", "Action", "Entry")


@dataclass(frozen=True)
class Key:
    path: str
    schema: Schema

    @property
    def name(self) -> str:
        return self.path.rsplit(".", 1)[-1]


def is_component(member: Schema) -> bool:
    """Or another table that has a description of its own."""
    return list(member) == ["$ref"]


def keys_below(path: str, schema: Schema) -> Iterator[Key]:
    """In the order of their field lists. It does not follow references."""
    while "items" in schema:
        schema = schema["items"]
    members = dict(schema.get("properties", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        members["NAME"] = schema["additionalProperties"]
    for name, member in members.items():
        if not is_component(member):
            yield Key(f"{path}.{name}", member)
            yield from keys_below(f"{path}.{name}", member)


def own_keys(table: str, tables: dict[str, Schema]) -> list[Key]:
    """Without those that a kind shares with its family, or that a family has only from its kinds."""
    family, _, kind = table.partition(":")
    keys = list(keys_below(table, tables[table]))
    kinds = [each["properties"] for name, each in tables.items() if name.startswith(f"{family}:")]
    if not kinds:
        return keys
    if family == "entry" and kind:
        return []  # Its shorthands are its components' keys.
    return [key for key in keys if all(key.path.split(".")[1] in each for each in kinds) != bool(kind)]


def is_about(row: Row, name: str, heads: tuple[str, ...]) -> bool:
    return row.heads[0].startswith(heads) and any(fnmatchcase(name, each) for each in names_in(row.cells[0]))


def passages_of(section: Section, kind: str) -> list[str]:
    """Its sentences, those in the row of this kind, and its rows that are about no kind."""
    own = (each for row in section.rows() if is_about(row, kind, KIND_HEADS) for each in sentences_of(row.meaning()))
    others = (row.passage() for row in section.rows() if not row.heads[0].startswith(KIND_HEADS))
    return [*map(plain, section.sentences), *own, *others]


def literal(text: str) -> Any:
    """None unless it is a number, a list of them, true or false."""
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return None if isinstance(value, str) else value


def default_in(row: Row, name: str) -> str:
    """A row may have a default for each of its keys, or one for all."""
    keys = [code.split(".")[-1] for code in CODE.findall(row.cells[0])]
    defaults = re.split(r"[,;] (?![^\[]*\])", row.cell("Default"))
    if len(keys) == 1:
        return row.cell("Default")
    return defaults[keys.index(name)] if name in keys and len(defaults) == len(keys) else ""


class Glossary:
    def __init__(self, manual: Manual, sections: dict[str, list[str]]) -> None:
        self.manual = manual
        self.sections = sections
        self.summaries: dict[str, str] = {}
        self.homes: dict[str, str] = {}
        for _, row in manual.rows("Component", "Table"):
            if link := LINK.fullmatch(row.cells[0]):
                name = link[1].strip("`")
                self.summaries[name] = row.meaning()
                self.homes[name] = row.page + link[2] if link[2].startswith("#") else link[2]

    def own_sections(self, table: str) -> list[Section]:
        """A part of its home comes before the whole, and what is for it by name before what is for its like."""
        home = self.homes.get(table)
        named = [*self.sections.get(table, ()), *filter(None, [home])]
        addresses = [each for each in named if each.partition("/")[0] == home]
        addresses += [each for each in named if each not in addresses]
        for pattern, more in self.sections.items():
            if "*" in pattern and ("." in pattern or "." not in table) and fnmatchcase(table, pattern):
                addresses += more
        return [self.manual.section(address) for address in addresses]

    def sections_for(self, table: str) -> list[Section]:
        """Those of the nearest table that has any: itself, or one that it is in."""
        sections = self.own_sections(table)
        return sections if sections or "." not in table else self.sections_for(table.rsplit(".", 1)[0])

    def home_of(self, table: str) -> str:
        kind = table.partition(":")[2]
        sections = self.sections_for(table)
        about_kind = (each for each in sections if any(is_about(row, kind, KIND_HEADS) for row in each.rows()))
        return next(about_kind if kind else iter(()), sections[0]).address if sections else ""

    def of_table(self, table: str) -> str:
        if table in self.summaries:
            return self.summaries[table]
        kind = table.partition(":")[2]
        for section in self.sections_for(table) if kind else ():
            rows = (row.meaning() for row in section.rows() if is_about(row, kind, KIND_HEADS))
            said = (plain(sentence) for sentence in section.sentences if kind in names_in(sentence))
            if meaning := next(rows, "") or (next(said, "") if table in self.sections else ""):
                return meaning
        return ""

    def _parent(self, key: Key) -> tuple[list[Section], str]:
        """The sections for a key's table. If they are really for an outer one, also the name that it has there."""
        table = key.path.rsplit(".", 1)[0].removesuffix(".NAME")
        return self.sections_for(table), "" if self.own_sections(table) else table.rsplit(".", 1)[-1]

    def row_for(self, key: Key) -> Row | None:
        sections, inner = self._parent(key)
        rows = (row for section in sections for row in section.rows() if is_about(row, key.name, KEY_HEADS))
        return next((row for row in rows if not inner or inner in names_in(row.cells[0])), None)

    def of_key(self, key: Key) -> str:
        """Its row's meaning, else the sentence or the row of another that speaks of it."""
        table, name = key.path.rsplit(".", 1)
        if name == "NAME":
            return ""
        if table == "level" and (entry := self.of_table(f"entry:{name}")):
            return entry
        sections, inner = self._parent(key)
        if (row := self.row_for(key)) and (said := self._from_row(row, key)):
            return said
        kind = table.partition(":")[2] if "." not in table else ""
        if kind and table not in self.sections:
            sections = [section for section in sections if section.address == self.home_of(table)]
        passages = [each for section in sections for each in passages_of(section, kind) if name in names_in(each)]
        return next((each for each in passages if inner in names_in(each)), passages[0] if passages else "")

    def of_field(self, path: str) -> str:
        """For state that is no key: what the component's sections say of it, or else the rest of its page."""
        component, name = path.split(".")
        page = self.homes[component].partition("#")[0]
        on_page = (each for address, each in self.manual.sections.items() if address.startswith(page))
        for section in (*self.own_sections(component), *on_page):
            passages = [each for each in passages_of(section, "") if {name, path} & set(names_in(each))]
            if passages:
                return next((each for each in passages if "field" in each), passages[0])
        raise Drift(f"docs/{page} does not speak of the field `{name}` of `{component}`; add a sentence")

    @staticmethod
    def _from_row(row: Row, key: Key) -> str:
        meaning = row.meaning_of(key.name)
        default = default_in(row, key.name)
        in_words = default and default != "None" and "default" not in key.schema and "properties" not in key.schema
        return f"{meaning} Default: {plain(default)}".strip() if in_words else meaning

    def check_defaults(self, keys: list[Key]) -> None:
        """Where the manual gives a plain default, one of the keys that its row stands for must have that."""
        seen: dict[tuple[Row, str], list[Any]] = {}
        for key in keys:
            if "default" in key.schema and (row := self.row_for(key)):
                seen.setdefault((row, key.name), []).append(key.schema["default"])
        faults = []
        for (row, name), defaults in seen.items():
            said = literal(default_in(row, name))
            if said is not None and not any(agree(said, default) for default in defaults):
                faults.append(f"docs/{row.page} gives `{name}` the default {said}, but it is {defaults[0]}")
        if faults:
            raise Drift("\n".join(faults))


def agree(said: Any, default: Any) -> bool:
    """One number may stand for a vector, and may be rounded."""
    if isinstance(default, list):
        each = said if isinstance(said, list) else [said] * len(default)
        return len(each) == len(default) and all(map(agree, each, default))
    return isinstance(default, (int, float)) and not isinstance(said, list) and bool(abs(said - default) < 1e-3)
