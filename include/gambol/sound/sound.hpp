#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::sound {

void register_parts(world::Registry& registry);

}  // namespace gambol::sound
