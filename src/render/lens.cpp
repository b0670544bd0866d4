#include "lens.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace gambol::render {
namespace {

/// How far a box reaches to the inner side of a plane.
float depth_inside(const Vec4& plane, const Vec3& center, const Vec3& half_size_m) {
  return glm::dot(plane, Vec4{center, 1.0f}) + glm::dot(glm::abs(Vec3{plane}), half_size_m);
}

}  // namespace

Frustum::Frustum(const Mat4& to_clip) {
  const Mat4 rows = glm::transpose(to_clip);
  planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3] - rows[2]};
  for (Vec4& plane : planes_) plane /= glm::length(Vec3{plane});
}

bool Frustum::may_see_sphere(const Vec3& center, float radius_m) const {
  return std::ranges::all_of(planes_, [&](const Vec4& plane) {
    return glm::dot(plane, Vec4{center, 1.0f}) >= -radius_m;
  });
}

bool Frustum::may_see_box(const Vec3& center, const Vec3& half_size_m) const {
  return std::ranges::all_of(planes_,
                             [&](const Vec4& plane) { return depth_inside(plane, center, half_size_m) >= 0.0f; });
}

bool Frustum::may_see_swept_box(const Vec3& center, const Vec3& half_size_m, const Vec3& direction) const {
  float enters_m = 0.0f;
  float leaves_m = std::numeric_limits<float>::max();
  for (const Vec4& plane : planes_) {
    const float inward = glm::dot(Vec3{plane}, direction);
    const float inside_m = depth_inside(plane, center, half_size_m);
    if (inward > 0.0f) {
      enters_m = std::max(enters_m, -inside_m / inward);
    } else {
      leaves_m = std::min(leaves_m, inside_m / (1e-6f - inward));
    }
  }
  return enters_m <= leaves_m;
}

Lens::Lens(const camera::View& view, const glm::ivec2& picture_size)
    : size(picture_size),
      eye(view.eye()),
      rotation(view.rotation() * Quat{0.0f, y_axis}),
      spread(Vec2{size} * (std::tan(view.fov_rad / 2) / static_cast<float>(size.y))),
      to_clip(glm::perspective(view.fov_rad, spread.x / spread.y, near_m, far_m) *
              glm::mat4_cast(glm::conjugate(rotation))),
      frustum(to_clip) {}

}  // namespace gambol::render
