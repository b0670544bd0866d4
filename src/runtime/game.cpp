#include "gambol/runtime/game.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "checkpoints.hpp"
#include "gambol/ai/ai.hpp"
#include "gambol/character/character.hpp"
#include "gambol/combat/combat.hpp"
#include "gambol/content/game_loader.hpp"
#include "gambol/core/desktop.hpp"
#include "gambol/core/text.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/guns/guns.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/interact/interact.hpp"
#include "gambol/route/route.hpp"
#include "gambol/script/script.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/story/story.hpp"
#include "gambol/tilt/tilt.hpp"

namespace gambol::runtime {
namespace {

bool holds_game(const Path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(folder / "game.toml", ignored);
}

std::string fix_for_no_game(const Path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
    const std::string name = entry.path().filename().string();
    if (lower_case(name) == "game.toml") return fmt::format("rename '{}', since letter case matters", name);
    if (lower_case(name) == "game.toml.txt") return fmt::format("take the .txt off '{}'", name);
  }
  return "make a game with `gambol new`";
}

/// $XDG_CACHE_HOME/gambol. Empty if the user has no home.
Path user_cache_folder() {
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "gambol"}, std::pair{"HOME", ".cache/gambol"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/') return Path{folder} / below;
  }
  return {};
}

}  // namespace

std::string_view release() { return GAMBOL_VERSION; }

world::Registry standard_registry() {
  world::Registry registry;
  character::register_parts(registry);
  effects::register_parts(registry);
  sound::register_parts(registry);
  hud::register_parts(registry);
  route::register_parts(registry);
  interact::register_parts(registry);
  combat::register_parts(registry);
  ai::register_parts(registry);
  guns::register_parts(registry);
  tilt::register_parts(registry);
  story::register_parts(registry);
  register_save_parts(registry);
  script::register_parts(registry);
  return registry;
}

Path content_root() {
  const Path folder = program_path().parent_path();
  std::error_code ignored;
  const bool beside = std::filesystem::exists(folder / "share" / "gambol" / "stock", ignored);
  return (beside ? folder : folder.parent_path()) / "share" / "gambol";
}

std::vector<std::string> bundled_games() {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{content_root() / "games", ignored}) {
    if (holds_game(entry.path())) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Result<Path> find_game(const std::string& name_or_path) {
  const Path path = Path{name_or_path}.lexically_normal();
  const std::vector<std::string> bundled = bundled_games();
  std::error_code ignored;
  if (holds_game(path)) return path.has_filename() ? path : path.parent_path();
  if (path.filename() == "game.toml" && holds_game(path.parent_path()))
    return path.has_parent_path() ? path.parent_path() : ".";
  if (std::ranges::count(bundled, name_or_path) > 0)
    return std::filesystem::canonical(content_root() / "games" / path, ignored);
  if (std::filesystem::is_directory(path, ignored))
    return fail({name_or_path}, "this folder has no game.toml", fix_for_no_game(path));
  return fail({name_or_path}, "there is no such folder or bundled game",
              suggest_name(name_or_path, bundled, "check the path"));
}

std::optional<Game> open_game(const Path& folder, Diagnostics& diagnostics, world::Registry registry) {
  const auto opened_at = std::filesystem::file_time_type::clock::now();
  std::error_code ignored;
  const Path stock = std::filesystem::weakly_canonical(content_root() / "stock", ignored);
  if (!std::filesystem::is_directory(stock, ignored)) {
    diagnostics.error({{stock.string()},
                       "Gambol's stock content is not here",
                       "keep share/gambol beside the program or its folder; in CMake, call gambol_link_stock()"});
    return std::nullopt;
  }
  content::LoadedGame loaded = content::load_game(folder, stock, std::move(registry));
  for (const Error& error : loaded.diagnostics.errors()) diagnostics.error(error);
  for (const Error& warning : loaded.diagnostics.warnings()) diagnostics.warning(warning);
  if (!loaded.def) return std::nullopt;
  nav::TileCache* tiles = route::tile_cache(loaded.def->registry);
  if (const Path cache = user_cache_folder(); tiles != nullptr && !cache.empty())
    tiles->keep_in(cache / (safe_file_name(loaded.def->id) + ".tiles"));
  return Game{folder, std::move(loaded.def), std::move(loaded.file_hashes), opened_at};
}

}  // namespace gambol::runtime
