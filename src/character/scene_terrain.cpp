#include "scene_terrain.hpp"

#include <algorithm>

#include "gambol/physics/triangles.hpp"

namespace gambol::character {
namespace {

constexpr float steepest_normal_y = 0.45f;
constexpr float seam_m2 = 1e-6f;  // Lets a point on an edge count as on both sides of it.

/// Whether a line passes through a triangle, from either side.
bool pierces(const Vec3& from, const Vec3& direction, const physics::Triangle& triangle) {
  const auto side = [&](std::size_t i) {
    return glm::dot(glm::cross(triangle.corners[i] - from, triangle.corners[(i + 1) % 3] - from), direction);
  };
  const Vec3 sides{side(0), side(1), side(2)};
  return !glm::any(glm::lessThan(sides, Vec3{-seam_m2})) || !glm::any(glm::greaterThan(sides, Vec3{seam_m2}));
}

/// Where the feet of someone at a walk will look.
Bounds stride_bounds(const anim::Locomotion& motion) {
  constexpr Vec3 reach_m{0.4f, 1.6f, 0.4f};
  const Vec3 heading = clamp_length(horizontal(motion.velocity_mps) * 2.0f, 1.0f);
  const Vec3 behind = motion.placement.position - heading * 0.5f;
  const Vec3 ahead = motion.placement.position + heading * 0.9f;
  return {glm::min(behind, ahead) - reach_m, glm::max(behind, ahead) + reach_m};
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
  float top_m = 0.0f;  ///< Of them all.
};

SceneTerrain::SceneTerrain(const physics::Scene& scene, Entity walker, const anim::Locomotion& motion)
    : scene_(scene), walker_(walker), near_(stride_bounds(motion)) {}

const SceneTerrain::Patch& SceneTerrain::patch_for(const Bounds& bounds) const {
  const bool is_near = near_.holds(bounds);
  if (is_near && near_patch_ != nullptr) return *near_patch_;
  thread_local std::array<Patch, 2> patches;  // Kept only for their capacity.
  Patch& patch = patches[is_near ? 0 : 1];
  scene_.gather(
      is_near ? near_ : bounds,
      {.layers = physics::layer_bit(physics::Layer::Characters), .ignore = walker_, .meets_characters = false},
      patch.surfaces);
  patch.floors.clear();
  patch.top_m = std::numeric_limits<float>::lowest();
  for (const physics::Triangle& triangle : patch.surfaces.triangles) {
    if (triangle.normal.y < steepest_normal_y) continue;
    const Bounds around = triangle.bounds();
    patch.floors.push_back({around, &triangle});
    patch.top_m = std::max(patch.top_m, around.max.y);
  }
  if (is_near) near_patch_ = &patch;
  return patch;
}

std::optional<anim::Terrain::Spot> SceneTerrain::below(const Vec3& from, float depth_m) const {
  const Bounds line{from - y_axis * depth_m, from};
  if (open_ground_ != nullptr && near_.holds(line) && physics::is_over(from, *open_ground_, seam_m2)) {
    const float height_m = open_ground_->corners[0].y;
    if (height_m >= line.min.y && height_m <= line.max.y) return Spot{height_m};
  }
  const Patch& patch = patch_for(line);
  const Patch::Floor* highest = nullptr;
  float least_down_m = depth_m;
  for (const Patch::Floor& floor : patch.floors) {
    const Bounds& around = floor.bounds;
    // As one test, since each of the four is hard to foresee.
    const float outside_m = std::max(std::max(around.min.x - from.x, from.x - around.max.x),
                                     std::max(around.min.z - from.z, from.z - around.max.z));
    const physics::Triangle& triangle = *floor.triangle;
    if (outside_m > 0.0f || !physics::is_over(from, triangle, seam_m2)) continue;
    const float down_m = glm::dot(from - triangle.corners[0], triangle.normal) / triangle.normal.y;
    if (down_m < 0.0f || down_m > least_down_m) continue;
    highest = &floor;
    least_down_m = down_m;
  }
  if (highest == nullptr) return std::nullopt;
  if (&patch == near_patch_ && highest->bounds.min.y == patch.top_m) open_ground_ = highest->triangle;
  return Spot{from.y - least_down_m, highest->triangle->normal};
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
