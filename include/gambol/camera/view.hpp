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
  float roll_rad = 0.0f;    ///< Clockwise, to whoever looks through it.
  /// From `yaw_rad` to the stick's forward. They part while a camera leans, and after a cut under a held stick.
  float stick_turn_rad = 0.0f;

  /// Turns +Z to the line of sight, like a model's rotation.
  Quat rotation() const {
    return yaw_rotation(yaw_rad) * axis_rotation(x_axis, -pitch_rad) * axis_rotation(z_axis, roll_rad);
  }
  Vec3 forward() const { return rotation() * z_axis; }
  Vec3 eye() const { return pivot - forward() * distance_m; }
  /// Keeps the pivot.
  void set_rotation(const Quat& rotation);
  /// Keeps the angles and the distance.
  void set_eye(const Vec3& eye) { pivot = eye + forward() * distance_m; }
  /// Keeps the roll, and the yaw too if one point is right above the other.
  void look(const Vec3& from, const Vec3& at);

  float stick_yaw_rad() const { return yaw_rad + stick_turn_rad; }
  /// The direction on the ground that a stick's right and forward mean to whoever sees this view.
  Vec3 stick_to_world(const Vec2& stick) const { return yaw_rotation(stick_yaw_rad()) * Vec3{-stick.x, 0.0f, stick.y}; }
  Vec2 world_to_stick(const Vec3& direction) const {
    const Vec3 local = yaw_rotation(-stick_yaw_rad()) * direction;
    return {-local.x, local.z};
  }

  void visit_fields(FieldVisitor& visit);
};

/// A share of the way from one to the other, swinging about the pivot the shorter way.
View mix(const View& from, const View& to, float share);

/// A player's turning of a camera.
struct Turn {
  Vec3 center{0.0f};  ///< The pivot yaws about this, which matters if it is off to one side.
  float yaw_rad = 0.0f;
  float pitch_rad = 0.0f;
};
View turned(View view, const Turn& turn);

/// Whom a camera is to show.
struct Subject {
  Vec3 position{0.0f};  ///< Of the soles.
  float yaw_rad = 0.0f;
  float stature = 1.0f;  ///< The share of their full height that they have now: less when crouching.
};

/// All that a camera needs to know of a level.
class Obstacles {
 public:
  virtual ~Obstacles() = default;
  /// How far a sphere can go along a unit direction before it touches something, up to `limit_m`.
  virtual float free_distance_m(const Vec3& from, const Vec3& direction, float limit_m, float radius_m) const = 0;

  /// The same, as a share of the way between two points: exactly 1 if all of it is free.
  float free_share(const Vec3& from, const Vec3& to, float radius_m) const;
};

/// Moves the pivot in towards `center`, which must be in the open, and then the eye in towards the pivot, until both
/// have `radius_m` of room.
void keep_clear(const Vec3& center, float radius_m, const Obstacles& obstacles, View& view);

}  // namespace gambol::camera
