#include "closest_points.hpp"

#include <algorithm>

namespace gambol::physics {
namespace {

/// The share of `along` that comes nearest to `offset`, kept to the segment.
float share_along(const Vec3& offset, const Vec3& along) {
  const float length2 = length_squared(along);
  return length2 > 0.0f ? glm::clamp(glm::dot(offset, along) / length2, 0.0f, 1.0f) : 0.0f;
}

/// Whether a line through `point` along `direction` passes through the triangle, from behind.
bool projects_inside(const Vec3& point, const Triangle& triangle, const Vec3& direction) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& start = triangle.corners[i];
    if (glm::dot(glm::cross(triangle.corners[(i + 1) % 3] - start, point - start), direction) < 0.0f) return false;
  }
  return true;
}

/// The point on the triangle's edges that is nearest, counting only the axes in `mask`.
Vec3 closest_on_edges(const Vec3& point, const Triangle& triangle, const Vec3& mask) {
  Vec3 best = triangle.corners[0];
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& start = triangle.corners[i];
    const Vec3 edge = triangle.corners[(i + 1) % 3] - start;
    const Vec3 candidate = start + edge * share_along((point - start) * mask, edge * mask);
    if (length_squared((candidate - point) * mask) < length_squared((best - point) * mask)) best = candidate;
  }
  return best;
}

float height_over(const Vec3& point, const Triangle& triangle) {
  return glm::dot(point - triangle.corners[0], triangle.normal);
}

/// When a point that is outside a ball about the origin comes into it, in units of `travel`.
std::optional<float> share_to_ball(const Vec3& start, const Vec3& travel, float radius_m) {
  const float toward = -glm::dot(start, travel);
  if (toward <= 0.0f) return std::nullopt;
  // From the nearest approach, which keeps its precision for a long ray.
  const float nearest = toward / length_squared(travel);
  const float spare_m2 = radius_m * radius_m - length_squared(start + travel * nearest);
  if (spare_m2 < 0.0f) return std::nullopt;
  return std::max(nearest - std::sqrt(spare_m2 / length_squared(travel)), 0.0f);
}

}  // namespace

Vec3 closest_on_segment(const Vec3& point, const Vec3& from, const Vec3& to) {
  return from + (to - from) * share_along(point - from, to - from);
}

Vec3 closest_on_triangle(const Vec3& point, const Triangle& triangle) {
  if (projects_inside(point, triangle, triangle.normal)) return point - triangle.normal * height_over(point, triangle);
  return closest_on_edges(point, triangle, Vec3{1.0f});
}

Vec3 closest_from_above(const Vec3& point, const Triangle& triangle) {
  if (is_over(point, triangle)) return {point.x, plane_height(triangle, point), point.z};
  return closest_on_edges(point, triangle, {1.0f, 0.0f, 1.0f});
}

ClosestPair closest_between(const Vec3& from, const Vec3& to, const Vec3& other_from, const Vec3& other_to) {
  const Vec3 along = to - from;
  const Vec3 other_along = other_to - other_from;
  const Vec3 across = glm::cross(along, other_along);
  // Where the two lines pass closest, or anywhere if they are parallel. Two projections then settle the ends.
  float share = 0.5f;
  if (const float size = length_squared(across); size > 1e-12f) {
    share = glm::clamp(glm::dot(glm::cross(other_from - from, other_along), across) / size, 0.0f, 1.0f);
  }
  const Vec3 on_other = closest_on_segment(from + along * share, other_from, other_to);
  return {closest_on_segment(on_other, from, to), on_other};
}

ClosestPair closest_between(const Vec3& from, const Vec3& to, const Triangle& triangle) {
  const float from_height = height_over(from, triangle);
  const float to_height = height_over(to, triangle);
  if (from_height * to_height < 0.0f) {
    const Vec3 crossing = glm::mix(from, to, from_height / (from_height - to_height));
    if (projects_inside(crossing, triangle, triangle.normal)) return {crossing, crossing};
  }
  ClosestPair best{from, closest_on_triangle(from, triangle)};
  const auto consider = [&](const ClosestPair& pair) {
    if (pair.distance_squared() < best.distance_squared()) best = pair;
  };
  consider({to, closest_on_triangle(to, triangle)});
  for (std::size_t i = 0; i < 3; ++i)
    consider(closest_between(from, to, triangle.corners[i], triangle.corners[(i + 1) % 3]));
  return best;
}

std::optional<float> share_to_rod(const Vec3& from, const Vec3& to, const Vec3& rod_from, const Vec3& rod_to,
                                  float radius_m) {
  const Vec3 travel = to - from;
  if (const Vec3 outward = from - closest_on_segment(from, rod_from, rod_to);
      length_squared(outward) <= radius_m * radius_m)
    return glm::dot(outward, travel) < 0.0f ? std::optional{0.0f} : std::nullopt;

  const Vec3 axis = direction_or(rod_to - rod_from, y_axis);
  const auto across = [&](const Vec3& vector) { return vector - axis * glm::dot(vector, axis); };
  std::optional<float> share = share_to_ball(across(from - rod_from), across(travel), radius_m);
  // Where it meets the endless cylinder, or else where it starts, tells which end it could meet instead.
  const float along_m = glm::dot(from + travel * share.value_or(0.0f) - rod_from, axis);
  if (along_m < 0.0f) share = share_to_ball(from - rod_from, travel, radius_m);
  if (along_m > glm::dot(rod_to - rod_from, axis)) share = share_to_ball(from - rod_to, travel, radius_m);
  return share && *share <= 1.0f ? share : std::nullopt;
}

}  // namespace gambol::physics
