#pragma once

#include <optional>

#include "gambol/physics/surfaces.hpp"

/// Moves an upright character through a level.
///
/// Its capsule starts at step height, and below that it stands on a small flat foot. So steps, seams and rubble never
/// touch the capsule, the soles are exactly on the ground even on a slope, and a ledge holds until the foot is off it.
namespace gambol::physics {

struct CapsuleSettings {
  float height_m = 1.75f;
  float radius_m = 0.3f;
  float step_height_m = 0.5f;  ///< The tallest step that it walks up or down. It lands on ledges this far above it too.
  float slope_limit_deg = 50.0f;

  /// The ends of the capsule's core, above the soles.
  float lower_center_m() const { return step_height_m + radius_m; }
  float upper_center_m() const { return glm::max(height_m - radius_m, lower_center_m()); }
};

struct Ground {
  Vec3 normal = y_axis;
  SurfaceOwner owner;
};

struct Contact {
  Vec3 position{0.0f};
  Vec3 normal{0.0f};  ///< Away from what was touched.
  SurfaceOwner owner;
};

struct CapsuleMove {
  Vec3 position{0.0f};      ///< At the soles.
  Vec3 velocity_mps{0.0f};  ///< What is left after sliding along walls. Level while on the ground.
  std::optional<Ground> ground;
  float stepped_m = 0.0f;         ///< How much of the change in height was a sudden step, which drawing should ease.
  std::optional<Contact> pushed;  ///< The first free body that it walked into.
};

/// The box that holds every surface that a move could touch.
Bounds capsule_reach(const CapsuleSettings& settings, const CapsuleMove& from, float dt_s);

/// Moves for `dt_s` from the position, velocity and ground of `from`. One that starts on the ground follows it down
/// slopes and steps. One that starts inside something is pushed out.
CapsuleMove move_capsule(const CapsuleSettings& settings, const Surfaces& surfaces, const CapsuleMove& from,
                         float dt_s);

}  // namespace gambol::physics
