#pragma once

#include "gambol/world/game_def.hpp"
#include "json.hpp"

namespace gambol::editor {

/// What a game's parts come to once it has loaded: each prefab's keys and look, for the Blender add-on, and the calls
/// and the words of cue files and conditions, for the reference pages. It holds no absolute path.
Json catalog_of(const world::GameDef& game);

}  // namespace gambol::editor
