#include "gambol/camera/follow.hpp"

#include "shared.hpp"

namespace gambol::camera {
namespace {

/// However fast the subject goes, they stay within this share of the way from the centre to the top of the view.
constexpr float furthest_off_center = 0.7f;

Vec3 followed_point(const FollowSettings& settings, const Subject& subject) {
  return subject.position + y_axis * (settings.height_m * subject.stature);
}

void move_focus(const FollowSettings& settings, const Vec3& point, float distance_m, float dt_s, Vec3& focus) {
  const Vec3 gap = point - focus;
  const Vec3 allowed = clamp_length(horizontal(gap), settings.dead_zone_m) +
                       y_axis * glm::clamp(gap.y, -settings.dead_zone_height_m, settings.dead_zone_height_m);
  focus += (gap - allowed) * approach_share(settings.follow_half_life_s, dt_s);
  const float limit_m = distance_m * exact::sin(to_radians(settings.fov_deg) / 2) * furthest_off_center;
  if (glm::distance(focus, point) > limit_m) focus = point + clamp_length(focus - point, limit_m);
}

/// Turning the camera one way about its pivot looks just like turning the world the other.
void lean_view(const Vec3& lean, float full_rad, View& view) {
  const float amount = glm::length(lean);
  if (amount < 1e-5f) return;
  const float upright_yaw_rad = view.yaw_rad;
  view.set_rotation(axis_rotation(glm::cross(lean, y_axis) / amount, amount * full_rad) * view.rotation());
  view.stick_turn_rad = wrap_angle(upright_yaw_rad - view.yaw_rad);
}

}  // namespace

void FollowSettings::visit_fields(FieldVisitor& visit) {
  visit("height_m", height_m, height_range);
  visit("distance_m", distance_m, distance_range);
  visit("yaw_deg", yaw_deg);
  visit("pitch_deg", pitch_deg, pitch_range);
  visit("fov_deg", fov_deg, fov_range);
  visit("dead_zone_m", dead_zone_m, height_range);
  visit("dead_zone_height_m", dead_zone_height_m, height_range);
  visit("follow_half_life_s", follow_half_life_s, non_negative);
  visit("zoom_half_life_s", zoom_half_life_s, non_negative);
  visit("lean_deg", lean_deg, {-45.0, 45.0});
  visit("lean_half_life_s", lean_half_life_s, non_negative);
  visit("avoids_walls", avoids_walls);
  visit("radius_m", radius_m, radius_range);
  visit("recover_half_life_s", recover_half_life_s, non_negative);
}

void Follow::visit_fields(FieldVisitor& visit) {
  visit("zoom", zoom, {0.05, 20.0});
  visit("lean", lean);
  visit("view", view);
  visit("focus", focus);
  visit("eased_zoom", eased_zoom, {0.01, 100.0});
  visit("eased_lean", eased_lean);
  visit("reach", reach, zero_to_one);
}

void reset_follow(const FollowSettings& settings, const Subject& subject, const Obstacles& obstacles, Follow& follow) {
  follow.focus = followed_point(settings, subject);
  update_follow(settings, subject, for_ever_s, obstacles, follow);
}

void update_follow(const FollowSettings& settings, const Subject& subject, float dt_s, const Obstacles& obstacles,
                   Follow& follow) {
  approach(follow.eased_zoom, follow.zoom, settings.zoom_half_life_s, dt_s);
  approach(follow.eased_lean, clamp_length(horizontal(follow.lean), 1.0f), settings.lean_half_life_s, dt_s);
  const Vec3 point = followed_point(settings, subject);
  const float distance_m = settings.distance_m * follow.eased_zoom;
  move_focus(settings, point, distance_m, dt_s, follow.focus);

  View& view = follow.view;
  view = {follow.focus, wrap_angle(to_radians(settings.yaw_deg)), to_radians(settings.pitch_deg), distance_m,
          to_radians(settings.fov_deg)};
  lean_view(follow.eased_lean, to_radians(settings.lean_deg), view);
  if (!settings.avoids_walls) return;

  // Towards the subject, since the focus may lie inside a wall. That also keeps their place on the screen.
  approach_within(follow.reach, obstacles.free_share(point, view.eye(), settings.radius_m),
                  settings.recover_half_life_s, dt_s);
  if (follow.reach == 1.0f) return;
  view.pivot = glm::mix(point, view.pivot, follow.reach);
  view.distance_m *= follow.reach;
}

}  // namespace gambol::camera
