#pragma once

#include "gambol/camera/view.hpp"

/// A camera that the player turns about a subject.
namespace gambol::camera {

struct OrbitSettings {
  float height_m = 1.45f;  ///< Of the pivot above a subject who stands upright.
  float distance_m = 4.2f;
  float min_distance_m = 1.5f;  ///< These two limit the zoom. A wall can bring the camera closer.
  float max_distance_m = 10.0f;
  float pitch_deg = -14.0f;  ///< At the start. Negative looks down.
  float min_pitch_deg = -85.0f;
  float max_pitch_deg = 60.0f;
  float fov_deg = 55.0f;
  float radius_m = 0.2f;  ///< The room that it keeps from walls. Under about 0.1 the near plane cuts into them.
  float follow_half_life_s = 0.04f;
  float rise_half_life_s = 0.12f;     ///< Slower than the above, so that stairs and jumps do not jolt the view.
  float recover_half_life_s = 0.25f;  ///< Backing out after a wall. Moving in is always instant.

  void visit_fields(FieldVisitor& visit);
};

struct Orbit {
  View view;
  float zoom_m = 0.0f;  ///< The distance that the player has chosen.

  void visit_fields(FieldVisitor& visit) {
    visit("view", view);
    visit("zoom_m", zoom_m, non_negative);
  }
};

/// Puts the camera straight behind the subject, with no easing. Keeps the zoom, once there is one.
void reset_orbit(const OrbitSettings& settings, const Subject& subject, const Obstacles& obstacles, Orbit& orbit);

/// Turns to the right and up, and zooms in by notches of a wheel.
void steer_orbit(const OrbitSettings& settings, const Vec2& look_rad, float zoom, Orbit& orbit);

/// Eases after the subject, and keeps out of walls.
void update_orbit(const OrbitSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                  Orbit& orbit);

}  // namespace gambol::camera
