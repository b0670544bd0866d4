#pragma once

#include <cstdint>

#include "gambol/core/math.hpp"

/// A level grid of square cells, for finding who is near. It wraps round, so that it suits a level of any size.
namespace gambol {

inline glm::ivec2 grid_cell(const Vec3& point, float cell_m) {
  constexpr float furthest = 1e9f;
  const auto index = [&](float at_m) {
    return static_cast<int>(std::floor(glm::clamp(at_m / cell_m, -furthest, furthest)));
  };
  return {index(point.x), index(point.z)};
}

/// Cells that are neighbours along X have neighbouring buckets, except where it wraps. `side` is a power of two.
inline std::uint32_t grid_bucket(glm::ivec2 cell, int side) {
  return static_cast<std::uint32_t>((cell.y & (side - 1)) * side + (cell.x & (side - 1)));
}

}  // namespace gambol
