#pragma once

#include <optional>
#include <vector>

#include "gambol/effects/light.hpp"
#include "gambol/world/model.hpp"
#include "gambol/world/world.hpp"

namespace gambol::render {

/// All that can be seen of a world at one moment. It is plain data, for our renderer or any other.
/// It points into the game's definition, and into nothing that changes.
struct Frame {
  struct Model {
    Entity entity;
    std::int64_t teleports = 0;
    const world::ModelDef* def = nullptr;
    Transform transform;
    Vec3 color{1.0f};
    std::vector<Mat4> joints;                       ///< In model space. Empty for a model at rest.
    std::vector<std::vector<float>> morph_weights;  ///< For each of def->parts. Empty for a model at rest.
  };
  struct Light {
    Entity entity;
    std::int64_t teleports = 0;
    const effects::LightDef* def = nullptr;
    Transform transform;
  };

  const world::RoomDef* room = nullptr;
  camera::View view;
  std::int64_t cuts = 0;  ///< When this changes, the camera has jumped.
  float fade = 0.0f;
  std::vector<Model> models;  ///< These two are in the order of their entities' handles.
  std::vector<Light> lights;
};

Frame capture(const world::World& world);
/// One entity's model as it is posed now, seen or not. Nothing if it has none.
std::optional<Frame::Model> capture_model(const world::World& world, Entity entity);

/// The moment a share of the way from one tick to the next. What has just appeared or been teleported is not eased.
Frame interpolate(const Frame& before, const Frame& after, float share);

}  // namespace gambol::render
