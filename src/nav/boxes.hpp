#pragma once

#include "gambol/core/math.hpp"

namespace gambol::nav {

inline bool holds(const Bounds& bounds, const Vec3& point) { return bounds.holds({point, point}); }

inline Bounds grown(const Bounds& bounds, float margin_m) { return {bounds.min - margin_m, bounds.max + margin_m}; }

}  // namespace gambol::nav
