#pragma once

#include <algorithm>

#include "gambol/physics/surfaces.hpp"

namespace gambol::physics {

/// Whether a point is straight above or below a triangle. `slack_m2` lets one that is only just outside an edge count.
/// Two triangles that share an edge get opposite numbers for it, to the last bit, so no point falls between them.
inline bool is_over(const Vec3& point, const Triangle& triangle, float slack_m2 = 0.0f) {
  const auto side = [&](const Vec3& a, const Vec3& b) {
    return (a.z - point.z) * (b.x - point.x) - (a.x - point.x) * (b.z - point.z);
  };
  const auto& [a, b, c] = triangle.corners;
  return std::min({side(a, b), side(b, c), side(c, a)}) >= -slack_m2;
}

}  // namespace gambol::physics
