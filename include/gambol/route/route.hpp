#pragma once

#include "gambol/nav/tile_cache.hpp"
#include "gambol/world/registry.hpp"

namespace gambol::route {

/// Adds navigators, obstacles, route links and their calls; see docs/navigation.md.
void register_parts(world::Registry& registry);

/// Internal: the cache that all the worlds of a game share. Null if the registry lacks these parts.
nav::TileCache* tile_cache(const world::Registry& registry);

}  // namespace gambol::route
