#pragma once

#include "gambol/nav/route.hpp"
#include "gambol/route/steering.hpp"

namespace gambol::route {

/// The route that any entity would take. With no navigator, that is a straight line.
/// Asking between two ticks changes nothing.
nav::Route route_for(world::World& world, Entity entity, const Goal& goal);

}  // namespace gambol::route
