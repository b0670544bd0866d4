#pragma once

#include "gambol/route/navigator.hpp"

namespace gambol::route {

enum class Pace : std::uint8_t {
  Full,
  Matched,  ///< It goes as fast as the goal's thing, and faster the further it has fallen behind.
};

/// steer_to(), with a choice of pace.
Progress steer(world::World& world, Entity entity, const Goal& goal, Pace pace);

/// Bends a wanted velocity round other characters.
Vec3 avoiding_others(world::World& world, Navigator& navigator, const Vec3& wanted_mps);

void announce_arrival(world::World& world, Entity entity, const Goal& goal);

}  // namespace gambol::route
