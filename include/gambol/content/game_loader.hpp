#pragma once

#include <memory>

#include "gambol/core/files.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::content {

struct LoadedGame {
  std::shared_ptr<const world::GameDef> def;  ///< Null if there was any error.
  Diagnostics diagnostics;
  /// Of each file that was read, by its path from the game's folder. A stock one's starts with "stock:".
  NameMap<std::uint64_t> file_hashes;
};

/// Reads a game's folder: game.toml, prefabs/ and levels/, and all that they name. What is not there is looked for in
/// `stock`. It goes on past errors, to report as many as it can.
LoadedGame load_game(const Path& folder, const Path& stock, world::Registry registry);

}  // namespace gambol::content
