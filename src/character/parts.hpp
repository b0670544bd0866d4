#pragma once

#include "gambol/world/model_asset.hpp"
#include "gambol/world/registry.hpp"

namespace gambol::character {

void register_mover(world::Registry& registry);
void register_probes(world::Registry& registry);
void register_step_planning(world::Registry& registry);
void register_animator(world::Registry& registry);
void register_animator_calls(world::Registry& registry);
void register_procedural_body(world::Registry& registry);
void register_sockets(world::Registry& registry);
void register_gestures(world::Registry& registry);
void register_hand_holding(world::Registry& registry);
void register_stances(world::Registry& registry);
void register_mantle(world::Registry& registry);
void register_ladders(world::Registry& registry);
void register_haul(world::Registry& registry);
void register_camera(world::Registry& registry);
void register_player_steering(world::Registry& registry);

/// Poses an entity with an animator again, after a change to its state, as a load would.
void refresh_pose(world::World& world, Entity entity);

}  // namespace gambol::character
