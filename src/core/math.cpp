#include "gambol/core/math.hpp"

#include <cmath>

namespace gambol {

float approach_share(float half_life_s, float dt_s) {
  return half_life_s > 0.0f ? 1.0f - exact::exp(-std::numbers::ln2_v<float> * dt_s / half_life_s) : 1.0f;
}

Quat slerp(const Quat& from, const Quat& to, float share) {
  const float cosine = glm::dot(from, to);
  if (std::abs(cosine) > 0.9999f) return nlerp(from, to, share);
  const float angle = exact::acos(std::abs(cosine));
  const float to_weight = std::copysign(exact::sin(angle * share), cosine);
  return glm::normalize(from * exact::sin(angle * (1.0f - share)) + to * to_weight);
}

Mat4 Transform::matrix() const { return ScaledTransform{position, rotation}.matrix(); }

Mat4 ScaledTransform::matrix() const {
  const glm::mat3 axes = glm::mat3_cast(rotation);
  return {Vec4{axes[0] * scale.x, 0.0f}, Vec4{axes[1] * scale.y, 0.0f}, Vec4{axes[2] * scale.z, 0.0f},
          Vec4{position, 1.0f}};
}

ScaledTransform ScaledTransform::from_matrix(const Mat4& matrix) {
  glm::mat3 axes{matrix};
  const float sign = glm::determinant(axes) < 0.0f ? -1.0f : 1.0f;
  const Vec3 scale = sign * Vec3{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  for (int axis = 0; axis < 3; ++axis) axes[axis] = direction_or(axes[axis] * sign, Vec3{0.0f});
  // An axis of zero scale has no direction of its own, but the other two fix it.
  for (int axis = 0; axis < 3; ++axis) {
    if (scale[axis] == 0.0f) axes[axis] = glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
  }
  return {Vec3{matrix[3]}, glm::normalize(glm::quat_cast(axes)), scale};
}

}  // namespace gambol
