#include "gambol/camera/orbit.hpp"

#include <algorithm>

namespace gambol::camera {
namespace {

constexpr float zoom_per_notch = 0.12f;

/// The pivot lags, so it could cut a corner or rise into a ceiling. This is the nearest point to `wanted` that can be
/// reached from the middle of the character, which is always in the open.
Vec3 reachable_pivot(const OrbitSettings& settings, const Vec3& target, const Vec3& wanted,
                     const Obstacles& obstacles) {
  const Vec3 middle = target + y_axis * (settings.height_m * 0.6f);
  const float gap_m = glm::distance(middle, wanted);
  const Vec3 direction = direction_or(wanted - middle, y_axis);
  // A little wider than the eye, whose own sweep must not start in contact.
  const float free_m = obstacles.free_distance_m(middle, direction, gap_m, settings.radius_m * 1.1f);
  return free_m < gap_m ? middle + direction * free_m : wanted;
}

}  // namespace

void OrbitSettings::visit_fields(FieldVisitor& visit) {
  constexpr Range pitch{-90.0, 90.0};
  constexpr Range reach{0.0, 1000.0};
  visit("height_m", height_m, reach);
  visit("distance_m", distance_m, {0.1, reach.high});
  visit("min_distance_m", min_distance_m, {0.1, reach.high});
  visit("max_distance_m", max_distance_m, {0.1, reach.high});
  visit("pitch_deg", pitch_deg, pitch);
  visit("min_pitch_deg", min_pitch_deg, pitch);
  visit("max_pitch_deg", max_pitch_deg, pitch);
  visit("fov_deg", fov_deg, {5.0, 150.0});
  visit("radius_m", radius_m, {0.01, 10.0});
  visit("follow_half_life_s", follow_half_life_s, non_negative);
  visit("rise_half_life_s", rise_half_life_s, non_negative);
  visit("recover_half_life_s", recover_half_life_s, non_negative);
}

void keep_clear(const OrbitSettings& settings, const Obstacles& obstacles, View& view) {
  view.distance_m = obstacles.free_distance_m(view.pivot, -view.forward(), view.distance_m, settings.radius_m);
}

void reset_orbit(const OrbitSettings& settings, const Vec3& target, float yaw_rad, const Obstacles& obstacles,
                 Orbit& orbit) {
  if (orbit.zoom_m == 0.0f) orbit.zoom_m = settings.distance_m;
  orbit.view = {.pivot = reachable_pivot(settings, target, target + y_axis * settings.height_m, obstacles),
                .yaw_rad = yaw_rad,
                .pitch_rad = to_radians(settings.pitch_deg),
                .distance_m = orbit.zoom_m,
                .fov_rad = to_radians(settings.fov_deg)};
  keep_clear(settings, obstacles, orbit.view);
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

void follow_orbit(const OrbitSettings& settings, const Vec3& target, float dt_s, const Obstacles& obstacles,
                  Orbit& orbit) {
  View& view = orbit.view;
  const float across = approach_share(settings.follow_half_life_s, dt_s);
  const Vec3 shares{across, approach_share(settings.rise_half_life_s, dt_s), across};
  Vec3 lag = (view.pivot - (target + y_axis * settings.height_m)) * (1.0f - shares);
  lag = clamp_length(lag, settings.height_m * 0.6f);  // In a long fall the character must stay in the picture.
  view.pivot = reachable_pivot(settings, target, target + y_axis * settings.height_m + lag, obstacles);

  const bool zooming_in = orbit.zoom_m < view.distance_m;
  const float half_life_s = zooming_in ? settings.follow_half_life_s : settings.recover_half_life_s;
  view.distance_m += (orbit.zoom_m - view.distance_m) * approach_share(half_life_s, dt_s);
  keep_clear(settings, obstacles, view);
}

}  // namespace gambol::camera
