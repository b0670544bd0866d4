#include "scene_terrain.hpp"

#include <algorithm>

namespace gambol::character {
namespace {

constexpr float steepest_normal_y = 0.45f;
constexpr float seam_m2 = 1e-6f;  // Lets a point on an edge count as on both sides of it.
constexpr Vec3 near_reach_m{1.2f, 1.6f, 1.2f};

/// Whether a line passes through a triangle, from either side.
bool pierces(const Vec3& from, const Vec3& direction, const physics::Triangle& triangle) {
  const auto side = [&](std::size_t i) {
    return glm::dot(glm::cross(triangle.corners[i] - from, triangle.corners[(i + 1) % 3] - from), direction);
  };
  const Vec3 sides{side(0), side(1), side(2)};
  return !glm::any(glm::lessThan(sides, Vec3{-seam_m2})) || !glm::any(glm::greaterThan(sides, Vec3{seam_m2}));
}

/// As above, for an upright line and a triangle that faces up.
bool is_over(const Vec3& point, const physics::Triangle& triangle) {
  const auto side = [&](const Vec3& a, const Vec3& b) {
    return (a.z - point.z) * (b.x - point.x) - (a.x - point.x) * (b.z - point.z);
  };
  const auto& [a, b, c] = triangle.corners;
  return std::min({side(a, b), side(b, c), side(c, a)}) >= -seam_m2;
}

}  // namespace

/// The triangles in a box, with a list of those that can be stood on.
struct SceneTerrain::Patch {
  struct Floor {
    Bounds bounds;
    const physics::Triangle* triangle;
  };
  physics::Surfaces surfaces;
  std::vector<Floor> floors;
};

SceneTerrain::SceneTerrain(const physics::Scene& scene, Entity walker, const Vec3& soles)
    : scene_(scene), walker_(walker), near_{soles - near_reach_m, soles + near_reach_m} {}

const SceneTerrain::Patch& SceneTerrain::patch_for(const Bounds& bounds) const {
  const bool is_near = near_.holds(bounds);
  if (is_near && near_patch_ != nullptr) return *near_patch_;
  thread_local std::array<Patch, 2> patches;  // Kept only for their capacity.
  Patch& patch = patches[is_near ? 0 : 1];
  scene_.gather(is_near ? near_ : bounds,
                {.layers = physics::layer_bit(physics::Layer::Characters), .ignore = walker_, .meets_characters = false},
                patch.surfaces);
  patch.floors.clear();
  for (const physics::Triangle& triangle : patch.surfaces.triangles) {
    if (triangle.normal.y >= steepest_normal_y) patch.floors.push_back({triangle.bounds(), &triangle});
  }
  if (is_near) near_patch_ = &patch;
  return patch;
}

std::optional<anim::Terrain::Spot> SceneTerrain::below(const Vec3& from, float depth_m) const {
  const Bounds line{from - y_axis * depth_m, from};
  std::optional<Spot> highest;
  for (const auto& [bounds, triangle] : patch_for(line).floors) {
    if (!bounds.overlaps(line) || (highest && bounds.max.y < highest->height_m) || !is_over(from, *triangle)) continue;
    const float down_m = glm::dot(from - triangle->corners[0], triangle->normal) / triangle->normal.y;
    if (down_m >= 0.0f && down_m <= depth_m && (!highest || from.y - down_m > highest->height_m))
      highest = {from.y - down_m, triangle->normal};
  }
  return highest;
}

float SceneTerrain::clear_share(const Vec3& from, const Vec3& to) const {
  const Bounds line{glm::min(from, to), glm::max(from, to)};
  float clear = 1.0f;
  for (const physics::Triangle& triangle : patch_for(line).surfaces.triangles) {
    if (triangle.normal.y >= steepest_normal_y) continue;
    const float closing_m = glm::dot(from - to, triangle.normal);
    if (closing_m <= 0.0f || !triangle.bounds().overlaps(line) || !pierces(from, to - from, triangle)) continue;
    if (const float share = glm::dot(from - triangle.corners[0], triangle.normal) / closing_m; share >= 0.0f)
      clear = std::min(clear, share);
  }
  return clear;
}

}  // namespace gambol::character
