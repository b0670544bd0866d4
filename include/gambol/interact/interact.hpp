#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::interact {

void register_parts(world::Registry& registry);

}  // namespace gambol::interact
