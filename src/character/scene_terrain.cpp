#include "scene_terrain.hpp"

namespace gambol::character {

namespace {

constexpr float steepest_normal_y = 0.45f;

/// Whether a line passes through a triangle, from either side.
bool pierces(const Vec3& from, const Vec3& direction, const physics::Triangle& triangle) {
  constexpr float seam_m2 = 1e-6f;  // Lets a point on an edge count as on both sides of it.
  const auto side = [&](std::size_t i) {
    return glm::dot(glm::cross(triangle.corners[i] - from, triangle.corners[(i + 1) % 3] - from), direction);
  };
  const Vec3 sides{side(0), side(1), side(2)};
  return !glm::any(glm::lessThan(sides, Vec3{-seam_m2})) || !glm::any(glm::greaterThan(sides, Vec3{seam_m2}));
}

}  // namespace

const std::vector<physics::Triangle>& SceneTerrain::triangles_between(const Vec3& a, const Vec3& b) const {
  thread_local physics::Surfaces surfaces;  // Kept only for its capacity.
  scene_.gather({glm::min(a, b), glm::max(a, b)}, {physics::layer_bit(physics::Layer::Characters), walker_}, surfaces);
  return surfaces.triangles;
}

std::optional<anim::Terrain::Spot> SceneTerrain::below(const Vec3& from, float depth_m) const {
  std::optional<Spot> highest;
  for (const physics::Triangle& triangle : triangles_between(from, from - y_axis * depth_m)) {
    if (triangle.normal.y < steepest_normal_y || !pierces(from, y_axis, triangle)) continue;
    const float down_m = glm::dot(from - triangle.corners[0], triangle.normal) / triangle.normal.y;
    if (down_m >= 0.0f && down_m <= depth_m && (!highest || from.y - down_m > highest->height_m))
      highest = {from.y - down_m, triangle.normal};
  }
  return highest;
}

float SceneTerrain::clear_share(const Vec3& from, const Vec3& to) const {
  float clear = 1.0f;
  for (const physics::Triangle& triangle : triangles_between(from, to)) {
    const float closing_m = glm::dot(from - to, triangle.normal);
    if (std::abs(triangle.normal.y) >= steepest_normal_y || closing_m <= 0.0f || !pierces(from, to - from, triangle))
      continue;
    if (const float share = glm::dot(from - triangle.corners[0], triangle.normal) / closing_m; share >= 0.0f)
      clear = std::min(clear, share);
  }
  return clear;
}

}  // namespace gambol::character
