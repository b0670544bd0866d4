#pragma once

#include "gambol/world/linker.hpp"

namespace gambol::hud {

/// Text of the default language that is written outside its table, as the lines of cue files are. It is translated
/// and checked like any other. A mechanic adds one with Registry::add_extension.
struct TextSource {
  /// Gives a table like that of a text file. The game's rooms and prefabs are known by then.
  Value (*read)(world::Linker& linker);
};

}  // namespace gambol::hud
