#pragma once

#include "gambol/world/registry.hpp"

/// A world that seems to tilt, and the moves of a creature that lives in one; see docs/tilting.md. The level never
/// moves.
namespace gambol::tilt {

void register_parts(world::Registry& registry);

/// The way that the world slopes down: level, and up to 1 long. It lasts until it is set again.
void set_tilt(world::World& world, const Vec3& direction);
Vec3 tilt_of(const world::World& world);

/// Puts every tiltable and the player back where they started in this room, and sends `room_reset`.
void reset_room(world::World& world);

}  // namespace gambol::tilt
