#pragma once

#include <optional>

#include "gambol/core/fields.hpp"

/// The procedural body: hips, legs and arms, each of which works alone or over clips. Each has plain state, an
/// `advance` that moves it on by a tick, and a `pose` that only reads it.
/// Poses are edited in character space; see Rig.
namespace gambol::anim {

/// How a character is moving, in world space.
struct Locomotion {
  Transform placement;      ///< Of character space. It is upright.
  Vec3 velocity_mps{0.0f};  ///< Relative to the ground.
  bool grounded = true;
  Transform carried;            ///< How the ground has moved since the last tick, if it is a platform.
  float walk_speed_mps = 0.0f;  ///< Up to this it walks and does not run, if its legs allow.

  float speed_mps() const { return glm::length(horizontal(velocity_mps)); }
};

/// All that legs need to know of a level.
class Terrain {
 public:
  struct Spot {
    float height_m = 0.0f;
    Vec3 normal = y_axis;
  };

  virtual ~Terrain() = default;
  /// The highest ground straight below a point, if any is within `depth_m`.
  virtual std::optional<Spot> below(const Vec3& from, float depth_m) const = 0;
  /// The share of a line that is free of walls. It keeps a step from being planned into one.
  virtual float clear_share(const Vec3& /*from*/, const Vec3& /*to*/) const { return 1.0f; }
};

/// Where the legs are in their cycle, which hips and arms keep time with.
struct Rhythm {
  float phase = 0.0f;   ///< The left foot lands at 0, and the right at a half.
  float effort = 0.0f;  ///< From 0, standing, to 1 at a full walk or faster.
  float run = 0.0f;     ///< From 0 at a walk to 1 at a run.

  void visit_fields(FieldVisitor& visit) {
    visit("phase", phase, zero_to_one);
    visit("effort", effort, zero_to_one);
    visit("run", run, zero_to_one);
  }
};

/// How far the hips will have to go down for a foot to land, and how soon.
struct Descent {
  float drop_m = 0.0f;
  float within_s = 0.0f;
};

/// How far from the origin, and from its character, any part of a body's state may be.
inline constexpr Range world_reach{-1e6, 1e6};
inline constexpr Range body_reach{-1e3, 1e3};

}  // namespace gambol::anim
