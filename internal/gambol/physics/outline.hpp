#pragma once

#include <vector>

#include "gambol/physics/shape.hpp"

namespace gambol::physics {

/// A shape as triangles, for what knows no other kind. A sphere or capsule becomes an eight-sided post.
struct Outline {
  std::vector<Vec3> points;
  std::vector<std::uint32_t> indices;
  bool closed = false;  ///< It has an inside, and its triangles go anticlockwise as seen from outside.
};

Outline outline_of(const Shape& shape);

}  // namespace gambol::physics
