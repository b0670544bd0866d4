#pragma once

#include <optional>
#include <vector>

#include "gambol/effects/effects.hpp"
#include "gambol/effects/material.hpp"
#include "gambol/effects/scatter.hpp"
#include "gambol/effects/screen.hpp"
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
    const effects::MaterialDef* material = nullptr;
    float opacity = 1.0f;
    float glow = 0.0f;
    std::shared_ptr<const std::vector<effects::Copy>> copies;  ///< If there are any, it is drawn at these instead.
    bool thins_out = true;                                     ///< Whether distant copies may be left out.
  };
  struct Light {
    Entity entity;
    std::int64_t teleports = 0;
    effects::Shine shine;
    bool shadows = true;
    Transform transform;
  };
  struct Effect {
    const effects::EffectDef* def = nullptr;
    effects::Emission emission;
  };

  const world::RoomDef* room = nullptr;
  camera::View view;
  std::int64_t cuts = 0;      ///< When this changes, the camera has jumped.
  float fade = 0.0f;          ///< To black, between rooms.
  std::vector<Model> models;  ///< These two are in the order of their entities' handles.
  std::vector<Light> lights;
  std::vector<Effect> emissions;
  double tick = 0.0;
  std::optional<effects::Tint> fog;  ///< With none, the room's own.
  effects::Tint flash, curtain;      ///< These cover the picture, in this order.
  std::vector<effects::DebugLine> lines;
};

Frame capture(const world::World& world);
/// One entity's model as it is posed now, seen or not. Nothing if it has none.
std::optional<Frame::Model> capture_model(const world::World& world, Entity entity);

/// The moment a share of the way from one tick to the next. What has just appeared or been teleported is not eased.
Frame interpolate(const Frame& before, const Frame& after, float share);

}  // namespace gambol::render
