#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::script {

/// A Lua script that plays a world from outside, by its controls; see docs/playtests.md.
class Playtest {
 public:
  enum class SetUp : std::uint8_t { Allowed, Forbidden };

  /// `world` must outlive it.
  Playtest(world::LoadedFile source, world::World& world, SetUp set_up);
  ~Playtest();
  Playtest(const Playtest&) = delete;
  Playtest& operator=(const Playtest&) = delete;

  /// Gives the script a global function with no arguments, whose error fails it. Call it before next().
  void add_function(std::string name, std::function<Result<>()> run);
  /// Lets it `require` other files, which `read` finds by a name such as "shared/bot".
  void offer_files(std::function<Result<world::LoadedFile>(const std::string& name)> read);

  /// Runs the script until it lets a tick pass, and gives that tick's commands. Step the world, then call again.
  /// Nothing once it has passed. Only the first call, and added functions, can change the world.
  Result<std::optional<input::Commands>> next();

  /// Finds what can be found without running it.
  static Result<> check(const world::LoadedFile& source);

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;
};

}  // namespace gambol::script
