#pragma once

#include "gambol/camera/view.hpp"

/// A camera that keeps two subjects whole in the picture. It stands beside the line between them, and backs away as
/// they part. Where walls leave no room for that it widens its lens and moves to a better angle, by a cut
/// if that is far round.
namespace gambol::camera {

struct TwoShotSettings {
  float height_m = 1.8f;  ///< Of the taller subject.
  float lowest_m = 0.0f;  ///< What is below this on each may be left out: 0.5 gives a shot from the knees up.
  float margin_m = 0.6f;  ///< Around each. Half of it is kept at all times, and the rest is slack for easing.
  float min_distance_m = 2.5f;
  float pitch_deg = -10.0f;
  float fov_deg = 38.0f;
  float aspect = 4.0f / 3.0f;  ///< The narrowest window that it frames for. The real one never reaches a simulation.
  float slack_deg = 25.0f;     ///< How far from square to their line it may be before it turns.
  float follow_half_life_s = 0.25f;
  float turn_half_life_s = 0.6f;
  float radius_m = 0.2f;

  void visit_fields(FieldVisitor& visit);
};

struct TwoShot {
  View view;
  bool cut = false;  ///< The last update jumped to a new angle; see Director::cut().

  // Where it would be with no walls.
  Vec3 center{0.0f};
  float yaw_rad = 0.0f;
  float distance_m = 0.0f;

  float goal_yaw_rad = 0.0f;
  float reach = 1.0f;  ///< The share of the way there that walls allow.

  void visit_fields(FieldVisitor& visit);
};

/// With no easing. It takes the side of their line from which it looks most nearly along `yaw_rad`, if there is room.
void reset_two_shot(const TwoShotSettings& settings, const Subject& first, const Subject& second, float yaw_rad,
                    const Obstacles& obstacles, TwoShot& shot);
void update_two_shot(const TwoShotSettings& settings, const Subject& first, const Subject& second, float dt_s,
                     const Obstacles& obstacles, TwoShot& shot);

}  // namespace gambol::camera
