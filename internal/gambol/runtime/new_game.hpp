#pragma once

#include "gambol/runtime/game.hpp"

namespace gambol::runtime {

/// Any of the paths may be empty.
struct NewGameOptions {
  Path character;  ///< These two are glTF files, which are copied into the game.
  Path level;
  Path from;  ///< The folder of a game to start from.
  float level_scale = 1.0f;
  world::Registry registry = standard_registry();
};

/// Makes a playable game with a playtest. The folder must be new or empty, and is left so after an error.
/// What it had to decide, such as a scale, goes to `notes`.
Result<> make_game(const Path& folder, const NewGameOptions& options, std::vector<std::string>& notes);

}  // namespace gambol::runtime
