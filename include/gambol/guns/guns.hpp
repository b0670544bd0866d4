#pragma once

#include "gambol/world/registry.hpp"

/// Guns and flashlights, and those who carry them; see docs/guns.md and docs/flashlights.md.
namespace gambol::guns {

void register_parts(world::Registry& registry);

}  // namespace gambol::guns
