#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::story {

void register_parts(world::Registry& registry);

}  // namespace gambol::story
