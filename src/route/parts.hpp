#pragma once

#include "gambol/world/registry.hpp"

namespace gambol::route {

void register_markings(world::Registry& registry);
void register_probes(world::Registry& registry);
void register_survey(world::Registry& registry);
void register_steering(world::Registry& registry);
void register_avoidance(world::Registry& registry);
void register_errands(world::Registry& registry);
void register_calls(world::Registry& registry);

}  // namespace gambol::route
