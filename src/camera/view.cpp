#include "gambol/camera/view.hpp"

#include "shared.hpp"

namespace gambol::camera {
namespace {

/// Nearer to vertical than this, rounding would decide a direction's yaw.
constexpr float least_level_share = 1e-4f;

}  // namespace

void View::set_rotation(const Quat& rotation) {
  const Vec3 ahead = rotation * z_axis;
  const float level = glm::length(horizontal(ahead));
  if (level > least_level_share) yaw_rad = yaw_of(ahead);
  pitch_rad = exact::atan2(ahead.y, level);
  roll_rad = 0.0f;
  const Vec3 left = glm::conjugate(this->rotation()) * (rotation * x_axis);
  roll_rad = exact::atan2(left.y, left.x);
}

void View::look(const Vec3& from, const Vec3& at) {
  const Vec3 way = at - from;
  const float level_m = glm::length(horizontal(way));
  pivot = at;
  distance_m = glm::length(way);
  if (level_m > distance_m * least_level_share) yaw_rad = yaw_of(way);
  if (distance_m > 0.0f) pitch_rad = exact::atan2(way.y, level_m);
}

void View::visit_fields(FieldVisitor& visit) {
  visit("pivot", pivot);
  visit("yaw_rad", yaw_rad);
  visit("pitch_rad", pitch_rad);
  visit("distance_m", distance_m, non_negative);
  visit("fov_rad", fov_rad, {0.01, 3.1});
  visit("roll_rad", roll_rad);
  visit("stick_turn_rad", stick_turn_rad);
}

View mix(const View& from, const View& to, float share) {
  View view = to;
  view.pivot = from.pivot + (to.pivot - from.pivot) * share;
  for (const auto field : {&View::pitch_rad, &View::distance_m, &View::fov_rad})
    view.*field = from.*field + (to.*field - from.*field) * share;
  for (const auto angle : {&View::yaw_rad, &View::roll_rad, &View::stick_turn_rad})
    view.*angle = from.*angle + wrap_angle(to.*angle - from.*angle) * share;
  return view;
}

View turned(View view, const Turn& turn) {
  if (turn.yaw_rad != 0.0f) {
    view.pivot = turn.center + yaw_rotation(turn.yaw_rad) * (view.pivot - turn.center);
    view.yaw_rad = wrap_angle(view.yaw_rad + turn.yaw_rad);
  }
  view.pitch_rad = glm::clamp(view.pitch_rad + turn.pitch_rad, -pi / 2, pi / 2);
  return view;
}

float Obstacles::free_share(const Vec3& from, const Vec3& to, float radius_m) const {
  const float length_m = glm::distance(from, to);
  if (length_m < 1e-5f) return 1.0f;
  return glm::min(free_distance_m(from, (to - from) / length_m, length_m, radius_m) / length_m, 1.0f);
}

void keep_clear(const Vec3& center, float radius_m, const Obstacles& obstacles, View& view) {
  if (const float share = obstacles.free_share(center, view.pivot, radius_m * elbow_room); share < 1.0f)
    view.pivot = glm::mix(center, view.pivot, share);
  view.distance_m = obstacles.free_distance_m(view.pivot, -view.forward(), view.distance_m, radius_m);
}

}  // namespace gambol::camera
