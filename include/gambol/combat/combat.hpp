#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::combat {

void register_parts(world::Registry& registry);

}  // namespace gambol::combat
