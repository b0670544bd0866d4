#pragma once

#include <string>

#include "gambol/world/game_def.hpp"
#include "notes.hpp"

namespace gambol::editor {

/// LuaLS definitions of what differs from game to game: its components, the names of its prefabs and so on, and any
/// call that `stock_definitions` lacks. A component's fields are listed only if a prefab of `game`, which may be null,
/// has it: there is no looking at its state without a linked Def.
std::string lua_definitions(const world::Registry& registry, const world::GameDef* game, const Notes& notes,
                            std::string_view stock_definitions);

}  // namespace gambol::editor
