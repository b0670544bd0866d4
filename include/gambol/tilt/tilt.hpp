#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::tilt {

void register_parts(world::Registry& registry);

}  // namespace gambol::tilt
