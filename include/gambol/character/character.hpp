#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::character {

/// Adds the mover, the animator and the orbit camera.
void register_parts(world::Registry& registry);

}  // namespace gambol::character
