#pragma once

#include "gambol/route/navigator.hpp"
#include "gambol/route/routes.hpp"

namespace gambol::route {

bool has_arrived(const world::World& world, const character::Mover& mover, const Goal& goal);

/// With `tries_short_cut`, a goal that is a few steps off in a straight line needs no mesh.
nav::Route plan_route(world::World& world, const Navigator& navigator, const Goal& goal, bool tries_short_cut = true);

/// How near to a thing's position a mover can get.
float touching_distance_m(world::World& world, const character::Mover& mover, Entity thing);

}  // namespace gambol::route
