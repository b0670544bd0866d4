#pragma once

#include "gambol/camera/view.hpp"

/// A camera at a set angle. It is still until the subject leaves a dead zone at the centre of its view, then goes
/// faster the further off they are, and so eases as it arrives.
namespace gambol::camera {

struct FollowSettings {
  float height_m = 1.0f;  ///< Of the point on the subject that it follows.
  float distance_m = 11.0f;
  float yaw_deg = 0.0f;
  float pitch_deg = -40.0f;
  float fov_deg = 40.0f;
  float dead_zone_m = 1.2f;         ///< A radius on the ground.
  float dead_zone_height_m = 1.2f;  ///< Up and down. Above a jump's height, jumping leaves the view still.
  float follow_half_life_s = 0.22f;
  float zoom_half_life_s = 0.25f;
  float lean_deg = 10.0f;  ///< At a full lean.
  float lean_half_life_s = 0.15f;
  bool avoids_walls = true;  ///< Off suits a room that is seen from outside, like a doll's house.
  float radius_m = 0.2f;
  float recover_half_life_s = 0.3f;

  void visit_fields(FieldVisitor& visit);
};

struct Follow {
  // These two are the caller's to set, and it eases after them.
  float zoom = 1.0f;  ///< Multiplies the distance.
  Vec3 lean{0.0f};    ///< Level, in world space, and up to 1 long. The world seems to slope down this way.

  View view;
  Vec3 focus{0.0f};  ///< The centre of the dead zone.
  float eased_zoom = 1.0f;
  Vec3 eased_lean{0.0f};
  float reach = 1.0f;  ///< The share of the way from the subject to its place that walls allow.

  void visit_fields(FieldVisitor& visit);
};

/// Centres on the subject, with no easing.
void reset_follow(const FollowSettings& settings, const Subject& subject, const Obstacles& obstacles, Follow& follow);
void update_follow(const FollowSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                   Follow& follow);

}  // namespace gambol::camera
