#pragma once

#include <optional>

#include "gambol/physics/triangles.hpp"

namespace gambol::physics {

/// The nearest two points of a segment and some other thing.
struct ClosestPair {
  Vec3 on_segment;
  Vec3 on_other;

  float distance_squared() const { return length_squared(on_segment - on_other); }
};

Vec3 closest_on_segment(const Vec3& point, const Vec3& from, const Vec3& to);
Vec3 closest_on_triangle(const Vec3& point, const Triangle& triangle);

/// The point of a triangle that is nearest to `point` when seen from above. The triangle must not be upright.
Vec3 closest_from_above(const Vec3& point, const Triangle& triangle);

ClosestPair closest_between(const Vec3& from, const Vec3& to, const Vec3& other_from, const Vec3& other_to);
ClosestPair closest_between(const Vec3& from, const Vec3& to, const Triangle& triangle);

/// How much of the way from one point to another lies before it first comes within a radius of a segment. Zero if it
/// starts within that and goes further in.
std::optional<float> share_to_rod(const Vec3& from, const Vec3& to, const Vec3& rod_from, const Vec3& rod_to,
                                  float radius_m);

/// The height of a triangle's plane above or below `point`. The triangle must not be upright.
inline float plane_height(const Triangle& triangle, const Vec3& point) {
  return triangle.corners[0].y - glm::dot(triangle.normal, horizontal(point - triangle.corners[0])) / triangle.normal.y;
}

}  // namespace gambol::physics
