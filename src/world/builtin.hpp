#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::world {

void register_controls(Registry& registry);
void register_models(Registry& registry);
void register_bodies(Registry& registry);
void register_hinges(Registry& registry);
void register_platforms(Registry& registry);
void register_zones(Registry& registry);
void register_timers(Registry& registry);
void register_unlocks(Registry& registry);
void register_actions(Registry& registry);
void register_world_calls(Registry& registry);
void register_world_probes(Registry& registry);

}  // namespace gambol::world
