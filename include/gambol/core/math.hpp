#pragma once

#include <cmath>
#include <limits>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include "gambol/core/exact.hpp"

/// Units are metres, seconds and radians. +Y is up, and a model faces +Z, so its left is +X.
/// GLM's arithmetic is safe in the simulation. Its trigonometry is not: use the functions here and in exact.hpp.
namespace gambol {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat4 = glm::mat4;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr Vec3 x_axis{1.0f, 0.0f, 0.0f};
inline constexpr Vec3 y_axis{0.0f, 1.0f, 0.0f};
inline constexpr Vec3 z_axis{0.0f, 0.0f, 1.0f};
inline constexpr Quat no_rotation{1.0f, 0.0f, 0.0f, 0.0f};

constexpr float to_radians(float degrees) { return degrees * (pi / 180.0f); }
constexpr float to_degrees(float radians) { return radians * (180.0f / pi); }

constexpr Vec3 horizontal(const Vec3& v) { return {v.x, 0.0f, v.z}; }
inline float length_squared(const Vec3& v) { return glm::dot(v, v); }

/// `v` at unit length, or `fallback` if it is too short to have a direction.
inline Vec3 direction_or(const Vec3& v, const Vec3& fallback) {
  const float length = glm::length(v);
  return length > 1e-12f ? v / length : fallback;
}

/// `v`, shortened to `limit` if it is longer.
template <class Vector>
Vector clamp_length(const Vector& v, float limit) {
  const float length = glm::length(v);
  return length > limit ? v * (limit / length) : v;
}

inline Vec3 move_towards(const Vec3& from, const Vec3& to, float step) { return from + clamp_length(to - from, step); }
inline float move_towards(float from, float to, float step) {
  return glm::abs(to - from) <= step ? to : from + glm::sign(to - from) * step;
}

/// The share of a gap that closes in `dt_s`, if half of it closes in `half_life_s`. All of it if that is zero.
float approach_share(float half_life_s, float dt_s);

/// The same angle in [-pi, pi].
inline float wrap_angle(float angle_rad) {
  return std::abs(angle_rad) <= pi ? angle_rad : std::remainder(angle_rad, 2.0f * pi);
}

inline Quat axis_rotation(const Vec3& unit_axis, float angle_rad) {
  const auto [sine, cosine] = exact::sin_cos(angle_rad / 2);
  return {cosine, unit_axis * sine};
}

/// Yaw turns about +Y. It is zero along +Z, and a quarter turn along +X.
inline Quat yaw_rotation(float yaw_rad) { return axis_rotation(y_axis, yaw_rad); }
inline float yaw_of(const Vec3& direction) { return exact::atan2(direction.x, direction.z); }
inline float yaw_of(const Quat& rotation) {
  const Quat& q = rotation;  // Where it takes +Z.
  return exact::atan2(2.0f * (q.x * q.z + q.w * q.y), 1.0f - 2.0f * (q.x * q.x + q.y * q.y));
}

/// Along the shorter arc, at constant speed. Both ends must have unit length.
Quat slerp(const Quat& from, const Quat& to, float share);

/// Along the shorter arc too, and cheaper, but a little fast in the middle.
inline Quat nlerp(const Quat& from, const Quat& to, float share) {
  return glm::normalize(from * (1.0f - share) + to * (glm::dot(from, to) < 0.0f ? -share : share));
}

inline Vec3 transform_point(const Mat4& matrix, const Vec3& point) { return Vec3{matrix * Vec4{point, 1.0f}}; }

/// Where a rigid thing is, and how it is turned.
struct Transform {
  Vec3 position{0.0f};
  Quat rotation = no_rotation;

  Vec3 to_world(const Vec3& local_point) const { return position + rotation * local_point; }
  Vec3 to_local(const Vec3& world_point) const { return glm::conjugate(rotation) * (world_point - position); }
  Transform to_world(const Transform& local) const { return {to_world(local.position), rotation * local.rotation}; }
  Transform to_local(const Transform& world) const {
    return {to_local(world.position), glm::conjugate(rotation) * world.rotation};
  }
  Mat4 matrix() const;

  bool operator==(const Transform&) const = default;
};

/// Scales, then turns, then moves, as a glTF node does.
struct ScaledTransform {
  Vec3 position{0.0f};
  Quat rotation = no_rotation;
  Vec3 scale{1.0f};

  Mat4 matrix() const;

  /// Drops any shear. A mirror becomes a negative scale on all three axes.
  static ScaledTransform from_matrix(const Mat4& matrix);
};

/// An axis-aligned box, empty until a point is added.
struct Bounds {
  Vec3 min{std::numeric_limits<float>::max()};
  Vec3 max{std::numeric_limits<float>::lowest()};

  void add(const Vec3& point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  /// To touch is enough.
  bool overlaps(const Bounds& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.z <= other.max.z && max.z >= other.min.z &&
           min.y <= other.max.y && max.y >= other.min.y;
  }
  bool holds(const Bounds& inner) const {
    return min.x <= inner.min.x && max.x >= inner.max.x && min.z <= inner.min.z && max.z >= inner.max.z &&
           min.y <= inner.min.y && max.y >= inner.max.y;
  }
  bool empty() const { return min.x > max.x; }
  Vec3 size() const { return empty() ? Vec3{0.0f} : max - min; }
  Vec3 center() const { return empty() ? Vec3{0.0f} : (min + max) * 0.5f; }

  /// Bits 0, 1 and 2 of `index` pick the high side in x, y and z.
  Vec3 corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
  }
};

}  // namespace gambol
