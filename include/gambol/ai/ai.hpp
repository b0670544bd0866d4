#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::ai {

/// Adds brains, senses, cone sensors and companions; see docs/enemies.md and docs/companion.md.
void register_parts(world::Registry& registry);

}  // namespace gambol::ai
