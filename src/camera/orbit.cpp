#include "gambol/camera/orbit.hpp"

#include "shared.hpp"

namespace gambol::camera {
namespace {

constexpr float zoom_per_notch = 0.12f;
constexpr float low_ceiling_m = 0.4f;  // Above the eye's own room.

}  // namespace

void OrbitSettings::visit_fields(FieldVisitor& visit) {
  visit("height_m", height_m, height_range);
  visit("distance_m", distance_m, distance_range);
  visit("min_distance_m", min_distance_m, distance_range);
  visit("max_distance_m", max_distance_m, distance_range);
  visit("pitch_deg", pitch_deg, pitch_range);
  visit("min_pitch_deg", min_pitch_deg, pitch_range);
  visit("max_pitch_deg", max_pitch_deg, pitch_range);
  visit("fov_deg", fov_deg, fov_range);
  visit("radius_m", radius_m, radius_range);
  visit("follow_half_life_s", follow_half_life_s, non_negative);
  visit("rise_half_life_s", rise_half_life_s, non_negative);
  visit("recover_half_life_s", recover_half_life_s, non_negative);
}

void follow_with_pivot(const OrbitSettings& settings, const Subject& subject, float room_m, float dt_s,
                       const Obstacles& obstacles, Vec3& pivot) {
  const Vec3 goal = subject.position + y_axis * (settings.height_m * subject.stature);
  const float across = approach_share(settings.follow_half_life_s, dt_s);
  const Vec3 shares{across, approach_share(settings.rise_half_life_s, dt_s), across};
  // In a long fall the character must stay in the picture.
  pivot = goal + clamp_length((pivot - goal) * (1.0f - shares), settings.height_m * 0.6f);
  // Lagging, it could cut a corner or rise into a ceiling.
  const Vec3 middle = middle_of(subject, settings.height_m);
  if (const float share = obstacles.free_share(middle, pivot, room_m); share < 1.0f)
    pivot = glm::mix(middle, pivot, share);
}

void level_under_ceiling(const OrbitSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                         View& view) {
  if (subject.stature >= 1.0f) return;
  const float headroom_m = obstacles.free_distance_m(view.pivot, y_axis, low_ceiling_m, settings.radius_m);
  if (headroom_m == low_ceiling_m) return;
  const float steepest_rad =
      glm::min(-exact::atan2(headroom_m, settings.distance_m), to_radians(settings.max_pitch_deg));
  if (view.pitch_rad < steepest_rad) approach(view.pitch_rad, steepest_rad, settings.rise_half_life_s, dt_s);
}

void reset_orbit(const OrbitSettings& settings, const Subject& subject, const Obstacles& obstacles, Orbit& orbit) {
  if (orbit.zoom_m == 0.0f) orbit.zoom_m = settings.distance_m;
  orbit.view = {.yaw_rad = subject.yaw_rad, .pitch_rad = to_radians(settings.pitch_deg)};
  update_orbit(settings, subject, for_ever_s, obstacles, orbit);
}

void steer_orbit(const OrbitSettings& settings, const Vec2& look_rad, float zoom, Orbit& orbit) {
  View& view = orbit.view;
  view.yaw_rad = wrap_angle(view.yaw_rad - look_rad.x);
  view.pitch_rad =
      glm::clamp(view.pitch_rad + look_rad.y, to_radians(settings.min_pitch_deg), to_radians(settings.max_pitch_deg));
  if (zoom == 0.0f) return;
  orbit.zoom_m =
      glm::clamp(orbit.zoom_m * exact::exp(-zoom * zoom_per_notch), settings.min_distance_m, settings.max_distance_m);
}

void update_orbit(const OrbitSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                  Orbit& orbit) {
  View& view = orbit.view;
  view.fov_rad = to_radians(settings.fov_deg);
  follow_with_pivot(settings, subject, settings.radius_m * elbow_room, dt_s, obstacles, view.pivot);
  level_under_ceiling(settings, subject, dt_s, obstacles, view);
  const bool zooming_in = orbit.zoom_m < view.distance_m;
  approach(view.distance_m, orbit.zoom_m, zooming_in ? settings.follow_half_life_s : settings.recover_half_life_s,
           dt_s);
  keep_clear(view.pivot, settings.radius_m, obstacles, view);
}

}  // namespace gambol::camera
