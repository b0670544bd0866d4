#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::ai {

void register_parts(world::Registry& registry);

}  // namespace gambol::ai
