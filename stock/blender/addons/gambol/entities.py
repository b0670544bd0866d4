"""An object as an entity. Its keys are plain custom properties, which are laid over its prefab's."""

from typing import Any

from .game import Game, Key, Kind
from .program import Refusal

Object = Any


def plain(value: Any) -> Any:
    """A custom property as lists and dictionaries."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "to_list"):
        return value.to_list()
    return [plain(item) for item in value] if isinstance(value, list) else value


def words_of(value: Any) -> list[str]:
    items = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else []
    return [word for item in items if (word := str(item).strip())]


def prefab_of(thing: Object) -> str:
    return str(thing.get("prefab", ""))


def own_paths(thing: Object, component: str) -> list[str]:
    return [path for path in thing.keys() if path.split(".")[0] == component]


def has_component(game: Game, thing: Object, component: str) -> bool:
    if thing.get(component) == 0:
        return False
    return bool(own_paths(thing, component)) or game.prefab_value(prefab_of(thing), component) is not None


def add_component(game: Game, thing: Object, component: str) -> None:
    if thing.get(component) == 0:
        del thing[component]
    # Over a prefab's own table, `true` would put back the defaults.
    if not has_component(game, thing, component):
        thing[component] = True


def remove_component(game: Game, thing: Object, component: str) -> None:
    for path in own_paths(thing, component):
        del thing[path]
    for index in reversed(range(len(thing.gambol_wires))):
        if thing.gambol_wires[index].key.split(".")[0] == component:
            thing.gambol_wires.remove(index)
    if has_component(game, thing, component):
        thing[component] = False


def is_set(thing: Object, key: Key) -> bool:
    """A component that is one key is not set by merely being switched on."""
    return key.path in thing and not (key.path == key.component and isinstance(thing[key.path], int))


def value_of(game: Game, thing: Object, key: Key) -> Any:
    """Its own value, else its prefab's, else the default, else None. Tags and tables add up, so those are its own."""
    if is_set(thing, key):
        return plain(thing[key.path])
    inherited = game.prefab_value(prefab_of(thing), key.path)
    if key is game.tags or isinstance(inherited, dict):
        return None
    return key.default if inherited is None else inherited


def revert(game: Game, thing: Object, key: Key) -> None:
    thing.pop(key.path, None)
    if key is not game.tags:
        add_component(game, thing, key.component)


def wire(game: Game, source: Object, target: Object, key: Key) -> None:
    """Makes the target's key name the source. Either gets the component that this needs."""
    add_component(game, target, key.component)
    if key.wired_by == "signal" or key.component == "group":
        add_component(game, source, "switch")
    known = [wire for wire in target.gambol_wires if wire.key == key.path]
    # A group in order may count a member twice.
    if key.wired_by == "signal" and any(wire.source == source for wire in known):
        return
    added = known[0] if known and key.kind is not Kind.WORDS else target.gambol_wires.add()
    added.key, added.source = key.path, source


def has_source(wire: Any, scene: Any) -> bool:
    """A deleted object lives on, outside any scene, for as long as a wire points at it."""
    return wire.source is not None and scene.objects.get(wire.source.name) == wire.source


def wired_keys(game: Game, thing: Object, scene: Any) -> dict[str, Any]:
    """The keys that its wires come to, by the names that their sources have now."""
    keys: dict[str, Any] = {}
    for wire in thing.gambol_wires:
        if not has_source(wire, scene):
            raise Refusal(f"'{thing.name}' has a wire from nothing in this scene; give it a source, or remove it")
        if wire.key not in game.keys:
            raise Refusal(f"'{thing.name}' has a wire to '{wire.key}', which this game lacks; remove it")
        key = game.keys[wire.key]
        name = f"not {wire.source.name}" if wire.negated and key.wired_by == "signal" else wire.source.name
        if key.kind is Kind.WORDS:
            keys.setdefault(key.path, words_of(plain(thing.get(key.path)))).append(name)
        else:
            keys[key.path] = name
    return keys
