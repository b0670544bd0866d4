"""Finds Lua's functions and events in the manual, and writes their LuaLS definitions."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from manual import CODE, Drift, Manual, plain

HEADING = "---@meta\n-- `python3 tools/reference` makes this file.\n"
ENTITY_TYPES = ("Who", "Place")
GLOBAL = re.compile(r"((?:^---.*\n)*)^(?:function (\w+)\((.*?)\)|(\w+) = )", re.M)
SENT = re.compile(r"(?:[Ss]ends?|the event|Sends:)((?:(?:,| and| or|, and)? `\w+`)+)")


@dataclass(frozen=True)
class Function:
    name: str
    written: str
    """Its parameters, as the manual has them."""
    meaning: str
    address: str


@dataclass(frozen=True)
class Event:
    name: str
    meaning: str
    address: str


def comment(text: str) -> str:
    return "".join(f"--- {line}\n" for line in textwrap.wrap(text, 116, break_long_words=False))


def find_function(manual: Manual, name: str, on_playtests_page: bool = False) -> Function:
    """In a table of functions, else in a sentence."""
    signature = re.compile(rf"`(?:game\.)?{name}\(([^`]*)\)`")
    rows = ((section, row.cells[0], row.meaning_of(name)) for section, row in manual.rows("Function"))
    sentences = ((section, sentence, plain(sentence)) for section, sentence in manual.sentences())
    for section, text, meaning in (*rows, *sentences):
        is_for_playtests = section.address.startswith(("playtests.md", "soak.md"))
        if (found := signature.search(text)) and is_for_playtests == on_playtests_page:
            return Function(name, found[1], meaning, section.address)
    raise Drift(f"the manual does not give the function `{name}(...)`; add it to a page")


def find_events(manual: Manual, sources: str) -> list[Event]:
    """Those of the manual's tables, and those that it says are sent. `sources` is the C++ that must send them."""
    events: dict[str, Event] = {}
    for section, row in manual.rows("Event"):
        for name in CODE.findall(row.cells[0]):
            events.setdefault(name, Event(name, row.meaning(), section.address))
    passages = [(each, row.passage()) for each in manual.sections.values() for row in each.rows()]
    for section, passage in (*manual.sentences(), *passages):
        for name in (name for sent in SENT.findall(passage) for name in CODE.findall(sent)):
            if not section.address.startswith(("soak.md", "cues.md")):
                events.setdefault(name, Event(name, plain(passage), section.address))

    faults = [f"docs/{each.address} has the event `{name}`, which no C++ names"
              for name, each in events.items() if f'"{name}"' not in sources]
    faults += [f"the manual does not list the event `{name}`; put it in a table of events, or say what sends it"
               for name in sorted(set(re.findall(r'emit\w*\(\s*\{?"(\w+)"', sources)) - set(events))]
    if faults:
        raise Drift("\n".join(faults))
    return [events[name] for name in sorted(events)]


class Types:
    """The types of sources.toml."""

    def __init__(self, sources: dict[str, Any]) -> None:
        self._parameters = {name: type_ for type_, names in sources["parameters"].items() for name in names}
        self.returns: dict[str, str] = {name: type_ for type_, names in sources["returns"].items() for name in names}
        self.receivers: list[str] = sources["functions"]["receivers"]
        self._with_options = sources["functions"]["with_options"]

    def _of(self, function: Function, name: str) -> str:
        for each in (f"{function.name}.{name}", name):
            if each in self._parameters:
                return str(self._parameters[each])
        raise Drift(f"`{name}` of `{function.name}` has no type; add it to tools/reference/sources.toml")

    def parameters(self, function: Function) -> dict[str, str]:
        """A type that ends in ? may be left out."""
        typed = {}
        for name in re.findall(r"\{.*?\}|[\w.]+", function.written):
            if name.startswith("{"):
                options = (f"{each}?: {self._of(function, each).rstrip('?')}" for each in re.findall(r"\w+", name))
                typed["options"] = f"{{ {', '.join(options)} }}?"
            else:
                typed[name] = "string" if name == "..." else self._of(function, name)
        return typed | ({"options": "table?"} if function.name in self._with_options else {})

    def is_method(self, function: Function) -> bool:
        return function.name in self.receivers or next(iter(self.parameters(function).values()), "") in ENTITY_TYPES


def definition(owner: str, function: Function, parameters: dict[str, str], returns: str | None) -> str:
    lines = [
        f"---@param {name}{'?' * type_.endswith('?')} {type_.removesuffix('?')}" for name, type_ in parameters.items()
    ]
    lines += [f"---@return {returns}"] if returns else []
    lines += [f"function {owner}{function.name}({', '.join(parameters)}) end"]
    return "\n" + comment(function.meaning) + "".join(f"{line}\n" for line in lines)


def call_definitions(functions: list[Function], types: Types) -> str:
    text = HEADING + "\n---@class Game\ngame = {}\n\n---@class Entity\nlocal Entity = {}\n"
    for function in functions:
        parameters, returns = types.parameters(function), types.returns.get(function.name)
        text += definition("game.", function, parameters, returns)
        if types.is_method(function):
            rest = parameters if function.name in types.receivers else dict(list(parameters.items())[1:])
            text += definition("Entity:", function, rest, returns)
    return text


def event_definitions(events: list[Event]) -> str:
    names = "".join(f'---| "{event.name}"\n' for event in events)
    handler = "fun(self: Entity, event: Event)"
    handlers = "".join(f"{comment(event.meaning)}---@field on_{event.name}? {handler}\n" for event in events)
    return f"{HEADING}\n---@alias event_name string\n{names}\n---@class Script\n{handlers}"


def find_playtest_functions(manual: Manual, root: Path) -> list[tuple[Function, str]]:
    """Each with its annotations, from the Lua that defines it. Those that C++ adds take nothing."""
    source = (root / "src/script/playtest.lua").read_text(encoding="utf-8")
    found = []
    for notes, name, parameters, native in GLOBAL.findall(source):
        if name != "print":
            annotations = "".join(line for line in notes.splitlines(keepends=True) if line.startswith("---@"))
            stub = f"function {name}({parameters}) end\n" if name else f"{native} = nil\n"
            found.append((find_function(manual, name or native, on_playtests_page=True), annotations + stub))
    for path in sorted((root / "src").rglob("*.cpp")):
        for name in re.findall(r'add_function\("(\w+)"', path.read_text(encoding="utf-8")):
            found.append((find_function(manual, name, on_playtests_page=True), f"function {name}() end\n"))
    return found


def playtest_definitions(functions: list[tuple[Function, str]]) -> str:
    text = HEADING
    for function, stub in functions:
        if function.name != "require":  # LuaLS follows only its own.
            text += "\n" + comment(f"For playtests. {function.meaning}") + stub
    # The playtests' own source cannot use types that only an editor has.
    text = text.replace("number|userdata", "number|Vec").replace("event_type string", "event_type event_name")
    return text.replace("control string", "control control_name")
