#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gambol/core/files.hpp"
#include "gambol/world/game_def.hpp"

/// Finding and loading a game's folder. What is loaded is constant, and may be shared by sessions on any threads.
namespace gambol::runtime {

/// A game that has loaded with no errors.
struct Game {
  Path folder;
  std::shared_ptr<const world::GameDef> def;
  NameMap<std::uint64_t> file_hashes;         ///< As in content::LoadedGame.
  std::filesystem::file_time_type opened_at;  ///< It may lack what was saved after this.
};

/// This Gambol's version, such as "0.1.0".
std::string_view release();

/// Every mechanic that comes with Gambol.
world::Registry standard_registry();

/// The folder that holds stock/ and games/, found from where the program is.
Path content_root();
std::vector<std::string> bundled_games();

/// The folder that a user means by a path, a path to a game.toml, or the name of a bundled game.
Result<Path> find_game(const std::string& name_or_path);

/// Nothing if there is any error. Those, and any warnings, go to `diagnostics`.
/// Make a registry for each game, since copies of one share a cache of the routes that they have baked.
std::optional<Game> open_game(const Path& folder, Diagnostics& diagnostics,
                              world::Registry registry = standard_registry());

}  // namespace gambol::runtime
