#pragma once

#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"

/// The guesses that let `gambol new` use a model as it comes.
namespace gambol::runtime {

struct CharacterFit {
  float height = 0.0f;  ///< In the file's own units.
  float scale = 1.0f;
  world::Axis up = world::Axis::PlusY;
  float yaw_deg = 0.0f;
  float lift_m = 0.0f;            ///< Brings its soles to the ground.
  std::vector<std::string> hide;  ///< Spare things in its hands.
  float pace = 1.0f;              ///< Its speed beside a grown person's. Below 1 only if its legs are short.
};

CharacterFit fit_character(const world::ModelAsset& model);

/// Somewhere in the current room to stand, with space all round, facing the longest clear walk.
std::optional<Transform> find_open_floor(const world::World& world);

}  // namespace gambol::runtime
