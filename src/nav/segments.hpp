#pragma once

#include <algorithm>

#include "gambol/core/math.hpp"

namespace gambol::nav {

/// From a point to a line segment, as seen from above.
inline float level_distance_m(const Vec3& point, const Vec3& from, const Vec3& to) {
  const Vec3 run = horizontal(to - from);
  const Vec3 away = horizontal(point - from);
  return glm::distance(away, run * glm::clamp(glm::dot(away, run) / std::max(length_squared(run), 1e-8f), 0.0f, 1.0f));
}

}  // namespace gambol::nav
