#pragma once

#include <span>
#include <string>
#include <vector>

#include "gambol/world/game_def.hpp"

/// Lets a user hold a control that the game toggles. The choice never reaches the world: it only changes what commands
/// are sent, so a replay needs no record of it.
namespace gambol::world {

/// The controls that toggle one of the player's actions, sorted.
std::vector<std::string> toggled_controls(const GameDef& game);

/// `commands`, with the second press that ends an action made for the user, once they let go of any of `controls`.
input::Commands hold_toggles(const World& world, std::span<const std::string> controls, input::Commands commands);

}  // namespace gambol::world
