#pragma once

#include <memory>
#include <optional>
#include <span>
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
  /// It lasts as long as any copy of its frame.
  struct Pose {
    std::span<const Mat4> joints;          ///< In model space.
    std::span<const float> morph_weights;  ///< Of each of the model's parts in turn. With none, they are as at rest.
    Bounds reach;                          ///< Of the joints' origins.
  };
  /// What all the poses of one tick are kept in.
  struct PoseStore;

  struct Model {
    Entity entity;
    std::int64_t teleports = 0;
    const world::ModelDef* def = nullptr;
    Transform transform;
    Vec3 color{1.0f};
    Pose pose;          ///< On the latest tick. Empty for a model at rest.
    Pose earlier_pose;  ///< If it is not empty, what shows is `share` of the way from this to `pose`.
    float share = 1.0f;
    const effects::MaterialDef* material = nullptr;
    float opacity = 1.0f;
    float glow = 0.0f;
    std::shared_ptr<const std::vector<effects::Copy>> copies;  ///< If there are any, it is drawn at these instead.
    bool thins_out = true;                                     ///< Whether distant copies may be left out.

    /// As it shows, in model space. Easing is left until here, since most of a crowd is out of view.
    Mat4 joint(std::size_t index) const {
      if (pose.joints.empty()) return def->asset->rest_matrices[index];
      if (earlier_pose.joints.empty()) return pose.joints[index];
      // Joints turn so little in a tick that mixing matrices shrinks nothing that shows.
      const auto column = [&](int i) { return glm::mix(earlier_pose.joints[index][i], pose.joints[index][i], share); };
      return {column(0), column(1), column(2), column(3)};
    }
    /// Of one of def->parts.
    std::span<const float> morph_weights(std::size_t part) const;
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
  std::shared_ptr<PoseStore> poses, earlier_poses;
};

/// `spare` is a frame that is no longer needed. Its memory is used again, which matters for a crowd.
Frame capture(const world::World& world, Frame spare = {});
/// One entity's model at rest, seen or not. Nothing if it has none.
std::optional<Frame::Model> capture_model(const world::World& world, Entity entity);

/// The moment a share of the way from one tick to the next. What has just appeared or been teleported is not eased.
Frame interpolate(const Frame& before, const Frame& after, float share);

}  // namespace gambol::render
