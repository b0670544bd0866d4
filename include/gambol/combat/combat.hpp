#pragma once

#include "gambol/world/registry.hpp"

/// Stats, statuses and damage in a world, and the fighting that is built on them; see docs/stats.md and docs/combat.md.
namespace gambol::combat {

void register_parts(world::Registry& registry);

}  // namespace gambol::combat
