#pragma once

#include "gambol/ai/companion.hpp"

namespace gambol::ai {

/// The order that pointing through the middle of the screen would give: to use, pick up or act on a thing near that
/// line, to stand on a plate, or else to go to the floor there. Nothing if it meets none of those within range.
std::optional<Order> aimed_order(world::World& world, Entity companion, float range_m);

/// The order that pointing at a thing gives.
Order order_for(const world::World& world, Entity companion, Entity thing);

}  // namespace gambol::ai
