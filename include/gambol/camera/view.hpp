#pragma once

#include "gambol/core/fields.hpp"
#include "gambol/core/math.hpp"

namespace gambol::camera {

/// Where a camera is and what it sees. It holds angles, not a target, so looking straight down is nothing special.
struct View {
  Vec3 pivot{0.0f};         ///< The point that it looks at, and turns about.
  float yaw_rad = 0.0f;     ///< The way that it looks.
  float pitch_rad = 0.0f;   ///< Up is positive.
  float distance_m = 0.0f;  ///< From the pivot back to the eye.
  float fov_rad = 1.0f;     ///< From top to bottom.

  /// Turns +Z to the line of sight, like a model's rotation.
  Quat rotation() const { return yaw_rotation(yaw_rad) * axis_rotation(x_axis, -pitch_rad); }
  Vec3 forward() const { return rotation() * z_axis; }
  Vec3 eye() const { return pivot - forward() * distance_m; }

  /// The direction on the ground that a stick's right and forward mean to whoever sees this view.
  Vec3 stick_to_world(const Vec2& stick) const { return yaw_rotation(yaw_rad) * Vec3{-stick.x, 0.0f, stick.y}; }
  Vec2 world_to_stick(const Vec3& direction) const {
    const Vec3 local = yaw_rotation(-yaw_rad) * direction;
    return {-local.x, local.z};
  }

  void visit_fields(FieldVisitor& visit) {
    visit("pivot", pivot);
    visit("yaw_rad", yaw_rad);
    visit("pitch_rad", pitch_rad);
    visit("distance_m", distance_m, non_negative);
    visit("fov_rad", fov_rad, {0.01, 3.1});
  }
};

/// All that a camera needs to know of a level.
class Obstacles {
 public:
  virtual ~Obstacles() = default;
  /// How far a sphere can go along a unit direction before it touches something, up to `limit_m`.
  virtual float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const = 0;
};

}  // namespace gambol::camera
