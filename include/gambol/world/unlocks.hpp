#pragma once

#include <string_view>

#include "gambol/world/game_def.hpp"

/// An action that is marked `locked` is refused until the game unlocks it. Its name is then called an ability. That
/// holds for every entity that has it, and is saved. The errors have no location.
namespace gambol::world {

/// Fails unless some prefab has a locked action of that name.
Result<> check_ability(const GameDef& game, std::string_view ability);

/// Sends the event `unlocked`, the first time. It fails as check_ability() does.
Result<> unlock(World& world, std::string_view ability);
bool is_unlocked(const World& world, std::string_view ability);

}  // namespace gambol::world
