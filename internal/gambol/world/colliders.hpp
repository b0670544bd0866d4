#pragma once

#include "gambol/world/body.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::world {

/// The shapes that stand for a model. With `as_one`, a single convex one that can be given a mass.
std::vector<Collider> make_colliders(const ModelDef& model, const CollisionRules& rules, bool as_one);

/// Adds a placement's body, if it stays put, to a scene that stands for a room as its level has it, whatever has
/// happened in play. Its owner's `index` is its place in the room's list.
void add_fixed_body(physics::Scene& scene, const RoomDef& room, const Placement& placement);

}  // namespace gambol::world
