#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::effects {

void register_parts(world::Registry& registry);

}  // namespace gambol::effects
