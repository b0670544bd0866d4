#pragma once

#include <memory>

#include "gambol/core/files.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::content {

struct LoadedGame {
  std::shared_ptr<const world::GameDef> def;  ///< Null if there was any error.
  Diagnostics diagnostics;
  std::uint64_t content_hash = 0;  ///< Of the files that were read, to tell when a replay's game has been edited.
};

/// Reads a game's folder: game.toml, prefabs/ and levels/, and all that they name. What is not there is looked for in
/// `stock`. It goes on past errors, to report as many as it can.
LoadedGame load_game(const Path& folder, const Path& stock, world::Registry registry);

}  // namespace gambol::content
