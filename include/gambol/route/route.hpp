#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::route {

void register_parts(world::Registry& registry);

}  // namespace gambol::route
