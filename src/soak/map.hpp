#pragma once

#include "gambol/soak/soak.hpp"

namespace gambol::soak {

/// Of the room that the world is in. `trail` must not be empty.
RoomMap draw_map(const world::World& world, std::span<const Vec3> trail, std::span<const Failure> failures);

}  // namespace gambol::soak
