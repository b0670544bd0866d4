#pragma once

#include <string>

#include "gambol/runtime/game.hpp"

/// What text editors and the Blender add-on need to know of a game; see docs/editors.md.
namespace gambol::editor {

/// Writes JSON Schemas, LuaLS definitions and a catalog into the game's `.gambol/`, and adds a `.taplo.toml` and a
/// `.luarc.json` if it has none. They cover all that is in `registry`. `meanings` describes a user's own parts, by
/// paths such as "jetpack", "jetpack.fuel_s" and "action:hover.height_m".
///
/// A game with errors still gets its schemas, and a warning. Returns false, with an error, if a file cannot be written.
bool set_up(const Path& game_folder, Diagnostics& diagnostics,
            const world::Registry& registry = runtime::standard_registry(), const NameMap<std::string>& meanings = {});

}  // namespace gambol::editor
