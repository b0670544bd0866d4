#pragma once

#include "gambol/core/math.hpp"

namespace gambol::nav {

inline bool overlap(const Bounds& a, const Bounds& b) {
  return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z && a.min.y <= b.max.y &&
         a.max.y >= b.min.y;
}

inline bool holds(const Bounds& bounds, const Vec3& point) { return overlap(bounds, {point, point}); }

inline Bounds grown(const Bounds& bounds, float margin_m) { return {bounds.min - margin_m, bounds.max + margin_m}; }

}  // namespace gambol::nav
