#include "sieve.hpp"

#include <algorithm>

namespace gambol::physics {
namespace {

constexpr float sieve_margin_m = 0.01f;

/// Only a line along one of its edges could part them. Its corners go round one way, since it never faces down.
bool meets_from_above(const Triangle& triangle, const Bounds& bounds) {
  const Vec2 middle{(bounds.min.x + bounds.max.x) / 2, (bounds.min.z + bounds.max.z) / 2};
  const Vec2 reach{bounds.max.x - middle.x + sieve_margin_m, bounds.max.z - middle.y + sieve_margin_m};
  const auto inside_by = [&](const Vec3& from, const Vec3& to) {
    const Vec2 inward{to.z - from.z, from.x - to.x};
    return inward.x * (middle.x - from.x) + inward.y * (middle.y - from.z) + std::abs(inward.x) * reach.x +
           std::abs(inward.y) * reach.y;
  };
  const auto& [a, b, c] = triangle.corners;
  return std::min(inside_by(a, b), std::min(inside_by(b, c), inside_by(c, a))) >= 0.0f;
}

/// Only its plane could part them, or one that lies along an edge and an axis.
bool meets_exactly(const Triangle& triangle, const Bounds& bounds) {
  const std::array<Vec3, 3>& corners = triangle.corners;
  const Vec3 middle = bounds.center();
  const Vec3 reach = bounds.size() / 2.0f + sieve_margin_m;
  float gap = std::abs(glm::dot(triangle.normal, corners[0] - middle)) - glm::dot(glm::abs(triangle.normal), reach);
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 edge = corners[(i + 1) % 3] - corners[i];
    const Vec3 at_edge = glm::cross(edge, corners[i] - middle);
    const Vec3 at_opposite = glm::cross(edge, corners[(i + 2) % 3] - middle);
    const Vec3 size = glm::abs(edge);
    const Vec3 box{size.y * reach.z + size.z * reach.y, size.z * reach.x + size.x * reach.z,
                   size.x * reach.y + size.y * reach.x};
    const Vec3 gaps = glm::max(glm::min(at_edge, at_opposite), -glm::max(at_edge, at_opposite)) - box;
    gap = std::max({gap, gaps.x, gaps.y, gaps.z});
  }
  return gap <= 0.0f;
}

}  // namespace

bool passes_sieve(Sieve sieve, const Triangle& triangle, const Bounds& bounds) {
  return sieve == Sieve::None ||
         (sieve == Sieve::FromAbove ? meets_from_above(triangle, bounds) : meets_exactly(triangle, bounds));
}

}  // namespace gambol::physics
