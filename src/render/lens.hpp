#pragma once

#include <array>

#include "gambol/camera/view.hpp"

/// Inside the renderer, positions are relative to the eye, so that they stay precise far from the origin.
namespace gambol::render {

/// All that a matrix can see. Nothing is too near, since what is between the sun and its map still casts a shadow.
class Frustum {
 public:
  explicit Frustum(const Mat4& to_clip);

  bool may_see_sphere(const Vec3& center, float radius_m) const;
  bool may_see_box(const Vec3& center, const Vec3& half_size_m) const;
  /// A box that moves on for ever in a direction, as its shadow does.
  bool may_see_swept_box(const Vec3& center, const Vec3& half_size_m, const Vec3& direction) const;

 private:
  std::array<Vec4, 5> planes_{};  // Their normals have unit length, and point in.
};

/// The camera of one picture.
struct Lens {
  static constexpr float near_m = 0.08f;
  static constexpr float far_m = 2000.0f;

  Lens(const camera::View& view, const glm::ivec2& picture_size);

  glm::ivec2 size;
  Vec3 eye;       ///< In world space.
  Quat rotation;  ///< From OpenGL's view space, where +X is right, +Y is up and -Z is ahead.
  Vec2 spread;    ///< Half the width and height of what it sees one metre ahead.
  Mat4 to_clip;
  Frustum frustum;
};

}  // namespace gambol::render
