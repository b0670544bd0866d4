#include "gambol/nav/route.hpp"

#include <algorithm>
#include <cmath>

#include "segments.hpp"

namespace gambol::nav {
namespace {

constexpr float corner_overshoot_m = 0.15f;
constexpr std::size_t corners_foreseen = 3;

}  // namespace

void Route::add(const Vec3& corner, Leg leg) {
  corners.push_back(corner);
  legs.push_back(leg);
}

void Route::pass_corner() {
  start = corners.front();
  corners.erase(corners.begin());
  legs.erase(legs.begin());
}

float Route::length_m(const Vec3& position) const {
  float total_m = 0.0f;
  Vec3 last = position;
  for (const Vec3& corner : corners) total_m += glm::length(horizontal(corner - std::exchange(last, corner)));
  return total_m;
}

float Route::left_of_leg_m(const Vec3& position) const {
  return glm::dot(corners.front() - position, direction_or(horizontal(corners.front() - start), Vec3{0.0f}));
}

float Route::off_course_m(const Vec3& position) const { return level_distance_m(position, start, corners.front()); }

float Route::safe_speed_mps(const Vec3& position, float braking_mps2) const {
  // Speeds are squared, and divided by twice the braking: that makes each the distance in which it could stop.
  float stopping_m = std::numeric_limits<float>::max();
  float ahead_m = 0.0f;
  for (std::size_t i = 0; i < std::min(corners.size(), corners_foreseen); ++i) {
    const Vec3 in = horizontal(corners[i] - (i == 0 ? position : corners[i - 1]));
    ahead_m += glm::length(in);
    if (i + 1 == corners.size() || legs[i + 1].gait == Gait::Jump || legs[i].gait == Gait::Drop) {
      stopping_m = std::min(stopping_m, ahead_m);
      break;
    }
    const Vec3 turn = direction_or(horizontal(corners[i + 1] - corners[i]), z_axis) - direction_or(in, z_axis);
    stopping_m = std::min(stopping_m, ahead_m + corner_overshoot_m / std::max(length_squared(turn), 1e-4f));
  }
  return std::sqrt(2 * braking_mps2 * stopping_m);
}

void Route::visit_fields(FieldVisitor& visit) {
  visit("complete", complete);
  visit("start", start);
  visit("corners", corners);
  visit("legs", legs);
  if (legs.size() != corners.size()) legs.resize(corners.size());
  constexpr Range any_float{-1e39, 1e39};  // An empty box is made of the largest.
  visit("searched_min", searched.min, any_float);
  visit("searched_max", searched.max, any_float);
}

}  // namespace gambol::nav
