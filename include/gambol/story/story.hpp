#pragma once

#include "gambol/world/registry.hpp"

/// Characters who act from cue files; see docs/cues.md.
namespace gambol::story {

/// Adds `cues`, `speaker`, the game's `story`, and the stock commands. To add your own, see commands.hpp.
void register_parts(world::Registry& registry);

}  // namespace gambol::story
