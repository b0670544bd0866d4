#pragma once

#include "gambol/camera/orbit.hpp"

/// An orbit camera that stands to one side, so that the centre of the screen is free to aim with.
namespace gambol::camera {

struct ShoulderSettings {
  OrbitSettings orbit{.height_m = 1.55f,
                      .distance_m = 2.4f,
                      .min_distance_m = 1.5f,
                      .max_distance_m = 4.0f,
                      .pitch_deg = -8.0f,
                      .min_pitch_deg = -70.0f,
                      .follow_half_life_s = 0.03f};
  float side_m = 0.55f;  ///< To the right. Negative is over the left shoulder.
  float aim_side_m = 0.5f;
  float aim_distance_m = 1.6f;
  float aim_fov_deg = 40.0f;
  float aim_look_scale = 0.6f;    ///< Slows the look while aiming.
  float aim_half_life_s = 0.06f;  ///< Going into aim and out of it, and changing shoulders.

  void visit_fields(FieldVisitor& visit);
};

struct Shoulder {
  bool aiming = false;   ///< These two are the caller's to set.
  bool swapped = false;  ///< Over the other shoulder.

  Orbit orbit;              ///< Its pivot is over the subject.
  float aim = 0.0f;         ///< How far it has gone into aim, from 0 to 1.
  float side = 1.0f;        ///< From 1 to -1 as it swaps.
  float side_reach = 1.0f;  ///< The share of the way to the side that walls allow.
  float offset_m = 0.0f;    ///< How far to the right that leaves it.

  View view() const;
  void visit_fields(FieldVisitor& visit);
};

// These are as for an orbit.
void reset_shoulder(const ShoulderSettings& settings, const Subject& subject, const Obstacles& obstacles,
                    Shoulder& shoulder);
void steer_shoulder(const ShoulderSettings& settings, const Vec2& look_rad, float zoom, Shoulder& shoulder);
void update_shoulder(const ShoulderSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                     Shoulder& shoulder);

}  // namespace gambol::camera
