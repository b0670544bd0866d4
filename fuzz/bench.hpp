#pragma once

#include <map>
#include <optional>

#include "gambol/runtime/game.hpp"
#include "gambol/world/world.hpp"

/// What the targets share: games to spoil, and what must hold afterwards.
namespace gambol::fuzz {

using Files = std::map<std::string, std::string>;

/// It has one of nearly everything.
inline constexpr std::string_view workshop = "fuzz/workshop";

Path in_source(const Path& relative);
/// Each file below a folder of the source, that has the extension and is at most that large.
std::vector<std::string> samples(const Path& folder, std::string_view extension, std::size_t max_bytes);

/// The workshop, and the games that are bundled or tested, by their folders in the source.
const std::vector<std::string>& game_names();
/// Loaded once. Null for any other name.
const runtime::Game* game_named(std::string_view name);

/// A folder that lasts as long as this does.
class Scratch {
 public:
  explicit Scratch(const Files& files);
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const Path& path() const { return path_; }

 private:
  Path path_;
};

struct Loaded {
  std::shared_ptr<const world::GameDef> def;
  std::vector<Location> blamed;  ///< With paths from the game's folder.
};
/// The workshop, with some files added or replaced.
Loaded load_workshop(const Files& changes);

/// Ends the program unless it is true.
void require(bool holds, std::string_view promise);
/// An error must give a cause and a fix.
void require_helpful(const Error& error);

/// Plays at random, and reads the world as the player program, the logs and a save do.
void exercise(world::World& world, int ticks, const std::function<void(int tick)>& before_tick = {});

}  // namespace gambol::fuzz
