#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::interact {

/// Adds switches and their wiring, plates, groups, mechanisms, interactables and items; see docs/interactables.md.
void register_parts(world::Registry& registry);

}  // namespace gambol::interact
