#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::character {

/// Adds movers, animators, procedural bodies, sockets, cameras and the stock moves.
void register_parts(world::Registry& registry);

}  // namespace gambol::character
