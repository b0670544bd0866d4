#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "gambol/core/math.hpp"

namespace gambol::physics {

/// Collision geometry. It is constant, cheap to copy, and may be shared between scenes.
/// Boxes, spheres and capsules are centred on the body.
class Shape {
 public:
  static Shape box(const Vec3& size_m);
  static Shape sphere(float radius_m);
  /// Upright. The height includes both caps.
  static Shape capsule(float radius_m, float height_m);
  /// The convex hull of at least one point.
  static Shape hull(std::span<const Vec3> points);
  /// At least one triangle, solid from both sides. It has no inside, so it cannot be given a mass.
  static Shape mesh(std::span<const Vec3> points, std::span<const std::uint32_t> indices);

  // Internal.
  struct Geometry;
  const Geometry& geometry() const { return *geometry_; }

 private:
  explicit Shape(std::shared_ptr<const Geometry> geometry) : geometry_(std::move(geometry)) {}

  std::shared_ptr<const Geometry> geometry_;
};

}  // namespace gambol::physics
