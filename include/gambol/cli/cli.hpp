#pragma once

#include <functional>

#include "gambol/runtime/game.hpp"

/// The whole `gambol` program, for games that have C++ of their own; see docs/embedding.md.
namespace gambol::cli {

/// What the program's games can be made of.
struct Mechanics {
  /// Called for each game that is opened, on any thread.
  std::function<world::Registry()> make_registry = runtime::standard_registry;
  /// What editors say of your own parts, by paths such as "jetpack", "jetpack.fuel_s" and "action:hover.height_m".
  NameMap<std::string> meanings;
};

/// Give it the arguments of main(), before starting any thread, and return what it returns. It takes over the process:
/// a command may open a window, handle signals and fork.
int run(int count, char** words, Mechanics mechanics = {});

}  // namespace gambol::cli
