#pragma once

#include <cmath>
#include <optional>

#include "gambol/core/math.hpp"
#include "quad.hpp"

/// The geometry that IK, rigs and retargeting share. Axes and directions have unit length.
namespace gambol::anim {

/// The part of `v` that is at right angles to `axis`.
inline Vec3 part_across(const Vec3& v, const Vec3& axis) { return v - axis * glm::dot(v, axis); }

inline Vec3 any_direction_across(const Vec3& axis) {
  return glm::normalize(part_across(std::abs(axis.z) < 0.9f ? z_axis : y_axis, axis));
}

/// The direction at right angles to `axis` that is nearest to `v`, unless `v` lies along the axis.
[[gnu::always_inline]] inline std::optional<Quad> find_direction_across(Quad v, Quad axis) {
  const Quad across = part_across(v, axis);
  const float whole = dot(v, v);
  if (dot(across, across) > 0.01f * whole + 1e-24f) return normalised(across);
  // Again, since rounding is a large part of what is left of a vector close to the axis.
  if (dot(across, across) > 1e-8f * whole + 1e-24f) return normalised(part_across(across, axis));
  return std::nullopt;
}
inline Vec3 direction_across(const Vec3& v, const Vec3& axis, const Vec3& fallback) {
  const std::optional<Quad> found = find_direction_across(quad(v), quad(axis));
  return found ? as_vector(*found) : fallback;
}
inline Quad direction_across(Quad v, Quad axis) {
  const std::optional<Quad> found = find_direction_across(v, axis);
  return found ? *found : quad(any_direction_across(as_vector(axis)));
}
inline Vec3 direction_across(const Vec3& v, const Vec3& axis) {
  return as_vector(direction_across(quad(v), quad(axis)));
}

/// The least rotation that takes one direction to another.
inline Quat shortest_turn(const Vec3& from, const Vec3& to) {
  const Vec3 sum = from + to;
  if (length_squared(sum) < 1e-8f) return {0.0f, any_direction_across(from)};
  const Vec3 halfway = glm::normalize(sum);
  return glm::normalize(Quat{glm::length(sum) / 2, glm::cross(from, halfway)});
}

/// The rotation that takes +Z to `ahead`, and +Y as near to `up` as it can.
inline Quat facing_rotation(const Vec3& ahead, const Vec3& up) {
  const Vec3 top = direction_across(up, ahead);
  return glm::normalize(glm::quat_cast(glm::mat3{glm::cross(top, ahead), top, ahead}));
}

/// The signed angle from one vector to another, as seen along `axis`.
inline float angle_about(const Vec3& axis, const Vec3& from, const Vec3& to) {
  return exact::atan2(glm::dot(axis, glm::cross(from, to)), glm::dot(part_across(from, axis), to));
}

/// How far a rotation turns about `axis`, in [-pi, pi].
inline float twist_about(const Vec3& axis, const Quat& rotation) {
  const float sine = glm::dot(Vec3{rotation.x, rotation.y, rotation.z}, axis);
  return 2 * exact::atan2(rotation.w < 0.0f ? -sine : sine, std::abs(rotation.w));
}

/// The one of the six directions along the axes that is nearest.
inline Vec3 nearest_axis(const Vec3& direction) {
  const Vec3 size = glm::abs(direction);
  int axis = size.x > size.y ? 0 : 1;
  if (size.z > size[axis]) axis = 2;
  Vec3 result{0.0f};
  result[axis] = direction[axis] < 0.0f ? -1.0f : 1.0f;
  return result;
}

}  // namespace gambol::anim
