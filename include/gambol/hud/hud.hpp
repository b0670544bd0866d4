#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::hud {

void register_parts(world::Registry& registry);

}  // namespace gambol::hud
