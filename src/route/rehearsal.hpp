#pragma once

#include "gambol/character/mover.hpp"
#include "gambol/nav/mesh.hpp"

namespace gambol::route {

character::Stance stance_for(nav::Gait gait);

/// The level velocity that brings a mover in the air down on a place, as far as its top speed allows.
Vec3 leap_velocity_mps(const character::MoverDef& def, const Vec3& position, float up_mps, const Vec3& to);

/// Where a mover would come to rest if it were put at a place: on the ground, and clear of the walls.
Vec3 settled(const world::World& world, const character::MoverDef& def, const nav::Place& place);

/// Whether a mover would get to within a distance of a link's end. It tries it with its own capsule, in the room as
/// it is now but with nobody in it.
bool can_follow(const world::World& world, const character::MoverDef& def, const nav::Link& link, float within_m);

}  // namespace gambol::route
