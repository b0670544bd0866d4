#pragma once

#include "gambol/effects/scatter.hpp"

namespace gambol::effects {

/// Whether a word is a placement's name, prefab or tag.
bool goes_by(const world::Placement& placement, const std::string& word);

/// Where a scatter's copies stand. Solid ones follow from the level alone, and not from what has happened in it, so
/// that they are the same after a save is loaded.
std::vector<Copy> plant_copies(const world::World& world, const Scatter& scatter);

}  // namespace gambol::effects
