#include "gambol/physics/outline.hpp"

#include "shape_geometry.hpp"

namespace gambol::physics {

Outline outline_of(const Shape& shape) {
  const Shape::Geometry& geometry = shape.geometry();
  if (geometry.rod_radius_m == 0.0f) return {geometry.points, geometry.indices, !geometry.mesh};

  constexpr std::uint32_t sides = 8;
  const Vec3 top = y_axis * (geometry.rod_half_length_m + geometry.rod_radius_m);
  Outline post{.closed = true};
  for (std::uint32_t side = 0; side < sides; ++side) {
    const Vec3 out = yaw_rotation(2 * pi * static_cast<float>(side) / sides) * z_axis * geometry.rod_radius_m;
    post.points.insert(post.points.end(), {out - top, out + top});
    const std::uint32_t here = 2 * side;
    const std::uint32_t next = 2 * ((side + 1) % sides);
    post.indices.insert(post.indices.end(), {here, next, next + 1, here, next + 1, here + 1});
    if (here != 0 && next != 0) post.indices.insert(post.indices.end(), {1, here + 1, next + 1, 0, next, here});
  }
  return post;
}

}  // namespace gambol::physics
