#include "scene_terrain.hpp"

namespace gambol::character {

std::optional<anim::Terrain::Spot> SceneTerrain::below(const Vec3& from, float depth_m) const {
  constexpr float steepest_normal_y = 0.45f;
  constexpr float seam_m2 = 1e-6f;          // Lets a point on an edge count as on both sides of it.
  thread_local physics::Surfaces surfaces;  // Kept only for its capacity.
  scene_.gather({from - y_axis * depth_m, from}, {physics::layer_bit(physics::Layer::Characters), walker_}, surfaces);

  std::optional<Spot> highest;
  for (const physics::Triangle& triangle : surfaces.triangles) {
    if (triangle.normal.y < steepest_normal_y) continue;
    const auto side = [&](std::size_t i) {
      return glm::cross(triangle.corners[i] - from, triangle.corners[(i + 1) % 3] - from).y;
    };
    const Vec3 sides{side(0), side(1), side(2)};
    if (glm::any(glm::lessThan(sides, Vec3{-seam_m2})) && glm::any(glm::greaterThan(sides, Vec3{seam_m2}))) continue;
    const float down_m = glm::dot(from - triangle.corners[0], triangle.normal) / triangle.normal.y;
    if (down_m >= 0.0f && down_m <= depth_m && (!highest || from.y - down_m > highest->height_m))
      highest = {from.y - down_m, triangle.normal};
  }
  return highest;
}

}  // namespace gambol::character
