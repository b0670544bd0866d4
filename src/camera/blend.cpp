#include "gambol/camera/blend.hpp"

#include <array>

#include "shared.hpp"

namespace gambol::camera {
namespace {

/// Less than any rig keeps, or one that rests against a wall could never be left.
constexpr float route_radius_m = 0.09f;
constexpr int route_samples = 12;
constexpr float drift_half_life_s = 0.15f;
constexpr float subject_room_m = 0.5f;
/// Hurrying along a new route in less time than this looks worse than a cut.
constexpr float shortest_detour_s = 0.3f;

}  // namespace

std::span<const std::string_view> enum_names(Route /*route*/) {
  static constexpr auto names = std::to_array<std::string_view>({"swing", "straight", "close"});
  return names;
}

Blend::Blend(const View& from, const Vec3& velocity_mps, float seconds)
    : from_(from), last_(from), velocity_mps_(velocity_mps), seconds_(seconds) {}

View Blend::along(Route route, const View& goal, float share) const {
  View view = mix(from_, goal, share);
  view.yaw_rad = wrap_angle(from_.yaw_rad + swing_rad_ * share);
  if (route == Route::Close) view.distance_m *= 1.0f - 2.4f * share * (1.0f - share);
  if (route == Route::Straight) view.look(glm::mix(from_.eye(), goal.eye(), share), view.pivot);
  return view;
}

bool Blend::is_open(Route route, const View& goal, const Obstacles& obstacles) const {
  const float least_distance_m = glm::min(subject_room_m, glm::min(from_.distance_m, goal.distance_m) * 0.9f);
  Vec3 eye = last_.eye();
  for (int sample = 1; sample <= route_samples; ++sample) {
    const View view = along(route, goal, static_cast<float>(sample) / route_samples);
    if (view.distance_m < least_distance_m || obstacles.free_share(eye, view.eye(), route_radius_m) < 1.0f)
      return false;
    eye = view.eye();
  }
  return true;
}

std::optional<View> Blend::step(const View& goal, float dt_s, const Obstacles& obstacles) {
  swing_rad_ += wrap_angle(goal.yaw_rad - from_.yaw_rad - swing_rad_);
  for (const Route route : {Route::Swing, Route::Straight, Route::Close}) {
    if (!route_ && is_open(route, goal, obstacles)) route_ = route;
  }
  if (!route_) return std::nullopt;

  from_.pivot += velocity_mps_ * dt_s;
  approach(velocity_mps_, Vec3{0.0f}, drift_half_life_s, dt_s);
  elapsed_s_ += dt_s;
  if (elapsed_s_ > seconds_ - dt_s / 2) elapsed_s_ = seconds_;
  const View view = done() ? goal : along(*route_, goal, glm::smoothstep(0.0f, seconds_, elapsed_s_));
  if (obstacles.free_share(last_.eye(), view.eye(), route_radius_m) < 1.0f) return std::nullopt;
  return last_ = view;
}

std::optional<View> Blend::advance(const View& goal, float dt_s, const Obstacles& obstacles) {
  const bool under_way = route_.has_value();
  const float left_s = seconds_ - elapsed_s_;
  if (const auto view = step(goal, dt_s, obstacles); view || !under_way) return view;
  // The goal has moved since the route was chosen, and now a wall is in the way.
  *this = {last_, Vec3{0.0f}, glm::max(left_s, shortest_detour_s)};
  return step(goal, dt_s, obstacles);
}

void Blend::visit_fields(FieldVisitor& visit) {
  visit("from", from_);
  visit("last", last_);
  visit("velocity_mps", velocity_mps_);
  visit("seconds", seconds_, non_negative);
  visit("elapsed_s", elapsed_s_, non_negative);
  visit("swing_rad", swing_rad_);
  visit("route", route_);
}

}  // namespace gambol::camera
