#pragma once

#include "gambol/world/body.hpp"

namespace gambol::world {

/// The shapes that stand for a model. With `as_one`, a single convex one that can be given a mass.
std::vector<Collider> make_colliders(const ModelDef& model, const CollisionRules& rules, bool as_one);

}  // namespace gambol::world
