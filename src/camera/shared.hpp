#pragma once

#include "gambol/camera/orbit.hpp"

namespace gambol::camera {

inline constexpr Range pitch_range{-90.0, 90.0};
inline constexpr Range fov_range{5.0, 150.0};
inline constexpr Range radius_range{0.01, 10.0};
inline constexpr Range height_range{0.0, 1000.0};
inline constexpr Range distance_range{0.1, 1000.0};

/// A point that a later sweep starts from is kept this much further from walls, since a sweep must not start in
/// contact.
inline constexpr float elbow_room = 1.1f;

/// A time step in which every easing arrives.
inline constexpr float for_ever_s = 1e9f;

template <class T>
void approach(T& value, const T& goal, float half_life_s, float dt_s) {
  const float share = approach_share(half_life_s, dt_s);
  value = share >= 1.0f ? goal : value + (goal - value) * share;
}

/// How every camera meets a wall: in at once, and out slowly.
inline void approach_within(float& value, float limit, float recover_half_life_s, float dt_s) {
  approach(value, limit, recover_half_life_s, dt_s);
  value = glm::min(value, limit);
}

/// The middle of a body whose head is about `height_m` up. Unlike any point beside or above it, it is always in the
/// open.
inline Vec3 middle_of(const Subject& subject, float height_m) {
  return subject.position + y_axis * (height_m * subject.stature * 0.6f);
}

/// The half of update_orbit() that moves the pivot. It leaves `room_m` around it.
void follow_with_pivot(const OrbitSettings& settings, const Subject& subject, float room_m, float dt_s,
                       const Obstacles& obstacles, Vec3& pivot);

/// Eases the pitch towards level while the subject stoops under a ceiling, which would push the eye into their head.
void level_under_ceiling(const OrbitSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                         View& view);

}  // namespace gambol::camera
