#pragma once

#include "gambol/ai/conditions.hpp"

namespace gambol::ai {

/// An entity's target, unless that is dead or hidden.
Entity findable_target(const world::World& world, Entity entity);
/// Whatever is pushed on an entity's stack, as by a script, comes before what its brain wants.
bool has_orders(const world::World& world, Entity entity);

void check_action_name(world::Linker& linker, const Fact::Argument& action);
void check_status_name(world::Linker& linker, const Fact::Argument& status);

void steer_brains(world::World& world);

void register_cone_sensors(world::Registry& registry);
void register_senses(world::Registry& registry);
void register_probes(world::Registry& registry);
void register_brains(world::Registry& registry);
void register_machine_keys(world::Registry& registry);
void register_facts(world::Registry& registry);

}  // namespace gambol::ai
