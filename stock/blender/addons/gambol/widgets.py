"""A Blender property for each key. It stores nothing, and only reads and writes the object's custom property."""

import json
from typing import Any

from bpy import props  # type: ignore[import]

from . import entities
from .game import Game, Key, Kind
from .settings import sitting

UNITS = {
    "m": "m", "s": "s", "deg": "°", "mps": "m/s", "mps2": "m/s²", "kg": "kg", "n": "N", "nm": "N m", "per_s": "/s",
    "deg_per_s": "°/s", "per_m": "/m",
}


def identifier(key: Key) -> str:
    return key.path.replace(".", "__")


def label(key: Key) -> str:
    """"mover.turn_deg_per_s" is "Turn (°/s)"."""
    name = key.path.split(".", 1)[-1]
    suffix = max((suffix for suffix in UNITS if name.endswith(f"_{suffix}")), key=len, default="")
    words = name.removesuffix(f"_{suffix}").replace("_", " ").replace(".", ": ").title()
    return f"{words} ({UNITS[suffix]})" if suffix else words


def tooltip(key: Key) -> str:
    """Blender ends it with a full stop of its own."""
    return f"{key.path}\n{key.description}".replace("`", "").strip().removesuffix(".")


def linear_color(value: Any) -> list[float]:
    if not isinstance(value, str):
        return [float(channel) for channel in value]
    encoded = [byte / 255 for byte in bytes.fromhex(value[1:])]
    return [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in encoded]


def shown(key: Key, value: Any) -> Any:
    """What its widget shows. With None, that is where a key with no default starts."""
    number = key.form.get("items", key.form)
    least = max(0, number.get("minimum", 0))
    match key.kind:
        case Kind.FLAG:
            return bool(value)
        case Kind.INTEGER:
            return int(least if value is None else value)
        case Kind.NUMBER:
            return float(least if value is None else value)
        case Kind.VECTOR:
            numbers = value if isinstance(value, list) else [least if value is None else value] * key.form["maxItems"]
            return [float(each) for each in (numbers + [0] * key.form["maxItems"])[: key.form["maxItems"]]]
        case Kind.COLOR:
            return (linear_color("#ffffff" if value is None else value) + [0.0] * 3)[:3]
        case Kind.CHOICE:
            return 0 if value is None else key.offers.index(value)
        case Kind.WORDS:
            return ", ".join(entities.words_of(value))
        case Kind.JSON:
            return "" if value in (None, []) else json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)


def stored(key: Key, widget: Any) -> Any:
    """The opposite of shown(). None takes the key away, since glTF cannot carry an empty list."""
    match key.kind:
        case Kind.NUMBER:
            return float(f"{widget:.7g}")
        case Kind.VECTOR | Kind.COLOR:
            return [float(f"{each:.7g}") for each in widget]
        case Kind.CHOICE:
            return key.offers[widget]
        case Kind.WORDS:
            return entities.words_of(widget) or None
        case Kind.JSON:
            value = json.loads(widget) if widget.strip() else None
            return None if value in ([], {}) else value
    return widget


def read(game: Game, thing: Any, key: Key) -> Any:
    try:
        return shown(key, entities.value_of(game, thing, key))
    except (TypeError, ValueError):
        return shown(key, None)  # It was typed in as a custom property, and exporting will say what is wrong.


def write(game: Game, thing: Any, key: Key, widget: Any) -> None:
    try:
        value = stored(key, widget)
        if value is None:
            entities.revert(game, thing, key)
        else:
            thing[key.path] = value
    except (TypeError, ValueError, OverflowError, KeyError) as error:
        message = f"{key.path} cannot be {widget} ({error}); write it as JSON, such as {{\"key\": [1, 2]}}"
        sitting.problems = [{"message": message, "node": thing.name, "is_error": True}]
    thing.update_tag()


def make_property(game: Game, key: Key) -> Any:
    common: dict[str, Any] = {
        "name": label(key),
        "description": tooltip(key),
        "get": lambda group: read(game, group.id_data, key),
        "set": lambda group, widget: write(game, group.id_data, key, widget),
        "options": set(),
    }
    number = key.form.get("items", key.form)
    limits = {short: number[long] for short, long in (("min", "minimum"), ("max", "maximum")) if long in number}
    match key.kind:
        case Kind.FLAG:
            return props.BoolProperty(**common)
        case Kind.INTEGER:
            return props.IntProperty(**common, **{end: limit for end, limit in limits.items() if abs(limit) < 2**31})
        case Kind.NUMBER:
            return props.FloatProperty(**common, **limits)
        case Kind.VECTOR:
            size = key.form["maxItems"]
            return props.FloatVectorProperty(**common, **limits, size=size, subtype="XYZ" if size == 3 else "NONE")
        case Kind.COLOR:
            return props.FloatVectorProperty(**common, subtype="COLOR", min=0, max=16, soft_max=1)
        case Kind.CHOICE:
            return props.EnumProperty(**common, items=[(choice, choice, "") for choice in key.offers])
        case Kind.TEXT if key.offers:
            return props.StringProperty(**common, search=lambda _group, _context, _text: key.offers)
    return props.StringProperty(**common)
