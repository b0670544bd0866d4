#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::character {

void register_mover(world::Registry& registry);
void register_animator(world::Registry& registry);
void register_camera(world::Registry& registry);
void register_player_steering(world::Registry& registry);

}  // namespace gambol::character
